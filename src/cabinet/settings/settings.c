#include "cabinet/settings/settings.h"
#include "game/language.h"

#include <string.h>

#define AREA_MENU "settings"
/* What the file said about each overridden key when the cabinet last saw it. */
#define AREA_FILE "settings.file"

static const char *const ATTRACT_SOUNDS[] = {"off", "sometimes", "always"};

static const struct {
    const char *initial;
    ValueSpec spec;
} FIXED[SETTING_GAMES] = {
    [SETTING_NAME] = {"Coinop", {"cabinet", "name", VALUE_TEXT, 1, 24}},
    [SETTING_LANGUAGE] = {"en", {"cabinet", "language", VALUE_CHOICE, .step = 1}},
    [SETTING_FREE_PLAY] = {"no", {"coins", "free_play", VALUE_YES_NO, 0, 1, 1}},
    [SETTING_UNITS_PER_CREDIT] = {"1", {"coins", "units_per_credit", VALUE_NUMBER, 1, 100, 1}},
    [SETTING_BONUS_UNITS] = {"0", {"coins", "bonus_units", VALUE_NUMBER, 0, 200, 1}},
    [SETTING_BONUS_CREDITS] = {"0", {"coins", "bonus_credits", VALUE_NUMBER, 0, 99, 1}},
    [SETTING_START_PRICE] = {"1", {"coins", "start_price", VALUE_NUMBER, 1, 9, 1}},
    [SETTING_CONTINUE_PRICE] = {"1", {"coins", "continue_price", VALUE_NUMBER, 1, 9, 1}},
    [SETTING_MAX_CREDITS] = {"99", {"coins", "max_credits", VALUE_NUMBER, 1, 99, 1}},
    [SETTING_CHUTE1_UNITS] = {"1", {"coins", "chute1_units", VALUE_NUMBER, 1, 100, 1}},
    [SETTING_CHUTE2_UNITS] = {"1", {"coins", "chute2_units", VALUE_NUMBER, 1, 100, 1}},
    [SETTING_UNIT_VALUE] = {"0", {"coins", "unit_value", VALUE_MONEY, 0, 10000 * CENTS, 5}},
    [SETTING_CURRENCY] = {"$", {"coins", "currency", VALUE_TEXT, 0, 4}},
    [SETTING_SELL_WITHOUT_DATA] = {"no", {"coins", "sell_without_data", VALUE_YES_NO, 0, 1, 1}},
    [SETTING_MODE] = {"auto", {"display", "mode", VALUE_MODE}},
    [SETTING_UPSIDE_DOWN] = {"no", {"display", "upside_down", VALUE_YES_NO, 0, 1, 1}},
    [SETTING_INSET] = {"0", {"display", "inset", VALUE_NUMBER, 0, 10, 1}},
    [SETTING_SCANLINES] = {"no", {"display", "scanlines", VALUE_YES_NO, 0, 1, 1}},
    [SETTING_VOLUME] = {"80", {"sound", "volume", VALUE_NUMBER, 0, 100, 5}},
    [SETTING_ATTRACT_SOUND] = {"sometimes",
                               {"sound", "attract", VALUE_CHOICE, 0, 2, 1, ATTRACT_SOUNDS}},
    [SETTING_VOICES] = {"yes", {"sound", "voices", VALUE_YES_NO, 0, 1, 1}},
    [SETTING_SOUND_DEVICE] = {"auto", {"sound", "device", VALUE_TEXT, 1, 80}},
    [SETTING_SOUND_BUFFER] = {"32", {"sound", "buffer_ms", VALUE_NUMBER, 10, 200, 1}},
    [SETTING_CODE] = {"none", {"operator", "code", VALUE_CODE}},
};

static void add(Settings *settings, ValueSpec spec, Value initial) {
    settings->setting[settings->count++] = (Setting){spec, initial, initial};
}

