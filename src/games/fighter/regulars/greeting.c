#include "games/fighter/regulars/greeting.h"

#include "base/utf8.h"
#include "games/fighter/regulars/ghosts.h"
#include "games/fighter/view/decor.h"

enum { GREETING_SECONDS = 12, DEAF_TICKS = 20, PANEL_W = 280, PANEL_H = 204 };

void greeting_open(const SessionTick *turn, int seat) {
    Player *player = &turn->session->player[seat];
    FightRecord record = player->record;
    player->greeting = (Greeting){GREETING_SECONDS * TICKS_PER_SECOND, record.news};
    for (int i = 0; i < record.news.victors; i++) {
        utf8_copy(player->greeting.victor[i], sizeof player->greeting.victor[i],
                  profile_initials(turn->input->names, record.news.victor[i]));
    }
    if (record.news.wins + record.news.losses > 0) {
        record.news = (GhostNews){0};
        record_write(turn->art->roster, &record, seat, turn->events);
    }
}

static bool has_last_pick(const Session *session, const Player *player) {
    return player->team.count > 0 && !player->picked && !mode_is_practice(session->mode);
}

static int age_of(const Greeting *greeting) {
    return GREETING_SECONDS * TICKS_PER_SECOND - greeting->ticks_left;
}

void greeting_tick(const SessionTick *turn, int seat, const Pad *pad) {
    Player *player = &turn->session->player[seat];
    player->greeting.ticks_left--;
    if (age_of(&player->greeting) > DEAF_TICKS &&
        pad->pressed & (BUTTON_A | BUTTON_B | BUTTON_START)) {
        player->repeats = !(pad->pressed & BUTTON_B) && has_last_pick(turn->session, player);
        player->greeting.ticks_left = 0;
        events_sound(turn->events, player->repeats ? "fight.pick" : "menu.ok", 0);
    }
}

static Phrase victors_of(const Greeting *greeting, Ui *ui) {
    Phrase names = {0};
    for (int i = 0; i < greeting->news.victors; i++) {
        const char *name = greeting->victor[i];
        names = phrase_format("%s%s%s", names.text, i > 0 ? ", " : "",
                              name[0] ? name : tr(ui, "fighter.greeting.guest"));
    }
    return names;
}

static Phrase news_of(const Session *session, const Player *player, Ui *ui) {
    const GhostNews *news = &player->greeting.news;
    if (news->wins + news->losses > 0) {
        Phrase score =
            TR_FILL(ui, "fighter.greeting.news", NUMBER(news->wins), NUMBER(news->losses));
        Phrase victors =
            TR_FILL(ui, news->victors ? "fighter.greeting.victors" : "fighter.greeting.unbeaten",
                    victors_of(&player->greeting, ui).text);
        return phrase_format("%s\n%s", score.text, victors.text);
    }
    const char *key = !ghosts_are_on(session)           ? "fighter.greeting.kept"
                      : player->record.ghosts.count > 0 ? "fighter.greeting.quiet"
                                                        : "fighter.greeting.learns";
    return phrase_format("%s", tr(ui, key));
}

static void draw_last_pick(const FightArt *art, const Player *player, Rect room, Ui *ui) {
    enum { PITCH = FACE_SIZE + 6, WORDS_W = 108 };
    const Team *team = &player->team;
    const char *mode = tr(ui, team->count > 1                      ? "fighter.mode.teams"
                              : player->last_mode == MODE_SURVIVAL ? "fighter.more.survival"
                              : player->last_mode == MODE_GHOSTS   ? "fighter.more.ghosts"
                                                                   : "fighter.mode.single");
    const char *controls =
        tr(ui, team->simple ? "fighter.greeting.simple" : "fighter.greeting.classic");
    int x = room.x + (room.w - team->count * PITCH - WORDS_W) / 2;
    Rect words = {x + team->count * PITCH + 4, room.y + 4, WORDS_W, 16};
    text_draw(ui, words, mode, (TextStyle){.colour = COLOUR_CREAM});
    words.y += words.h;
    text_draw(ui, words, controls, (TextStyle){.colour = COLOUR_DIM});
    for (int member = 0; member < team->count; member++) {
        Rect face = {x + member * PITCH, room.y, FACE_SIZE, FACE_SIZE};
        figure_draw_face(art, ui->canvas, look_of_member(team, member), face, COLOUR_GOLD,
                         (SpriteStyle){0});
    }
}

void greeting_draw(const FightArt *art, const Session *session, int seat, Ui *ui) {
    const Player *player = &session->player[seat];
    Rect box = side_box(seat, (Rect){20, (SCREEN_H - PANEL_H) / 2, PANEL_W, PANEL_H});
    Colour colour = widget_seat_colour(seat);
    canvas_fill(ui->canvas, rect_inset(box, -6), RGBA(COLOUR_INK, 170));
    widget_panel(ui, box, colour);
    Rect in = rect_inset(box, 10);
    Rect title = {box.x + 3, box.y + 3, box.w - 6, 26};
    canvas_gradient(ui->canvas, title, colour_mix(colour, COLOUR_INK, 110),
                    colour_mix(colour, COLOUR_INK, 200));
    text_draw(ui, title, TR_FILL(ui, "fighter.greeting.title", player->initials).text,
              widget_gold(FONT_HEADING));
    text_draw(ui, (Rect){in.x, in.y + 24, in.w, 14},
              TR_FILL(ui, "fighter.rating", NUMBER(player->record.rating)).text,
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_CREAM});
    bool repeats = has_last_pick(session, player);
    Rect news = {in.x, in.y + (repeats ? 42 : 62), in.w, 62};
    canvas_gradient(ui->canvas, news, GHOST_THEME.dark, COLOUR_NIGHT);
    Phrase text = news_of(session, player, ui);
    int height = 14 * text_line_count(ui, FONT_TEXT, text.text, news.w - 8);
    text_draw_wrapped(ui,
                      (Rect){news.x + 4, news.y + max_int(news.h - height, 0) / 2, news.w - 8,
                             min_int(height, news.h)},
                      text.text, (TextStyle){.align = ALIGN_CENTRE, .colour = GHOST_THEME.light});
    if (repeats) {
        draw_last_pick(art, player, (Rect){in.x, in.y + 116, in.w, FACE_SIZE}, ui);
    }
    text_draw(ui, (Rect){in.x, in.y + in.h - 16, in.w, 16},
              tr(ui, repeats ? "fighter.greeting.hints" : "fighter.hints.next"),
              (TextStyle){.align = ALIGN_CENTRE});
}
