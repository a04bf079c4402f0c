/* The table that ends docs/settings.md. Defaults and ranges come from the settings themselves, and
 * meanings from the operator menu's English. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "cabinet/operator/settings_pages.h"
#include "tools/command.h"
#include "ui/catalog.h"

/* For a setting that the menu lacks, or whose help there does not suit a manual. */
static const struct {
    const char *name, *meaning;
} MEANINGS[] = {
    {"cabinet.name", "Shown in attract mode. Over about 11 letters, it is drawn smaller."},
    {"cabinet.language", "A player can switch at game select, until attract mode returns."},
    {"coins.max_credits",
     "With this many credits, the lockout refuses coins and the service switch "
     "does nothing. It is raised if two players need more."},
    {"coins.chute1_units", "The units of money for each pulse from chute 1."},
    {"coins.chute2_units", "The same for chute 2."},
    {"coins.currency", "Written before an amount. `--check-config` reports a sign that cannot be "
                       "drawn."},
    {"coins.sell_without_data", "Sell games even while [the stored price is unknown]"
                                "(operator.md#when-the-cabinet-will-not-sell)."},
    {"display.mode", "[The screen's size and refresh rate](display.md)."},
    {"display.upside_down", "Turns the picture half a turn."},
    {"display.inset", "The percent of each side left black, for a television that crops."},
    {"display.scanlines", "Darkens the lowest third of each row."},
    {"sound.volume", "In percent."},
    {"sound.voices", "The fighters' shouts. The announcer stays."},
    {"sound.device", "[The ALSA card or PCM](display.md#speakers) to play on."},
    {"sound.buffer_ms", "Raise it if the sound crackles."},
    {"operator.code", "Opens the menu [without a test switch](operator.md#getting-in)."},
    {"fighter.difficulty", "[How strong the CPU is](balance.md#harbour-kings)."},
    {"fighter.format", "Team battles, one on one, or the player's choice."},
    {"fighter.training_seconds", "What a credit buys in training and trials. 0 removes both."},
    {"fighter.ghosts", "Offers [ghosts](fighter.md#ghosts). Switching them off erases none."},
    {"tower.enabled", "As for the fighter. Sprint is off whenever the tower is."},
    {"sprint.enabled", "As for the fighter."},
};

static const char *own_meaning(const Setting *setting) {
    for (int i = 0; i < COUNT_OF(MEANINGS); i++) {
        if (strcmp(MEANINGS[i].name, setting_name(setting).text) == 0) {
            return MEANINGS[i].meaning;
        }
    }
    return NULL;
}

static void print_values(const ValueSpec *spec) {
    switch (spec->kind) {
    case VALUE_NUMBER:
        printf("%d–%d", spec->low, spec->high);
        break;
    case VALUE_YES_NO:
        printf("yes, no");
        break;
    case VALUE_CHOICE:
        for (int i = spec->low; i <= spec->high; i++) {
            printf("%s`%s`", i > spec->low ? ", " : "", spec->choices[i]);
        }
        break;
    case VALUE_MONEY:
        printf("%d–%d.%02d", spec->low / CENTS, spec->high / CENTS, spec->high % CENTS);
        break;
    case VALUE_TEXT:
        printf("%d–%d characters", spec->low, spec->high);
        break;
    case VALUE_CODE:
        printf("%d digits, `none`", CODE_LENGTH);
        break;
    case VALUE_MODE:
        printf("`auto`, or a size");
        break;
    }
}

static bool print_row(const Settings *settings, int id, const Catalog *catalog, Error *error) {
    const Setting *setting = &settings->setting[id];
    const ValueSpec *spec = &setting->spec;
    Phrase key = setting_text_key(settings, id);
    const char *label = catalog_find(catalog, key.text, LANGUAGE_EN);
    const char *help = catalog_find(catalog, phrase_format("%s.help", key.text).text, LANGUAGE_EN);
    const char *own = own_meaning(setting);
    const char *meaning = own ? own : help;
    if (!label && !meaning) {
        return error_set(error, "%s has no text in the menu, and none in %s",
                         setting_name(setting).text, __FILE__);
    }
    bool opens_section =
        id == 0 || strcmp(spec->section, settings->setting[id - 1].spec.section) != 0;
    printf("| %s| `%s` | %s | ", opens_section ? phrase_format("`[%s]` ", spec->section).text : "",
           spec->key, setting->value.text);
    print_values(spec);
    printf(" | %s%s%s |\n", label ? "" : "File only. ", meaning ? meaning : label,
           meaning ? "" : ".");
    return true;
}

static int run_settings(int count, char **arguments) {
    (void)count;
    (void)arguments;
    static Settings settings;
    Error error;
    Catalog *catalog = catalog_load(path_asset("text").text, &error);
    if (!catalog) {
        return command_result(false, &error);
    }
    settings_init(&settings, GAMES);
    puts("| Section | Key | Default | Values | Meaning |\n| --- | --- | --- | --- | --- |");
    bool printed = true;
    for (int id = 0; printed && id < settings.count; id++) {
        printed = print_row(&settings, id, catalog, &error);
    }
    catalog_free(catalog);
    return command_result(printed, &error);
}

const Command SETTINGS_COMMANDS[] = {
    {"settings", "", "the cabinet's settings and the games' options, as Markdown", 0, 0,
     run_settings},
    {0},
};
