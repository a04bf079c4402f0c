# The cross build has no SDL to race against.
ifdef WITHOUT_SDL
TOOL_SOURCES := $(filter-out %/bench/peers.c %/bench/sprite_log.c,$(TOOL_SOURCES))
TOOL_CFLAGS += -DWITHOUT_SDL
else
TOOL_CFLAGS += $(SIM_CFLAGS)
TOOL_LIBS += $(SIM_LIBS)
# sprite_log.c intercepts these calls.
TOOL_LIBS += -Wl,--undefined=__wrap_sprite_draw
TOOL_LIBS += -Wl,--wrap=sprite_draw,--wrap=sprite_draw_styled,--wrap=sprite_draw_shifted
endif

# And tour/census.c this one.
TOOL_LIBS += -Wl,--undefined=__wrap_screen_tick,--wrap=screen_tick

.PHONY: bench bench-host

bench: ## measure every speed, on the host and then in QEMU, and fail if one misses its target
	+@$(MAKE) bench-host; host=$$?; $(MAKE) bench-vm && exit $$host

bench-host: ## the speeds that need no guest, in two minutes
	$(call need,build)
	+@$(AGAIN) programs
	$(BUILD)/coinop-tool bench --strict
