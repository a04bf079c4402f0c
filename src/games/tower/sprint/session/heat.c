#include "games/tower/sprint/session/heat.h"

#include "base/hash.h"
#include "games/tower/sprint/session/seats.h"

enum {
    KEEP_EVERY_TICKS = 5 * TICKS_PER_SECOND,
    GONE_TICKS = 60 * TICKS_PER_SECOND,
    LAST_SECONDS = 10,
    SEAT_PAN = PAN_RIGHT * 3 / 5,
};

SprintRunTick sprint_heat_run_tick(const SprintTick *sprint) {
    return (SprintRunTick){&sprint->content->cache, sprint->input, sprint->events,
                           sprint_best_hp(sprint->content, sprint->session->number)};
}

static const TowerPack *pack_of(const SprintTick *sprint) {
    return sprint->content->cache.pack[sprint->session->place];
}

static Bytes checkpoint_of(const SprintTick *sprint, uint8_t room[CHECKPOINT_MOST]) {
    const SprintSession *session = sprint->session;
    SprintCheckpoint checkpoint = {session->number, pack_of(sprint)->hash, session->elapsed_ticks};
    for (int seat = 0; seat < SEATS; seat++) {
        const SprintRun *run = &session->run[seat];
        if (session->seat[seat].playing) {
            checkpoint.won_ticks[seat] = run->result.ticks;
            checkpoint.line[seat] = run->line;
            checkpoint.line[seat].count = sprint_run_moves(run);
        }
    }
    Encoder encoder = {room, CHECKPOINT_MOST};
    sprint_checkpoint_encode(&checkpoint, &encoder);
    return (Bytes){room, encoder.size};
}

static void keep(const SprintTick *sprint) {
    uint8_t room[CHECKPOINT_MOST];
    events_checkpoint(sprint->events, checkpoint_of(sprint, room));
}

static void note_win(SprintRun *run, const SprintRunTick *tick, int ticks) {
    if (sprint_run_is_won(run) && !run->finished) {
        run->finished = true;
        run->result = sprint_result_of_win(run->climb.state.hero.hp, tick->best_hp, ticks);
    }
}

void sprint_heat_begin(const SprintTick *sprint) {
    SprintSession *session = sprint->session;
    SprintCheckpoint *from = &session->checkpoint;
    if (!session->resumes || from->pack_hash != pack_of(sprint)->hash) {
        *from = (SprintCheckpoint){0};
    }
    session->resumes = false;
    session->elapsed_ticks = from->elapsed_ticks;
    SprintRunTick tick = sprint_heat_run_tick(sprint);
    for (int seat = 0; seat < SEATS; seat++) {
        SprintSeat *own = &session->seat[seat];
        if (own->playing) {
            own->is_new = session->timed && sprint_medals_are_empty(&own->medals);
            sprint_run_begin(&session->run[seat], &tick, session->place, &from->line[seat]);
            note_win(&session->run[seat], &tick, from->won_ticks[seat]);
        }
    }
    keep(sprint);
}

bool sprint_heat_is_over(const SprintSession *session) {
    return (!session->seat[0].playing || session->run[0].finished) &&
           (!session->seat[1].playing || session->run[1].finished);
}

static void run_clock(const SprintTick *sprint) {
    SprintSession *session = sprint->session;
    session->elapsed_ticks += session->elapsed_ticks < INT32_MAX / 2;
    int left = session->timed ? sprint_ticks_left(session) : INT32_MAX;
    if (left == SPRINT_LOW_SECONDS * TICKS_PER_SECOND) {
        events_sound(sprint->events, "tower.hurry", 0);
    } else if (left == 0) {
        events_sound(sprint->events, "tower.time_up", 0);
        events_sound(sprint->events, "voice.time", 0);
    } else if (left <= LAST_SECONDS * TICKS_PER_SECOND && left % TICKS_PER_SECOND == 0) {
        events_sound(sprint->events, "menu.tick", 0);
    }
}

