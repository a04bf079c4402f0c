# libFuzzer on each parser. ONLY=name picks some; RUNS=N gives each a seeded run of N inputs in
# place of SECONDS=N of searching. An input that fails is left in build/fuzz/found.

FUZZ_TARGETS := config pack picture bundle save mapping moves boxes roster recording replay trials script \
	catalog typeface pads wav ghost fight_record
FUZZ_FLAGS := -O0 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined \
	-fno-sanitize-recover=all
SECONDS ?= 60

# The parsers' folders only: the whole cabinet would take minutes to build.
FUZZ_SOURCES := $(call sources,tests/fuzz $(addprefix src/,base game store cabinet/settings \
	cabinet/controls $(addprefix games/fighter/,rules data replay trials ai ghost) \
	$(addprefix games/tower/,rules pack saves))) \
	$(addprefix src/,audio/wav_file.c ui/catalog.c ui/po_file.c ui/typeface.c gfx/canvas.c gfx/strip.c \
	gfx/unpack_budget.c games/fighter/regulars/record.c \
	$(addprefix platform/sim/,script.c expect.c plug_line.c sockets.c))

.PHONY: fuzz run-fuzz

fuzz: ## run libFuzzer on every parser; SECONDS=N for each, or a seeded RUNS=N
	$(call need,build fuzz)
	+@$(AGAIN) BUILD=build/fuzz CC=clang WERROR= CFLAGS='$(FUZZ_FLAGS)' run-fuzz

run-fuzz: $(addprefix fuzz-,$(or $(ONLY),$(FUZZ_TARGETS)))

fuzz-%: $(BUILD)/fuzzer
	@rm -rf $(BUILD)/$*
	@mkdir -p $(BUILD)/$*/corpus $(BUILD)/found
	@FUZZ_TARGET=$* FUZZ_FOLDER=$(BUILD)/$* $< $(BUILD)/$*/corpus -close_fd_mask=1 -timeout=60 \
		-artifact_prefix=$(BUILD)/found/$*- \
		$(if $(RUNS),-seed=1 -runs=$(RUNS) -use_cmp=0 -reload=0,-max_total_time=$(SECONDS)) \
		2>$(BUILD)/$*/log || { tail -n 60 $(BUILD)/$*/log; exit 1; }
	@echo "$*: $$(tail -n 1 $(BUILD)/$*/log)"

$(BUILD)/fuzzer: $(call objects,$(FUZZ_SOURCES))
	$(LINK) -fsanitize=fuzzer -Wl,--wrap=canvas_save_png $(CORE_LIBS)
