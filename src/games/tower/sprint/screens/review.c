/* One seat's costliest decision, beside what would have been better. With none, it passes on. */
#include "games/tower/sprint/session/heat.h"
#include "games/tower/sprint/view/parts.h"
#include "ui/backdrop.h"

enum { SECONDS = 9, BETTER_AT = 40, MAP_TOP = 40, MAP_SIDE = FLOOR_SIDE * RACE_PITCH };

static void go_on(void *state, const ScreenTick *screen) {
    (void)state;
    const SprintSession *session = ((const SprintTick *)screen->context)->session;
    int seat = screen->self->argument;
    if (sprint_is_race(session) && seat == max_int(sprint_heat_winner(session), 0)) {
        screen_reset(screen->stack, SPRINT_REVIEW, 1 - seat);
    } else {
        screen_reset(screen->stack, SPRINT_OFFER, 0);
    }
}

static void enter(void *state, const ScreenTick *screen) {
    const SprintTick *sprint = screen->context;
    SprintRun *run = &sprint->session->run[screen->self->argument];
    if (run->review.loss == 0) {
        go_on(state, screen);
        return;
    }
    sprint_line_replay(sprint->content->cache.pack[sprint->session->place], &run->line,
                       run->review.move, &run->before_worst);
    SprintMove move = run->line.move[run->review.move];
    run->before_worst.hero.floor = move.floor;
    run->before_worst.hero.cell = move.cell;
    run->before_worst.hero.heading = move.heading;
    screen->self->ticks_left *= sprint->session->timed;
    events_sound(screen->events, "tower.refuse", 0);
}

static void tick(void *state, const ScreenTick *screen) {
    if (screen->self->age == BETTER_AT) {
        events_sound(screen->events, "tower.gem", 0);
    }
    if (screen->self->age > BETTER_AT && screen->pad.pressed & (BUTTON_A | BUTTON_START)) {
        go_on(state, screen);
    }
}

static Phrase choice_words(const TowerView *view, SprintChoice choice, const char *side) {
    const char *verb = tile_is_monster(choice.tile) ? "fight"
                       : tile_is_door(choice.tile)  ? "open"
                       : tile_is_item(choice.tile)  ? "take"
                                                    : "buy";
    return TR_FILL(view->ui, phrase_format("sprint.review.%s.%s", side, verb).text,
                   tower_view_tile_name(view, choice.tile),
                   tower_view_floor_label(view->ui, choice.floor + 1).text);
}

/* All but the chosen cell and its neighbours is dimmed. */
static void draw_spotlight(const TowerView *view, Rect map, Rect cell) {
    Rect lit = rect_intersection(rect_inset(cell, -RACE_PITCH), map);
    Colour veil = RGBA(COLOUR_INK, 90);
    int below = lit.y + lit.h;
    int right = lit.x + lit.w;
    canvas_fill(view->canvas, (Rect){map.x, map.y, map.w, lit.y - map.y}, veil);
    canvas_fill(view->canvas, (Rect){map.x, below, map.w, map.y + map.h - below}, veil);
    canvas_fill(view->canvas, (Rect){map.x, lit.y, lit.x - map.x, lit.h}, veil);
    canvas_fill(view->canvas, (Rect){right, lit.y, map.x + map.w - right, lit.h}, veil);
}

static void draw_side(const TowerView *view, const SmallMap *map, SprintChoice choice, int hp) {
    enum { PAD = 20, HINT_ROOM = 30 };
    Ui *ui = view->ui;
    bool is_better = map->slot == 1;
    Colour colour = is_better ? COLOUR_GREEN : COLOUR_RED;
    Rect box = {map->origin.x, map->origin.y, MAP_SIDE, MAP_SIDE};
    for (int inset = -3; inset < 0; inset++) {
        canvas_frame(ui->canvas, rect_inset(box, inset), inset == -1 ? COLOUR_INK : colour);
    }
    small_map_draw(view, map);
    small_map_draw_hero(view, map);
    if (map->dark_rows > 0) {
        return;
    }
    draw_spotlight(view, box, small_map_cell(map, choice.cell));
    sprint_beacon_draw(view, small_map_cell(map, choice.cell), colour);
    Phrase outcome =
        TR_FILL(ui, hp > 0 ? "sprint.review.possible" : "sprint.review.lost", NUMBER(hp));
    text_draw(ui, (Rect){box.x + is_better * HINT_ROOM, box.y + box.h + 7, box.w - HINT_ROOM, 20},
              outcome.text, sprint_lettering(FONT_HEADING, colour));
    Phrase words = choice_words(view, choice, is_better ? "better" : "made");
    bool on_top = cell_point(choice.cell).y > FLOOR_SIDE / 2;
    Rect caption = {box.x, on_top ? box.y : box.y + box.h - PAD, box.w, PAD};
    canvas_fill(ui->canvas, caption, colour_mix(colour, COLOUR_INK, 140));
    tower_view_draw_name(view, caption, words.text, tower_view_text(ALIGN_CENTRE, COLOUR_WHITE));
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state;
    const SprintPicture *picture = screen->context;
    const SprintSession *session = picture->session;
    int seat = screen->self->argument;
    const SprintReview *review = &session->run[seat].review;
    const SprintChoice choices[] = {review->made, review->better};
    TowerView view = sprint_run_view(picture, ui, seat);
    SmallMap maps[COUNT_OF(choices)];
    sprint_stage_keep(&view, STAGE_REVIEW);
    for (int side = 0; side < COUNT_OF(choices); side++) {
        int age = screen->self->age - side * (BETTER_AT - FLOOR_SIDE);
        maps[side] = (SmallMap){side,
                                RACE_PITCH,
                                {side ? SCREEN_W - 12 - MAP_SIDE : 12, MAP_TOP},
                                &session->run[seat].before_worst,
                                choices[side].floor,
                                clamp_int(FLOOR_SIDE - age, 0, FLOOR_SIDE)};
        small_map_keep(&view, &maps[side]);
    }
    backdrop_show(ui->backdrop, ui->canvas);
    for (int side = 0; side < COUNT_OF(choices); side++) {
        draw_side(&view, &maps[side], choices[side], review->hp_before - (side ? 0 : review->loss));
    }
    text_draw(ui, (Rect){SCREEN_W / 2 - 20, 160, 40, 40}, "→",
              (TextStyle){FONT_LARGE, ALIGN_CENTRE});
    int best_hp = sprint_best_hp(picture->content, session->number);
    Phrase title = TR_FILL(ui, "sprint.review", NUMBER(review->loss),
                           NUMBER(max_int((review->loss * 100 + best_hp / 2) / best_hp, 1)));
    widget_header(ui, sprint_is_race(session) ? phrase_format("%dP: %s", seat + 1, title.text).text
                                              : title.text);
    widget_hints(ui, tr(ui, "sprint.hints.next"));
}

const Screen SPRINT_REVIEW_SCREEN = {.name = "review",
                                     .seconds = SECONDS,
                                     .enter = enter,
                                     .tick = tick,
                                     .time_up = go_on,
                                     .draw = draw};
