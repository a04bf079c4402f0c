#include "games/tower/visit/pilot.h"

#include "games/tower/climb/stick.h"
#include "games/tower/screens/choices.h"

/* `last` is true when choosing the row carries the action out. */
static Buttons choose_row(const TowerChoices *menu, TowerRowKind kind, int value, TowerPilot *pilot,
                          bool last) {
    for (int row = 0; row < menu->count; row++) {
        if (menu->row[row].kind != kind || menu->row[row].value != value) {
            continue;
        }
        if (row != menu->menu.cursor) {
            return row > menu->menu.cursor ? BUTTON_DOWN : BUTTON_UP;
        }
        if (menu->row[row].enabled) {
            pilot->has_action = !last;
            return BUTTON_A;
        }
    }
    pilot->progress = ROUTE_LOST;
    return 0;
}

static Buttons on_map(TowerPilot *pilot) {
    if (pilot->action.verb == TOWER_USE || pilot->action.verb == TOWER_FLY) {
        return BUTTON_D;
    }
    pilot->has_action = pilot->action.verb == TOWER_BUY;
    return heading_button(pilot->action.heading);
}

static Buttons in_shop(const TowerClimb *climb, const TowerChoices *choices, TowerPilot *pilot) {
    if (pilot->action.verb != TOWER_BUY ||
        pilot->action.heading != (Heading)climb->state.hero.heading) {
        return BUTTON_B;
    }
    /* A merchant with one offer sells it, whatever the route asks for. */
    bool is_sole = climb->playback.trade.kind == NOTE_OFFER && choices->row[1].kind != ROW_BUY;
    return choose_row(choices, ROW_BUY, is_sole ? 0 : pilot->action.choice, pilot, true);
}

static Buttons in_browser(const TowerChoices *choices, TowerPilot *pilot) {
    Buttons button = choose_row(choices, ROW_FLOOR, pilot->action.floor, pilot, true);
    return button == BUTTON_A && pilot->action.way == WAY_UP ? BUTTON_D : button;
}

static Buttons carry_out(const TowerClimb *climb, const ScreenStack *screens, TowerPilot *pilot) {
    const TowerChoices *choices = tower_choices_on_show(screens);
    switch (screen_top(screens)) {
    case TOWER_PLAY:
        return on_map(pilot);
    case TOWER_TRADE:
        return in_shop(climb, choices, pilot);
    case TOWER_QUESTION:
        if (pilot->action.verb != TOWER_ANSWER) {
            pilot->progress = ROUTE_LOST;
            return 0;
        }
        return screen_top_age(screens) > QUESTION_SETTLE_TICKS
                   ? choose_row(choices, ROW_ANSWER, pilot->action.choice, pilot, true)
                   : 0;
    case TOWER_MENU:
        return choose_row(choices, pilot->action.verb == TOWER_FLY ? ROW_FLOORS : ROW_TOOLS, 0,
                          pilot, false);
    case TOWER_TOOLS:
        return choose_row(choices, ROW_TOOL, pilot->action.tool, pilot, true);
    case TOWER_FLOORS:
        return in_browser(choices, pilot);
    case TOWER_NEW_ZONE:
        return screen_top_age(screens) > PACE_SETTLE_TICKS ? BUTTON_A : 0;
    default:
        return BUTTON_B;
    }
}

Buttons tower_pilot_tap(TowerPilot *pilot, const TowerPack *pack, const TowerClimb *climb,
                        const ScreenStack *screens) {
    const TowerPlayback *playback = &climb->playback;
    if (pilot->progress != ROUTE_ACTS) {
        return 0;
    }
    if (tower_playback_is_scene(playback)) {
        return BUTTON_A;
    }
    if (tower_is_over(&climb->state)) {
        pilot->progress = climb->state.hero.hp > 0 ? ROUTE_ENDED : ROUTE_LOST;
        return 0;
    }
    /* A press now would only open the screen that the last action called for. */
    bool opens_screen =
        tower_question(&climb->state) != NO_QUESTION || playback->trade_waits || climb->pace_waits;
    for (int i = playback->next_note; i < playback->report.count; i++) {
        NoteKind kind = playback->report.note[i].kind;
        opens_screen |= kind == NOTE_ALTAR || kind == NOTE_OFFER;
    }
    if (opens_screen && screen_top(screens) == TOWER_PLAY) {
        return 0;
    }
    if (!pilot->has_action) {
        pilot->progress = tower_route_next(pack, &climb->state, pack->route, pack->route_length,
                                           &pilot->done, &pilot->action);
        pilot->has_action = pilot->progress == ROUTE_ACTS;
    }
    return pilot->has_action ? carry_out(climb, screens, pilot) : 0;
}
