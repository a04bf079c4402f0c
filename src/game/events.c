#include "game/events.h"

#include <assert.h>
#include <string.h>

#include "base/utf8.h"

enum { SOUNDS_MOST = 32 };

void events_clear(Events *events) {
    events->count = 0;
    events->room_used = 0;
}

/* Too many events are a bug in the game. Aborting keeps the last commit whole, which dropping half
 * of a tick's changes would not. */
static Event *add(Events *events, EventKind kind, const char *name) {
    assert(events->count < EVENTS_MOST);
    Event *event = &events->event[events->count++];
    *event = (Event){.kind = kind};
    utf8_copy(event->name, sizeof event->name, name);
    return event;
}

void events_sound(Events *events, const char *name, int pan) {
    if (events->count < SOUNDS_MOST) {
        add(events, EVENT_SOUND, name)->pan = clamp_int(pan, -PAN_RIGHT, PAN_RIGHT);
    }
}

void events_music(Events *events, const char *name) {
    add(events, EVENT_MUSIC, name);
}

static Event *add_for(Events *events, EventKind kind, int seat) {
    Event *event = add(events, kind, "");
    event->seat = seat;
    return event;
}

static Bytes copy_of(Events *events, Bytes value) {
    assert(value.size <= EVENT_ROOM - events->room_used);
    uint8_t *copy = events->room + events->room_used;
    if (value.size > 0) {
        memcpy(copy, value.data, value.size);
    }
    events->room_used += value.size;
    return (Bytes){copy, value.size};
}

void events_spend(Events *events, int seat, Purchase purchase) {
    add_for(events, EVENT_SPEND, seat)->purchase = purchase;
}

void events_queue(Events *events, int seat) {
    add_for(events, EVENT_QUEUE, seat)->purchase = PURCHASE_START;
}

void events_admit(Events *events, int seat) {
    add_for(events, EVENT_ADMIT, seat);
}

void events_served(Events *events, int seat) {
    add_for(events, EVENT_SERVED, seat);
}

void events_checkpoint(Events *events, Bytes value) {
    assert(value.size <= CHECKPOINT_MOST);
    add(events, EVENT_CHECKPOINT, "")->value = copy_of(events, value);
}

void events_buy_time(Events *events, int seat, int seconds) {
    events_served(events, seat);
    events_earn_time(events, seat, seconds);
}

void events_earn_time(Events *events, int seat, int seconds) {
    add_for(events, EVENT_ADD_TIME, seat)->amount = seconds;
}

void events_use_time(Events *events, int seat) {
    add_for(events, EVENT_USE_TIME, seat);
}

void events_sign_in(Events *events, int seat, SignInPurpose purpose) {
    add_for(events, EVENT_SIGN_IN, seat)->amount = (int)purpose;
}

void events_sign_in_again(Events *events, int seat, const char *initials) {
    Event *event = add(events, EVENT_SIGN_IN, initials);
    event->seat = seat;
    event->amount = strcmp(initials, HIDDEN_INITIALS) ? SIGN_IN_INTERRUPTED : SIGN_IN_RETURNING;
}

void events_sign_out(Events *events, int seat) {
    add_for(events, EVENT_SIGN_OUT, seat);
}

void events_seat_named(Events *events, int seat, const char *initials) {
    add(events, EVENT_SEAT_NAMED, initials)->seat = seat;
}

void events_load_absent(Events *events, int place, int profile) {
    assert(place >= 0 && place < ABSENT_MOST);
    add_for(events, EVENT_LOAD_ABSENT, place)->amount = profile;
}

void events_put(Events *events, int owner, const char *key, Bytes value) {
    events_put_lasting(events, owner, key, copy_of(events, value));
}

void events_put_lasting(Events *events, int owner, const char *key, Bytes value) {
    Event *event = add(events, EVENT_PUT, key);
    event->seat = owner;
    event->value = value;
}

void events_remove(Events *events, int owner, const char *key) {
    add(events, EVENT_REMOVE, key)->seat = owner;
}

void events_summary(Events *events, int owner, Bytes value) {
    assert(value.size <= SUMMARY_MOST);
    add_for(events, EVENT_SUMMARY, owner)->value = copy_of(events, value);
}

void events_score(Events *events, int seat, const Score *score) {
    add_for(events, EVENT_SCORE, seat)->score = *score;
}

void events_clear_board(Events *events, int board) {
    add(events, EVENT_CLEAR_BOARD, "")->amount = board;
}

void events_fetch(Events *events, const char *name) {
    add(events, EVENT_FETCH, name);
}

void events_think(Events *events, Bytes question) {
    add(events, EVENT_THINK, "")->value = copy_of(events, question);
}

void events_hand_over(Events *events, int seat, int unused_seconds) {
    add_for(events, EVENT_HAND_OVER, seat)->amount = unused_seconds;
}

void events_over(Events *events) {
    add(events, EVENT_OVER, "");
}
