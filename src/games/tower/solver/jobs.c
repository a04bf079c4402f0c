#include "games/tower/solver/jobs.h"

#include "games/tower/rules/scenes.h"
#include "games/tower/solver/tool_uses.h"

enum {
    SCENE_PERCENT = 12, /* of all jobs; the rest are for loot */
    TOOL_PERCENT = 10,
    PURCHASE_PERCENT = 14,
    GOLD_PERCENT = 20,  /* of the jobs for loot, which are for a monster instead */
    GO_ON_PERCENT = 45, /* to more loot that lies deeper */
    CURE_PERCENT = 70,
    BOMB_PERCENT = 30,     /* of the times that guards must die */
    NEW_TOOL_PERCENT = 60, /* a tool may be worth its price only for what it then opens */
    ESCAPES_MOST = 4,
    GATES_MOST = 3,
    NEAR_TOP_FLOORS = 3,
    LEAD_WEIGHT = 20, /* of a scene that looks like the way up, against 1 for any other */
};

typedef struct {
    Scout *scout;
    const Position *position;
    Rng *rng;
    PathStyle style;
    Access access; /* this and the hero are as at the start */
    TowerHero hero;
    int floor;                  /* that it is working on */
    Board old_reach, old_items; /* there, before its latest part: the items were free to take */
} ScoutJob;

static ScoutJob job_begin(Scout *scout, const PriceList *prices) {
    scout->puzzle->work += WORK_JOB;
    Rng *rng = &scout->puzzle->rng;
    return (ScoutJob){scout,
                      &scout->position,
                      rng,
                      path_style_random(prices, rng),
                      scout->position.access,
                      *scout_hero(scout),
                      NO_FLOOR};
}

static Board free_items(const FloorSurvey *survey) {
    return board_beside(survey->reach) & survey->items & ~survey->magic & ~survey->risky &
           ~survey->spared;
}

static void turn_to(ScoutJob *job, int floor) {
    job->floor = floor;
    job->old_reach = job->position->floor[floor].reach;
    job->old_items = free_items(&job->position->floor[floor]);
}

static int nearest(Board cells, int from) {
    Board near = board_of(from);
    while (!(near & cells)) {
        near |= board_beside(near);
    }
    return board_first(near & cells);
}

/* Items that were free before the job have been left lying on purpose. */
static void gather(ScoutJob *job) {
    const TowerHero *hero = scout_hero(job->scout);
    if (hero->floor != job->floor) {
        job->floor = hero->floor;
        job->old_reach = job->old_items = 0;
    }
    for (Board cells; (cells = free_items(&job->position->floor[job->floor]) & ~job->old_items);) {
        int cell = nearest(cells, hero->cell);
        if (!path_do(job->scout, &job->style, (RouteStep){ROUTE_GO, job->floor, cell})) {
            job->old_items |= board_of(cell);
        }
        job->old_items |= job->position->floor[job->floor].items & board_of(cell);
    }
}

static void deal_with(ScoutJob *job, int floor, int cell) {
    const TowerState *state = &job->position->state;
    const Puzzle *puzzle = job->scout->puzzle;
    Tile tile = state->tile[floor][cell];
    RouteStep step = {ROUTE_GO, floor, cell};
    if (tile == TILE_ALTAR) {
        step = (RouteStep){ROUTE_BUY, floor, cell, rng_below(job->rng, STAT_GOLD)};
    } else if (tile_is_person(tile)) {
        int offers = tower_person(puzzle->pack, tile)->offer_count;
        int scene = scene_for_person(puzzle->pack, state, TRIGGER_TALK, tile);
        if (offers > 0 && (scene < 0 || puzzle->idle[scene] || rng_percent(job->rng, 50))) {
            step = (RouteStep){ROUTE_BUY, floor, cell, rng_below(job->rng, offers)};
        }
    }
    path_do(job->scout, &job->style, step);
}

/* A floor, mostly one in reach, by how many of `cells_of` it has. NO_FLOOR if none has any. */
static int pick_floor(ScoutJob *job, Board (*cells_of)(const FloorSurvey *), int lowest) {
    int upto[FLOORS_MOST];
    int total = 0;
    int floors = job->scout->puzzle->pack->floor_count;
    bool goes_far = rng_percent(job->rng, 30);
    for (int floor = lowest; floor < floors; floor++) {
        const FloorSurvey *survey = &job->position->floor[floor];
        total += survey->reach || goes_far ? board_count(cells_of(survey)) : 0;
        upto[floor] = total;
    }
    job->scout->puzzle->work += 3 * (int64_t)WORK_SCAN * (floors - lowest);
    int pick = total > 0 ? rng_below(job->rng, total) : total;
    for (int floor = lowest; floor < floors; floor++) {
        if (pick < upto[floor]) {
            return floor;
        }
    }
    return NO_FLOOR;
}

