/* A monster's entry, as the book and the pointer show it: its figures, a table of what more ATK or
 * DEF would save, and a line for each ability. */
#include "games/tower/rules/forecast.h"
#include "games/tower/view/parts.h"

enum { HEAD_H = 35, ROW_H = 13, COST_W = 72, FIGURE_W = 56, LABEL_W = 42, COLUMN_W = 48 };

static int advice_rows(const TowerHero *hero, const BookEntry *entry) {
    if (tower_carried(hero, TILE_BOOK) == 0 || entry->damage == 0) {
        return 0;
    }
    return entry->damage == DAMAGE_ENDLESS ? 1 : 2;
}

static bool is_strengthened(const TowerMonster *monster, const BookEntry *entry) {
    return entry->in_aura && !monster->ability[ABILITY_AURA];
}

int tower_entry_height(const TowerPack *pack, const TowerHero *hero, const BookEntry *entry) {
    const TowerMonster *monster = tower_monster(pack, entry->monster);
    int rows = advice_rows(hero, entry) + is_strengthened(monster, entry);
    for (int i = 0; i < ABILITY_KINDS; i++) {
        rows += monster->ability[i] != 0;
    }
    return HEAD_H + rows * ROW_H + 3;
}

void tower_entry_draw_mark(Canvas *canvas, Point at, TowerAbility ability) {
    Rect box = {at.x, at.y, ABILITY_MARK_PX, ABILITY_MARK_PX};
    canvas_fill(canvas, (Rect){box.x + 1, box.y, box.w - 2, box.h}, COLOUR_INK);
    canvas_fill(canvas, (Rect){box.x, box.y + 1, box.w, box.h - 2}, COLOUR_INK);
    canvas_fill(canvas, (Rect){box.x + 2, box.y + 1, box.w - 4, box.h - 2},
                RGB(ABILITIES[ability].rgb));
    canvas_fill(canvas, (Rect){box.x + 1, box.y + 2, box.w - 2, box.h - 4},
                RGB(ABILITIES[ability].rgb));
    canvas_fill(canvas, (Rect){box.x + 2, box.y + 2, 1, 1}, COLOUR_WHITE);
}

static void draw_ability(const TowerView *view, Rect line, TowerAbility ability, int figure) {
    Ui *ui = view->ui;
    const AbilityRule *rule = &ABILITIES[ability];
    Phrase value = rule->figure == FIGURE_ITEM
                       ? phrase_format("%s", tower_view_tile_name(view, (Tile)figure))
                       : tower_view_short_number(figure);
    Phrase name = TR_FILL(ui, phrase_format("tower.ability.%s", rule->keyword).text, value.text);
    Phrase text =
        TR_FILL(ui, phrase_format("tower.ability.%s.text", rule->keyword).text, value.text);
    tower_entry_draw_mark(view->canvas, (Point){line.x + 3, line.y + 4}, ability);
    int indent = ABILITY_MARK_PX + 6;
    text_draw(ui, (Rect){line.x + indent, line.y, line.w - indent, line.h}, name.text,
              tower_view_text(ALIGN_LEFT, RGB(rule->rgb)));
    indent = max_int(indent + text_width(ui, FONT_TEXT, name.text) + 6, MONSTER_ENTRY_INDENT);
    text_draw(ui, (Rect){line.x + indent, line.y, line.w - indent, line.h}, text.text,
              tower_view_text(ALIGN_LEFT, COLOUR_WHITE));
}

static void draw_abilities(const TowerView *view, Rect line, const BookEntry *entry) {
    const TowerMonster *monster = tower_monster(view->pack, entry->monster);
    for (int i = 0; i < ABILITY_KINDS; i++) {
        if (monster->ability[i]) {
            draw_ability(view, line, (TowerAbility)i, monster->ability[i]);
            line.y += ROW_H;
        }
    }
    if (is_strengthened(monster, entry)) {
        text_draw(
            view->ui,
            (Rect){line.x + MONSTER_ENTRY_INDENT, line.y, line.w - MONSTER_ENTRY_INDENT, line.h},
            tr(view->ui, "tower.book.in_aura"),
            tower_view_text(ALIGN_LEFT, RGB(ABILITIES[ABILITY_AURA].rgb)));
    }
}

static void draw_cost(const TowerView *view, Rect box, const BookEntry *entry) {
    Ui *ui = view->ui;
    int64_t cost = entry->damage + entry->other_costs;
    Colour colour = tower_view_danger_colour(cost, view->state->hero.hp);
    bool winnable = cost < view->state->hero.hp;
    text_draw(ui, (Rect){box.x, box.y, box.w, LINE_H},
              tr(ui, winnable ? "tower.book.cost" : "tower.book.cannot"),
              tower_view_text(ALIGN_RIGHT, winnable ? COLOUR_DIM : colour));
    text_draw(ui, (Rect){box.x, box.y + LINE_H, box.w, 18}, tower_view_short_number(cost).text,
              (TextStyle){.font = FONT_HEADING, .align = ALIGN_RIGHT, .colour = colour});
}

