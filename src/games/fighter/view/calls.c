#include "games/fighter/view/calls.h"

#include "games/fighter/view/decor.h"
#include "games/fighter/view/lettering.h"

enum {
    CALL_Y = 124,
    WINNER_Y = 84,
    PERFECT_Y = 270,
    FIGHT_CALL_TICKS = 36, /* the last of MATCH_READY, so that it has gone when play is live */
    FIGHT_CALL_AT = READY_TICKS - FIGHT_CALL_TICKS,
    KO_CALL_TICKS = 125,
    OPEN_TICKS = 6,
    CUT_IN_Y = 100,
    CUT_IN_H = 88,
};

static bool is_double_ko(const Match *match) {
    return match->side[0].fighter.life == 0 && match->side[1].fighter.life == 0;
}

static const char *round_voice(const Match *match) {
    static const char *const NUMBERED[] = {"voice.round1", "voice.round2", "voice.round3",
                                           "voice.round4", "voice.round5"};
    if (match->final_round) {
        return "voice.final_round";
    }
    return match->round <= COUNT_OF(NUMBERED) ? NUMBERED[match->round - 1] : "voice.ready";
}

static const char *result_voice(const Match *match) {
    if (match->round_winner == NO_SIDE) {
        return "voice.draw";
    }
    return match->perfect ? "voice.perfect" : "voice.winner";
}

void calls_tick(const Match *match, Events *events) {
    if (match->phase == MATCH_READY && match->phase_age == FIGHT_CALL_AT) {
        events_sound(events, "voice.fight", 0);
    }
}

void calls_announce(const Match *match, Events *events) {
    switch (match->phase) {
    case MATCH_READY:
        events_sound(events, round_voice(match), 0);
        break;
    case MATCH_KO:
        events_sound(events, is_double_ko(match) ? "voice.double_ko" : "voice.ko", 0);
        break;
    case MATCH_TIME_UP:
        events_sound(events, "voice.time", 0);
        break;
    case MATCH_RESULT:
        events_sound(events, result_voice(match), 0);
        break;
    default:
        break;
    }
}

/* A dark ribbon that opens across the screen. */
static void draw_ribbon(Canvas *canvas, int y, int height, Colour rim, int age) {
    int open = ease_out(0, height, age, OPEN_TICKS);
    Rect ribbon = {0, y - open / 2, SCREEN_W, open};
    canvas_fill(canvas, ribbon, RGBA(COLOUR_INK, 170));
    canvas_fill(canvas, (Rect){0, ribbon.y - 2, SCREEN_W, 2}, rim);
    canvas_fill(canvas, (Rect){0, ribbon.y + open, SCREEN_W, 2}, rim);
}

static void draw_round(const FightArt *art, const Match *match, Ui *ui) {
    int age = match->phase_age;
    int away = ease_out(SCREEN_W, 0, age, 2 * OPEN_TICKS);
    draw_ribbon(ui->canvas, CALL_Y, 44, match->final_round ? COLOUR_RED : COLOUR_CYAN, age);
    if (match->final_round) {
        lettering_draw(art, ui->canvas, LETTERING_FINAL_ROUND, ui->language,
                       (Point){SCREEN_W / 2 - away, CALL_Y}, (SpriteStyle){0});
    } else {
        lettering_round(art, ui, match->round, (Point){SCREEN_W / 2, CALL_Y}, away);
    }
}

static void draw_result(const FightArt *art, const Match *match, Ui *ui) {
    int age = match->phase_age;
    if (match->round_winner == NO_SIDE) {
        lettering_slam(art, ui, LETTERING_DRAW, CALL_Y, age, INT16_MAX);
        return;
    }
    int winner = match->side[match->round_winner].fighter.character;
    Theme theme = art->figure[winner].theme;
    draw_ribbon(ui->canvas, WINNER_Y, 40, theme.mid, age);
    text_draw(ui, (Rect){ease_out(SCREEN_W, 0, age, 2 * OPEN_TICKS), WINNER_Y - 18, SCREEN_W, 36},
              TR_FILL(ui, "fighter.call.wins", figure_name(art, ui, winner)).text,
              decor_lettering(FONT_LARGE, ALIGN_CENTRE, theme.light));
    if (match->perfect) {
        lettering_slam(art, ui, LETTERING_PERFECT, PERFECT_Y, age - 3 * OPEN_TICKS, INT16_MAX);
    }
}

static Sprite cut_in_portrait(const FightArt *art, const Fighter *fighter) {
    return figure_portrait(art, look_with_mood(look_of_fighter(fighter), MOOD_SHOUTING));
}

