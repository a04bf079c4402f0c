#include "games/fighter/view/figure.h"

#include "ui/catalog.h"
#include "ui/widgets.h"

enum { SHADOW_SQUASH = 9, SHADOW_POOL_W = 40, SHADOW_POOL_H = 5 };

const char *figure_name(const FightArt *art, Ui *ui, int character) {
    return tr_keyf(ui, "%s.name", art->roster->character[character].name);
}

const char *figure_team_name(const FightArt *art, Ui *ui, int team) {
    return tr_keyf(ui, "team.%s.name", art->roster->team[team].name);
}

Phrase figure_weakness(const FightArt *art, Ui *ui, int character) {
    Phrase key = phrase_format("%s.weakness", art->roster->character[character].name);
    const char *weakness = catalog_find(ui->catalog, key.text, ui->language);
    return weakness ? TR_FILL(ui, "fighter.weakness", weakness) : (Phrase){0};
}

static Sprite in_colour(const FightArt *art, Look look, Sprite sprite) {
    const FigureArt *figure = &art->figure[look.character];
    const Palette *palette =
        look.ghostly ? &figure->ghostly[look.colour] : figure->colour[look.colour];
    sprite.palette = palette ? palette : sprite.palette;
    return sprite;
}

Sprite figure_posed(const FightArt *art, Look look, FighterPose pose) {
    const Clip *clip = art->figure[look.character].clip[pose.clip];
    if (!clip || pose.length == 0) {
        return in_colour(art, look, clip_sprite(clip, pose.elapsed));
    }
    if (pose.clip < BODY_CLIPS) {
        return in_colour(art, look, clip_sprite(clip, pose.elapsed * clip->ticks / pose.length));
    }
    return in_colour(art, look, clip_phase_sprite(clip, pose.phase, pose.elapsed, pose.length));
}

Sprite figure_playing(const FightArt *art, Look look, BodyClip clip, int tick) {
    return figure_posed(art, look, (FighterPose){.clip = (int)clip, .elapsed = max_int(tick, 0)});
}

static const Palette *portrait_colour(const PortraitArt *portrait, Look look) {
    return look.ghostly ? &portrait->ghostly[look.colour] : portrait->colour[look.colour];
}

Sprite figure_portrait(const FightArt *art, Look look) {
    const PortraitArt *portrait = &art->figure[look.character].portrait;
    return (Sprite){clip_sprite(portrait->bust[look.mood], 0).image,
                    portrait_colour(portrait, look)};
}

Point figure_mark(Sprite sprite, Mark mark, int facing) {
    if (!sprite.image) {
        return (Point){0, 0};
    }
    return (Point){sprite.image->mark[mark].x * facing, sprite.image->mark[mark].y};
}

void figure_draw_shadow(Canvas *canvas, Sprite sprite, Point ground, int height, int facing) {
    int darkness = max_int(104 - height / 3, 40);
    int pool = max_int(SHADOW_POOL_W - height / 8, 16);
    Point under_hips = {ground.x + figure_mark(sprite, MARK_HIP, facing).x, ground.y};
    canvas_ellipse(canvas, under_hips, pool, SHADOW_POOL_H, RGBA(COLOUR_INK, darkness * 2 / 3));
    sprite_draw_shadow(canvas, sprite, (Point){ground.x, ground.y + height / 16}, facing < 0,
                       SHADOW_SQUASH, RGBA(COLOUR_INK, darkness));
}

void figure_draw_standing(Canvas *canvas, Sprite sprite, Point ground, SpriteStyle style) {
    figure_draw_shadow(canvas, sprite, ground, 0, style.flip ? -1 : 1);
    sprite_draw_styled(canvas, sprite, ground, style);
}

void figure_draw_face(const FightArt *art, Canvas *canvas, Look look, Rect box, Colour frame,
                      SpriteStyle style) {
    const FigureArt *figure = &art->figure[look.character];
    int dimming = (int)(style.tint >> 24) % 255; /* a silhouette needs the light behind it */
    canvas_frame(canvas, rect_inset(box, -3), COLOUR_INK);
    canvas_frame(canvas, rect_inset(box, -2), frame);
    canvas_frame(canvas, rect_inset(box, -1), COLOUR_INK);
    canvas_gradient(canvas, box, figure->theme.dark,
                    colour_mix(figure->theme.mid, style.tint, dimming * 2 / 3));
    int half = style.flip ? FACE_SIZE / 2 : -FACE_SIZE / 2;
    Point corner = {box.x + box.w / 2 + half, box.y + (box.h - FACE_SIZE) / 2};
    Rect outer = canvas_clip(canvas, box);
    Sprite icon = {clip_sprite(figure->portrait.icon[look.mood], 0).image,
                   portrait_colour(&figure->portrait, look)};
    sprite_draw_styled(canvas, icon, corner, style);
    canvas->clip = outer;
}

void figure_draw_secret(const FightArt *art, Ui *ui, int character, Rect box) {
    figure_draw_face(art, ui->canvas, (Look){character, 0}, box, COLOUR_EDGE,
                     (SpriteStyle){.flip = true, .tint = COLOUR_INK});
    text_draw(ui, box, "?",
              (TextStyle){FONT_HEADING, ALIGN_CENTRE, art->figure[character].theme.light});
}

Point figure_portrait_origin(Sprite portrait, Point eyes, bool flip) {
    Point mark = figure_mark(portrait, MARK_HEAD, flip ? -1 : 1);
    return (Point){eyes.x - mark.x, eyes.y - mark.y};
}

int figure_portrait_eyes(Sprite portrait) {
    return figure_mark(portrait, MARK_HEAD, 1).y;
}
