#include "games/fighter/view/scene.h"

#include <string.h>

#include "games/fighter/view/calls.h"

enum {
    CAMERA_RISE_ABOVE = 50,  /* a fighter's height from which it follows */
    CAMERA_SOAR_ABOVE = 165, /* and from which it keeps pace: the top of a jump */
    CAMERA_LAG = 5,          /* it closes one part in this many of its distance on each tick */
    FEET_MARGIN = 10,        /* pixels kept under the lower fighter */
    INSET_STEP = 14,         /* pixels a tick by which a fallen body is moved into view */
    FLOOR_GIVE = 10,         /* pixels */
    TRAIL_EVERY = 2,
    RUN_DUST_EVERY = 9,
    MOTE_EVERY = 4,
    LONG_GRAB = 120, /* pixels of range, from which a grab is made with a rope */
    ROPE_SLACK = 24, /* pixels by which its end may lie beyond the victim */
};

/* A drop onto the stage is watched from the ground. */
static int followed_height(const Fighter *fighter) {
    return fighter->state == STATE_DROP ? 0 : fighter->y;
}

/* The lower fighter's feet stay in the picture, however high the other goes. */
static int rise_most(const Match *match) {
    int lowest =
        min_int(followed_height(&match->side[0].fighter), followed_height(&match->side[1].fighter));
    int room = (SCREEN_H - STAGE_GROUND_Y - FEET_MARGIN) * SUBPIXELS;
    return min_int(max_int(lowest, 0) + room, STAGE_CAMERA_RISE_MOST * SUBPIXELS);
}

static Point camera_goal(const Match *match) {
    const Fighter *one = &match->side[0].fighter;
    const Fighter *two = &match->side[1].fighter;
    int highest = max_int(followed_height(one), followed_height(two));
    int rise = (highest - CAMERA_RISE_ABOVE * SUBPIXELS) * 2 / 5 +
               max_int(highest - CAMERA_SOAR_ABOVE * SUBPIXELS, 0) * 3 / 5;
    return (Point){
        clamp_int((one->x + two->x) / 2, -STAGE_CAMERA_REACH * SUBPIXELS,
                  STAGE_CAMERA_REACH * SUBPIXELS),
        clamp_int(rise, 0, rise_most(match)),
    };
}

/* It trails the fighters, but never so far that one of them leaves the screen. */
static void follow(FightScene *scene, const Match *match) {
    Point goal = camera_goal(match);
    int one = match->side[0].fighter.x;
    int two = match->side[1].fighter.x;
    int least = min_int(max_int(one, two) - GAP_MOST * SUBPIXELS / 2, goal.x);
    int most = max_int(min_int(one, two) + GAP_MOST * SUBPIXELS / 2, goal.x);
    scene->camera.x += (goal.x - scene->camera.x) / CAMERA_LAG;
    scene->camera.x = clamp_int(scene->camera.x, least, most);
    scene->camera.y += (goal.y - scene->camera.y) / CAMERA_LAG;
    scene->camera.y = min_int(scene->camera.y, rise_most(match));
}

void scene_begin(FightScene *scene, const Match *match, int stage) {
    memset(scene, 0, sizeof *scene);
    scene->stage = stage;
    scene->camera = camera_goal(match);
    for (int side = 0; side < SEATS; side++) {
        scene->side[side].life = life_bar_at(match->side[side].fighter.life);
    }
}

Point scene_camera(const FightScene *scene) {
    static const Point JOLTS[] = {{0, 2}, {1, 0}, {0, 2}, {-1, 0}};
    Point jolt = JOLTS[scene->quake_ticks / 2 % COUNT_OF(JOLTS)];
    int strength = min_int((scene->quake_ticks + 3) / 4, 4);
    return (Point){
        clamp_int(scene->camera.x / SUBPIXELS + jolt.x * strength, -STAGE_CAMERA_REACH,
                  STAGE_CAMERA_REACH),
        min_int(scene->camera.y / SUBPIXELS + jolt.y * strength, STAGE_CAMERA_RISE_MOST),
    };
}

Point scene_to_screen(const FightScene *scene, Point at) {
    Point camera = scene_camera(scene);
    return (Point){SCREEN_W / 2 + at.x - camera.x, STAGE_GROUND_Y + camera.y - at.y};
}

/* A long grab is drawn hauling in from its full reach. After a nearer catch, the pictures in which
 * the rope is still too long are skipped. */
