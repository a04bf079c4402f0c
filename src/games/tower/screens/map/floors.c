/* The floor browser: what is left on each visited floor, and flying there with the staff. */
#include "games/tower/screens/choices.h"

enum { MARGIN = 8, NUMBER_W = 20 };

static void enter(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    const TowerState *climb = &tower->climb->state;
    TowerChoices *floors = state;
    for (int floor = tower_climb_pack(tower)->floor_count - 1; floor >= 0; floor--) {
        if (floor == climb->hero.floor) {
            floors->menu.cursor = floors->count;
        }
        if (floor == climb->hero.floor || tower_visited(climb, floor)) {
            tower_choices_add(floors, ROW_FLOOR, floor, true);
        }
    }
}

static void tick(void *state, const ScreenTick *screen) {
    TowerChoices *floors = state;
    Buttons pressed = screen->pad.pressed;
    int floor = tower_choices_row(floors).value;
    if (pressed & (BUTTON_A | BUTTON_D)) {
        TowerAction fly = {TOWER_FLY, .floor = floor,
                           .way = pressed & BUTTON_A ? WAY_DOWN : WAY_UP};
        if (tower_climb_act(screen->context, fly)) {
            screen_reset(screen->stack, TOWER_PLAY, JOURNEY_NONE);
        }
    } else if (pressed & BUTTON_C) {
        screen_open(screen->stack, TOWER_BOOK, floor);
    } else {
        MenuAction action = tower_choices_tick(
            floors, (MenuRules){.stops_at_ends = true, .adjustable = true}, screen);
        int leap = FLOORS_A_LEAP * menu_adjustment(action);
        floors->menu.cursor = clamp_int(floors->menu.cursor - leap, 0, floors->count - 1);
        if (action == MENU_BACK) {
            screen_close(screen->stack, RESULT_NONE);
        }
    }
}

/* The kinds of treasure, the most wanted first. */
static const struct {
    TowerIcon icon;
    Tile first, last;
} TREASURES[] = {
    {ICON_PRIZE, TILE_SWORD_1, TILE_ITEMS_END - 1},
    {ICON_ATK, TILE_GEM_RED, TILE_GEM_RED},
    {ICON_DEF, TILE_GEM_BLUE, TILE_GEM_BLUE},
    {ICON_KEY_RED, TILE_KEY_RED, TILE_KEY_RED},
    {ICON_HP, TILE_POTION_RED, TILE_POTION_BLUE},
    {ICON_KEY_BLUE, TILE_KEY_BLUE, TILE_KEY_BLUE},
    {ICON_KEY_YELLOW, TILE_KEY_YELLOW, TILE_KEY_YELLOW},
    {ICON_GOLD, TILE_GOLD, TILE_GOLD},
};

static void draw_treasures(const TowerView *view, Rect room, const TowerCensus *census) {
    enum { PITCH = 18, COUNT_H = 8 };
    if (census->items == 0) {
        text_draw(view->ui, room, tr(view->ui, "tower.floors.bare"),
                  tower_view_text(ALIGN_LEFT, COLOUR_EDGE));
    }
    for (int i = 0; i < COUNT_OF(TREASURES) && room.w >= PITCH; i++) {
        int count = 0;
        for (int tile = TREASURES[i].first; tile <= TREASURES[i].last; tile++) {
            count += census->of[tile];
        }
        if (count == 0) {
            continue;
        }
        tower_view_draw_icon(view, TREASURES[i].icon, (Point){room.x, room.y + 1});
        if (count > 1) {
            text_draw(view->ui, (Rect){room.x, room.y + room.h - COUNT_H, PITCH, COUNT_H},
                      NUMBER(count), (TextStyle){.font = FONT_TINY, .align = ALIGN_RIGHT});
        }
        room.x += PITCH;
        room.w -= PITCH;
    }
}

static void draw_floor_row(const TowerView *view, Rect row, int floor) {
    const TowerState *state = view->state;
    TowerCensus census = tower_census(state, floor);
    if (floor == view->floor) {
        canvas_gradient(view->canvas, row, RGB(0x6848c0), RGB(0x382478));
        canvas_frame(view->canvas, row, COLOUR_GOLD);
    }
    Colour colour = floor == state->hero.floor ? COLOUR_GOLD : COLOUR_WHITE;
    text_draw(view->ui, (Rect){row.x + 1, row.y, NUMBER_W, row.h},
              NUMBER(view->pack->floor[floor].number), tower_view_text(ALIGN_CENTRE, colour));
    draw_treasures(view, (Rect){row.x + NUMBER_W + 2, row.y, row.w - NUMBER_W - 6, row.h}, &census);
    if (census.altars > 0 || census.people > 0) {
        canvas_ellipse(view->canvas, (Point){row.x + row.w - 4, row.y + row.h / 2}, 2, 2,
                       census.altars > 0 ? COLOUR_CYAN : COLOUR_WHITE);
    }
}

/* The list takes the place of gear and tools, so that the floor itself stays in full view. */
static void draw_floors(const TowerView *view, const TowerChoices *floors) {
    enum { ROWS = 9, ROW_H = 19 };
    Rect plate = {GEAR_PLATE.x, GEAR_PLATE.y, GEAR_PLATE.w,
                  TOOLS_PLATE.y + TOOLS_PLATE.h - GEAR_PLATE.y};
    tower_chrome_plate(view->canvas, plate, view->accent);
    Rect box = rect_inset(plate, MARGIN);
    int count = floors->count;
    int first = clamp_int(floors->menu.cursor - ROWS / 2, 0, max_int(count - ROWS, 0));
    for (int i = 0; i < ROWS && first + i < count; i++) {
        draw_floor_row(view, (Rect){box.x, box.y + 1 + i * ROW_H, box.w, ROW_H},
                       floors->row[first + i].value);
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)ui;
    const TowerPicture *picture = screen->context;
    bool flies = tower_carried(&picture->view.state->hero, TILE_STAFF) > 0;
    TowerView view = tower_screen_backdrop(
        screen, (TowerBackdrop){flies ? NULL : "floors_no_staff", .browsing = true,
                                .floor = tower_choices_row(state).value});
    draw_floors(&view, state);
}

const Screen TOWER_FLOORS_SCREEN = {
    .name = "floors",
    .state_size = sizeof(TowerChoices),
    .traits = TRAIT_CLOCK_RUNS | TRAIT_CHOICES,
    .enter = enter,
    .tick = tick,
    .draw = draw,
};
