#include "games/tower/solver/scout/scout.h"

#include <string.h>

#include "games/tower/rules/magic.h"
#include "games/tower/rules/turn.h"

enum { LOANS_MOST = 24 }; /* for one step: a scene may force many fights */

/* One step in progress. */
typedef struct {
    TraceEvent event;
    TowerAction action;
    bool eventful;  /* it may set a scene off, so the puzzle's backup holds the state before it */
    int walk;       /* cells entered on the way to it while poisoned */
    TowerHero hero; /* just before the action, with all that was lent */
    TowerHero lent;
    bool has_duel;
    TowerDuel duel;
} StepUnderWay;

void scout_set_out(Scout *scout, Puzzle *puzzle, const Position *from) {
    scout->puzzle = puzzle;
    position_copy(puzzle, &scout->position, from);
    scout->trace.count = 0;
}

static Heading heading_between(int from, int to) {
    Heading heading = 0;
    while (cell_beside(from, heading) != to) {
        heading++;
    }
    return heading;
}

/* Puts the hero where the step is taken from, as the free walk there would. */
static bool approach(Scout *scout, StepUnderWay *doing) {
    Position *position = &scout->position;
    TowerHero *hero = &position->state.hero;
    const RouteStep *step = &doing->event.step;
    if (step->verb == ROUTE_ANSWER) {
        doing->action = (TowerAction){TOWER_ANSWER, .choice = step->what};
        return true;
    }
    Board stands = step->verb == ROUTE_USE ? board_of(step->cell)
                                           : position_sides(position, step->floor, step->cell);
    stands &= position->floor[step->floor].reach;
    if (!stands) {
        return false;
    }
    int cell = board_first(stands);
    if (hero->poison > 0 || (doing->eventful && board_without_first(stands))) {
        int length =
            position_walk_length(scout->puzzle->pack, position, step->floor, stands, &cell);
        doing->walk = hero->poison > 0 ? length : 0;
    }
    hero->floor = (int16_t)step->floor;
    hero->cell = (int16_t)cell;
    doing->action = step->verb == ROUTE_USE
                        ? (TowerAction){TOWER_USE, .tool = (Tile)step->what}
                        : (TowerAction){step->verb == ROUTE_BUY ? TOWER_BUY : TOWER_STEP,
                                        heading_between(cell, step->cell), (TowerStat)step->what,
                                        .choice = step->what};
    return true;
}

/* ATK and DEF are taken back after the step. All else stays, since it has been spent. */
static bool lend(Scout *scout, StepUnderWay *doing, Tile goods, int64_t amount) {
    TowerHero *hero = &scout->position.state.hero;
    if (!scout->puzzle->on_credit || amount <= 0 || hero_holds(hero, goods) + amount > STAT_MOST) {
        return false;
    }
    if (goods == TILE_GOLD || tile_is_stat(goods)) {
        TowerStat stat = goods == TILE_GOLD ? STAT_GOLD : (TowerStat)(goods - TILE_HP);
        *hero_stat(hero, stat) += (int32_t)amount;
        *hero_stat(&doing->lent, stat) += (int32_t)amount;
    } else {
        hero->carried[goods - TILE_FIRST_ITEM] += (int16_t)amount;
    }
    doing->event.on_credit = true;
    return true;
}

static bool lend_for_refusal(Scout *scout, StepUnderWay *doing) {
    const TowerReport *report = &scout->puzzle->report;
    const TowerHero *hero = scout_hero(scout);
    Tile tile = report->refused_tile;
    switch (report->refusal) {
    case REFUSAL_NO_KEY:
    case REFUSAL_NOT_CARRIED:
        /* The crystal is not used up, so it would leave no debt to show for it. */
        return tile != TILE_SNOW_CRYSTAL && lend(scout, doing, tile, 1);
    case REFUSAL_CANNOT_PAY:
        return lend(scout, doing, tile,
                    report->refused_amount + (tile == TILE_HP) - hero_holds(hero, tile));
    case REFUSAL_TOO_HARD:
        return lend(scout, doing, TILE_ATK, report->refused_amount - hero->atk);
    case REFUSAL_TOO_STRONG:
    case REFUSAL_DEADLY_MAGIC:
    case REFUSAL_DEADLY_POISON:
        /* Twice the lack, since a drain grows with the loan. */
        return lend(scout, doing, TILE_HP, 2 * (report->refused_amount + 1 - hero->hp));
    default:
        return false;
    }
}