FighterPose scene_pose(const FightArt *art, const Match *match, int side) {
    const Fighter *fighter = &match->side[side].fighter;
    const Fighter *other = &match->side[1 - side].fighter;
    const Move *move = fighter_move(art->roster, fighter);
    FighterPose pose = fighter_pose(art->roster, fighter);
    if (other->state != STATE_HELD || !move || move->grab.range < LONG_GRAB || pose.phase != 1) {
        return pose;
    }
    int reach = (other->x - fighter->x) * fighter->facing / SUBPIXELS + ROPE_SLACK;
    Look look = look_of_fighter(fighter);
    while (pose.elapsed < pose.length - 1 &&
           figure_mark(figure_posed(art, look, pose), MARK_STRIKE, 1).x > reach) {
        pose.elapsed++;
    }
    return pose;
}

static Sprite body_of(const FightArt *art, const Match *match, int side) {
    return figure_posed(art, look_of_fighter(&match->side[side].fighter),
                        scene_pose(art, match, side));
}

static Point mark_of(const FightArt *art, const Match *match, int side, Mark mark) {
    return figure_mark(body_of(art, match, side), mark, match->side[side].fighter.facing);
}

static Point true_place(const FightArt *art, const Match *match, int side) {
    const Fighter *fighter = &match->side[side].fighter;
    const Fighter *holder = &match->side[1 - side].fighter;
    if (fighter->state != STATE_HELD) {
        return (Point){fighter->x / SUBPIXELS, fighter->y / SUBPIXELS};
    }
    Point grip = mark_of(art, match, 1 - side, MARK_STRIKE);
    Point hip = mark_of(art, match, side, MARK_HIP);
    Point at = {holder->x / SUBPIXELS + grip.x - hip.x, holder->y / SUBPIXELS - grip.y + hip.y};
    /* However low the grip, nobody is driven through the floor. */
    const Image *body = body_of(art, match, side).image;
    at.y = body ? max_int(at.y, body->box.y + body->box.h - FLOOR_GIVE) : at.y;
    return at;
}

Point scene_fighter_at(const FightArt *art, const FightScene *scene, const Match *match, int side) {
    Point at = true_place(art, match, side);
    return (Point){at.x + scene->side[side].inset, at.y};
}

static bool is_off_their_feet(const Fighter *fighter) {
    return (fighter->state >= STATE_LAUNCHED && fighter->state <= STATE_GETUP) ||
           fighter->state == STATE_KO || fighter->state == STATE_LOSE;
}

/* A body lying against the wall is longer than the stage has room for, so it is drawn further in.
 */
static void keep_in_view(const FightArt *art, FightScene *scene, const Match *match, int side) {
    const Fighter *fighter = &match->side[side].fighter;
    const Image *body = body_of(art, match, side).image;
    int goal = 0;
    if (body && is_off_their_feet(fighter)) {
        int origin = scene_to_screen(scene, (Point){fighter->x / SUBPIXELS, 0}).x;
        int left = origin + (fighter->facing < 0 ? -body->box.x - body->box.w : body->box.x);
        goal = max_int(-left, 0) - max_int(left + body->box.w - SCREEN_W, 0);
    }
    int *inset = &scene->side[side].inset;
    *inset = match->phase == MATCH_ENTER
                 ? 0
                 : *inset + clamp_int(goal - *inset, -INSET_STEP, INSET_STEP);
}

Spark *scene_add_spark(FightScene *scene, int effect, Point at, int facing) {
    Spark *spark = &scene->spark[scene->next_spark];
    scene->next_spark = (scene->next_spark + 1) % SPARKS_MOST;
    *spark = (Spark){.effect = effect, .at = at, .facing = facing};
    return spark;
}

static void age_sparks(const FightArt *art, FightScene *scene, bool world_moved) {
    for (Spark *spark = scene->spark; spark < scene->spark + SPARKS_MOST; spark++) {
        const Clip *clip = art->effect[spark->effect];
        if (!clip) {
            continue;
        }
        spark->age += world_moved || spark->timeless;
        if (spark->age >= clip->ticks) {
            spark->effect = FX_NONE;
        }
    }
}

static bool leaves_afterimages(const Fighter *fighter, const Phase *phase) {
    if (phase) {
        return !phase->hidden && (phase->afterimage || (fighter->long_jump && fighter->airborne));
    }
    return fighter->state == STATE_ROLL || fighter->state == STATE_BACKDASH ||
           (fighter->state == STATE_JUMP && fighter->long_jump);
}

