# flash.c watches the calls that do not pass through SQLite; flash_fixture.c loads the fonts once.
$(addprefix $(BUILD)/unit/cabinet/persistence/test_,power_cuts ghost_cuts bad_flash soak \
	old_formats): \
	private LDFLAGS += $(foreach call,rename unlink fsync ui_open ui_close,-Wl,--wrap=$(call))

THREAD_SOURCES := tests/unit/cabinet/persistence/test_threads.c tests/unit/support/test.c \
	tests/unit/store/contents.c $(call sources,src/base src/game src/audio src/store)

.PHONY: test-threads run-thread-tests

test-threads: ## the store's writer and the mixer under ThreadSanitizer
	$(call need,build test)
	+@$(AGAIN) BUILD=build/tsan CFLAGS='-O1 -g -fsanitize=thread' run-thread-tests

run-thread-tests: $(BUILD)/test_threads
	@TSAN_OPTIONS=halt_on_error=1 $<

$(BUILD)/test_threads: $(call objects,$(THREAD_SOURCES))
	$(LINK) $(call package_libs,cmocka) $(CORE_LIBS)