/* Takes the action back, and lends what the fight that killed the hero would have needed. */
static bool lend_for_defeat(Scout *scout, StepUnderWay *doing) {
    Puzzle *puzzle = scout->puzzle;
    TowerState *state = &scout->position.state;
    const TowerNote *note = &puzzle->report.note[max_int(puzzle->report.count - 1, 0)];
    if (state->hero.hp > 0 || note->kind != NOTE_DEFEAT) {
        return false;
    }
    TowerDuel duel = tower_duel(puzzle->pack, state, note->floor, note->was);
    int64_t atk_lacking = tower_duel_foe(&duel).def + 1 - duel.atk;
    position_copy_state(puzzle, state, &puzzle->backup);
    state->hero = doing->hero;
    return atk_lacking > 0 ? lend(scout, doing, TILE_ATK, atk_lacking)
                           : lend(scout, doing, TILE_HP, 3 * (int64_t)state->hero.hp);
}

static bool suffer_walk(Scout *scout, StepUnderWay *doing) {
    TowerState *state = &scout->position.state;
    int64_t damage = (int64_t)doing->walk * state->hero.poison;
    if (damage >= state->hero.hp && !lend(scout, doing, TILE_HP, damage + 1 - state->hero.hp)) {
        return false;
    }
    state->hero.hp -= (int32_t)damage;
    return true;
}

static bool has_gone_wrong(const Puzzle *puzzle, const TowerState *state) {
    return state->hero.hp == 0 || puzzle->report.endless_scene != NO_SCENE ||
           (puzzle->best_only && state->ending == ENDING_MAIN);
}

static bool act(Scout *scout, StepUnderWay *doing) {
    Puzzle *puzzle = scout->puzzle;
    TowerState *state = &scout->position.state;
    for (int loans = 0; loans < LOANS_MOST; loans++) {
        puzzle->work +=
            WORK_STEP + (int64_t)puzzle->pack->floor[state->hero.floor].scene_count * WORK_RULE;
        doing->hero = state->hero;
        if (!tower_act(puzzle->pack, state, doing->action, &puzzle->report)) {
            if (!lend_for_refusal(scout, doing)) {
                return false;
            }
        } else if (!has_gone_wrong(puzzle, state)) {
            return true;
        } else if (!doing->eventful || !lend_for_defeat(scout, doing)) {
            return false;
        }
    }
    return false;
}

/* A scene that lowers a stat may have set it, and then all that was gained before is wasted. That
 * shows when the step is played again with a slightly stronger hero. */
static void record_resets(Scout *scout, const StepUnderWay *doing, TraceRecorder *recorder) {
    Puzzle *puzzle = scout->puzzle;
    bool lowers = false;
    for (int i = 0; i < puzzle->report.count; i++) {
        lowers |= puzzle->report.note[i].kind == NOTE_STAT && puzzle->report.note[i].amount < 0;
    }
    if (!lowers) {
        return;
    }
    TowerHero *stronger = &puzzle->backup.hero;
    *stronger = doing->hero;
    for (TowerStat stat = 0; stat < STAT_KINDS; stat++) {
        ++*hero_stat(stronger, stat);
    }
    TowerReport report;
    tower_act(puzzle->pack, &puzzle->backup, doing->action, &report);
    for (TowerStat stat = 0; stat < STAT_KINDS; stat++) {
        int32_t value = *hero_stat(&scout->position.state.hero, stat);
        if (*hero_stat(stronger, stat) == value) {
            trace_add(recorder, TRACE_SET, (int)stat, value);
        }
    }
}

