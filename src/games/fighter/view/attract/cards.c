#include "games/fighter/view/attract/cards.h"

#include "game/game.h"
#include "games/fighter/view/attract/opening.h"
#include "games/fighter/view/controls_card.h"
#include "games/fighter/view/decor.h"
#include "games/fighter/view/figure.h"
#include "games/fighter/view/lettering.h"

enum { LOGO_LANDS = 40, LOGO_Y = 138, FOOT_Y = 318 };

/* Each showing of a card has other fighters, because the cabinet's clock picks them. */
static Look cast(const FightArt *art, int showing, int part) {
    return (Look){art->playable[(showing * 2 + part) % art->playable_count], 0};
}

static int showing_of(const Ui *ui, int age) {
    return (int)((ui->tick - age) / CARD_TICKS % CHARACTERS_MOST + CHARACTERS_MOST);
}

/* A fighter enters in a pillar of their element. */
static void draw_pillar(const FightArt *art, Canvas *canvas, Look look, Point foot, int age,
                        int zoom) {
    const Clip *pillar = art->figure[look.character].pillar;
    if (pillar && age >= 0 && age < pillar->ticks) {
        sprite_draw_styled(canvas, clip_sprite(pillar, age), foot, (SpriteStyle){.zoom = zoom});
    }
}

static void draw_title(const FightArt *art, Ui *ui, int age) {
    int showing = showing_of(ui, age);
    decor_stage(art, ui->canvas, 0, age, ease_linear(0, 110, age, LOGO_LANDS));
    if (age >= LOGO_LANDS) {
        decor_rays(ui->canvas, (Point){SCREEN_W / 2, LOGO_Y}, RGBA(COLOUR_GOLD, 26), age);
    }
    for (int side = 0; side < SEATS; side++) {
        Look look = cast(art, showing, side);
        Point at = {side_x(side, ease_out(-120, 76, age - 6, 26)), FOOT_Y + 24};
        int shade = ease_linear(255, 0, age - 26, 16);
        draw_pillar(art, ui->canvas, look, at, age - 18, 2);
        sprite_draw_styled(ui->canvas, figure_portrait(art, look), at,
                           (SpriteStyle){.flip = side == 1, .tint = RGBA(COLOUR_INK, shade)});
    }
    decor_embers(ui->canvas, SCREEN_BOX, COLOUR_GOLD, age);
    canvas_fill(ui->canvas, (Rect){0, FOOT_Y, SCREEN_W, SCREEN_H - FOOT_Y}, COLOUR_INK);
    canvas_fill(ui->canvas, (Rect){0, FOOT_Y, SCREEN_W, 1}, COLOUR_GOLD);
    if (age < LOGO_LANDS + 20) {
        lettering_slam(art, ui, LETTERING_LOGO, LOGO_Y, age - LOGO_LANDS + 4, INT16_MAX);
    } else {
        lettering_gleaming(art, ui, LETTERING_LOGO, (Point){SCREEN_W / 2, LOGO_Y},
                           age - LOGO_LANDS - 20);
    }
    text_draw(ui, (Rect){120, 286, 400, 16}, tr(ui, "fighter.tagline"),
              (TextStyle){.align = ALIGN_CENTRE,
                          .colour = COLOUR_CREAM,
                          .fade = ease_linear(255, 0, age - LOGO_LANDS - 20, 20)});
    if (age < LOGO_LANDS / 2) {
        canvas_fill(ui->canvas, SCREEN_BOX, RGBA(0xffffff, ease_out(255, 0, age, LOGO_LANDS / 2)));
    }
}

