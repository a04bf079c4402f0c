/* The stored keys are `GAME.time.ID`, in seconds, where ID 0 is the guests; `GAME.starts`, paid for
 * from a queue; `GAME.cut`, which has each seat's Ticket and then the profile whose clock was
 * running, or -1; and `GAME.checkpoint`, the game's own bytes. */
#include "cabinet/money/owed.h"

#include <stdlib.h>
#include <string.h>

#include "base/duration.h"
#include "base/map.h"

#define AREA "paid"

enum { TICKS_MOST = OWED_SECONDS_MOST * TICKS_PER_SECOND, STARTS_MOST = 9999, NO_CLOCK = -1 };

static int compare(const void *key, const void *item) {
    int wanted = *(const int *)key;
    int profile = ((const TimeAccount *)item)->profile;
    return (wanted > profile) - (wanted < profile);
}

static const MapType ACCOUNTS = {sizeof(TimeAccount), compare, NULL};

static TimeAccount *find(const Owed *owed, int game, int profile) {
    return map_find(&ACCOUNTS, owed->game[game].account, owed->game[game].account_count, &profile);
}

static Phrase key_of(const Owed *owed, int game, const char *entry) {
    return phrase_format("%s.%s", owed->games[game]->name, entry);
}

static int usable(const Owed *owed, OwedAmount amount) {
    return amount.amount - (*owed->frozen ? amount.found : 0);
}

static void add(OwedAmount *amount, int more, int most) {
    amount->amount = clamp_int(amount->amount + more, 0, most);
    amount->found = min_int(amount->found, amount->amount);
}

static void put_number(Owed *owed, const char *key, int number) {
    if (number > 0) {
        store_put_text(owed->store, AREA, key, NUMBER(number));
    } else {
        store_remove(owed->store, AREA, key);
    }
}

static int seconds_of(const TimeAccount *account) {
    return account ? duration_seconds(account->ticks.amount) : 0;
}

int owed_ticks(const Owed *owed, int game, int profile) {
    const TimeAccount *account = find(owed, game, profile);
    return account ? usable(owed, account->ticks) : 0;
}

bool owed_time_to_anyone(const Owed *owed, int game) {
    for (int i = 0; i < owed->game[game].account_count; i++) {
        if (usable(owed, owed->game[game].account[i].ticks) > 0) {
            return true;
        }
    }
    return false;
}

int owed_seconds_to(const Owed *owed, int profile) {
    int seconds = 0;
    for (int game = 0; owed->games[game]; game++) {
        seconds += seconds_of(find(owed, game, profile));
    }
    return seconds;
}

static void change_time(Owed *owed, int game, int profile, OwedAmount more) {
    OwedByGame *own = &owed->game[game];
    const TimeAccount *before = find(owed, game, profile);
    TimeAccount account = before ? *before : (TimeAccount){profile};
    account.ticks.found += more.found;
    add(&account.ticks, more.amount, TICKS_MOST);
    if (account.ticks.amount > 0) {
        own->account = map_put(&ACCOUNTS, own->account, &own->account_count, &profile, &account);
    } else {
        map_remove(&ACCOUNTS, own->account, &own->account_count, &profile);
    }
    put_number(owed, key_of(owed, game, phrase_format("time.%d", profile).text).text,
               seconds_of(&account));
}

void owed_add_time(Owed *owed, int game, int profile, int ticks) {
    change_time(owed, game, profile, (OwedAmount){ticks});
}

void owed_use_tick(Owed *owed, int game, int profile) {
    TimeAccount *account = find(owed, game, profile);
    if (account && account->ticks.amount > 1) {
        add(&account->ticks, -1, TICKS_MOST);
    } else {
        owed_add_time(owed, game, profile, -1);
    }
}

void owed_move_time(Owed *owed, int from_profile, int to_profile) {
    for (int game = 0; owed->games[game]; game++) {
        const TimeAccount *account = find(owed, game, from_profile);
        if (account) {
            change_time(owed, game, to_profile, account->ticks);
        }
    }
    owed_forget(owed, from_profile);
}

void owed_forget(Owed *owed, int profile) {
    for (int game = 0; owed->games[game]; game++) {
        owed_add_time(owed, game, profile, -TICKS_MOST);
    }
}

int owed_starts(const Owed *owed, int game) {
    return usable(owed, owed->game[game].starts);
}

int owed_starts_in_all(const Owed *owed) {
    int starts = 0;
    for (int game = 0; owed->games[game]; game++) {
        starts += owed_starts(owed, game);
    }
    return starts;
}

static void change_starts(Owed *owed, int game, OwedAmount more) {
    OwedAmount *starts = &owed->game[game].starts;
    starts->found += more.found;
    add(starts, more.amount, STARTS_MOST);
    put_number(owed, key_of(owed, game, "starts").text, starts->amount);
}

void owed_add_start(Owed *owed, int game) {
    change_starts(owed, game, (OwedAmount){1});
}

