/* The fairy hovers over the next step of the win that she can see, on whichever floor that is. */
#include "games/tower/screens/screens.h"

static void tick(void *state, const ScreenTick *screen) {
    (void)state;
    if (tower_screen_backs_out(screen, BUTTONS_ACTION | BUTTONS_STICK)) {
        screen_reset(screen->stack, TOWER_PLAY, JOURNEY_NONE);
    }
}

static const char *going_key(Tile tile) {
    if (tile_is_monster(tile) || tile_is_item(tile) || tile_is_person(tile)) {
        return tile_is_monster(tile) ? "fight" : tile_is_item(tile) ? "take" : "talk";
    }
    if (tile_is_door(tile) || tile_is_stairs(tile)) {
        return tile_is_door(tile) ? "open" : "stairs";
    }
    return tile_is_entered(tile) ? "step" : "push";
}

static Phrase move_words(const TowerView *view, const RouteStep *step) {
    const Tile *tiles = view->state->tile[step->floor];
    Tile tile = tiles[tower_actor_cell(view->pack, tiles, step->cell)];
    const char *key = going_key(tile);
    if (step->verb == ROUTE_USE) {
        key = "use";
        tile = (Tile)step->what;
    } else if (step->verb == ROUTE_BUY && tile == TILE_ALTAR) {
        key = "bless";
        tile = (Tile)(TILE_HP + step->what);
    } else if (step->verb == ROUTE_BUY) {
        key = "buy";
        tile = tower_person(view->pack, tile)->offer[step->what].wares[0].tile;
    }
    bool is_named = tile >= TILE_FIRST_ITEM || tile_is_stat(tile);
    return TR_FILL(view->ui, phrase_format("tower.hint.%s", key).text,
                   is_named ? tower_view_tile_name(view, tile) : "");
}

static void draw_words(const TowerView *view, const RouteStep *step) {
    enum { PAD = 12 };
    Phrase move = move_words(view, step);
    if (step->floor != view->state->hero.floor) {
        Phrase floor = tower_view_floor_label(view->ui, view->pack->floor[step->floor].number);
        move = TR_FILL(view->ui, "tower.hint.elsewhere", floor.text, move.text);
    }
    Rect plate = tower_messages_box_away_from(step->cell, 0);
    int height = text_line_count(view->ui, FONT_TEXT, move.text, plate.w - 2 * PAD) * LINE_H;
    plate = tower_messages_box_away_from(step->cell, height + 2 * PAD);
    tower_chrome_plate(view->canvas, plate, COLOUR_GOLD);
    text_draw_wrapped(view->ui, rect_inset(plate, PAD), move.text,
                      tower_view_text(ALIGN_CENTRE, COLOUR_CREAM));
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state, (void)ui;
    const RouteStep *step = &((const TowerPicture *)screen->context)->climb->fairy.step;
    TowerView view =
        tower_screen_backdrop(screen, (TowerBackdrop){.browsing = true, .floor = step->floor});
    tower_fairy_draw_pointing(&view, step->cell);
    draw_words(&view, step);
}

const Screen TOWER_HINT_SCREEN = {
    .name = "hint",
    .traits = TRAIT_CLOCK_RUNS,
    .tick = tick,
    .draw = draw,
};
