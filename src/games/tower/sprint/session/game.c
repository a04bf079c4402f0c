#include "games/tower/sprint/session/game.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "games/tower/sprint/view/parts.h"

static const GameOption OPTIONS[SPRINT_OPTIONS] = {
    [SPRINT_SECONDS] = {"seconds", 240, 10, 900, 10},
    [SPRINT_PLAYS_PER_TOWER] = {"plays_per_tower", 50, 1, 1000, 5},
};

/* The number in `start sprint N [race]`; 0 after setting the error. */
static int number_named(const SprintContent *content, const GameLaunch *launch, Error *error) {
    int count = launch->word_count;
    if (count < 1 || count > 2 || (count == 2 && strcasecmp(launch->words[1], "race") != 0)) {
        return error_set(error, "expected `start sprint N [race]`");
    }
    char *end = NULL;
    long number = strtol(launch->words[0], &end, 10);
    if (*end || number < 1 || number > content->bank.count) {
        return error_set(error, "there is no sprint \"%s\"; the cabinet has 1 to %d",
                         launch->words[0], content->bank.count);
    }
    return (int)number;
}

static bool prepare(void *content, const GameLaunch *launch, Error *error) {
    int number = number_named(content, launch, error);
    return number > 0 && sprint_content_open(content, sprint_place_by_grade(number), number, error);
}

static bool begin(const void *content, void *state, const GameLaunch *launch, Error *error) {
    const SprintContent *own = content;
    SprintSession *session = state;
    session->launch = launch->kind;
    session->seed = launch->seed;
    session->demo = launch->demo;
    session->timed = launch->kind == LAUNCH_PLAY || launch->kind == LAUNCH_RESUME;
    memcpy(session->options, launch->options, sizeof session->options);
    session->resumes =
        sprint_checkpoint_decode(launch->checkpoint, own->bank.count, &session->checkpoint);
    session->seat[0].playing = launch->seats[0] || !session->timed;
    session->seat[1].playing = session->timed ? launch->seats[1] : launch->word_count == 2;
    if (launch->kind == LAUNCH_DIRECT) {
        session->number = number_named(own, launch, error);
        return session->number > 0;
    }
    return true;
}

static void tick(const void *content, void *state, const GameInput *input, Events *events) {
    sprint_session_tick(&(SprintTick){content, input, events, state});
}

static size_t think(void *content, Bytes question, uint8_t *answer, const atomic_bool *stop) {
    Encoder reviews = {.capacity = GAME_ANSWER_MOST};
    reviews.data = answer;
    sprint_checkpoint_review(&((const SprintContent *)content)->bank, question, &reviews, stop);
    return reviews.size;
}

static void draw(const void *content, const void *state, Ui *ui) {
    const SprintSession *session = state;
    if (screen_top(&session->screens) == NO_SCREEN || !sprint_session_has_packs(session, content)) {
        canvas_fill(ui->canvas, SCREEN_BOX, COLOUR_INK);
        return;
    }
    screen_draw(
        &(ScreenView){SPRINT_SCREEN_TABLE, &session->screens, &(SprintPicture){content, session}},
        ui);
    screen_draw_wipe(&session->screens, ui);
}

static void report(const void *content, const void *state, Status *status) {
    sprint_session_status(&(SprintPicture){content, state}, status);
}

static bool invites(const void *state, int seat) {
    const SprintSession *session = state;
    return screen_invites(
        &(ScreenView){SPRINT_SCREEN_TABLE, &session->screens, &(SprintPicture){NULL, session}},
        seat);
}

static Rect credits_box(const void *state) {
    return sprint_solo_has_panels(state) ? PANEL_CREDITS_BOX : CREDITS_BOX;
}

static void draw_poster(const void *content, Ui *ui, Rect box, int poster_tick) {
    const SprintContent *own = content;
    sprint_poster_draw(&(TowerView){.ui = ui, .canvas = ui->canvas, .art = own->art}, box,
                       poster_tick);
}

static Phrase describe_score(const void *content, Ui *ui, const Score *score) {
    (void)content;
    SprintResult result = sprint_score_result(score);
    return TR_FILL(ui, "sprint.score", score->detail, sprint_result_words(ui, &result).text);
}

const Game SPRINT_GAME = {
    .name = "sprint",
    .host = "tower",
    .most_players = SEATS,
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .state_size = sizeof(SprintSession),
    .load = sprint_content_load,
    .unload = sprint_content_unload,
    .fetch = sprint_content_fetch,
    .install = sprint_content_install,
    .prepare = prepare,
    .begin = begin,
    .tick = tick,
    .think = think,
    .draw = draw,
    .status = report,
    .invites = invites,
    .credits_box = credits_box,
    .draw_poster = draw_poster,
    .describe_score = describe_score,
};
