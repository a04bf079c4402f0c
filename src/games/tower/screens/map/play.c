/* The map: walking, dialogue, and the four buttons. */
#include "games/tower/climb/collect.h"
#include "games/tower/climb/stick.h"
#include "games/tower/screens/map/shortcuts.h"

enum {
    FIRST_STRIDE_TICKS = 8,
    HOLD_TICKS = 11, /* longer than a flick of the stick, so that a flick is one step */
    BALK_TICKS = 14,
    TRAVEL_STRIDE_TICKS = 3,
    SPARE_A_TICKS = 40,
    UNDO_HOLD_TICKS = 45,
    SHORTCUTS_SHOW_TICKS = 12, /* longer than a tap of C */
    TIP_GAP_TICKS = 20 * TICKS_PER_SECOND,
};

typedef struct {
    Buttons direction; /* the one that the stick is taken to mean; 0 until it is pushed afresh */
    int wait_ticks;
    bool balked;
    int b_ticks; /* that B has been held to undo a scene */
    int c_ticks; /* that C has been down; letting go opens the book, unless the stick was used */
    bool c_used;
} Walk;

static void stop(Walk *walk, const TowerTick *tower) {
    *walk = (Walk){.c_ticks = walk->c_ticks, .c_used = walk->c_used};
    tower->climb->trip = (TowerTrip){0};
}

/* On coming back from another screen, which a run of presses of A may have closed. */
static void take_over(Walk *walk, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    *walk = (Walk){0};
    stop(walk, tower);
    if (screen->pad.pressed & BUTTON_A) {
        tower->climb->spare_a_ticks = SPARE_A_TICKS;
    }
}

static void enter(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    const TowerPack *pack = tower_climb_pack(tower);
    TowerClimb *climb = tower->climb;
    TowerPath *path = &climb->trip.path;
    int journey = screen->self->argument;
    take_over(state, screen);
    if (journey >= JOURNEY_TO_CELL) {
        tower_path(pack, &climb->state, journey - JOURNEY_TO_CELL, path);
    } else if (journey >= JOURNEY_TO_STAIRS) {
        tower_path_to_stairs(pack, &climb->state, (TowerWay)(journey - JOURNEY_TO_STAIRS), path);
    } else if (journey == JOURNEY_TO_COLLECT && tower_collect_path(pack, &climb->state, path)) {
        climb->trip.collecting = true;
        climb->tips.shown[TIP_COLLECT] = TIP_SHOWINGS;
    } else if (journey == JOURNEY_TO_COLLECT) {
        tower_climb_deny(tower, TOAST_NOTHING_FREE);
    }
}

static void read_dialogue(const TowerTick *tower, Buttons pressed) {
    TowerPlayback *playback = &tower->climb->playback;
    const TowerPack *pack = tower_climb_pack(tower);
    if (pressed & BUTTON_B) {
        do {
            tower_climb_hurry(tower);
        } while (tower_playback_is_scene(playback));
    } else if (!(pressed & BUTTON_A)) {
        return;
    } else if (playback->line == NO_LINE) {
        tower_climb_hurry(tower);
    } else if (playback->line_age < tower_playback_typing_ticks(playback, pack)) {
        playback->line_age = tower_playback_typing_ticks(playback, pack);
    } else {
        tower_playback_next_line(playback);
    }
}

/* The screen that the last action calls for, or NO_SCREEN. */
static int follow_up(const TowerTick *tower) {
    const TowerClimb *climb = tower->climb;
    if (climb->state.ending != ENDING_NONE) {
        return TOWER_ENDING;
    }
    if (climb->state.hero.hp == 0) {
        return TOWER_FALLEN;
    }
    if (tower_question(&climb->state) != NO_QUESTION) {
        return TOWER_QUESTION;
    }
    if (climb->playback.trade_waits) {
        return TOWER_TRADE;
    }
    if (climb->zone_cleared) {
        return TOWER_NEW_ZONE;
    }
    return climb->boss_beaten && tower->player->offer_waits ? TOWER_OFFER : NO_SCREEN;
}

static void open_follow_up(const ScreenTick *screen, int next) {
    const TowerClimb *climb = ((const TowerTick *)screen->context)->climb;
    int argument = next == TOWER_NEW_ZONE ? climb->zone_cleared : 0;
    screen_open(screen->stack, next,
                next == TOWER_QUESTION ? tower_question(&climb->state) : argument);
}

