#include "games/fighter/training/lesson.h"

#include <stdlib.h>

#include "games/fighter/session/seats.h"

enum {
    PRAISE_TICKS = 50,
    FAREWELL_TICKS = 100,
    /* These bound the lesson, which would otherwise be free training. */
    TASK_TICKS_MOST = 12 * TICKS_PER_SECOND,
    IDLE_TICKS_MOST = 15 * TICKS_PER_SECOND,
    SWING_EVERY = 55,
    /* Whoever attacks this often while asked only to walk or guard has come for a fight. */
    STRAY_PRESSES_MOST = 20,
};

/* In pixels between the fighters. */
enum { START_GAP = 380, ARRIVED_GAP = 130, SWING_GAP = 110, TOUCHING_GAP = 95 };

const char *const TASK_NAMES[TASKS + 1] = {"move", "guard", "combo", "special", "super", "done"};

static void enter(void *state, const ScreenTick *tick) {
    Lesson *lesson = state;
    const SessionTick *turn = tick->context;
    Bout *bout = &turn->session->bout;
    lesson->seat = seats_find(turn->session, SEAT_PLAYING);
    bout_begin(turn->art, bout, &turn->session->match_config, 0, true);
    training_place(&bout->match, -START_GAP / 2, START_GAP / 2);
    events_music(tick->events, turn->art->stage[bout->scene.stage].name);
}

static int gap_of(const Match *match) {
    return abs(match->side[0].fighter.x - match->side[1].fighter.x) / SUBPIXELS;
}

/* The partner comes within reach, so that no task but the first is failed for distance. */
static Buttons partners_buttons(Lesson *lesson, const Match *match) {
    const Fighter *partner = &match->side[1 - lesson->seat].fighter;
    Buttons forward = partner->facing > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
    lesson->swing_wait--;
    if (lesson->task == TASK_MOVE || lesson->task == TASKS || lesson->passed[lesson->task]) {
        return 0;
    }
    if (lesson->task != TASK_GUARD) {
        return gap_of(match) > TOUCHING_GAP ? forward : 0;
    }
    if (gap_of(match) > SWING_GAP) { /* at a run, to catch a pupil who is backing away */
        return partner->state == STATE_RUN || lesson->task_age / 3 % 2 ? forward : 0;
    }
    if (lesson->swing_wait > 0 || lesson->task_age < TICKS_PER_SECOND) {
        return 0;
    }
    lesson->swing_wait = SWING_EVERY;
    return BUTTON_C;
}

static bool has_started(const Roster *roster, const Fighter *fighter, MoveKind kind) {
    const Move *move = fighter_move(roster, fighter);
    return move && move->kind == kind && fighter->age <= 1;
}

static bool task_is_met(Lesson *lesson, const Roster *roster, const Match *match) {
    const Fighter *pupil = &match->side[lesson->seat].fighter;
    const Combo *combo = &match->side[1 - lesson->seat].fighter.combo;
    for (int i = 0; i < match->event_count && lesson->task == TASK_GUARD; i++) {
        lesson->guards +=
            match->event[i].kind == FIGHT_BLOCK && match->event[i].side != lesson->seat;
    }
    switch (lesson->task) {
    case TASK_MOVE:
        return gap_of(match) <= ARRIVED_GAP;
    case TASK_GUARD:
        return lesson->guards >= GUARDS_WANTED;
    case TASK_COMBO:
        return combo->running && combo->moves >= 2;
    default:
        return has_started(roster, pupil, lesson->task == TASK_SUPER ? KIND_SUPER : KIND_SPECIAL);
    }
}

/* Returns true when it is time for the next task. */
static bool follow_task(Lesson *lesson, const SessionTick *turn) {
    const Match *match = &turn->session->bout.match;
    bool *passed = &lesson->passed[lesson->task];
    if (!*passed && task_is_met(lesson, turn->art->roster, match)) {
        *passed = true;
        events_sound(turn->events, "fight.stock", 0);
    }
    lesson->passed_age += *passed;
    bool is_free = fighter_is_free(&match->side[lesson->seat].fighter);
    return *passed ? lesson->passed_age >= PRAISE_TICKS + (is_free ? 0 : 2 * PRAISE_TICKS)
                   : lesson->task_age >= TASK_TICKS_MOST;
}

static void begin_task(Lesson *lesson, LessonTask task) {
    lesson->task = task;
    lesson->task_age = lesson->passed_age = lesson->stray_presses = 0;
}

static void run(void *state, const ScreenTick *tick) {
    Lesson *lesson = state;
    const SessionTick *turn = tick->context;
    Bout *bout = &turn->session->bout;
    Buttons held[SEATS];
    held[lesson->seat] = lesson->held = turn->input->pad[lesson->seat].held;
    held[1 - lesson->seat] = partners_buttons(lesson, &bout->match);
    bout->match.side[lesson->seat].stocks = lesson->task == TASK_SUPER;
    bout_tick(turn->art, bout, held, tick->events);
    training_refill(&bout->match, false);
    lesson->task_age++;
    lesson->idle_ticks = tick->pad.held ? 0 : lesson->idle_ticks + 1;
    lesson->stray_presses += lesson->task <= TASK_GUARD && tick->pad.pressed & BUTTONS_ACTION;
    if (lesson->stray_presses == STRAY_PRESSES_MOST) {
        begin_task(lesson, TASKS);
    } else if (lesson->task < TASKS && follow_task(lesson, turn)) {
        begin_task(lesson, lesson->task + 1);
    }
    bool finished = lesson->task == TASKS && lesson->task_age >= FAREWELL_TICKS;
    if (finished || tick->pad.pressed & BUTTON_START || lesson->idle_ticks >= IDLE_TICKS_MOST) {
        flow_next_screen(turn);
    }
}

static void report(const void *state, const ScreenView *screen, Status *status) {
    (void)screen;
    const Lesson *lesson = state;
    int passed = 0;
    for (int task = 0; task < TASKS; task++) {
        passed += lesson->passed[task];
    }
    status_enter(status, "lesson");
    status_text(status, "task", TASK_NAMES[lesson->task]);
    status_int(status, "passed", passed);
    status_leave(status);
}

const Screen LESSON_SCREEN = {
    .name = "lesson",
    .state_size = sizeof(Lesson),
    .traits = TAKES_CHALLENGE,
    .enter = enter,
    .tick = run,
    .draw = lesson_draw,
    .status = report,
};
