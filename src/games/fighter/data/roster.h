/* The fighters as loaded from assets/fighters: immutable, and shared by every match. */
#pragma once

#include "base/error.h"
#include "games/fighter/data/move.h"

enum {
    CHARACTERS_MOST = 16,
    MOVES_MOST = 80, /* a fighter's, each form counted */
    CUE_NAMES_MOST = 256,
    COMBOS_MOST = 12,
    COMBO_MOVES_MOST = 6,
    TEAM_MOST = 3,
    NO_TEAM = -1,
};

/* Moves that cancel one into the next. The CPU and simple controls follow them. */
typedef struct {
    int move[COMBO_MOVES_MOST];
    int count;
} ComboRoute;

/* How the CPU likes to play a fighter. All but `range` are weights from 0 to 100. */
typedef struct {
    int range; /* pixels that it tries to keep from the opponent */
    int rush, jump, poke, zone, grab, patience;
} CpuStyle;

typedef struct {
    char name[FIGHT_NAME_SIZE];
    char element[FIGHT_NAME_SIZE]; /* fire, wind…: the prefix of its effects */
    char stage[FIGHT_NAME_SIZE];   /* its home */
    char rival[FIGHT_NAME_SIZE];   /* may be empty, or someone who is not in the roster */
    bool boss;
    int team; /* an index into the roster's, or NO_TEAM */

    int walk_speed, back_speed, run_speed; /* subpixels a tick */
    int width;                             /* of the push box, in pixels */
    int power;                             /* percent of the listed damage that it deals */
    Boxes body[BODY_CLIPS];
    int height; /* standing, in pixels */
    int depth;  /* pixels in front of the origin at which a blow is sure to touch it */

    Move move[MOVES_MOST];
    int move_count;
    ComboRoute combo[COMBOS_MOST];
    int combo_count;
    CpuStyle style;
    uint64_t hash; /* of all that affects play */
} Character;

/* Names that move data uses, so that the view can look each one up once. Index 0 is "". */
typedef struct {
    char name[CUE_NAMES_MOST][FIGHT_NAME_SIZE];
    int count;
} CueNames;

/* Fighters who belong together in the story. The first one's stage is their home. */
typedef struct {
    char name[FIGHT_NAME_SIZE];
    int member[TEAM_MOST];
    int count;
} NamedTeam;

typedef struct {
    Character character[CHARACTERS_MOST]; /* in the order of roster.txt */
    int count;
    NamedTeam team[CHARACTERS_MOST];
    int team_count;
    CueNames effects; /* clips of the atlas `effects` */
    CueNames sounds;  /* for events_sound */
} Roster;

/* `folder` holds roster.txt: path_asset("fighters").text for the shipped one. */
Roster *roster_load(const char *folder, Error *error);
/* Adds a fighter whether or not roster.txt lists it, so that one can be checked before it joins. */
bool roster_add(Roster *roster, const char *folder, const char *name, Error *error);
void roster_free(Roster *roster);

/* An index, or -1. Any letter case. */
int roster_find(const Roster *roster, const char *name);
/* The named team that these fighters make up, in any order, or NO_TEAM. */
int roster_team_of(const Roster *roster, const int *characters, int count);
/* An index, or NO_MOVE. */
int character_find_move(const Character *character, const char *name);

/* The greatest distance between origins, in pixels, from which a move touches `target`. */
static inline int move_range_on(const Move *move, const Character *target) {
    return move->reach + (move->grab.range ? target->width / 2 : target->depth);
}

/* Clips are numbered from 0: the BodyClips, then one for each move. */
int character_clip_count(const Character *character);
const char *character_clip_name(const Character *character, int clip);
