/* The spark, sound, feat and jolt that go with each event of a match. */
#include <string.h>

#include "base/rng.h"
#include "games/fighter/view/calls.h"
#include "games/fighter/view/elements/affliction.h"
#include "games/fighter/view/scene.h"
#include "ui/widgets.h"

enum { FLASH_TICKS = 4, WINCE_TICKS = 14, STOCK_GLOW_TICKS = 24, KO_TICKS = 50 };
enum { CHEST_HEIGHT = 110, BURST_DEPTH = 10 }; /* pixels */

typedef struct {
    const char *sound;
    Fx effect;
    int lift; /* pixels above the event's point */
    Feat feat;
    int quake_ticks;
} Reaction;

static const Reaction REACTIONS[FIGHT_EVENT_KINDS] = {
    [FIGHT_COUNTER_HIT] = {"fight.counter", FX_SPARK_COUNTER, 0, FEAT_COUNTER, 10},
    [FIGHT_BLOCK] = {"fight.block", FX_SPARK_BLOCK},
    [FIGHT_ARMOUR] = {"fight.armour", FX_SPARK_THROW, 0, FEAT_NONE, 4},
    [FIGHT_PARRY] = {"fight.parry", FX_SPARK_THROW},
    [FIGHT_GRAB] = {"fight.grab"},
    [FIGHT_CLASH] = {"fight.clash", FX_SPARK_THROW},
    [FIGHT_SUPER] = {"fight.super", FX_SUPER_FLASH, CHEST_HEIGHT},
    [FIGHT_JUMP] = {"fight.jump"},
    [FIGHT_LAND] = {"fight.land", FX_DUST_LAND},
    [FIGHT_DASH] = {"fight.dash", FX_DUST_STEP},
    [FIGHT_ROLL] = {"fight.roll", FX_DUST_STEP},
    [FIGHT_RECOVERY_ROLL] = {"fight.roll", FX_DUST_LAND, 0, FEAT_RECOVERY},
    [FIGHT_GUARD_CANCEL] = {"fight.guard_cancel", FX_SPARK_THROW, CHEST_HEIGHT, FEAT_GUARD_CANCEL},
    [FIGHT_GUARD_CRUSH] = {"fight.guard_crush", FX_GUARD_BREAK, CHEST_HEIGHT, FEAT_GUARD_CRUSH, 12},
    [FIGHT_THROW_ESCAPE] = {"fight.escape", FX_SPARK_THROW, CHEST_HEIGHT, FEAT_ESCAPE},
    [FIGHT_FALL] = {"fight.fall", FX_DUST_LAND, 0, FEAT_NONE, 5},
    [FIGHT_BOUNCE] = {"fight.fall_hard", FX_DUST_SLAM, 0, FEAT_NONE, 14},
    [FIGHT_WALL] = {"fight.fall_hard", FX_SPARK_THROW, CHEST_HEIGHT, FEAT_NONE, 14},
    [FIGHT_DIZZY] = {"fight.dizzy"},
    [FIGHT_MAX] = {"fight.max", FX_MAX_BURST, 0, FEAT_NONE, 6},
    [FIGHT_FREE_CANCEL] = {"fight.guard_cancel", FX_SPARK_THROW, CHEST_HEIGHT, FEAT_FREE_CANCEL},
    [FIGHT_SUPER_CANCEL] = {"fight.guard_cancel", FX_NONE, 0, FEAT_SUPER_CANCEL},
    [FIGHT_DESPERATION] = {"fight.max", FX_MAX_BURST, 0, FEAT_NONE, 12},
    [FIGHT_STOCK] = {"fight.stock"},
    [FIGHT_KO] = {"fight.ko", FX_SPARK_KO, CHEST_HEIGHT, FEAT_NONE, 24},
    [FIGHT_QUAKE] = {"fight.quake", FX_NONE, 0, FEAT_NONE, 16},
};

static const Reaction HITS[WEIGHTS] = {
    [WEIGHT_LIGHT] = {"fight.hit_light", FX_SPARK_LIGHT},
    [WEIGHT_HEAVY] = {"fight.hit_heavy", FX_SPARK_HEAVY, 0, FEAT_NONE, 4},
    [WEIGHT_BLOWBACK] = {"fight.hit_blowback", FX_SPARK_HEAVY, 0, FEAT_NONE, 9},
    [WEIGHT_SPECIAL] = {"fight.hit_special", FX_SPARK_HEAVY, 0, FEAT_NONE, 6},
    [WEIGHT_SUPER] = {"fight.hit_super", FX_SPARK_HEAVY, 0, FEAT_NONE, 11},
};

