#include "games/fighter/view/stage.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"

enum { FAR = 4000, PERCENT = 100, SWARM_MOST = 200 };

/* One `show` line. */
typedef struct {
    const Clip *clip;
    const Clip *reaction[CROWD_MOODS]; /* NULL where it has none */
    int leap;                          /* px that it jumps by while the onlookers cheer */
    int parallax; /* percent of the camera's movement; 100 is where the fighters stand */
    Point at;
    SpriteStyle style;
    int delay;     /* ticks into its clip and its bobbing */
    Point speed;   /* px a second */
    Point span;    /* it wraps round within a box of this size, centred on `at` */
    Point bob;     /* px each way */
    int bob_ticks; /* a whole cycle */
    int copies;    /* scattered over the span, at differing speeds */
    int ripple;    /* px that rows slide each way, as water does */
    bool is_floor; /* each row scrolls at the rate of its own depth */
    int horizon;   /* the row where a floor would stand still */
} Item;

struct Stage {
    Atlas *atlas;
    Item *item;
    int count;
};

static Point read_pair(Lines *lines, const char *what, int least) {
    int x = lines_int(lines, what, least, FAR);
    return (Point){x, lines_int(lines, what, least, FAR)};
}

static void read_option(Lines *lines, Item *item) {
    enum { AT, FLIP, ADD, DELAY, DRIFT, BOB, COPIES, RIPPLE, LEAP, FLOOR };
    static const char *const NAMES[] = {"at",  "flip",   "add",    "delay", "drift",
                                        "bob", "copies", "ripple", "leap",  "floor"};
    switch (lines_choice(lines, "option", NAMES, COUNT_OF(NAMES))) {
    case AT:
        item->at = read_pair(lines, "the place", -FAR);
        break;
    case FLIP:
        item->style.flip = true;
        break;
    case ADD:
        item->style.add = true;
        break;
    case DELAY:
        item->delay = lines_int(lines, "the delay", 0, FAR);
        break;
    case DRIFT:
        item->speed = read_pair(lines, "the speed", -FAR);
        item->span = read_pair(lines, "the span", 1);
        break;
    case BOB:
        item->bob = read_pair(lines, "the distance", 0);
        item->bob_ticks = lines_int(lines, "the period", 1, FAR);
        break;
    case COPIES:
        item->copies = lines_int(lines, "the number of copies", 1, SWARM_MOST);
        break;
    case RIPPLE:
        item->ripple = lines_int(lines, "the ripple", 0, FAR);
        break;
    case LEAP:
        item->leap = lines_int(lines, "the leap", 0, FAR);
        break;
    default:
        item->is_floor = true;
        item->horizon = lines_int(lines, "the horizon", -FAR, STAGE_GROUND_Y - 1);
    }
}

static Item read_item(Lines *lines, char clip_name[ATLAS_NAME_SIZE]) {
    Item item = {.span = {1, 1}, .bob_ticks = 1, .copies = 1};
    lines_name(lines, "the layer", clip_name, ATLAS_NAME_SIZE);
    item.parallax = lines_int(lines, "the parallax", 0, 2 * PERCENT);
    while (lines_has_word(lines)) {
        read_option(lines, &item);
    }
    return item;
}

void stage_check_show(Lines *lines, char clip_name[ATLAS_NAME_SIZE]) {
    read_item(lines, clip_name);
}

Phrase stage_reaction_name(const char *layer, CrowdMood mood) {
    return phrase_format("%s_%s", layer, mood == CROWD_CHEERING ? "cheer" : "flinch");
}

Stage *stage_load(const char *name, Error *error) {
    Atlas *atlas = atlas_load_baked(name, error);
    if (!atlas) {
        return NULL;
    }
    Stage *stage = memory_new(1, sizeof *stage);
    stage->atlas = atlas;
    Lines lines;
    lines_open_memory(&lines, name, atlas_notes(atlas), strlen(atlas_notes(atlas)));
    while (lines_next(&lines)) {
        char clip_name[ATLAS_NAME_SIZE];
        Item item = read_item(&lines, clip_name);
        item.clip = atlas_clip(atlas, clip_name);
        if (!item.clip) {
            lines_fail(&lines, "there is no layer '%s'", clip_name);
        }
        for (CrowdMood mood = CROWD_CALM + 1; mood < CROWD_MOODS; mood++) {
            item.reaction[mood] = atlas_clip(atlas, stage_reaction_name(clip_name, mood).text);
        }
        stage->item = memory_grow(stage->item, stage->count, sizeof item);
        stage->item[stage->count++] = item;
    }
    if (stage->count == 0) {
        lines_fail(&lines, "not a stage: it shows nothing");
    }
    if (!lines_close(&lines, error)) {
        stage_free(stage);
        return NULL;
    }
    return stage;
}

void stage_free(Stage *stage) {
    if (stage) {
        atlas_free(stage->atlas);
        free(stage->item);
        free(stage);
    }
}

typedef struct {
    const Item *item;
    int camera_x;
    int64_t tick;
} StageRows;

static int row_shift(int row, const void *context) {
    enum { SWELL_TICKS = 150, SWELL_TICKS_A_ROW = 37 };
    const StageRows *rows = context;
    const Item *item = rows->item;
    int shift = sine_wave(rows->tick + row * SWELL_TICKS_A_ROW, SWELL_TICKS, item->ripple);
    if (item->is_floor) {
        shift += rows->camera_x * item->parallax / PERCENT -
                 rows->camera_x * (row - item->horizon) / (STAGE_GROUND_Y - item->horizon);
    }
    return shift;
}

