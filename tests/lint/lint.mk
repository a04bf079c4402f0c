# Style checks. ONLY=folder narrows them. A stamp under build/lint remembers each clean C file.

LINT_FILES = $(shell find $(or $(ONLY),src tests board systemd .ci) -type f 2>/dev/null)
LINT_C = $(filter %.c,$(LINT_FILES))
LINT_SHELL = $(filter %.sh .ci/run,$(LINT_FILES))
TIDY_FLAGS = $(CORE_CFLAGS) $(SIM_CFLAGS) $(DAEMON_CFLAGS) $(TOOL_CFLAGS) $(UNIT_CFLAGS)

.PHONY: lint run-lint format

lint: ## clang-format, clang-tidy, shellcheck, flake8 and the include rule
	$(call need,build test lint)
	+@$(AGAIN) -k run-lint

run-lint: $$(patsubst %.c,build/lint/%.ok,$$(LINT_C))
	$(Q)clang-format --dry-run --Werror $(filter %.c %.h,$(LINT_FILES)) </dev/null
	$(Q)$(if $(LINT_SHELL),shellcheck -x $(LINT_SHELL))
	$(Q)flake8 tests
	$(Q)python3 tests/lint/includes.py src
	@echo 'lint: clean'

# The analyser allocates a great deal, and is quicker with huge pages.
build/lint/%.ok: export GLIBC_TUNABLES := glibc.malloc.hugetlb=1
build/lint/%.ok: %.c .clang-tidy | $$(DAEMON_NEEDS)
	@mkdir -p $(@D)
	@$(CC) $(TIDY_FLAGS) -MM -MP -MT $@ -MF $(@:.ok=.d) $<
	$(Q)clang-tidy --quiet $< -- $(TIDY_FLAGS) -fno-caret-diagnostics
	@touch $@

format: ## lay out the C files as lint wants them
	clang-format -i $(filter %.c %.h,$(LINT_FILES))

# Only lint reads these, since it may be writing them while another make starts.
ifneq ($(filter run-lint build/lint/%,$(MAKECMDGOALS)),)
-include $(shell find build/lint -name '*.d' 2>/dev/null)
endif
