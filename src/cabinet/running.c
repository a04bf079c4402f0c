#include "cabinet/running.h"

#include <string.h>

#include "cabinet/requests.h"

/* With the operator's options and a fresh seed. */
static GameLaunch new_launch(Running *running, const Slot *slot, LaunchKind kind) {
    GameLaunch launch = {.kind = kind, .seed = (uint64_t)rng_next(&running->rng) << 32};
    launch.summaries = &slot->summaries;
    launch.names = &running->profiles->directory.names;
    launch.seed |= rng_next(&running->rng);
    for (int i = 0; i < slot->game->option_count; i++) {
        launch.options[i] = settings_game_option(running->settings, slot->index, i);
    }
    return launch;
}

static void release_absentees(Running *running) {
    for (int place = 0; place < ABSENT_MOST; place++) {
        absentee_load(&running->absentee[place], running->profiles, running->asker, GUEST);
    }
}

static void empty_seats(Running *running) {
    thinker_stop(&running->thinker);
    release_absentees(running);
    for (int seat = 0; seat < SEATS; seat++) {
        sitter_leave(&running->sitter[seat]);
    }
}

static void name_interrupted(const Running *running, const Slot *slot, GameLaunch *launch) {
    const Owed *owed = running->till->owed;
    const Profile *profile =
        directory_get(&running->profiles->directory, owed->game[slot->index].cut.profile);
    if (launch->kind == LAUNCH_RESUME && profile && !profile->hidden &&
        owed_resumption(owed, slot->index) && !owed_tickets(owed, slot->index)) {
        memcpy(launch->interrupted, profile->initials, sizeof launch->interrupted);
    }
}

static bool begin(Running *running, Slot *slot, GameLaunch *launch, Error *error) {
    running_stop(running);
    name_interrupted(running, slot, launch);
    tab_open(&running->tab, running->till, slot->index, launch);
    running->ticks = 0;
    running->direct = launch->kind == LAUNCH_DIRECT;
    if (!slot_begin(slot, launch, error)) {
        running_stop(running);
        return false;
    }
    running->playing = slot;
    return true;
}

bool running_start(Running *running, Slot *slot, LaunchKind kind, const bool seats[SEATS]) {
    GameLaunch launch = new_launch(running, slot, kind);
    memcpy(launch.seats, seats, sizeof launch.seats);
    Error unused;
    return begin(running, slot, &launch, &unused);
}

bool running_start_direct(Running *running, Slot *slot, const char *const *words, int count,
                          Error *error) {
    GameLaunch launch = new_launch(running, slot, LAUNCH_DIRECT);
    launch.words = words;
    launch.word_count = count;
    for (int seat = 0; seat < SEATS; seat++) {
        launch.seats[seat] = seat < slot->game->most_players;
    }
    const Game *game = slot->game;
    thinker_pause(&running->thinker);
    fetcher_finish(&slot->fetcher);
    return (!game->prepare || game->prepare(slot->content, &launch, error)) &&
           begin(running, slot, &launch, error);
}

/* "2027-03-04 18:30" gives 20270304, and "" gives 0. */
static int date_number(const char *date) {
    int number = 0;
    for (; *date && *date != ' '; date++) {
        number = *date == '-' ? number : number * 10 + (*date - '0');
    }
    return number;
}

/* The part of the input that a demo gets too. */
static void read_cabinet(Running *running, const Slot *slot, GameInput *input) {
    input->records = &slot->records;
    input->summaries = &slot->summaries;
    input->names = &running->profiles->directory.names;
    input->date = date_number(running->health->machine.date);
    running->asker = slot->game;
    for (int place = 0; place < ABSENT_MOST; place++) {
        input->absent[place] =
            absentee_tick(&running->absentee[place], running->profiles, slot->game);
    }
    for (int board = 0; board < slot->board_count; board++) {
        input->boards[board] = &slot->board[board].ranking;
    }
}

static void load_absentees(Running *running) {
    const Events *events = &running->events;
    for (const Event *event = events->event; event < events->event + events->count; event++) {
        if (event->kind == EVENT_LOAD_ABSENT) {
            absentee_load(&running->absentee[event->seat], running->profiles, running->asker,
                          event->amount);
        }
    }
}

static bool advance(Running *running, Slot *slot, GameInput *input, Events *sounds) {
    Events *events = &running->events;
    read_cabinet(running, slot, input);
    events_clear(events);
    slot->game->tick(slot->content, slot->state, input, events);

    bool over = false;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->event[i];
        if (event->kind == EVENT_SOUND && sounds) {
            events_sound(sounds, event->name, event->pan);
        } else if (event->kind == EVENT_MUSIC && sounds) {
            events_music(sounds, event->name);
        }
        over |= event->kind == EVENT_OVER;
    }
    return !over;
}

