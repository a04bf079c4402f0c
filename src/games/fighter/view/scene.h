/* What the view adds to a match and keeps from tick to tick: camera, sparks, afterimages and the
 * HUD's eased figures. A plain value with no pointers. It never changes the match. */
#pragma once

#include "game/events.h"
#include "games/fighter/view/figure.h"
#include "games/fighter/view/life_bar.h"

enum { SPARKS_MOST = 48, AFTERIMAGE_TICKS = 12, FEAT_TICKS = 70, COMBO_LINGER_TICKS = 80 };

/* An effect that plays once. */
typedef struct {
    int effect; /* into FightArt's; FX_NONE for a free slot */
    Point at;   /* pixels on the stage, y up */
    int facing, age;
    bool behind;   /* the fighters */
    bool timeless; /* plays on while the world stands still */
} Spark;

/* Where a fighter was on an earlier tick. */
typedef struct {
    bool shown;
    FighterPose pose;
    Point at;
    int facing;
} Afterimage;

typedef enum {
    FEAT_NONE,
    FEAT_FIRST_ATTACK,
    FEAT_COUNTER,
    FEAT_GUARD_CANCEL,
    FEAT_GUARD_CRUSH,
    FEAT_ESCAPE,
    FEAT_RECOVERY,
    FEAT_PARRY,
    FEAT_SUPER_CANCEL,
    FEAT_QUICK_MAX,
    FEAT_FREE_CANCEL,
    FEATS
} Feat;

typedef struct {
    LifeBar life;
    bool coached; /* with move hints and damage figures: all but classic versus play */
    bool ghostly;
    int inset; /* pixels by which the body is drawn to the right of its place */
    Afterimage afterimage[AFTERIMAGE_TICKS]; /* newest first */
    Colour flash;                            /* on the body, after a blow */
    int flash_ticks;
    int element;                          /* that has hold of the body */
    int affliction_ticks, affliction_age; /* left of that, and gone */
    bool struck_by_super;                 /* in the latest blow taken or guarded */
    int wince_ticks;                      /* of the face in the HUD */
    int stock_ticks;                      /* left of the glow of a new stock */
    Feat feat;
    int feat_age;
    int combo_hits, combo_damage; /* dealt by this side */
    int combo_hit_age;            /* since the counter last rose */
    int first_attacks;            /* as last seen in the tally */
    int super_move;
    bool super_max, super_desperate;
} SceneSide;

enum {
    SUPER_CLOSE_TICKS = 10,
    SUPER_FINISH_TICKS = 96,
    FINISH_DARK_TICKS = 16, /* a finish by super begins with white figures on black */
    FINISH_WAVE_TICKS = 30, /* then has black ones in a wave of light */
};

/* The latest super, while its backdrop is up. */
typedef struct {
    int open; /* SUPER_CLOSE_TICKS while it fills the screen, falling to 0 as it closes */
    int side, facing;
    Look look;
    int age;
    int linger; /* ticks for which the latest blow keeps it open */
    int blast_element, blast_age;
    Point blast_at;
    int eruption_x, eruption_age; /* of the pillars of the MAX and desperation forms */
    bool finishes;                /* it brought the knockout */
} SuperShow;

typedef struct {
    int stage;
    int32_t tick;
    int32_t stage_tick; /* stands still with the world */
    Point camera;       /* subpixels */
    int quake_ticks;
    SuperShow super;
    Onlookers onlookers;
    int front;    /* the side that is drawn over the other */
    int ko_ticks; /* left of the knockout's backdrop */
    Point ko_at;
    Spark spark[SPARKS_MOST];
    int next_spark;
    SceneSide side[SEATS];
} FightScene;

void scene_begin(FightScene *scene, const Match *match, int stage);
/* Call after each match_tick. */
void scene_tick(const FightArt *art, FightScene *scene, const Match *match, Events *events);

/* In pixels, with the quake. */
Point scene_camera(const FightScene *scene);
/* From pixels on the stage, y up. */
Point scene_to_screen(const FightScene *scene, Point at);
/* The pose that a fighter is drawn in. */
FighterPose scene_pose(const FightArt *art, const Match *match, int side);
/* Where a fighter's origin is drawn, in pixels on the stage: one who is held hangs from the grip.
 */
Point scene_fighter_at(const FightArt *art, const FightScene *scene, const Match *match, int side);

Spark *scene_add_spark(FightScene *scene, int effect, Point at, int facing);
/* Shows and sounds one of the match's events. */
void scene_react(const FightArt *art, FightScene *scene, const Match *match,
                 const MatchEvent *event, Events *events);

/* Lets the onlookers follow a tick of the match. */
void onlookers_watch(Onlookers *onlookers, const Match *match, bool super_is_showing);

void super_show_begin(FightScene *scene, const Match *match, int side);
/* One of the super's blows has hit, with that element. */
void super_show_blow(const FightArt *art, FightScene *scene, const MatchEvent *event, int element);
void super_show_tick(const FightArt *art, FightScene *scene, const Match *match);
void super_show_draw_backdrop(const FightArt *art, const FightScene *scene, Canvas *canvas);
/* They go behind the fighters, so as never to hide them. */
void super_show_draw_blows(const FightArt *art, const FightScene *scene, Canvas *canvas);
/* In place of the backdrop, while `ko_ticks` runs down from SUPER_FINISH_TICKS. */
void super_show_draw_finish(const FightArt *art, const FightScene *scene, Canvas *canvas);

/* The last of the finish's light. It goes over the super's effects, or their return would be one
 * more flash. */
void super_show_draw_glare(const FightArt *art, const FightScene *scene, Canvas *canvas);

/* The stage, or what a super or a knockout puts in its place. */
void scene_draw_backdrop(const FightArt *art, const FightScene *scene, Canvas *canvas);
/* Fighters and effects. */
void scene_draw_action(const FightArt *art, const FightScene *scene, const Match *match,
                       Canvas *canvas);
/* Draws again whatever of a jumping fighter lies in `box`, over what has covered it since. */
void scene_draw_jumpers(const FightArt *art, const FightScene *scene, const Match *match,
                        Canvas *canvas, Rect box);
