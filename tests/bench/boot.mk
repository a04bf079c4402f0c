# The bare program that the boot is measured against. It is alone in its guest, so it is static.

BENCH_VM_NEEDS += $(ARM)/bench/bare

$(ARM)/bench/bare: $(ARM_PROGRAMS) tests/bench/bare.c
	+$(Q)$(ARM_MAKE) $@

$(call objects,tests/bench/bare.c): OWN_CFLAGS += $(DAEMON_CFLAGS)
$(BUILD)/bench/bare: $(call objects,tests/bench/bare.c $(SCREEN_SOURCES)) $(CORE)
	@mkdir -p $(@D)
	$(LINK) -static -ldrm -lm
