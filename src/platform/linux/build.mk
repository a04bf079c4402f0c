# The daemon's libraries. Debian 12 has only libgpiod 1, so there version 2 is unpacked from
# bookworm-backports and linked statically, which lets the program run from anywhere.

DAEMON_PACKAGES := alsa libdrm libevdev libsystemd
DAEMON_CFLAGS := $(call package_cflags,$(DAEMON_PACKAGES))
DAEMON_LIBS := $(call package_libs,$(DAEMON_PACKAGES))
GPIOD := build/libgpiod

ifeq ($(shell pkg-config --atleast-version=2 libgpiod 2>/dev/null && echo found),found)
DAEMON_CFLAGS += $(call package_cflags,libgpiod)
DAEMON_LIBS += $(call package_libs,libgpiod)
else
DAEMON_CFLAGS += -isystem $(GPIOD)
DAEMON_LIBS += $(GPIOD)/libgpiod.a
DAEMON_NEEDS := $(GPIOD)/libgpiod.a
endif

$(GPIOD)/libgpiod.a:
	$(call say,fetch libgpiod 2)
	$(Q)board/setup/unpack-debs.sh $(GPIOD)/unpacked bookworm-backports only libgpiod-dev
	$(Q)cp $(GPIOD)/unpacked/usr/include/gpiod.h $(GPIOD)/unpacked/usr/lib/*/libgpiod.a $(GPIOD)

# The parts that touch no device have unit tests.
$(BUILD)/libtests.a: $(call objects,$(call sources,src/platform/linux/policy) \
	src/platform/linux/resident.c \
	src/platform/linux/sensors.c \
	src/platform/linux/calendar.c)
