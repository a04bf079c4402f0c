/* Paints a match back to front: stage, shadows, afterimages, fighters, projectiles and sparks. */
#include "games/fighter/view/decor.h"
#include "games/fighter/view/elements/affliction.h"
#include "games/fighter/view/scene.h"

enum { AFTERIMAGE_SPACING = 3, KO_WHITE_TICKS = 46, KO_FADE_TICKS = 14, DIZZY_LIFT = 20 };

typedef struct {
    const FightArt *art;
    const FightScene *scene;
    const Match *match;
    Canvas *canvas;
} SceneView;

static void draw_stage_or_knockout(const FightArt *art, const FightScene *scene, Canvas *canvas) {
    if (scene->ko_ticks <= KO_FADE_TICKS) {
        stage_draw_reacting(art->stage[scene->stage].stage, canvas, scene_camera(scene),
                            scene->stage_tick, scene->onlookers);
    } else {
        /* Or the knockout's pictures would push it out of the cache. */
        stage_prefetch(art->stage[scene->stage].stage);
    }
    if (scene->ko_ticks > KO_WHITE_TICKS) {
        canvas_fill(canvas, SCREEN_BOX, RGB(0xfff0d8));
    } else if (scene->ko_ticks > 0) {
        int alpha = min_int(scene->ko_ticks * 255 / KO_FADE_TICKS, 255);
        canvas_fill(canvas, SCREEN_BOX, RGBA(0x700c20, alpha));
        decor_rays(canvas, scene_to_screen(scene, scene->ko_at), RGBA(0xc82028, alpha),
                   scene->tick * 3);
    }
}

void scene_draw_backdrop(const FightArt *art, const FightScene *scene, Canvas *canvas) {
    if (scene->super.open < SUPER_CLOSE_TICKS) {
        draw_stage_or_knockout(art, scene, canvas);
    } else {
        /* Or the super's pictures would push the stage out of the cache. */
        stage_prefetch(art->stage[scene->stage].stage);
    }
    if (scene->super.finishes && scene->ko_ticks > 0) {
        super_show_draw_finish(art, scene, canvas);
    } else if (scene->super.open > 0) {
        super_show_draw_backdrop(art, scene, canvas);
    }
}

static void draw_effect(const SceneView *view, int effect, Point at, int facing, int age) {
    sprite_draw_styled(view->canvas, clip_sprite(view->art->effect[effect], age),
                       scene_to_screen(view->scene, at), (SpriteStyle){.flip = facing < 0});
}

/* A super piles up so many of its element's effects that they would bury the fighters. */
static bool elements_go_behind(const FightScene *scene) {
    return scene->super.open > 0;
}

static void draw_sparks(const SceneView *view, bool behind) {
    for (int i = 0; i < SPARKS_MOST; i++) {
        const Spark *spark = &view->scene->spark[(view->scene->next_spark + i) % SPARKS_MOST];
        bool sent_back = spark->effect >= FX_OF_MOVES && elements_go_behind(view->scene);
        if (spark->effect != FX_NONE && (spark->behind || sent_back) == behind) {
            draw_effect(view, spark->effect, spark->at, spark->facing, spark->age);
        }
    }
}

/* An effect that does not loop, such as a pillar, is stretched over the projectile's life. While
 * the projectile is still harmless, its first frames flicker as a warning. */
static int shot_clip_tick(const Clip *clip, const ShotSpec *spec, int age) {
    enum { WARNING_TICKS = 4 };
    if (!clip || clip->loops) {
        return age;
    }
    if (age < spec->delay) {
        return age % WARNING_TICKS;
    }
    return (age - spec->delay) * clip->ticks / max_int(spec->life - spec->delay, 1);
}