/* In a race each hears their own side, and the duel, which would fill the screen, is cut. */
static void fit_to_race(SprintRun *run, int seat, Events *events, int first_event) {
    TowerBossShow *show = &run->climb.playback.boss_show;
    if (tower_boss_show_is_on(show)) {
        run->climb.playback.wait_ticks -= show->length - 1 - show->age;
        show->age = show->length - 1;
    }
    for (Event *event = events->event + first_event; event < events->event + events->count;
         event++) {
        event->pan = event->pan / 4 + (seat ? SEAT_PAN : -SEAT_PAN);
    }
}

/* Returns true if there is something new to keep. */
static bool tick_run(const SprintTick *sprint, int seat) {
    SprintSession *session = sprint->session;
    SprintRun *run = &session->run[seat];
    SprintRunTick tick = sprint_heat_run_tick(sprint);
    int first_event = sprint->events->count;
    bool changed = sprint_run_tick(run, &tick, sprint->input->pad[seat]);
    note_win(run, &tick, session->elapsed_ticks);
    if (sprint_is_race(session)) {
        fit_to_race(run, seat, sprint->events, first_event);
    }
    /* Someone who has walked away must not keep a finished rival waiting. */
    bool has_gone =
        sprint_is_race(session) && run->idle_ticks > GONE_TICKS && session->run[1 - seat].finished;
    run->finished |= session->timed && (has_gone || sprint_ticks_left(session) == 0);
    return changed;
}

void sprint_heat_tick(const SprintTick *sprint) {
    SprintSession *session = sprint->session;
    bool changed = false;
    if (!sprint_heat_is_over(session)) {
        run_clock(sprint);
        changed = session->elapsed_ticks % KEEP_EVERY_TICKS == 0;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        changed |= session->seat[seat].playing && tick_run(sprint, seat);
    }
    if (changed) {
        keep(sprint);
    }
}

void sprint_heat_ask_reviews(const SprintTick *sprint) {
    uint8_t room[CHECKPOINT_MOST];
    events_think(sprint->events, checkpoint_of(sprint, room));
}

static void record(const SprintTick *sprint, int seat) {
    SprintSession *session = sprint->session;
    SprintSeat *own = &session->seat[seat];
    const SprintResult *result = &session->run[seat].result;
    sprint_medals_note(&own->medals, session->number, sprint_award_at(sprint_percent(result)));
    if (own->profile != GUEST) {
        sprint_medals_keep(&own->medals, sprint->input->seat[seat].records, seat, sprint->events);
    }
    if (session->number == session->featured.number && sprint_result_value(result) > 0) {
        if (own->board_run == 0) {
            int64_t stranger =
                (int64_t)(hash_int(session->seed, session->ticks * SEATS + seat) >> 2);
            own->board_run = own->profile != GUEST ? -own->profile : stranger + 1;
        }
        Score score = sprint_score_of(result, session->number, own->board_run);
        events_score(sprint->events, seat, &score);
    }
    events_served(sprint->events, seat);
    session->featured.plays += !session->dated;
}

void sprint_heat_settle(const SprintTick *sprint, Bytes reviews) {
    SprintSession *session = sprint->session;
    Decoder decoder = {.rest = reviews};
    for (int seat = 0; seat < SEATS; seat++) {
        SprintRun *run = &session->run[seat];
        run->review = sprint_review_decode(&decoder);
        if (!session->seat[seat].playing) {
            continue;
        }
        if (!sprint_run_is_won(run)) {
            run->result = sprint_result_of_time_up(
                pack_of(sprint), &run->climb.state, run->review.possible_hp,
                sprint_best_hp(sprint->content, session->number), session->elapsed_ticks);
        }
        record(sprint, seat);
    }
    sprint_featured_keep(&session->featured, sprint->events);
    events_checkpoint(sprint->events, (Bytes){0});
}

int sprint_heat_winner(const SprintSession *session) {
    int lead = sprint_result_compare(&session->run[0].result, &session->run[1].result);
    return !sprint_is_race(session) || lead == 0 ? NO_WINNER : lead < 0;
}