/* A seat's pad goes to its sign-in panel while that is open, and otherwise to the game. */
static void read_seat(Running *running, int seat, const Pad *pad, GameInput *input,
                      Events *sounds) {
    Sitter *sitter = &running->sitter[seat];
    if (sign_in_step(&sitter->sign_in) == SIGNING_NONE) {
        input->pad[seat] = *pad;
    } else if (sitter_tick(sitter, running->sitter[1 - seat].profile, pad, sounds)) {
        tab_seat_profile(&running->tab, seat, sitter->profile);
    }
    input->seat[seat] = (GameSeat){.profile = sitter->profile,
                                   .records = &sitter->records,
                                   .signing = sign_in_step(&sitter->sign_in),
                                   .ticket = running->tab.seat[seat].ticket,
                                   .paid_ticks = running->tab.seat[seat].ticks};
    const Profile *profile = directory_get(&running->profiles->directory, sitter->profile);
    memcpy(input->seat[seat].initials,
           profile && profile->hidden ? HIDDEN_INITIALS : sitter->initials,
           sizeof sitter->initials);
}

static bool tick_game(Running *running, const Pad pad[SEATS], Events *sounds) {
    Slot *slot = running->playing;
    Till *till = running->till;
    if (++running->ticks % TICKS_PER_SECOND == 0) {
        till->books->life.count[book_of_game(slot->index, GAME_SECONDS)]++;
    }
    GameInput input = {
        .coin = till->money_came,
        .free_play = till_is_free(till),
        .credits = books_credits(till->books),
        .affordable = {till_affordable(till, PURCHASE_START),
                       till_affordable(till, PURCHASE_CONTINUE)},
        .can_hand_over =
            slot->hosted && settings_game_enabled(running->settings, slot->hosted->index),
        .saving = health_is_saving(running->health),
        .answer = thinker_tick(&running->thinker, running->profiles->real_time),
    };
    for (int seat = 0; seat < SEATS; seat++) {
        read_seat(running, seat, &pad[seat], &input, sounds);
    }
    bool goes_on = advance(running, slot, &input, sounds);
    requests_obey(running, sounds);
    load_absentees(running);
    slot_fetch(slot, &running->events, running->profiles->real_time);
    running->payments_at_end = till->payments;
    if (!goes_on) {
        tab_close(&running->tab, true);
        empty_seats(running);
    }
    return goes_on;
}

/* The new game's first tick follows at once, so that all is stored in one transaction. */
static bool hand_over(Running *running, Event request, Events *sounds) {
    Slot *hosted = running->playing->hosted;
    tab_give_back(&running->tab, request.seat, request.amount, hosted->index);
    tab_close(&running->tab, true);
    bool seats[SEATS] = {request.seat == 0, request.seat == 1};
    return running_start(running, hosted, LAUNCH_PLAY, seats) &&
           tick_game(running, (Pad[SEATS]){{0}}, sounds);
}

bool running_tick(Running *running, const Pad pad[SEATS], Events *sounds) {
    if (fetcher_is_busy(&running->playing->fetcher)) {
        return true;
    }
    bool goes_on = tick_game(running, pad, sounds);
    for (int i = 0; i < running->events.count && goes_on; i++) {
        if (running->events.event[i].kind == EVENT_HAND_OVER) {
            return hand_over(running, running->events.event[i], sounds);
        }
    }
    return goes_on;
}

void running_draw(const Running *running, Ui *ui) {
    const Slot *slot = running->playing;
    slot->game->draw(slot->content, slot->state, ui);
    for (int seat = 0; seat < SEATS; seat++) {
        sign_in_draw(&running->sitter[seat].sign_in, ui);
    }
}

void running_status(const Running *running, Status *status) {
    const Slot *slot = running->playing;
    status_enter(status, slot_status_name(slot));
    slot->game->status(slot->content, slot->state, status);
    status_leave(status);
    for (int seat = 0; seat < SEATS; seat++) {
        const Sitter *sitter = &running->sitter[seat];
        status_enter(status, seat == 0 ? "p1" : "p2");
        status_text(status, "player", sitter->profile == GUEST ? NULL : sitter->initials);
        sign_in_status(&sitter->sign_in, status);
        status_leave(status);
    }
}

bool running_paid_since_end(const Running *running) {
    return running->till->payments > running->payments_at_end;
}

void running_stop(Running *running) {
    if (running->playing) {
        slot_forget_notes(running->playing);
    }
    profiles_hide_scores(running->profiles);
    tab_close(&running->tab, false);
    empty_seats(running);
    running->playing = NULL;
}

void running_close(Running *running) {
    empty_seats(running);
}

void running_begin_demo(Running *running, Slot *slot, int turn) {
    GameLaunch launch = new_launch(running, slot, LAUNCH_DEMO);
    launch.demo = turn;
    release_absentees(running);
    Error unused;
    slot_begin(slot, &launch, &unused);
}

bool running_tick_demo(Running *running, Slot *slot, Events *sounds) {
    static const Records NO_RECORDS;
    if (fetcher_is_busy(&slot->fetcher)) {
        return true;
    }
    GameInput input = {.saving = true,
                       .seat = {{.records = &NO_RECORDS}, {.records = &NO_RECORDS}}};
    bool goes_on = advance(running, slot, &input, sounds);
    load_absentees(running);
    slot_fetch(slot, &running->events, running->profiles->real_time);
    return goes_on;
}
