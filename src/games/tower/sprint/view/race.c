/* A race: each seat's floor and figures on its own side, and the clock and the tower between. */
#include <stdlib.h>

#include "games/tower/sprint/view/parts.h"
#include "ui/backdrop.h"

enum { PLATE_W = 268, PLATE_H = 47, MARGIN = 8, FOOT_Y = 345, RISE_PX = 20 };

static SmallMap map_of(const TowerView *view, int seat) {
    Rect box = RACE_MAP_BOX(seat);
    return (SmallMap){seat, RACE_PITCH, {box.x, box.y}, &view->playback->shown, view->floor};
}

static void draw_figures(const TowerView *view, Rect line) {
    const TowerGauge *gauge = view->playback->gauge;
    const TowerHero *hero = &view->playback->shown.hero;
    const struct {
        TowerIcon icon;
        int value, width;
        Colour colour;
    } figures[] = {{ICON_ATK, gauge[STAT_ATK].value, 39, tower_view_stat_colour(STAT_ATK)},
                   {ICON_DEF, gauge[STAT_DEF].value, 39, tower_view_stat_colour(STAT_DEF)},
                   {ICON_GOLD, gauge[STAT_GOLD].value, 39, tower_view_stat_colour(STAT_GOLD)},
                   {ICON_KEY_YELLOW, tower_carried(hero, TILE_KEY_YELLOW), 30, COLOUR_WHITE},
                   {ICON_KEY_BLUE, tower_carried(hero, TILE_KEY_BLUE), 30, COLOUR_WHITE}};
    bool is_hurt = gauge[STAT_HP].pulse_ticks > 0 && !gauge[STAT_HP].rising;
    Rect box = {line.x + ICON_PX + 2, line.y, 57, line.h};
    tower_view_draw_icon(view, ICON_HP, (Point){line.x, line.y + 1});
    text_draw(view->ui, box, NUMBER(gauge[STAT_HP].value),
              (TextStyle){FONT_HEADING, .lower = is_hurt ? COLOUR_RED : COLOUR_GREEN});
    for (int i = 0; i < COUNT_OF(figures); i++) {
        box = (Rect){box.x + box.w, box.y, figures[i].width, box.h};
        tower_view_draw_figure(view, (Rect){box.x, box.y, box.w + 4, box.h}, figures[i].icon,
                               NUMBER(figures[i].value), figures[i].colour);
    }
}

/* Until the boss can be beaten, the bar shows how near the hero's HP is to what that costs. */
static void draw_outlook(const TowerView *view, const SprintRun *run, Rect line) {
    enum { FIGURE_W = 36 };
    int hp = run->climb.state.hero.hp;
    Rect bar = {line.x, line.y + 2, line.w - FIGURE_W, line.h - 3};
    if (hp > run->cost_to_finish) {
        sprint_meter_draw(view, bar, run->shown_percent);
        text_draw(
            view->ui, line, phrase_format("%d%%", run->shown_percent).text,
            tower_view_text(ALIGN_RIGHT, sprint_award_colour(sprint_award_at(run->shown_percent))));
        return;
    }
    bar.w = line.w;
    tower_chrome_socket(view->canvas, bar);
    canvas_gradient(view->canvas,
                    (Rect){bar.x + 1, bar.y + 1, (bar.w - 2) * hp / run->cost_to_finish, bar.h - 2},
                    RGB(0xb03048), RGB(0x601030));
    text_draw(
        view->ui, line,
        run->cost_to_finish >= SPRINT_NEVER
            ? tr(view->ui, "sprint.outlook.attack")
            : TR_FILL(view->ui, "sprint.race.short", NUMBER(run->cost_to_finish + 1 - hp)).text,
        tower_view_text(ALIGN_CENTRE, COLOUR_CREAM));
}

static void draw_plate(const TowerView *view, const SprintSession *session, int seat) {
    enum { NAME_W = 62 };
    Rect plate = {seat ? SCREEN_W - 2 - PLATE_W : 2, 2, PLATE_W, PLATE_H};
    tower_chrome_plate(view->canvas, plate, widget_seat_colour(seat));
    Rect line = {plate.x + MARGIN, plate.y + 6, plate.w - 2 * MARGIN, 18};
    draw_figures(view, line);
    line = (Rect){line.x + 2, line.y + 20, line.w - 4, LINE_H};
    text_draw(view->ui, line, sprint_seat_words(view->ui, session, seat).text,
              tower_view_text(ALIGN_LEFT, widget_seat_colour(seat)));
    draw_outlook(view, &session->run[seat],
                 (Rect){line.x + NAME_W, line.y, line.w - NAME_W, line.h});
}

