#include "cabinet/screens/select.h"

#include "cabinet/screens/offer.h"
#include "cabinet/screens/select_view.h"

enum { SELECT_TICKS = 30 * TICKS_PER_SECOND, NOTE_TICKS = 3 * TICKS_PER_SECOND };
/* Time to look at the games, for someone who was already pressing buttons as the coin fell. */
enum { LOOKING_TICKS = 3 * TICKS_PER_SECOND / 2 };

const Slot *select_marked(const SelectState *select, const Lineup *lineup) {
    const Slot *slot = &lineup->slot[select->marked];
    return lineup->count > 0 && lineup_offers(lineup, slot) ? slot : NULL;
}

bool select_takes_a(const SelectState *select, const Till *till, int seat) {
    bool has_looked = select->coin_came && select->ticks_left <= SELECT_TICKS - LOOKING_TICKS;
    return select->started[seat] || has_looked || till_is_free(till);
}

static void refuse(SelectState *select, const ScreenTick *tick, SelectNote note) {
    select->note = note;
    select->note_ticks = NOTE_TICKS;
    events_sound(tick->events, "menu.deny", 0);
}

static void move_mark(SelectState *select, const ScreenTick *tick, int direction) {
    const SelectParts *parts = SCREEN_PARTS(tick);
    for (int game = select->marked + direction; game >= 0 && game < parts->lineup->count;
         game += direction) {
        if (lineup_offers(parts->lineup, &parts->lineup->slot[game])) {
            select->previous = select->marked;
            select->marked = game;
            select->moved_at = tick->self->age;
            select->note_ticks = 0;
            events_sound(tick->events, "menu.move", 0);
            return;
        }
    }
}

static void confirm(SelectState *select, const ScreenTick *tick, int seat, bool resuming) {
    select->ready[seat] = true;
    select->resuming = resuming;
    select->launch_ticks = SELECT_LAUNCH_TICKS;
    select->note_ticks = 0;
    events_sound(tick->events, "cabinet.start", 0);
}

/* With money for only one, the two must decide who plays, so neither is charged. */
static void join(SelectState *select, const ScreenTick *tick, const Slot *slot, int seat) {
    const SelectParts *parts = SCREEN_PARTS(tick);
    if (select->ready[seat] || select->resuming || !lineup_game_for_two(parts->lineup, slot)) {
        return;
    }
    if (till_affordable(parts->till, PURCHASE_START) >= SEATS) {
        confirm(select, tick, seat, false);
        return;
    }
    select->ready[1 - seat] = false;
    select->launch_ticks = 0;
    select->ticks_left = SELECT_TICKS;
    refuse(select, tick, NOTE_NEEDS_TWO);
}

static void read_seat(SelectState *select, const ScreenTick *tick, const Slot *slot, int seat) {
    const SelectParts *parts = SCREEN_PARTS(tick);
    Buttons pressed = context_input(tick->context)->pad[seat].pressed;
    bool can_pay = till_affordable(parts->till, PURCHASE_START) > 0;
    select->started[seat] |= (pressed & BUTTON_START) != 0;
    bool confirms =
        pressed & BUTTON_START || (pressed & BUTTON_A && select_takes_a(select, parts->till, seat));
    if (select->launch_ticks > 0) {
        if (pressed & BUTTON_START) {
            join(select, tick, slot, seat);
        }
    } else if ((confirms && offer_resumes(parts->till, slot)) ||
               (offer_has_time(parts->till, slot) &&
                (pressed & BUTTON_C || (confirms && !can_pay)))) {
        confirm(select, tick, seat, true);
    } else if (confirms && can_pay) {
        confirm(select, tick, seat, false);
    } else if (confirms || pressed & BUTTON_A) {
        refuse(select, tick,
               offer_is_playable(parts->lineup, parts->till, slot) ? NOTE_PRESS_START
                                                                   : NOTE_NEEDS_COIN);
    }
}

static void browse(SelectState *select, const ScreenTick *tick) {
    const SelectParts *parts = SCREEN_PARTS(tick);
    Pad pad = tick->pad;
    if (buttons_x(pad.pressed) != 0) {
        move_mark(select, tick, buttons_x(pad.pressed));
    }
    if (pad.pressed & BUTTON_D) {
        *parts->language_switches = (*parts->language_switches + 1) % language_count();
        events_sound(tick->events, "menu.ok", 0);
    }
    select->coin_came |= parts->till->money_came;
    select->note_ticks = parts->till->money_came ? 0 : max_int(select->note_ticks - 1, 0);
    select->ticks_left = parts->till->money_came ? SELECT_TICKS : select->ticks_left - 1;
    if (select->ticks_left % TICKS_PER_SECOND == 0 && select->ticks_left <= 5 * TICKS_PER_SECOND) {
        events_sound(tick->events, "menu.tick", 0);
    }
}

