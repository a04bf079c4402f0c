/* Every setting of the cabinet and its games: the default, then coinop.ini, then the operator menu.
 * Between the last two, the later change wins. */
#pragma once

#include "cabinet/games.h"
#include "cabinet/settings/value.h"
#include "store/store.h"

typedef enum {
    SETTING_NAME,
    SETTING_LANGUAGE,
    SETTING_FREE_PLAY,
    SETTING_UNITS_PER_CREDIT,
    SETTING_BONUS_UNITS,
    SETTING_BONUS_CREDITS,
    SETTING_START_PRICE,
    SETTING_CONTINUE_PRICE,
    SETTING_MAX_CREDITS,
    SETTING_CHUTE1_UNITS,
    SETTING_CHUTE2_UNITS,
    SETTING_UNIT_VALUE,
    SETTING_CURRENCY,
    SETTING_SELL_WITHOUT_DATA,
    SETTING_MODE,
    SETTING_UPSIDE_DOWN,
    SETTING_INSET,
    SETTING_SCANLINES,
    SETTING_VOLUME,
    SETTING_ATTRACT_SOUND,
    SETTING_VOICES,
    SETTING_SOUND_DEVICE,
    SETTING_SOUND_BUFFER,
    SETTING_CODE,
    SETTING_GAMES /* each game's `enabled`, then its own options */
} SettingId;

enum { SETTINGS_MOST = SETTING_GAMES + GAMES_MOST * (1 + GAME_OPTIONS_MOST) };

typedef enum { ATTRACT_SOUND_OFF, ATTRACT_SOUND_SOMETIMES, ATTRACT_SOUND_ALWAYS } AttractSound;

typedef struct {
    ValueSpec spec;
    Value value;     /* in effect */
    Value base;      /* the file's, or else the default */
    int line;        /* of coinop.ini that set it, or 0 */
    bool in_file;    /* `base` is from such a line, or is the last good value of a faulty one */
    bool unread;     /* nothing is known of what the file means it to be */
    bool overridden; /* by the operator menu */
} Setting;

typedef struct {
    Setting setting[SETTINGS_MOST];
    int count;
    int game_first[GAMES_MOST];
} Settings;

void settings_init(Settings *settings, const Game *const *games);
/* "section.key" */
Phrase setting_name(const Setting *setting);

int settings_number(const Settings *settings, int id);
const char *settings_text(const Settings *settings, int id);
bool settings_game_enabled(const Settings *settings, int game);
int settings_game_option(const Settings *settings, int game, int option);

/* A change made in the operator menu. */
void settings_override(Settings *settings, int id, Value value, Store *store);
/* The same from text, which must be a good value. */
void settings_override_text(Settings *settings, int id, const char *text, Store *store);
/* For a restore: the code stays unless the rows have one of their own. */
void settings_keep_code(Settings *settings, const Rows *rows);
/* Back to the file's value or the default. */
void settings_revert(Settings *settings, int id, Store *store);
/* Takes in stored overrides, except where the file has changed since, or the menu has. */
void settings_adopt(Settings *settings, const Rows *rows, Store *store);
