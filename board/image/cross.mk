# Builds for arm64 under build/arm64, against Debian 13's libraries, with no arm64 code run.

ARM := $(BUILD)/arm64
SYSROOT := $(abspath $(ARM)/sysroot)
SYSROOT_LIBS := $(SYSROOT)/usr/lib/aarch64-linux-gnu
SYSROOT_PACKAGES := base-files libc6-dev libasound2-dev libcmocka-dev libdeflate-dev libdrm-dev \
	libevdev-dev libfreetype-dev libgettextpo-dev libgpiod-dev libinih-dev libpng-dev \
	libsqlite3-dev libsystemd-dev libvorbis-dev zlib1g-dev
ARM_CC := aarch64-linux-gnu-gcc
ARM_PROGRAMS := $(ARM)/coinopd $(ARM)/coinop-tool

# The compiler would otherwise find its own, older, C library before the sysroot's.
ARM_CPPFLAGS = --sysroot=$(SYSROOT) -nostdinc -isystem $(shell $(ARM_CC) -print-file-name=include) \
	-isystem $(SYSROOT)/usr/include/aarch64-linux-gnu -isystem $(SYSROOT)/usr/include
ARM_LDFLAGS := --sysroot=$(SYSROOT) -s -B$(SYSROOT_LIBS) -L$(SYSROOT_LIBS) \
	-Wl,-rpath-link,$(SYSROOT_LIBS)
ARM_MAKE = PKG_CONFIG_PATH= PKG_CONFIG_SYSROOT_DIR=$(SYSROOT) \
	PKG_CONFIG_LIBDIR=$(SYSROOT_LIBS)/pkgconfig:$(SYSROOT)/usr/share/pkgconfig \
	$(MAKE) BUILD=$(ARM) CC=$(ARM_CC) AR=aarch64-linux-gnu-ar \
	CFLAGS='-O2 -mtune=cortex-a53 -ffunction-sections' \
	CPPFLAGS='$(ARM_CPPFLAGS)' LDFLAGS='$(ARM_LDFLAGS)' WITHOUT_SDL=1

# $(call fetch_arm64,SUITE HOW PACKAGE...) in the recipe of FOLDER.fetched
define fetch_arm64
$(call say,fetch $(basename $@))
$(Q)rm -rf $(basename $@)
$(Q)umask 022 && DEBIAN_ARCH=arm64 board/setup/unpack-debs.sh $(basename $@) $(1)
$(Q)touch $@
endef

# Objects that were built with other flags or headers go too.
$(ARM)/sysroot.fetched: board/image/cross.mk
	$(Q)rm -rf $(ARM)/obj
	$(call fetch_arm64,trixie with-depends $(SYSROOT_PACKAGES))

# Only the inner make knows whether the programs are up to date.
.PHONY: arm64-programs
arm64-programs: $(ARM)/sysroot.fetched
	+$(Q)$(ARM_MAKE) $(ARM_PROGRAMS) $(ARM)/coinop-logo

$(ARM_PROGRAMS) $(ARM)/coinop-logo: arm64-programs ;
