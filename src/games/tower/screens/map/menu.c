/* The menu behind D. */
#include "games/tower/rules/travel.h"
#include "games/tower/screens/choices.h"

static bool has_tools(const TowerHero *hero) {
    for (int tool = TILE_BOOK; tool < TILE_ITEMS_END; tool++) {
        if (tower_carried(hero, (Tile)tool) > 0) {
            return true;
        }
    }
    return false;
}

static void add_stairs(TowerChoices *choices, const TowerTick *tower, TowerRowKind kind,
                       TowerWay way) {
    TowerPath path;
    bool free = tower_path_to_stairs(tower_climb_pack(tower), &tower->climb->state, way, &path);
    tower_choices_add(choices, kind, way, free);
}

static void enter(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    const TowerHero *hero = &tower->climb->state.hero;
    TowerChoices *choices = state;
    bool has_saves = tower_player_has_saves(tower->player);
    tower_choices_add(choices, ROW_TOOLS, 0, has_tools(hero));
    tower_choices_add(choices, ROW_FLOORS, 0, true);
    add_stairs(choices, tower, ROW_STAIRS_UP, WAY_UP);
    add_stairs(choices, tower, ROW_STAIRS_DOWN, WAY_DOWN);
    tower_choices_add(choices, ROW_POINTER, 0, true);
    tower_choices_add(choices, ROW_NOTEBOOK, 0, tower_carried(hero, TILE_NOTEBOOK) > 0);
    tower_choices_add(choices, ROW_FAIRY, 0, tower->climb->fairy.is_present);
    tower_choices_add(choices, ROW_SAVE, 0, has_saves);
    tower_choices_add(choices, ROW_LOAD, 0, has_saves);
    tower_choices_add(choices, ROW_RESTART, 0, true);
    tower_choices_add(choices, ROW_LEAVE, 0, true);
    choices->menu.cursor = !choices->row[0].enabled;
}

static void choose(TowerRow row, ScreenStack *stack) {
    static const TowerScreenId PAGES[ROW_KINDS] = {
        [ROW_TOOLS] = TOWER_TOOLS,    [ROW_FLOORS] = TOWER_FLOORS, [ROW_NOTEBOOK] = TOWER_NOTEBOOK,
        [ROW_FAIRY] = TOWER_FAIRY,    [ROW_SAVE] = TOWER_SAVE,     [ROW_LOAD] = TOWER_LOAD,
        [ROW_RESTART] = TOWER_RESTART};
    if (row.kind == ROW_STAIRS_UP || row.kind == ROW_STAIRS_DOWN) {
        screen_reset(stack, TOWER_PLAY, JOURNEY_TO_STAIRS + row.value);
    } else if (row.kind == ROW_POINTER) {
        screen_replace(stack, TOWER_POINTER, POINTING_FROM_MENU);
    } else if (row.kind == ROW_LEAVE) {
        screen_reset(stack, TOWER_KEEP, 0);
    } else {
        screen_open(stack, PAGES[row.kind], 0);
    }
}

static void tick(void *state, const ScreenTick *screen) {
    MenuAction action = tower_choices_tick(state, (MenuRules){.back = BUTTON_B | BUTTON_D}, screen);
    if (action == MENU_CHOSEN) {
        choose(tower_choices_row(state), screen->stack);
    } else if (action == MENU_BACK) {
        screen_close(screen->stack, RESULT_NONE);
    }
}

static void draw_menu(const TowerView *view, const TowerChoices *choices) {
    enum { HELP_H = 3 * LINE_H, PICTURE_W = CELL_PX + 10 };
    static const Tile PICTURES[ROW_KINDS] = {
        [ROW_TOOLS] = TILE_PICKAXE,       [ROW_FLOORS] = TILE_STAFF,
        [ROW_STAIRS_UP] = TILE_STAIRS_UP, [ROW_STAIRS_DOWN] = TILE_STAIRS_DOWN,
        [ROW_POINTER] = TILE_HERO,        [ROW_NOTEBOOK] = TILE_NOTEBOOK,
        [ROW_SAVE] = TILE_QUAKE_SCROLL,   [ROW_LOAD] = TILE_MIRROR_WING,
        [ROW_RESTART] = TILE_DOWN_WING,   [ROW_LEAVE] = TILE_DOOR_BLUE};
    TowerRow row = tower_choices_row(choices);
    int rows_h = choices->count * CHOICE_ROW_H;
    Rect box =
        tower_view_draw_window(view, tower_view_centred(264, WINDOW_EXTRA_H + rows_h + HELP_H + 12),
                               tr(view->ui, "tower.title.menu"));
    tower_choices_draw(view, choices, box, CHOICE_ROW_H);
    tower_chrome_rule(view->canvas, (Point){box.x, box.y + rows_h + 4}, box.w, view->accent);
    Point picture = {box.x + 2, box.y + rows_h + 14};
    tower_view_draw_portrait(view, PICTURES[row.kind], picture, 1);
    if (row.kind == ROW_FAIRY) {
        sprite_draw(view->canvas, clip_sprite(view->art->fairy, view->ui->tick),
                    (Point){picture.x + 2, picture.y + 2});
    }
    const char *help = tr_keyf(view->ui, "tower.help.%s", tower_row_name(row));
    Rect words = {box.x + PICTURE_W + 2, box.y + rows_h + 11, box.w - PICTURE_W - 2, HELP_H};
    words.y +=
        max_int(HELP_H - text_line_count(view->ui, FONT_TEXT, help, words.w) * LINE_H, 0) / 2;
    text_draw_wrapped(view->ui, words, help, tower_view_text(ALIGN_LEFT, COLOUR_CREAM));
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)ui;
    TowerView view = tower_screen_backdrop(screen, (TowerBackdrop){.dims_map = true});
    draw_menu(&view, state);
}

const Screen TOWER_MENU_SCREEN = {
    .name = "menu",
    .state_size = sizeof(TowerChoices),
    .traits = TRAIT_CLOCK_RUNS | TRAIT_CHOICES,
    .enter = enter,
    .tick = tick,
    .draw = draw,
};