static void step(Walk *walk, const TowerTick *tower, Heading heading, int stride_ticks) {
    TowerClimb *climb = tower->climb;
    int floor = climb->state.hero.floor;
    climb->playback.stride_ticks = stride_ticks;
    climb->spare_a_ticks = 0;
    walk->wait_ticks = stride_ticks == FIRST_STRIDE_TICKS ? HOLD_TICKS : stride_ticks;
    walk->balked = false;
    bool done =
        tower_climb_act(tower, tower_trip_push(tower_climb_pack(tower), &climb->state, heading));
    if (!done) {
        tower_playback_lunge(&climb->playback);
    }
    /* A stick still held must not bump for ever, nor run straight back down the stairs. */
    if (!done || climb->state.hero.floor != floor) {
        stop(walk, tower);
    }
}

/* Only while the hero stands idle, with no other message up. */
static void offer_tip(const TowerTick *tower) {
    TowerClimb *climb = tower->climb;
    const TowerPack *pack = tower_climb_pack(tower);
    TowerTips *tips = &climb->tips;
    if (tips->quiet_ticks > 0 || climb->playback.effects.toast.kind != TOAST_NONE ||
        climb->state.tally.steps == 0) {
        return;
    }
    TowerPath path;
    TowerTip tip = TIP_KINDS;
    if (tips->shown[TIP_COLLECT] < TIP_SHOWINGS && tower_collect_path(pack, &climb->state, &path) &&
        path.length > 1) {
        tip = TIP_COLLECT;
    } else if (tips->shown[TIP_FLOORS] < TIP_SHOWINGS &&
               climb->state.hero.floor < tower_highest_floor(pack, &climb->state)) {
        tip = TIP_FLOORS;
    }
    tips->quiet_ticks = tip == TIP_KINDS ? TICKS_PER_SECOND / 2 : TIP_GAP_TICKS;
    if (tip != TIP_KINDS) {
        tips->shown[tip]++;
        tower_climb_toast(climb, tip == TIP_COLLECT ? TOAST_TIP_COLLECT : TOAST_TIP_FLOORS, 0);
    }
}

static bool is_costly(const TowerTick *tower, Heading heading) {
    const TowerState *state = &tower->climb->state;
    int cell = cell_beside(state->hero.cell, heading);
    return cell != NO_CELL &&
           (tile_is_door(state->tile[state->hero.floor][cell]) ||
            tower_forecast(tower_climb_pack(tower), state, state->hero.floor, cell).total >
                state->hero.poison);
}

/* A running hero stops for a moment before spending a key or HP, in case the player overshot. */
static void keep_walking(Walk *walk, const TowerTick *tower, Buttons held) {
    TowerClimb *climb = tower->climb;
    Heading heading = HEADING_UP;
    if (tower_trip_next(&climb->trip, tower_climb_pack(tower), &climb->state, &heading)) {
        step(walk, tower, heading, TRAVEL_STRIDE_TICKS);
        return;
    }
    if (!walk->direction || !(held & BUTTONS_STICK)) {
        walk->direction = 0;
        offer_tip(tower);
        return;
    }
    bool still_held = held & walk->direction;
    heading = button_heading(still_held ? walk->direction : held);
    walk->direction = heading_button(heading);
    if (!walk->balked && is_costly(tower, heading)) {
        walk->balked = true;
        walk->wait_ticks = BALK_TICKS;
        return;
    }
    step(walk, tower, heading, STRIDE_TICKS);
}

