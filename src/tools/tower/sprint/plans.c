/* The floor plans. Eleven short rows are the left half and the middle column of a mirrored plan.
 * Six long rows are the top half of one that is the same upside down. */
#include <string.h>

#include "tools/tower/sprint/draft.h"

enum { MIDDLE = FLOOR_SIDE / 2, LAST = FLOOR_SIDE - 1 };

/* clang-format off */
static const char *const PLANS[][FLOOR_SIDE] = {
    /* chapel */
    {"s..#.s",
     ".o.?.=",
     "...#o=",
     "#?###?",
     "...#.=",
     "T..?.=",
     "T..#o=",
     "##?##?",
     "...#.=",
     ".o.?.=",
     "s..#.s"},
    /* cloister */
    {"..#..s",
     "s.?...",
     "..###?",
     "#?#...",
     "..#.~~",
     "..?.~~",
     "..#.~~",
     "#?#...",
     "..###?",
     "s.?...",
     "..#..s"},
    /* round tower */
    {"::#..s",
     ":.?..=",
     "..###?",
     "s.#..=",
     "#?#.o=",
     "..?..=",
     "..#.o=",
     "#?#..=",
     "..###?",
     ":.?..=",
     "::#..s"},
    /* cells */
    {".#.#.s",
     ".#.#..",
     "?#?#.=",
     ".....=",
     "o####?",
     "..#...",
     "s.?.TT",
     "..#...",
     "#?###?",
     "...#..",
     "o..?.s"},
    /* moat */
    {"s.#~~~",
     "..#~.s",
     "..#~..",
     "#?#~~?",
     "..#..=",
     "..?.o=",
     "s.#..=",
     "#?###?",
     "...#.=",
     "~~.?.=",
     "~~.#.s"},
    /* hourglass */
    {"s.?..s",
     "..#o..",
     "?###..",
     "..:##?",
     "..:#..",
     "..?..@",
     "..:#..",
     "#?:##?",
     "..##..",
     "..#o..",
     "s.?..s"},
    /* galleries */
    {"s..#.s",
     "...?..",
     "#?###?",
     "..#...",
     "..#.o.",
     "..?...",
     "?####?",
     "...#..",
     ".T.?..",
     ".T.#..",
     "...#os"},
    /* cross */
    {":::#.s",
     ":::#..",
     ":s.#..",
     ":..##?",
     "#?#...",
     "..?..@",
     "..#...",
     "#?###?",
     ":..#..",
     ":..?..",
     ":::#.s"},
    /* barracks */
    {"s.#..s",
     "..#.TT",
     "..?...",
     "#?#?##",
     "..#..#",
     "s.?..?",
     "..#..#",
     "#?##?#",
     "..#...",
     "o.?.o.",
     "..#..s"},
    /* throne room */
    {"..#o.s",
     "s.?..=",
     "..#o.=",
     "#?#..=",
     "..###?",
     "..#..=",
     "..?.o=",
     "####.=",
     "s.###?",
     "..?..=",
     "..#o.s"},
    /* wells */
    {"s..#.s",
     ".~.?..",
     "...#..",
     "?####?",
     "...#..",
     ".~.?.@",
     "s..#..",
     "##?##?",
     "...#..",
     ".~.?..",
     "...#.s"},
    /* bridges */
    {"..#::s",
     "s.#::.",
     "..?...",
     "#?#::?",
     "..#::=",
     "..?..=",
     "s.#::=",
     "#?#::?",
     "..?...",
     "..#::.",
     "..#::s"},
    /* market */
    {"s.#o.s",
     "..?...",
     "..#...",
     "?####?",
     "..o#..",
     "...?.=",
     "s..#.=",
     "##?##?",
     "o..#..",
     "...?..",
     "o..#.s"},
    /* keyhole */
    {":::..s",
     "::#...",
     "..###?",
     "s.#...",
     "..?.o.",
     "#?#...",
     "..###?",
     "s..#.=",
     "...?.=",
     "##?#.=",
     ":..#.s"},
    /* pinwheel */
    {"s..#..s#...",
     ".o.?...?.T.",
     "...#...#.T.",
     "#?###?##...",
     "..#.....##?",
     "..?..@..?.."},
    /* steps */
    {"s.#...#..o.",
     "..?.o.?....",
     "..#...#s...",
     "#?###?###?#",
     "...#...#...",
     "~~.?.@.?.~~"},
    /* lagoon */
    {"s..#.s.?...",
     "...?...#.~~",
     "#?###?##.~~",
     "..#....#..s",
     "o.?.~~.##?#",
     "..#.~~~.#.."},
    /* spiral */
    {"s.?...#...s",
     "..#.o.?..o.",
     "..#...#....",
     "?###?####?#",
     "...#...#...",
     "s..?.@.?..s"},
    /* long hall */
    {"s.#..#..#.s",
     "..#..#..#..",
     "#?##?#?##?#",
     "...........",
     ".o..TTT..o.",
     "...........",
     "#?###?###?#",
     "...#...#...",
     "...?...?.~~",
     ".o.#...#.~~",
     "s..#.s.#..."},
    /* quarry */
    {"::..#..s#..",
     ":s..?...?..",
     "....#...#.s",
     "#?####?##?#",
     "..#.....#..",
     "..?.~~~.#..",
     "..#..~~.?.o",
     "#?#.....#..",
     "..###?###?#",
     "..?....?...",
     "s.#.o.s#..:"},
    /* inn */
    {"s.#..#...o.",
     "..#..?.TT..",
     "#?##?#.TT.s",
     ".....#.....",
     ".o.o.##?###",
     ".....?...#.",
     "##?###s..?.",
     "...#..##?#.",
     "...?..#....",
     "s..#..?.oo.",
     "...#..#s..."},
    /* terraces */
    {":::#.s.#:::",
     "s..?...?..s",
     "...##?##...",
     "#?##...##?#",
     "...#.@.#...",
     ".~.#...?.~.",
     "...##?##...",
     "?###...###?",
     "...?...#...",
     ".o.#.o.?.o.",
     "s..#...#..s"},
};
/* clang-format on */

