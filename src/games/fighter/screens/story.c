/* The scene before the rival and before the boss: one speaks, and the other answers. */
#include <string.h>

#include "games/fighter/session/flow.h"
#include "games/fighter/session/seats.h"
#include "games/fighter/view/speech.h"

enum { STORY_PAGES = 2 };

static void turn_page(void *state, const ScreenTick *tick) {
    (void)state;
    Session *session = ((const SessionTick *)tick->context)->session;
    int page = tick->self->argument + 1;
    if (page < STORY_PAGES) {
        screen_replace(tick->stack, STEP_STORY, page);
        return;
    }
    session->player[seats_find(session, SEAT_PLAYING)].introduced = true;
    flow_to_match(session);
}

static void run(void *state, const ScreenTick *tick) {
    if (tick->self->age > SCREEN_WIPE_TICKS &&
        tick->pad.pressed & (BUTTONS_ACTION | BUTTON_START)) {
        turn_page(state, tick);
    }
}

/* A fighter's own line is meant for their own rival; the boss's is for everyone. */
static const char *line_of(const Character *speaker, const Character *hearer, bool first, Ui *ui) {
    if (speaker->boss || strcmp(speaker->rival, hearer->name) == 0) {
        return tr_keyf(ui, "%s.rival", speaker->name);
    }
    if (hearer->boss) {
        return tr(ui, "fighter.story.to_boss");
    }
    return tr(ui, first ? "fighter.story.greeting" : "fighter.story.reply");
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state;
    const FightView view = fight_view(screen);
    const FightArt *art = view.art;
    const Session *session = view.session;
    int hero_side = seats_find(session, SEAT_PLAYING);
    Look look[SEATS];
    const Character *who[SEATS];
    for (int side = 0; side < SEATS; side++) {
        look[side] = look_of_member(&session->match_config.setup.team[side], 0);
        who[side] = &art->roster->character[look[side].character];
    }
    int opener = who[1 - hero_side]->boss ? 1 - hero_side : hero_side;
    int speaker = view.argument == 0 ? opener : 1 - opener;
    look[1 - opener].mood = view.argument > 0 && who[opener]->boss ? MOOD_SHOUTING : MOOD_CONFIDENT;
    decor_stage(art, ui->canvas, session->match_config.stage, (int)(ui->tick % INT32_MAX), 80);
    for (int side = 0; side < SEATS; side++) {
        int x = view.argument == 0 ? ease_out(-120, 140, view.age, 20) : 140;
        x += side == speaker ? ease_out(0, 20, view.age, 10) : 0;
        SpriteStyle style = {.flip = side == 1,
                             .tint = RGBA(COLOUR_INK, side == speaker ? 0 : 120)};
        sprite_draw_styled(ui->canvas, figure_portrait(art, look[side]),
                           (Point){side_x(side, x), SPEECH_Y + 4}, style);
    }
    canvas_fill(ui->canvas, (Rect){0, 0, SCREEN_W, 24}, COLOUR_INK);
    speech_draw(art, ui, look[speaker].character, speaker,
                line_of(who[speaker], who[1 - speaker], view.argument == 0, ui), view.age);
    widget_hints(ui, tr(ui, "fighter.hints.next"));
}

const Screen STORY_SCREEN = {
    .name = "story",
    .seconds = 6,
    .traits = TAKES_CHALLENGE,
    .tick = run,
    .time_up = turn_page,
    .draw = draw,
};