static void draw_column(const TowerView *view, Point at, TowerStat stat, int more, int64_t saved) {
    Phrase amount = tower_view_short_number(saved < 0 ? -saved : saved);
    text_draw(view->ui, (Rect){at.x, at.y, COLUMN_W, LINE_H},
              phrase_format("+%s", tower_view_short_number(more).text).text,
              tower_view_text(ALIGN_CENTRE, tower_view_stat_colour(stat)));
    text_draw(view->ui, (Rect){at.x, at.y + ROW_H, COLUMN_W, LINE_H},
              phrase_format("%s%s", saved < 0 ? "-" : "", amount.text).text,
              tower_view_text(ALIGN_CENTRE, saved > 0 ? COLOUR_WHITE : COLOUR_DIM));
}

static void draw_labels(const TowerView *view, Point at, TowerStat stat, const char *key) {
    text_draw(view->ui, (Rect){at.x, at.y, LABEL_W, LINE_H}, tr(view->ui, key),
              tower_view_text(ALIGN_LEFT, tower_view_stat_colour(stat)));
    text_draw(view->ui, (Rect){at.x, at.y + ROW_H, LABEL_W, LINE_H},
              tr(view->ui, "tower.book.saves"), tower_view_text(ALIGN_LEFT, COLOUR_DIM));
}

static void draw_savings(const TowerView *view, Rect line, const BookEntry *entry) {
    int atk = view->state->hero.atk;
    Point at = {line.x, line.y};
    draw_labels(view, at, STAT_ATK, "tower.book.atk");
    at.x += LABEL_W;
    for (int i = 0; i < BREAKPOINTS_MOST; i++, at.x += COLUMN_W) {
        const TowerBreakpoint *point = &entry->breakpoint[i];
        if (i < entry->breakpoint_count) {
            draw_column(view, at, STAT_ATK, point->atk - atk, entry->damage - point->damage);
        } else {
            text_draw(view->ui, (Rect){at.x, at.y, COLUMN_W, LINE_H}, "-",
                      tower_view_text(ALIGN_CENTRE, COLOUR_DIM));
        }
    }
    at.x = line.x + line.w - COLUMN_W - LABEL_W;
    canvas_fill(view->canvas, (Rect){at.x - 5, at.y + 2, 1, 2 * ROW_H - 3}, RGBA(COLOUR_DIM, 110));
    draw_labels(view, at, STAT_DEF, "tower.book.def");
    draw_column(view, (Point){at.x + LABEL_W, at.y}, STAT_DEF, 1, entry->saved_by_def);
}

static void draw_scratch(const TowerView *view, Rect line, const BookEntry *entry) {
    Phrase more = tower_view_short_number(entry->breakpoint[0].atk - view->state->hero.atk);
    text_draw(view->ui, line,
              entry->breakpoint_count > 0 ? TR_FILL(view->ui, "tower.book.scratch", more.text).text
                                          : tr(view->ui, "tower.book.never"),
              tower_view_text(ALIGN_LEFT, tower_view_stat_colour(STAT_ATK)));
}

static void draw_head(const TowerView *view, Rect box, const BookEntry *entry) {
    Ui *ui = view->ui;
    tower_view_draw_portrait(view, entry->monster, (Point){box.x + 1, box.y}, 1);
    if (entry->count > 1) {
        text_draw(ui, (Rect){box.x + 1, box.y + 27, CELL_PX + 3, 8},
                  phrase_format("×%d", entry->count).text,
                  (TextStyle){.font = FONT_TINY, .align = ALIGN_RIGHT});
    }
    Rect line = {box.x + MONSTER_ENTRY_INDENT, box.y + 2, STAT_KINDS * FIGURE_W - 8, LINE_H};
    const char *name = tower_view_tile_name(view, entry->monster);
    tower_view_draw_name(view, line, name, tower_view_text(ALIGN_LEFT, COLOUR_CREAM));
    if (tower_monster(view->pack, entry->monster)->boss) {
        text_draw(ui, line, tr(ui, "tower.book.boss"), tower_view_text(ALIGN_RIGHT, COLOUR_GOLD));
    }
    const int stats[STAT_KINDS] = {entry->stats.hp, entry->stats.atk, entry->stats.def,
                                   entry->stats.gold};
    for (int stat = 0; stat < STAT_KINDS; stat++) {
        tower_view_draw_figure(
            view, (Rect){line.x + stat * FIGURE_W, box.y + 17, FIGURE_W + 4, ICON_PX},
            (TowerIcon)stat, tower_view_short_number(stats[stat]).text, COLOUR_WHITE);
    }
    draw_cost(view, (Rect){box.x + box.w - 2 - COST_W, box.y + 2, COST_W, HEAD_H}, entry);
}

void tower_entry_draw(const TowerView *view, Rect box, const BookEntry *entry) {
    draw_head(view, box, entry);
    int rows = advice_rows(&view->state->hero, entry);
    Rect line = {box.x + MONSTER_ENTRY_INDENT, box.y + HEAD_H - 1, box.w - MONSTER_ENTRY_INDENT,
                 LINE_H};
    if (rows > 0) {
        (rows == 1 ? draw_scratch : draw_savings)(view, line, entry);
    }
    draw_abilities(view, (Rect){box.x, box.y + HEAD_H + rows * ROW_H, box.w, LINE_H}, entry);
}