/* One fighter at a time holds the floor, above a row of all the faces. */
static void draw_roster(const FightArt *art, Ui *ui, int age) {
    enum { BAND_Y = 36, BAND_H = 222, FACE_PITCH = 48, SHOWN = 4, TURN_TICKS = CARD_TICKS / SHOWN };
    int showing = showing_of(ui, age);
    int current = (showing * SHOWN + age / TURN_TICKS) % art->playable_count;
    int since = age % TURN_TICKS;
    Look look = {art->playable[current], 0};
    Theme theme = art->figure[look.character].theme;
    Rect band = {0, BAND_Y, SCREEN_W, BAND_H};
    widget_backdrop(ui, theme.mid);
    decor_streaks(ui->canvas, band, theme, age, -1);
    Rect outer = canvas_clip(ui->canvas, band);
    sprite_draw(ui->canvas, figure_portrait(art, look),
                (Point){ease_out(-100, 116, since, 12), BAND_Y + BAND_H});
    Point ground = {540, BAND_Y + BAND_H - 8};
    draw_pillar(art, ui->canvas, look, ground, since, 1);
    figure_draw_standing(ui->canvas, figure_playing(art, look, BODY_WIN, since), ground,
                         (SpriteStyle){.flip = true, .fade = ease_linear(255, 0, since - 6, 10)});
    ui->canvas->clip = outer;
    canvas_fill(ui->canvas, (Rect){0, BAND_Y + BAND_H, SCREEN_W, 2}, theme.light);
    int x = ease_out(SCREEN_W, 230, since, 12);
    text_draw(ui, (Rect){x, 104, 230, 36}, figure_name(art, ui, look.character),
              decor_lettering(FONT_LARGE, ALIGN_CENTRE, theme.light));
    text_draw_wrapped(ui, (Rect){x + 10, 148, 210, 44},
                      tr_keyf(ui, "%s.style", art->roster->character[look.character].name),
                      (TextStyle){.align = ALIGN_CENTRE});
    int faces = art->playable_count + (art->boss >= 0);
    for (int i = 0; i < faces; i++) {
        Rect box = {SCREEN_W / 2 + (2 * i + 1 - faces) * FACE_PITCH / 2 - FACE_SIZE / 2, 270,
                    FACE_SIZE, FACE_SIZE};
        if (i == art->playable_count) {
            figure_draw_secret(art, ui, art->boss, box);
        } else {
            figure_draw_face(art, ui->canvas, (Look){art->playable[i], 0}, box,
                             i == current ? COLOUR_GOLD : COLOUR_EDGE,
                             (SpriteStyle){.tint = RGBA(COLOUR_NIGHT, i == current ? 0 : 90)});
        }
    }
    widget_header(ui, tr(ui, "fighter.roster.title"));
}

/* It shows simple controls, which a player gets unless they choose otherwise. */
static void draw_how_to(const FightArt *art, Ui *ui, int age) {
    controls_card_draw(art, ui, (Look){art->playable[0], 0}, true, age);
    Rect tip = {40, 278, SCREEN_W - 80, 38};
    decor_plate(ui->canvas, tip, 10, RGB(0x185838), COLOUR_GREEN);
    text_draw_wrapped(ui, (Rect){tip.x + 8, tip.y + 4, tip.w - 16, 32},
                      tr(ui, "fighter.how.classic"), (TextStyle){.align = ALIGN_CENTRE});
}

void cards_draw(const FightArt *art, Ui *ui, int card, int age) {
    if (card == FIGHT_CARD_TITLE && age < FIGHT_OPENING_TICKS) {
        fight_opening_draw(art, ui, showing_of(ui, age), age);
    } else if (card == FIGHT_CARD_TITLE) {
        draw_title(art, ui, age - FIGHT_OPENING_TICKS);
    } else if (card == FIGHT_CARD_HOW_TO) {
        draw_how_to(art, ui, age);
    } else {
        draw_roster(art, ui, age);
    }
}

void cards_draw_poster(const FightArt *art, Ui *ui, Rect box, int age) {
    enum { PAIR_TICKS = 4 * TICKS_PER_SECOND };
    Rect outer = canvas_clip(ui->canvas, box);
    for (int side = 0; side < SEATS; side++) {
        Look look = cast(art, age / PAIR_TICKS, side);
        Rect half = {box.x + side * (box.w / 2), box.y, box.w - box.w / 2, box.h};
        decor_streaks(ui->canvas, half, art->figure[look.character].theme, age, 1 - 2 * side);
    }
    for (int side = 0; side < SEATS; side++) {
        Sprite portrait = figure_portrait(art, cast(art, age / PAIR_TICKS, side));
        int in = age < PAIR_TICKS ? box.w / 5 : ease_out(-60, box.w / 5, age % PAIR_TICKS, 12);
        Point at = {side == 0 ? box.x + in : box.x + box.w - in,
                    max_int(box.y + box.h / 3 - figure_portrait_eyes(portrait), box.y + box.h)};
        sprite_draw_styled(ui->canvas, portrait, at, (SpriteStyle){.flip = side == 1});
    }
    lettering_gleaming(art, ui, LETTERING_SMALL_LOGO,
                       (Point){box.x + box.w / 2, box.y + box.h - 44}, age);
    ui->canvas->clip = outer;
}