static Board loot_of(const FloorSurvey *survey) {
    return (survey->items | survey->people) & ~survey->spared;
}

static Board loot_by_lava(const FloorSurvey *survey) {
    return survey->lava ? loot_of(survey) : 0;
}

static Board prey_of(const FloorSurvey *survey) {
    return survey->monsters & ~survey->spared;
}

static Board altars_of(const FloorSurvey *survey) {
    return survey->altars;
}

static bool go_for_any(ScoutJob *job, Board (*cells_of)(const FloorSurvey *), int lowest) {
    int floor = pick_floor(job, cells_of, lowest);
    if (floor != NO_FLOOR) {
        turn_to(job, floor);
        deal_with(job, floor, board_pick(cells_of(&job->position->floor[floor]), job->rng));
    }
    return floor != NO_FLOOR;
}

/* The cheapest loot behind what the job has opened so far, or else anywhere on the floor. */
static void go_deeper(ScoutJob *job) {
    const FloorSurvey *survey = &job->position->floor[job->floor];
    Board opened = survey->reach & ~job->old_reach;
    Board targets = loot_of(survey) & ~job->old_items;
    int cell = NO_CELL;
    if (targets &&
        (path_approach_from(job->scout, &job->style, job->floor, opened, targets, &cell) ||
         (rng_percent(job->rng, 50) &&
          path_approach(job->scout, &job->style, job->floor, targets, &cell)))) {
        deal_with(job, job->floor, cell);
    }
}

/* The cells to push into for a scene, and in `*floor` where they are; none if it cannot be had. */
static Board scene_cells(const ScoutJob *job, const TowerScene *scene, int *floor) {
    const TowerState *state = &job->position->state;
    const FloorSurvey *survey = &job->position->floor[scene->floor];
    *floor = scene->floor;
    switch (scene->trigger) {
    case TRIGGER_STEP:
    case TRIGGER_BUMP:
        return board_of_list(&scene->cells) & (survey->tripwires | survey->knockers);
    case TRIGGER_DEAD:
        return (board_of_list(&scene->cells) & survey->monsters) |
               board_holding(state->tile[*floor], survey->monsters, scene->actor, scene->actor);
    case TRIGGER_PATTERN:
        return survey->bare ? board_of_list(&scene->absent) & ~survey->bare : 0;
    case TRIGGER_TALK:
    case TRIGGER_TRADE:
        for (*floor = job->scout->puzzle->pack->floor_count - 1; *floor >= 0; --*floor) {
            Board people = job->position->floor[*floor].people;
            people = board_holding(state->tile[*floor], people, scene->actor, scene->actor);
            if (people) {
                return people;
            }
        }
        return 0;
    default:
        return 0;
    }
}

static void set_off(ScoutJob *job, int index) {
    const TowerScene *scene = &job->scout->puzzle->pack->scene[index];
    bool needs_all = scene->trigger == TRIGGER_DEAD || scene->trigger == TRIGGER_PATTERN;
    int floor = NO_FLOOR;
    Board cells = scene_cells(job, scene, &floor);
    if (cells) {
        turn_to(job, floor);
    }
    if (needs_all && cells && position_may_use(job->scout->puzzle, job->position, TILE_BOMB) &&
        rng_percent(job->rng, BOMB_PERCENT)) {
        Board guards = cells & job->position->floor[floor].monsters;
        Board site = tool_bomb_site(job->scout->puzzle, job->position, floor, guards);
        if (site) {
            path_do(job->scout, &job->style,
                    (RouteStep){ROUTE_USE, floor, board_first(site), TILE_BOMB});
            cells = scene_cells(job, scene, &floor);
        }
    }
    for (int left = needs_all ? board_count(cells) : 1; left > 0 && cells; left--) {
        int cell = board_pick(cells, job->rng);
        if (needs_all && !path_approach(job->scout, &job->style, floor, cells, &cell)) {
            return;
        }
        if (scene->trigger == TRIGGER_TRADE) {
            deal_with(job, floor, cell);
        } else {
            path_do(job->scout, &job->style, (RouteStep){ROUTE_GO, floor, cell});
        }
        cells = needs_all ? scene_cells(job, scene, &floor) : 0;
    }
}

/* For what lies behind a gate: sets off a scene of its floor that opens something. */
static bool open_the_way(ScoutJob *job, int floor) {
    const TowerPack *pack = job->scout->puzzle->pack;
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
        if (opens && scene_is_ready(pack, &job->position->state, i) &&
            scene_cells(job, &pack->scene[i], &where) && where == floor &&
            rng_below(job->rng, ++count) == 0) {
            picked = i;
        }
    }
    if (picked != NO_SCENE) {
        set_off(job, picked);
    }
    return picked != NO_SCENE;
}

