/* A proof's moves as the text of a route. */
#include <stdlib.h>

#include "base/log.h"
#include "games/tower/rules/travel.h"
#include "tools/tower/routes.h"
#include "tools/tower/sprint/draft.h"

typedef struct {
    const TowerPack *pack;
    TowerState state;
    FILE *out;
} RouteWriter;

/* Returns how many actions that took, or 0 if there is no free way. */
static int walk(const TowerPack *pack, TowerState *state, RouteStep step) {
    TowerAction action;
    TowerReport report;
    int actions = 0;
    for (int done = 0; done == 0; actions++) {
        if (tower_route_next(pack, state, &step, 1, &done, &action) != ROUTE_ACTS ||
            !tower_act(pack, state, action, &report)) {
            return 0;
        }
    }
    return actions;
}

static bool take_step(RouteWriter *writer, RouteStep step) {
    fprintf(writer->out, "%s\n", route_step_words(writer->pack, &step).text);
    return walk(writer->pack, &writer->state, step) > 0;
}

/* A route finds its own way only by stairs that it has climbed once. */
static bool is_wanted(const TowerState *state, RouteStep step) {
    Tile tile = state->tile[step.floor][step.cell];
    return tile_is_item(tile) || (tile == TILE_STAIRS_UP && !tower_visited(state, step.floor + 1));
}

/* Nearest first. */
static void pick_up_loot(RouteWriter *writer) {
    for (int nearest = 1; nearest > 0 && !tower_is_over(&writer->state);) {
        RouteStep best = {ROUTE_GO};
        nearest = 0;
        for (int i = 0; i < SPRINT_FLOORS * FLOOR_CELLS; i++) {
            RouteStep step = {ROUTE_GO, i / FLOOR_CELLS, i % FLOOR_CELLS};
            if (is_wanted(&writer->state, step)) {
                TowerState trial = writer->state;
                int actions = walk(writer->pack, &trial, step);
                if (actions > 0 && (nearest == 0 || actions < nearest)) {
                    nearest = actions;
                    best = step;
                }
            }
        }
        if (nearest > 0) {
            take_step(writer, best);
        }
    }
}

char *draft_route_text(const TowerPack *pack, const SprintGraph *graph, const SprintPosition *end) {
    char *text;
    size_t size;
    RouteWriter writer = {pack, .out = open_memstream(&text, &size)};
    TowerReport report;
    tower_begin(pack, &writer.state, &report);
    bool followed = true;
    for (int i = 0; i < end->move_count && followed; i++) {
        int move = end->move[i];
        pick_up_loot(&writer);
        followed = take_step(
            &writer,
            move >= SPRINT_BUY
                ? (RouteStep){ROUTE_BUY, graph->altar_floor, graph->altar_cell, move - SPRINT_BUY}
                : (RouteStep){ROUTE_GO, graph->gate[move].floor, graph->gate[move].cell});
    }
    fclose(writer.out);
    if (!followed || writer.state.ending == ENDING_NONE || writer.state.hero.hp != end->hp) {
        log_error("%s: the game's rules do not bear out the proof", pack->name.english);
        abort();
    }
    return text;
}
