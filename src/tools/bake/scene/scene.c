#include "tools/bake/scene/scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/fighter/view/stage.h"
#include "gfx/atlas_format.h"
#include "tools/bake/scene/painter.h"
#include "ui/fonts.h"

enum {
    RAMPS_MOST = 96,
    LISTS_MOST = 160,
    ATLASES_MOST = 8,
    INCLUDES_DEEPEST = 4,
    FRAMES_MOST = 32
};

/* The layer whose strokes are being read. */
typedef struct {
    Rect box;
    int frames, ticks;
    Colour haze;
} SceneLayer;

typedef struct {
    Bake *bake;
    Ui *ui; /* for lettering; opened on first use */
    Vec2 light;
    Ramp ramp[RAMPS_MOST];
    StrokeList list[LISTS_MOST]; /* groups and layers; the last is the one being read */
    struct {
        char name[ATLAS_NAME_SIZE];
        Atlas *atlas;
    } borrowed[ATLASES_MOST];
    int ramp_count, list_count, borrowed_count, depth;
    SceneLayer layer; /* no frames unless the last list is an unfinished layer */
} SceneRecipe;

static void read_file(SceneRecipe *scene, const char *path, Lines *parent);

static void bake_frame(SceneRecipe *scene, const SceneLayer *layer, const StrokeList *strokes,
                       int frame) {
    Rect box = layer->box;
    Painting painting = {memory_new((size_t)box.w * box.h, sizeof(Colour)), box, scene->light,
                         frame, layer->frames};
    painting_paint(&painting, strokes);
    painting_haze(&painting, layer->haze);
    bake_add_painted_step(scene->bake, painting.pixels, box.w, box.h, (Point){-box.x, -box.y},
                          layer->ticks);
    free(painting.pixels);
}

static void finish_layer(SceneRecipe *scene) {
    for (int frame = 0; frame < scene->layer.frames; frame++) {
        bake_frame(scene, &scene->layer, &scene->list[scene->list_count - 1], frame);
    }
    scene->layer.frames = 0;
}

static const StrokeList *find_list(const SceneRecipe *scene, const char *name, int among) {
    for (int i = 0; i < among; i++) {
        if (strcmp(scene->list[i].name, name) == 0) {
            return &scene->list[i];
        }
    }
    return NULL;
}

static void read_group(SceneRecipe *scene, Lines *lines) {
    finish_layer(scene);
    StrokeList list = {0};
    lines_name(lines, "the name", list.name, sizeof list.name);
    if (find_list(scene, list.name, scene->list_count)) {
        lines_fail(lines, "'%s' is already defined", list.name);
    } else if (scene->list_count == LISTS_MOST) {
        lines_fail(lines, "more than %d layers and groups", LISTS_MOST);
    } else {
        scene->list[scene->list_count++] = list;
    }
}

static void start_clip(SceneRecipe *scene, Lines *lines, SceneLayer *layer) {
    layer->haze = lines_accept(lines, "haze") ? lines_colour(lines, "the haze") : 0;
    if (!lines->failed) {
        bake_add_clip(scene->bake, scene->list[scene->list_count - 1].name, true);
    }
}

static void read_layer(SceneRecipe *scene, Lines *lines) {
    enum { SIDE_MOST = IMAGE_SIDE_MOST / 2, HEIGHT_MOST = 640 };
    read_group(scene, lines);
    SceneLayer layer = {.frames = 1, .ticks = 1};
    layer.box.x = lines_int(lines, "x", -SIDE_MOST, SIDE_MOST);
    layer.box.y = lines_int(lines, "y", -SIDE_MOST, SIDE_MOST);
    layer.box.w = lines_int(lines, "the width", 1, SIDE_MOST);
    layer.box.h = lines_int(lines, "the height", 1, HEIGHT_MOST);
    if (lines_accept(lines, "frames")) {
        layer.frames = lines_int(lines, "the number of frames", 1, FRAMES_MOST);
        layer.ticks = lines_int(lines, "the ticks a frame", 1, INT16_MAX);
    }
    start_clip(scene, lines, &layer);
    scene->layer = lines->failed ? (SceneLayer){0} : layer;
}

