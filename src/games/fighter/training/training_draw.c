/* Training's read-outs over the fight: boxes, the input log, frame data and the menu. */
#include "games/fighter/session/flow.h"
#include "games/fighter/training/training.h"
#include "games/fighter/view/move_list.h"

enum { LINE_H = 14, MENU_ROW_H = 20, MENU_W = 270, MENU_Y = 84, DATA_W = 156 };

static const char *const ROW_KEYS[PRACTICE_ROWS] = {
    "dummy", "guard", "gauge", "boxes", "reset", "record", "fighters", "trials", "leave"};

static void draw_box(const FightScene *scene, Canvas *canvas, Rect box, Colour colour) {
    Point corner = scene_to_screen(scene, (Point){box.x / SUBPIXELS, (box.y + box.h) / SUBPIXELS});
    Rect shown = {corner.x, corner.y, box.w / SUBPIXELS, box.h / SUBPIXELS};
    canvas_fill(canvas, shown, RGBA(colour, 50));
    canvas_frame(canvas, shown, colour);
}

static void draw_boxes(const Roster *roster, const Bout *bout, int side, Canvas *canvas) {
    const Side *own = &bout->match.side[side];
    StageBoxes hurt = fighter_hurt_boxes(roster, &own->fighter);
    StageBoxes hit = fighter_hit_boxes(roster, &own->fighter);
    bool immune = fighter_immunity(roster, &own->fighter) & IMMUNE_STRIKE;
    draw_box(&bout->scene, canvas, fighter_push_box(roster, &own->fighter), COLOUR_GREEN);
    for (int i = 0; i < hurt.count; i++) {
        draw_box(&bout->scene, canvas, hurt.box[i], immune ? COLOUR_WHITE : COLOUR_CYAN);
    }
    for (int i = 0; i < hit.count; i++) {
        draw_box(&bout->scene, canvas, hit.box[i], COLOUR_RED);
    }
    for (const Shot *shot = own->shot; shot < own->shot + SHOTS_MOST; shot++) {
        if (shot->live) {
            draw_box(&bout->scene, canvas, shot_box(roster, &own->fighter, shot), COLOUR_RED);
        }
    }
}

static void draw_reading(Ui *ui, Rect *line, const char *key, const char *value, Colour colour) {
    text_draw(ui, *line, tr(ui, key), (TextStyle){.colour = COLOUR_DIM});
    text_draw(ui, *line, value, (TextStyle){.align = ALIGN_RIGHT, .colour = colour});
    line->y += LINE_H;
}

static void draw_data(const FightArt *art, const Session *session, Ui *ui) {
    const Practice *practice = &session->practice;
    const Match *match = &session->bout.match;
    const Combo *combo = &match->side[1 - practice->seat].fighter.combo;
    Rect panel = side_box(1 - practice->seat, (Rect){6, 58, DATA_W, 4 * LINE_H + 6});
    Rect line = {panel.x + 5, panel.y + 3, panel.w - 10, LINE_H};
    canvas_fill(ui->canvas, panel, RGBA(COLOUR_INK, 180));
    draw_reading(ui, &line, "fighter.training.damage", NUMBER(practice->last_damage), COLOUR_WHITE);
    draw_reading(ui, &line, "fighter.training.combo",
                 phrase_format("%d / %d", combo->hits, combo->damage).text, COLOUR_WHITE);
    Phrase frames = phrase_format("-");
    if (practice->last_move != NO_MOVE) {
        int character = match->side[practice->seat].fighter.character;
        const Move *move = &art->roster->character[character].move[practice->last_move];
        frames = phrase_format("%d/%d/%d", move->startup, move->active, move->recovery);
    }
    draw_reading(ui, &line, "fighter.training.frames", frames.text, COLOUR_WHITE);
    const FrameMeter *meter = &practice->meter;
    int ahead = meter->attacker == practice->seat ? meter->advantage : -meter->advantage;
    draw_reading(ui, &line, "fighter.training.advantage",
                 meter->known ? phrase_format("%+d", ahead).text : "-",
                 ahead < 0 ? COLOUR_RED : COLOUR_GREEN);
}

static void describe_row(const void *context, Ui *ui, int row, MenuItem *item) {
    const Practice *practice = context;
    item->label = phrase_format("%s", tr_keyf(ui, "fighter.training.%s", ROW_KEYS[row]));
    item->adjustable = PRACTICE_VALUE_COUNTS[row] > 0;
    if (item->adjustable) {
        item->value = phrase_format(
            "%s", tr_keyf(ui, "fighter.training.%s.%d", ROW_KEYS[row], practice->value[row]));
    }
}

static void draw_menu(const FightArt *art, const Session *session, Ui *ui) {
    const Practice *practice = &session->practice;
    const Team *team = &session->match_config.setup.team[practice->seat];
    Rect panel = {58, MENU_Y, MENU_W, PRACTICE_ROWS * MENU_ROW_H + 16};
    canvas_fill(ui->canvas, SCREEN_BOX, RGBA(COLOUR_INK, 120));
    widget_panel(ui, panel, COLOUR_GOLD);
    menu_draw(ui, &practice->menu,
              &(MenuList){rect_inset(panel, 8), MENU_ROW_H, PRACTICE_ROWS, describe_row, practice});
    move_list_draw(art, ui, (Point){panel.x + panel.w + 20, MENU_Y}, team->character[0],
                   team->simple, session->bout.match.side[practice->seat].fighter.facing);
    widget_hints(ui, tr(ui, "fighter.training.hints"));
}

void training_draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state;
    const FightArt *art = fight_view(screen).art;
    const Session *session = fight_view(screen).session;
    const Practice *practice = &session->practice;
    bout_draw(art, &session->bout, ui);
    for (int side = 0; practice->value[PRACTICE_BOXES] && side < SEATS; side++) {
        draw_boxes(art->roster, &session->bout, side, ui->canvas);
    }
    bout_draw_caption(ui, practice->seat, tr(ui, "fighter.mode.training"),
                      training_time_left(session, ui).text);
    bout_draw_caption(ui, 1 - practice->seat, tr(ui, "fighter.training.dummy"),
                      tr(ui, "fighter.training.open"));
    if (practice->in_menu) {
        draw_menu(art, session, ui);
        return;
    }
    if (session->bout.match.freeze == 0) {
        input_log_draw(&practice->log, practice->seat, 0, ui);
        draw_data(art, session, ui);
    }
    if (practice->recording) {
        int seconds = (TAKE_TICKS_MOST - practice->take_ticks) / TICKS_PER_SECOND;
        text_draw(ui, (Rect){170, 60, 300, 16},
                  TR_FILL(ui, "fighter.training.recording", NUMBER(seconds)).text,
                  (TextStyle){.align = ALIGN_CENTRE,
                              .colour = widget_blink(ui) ? COLOUR_RED : COLOUR_WHITE});
    }
}
