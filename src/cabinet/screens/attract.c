#include "cabinet/screens/attract.h"

#include "cabinet/screens/look.h"
#include "cabinet/screens/offer.h"
#include "cabinet/screens/opening.h"
#include "cabinet/screens/price.h"
#include "cabinet/screens/ranking.h"

enum {
    SCENES_MOST = 64,
    DEMO_MOST_TICKS = 35 * TICKS_PER_SECOND,
    RANKING_TICKS = 6 * TICKS_PER_SECOND,
    REFUSED_TICKS = TICKS_PER_SECOND,
    SOMETIMES_EVERY_LAPS = 4,
};

typedef enum { SCENE_OPENING, SCENE_CARD, SCENE_DEMO, SCENE_RANKING, SCENE_PRICE } AttractSceneKind;

typedef struct {
    AttractSceneKind kind;
    int game, card;
} AttractScene;

typedef struct {
    int place; /* in the running order */
    AttractScene scene;
    int ticks, ends_at; /* of the scene */
    bool demo_over;
    int refused_ticks; /* since a Start with no credit, counting down */
} AttractState;

typedef struct {
    AttractScene scene[SCENES_MOST];
    int count;
} Programme;

static void add(Programme *programme, AttractSceneKind kind, int game, int card) {
    if (programme->count < SCENES_MOST) {
        programme->scene[programme->count++] = (AttractScene){kind, game, card};
    }
}

static void add_hosted_demos(Programme *programme, const Lineup *lineup) {
    for (int game = 0; game < lineup->count; game++) {
        if (lineup->slot[game].host && lineup_is_on(lineup, &lineup->slot[game])) {
            add(programme, SCENE_DEMO, game, 0);
        }
    }
}

/* A passer-by sees every game in play before any game's instructions. */
static Programme programme_of(const Lineup *lineup) {
    Programme programme = {.scene = {{SCENE_OPENING}}, .count = 1};
    for (int half = 0; half < 2; half++) {
        for (int game = 0; game < lineup->count; game++) {
            const Slot *slot = &lineup->slot[game];
            if (!lineup_is_on(lineup, slot) || (half == 0 && slot->host)) {
                continue;
            }
            int cards = half == 0 ? min_int(slot->game->card_count, 1) : slot->game->card_count;
            for (int card = half; card < cards; card++) {
                add(&programme, SCENE_CARD, game, card);
            }
            add(&programme, SCENE_DEMO, game, half);
            if (half == 1) {
                add(&programme, SCENE_RANKING, game, 0);
            }
        }
        if (half == 0) {
            add(&programme, SCENE_PRICE, 0, 0);
            add_hosted_demos(&programme, lineup);
        }
    }
    return programme;
}

static bool is_audible(const AttractParts *parts) {
    int choice = settings_number(parts->settings, SETTING_ATTRACT_SOUND);
    return choice == ATTRACT_SOUND_ALWAYS ||
           (choice == ATTRACT_SOUND_SOMETIMES && parts->history->laps % SOMETIMES_EVERY_LAPS == 0);
}

static void tick_demo(AttractState *attract, const ScreenTick *tick) {
    const AttractParts *parts = SCREEN_PARTS(tick);
    Slot *slot = &parts->lineup->slot[attract->scene.game];
    attract->demo_over =
        !running_tick_demo(parts->running, slot, is_audible(parts) ? tick->events : NULL);
}

static void begin_scene(AttractState *attract, const ScreenTick *tick, int place) {
    static const int LENGTHS[] = {[SCENE_OPENING] = OPENING_TICKS,
                                  [SCENE_CARD] = CARD_TICKS,
                                  [SCENE_DEMO] = DEMO_MOST_TICKS,
                                  [SCENE_RANKING] = RANKING_TICKS,
                                  [SCENE_PRICE] = PRICE_TICKS};
    const AttractParts *parts = SCREEN_PARTS(tick);
    Programme programme = programme_of(parts->lineup);
    parts->history->laps += place == programme.count;
    attract->place = place < 0 ? programme.count - 1 : place < programme.count ? place : 0;
    attract->scene = programme.scene[attract->place];
    attract->ticks = 0;
    attract->ends_at = LENGTHS[attract->scene.kind];
    if (attract->scene.kind == SCENE_CARD && attract->scene.card == 0) {
        attract->ends_at += parts->lineup->slot[attract->scene.game].game->opening_ticks;
    }
    if (attract->scene.kind == SCENE_DEMO) {
        int game = attract->scene.game;
        running_begin_demo(parts->running, &parts->lineup->slot[game],
                           parts->history->demos[game]++);
        tick_demo(attract, tick);
    }
}