/* There is no room to stack them, so a number gives way to a later one close by. */
static bool is_crowded_out(const TowerEffects *effects, const TowerEffect *effect) {
    Point at = cell_point(effect->cell);
    for (const TowerEffect *other = effects->effect; other < effects->effect + EFFECTS_MOST;
         other++) {
        Point other_at = cell_point(other->cell);
        if (other->kind == EFFECT_NUMBER && other->age >= 0 && other->age < effect->age &&
            other_at.y == at.y && abs(other_at.x - at.x) <= 1) {
            return true;
        }
    }
    return false;
}

static void draw_numbers(const TowerView *view, const SmallMap *map) {
    enum { WIDTH = 80, HEIGHT = 18 };
    Rect room = RACE_MAP_BOX(map->slot);
    for (int i = 0; i < EFFECTS_MOST; i++) {
        const TowerEffect *effect = &view->playback->effects.effect[i];
        if (effect->kind != EFFECT_NUMBER || effect->age < 0 ||
            is_crowded_out(&view->playback->effects, effect)) {
            continue;
        }
        Rect cell = small_map_cell(map, effect->cell);
        Rect box = {
            clamp_int(cell.x + (cell.w - WIDTH) / 2, room.x - 16, room.x + room.w - WIDTH + 16),
            max_int(cell.y - HEIGHT / 2, room.y + RISE_PX) -
                ease_out(0, RISE_PX, effect->age, effect->length / 2),
            WIDTH, HEIGHT};
        TextStyle style = {FONT_HEADING, ALIGN_CENTRE,
                           .lower = effect->amount < 0 ? COLOUR_RED
                                                       : tower_view_stat_colour(effect->to)};
        style.fade = ease_linear(0, 255, effect->age - effect->length / 2, effect->length / 2);
        text_draw(view->ui, box, phrase_format("%+d", effect->amount).text, style);
    }
}

static void draw_finish(const TowerView *view, const SprintRun *run, Rect box) {
    enum { AFTER_TICKS = 50, VEIL_TICKS = 12 };
    int age = run->finished_ticks - AFTER_TICKS;
    if (age < 0) {
        return;
    }
    SprintAward award = sprint_award_at(sprint_percent(&run->result));
    canvas_fill(view->canvas, box, RGBA(COLOUR_INK, ease_linear(0, 170, age, VEIL_TICKS)));
    sprint_award_draw(view, award, (Point){box.x + box.w / 2, box.y + 62}, 1, age);
    sprint_call_draw(view->ui, box, tr(view->ui, "sprint.call.finish"), COLOUR_GOLD, age);
    text_draw(view->ui, (Rect){box.x, box.y + 196, box.w, 38},
              phrase_format("%d%%", sprint_percent(&run->result)).text,
              sprint_lettering(FONT_LARGE, sprint_award_colour(award)));
    text_draw(view->ui, (Rect){box.x, box.y + 238, box.w, 18},
              TR_FILL(view->ui, "sprint.hp", NUMBER(run->result.hp)).text,
              sprint_lettering(FONT_HEADING, COLOUR_GREEN));
}

/* Advice, or what there is to beat, or else the buttons. */
static void draw_foot(const TowerView *view, const SprintSession *session, const SmallMap *map) {
    Ui *ui = view->ui;
    int seat = map->slot;
    const SprintRun *rival = &session->run[1 - seat];
    Rect line = {seat ? SCREEN_W - PLATE_W : 0, FOOT_Y, PLATE_W, LINE_H};
    SprintAdvice advice = sprint_coach(view, session, seat);
    if (advice.cell != NO_CELL) {
        sprint_beacon_draw(view, small_map_cell(map, advice.cell), COLOUR_GREEN);
    }
    if (advice.words) {
        canvas_fill(view->canvas, line, RGB(0x185030));
        text_draw(ui, line, advice.words, tower_view_text(ALIGN_CENTRE, COLOUR_CREAM));
    } else if (rival->result.won && !session->run[seat].finished) {
        canvas_fill(view->canvas, line, RGB(0x801828));
        text_draw(ui, line, TR_FILL(ui, "sprint.race.to_beat", NUMBER(rival->result.hp)).text,
                  tower_view_text(ALIGN_CENTRE, widget_blink(ui) ? COLOUR_WHITE : COLOUR_GOLD));
    } else if (!session->run[seat].finished) {
        text_draw(ui, line, tr(ui, "sprint.race.buttons"),
                  tower_view_text(ALIGN_CENTRE, COLOUR_DIM));
    }
}

