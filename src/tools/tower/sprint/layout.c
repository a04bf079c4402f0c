/* From a plan to a floor: which doorways hold a gate, and where the stairs and the loot go. */
#include <stdlib.h>

#include "tools/tower/sprint/draft.h"

enum { ROOMS_MOST = 12, DOORWAYS_MOST = 20, LOOPS_MOST = 2, ARCHES_MOST = 2, FAR = 99 };

typedef struct {
    int cell, room[2];
} Doorway;

typedef struct {
    SprintDraft *draft;
    Rng *rng;
    int floor;
    const char *plan;
    Tile *tile;
    int room_at[FLOOR_CELLS];
    int room_count;
    Doorway doorway[DOORWAYS_MOST];
    int doorway_count;
} FloorLayout;

static bool is_floor(const FloorLayout *layout, int cell) {
    return floor_plan_is_open(&layout->draft->plan[layout->floor], cell);
}

/* Lists the doorways in a shuffled order. */
static void add_doorway(FloorLayout *layout, int cell) {
    int across = is_floor(layout, cell_beside(cell, HEADING_UP)) ? FLOOR_SIDE : 1;
    int place = rng_below(layout->rng, layout->doorway_count + 1);
    layout->doorway[layout->doorway_count++] = layout->doorway[place];
    layout->doorway[place] =
        (Doorway){cell, {layout->room_at[cell - across], layout->room_at[cell + across]}};
}

static void read_plan(FloorLayout *layout) {
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        char mark = layout->plan[cell];
        layout->tile[cell] = is_floor(layout, cell) ? TILE_FLOOR
                             : mark == ':'          ? TILE_VOID
                             : mark == '~'          ? draft_pool_tile(layout->draft)
                                                    : TILE_WALL;
    }
    layout->room_count = floor_plan_rooms(&layout->draft->plan[layout->floor], layout->room_at);
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        if (layout->plan[cell] == '?') {
            add_doorway(layout, cell);
        }
    }
}

static int group_of(const int *joined_to, int room) {
    return joined_to[room] == room ? room : group_of(joined_to, joined_to[room]);
}

/* A tree of doorways joins the rooms. Loops add gates to it, and open arches take some away. */
static bool open_doorways(FloorLayout *layout, int gates) {
    SprintDraft *draft = layout->draft;
    int loops = gates - (layout->room_count - 1);
    int arches = -loops;
    int joined_to[ROOMS_MOST];
    if (loops > LOOPS_MOST || arches > ARCHES_MOST || gates > layout->doorway_count) {
        return false;
    }
    for (int room = 0; room < ROOMS_MOST; room++) {
        joined_to[room] = room;
    }
    for (int i = 0; i < layout->doorway_count; i++) {
        const Doorway *doorway = &layout->doorway[i];
        int one = group_of(joined_to, doorway->room[0]);
        int other = group_of(joined_to, doorway->room[1]);
        if (one != other && arches-- > 0) {
            layout->tile[doorway->cell] = TILE_FLOOR;
        } else if (one != other || loops-- > 0) {
            layout->tile[doorway->cell] = TILE_FIRST_MONSTER;
            draft->gate[draft->gate_count++] = (DraftPlace){layout->floor, doorway->cell};
        }
        joined_to[one] = other;
    }
    return true;
}

static int gates_between(const FloorLayout *layout, int from_cell, int to_cell) {
    int gates[ROOMS_MOST];
    for (int room = 0; room < ROOMS_MOST; room++) {
        gates[room] = room == layout->room_at[from_cell] ? 0 : FAR;
    }
    for (int i = 0; i < 2 * layout->doorway_count * layout->room_count; i++) {
        const Doorway *doorway = &layout->doorway[i / 2 % layout->doorway_count];
        Tile tile = layout->tile[doorway->cell];
        int *beyond = &gates[doorway->room[i % 2]];
        if (tile != TILE_WALL) {
            *beyond = min_int(*beyond, gates[doorway->room[1 - i % 2]] + (tile != TILE_FLOOR));
        }
    }
    return gates[layout->room_at[to_cell]];
}

static int any_place(const FloorLayout *layout) {
    int cell;
    do {
        cell = rng_below(layout->rng, FLOOR_CELLS);
    } while (layout->plan[cell] != 's');
    return cell;
}

/* The way on lies two or three gates from the way in. */
static bool place_stairs(FloorLayout *layout, bool has_altar) {
    int in = any_place(layout);
    int out = any_place(layout);
    int altar = any_place(layout);
    int gates = gates_between(layout, in, out);
    if (layout->floor == 0) {
        layout->draft->start = (DraftPlace){0, in};
    } else {
        layout->tile[in] = TILE_STAIRS_DOWN;
    }
    bool is_top = layout->floor == SPRINT_FLOORS - 1;
    layout->tile[out] = is_top ? TILE_FIRST_MONSTER + BOSS_KIND : TILE_STAIRS_UP;
    if (has_altar) {
        layout->tile[altar] = TILE_ALTAR;
    }
    return gates >= 2 && gates <= 3 && !(has_altar && (altar == in || altar == out));
}

/* Lower is better: the middle of the room, and not in front of a doorway. FAR for no spot. */
static int spot_rank(const FloorLayout *layout, int cell, Point twice_middle) {
    Point at = cell_point(cell);
    int rank = abs(2 * at.x - twice_middle.x) + abs(2 * at.y - twice_middle.y);
    for (Heading heading = 0; heading < HEADINGS; heading++) {
        int next = cell_beside(cell, heading);
        Tile tile = next == NO_CELL ? TILE_WALL : layout->tile[next];
        if (tile_is_stairs(tile) || tile == TILE_ALTAR || tile == TILE_FIRST_MONSTER + BOSS_KIND) {
            return FAR;
        }
        rank += tile == TILE_FIRST_MONSTER ? 3 : 0;
    }
    bool is_start = layout->floor == 0 && cell == layout->draft->start.cell;
    return layout->tile[cell] == TILE_FLOOR && !is_start ? rank : FAR;
}

static void add_spots(FloorLayout *layout, int room) {
    SprintDraft *draft = layout->draft;
    Point low = {FLOOR_SIDE, FLOOR_SIDE};
    Point high = {0, 0};
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        Point at = cell_point(cell);
        if (layout->room_at[cell] == room) {
            low = (Point){min_int(low.x, at.x), min_int(low.y, at.y)};
            high = (Point){max_int(high.x, at.x), max_int(high.y, at.y)};
        }
    }
    int rank[FLOOR_CELLS];
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        Point twice_middle = {low.x + high.x, low.y + high.y};
        rank[cell] = layout->room_at[cell] == room ? spot_rank(layout, cell, twice_middle) : FAR;
    }
    for (int spot = 0; spot < SPOTS_A_ROOM; spot++) {
        int best = 0;
        for (int cell = 0; cell < FLOOR_CELLS; cell++) {
            best = rank[cell] < rank[best] ? cell : best;
        }
        if (rank[best] < FAR && draft->spot_count < COUNT_OF(draft->spot)) {
            draft->spot[draft->spot_count++] = (DraftPlace){layout->floor, best};
            rank[best] = FAR;
        }
    }
}

bool draft_lay_floor(SprintDraft *draft, Rng *rng, int floor, int gates, bool has_altar) {
    FloorLayout layout = {draft, rng, floor, draft->plan[floor].cell, draft->tile[floor]};
    read_plan(&layout);
    if (!open_doorways(&layout, gates) || !place_stairs(&layout, has_altar)) {
        return false;
    }
    for (int room = 0; room < layout.room_count; room++) {
        add_spots(&layout, room);
    }
    return true;
}
