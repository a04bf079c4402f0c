#include "cabinet/requests.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* GUEST if there is nobody, or if the operator has deleted them since. */
static int owner_profile(const Running *running, int owner) {
    const Absentee *absentee = &running->absentee[max_int(owner - ABSENT_OWNER, 0)];
    int profile = owner < ABSENT_OWNER ? running->sitter[owner].profile
                  : absentee->loaded   ? absentee->profile
                                       : GUEST;
    return directory_get(&running->profiles->directory, profile) ? profile : GUEST;
}

static void change_in_memory(Records *records, const Event *event) {
    if (event->kind == EVENT_PUT) {
        records_put(records, event->name, event->value);
    } else {
        records_remove(records, event->name);
    }
}

static void change_in_store(Store *store, Phrase area, const Event *event) {
    if (event->kind == EVENT_PUT) {
        store_put(store, area.text, event->name, event->value);
    } else {
        store_remove(store, area.text, event->name);
    }
}

static void change_record(Running *running, const Event *event) {
    Slot *slot = running->playing;
    if (event->seat == SHARED_RECORDS) {
        change_in_store(running->store, slot_area(slot), event);
        change_in_memory(&slot->records, event);
        return;
    }
    int profile = owner_profile(running, event->seat);
    if (profile == GUEST) {
        return;
    }
    change_in_store(running->store, profiles_area(profile, slot->game->name), event);
    for (int seat = 0; seat < SEATS; seat++) {
        if (running->sitter[seat].profile == profile) {
            change_in_memory(&running->sitter[seat].records, event);
        }
    }
    for (int place = 0; place < ABSENT_MOST; place++) {
        if (running->absentee[place].profile == profile && running->absentee[place].loaded) {
            change_in_memory(&running->absentee[place].records, event);
        }
    }
}

static void obey(Running *running, const Event *event, Events *sounds) {
    Slot *slot = running->playing;
    Sitter *sitter = &running->sitter[event->seat > 0];
    if (event->kind == EVENT_PUT || event->kind == EVENT_REMOVE) {
        change_record(running, event);
    } else if (event->kind == EVENT_SUMMARY && owner_profile(running, event->seat) != GUEST) {
        slot_put_summary(slot, owner_profile(running, event->seat), event->value, running->store);
    } else if (event->kind == EVENT_CLEAR_BOARD) {
        slot_erase_board(slot, event->amount, running->store);
    } else if (event->kind == EVENT_SEAT_NAMED && running->direct) {
        sitter_seat_named(sitter, running->profiles, slot->game, event->name);
    } else if (event->kind == EVENT_SCORE) {
        Score score = event->score;
        memcpy(score.initials, sitter->initials, sizeof score.initials);
        slot_add_score(slot, &score, event->seat, running->store);
        profiles_hide_scores(running->profiles);
    } else if (event->kind == EVENT_THINK) {
        thinker_ask(&running->thinker, slot, event->value);
    } else if (event->kind == EVENT_FETCH) {
        thinker_pause(&running->thinker);
    } else if (event->kind == EVENT_SIGN_IN) {
        sitter_ask(sitter, running->profiles, slot->game, event, sounds);
    } else if (event->kind == EVENT_SIGN_OUT) {
        sitter_leave(sitter);
        tab_seat_profile(&running->tab, event->seat, GUEST);
    } else {
        tab_obey(&running->tab, event);
    }
}

/* A value that is put may lie in a record that an earlier event of the same tick replaces. */
void requests_obey(Running *running, Events *sounds) {
    Events *events = &running->events;
    for (Event *event = events->event; event < events->event + events->count; event++) {
        if (event->kind == EVENT_PUT) {
            event->value.data = memory_copy(event->value.data, event->value.size);
        }
    }
    for (Event *event = events->event; event < events->event + events->count; event++) {
        obey(running, event, sounds);
        if (event->kind == EVENT_PUT) {
            free((void *)event->value.data);
        }
    }
}
