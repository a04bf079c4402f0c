#include "games/fighter/session/replays.h"

#include <string.h>

#include "base/utf8.h"
#include "games/fighter/view/decor.h"
#include "games/fighter/view/lettering.h"

void replays_begin_match(const SessionTick *turn) {
    Session *session = turn->session;
    const MatchConfig *config = &session->match_config;
    session->recorder.running = false;
    if (config->level[0] > 0 || config->level[1] > 0) {
        return;
    }
    ReplayLabel label = {.setup = config->setup,
                         .direct = session->launch == LAUNCH_DIRECT,
                         .date = turn->input->date};
    utf8_copy(label.stage, sizeof label.stage, turn->art->stage[config->stage].name);
    archive_begin_match(turn->art->roster, &session->recorder, &label);
}

void replays_follow_match(const SessionTick *turn, const Buttons held[SEATS]) {
    ReplayRecorder *recorder = &turn->session->recorder;
    const Match *match = &turn->session->bout.match;
    archive_follow_match(recorder, held, match);
    if (match->phase != MATCH_OVER) {
        return;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        ReplayPlayer *player = &recorder->replay.label.player[seat];
        player->profile = turn->input->seat[seat].profile;
        utf8_copy(player->initials, sizeof player->initials,
                  profile_initials(turn->input->names, player->profile));
    }
    archive_keep_match(turn->art->roster, recorder, match, turn->input->records, turn->events);
}

void replays_update_names(const Records *names, ReplayLabel *label) {
    for (ReplayPlayer *player = label->player; player < label->player + SEATS; player++) {
        const char *today = profile_initials(names, player->profile);
        bool is_same = strcmp(today, player->initials) == 0 ||
                       strcmp(today, HIDDEN_INITIALS) == 0 ||
                       strcmp(player->initials, HIDDEN_INITIALS) == 0;
        player->profile = is_same ? player->profile : GUEST;
        utf8_copy(player->initials, sizeof player->initials, is_same ? today : "");
    }
}

const char *replays_name(const ReplayLabel *label, int side, Ui *ui) {
    const char *initials = label->player[side].initials;
    return initials[0] ? initials : tr(ui, side == 0 ? "fighter.p1" : "fighter.p2");
}

ReplayVerdict replays_fetch(const SessionTick *turn, int number) {
    MatchReplay *replay = &turn->session->viewer.replay;
    ReplayVerdict verdict = archive_read(turn->art->roster, turn->input->records, number, replay);
    replays_update_names(turn->input->names, &replay->label);
    return verdict;
}

static void draw_side(const FightArt *art, const ReplayLabel *label, int side, int age, Ui *ui) {
    enum { BAND_Y = 40, BAND_H = 240 };
    const Team *team = &label->setup.team[side];
    Theme theme = art->figure[team->character[0]].theme;
    Rect half = side_box(side, (Rect){0, BAND_Y, SCREEN_W / 2, BAND_H});
    decor_streaks(ui->canvas, half, theme, age, side == 0 ? 1 : -1);
    Rect outer = canvas_clip(ui->canvas, half);
    Point at = {side_x(side, ease_out(-120, 140, age, 14)), BAND_Y + BAND_H + 40};
    sprite_draw_styled(ui->canvas, figure_portrait(art, look_of_member(team, 0)), at,
                       (SpriteStyle){.flip = side == 1});
    ui->canvas->clip = outer;
    text_draw(ui, side_box(side, (Rect){16, BAND_Y + BAND_H + 4, 130, 38}),
              replays_name(label, side, ui),
              decor_lettering(FONT_LARGE, side_align(side), widget_seat_colour(side)));
    if (team->count == 1) {
        text_draw(ui, side_box(side, (Rect){150, BAND_Y + BAND_H + 14, 150, 18}),
                  figure_name(art, ui, team->character[0]),
                  decor_lettering(FONT_HEADING, side_align(side), COLOUR_CREAM));
        return;
    }
    for (int member = 0; member < team->count; member++) {
        Rect box = {150 + member * (FACE_SIZE + 6), BAND_Y + BAND_H + 9, FACE_SIZE, 28};
        figure_draw_face(art, ui->canvas, look_of_member(team, member), side_box(side, box),
                         COLOUR_EDGE, (SpriteStyle){.flip = side == 1});
    }
}

void replays_draw_card(const FightArt *art, const Session *session, const char *title, int age,
                       Ui *ui) {
    canvas_fill(ui->canvas, SCREEN_BOX, COLOUR_INK);
    for (int side = 0; side < SEATS; side++) {
        draw_side(art, &session->viewer.replay.label, side, age, ui);
    }
    canvas_fill(ui->canvas, (Rect){SCREEN_W / 2 - 1, 40, 2, 240}, COLOUR_GOLD);
    lettering_slam(art, ui, LETTERING_VERSUS, 160, age - 12, INT16_MAX);
    widget_header(ui, title);
}
