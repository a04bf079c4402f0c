#include "cabinet/operator/settings_pages.h"

#include <string.h>

#include "cabinet/screens/price_text.h"

enum { FAST_AFTER_TICKS = 2 * TICKS_PER_SECOND, FAST_STEPS = 10, FAST_RANGE_STEPS = 200 };

static const SettingId PRICING[] = {
    SETTING_FREE_PLAY,   SETTING_UNITS_PER_CREDIT, SETTING_START_PRICE,  SETTING_CONTINUE_PRICE,
    SETTING_MAX_CREDITS, SETTING_CHUTE1_UNITS,     SETTING_CHUTE2_UNITS, SETTING_UNIT_VALUE,
    SETTING_BONUS_UNITS, SETTING_BONUS_CREDITS,
};

static const SettingId CABINET[] = {
    SETTING_LANGUAGE,    SETTING_VOLUME, SETTING_ATTRACT_SOUND, SETTING_VOICES,
    SETTING_UPSIDE_DOWN, SETTING_INSET,  SETTING_SCANLINES,     SETTING_CODE,
};

Phrase setting_text_key(const Settings *settings, int id) {
    const Setting *setting = &settings->setting[id];
    if (id >= SETTING_GAMES && strcmp(setting->spec.key, "enabled") == 0) {
        return phrase_format("operator.game.enabled");
    }
    return phrase_format("%s.%s", id < SETTING_GAMES ? "operator" : "option",
                         setting_name(setting).text);
}

static Phrase value_text(const Settings *settings, Ui *ui, int id, const Value *value) {
    if (id == SETTING_LANGUAGE) {
        return phrase_format("%s", catalog_language_name(ui->catalog, value->number));
    }
    switch (settings->setting[id].spec.kind) {
    case VALUE_YES_NO:
        return page_text(ui, value->text);
    case VALUE_CHOICE:
        return phrase_format(
            "%s", tr_keyf(ui, "%s.%s", setting_text_key(settings, id).text, value->text));
    case VALUE_MONEY:
        return value->number ? till_cash(settings, value->number) : page_text(ui, "not_set");
    case VALUE_CODE:
        return value->number ? phrase_format("****") : page_text(ui, "not_set");
    default:
        return phrase_format("%s", value->text);
    }
}

static void describe_setting(const Settings *settings, Ui *ui, int id, ListRow *row) {
    const Setting *setting = &settings->setting[id];
    Phrase key = setting_text_key(settings, id);
    row_name(row, setting_name(setting).text);
    row->label = phrase_format("%s", tr(ui, key.text));
    row->value = value_text(settings, ui, id, &setting->value);
    row->adjustable = id != SETTING_CODE;
    const char *help =
        catalog_find(ui->catalog, phrase_format("%s.help", key.text).text, ui->language);
    Phrase origin = TR_FILL(ui, setting->in_file ? "operator.in_file" : "operator.by_default",
                            value_text(settings, ui, id, &setting->base).text);
    row->help = phrase_format("%s%s%s", help ? help : "", help ? "\n" : "",
                              row->adjustable ? origin.text : "");
}

/* To the next multiple of `step`, so that an odd value from the file or a limit is soon round. */
static int stepped(int number, int turn, int step) {
    return turn > 0   ? number + step - wrap_int(number, step)
           : turn < 0 ? number - step + wrap_int(-number, step)
                      : number;
}

static void adjust(const ListChoice *choice, int id) {
    const SettingsParts *parts = choice->parts;
    int turn = choice->turn;
    Settings *settings = parts->settings;
    const Setting *setting = &settings->setting[id];
    const ValueSpec *spec = &setting->spec;
    if (id == SETTING_CODE) {
        screen_open(choice->tick->stack, SCREEN_NEW_CODE, 0);
        return;
    }
    int number = setting->value.number;
    int range = spec->high - spec->low + 1;
    if (spec->kind == VALUE_YES_NO || spec->kind == VALUE_CHOICE) {
        number = spec->low + wrap_int(number - spec->low + (turn ? turn : 1), range);
    } else {
        bool fast = choice->tick->pad.stick_ticks > FAST_AFTER_TICKS &&
                    range > FAST_RANGE_STEPS * spec->step;
        number = clamp_int(stepped(number, turn, spec->step * (fast ? FAST_STEPS : 1)), spec->low,
                           spec->high);
    }
    if (number != setting->value.number) {
        settings_override(settings, id, value_from_number(spec, number), parts->store);
    }
}

static void describe_pricing(const ListView *view, Ui *ui, int index, ListRow *row) {
    const SettingsParts *parts = view->parts;
    describe_setting(parts->settings, ui, (int)PRICING[index], row);
}

static void act_pricing(const ListChoice *choice) {
    adjust(choice, (int)PRICING[choice->index]);
}

/* What the rows add up to, as a player will be told it. */
static void sum_up_pricing(const ListView *view, Ui *ui, MenuItem *line) {
    const Till *till = ((const SettingsParts *)view->parts)->till;
    Tariff tariff = till_tariff(till);
    line->label = price_text_start(till, ui);
    if (till_is_free(till)) {
        return;
    }
    Phrase again = price_text_money(till, ui, till_price_in_units(till, PURCHASE_CONTINUE));
    line->label = phrase_format("%s     %s", line->label.text,
                                TR_FILL(ui, "cabinet.continue_price", again.text).text);
    if (tariff_has_bonus(tariff)) {
        line->value = TR_FILL(ui, "cabinet.bonus_price", NUMBER(tariff.bonus_credits),
                              price_text_money(till, ui, tariff.bonus_units).text);
    } else if (tariff.bonus_units > 0) {
        line->value = page_text(ui, "pricing.no_bonus");
    }
}

const ListPage PRICING_PAGE = {LIST_SCREEN("pricing", ListState), .rows = COUNT_OF(PRICING),
                               .describe = describe_pricing, .act = act_pricing,
                               .caption = sum_up_pricing};

static void describe_cabinet(const ListView *view, Ui *ui, int index, ListRow *row) {
    const SettingsParts *parts = view->parts;
    describe_setting(parts->settings, ui, (int)CABINET[index], row);
}

static void act_cabinet(const ListChoice *choice) {
    adjust(choice, (int)CABINET[choice->index]);
}

const ListPage CABINET_PAGE = {LIST_SCREEN("cabinet", ListState), .rows = COUNT_OF(CABINET),
                               .describe = describe_cabinet, .act = act_cabinet};

static const Game *game_of(const ListView *view) {
    const SettingsParts *parts = view->parts;
    return parts->lineup->slot[view->argument].game;
}

static const char *game_heading(const ListView *view, Ui *ui) {
    return tr_keyf(ui, "%s.title", game_of(view)->name);
}

static int count_game(const ListView *view) {
    return 1 + game_of(view)->option_count;
}

static void describe_game(const ListView *view, Ui *ui, int index, ListRow *row) {
    const SettingsParts *parts = view->parts;
    describe_setting(parts->settings, ui, parts->settings->game_first[view->argument] + index, row);
}

static void act_game(const ListChoice *choice) {
    const SettingsParts *parts = choice->parts;
    adjust(choice, parts->settings->game_first[choice->argument] + choice->index);
}

const ListPage GAME_PAGE = {LIST_SCREEN("game", ListState), .count = count_game,
                            .describe = describe_game, .act = act_game, .heading = game_heading};