static int drifted(int speed, int span, int64_t tick, uint32_t start) {
    return wrap_int((int)((speed * tick / TICKS_PER_SECOND + start) % span), span) - span / 2;
}

typedef struct {
    Sprite sprite;
    Point at;
    StageRows rows;
} Placed;

static inline Placed place_copy(const Item *item, int copy, Point camera, int64_t tick) {
    enum { SLOWEST_PERCENT = 70, PERCENT_SPREAD = 60 };
    Point start = {item->span.x / 2, item->span.y / 2};
    tick += item->delay;
    if (item->copies > 1) {
        start = (Point){(int)(rng_noise(copy, 1) >> 8), (int)(rng_noise(copy, 2) >> 8)};
        tick = tick * (SLOWEST_PERCENT + rng_noise(copy, 3) % PERCENT_SPREAD) / PERCENT + start.x;
    }
    /* Whatever stands on the floor must rise with it, so the nearest third all rises as one. */
    int rise = min_int(PERCENT, item->parallax * 3 / 2);
    Point at = {SCREEN_W / 2 + item->at.x - camera.x * item->parallax / PERCENT,
                item->at.y + camera.y * rise / PERCENT};
    at.x += drifted(item->speed.x, item->span.x, tick, (uint32_t)start.x);
    at.y += drifted(item->speed.y, item->span.y, tick, (uint32_t)start.y);
    at.x += sine_wave(tick, item->bob_ticks, item->bob.x);
    at.y += sine_wave(tick + item->bob_ticks / 4, item->bob_ticks, item->bob.y);
    return (Placed){clip_sprite(item->clip, tick), at, {item, camera.x, tick}};
}

static bool slides(const Item *item) {
    return item->is_floor || item->ripple;
}

/* Each onlooker starts, and stops, a few ticks apart from their neighbours. */
static void react(const Item *item, Onlookers onlookers, Placed *placed) {
    enum { LAG_MOST = 8, LEAP_TICKS = 22 };
    const Clip *clip = item->reaction[onlookers.mood];
    int age = onlookers.age - (int)(rng_noise(item->at.x, item->delay) % LAG_MOST);
    if (age < 0 || age >= onlookers.length - LAG_MOST) {
        return;
    }
    if (clip && (onlookers.mood == CROWD_CHEERING || age < clip->ticks)) {
        placed->sprite = clip_sprite(clip, age);
    }
    if (onlookers.mood == CROWD_CHEERING) {
        placed->at.y -= abs(sine_wave(age, 2 * LEAP_TICKS, item->leap));
    }
}

static void draw_item(const Item *item, Canvas *canvas, Point camera, int64_t tick,
                      Onlookers onlookers) {
    for (int copy = 0; copy < item->copies; copy++) {
        Placed placed = place_copy(item, copy, camera, tick);
        if (onlookers.mood != CROWD_CALM) {
            react(item, onlookers, &placed);
        }
        if (slides(item)) {
            sprite_draw_shifted(canvas, placed.sprite, placed.at, row_shift, &placed.rows);
        } else {
            sprite_draw_styled(canvas, placed.sprite, placed.at, item->style);
        }
    }
}

/* Looking through a tall layer for solid rows would cost more than it saves. */
static bool may_cover(const Item *item) {
    Rect box = item->clip->step[0].sprite.image ? item->clip->step[0].sprite.image->box : (Rect){0};
    bool plain = !item->style.flip && !item->style.add;
    bool reacts = item->leap || item->reaction[CROWD_FLINCHING] || item->reaction[CROWD_CHEERING];
    return !reacts && (slides(item) || (plain && box.w >= SCREEN_W && box.h <= SCREEN_H / 2));
}

/* Floors, water and low walls hide the lowest rows of what is behind them, and those are not
 * painted. */
void stage_draw_reacting(const Stage *stage, Canvas *canvas, Point camera, int64_t tick,
                         Onlookers onlookers) {
    enum { COVERS_MOST = 8 };
    struct {
        const Item *item;
        Rect clip;
    } cover[COVERS_MOST];
    int covers = 0;
    for (const Item *item = stage->item + stage->count - 1; item > stage->item; item--) {
        if (may_cover(item) && covers < COVERS_MOST) {
            Placed placed = place_copy(item, 0, camera, tick);
            int from = sprite_shifted_hides_from(canvas, placed.sprite, placed.at, row_shift,
                                                 &placed.rows);
            cover[covers].item = item;
            cover[covers++].clip = canvas_clip(canvas, (Rect){0, 0, canvas->w, from});
        }
    }
    for (const Item *item = stage->item; item < stage->item + stage->count; item++) {
        if (covers > 0 && cover[covers - 1].item == item) {
            canvas->clip = cover[--covers].clip;
        }
        draw_item(item, canvas, camera, tick, onlookers);
    }
}

void stage_draw(const Stage *stage, Canvas *canvas, Point camera, int64_t tick) {
    stage_draw_reacting(stage, canvas, camera, tick, (Onlookers){0});
}

void stage_prefetch(const Stage *stage) {
    for (int i = 0; i < stage->count; i++) {
        sprite_prefetch(stage->item[i].clip->step[0].sprite, stage->item[i].style);
    }
}