/* Reads ATLAS CLIP. */
static const Clip *read_borrowed_clip(SceneRecipe *scene, Lines *lines, const Atlas **atlas) {
    char name[ATLAS_NAME_SIZE];
    lines_name(lines, "the atlas", name, sizeof name);
    int at = 0;
    while (at < scene->borrowed_count && strcmp(scene->borrowed[at].name, name) != 0) {
        at++;
    }
    Error error = {""};
    if (at == ATLASES_MOST) {
        error_set(&error, "more than %d atlases", ATLASES_MOST);
    } else if (at == scene->borrowed_count &&
               (scene->borrowed[at].atlas = atlas_load_baked(name, &error))) {
        memcpy(scene->borrowed[scene->borrowed_count++].name, name, sizeof name);
        bake_note_source(scene->bake, path_asset(phrase_format("baked/%s.atlas", name).text).text);
    }
    const char *clip_name = lines_word(lines, "the clip");
    const Clip *clip =
        error.text[0] ? NULL : atlas_need_clip(scene->borrowed[at].atlas, clip_name, &error);
    if (!clip) {
        lines_fail(lines, "%s", error.text);
    }
    *atlas = clip ? scene->borrowed[at].atlas : NULL;
    return clip;
}

static void set_stamp(Stroke *stroke, Sprite sprite) {
    Rect box = sprite.image->box;
    stroke->sprite = sprite;
    stroke->point[0] = stroke->corner = (Vec2){(float)box.x, (float)box.y};
    stroke->point[1] = (Vec2){(float)(box.x + box.w), (float)(box.y + box.h)};
    stroke->size = (Vec2){(float)box.w, (float)box.h};
    stroke->point_count = 2;
}

static void copy_steps(SceneRecipe *scene, SceneLayer layer, const Clip *clip) {
    for (int i = 0; i < clip->step_count; i++) {
        Stroke stamp = {.shape = SHAPE_STAMP};
        set_stamp(&stamp, clip->step[i].sprite);
        layer.box = stamp.sprite.image->box;
        layer.ticks = clip->step[i].ticks;
        bake_frame(scene, &layer, &(StrokeList){.stroke = &stamp, .count = 1}, 0);
    }
}

/* Copies a moving clip of another atlas, and its reactions, hazed to sit in this scene. */
static void read_actor(SceneRecipe *scene, Lines *lines) {
    read_group(scene, lines);
    const Atlas *atlas = NULL;
    const Clip *clip = read_borrowed_clip(scene, lines, &atlas);
    SceneLayer layer = {.frames = 1};
    start_clip(scene, lines, &layer);
    if (!clip || lines->failed) {
        return;
    }
    copy_steps(scene, layer, clip);
    for (CrowdMood mood = CROWD_CALM + 1; mood < CROWD_MOODS; mood++) {
        const Clip *reaction = atlas_clip(atlas, stage_reaction_name(clip->name, mood).text);
        Phrase name = stage_reaction_name(scene->list[scene->list_count - 1].name, mood);
        if (reaction && strlen(name.text) < ATLAS_NAME_SIZE) {
            bake_add_clip(scene->bake, name.text, true);
            copy_steps(scene, layer, reaction);
        }
    }
}

static void read_ramp(SceneRecipe *scene, Lines *lines) {
    Ramp ramp = {0};
    lines_name(lines, "the name", ramp.name, sizeof ramp.name);
    do {
        ramp.colour[ramp.count++] = lines_colour(lines, "a colour");
    } while (lines_has_word(lines) && ramp.count < RAMP_COLOURS_MOST);
    if (scene->ramp_count == RAMPS_MOST) {
        lines_fail(lines, "more than %d ramps", RAMPS_MOST);
    } else {
        scene->ramp[scene->ramp_count++] = ramp;
    }
}

static void read_light(SceneRecipe *scene, Lines *lines) {
    finish_layer(scene);
    scene->light.x = lines_float(lines, "x");
    scene->light.y = lines_float(lines, "y");
    if (scene->light.x == 0 && scene->light.y == 0) {
        lines_fail(lines, "the light needs a direction");
    }
}

static void read_include(SceneRecipe *scene, Lines *lines) {
    Path path = path_beside(lines->path.text, lines_word(lines, "the file"));
    if (scene->depth == INCLUDES_DEEPEST) {
        lines_fail(lines, "includes go more than %d deep", INCLUDES_DEEPEST);
    } else {
        read_file(scene, path.text, lines);
    }
}

static void read_show(SceneRecipe *scene, Lines *lines) {
    const char *words = lines_rest(lines);
    char name[ATLAS_NAME_SIZE];
    Lines show;
    lines_open_memory(&show, lines->path.text, words, strlen(words));
    lines_next(&show);
    show.number = lines->number;
    stage_check_show(&show, name);
    if (!find_list(scene, name, scene->list_count)) {
        lines_fail(&show, "there is no layer '%s' above this line", name);
    }
    lines->failed |= !lines_close(&show, &lines->error);
    bake_add_note(scene->bake, "%s", words);
}

/* The name of a ramp, or a single colour. */
static Ramp read_paint(const SceneRecipe *scene, Lines *lines) {
    for (int i = scene->ramp_count - 1; i >= 0; i--) {
        if (lines_accept(lines, scene->ramp[i].name)) {
            return scene->ramp[i];
        }
    }
    return (Ramp){.colour = {lines_colour(lines, "a paint that is not a ramp")}, .count = 1};
}