static bool pay_toll(Scout *scout, StepUnderWay *doing, TraceRecorder *recorder) {
    Puzzle *puzzle = scout->puzzle;
    Position *position = &scout->position;
    if (!puzzle->tolls || !toll_is_due(puzzle->pack, &puzzle->report)) {
        return true;
    }
    trace_add(recorder, TRACE_TOLL, 0, 0);
    trace_add(recorder, TRACE_CHANGE, resource_of_item(TILE_KEY_YELLOW), -1);
    while (!toll_collect(&position->toll, puzzle->pack, &position->state, &puzzle->report)) {
        bool has_key = tower_carried(scout_hero(scout), TILE_KEY_YELLOW) > 0;
        if (!lend(scout, doing, has_key ? TILE_HP : TILE_KEY_YELLOW,
                  has_key ? scout_hero(scout)->hp : 1)) {
            return false;
        }
    }
    return true;
}

/* Whether clearing that tile away can change more than what the hero can reach. */
static bool has_side_effects(const TowerPack *pack, Tile tile) {
    if (!tile_is_monster(tile)) {
        return tile_is_tool(tile) || tile == TILE_SHIELD_5;
    }
    const TowerMonster *monster = tower_monster(pack, tile);
    return monster->large || tower_monster_has_field(monster) || monster->ability[ABILITY_AURA] ||
           monster->ability[ABILITY_WEAKENS];
}

static bool is_eventful(const Scout *scout, const TraceEvent *event) {
    const FloorSurvey *survey = &scout->position.floor[event->step.floor];
    Board simple = (survey->items | survey->monsters | survey->doors) &
                   ~(survey->step_triggers | survey->bump_triggers | survey->wanted |
                     survey->spared | survey->magic);
    return event->step.verb != ROUTE_GO || !board_has(simple, event->step.cell) ||
           event->tile == TILE_BODY || has_side_effects(scout->puzzle->pack, event->tile) ||
           (scout->puzzle->volatile_floors >> event->step.floor & 1);
}

static bool only_moved_hero(const TowerReport *report) {
    bool moved = false;
    for (int i = 0; i < report->count; i++) {
        const TowerNote *note = &report->note[i];
        moved |= note->kind == NOTE_WALK;
        if (note->kind != NOTE_WALK && note->kind != NOTE_MAGIC && note->kind != NOTE_POISON &&
            note->kind != NOTE_SAY && note->kind != NOTE_CUE &&
            !(note->kind == NOTE_ARRIVE && tile_is_stairs(note->tile) && note->amount == 0)) {
            return false;
        }
    }
    return moved;
}

static bool has_same_story(const TowerState *one, const TowerState *other) {
    size_t first = offsetof(TowerState, seen);
    return memcmp((const char *)one + first, (const char *)other + first,
                  offsetof(TowerState, monster) - first) == 0;
}

static void survey_after(Scout *scout, const StepUnderWay *doing) {
    const TowerReport *report = &scout->puzzle->report;
    Position *position = &scout->position;
    if (!doing->eventful) {
        position_survey_cell(scout->puzzle, position, doing->event.step.cell);
        return;
    }
    for (int i = 0; i < report->count && !doing->event.crossing; i++) {
        position->stale |= UINT64_C(1) << report->note[i].floor;
    }
    position->stale |= (uint64_t)!doing->event.crossing << doing->event.step.floor;
    if (report->count == NOTES_MOST || tower_carried(&doing->hero, TILE_SHIELD_5) !=
                                           tower_carried(scout_hero(scout), TILE_SHIELD_5)) {
        position->stale = UINT64_MAX;
    }
    position_survey(scout->puzzle, position);
}