bool owed_take_start(Owed *owed, int game) {
    for (int other = 0; owed_starts(owed, game) == 0 && owed->games[other]; other++) {
        game = other;
    }
    if (owed_starts(owed, game) == 0) {
        return false;
    }
    change_starts(owed, game, (OwedAmount){-1});
    return true;
}

static int count_in_play(const CutGame *cut) {
    return (cut->ticket[0] == TICKET_PLAYING) + (cut->ticket[1] == TICKET_PLAYING);
}

bool owed_tickets(const Owed *owed, int game) {
    const CutGame *cut = &owed->game[game].cut;
    return count_in_play(cut) > 0 && !(cut->found && *owed->frozen);
}

bool owed_resumption(const Owed *owed, int game) {
    const CutGame *cut = &owed->game[game].cut;
    return owed_tickets(owed, game) ||
           (cut->clock_stopped && owed_ticks(owed, game, cut->profile) > 0);
}

void owed_put_cut(Owed *owed, int game) {
    const CutGame *cut = &owed->game[game].cut;
    Phrase key = key_of(owed, game, "cut");
    if (count_in_play(cut) > 0 || cut->clock_stopped) {
        Phrase text = phrase_format("%d %d %d", cut->ticket[0], cut->ticket[1],
                                    cut->clock_stopped ? cut->profile : NO_CLOCK);
        store_put_text(owed->store, AREA, key.text, text.text);
    } else {
        store_remove(owed->store, AREA, key.text);
    }
    key = key_of(owed, game, "checkpoint");
    if (count_in_play(cut) > 0 && cut->checkpoint_size > 0) {
        store_put(owed->store, AREA, key.text, (Bytes){cut->checkpoint, cut->checkpoint_size});
    } else {
        store_remove(owed->store, AREA, key.text);
    }
}

static void refund(Owed *owed, int game, const CutGame *cut) {
    int tickets = count_in_play(cut);
    change_starts(owed, game, (OwedAmount){tickets, cut->found ? tickets : 0});
}

void owed_refund_cut(Owed *owed, int game) {
    refund(owed, game, &owed->game[game].cut);
    owed->game[game].cut = (CutGame){0};
    owed_put_cut(owed, game);
}

static int read_number(const char **text, int low, int high) {
    char *rest = NULL;
    long long number = strtoll(*text, &rest, 10);
    *text = rest;
    return number < low ? low : number > high ? high : (int)number;
}

static void adopt_cut(Owed *owed, int game, const Rows *rows) {
    const char *text = rows_text(rows, AREA, key_of(owed, game, "cut").text);
    if (!text) {
        return;
    }
    CutGame cut = {.found = true};
    for (int seat = 0; seat < SEATS; seat++) {
        cut.ticket[seat] = (Ticket)read_number(&text, TICKET_NONE, TICKET_PLAYING);
    }
    cut.profile = read_number(&text, NO_CLOCK, INT32_MAX);
    cut.clock_stopped = cut.profile != NO_CLOCK;
    const Row *row = rows_find(rows, AREA, key_of(owed, game, "checkpoint").text);
    if (row && row->value.data && row->value.size <= sizeof cut.checkpoint) {
        memcpy(cut.checkpoint, row->value.data, row->value.size);
        cut.checkpoint_size = row->value.size;
    }
    if (count_in_play(&owed->game[game].cut) > 0) {
        refund(owed, game, &cut);
    } else {
        owed->game[game].cut = cut;
    }
}

static void adopt_time(Owed *owed, int game, const Rows *rows, OwedFilter filter) {
    Phrase prefix = key_of(owed, game, "time.");
    for (const Row *row = NULL; (row = rows_next(rows, AREA, row));) {
        if (strncmp(row->key, prefix.text, strlen(prefix.text)) != 0) {
            continue;
        }
        const char *id = row->key + strlen(prefix.text);
        const char *value = (const char *)row->value.data;
        int profile = read_number(&id, GUEST, INT32_MAX);
        int ticks = read_number(&value, 0, OWED_SECONDS_MOST) * TICKS_PER_SECOND;
        bool wanted = filter.all || filter.wants_time_of(filter.context, profile);
        change_time(owed, game, profile, wanted ? (OwedAmount){ticks, ticks} : (OwedAmount){0});
    }
    for (int i = 0; i < owed->game[game].account_count; i++) {
        owed_add_time(owed, game, owed->game[game].account[i].profile, 0);
    }
}

void owed_adopt(Owed *owed, const Rows *rows, OwedFilter filter) {
    for (int game = 0; owed->games[game]; game++) {
        const char *text = rows_text(rows, AREA, key_of(owed, game, "starts").text);
        int starts = filter.all && text ? read_number(&text, 0, STARTS_MOST) : 0;
        change_starts(owed, game, (OwedAmount){starts, starts});
        adopt_time(owed, game, rows, filter);
        if (filter.all) {
            adopt_cut(owed, game, rows);
        }
        owed_put_cut(owed, game);
    }
}

void owed_clear(Owed *owed) {
    for (int game = 0; game < GAMES_MOST; game++) {
        map_free(&ACCOUNTS, owed->game[game].account, owed->game[game].account_count);
        owed->game[game] = (OwedByGame){0};
    }
}