static const char *super_key(const SceneSide *own) {
    if (own->super_desperate) {
        return "fighter.call.desperation";
    }
    return own->super_max ? "fighter.call.max_super" : "fighter.call.super";
}

/* The portrait's face crosses a strip of speed lines, beside the name of the move. */
static void draw_cut_in(const FightArt *art, const FightScene *scene, const Match *match, int side,
                        Ui *ui) {
    const Fighter *fighter = &match->side[side].fighter;
    const Character *character = &art->roster->character[fighter->character];
    const SceneSide *own = &scene->side[side];
    Theme theme = art->figure[fighter->character].theme;
    int age = SUPER_FREEZE_TICKS - match->freeze;
    int height = ease_out(0, CUT_IN_H, min_int(age + 1, match->freeze), OPEN_TICKS - 1);
    bool shared = match->flashing[1 - side];
    Rect strip = side_box(side, (Rect){0, CUT_IN_Y - height / 2, SCREEN_W >> shared, height});
    decor_streaks(ui->canvas, strip, theme, scene->tick * 2, side == 0 ? -1 : 1);
    canvas_frame(ui->canvas, rect_inset(strip, -1), own->super_max ? COLOUR_GOLD : COLOUR_WHITE);
    canvas_frame(ui->canvas, rect_inset(strip, -2), COLOUR_INK);

    Rect outer = canvas_clip(ui->canvas, strip);
    Sprite portrait = cut_in_portrait(art, fighter);
    int x = ease_out(-100, 130, age, 8) + age / 2;
    Point at = {side_x(side, x), CUT_IN_Y - figure_portrait_eyes(portrait)};
    sprite_draw_styled(
        ui->canvas, portrait, at,
        (SpriteStyle){.flip = side == 1, .tint = RGBA(0xffffff, ease_out(255, 0, age - 2, 8))});
    if (!shared) {
        Rect name =
            side_box(side, (Rect){ease_out(SCREEN_W, 250, age, 10), CUT_IN_Y - 14, 384, 36});
        const char *text =
            tr_keyf(ui, "%s.move.%s", character->name, character->move[own->super_move].clip);
        Font font = text_width(ui, FONT_LARGE, text) < name.w - 16 ? FONT_LARGE : FONT_HEADING;
        text_draw(ui, name, text, decor_lettering(font, ALIGN_CENTRE, theme.light));
        text_draw(ui, (Rect){name.x, name.y - 20, name.w, 18}, tr(ui, super_key(own)),
                  widget_gold(FONT_HEADING));
    }
    ui->canvas->clip = outer;
}

void calls_draw_behind(const FightArt *art, const Match *match, Ui *ui) {
    if (match->phase == MATCH_KO) {
        lettering_slam(art, ui, is_double_ko(match) ? LETTERING_DOUBLE_KO : LETTERING_KO, CALL_Y,
                       match->phase_age - OPEN_TICKS, KO_CALL_TICKS);
    }
}

void calls_draw(const FightArt *art, const FightScene *scene, const Match *match, Ui *ui) {
    int age = match->phase_age;
    for (int side = 0; side < SEATS; side++) {
        if (match->freeze > 0 && match->flashing[side]) {
            draw_cut_in(art, scene, match, side, ui);
        }
    }
    switch (match->phase) {
    case MATCH_READY:
        if (age < FIGHT_CALL_AT) {
            draw_round(art, match, ui);
        }
        lettering_slam(art, ui, LETTERING_FIGHT, CALL_Y, age - FIGHT_CALL_AT, FIGHT_CALL_TICKS);
        break;
    case MATCH_TIME_UP:
        lettering_slam(art, ui, LETTERING_TIME_UP, CALL_Y, age, KO_CALL_TICKS);
        break;
    case MATCH_RESULT:
        draw_result(art, match, ui);
        break;
    default:
        break;
    }
}

void calls_prefetch(const FightArt *art, const Match *match, Language language) {
    for (int side = 0; side < SEATS; side++) {
        SpriteStyle style = {.flip = side == 1};
        sprite_prefetch(cut_in_portrait(art, &match->side[side].fighter), style);
        sprite_prefetch(clip_sprite(art->effect[FX_SUPER_FLASH], 0), style);
        sprite_prefetch(clip_sprite(art->effect[FX_SPARK_KO], 0), style);
    }
    for (int zoom = 1; zoom <= 2 && match->phase == MATCH_READY; zoom++) {
        sprite_prefetch(clip_sprite(art->word[LETTERING_FIGHT][language], 0),
                        (SpriteStyle){.zoom = zoom});
    }
}