static bool record(Scout *scout, StepUnderWay *doing) {
    Puzzle *puzzle = scout->puzzle;
    Position *position = &scout->position;
    TowerState *state = &position->state;
    TraceEvent *event = &doing->event;
    TraceRecorder recorder = trace_begin(puzzle, &scout->trace);
    if (doing->walk > 0) {
        trace_add(&recorder, TRACE_POISONED, 0, doing->walk);
        state->tally.hp_lost +=
            min_int(doing->walk * doing->hero.poison, INT32_MAX - state->tally.hp_lost);
    }
    trace_add_report(&recorder, &doing->hero, state, doing->has_duel ? &doing->duel : NULL,
                     trace_is_blessing(event));
    if (doing->eventful) {
        event->crossing =
            only_moved_hero(&puzzle->report) && has_same_story(state, &puzzle->backup);
        record_resets(scout, doing, &recorder);
    }
    state->hero.atk = max_int(state->hero.atk - doing->lent.atk, 0);
    state->hero.def = max_int(state->hero.def - doing->lent.def, 0);
    if (!pay_toll(scout, doing, &recorder)) {
        state->hero.hp = 0;
        return false;
    }
    survey_after(scout, doing);
    if (position->top > event->top) {
        trace_add(&recorder, TRACE_NEW_TOP, 0, position->top);
    }
    if (event->step.verb == ROUTE_USE) {
        uint32_t tool = position_tool_bit((Tile)event->step.what);
        position->tools_known |= tool;
        position->tools_lent |= event->on_credit ? tool : 0;
    }
    event->plain = !doing->eventful;
    event->vital = position->top > event->top || state->ending != ENDING_NONE;
    event->after = (TraceSpot){state->hero.floor, state->hero.cell};
    trace_end(&recorder, *event);
    return true;
}

static bool did_anything(const TowerReport *report) {
    bool anything = report->changed;
    for (int i = 0; i < report->count && !anything; i++) {
        anything = report->note[i].kind == NOTE_WALK;
    }
    return anything;
}

static bool is_secret(const TraceEvent *event) {
    const RouteStep *step = &event->step;
    return step->verb == ROUTE_USE ? step->what == TILE_UP_WING || step->what == TILE_DOWN_WING
                                   : step->verb == ROUTE_GO && event->tile == TILE_FALSE_WALL;
}

bool scout_do(Scout *scout, RouteStep step) {
    Puzzle *puzzle = scout->puzzle;
    Position *position = &scout->position;
    TowerState *state = &position->state;
    TowerHero before = state->hero;
    if (step.verb == ROUTE_ANSWER) {
        step.floor = before.floor;
        step.cell = before.cell;
    }
    StepUnderWay doing = {{step, .tile = state->tile[step.floor][step.cell],
                           .top = (uint8_t)position->top,
                           .wanted = board_has(position->floor[step.floor].wanted, step.cell),
                           .confined = position->access != ACCESS_STAIRS}};
    doing.eventful = is_eventful(scout, &doing.event);
    if (tower_is_over(state) || !trace_has_room(&scout->trace) ||
        (puzzle->no_secrets && is_secret(&doing.event)) || !approach(scout, &doing)) {
        return false;
    }
    if (doing.eventful) {
        position_copy_state(puzzle, &puzzle->backup, state);
    }
    doing.has_duel = tile_is_monster(doing.event.tile);
    if (doing.has_duel) {
        doing.duel = tower_duel(puzzle->pack, state, step.floor, doing.event.tile);
    }
    if (suffer_walk(scout, &doing) && act(scout, &doing) &&
        (did_anything(&puzzle->report) || scout_is_asked(scout) || step.verb == ROUTE_ANSWER)) {
        return record(scout, &doing);
    }
    bool is_lost = !doing.eventful && tower_is_over(state);
    if (doing.eventful) {
        position_copy_state(puzzle, state, &puzzle->backup);
    }
    state->hero = before;
    state->hero.hp = is_lost ? 0 : before.hp;
    return false;
}