static void draw_shots(const SceneView *view, int side, bool behind) {
    /* The other side's projectiles stay in front, where they can be seen coming. */
    if (behind != (elements_go_behind(view->scene) && view->scene->super.side == side)) {
        return;
    }
    const Side *owner = &view->match->side[side];
    Colour glow = RGBA(view->art->figure[owner->fighter.character].theme.mid, 70);
    for (const Shot *shot = owner->shot; shot < owner->shot + SHOTS_MOST; shot++) {
        if (!shot->live) {
            continue;
        }
        const ShotSpec *spec = &shot_phase(view->art->roster, &owner->fighter, shot)->shot;
        int effect = FX_OF_MOVES + spec->effect;
        const Clip *clip = view->art->effect[effect];
        Point at = {shot->x / SUBPIXELS, shot->y / SUBPIXELS};
        canvas_ellipse(view->canvas, scene_to_screen(view->scene, (Point){at.x, 0}),
                       spec->size.x * 2 / 3 + shot->age / 2 % 2 * 3, 5, glow);
        /* A flying effect is drawn about its middle, so on the ground it has to be lifted. */
        at.y += spec->grounded && clip && clip->loops ? spec->size.y / 2 : 0;
        draw_effect(view, effect, at, shot->facing, shot_clip_tick(clip, spec, shot->age));
    }
}

static void draw_afterimages(const SceneView *view, int side) {
    const Fighter *fighter = &view->match->side[side].fighter;
    Theme theme = view->art->figure[fighter->character].theme;
    bool in_move = fighter->state == STATE_ATTACK;
    for (int age = AFTERIMAGE_TICKS - AFTERIMAGE_SPACING; age > 0; age -= AFTERIMAGE_SPACING) {
        const Afterimage *afterimage = &view->scene->side[side].afterimage[age];
        if (afterimage->shown) {
            SpriteStyle style = {.flip = afterimage->facing < 0,
                                 .tint = RGBA(in_move ? theme.mid : RGB(0x3858e8), 190),
                                 .fade = 60 + age * 14};
            sprite_draw_styled(view->canvas,
                               figure_posed(view->art, look_of_fighter(fighter), afterimage->pose),
                               scene_to_screen(view->scene, afterimage->at), style);
        }
    }
}

/* The colour of both bodies in a knockout's flash, or else 0. */
static Colour silhouette(const FightScene *scene) {
    if (!scene->super.finishes) {
        return scene->ko_ticks > KO_WHITE_TICKS ? COLOUR_INK : 0;
    }
    int age = SUPER_FINISH_TICKS - scene->ko_ticks;
    if (age >= FINISH_DARK_TICKS + FINISH_WAVE_TICKS) {
        return 0;
    }
    return age <= FINISH_DARK_TICKS + 1 ? COLOUR_WHITE : COLOUR_INK;
}

static Colour body_tint(const SceneView *view, int side) {
    const SceneSide *own = &view->scene->side[side];
    if (silhouette(view->scene)) {
        return silhouette(view->scene);
    }
    if (own->flash_ticks > 0) {
        return RGBA(own->flash, (own->flash_ticks - 1) / 2 % 2 ? 120 : 24);
    }
    if (view->match->freeze > 0 && !view->match->flashing[side]) {
        return RGBA(0x080420, 110);
    }
    if (view->match->side[side].fighter.max_ticks > 0) {
        return RGBA(COLOUR_GOLD, 20 + sine_wave(view->scene->tick, 20, 20));
    }
    return 0;
}

/* Whoever took the blow shudders through the hitstop, less and less. */
static int shudder(const Fighter *fighter) {
    if (!fighter->shaken || fighter->hitstop == 0) {
        return 0;
    }
    int reach = min_int(1 + fighter->hitstop / 3, 4);
    return fighter->hitstop / 2 % 2 ? reach : -reach;
}

static void draw_aura(Canvas *canvas, Sprite body, Point at, bool flip, Colour colour) {
    static const Point AROUND[] = {{-2, 0}, {2, 0}, {0, -2}};
    for (int i = 0; i < COUNT_OF(AROUND); i++) {
        sprite_draw_styled(canvas, body, (Point){at.x + AROUND[i].x, at.y + AROUND[i].y},
                           (SpriteStyle){.flip = flip, .tint = colour});
    }
}

