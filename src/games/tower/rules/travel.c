#include "games/tower/rules/travel.h"

#include <string.h>

#include "games/tower/rules/magic.h"
#include "games/tower/rules/scenes.h"

bool tower_cell_is_free(const TowerPack *pack, const TowerState *state, int floor, int cell) {
    if (state->tile[floor][cell] != TILE_FLOOR) {
        return false;
    }
    MagicField field = magic_at(pack, state, floor, cell);
    return field.spells == 0 && field.pincer_cell == NO_CELL &&
           !scenes_wait(pack, state, TRIGGER_STEP, floor, cell);
}

enum { UNREACHED = 0xff };

/* A search from the hero, nearest cells first. It reaches any cell but goes on only from free ones,
 * so `order` lists all that one walk could end in. */
typedef struct {
    uint8_t entered_by[FLOOR_CELLS];
    uint8_t order[FLOOR_CELLS];
    int count;
} Walks;

static void find_walks(const TowerPack *pack, const TowerState *state, Walks *walks) {
    memset(walks->entered_by, UNREACHED, FLOOR_CELLS);
    walks->entered_by[state->hero.cell] = HEADING_UP;
    walks->order[0] = (uint8_t)state->hero.cell;
    walks->count = 1;
    for (int next = 0; next < walks->count; next++) {
        int cell = walks->order[next];
        if (next > 0 && !tower_cell_is_free(pack, state, state->hero.floor, cell)) {
            continue;
        }
        for (Heading heading = 0; heading < HEADINGS; heading++) {
            int beside = cell_beside(cell, heading);
            if (beside != NO_CELL && walks->entered_by[beside] == UNREACHED &&
                tower_can_cross(state->tile[state->hero.floor], cell, heading)) {
                walks->entered_by[beside] = (uint8_t)heading;
                walks->order[walks->count++] = (uint8_t)beside;
            }
        }
    }
}

static int cell_before(const Walks *walks, int cell) {
    return cell_beside(cell, heading_opposite(walks->entered_by[cell]));
}

static void trace_back(const Walks *walks, int end, TowerPath *path) {
    path->length = 0;
    for (int cell = end; cell != walks->order[0]; cell = cell_before(walks, cell)) {
        path->length++;
    }
    int cell = end;
    for (int i = path->length - 1; i >= 0; i--) {
        path->heading[i] = walks->entered_by[cell];
        cell = cell_before(walks, cell);
    }
}

bool tower_path(const TowerPack *pack, const TowerState *state, int cell, TowerPath *path) {
    Walks walks;
    find_walks(pack, state, &walks);
    if (walks.entered_by[cell] == UNREACHED) {
        return false;
    }
    trace_back(&walks, cell, path);
    return true;
}

bool tower_path_to_nearest(const TowerPack *pack, const TowerState *state, CellTest wanted,
                           TowerPath *path) {
    Walks walks;
    find_walks(pack, state, &walks);
    for (int i = 1; i < walks.count; i++) {
        if (wanted(pack, state, walks.order[i])) {
            trace_back(&walks, walks.order[i], path);
            return true;
        }
    }
    return false;
}

static bool leads_up(const TowerPack *pack, const TowerState *state, int cell) {
    (void)pack;
    return state->tile[state->hero.floor][cell] == TILE_STAIRS_UP;
}

static bool leads_down(const TowerPack *pack, const TowerState *state, int cell) {
    (void)pack;
    return state->tile[state->hero.floor][cell] == TILE_STAIRS_DOWN;
}

bool tower_path_to_stairs(const TowerPack *pack, const TowerState *state, TowerWay way,
                          TowerPath *path) {
    return tower_path_to_nearest(pack, state, way == WAY_UP ? leads_up : leads_down, path);
}

int tower_free_stairs(const TowerPack *pack, const TowerState *state, int floor, TowerWay way) {
    TowerWay back = way == WAY_UP ? WAY_DOWN : WAY_UP;
    int other = pack->floor[floor].leads_to[way];
    bool open = other != NO_FLOOR && (state->seen[floor] >> way & 1) &&
                pack->floor[other].leads_to[back] == floor &&
                tower_free_landing(pack, state, other, back);
    return open ? other : NO_FLOOR;
}

bool tower_free_landing(const TowerPack *pack, const TowerState *state, int floor, TowerWay way) {
    return (state->seen[floor] >> way & 1) &&
           tower_cell_is_free(pack, state, floor, pack->floor[floor].landing[way]) &&
           !scenes_wait(pack, state, TRIGGER_ARRIVE, floor, NO_CELL);
}
