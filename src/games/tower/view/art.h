/* The tower's baked pictures, looked up once. */
#pragma once

#include "games/tower/climb/effects.h"
#include "games/tower/climb/medal.h"
#include "gfx/sprite.h"
#include "gfx/strip.h"

typedef enum {
    ICON_HP, /* the first four are in the order of TowerStat */
    ICON_ATK,
    ICON_DEF,
    ICON_GOLD,
    ICON_TIME,
    ICON_FLOOR,
    ICON_KEY_YELLOW,
    ICON_KEY_BLUE,
    ICON_KEY_RED,
    ICON_PRIZE,
    ICON_KINDS
} TowerIcon;

typedef enum {
    FX_SLASH,
    FX_POOF,
    FX_SPARKLE,
    FX_MAGIC,
    FX_BLAST,
    FX_FROST,
    FX_WARP,
    FX_KINDS
} TowerFx;

typedef struct {
    const Clip *floor, *wall, *wall_front, *crumble, *chasm, *stairs[WAYS];
    Colour accent, kerb;
} ZoneStyle;

typedef struct {
    Atlas *tiles, *pictures, *people, *bosses, *awards;
    Strip *strips; /* the packs' own pictures */
    ZoneStyle zone[SCENERIES];
    const Clip *prop[PROP_KINDS], *medal[MEDAL_KINDS];
    const Clip *crown, *award_icon[MEDAL_KINDS + 1]; /* the crown's icon is last */
    const Clip *hero[HEADINGS], *icon[ICON_KINDS], *fx[FX_KINDS];
    const Clip *fairy, *fairy_face, *worried_fairy_face;
    const Clip *beaten_hero;
    const Clip *title, *ending, *best_ending, *logo[LANGUAGES_MOST];
} TowerArt;

/* The clip of each tile of one pack; NULL for those that the zone's style draws. */
typedef struct {
    const Clip *of[TILE_KINDS];
    const Clip *face[TILE_KINDS], *bust[TILE_KINDS]; /* of those who have a drawn portrait */
    ZoneStyle style[SCENERIES]; /* with the pack's own walls, floor, void and stairs */
} TowerLooks;

TowerArt *tower_art_load(Error *error);
void tower_art_free(TowerArt *art);
/* Fails if a monster or person has a look that the atlas lacks, or a picture is unusable. */
bool tower_looks_find(TowerArt *art, const TowerPack *pack, TowerLooks *looks, Error *error);

/* Zones past the last style begin again with the first. */
static inline const ZoneStyle *tower_zone_style(const TowerArt *art, int zone) {
    return &art->zone[(zone - 1) % SCENERIES];
}

static inline const ZoneStyle *tower_floor_style(const TowerLooks *looks, const TowerFloor *floor) {
    return &looks->style[floor->scenery];
}

/* A step of a clip by its number, going round. */
Sprite tower_clip_step(const Clip *clip, uint32_t step);
/* A clip stretched over `length` ticks. */
Sprite tower_clip_stretched(const Clip *clip, int age, int length);
