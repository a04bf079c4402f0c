# libFuzzer on each parser. ONLY=name picks some; RUNS=N gives each a seeded run of N inputs in
# place of SECONDS=N of searching. An input that fails is left in build/fuzz/found.

FUZZ_FLAGS := $(if $(RUNS),-O0,-O1) -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined \
	-fno-sanitize-recover=all
FUZZ_BUILD := build/fuzz$(if $(RUNS),/seeded)
FUZZ_FOUND := build/fuzz/found
SECONDS ?= 60

# To instrument the whole cabinet would take minutes, so the plain build supplies whatever is not
# picked here. A parser is known by the readers that it names, or else by its folder or name.
FUZZ_READERS := \b(Decoder|Lines|Rows|FileData|strtoll?|png_image|po_read)\b
FUZZ_PARSERS = $(shell grep -lE '$(FUZZ_READERS)' $(CORE_SOURCES)) \
	$(call sources,$(addprefix src/,base cabinet/settings games/fighter/data games/tower/pack)) \
	$(filter $(addprefix %/,wav_file.c png.c edid.c script.c expect.c plug_line.c sockets.c), \
		$(CORE_SOURCES) $(BAKE_SOURCES) $(DAEMON_SOURCES) $(SIM_SOURCES))
# What acts on the parsers' results. A short seeded run does not repay building these.
FUZZ_USERS = $(if $(RUNS),,$(call sources,$(addprefix src/,gfx cabinet/controls/devices \
	games/*/rules games/fighter/ghost games/fighter/replay games/tower/saves games/tower/solver)))
FUZZ_OTHERS = $(filter-out $(FUZZ_PARSERS),$(FUZZ_USERS) $(call sources,tests/fuzz))
FUZZ_WRAPPED := canvas_save_png libdeflate_zlib_decompress schema_checksum store_take_arrival \
	ui_open ui_close

.PHONY: fuzz run-fuzz

fuzz: ## run libFuzzer on every parser; SECONDS=N for each, or a seeded RUNS=N
	$(call need,build fuzz)
	+@$(AGAIN) $(CORE)
	+@$(AGAIN) BUILD=$(FUZZ_BUILD) PLAIN_CORE=$(CORE) CC=clang WERROR= CFLAGS='$(FUZZ_FLAGS)' \
		run-fuzz

run-fuzz: $(BUILD)/fuzzer
	+@$(MAKE) $(addprefix fuzz-,$(or $(ONLY),$(shell $<),$(error $< lists no targets)))

fuzz-%: $(BUILD)/fuzzer
	@rm -rf $(BUILD)/$*
	@mkdir -p $(BUILD)/$*/corpus $(FUZZ_FOUND)
	@FUZZ_TARGET=$* FUZZ_FOLDER=$(BUILD)/$* $< $(BUILD)/$*/corpus -close_fd_mask=1 -timeout=60 \
		-print_funcs=0 -artifact_prefix=$(FUZZ_FOUND)/$*- \
		$(if $(RUNS),-seed=1 -runs=$(RUNS) -use_cmp=0 -reload=0,-max_total_time=$(SECONDS)) \
		>/dev/null 2>$(BUILD)/$*/log || { tail -n 60 $(BUILD)/$*/log; exit 1; }
	@echo "$*: $$(tail -n 1 $(BUILD)/$*/log)"

ifdef PLAIN_CORE
# Logging each comparison helps to guess keywords, but would take most of the time in play.
$(call objects,$(FUZZ_OTHERS)): OWN_CFLAGS += -fno-sanitize-coverage=trace-cmp

$(BUILD)/fuzzer: $(call objects,$(sort $(FUZZ_PARSERS) $(FUZZ_OTHERS))) $(PLAIN_CORE)
	$(LINK) -fsanitize=fuzzer $(FUZZ_WRAPPED:%=-Wl,--wrap=%) $(CORE_LIBS)
endif
