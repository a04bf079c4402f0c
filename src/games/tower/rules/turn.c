#include "games/tower/rules/turn.h"

#include "games/tower/rules/forecast.h"

bool turn_refuse(RuleContext *turn, TowerRefusal refusal, Tile tile, int64_t amount) {
    turn->report->refusal = refusal;
    turn->report->refused_tile = tile;
    turn->report->refused_amount = amount;
    return false;
}

static bool note_is_a_change(const TowerNote *note) {
    switch (note->kind) {
    case NOTE_WALK:
    case NOTE_SAY:
    case NOTE_ALTAR:
    case NOTE_OFFER:
    case NOTE_CUE:
        return false;
    case NOTE_ARRIVE:
        return note->amount != 0 || note->tile == TILE_HERO;
    default:
        return true;
    }
}

void turn_note(RuleContext *turn, TowerNote note) {
    TowerReport *report = turn->report;
    report->changed |= note_is_a_change(&note);
    if (report->count < NOTES_MOST) {
        note.hero = turn->state->hero;
        report->note[report->count++] = note;
    }
}

static int cell_round(int middle, int index) {
    Point at = cell_point(middle);
    return cell_at(clamp_int(at.x + index % 3 - 1, 0, FLOOR_SIDE - 1),
                   clamp_int(at.y + index / 3 - 1, 0, FLOOR_SIDE - 1));
}

static void clear_cell(const TowerPack *pack, Tile *tiles, int cell) {
    int middle = tower_actor_cell(pack, tiles, cell);
    if (tower_is_large(pack, tiles[middle])) {
        for (int i = 0; i < 9; i++) {
            tiles[cell_round(middle, i)] = TILE_FLOOR;
        }
    }
    tiles[cell] = TILE_FLOOR;
}

/* Sets a cell; a large monster comes or goes whole. */
static void put_tile(const TowerPack *pack, Tile *floor_tiles, int cell, Tile tile) {
    clear_cell(pack, floor_tiles, cell);
    for (int i = 0; i < 9 && tower_is_large(pack, tile); i++) {
        clear_cell(pack, floor_tiles, cell_round(cell, i));
        floor_tiles[cell_round(cell, i)] = TILE_BODY;
    }
    floor_tiles[cell] = tile;
}

static bool would_cover_hero(const RuleContext *turn, int floor, int cell, Tile tile) {
    const TowerHero *hero = &turn->state->hero;
    if (floor != hero->floor || tile == TILE_FLOOR) {
        return false;
    }
    bool covered = cell == hero->cell;
    for (int i = 0; i < 9 && tower_is_large(turn->pack, tile); i++) {
        covered |= cell_round(cell, i) == hero->cell;
    }
    return covered;
}

void turn_put(RuleContext *turn, int floor, int cell, Tile tile) {
    Tile was = turn->state->tile[floor][cell];
    if (was == tile || would_cover_hero(turn, floor, cell, tile)) {
        return;
    }
    put_tile(turn->pack, turn->state->tile[floor], cell, tile);
    turn_note(turn, (TowerNote){NOTE_TILE, floor, cell, .tile = tile, .was = was});
}

void turn_open(RuleContext *turn, int floor, int cell) {
    Tile was = turn->state->tile[floor][cell];
    turn->state->tile[floor][cell] = TILE_FLOOR;
    turn_note(turn, (TowerNote){NOTE_OPEN, floor, cell, .was = was});
}

void turn_move_actor(RuleContext *turn, int floor, int from, int to) {
    Tile *tiles = turn->state->tile[floor];
    Tile actor = tiles[from];
    bool movable = actor >= TILE_FIRST_MONSTER && !tower_is_large(turn->pack, actor);
    if (!movable || tiles[to] != TILE_FLOOR || would_cover_hero(turn, floor, to, actor)) {
        return;
    }
    tiles[from] = TILE_FLOOR;
    tiles[to] = actor;
    turn_note(turn, (TowerNote){NOTE_MOVE, floor, from, to, .tile = actor});
}

void turn_slay(RuleContext *turn, int floor, int cell, int damage, Tile means) {
    TowerState *state = turn->state;
    Tile monster = state->tile[floor][cell];
    int32_t purse = state->hero.gold;
    turn_hurt(turn, damage);
    state->hero.gold = stat_bounded(STAT_GOLD, (int64_t)purse + tower_bounty(state, monster));
    state->tally.kills += state->tally.kills < INT32_MAX;
    turn->slain |= UINT64_C(1) << (monster - TILE_FIRST_MONSTER);
    put_tile(turn->pack, state->tile[floor], cell, TILE_FLOOR);
    turn_note(turn, (TowerNote){NOTE_FIGHT, floor, cell, .tile = means, .was = monster,
                                .amount = damage, .gold = state->hero.gold - purse});
    if (means != TILE_BOMB) {
        turn_afflict(turn, monster);
    }
}

void turn_arrive(RuleContext *turn, int floor, int cell, Tile means) {
    TowerState *state = turn->state;
    bool first = !tower_visited(state, floor);
    state->seen[floor] |= SEEN_FLOOR;
    state->hero.floor = (int16_t)floor;
    state->hero.cell = (int16_t)cell;
    turn->arrived = true;
    turn_note(turn, (TowerNote){NOTE_ARRIVE, floor, cell, .tile = means, .amount = first});
}

void tower_note_apply(const TowerPack *pack, TowerState *shown, const TowerNote *note) {
    shown->hero = note->hero;
    switch (note->kind) {
    case NOTE_ARRIVE:
        shown->seen[note->floor] |= SEEN_FLOOR;
        break;
    case NOTE_TILE:
        put_tile(pack, shown->tile[note->floor], note->cell, note->tile);
        break;
    case NOTE_MOVE:
        shown->tile[note->floor][note->cell] = TILE_FLOOR;
        shown->tile[note->floor][note->to] = note->tile;
        break;
    case NOTE_OPEN:
    case NOTE_FIGHT:
    case NOTE_GAIN:
        if (note->cell != NO_CELL) {
            put_tile(pack, shown->tile[note->floor], note->cell, TILE_FLOOR);
        }
        break;
    case NOTE_MONSTER:
        *stats_field(&shown->monster[note->tile - TILE_FIRST_MONSTER], note->stat) = note->amount;
        break;
    default:
        break;
    }
}