/* X is the middle of the text, and Y the top of its line. */
static void read_text(SceneRecipe *scene, Lines *lines, Stroke *stroke) {
    static const char *const FONTS[FONT_COUNT] = {"text", "tiny", "heading", "large", "huge"};
    Font font = lines_choice(lines, "font", FONTS, FONT_COUNT);
    const char *words = lines_word(lines, "the text");
    Error error;
    if (!scene->ui && !(scene->ui = ui_open(&error))) {
        lines_fail(lines, "%s", error.text);
        return;
    }
    bake_note_source(scene->bake, fonts_source(font).text);
    Ui ui = *scene->ui;
    stroke->lettering = canvas_new(text_width(&ui, font, words), text_line_height(font));
    ui.canvas = &stroke->lettering;
    text_draw(&ui, ui.canvas->clip, words, (TextStyle){.font = font, .bare = true});
    int half = ui.canvas->w / 2;
    stroke->point[0] = (Vec2){stroke->place.x - (float)half, stroke->place.y};
    stroke->point[1] =
        (Vec2){stroke->point[0].x + (float)ui.canvas->w, stroke->place.y + (float)ui.canvas->h};
    stroke->point_count = 2;
}

static void read_stroke(SceneRecipe *scene, Lines *lines, ShapeKind shape) {
    if (scene->list_count == 0) {
        lines_fail(lines, "a shape belongs after a `layer` or `group` line");
        return;
    }
    StrokeList *list = &scene->list[scene->list_count - 1];
    list->stroke = memory_grow(list->stroke, list->count, sizeof(Stroke));
    Stroke *stroke = &list->stroke[list->count++];
    stroke->shape = shape;
    if (shape == SHAPE_USE) {
        char name[ATLAS_NAME_SIZE];
        lines_name(lines, "the group", name, sizeof name);
        if (!(stroke->group = find_list(scene, name, scene->list_count - 1))) {
            lines_fail(lines, "there is no group '%s' above this one", name);
        }
    } else if (shape == SHAPE_STAMP) {
        const Clip *clip = read_borrowed_clip(scene, lines, &(const Atlas *){NULL});
        if (clip) {
            set_stamp(stroke, clip->step[0].sprite);
        }
    }
    if (shape < SHAPE_TEXT) {
        stroke_read_outline(lines, stroke);
    } else {
        stroke->place.x = lines_float(lines, "x");
        stroke->place.y = lines_float(lines, "y");
    }
    if (shape == SHAPE_TEXT) {
        read_text(scene, lines, stroke);
    }
    if (shape <= SHAPE_TEXT) {
        stroke->ramp = read_paint(scene, lines);
    }
    stroke_read_options(lines, stroke);
}

static void read_file(SceneRecipe *scene, const char *path, Lines *parent) {
    static const char *const KEYWORDS[] = {"rect",  "disc",  "poly", "line",   "text",
                                           "stamp", "use",   "ramp", "light",  "group",
                                           "layer", "actor", "show", "include"};
    static void (*const READERS[])(SceneRecipe *, Lines *) = {
        read_ramp, read_light, read_group, read_layer, read_actor, read_show, read_include};
    Lines lines;
    bake_open_source(scene->bake, &lines, path);
    scene->depth++;
    while (lines_next(&lines)) {
        int keyword = lines_choice(&lines, "keyword", KEYWORDS, COUNT_OF(KEYWORDS));
        if (keyword < SHAPE_COUNT) {
            read_stroke(scene, &lines, keyword);
        } else {
            READERS[keyword - SHAPE_COUNT](scene, &lines);
        }
    }
    scene->depth--;
    parent->failed |= !lines_close(&lines, &parent->error);
}

static bool bake_scene(Bake *bake, const char *recipe_path, Error *error) {
    SceneRecipe *scene = memory_new(1, sizeof *scene);
    scene->bake = bake;
    scene->light = (Vec2){1, -1};
    Lines outermost;
    lines_open_memory(&outermost, recipe_path, "", 0);
    read_file(scene, recipe_path, &outermost);
    bool read = lines_close(&outermost, error);
    if (read) {
        finish_layer(scene);
    }
    for (StrokeList *list = scene->list; list < scene->list + scene->list_count; list++) {
        for (int i = 0; i < list->count; i++) {
            canvas_free(&list->stroke[i].lettering);
        }
        free(list->stroke);
    }
    for (int i = 0; i < scene->borrowed_count; i++) {
        atlas_free(scene->borrowed[i].atlas);
    }
    ui_close(scene->ui);
    free(scene);
    return read;
}

const Baker SCENE_BAKER = {"scene", bake_scene};
