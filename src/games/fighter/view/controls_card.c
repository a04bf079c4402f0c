#include "games/fighter/view/controls_card.h"

#include "games/fighter/view/decor.h"
#include "games/fighter/view/move_list.h"

enum { LINE_TICKS = 35, LINES_A_SIDE = 6, LINE_H = 32, LINE_W = 186, JUMP_HEIGHT = 60 };

typedef struct {
    const char *name;
    BodyClip clip;
    MoveKind kind;    /* instead of the clip: the fighter's first move of this kind */
    const char *move; /* or this move */
} ControlsLine;

static const ControlsLine STICK_LINES[LINES_A_SIDE] = {
    {"walk", BODY_WALK},           {"jump", BODY_JUMP}, {"guard", BODY_GUARD},
    {"guard_low", BODY_GUARD_LOW}, {"run", BODY_RUN},   {"throw", .move = "throw_d"},
};

/* For classic controls, then for simple ones. */
static const ControlsLine BUTTON_LINES[2][LINES_A_SIDE] = {
    {{"punch", .move = "far_c"},
     {"kick", .move = "far_d"},
     {"roll", BODY_ROLL},
     {"blowback", .move = "blowback"},
     {"max", BODY_MAX},
     {"moves", BODY_INTRO}},
    {{"combo", .move = "close_c"},
     {"special", .kind = KIND_SPECIAL},
     {"super", .kind = KIND_SUPER},
     {"heavy_kick", .move = "far_d"},
     {"roll", BODY_ROLL},
     {"moves", BODY_INTRO}},
};

static const ControlsLine *line_at(int index, bool simple) {
    return index < LINES_A_SIDE ? &STICK_LINES[index] : &BUTTON_LINES[simple][index - LINES_A_SIDE];
}

static int clip_of(const Character *character, const ControlsLine *line) {
    int move = line->move ? character_find_move(character, line->move) : NO_MOVE;
    if (line->kind == KIND_SPECIAL || line->kind == KIND_SUPER) {
        move = move_list_first(character, line->kind, true);
    }
    return move == NO_MOVE ? (int)line->clip : BODY_CLIPS + move;
}

static void draw_teacher(const FightArt *art, Canvas *canvas, Look look, const ControlsLine *line,
                         int age) {
    int clip = clip_of(&art->roster->character[look.character], line);
    const Clip *steps = art->figure[look.character].clip[clip];
    int elapsed = steps && !steps->loops ? age * steps->ticks / LINE_TICKS : age;
    Sprite body = figure_posed(art, look, (FighterPose){.clip = clip, .elapsed = elapsed});
    int height = clip == BODY_JUMP ? sine_wave(age, 2 * LINE_TICKS, JUMP_HEIGHT) : 0;
    Point ground = {SCREEN_W / 2 - 16, 256};
    canvas_ellipse(canvas, (Point){SCREEN_W / 2, ground.y}, 104, 15, RGBA(COLOUR_CYAN, 50));
    canvas_ellipse(canvas, (Point){SCREEN_W / 2, ground.y}, 84, 10, RGBA(COLOUR_CYAN, 50));
    figure_draw_shadow(canvas, body, ground, height, 1);
    sprite_draw(canvas, body, (Point){ground.x, ground.y - height});
}

void controls_card_draw(const FightArt *art, Ui *ui, Look look, bool simple, int age) {
    int current = age / LINE_TICKS % (2 * LINES_A_SIDE);
    widget_backdrop(ui, COLOUR_CYAN);
    for (int i = 0; i < 2 * LINES_A_SIDE; i++) {
        Rect row = side_box(i / LINES_A_SIDE,
                            (Rect){14, 48 + i % LINES_A_SIDE * (LINE_H + 4), LINE_W, LINE_H});
        decor_plate(ui->canvas, row, 8, i == current ? COLOUR_CRIMSON : COLOUR_PANEL,
                    i == current ? COLOUR_GOLD : COLOUR_EDGE);
        Rect line = {row.x + 10, row.y + 2, row.w - 14, 14};
        text_draw(ui, line, tr_keyf(ui, "fighter.how.%s.input", line_at(i, simple)->name),
                  (TextStyle){.colour = COLOUR_CREAM});
        line.y += line.h;
        text_draw(ui, line, tr_keyf(ui, "fighter.how.%s", line_at(i, simple)->name),
                  (TextStyle){0});
    }
    draw_teacher(art, ui->canvas, look, line_at(current, simple), age % LINE_TICKS);
    widget_header(ui, tr(ui, simple ? "fighter.how.title" : "fighter.how.title_classic"));
}
