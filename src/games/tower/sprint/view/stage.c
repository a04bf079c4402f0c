/* What Sprint's screens share: the view, the ground behind them, and a few words. */
#include "base/duration.h"
#include "games/tower/sprint/session/seats.h"
#include "games/tower/sprint/view/parts.h"
#include "ui/backdrop.h"

TowerView sprint_view(const SprintPicture *picture, Ui *ui, int place) {
    const SprintContent *content = picture->content;
    return tower_view_of_pack(ui, content->art, &content->cache, content->looks, place);
}

TowerView sprint_run_view(const SprintPicture *picture, Ui *ui, int seat) {
    const SprintSession *session = picture->session;
    const SprintRun *run = &session->run[seat];
    TowerView view = sprint_view(picture, ui, session->place);
    int left = sprint_ticks_left(session);
    view.state = &run->climb.state;
    view.playback = &run->climb.playback;
    view.hud = (TowerHud){.demo = session->launch == LAUNCH_DEMO,
                          .seat = seat,
                          .initials = session->seat[seat].initials,
                          .timed = session->timed,
                          .ticks = session->timed ? left : session->elapsed_ticks,
                          .low = session->timed && left <= SPRINT_LOW_SECONDS * TICKS_PER_SECOND,
                          .has_panels = true,
                          .on_map = screen_top(&run->screens) == TOWER_PLAY};
    tower_view_show_floor(&view, sprint_run_floor_on_show(run));
    return view;
}

/* The title's knight would stand behind the words, so the empty middle is mirrored over him. */
static void draw_landscape(Canvas *canvas, Sprite title) {
    enum { FOLD_X = 200 };
    Rect clip = canvas_clip(canvas, (Rect){0, 0, FOLD_X, SCREEN_H});
    sprite_draw_styled(canvas, title, (Point){2 * FOLD_X, 0}, (SpriteStyle){.flip = true});
    canvas->clip = clip;
    canvas_clip(canvas, (Rect){FOLD_X, 0, SCREEN_W - FOLD_X, SCREEN_H});
    sprite_draw(canvas, title, (Point){0, 0});
    canvas->clip = clip;
}

void sprint_stage_keep(const TowerView *view, SprintStage stage) {
    Backdrop *backdrop = view->ui->backdrop;
    Canvas *canvas = &backdrop->canvas;
    if (!backdrop_ground_is_stale(backdrop, hash_quick(hash_text(HASH_START, "sprint"), stage))) {
        return;
    }
    draw_landscape(canvas, clip_sprite(view->art->title, 0));
    canvas_fill(canvas, SCREEN_BOX, RGBA(COLOUR_INK, stage == STAGE_NIGHT ? 175 : 200));
    for (int seat = 0; seat < SEATS && stage == STAGE_RACE; seat++) {
        tower_chrome_plate(canvas, rect_inset(RACE_MAP_BOX(seat), -4), widget_seat_colour(seat));
    }
    backdrop_settle(backdrop);
}

void sprint_stage_show_night(const TowerView *view) {
    sprint_stage_keep(view, STAGE_NIGHT);
    backdrop_show(view->ui->backdrop, view->canvas);
}

const char *sprint_name(const TowerView *view) {
    return tower_text(&view->pack->name, view->ui->language);
}

Phrase sprint_seat_words(Ui *ui, const SprintSession *session, int seat) {
    const char *initials = session->seat[seat].initials;
    return phrase_format("%dP %s", seat + 1, initials[0] ? initials : tr(ui, "tower.guest"));
}

Phrase sprint_result_words(Ui *ui, const SprintResult *result) {
    return TR_FILL(ui, result->won ? "sprint.result.won" : "sprint.result.unfinished",
                   NUMBER(sprint_percent(result)),
                   duration_text(result->ticks / TICKS_PER_SECOND).text);
}

const char *sprint_join_words(Ui *ui, const SprintSession *session) {
    if (sprint_is_race(session) || session->elapsed_ticks > 0) {
        return "";
    }
    return tr(ui, session->affordable[session->purchase] > 0 ? "sprint.join.start"
                                                             : "sprint.join.coin");
}

void sprint_hints_draw(Ui *ui, const SprintSession *session, const char *key) {
    if (!sprint_anyone_signs_in(session)) {
        widget_hints(ui, tr(ui, key));
    }
}

TextStyle sprint_lettering(Font font, Colour lower) {
    return (TextStyle){.font = font, .align = ALIGN_CENTRE, .lower = lower, .italic = true};
}

void sprint_clock_draw(Ui *ui, Rect box, const SprintSession *session) {
    enum { MINUTES_MOST = 9 };
    int left = sprint_ticks_left(session);
    int seconds =
        (session->timed ? left + TICKS_PER_SECOND - 1 : session->elapsed_ticks) / TICKS_PER_SECOND;
    bool low = session->timed && seconds <= SPRINT_LOW_SECONDS;
    TextStyle style = {.font = seconds / 60 > MINUTES_MOST ? FONT_HEADING : FONT_LARGE,
                       .align = ALIGN_CENTRE,
                       .colour = low && left % TICKS_PER_SECOND < 40 ? COLOUR_ORANGE : COLOUR_WHITE,
                       .lower = low ? COLOUR_RED : COLOUR_CYAN};
    text_draw(ui, box, duration_text(seconds).text, style);
}

void sprint_call_draw(Ui *ui, Rect box, const char *words, Colour colour, int age) {
    enum { OPEN_TICKS = 5, SLIDE_TICKS = 10 };
    Font font = text_width(ui, FONT_HUGE, words) + 24 < box.w ? FONT_HUGE : FONT_LARGE;
    int height = text_line_height(font) + 12;
    int open = ease_out(0, height, age + 1, OPEN_TICKS);
    Rect band = {box.x, box.y + (box.h - open) / 2, box.w, open};
    canvas_fill(ui->canvas, band, RGBA(COLOUR_INK, 190));
    canvas_fill(ui->canvas, (Rect){band.x, band.y - 2, band.w, 2}, colour);
    canvas_fill(ui->canvas, (Rect){band.x, band.y + band.h, band.w, 2}, colour);
    Rect clip = canvas_clip(ui->canvas, band);
    text_draw(ui,
              (Rect){box.x + ease_out(box.w / 2, 0, age, SLIDE_TICKS), box.y + (box.h - height) / 2,
                     box.w, height},
              words, sprint_lettering(font, colour));
    ui->canvas->clip = clip;
}

void sprint_shelf_draw(const TowerView *view, const SprintMedals *medals, Rect line) {
    int pitch = line.w / (AWARD_KINDS - AWARD_BRONZE);
    for (SprintAward award = AWARD_BRONZE; award < AWARD_KINDS; award++, line.x += pitch) {
        int count = sprint_medals_count(medals, award);
        sprint_award_draw_icon(view, award, (Point){line.x + 4, line.y + (line.h - ICON_PX) / 2},
                               count > 0);
        text_draw(view->ui, (Rect){line.x + ICON_PX + 6, line.y, pitch - ICON_PX - 4, line.h},
                  NUMBER(count),
                  tower_view_text(ALIGN_LEFT, count > 0 ? COLOUR_WHITE : COLOUR_EDGE));
    }
}