static bool concerns_the_top(const ScoutJob *job, const TowerScene *scene, int floor) {
    const TowerPack *pack = job->scout->puzzle->pack;
    bool concerns = floor >= job->position->top || floor == scout_hero(job->scout)->floor;
    for (int i = 0; i < scene->command_count; i++) {
        const SceneCommand *command = &pack->command[scene->first_command + i];
        bool elsewhere = (command->kind == COMMAND_PUT || command->kind == COMMAND_OPEN) &&
                         command->cell != NO_CELL && command->floor != floor;
        concerns |= elsewhere || command->kind == COMMAND_END || command->kind == COMMAND_TELEPORT;
    }
    return concerns;
}

/* `only_floor` may be NO_FLOOR. */
static bool set_off_any(ScoutJob *job, int only_floor, int lead_weight) {
    Puzzle *puzzle = job->scout->puzzle;
    int total = 0;
    int picked = NO_SCENE;
    puzzle->work += (int64_t)puzzle->pack->scene_count * 2 * WORK_SCAN;
    for (int i = 0; i < puzzle->pack->scene_count; i++) {
        const TowerScene *scene = &puzzle->pack->scene[i];
        int floor = NO_FLOOR;
        if (puzzle->idle[i] || !scene_is_ready(puzzle->pack, &job->position->state, i)) {
            continue;
        }
        puzzle->work += WORK_PATH_CELL / 2;
        if (scene_cells(job, scene, &floor) && (only_floor == NO_FLOOR || floor == only_floor)) {
            int weight = concerns_the_top(job, scene, floor) ? lead_weight : 1;
            total += weight;
            picked = rng_below(job->rng, total) < weight ? i : picked;
        }
    }
    if (picked != NO_SCENE) {
        int events = job->scout->trace.count;
        set_off(job, picked);
        for (int i = 0;
             i < GATES_MOST && job->scout->trace.count == events && open_the_way(job, job->floor);
             i++) {
            events = job->scout->trace.count;
            if (scene_is_ready(puzzle->pack, &job->position->state, picked)) {
                set_off(job, picked);
            }
        }
    }
    return picked != NO_SCENE;
}

static bool use_tool(ScoutJob *job, Tile tool, bool any_wing) {
    RouteStep step;
    if (tool == TILE_SNOW_CRYSTAL && rng_percent(job->rng, 80) &&
        go_for_any(job, loot_by_lava, 0)) {
        return true;
    }
    if (tool == TILE_FLOOR ||
        !tool_use_pick(job->scout->puzzle, job->position, tool, any_wing, &step)) {
        return false;
    }
    turn_to(job, step.floor);
    path_do(job->scout, &job->style, step);
    return true;
}

static bool use_any_tool(ScoutJob *job, bool any_wing) {
    return use_tool(job, tool_pick(job->scout->puzzle, job->position), any_wing);
}

static void get_out(ScoutJob *job) {
    Scout *scout = job->scout;
    for (int i = 0; i < ESCAPES_MOST && !scout_is_over(scout); i++) {
        RouteStep flight;
        if (path_regain_stairs(scout, &(PathStyle){.improvises = true}) ||
            path_regain_stairs(scout, &job->style)) {
            return;
        }
        if (set_off_any(job, scout_hero(scout)->floor, 1)) {
            gather(job);
        } else if (!tool_use_escape(scout->puzzle, job->position, &flight) ||
                   !path_do(scout, &job->style, flight)) {
            return;
        }
    }
}

static void cure(ScoutJob *job) {
    const TowerHero *hero = scout_hero(job->scout);
    if (tower_is_ailing(hero) && tower_carried(hero, TILE_REMEDY) > 0 &&
        rng_percent(job->rng, CURE_PERCENT)) {
        scout_do(job->scout, (RouteStep){ROUTE_USE, hero->floor, hero->cell, TILE_REMEDY});
    }
}

static void follow_through(ScoutJob *job) {
    gather(job);
    while (rng_percent(job->rng, GO_ON_PERCENT) && !scout_is_over(job->scout)) {
        bool has_guards =
            job->position->floor[job->floor].wanted & job->position->floor[job->floor].monsters;
        if (!(has_guards && rng_percent(job->rng, 30) && set_off_any(job, job->floor, 1))) {
            go_deeper(job);
        }
        gather(job);
    }
    cure(job);
    if (job->access == ACCESS_STAIRS) {
        get_out(job);
    }
}

