/* A draft as the text of a pack. */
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
