/* All that Sprint loads: the bank, and the few of its packs that are on show. */
#pragma once

#include "game/game.h"
#include "games/tower/pack/cache.h"
#include "games/tower/sprint/bank.h"
#include "games/tower/view/art.h"

/* The featured tower, then one of each grade. Each has the same place in the pack cache. */
enum { OFFER_FEATURED, OFFER_FIRST_GRADE, SPRINT_OFFERS = OFFER_FIRST_GRADE + SPRINT_GRADES };

typedef struct {
    SprintBank bank; /* never changes, so slow work may read it */
    TowerArt *art;   /* the tower's */
    TowerPackCache cache;
    TowerLooks looks[SPRINT_OFFERS];
    int number[SPRINT_OFFERS]; /* 0 for an empty place */
} SprintContent;

static inline int sprint_best_hp(const SprintContent *content, int number) {
    return content->bank.sprint[number - 1].best_hp;
}

static inline int sprint_place_by_grade(int number) {
    return OFFER_FIRST_GRADE + sprint_grade(number);
}

/* These four are the Game's calls of the same names. */
void *sprint_content_load(const GameSetup *setup, Error *error);
void sprint_content_unload(void *content);
void *sprint_content_fetch(const void *content, const char *name, const Records *records,
                           Error *error);
void sprint_content_install(void *content, void *fetched);

/* What to fetch to have that sprint in that place. */
Phrase sprint_content_request(int place, int number);
bool sprint_content_open(SprintContent *content, int place, int number, Error *error);
