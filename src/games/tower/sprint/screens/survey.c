/* Behind D: a look at every floor, visited or not. It is one of a run's screens, and its state is
 * the floor under the cursor. */
#include "games/tower/sprint/view/parts.h"

static void enter(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    *(int *)state = tower->climb->state.hero.floor;
}

static void tick(void *state, const ScreenTick *screen) {
    int *floor = state;
    int move = sign_int(buttons_x(screen->pad.repeated) - buttons_y(screen->pad.repeated));
    if (tower_screen_backs_out(screen, BUTTON_A | BUTTON_B | BUTTON_D)) {
        screen_close(screen->stack, RESULT_NONE);
    } else if (screen->pad.pressed & BUTTON_C) {
        screen_open(screen->stack, TOWER_BOOK, *floor);
    } else if (move != 0) {
        *floor = wrap_int(*floor + move, SPRINT_FLOORS);
        events_sound(screen->events, "menu.move", 0);
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    enum { PITCH = 72, Y = 46 };
    const TowerView *view = &((const TowerPicture *)screen->context)->view;
    const TowerHero *hero = &view->state->hero;
    const int values[] = {hero->hp,
                          hero->atk,
                          hero->def,
                          hero->gold,
                          tower_carried(hero, TILE_KEY_YELLOW),
                          tower_carried(hero, TILE_KEY_BLUE)};
    sprint_floors_draw(view, view->state, screen->self->age, *(const int *)state);
    widget_header(ui, sprint_name(view));
    for (int i = 0; i < COUNT_OF(values); i++) {
        tower_view_draw_figure(
            view,
            (Rect){(SCREEN_W - COUNT_OF(values) * PITCH) / 2 + 16 + i * PITCH, Y, PITCH, ICON_PX},
            (TowerIcon)(i < STAT_KINDS ? i : ICON_KEY_YELLOW + i - STAT_KINDS), NUMBER(values[i]),
            COLOUR_WHITE);
    }
    widget_hints(ui, tr(ui, "sprint.hints.survey"));
}

const Screen SPRINT_SURVEY_SCREEN = {
    .name = "floors", .state_size = sizeof(int), .enter = enter, .tick = tick, .draw = draw};