/* Afterimages, the trail on a striking limb, the dust of a run and the motes of MAX mode. */
static void leave_traces(const FightArt *art, FightScene *scene, const Match *match, int side) {
    const Fighter *fighter = &match->side[side].fighter;
    const Phase *phase = fighter_phase(art->roster, fighter);
    Point at = scene_fighter_at(art, scene, match, side);
    Afterimage *afterimage = scene->side[side].afterimage;
    memmove(afterimage + 1, afterimage, (AFTERIMAGE_TICKS - 1) * sizeof *afterimage);
    afterimage->shown = leaves_afterimages(fighter, phase);
    afterimage->pose = fighter_pose(art->roster, fighter);
    afterimage->at = at;
    afterimage->facing = fighter->facing;

    int trail_every = fighter->hitstop > 0 ? 3 * TRAIL_EVERY : TRAIL_EVERY;
    if (phase && phase->trail != NO_CUE && scene->stage_tick % trail_every == 0) {
        Point limb = mark_of(art, match, side, MARK_STRIKE);
        Point on_limb = {at.x + limb.x, at.y - limb.y};
        scene_add_spark(scene, FX_OF_MOVES + phase->trail, on_limb, fighter->facing);
    }
    if (fighter->state == STATE_RUN && fighter->age % RUN_DUST_EVERY == RUN_DUST_EVERY - 1) {
        scene_add_spark(scene, FX_DUST_STEP, at, fighter->facing)->behind = true;
    }
    if (fighter->max_ticks > 0 && scene->stage_tick % MOTE_EVERY == 0) {
        int turn = scene->stage_tick / MOTE_EVERY % 1000;
        Point near = {at.x + turn * 29 % 80 - 40, at.y + turn * 53 % 120};
        scene_add_spark(scene, FX_MAX_MOTE, near, 1)->behind = turn % 2;
    }
}

static void count_combo(SceneSide *own, const Combo *taken) {
    own->combo_hit_age = min_int(own->combo_hit_age + 1, COMBO_LINGER_TICKS);
    if (taken->running && taken->hits >= 2) {
        bool rose = taken->hits != own->combo_hits || taken->damage != own->combo_damage;
        own->combo_hit_age = rose ? 0 : min_int(own->combo_hit_age, COMBO_LINGER_TICKS / 2);
        own->combo_hits = taken->hits;
        own->combo_damage = taken->damage;
    } else if (own->combo_hit_age == COMBO_LINGER_TICKS) {
        own->combo_hits = 0;
    }
}

static void count_down(int *ticks) {
    *ticks = max_int(*ticks - 1, 0);
}

/* An element lets go of whoever can act again, so that its look never misleads. */
static void age_affliction(SceneSide *own, const Fighter *fighter, bool world_moved) {
    bool helpless = fighter->state > STATE_BLOCK && fighter->state != STATE_GETUP;
    own->affliction_ticks = helpless ? max_int(own->affliction_ticks - world_moved, 0) : 0;
    own->affliction_age = own->affliction_ticks > 0 ? own->affliction_age + 1 : 0;
}

static void follow_side(FightScene *scene, const Match *match, int side) {
    SceneSide *own = &scene->side[side];
    life_bar_tick(&own->life, match->side[side].fighter.life);
    count_combo(own, &match->side[1 - side].fighter.combo);
    count_down(&own->flash_ticks);
    age_affliction(own, &match->side[side].fighter, match_world_moved(match));
    count_down(&own->wince_ticks);
    count_down(&own->stock_ticks);
    if (own->feat != FEAT_NONE && ++own->feat_age >= FEAT_TICKS) {
        own->feat = FEAT_NONE;
    }
    if (match->side[side].tally.first_attacks > own->first_attacks && !match->setup.training) {
        own->feat = FEAT_FIRST_ATTACK;
        own->feat_age = 0;
    }
    own->first_attacks = match->side[side].tally.first_attacks;
}

void scene_tick(const FightArt *art, FightScene *scene, const Match *match, Events *events) {
    bool world_moved = match_world_moved(match);
    scene->tick++;
    scene->stage_tick += world_moved;
    count_down(&scene->quake_ticks);
    count_down(&scene->ko_ticks);
    super_show_tick(art, scene, match);
    follow(scene, match);
    calls_tick(match, events);
    age_sparks(art, scene, world_moved);
    for (int side = 0; side < SEATS; side++) {
        follow_side(scene, match, side);
        keep_in_view(art, scene, match, side);
        if (world_moved) {
            leave_traces(art, scene, match, side);
        }
    }
    for (int i = 0; i < match->event_count; i++) {
        scene_react(art, scene, match, &match->event[i], events);
    }
    onlookers_watch(&scene->onlookers, match, scene->super.open > 0);
}
