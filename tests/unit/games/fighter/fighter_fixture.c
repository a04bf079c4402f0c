#include "games/fighter/fighter_fixture.h"

#include <string.h>

#include "base/memory.h"
#include "games/fighter/game.h"

enum { PATIENCE_TICKS = 10 * 60 * TICKS_PER_SECOND };

int fighter_fixture_open(void **state) {
    FighterFixture *fixture = memory_new(1, sizeof *fixture);
    Error error = {""};
    *state = fixture;
    fixture->ui = ui_open(&error);
    if (fixture->ui) {
        GameSetup setup = {.catalog = fixture->ui->catalog, .problems = &fixture->problems};
        fixture->content = FIGHTER_GAME.load(&setup, &error);
    }
    assert_string_equal(error.text, "");
    return 0;
}

int fighter_fixture_close(void **state) {
    FighterFixture *fixture = *state;
    FIGHTER_GAME.unload(fixture->content);
    ui_close(fixture->ui);
    free(fixture);
    return 0;
}

int fighter_fixture_reset(void **state) {
    FighterFixture *fixture = *state;
    memset(&fixture->launch, 0, sizeof *fixture - offsetof(FighterFixture, launch));
    static const Records NONE;
    fixture->launch.summaries = fixture->launch.names = &NONE;
    fixture->input.records = fixture->input.summaries = fixture->input.names = &NONE;
    fixture->input.seat[0].records = fixture->input.seat[1].records = &NONE;
    fixture->ui->text_faults = 0;
    fixture->ui->first_text_fault = (Error){""};
    for (int i = 0; i < FIGHTER_GAME.option_count; i++) {
        fixture->launch.options[i] = FIGHTER_GAME.options[i].initial;
    }
    return 0;
}

static void begin(FighterFixture *fixture) {
    Error error = {""};
    memset(&fixture->session, 0, sizeof fixture->session);
    FIGHTER_GAME.begin(fixture->content, &fixture->session, &fixture->launch, &error);
    assert_string_equal(error.text, "");
    fighter_fixture_run(fixture, 1);
}

void fighter_fixture_start(FighterFixture *fixture, int seats) {
    for (int seat = 0; seat < SEATS; seat++) {
        fixture->launch.seats[seat] = seats >> seat & 1;
        fixture->input.seat[seat].ticket = seats >> seat & 1 ? TICKET_PLAYING : TICKET_NONE;
    }
    begin(fixture);
}

void fighter_fixture_cut_power(FighterFixture *fixture) {
    fixture->launch.kind = LAUNCH_RESUME;
    begin(fixture);
    fixture->launch.kind = LAUNCH_PLAY;
}

void fighter_fixture_start_direct(FighterFixture *fixture, const char *one, const char *two,
                                  const char *extra) {
    const char *const words[] = {one, two, extra};
    fixture->launch.kind = LAUNCH_DIRECT;
    fixture->launch.words = words;
    fixture->launch.word_count = extra ? 3 : 2;
    begin(fixture);
    fixture->launch.words = NULL;
}

static void note_money(FighterFixture *fixture, const Event *event) {
    GameSeat *seat = &fixture->input.seat[max_int(event->seat, 0)];
    if (event->kind == EVENT_SPEND || event->kind == EVENT_QUEUE) {
        assert_true(fixture->input.pad[event->seat].pressed & BUTTON_START);
        assert_int_equal(seat->ticket, TICKET_NONE);
        fixture->input.credits -= !fixture->input.free_play;
        assert_true(fixture->input.credits >= 0);
        fixture->spent++;
        seat->ticket = event->kind == EVENT_SPEND ? TICKET_PLAYING : TICKET_WAITING;
    } else if (event->kind == EVENT_ADMIT) {
        seat->ticket = TICKET_PLAYING;
    } else if (event->kind == EVENT_SERVED) {
        seat->ticket = TICKET_NONE;
    } else if (event->kind == EVENT_ADD_TIME) {
        seat->paid_ticks += event->amount * TICKS_PER_SECOND;
    } else if (event->kind == EVENT_USE_TIME) {
        assert_true(seat->paid_ticks-- > 0);
    }
}

