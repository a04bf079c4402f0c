#include "games/fighter/regulars/ghosts.h"

#include <string.h>

bool ghosts_are_on(const Session *session) {
    return session->option[FIGHT_OPTION_GHOSTS];
}

RatingSources ghosts_sources(const SessionTick *turn) {
    return (RatingSources){turn->art->roster, &turn->content->house, turn->input->summaries,
                           turn->input->names};
}

Phrase ghosts_title(Ui *ui, const RatedPlayer *ghost) {
    return rated_is_house(ghost) ? TR_FILL(ui, "fighter.ghost.house", NUMBER(-ghost->id))
                                 : TR_FILL(ui, "fighter.ghost.of", ghost->initials);
}

void ghosts_fetch(const SessionTick *turn) {
    Session *session = turn->session;
    for (int side = 0; side < SEATS; side++) {
        int id = session->match_config.ghost[side].id;
        if (id > 0 && id != session->fetched[side]) {
            events_load_absent(turn->events, side, id);
            session->fetched[side] = id;
        }
    }
}

static const Character *character_on(const SessionTick *turn, int side) {
    return &turn->art->roster->character[turn->session->bout.match.side[side].fighter.character];
}

static void read_memory(const SessionTick *turn, int side, Bytes stored) {
    BoutGhost *ghost = &turn->session->bout.ghost[side];
    ghost_memory_decode(&ghost->memory, character_on(turn, side), stored);
    ghost->round = turn->session->bout.match.round;
}

/* Until the records come the memory is empty, and so the CPU plays. */
static void summon(const SessionTick *turn, int side) {
    int id = turn->session->match_config.ghost[side].id;
    const AbsentProfile *owner = &turn->input->absent[side];
    if (id < 0) {
        const HouseGhost *house = &turn->content->house.ghost[-1 - id];
        bool knows = &turn->art->roster->character[house->character] == character_on(turn, side);
        Bytes stored = {(const uint8_t *)house->memory.data, house->memory.size};
        read_memory(turn, side, knows ? stored : (Bytes){0});
    } else if (owner->profile == id) {
        read_memory(turn, side,
                    records_get(owner->records, ghost_key(character_on(turn, side)).text));
    }
}

/* Puts the fighter into a list that is sorted by rounds played, and keeps the first `most`. */
static Team with_most_played(Team list, int most, const Fighter *fighter,
                             const FighterTotals *totals) {
    Team sorted = {0};
    bool placed = false;
    for (int i = 0; i <= list.count && sorted.count < most; i++) {
        bool at_end = i == list.count;
        bool is_own = !at_end && list.character[i] == fighter->character;
        if (!placed && (at_end || is_own ||
                        totals->rounds[fighter->character] > totals->rounds[list.character[i]])) {
            sorted.character[sorted.count] = fighter->character;
            sorted.colour[sorted.count++] = fighter->colour;
            placed = true;
        }
        if (!at_end && !is_own && sorted.count < most) {
            sorted.character[sorted.count] = list.character[i];
            sorted.colour[sorted.count++] = list.colour[i];
        }
    }
    return sorted;
}

static bool is_listed(const Roster *roster, const Team *ghosts, const char *key) {
    for (int i = 0; i < ghosts->count; i++) {
        if (strcmp(key, ghost_key(&roster->character[ghosts->character[i]]).text) == 0) {
            return true;
        }
    }
    return false;
}

static void remove_unlisted(const SessionTick *turn, int seat, const Team *ghosts) {
    const Records *records = turn->input->seat[seat].records;
    static const char *const PREFIXES[] = {GHOST_KEY_PREFIX, MEANWHILE_PREFIX GHOST_KEY_PREFIX};
    for (int prefix = 0; prefix < COUNT_OF(PREFIXES); prefix++) {
        int i = records_seek(records, PREFIXES[prefix]);
        for (; records_has_prefix(records, i, PREFIXES[prefix]); i++) {
            if (!is_listed(turn->art->roster, ghosts, records->record[i].key)) {
                events_remove(turn->events, seat, records->record[i].key);
            }
        }
    }
}

static FightRecord record_on(const SessionTick *turn, int seat) {
    return record_read(turn->art->roster, turn->input->summaries, turn->input->seat[seat].profile);
}

/* All in one tick, so that a power cut leaves the ghost and its listing both old or both new. */
static void store_round(const SessionTick *turn, int seat) {
    const Roster *roster = turn->art->roster;
    const Bout *bout = &turn->session->bout;
    const Fighter *fighter = &bout->match.side[seat].fighter;
    FightRecord record = record_on(turn, seat);
    FighterTotals totals = totals_read(roster, turn->input->seat[seat].records);
    totals.rounds[fighter->character]++;
    record.favourite = with_most_played(record.favourite, 1, fighter, &totals);
    if (ghosts_are_on(turn->session)) {
        Phrase key = ghost_key(character_on(turn, seat));
        uint8_t room[GHOST_BYTES_MOST];
        record.ghosts = with_most_played(record.ghosts, GHOSTS_A_PROFILE, fighter, &totals);
        if (is_listed(roster, &record.ghosts, key.text)) {
            events_put(
                turn->events, seat, key.text,
                ghost_memory_encode(&bout->ghost[seat].memory, character_on(turn, seat), room));
        }
        remove_unlisted(turn, seat, &record.ghosts);
    }
    totals_write(roster, &totals, seat, turn->events);
    record_write(roster, &record, seat, turn->events);
}

/* A round that its player has walked away from teaches nothing, unless a script means it to. */
static void teach(const SessionTick *turn, int seat) {
    Bout *bout = &turn->session->bout;
    BoutGhost *ghost = &bout->ghost[seat];
    if (ghost->round != bout->match.round) {
        read_memory(
            turn, seat,
            records_get(turn->input->seat[seat].records, ghost_key(character_on(turn, seat)).text));
        ghost->has_lesson = turn->session->launch == LAUNCH_DIRECT;
    }
    learner_watch(&ghost->learner, &ghost->memory, turn->art->roster, &bout->match, seat);
    ghost->has_lesson |= bout->match.phase == MATCH_FIGHT && turn->input->pad[seat].held;
    if (ghost->has_lesson && bout->match.phase == MATCH_RESULT) {
        ghost->has_lesson = false;
        store_round(turn, seat);
    }
}

void ghosts_follow_match(const SessionTick *turn) {
    const Session *session = turn->session;
    for (int side = 0; side < SEATS; side++) {
        const BoutGhost *ghost = &session->bout.ghost[side];
        bool is_theirs = session->match_config.level[side] == 0 || session->launch == LAUNCH_DIRECT;
        if (ghost->plays && ghost->round != session->bout.match.round) {
            summon(turn, side);
        } else if (!ghost->plays && is_theirs && turn->input->seat[side].profile != GUEST) {
            teach(turn, side);
        }
    }
}

void ghosts_erase(const SessionTick *turn, int seat) {
    FightRecord record = record_on(turn, seat);
    record.ghosts = (Team){0};
    record.ghost_wins = record.ghost_losses = record.ghost_handicap = 0;
    record.news = (GhostNews){0};
    remove_unlisted(turn, seat, &record.ghosts);
    record_write(turn->art->roster, &record, seat, turn->events);
}

void ghosts_tidy(const SessionTick *turn, int seat) {
    FightRecord record = record_on(turn, seat);
    remove_unlisted(turn, seat, &record.ghosts);
}
