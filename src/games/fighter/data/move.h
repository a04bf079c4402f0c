/* A move as data: its input, its phases, and what each phase does.
 * Boxes and offsets are pixels from the fighter's origin, x forward and y up to the bottom edge.
 * Speeds are subpixels a tick. Times are ticks. */
#pragma once

#include "base/geometry.h"
#include "game/pad.h"

enum {
    SUBPIXELS = 256, /* in a pixel */
    FIGHT_NAME_SIZE = 32,
    PHASES_MOST = 24,
    HURT_BOXES_MOST = 6,
    HIT_BOXES_MOST = 4,
    PHASE_CUES_MOST = 6,
    NO_MOVE = -1,
    NO_CUE = 0, /* effects and sounds are indices into the roster's lists; the first is "" */
};

/* The clips that every fighter has. A move's clip is BODY_CLIPS + its index. */
typedef enum {
    BODY_STAND,
    BODY_CROUCH,
    BODY_WALK,
    BODY_WALK_BACK,
    BODY_RUN,
    BODY_DIZZY,
    BODY_CROUCH_DOWN,
    BODY_STAND_UP,
    BODY_TURN,
    BODY_PREJUMP,
    BODY_JUMP,
    BODY_JUMP_FORWARD,
    BODY_JUMP_BACK,
    BODY_LAND,
    BODY_BACKDASH,
    BODY_ROLL,
    BODY_ROLL_BACK,
    BODY_GUARD,
    BODY_GUARD_LOW,
    BODY_HIT_HIGH,
    BODY_HIT_LOW,
    BODY_HIT_CROUCH,
    BODY_HIT_AIR,
    BODY_LAUNCHED,
    BODY_SWEPT,
    BODY_FALL,
    BODY_DOWN,
    BODY_GETUP,
    BODY_GUARD_CRUSH,
    BODY_HELD,
    BODY_HELD_FLAT,
    BODY_HELD_INVERTED,
    BODY_THROW_ESCAPE,
    BODY_MAX,
    BODY_INTRO,
    BODY_WIN,
    BODY_LOSE,
    BODY_INTRO_RIVAL,
    BODY_TAUNT,
    BODY_CRUMPLE,
    BODY_COLLAPSE,
    BODY_SPIN,
    BODY_LIMP,
    BODY_WALL_HIT,
    BODY_BOUNCE,
    BODY_CLIPS
} BodyClip;

extern const char *const BODY_CLIP_NAMES[BODY_CLIPS];

typedef struct {
    Rect hurt[HURT_BOXES_MOST], hit[HIT_BOXES_MOST];
    int hurt_count, hit_count;
} Boxes;

typedef enum {
    KIND_NORMAL,
    KIND_COMMAND,
    KIND_THROW,
    KIND_SPECIAL,
    KIND_SUPER,
    MOVE_KINDS
} MoveKind;

extern const char *const MOVE_KIND_NAMES[MOVE_KINDS];

/* Stick motions, in rising priority. */
typedef enum {
    MOTION_NONE,
    MOTION_22,
    MOTION_CHARGE_46,
    MOTION_CHARGE_28,
    MOTION_214,
    MOTION_236,
    MOTION_41236,
    MOTION_63214,
    MOTION_421,
    MOTION_623,
    MOTION_214236,
    MOTION_236214,
    MOTION_214214,
    MOTION_236236,
    MOTIONS
} Motion;

static inline bool motion_is_charge(Motion motion) {
    return motion == MOTION_CHARGE_46 || motion == MOTION_CHARGE_28;
}

/* As typed and shown: "236", "[4]6". */
extern const char *const MOTION_NAMES[MOTIONS];

typedef enum { POSTURE_STAND, POSTURE_CROUCH, POSTURE_AIR } Posture;
typedef enum { RANGE_ANY, RANGE_CLOSE, RANGE_FAR } MoveRange;