static void play_scene(AttractState *attract, const ScreenTick *tick) {
    AttractSceneKind kind = attract->scene.kind;
    bool audible = is_audible(SCREEN_PARTS(tick));
    attract->ticks++;
    if (attract->ticks == 1 && !(audible && kind == SCENE_DEMO)) {
        events_music(tick->events, !audible ? "" : kind == SCENE_RANKING ? "ranking" : "title");
    }
    if (kind == SCENE_OPENING && audible && attract->ticks == OPENING_STRIKE_TICK) {
        events_sound(tick->events, "cabinet.opening", 0);
    }
    if (kind == SCENE_DEMO && !attract->demo_over) {
        tick_demo(attract, tick);
    } else if (kind == SCENE_DEMO) {
        attract->ends_at = min_int(attract->ends_at, attract->ticks + WIPE_TICKS);
    }
}

static void enter(void *state, const ScreenTick *tick) {
    const AttractParts *parts = SCREEN_PARTS(tick);
    running_stop(parts->running);
    *parts->language_switches = 0;
    begin_scene(state, tick, 0);
}

static void tick_attract(void *state, const ScreenTick *tick) {
    AttractState *attract = state;
    const AttractParts *parts = SCREEN_PARTS(tick);
    bool start = tick->pad.pressed & BUTTON_START;
    if (parts->till->money_came || (start && offer_exists(parts->lineup, parts->till))) {
        screen_reset(tick->stack, SCREEN_SELECT, 0);
        return;
    }
    attract->refused_ticks = start ? REFUSED_TICKS : max_int(attract->refused_ticks - 1, 0);
    if (start) {
        events_sound(tick->events, "menu.deny", 0);
    }
    play_scene(attract, tick);
    if (lineup_is_loading(parts->lineup)) { /* only the opening needs no game */
        attract->ends_at = max_int(attract->ends_at, attract->ticks + WIPE_TICKS);
    }
    int turn = buttons_x(tick->pad.pressed);
    if (turn != 0 || attract->ticks >= attract->ends_at) {
        begin_scene(attract, tick, attract->place + (turn < 0 ? -1 : 1));
    }
}

static void draw(const void *state, const ScreenView *view, Ui *ui) {
    const AttractState *attract = state;
    const AttractParts *parts = SCREEN_PARTS(view);
    const Slot *slot = &parts->lineup->slot[attract->scene.game];
    int ticks = attract->ticks;
    switch (attract->scene.kind) {
    case SCENE_OPENING:
        opening_draw(parts->lineup, settings_text(parts->settings, SETTING_NAME), ui, ticks);
        break;
    case SCENE_CARD:
        slot->game->draw_card(slot->content, ui, attract->scene.card, ticks);
        break;
    case SCENE_DEMO:
        slot->game->draw(slot->content, slot->state, ui);
        ui->live = false;
        break;
    case SCENE_RANKING:
        ranking_draw(ui, slot, parts->history->laps % slot->board_count, ticks);
        break;
    case SCENE_PRICE:
        price_draw(parts->till, parts->lineup, ui, ticks);
        break;
    }
    look_transition(ui, attract->scene.kind == SCENE_OPENING ? WIPE_TICKS : ticks,
                    attract->ends_at - ticks);
    if (trading_state(parts->trading) == TRADING_STARTING) {
        return; /* it cannot yet name its price, or take a coin */
    }
    overlay_draw_invitation(parts->overlay, ui, attract->refused_ticks > 0);
    if (attract->scene.kind == SCENE_DEMO) {
        overlay_draw_demo_tag(ui, slot);
    }
    overlay_draw_warnings(parts->overlay, ui);
}

static bool invites(const void *state, const ScreenView *view, int seat) {
    (void)state;
    (void)seat;
    const AttractParts *parts = SCREEN_PARTS(view);
    return offer_exists(parts->lineup, parts->till);
}

static void report(const void *state, const ScreenView *view, Status *status) {
    static const char *const NAMES[] = {"opening", "card", "demo", "ranking", "price"};
    const AttractParts *parts = SCREEN_PARTS(view);
    AttractScene scene = ((const AttractState *)state)->scene;
    bool of_a_game = scene.kind != SCENE_OPENING && scene.kind != SCENE_PRICE;
    status_enter(status, "attract");
    status_text(status, "scene", NAMES[scene.kind]);
    status_text(status, "game", of_a_game ? parts->lineup->slot[scene.game].game->name : NULL);
    status_leave(status);
}

const Screen ATTRACT_SCREEN = {.name = "attract",
                               .state_size = sizeof(AttractState),
                               .enter = enter,
                               .tick = tick_attract,
                               .draw = draw,
                               .status = report,
                               .invites = invites};
