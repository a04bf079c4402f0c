/* One go at the game, from the first Start until the last player leaves: who holds each seat, the
 * match, and the open screens. A plain value with no pointers. */
#pragma once

#include "game/game.h"
#include "games/fighter/replay/archive.h"
#include "games/fighter/replay/recording.h"
#include "games/fighter/session/bout.h"
#include "games/fighter/session/player.h"
#include "games/fighter/session/viewer.h"
#include "games/fighter/training/practice.h"
#include "games/fighter/trials/progress.h"
#include "ui/screen.h"

typedef struct {
    FightArt art;
    Recording *demo;
    int demo_count;
    HouseGhosts house;
    TrialBook trials[CHARACTERS_MOST];
    MatchReplay given_replay; /* by a script or the command line */
} FightContent;

typedef enum {
    FIGHT_OPTION_DIFFICULTY,
    FIGHT_OPTION_FORMAT,
    FIGHT_OPTION_MATCHES,
    FIGHT_OPTION_ROUNDS,
    FIGHT_OPTION_ROUND_SECONDS,
    FIGHT_OPTION_MAY_REFUSE,
    FIGHT_OPTION_TRAINING_SECONDS,
    FIGHT_OPTION_GHOSTS,
    FIGHT_OPTIONS
} FightOption;

enum { FORMAT_CHOOSE, FORMAT_TEAMS, FORMAT_SINGLE };

typedef enum {
    MODE_TEAMS,
    MODE_SINGLE,
    MODE_TRAINING,
    MODE_GHOSTS,
    MODE_SURVIVAL,
    MODE_TRIALS,
    PLAY_MODES
} PlayMode;

/* Whether a credit buys time with a dummy, and not matches. */
static inline bool mode_is_practice(PlayMode mode) {
    return mode == MODE_TRAINING || mode == MODE_TRIALS;
}

enum { NO_STAGE = -1 };
/* For the replays of one game, so that a credit cannot hold the cabinet for long. */
enum { WATCHING_TICKS_MOST = 6 * 60 * TICKS_PER_SECOND };

/* The trials that the player is working through. */
typedef struct {
    TrialProgress progress;
    Look look;
    TrialSet set;
    int at;
} TrialCourse;

typedef struct {
    int option[FIGHT_OPTIONS];
    LaunchKind launch; /* a resumed game counts as LAUNCH_PLAY */
    PlayMode mode;
    Rng rng;
    uint64_t checkpoint_hash;
    Player player[SEATS];
    bool affordable[PURCHASE_KINDS], free_play; /* as on the latest tick, for drawing */
    bool touched;       /* a player has pressed more than Start, or the first match has begun */
    bool is_signing;    /* a sign-in panel or a greeting is up, with hints of its own */
    int signing_ticks;  /* for which signing in has held the countdowns */
    int browsing_ticks; /* spent on screens that are IS_BROWSING */
    int watching_ticks; /* spent on replays */
    int picking_ticks;  /* spent at character select for training and trials */
    int demo_turn;      /* as the launch had it */
    char taught[INITIALS_LENGTH + 1]; /* a script's `teach`, until they are seated */
    int fetched[SEATS];               /* the profile last asked for, for each side's ghost */

    ScreenStack screens;
    MatchConfig match_config;
    int last_stage; /* that a match was begun on, or NO_STAGE */
    int quote;      /* the last winner's, which the next will not repeat */
    Bout bout;
    Practice practice;
    TrialCourse trials;
    ReplayRecorder recorder;
    ReplayViewer viewer;
} Session;

/* A ScreenTick's context. */
typedef struct {
    const FightContent *content;
    const FightArt *art;
    Session *session;
    const GameInput *input;
    Events *events;
} SessionTick;

/* Loads the replay that a direct launch names, if it names one. */
bool session_prepare(FightContent *content, const GameLaunch *launch, Error *error);
bool session_begin(const FightContent *content, Session *session, const GameLaunch *launch,
                   Error *error);
void session_tick(SessionTick *turn);
void session_draw(const FightArt *art, const Session *session, Ui *ui);
void session_status(const FightArt *art, const Session *session, Status *status);
bool session_invites(const Session *session, int seat);
