/* Pictures of one fighter: in a pose, as a framed face, and as a portrait. */
#pragma once

#include "games/fighter/rules/pose.h"
#include "games/fighter/view/art.h"
#include "gfx/sprite.h"
#include "ui/ui.h"

enum { FACE_SIZE = 40 };

/* Who, and in which of their two colours. */
typedef struct {
    int character, colour;
    Mood mood; /* of the portrait and the face */
    bool ghostly;
} Look;

static inline Look look_with_mood(Look look, Mood mood) {
    return (Look){look.character, look.colour, mood, look.ghostly};
}

static inline Look look_as_ghost(Look look, bool ghostly) {
    return (Look){look.character, look.colour, look.mood, ghostly};
}

static inline Look look_of_member(const Team *team, int member) {
    return (Look){team->character[member], team->colour[member]};
}

static inline Look look_of_fighter(const Fighter *fighter) {
    return (Look){fighter->character, fighter->colour};
}

const char *figure_name(const FightArt *art, Ui *ui, int character);
const char *figure_team_name(const FightArt *art, Ui *ui, int team);
/* A line on how to beat them; empty for a fighter who has none. */
Phrase figure_weakness(const FightArt *art, Ui *ui, int character);

Sprite figure_posed(const FightArt *art, Look look, FighterPose pose);
/* A body clip at its own pace. */
Sprite figure_playing(const FightArt *art, Look look, BodyClip clip, int tick);
Sprite figure_portrait(const FightArt *art, Look look);
/* From the sprite's origin, y down; the origin itself for a sprite with no image. */
Point figure_mark(Sprite sprite, Mark mark, int facing);

/* `ground` is the point on the floor under the origin, which is `height` pixels above it. */
void figure_draw_shadow(Canvas *canvas, Sprite sprite, Point ground, int height, int facing);
/* With its shadow, standing at `ground`: for menus. */
void figure_draw_standing(Canvas *canvas, Sprite sprite, Point ground, SpriteStyle style);
/* The face on its theme's colours, centred in `box` and cut to it, with a frame around that. */
void figure_draw_face(const FightArt *art, Canvas *canvas, Look look, Rect box, Colour frame,
                      SpriteStyle style);
/* The boss, before he has been met: a silhouette and a question mark. */
void figure_draw_secret(const FightArt *art, Ui *ui, int character, Rect box);
/* Where to draw a portrait so that its eyes fall on `eyes`. */
Point figure_portrait_origin(Sprite portrait, Point eyes, bool flip);
/* How far below the portrait's origin its eyes are; a negative number. */
int figure_portrait_eyes(Sprite portrait);
