/* A super's hold on the whole screen: its backdrop, the blasts of its blows, and its finish. */
#include "games/fighter/view/decor.h"
#include "games/fighter/view/scene.h"

enum {
    LINGER_TICKS = 26,      /* of the backdrop, after a blow */
    BLAST_EVERY_LEAST = 20, /* ticks: three a second, for those whom flashing harms */
    LONG_AGO = 1000,        /* ticks */
    PILLAR_SPACING = 136,
    PILLAR_STAGGER_TICKS = 4,
};

typedef enum { SUPER_PLAIN, SUPER_MAX, SUPER_DESPERATE } SuperGrade;

static SuperGrade grade_of(const FightScene *scene) {
    const SceneSide *own = &scene->side[scene->super.side];
    return own->super_desperate ? SUPER_DESPERATE : own->super_max ? SUPER_MAX : SUPER_PLAIN;
}

static const ElementArt *element_of(const FightArt *art, const FightScene *scene) {
    return &art->element[art->figure[scene->super.look.character].element];
}

void super_show_begin(FightScene *scene, const Match *match, int side) {
    const Fighter *fighter = &match->side[side].fighter;
    scene->super = (SuperShow){.side = side,
                               .look = look_of_fighter(fighter),
                               .facing = fighter->facing,
                               .open = SUPER_CLOSE_TICKS,
                               .blast_age = LONG_AGO,
                               .eruption_age = LONG_AGO};
}

void super_show_blow(const FightArt *art, FightScene *scene, const MatchEvent *event, int element) {
    SuperShow *show = &scene->super;
    show->linger = LINGER_TICKS;
    if (show->blast_age >= BLAST_EVERY_LEAST) {
        show->blast_age = 0;
        show->blast_at = event->at;
        show->blast_element = element;
    }
    if (show->eruption_age >= art->element[element].pillar->ticks + 2 * PILLAR_STAGGER_TICKS) {
        show->eruption_age = 0;
        show->eruption_x = event->at.x;
    }
}

/* Until its last blow has been thrown, and its last projectile has gone. */
static bool is_in_a_super(const Roster *roster, const Side *side) {
    const Move *move = fighter_move(roster, &side->fighter);
    bool running =
        move && move->kind == KIND_SUPER && side->fighter.action.phase < move->phase_count - 1;
    const Move *moves = roster->character[side->fighter.character].move;
    for (const Shot *shot = side->shot; shot < side->shot + SHOTS_MOST; shot++) {
        running |= shot->live && moves[shot->move].kind == KIND_SUPER;
    }
    return running;
}

void super_show_tick(const FightArt *art, FightScene *scene, const Match *match) {
    SuperShow *show = &scene->super;
    if (show->open == 0) {
        return;
    }
    show->age++;
    show->blast_age++;
    show->eruption_age++;
    show->linger = max_int(show->linger - 1, 0);
    bool held = match->freeze > 0 || show->linger > 0 || (show->finishes && scene->ko_ticks > 0) ||
                is_in_a_super(art->roster, &match->side[show->side]);
    if (!held || show->open < SUPER_CLOSE_TICKS) {
        show->open--;
    }
}

/* The fighter's portrait looms in the sky, once the cut-in has let go of it. */
static void draw_apparition(const FightArt *art, const FightScene *scene, Canvas *canvas) {
    enum { EYES_X = 150, EYES_Y = 116, SLIDE_TICKS = 16, DRIFT_MOST = 30 };
    const SuperShow *show = &scene->super;
    int age = show->age - SUPER_FREEZE_TICKS;
    if (age < 0) {
        return;
    }
    bool flip = show->facing < 0;
    int x = ease_out(-EYES_X, EYES_X, age, SLIDE_TICKS) + min_int(age / 4, DRIFT_MOST);
    Sprite portrait = figure_portrait(art, look_with_mood(show->look, MOOD_SHOUTING));
    Point at = figure_portrait_origin(portrait, (Point){side_x(flip, x), EYES_Y}, flip);
    Theme theme = element_of(art, scene)->theme;
    Colour tint = RGBA(colour_mix(theme.dark, theme.mid, 30), 130);
    sprite_draw_styled(canvas, portrait, at, (SpriteStyle){.flip = flip, .tint = tint});
}

void super_show_draw_backdrop(const FightArt *art, const FightScene *scene, Canvas *canvas) {
    static const int PACE[] = {[SUPER_PLAIN] = 100, [SUPER_MAX] = 140, [SUPER_DESPERATE] = 190};
    const SuperShow *show = &scene->super;
    const ElementArt *element = element_of(art, scene);
    SuperGrade grade = grade_of(scene);
    BackdropShot shot = {element->theme, show->age, PACE[grade], show->facing, scene_camera(scene)};
    if (grade == SUPER_DESPERATE) {
        shot.theme.dark = RGB(0x300008);
        shot.theme.mid = RGB(0xf01020);
    }
    int height = ease_out(0, SCREEN_H, show->open, SUPER_CLOSE_TICKS);
    Rect band = {0, (SCREEN_H - height) / 2, SCREEN_W, height};
    canvas_frame(canvas, rect_inset(band, -1), element->theme.light);
    Rect outer = canvas_clip(canvas, band);
    super_backdrop_draw_sky(&element->backdrop, canvas, &shot);
    if (grade == SUPER_DESPERATE && show->age >= SUPER_FREEZE_TICKS &&
        show->open == SUPER_CLOSE_TICKS) {
        decor_rays(canvas, (Point){SCREEN_W / 2, SCREEN_H / 2}, RGB(0x780818), show->age * 2);
    }
    super_backdrop_draw_air(&element->backdrop, canvas, &shot);
    if (grade != SUPER_PLAIN) {
        draw_apparition(art, scene, canvas);
    }
    super_backdrop_draw_ground(&element->backdrop, canvas, &shot);
    canvas->clip = outer;
}

