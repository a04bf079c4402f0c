/* Checks coinop.ini and the files beside it, with no cabinet running. */
#include <stdlib.h>

#include "base/memory.h"
#include "cabinet/cabinet.h"
#include "cabinet/games.h"
#include "cabinet/glyph_check.h"
#include "cabinet/settings/config.h"
#include "cabinet/sound.h"

static void check_text(const Settings *settings, const char *path, Problems *problems) {
    Error error;
    Ui *ui = ui_open(&error);
    if (!ui) {
        problems_note(problems, error);
        return;
    }
    glyph_check_settings(ui, settings, path, problems);
    catalog_report(ui->catalog, problems);
    glyph_check_translations(ui, problems);
    ui_close(ui);
}

bool cabinet_check_config(const char *path) {
    Settings *settings = memory_new(1, sizeof *settings);
    Problems problems = {0};
    Wiring wiring = wiring_default();
    settings_init(settings, GAMES);
    config_read(path, settings, &wiring, &problems);
    config_print(settings, &wiring, stdout);
    Controls *controls = controls_new(&wiring);
    controls_read_pad_table(controls, path, &problems);
    controls_free(controls);
    check_text(settings, path, &problems);
    sound_check_own_voices(path, &problems);
    problems_log(&problems);
    free(settings);
    return problems.count == 0;
}
