/* The shipped sprints, made ahead so that the cabinet never waits for one.
 *
 * The file is a version and a count, then for each sprint its best HP and its pack's bundle. Each
 * pack has an optimal route. */
#pragma once

#include "base/file.h"
#include "games/tower/pack/pack.h"

#define SPRINT_BANK_ASSET "baked/sprints.bank"

enum { SPRINT_BANK_VERSION = 1, SPRINT_BANK_LIMIT = 2 * 1000 * 1000 };
enum { SPRINTS_SHIPPED = 500, SPRINT_GRADES = 3 };

/* From 0, the easiest. Sprints are numbered from 1, and the grades take turns. */
static inline int sprint_grade(int number) {
    return (number - 1) % SPRINT_GRADES;
}

typedef struct {
    int best_hp;
    Bytes bundle; /* for tower_pack_unbundle */
} BankedSprint;

typedef struct {
    BankedSprint sprint[SPRINTS_SHIPPED]; /* number 1 first */
    int count;
    Bytes file; /* mapped */
} SprintBank;

/* Either way `bank`, which starts zeroed, is freed by sprint_bank_free. */
bool sprint_bank_load(const char *path, SprintBank *bank, Error *error);
void sprint_bank_free(SprintBank *bank);