static void add_option(Settings *settings, const Game *game, const GameOption *option) {
    ValueSpec spec = {game->name,     option->key,  VALUE_NUMBER,
                      option->low,    option->high, max_int(option->step, 1),
                      option->choices};
    if (option->yes_no) {
        spec = (ValueSpec){game->name, option->key, VALUE_YES_NO, 0, 1, 1};
    } else if (option->choices) {
        spec.kind = VALUE_CHOICE;
    }
    add(settings, spec, value_from_number(&spec, option->initial));
}

void settings_init(Settings *settings, const Game *const *games) {
    static const GameOption ENABLED = {.key = "enabled", .initial = 1, .yes_no = true};
    *settings = (Settings){0};
    for (int id = 0; id < SETTING_GAMES; id++) {
        ValueSpec spec = FIXED[id].spec;
        if (id == SETTING_LANGUAGE) {
            spec.choices = language_codes();
            spec.high = language_count() - 1;
        }
        Value initial = {0};
        Error unused;
        value_parse(&spec, FIXED[id].initial, &initial, &unused);
        add(settings, spec, initial);
    }
    for (int game = 0; games[game]; game++) {
        settings->game_first[game] = settings->count;
        add_option(settings, games[game], &ENABLED);
        for (int i = 0; i < games[game]->option_count; i++) {
            add_option(settings, games[game], &games[game]->options[i]);
        }
    }
}

Phrase setting_name(const Setting *setting) {
    return phrase_format("%s.%s", setting->spec.section, setting->spec.key);
}

int settings_number(const Settings *settings, int id) {
    return settings->setting[id].value.number;
}

const char *settings_text(const Settings *settings, int id) {
    return settings->setting[id].value.text;
}

bool settings_game_enabled(const Settings *settings, int game) {
    return settings_number(settings, settings->game_first[game]);
}

int settings_game_option(const Settings *settings, int game, int option) {
    return settings_number(settings, settings->game_first[game] + 1 + option);
}

static const char *file_text(const Setting *setting) {
    return setting->in_file ? setting->base.text : "";
}

void settings_override(Settings *settings, int id, Value value, Store *store) {
    Setting *setting = &settings->setting[id];
    setting->value = value;
    setting->overridden = true;
    store_put_text(store, AREA_MENU, setting_name(setting).text, value.text);
    if (!setting->unread) {
        store_put_text(store, AREA_FILE, setting_name(setting).text, file_text(setting));
    }
}

void settings_override_text(Settings *settings, int id, const char *text, Store *store) {
    Value value;
    Error unused;
    if (value_parse(&settings->setting[id].spec, text, &value, &unused)) {
        settings_override(settings, id, value, store);
    }
}

void settings_keep_code(Settings *settings, const Rows *rows) {
    Setting *code = &settings->setting[SETTING_CODE];
    code->overridden = code->value.number && strcmp(code->value.text, code->base.text) != 0 &&
                       !rows_text(rows, AREA_MENU, setting_name(code).text);
}

void settings_revert(Settings *settings, int id, Store *store) {
    Setting *setting = &settings->setting[id];
    setting->value = setting->base;
    setting->overridden = false;
    store_remove(store, AREA_MENU, setting_name(setting).text);
    store_remove(store, AREA_FILE, setting_name(setting).text);
}

static bool read_override(const Setting *setting, const Rows *rows, Value *value) {
    Phrase name = setting_name(setting);
    const char *stored = rows_text(rows, AREA_MENU, name.text);
    const char *seen = rows_text(rows, AREA_FILE, name.text);
    bool file_changed = setting->in_file && seen && strcmp(seen, file_text(setting)) != 0;
    Error unused;
    return stored && !file_changed && value_parse(&setting->spec, stored, value, &unused);
}

void settings_adopt(Settings *settings, const Rows *rows, Store *store) {
    for (int id = 0; id < settings->count; id++) {
        Value value = settings->setting[id].value;
        if (settings->setting[id].overridden ||
            read_override(&settings->setting[id], rows, &value)) {
            settings_override(settings, id, value, store);
        } else {
            settings_revert(settings, id, store);
        }
    }
}
