/* A monster's entry, as the book and the pointer show it. */
#include "games/tower/rules/forecast.h"
#include "games/tower/view/parts.h"

enum { COST_W = 72, FIGURE_W = 56 };

static Phrase describe_trait(const TowerView *view, const TowerMonster *monster) {
    Ui *ui = view->ui;
    if (monster->ability[ABILITY_SPELL] > 0) {
        return TR_FILL(ui, "tower.trait.spell", NUMBER(monster->ability[ABILITY_SPELL]));
    }
    if (monster->ability[ABILITY_PINCER] || monster->ability[ABILITY_FIRST]) {
        return phrase_format("%s", tr(ui, monster->ability[ABILITY_PINCER] ? "tower.trait.pincer"
                                                                           : "tower.trait.first"));
    }
    if ((Tile)monster->ability[ABILITY_FEARS] != TILE_FLOOR) {
        return TR_FILL(ui, "tower.trait.weakness",
                       tower_view_tile_name(view, (Tile)monster->ability[ABILITY_FEARS]));
    }
    return phrase_format("%s", monster->boss ? tr(ui, "tower.trait.boss") : "");
}

static void draw_cost(const TowerView *view, Rect box, const BookEntry *entry) {
    Ui *ui = view->ui;
    Colour colour = tower_view_danger_colour(entry->damage, view->state->hero.hp);
    const char *label = entry->winnable ? "tower.book.cost" : "tower.book.cannot";
    text_draw(ui, (Rect){box.x, box.y + 14, box.w, LINE_H}, tr(ui, label),
              tower_view_text(ALIGN_RIGHT, entry->winnable ? COLOUR_DIM : colour));
    text_draw(ui, (Rect){box.x, box.y + 28, box.w, 18}, tower_view_short_number(entry->damage).text,
              (TextStyle){.font = FONT_HEADING, .align = ALIGN_RIGHT, .colour = colour});
}

static void draw_advice(const TowerView *view, Rect box, const BookEntry *entry) {
    Ui *ui = view->ui;
    const TowerHero *hero = &view->state->hero;
    if (tower_carried(hero, TILE_BOOK) == 0 || entry->damage == 0) {
        return;
    }
    Phrase more = tower_view_short_number(entry->breakpoint[0].atk - hero->atk);
    Rect half = {box.x, box.y, box.w / 2 + 14, box.h};
    if (entry->damage == DAMAGE_ENDLESS) {
        text_draw(ui, box, TR_FILL(ui, "tower.book.scratch", more.text).text,
                  tower_view_text(ALIGN_LEFT, tower_view_stat_colour(STAT_ATK)));
        return;
    }
    if (entry->breakpoint_count > 0) {
        Phrase saved = tower_view_short_number(entry->damage - entry->breakpoint[0].damage);
        tower_view_draw_name(view, half, TR_FILL(ui, "tower.book.atk", more.text, saved.text).text,
                             tower_view_text(ALIGN_LEFT, tower_view_stat_colour(STAT_ATK)));
    }
    tower_view_draw_name(
        view, (Rect){box.x + half.w, box.y, box.w - half.w, box.h},
        TR_FILL(ui, "tower.book.def", tower_view_short_number(entry->saved_by_def).text).text,
        tower_view_text(ALIGN_LEFT, tower_view_stat_colour(STAT_DEF)));
}

void tower_entry_draw(const TowerView *view, Rect box, const BookEntry *entry) {
    Ui *ui = view->ui;
    tower_view_draw_portrait(view, entry->monster, (Point){box.x + 2, box.y + 6}, 1);
    if (entry->count > 1) {
        text_draw(ui, (Rect){box.x + 2, box.y + 33, CELL_PX + 3, 8},
                  phrase_format("×%d", entry->count).text,
                  (TextStyle){.font = FONT_TINY, .align = ALIGN_RIGHT});
    }
    Rect line = {box.x + MONSTER_ENTRY_INDENT, box.y + 1, box.w - MONSTER_ENTRY_INDENT - 2, LINE_H};
    Phrase trait = describe_trait(view, tower_monster(view->pack, entry->monster));
    text_draw(ui, line, trait.text, tower_view_text(ALIGN_RIGHT, RGB(0xe0a0ff)));
    tower_view_draw_name(
        view, (Rect){line.x, line.y, line.w - text_width(ui, FONT_TEXT, trait.text) - 6, LINE_H},
        tower_view_tile_name(view, entry->monster), tower_view_text(ALIGN_LEFT, COLOUR_CREAM));
    const int stats[STAT_KINDS] = {entry->stats.hp, entry->stats.atk, entry->stats.def,
                                   entry->stats.gold};
    for (int stat = 0; stat < STAT_KINDS; stat++) {
        tower_view_draw_figure(
            view, (Rect){line.x + stat * FIGURE_W, box.y + 16, FIGURE_W + 4, ICON_PX},
            (TowerIcon)stat, tower_view_short_number(stats[stat]).text, COLOUR_WHITE);
    }
    draw_advice(view, (Rect){line.x, box.y + 33, line.w - 56, LINE_H}, entry);
    draw_cost(view, (Rect){line.x + line.w - COST_W, box.y + 1, COST_W, box.h}, entry);
}
