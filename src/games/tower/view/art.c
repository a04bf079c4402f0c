#include "games/tower/view/art.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static const Colour ACCENTS[SCENERIES] = {RGB(0x48c878), RGB(0xa070e8), RGB(0x48a0f8),
                                          RGB(0xf87830), RGB(0xf060b8)};
static const Colour KERBS[SCENERIES] = {RGB(0xccb484), RGB(0xc4c8e0), RGB(0xdca860), RGB(0xe8b078),
                                        RGB(0xdcd8ec)};
static const char *const HEADING_NAMES[HEADINGS] = {"up", "down", "left", "right"};
static const char *const ICON_NAMES[ICON_KINDS] = {
    "hp", "atk", "def", "gold", "time", "floor", "key_yellow", "key_blue", "key_red", "prize"};
static const char *const MEDAL_NAMES[MEDAL_KINDS] = {"bronze", "silver", "gold"};
static const char *const FX_NAMES[FX_KINDS] = {"slash", "poof",  "sparkle", "magic",
                                               "blast", "frost", "warp"};

static const Clip *need(const Atlas *atlas, const char *kind, const char *name, Error *error) {
    return atlas_need_clip(atlas, phrase_format("%s_%s", kind, name).text, error);
}

static void find_zone(TowerArt *art, int index, Error *error) {
    ZoneStyle *style = &art->zone[index];
    Phrase zone = phrase_format("%d", index + 1);
    style->floor = need(art->tiles, "floor", zone.text, error);
    style->wall = need(art->tiles, "wall", zone.text, error);
    style->wall_front = need(art->tiles, "wall_front", zone.text, error);
    style->crumble = need(art->tiles, "wall_crumble", zone.text, error);
    const Clip *own_void = atlas_clip(art->tiles, phrase_format("void_%s", zone.text).text);
    style->chasm = own_void ? own_void : atlas_need_clip(art->tiles, "void", error);
    style->stairs[WAY_UP] = need(art->tiles, "stairs_up", zone.text, error);
    style->stairs[WAY_DOWN] = need(art->tiles, "stairs_down", zone.text, error);
    style->accent = ACCENTS[index];
    style->kerb = KERBS[index];
}

static void find_clips(TowerArt *art, Error *error) {
    for (int index = 0; index < SCENERIES; index++) {
        find_zone(art, index, error);
    }
    for (int kind = NO_PROP + 1; kind < PROP_KINDS; kind++) {
        art->prop[kind] = need(art->tiles, "prop", prop_kind(kind)->name, error);
    }
    for (int heading = 0; heading < HEADINGS; heading++) {
        art->hero[heading] = need(art->tiles, "hero", HEADING_NAMES[heading], error);
    }
    for (int icon = 0; icon < ICON_KINDS; icon++) {
        art->icon[icon] = need(art->tiles, "icon", ICON_NAMES[icon], error);
    }
    for (int fx = 0; fx < FX_KINDS; fx++) {
        art->fx[fx] = need(art->tiles, "fx", FX_NAMES[fx], error);
    }
    for (int medal = 0; medal < MEDAL_KINDS; medal++) {
        art->medal[medal] = need(art->tiles, "medal", MEDAL_NAMES[medal], error);
        art->award_icon[medal] = need(art->awards, "icon", MEDAL_NAMES[medal], error);
    }
    art->award_icon[MEDAL_KINDS] = need(art->awards, "icon", "crown", error);
    art->crown = atlas_need_clip(art->awards, "crown", error);
    art->fairy = atlas_need_clip(art->tiles, "fairy", error);
    art->fairy_face = atlas_need_clip(art->people, "fairy_icon", error);
    art->worried_fairy_face = atlas_need_clip(art->people, "fairy_worried_icon", error);
    art->beaten_hero = atlas_need_clip(art->people, "hero_beaten", error);
    art->title = atlas_need_clip(art->pictures, "title", error);
    art->ending = atlas_need_clip(art->pictures, "ending", error);
    art->best_ending = atlas_need_clip(art->pictures, "best_ending", error);
    for (int language = 0; language < language_count(); language++) {
        Phrase own = phrase_format("logo_%s", language_family(language).text);
        const Clip *logo = atlas_clip(art->pictures, own.text);
        art->logo[language] = logo ? logo : atlas_need_clip(art->pictures, "logo_en", error);
    }
}

TowerArt *tower_art_load(Error *error) {
    TowerArt *art = memory_new(1, sizeof *art);
    Error fault = {0};
    art->tiles = atlas_load_baked("tower", &fault);
    art->pictures = art->tiles ? atlas_load_baked("tower-pictures", &fault) : NULL;
    art->people = art->pictures ? atlas_load_baked("tower-people", &fault) : NULL;
    art->bosses = art->people ? atlas_load_baked("tower-bosses", &fault) : NULL;
    art->awards = art->bosses ? atlas_load_baked("tower-awards", &fault) : NULL;
    if (art->awards) {
        find_clips(art, &fault);
    }
    if (fault.text[0]) {
        *error = fault;
        tower_art_free(art);
        return NULL;
    }
    return art;
}

