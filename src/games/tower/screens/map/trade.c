/* Buying at an altar or from a merchant. */
#include "games/tower/rules/costs.h"
#include "games/tower/screens/choices.h"

enum { PITCH_H = 74, GOODS_H = CELL_PX + 2, WORDS_X = 80 };

/* A row's value is the altar's stat, or the merchant's offer. */
static void enter(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    const TowerPack *pack = tower_climb_pack(tower);
    const TowerState *climb = &tower->climb->state;
    TowerPlayback *playback = &tower->climb->playback;
    bool altar = playback->trade.kind == NOTE_ALTAR;
    playback->trade_waits = false;
    int count = altar ? STAT_DEF + 1 : tower_person(pack, playback->trade.tile)->offer_count;
    for (int i = 0; i < count; i++) {
        if (!altar || tower_altar_gain(pack, climb, climb->hero.floor, (TowerStat)i) > 0) {
            tower_choices_add(state, ROW_BUY, i, true);
        }
    }
    tower_choices_add(state, ROW_BACK, 0, true);
    events_sound(screen->events, altar ? "tower.altar" : "tower.talk", 0);
}

/* Returns false when there is nothing more to buy here. */
static bool buy(const TowerTick *tower, int choice) {
    TowerClimb *climb = tower->climb;
    TowerPlayback *playback = &climb->playback;
    const TowerHero *hero = &climb->state.hero;
    int floor = hero->floor;
    int cell = hero->cell;
    Tile seller = climb->state.tile[floor][playback->trade.cell];
    tower_climb_hurry(tower);
    if (!tower_climb_act(tower, (TowerAction){.verb = TOWER_BUY,
                                              .heading = hero->heading,
                                              .stat = (TowerStat)choice,
                                              .choice = choice})) {
        return true;
    }
    events_sound(tower->events, "tower.buy", 0);
    return climb->state.tile[floor][playback->trade.cell] == seller && hero->floor == floor &&
           hero->cell == cell && !tower_playback_is_scene(playback) &&
           !tower_is_over(&climb->state) && tower_question(&climb->state) == NO_QUESTION;
}

static void tick(void *state, const ScreenTick *screen) {
    MenuAction action = tower_choices_tick(state, (MenuRules){0}, screen);
    TowerRow row = tower_choices_row(state);
    if (action == MENU_BACK ||
        (action == MENU_CHOSEN && (row.kind == ROW_BACK || !buy(screen->context, row.value)))) {
        screen_close(screen->stack, RESULT_NONE);
    }
}

/* Returns the room under the heading, with the seller's portrait in its corner. */
static Rect draw_stall(const TowerView *view, Tile seller, int height) {
    Rect window = tower_messages_box_away_from(view->state->hero.cell, WINDOW_EXTRA_H + height);
    Phrase title =
        text_shortened(view->ui, FONT_HEADING, tower_view_tile_name(view, seller), window.w - 40);
    Rect box = tower_view_draw_window(view, window, title.text);
    tower_view_draw_portrait(view, seller, (Point){box.x + 2, box.y}, 2);
    return box;
}

static Rect row_box(Rect box, int top_h, int row) {
    return (Rect){box.x, box.y + top_h + row * CHOICE_ROW_H, box.w, CHOICE_ROW_H - 1};
}

static void draw_back(const TowerView *view, const TowerChoices *choices, Rect box, int top_h) {
    int last = choices->count - 1;
    widget_menu_row(view->ui, row_box(box, top_h, last), tower_row_label(view, choices->row[last]),
                    NULL, last == choices->menu.cursor, true);
}

static Phrase describe_savings(const TowerView *view, TowerSavings savings) {
    Phrase hp = tower_view_short_number(savings.hp < 0 ? -savings.hp : savings.hp);
    return TR_FILL(view->ui, savings.hp < 0 ? "tower.altar.worse" : "tower.altar.saves", hp.text);
}

/* `foot` says what the chosen row's saving is counted over. */
static void draw_blessing(const TowerView *view, TowerStat stat, Rect line, bool chosen,
                          Rect foot) {
    Ui *ui = view->ui;
    const TowerHero *hero = &view->state->hero;
    const int stats[] = {hero->hp, hero->atk, hero->def};
    int gain = tower_altar_gain(view->pack, view->state, view->floor, stat);
    TowerSavings savings =
        stat == STAT_HP ? (TowerSavings){0} : tower_savings(view->pack, view->state, stat, gain);
    widget_menu_row(ui, line, "", stat == STAT_HP ? "" : describe_savings(view, savings).text,
                    chosen, hero->gold >= tower_altar_price(view->pack, view->state));
    tower_view_draw_figure(view, (Rect){line.x + ICON_PX, line.y, line.w / 3, line.h},
                           (TowerIcon)stat,
                           phrase_format("%s +%s", tower_view_stat_name(view, stat),
                                         tower_view_short_number(gain).text)
                               .text,
                           chosen ? COLOUR_WHITE : tower_view_stat_colour(stat));
    text_draw(ui, (Rect){line.x + line.w / 3 + 8, line.y, line.w / 3, line.h},
              phrase_format("%s → %s", tower_view_short_number(stats[stat]).text,
                            tower_view_short_number(stats[stat] + gain).text)
                  .text,
              tower_view_text(ALIGN_CENTRE, COLOUR_WHITE));
    if (!chosen || stat == STAT_HP) {
        return;
    }
    text_draw(ui, foot, TR_FILL(ui, "tower.altar.basis", NUMBER(savings.monsters)).text,
              tower_view_text(ALIGN_LEFT, COLOUR_DIM));
    if (savings.scratched > 0) {
        foot.y += LINE_H;
        text_draw(ui, foot, TR_FILL(ui, "tower.altar.scratched", NUMBER(savings.scratched)).text,
                  tower_view_text(ALIGN_LEFT, COLOUR_GREEN));
    }
}

