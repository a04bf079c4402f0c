#include "games/tower/visit/pilot.h"

#include <stdlib.h>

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

static TowerPress on_map(TowerPilot *pilot) {
    if (pilot->action.verb == TOWER_FLY) {
        return (TowerPress){BUTTON_C, BUTTON_LEFT};
    }
    return (TowerPress){0, pilot->action.verb == TOWER_USE ? BUTTON_D
                                                           : heading_button(pilot->action.heading)};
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
    for (int row = 0; row < choices->count; row++) {
        int rows_down = row - choices->menu.cursor;
        if (choices->row[row].value == pilot->action.floor && abs(rows_down) > FLOORS_A_LEAP / 2) {
            return rows_down > 0 ? BUTTON_LEFT : BUTTON_RIGHT;
        }
    }
    Buttons button = choose_row(choices, ROW_FLOOR, pilot->action.floor, pilot, true);
    return button == BUTTON_A && pilot->action.way == WAY_UP ? BUTTON_D : button;
}

static Buttons in_menus(const TowerClimb *climb, const ScreenStack *screens, TowerPilot *pilot) {
    const TowerChoices *choices = tower_choices_on_show(screens);
    switch (screen_top(screens)) {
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
        return choose_row(choices, ROW_TOOLS, 0, pilot, false);
    case TOWER_TOOLS:
        return choose_row(choices, ROW_TOOL, pilot->action.tool, pilot, true);
    case TOWER_FLOORS:
        return in_browser(choices, pilot);
    case TOWER_NEW_ZONE:
        return screen_top_age(screens) > TALLY_SETTLE_TICKS ? BUTTON_A : 0;
    default:
        return BUTTON_B;
    }
}

/* A press now would be lost on a trip, or on the screen that the last action calls for. */
static bool must_wait(const TowerClimb *climb) {
    const TowerPlayback *playback = &climb->playback;
    bool waits = tower_question(&climb->state) != NO_QUESTION || playback->trade_waits ||
                 climb->zone_cleared || tower_trip_is_under_way(&climb->trip) ||
                 tower_boss_show_is_on(&playback->boss_show);
    for (int i = playback->next_note; i < playback->report.count; i++) {
        NoteKind kind = playback->report.note[i].kind;
        waits |= kind == NOTE_ALTAR || kind == NOTE_OFFER;
    }
    return waits;
}

/* Sets a gesture or a menu's action under way. Gestures are for the map, so any other screen is
 * first dealt with as if for an ordinary step. */
static void plan(TowerPilot *pilot, const TowerPack *pack, const TowerClimb *climb,
                 bool is_on_map) {
    int done = pilot->done;
    pilot->progress = tower_route_next(pack, &climb->state, pack->route, pack->route_length, &done,
                                       &pilot->action);
    if (pilot->progress != ROUTE_ACTS) {
        return;
    }
    TowerVerb verb = pilot->action.verb;
    if (!is_on_map && verb != TOWER_BUY && verb != TOWER_ANSWER) {
        return;
    }
    TowerGesture gesture =
        tower_gesture_for(pack, &climb->state, pilot->done, pilot->action, done - pilot->done);
    /* After a boss's last words a guest is offered initials, which A would accept. */
    if (verb == TOWER_STEP && climb->undo_is_guarded) {
        gesture =
            (TowerGesture){{{0, heading_button(pilot->action.heading)}}, 1, done - pilot->done};
    }
    if (gesture.count == 0) {
        pilot->has_action = true;
        pilot->done = done;
    } else if (gesture.press[0].tap != BUTTON_A || climb->spare_a_ticks == 0) {
        pilot->gesture = gesture;
        pilot->gesture_done = 0;
        pilot->done += gesture.steps_done;
    }
}

static bool is_mid_gesture(const TowerPilot *pilot) {
    return pilot->gesture_done < pilot->gesture.count;
}

static TowerPress choose_press(TowerPilot *pilot, const TowerPack *pack, const TowerClimb *climb,
                               const ScreenStack *screens) {
    const TowerPlayback *playback = &climb->playback;
    bool is_on_map = screen_top(screens) == TOWER_PLAY;
    if (is_mid_gesture(pilot)) {
        return pilot->gesture.press[pilot->gesture_done++];
    }
    if (pilot->held || pilot->progress != ROUTE_ACTS) {
        return (TowerPress){0};
    }
    if (tower_playback_is_scene(playback)) {
        bool is_typed = playback->line != NO_LINE &&
                        playback->line_age >= tower_playback_typing_ticks(playback, pack);
        return (TowerPress){0, is_typed ? BUTTON_A : 0};
    }
    if (tower_is_over(&climb->state)) {
        pilot->progress = climb->state.hero.hp > 0 ? ROUTE_ENDED : ROUTE_LOST;
        return (TowerPress){0};
    }
    if (is_on_map && must_wait(climb)) {
        return (TowerPress){0};
    }
    if (!pilot->has_action) {
        plan(pilot, pack, climb, is_on_map);
    }
    if (is_mid_gesture(pilot)) {
        return pilot->gesture.press[pilot->gesture_done++];
    }
    if (pilot->progress != ROUTE_ACTS || (is_on_map && !pilot->has_action)) {
        return (TowerPress){0};
    }
    return is_on_map ? on_map(pilot) : (TowerPress){0, in_menus(climb, screens, pilot)};
}

TowerPress tower_pilot_press(TowerPilot *pilot, const TowerPack *pack, const TowerClimb *climb,
                             const ScreenStack *screens) {
    TowerPress press = choose_press(pilot, pack, climb, screens);
    pilot->presses += __builtin_popcount((press.hold & ~pilot->held) | press.tap);
    pilot->held = press.hold;
    return press;
}