/* These are large, so the next picture is unpacked ahead: the first, if it is not showing. */
static void draw_once(Canvas *canvas, const Clip *clip, int age, Point at) {
    enum { AHEAD_TICKS = 2 };
    bool shows = age >= 0 && age < clip->ticks;
    if (shows) {
        sprite_draw(canvas, clip_sprite(clip, age), at);
    }
    sprite_prefetch(clip_sprite(clip, shows ? age + AHEAD_TICKS : 0), (SpriteStyle){0});
}

void super_show_draw_blows(const FightArt *art, const FightScene *scene, Canvas *canvas) {
    static const int PILLAR_PAIRS[] = {[SUPER_MAX] = 1, [SUPER_DESPERATE] = 2};
    const SuperShow *show = &scene->super;
    if (show->open == 0 || scene->ko_ticks > 0) {
        return;
    }
    const ElementArt *element =
        show->blast_age < LONG_AGO ? &art->element[show->blast_element] : element_of(art, scene);
    for (int pair = PILLAR_PAIRS[grade_of(scene)]; pair > 0; pair--) {
        for (int way = -1; way <= 1; way += 2) {
            Point foot = {show->eruption_x + way * pair * PILLAR_SPACING, 0};
            draw_once(canvas, element->pillar, show->eruption_age - pair * PILLAR_STAGGER_TICKS,
                      scene_to_screen(scene, foot));
        }
    }
    draw_once(canvas, element->blast, show->blast_age, scene_to_screen(scene, show->blast_at));
}

/* Two cuts of light cross on the victim. */
static void draw_cuts(Canvas *canvas, Point at, int age, Colour colour) {
    enum { REACH = SCREEN_W, RISE = 300, WIDTH = 26, SECOND_CUT_AT = 4, OPEN_TICKS = 6 };
    for (int cut = 0; cut < 2 && age >= cut * SECOND_CUT_AT; cut++) {
        int half = ease_out(4, WIDTH, age - cut * SECOND_CUT_AT, OPEN_TICKS);
        int rise = cut ? -RISE : RISE;
        Point blade[] = {{at.x - REACH, at.y + rise},
                         {at.x, at.y - half},
                         {at.x + REACH, at.y - rise},
                         {at.x, at.y + half}};
        canvas_polygon(canvas, blade, COUNT_OF(blade), colour);
    }
}

/* Discs of light swell from the victim, each inside the last and darker than it. Any one pixel
 * brightens once and then only dims. */
static void draw_shock_wave(Canvas *canvas, Point at, int age, Theme theme) {
    enum { DISCS = 5, GROWTH = 52, DISC_EVERY_TICKS = 4, COVERING = SCREEN_W + SCREEN_H / 4 };
    Colour tone[DISCS] = {COLOUR_WHITE, theme.light, colour_mix(theme.light, theme.mid, 128),
                          theme.mid, colour_mix(theme.mid, theme.dark, 70)};
    int outermost = clamp_int((age - COVERING / GROWTH - 1) / DISC_EVERY_TICKS, 0, DISCS - 1);
    for (int disc = outermost; disc < DISCS && age > disc * DISC_EVERY_TICKS; disc++) {
        int radius = min_int((age - disc * DISC_EVERY_TICKS) * GROWTH, COVERING);
        canvas_ellipse(canvas, at, radius, radius, tone[disc]);
    }
}

void super_show_draw_finish(const FightArt *art, const FightScene *scene, Canvas *canvas) {
    Theme theme = element_of(art, scene)->theme;
    Point at = scene_to_screen(scene, scene->ko_at);
    int age = SUPER_FINISH_TICKS - scene->ko_ticks;
    if (age < FINISH_DARK_TICKS + FINISH_WAVE_TICKS) {
        canvas_fill(canvas, SCREEN_BOX, COLOUR_INK);
        draw_cuts(canvas, at, age, theme.mid);
        draw_shock_wave(canvas, at, age - FINISH_DARK_TICKS, theme);
        return;
    }
    super_show_draw_backdrop(art, scene, canvas);
}

void super_show_draw_glare(const FightArt *art, const FightScene *scene, Canvas *canvas) {
    enum { FADE_TICKS = 12 };
    if (!scene->super.finishes || scene->ko_ticks == 0) {
        return;
    }
    Theme theme = element_of(art, scene)->theme;
    int age = SUPER_FINISH_TICKS - scene->ko_ticks;
    int glare = ease_linear(255, 0, age - FINISH_DARK_TICKS - FINISH_WAVE_TICKS, FADE_TICKS);
    canvas_fill(canvas, SCREEN_BOX, RGBA(colour_mix(theme.mid, theme.dark, 70), glare));
}
