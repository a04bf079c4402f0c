/* Shows a replay in a bout. It first plays the whole of it unseen, to be sure that it still gives
 * the same match. That, and every jump back, is spread over ticks. */
#pragma once

#include "games/fighter/replay/replay.h"
#include "games/fighter/session/bout.h"
#include "games/fighter/training/input_log.h"

typedef struct {
    ReplayCursor cursor;
    InputLog log[SEATS];
} ViewerPlace;

typedef enum { VIEWER_CHECKING, VIEWER_SEEKING, VIEWER_READY, VIEWER_REFUSED } ViewerPhase;

typedef struct {
    MatchReplay replay;
    ViewerPhase phase;
    ReplayVerdict verdict; /* once refused */
    ViewerPlace shown;
    ViewerPlace scout; /* runs ahead unseen, in `scouted` */
    Match scouted;
    int goal; /* the tick to show next, while checking or seeking */
} ReplayViewer;

/* For the replay that is in the viewer. Once it is ready, it shows the tick `from`. */
void viewer_begin(const FightArt *art, ReplayViewer *viewer, Bout *bout, int from);
void viewer_seek(const FightArt *art, ReplayViewer *viewer, int goal);
/* Call on every tick. Returns true when there is no checking or seeking left to do. */
bool viewer_work(const FightArt *art, ReplayViewer *viewer, Bout *bout);
/* Plays one tick, with its sparks and sounds. Returns false at the end. */
bool viewer_step(const FightArt *art, ReplayViewer *viewer, Bout *bout, Events *events);
