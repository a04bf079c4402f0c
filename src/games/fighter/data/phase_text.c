/* The statements of a move file that describe phases: blows, movement, defence and effects. */
#include "games/fighter/data/draft.h"

enum { TICKS_MOST = 600, PIXELS_MOST = 700, HITS_MOST = 12 };

/* Statements up to LAST_WHOLE_MOVE may also stand before any `phase`, and then apply to all. */
typedef enum {
    DAMAGE,
    WEIGHT,
    HEIGHT,
    KNOCK,
    TUMBLE,
    LAUNCH,
    HITSTOP,
    STUN,
    PUSHBACK,
    GAUGE,
    GUARD_DAMAGE,
    BURST,
    TRAIL,
    AFTERIMAGE,
    LAST_WHOLE_MOVE = AFTERIMAGE,
    HITS,
    BOX,
    SHOT,
    HOLD,
    MUST_HIT,
    UNTIL,
    SPEED,
    DRAG,
    FLOAT,
    TELEPORT,
    PASS,
    IMMUNE,
    ARMOUR,
    COUNTER,
    EFFECT,
    SOUND,
    HIDDEN,
    QUAKE,
    STATEMENTS
} Statement;

static const char *const KEYWORDS[STATEMENTS] = {
    "damage",   "weight", "height",       "knock",   "tumble", "launch",     "hitstop", "stun",
    "pushback", "gauge",  "guard_damage", "burst",   "trail",  "afterimage", "hits",    "box",
    "shot",     "hold",   "must_hit",     "until",   "speed",  "drag",       "float",   "teleport",
    "pass",     "immune", "armour",       "counter", "effect", "sound",      "hidden",  "quake",
};

static const char *const HEIGHT_NAMES[] = {"mid", "low", "overhead", "shot"};

static void read_blow(MoveReader *reader, Statement statement, Blow *blow) {
    static const char *const WEIGHT_NAMES[WEIGHTS] = {"light", "heavy", "blowback", "special",
                                                      "super"};
    static const char *const KNOCK_NAMES[KNOCKS] = {"none",   "soft",    "hard",   "sweep",
                                                    "launch", "crumple", "bounce", "wall"};
    static const char *const TUMBLE_NAMES[TUMBLES] = {"usual", "plain", "spin", "limp"};
    switch (statement) {
    case DAMAGE:
        blow->damage = reader_int(reader, "damage", 0, 500);
        break;
    case WEIGHT:
        blow->weight = (Weight)reader_choice(reader, "weight", WEIGHT_NAMES, WEIGHTS);
        break;
    case HEIGHT:
        blow->height = (Height)reader_choice(reader, "height", HEIGHT_NAMES, HEIGHTS);
        break;
    case KNOCK:
        blow->knock = (Knock)reader_choice(reader, "knock", KNOCK_NAMES, KNOCKS);
        break;
    case TUMBLE:
        blow->tumble = (Tumble)reader_choice(reader, "tumble", TUMBLE_NAMES, TUMBLES);
        break;
    case LAUNCH:
        blow->launch.x = reader_speed(reader, "the launch's speed away");
        blow->launch.y = reader_speed(reader, "the launch's speed up");
        break;
    case HITSTOP:
        blow->hitstop = reader_int(reader, "hitstop", 0, 30);
        break;
    case STUN:
        blow->hit_stun = reader_int(reader, "hit stun", 1, 60);
        blow->block_stun = reader_int(reader, "block stun", 1, 60);
        break;
    case PUSHBACK:
        blow->pushback = reader_int(reader, "pushback", 0, 200);
        break;
    case GAUGE:
        blow->gauge = reader_int(reader, "gauge", 0, 132);
        break;
    case GUARD_DAMAGE:
        blow->guard_damage = reader_int(reader, "guard damage", 0, 103);
        break;
    default:
        blow->effect = reader_cue(reader, "the effect", &reader->draft->roster->effects);
    }
}

