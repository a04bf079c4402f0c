/* For a newcomer: the whole game in three moving pictures, before the clock starts. */
#include "games/tower/sprint/session/seats.h"
#include "games/tower/sprint/view/parts.h"

enum { SECONDS = 9, DEAF_TICKS = 30, CARD_W = 204, CARD_H = 258, ZOOM = 2, BIG = ZOOM * CELL_PX };
/* The pictures take turns. In its turn the hero steps forward, and then things change. */
enum { TURN_TICKS = 100, LOOP_TICKS = 3 * TURN_TICKS, STEP_AT = 30, STEP_TICKS = 16 };
enum { CHANGE_AT = STEP_AT + STEP_TICKS, EXAMPLE_HP = 300, EXAMPLE_COST = 60, CHEAPER_COST = 20 };

static void go(void *state, const ScreenTick *screen) {
    (void)state;
    screen_wipe_to(screen->stack, SPRINT_READY, 0);
}

static void tick(void *state, const ScreenTick *screen) {
    static const char *const SOUNDS[] = {"tower.fight", "tower.gem", "tower.treasure"};
    int age = screen->self->age;
    sprint_seats_join(screen->context);
    if (age % TURN_TICKS == CHANGE_AT) {
        events_sound(screen->events, SOUNDS[age % LOOP_TICKS / TURN_TICKS], 0);
    }
    if (age > DEAF_TICKS && screen->pad.pressed & (BUTTON_A | BUTTON_START)) {
        events_sound(screen->events, "menu.ok", 0);
        go(state, screen);
    }
}

static void draw_big(const TowerView *view, Sprite sprite, Point at) {
    sprite_draw_styled(view->canvas, sprite, at, (SpriteStyle){.zoom = ZOOM});
}

/* Three cells of floor with the hero stepping from the first. Returns the corner of the second. */
static Point draw_ground(const TowerView *view, Rect box) {
    Point at = {box.x + (box.w - 3 * BIG) / 2, box.y + box.h - BIG};
    for (int i = 0; i < 3; i++) {
        draw_big(view, tower_clip_step(tower_zone_style(view->art, 1)->floor, (uint32_t)i),
                 (Point){at.x + i * BIG, at.y});
    }
    return (Point){at.x + BIG, at.y};
}

static void draw_hero(const TowerView *view, Point middle, int age) {
    bool walks = age > STEP_AT && age < CHANGE_AT;
    draw_big(view, tower_clip_step(view->art->hero[HEADING_RIGHT], walks ? 1 + age / 4 % 4 : 0),
             (Point){middle.x - ease_linear(BIG, 0, age - STEP_AT, STEP_TICKS), middle.y});
}

static void draw_monster(const TowerView *view, Point at, int cost, Colour colour) {
    draw_big(view, clip_sprite(view->looks->of[TILE_FIRST_MONSTER], view->ui->tick), at);
    Rect tag = {at.x + BIG - 34, at.y + BIG - 20, 32, 20};
    canvas_fill(view->canvas, tag, RGBA(COLOUR_INK, 220));
    text_draw(view->ui, tag, NUMBER(cost), (TextStyle){FONT_HEADING, ALIGN_CENTRE, colour});
}

static void draw_stat(const TowerView *view, Rect box, TowerIcon icon, int value, Colour colour) {
    draw_big(view, clip_sprite(view->art->icon[icon], 0), (Point){box.x + 36, box.y + 18});
    text_draw(view->ui, (Rect){box.x + 74, box.y + 15, 100, 38}, NUMBER(value),
              (TextStyle){FONT_LARGE, .lower = colour});
}

static void draw_flash(const TowerView *view, TowerFx fx, Point at, int age) {
    if (age >= CHANGE_AT - 4 && age < CHANGE_AT + 12) {
        draw_big(view, tower_clip_stretched(view->art->fx[fx], age - CHANGE_AT + 4, 16), at);
    }
}

static void draw_fight(const TowerView *view, Rect box, int age) {
    Point middle = draw_ground(view, box);
    if (age < CHANGE_AT) {
        draw_monster(view, middle, EXAMPLE_COST, COLOUR_GOLD);
    }
    draw_hero(view, middle, age);
    draw_flash(view, FX_SLASH, middle, age);
    draw_stat(view, box, ICON_HP, EXAMPLE_HP - ease_linear(0, EXAMPLE_COST, age - CHANGE_AT, 24),
              age < CHANGE_AT ? COLOUR_GREEN : COLOUR_RED);
}