static void job_finish(ScoutJob *job, int events_before) {
    if (job->scout->trace.count == events_before || job->floor == NO_FLOOR) {
        return;
    }
    follow_through(job);
    for (int tool = TILE_BOOK; tool < TILE_ITEMS_END; tool++) {
        if (tower_carried(scout_hero(job->scout), (Tile)tool) >
                tower_carried(&job->hero, (Tile)tool) &&
            tower_tool_is_used((Tile)tool) && tool != TILE_HOLY_WATER &&
            rng_percent(job->rng, NEW_TOOL_PERCENT) && use_tool(job, (Tile)tool, false)) {
            follow_through(job);
        }
    }
}

void job_any(Scout *scout, const PriceList *prices) {
    ScoutJob job = job_begin(scout, prices);
    int events_before = scout->trace.count;
    int kind = rng_below(job.rng, 100);
    bool begun = false;
    if (kind < SCENE_PERCENT) {
        begun = set_off_any(&job, NO_FLOOR, 2);
    } else if (kind < SCENE_PERCENT + TOOL_PERCENT) {
        begun = use_any_tool(&job, false);
    } else if (kind < SCENE_PERCENT + TOOL_PERCENT + PURCHASE_PERCENT) {
        begun = go_for_any(&job, altars_of, 0);
    }
    if (!begun) {
        int near = max_int(job.position->top + 1 - NEAR_TOP_FLOORS, 0);
        int lowest = rng_percent(job.rng, 40) ? near : 0;
        go_for_any(&job, rng_percent(job.rng, GOLD_PERCENT) ? prey_of : loot_of, lowest);
    }
    job_finish(&job, events_before);
}

void job_with_step(Scout *scout, const PriceList *prices, RouteStep step) {
    ScoutJob job = job_begin(scout, prices);
    int events_before = scout->trace.count;
    turn_to(&job, step.floor);
    path_do(scout, &job.style, step);
    job_finish(&job, events_before);
}

static bool fetch_any_tool(ScoutJob *job, Tile first, Tile last) {
    int count = 0;
    RouteStep step = {ROUTE_GO};
    for (int floor = 0; floor < job->scout->puzzle->pack->floor_count; floor++) {
        Board tools = board_holding(job->position->state.tile[floor],
                                    job->position->floor[floor].items, first, last);
        if (tools && rng_below(job->rng, ++count) == 0) {
            step = (RouteStep){ROUTE_GO, floor, board_pick(tools, job->rng)};
        }
    }
    if (count > 0) {
        turn_to(job, step.floor);
        path_do(job->scout, &job->style, step);
    }
    return count > 0;
}

void job_for_progress(Scout *scout, const PriceList *prices, bool any_wing) {
    ScoutJob job = job_begin(scout, prices);
    int kind = rng_below(job.rng, 100);
    bool begun = (kind < 70 && set_off_any(&job, NO_FLOOR, LEAD_WEIGHT)) ||
                 (kind < 80 && fetch_any_tool(&job, TILE_STAFF, TILE_ITEMS_END)) ||
                 (kind < 90 && use_any_tool(&job, any_wing));
    if (!begun) {
        job_any(scout, prices);
    } else if (!scout_is_over(scout)) {
        gather(&job);
        cure(&job);
    }
}

void job_fly_up(Scout *scout, const PriceList *prices) {
    ScoutJob job = job_begin(scout, prices);
    int top = job.position->top;
    if (scout->puzzle->no_secrets || top + 1 == scout->puzzle->pack->floor_count ||
        !(tower_carried(scout_hero(scout), TILE_UP_WING) > 0 ||
          fetch_any_tool(&job, TILE_UP_WING, TILE_UP_WING))) {
        return;
    }
    const FloorSurvey *survey = &job.position->floor[top];
    Board cells = board_holding(job.position->state.tile[top + 1],
                                survey->bare | survey->items | survey->monsters | survey->doors,
                                TILE_FLOOR, TILE_FLOOR);
    if (cells) {
        path_do(scout, &job.style,
                (RouteStep){ROUTE_USE, top, board_pick(cells, job.rng), TILE_UP_WING});
    }
}

void job_climb(Scout *scout, const PathStyle *style) {
    int top = scout->position.top;
    int cell = NO_CELL;
    Board stairs = scout->position.floor[top].stairs[WAY_UP];
    if (stairs && scout->puzzle->pack->floor[top].leads_to[WAY_UP] != NO_FLOOR &&
        path_approach(scout, style, top, stairs, &cell)) {
        path_do(scout, style, (RouteStep){ROUTE_GO, top, cell});
        path_answer(scout, true);
    }
}
