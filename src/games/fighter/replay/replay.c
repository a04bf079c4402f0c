/* A replay's inputs. Each byte is one change: from the top, three bits for the ticks since the byte
 * before, one for the seat, and four for what changed. */
#include "games/fighter/replay/replay.h"

#include <string.h>

#include "base/hash.h"
#include "games/fighter/replay/recording.h"

enum {
    CHANGE_BUTTON =
        9, /* below it, where the stick went; from it, the button that went down or up */
    BUTTONS_KEPT = 5,
    CHANGE_NONE = 15, /* the top four bits count pauses of LONG_WAIT, less one */
    CHANGE_MASK = 15,
    SEAT_SHIFT = 4,
    WAIT_SHIFT = 5,
    LONG_WAIT = 8,
    LONG_WAITS_MOST = 16,
};

static void follow_course(ReplayCursor *cursor, const Match *match) {
    for (int side = 0; side < SEATS; side++) {
        const Fighter *fighter = &match->side[side].fighter;
        int64_t body = (int64_t)fighter->life * FIGHTER_STATES + fighter->state;
        cursor->course =
            hash_int(cursor->course, (body * (1 << 20) + fighter->y) * (1 << 20) + fighter->x);
    }
    cursor->tick++;
}

static bool put(MatchReplay *replay, int byte) {
    if (replay->input_size == REPLAY_INPUT_MOST) {
        return false;
    }
    replay->input[replay->input_size++] = (uint8_t)byte;
    return true;
}

static bool put_change(MatchReplay *replay, ReplayCursor *cursor, int seat, int change) {
    int wait = cursor->tick - cursor->changed_at;
    cursor->changed_at = cursor->tick;
    while (wait >= LONG_WAIT) {
        int waits = min_int(wait / LONG_WAIT, LONG_WAITS_MOST);
        put(replay, (waits - 1) << SEAT_SHIFT | CHANGE_NONE);
        wait -= waits * LONG_WAIT;
    }
    return put(replay, wait << WAIT_SHIFT | seat << SEAT_SHIFT | change);
}

bool replay_append(MatchReplay *replay, ReplayCursor *cursor, const Buttons held[SEATS],
                   const Match *match) {
    bool fits = cursor->tick < RECORDING_TICKS_MOST;
    for (int seat = 0; seat < SEATS; seat++) {
        Buttons changed = held[seat] ^ cursor->held[seat];
        if (changed & BUTTONS_STICK) {
            fits &= put_change(replay, cursor, seat,
                               4 + buttons_x(held[seat]) - 3 * buttons_y(held[seat]));
        }
        for (int button = 0; button < BUTTONS_KEPT; button++) {
            if (changed & BUTTON_A << button) {
                fits &= put_change(replay, cursor, seat, CHANGE_BUTTON + button);
            }
        }
        cursor->held[seat] = held[seat];
    }
    follow_course(cursor, match);
    replay->label.ticks = cursor->tick;
    replay->label.course = cursor->course;
    return fits;
}

void replay_rewind(const Roster *roster, const MatchReplay *replay, ReplayCursor *cursor,
                   Match *match) {
    memset(cursor, 0, sizeof *cursor);
    match_begin(roster, match, &replay->label.setup);
    if (replay->label.direct) {
        match_skip_to_fight(roster, match);
    }
}

static void take_changes(const MatchReplay *replay, ReplayCursor *cursor) {
    for (; cursor->at < replay->input_size; cursor->at++) {
        int byte = replay->input[cursor->at];
        int change = byte & CHANGE_MASK;
        int wait =
            change == CHANGE_NONE ? ((byte >> SEAT_SHIFT) + 1) * LONG_WAIT : byte >> WAIT_SHIFT;
        if (cursor->changed_at + wait > cursor->tick) {
            return;
        }
        cursor->changed_at += wait;
        Buttons *held = &cursor->held[byte >> SEAT_SHIFT & 1];
        if (change < CHANGE_BUTTON) {
            *held = (*held & ~BUTTONS_STICK) | direction_buttons(change + 1, 1);
        } else if (change < CHANGE_BUTTON + BUTTONS_KEPT) {
            *held ^= BUTTON_A << (change - CHANGE_BUTTON);
        }
    }
}

bool replay_play(const Roster *roster, const MatchReplay *replay, ReplayCursor *cursor,
                 Match *match) {
    if (cursor->tick >= replay->label.ticks) {
        return false;
    }
    take_changes(replay, cursor);
    match_tick(roster, match, cursor->held);
    follow_course(cursor, match);
    return true;
}

ReplayVerdict replay_judge(const MatchReplay *replay, const ReplayCursor *cursor) {
    return cursor->course == replay->label.course ? REPLAY_SOUND : REPLAY_OTHER_RULES;
}