static void read_shot_option(MoveReader *reader, ShotSpec *shot) {
    enum { AT, SIZE, SHOT_SPEED, ACCELERATE, LIFE, DELAY, SHOT_HITS, PAUSE, MOST, FIRST_FLAG };
    static const char *const OPTIONS[] = {"at",    "size",    "speed",  "accelerate", "life",
                                          "delay", "hits",    "pause",  "most",       "grounded",
                                          "aimed", "bounces", "lasting"};
    bool *flags[] = {&shot->grounded, &shot->aimed, &shot->bounces, &shot->lasting};
    int option = reader_choice(reader, "a shot's option", OPTIONS, COUNT_OF(OPTIONS));
    switch (option) {
    case AT:
        shot->at = reader_point(reader, "the shot's place");
        break;
    case SIZE:
        shot->size.x = reader_int(reader, "the shot's width", 1, PIXELS_MOST);
        shot->size.y = reader_int(reader, "the shot's height", 1, PIXELS_MOST);
        break;
    case SHOT_SPEED:
    case ACCELERATE: {
        Point *pair = option == SHOT_SPEED ? &shot->speed : &shot->acceleration;
        pair->x = reader_speed(reader, "the shot's figure forward");
        pair->y = reader_speed(reader, "the shot's figure upward");
        break;
    }
    case LIFE:
        shot->life = reader_int(reader, "the shot's life", 1, TICKS_MOST);
        break;
    case DELAY:
        shot->delay = reader_int(reader, "the shot's delay", 0, TICKS_MOST);
        break;
    case SHOT_HITS:
        shot->hits = reader_int(reader, "the shot's hits", 1, HITS_MOST);
        break;
    case PAUSE:
        shot->pause = reader_int(reader, "the shot's pause", 1, 60);
        break;
    case MOST:
        shot->most = reader_int(reader, "the most shots at once", 1, 4);
        break;
    default:
        *flags[option - FIRST_FLAG] = true;
    }
}

static void read_shot(MoveReader *reader, Phase *phase) {
    if (!phase->shoots) {
        phase->shot = (ShotSpec){
            .at = {70, 110}, .size = {44, 36}, .life = 180, .hits = 1, .pause = 6, .most = 1};
        phase->shot.effect =
            reader_cue(reader, "the shot's effect", &reader->draft->roster->effects);
        phase->shoots = true;
        phase->hits = 0;
    }
    while (!reader->lines.failed && lines_has_word(&reader->lines)) {
        read_shot_option(reader, &phase->shot);
    }
}

static void read_box(MoveReader *reader, Boxes *boxes) {
    Point at = reader_point(reader, "the box's corner");
    int w = reader_int(reader, "the box's width", 1, PIXELS_MOST);
    int h = reader_int(reader, "the box's height", 1, PIXELS_MOST);
    if (boxes->hit_count == HIT_BOXES_MOST / 2) {
        lines_fail(&reader->lines, "a phase may add only %d boxes", HIT_BOXES_MOST / 2);
        return;
    }
    boxes->hit[boxes->hit_count++] = (Rect){at.x, at.y, w, h};
}

static void read_attack(MoveReader *reader, Statement statement, Phase *phase) {
    static const char *const ENDS[] = {"landing", "contact"};
    switch (statement) {
    case HITS:
        phase->hits = reader_int(reader, "hits", 0, HITS_MOST);
        break;
    case BOX:
        read_box(reader, &phase->boxes);
        break;
    case SHOT:
        read_shot(reader, phase);
        break;
    case HOLD:
        phase->holds = true;
        phase->hold_clip =
            BODY_HELD + reader_choice(reader, "the pose", BODY_CLIP_NAMES + BODY_HELD,
                                      BODY_HELD_INVERTED - BODY_HELD + 1);
        phase->hold_at = reader_point(reader, "the victim's place");
        break;
    case MUST_HIT:
        phase->must_hit = reader_switch(reader);
        break;
    default: {
        int ends = reader_flags(reader, "until", ENDS, COUNT_OF(ENDS));
        phase->until_landing |= (ends & 1) != 0;
        phase->until_contact |= (ends & 2) != 0;
    }
    }
}

