/* Joining floors by their stairs, and checking each floor as a whole. */
#include <string.h>

#include "games/tower/pack/reader.h"

static const Tile STAIRS[WAYS] = {TILE_STAIRS_DOWN, TILE_STAIRS_UP};

static int find_stairs(const TowerFloor *floor, TowerWay way, int from) {
    const Tile *found = memchr(floor->tile + from, STAIRS[way], (size_t)(FLOOR_CELLS - from));
    return found ? (int)(found - floor->tile) : NO_CELL;
}

static int default_landing(const TowerFloor *floor, TowerWay way) {
    int stairs = find_stairs(floor, way, 0);
    for (Heading side = 0; stairs != NO_CELL && side < HEADINGS; side++) {
        int cell = cell_beside(stairs, side);
        if (cell != NO_CELL && floor->tile[cell] == TILE_FLOOR) {
            return cell;
        }
    }
    return NO_CELL;
}

static int next_on_chain(const TowerPack *pack, int floor, TowerWay way) {
    int step = way == WAY_UP ? 1 : -1;
    for (floor += step; floor >= 0 && floor < pack->floor_count; floor += step) {
        if (!pack->floor[floor].hidden) {
            return floor;
        }
    }
    return NO_FLOOR;
}

void link_floors(TowerPack *pack) {
    for (int i = 0; i < pack->floor_count * WAYS; i++) {
        TowerFloor *floor = &pack->floor[i / WAYS];
        if (floor->landing[i % WAYS] == NO_CELL) {
            floor->landing[i % WAYS] = default_landing(floor, (TowerWay)(i % WAYS));
        }
    }
    for (int i = 0; i < pack->floor_count * WAYS; i++) {
        TowerFloor *floor = &pack->floor[i / WAYS];
        TowerWay way = (TowerWay)(i % WAYS);
        int other = next_on_chain(pack, i / WAYS, way);
        bool joined = floor->landing[way] != NO_CELL && other != NO_FLOOR &&
                      pack->floor[other].landing[!way] != NO_CELL;
        floor->leads_to[way] = joined ? other : NO_FLOOR;
    }
}

static void fault_at(PackReader *reader, int cell, Error cause) {
    Point at = cell_point(cell);
    problems_note(reader->problems, problem_on_line(reader->lines.path.text,
                                                    reader->draft[reader->floor].row_line[at.y],
                                                    PROBLEM("at {1},{2}, {3}", at.x, at.y, cause)));
}

static Error way_name(TowerWay way) {
    return way == WAY_UP ? PROBLEM("up") : PROBLEM("down");
}

static bool are_neighbours(int cell, int other) {
    bool found = false;
    for (Heading side = 0; side < HEADINGS; side++) {
        found |= cell_beside(cell, side) == other;
    }
    return found;
}

static bool is_sound(const FloorDraft *draft) {
    return draft->rows == FLOOR_SIDE && !draft->bad_row;
}

static void check_stairs(PackReader *reader, TowerWay way) {
    const TowerFloor *floor = &reader->pack->floor[reader->floor];
    int stairs = find_stairs(floor, way, 0);
    int landing = floor->landing[way];
    if (landing != NO_CELL && floor->tile[landing] != TILE_FLOOR) {
        fault_at(reader, landing, PROBLEM("the landing must be bare floor"));
    }
    if (stairs == NO_CELL) {
        return;
    }
    int other = next_on_chain(reader->pack, reader->floor, way);
    int second = find_stairs(floor, way, stairs + 1);
    if (second != NO_CELL) {
        fault_at(reader, second,
                 PROBLEM("a second stair {1}; a floor has one each way", way_name(way)));
    } else if (landing == NO_CELL || !are_neighbours(stairs, landing)) {
        fault_at(reader, stairs, PROBLEM("a stair with no landing; it needs bare floor beside it"));
    } else if (other == NO_FLOOR) {
        fault_at(reader, stairs, PROBLEM("a stair {1} with no floor to lead to", way_name(way)));
    } else if (floor->leads_to[way] == NO_FLOOR && is_sound(&reader->draft[other]) &&
               find_stairs(&reader->pack->floor[other], !way, 0) == NO_CELL) {
        fault_at(reader, stairs,
                 PROBLEM("a stair with no landing on floor {1}, which needs a stair {2}",
                         reader->pack->floor[other].number, way_name(!way)));
    }
}

/* How many of the eight cells round `cell` pass the test. */
static int count_round(const TowerPack *pack, const Tile *tiles, int cell,
                       bool (*test)(const TowerPack *, Tile)) {
    Point at = cell_point(cell);
    int count = 0;
    for (int y = max_int(at.y - 1, 0); y <= min_int(at.y + 1, FLOOR_SIDE - 1); y++) {
        for (int x = max_int(at.x - 1, 0); x <= min_int(at.x + 1, FLOOR_SIDE - 1); x++) {
            count += cell_at(x, y) != cell && test(pack, tiles[cell_at(x, y)]);
        }
    }
    return count;
}

static bool is_body(const TowerPack *pack, Tile tile) {
    (void)pack;
    return tile == TILE_BODY;
}

static void check_large_monsters(PackReader *reader) {
    enum { BODY_CELLS = 8 };
    const TowerPack *pack = reader->pack;
    const Tile *tiles = pack->floor[reader->floor].tile;
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        if (tower_is_large(pack, tiles[cell]) &&
            count_round(pack, tiles, cell, is_body) != BODY_CELLS) {
            fault_at(reader, cell, PROBLEM("a large monster needs <> on all eight cells round it"));
        } else if (tiles[cell] == TILE_BODY &&
                   count_round(pack, tiles, cell, tower_is_large) != 1) {
            fault_at(reader, cell, PROBLEM("<> must touch exactly one large monster"));
        }
    }
}

void check_floor(PackReader *reader) {
    const FloorDraft *draft = &reader->draft[reader->floor];
    if (draft->rows != FLOOR_SIDE) {
        lines_raise(&reader->lines, PROBLEM("the floor has {1} rows where there must be {2}",
                                            draft->rows, FLOOR_SIDE));
    }
    if (is_sound(draft)) {
        check_stairs(reader, WAY_DOWN);
        check_stairs(reader, WAY_UP);
        check_large_monsters(reader);
    }
}