static Reaction reaction_to(const Roster *roster, const MatchEvent *event) {
    switch (event->kind) {
    case FIGHT_HIT:
        return HITS[event->weight];
    case FIGHT_SWING:
        return (Reaction){event->weight == WEIGHT_LIGHT ? "fight.swing_light"
                                                        : "fight.swing_heavy"};
    case FIGHT_SOUND:
        return (Reaction){roster->sounds.name[event->amount]};
    case FIGHT_JUMP:
        return (Reaction){"fight.jump", event->amount ? FX_DUST_LAND : FX_NONE};
    case FIGHT_FALL:
        return event->amount ? (Reaction){"fight.fall_hard", FX_DUST_SLAM, 0, FEAT_NONE, 14}
                             : REACTIONS[FIGHT_FALL];
    default:
        return REACTIONS[event->kind];
    }
}

static void show_feat(SceneSide *side, Feat feat) {
    side->feat = feat;
    side->feat_age = 0;
}

static void flash(SceneSide *side, Colour colour, int ticks) {
    side->flash = colour;
    side->flash_ticks = ticks;
}

/* That of the blow's effect, or else the attacker's own. */
static int element_of_blow(const FightArt *art, const Match *match, const MatchEvent *event) {
    int named = event->effect == NO_CUE ? -1 : art->element_of_cue[event->effect];
    return named >= 0 ? named : art->figure[match->side[event->side].fighter.character].element;
}

static void show_hurt(const FightArt *art, FightScene *scene, const Match *match,
                      const MatchEvent *event) {
    SceneSide *victim = &scene->side[1 - event->side];
    victim->wince_ticks = WINCE_TICKS;
    victim->struck_by_super = event->weight == WEIGHT_SUPER;
    if (victim->struck_by_super) {
        super_show_blow(art, scene, event, element_of_blow(art, match, event));
    }
    if (event->effect != NO_CUE) {
        victim->element = element_of_blow(art, match, event);
        victim->affliction_ticks = AFFLICTION_TICKS;
    } else {
        flash(victim, event->kind == FIGHT_COUNTER_HIT ? COLOUR_RED : COLOUR_WHITE, FLASH_TICKS);
    }
}

static void show_knockout(FightScene *scene, const Match *match, const MatchEvent *event) {
    int winner = 1 - event->side;
    if (scene->side[event->side].struck_by_super) {
        if (scene->super.open < SUPER_CLOSE_TICKS || scene->super.side != winner) {
            super_show_begin(scene, match, winner);
        }
        scene->super.finishes = true;
    } else if (!scene->super.finishes || scene->ko_ticks == 0) {
        scene->super = (SuperShow){0};
    }
    scene->ko_ticks = scene->super.finishes ? SUPER_FINISH_TICKS : KO_TICKS;
    scene->ko_at = (Point){event->at.x, event->at.y + CHEST_HEIGHT};
}

static void clear_traces(FightScene *scene) {
    memset(scene->spark, 0, sizeof scene->spark);
    for (int side = 0; side < SEATS; side++) {
        memset(scene->side[side].afterimage, 0, sizeof scene->side[side].afterimage);
    }
}

static void remember(const FightArt *art, FightScene *scene, const Match *match,
                     const MatchEvent *event) {
    switch (event->kind) {
    case FIGHT_HIT:
    case FIGHT_COUNTER_HIT:
        show_hurt(art, scene, match, event);
        scene->front = event->side;
        break;
    case FIGHT_BLOCK:
    case FIGHT_ARMOUR:
        flash(&scene->side[1 - event->side], COLOUR_CYAN, FLASH_TICKS);
        scene->side[1 - event->side].struck_by_super = event->weight == WEIGHT_SUPER;
        break;
    case FIGHT_PARRY:
        show_feat(&scene->side[1 - event->side], FEAT_PARRY);
        break;
    case FIGHT_SUPER:
        scene->side[event->side].super_move = event->move;
        scene->side[event->side].super_max = event->amount == 1;
        scene->side[event->side].super_desperate = false;
        super_show_begin(scene, match, event->side);
        scene->front = event->side;
        break;
    case FIGHT_DESPERATION:
        scene->side[event->side].super_move = event->move;
        scene->side[event->side].super_max = scene->side[event->side].super_desperate = true;
        break;
    case FIGHT_MAX:
        if (event->amount == 1) {
            show_feat(&scene->side[event->side], FEAT_QUICK_MAX);
        }
        break;
    case FIGHT_MOVE:
        scene->front = event->side;
        break;
    case FIGHT_STOCK:
        scene->side[event->side].stock_ticks = STOCK_GLOW_TICKS;
        break;
    case FIGHT_KO:
        show_knockout(scene, match, event);
        break;
    default:
        break;
    }
}

