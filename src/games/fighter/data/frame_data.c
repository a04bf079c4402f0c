#include "games/fighter/data/frame_data.h"

#include "games/fighter/rules/action.h"
#include "games/fighter/rules/physics.h"
#include "games/fighter/rules/rounds.h"
#include "games/fighter/rules/states.h"
#include "games/fighter/rules/training.h"

enum {
    FRAME_DATA_TICKS = 3000,
    AIR_START = 150 * SUBPIXELS,
    RISING = 16 * SUBPIXELS,
    GAP_STEP = 30,
    DEPTH_MARGIN = 6,
    CROUCHING_TOP = 100
};

/* In ticks from the move's start. */
typedef struct {
    int first_active, last_active; /* -1 if it never strikes */
    int free;
    int reach;
} Timeline;

static Actor take_stage(const Roster *roster, Match *match, int character, int distance) {
    MatchSetup setup = match_setup_single(character, character);
    setup.training = true;
    match_begin(roster, match, &setup);
    training_place(match, -distance / 2, distance - distance / 2);
    match->side[0].stocks = 1;
    return actor_of(roster, match, 0, &match->side[1].fighter);
}

/* Of the hit boxes, only those that start below `ceiling` count. */
static int reach_of(const Phase *phase, int height, int ceiling) {
    int farthest = 0;
    for (int i = 0; phase->hits && i < phase->boxes.hit_count; i++) {
        Rect box = phase->boxes.hit[i];
        farthest = box.y < ceiling ? max_int(farthest, box.x + box.w) : farthest;
    }
    if (!phase->shoots) {
        return farthest;
    }
    const ShotSpec *shot = &phase->shot;
    Point at = {shot->at.x * SUBPIXELS, shot->at.y * SUBPIXELS + height};
    Point speed = shot->speed;
    for (int age = 0; age < shot->life && (at.y > 0 || shot->grounded || shot->bounces); age++) {
        farthest = max_int(farthest, at.x / SUBPIXELS + shot->size.x / 2);
        at = (Point){at.x + speed.x, at.y + speed.y};
        speed = (Point){speed.x + shot->acceleration.x, speed.y + shot->acceleration.y};
    }
    return shot->aimed ? GAP_MOST : min_int(farthest, GAP_MOST);
}

/* The move touches nobody, but goes on as it would after a hit. */
static Timeline perform_alone(const Roster *roster, int character, int index) {
    Match match;
    Actor actor = take_stage(roster, &match, character, START_GAP);
    Fighter *self = actor.self;
    const Move *move = &actor.character->move[index];
    int start = self->x;
    self->airborne = move->input.posture == POSTURE_AIR;
    self->y = self->airborne ? AIR_START : 0;
    self->vy = self->airborne && move->kind <= KIND_COMMAND ? RISING : 0;
    Timeline line = {.first_active = -1, .last_active = -1};

    action_start(&actor, index);
    for (; !fighter_is_free(self) && line.free < FRAME_DATA_TICKS; line.free++) {
        const Phase *phase = fighter_phase(roster, self);
        physics_fly(&actor);
        if (phase && self->state == STATE_ATTACK &&
            (phase->hits || phase->shoots || phase->counter_heights)) {
            line.first_active = line.first_active < 0 ? line.free : line.first_active;
            line.last_active = line.free;
            self->action.phase_hit = true;
        }
        if (phase && phase == move_first_blow(move)) {
            /* What an uppercut sweeps on its way up is out of reach of anyone on the ground. */
            int ceiling = self->airborne && self->vy > 0 && move->kind >= KIND_SPECIAL
                              ? CROUCHING_TOP - self->y / SUBPIXELS
                              : GAP_MOST;
            int limb = reach_of(phase, self->y, line.reach ? ceiling : GAP_MOST);
            line.reach =
                max_int(line.reach, limb ? (self->x - start) / SUBPIXELS + self->facing * limb : 0);
        }
        states_advance(&actor);
    }
    return line;
}

/* Against the fighter's twin, who guards. */
static FrameMeter perform_guarded(const Roster *roster, int character, int index, int distance) {
    Match match;
    FrameMeter meter = {0};
    Actor actor = take_stage(roster, &match, character, distance);
    const Move *move = &actor.character->move[index];
    action_start(&actor, index);
    physics_fly(&actor);
    for (int i = 0; i < move->startup + move->active + move->recovery + 2 * TICKS_PER_SECOND ||
                    meter.measuring;
         i++) {
        const Buttons held[SEATS] = {0,
                                     training_dummy(roster, &match, 1, DUMMY_STAND, DUMMY_GUARDS)};
        match_tick(roster, &match, held);
        frame_meter_tick(&meter, &match);
    }
    return meter;
}

static void measure(Roster *roster, int character, int index) {
    Character *owner = &roster->character[character];
    Move *move = &owner->move[index];
    Timeline line = perform_alone(roster, character, index);
    if (move->grab.range) {
        move->startup = move->grab.startup;
        move->active = move->grab.active;
        move->reach = owner->width / 2 + move->grab.range +
                      move->phase[0].speed.x * (move->startup + move->active - 1) / SUBPIXELS;
    } else {
        move->startup = line.first_active < 0 ? move->phase[0].ticks : line.first_active;
        move->active = line.first_active < 0 ? 0 : line.last_active - line.first_active + 1;
        move->reach = line.reach;
    }
    move->recovery = max_int(0, line.free - move->startup - move->active);
    if (move->input.posture == POSTURE_AIR && move->kind <= KIND_COMMAND) {
        move->recovery = move->phase[move->phase_count - 1].ticks;
    }
    if (move->grab.range || move->input.posture == POSTURE_AIR || !move_first_blow(move)) {
        return;
    }
    for (int distance = owner->width; !move->has_advantage && distance < GAP_MOST;
         distance += GAP_STEP) {
        FrameMeter meter = perform_guarded(roster, character, index, distance);
        move->has_advantage = meter.known;
        move->on_block = meter.advantage;
    }
}

static int depth_of(const Character *character) {
    static const BodyClip STANCES[] = {BODY_STAND, BODY_CROUCH, BODY_GUARD, BODY_GUARD_LOW};
    int depth = GAP_MOST;
    for (int i = 0; i < COUNT_OF(STANCES); i++) {
        const Boxes *boxes = &character->body[STANCES[i]];
        int front = 0;
        for (int k = 0; k < boxes->hurt_count; k++) {
            front = max_int(front, boxes->hurt[k].x + boxes->hurt[k].w);
        }
        depth = min_int(depth, front - DEPTH_MARGIN);
    }
    return depth;
}

static int height_of(const Character *character) {
    const Boxes *boxes = &character->body[BODY_STAND];
    int top = 0;
    for (int i = 0; i < boxes->hurt_count; i++) {
        top = max_int(top, boxes->hurt[i].y + boxes->hurt[i].h);
    }
    return top;
}

void frame_data_measure(Roster *roster, int character) {
    roster->character[character].height = height_of(&roster->character[character]);
    roster->character[character].depth = depth_of(&roster->character[character]);
    for (int i = 0; i < roster->character[character].move_count; i++) {
        measure(roster, character, i);
    }
}
