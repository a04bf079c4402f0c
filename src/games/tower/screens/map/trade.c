/* Buying at an altar or from a merchant. */
#include "games/tower/screens/choices.h"

static void enter(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    TowerPlayback *playback = &tower->climb->playback;
    bool altar = playback->trade.kind == NOTE_ALTAR;
    playback->trade_waits = false;
    for (int stat = STAT_HP; stat <= (altar ? STAT_DEF : STAT_HP); stat++) {
        tower_choices_add(state, ROW_BUY, stat, true);
    }
    tower_choices_add(state, ROW_BACK, 0, true);
    events_sound(screen->events, altar ? "tower.altar" : "tower.talk", 0);
}

/* Returns false when there is nothing more to buy here. */
static bool buy(const TowerTick *tower, TowerStat stat) {
    TowerClimb *climb = tower->climb;
    TowerPlayback *playback = &climb->playback;
    const TowerHero *hero = &climb->state.hero;
    int floor = hero->floor;
    int cell = hero->cell;
    Tile seller = climb->state.tile[floor][playback->trade.cell];
    tower_climb_hurry(tower);
    if (!tower_climb_act(
            tower, (TowerAction){.verb = TOWER_BUY, .heading = hero->heading, .stat = stat})) {
        return true;
    }
    events_sound(tower->events, "tower.buy", 0);
    return climb->state.tile[floor][playback->trade.cell] == seller && hero->floor == floor &&
           hero->cell == cell && !tower_playback_is_scene(playback) &&
           !tower_is_over(&climb->state);
}

static void tick(void *state, const ScreenTick *screen) {
    MenuAction action = tower_choices_tick(state, (MenuRules){0}, screen);
    TowerRow row = tower_choices_row(state);
    if (action == MENU_BACK ||
        (action == MENU_CHOSEN &&
         (row.kind == ROW_BACK || !buy(screen->context, (TowerStat)row.value)))) {
        screen_close(screen->stack, RESULT_NONE);
    }
}

static Phrase describe_goods(const TowerView *view, TowerGoods goods) {
    return phrase_format("%s ×%d", tower_view_tile_name(view, goods.tile), goods.count);
}

static void draw_blessings(const TowerView *view, const TowerChoices *choices, Rect box,
                           bool affordable) {
    const int stats[] = {view->state->hero.hp, view->state->hero.atk, view->state->hero.def};
    for (int i = 0; i < choices->count; i++) {
        const TowerRow *row = &choices->row[i];
        Rect line = {box.x, box.y + i * CHOICE_ROW_H, box.w, CHOICE_ROW_H - 1};
        bool chosen = i == choices->menu.cursor;
        if (row->kind != ROW_BUY) {
            widget_menu_row(view->ui, line, tower_row_label(view, *row), NULL, chosen, true);
            continue;
        }
        TowerStat stat = (TowerStat)row->value;
        int gain = tower_altar_gain(view->pack, view->state, view->floor, stat);
        widget_menu_row(view->ui, line, "",
                        phrase_format("%d → %d", stats[stat], stats[stat] + gain).text, chosen,
                        affordable);
        tower_view_draw_figure(view, (Rect){line.x + ICON_PX, line.y, line.w / 2, line.h},
                               (TowerIcon)stat,
                               phrase_format("%s +%d", tower_view_stat_name(view, stat), gain).text,
                               tower_view_stat_colour(stat));
    }
}

static void draw_shop(const TowerView *view, const TowerChoices *choices) {
    enum { PITCH_H = 74 };
    Ui *ui = view->ui;
    bool altar = view->playback->trade.kind == NOTE_ALTAR;
    Tile seller = altar ? TILE_ALTAR : view->playback->trade.tile;
    Rect window = tower_messages_box_away_from(
        view->state->hero.cell, WINDOW_EXTRA_H + PITCH_H + choices->count * CHOICE_ROW_H);
    Phrase title =
        text_shortened(ui, FONT_HEADING, tower_view_tile_name(view, seller), window.w - 40);
    Rect box = tower_view_draw_window(view, window, title.text);
    tower_view_draw_portrait(view, seller, (Point){box.x + 2, box.y}, 2);
    Rect words = {box.x + 80, box.y + 4, box.w - 84, 4 * LINE_H};
    Rect rows = {box.x, box.y + PITCH_H, box.w, box.h - PITCH_H};
    if (altar) {
        int price = tower_altar_price(view->pack, view->state);
        text_draw_wrapped(ui, words, TR_FILL(ui, "tower.altar", NUMBER(price)).text,
                          (TextStyle){0});
        draw_blessings(view, choices, rows, view->state->hero.gold >= price);
        return;
    }
    const TowerPerson *person = tower_person(view->pack, seller);
    const TowerGoods goods[] = {person->offer[0].price, person->offer[0].wares[0]};
    for (int i = 0; i < COUNT_OF(goods); i++) {
        Rect line = {words.x, box.y + i * (CELL_PX + 2), words.w, CELL_PX + 2};
        text_draw(ui, line, tr(ui, i ? "tower.trade.get" : "tower.trade.give"),
                  tower_view_text(ALIGN_LEFT, COLOUR_DIM));
        sprite_draw(view->canvas, clip_sprite(view->looks->of[goods[i].tile], ui->tick),
                    (Point){line.x + 56, line.y + 1});
        text_draw(ui, (Rect){line.x + 92, line.y, line.w - 92, line.h},
                  describe_goods(view, goods[i]).text,
                  tower_view_text(ALIGN_LEFT, i ? COLOUR_GREEN : COLOUR_GOLD));
    }
    tower_choices_draw(view, choices, rows, CHOICE_ROW_H);
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)ui;
    TowerView view = tower_screen_backdrop(screen, (TowerBackdrop){0});
    draw_shop(&view, state);
}

const Screen TOWER_TRADE_SCREEN = {
    .name = "trade",
    .state_size = sizeof(TowerChoices),
    .traits = TRAIT_CLOCK_RUNS | TRAIT_CHOICES,
    .enter = enter,
    .tick = tick,
    .draw = draw,
};
