#include "cabinet/money/tab.h"

#include <string.h>

#include "base/log.h"

enum {
    STORE_EVERY_TICKS = 5 * TICKS_PER_SECOND,
    TICKS_MOST = OWED_SECONDS_MOST * TICKS_PER_SECOND
};

static CutGame *cut_of(const Tab *tab) {
    return &tab->till->owed->game[tab->game].cut;
}

/* An earlier game that could not be resumed, as on free play, is refunded before it is replaced. */
static CutGame *own_cut(Tab *tab) {
    if (!tab->owns_cut) {
        owed_refund_cut(tab->till->owed, tab->game);
        tab->owns_cut = true;
    }
    return cut_of(tab);
}

static void set_ticket(Tab *tab, int seat, Ticket ticket) {
    Till *till = tab->till;
    till->starts_queued += (ticket == TICKET_WAITING) - (tab->seat[seat].ticket == TICKET_WAITING);
    tab->seat[seat].ticket = ticket;
    own_cut(tab)->ticket[seat] = ticket;
    owed_put_cut(till->owed, tab->game);
}

static void admit(Tab *tab, int seat) {
    if (tab->seat[seat].ticket == TICKET_WAITING) {
        owed_take_start(tab->till->owed, tab->game);
        set_ticket(tab, seat, TICKET_PLAYING);
    }
}

static bool charge(Tab *tab, int seat, Purchase purchase, Ticket ticket) {
    if (!till_charge(tab->till, tab->game, purchase)) {
        log_warning("%s spent a credit that was not there",
                    tab->till->owed->games[tab->game]->name);
        return false;
    }
    if (till_price(tab->till, purchase) > 0) {
        tab->free = false;
        if (ticket == TICKET_WAITING) {
            owed_add_start(tab->till->owed, tab->game);
        }
        set_ticket(tab, seat, ticket);
    }
    return true;
}

static void mark_clock(Tab *tab, int seat) {
    CutGame *cut = own_cut(tab);
    if (!cut->clock_stopped || cut->profile != tab->seat[seat].profile) {
        cut->clock_stopped = true;
        cut->profile = tab->seat[seat].profile;
        owed_put_cut(tab->till->owed, tab->game);
    }
}

/* A resumed game's tickets leave the store, so that pulling the plug again does not give another
 * free continue. */
static void resume(Tab *tab, GameLaunch *launch) {
    CutGame *cut = cut_of(tab);
    Owed *owed = tab->till->owed;
    if (!owed_tickets(owed, tab->game)) {
        tab->owns_cut = owed_resumption(owed, tab->game);
        return;
    }
    tab->owns_cut = true;
    cut->found = cut->clock_stopped = false;
    launch->checkpoint = (Bytes){cut->checkpoint, cut->checkpoint_size};
    for (int seat = 0; seat < SEATS; seat++) {
        Ticket ticket = cut->ticket[seat];
        bool waits = ticket == TICKET_WAITING && owed_starts(owed, tab->game) > 0;
        launch->seats[seat] = ticket == TICKET_PLAYING || waits;
        set_ticket(tab, seat, waits ? TICKET_WAITING : TICKET_NONE);
        if (ticket == TICKET_PLAYING) {
            tab->seat[seat].ticket = TICKET_PLAYING;
        }
    }
}

void tab_open(Tab *tab, Till *till, int game, GameLaunch *launch) {
    *tab = (Tab){till, game, .free = launch->kind == LAUNCH_DIRECT || till_is_free(till)};
    if (launch->kind == LAUNCH_RESUME) {
        resume(tab, launch);
    }
    for (int seat = 0; seat < SEATS && launch->kind == LAUNCH_PLAY; seat++) {
        launch->seats[seat] =
            launch->seats[seat] && charge(tab, seat, PURCHASE_START, TICKET_PLAYING);
    }
    TabSeat *first = &tab->seat[!launch->seats[0] || tab->seat[0].ticket == TICKET_WAITING];
    first->ticks = first->inherited = tab->free ? 0 : owed_ticks(till->owed, game, GUEST);
}

static void add_time(Tab *tab, int seat, int seconds) {
    TabSeat *own = &tab->seat[seat];
    int ticks =
        clamp_int(seconds, 0, (TICKS_MOST - own->ticks) / TICKS_PER_SECOND) * TICKS_PER_SECOND;
    own->ticks += ticks;
    if (!tab->free) {
        owed_add_time(tab->till->owed, tab->game, own->profile, ticks);
        mark_clock(tab, seat);
    }
}

