#include "games/fighter/screens/ending/pages.h"

#include "games/fighter/view/lettering.h"
#include "games/fighter/view/speech.h"

enum { FADE_TICKS = 24 };

void ending_draw_concession(const FightView *view, const Team *team, Ui *ui) {
    const FightArt *art = view->art;
    Look host = {art->boss, 0, MOOD_BEATEN};
    Look hero = look_of_member(team, 0);
    decor_stage(art, ui->canvas, art->figure[art->boss].stage, view->age, 90);
    decor_embers(ui->canvas, SCREEN_BOX, art->figure[art->boss].theme.light, view->age);
    sprite_draw_styled(ui->canvas, figure_portrait(art, hero), (Point){130, SPEECH_Y + 4},
                       (SpriteStyle){.tint = RGBA(COLOUR_INK, 90)});
    Point sinking = {490, SPEECH_Y + ease_linear(4, 40, view->age, CONCESSION_TICKS)};
    int gloom = ease_in(0, 220, view->age, CONCESSION_TICKS);
    sprite_draw_styled(ui->canvas, figure_portrait(art, host), sinking,
                       (SpriteStyle){.flip = true, .tint = RGBA(COLOUR_INK, gloom)});
    speech_draw(art, ui, art->boss, 1, tr(ui, "fighter.story.concession"), view->age);
}

/* Comes up out of the dark, in a frame. `foot` is the middle of its bottom edge. */
static void draw_picture(Canvas *canvas, const Clip *picture, Point foot, Colour frame, int age) {
    Sprite sprite = clip_sprite(picture, 0);
    Rect box = sprite.image->box;
    box = (Rect){foot.x + box.x, foot.y + box.y, box.w, box.h};
    canvas_frame(canvas, rect_inset(box, -1), COLOUR_INK);
    canvas_frame(canvas, rect_inset(box, -2), frame);
    sprite_draw_styled(
        canvas, sprite, foot,
        (SpriteStyle){.tint = RGBA(COLOUR_INK, ease_linear(255, 0, age, FADE_TICKS))});
}

void ending_draw_scene(const FightView *view, int team, int scene, Ui *ui) {
    enum { FOOT_Y = 258 };
    const FightArt *art = view->art;
    const NamedTeam *named = &art->roster->team[team];
    Theme theme = art->figure[named->member[0]].theme;
    const char *caption = tr_keyf(ui, "team.%s.ending.%d", named->name, scene + 1);
    canvas_gradient(ui->canvas, SCREEN_BOX, COLOUR_INK, theme.dark);
    text_draw(ui, (Rect){0, 12, SCREEN_W, 20}, figure_team_name(art, ui, team),
              decor_lettering(FONT_HEADING, ALIGN_CENTRE, theme.light));
    draw_picture(ui->canvas, atlas_clip_at(art->team_ending[team], scene),
                 (Point){SCREEN_W / 2, FOOT_Y}, theme.light, view->age);
    text_draw_wrapped(ui, (Rect){64, FOOT_Y + 14, SCREEN_W - 128, 46}, caption,
                      (TextStyle){.hidden = speech_untyped(ui, caption, view->age / 2)});
}

void ending_draw_tale(const FightView *view, Look look, Ui *ui) {
    const FightArt *art = view->art;
    const char *name = art->roster->character[look.character].name;
    const char *tale = tr_keyf(ui, "%s.ending", name);
    Theme theme = art->figure[look.character].theme;
    decor_stage(art, ui->canvas, art->figure[look.character].stage, view->age, 50);
    decor_embers(ui->canvas, SCREEN_BOX, theme.light, view->age);
    const Atlas *drawn = art->figure[look.character].ending;
    if (drawn) {
        draw_picture(ui->canvas, atlas_clip_at(drawn, 0), (Point){140, 300}, theme.light,
                     view->age);
    } else {
        sprite_draw(ui->canvas, figure_portrait(art, look),
                    (Point){ease_out(-100, 124, view->age, 30), ENDING_FLOOR_Y});
    }
    canvas_fill(ui->canvas, (Rect){0, 0, SCREEN_W, 38}, COLOUR_INK);
    canvas_fill(ui->canvas, (Rect){0, ENDING_FLOOR_Y, SCREEN_W, SCREEN_H - ENDING_FLOOR_Y},
                COLOUR_INK);
    Rect words = {292, 0, 328, 0};
    words.h =
        min_int(text_line_count(ui, FONT_TEXT, tale, words.w), 13) * text_line_height(FONT_TEXT);
    words.y = 193 - words.h / 2;
    Rect page = {words.x - 12, words.y - 40, words.w + 24, words.h + 54};
    canvas_fill(ui->canvas, page, RGBA(theme.dark, 225));
    canvas_frame(ui->canvas, page, theme.light);
    text_draw(ui, (Rect){words.x, page.y + 10, words.w, 20}, figure_name(art, ui, look.character),
              decor_lettering(FONT_HEADING, ALIGN_LEFT, theme.light));
    text_draw_wrapped(ui, words, tale,
                      (TextStyle){.hidden = speech_untyped(ui, tale, view->age / 2)});
}