static void note(FighterFixture *fixture, const Event *event) {
    note_money(fixture, event);
    if (event->kind == EVENT_CHECKPOINT) {
        memcpy(fixture->checkpoint, event->value.data, event->value.size);
        fixture->launch.checkpoint = (Bytes){fixture->checkpoint, event->value.size};
    } else if (event->kind == EVENT_SCORE) {
        fixture->score[event->seat] = event->score;
        fixture->scores[event->seat]++;
    } else if (event->kind == EVENT_OVER) {
        fixture->overs++;
    }
}

FlowStep fighter_fixture_step(const FighterFixture *fixture) {
    return (FlowStep)screen_top(&fixture->session.screens);
}

void fighter_fixture_run(FighterFixture *fixture, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        for (int seat = 0; seat < SEATS; seat++) {
            pad_advance(&fixture->input.pad[seat], fixture->closed[seat]);
        }
        for (int purchase = 0; purchase < PURCHASE_KINDS; purchase++) {
            fixture->input.affordable[purchase] =
                fixture->input.free_play ? SEATS : fixture->input.credits;
        }
        events_clear(&fixture->events);
        FIGHTER_GAME.tick(fixture->content, &fixture->session, &fixture->input, &fixture->events);
        for (int i = 0; i < fixture->events.count; i++) {
            note(fixture, &fixture->events.event[i]);
        }
        fixture->visited[fighter_fixture_step(fixture)] = true;
        fixture->input.coin = false;
        fixture->ui->tick++;
        if (fixture->draw_every > 0 && fixture->ui->tick % fixture->draw_every == 0) {
            fighter_fixture_draw(fixture);
        }
    }
}

void fighter_fixture_tap(FighterFixture *fixture, int seat, Buttons buttons) {
    fixture->closed[seat] |= buttons;
    fighter_fixture_run(fixture, 2);
    fixture->closed[seat] &= ~buttons;
    fighter_fixture_run(fixture, 2);
}

void fighter_fixture_show(FighterFixture *fixture, FlowStep step, int argument, int ticks) {
    screen_reset(&fixture->session.screens, (int)step, argument);
    fighter_fixture_run(fixture, ticks);
    assert_int_equal(fighter_fixture_step(fixture), step);
}

void fighter_fixture_await(FighterFixture *fixture, FlowStep step) {
    for (int tick = 0; tick < PATIENCE_TICKS && fighter_fixture_step(fixture) != step; tick++) {
        fighter_fixture_run(fixture, 1);
    }
    assert_int_equal(fighter_fixture_step(fixture), step);
}

void fighter_fixture_decide(FighterFixture *fixture, int winner) {
    Match *match = &fixture->session.bout.match;
    fighter_fixture_await(fixture, STEP_FIGHT);
    for (int tick = 0; tick < PATIENCE_TICKS && fighter_fixture_step(fixture) == STEP_FIGHT;
         tick++) {
        if (match->phase == MATCH_FIGHT) {
            match->ticks_left = 1;
            match->side[0].fighter.life = winner == 0 ? LIFE_FULL : LIFE_FULL / 2;
            match->side[1].fighter.life = winner == 1 ? LIFE_FULL : LIFE_FULL / 2;
        }
        fighter_fixture_run(fixture, 1);
    }
    assert_int_equal(fighter_fixture_step(fixture), STEP_RESULT);
    assert_int_equal(match->winner, winner);
}

void fighter_fixture_draw(FighterFixture *fixture) {
    for (int language = 0; language < language_count(); language++) {
        fixture->ui->language = language;
        FIGHTER_GAME.draw(fixture->content, &fixture->session, fixture->ui);
    }
    assert_string_equal(fixture->ui->first_text_fault.text, "");
}

bool fighter_fixture_heard(const FighterFixture *fixture, const char *sound) {
    for (int i = 0; i < fixture->events.count; i++) {
        const Event *event = &fixture->events.event[i];
        if (event->kind == EVENT_SOUND && strcmp(event->name, sound) == 0) {
            return true;
        }
    }
    return false;
}
