/* The cabinet's latest replays, among the game's shared records: recording one, and finding them.
 */
#pragma once

#include "game/records.h"
#include "games/fighter/replay/replay.h"

enum { REPLAYS_KEPT = 20 };

typedef struct {
    MatchReplay replay;
    ReplayCursor cursor;
    bool running; /* false for a match that is not to be kept, or has outgrown its room */
    int leader, lead_changes;
    int round_began, round_ended; /* ticks */
} ReplayRecorder;

/* `label` gives the setup, stage, players and date. */
void archive_begin_match(const Roster *roster, ReplayRecorder *recorder, const ReplayLabel *label);
/* Call after each match_tick. */
void archive_follow_match(ReplayRecorder *recorder, const Buttons held[SEATS], const Match *match);
/* Stores the finished match, and removes the oldest beyond REPLAYS_KEPT. */
void archive_keep_match(const Roster *roster, ReplayRecorder *recorder, const Match *match,
                        const Records *shared, Events *events);

typedef struct {
    int number; /* counts the matches that the cabinet has kept, from 1 */
    ReplayVerdict verdict;
    ReplayLabel label;
} ArchiveEntry;

/* Newest first. */
typedef struct {
    ArchiveEntry entry[REPLAYS_KEPT];
    int count;
} ArchiveList;

void archive_list(const Roster *roster, const Records *shared, ArchiveList *list);
ReplayVerdict archive_read(const Roster *roster, const Records *shared, int number,
                           MatchReplay *replay);
/* The number of one of the three with most merit, another for each `turn`; 0 if none has any. */
int archive_best(const ArchiveList *list, int turn);
