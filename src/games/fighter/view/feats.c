/* The combo counter, and notices such as COUNTER, which slide in under a side's life bar. */
#include "games/fighter/view/decor.h"
#include "games/fighter/view/hud.h"
#include "games/fighter/view/lettering.h"

enum { SLIDE_TICKS = 6, SLIDE_PIXELS = 200, POP_TICKS = 6 };

static const struct {
    const char *key;
    Colour colour;
} FEAT_LOOKS[FEATS] = {
    [FEAT_FIRST_ATTACK] = {"fighter.feat.first_attack", COLOUR_GOLD},
    [FEAT_COUNTER] = {"fighter.feat.counter", COLOUR_RED},
    [FEAT_GUARD_CANCEL] = {"fighter.feat.guard_cancel", COLOUR_CYAN},
    [FEAT_GUARD_CRUSH] = {"fighter.feat.guard_crush", COLOUR_RED},
    [FEAT_ESCAPE] = {"fighter.feat.escape", COLOUR_GREEN},
    [FEAT_RECOVERY] = {"fighter.feat.recovery", COLOUR_GREEN},
    [FEAT_PARRY] = {"fighter.feat.parry", COLOUR_CYAN},
    [FEAT_SUPER_CANCEL] = {"fighter.feat.super_cancel", COLOUR_GOLD},
    [FEAT_QUICK_MAX] = {"fighter.feat.quick_max", COLOUR_ORANGE},
    [FEAT_FREE_CANCEL] = {"fighter.feat.free_cancel", COLOUR_ORANGE},
};

static int slide(int age, int ticks_left) {
    return ease_out(-SLIDE_PIXELS, 0, age, SLIDE_TICKS) +
           ease_out(-SLIDE_PIXELS, 0, ticks_left, SLIDE_TICKS);
}

/* Both sides read left to right, so the counter is placed as one block. */
static void draw_combo(const FightArt *art, const SceneSide *own, int side, Ui *ui) {
    int x = 46 + slide(SLIDE_TICKS, COMBO_LINGER_TICKS - own->combo_hit_age);
    Rect block = side_box(side, (Rect){x, 62, 122, 36});
    int pop = max_int(POP_TICKS - own->combo_hit_age, 0);
    int digits = own->combo_hits > 9 ? 2 : 1;
    Point number = {block.x + 48 - digits * LETTERING_DIGIT_W / 2, block.y + 17 - pop};
    lettering_number(art, ui->canvas, own->combo_hits, 1, number,
                     (SpriteStyle){.tint = RGBA(0xffffff, pop * 255 / POP_TICKS)});
    text_draw(ui, (Rect){block.x + 53, block.y + 2, 69, 18}, tr(ui, "fighter.hits"),
              decor_lettering(FONT_HEADING, ALIGN_LEFT, COLOUR_GOLD));
    if (own->coached) {
        text_draw(ui, (Rect){block.x + 53, block.y + 20, 69, 14},
                  TR_FILL(ui, "fighter.combo_damage", NUMBER(own->combo_damage)).text,
                  (TextStyle){.colour = COLOUR_CREAM});
    }
}

static void draw_feat(const SceneSide *own, int side, Ui *ui) {
    const char *text = tr(ui, FEAT_LOOKS[own->feat].key);
    Colour colour = FEAT_LOOKS[own->feat].colour;
    int width = text_width(ui, FONT_HEADING, text) + 32;
    int x = slide(own->feat_age, FEAT_TICKS - own->feat_age) - 8;
    Rect plate = side_box(side, (Rect){x, 102, width, 20});
    decor_plate(ui->canvas, plate, side == 0 ? 10 : -10,
                RGBA(colour_mix(colour, COLOUR_INK, 150), 220), colour);
    text_draw(ui, plate, text, decor_lettering(FONT_HEADING, ALIGN_CENTRE, colour));
}

void hud_draw_feats(const FightArt *art, const SceneSide *own, int side, Ui *ui) {
    if (own->combo_hits > 0) {
        draw_combo(art, own, side, ui);
    }
    if (own->feat != FEAT_NONE) {
        draw_feat(own, side, ui);
    }
}

void hud_prefetch_feats(Ui *ui) {
    for (int feat = 0; feat < FEATS; feat++) {
        const char *key = FEAT_LOOKS[feat].key;
        text_width(ui, FONT_HEADING, tr(ui, key ? key : "fighter.hits"));
    }
}
