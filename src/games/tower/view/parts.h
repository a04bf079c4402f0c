/* The parts of the tower's picture, by the file that draws each. */
#pragma once

#include "games/tower/rules/forecast.h"
#include "games/tower/view/view.h"

/* panels.c */
/* Repaints, on the cached backdrop, the panels that have changed. */
void tower_panels_keep(const TowerView *view);
/* Where on the panels a picked-up item belongs: the corner of a cell-sized picture. */
Point tower_panels_home_of(Tile item);

/* board.c: the floor with its costs */
void tower_board_draw(const TowerView *view, const TowerMap *map);
/* The same on the backdrop, where only the cells that have changed are painted. */
void tower_board_keep(const TowerView *view, const TowerMap *map);
/* A cost on the cell whose corner is `at`. */
void tower_board_draw_cost(const TowerView *view, Point at, int64_t damage, int hp);
Rect tower_board_cell_box(int cell);
/* Brackets that breathe round a cell. */
void tower_board_draw_marker(const TowerView *view, int cell, Colour colour);

/* fairy.c */
enum { FAIRY_FACE_PX = 108 };
Colour tower_fairy_colour(FairyVerdict verdict);
void tower_fairy_draw_face(const TowerView *view, Point at, FairyVerdict verdict);
void tower_fairy_draw_lamp(const TowerView *view, Point middle, FairyVerdict verdict);
void tower_fairy_draw_pointing(const TowerView *view, int cell);

/* field.c: the panels and the map in play, with hero and flourishes */
void tower_field_draw(const TowerView *view);

/* flourishes.c */
void tower_flourishes_draw_on_map(const TowerView *view, const TowerMap *map);
/* Numbers and flying items, which may leave the map. */
void tower_flourishes_draw_above(const TowerView *view, const TowerMap *map);

/* boss.c: an entrance or a duel, if one is on */
void tower_boss_draw(const TowerView *view);

/* messages.c */
void tower_dialogue_draw(const TowerView *view);
/* A line of the pack along the top or bottom of the map. Returns the box that it needed. */
Rect tower_dialogue_draw_line(const TowerView *view, const TowerLine *line, bool on_top,
                              int percent_typed);
void tower_toast_draw(const TowerView *view);
/* The words of the message on show, which must not be a floor's name. */
Phrase tower_toast_text(const TowerView *view);
/* A box of that height along the edge of the map that is further from the cell. */
Rect tower_messages_box_away_from(int cell, int height);

/* entry.c */
enum { MONSTER_ENTRY_INDENT = CELL_PX + 10, ABILITY_MARK_PX = 7 };
int tower_entry_height(const TowerPack *pack, const TowerHero *hero, const BookEntry *entry);
void tower_entry_draw_mark(Canvas *canvas, Point at, TowerAbility ability);
void tower_entry_draw(const TowerView *view, Rect box, const BookEntry *entry);

/* pictures.c */
enum { LOBBY_X = 300, LOBBY_W = 300, BAND_BOTTOM = 322 }; /* where plates go on the title */
void tower_title_draw(const TowerView *view, Point offset);
void tower_logo_draw(const TowerView *view, Point centre);
/* Specks of light that drift upwards. */
void tower_motes_draw(const TowerView *view);
void tower_prologue_draw(const TowerView *view);
/* It drops into place, from `top` down, as `age` passes 0. */
void tower_medal_draw(const TowerView *view, Point top, TowerMedal medal, int age);

/* cards.c */
enum { TOWER_CARDS = 3 };
void tower_card_draw(const TowerView *view, int card, int tick);
void tower_poster_draw(const TowerView *view, Rect box, int tick);
