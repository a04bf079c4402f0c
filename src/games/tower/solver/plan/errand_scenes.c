#include "games/tower/solver/plan/errand_scenes.h"

#include "games/tower/rules/scenes.h"
#include "games/tower/solver/plan/tool_uses.h"

enum {
    BOMB_PERCENT = 30, /* of the times that guards must die */
    GATES_MOST = 3,    /* opened on the way to one scene */
};

static Board person_cells(const ScoutErrand *errand, Tile person, int *floor) {
    const Position *position = errand->position;
    for (*floor = errand->scout->puzzle->pack->floor_count - 1; *floor >= 0; --*floor) {
        Board cells = board_holding(position->state.tile[*floor], position->floor[*floor].people,
                                    person, person);
        if (cells) {
            return cells;
        }
    }
    return 0;
}

/* The cells to push into for a scene, and in `*floor` where they are; none if it cannot be had. */
static Board scene_cells(const ScoutErrand *errand, const TowerScene *scene, int *floor) {
    if (scene->trigger == TRIGGER_TALK || scene->trigger == TRIGGER_TRADE) {
        return person_cells(errand, scene->actor, floor);
    }
    *floor = scene->floor;
    if (*floor == NO_FLOOR) {
        return 0;
    }
    const TowerState *state = &errand->position->state;
    const FloorSurvey *survey = &errand->position->floor[*floor];
    switch (scene->trigger) {
    case TRIGGER_STEP:
    case TRIGGER_BUMP:
        return board_of_list(&scene->cells) & (survey->step_triggers | survey->bump_triggers);
    case TRIGGER_DEAD:
        return (board_of_list(&scene->cells) & survey->monsters) |
               board_holding(state->tile[*floor], survey->monsters, scene->actor, scene->actor);
    case TRIGGER_PATTERN:
        return survey->bare ? board_of_list(&scene->absent) & ~survey->bare : 0;
    default:
        return 0;
    }
}

static void set_off(ScoutErrand *errand, int index) {
    const TowerScene *scene = &errand->scout->puzzle->pack->scene[index];
    bool needs_all = scene->trigger == TRIGGER_DEAD || scene->trigger == TRIGGER_PATTERN;
    int floor = NO_FLOOR;
    Board cells = scene_cells(errand, scene, &floor);
    if (cells) {
        errand_turn_to(errand, floor);
    }
    if (needs_all && cells &&
        position_may_use(errand->scout->puzzle, errand->position, TILE_BOMB) &&
        rng_percent(errand->rng, BOMB_PERCENT)) {
        Board guards = cells & errand->position->floor[floor].monsters;
        Board site = tool_bomb_site(errand->scout->puzzle, errand->position, floor, guards);
        if (site) {
            path_do(errand->scout, &errand->style,
                    (RouteStep){ROUTE_USE, floor, board_first(site), TILE_BOMB});
            cells = scene_cells(errand, scene, &floor);
        }
    }
    for (int left = needs_all ? board_count(cells) : 1; left > 0 && cells; left--) {
        int cell = board_pick(cells, errand->rng);
        if (needs_all && !path_approach(errand->scout, &errand->style, floor, cells, &cell)) {
            return;
        }
        if (scene->trigger == TRIGGER_TRADE) {
            errand_deal_with(errand, floor, cell);
        } else {
            path_do(errand->scout, &errand->style, (RouteStep){ROUTE_GO, floor, cell});
        }
        cells = needs_all ? scene_cells(errand, scene, &floor) : 0;
    }
}

/* For what lies behind a gate: sets off a scene of its floor that opens something. */
static bool open_the_way(ScoutErrand *errand, int floor) {
    const TowerPack *pack = errand->scout->puzzle->pack;
    const TowerFloor *plan = &pack->floor[floor];
    int count = 0;
    int picked = NO_SCENE;
    for (int i = plan->first_scene; i < plan->first_scene + plan->scene_count; i++) {
        int where = NO_FLOOR;
        bool opens = false;
        for (int n = 0; n < pack->scene[i].command_count; n++) {
            const SceneCommand *command = &pack->command[pack->scene[i].first_command + n];
            opens |= command->kind == COMMAND_OPEN && command->floor == floor;
        }
        if (opens && scene_is_ready(pack, &errand->position->state, i) &&
            scene_cells(errand, &pack->scene[i], &where) && where == floor &&
            rng_below(errand->rng, ++count) == 0) {
            picked = i;
        }
    }
    if (picked != NO_SCENE) {
        set_off(errand, picked);
    }
    return picked != NO_SCENE;
}

static bool concerns_the_top(const ScoutErrand *errand, const TowerScene *scene, int floor) {
    const TowerPack *pack = errand->scout->puzzle->pack;
    bool concerns = floor >= errand->position->top || floor == scout_hero(errand->scout)->floor;
    for (int i = 0; i < scene->command_count; i++) {
        const SceneCommand *command = &pack->command[scene->first_command + i];
        bool elsewhere = (command->kind == COMMAND_PUT || command->kind == COMMAND_OPEN) &&
                         command->cell != NO_CELL && command->floor != floor;
        concerns |= elsewhere || command->kind == COMMAND_END || command->kind == COMMAND_TELEPORT;
    }
    return concerns;
}

bool errand_set_off_any(ScoutErrand *errand, int only_floor, int lead_weight) {
    Puzzle *puzzle = errand->scout->puzzle;
    int total = 0;
    int picked = NO_SCENE;
    puzzle->work += (int64_t)puzzle->pack->scene_count * 2 * WORK_SCAN;
    for (int i = 0; i < puzzle->pack->scene_count; i++) {
        const TowerScene *scene = &puzzle->pack->scene[i];
        int floor = NO_FLOOR;
        if (puzzle->idle[i] || !scene_is_ready(puzzle->pack, &errand->position->state, i)) {
            continue;
        }
        puzzle->work += WORK_PATH_CELL / 2;
        if (scene_cells(errand, scene, &floor) && (only_floor == NO_FLOOR || floor == only_floor)) {
            int weight = concerns_the_top(errand, scene, floor) ? lead_weight : 1;
            total += weight;
            picked = rng_below(errand->rng, total) < weight ? i : picked;
        }
    }
    if (picked != NO_SCENE) {
        int events = errand->scout->trace.count;
        set_off(errand, picked);
        for (int i = 0; i < GATES_MOST && errand->scout->trace.count == events &&
                        open_the_way(errand, errand->floor);
             i++) {
            events = errand->scout->trace.count;
            if (scene_is_ready(puzzle->pack, &errand->position->state, picked)) {
                set_off(errand, picked);
            }
        }
    }
    return picked != NO_SCENE;
}
