# The card image. docs/image.md says what is on it.

IMAGE := $(BUILD)/image
IMAGE_MOST_BYTES := 120000000
IMAGE_FETCHED := $(addprefix $(IMAGE)/,system.fetched kernel.fetched extras.fetched)
files_in = $(shell find $(1) -type f)

.PHONY: image sources kernel-wanted

image: ## build the Pi's card, build/coinop.img.xz, and build/update/; takes KERNEL=
	$(call need,cross image)
	+@$(AGAIN) $(BUILD)/coinop.img.xz.sha256
	@echo 'Flash $(BUILD)/coinop.img.xz, or copy $(BUILD)/update/* onto a card that has Coinop.'

sources: ## collect the source packages of everything on the card under build/sources/
	$(call need,image)
	+@$(AGAIN) $(IMAGE_FETCHED)
	$(Q)board/image/fetch-sources.sh $(IMAGE) $(BUILD)/sources

$(IMAGE)/system.fetched: board/image/packages.txt
	$(call fetch_arm64,trixie with-depends $(shell sed 's/#.*//' $<))

# Debian 13's own kernel cannot drive a Pi 5's card, screen or pins.
$(IMAGE)/kernel.fetched: $(IMAGE)/kernel.wanted
	$(call fetch_arm64,trixie-backports kernel linux-image-arm64 '$(KERNEL)')

# Rewritten only when KERNEL changes.
$(IMAGE)/kernel.wanted: kernel-wanted
	@mkdir -p $(@D)
	@echo '$(KERNEL)' | cmp -s - $@ || echo '$(KERNEL)' >$@

$(IMAGE)/extras.fetched: board/image/extras.txt
	$(call fetch_arm64,trixie only $(shell sed 's/#.*//' $<))

$(IMAGE)/system.erofs: $(IMAGE_FETCHED) $(ARM)/coinopd board/image/make-system.sh \
		board/image/programs.txt board/image/units.txt \
		$(call files_in,assets board/image/root systemd)
	$(call say,pack $@)
	$(Q)board/image/make-system.sh $(IMAGE) $(ARM)/coinopd

$(IMAGE)/initramfs.cpio: $(IMAGE_FETCHED) $(ARM)/coinop-logo $(call files_in,assets/fonts) \
		$(addprefix board/image/,make-initramfs.sh copy-modules.sh modules.txt init.sh \
		root/etc/group root/usr/libexec/coinop/card.sh)
	$(call say,pack $@)
	$(Q)board/image/make-initramfs.sh $(IMAGE) $(ARM)/coinop-logo

$(IMAGE)/kernel-set.name: $(IMAGE)/initramfs.cpio board/image/make-kernel-set.sh \
		$(call files_in,board/image/kernel)
	$(call say,pack $(basename $@))
	$(Q)board/image/make-kernel-set.sh $(IMAGE)

$(BUILD)/update/system.txt: $(IMAGE)/system.erofs $(IMAGE)/kernel-set.name \
		board/image/make-update.sh board/debian/copyright $(call files_in,board/image/boot)
	$(Q)board/image/make-update.sh $(IMAGE) $(@D)
	$(Q)cp $(@D)/manifest.txt $(BUILD)/coinop.manifest

$(BUILD)/coinop.img: $(BUILD)/update/system.txt board/coinop.ini board/image/make-card.sh
	$(call say,pack $@)
	$(Q)board/image/make-card.sh $(<D) $@

# A newer kernel can break the card with no change here, so one that fails is not handed out.
$(IMAGE)/checked: $(BUILD)/coinop.img docs/image.md docs/building.md \
		$(wildcard tests/card/*.py)
	$(call say,check $<)
	@rm -f $<.xz*
	$(Q)PYTHONDONTWRITEBYTECODE=1 COINOP_BUILD=$(BUILD) PYTHONPATH=tests/vm \
		python3 -m unittest discover -q tests/card
	@touch $@

$(BUILD)/coinop.img.xz: $(BUILD)/coinop.img $(IMAGE)/checked
	$(call say,compress $@)
	$(Q)xz -T0 -3 --stdout $< >$@
	$(Q)test $$(stat -c %s $@) -le $(IMAGE_MOST_BYTES) || \
		{ echo '$@ is over $(IMAGE_MOST_BYTES) bytes' >&2; false; }

$(BUILD)/coinop.img.xz.sha256: $(BUILD)/coinop.img.xz
	$(Q)cd $(@D) && sha256sum $(<F) >$(@F)
