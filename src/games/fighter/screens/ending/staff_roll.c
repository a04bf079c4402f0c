/* The staff roll: the cast passes from right to left, each taking a bow. */
#include "games/fighter/screens/ending/pages.h"
#include "games/fighter/view/lettering.h"

enum { PITCH = 230, GROUND_Y = 262, STILL_TICKS = 4 * TICKS_PER_SECOND, BOW_X = 430 };

static void draw_member(const FightView *view, int character, int x, int bowing_ticks, Ui *ui) {
    const FightArt *art = view->art;
    const Character *who = &art->roster->character[character];
    Look look = {character};
    Theme theme = art->figure[character].theme;
    const Point beam[] = {{x - 24, 0}, {x + 24, 0}, {x + 96, GROUND_Y}, {x - 96, GROUND_Y}};
    canvas_polygon(ui->canvas, beam, COUNT_OF(beam), RGBA(theme.mid, 44));
    canvas_ellipse(ui->canvas, (Point){x, GROUND_Y}, 96, 9, theme.mid);
    Sprite body = bowing_ticks < 0 ? figure_playing(art, look, BODY_STAND, view->age)
                                   : figure_playing(art, look, BODY_WIN, bowing_ticks);
    figure_draw_standing(ui->canvas, body, (Point){x, GROUND_Y}, (SpriteStyle){.flip = true});
    text_draw(ui, (Rect){x - PITCH / 2, GROUND_Y + 14, PITCH, 20}, figure_name(art, ui, character),
              decor_lettering(FONT_HEADING, ALIGN_CENTRE, theme.light));
    text_draw_wrapped(ui, (Rect){x - PITCH / 2, GROUND_Y + 35, PITCH, 30},
                      tr_keyf(ui, "%s.style", who->name),
                      (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_DIM});
    if (who->team != NO_TEAM) {
        text_draw(ui, (Rect){x - PITCH / 2, 10, PITCH, 14}, figure_team_name(art, ui, who->team),
                  (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_GOLD});
    }
}

static void draw_thanks(const FightView *view, const char *champion, int x, Ui *ui) {
    Rect line = {x - SCREEN_W / 2, 196, SCREEN_W, 36};
    lettering_gleaming(view->art, ui, LETTERING_SMALL_LOGO, (Point){x, 110}, view->age);
    text_draw(ui, line,
              champion[0] ? TR_FILL(ui, "fighter.roll.and", champion).text
                          : tr(ui, "fighter.roll.and_you"),
              widget_gold(FONT_LARGE));
    text_draw(ui, (Rect){line.x, line.y + 48, line.w, 20}, tr(ui, "fighter.roll.thanks"),
              decor_lettering(FONT_HEADING, ALIGN_CENTRE, COLOUR_CYAN));
}

void ending_draw_staff_roll(const FightView *view, const char *champion, Ui *ui) {
    int count = view->art->roster->count;
    int first_x = SCREEN_W + PITCH / 2;
    int thanks_x = first_x + count * PITCH + SCREEN_W / 2;
    int travel = thanks_x - SCREEN_W / 2;
    int moving_ticks = STAFF_ROLL_TICKS - STILL_TICKS;
    int scroll = ease_linear(0, travel, view->age, moving_ticks);
    canvas_gradient(ui->canvas, SCREEN_BOX, COLOUR_INK, COLOUR_NIGHT);
    decor_embers(ui->canvas, SCREEN_BOX, COLOUR_GOLD, view->age / 2);
    text_draw(ui, (Rect){-scroll, 140, SCREEN_W, 36}, tr(ui, "fighter.roll.title"),
              widget_gold(FONT_LARGE));
    for (int i = 0; i < count; i++) {
        int x = first_x + i * PITCH - scroll;
        if (x > -PITCH && x < SCREEN_W + PITCH) {
            draw_member(view, i, x, (BOW_X - x) * moving_ticks / travel, ui);
        }
    }
    draw_thanks(view, champion, thanks_x - scroll, ui);
}