typedef struct {
    Motion motion;
    int direction;   /* on the keypad, held with the button; 0 for any */
    Buttons buttons; /* any one of them; none for a move that only another move starts */
    bool chord;      /* all of `buttons` at once */
    Posture posture;
    MoveRange range;
} MoveInput;

typedef enum {
    WEIGHT_LIGHT,
    WEIGHT_HEAVY,
    WEIGHT_BLOWBACK,
    WEIGHT_SPECIAL,
    WEIGHT_SUPER,
    WEIGHTS
} Weight;
typedef enum { HEIGHT_MID, HEIGHT_LOW, HEIGHT_OVERHEAD, HEIGHTS } Height;

typedef enum {
    KNOCK_NONE,
    KNOCK_SOFT, /* the victim may roll out of the fall */
    KNOCK_HARD,
    KNOCK_SWEEP,  /* soft, and off the feet rather than into the air */
    KNOCK_LAUNCH, /* soft, and open to a juggle */
    /* Each of these works once in a combo, and is soft after that. */
    KNOCK_CRUMPLE, /* sinks on the spot, open to a blow, and then falls */
    KNOCK_BOUNCE,  /* rebounds from the ground, open to a juggle */
    KNOCK_WALL,    /* rebounds from the wall or the screen's edge, likewise */
    KNOCKS
} Knock;

/* How a body looks in flight. */
typedef enum { TUMBLE_USUAL, TUMBLE_PLAIN, TUMBLE_SPIN, TUMBLE_LIMP, TUMBLES } Tumble;

/* What one contact does. */
typedef struct {
    Weight weight;
    Height height;
    Knock knock;
    Tumble tumble; /* never TUMBLE_USUAL once loaded */
    int damage, hitstop, hit_stun, block_stun;
    int pushback; /* pixels */
    int gauge, guard_damage;
    Point launch; /* of a victim who is knocked down; x is away from the attacker */
    int effect;   /* shown on a hit, besides the spark */
} Blow;

/* A projectile. Its x and y are the middle of its bottom edge if `grounded`, else its centre. */
typedef struct {
    int effect;
    Point at, size, speed, acceleration;
    int delay;       /* harmless at first */
    int life;        /* in all */
    int hits, pause; /* between its hits */
    int most;        /* of this move on the stage at once */
    bool grounded;   /* stands on the ground: a wave or a pillar */
    bool aimed;      /* `at.x` counts from the opponent */
    bool bounces;    /* otherwise it bursts on the ground */
    bool lasting;    /* other projectiles pass through it, and it stays after its last hit */
} ShotSpec;

typedef enum { IMMUNE_STRIKE = 1, IMMUNE_THROW = 2, IMMUNE_SHOT = 4, IMMUNE_ALL = 7 } Immunity;
enum { COUNTER_SHOTS = 1 << HEIGHTS };
typedef enum { TELEPORT_NONE, TELEPORT_BY, TELEPORT_FRONT, TELEPORT_BEHIND } Teleport;

/* An effect that starts with a phase. */
typedef struct {
    int effect;
    Point at;
} PhaseCue;

typedef struct {
    int ticks;
    Boxes boxes;

    int hits; /* how many times `blow` may land, evenly spaced; 0 in a harmless phase */
    Blow blow;
    ShotSpec shot;
    BodyClip hold_clip;
    Point hold_at; /* the victim's origin */

    Point speed;
    int drag;
    Teleport teleport;
    Point teleport_by;

    int immune;          /* Immunity flags */
    int armour;          /* blows that it takes without flinching */
    int counter_heights; /* a bit for each Height that sets off `counter_move`; COUNTER_SHOTS */
    int counter_move;

    PhaseCue cue[PHASE_CUES_MOST];
    int cue_count;
    int sound;
    int trail; /* an effect for the view to keep on the striking limb */

    bool shoots; /* on its first tick; the projectile carries `blow` */
    bool holds;  /* a grabbed victim; `blow` lands on the last tick */
    bool sets_speed_x, sets_speed_y;
    bool floats;        /* suspends gravity */
    bool until_landing; /* lasts until the ground, however long that is */
    bool until_contact; /* ends early once its blow has landed */
    bool must_hit;      /* a miss or a block skips to the last phase */
    bool passes;        /* through the opponent */
    bool afterimage;
    bool hidden; /* the fighter is not drawn */
    bool quake;  /* shakes the screen as it starts */
} Phase;

