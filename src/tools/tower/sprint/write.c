/* A draft as the text of a pack, and a proof's moves as the text of its route. */
#include <stdlib.h>

#include "base/log.h"
#include "games/tower/rules/travel.h"
#include "tools/tower/sprint/draft.h"

static void write_monster(const DraftMonster *monster, int kind, FILE *out) {
    const SprintSpecies *species = monster->species;
    fprintf(out, "monster %s m%d %d %d %d 0%s", species->look, kind, monster->stats.hp,
            monster->stats.atk, monster->stats.def, kind == BOSS_KIND ? " boss" : "");
    if (monster->has_ability) {
        fprintf(out, " %s", ABILITIES[species->ability].keyword);
    }
    fprintf(out, " = %s\n", species->name);
}

static void write_floor(const SprintDraft *draft, int floor, FILE *out) {
    fprintf(out, "\nfloor %d = %s\n", floor + 1, draft_floor_name(draft, floor));
    Phrase marks = {0};
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        Tile tile = draft->tile[floor][cell];
        fputs(cell % FLOOR_SIDE == 0 ? "  " : " ", out);
        if (tile_is_monster(tile)) {
            fprintf(out, "m%d", tile - TILE_FIRST_MONSTER);
        } else if (tile_code(tile)) {
            fputs(tile_code(tile), out);
        } else {
            const char *mark = tile == TILE_SWORD_1 ? "@w" : "@s";
            fputs(mark, out);
            marks = phrase_format("%s %s %s", marks.text, mark, tile_name(tile));
        }
        fputs(cell % FLOOR_SIDE == FLOOR_SIDE - 1 ? "\n" : "", out);
    }
    if (marks.text[0]) {
        fprintf(out, "  where%s\n", marks.text);
    }
    draft_write_props(draft, floor, out);
}

char *draft_text(const SprintDraft *draft) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    Point start = cell_point(draft->start.cell);
    fprintf(out, "format 2\ntower = %s\nhero %d %d %d 0\nstart 1:%d,%d\n", draft_name(draft).text,
            draft->hp, HERO_ATK, HERO_DEF, start.x, start.y);
    fputs("item sword_1 = 3\nitem shield_1 = 3\n"
          "altar price = 20\naltar hp = 120\naltar atk = 1\naltar def = 2\n\n",
          out);
    for (int kind = 0; kind < SPRINT_KINDS_MOST; kind++) {
        write_monster(&draft->monster[kind], kind, out);
    }
    fputs("\non start\n  give book\n", out);
    for (int floor = 0; floor < SPRINT_FLOORS; floor++) {
        write_floor(draft, floor, out);
    }
    fprintf(out, "on dead %s\n  end\n", draft->monster[BOSS_KIND].species->look);
    fclose(out);
    return text;
}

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
    static const char *const STATS[] = {"", " atk", " def"};
    Point at = cell_point(step.cell);
    fprintf(writer->out, "%s %d:%d,%d%s\n", step.verb == ROUTE_BUY ? "buy" : "go", step.floor + 1,
            at.x, at.y, STATS[step.what]);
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
