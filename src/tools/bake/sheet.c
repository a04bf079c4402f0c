#include "tools/bake/sheet.h"

#include "gfx/sprite.h"
#include "tools/bake/bake.h"
#include "ui/text.h"

enum { SHEET_W = 1920, GAP = 4, LABEL_H = 10, CLIP_GAP = 12, LABEL_LETTER_W = 6 };

typedef struct {
    Ui *ui; /* NULL while only measuring */
    const SheetOptions *options;
    const Palette *palette;
    Point pen;
    int width, row_height;
} SheetLayout;

/* The rows that any step covers, with the origin's, so that all stand on one line. */
static Rect clip_rows(const Clip *clip) {
    int top = 0;
    int bottom = 0;
    for (int i = 0; i < clip->step_count; i++) {
        Rect box = clip->step[i].sprite.image->box;
        top = min_int(top, box.y);
        bottom = max_int(bottom, box.y + box.h);
    }
    return (Rect){0, top, 0, bottom - top};
}

static void place_step(SheetLayout *layout, const Clip *clip, const ClipStep *step, Rect rows) {
    Rect box = step->sprite.image->box;
    const char *name = step == clip->step ? clip->name : "";
    Phrase label = clip->phase_count > 1 ? phrase_format("%s P%d", name, step->phase)
                                         : phrase_format("%s", name);
    int label_w = text_length(label.text) * LABEL_LETTER_W;
    int width = max_int(box.w, label_w);
    if (layout->pen.x + width > layout->width && layout->pen.x > GAP) {
        layout->pen = (Point){GAP, layout->pen.y + layout->row_height + GAP};
        layout->row_height = 0;
    }
    if (layout->ui) {
        Canvas *canvas = layout->ui->canvas;
        Point at = {layout->pen.x - box.x, layout->pen.y + LABEL_H - rows.y};
        canvas_fill(canvas, (Rect){layout->pen.x, at.y, box.w, 1}, RGB(0x505868));
        canvas_fill(canvas, (Rect){at.x, at.y - 2, 1, 5}, RGB(0x303848));
        Sprite sprite = step->sprite;
        sprite.palette = layout->palette ? layout->palette : sprite.palette;
        sprite_draw(canvas, sprite, at);
        if (layout->options->overlay) {
            layout->options->overlay(canvas, clip, step, at, layout->options->context);
        }
        text_draw(layout->ui, (Rect){layout->pen.x, layout->pen.y, label_w, LABEL_H}, label.text,
                  (TextStyle){.font = FONT_TINY});
    }
    layout->pen.x += width + GAP;
    layout->row_height = max_int(layout->row_height, LABEL_H + rows.h);
}

/* Returns the sheet's height. */
static int place_clips(SheetLayout layout, const Atlas *atlas) {
    for (int i = 0; i < atlas_clip_count(atlas); i++) {
        const Clip *clip = atlas_clip_at(atlas, i);
        if (!bake_name_matches(clip->name, layout.options->clips, layout.options->clip_count)) {
            continue;
        }
        for (int j = 0; j < clip->step_count; j++) {
            place_step(&layout, clip, &clip->step[j], clip_rows(clip));
        }
        layout.pen.x += CLIP_GAP;
    }
    return layout.row_height ? layout.pen.y + layout.row_height + GAP : 0;
}

bool sheet_write(const Atlas *atlas, const SheetOptions *options, const char *path, Error *error) {
    SheetLayout layout = {.options = options, .pen = {GAP, GAP}, .width = SHEET_W / options->zoom};
    if (options->palette && !(layout.palette = atlas_palette(atlas, options->palette))) {
        return error_set(error, "there is no palette '%s'", options->palette);
    }
    int height = place_clips(layout, atlas);
    if (height == 0) {
        return error_set(error, "no clip matches");
    }
    layout.ui = ui_open(error);
    if (!layout.ui) {
        return false;
    }
    Canvas *canvas = layout.ui->canvas;
    canvas_free(canvas);
    *canvas = canvas_new(layout.width, height);
    canvas_fill(canvas, canvas->clip, RGB(0x6c7486));
    place_clips(layout, atlas);
    bool saved = canvas_save_png(canvas, path, options->zoom, error);
    ui_close(layout.ui);
    return saved;
}
