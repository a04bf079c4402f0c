/* What the tower's drawing code is handed, and the small things that all of it draws with. */
#pragma once

#include "games/tower/climb/playback.h"
#include "games/tower/fairy/advice.h"
#include "games/tower/pack/cache.h"
#include "games/tower/rules/save.h"
#include "games/tower/view/chrome.h"
#include "games/tower/view/map.h"
#include "ui/widgets.h"

enum { LINE_H = 14, ICON_PX = 16, WINDOW_EXTRA_H = 46 /* of a window, beside its room */ };

/* What the panels and messages show beside the climb itself. */
typedef struct {
    bool demo;
    int seat;
    const char *initials; /* empty for a guest */
    bool timed;
    int ticks;         /* left, or played if there is no clock */
    int bonus_seconds; /* just added; otherwise 0 */
    bool low, for_sale, can_pay, awaited, not_saving;
    bool has_lamp; /* the fairy's */
    FairyVerdict lamp;
    bool has_panels;     /* false while a picture fills the screen */
    bool on_map;         /* no window or page is open */
    const char *buttons; /* what they do now, one to a line */
} TowerHud;

typedef struct {
    Ui *ui;
    Canvas *canvas;
    const TowerArt *art;
    const TowerPackCache *cache;
    const TowerPack *pack;
    const TowerLooks *looks;
    const TowerState *state; /* this and the playback are NULL on attract cards */
    const TowerPlayback *playback;
    TowerHud hud;
    int floor; /* on show */
    Colour accent;
} TowerView;

TextStyle tower_view_text(Align align, Colour colour);
Colour tower_view_stat_colour(TowerStat stat);
/* Of the counts of monsters, items and doors, in that order. */
Colour tower_view_census_colour(int column);
const char *tower_view_stat_name(const TowerView *view, TowerStat stat);
/* From green for a free fight to red for one that cannot be won. */
Colour tower_view_danger_colour(int64_t damage, int hp);
/* At most five characters: 9999, 12K, 3M, or ??? for a monster that cannot be scratched. */
Phrase tower_view_short_number(int64_t value);
/* 12F, or B1 below the ground. */
Phrase tower_view_floor_label(Ui *ui, int number);
/* The name of an item, monster, person or piece of terrain. */
const char *tower_view_tile_name(const TowerView *view, Tile tile);
/* What an item or piece of terrain does, in a line or two. */
Phrase tower_view_tile_use(const TowerView *view, Tile tile);

/* One line of a pack's own words, shortened to fit. */
void tower_view_draw_name(const TowerView *view, Rect box, const char *name, TextStyle style);
void tower_view_draw_icon(const TowerView *view, TowerIcon icon, Point at);
/* An icon with text beside it, in a box 16 px high. */
void tower_view_draw_figure(const TowerView *view, Rect box, TowerIcon icon, const char *text,
                            Colour colour);
/* A tile in a socket of 32 × zoom + 4 px; the head of a large monster. From a zoom of 2, its
 * drawn portrait if it has one. */
void tower_view_draw_portrait(const TowerView *view, Tile tile, Point at, int zoom);
/* A plate with a heading. Returns the room below the heading. */
Rect tower_view_draw_window(const TowerView *view, Rect box, const char *title);
/* A box of that size in the middle of the map. */
Rect tower_view_centred(int w, int h);
/* The bar behind the row that the cursor is on. */
void tower_view_draw_highlight(const TowerView *view, Rect box, bool enabled);
/* A window with a paragraph, and `more_h` of room below it, which it returns. */
Rect tower_view_draw_notice(const TowerView *view, const char *title, const char *text, int more_h);
/* The seconds left, very large. */
void tower_view_draw_count(const TowerView *view, Rect box, int ticks_left);
/* A save's floor and stats, in a box 16 px high. */
void tower_view_draw_save(const TowerView *view, Rect box, const TowerSaveSummary *save);

/* A view of the first floor of the pack in that place, with no climb. `looks` has one for each
 * place. */
TowerView tower_view_of_pack(Ui *ui, const TowerArt *art, const TowerPackCache *cache,
                             const TowerLooks *looks, int place);
/* Puts that floor on show, with its zone's colour. */
void tower_view_show_floor(TowerView *view, int floor);
