/* A sprint's props. They are chosen by its number, and never change how it plays. */
#include "tools/tower/sprint/draft.h"

enum { CHOICES = 3, FORGE = 3, MARK_ONE_IN = 11 };

static const struct {
    const char *scenery;
    const char *hanging[CHOICES], *furniture[CHOICES], *table, *carpet[2];
    const char *paving[2], *mark[2], *afloat;
} DRESSINGS[SCENERIES] = {
    {"keep",
     {"banner", "weapons", "ivy"},
     {"barrels", "pillar", "crates"},
     "feast",
     {"carpet", "rug"},
     {"planks", "chequer"},
     {"straw", "grass"},
     "rocks"},
    {"crypt",
     {"skulls", "chains", "ivy"},
     {"tomb", "statue", "pew"},
     "table",
     {"rug", "carpet"},
     {"sand", "chequer"},
     {"bones", "puddle"},
     "lilies"},
    {"library",
     {"shelves", "painting", "chart"},
     {"desk", "drawers", "statue"},
     "table",
     {"carpet", "rug"},
     {"planks", "chequer"},
     {"papers", "papers"},
     "rocks"},
    {"forge",
     {"gear", "pipes", "chains"},
     {"anvil", "furnace", "crates"},
     "table",
     {"sand", "rug"},
     {"sand", "planks"},
     {"embers", "grate"},
     "rocks"},
    {"stars",
     {"chart", "ivy", "banner"},
     {"telescope", "pillar", "statue"},
     "table",
     {"rug", "carpet"},
     {"chequer", "planks"},
     {"papers", "puddle"},
     "cloud"},
};

Tile draft_pool_tile(const SprintDraft *draft) {
    return draft->scenery == FORGE ? TILE_LAVA : TILE_VOID;
}

static uint32_t dice(const SprintDraft *draft, int floor, int purpose) {
    return rng_noise(draft->number * SPRINT_FLOORS + floor, purpose) >> 8;
}

/* Seen from the front, with open floor at its foot. */
static bool is_wall_face(const Tile *tiles, int cell) {
    int below = cell_beside(cell, HEADING_DOWN);
    return tiles[cell] == TILE_WALL && below != NO_CELL &&
           (tiles[below] == TILE_FLOOR || tile_is_item(tiles[below]));
}

/* The same left and right. Only a torch hangs beside a gate, which must stand out. */
static const char *hanging_on(const SprintDraft *draft, int floor, int cell) {
    const Tile *tiles = draft->tile[floor];
    Point at = cell_point(cell);
    for (Heading heading = HEADING_LEFT; heading <= HEADING_RIGHT; heading++) {
        int next = cell_beside(cell, heading);
        if (next != NO_CELL && (tile_is_door(tiles[next]) || tile_is_monster(tiles[next]))) {
            return dice(draft, floor, at.y) % 3 == 0 ? "torch" : NULL;
        }
    }
    int column = min_int(at.x, FLOOR_SIDE - 1 - at.x);
    bool is_hung = (column + dice(draft, floor, FLOOR_SIDE + at.y)) % 2;
    return is_hung ? DRESSINGS[draft->scenery].hanging[dice(draft, floor, -at.y - 1) % CHOICES]
                   : NULL;
}

static const char *prop_on(const SprintDraft *draft, int floor, int cell, bool is_paved) {
    const Tile *tiles = draft->tile[floor];
    Point at = cell_point(cell);
    uint32_t chance = dice(draft, floor, FLOOR_CELLS + cell);
    switch (draft->plan[floor].cell[cell]) {
    case 'o':
        return DRESSINGS[draft->scenery].furniture[(dice(draft, floor, 99) + at.y / 4) % CHOICES];
    case 'T':
        return DRESSINGS[draft->scenery].table;
    case '=':
        return DRESSINGS[draft->scenery].carpet[dice(draft, floor, 98) % 2];
    case '@':
        return dice(draft, floor, 96) % 3 == 0 ? "circle" : NULL;
    case '~':
    case ':':
        return tiles[cell] == TILE_VOID && chance % 4 == 0 ? DRESSINGS[draft->scenery].afloat
                                                           : NULL;
    case '.':
        return tiles[cell] == TILE_FLOOR && !is_paved && chance % MARK_ONE_IN == 0
                   ? DRESSINGS[draft->scenery].mark[chance / MARK_ONE_IN % 2]
                   : NULL;
    default:
        return is_wall_face(tiles, cell) ? hanging_on(draft, floor, cell) : NULL;
    }
}

/* The rooms that matter have a floor of their own. */
static void write_paving(const SprintDraft *draft, int floor, bool *paved, FILE *out) {
    int room_at[FLOOR_CELLS];
    SprintSet rooms = 0;
    floor_plan_rooms(&draft->plan[floor], room_at);
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        Tile tile = draft->tile[floor][cell];
        if (tile == TILE_ALTAR || tile == TILE_FIRST_MONSTER + BOSS_KIND ||
            tile == TILE_STAIRS_UP) {
            rooms |= sprint_bit(room_at[cell]);
        }
    }
    fprintf(out, "prop %s", DRESSINGS[draft->scenery].paving[dice(draft, floor, 97) % 2]);
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        paved[cell] = room_at[cell] != NO_ROOM && rooms & sprint_bit(room_at[cell]);
        if (paved[cell]) {
            fprintf(out, " %d,%d", cell_point(cell).x, cell_point(cell).y);
        }
    }
    fputc('\n', out);
}

void draft_write_props(const SprintDraft *draft, int floor, FILE *out) {
    fprintf(out, "scenery %s\n", DRESSINGS[draft->scenery].scenery);
    bool paved[FLOOR_CELLS];
    write_paving(draft, floor, paved, out);
    /* A circle goes last, since it covers the cells round it. */
    for (int i = 0; i < 2 * FLOOR_CELLS; i++) {
        int cell = i % FLOOR_CELLS;
        const char *prop = prop_on(draft, floor, cell, paved[cell]);
        if (prop && (draft->plan[floor].cell[cell] == '@') == (i >= FLOOR_CELLS)) {
            fprintf(out, "prop %s %d,%d\n", prop, cell_point(cell).x, cell_point(cell).y);
        }
    }
}
