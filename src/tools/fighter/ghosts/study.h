/* Teaches a ghost from each scripted player, then measures how like their teachers they are. */
#pragma once

#include <stdio.h>

#include "games/fighter/ghost/memory.h"
#include "tools/fighter/ghosts/manner.h"
#include "tools/fighter/ghosts/teacher.h"

enum { STUDY_LESSONS = 5 }; /* matches that each ghost learns from */

typedef struct {
    int matches; /* that each teacher and each ghost plays against strangers */
    int seed;
    bool from_cpu; /* the CPU's levels teach, in place of the scripted players */
} StudyPlan;

/* Against the strangers. */
typedef struct {
    Manner manner;
    int matches, wins;
    int named; /* matches from which the classifier named the right teacher */
    int64_t dealt, taken;
    int64_t ticks, cpu_ticks; /* of a ghost: in all, and played by the CPU */
} StudyScore;

/* Starts zeroed. */
typedef struct {
    int teachers;
    StudyScore teacher[TEACHERS], ghost[TEACHERS];
    size_t bytes; /* of the largest ghost */
} Study;

/* Plays a teacher's lessons into `memory`, and returns how the teacher played. */
Manner study_teach(const Roster *roster, int character, int teacher, StudyPlan plan,
                   GhostMemory *memory);
/* Adds to `study` the results with everyone playing that fighter. The lessons are against half of
 * the roster, and the strangers are the other half; an odd seed swaps the halves. The classifier
 * knows only the lessons. */
void study_run(Study *study, const Roster *roster, int character, StudyPlan plan);

/* Of all the damage in its matches, the share that it dealt. */
double study_strength(const StudyScore *score);
/* The share of the ghosts' matches from which the classifier named the right teacher. */
double study_share_named(const Study *study);
void study_print(const Study *study, StudyPlan plan, FILE *out);
