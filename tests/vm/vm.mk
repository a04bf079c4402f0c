# The real daemon on a real kernel in QEMU. ONLY=text keeps the tests whose name holds that text.

VM := $(BUILD)/vm
VM_PACKAGES := $(shell sed 's/\#.*//' tests/vm/guest/packages.txt)
DEBIAN_BASE := base-files base-passwd coreutils dash diffutils dpkg grep kmod libc-bin util-linux

.PHONY: test-ext4 test-vm run-vm-tests

test-vm: ## run coinopd under systemd on a real kernel in QEMU, and boot the card image
	$(call need,build vm cross image)
	+@$(AGAIN) run-vm-tests

test-ext4: ## 200 power cuts on real ext4, logged in the same guest
	+@COINOP_LONG=1 $(MAKE) test-vm

run-vm-tests: $(PROGRAMS) $(VM)/agent $(VM)/system/unpacked $(VM)/kernel/unpacked \
		$(VM)/debian/packed $(VM)/debian/system/unpacked
	@PYTHONDONTWRITEBYTECODE=1 COINOP_BUILD=$(BUILD) python3 tests/vm/run.py --only '$(ONLY)'

$(VM)/system/unpacked: tests/vm/guest/packages.txt
	$(call say,fetch Debian 13 for the guest)
	$(Q)rm -rf $(@D)
	$(Q)board/setup/unpack-debs.sh $(@D) trixie with-depends $(VM_PACKAGES)
	$(Q)touch $@

# Like the arm64 package, this one leaves out the simulator, and so needs no SDL.
$(VM)/debian/packed: $(BUILD)/coinopd $(wildcard board/debian/* systemd/*)
	$(Q)board/debian/make-deb.sh $(@D) amd64 strip $<
	$(Q)touch $@

# The package's Depends alone must bring all that it needs. Of alternatives, the first is taken.
$(VM)/debian/system/unpacked: board/debian/libraries.txt board/debian/make-deb.sh | $(VM)/debian/packed
	$(call say,fetch Debian 13 for the package)
	$(Q)rm -rf $(@D)
	$(Q)board/setup/unpack-debs.sh $(@D) trixie with-depends $(DEBIAN_BASE) $$(sed -nE \
		'/^Depends: /{s///; s/ [(|][^,]*//g; s/,//g; p}' $(VM)/debian/deb/amd64/DEBIAN/control)
	$(Q)touch $@

# Debian 13's own kernel lacks gpio-sim, and its virtual screens flip without waiting.
$(VM)/kernel/unpacked:
	$(call say,fetch a kernel for the guest)
	$(Q)rm -rf $(@D)
	$(Q)board/setup/unpack-debs.sh $(@D) trixie-backports kernel linux-image-amd64
	$(Q)touch $@

$(call objects,$(call sources,tests/vm/agent)): OWN_CFLAGS += $(DAEMON_CFLAGS)
$(VM)/agent: $(call objects,$(call sources,tests/vm/agent)) $(CORE)
	@mkdir -p $(@D)
	$(LINK) $(call package_libs,alsa libdrm) $(CORE_LIBS)