int floor_plan_count(void) {
    return COUNT_OF(PLANS);
}

bool floor_plan_is_open(const FloorPlan *plan, int cell) {
    return cell != NO_CELL && strchr(".s=@", plan->cell[cell]);
}

static void fill_room(const FloorPlan *plan, int cell, int room, int room_at[FLOOR_CELLS]) {
    if (floor_plan_is_open(plan, cell) && room_at[cell] == NO_ROOM) {
        room_at[cell] = room;
        for (Heading heading = 0; heading < HEADINGS; heading++) {
            fill_room(plan, cell_beside(cell, heading), room, room_at);
        }
    }
}

int floor_plan_rooms(const FloorPlan *plan, int room_at[FLOOR_CELLS]) {
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        room_at[cell] = NO_ROOM;
    }
    int count = 0;
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        if (floor_plan_is_open(plan, cell) && room_at[cell] == NO_ROOM) {
            fill_room(plan, cell, count++, room_at);
        }
    }
    return count;
}

static char plan_at(const char *const *rows, int x, int y) {
    if (strlen(rows[0]) < FLOOR_SIDE) {
        return rows[y][min_int(x, LAST - x)];
    }
    bool is_turned = !rows[LAST] && (y > MIDDLE || (y == MIDDLE && x > MIDDLE));
    const char *row = rows[is_turned ? LAST - y : y];
    return row[is_turned ? LAST - x : x];
}

FloorPlan floor_plan(int index, int turn) {
    FloorPlan plan;
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        Point at = cell_point(cell);
        at = (Point){turn & 1 ? LAST - at.x : at.x, turn & 2 ? LAST - at.y : at.y};
        plan.cell[cell] = plan_at(PLANS[index], turn & 4 ? at.y : at.x, turn & 4 ? at.x : at.y);
    }
    return plan;
}
