/* A match between people as the cabinet keeps it: its setup, its inputs, and enough to tell whether
 * they still give the same match. A plain value, so that a tick can record or play one. */
#pragma once

#include "base/codec.h"
#include "game/events.h"
#include "games/fighter/rules/match.h"

enum { REPLAY_BYTES_MOST = 16 * 1024, REPLAY_INPUT_MOST = REPLAY_BYTES_MOST - 512 };

typedef struct {
    int profile;                        /* GUEST, or whose it is */
    char initials[INITIALS_LENGTH + 1]; /* as others saw them on the day; empty for a guest */
} ReplayPlayer;

typedef struct {
    MatchSetup setup;
    char stage[FIGHT_NAME_SIZE];
    bool direct; /* starts at MATCH_FIGHT */
    ReplayPlayer player[SEATS];
    int date; /* as GameInput has it */
    int ticks;
    int winner, wins[SEATS];
    int merit;        /* how well it would entertain a passer-by; 0 for not at all */
    int highlight;    /* the tick from which to show it to one */
    uint64_t content; /* of its fighters' move data */
    uint64_t course;  /* of their places and life on every tick */
} ReplayLabel;

typedef struct {
    ReplayLabel label;
    uint8_t input[REPLAY_INPUT_MOST];
    int input_size;
} MatchReplay;

typedef enum {
    REPLAY_SOUND,
    REPLAY_OTHER_MOVES,
    REPLAY_OTHER_RULES, /* only playing it through shows this */
    REPLAY_NEWER,
    REPLAY_DAMAGED,
    REPLAY_VERDICTS
} ReplayVerdict;

/* In status and in the catalogue. */
extern const char *const REPLAY_VERDICT_NAMES[REPLAY_VERDICTS];

/* `out` needs REPLAY_BYTES_MOST of room. */
void replay_encode(const Roster *roster, const MatchReplay *replay, Encoder *out);
ReplayVerdict replay_decode(const Roster *roster, Bytes bytes, MatchReplay *replay);
/* Quick, because it neither reads nor checks the inputs. A fighter who has left the roster is left
 * out of their team. */
ReplayVerdict replay_decode_label(const Roster *roster, Bytes bytes, ReplayLabel *label);
/* Reads a file and plays it through. The error says why it cannot be shown. */
bool replay_load(const Roster *roster, const char *path, MatchReplay *replay, Error *error);

/* A place in a replay's inputs, for recording or for playing. Starts zeroed. */
typedef struct {
    int tick;
    int at, changed_at; /* the next byte to play, and the tick of the one before */
    Buttons held[SEATS];
    uint64_t course;
} ReplayCursor;

/* Call after each match_tick. Returns false once the inputs no longer fit. */
bool replay_append(MatchReplay *replay, ReplayCursor *cursor, const Buttons held[SEATS],
                   const Match *match);

void replay_rewind(const Roster *roster, const MatchReplay *replay, ReplayCursor *cursor,
                   Match *match);
/* Plays one tick. Returns false, and does nothing, at the end. */
bool replay_play(const Roster *roster, const MatchReplay *replay, ReplayCursor *cursor,
                 Match *match);
/* For a cursor at the end: whether the match went as it did on the day. */
ReplayVerdict replay_judge(const MatchReplay *replay, const ReplayCursor *cursor);
