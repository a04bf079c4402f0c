/* The map: walking, dialogue, and the four buttons. */
#include "games/tower/climb/stick.h"
#include "games/tower/rules/travel.h"
#include "games/tower/screens/screens.h"

enum {
    FIRST_STRIDE_TICKS = 8,
    HOLD_TICKS = 11, /* longer than a flick of the stick, so that a flick is one step */
    BALK_TICKS = 14,
    TRAVEL_STRIDE_TICKS = 3,
};

typedef struct {
    Buttons direction; /* the one that the stick is taken to mean; 0 until it is pushed afresh */
    int wait_ticks;
    bool balked;
    TowerPath path; /* a journey under way */
    int path_done;
} Walk;

static void enter(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    Walk *walk = state;
    const TowerState *climb = &tower->climb->state;
    int journey = screen->self->argument;
    if (journey >= JOURNEY_TO_CELL) {
        tower_path(tower_climb_pack(tower), climb, journey - JOURNEY_TO_CELL, &walk->path);
    } else if (journey >= JOURNEY_TO_STAIRS) {
        tower_path_to_stairs(tower_climb_pack(tower), climb,
                             (TowerWay)(journey - JOURNEY_TO_STAIRS), &walk->path);
    }
}

static void read_dialogue(const TowerTick *tower, Buttons pressed) {
    TowerPlayback *playback = &tower->climb->playback;
    const TowerPack *pack = tower_climb_pack(tower);
    if (pressed & BUTTON_B) {
        while (tower_playback_is_scene(playback)) {
            tower_climb_hurry(tower);
        }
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
    if (climb->pace_waits) {
        return TOWER_NEW_ZONE;
    }
    return climb->boss_beaten && tower->player->offer_waits ? TOWER_OFFER : NO_SCREEN;
}

static void step(Walk *walk, const TowerTick *tower, Heading heading, int stride_ticks) {
    TowerClimb *climb = tower->climb;
    int floor = climb->state.hero.floor;
    climb->playback.stride_ticks = stride_ticks;
    walk->wait_ticks = stride_ticks == FIRST_STRIDE_TICKS ? HOLD_TICKS : stride_ticks;
    walk->balked = false;
    bool done = tower_climb_act(tower, (TowerAction){.verb = TOWER_STEP, .heading = heading});
    if (!done) {
        tower_playback_lunge(&climb->playback);
    }
    /* A stick still held must not bump for ever, nor run straight back down the stairs. */
    if (!done || climb->state.hero.floor != floor) {
        *walk = (Walk){0};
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
    if (walk->path_done < walk->path.length) {
        Heading heading = walk->path.heading[walk->path_done++];
        step(walk, tower, heading, TRAVEL_STRIDE_TICKS);
        return;
    }
    if (!walk->direction || !(held & BUTTONS_STICK)) {
        walk->direction = 0;
        return;
    }
    bool still_held = held & walk->direction;
    Heading heading = button_heading(still_held ? walk->direction : held);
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
    *walk = (Walk){0};
    if (pressed & BUTTON_A) {
        screen_open(screen->stack, TOWER_POINTER, true);
    } else if (pressed & BUTTON_B) {
        tower_climb_undo(tower);
    } else if (pressed & BUTTON_C) {
        tower_climb_toast(tower->climb, TOAST_NONE, 0);
        screen_open(screen->stack, TOWER_BOOK, tower->climb->state.hero.floor);
    } else if (pressed & BUTTON_D) {
        tower_climb_toast(tower->climb, TOAST_NONE, 0);
        events_sound(screen->events, "menu.ok", 0);
        screen_open(screen->stack, TOWER_MENU, 0);
    } else {
        Heading heading = button_heading(pressed);
        walk->direction = heading_button(heading);
        step(walk, tower, heading, FIRST_STRIDE_TICKS);
    }
}

static void tick(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    const TowerPlayback *playback = &tower->climb->playback;
    Walk *walk = state;
    Buttons pressed = screen->pad.pressed & (BUTTONS_STICK | BUTTONS_ACTION);
    if (tower_playback_is_scene(playback)) {
        *walk = (Walk){0};
        read_dialogue(tower, pressed);
        return;
    }
    if (pressed) {
        tower_climb_hurry(tower);
    }
    walk->wait_ticks -= walk->wait_ticks > 0;
    if (!tower_playback_is_done(playback)) {
        return;
    }
    int next = follow_up(tower);
    /* The offer of initials must not cost a press, so it waits for a tick without one. */
    if (next != NO_SCREEN && !(next == TOWER_OFFER && (pressed || screen->pad.held))) {
        screen_open(screen->stack, next,
                    next == TOWER_QUESTION ? tower_question(&tower->climb->state) : 0);
    } else if (pressed) {
        obey(walk, screen, pressed);
    } else if (walk->wait_ticks == 0) {
        keep_walking(walk, tower, screen->pad.held);
    }
}

static void resume(void *state, const ScreenTick *screen, int result) {
    *(Walk *)state = (Walk){0};
    if (result == RESULT_PASS_ON) {
        tick(state, screen);
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state, (void)ui;
    const TowerPlayback *playback = ((const TowerPicture *)screen->context)->view.playback;
    bool talking = playback->prologue || tower_playback_is_scene(playback);
    TowerView view = tower_screen_backdrop(screen, (TowerBackdrop){talking ? "dialogue" : NULL});
    (playback->prologue ? tower_prologue_draw : tower_dialogue_draw)(&view);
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
