#include "games/fighter/view/attract/opening.h"

#include "games/fighter/view/decor.h"
#include "games/fighter/view/figure.h"

enum {
    HARBOUR_TICKS = 130,
    HOST_TICKS = 230,
    CLASH_TICKS = 130,
    TEAMS_TICKS = FIGHT_OPENING_TICKS - HARBOUR_TICKS - HOST_TICKS - CLASH_TICKS,
};
enum { TOP_BAR_H = 34, BOTTOM_BAR_Y = 292, GROUND_Y = 274, FADE_TICKS = 16 };

static void draw_bars(Ui *ui) {
    canvas_fill(ui->canvas, (Rect){0, 0, SCREEN_W, TOP_BAR_H}, COLOUR_INK);
    canvas_fill(ui->canvas, (Rect){0, BOTTOM_BAR_Y, SCREEN_W, SCREEN_H - BOTTOM_BAR_Y}, COLOUR_INK);
}

static void draw_caption(Ui *ui, const char *key, int age) {
    TextStyle style = decor_lettering(FONT_HEADING, ALIGN_CENTRE, COLOUR_CREAM);
    style.fade = ease_linear(255, 0, age, FADE_TICKS);
    text_draw(ui, (Rect){0, BOTTOM_BAR_Y + 4, SCREEN_W, 20}, tr(ui, key), style);
}

/* Faster than decor_stage, and one way only. */
static void draw_flyby(const FightArt *art, Ui *ui, int stage, int heading, int age, int length) {
    enum { REACH = 170, DIP = -48 }; /* the dip lifts the floor above the bottom bar */
    Point camera = {heading * ease_linear(-REACH, REACH, age, length), DIP};
    stage_draw(art->stage[stage].stage, ui->canvas, camera, age);
}

static void draw_harbour(const FightArt *art, Ui *ui, int age) {
    draw_flyby(art, ui, art->figure[art->playable[0]].stage, 1, age, HARBOUR_TICKS);
    int dusk = ease_in(0, 255, age - HARBOUR_TICKS + 2 * FADE_TICKS, 2 * FADE_TICKS);
    if (dusk > 0) {
        canvas_fill(ui->canvas, SCREEN_BOX, RGBA(COLOUR_INK, dusk));
    }
    draw_bars(ui);
    draw_caption(ui, "fighter.opening.harbour", age - 20);
}

/* A face between two rules, with the eyes in the middle of `band`. */
static void draw_eyes(const FightArt *art, Canvas *canvas, Look look, Rect band, int zoom,
                      int age) {
    Theme theme = art->figure[look.character].theme;
    Sprite portrait = figure_portrait(art, look);
    Point mark = figure_mark(portrait, MARK_HEAD, 1);
    Point at = {band.x + band.w / 2 - mark.x * zoom + ease_out(-40, 0, age, 40),
                band.y + band.h / 2 - mark.y * zoom};
    decor_streaks(canvas, band, theme, age, -1);
    Rect outer = canvas_clip(canvas, band);
    sprite_draw_styled(canvas, portrait, at, (SpriteStyle){.zoom = zoom});
    canvas->clip = outer;
    canvas_frame(canvas, rect_inset(band, -1), theme.light);
}

/* He rises as a shadow, lightning shows him, and his eyes open across the screen. */
static void draw_host(const FightArt *art, Ui *ui, int age) {
    enum { LIT_TICK = 70, EYES_TICK = 140, EYES_H = 110 };
    Look host = {art->boss >= 0 ? art->boss : art->playable[0]};
    const FigureArt *figure = &art->figure[host.character];
    draw_flyby(art, ui, figure->stage, -1, age + 2 * HOST_TICKS, 5 * HOST_TICKS);
    decor_embers(ui->canvas, SCREEN_BOX, figure->theme.light, age);
    Colour light = age < LIT_TICK ? COLOUR_INK
                                  : RGBA(0xffffff, ease_linear(255, 0, age - LIT_TICK, FADE_TICKS));
    sprite_draw_styled(ui->canvas, figure_portrait(art, host),
                       (Point){SCREEN_W / 2, BOTTOM_BAR_Y + ease_out(200, 2, age, LIT_TICK)},
                       (SpriteStyle){.tint = light});
    if (age >= EYES_TICK) {
        int height = ease_out(2, EYES_H, age - EYES_TICK, 10);
        canvas_fill(ui->canvas, SCREEN_BOX, RGBA(COLOUR_INK, 190));
        draw_eyes(art, ui->canvas, host, (Rect){0, 160 - height / 2, SCREEN_W, height}, 2,
                  age - EYES_TICK);
    }
    draw_bars(ui);
    draw_caption(ui, age < EYES_TICK ? "fighter.opening.host" : "fighter.opening.prize",
                 age < EYES_TICK ? age - 20 : age - EYES_TICK);
}

static Sprite striking(const FightArt *art, Look look, int age) {
    int move = character_find_move(&art->roster->character[look.character], "blowback");
    bool is_over = age >= art->figure[look.character].clip[BODY_CLIPS + move]->ticks;
    return is_over ? figure_playing(art, look, BODY_STAND, age)
                   : figure_posed(art, look, (FighterPose){BODY_CLIPS + move, .elapsed = age});
}

