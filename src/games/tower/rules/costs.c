#include "games/tower/rules/costs.h"

#include "games/tower/rules/scenes.h"
#include "games/tower/rules/travel.h"

enum { NOT_SENT = -1, FATAL_FIGHTS_MOST = 8 };

static bool scene_can_hurt(const TowerPack *pack, const TowerScene *scene) {
    for (int i = scene->first_command; i < scene->first_command + scene->command_count; i++) {
        CommandKind kind = pack->command[i].kind;
        if (kind == COMMAND_FIGHT || kind == COMMAND_HERO || kind == COMMAND_TAKE ||
            kind == COMMAND_TELEPORT) {
            return true;
        }
    }
    return false;
}

/* Marks the cells whose step may set such a scene off, so that only those need a trial. */
static void find_suspects(const TowerPack *pack, const TowerState *state, int floor,
                          bool suspect[FLOOR_CELLS]) {
    const TowerFloor *plan = &pack->floor[floor];
    bool can_hurt = false;
    for (int i = plan->first_scene; i < plan->first_scene + plan->scene_count; i++) {
        can_hurt |= !tower_bit(state->scenes_done, i) && scene_can_hurt(pack, &pack->scene[i]);
    }
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        Tile tile = state->tile[floor][cell];
        suspect[cell] = can_hurt && (tile_is_monster(tile) || tile_is_item(tile) ||
                                     scenes_wait(pack, state, TRIGGER_STEP, floor, cell));
    }
}

/* Takes the step on a copy of the state. Returns whether the hero lives. */
static bool try_step(const TowerPack *pack, const TowerState *state, int floor, int cell,
                     int64_t hp, TowerReport *report) {
    TowerState copy = *state;
    copy.hero.floor = (int16_t)floor;
    copy.hero.cell = (int16_t)cell;
    copy.hero.hp = stat_bounded(STAT_HP, hp);
    RuleContext turn = turn_new(pack, &copy, report);
    if (turn_enter(&turn, cell)) {
        scenes_settle(&turn);
    }
    return copy.hero.hp > 0;
}

static int64_t hp_taken(const TowerNote *note, bool by_any_means) {
    switch (note->kind) {
    case NOTE_FIGHT:
    case NOTE_MAGIC:
    case NOTE_POISON:
        return note->amount;
    case NOTE_DEFEAT:
        return note->damage;
    case NOTE_STAT:
        return by_any_means && note->stat == STAT_HP ? max_int(-note->amount, 0) : 0;
    default:
        return 0;
    }
}

/* Follows each monster of a forced fight back to the cell on which it waits. */
static void find_sent(const TowerReport *report, int floor, int64_t sent[FLOOR_CELLS]) {
    bool forced = false;
    for (int i = 0; i < report->count; i++) {
        const TowerNote *note = &report->note[i];
        forced |= note->kind == NOTE_WALK;
        if (!forced || note->floor != floor ||
            (note->kind != NOTE_FIGHT && note->kind != NOTE_DEFEAT)) {
            continue;
        }
        int cell = note->cell;
        for (const TowerNote *move = note; move > report->note; move--) {
            if (move->kind == NOTE_MOVE && move->floor == floor && move->to == cell) {
                cell = move->cell;
            }
        }
        sent[cell] = hp_taken(note, false);
    }
}

/* A hero who would die is lent HP, so that the figure covers the fights after that one too. */
static int64_t tried_cost(const TowerPack *pack, const TowerState *state, int floor, int cell,
                          int64_t sent[FLOOR_CELLS]) {
    TowerReport report;
    bool is_monster =
        state->tile[floor][cell] == TILE_BODY || tile_is_monster(state->tile[floor][cell]);
    int64_t cost = 0;
    bool lives = false;
    for (int tries = 0; !lives && tries < FATAL_FIGHTS_MOST; tries++) {
        lives = try_step(pack, state, floor, cell, tries ? cost + 1 : state->hero.hp, &report);
        cost = tries ? state->hero.hp : 0;
        int64_t sum = 0;
        for (int i = 0; i < report.count; i++) {
            sum += hp_taken(&report.note[i], is_monster);
        }
        cost = sum > cost ? sum : cost;
    }
    find_sent(&report, floor, sent);
    return cost;
}

/* A large monster is entered at its edge: the one that the hero can walk to soonest. */
static int entry_cell(const TowerPack *pack, const TowerState *state, int floor, int cell) {
    const Tile *tiles = state->tile[floor];
    if (!tower_is_large(pack, tiles[cell]) || floor != state->hero.floor) {
        return cell;
    }
    int entry = cell;
    int shortest = FLOOR_CELLS;
    for (int body = 0; body < FLOOR_CELLS; body++) {
        TowerPath path;
        if (tiles[body] == TILE_BODY && tower_actor_cell(pack, tiles, body) == cell &&
            tower_path(pack, state, body, &path) && path.length < shortest) {
            entry = body;
            shortest = path.length;
        }
    }
    return entry;
}

void tower_floor_costs(const TowerPack *pack, const TowerState *state, int floor,
                       int64_t costs[FLOOR_CELLS]) {
    bool suspect[FLOOR_CELLS];
    int64_t sent[FLOOR_CELLS];
    find_suspects(pack, state, floor, suspect);
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        sent[cell] = NOT_SENT;
    }
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        costs[cell] = 0;
        if (tile_is_entered(state->tile[floor][cell])) {
            int entry = entry_cell(pack, state, floor, cell);
            TowerForecast forecast = tower_forecast(pack, state, floor, entry);
            bool needs_trial =
                suspect[cell] && forecast.refusal == REFUSAL_NONE && !tower_is_over(state);
            costs[cell] =
                needs_trial ? tried_cost(pack, state, floor, entry, sent) : forecast.total;
        }
    }
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        TowerPath path;
        if (sent[cell] != NOT_SENT && tile_is_monster(state->tile[floor][cell]) &&
            (floor != state->hero.floor ||
             !tower_path(pack, state, entry_cell(pack, state, floor, cell), &path))) {
            costs[cell] = sent[cell];
        }
    }
}

static void add_savings(TowerDuel duel, TowerStat stat, int gain, int count,
                        TowerSavings *savings) {
    /* More than any hero has; it keeps the sum over a whole tower within 64 bits. */
    const int64_t most = INT32_MAX;
    int64_t before = tower_duel_damage(duel);
    *(stat == STAT_ATK ? &duel.atk : &duel.def) += gain;
    int64_t after = tower_duel_damage(duel);
    savings->monsters += count;
    if (before == DAMAGE_ENDLESS) {
        savings->scratched += after == DAMAGE_ENDLESS ? 0 : count;
    } else {
        savings->hp += count * ((before < most ? before : most) - (after < most ? after : most));
    }
}

TowerSavings tower_savings(const TowerPack *pack, const TowerState *state, TowerStat stat,
                           int gain) {
    TowerSavings savings = {0};
    for (int floor = 0; floor < pack->floor_count; floor++) {
        if (!tower_visited(state, floor)) {
            continue;
        }
        TowerCensus census = tower_census(state, floor);
        for (int i = TILE_FIRST_MONSTER; i < TILE_FIRST_MONSTER + pack->monster_count; i++) {
            if (census.of[i] > 0) {
                add_savings(tower_duel(pack, state, floor, (Tile)i), stat, gain, census.of[i],
                            &savings);
            }
        }
    }
    return savings;
}
