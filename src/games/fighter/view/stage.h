/* A stage: baked layers that scroll at their own rates, with whatever drifts, bobs or falls. */
#pragma once

#include "base/lines.h"
#include "base/phrase.h"
#include "gfx/sprite.h"

enum {
    STAGE_GROUND_Y = 326,     /* where feet stand while the camera is down */
    STAGE_CAMERA_REACH = 230, /* px to either side of the middle */
    STAGE_CAMERA_RISE_MOST = 90,
};

typedef struct Stage Stage;

typedef enum { CROWD_CALM, CROWD_FLINCHING, CROWD_CHEERING, CROWD_MOODS } CrowdMood;

enum { FLINCH_TICKS = 36 }; /* by when the slowest onlooker is done */

/* What the onlookers make of the fight. Starts zeroed. */
typedef struct {
    CrowdMood mood;
    int age, length;
} Onlookers;

/* The layer that stands in for one while the onlookers are in that mood, if the stage has it. */
Phrase stage_reaction_name(const char *layer, CrowdMood mood);

Stage *stage_load(const char *name, Error *error);
void stage_free(Stage *stage);

/* Covers the canvas's clip. `camera` is px right of mid-stage, and px risen. */
void stage_draw(const Stage *stage, Canvas *canvas, Point camera, int64_t tick);
void stage_draw_reacting(const Stage *stage, Canvas *canvas, Point camera, int64_t tick,
                         Onlookers onlookers);
/* Keeps it unpacked while something else covers it. */
void stage_prefetch(const Stage *stage);

/* For the baker: reads the words of a `show` line (docs/stages.md), and fails it if they are bad.
 */
void stage_check_show(Lines *lines, char clip_name[ATLAS_NAME_SIZE]);