static void store_clocks(Tab *tab) {
    tab->unstored_ticks = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        owed_add_time(tab->till->owed, tab->game, tab->seat[seat].profile, 0);
    }
}

static void use_time(Tab *tab, int seat) {
    TabSeat *own = &tab->seat[seat];
    if (own->ticks == 0) {
        return;
    }
    own->ticks--;
    own->inherited = 0;
    if (tab->free) {
        return;
    }
    tab->clock_ran = true;
    owed_use_tick(tab->till->owed, tab->game, own->profile);
    if (!own_cut(tab)->clock_stopped || tab->seat[1 - seat].ticks == 0) {
        mark_clock(tab, seat);
    }
    if (++tab->unstored_ticks >= STORE_EVERY_TICKS) {
        store_clocks(tab);
    }
}

static void set_checkpoint(Tab *tab, Bytes checkpoint) {
    if (!tab->free) {
        CutGame *cut = own_cut(tab);
        memcpy(cut->checkpoint, checkpoint.data, checkpoint.size);
        cut->checkpoint_size = checkpoint.size;
        owed_put_cut(tab->till->owed, tab->game);
    }
}

void tab_obey(Tab *tab, const Event *event) {
    int seat = event->seat;
    if (event->kind == EVENT_SPEND || event->kind == EVENT_QUEUE) {
        charge(tab, seat, event->purchase,
               event->kind == EVENT_QUEUE ? TICKET_WAITING : TICKET_PLAYING);
    } else if (event->kind == EVENT_ADMIT) {
        admit(tab, seat);
    } else if (event->kind == EVENT_SERVED && tab->seat[seat].ticket == TICKET_PLAYING) {
        set_ticket(tab, seat, TICKET_NONE);
    } else if (event->kind == EVENT_CHECKPOINT) {
        set_checkpoint(tab, event->value);
    } else if (event->kind == EVENT_ADD_TIME) {
        add_time(tab, seat, event->amount);
    } else if (event->kind == EVENT_USE_TIME) {
        use_time(tab, seat);
    }
}

/* Someone who signs in before the clock has run leaves the guests' time to the guests, unless they
 * would have nothing to play on: a cut may have come between their paying and signing in. */
static int ticks_to_bring(const TabSeat *seat, int banked) {
    int own = seat->ticks - seat->inherited;
    return own + banked == 0 && seat->ticket == TICKET_NONE ? seat->inherited : own;
}

void tab_seat_profile(Tab *tab, int seat, int profile) {
    Owed *owed = tab->till->owed;
    TabSeat *own = &tab->seat[seat];
    if (!tab->free) {
        store_clocks(tab);
        int banked = profile == GUEST ? 0 : owed_ticks(owed, tab->game, profile);
        int brought = profile == GUEST ? 0 : ticks_to_bring(own, banked);
        owed_add_time(owed, tab->game, GUEST, -brought);
        owed_add_time(owed, tab->game, profile, brought);
        own->ticks = min_int(banked + brought, TICKS_MOST);
    }
    own->profile = profile;
    own->inherited = 0;
    if (!tab->free && own->ticks > 0) {
        mark_clock(tab, seat);
    }
}

void tab_give_back(Tab *tab, int seat, int seconds, int to) {
    Till *till = tab->till;
    TabSeat *own = &tab->seat[seat];
    int ticks = seconds * TICKS_PER_SECOND;
    if (tab->free) {
        books_move_start(till->books, tab->game, NO_GAME);
    } else if (ticks > 0 && own->ticks >= ticks) {
        own->ticks -= ticks;
        owed_add_time(till->owed, tab->game, own->profile, -ticks);
        own_cut(tab)->clock_stopped = false;
        owed_add_start(till->owed, to);
        books_move_start(till->books, tab->game, to);
    }
}

void tab_close(Tab *tab, bool served) {
    if (!tab->till) {
        return;
    }
    tab->till->starts_queued = 0;
    if (!tab->free) {
        store_clocks(tab);
    }
    if (tab->owns_cut) {
        CutGame *cut = cut_of(tab);
        for (int seat = 0; seat < SEATS && served; seat++) {
            cut->ticket[seat] = TICKET_NONE;
        }
        /* A guest who paid and never began is waited for as if the power had gone. */
        cut->clock_stopped &= cut->profile == GUEST && !tab->clock_ran;
        owed_put_cut(tab->till->owed, tab->game);
    }
    tab->till = NULL;
}