static void start_effects(FightScene *scene, const MatchEvent *event, Reaction reaction) {
    bool is_blow = event->kind == FIGHT_HIT || event->kind == FIGHT_COUNTER_HIT;
    bool has_own = event->effect != NO_CUE &&
                   (is_blow || event->kind == FIGHT_EFFECT || event->kind == FIGHT_CLASH);
    if (has_own) {
        /* A burst belongs on the victim; at the point of contact it would hide both fighters. */
        Point at = {event->at.x + (is_blow ? BURST_DEPTH * event->facing : 0), event->at.y};
        scene_add_spark(scene, FX_OF_MOVES + event->effect, at, event->facing)->behind =
            !is_blow && at.y == 0;
    }
    if (reaction.effect != FX_NONE) {
        /* A large spark would hide the element's own burst. */
        Fx fx = has_own && event->kind == FIGHT_HIT ? FX_SPARK_LIGHT : reaction.effect;
        Point at = {event->at.x, event->at.y + reaction.lift};
        Spark *spark = scene_add_spark(scene, (int)fx, at, event->facing);
        spark->timeless = fx == FX_SUPER_FLASH || fx == FX_SPARK_KO;
        spark->behind = fx == FX_DUST_STEP || fx == FX_SPARK_KO || fx == FX_SUPER_FLASH;
    }
}

/* A blow in three gets an effort, or two in three if it is heavy. A special is called by name. */
static const char *shout_for_move(const Move *move, int32_t tick) {
    uint32_t whim = rng_noise(tick, 0) % 3;
    if (move->kind >= KIND_SPECIAL && move->input.buttons) {
        return move->clip;
    }
    if (move->kind > KIND_COMMAND || move->input.chord) {
        return "effort3";
    }
    if (move->phase[1].blow.weight == WEIGHT_LIGHT) {
        return whim == 0 ? "effort1" : NULL;
    }
    return whim == 0 ? NULL : whim == 1 ? "effort2" : "effort3";
}

/* Not at every blow of a combo, nor at the one that brings the knockout's cry. */
static const char *shout_for_hurt(const Fighter *victim, const MatchEvent *event) {
    if (victim->life == 0 || victim->combo.hits % 3 != 1) {
        return NULL;
    }
    return event->kind == FIGHT_HIT && event->weight <= WEIGHT_HEAVY ? "hurt1" : "hurt2";
}

static void shout(const Roster *roster, const Match *match, const MatchEvent *event, int pan,
                  Events *events) {
    bool is_blow = event->kind == FIGHT_HIT || event->kind == FIGHT_COUNTER_HIT;
    const Fighter *fighter = &match->side[is_blow ? 1 - event->side : event->side].fighter;
    const Character *who = &roster->character[fighter->character];
    const char *what = event->kind == FIGHT_KO ? "ko" : event->kind == FIGHT_TAUNT ? "taunt" : NULL;
    if (is_blow) {
        what = shout_for_hurt(fighter, event);
    } else if (event->kind == FIGHT_MOVE) {
        what = shout_for_move(&who->move[event->move], match->tick);
    }
    if (what) {
        events_sound(events, phrase_format("shout.%s.%s", who->name, what).text, pan);
    }
}

void scene_react(const FightArt *art, FightScene *scene, const Match *match,
                 const MatchEvent *event, Events *events) {
    if (event->kind == FIGHT_PHASE) {
        calls_announce(match, events);
        if (match->phase == MATCH_ENTER) {
            clear_traces(scene);
        }
        return;
    }
    Reaction reaction = reaction_to(art->roster, event);
    int off_centre = scene_to_screen(scene, event->at).x - SCREEN_W / 2;
    int pan = clamp_int(off_centre * PAN_RIGHT / (SCREEN_W / 2), -PAN_RIGHT, PAN_RIGHT);
    if (reaction.sound) {
        events_sound(events, reaction.sound, pan);
    }
    shout(art->roster, match, event, pan, events);
    if (reaction.feat != FEAT_NONE) {
        show_feat(&scene->side[event->side], reaction.feat);
    }
    scene->quake_ticks = max_int(scene->quake_ticks, reaction.quake_ticks);
    start_effects(scene, event, reaction);
    remember(art, scene, match, event);
}