/* Phase 0 of a grab is the reach. A catch goes on to phase 1; a miss ends with phase 0. */
typedef struct {
    int range; /* pixels between the push boxes; 0 if the move is no grab */
    int startup, active;
    bool air; /* catches only the airborne */
} Grab;

/* What a move may be cancelled into, once it has made contact: a bit for each MoveKind. */
#define CANCEL_INTO(kind) (1 << (kind))
enum { CANCEL_ON_WHIFF = 1 << MOVE_KINDS }; /* into specials and supers, after a miss too */

/* Most moves come in two forms that share a clip, a text key and an input. The second is the heavy
 * form of a special, the MAX form of a super, or a command normal reached by a cancel. */
typedef struct {
    char name[FIGHT_NAME_SIZE + 8]; /* flare, flare_heavy, boiler_max, hammer_chained */
    char clip[FIGHT_NAME_SIZE];     /* flare; also the text key FIGHTER.move.flare */
    MoveKind kind;
    bool second;    /* this is the second form */
    int other_form; /* or NO_MOVE */
    MoveInput input;
    int simple;  /* the keypad direction that gives it with B under simple controls, or 0 */
    int after;   /* the first form of the move that this one follows up, or NO_MOVE */
    int cancels; /* CANCEL_INTO flags; KIND_NORMAL stands for the lights that chain */
    int invulnerable_ticks; /* from the start */
    int landing_ticks;      /* of a move that the ground cuts short */
    int uses;               /* MoveUse flags, for the CPU */
    Grab grab;
    Phase *phase;
    int phase_count;

    /* Worked out at load. */
    int startup, active, recovery;
    int reach;          /* pixels from the origin at its start to the far edge of its first blow */
    bool has_advantage; /* not a grab, a jumping attack, or a move that never strikes */
    int on_block;       /* ticks ahead when its twin guards it from as near as it connects */
} Move;

typedef enum {
    USE_POKE = 1 << 0,
    USE_ANTI_AIR = 1 << 1,
    USE_ZONE = 1 << 2,
    USE_APPROACH = 1 << 3,
    USE_REVERSAL = 1 << 4,
    USE_MIXUP = 1 << 5,
    USE_COUNTER = 1 << 6,
    USE_ESCAPE = 1 << 7,
    MOVE_USES = 8
} MoveUse;

/* An input in keypad notation: "236P", "close A", "air 214K", "[4]6C". */
typedef struct {
    char text[24];
} Notation;

/* With `both_forms`, P or K stands for the two buttons of a special. */
Notation move_notation(const Move *move, bool both_forms);
/* For the screen, facing right, with both forms: "↓↘→ ⒶⒸ". A charge's held direction is in []. */
typedef struct {
    char text[64];
} Glyphs;
Glyphs move_glyphs(const Move *move);
/* The same under simple controls: "→ Ⓑ", "Ⓒ"; empty if the move has no simple input. */
Glyphs move_simple_glyphs(const Move *move);

/* The first phase that strikes, shoots or holds with a blow, or NULL. */
const Phase *move_first_blow(const Move *move);
/* A projectile that lies in wait, creeps or goes off late, and a move that leaves one. */
bool shot_is_trap(const ShotSpec *shot);
bool move_sets_trap(const Move *move);
bool move_is_overhead(const Move *move);
/* Of all its blows, before scaling. */
int move_damage(const Move *move);
