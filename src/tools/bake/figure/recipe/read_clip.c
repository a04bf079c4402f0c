/* The `clip` statement, and the steps and phases that follow it. */
#include "tools/bake/figure/recipe/reader.h"

#include <stdio.h>

enum { TICKS_MOST = 600, RUN_MOST = 32, PICTURE_SIDE_MOST = 1000 };

static const char *const STRIKER_NAMES[STRIKERS - 1] = {"handl",  "handr",    "footl", "footr",
                                                        "elbowl", "elbowr",   "kneel", "kneer",
                                                        "head",   "shoulder", "prop",  "butt"};

void reader_begin_clip(FigureReader *reader, const char *name) {
    Model *model = reader->model;
    ClipRecipe *clip = model_clip(model, name);
    if (!clip) {
        clip = APPEND(model->clip, model->clip_count);
    }
    *clip = (ClipRecipe){.first_step = model->step_count, .phase_count = 1};
    snprintf(clip->name, sizeof clip->name, "%s", name);
    reader->clip = clip;
}

static Point read_point(Lines *lines, const char *what, int low) {
    Point point;
    point.x = lines_int(lines, what, low, PICTURE_SIDE_MOST);
    point.y = lines_int(lines, what, low, PICTURE_SIDE_MOST);
    return point;
}

static void read_clip(FigureReader *reader) {
    Lines *lines = reader->lines;
    Name name = "";
    lines_name(lines, "the clip's name", name, sizeof name);
    reader_begin_clip(reader, name);
    ClipRecipe *clip = reader->clip;
    while (read_recipe_flag(reader, "loop", &clip->loops) ||
           read_ranged_option(reader, "zoom", &clip->zoom, .1f, 12)) {
    }
    if (lines_accept(lines, "show")) {
        do {
            clip->tags |= read_tag(reader);
        } while (!lines->failed && lines_has_word(lines));
    }
}

/* Before any step it describes phase 0; afterwards it starts the next phase. */
static ClipPhase *begin_phase(FigureReader *reader) {
    ClipRecipe *clip = reader->clip;
    const Model *model = reader->model;
    if (clip->phase_count == PHASES_MOST) {
        lines_fail(reader->lines, "more than %d phases", PHASES_MOST);
    } else if (clip->step_count &&
               model->step[model->step_count - 1].phase < clip->phase_count - 1) {
        lines_fail(reader->lines, "the phase before this one has no step");
    } else if (clip->step_count) {
        clip->phase_count++;
    }
    return &clip->phase[clip->phase_count - 1];
}

static void read_hit(FigureReader *reader) {
    Lines *lines = reader->lines;
    ClipPhase *phase = begin_phase(reader);
    phase->striker = 1 + lines_choice(lines, "what strikes", STRIKER_NAMES, STRIKERS - 1);
    if (read_recipe_flag(reader, "down", &phase->reaches_down)) {
        phase->down_to = lines_int(lines, "a height", -PICTURE_SIDE_MOST, PICTURE_SIDE_MOST);
    } else if (lines_accept(lines, "box")) {
        Point corner = read_point(lines, "the box's corner", -PICTURE_SIDE_MOST);
        Point size = read_point(lines, "the box's size", 1);
        phase->box = (Rect){corner.x, corner.y, size.x, size.y};
    }
}

static bool read_gait_option(FigureReader *reader, StepRecipe *step) {
    return read_option(reader, "speed", &step->speed, 1) ||
           read_ranged_option(reader, "contact", &step->gait.contact, .1f, .9f) ||
           read_option(reader, "lift", &step->gait.lift, 1) ||
           read_option(reader, "bob", &step->gait.bob, 1) ||
           read_option(reader, "swing", &step->gait.swing, 1) ||
           read_option(reader, "twist", &step->gait.twist, 1);
}

static void read_step(FigureReader *reader, StepKind kind) {
    Lines *lines = reader->lines;
    StepRecipe step = {
        .kind = kind, .count = 1, .phase = reader->clip->phase_count - 1, .gait.contact = .5f};
    if (kind == STEP_TWEEN && !reader->clip->step_count) {
        lines_fail(lines, "'tween' needs a step to start from");
    }
    if (kind != STEP_SINGLE) {
        step.count = lines_int(lines, "the number of steps", 1, RUN_MOST);
    }
    step.ticks = lines_int(lines, "ticks", 1, TICKS_MOST);
    read_pose_name(reader, step.pose);
    if (lines_accept(lines, "to")) {
        read_pose_name(reader, step.towards);
        step.share = read_number(reader, "the blend", -1, 2);
    }
    while (read_pose_field(reader, &step.edit) || read_recipe_flag(reader, "smear", &step.smear) ||
           (kind == STEP_CYCLE && read_gait_option(reader, &step))) {
    }
    step.edit.show |= reader->clip->tags;
    *APPEND(reader->model->step, reader->model->step_count) = step;
    reader->clip->step_count++;
}

bool read_clip_statement(FigureReader *reader) {
    Lines *lines = reader->lines;
    if (lines_accept(lines, "clip")) {
        read_clip(reader);
        return true;
    }
    if (!reader->clip) {
        return false;
    }
    if (lines_accept(lines, "step")) {
        read_step(reader, STEP_SINGLE);
    } else if (lines_accept(lines, "tween")) {
        read_step(reader, STEP_TWEEN);
    } else if (lines_accept(lines, "cycle")) {
        read_step(reader, STEP_CYCLE);
    } else if (lines_accept(lines, "phase")) {
        begin_phase(reader);
    } else if (lines_accept(lines, "hit")) {
        read_hit(reader);
    } else {
        return false;
    }
    return true;
}
