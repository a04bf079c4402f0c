#include "tools/tower/routes.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/log.h"
#include "base/memory.h"
#include "games/tower/rules/turn.h"
#include "games/tower/solver/scout/paths.h"

enum { CELLS_A_LINE = 16 };

static Phrase place_words(const TowerPack *pack, int floor, int cell) {
    return phrase_format("%d:%d,%d", pack->floor[floor].number, cell_point(cell).x,
                         cell_point(cell).y);
}

Phrase route_step_words(const TowerPack *pack, const RouteStep *step) {
    static const char *const BLESSINGS[] = {"", " atk", " def", " 4"};
    Phrase place = place_words(pack, step->floor, step->cell);
    switch (step->verb) {
    case ROUTE_GO:
        return phrase_format("go %s", place.text);
    case ROUTE_BUY:
        return step->what > 0 && tile_is_person(pack->floor[step->floor].tile[step->cell])
                   ? phrase_format("buy %s %d", place.text, step->what + 1)
                   : phrase_format("buy %s%s", place.text, BLESSINGS[step->what]);
    case ROUTE_USE:
        return phrase_format("use %s %s", tile_name((Tile)step->what), place.text);
    default:
        return phrase_format("choose %d", step->what + 1);
    }
}

void route_print(const TowerPack *pack, SolverRoute route) {
    int on_line = 0;
    for (int i = 0; i < route.length; i++) {
        const RouteStep *step = &route.step[i];
        bool joins = on_line > 0 && on_line < CELLS_A_LINE && step->verb == ROUTE_GO &&
                     step->floor == step[-1].floor;
        if (joins) {
            printf(" %d,%d", cell_point(step->cell).x, cell_point(step->cell).y);
        } else {
            printf("\n%s", route_step_words(pack, step).text);
        }
        on_line = joins ? on_line + 1 : step->verb == ROUTE_GO;
    }
    printf("\n");
}

static Phrase refusal_words(const TowerPack *pack, const Playthrough *play) {
    static const char *const PLAIN[REFUSAL_KINDS] = {
        [REFUSAL_LAVA] = "it is lava",
        [REFUSAL_GATE] = "the gate is shut",
        [REFUSAL_NO_EFFECT] = "it would do nothing here",
        [REFUSAL_NO_ROOM] = "the hero would land in something",
        [REFUSAL_ONE_WAY] = "it goes against an arrow",
        [REFUSAL_ASKED] = "a question is waiting for 'choose'",
    };
    const TowerReport *report = &play->report;
    const TowerHero *hero = &play->state.hero;
    const char *thing = tower_tile_id(pack, report->refused_tile);
    long long amount = report->refused_amount;
    switch (report->refusal) {
    case REFUSAL_BLOCKED:
        return phrase_format("%s is in the way", thing);
    case REFUSAL_NO_KEY:
    case REFUSAL_NOT_CARRIED:
        return phrase_format("the hero has no %s", thing);
    case REFUSAL_TOO_HARD:
        return phrase_format("%s needs ATK %lld, and the hero has %d", thing, amount, hero->atk);
    case REFUSAL_TOO_STRONG:
        return phrase_format("%s costs %lld HP, and the hero has %d", thing, amount, hero->hp);
    case REFUSAL_DEADLY_MAGIC:
    case REFUSAL_DEADLY_POISON:
        return phrase_format("a step costs %lld HP in %s, and the hero has %d", amount,
                             report->refusal == REFUSAL_DEADLY_MAGIC ? "magic" : "poison",
                             hero->hp);
    case REFUSAL_CANNOT_PAY:
        return phrase_format("the price is %lld %s, and the hero has %d", amount, thing,
                             hero_holds(hero, report->refused_tile));
    default:
        return phrase_format("%s",
                             PLAIN[report->refusal] ? PLAIN[report->refusal] : "it is refused");
    }
}

/* Names the first thing that the solver would deal with to get there. */
static Phrase no_way_words(const TowerPack *pack, const TowerState *state, RouteStep step) {
    Scout *scout = memory_new(1, sizeof *scout);
    scout->puzzle = puzzle_new(pack, state);
    scout->puzzle->on_credit = true;
    position_begin(scout->puzzle, &scout->position, state, (Toll){0});
    path_do(scout, &(PathStyle){.clears = true}, step);
    Phrase words = phrase_format("there is no free way to it from %s",
                                 place_words(pack, state->hero.floor, state->hero.cell).text);
    const TraceEvent *first = scout->trace.event;
    if (scout->trace.count > 1) {
        words = phrase_format("%s; the %s on %s comes first", words.text,
                              first->tile == TILE_FLOOR ? "magic or scene"
                                                        : tower_tile_id(pack, first->tile),
                              place_words(pack, first->step.floor, first->step.cell).text);
    }
    free(scout->puzzle);
    free(scout);
    return words;
}

Phrase route_fault(const TowerPack *pack, const Playthrough *play, SolverRoute route) {
    const RouteStep *step = &route.step[play->done];
    Phrase reason = play->fault == PLAYTHROUGH_NO_WAY    ? no_way_words(pack, &play->state, *step)
                    : play->fault == PLAYTHROUGH_REFUSED ? refusal_words(pack, play)
                    : play->fault == PLAYTHROUGH_KILLED
                        ? (Phrase){"a fight that it sets off kills the hero"}
                        : (Phrase){"the hero cannot pay the handicap"};
    return phrase_format("'%s' fails: %s", route_step_words(pack, step).text, reason.text);
}

bool route_play_stored(const TowerPack *pack, Playthrough *play, bool tolls, int last_floor) {
    bool sound = playthrough_run(pack, play, route_stored(pack), tolls, last_floor);
    if (!sound) {
        log_error("%s: %s", pack->route_declared_at[play->done],
                  route_fault(pack, play, route_stored(pack)).text);
    }
    return sound;
}

bool route_is_stored(const TowerPack *pack) {
    if (pack->route_length == 0) {
        log_error("the pack has no stored route; make route.txt with 'tower solve'");
    }
    return pack->route_length > 0;
}

bool route_stored_wins(const TowerPack *pack) {
    if (!route_is_stored(pack)) {
        return false;
    }
    Playthrough *play = playthrough_new(pack);
    bool wins = route_play_stored(pack, play, false, NO_FLOOR) && play->state.ending != ENDING_NONE;
    if (!wins) {
        log_error("the stored route does not win (it stops at step %d); "
                  "make a new route.txt with 'tower solve'",
                  play->done + (play->fault != PLAYTHROUGH_SOUND));
    }
    free(play);
    return wins;
}