void ending_draw_crown(const FightView *view, const Player *champion, Ui *ui) {
    static const int PLACES[TEAM_MOST] = {0, -150, 150};
    canvas_gradient(ui->canvas, SCREEN_BOX, RGB(0x38081c), RGB(0xc85820));
    decor_rays(ui->canvas, (Point){SCREEN_W / 2, 220}, RGBA(COLOUR_GOLD, 44), view->age);
    canvas_ellipse(ui->canvas, (Point){SCREEN_W / 2, ENDING_FLOOR_Y}, 260, 22,
                   RGBA(COLOUR_GOLD, 110));
    decor_embers(ui->canvas, SCREEN_BOX, COLOUR_CREAM, view->age);

    for (int member = 0; member < champion->team.count && member < TEAM_MOST; member++) {
        Sprite body = figure_playing(view->art, look_of_member(&champion->team, member), BODY_WIN,
                                     view->age - member * 12);
        figure_draw_standing(ui->canvas, body,
                             (Point){SCREEN_W / 2 + PLACES[member], ENDING_FLOOR_Y},
                             (SpriteStyle){.flip = PLACES[member] > 0});
    }
    lettering_gleaming(view->art, ui, LETTERING_CHAMPION, (Point){SCREEN_W / 2, 74}, view->age);
    text_draw(ui, (Rect){10, 8, 200, 20},
              TR_FILL(ui, "fighter.ending.score", NUMBER(champion->score)).text,
              decor_lettering(FONT_HEADING, ALIGN_LEFT, COLOUR_GOLD));
}

void ending_draw_unlock(const FightView *view, const Player *champion, Ui *ui) {
    const FightArt *art = view->art;
    Look boss = {art->boss};
    Theme theme = art->figure[art->boss].theme;
    canvas_gradient(ui->canvas, SCREEN_BOX, theme.dark, theme.mid);
    decor_rays(ui->canvas, (Point){170, 170}, RGBA(theme.light, 40), view->age);
    sprite_draw_styled(ui->canvas, figure_portrait(art, boss), (Point){160, ENDING_FLOOR_Y},
                       (SpriteStyle){.tint = RGBA(COLOUR_INK, ease_in(255, 0, view->age, 60))});
    canvas_fill(ui->canvas, (Rect){0, ENDING_FLOOR_Y, SCREEN_W, SCREEN_H - ENDING_FLOOR_Y},
                COLOUR_INK);
    text_draw(ui, (Rect){320, 90, 310, 20}, tr(ui, "fighter.unlock.feat"),
              widget_gold(FONT_HEADING));
    text_draw(ui, (Rect){320, 118, 310, 36}, figure_name(art, ui, art->boss),
              decor_lettering(FONT_LARGE, ALIGN_CENTRE, theme.light));
    Phrase news = champion->initials[0] ? TR_FILL(ui, "fighter.unlock.kept", champion->initials)
                                        : phrase_format("%s", tr(ui, "fighter.unlock.guest"));
    text_draw_wrapped(ui, (Rect){330, 170, 290, 46}, news.text, (TextStyle){.align = ALIGN_CENTRE});
    widget_countdown(ui, view->ticks_left);
}