static void draw_gem(const TowerView *view, Rect box, int age) {
    Point middle = draw_ground(view, box);
    if (age < CHANGE_AT) {
        draw_big(view, clip_sprite(view->looks->of[TILE_GEM_RED], view->ui->tick), middle);
    }
    draw_monster(view, (Point){middle.x + BIG - 4, middle.y},
                 ease_linear(EXAMPLE_COST, CHEAPER_COST, age - CHANGE_AT, 24),
                 age < CHANGE_AT ? COLOUR_GOLD : COLOUR_GREEN);
    draw_hero(view, middle, age);
    draw_flash(view, FX_SPARKLE, middle, age);
    draw_stat(view, box, ICON_ATK, view->pack->hero.atk + (age >= CHANGE_AT),
              tower_view_stat_colour(STAT_ATK));
}

static void draw_boss(const TowerView *view, Rect box, int age) {
    int percent = ease_linear(0, 100, age, TURN_TICKS - 20);
    Rect bar = {box.x + 8, box.y + box.h - 16, box.w - 22, 12};
    tower_view_draw_portrait(view, sprint_boss(view->pack), (Point){box.x + 6, box.y + 4}, 3);
    sprint_award_draw(view, sprint_award_at(percent), (Point){box.x + 150, box.y + 52}, 1,
                      TURN_TICKS + age);
    sprint_meter_draw(view, bar, percent);
    sprint_meter_draw_icons(view, bar, percent);
}

static void draw_card(const TowerView *view, int index, int age) {
    static const struct {
        const char *key;
        void (*draw)(const TowerView *view, Rect box, int age);
        int rest_age; /* what it shows between its turns */
    } CARDS[] = {{"fight", draw_fight, 0}, {"gem", draw_gem, 0}, {"boss", draw_boss, TURN_TICKS}};
    Ui *ui = view->ui;
    Rect card = {8 + index * (CARD_W + 6), ease_out(SCREEN_H, 44, age - index * 5, 16), CARD_W,
                 CARD_H};
    int turn = age % LOOP_TICKS - index * TURN_TICKS;
    tower_chrome_plate(ui->canvas, card,
                       turn >= 0 && turn < TURN_TICKS ? COLOUR_RED : view->accent);
    text_draw(ui, (Rect){card.x + 6, card.y + 9, card.w - 12, 20},
              tr_keyf(ui, "sprint.briefing.%s", CARDS[index].key), widget_gold(FONT_HEADING));
    Rect box = {card.x + 7, card.y + 34, card.w - 14, 140};
    tower_chrome_socket(ui->canvas, rect_inset(box, -1));
    Rect clip = canvas_clip(ui->canvas, box);
    CARDS[index].draw(view, box, turn >= 0 && turn < TURN_TICKS ? turn : CARDS[index].rest_age);
    ui->canvas->clip = clip;
    text_draw_wrapped(ui, (Rect){card.x + 10, box.y + box.h + 10, card.w - 20, 5 * LINE_H},
                      tr_keyf(ui, "sprint.briefing.%s.text", CARDS[index].key),
                      tower_view_text(ALIGN_CENTRE, COLOUR_WHITE));
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state;
    const SprintPicture *picture = screen->context;
    TowerView view = sprint_view(picture, ui, picture->session->place);
    sprint_stage_show_night(&view);
    widget_header(ui, tr(ui, "sprint.briefing"));
    for (int index = 0; index < 3; index++) {
        draw_card(&view, index, screen->self->age);
    }
    text_draw(ui, (Rect){0, 307, SCREEN_W, LINE_H}, tr(ui, "sprint.briefing.undo"),
              tower_view_text(ALIGN_CENTRE, COLOUR_GREEN));
    widget_countdown(ui, screen->self->ticks_left);
    widget_hints(ui, tr(ui, "sprint.hints.go"));
}

const Screen SPRINT_BRIEFING_SCREEN = {
    .name = "briefing",
    .seconds = SECONDS,
    .tick = tick,
    .time_up = go,
    .draw = draw,
    .invites = sprint_seats_invite,
};
