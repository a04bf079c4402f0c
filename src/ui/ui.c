#include "ui/ui.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "gfx/span_cache.h"
#include "ui/backdrop.h"
#include "ui/fonts.h"

Ui *ui_open(Error *error) {
    Ui *ui = memory_new(1, sizeof *ui);
    ui->canvas = memory_new(1, sizeof *ui->canvas);
    *ui->canvas = canvas_new(SCREEN_W, SCREEN_H);
    ui->backdrop = backdrop_new();
    span_cache_prepare();
    ui->catalog = catalog_load(path_asset("text").text, error);
    ui->fonts = ui->catalog ? fonts_load(error) : NULL;
    if (!ui->fonts) {
        ui_close(ui);
        return NULL;
    }
    return ui;
}

void ui_close(Ui *ui) {
    if (!ui) {
        return;
    }
    fonts_free(ui->fonts);
    catalog_free((Catalog *)ui->catalog);
    backdrop_free(ui->backdrop);
    canvas_free(ui->canvas);
    free(ui->canvas);
    free(ui);
}

void ui_text_fault(Ui *ui, const char *format, ...) {
    if (ui->text_faults == 0) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(ui->first_text_fault.text, sizeof ui->first_text_fault.text, format, arguments);
        va_end(arguments);
    }
    ui->text_faults += ui->text_faults < INT32_MAX;
}

const char *tr(Ui *ui, const char *key) {
    const char *text = catalog_find(ui->catalog, key, ui->language);
    if (!text) {
        ui_text_fault(ui, "the catalogue has no string '%s'", key);
    }
    return text ? text : "?";
}

const char *tr_keyf(Ui *ui, const char *key_format, ...) {
    Phrase key;
    va_list arguments;
    va_start(arguments, key_format);
    vsnprintf(key.text, sizeof key.text, key_format, arguments);
    va_end(arguments);
    return tr(ui, key.text);
}

static const char *translate_problem(const char *key, void *context) {
    const Ui *ui = context;
    return catalog_find_problem(ui->catalog, key, ui->language);
}

Phrase tr_problem(Ui *ui, const Error *problem) {
    return problem_words(problem, translate_problem, ui);
}
