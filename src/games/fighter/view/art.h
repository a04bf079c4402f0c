/* The roster with all that shows it: figures, effects, lettering and stages, looked up once. */
#pragma once

#include "base/error.h"
#include "base/phrase.h"
#include "game/language.h"
#include "games/fighter/data/roster.h"
#include "games/fighter/view/elements/element.h"
#include "games/fighter/view/stage.h"
#include "gfx/atlas.h"

/* The effects that the view starts by itself. Those that move data names follow them. */
typedef enum {
    FX_NONE,
    FX_SPARK_LIGHT,
    FX_SPARK_HEAVY,
    FX_SPARK_BLOCK,
    FX_SPARK_COUNTER,
    FX_SPARK_THROW,
    FX_SPARK_KO,
    FX_GUARD_BREAK,
    FX_DUST_STEP,
    FX_DUST_LAND,
    FX_DUST_SLAM,
    FX_DIZZY,
    FX_SUPER_FLASH,
    FX_MAX_BURST,
    FX_MAX_MOTE,
    FX_OF_MOVES /* plus an index into the roster's effects */
} Fx;

typedef enum {
    LETTERING_LOGO,
    LETTERING_SMALL_LOGO,
    LETTERING_ROUND,
    LETTERING_FINAL_ROUND,
    LETTERING_FIGHT,
    LETTERING_KO,
    LETTERING_DOUBLE_KO,
    LETTERING_TIME_UP,
    LETTERING_PERFECT,
    LETTERING_DRAW,
    LETTERING_VERSUS,
    LETTERING_CHAMPION,
    LETTERING_ENDLESS,
    LETTERING_DIGITS,
    LETTERING_LARGE_DIGITS,
    LETTERINGS
} Lettering;

enum { ELEMENTS_MOST = 16 };

typedef enum { MOOD_CONFIDENT, MOOD_SHOUTING, MOOD_BEATEN, MOODS } Mood;

typedef struct {
    Atlas *atlas;
    const Clip *bust[MOODS], *icon[MOODS];
    const Palette *colour[2];
    Palette ghostly[2];
} PortraitArt;

typedef struct {
    Atlas *atlas; /* NULL if it could not be loaded; then the fighter is left out of the game */
    const Clip *clip[BODY_CLIPS + MOVES_MOST];
    const Clip *pillar;
    const Palette *colour[2];
    PortraitArt portrait;
    Atlas *ending;        /* one picture, or NULL */
    Palette (*coated)[2]; /* those colours under each element's coat */
    Palette ghostly[2];
    int element;
    Theme theme;
    int stage;
} FigureArt;

typedef struct {
    char name[FIGHT_NAME_SIZE];
    Stage *stage;
} NamedStage;

typedef struct {
    Roster *roster;
    FigureArt figure[CHARACTERS_MOST];
    int playable[CHARACTERS_MOST]; /* characters, in the order of the select screen */
    int playable_count;
    int boss;                            /* a character, or -1 */
    Atlas *team_ending[CHARACTERS_MOST]; /* each named team's scenes in order, or NULL */

    Atlas *effects;
    const Clip *effect[FX_OF_MOVES + CUE_NAMES_MOST];
    ElementArt element[ELEMENTS_MOST];
    int element_count;
    int element_of_cue[CUE_NAMES_MOST]; /* by the first word of the effect's name; -1 for none */
    Atlas *lettering;
    const Clip *word[LETTERINGS][LANGUAGES_MOST];
    NamedStage stage[CHARACTERS_MOST];
    int stage_count;
} FightArt;

/* Fails on the first atlas or clip that is missing. Either way `art`, which starts zeroed, is freed
 * by art_free. */
bool art_load(FightArt *art, Error *error);
void art_free(FightArt *art);

/* An index into `stage`, or -1. */
int art_find_stage(const FightArt *art, const char *name);