void tower_art_free(TowerArt *art) {
    if (!art) {
        return;
    }
    strip_free_all(art->strips);
    atlas_free(art->tiles);
    atlas_free(art->pictures);
    atlas_free(art->people);
    atlas_free(art->bosses);
    atlas_free(art->awards);
    free(art);
}

static const Clip *find_picture(TowerArt *art, const TowerPng *picture, bool can_be_large,
                                Error *error) {
    enum { PICTURE_FRAME_TICKS = 12 };
    Error fault;
    const Clip *clip = strip_clip(&art->strips, picture->png, PICTURE_FRAME_TICKS, &fault);
    int side = clip ? clip->step[0].sprite.image->box.h : 0;
    if (side == CELL_PX || (can_be_large && side == 3 * CELL_PX)) {
        return clip;
    }
    if (clip) {
        fault = PROBLEM("it is {1} pixels high, and must be {2}, or {3} for a large monster", side,
                        CELL_PX, 3 * CELL_PX);
    }
    error_raise(error, problem_in(picture->declared_at, problem_in(picture->name, fault)));
    return NULL;
}

static bool find_actor(TowerArt *art, const TowerPack *pack, const char *declared_at,
                       const char *look, const Clip **clip, Error *error) {
    int picture = tower_picture_index(pack, look);
    if (picture != NO_PICTURE) {
        *clip = find_picture(art, &pack->picture[picture], true, error);
        return *clip != NULL;
    }
    *clip = atlas_clip(art->tiles, look);
    return *clip ||
           error_raise(error, problem_in(declared_at,
                                         PROBLEM("unknown look '{1}'; name one of the game's, such "
                                                 "as bat or elder, or a file of the pack, as in "
                                                 "'looks {2}.png'",
                                                 look, look)));
}

static void restyle(ZoneStyle *style, Tile tile, const Clip *clip) {
    if (tile == TILE_FLOOR) {
        style->floor = clip;
    } else if (tile == TILE_WALL) {
        style->wall = style->wall_front = clip;
    } else if (tile == TILE_VOID) {
        style->chasm = clip;
    } else if (tile_is_stairs(tile)) {
        style->stairs[tile == TILE_STAIRS_UP ? WAY_UP : WAY_DOWN] = clip;
    }
}

static bool find_own_tiles(TowerArt *art, const TowerPack *pack, TowerLooks *looks, Error *error) {
    bool found = true;
    memcpy(looks->style, art->zone, sizeof looks->style);
    for (int tile = 0; tile < TILE_ITEMS_END; tile++) {
        int picture = tower_picture_index(pack, pack->tile_look[tile]);
        if (picture != NO_PICTURE) {
            looks->of[tile] = find_picture(art, &pack->picture[picture], false, error);
            found &= looks->of[tile] != NULL;
            for (int i = 0; i < SCENERIES; i++) {
                restyle(&looks->style[i], (Tile)tile, looks->of[tile]);
            }
        }
    }
    return found;
}

static const Clip *find_portrait(const TowerArt *art, const char *name) {
    const Clip *clip = atlas_clip(art->people, name);
    return clip ? clip : atlas_clip(art->bosses, name);
}

/* A portrait has the name of the clip on the map. */
static void find_portraits(const TowerArt *art, TowerLooks *looks) {
    for (int tile = TILE_FIRST_MONSTER; tile < TILE_KINDS; tile++) {
        const Clip *clip = looks->of[tile];
        if (clip && clip == atlas_clip(art->tiles, clip->name)) {
            looks->bust[tile] = find_portrait(art, clip->name);
            looks->face[tile] = find_portrait(art, phrase_format("%s_icon", clip->name).text);
        }
    }
    looks->bust[TILE_HERO] = find_portrait(art, "hero_fighting");
    looks->face[TILE_HERO] = find_portrait(art, "hero_icon");
}

bool tower_looks_find(TowerArt *art, const TowerPack *pack, TowerLooks *looks, Error *error) {
    *looks = (TowerLooks){0};
    for (int tile = 0; tile < TILE_ITEMS_END; tile++) {
        const char *name = tile_name((Tile)tile);
        looks->of[tile] = name ? atlas_clip(art->tiles, name) : NULL;
    }
    looks->of[TILE_HERO] = art->hero[HEADING_DOWN];
    bool found = find_own_tiles(art, pack, looks, error);
    for (int i = 0; i < pack->monster_count; i++) {
        found &= find_actor(art, pack, pack->monster[i].declared_at, pack->monster[i].look,
                            &looks->of[TILE_FIRST_MONSTER + i], error);
    }
    for (int i = 0; i < pack->person_count; i++) {
        found &= find_actor(art, pack, pack->person[i].declared_at, pack->person[i].look,
                            &looks->of[TILE_FIRST_PERSON + i], error);
    }
    find_portraits(art, looks);
    return found;
}

Sprite tower_clip_step(const Clip *clip, uint32_t step) {
    return clip ? clip->step[step % (uint32_t)clip->step_count].sprite : (Sprite){0};
}

Sprite tower_clip_stretched(const Clip *clip, int age, int length) {
    return clip ? clip_sprite(clip, ease_linear(0, clip->ticks - 1, age, length)) : (Sprite){0};
}
