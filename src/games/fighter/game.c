#include "games/fighter/game.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/fighter/session/demos.h"
#include "games/fighter/session/score.h"
#include "games/fighter/session/session.h"
#include "games/fighter/view/attract/cards.h"
#include "games/fighter/view/attract/opening.h"

static const char *const FORMAT_CHOICES[] = {"choose", "teams", "single"};

static const GameOption OPTIONS[FIGHT_OPTIONS] = {
    [FIGHT_OPTION_DIFFICULTY] = {"difficulty", 3, 1, CPU_LEVELS, 1},
    [FIGHT_OPTION_FORMAT] = {"format", FORMAT_CHOOSE, 0, FORMAT_SINGLE, 1, FORMAT_CHOICES},
    [FIGHT_OPTION_MATCHES] = {"matches", 6, 1, LADDER_MOST, 1},
    [FIGHT_OPTION_ROUNDS] = {"rounds_to_win", 2, 1, 3, 1},
    [FIGHT_OPTION_ROUND_SECONDS] = {"round_seconds", ROUND_SECONDS, 10, 99, 5},
    [FIGHT_OPTION_MAY_REFUSE] = {"may_refuse", 0, 0, 1, 1, NULL, true},
    [FIGHT_OPTION_TRAINING_SECONDS] = {"training_seconds", 240, 0, 3600, 30},
    [FIGHT_OPTION_GHOSTS] = {"ghosts", 1, 0, 1, 1, NULL, true},
};

static void unload(void *content) {
    FightContent *fight = content;
    demos_free(fight);
    house_free(&fight->house);
    art_free(&fight->art);
    free(fight);
}

/* A fighter whose data has changed since keeps only the trials that can still be done. */
static void load_trials(FightContent *fight, Problems *problems) {
    const Roster *roster = fight->art.roster;
    for (int i = 0; i < roster->count; i++) {
        TrialBook *book = &fight->trials[i];
        Error error;
        if (!trial_book_load(roster, i, trial_book_path(&roster->character[i]).text, book,
                             &error)) {
            problems_note(problems, error);
        } else if (book->content != roster->character[i].hash) {
            trial_book_prune(roster, book);
        }
    }
}

static void *load(const GameSetup *setup, Error *error) {
    FightContent *fight = memory_new(1, sizeof *fight);
    if (!art_load(&fight->art, error)) {
        unload(fight);
        return NULL;
    }
    demos_load(fight, setup->problems);
    load_trials(fight, setup->problems);
    house_load(&fight->house, fight->art.roster, path_asset("ghosts").text, setup->problems);
    return fight;
}

static bool prepare(void *content, const GameLaunch *launch, Error *error) {
    return session_prepare(content, launch, error);
}

static bool begin(const void *content, void *state, const GameLaunch *launch, Error *error) {
    return session_begin(content, state, launch, error);
}

static void tick(const void *content, void *state, const GameInput *input, Events *events) {
    const FightContent *fight = content;
    session_tick(&(SessionTick){fight, &fight->art, state, input, events});
}

static void draw(const void *content, const void *state, Ui *ui) {
    session_draw(&((const FightContent *)content)->art, state, ui);
}

static void report(const void *content, const void *state, Status *status) {
    session_status(&((const FightContent *)content)->art, state, status);
}

static bool invites(const void *state, int seat) {
    return session_invites(state, seat);
}

static void draw_card(const void *content, Ui *ui, int card, int age) {
    cards_draw(&((const FightContent *)content)->art, ui, card, age);
}

static void draw_poster(const void *content, Ui *ui, Rect box, int age) {
    cards_draw_poster(&((const FightContent *)content)->art, ui, box, age);
}

static Phrase describe_score(const void *content, Ui *ui, const Score *score) {
    return score_describe(&((const FightContent *)content)->art, ui, score);
}

static Phrase describe_summary(Ui *ui, Bytes summary) {
    return TR_FILL(ui, "fighter.rating.brief", NUMBER(record_head(summary).rating));
}

const Game FIGHTER_GAME = {
    .name = "fighter",
    .most_players = SEATS,
    .options = OPTIONS,
    .option_count = FIGHT_OPTIONS,
    .boards = {[SURVIVAL_BOARD - 1] = "survival"},
    .state_size = sizeof(Session),
    .load = load,
    .unload = unload,
    .prepare = prepare,
    .begin = begin,
    .tick = tick,
    .draw = draw,
    .status = report,
    .invites = invites,
    .card_count = FIGHT_CARDS,
    .opening_ticks = FIGHT_OPENING_TICKS,
    .draw_card = draw_card,
    .draw_poster = draw_poster,
    .describe_score = describe_score,
    .describe_summary = describe_summary,
};