static void draw_side(const TowerView *view, const SprintSession *session, int seat) {
    const SprintRun *run = &session->run[seat];
    SmallMap map = map_of(view, seat);
    Rect box = RACE_MAP_BOX(seat);
    Rect clip = canvas_clip(view->canvas, rect_inset(box, -3));
    small_map_draw(view, &map);
    small_map_draw_hero(view, &map);
    if (view->floor == view->playback->shown.hero.floor) {
        TowerMap sprites = small_map_for_sprites(view, &map);
        tower_flourishes_draw_on_map(view, &sprites);
        draw_numbers(view, &map);
    }
    if (view->playback->arrival_ticks > 0) {
        canvas_fill(
            view->canvas, box,
            RGBA(COLOUR_INK, ease_linear(0, 255, view->playback->arrival_ticks, ARRIVAL_TICKS)));
    }
    if (run->result.won) {
        draw_finish(view, run, box);
    }
    view->canvas->clip = clip;
    draw_plate(view, session, seat);
    draw_foot(view, session, &map);
}

static void draw_masonry(const TowerView *view, Rect box) {
    const ZoneStyle *style = tower_floor_style(view->looks, &view->pack->floor[0]);
    Rect clip = canvas_clip(view->canvas, box);
    for (int y = 0; y < box.h; y += CELL_PX) {
        for (int x = 0; x < box.w; x += CELL_PX) {
            sprite_draw(view->canvas, tower_clip_step(style->wall, 0),
                        (Point){box.x + x, box.y + y});
        }
    }
    canvas_gradient(view->canvas, box, RGBA(COLOUR_INK, 220), RGBA(COLOUR_INK, 110));
    view->canvas->clip = clip;
}

/* A storey for each floor, with the heroes on theirs and the boss on the roof. */
static void draw_tower(const TowerView views[SEATS]) {
    enum { WIDTH = 44, STOREY_H = 80, FOOT = 342 };
    const TowerView *view = &views[0];
    Rect storey = {(SCREEN_W - WIDTH) / 2, FOOT, WIDTH, STOREY_H};
    for (int floor = 0; floor < SPRINT_FLOORS; floor++) {
        storey.y -= STOREY_H;
        tower_chrome_socket(view->canvas, storey);
        draw_masonry(view, rect_inset(storey, 1));
        text_draw(view->ui, (Rect){storey.x, storey.y + 3, WIDTH, LINE_H},
                  tower_view_floor_label(view->ui, floor + 1).text,
                  tower_view_text(ALIGN_CENTRE, COLOUR_GOLD));
        for (int seat = 0; seat < SEATS; seat++) {
            Rect lane = {storey.x + 1 + seat * (WIDTH - 6), storey.y + 1, 4, STOREY_H - 2};
            if (views[seat].floor == floor) {
                canvas_fill(view->canvas, lane, widget_seat_colour(seat));
            }
            if (views[seat].playback->shown.hero.floor == floor) {
                sprite_draw(
                    view->canvas,
                    tower_clip_step(view->art->hero[seat ? HEADING_LEFT : HEADING_RIGHT], 0),
                    (Point){storey.x - 3 + seat * 18, storey.y + STOREY_H - CELL_PX - 2});
            }
        }
    }
    tower_view_draw_portrait(view, sprint_boss(view->pack),
                             (Point){SCREEN_W / 2 - CELL_PX / 2 - 2, storey.y - CELL_PX - 8}, 1);
}

void sprint_race_draw(const SprintPicture *picture, Ui *ui) {
    const SprintSession *session = picture->session;
    const TowerView views[SEATS] = {sprint_run_view(picture, ui, 0),
                                    sprint_run_view(picture, ui, 1)};
    const SmallMap maps[SEATS] = {map_of(&views[0], 0), map_of(&views[1], 1)};
    sprint_stage_keep(&views[0], STAGE_RACE);
    for (int seat = 0; seat < SEATS; seat++) {
        small_map_keep(&views[seat], &maps[seat]);
    }
    backdrop_show(ui->backdrop, ui->canvas);
    draw_tower(views);
    sprint_clock_draw(ui, (Rect){PLATE_W + 2, 6, SCREEN_W - 2 * PLATE_W - 4, 40}, session);
    for (int seat = 0; seat < SEATS; seat++) {
        draw_side(&views[seat], session, seat);
        if (!session->run[seat].finished) {
            sprint_race_window_draw(&views[seat], &session->run[seat], &maps[seat]);
        }
    }
}