static Sprite body_of(const SceneView *view, int side) {
    const Fighter *fighter = &view->match->side[side].fighter;
    const Phase *phase = fighter_phase(view->art->roster, fighter);
    if (phase && phase->hidden) {
        return (Sprite){0};
    }
    const SceneSide *own = &view->scene->side[side];
    Sprite body = figure_posed(view->art, look_as_ghost(look_of_fighter(fighter), own->ghostly),
                               scene_pose(view->art, view->match, side));
    if (own->affliction_ticks > 0) {
        body.palette = &view->art->figure[fighter->character].coated[own->element][fighter->colour];
    }
    return body;
}

static void draw_fighter(const SceneView *view, int side) {
    const Fighter *fighter = &view->match->side[side].fighter;
    Sprite body = body_of(view, side);
    Point on_stage = scene_fighter_at(view->art, view->scene, view->match, side);
    Point at = scene_to_screen(view->scene, on_stage);
    bool flip = fighter->facing < 0;
    at.x += shudder(fighter) * fighter->facing;
    if (view->match->freeze > 0 && view->match->flashing[side]) {
        draw_aura(view->canvas, body, at, flip, view->art->figure[fighter->character].theme.light);
    } else if (fighter->max_ticks > 0) {
        int glow = 128 + sine_wave(view->scene->tick, 20, 127);
        draw_aura(view->canvas, body, at, flip, colour_mix(COLOUR_ORANGE, COLOUR_CREAM, glow));
    }
    const SceneSide *own = &view->scene->side[side];
    if (own->affliction_ticks > 0 && !silhouette(view->scene)) {
        const ElementArt *element = &view->art->element[own->element];
        /* In a super, coat, blast and backdrop are all of one hue, so the victim is outlined. */
        if (view->scene->super.open > 0 && !element->skull) {
            draw_aura(view->canvas, body, at, flip, COLOUR_INK);
        }
        affliction_draw(element, view->canvas, body, at, fighter->facing, own->affliction_age);
    } else {
        sprite_draw_styled(view->canvas, body, at,
                           (SpriteStyle){.flip = flip, .tint = body_tint(view, side)});
    }
    if (fighter->state == STATE_DIZZY) {
        Point head = figure_mark(body, MARK_HEAD, fighter->facing);
        Point above = {on_stage.x + head.x, on_stage.y - head.y + DIZZY_LIFT};
        draw_effect(view, FX_DIZZY, above, 1, view->scene->stage_tick);
    }
}

void scene_draw_action(const FightArt *art, const FightScene *scene, const Match *match,
                       Canvas *canvas) {
    const SceneView view = {art, scene, match, canvas};
    for (int side = 0; side < SEATS; side++) {
        Point at = scene_fighter_at(art, scene, match, side);
        Sprite body = body_of(&view, side);
        if (body.image) {
            figure_draw_shadow(canvas, body, scene_to_screen(scene, (Point){at.x, 0}),
                               max_int(at.y, 0), match->side[side].fighter.facing);
        }
    }
    if (scene->super.finishes && silhouette(scene)) {
        draw_fighter(&view, 0);
        draw_fighter(&view, 1);
        return;
    }
    super_show_draw_blows(art, scene, canvas);
    draw_sparks(&view, true);
    for (int side = 0; side < SEATS; side++) {
        draw_shots(&view, side, true);
        draw_afterimages(&view, side);
    }
    super_show_draw_glare(art, scene, canvas);
    draw_fighter(&view, 1 - scene->front);
    draw_fighter(&view, scene->front);
    for (int side = 0; side < SEATS; side++) {
        draw_shots(&view, side, false);
    }
    draw_sparks(&view, false);
}

void scene_draw_jumpers(const FightArt *art, const FightScene *scene, const Match *match,
                        Canvas *canvas, Rect box) {
    const SceneView view = {art, scene, match, canvas};
    Rect outer = canvas_clip(canvas, box);
    for (int layer = 0; layer < SEATS; layer++) {
        int side = layer ? scene->front : 1 - scene->front;
        const Fighter *fighter = &match->side[side].fighter;
        if (fighter->airborne && (fighter->state == STATE_JUMP || fighter->state == STATE_ATTACK)) {
            draw_fighter(&view, side);
        }
    }
    canvas->clip = outer;
}