static void obey(Walk *walk, const ScreenTick *screen, Buttons pressed) {
    const TowerTick *tower = screen->context;
    TowerClimb *climb = tower->climb;
    stop(walk, tower);
    if (pressed & BUTTON_A) {
        bool is_spare = climb->spare_a_ticks > 0;
        climb->spare_a_ticks = is_spare ? SPARE_A_TICKS : 0;
        screen_open(screen->stack, TOWER_POINTER, is_spare ? POINTING_HELD : POINTING_HELD_OR_TAP);
    } else if (pressed & BUTTON_B && climb->undo_is_guarded && climb->undo.count > 0) {
        walk->b_ticks = 1;
        tower_climb_toast(climb, TOAST_HOLD_TO_UNDO, 0);
    } else if (pressed & BUTTON_B) {
        tower_climb_undo(tower);
    } else if (pressed & BUTTON_D) {
        tower_climb_toast(climb, TOAST_NONE, 0);
        events_sound(screen->events, "menu.ok", 0);
        screen_open(screen->stack, TOWER_MENU, 0);
    } else if (screen->pad.held & BUTTON_C) {
        tower_climb_toast(climb, TOAST_NONE, 0);
        walk->c_used = (walk->c_used && !(pressed & BUTTON_C)) || (pressed & BUTTONS_STICK);
        walk->c_ticks = max_int(walk->c_ticks, 1);
        tower_shortcuts_tick(screen);
    } else {
        Heading heading = button_heading(pressed);
        walk->direction = heading_button(heading);
        step(walk, tower, heading, FIRST_STRIDE_TICKS);
    }
}

/* Returns true if holding B, or letting go of C, has done something. */
static bool watch_held_buttons(Walk *walk, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    Buttons held = screen->pad.held;
    bool opens_book = walk->c_ticks > 0 && !(held & BUTTON_C) && !walk->c_used;
    walk->c_ticks = held & BUTTON_C ? walk->c_ticks + (walk->c_ticks > 0) : 0;
    walk->b_ticks = held & BUTTON_B ? walk->b_ticks + (walk->b_ticks > 0) : 0;
    if (opens_book) {
        screen_open(screen->stack, TOWER_BOOK, tower->climb->state.hero.floor);
    } else if (walk->b_ticks == UNDO_HOLD_TICKS) {
        tower_climb_undo(tower);
    }
    return opens_book || walk->b_ticks == UNDO_HOLD_TICKS;
}

static void tick(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    const TowerPlayback *playback = &tower->climb->playback;
    Walk *walk = state;
    Buttons pressed = screen->pad.pressed & (BUTTONS_STICK | BUTTONS_ACTION);
    bool is_show = tower_boss_show_is_on(&playback->boss_show);
    if (tower_playback_is_scene(playback) || (is_show && (pressed & (BUTTON_A | BUTTON_B)))) {
        take_over(walk, screen);
        tower->climb->spare_a_ticks = SPARE_A_TICKS;
        read_dialogue(tower, pressed);
        return;
    }
    if (watch_held_buttons(walk, screen)) {
        return;
    }
    bool flies_on = walk->c_ticks > 0 && walk->c_used && screen->pad.repeated && !pressed &&
                    !tower_trip_is_under_way(&tower->climb->trip);
    if (pressed || flies_on) {
        tower_climb_hurry(tower);
    }
    walk->wait_ticks -= walk->wait_ticks > 0;
    if (!tower_playback_is_done(playback)) {
        return;
    }
    int next = follow_up(tower);
    /* The offer of initials must not cost a press, so it waits for a tick without one. */
    if (next != NO_SCREEN && !(next == TOWER_OFFER && (pressed || screen->pad.held))) {
        open_follow_up(screen, next);
    } else if (pressed || flies_on) {
        obey(walk, screen, pressed);
    } else if (walk->wait_ticks == 0) {
        keep_walking(walk, tower, screen->pad.held);
    }
}

static void resume(void *state, const ScreenTick *screen, int result) {
    take_over(state, screen);
    if (result == RESULT_PASS_ON) {
        tick(state, screen);
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)ui;
    const Walk *walk = state;
    const TowerPicture *picture = screen->context;
    const TowerPlayback *playback = picture->view.playback;
    bool talking = playback->prologue || tower_playback_is_scene(playback) ||
                   tower_boss_show_is_on(&playback->boss_show);
    bool shortcuts = walk->c_ticks > (walk->c_used ? 0 : SHORTCUTS_SHOW_TICKS);
    TowerView view = tower_screen_backdrop(screen, (TowerBackdrop){talking ? "dialogue" : NULL});
    (playback->prologue ? tower_prologue_draw : tower_dialogue_draw)(&view);
    if (shortcuts && playback->effects.toast.kind == TOAST_NONE) {
        tower_shortcuts_draw(&view, picture->climb);
    }
}

const Screen TOWER_PLAY_SCREEN = {
    .name = "play",
    .state_size = sizeof(Walk),
    .traits = TRAIT_CLOCK_RUNS,
    .enter = enter,
    .tick = tick,
    .resume = resume,
    .draw = draw,
};