static Slot *chosen_game(const SelectState *select, const SelectParts *parts) {
    const Slot *slot = &parts->lineup->slot[select->marked];
    if (select->resuming) {
        slot = offer_to_resume(parts->till, slot);
    } else if (select->ready[0] && select->ready[1]) {
        slot = lineup_game_for_two(parts->lineup, slot);
    }
    return slot ? &parts->lineup->slot[slot->index] : NULL;
}

/* A late partition can bring other prices and saves between the confirmation and the launch. */
static bool choice_stands(const SelectState *select, const SelectParts *parts) {
    const Slot *slot = select_marked(select, parts->lineup);
    int players = select->ready[0] + select->ready[1];
    return slot && chosen_game(select, parts) &&
           (select->resuming ? offer_resumes(parts->till, slot) || offer_has_time(parts->till, slot)
                             : till_affordable(parts->till, PURCHASE_START) >= players);
}

static void tick_select(void *state, const ScreenTick *tick) {
    SelectState *select = state;
    const SelectParts *parts = SCREEN_PARTS(tick);
    if (select->launch_ticks == 1 && choice_stands(select, parts)) {
        LaunchKind kind = select->resuming ? LAUNCH_RESUME : LAUNCH_PLAY;
        bool began = running_start(parts->running, chosen_game(select, parts), kind, select->ready);
        screen_reset(tick->stack, began ? SCREEN_PLAY : SCREEN_ATTRACT, PLAY_FROM_SELECT);
        return;
    }
    if (select->launch_ticks > 0) {
        select->launch_ticks--;
    } else {
        select->ready[0] = select->ready[1] = false;
        browse(select, tick);
    }
    const Slot *slot = select_marked(select, parts->lineup);
    for (int seat = 0; slot && seat < SEATS; seat++) {
        read_seat(select, tick, slot, seat);
    }
    if (select->ticks_left <= 0 && select->launch_ticks == 0) {
        screen_reset(tick->stack, SCREEN_ATTRACT, 0);
    }
}

static bool invites(const void *state, const ScreenView *view, int seat) {
    const SelectState *select = state;
    const SelectParts *parts = SCREEN_PARTS(view);
    const Slot *slot = select_marked(select, parts->lineup);
    return slot && offer_is_playable(parts->lineup, parts->till, slot) && !select->ready[seat];
}

static void report(const void *state, const ScreenView *view, Status *status) {
    static const char *const NOTES[] = {NULL, "press_start", "needs_coin", "needs_two"};
    const SelectState *select = state;
    const SelectParts *parts = SCREEN_PARTS(view);
    const Slot *slot = select_marked(select, parts->lineup);
    status_enter(status, "select");
    status_text(status, "game", slot ? slot->game->name : NULL);
    status_text(status, "note", select->note_ticks ? NOTES[select->note] : NULL);
    status_leave(status);
}

/* The game that is owed, the one just played, the first that can be played now, or the first. */
static int first_mark(const SelectParts *parts) {
    const Slot *owed = offer_owed(parts->lineup, parts->till);
    if (owed) {
        return owed->index;
    }
    const Slot *last = parts->running->playing;
    last = last && last->host ? last->host : last;
    if (last && lineup_offers(parts->lineup, last)) {
        return last->index;
    }
    int mark = 0;
    for (int game = parts->lineup->count - 1; game >= 0; game--) {
        const Slot *slot = &parts->lineup->slot[game];
        bool any_will_do = parts->till->money_came || !offer_exists(parts->lineup, parts->till);
        if (any_will_do ? lineup_offers(parts->lineup, slot)
                        : offer_is_playable(parts->lineup, parts->till, slot)) {
            mark = game;
        }
    }
    return mark;
}

static void enter(void *state, const ScreenTick *tick) {
    SelectState *select = state;
    const SelectParts *parts = SCREEN_PARTS(tick);
    select->marked = select->previous = first_mark(parts);
    select->ticks_left = SELECT_TICKS;
    select->coin_came = parts->till->money_came;
    running_stop(parts->running);
    for (int seat = 0; seat < SEATS; seat++) {
        select->started[seat] = context_input(tick->context)->pad[seat].pressed & BUTTON_START;
    }
}

const Screen SELECT_SCREEN = {.name = "select",
                              .state_size = sizeof(SelectState),
                              .music = "select",
                              .enter = enter,
                              .tick = tick_select,
                              .draw = select_draw,
                              .status = report,
                              .invites = invites};