/* Runs in from the left to `x`, and strikes. */
static void draw_entrance(const FightArt *art, Canvas *canvas, Look look, int x, int age) {
    enum { RUN_TICKS = 26 };
    Point ground = {ease_linear(-120, x, age, RUN_TICKS), GROUND_Y};
    const Clip *pillar = art->figure[look.character].pillar;
    int since = age - RUN_TICKS;
    if (pillar && since >= 0 && since < pillar->ticks) {
        sprite_draw(canvas, clip_sprite(pillar, since), ground);
    }
    figure_draw_standing(
        canvas, since < 0 ? figure_playing(art, look, BODY_RUN, age) : striking(art, look, since),
        ground, (SpriteStyle){0});
}

/* On their home stage, and then as three faces. */
static void draw_team(const FightArt *art, Ui *ui, int index, int age, int length) {
    enum { STAGGER = 10, FACE_W = 204, FACE_H = 176 };
    const NamedTeam *team = &art->roster->team[index];
    int faces_at = length * 3 / 5;
    draw_flyby(art, ui, art->figure[team->member[0]].stage, 1, min_int(age, 46) + 40, 180);
    for (int i = 0; i < team->count; i++) {
        draw_entrance(art, ui->canvas, (Look){team->member[i]}, 490 - i * 180, age - i * STAGGER);
    }
    for (int i = 0; i < team->count; i++) {
        int since = age - faces_at - i * STAGGER / 2;
        int y = ease_out(i % 2 ? SCREEN_H : -FACE_H, 74, since, 8);
        if (since >= 0) {
            draw_eyes(art, ui->canvas, (Look){team->member[i], 0, MOOD_SHOUTING},
                      (Rect){SCREEN_W - (i + 1) * (FACE_W + 7), y, FACE_W, FACE_H}, 1, since);
        }
    }
    draw_bars(ui);
    Theme theme = art->figure[team->member[0]].theme;
    Rect plate = {ease_out(SCREEN_W, 130, age - 6, 12), BOTTOM_BAR_Y - 16, 380, 38};
    decor_plate(ui->canvas, plate, 14, theme.mid, theme.light);
    text_draw(ui, plate, figure_team_name(art, ui, index),
              decor_lettering(FONT_LARGE, ALIGN_CENTRE, theme.light));
}

/* Two shadows run at each other, and their blows meet. */
static void draw_clash(const FightArt *art, Ui *ui, int showing, int age) {
    enum { RUN_TICKS = 44, MEET_TICK = 76, SLOWDOWN = 2 };
    int first = art->playable[showing % art->playable_count];
    int rival = roster_find(art->roster, art->roster->character[first].rival);
    int since = age - MEET_TICK;
    Theme blaze = {RGB(0x801028), COLOUR_ORANGE, COLOUR_CREAM};
    for (int side = 0; side < SEATS; side++) {
        decor_streaks(ui->canvas, side_box(side, (Rect){0, 0, SCREEN_W / 2, BOTTOM_BAR_Y}), blaze,
                      age * 2, 2 * side - 1);
    }
    for (int side = 0; side < SEATS; side++) {
        Look look = {side == 1 && rival >= 0 ? rival : first};
        const Character *who = &art->roster->character[look.character];
        int move = character_find_move(who, "blowback");
        /* Slowed down, and held on the tick at which it lands. */
        FighterPose blow = {BODY_CLIPS + move, .phase = since >= 0,
                            .elapsed = since >= 0 ? 0 : age - RUN_TICKS,
                            .length = MEET_TICK - RUN_TICKS};
        Sprite body = age < RUN_TICKS ? figure_playing(art, look, BODY_RUN, age)
                                      : figure_posed(art, look, blow);
        Point ground = {side_x(side, ease_linear(-100, 216, age, RUN_TICKS)), BOTTOM_BAR_Y};
        sprite_draw_styled(ui->canvas, body, ground,
                           (SpriteStyle){.flip = side == 1, .tint = since < 0 ? COLOUR_INK : 0});
    }
    const Clip *spark = art->effect[FX_SPARK_KO];
    if (since >= 0 && since / SLOWDOWN < spark->ticks) {
        sprite_draw(ui->canvas, clip_sprite(spark, since / SLOWDOWN), (Point){SCREEN_W / 2, 176});
    }
    draw_bars(ui);
    draw_caption(ui, "fighter.opening.clash", age);
    int glare = ease_in(0, 255, age - CLASH_TICKS + 2 * FADE_TICKS, 2 * FADE_TICKS);
    if (glare > 0) {
        canvas_fill(ui->canvas, SCREEN_BOX, RGBA(0xffffff, glare));
    }
}

void fight_opening_draw(const FightArt *art, Ui *ui, int showing, int age) {
    int teams = art->roster->team_count;
    int teams_age = age - HARBOUR_TICKS - HOST_TICKS;
    if (age < HARBOUR_TICKS) {
        draw_harbour(art, ui, age);
    } else if (teams_age < 0 || (teams == 0 && teams_age < TEAMS_TICKS)) {
        draw_host(art, ui, age - HARBOUR_TICKS);
    } else if (teams_age < TEAMS_TICKS) {
        int length = (TEAMS_TICKS + teams - 1) / teams;
        draw_team(art, ui, teams_age / length, teams_age % length, length);
    } else {
        draw_clash(art, ui, showing, teams_age - TEAMS_TICKS);
    }
}
