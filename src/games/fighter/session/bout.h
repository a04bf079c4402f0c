/* A match being played: the rules' state, the view's, and the CPUs that take the empty seats. */
#pragma once

#include "games/fighter/ghost/ghost.h"
#include "games/fighter/ghost/learner.h"
#include "games/fighter/regulars/rating_list.h"
#include "games/fighter/view/scene.h"

/* The ghost that plays a side, or that learns from the person who does. */
typedef struct {
    bool plays;
    int round; /* that `memory` was read for */
    GhostMemory memory;
    Ghost player;
    Learner learner;
    bool has_lesson; /* to store when the round ends */
} BoutGhost;

typedef struct {
    Match match;
    FightScene scene;
    Cpu cpu[SEATS]; /* level 0 where a person plays */
    BoutGhost ghost[SEATS];
} Bout;

/* What is settled before a match. */
typedef struct {
    MatchSetup setup;
    int stage;
    int level[SEATS];         /* of the CPU on each side; 0 for a person */
    RatedPlayer ghost[SEATS]; /* that plays in that CPU's place, if its id is not NO_GHOST */
} MatchConfig;

/* Gives one side the other colour wherever it would look the same as an opponent. */
void match_config_tell_apart(MatchConfig *match_config, int changing_side);

/* With `at_once`, the players can move on the next tick. */
void bout_begin(const FightArt *art, Bout *bout, const MatchConfig *match_config, uint64_t seed,
                bool at_once);
/* `held` is ignored on a CPU's side. */
void bout_tick(const FightArt *art, Bout *bout, const Buttons held[SEATS], Events *events);
/* With no HUD. */
void bout_draw_bare(const FightArt *art, const Bout *bout, Ui *ui);
/* With the HUD and the calls. */
void bout_draw(const FightArt *art, const Bout *bout, Ui *ui);
/* Over a life bar. */
void bout_draw_caption(Ui *ui, int side, const char *label, const char *text);
enum { BADGE_Y = 320 }; /* just over a power gauge */
void bout_draw_badge(Ui *ui, int side, int y, const char *text, Theme theme);
