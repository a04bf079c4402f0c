# flash.c watches the calls that do not pass through SQLite; flash_fixture.c loads the fonts once.
$(addprefix $(BUILD)/unit/cabinet/persistence/test_,power_cuts ghost_cuts bad_flash soak \
	old_formats): \
	private LDFLAGS += $(foreach call,rename unlink fsync ui_open ui_close,-Wl,--wrap=$(call))