static void read_movement(MoveReader *reader, Statement statement, Phase *phase) {
    static const char *const TELEPORTS[] = {"none", "by", "front", "behind"};
    switch (statement) {
    case SPEED:
        phase->sets_speed_x = true;
        phase->speed.x = reader_speed(reader, "the speed forward");
        phase->sets_speed_y = lines_has_word(&reader->lines);
        phase->speed.y = phase->sets_speed_y ? reader_speed(reader, "the speed upward") : 0;
        break;
    case DRAG:
        phase->drag = max_int(0, reader_speed(reader, "drag"));
        break;
    case FLOAT:
        phase->floats = reader_switch(reader);
        break;
    case TELEPORT:
        phase->teleport =
            (Teleport)reader_choice(reader, "teleport", TELEPORTS, COUNT_OF(TELEPORTS));
        phase->teleport_by = reader_point(reader, "the teleport's offset");
        break;
    default:
        phase->passes = reader_switch(reader);
    }
}

static void read_effect(MoveReader *reader, Phase *phase) {
    PhaseCue cue = {.effect = reader_cue(reader, "the effect", &reader->draft->roster->effects)};
    cue.at = reader_point(reader, "the effect's place");
    if (phase->cue_count == PHASE_CUES_MOST) {
        lines_fail(&reader->lines, "a phase may start only %d effects", PHASE_CUES_MOST);
    } else if (cue.effect != NO_CUE) {
        phase->cue[phase->cue_count++] = cue;
    }
}

static void read_other(MoveReader *reader, Statement statement, int index) {
    static const char *const IMMUNITIES[] = {"strike", "throw", "shot"};
    Phase *phase = &reader->move->phase[index];
    Roster *roster = reader->draft->roster;
    switch (statement) {
    case IMMUNE:
        phase->immune = reader_flags(reader, "immune", IMMUNITIES, COUNT_OF(IMMUNITIES));
        break;
    case ARMOUR:
        phase->armour = reader_int(reader, "armour", 0, HITS_MOST);
        break;
    case COUNTER:
        reader->move->counter[index] = reader_name(reader, "the move that answers");
        phase->counter_heights =
            reader_flags(reader, "what it catches", HEIGHT_NAMES, COUNT_OF(HEIGHT_NAMES));
        phase->hits = 0;
        break;
    case EFFECT:
        read_effect(reader, phase);
        break;
    case SOUND:
        phase->sound = reader_cue(reader, "the sound", &roster->sounds);
        break;
    case TRAIL:
        phase->trail = reader_cue(reader, "the effect", &roster->effects);
        break;
    case AFTERIMAGE:
        phase->afterimage = reader_switch(reader);
        break;
    case HIDDEN:
        phase->hidden = reader_switch(reader);
        break;
    default:
        phase->quake = reader_switch(reader);
    }
}

static void read_into_phase(MoveReader *reader, Statement statement, int index) {
    Phase *phase = &reader->move->phase[index];
    if (statement <= BURST) {
        read_blow(reader, statement, &phase->blow);
    } else if (statement >= HITS && statement <= UNTIL) {
        read_attack(reader, statement, phase);
    } else if (statement >= SPEED && statement <= PASS) {
        read_movement(reader, statement, phase);
    } else {
        read_other(reader, statement, index);
    }
}

bool read_phase_statement(MoveReader *reader) {
    int statement = reader_keyword(reader, KEYWORDS, STATEMENTS);
    if (statement < 0) {
        return false;
    }
    if (!reader->selected && statement > LAST_WHOLE_MOVE) {
        lines_fail(&reader->lines, "'%s' belongs under a 'phase' line", KEYWORDS[statement]);
    }
    /* Each chosen phase reads the same words. */
    const Lines start = reader->lines;
    uint32_t whole_move = ((1u << reader->move->move.phase_count) - 1) | 1u << PHASES_MOST;
    uint32_t chosen = reader->selected ? reader->selected : whole_move;
    for (int i = 0; i <= PHASES_MOST && !reader->lines.failed; i++) {
        if (chosen >> i & 1) {
            reader->lines = start;
            read_into_phase(reader, (Statement)statement, i);
        }
    }
    return true;
}
