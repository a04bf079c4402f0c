# The logo in the card's initramfs. It is static, and keeps only the functions that it calls, which
# needs objects built with -ffunction-sections.

# One screen under KMS, with no cabinet behind it.
SCREEN_SOURCES := $(filter-out %/display.c,$(call sources,src/platform/linux/video)) \
	$(addprefix src/platform/linux/policy/,edid.c mode_policy.c timings.c)

$(call objects,src/platform/logo/main.c): OWN_CFLAGS += $(DAEMON_CFLAGS)
$(BUILD)/coinop-logo: $(call objects,src/platform/logo/main.c $(SCREEN_SOURCES)) $(CORE)
	$(LINK) -static -Wl,--gc-sections -ldrm -lfreetype -linih -lm
