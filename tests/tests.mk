# The tests that need no VM. ONLY=text keeps those whose path holds that text.

UNIT_SOURCES := $(call sources,tests/unit)
UNIT_MAINS := $(foreach file,$(UNIT_SOURCES),$(if $(filter test_%,$(notdir $(file))),$(file)))
UNIT_CHOSEN := $(foreach file,$(UNIT_MAINS),$(if $(findstring $(or $(ONLY),/),$(file)),$(file)))
UNIT_PROGRAMS := $(patsubst tests/%.c,$(BUILD)/%,$(UNIT_CHOSEN))
UNIT_CFLAGS := -Itests/unit $(call package_cflags,cmocka)

# Tests may call into the tools as well as the core.
$(BUILD)/libtests.a: $(call objects,$(filter-out $(UNIT_MAINS) %/main.c, \
	$(UNIT_SOURCES) $(TOOL_SOURCES) $(BAKE_SOURCES)))

$(call objects,$(UNIT_SOURCES)): OWN_CFLAGS += $(UNIT_CFLAGS)

$(BUILD)/unit/%: $(BUILD)/obj/tests/unit/%.o $(BUILD)/libtests.a $(CORE)
	@mkdir -p $(@D)
	$(LINK) $(call package_libs,cmocka) $(OWN_LIBS) $(BAKE_LIBS) $(CORE_LIBS)

# These pull the benchmarks, and with them the whole cabinet, into a program.
$(BUILD)/unit/gfx/test_frames: private OWN_LIBS = $(TOOL_LIBS)

.PHONY: test check test-long test-threads run-tests

test: ## run the tests that need no VM, under AddressSanitizer and UBSan
	$(call need,build test)
	+@$(AGAIN) BUILD=build/san CFLAGS='$(SANITIZE)' run-tests

check: ## the same tests on the plain build
	$(call need,build test)
	+@$(AGAIN) run-tests

test-long: ## the same at full size, then test-threads and test-ext4
	+@COINOP_LONG=1 $(MAKE) check
	+@$(if $(filter %/test_threads.c,$(UNIT_CHOSEN)),$(MAKE) test-threads)
	+@$(if $(ONLY),,$(MAKE) test-ext4)

test-threads: ## the tests that start threads, under ThreadSanitizer
	$(call need,build test)
	+@TSAN_OPTIONS=halt_on_error=1 $(AGAIN) BUILD=build/tsan CFLAGS='-O1 -g -fsanitize=thread' \
		ONLY=test_threads run-tests

# From an archive, the linker would silently take one of two functions with the same name.
$(BUILD)/unique-names.ok: $(call objects,$(CORE_SOURCES))
	$(Q)$(LD) --relocatable -o $@ $^

run-tests: $(BUILD)/unique-names.ok $(PROGRAMS) $(UNIT_PROGRAMS)
	@python3 tests/run.py --build $(BUILD) --jobs $(JOBS) --only '$(ONLY)'