static void draw_altar(const TowerView *view, const TowerChoices *choices) {
    Rect box = draw_stall(view, TILE_ALTAR, PITCH_H + choices->count * CHOICE_ROW_H);
    Rect words = {box.x + WORDS_X, box.y + 2, box.w - WORDS_X - 2, 3 * LINE_H};
    int price = tower_altar_price(view->pack, view->state);
    TowerState after = *view->state;
    after.tally.purchases += after.tally.purchases < INT32_MAX;
    bool rises = tower_altar_price(view->pack, &after) > price;
    text_draw_wrapped(
        view->ui, words,
        TR_FILL(view->ui, rises ? "tower.altar" : "tower.altar.steady", NUMBER(price)).text,
        (TextStyle){0});
    for (int i = 0; i < choices->count - 1; i++) {
        draw_blessing(view, (TowerStat)choices->row[i].value, row_box(box, PITCH_H, i),
                      i == choices->menu.cursor,
                      (Rect){words.x, words.y + words.h - 2, words.w, LINE_H});
    }
    draw_back(view, choices, box, PITCH_H);
}

static Phrase describe_goods(const TowerView *view, TowerGoods goods, bool is_price) {
    const char *name = tower_view_tile_name(view, goods.tile);
    return tile_is_stat(goods.tile)
               ? phrase_format("%s %c%d", name, is_price ? '-' : '+', goods.count)
               : phrase_format("%s ×%d", name, goods.count);
}

static void draw_goods(const TowerView *view, Rect line, TowerGoods goods, bool is_price) {
    enum { PICTURE_X = 56, NAME_X = 92 };
    Point at = {line.x + PICTURE_X, line.y + 1};
    if (tile_is_stat(goods.tile)) {
        tower_view_draw_icon(view, (TowerIcon)(goods.tile - TILE_HP),
                             (Point){at.x + ICON_PX / 2, at.y + ICON_PX / 2});
    } else {
        sprite_draw(view->canvas, clip_sprite(view->looks->of[goods.tile], view->ui->tick), at);
    }
    text_draw(view->ui, (Rect){line.x + NAME_X, line.y, line.w - NAME_X, line.h},
              describe_goods(view, goods, is_price).text,
              tower_view_text(ALIGN_LEFT, is_price ? COLOUR_GOLD : COLOUR_GREEN));
}

static void draw_offer(const TowerView *view, Rect box, const TowerOffer *offer) {
    Rect line = {box.x + WORDS_X, box.y, box.w - WORDS_X - 4, GOODS_H};
    text_draw(view->ui, line, tr(view->ui, "tower.trade.give"),
              tower_view_text(ALIGN_LEFT, COLOUR_DIM));
    draw_goods(view, line, offer->price, true);
    line.y += GOODS_H;
    text_draw(view->ui, line, tr(view->ui, "tower.trade.get"),
              tower_view_text(ALIGN_LEFT, COLOUR_DIM));
    for (int i = 0; i < offer->ware_count; i++, line.y += GOODS_H) {
        draw_goods(view, line, offer->wares[i], false);
    }
}

static void draw_offer_row(const TowerView *view, Rect line, const TowerOffer *offer, bool chosen) {
    Phrase wares = phrase_format("%s%s", describe_goods(view, offer->wares[0], false).text,
                                 offer->ware_count > 1 ? " +…" : "");
    widget_menu_row(view->ui, line, wares.text, describe_goods(view, offer->price, true).text,
                    chosen, tower_can_pay(&view->state->hero, offer->price));
}

static void draw_merchant(const TowerView *view, const TowerChoices *choices, Tile seller) {
    const TowerPerson *person = tower_person(view->pack, seller);
    int top_h = PITCH_H;
    for (int i = 0; i < person->offer_count; i++) {
        top_h = max_int(top_h, PITCH_H + (person->offer[i].ware_count - 1) * GOODS_H);
    }
    Rect box = draw_stall(view, seller, top_h + choices->count * CHOICE_ROW_H);
    draw_offer(view, box, &person->offer[min_int(choices->menu.cursor, person->offer_count - 1)]);
    if (person->offer_count == 1) {
        tower_choices_draw(view, choices, row_box(box, top_h, 0), CHOICE_ROW_H);
        return;
    }
    for (int i = 0; i < person->offer_count; i++) {
        draw_offer_row(view, row_box(box, top_h, i), &person->offer[i], i == choices->menu.cursor);
    }
    draw_back(view, choices, box, top_h);
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)ui;
    TowerView view = tower_screen_backdrop(screen, (TowerBackdrop){0});
    if (view.playback->trade.kind == NOTE_ALTAR) {
        draw_altar(&view, state);
    } else {
        draw_merchant(&view, state, view.playback->trade.tile);
    }
}

const Screen TOWER_TRADE_SCREEN = {
    .name = "trade",
    .state_size = sizeof(TowerChoices),
    .traits = TRAIT_CLOCK_RUNS | TRAIT_CHOICES,
    .enter = enter,
    .tick = tick,
    .draw = draw,
};
