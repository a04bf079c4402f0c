/* Character select's picture: a wing for each player, a dais between, and the roster below. */
#include "games/fighter/screens/select.h"
#include "games/fighter/session/regular.h"
#include "games/fighter/session/seats.h"
#include "games/fighter/view/lettering.h"
#include "games/fighter/view/move_list.h"

enum { WING_W = 184, WING_Y = 34, WING_H = 160, DAIS_Y = 256, SLOT_SIZE = 28, SLOT_Y = 206 };
enum { STRIP_Y = 270, CELL_Y = 286, CELL_GAP = 2, TEAM_GAP = 6, ROULETTE_TICKS = 20 };

/* One seat, as its wing shows it. */
typedef struct {
    const FightArt *art;
    const Session *session;
    const TeamPick *pick;
    int seat;
    Look look;
    bool is_locked;  /* the cursor is on a boss who is not yet theirs */
    bool is_mystery; /* on him, or on the random pick */
    int age;
} Wing;

static Wing wing_of(const FightView *view, const TeamPick *pick, int seat) {
    const FightArt *art = view->art;
    Wing wing = {art, view->session, pick, seat, .age = view->age};
    int character = picking_character(art, pick->grid.cursor);
    wing.is_locked =
        !pick->done && picking_is_locked(art, &view->session->player[seat], pick->grid.cursor);
    wing.is_mystery = wing.is_locked || (!pick->done && character == RANDOM_PICK);
    if (character == RANDOM_PICK) {
        character = art->playable[view->age / ROULETTE_TICKS % art->playable_count];
    }
    wing.look = pick->done ? look_of_member(&pick->team, pick->team.count - 1) : (Look){character};
    wing.look.mood = pick->done ? MOOD_SHOUTING : MOOD_CONFIDENT;
    return wing;
}

static void draw_controls(const Wing *wing, Ui *ui) {
    int seat = wing->seat;
    text_draw(ui, side_box(seat, (Rect){4, 40, WING_W - 8, 20}), tr(ui, "fighter.select.controls"),
              decor_lettering(FONT_HEADING, ALIGN_CENTRE, widget_seat_colour(seat)));
    for (int i = 0; i < CONTROL_SCHEMES; i++) {
        const char *key = i == CONTROLS_SIMPLE ? "fighter.select.simple" : "fighter.select.classic";
        bool chosen = wing->pick->controls.cursor == i;
        Rect card = side_box(seat, (Rect){chosen ? 14 : 6, 64 + i * 102, WING_W + 6, 96});
        widget_panel(ui, card, chosen ? COLOUR_GOLD : COLOUR_EDGE);
        Rect title = {card.x + 4, card.y + 4, card.w - 8, 24};
        canvas_gradient(ui->canvas, title, chosen ? RGB(0xc83048) : COLOUR_NIGHT, COLOUR_INK);
        text_draw(ui, title, tr(ui, key),
                  decor_lettering(FONT_HEADING, ALIGN_CENTRE, chosen ? COLOUR_GOLD : COLOUR_EDGE));
        text_draw_wrapped(ui, (Rect){card.x + 10, card.y + 31, card.w - 16, 62},
                          tr_keyf(ui, "%s.about", key),
                          (TextStyle){.colour = chosen ? 0 : COLOUR_DIM});
    }
}

/* An empty slot shows in shadow who had it last time. */
static void draw_slots(const Wing *wing, Ui *ui) {
    const Team *team = &wing->pick->team;
    const Team *last = &wing->session->player[wing->seat].team;
    int slots = picking_slots(wing->session);
    for (int slot = 0; slot < slots; slot++) {
        int x = WING_W / 2 + (2 * slot + 1 - slots) * (SLOT_SIZE / 2 + 4) - SLOT_SIZE / 2;
        Rect box = side_box(wing->seat, (Rect){x, SLOT_Y, SLOT_SIZE, SLOT_SIZE});
        SpriteStyle style = {.flip = wing->seat == 1};
        Colour frame = slot == team->count && widget_blink(ui) ? COLOUR_GOLD : COLOUR_PANEL;
        if (slot < team->count) {
            int glare =
                slot == team->count - 1 ? ease_linear(255, 0, wing->pick->since_pick, 14) : 0;
            style.tint = RGBA(0xffffff, glare);
            figure_draw_face(wing->art, ui->canvas, look_of_member(team, slot), box,
                             widget_seat_colour(wing->seat), style);
        } else if (slot < last->count) {
            figure_draw_face(wing->art, ui->canvas, look_of_member(last, slot), box, frame, style);
            canvas_fill(ui->canvas, box, RGBA(COLOUR_INK, 150));
        } else {
            canvas_fill(ui->canvas, rect_inset(box, -3), COLOUR_INK);
            canvas_frame(ui->canvas, rect_inset(box, -2), frame);
            text_draw(ui, box, NUMBER(slot + 1), (TextStyle){FONT_HEADING, ALIGN_CENTRE, frame});
        }
    }
}

static void draw_wing(const Wing *wing, Ui *ui) {
    const FightArt *art = wing->art;
    int seat = wing->seat;
    int character = wing->look.character;
    Theme theme = wing->is_mystery ? (Theme){COLOUR_NIGHT, COLOUR_EDGE, COLOUR_WHITE}
                                   : art->figure[character].theme;
    Rect box = side_box(seat, (Rect){0, WING_Y, WING_W, WING_H});
    decor_streaks(ui->canvas, box, theme, wing->age, seat == 0 ? -1 : 1);
    Rect outer = canvas_clip(ui->canvas, box);
    int glare = wing->pick->done ? ease_linear(255, 0, wing->pick->since_pick, 16) : 0;
    Sprite portrait = figure_portrait(art, wing->look);
    Point eyes = {side_x(seat, ease_out(40, WING_W / 2 + 10, wing->pick->grid.still, 8)),
                  WING_Y + 72};
    Point at = figure_portrait_origin(portrait, eyes, seat == 1);
    at.y = max_int(at.y, WING_Y + WING_H);
    sprite_draw_styled(
        ui->canvas, portrait, at,
        (SpriteStyle){.flip = seat == 1,
                      .tint = wing->is_mystery ? COLOUR_INK : RGBA(0xffffff, glare)});
    ui->canvas->clip = outer;
    canvas_frame(ui->canvas, rect_inset(box, -1), theme.light);
    canvas_frame(ui->canvas, rect_inset(box, -2), COLOUR_INK);

    Rect name = side_box(seat, (Rect){0, WING_Y + WING_H - 26, WING_W, 38});
    decor_plate(ui->canvas, (Rect){name.x, name.y + 6, name.w, 28}, 0, RGBA(theme.dark, 230),
                theme.light);
    const char *mystery = wing->is_locked ? "fighter.select.locked" : "fighter.select.random";
    text_draw(ui, name, wing->is_mystery ? tr(ui, mystery) : figure_name(art, ui, character),
              decor_lettering(FONT_LARGE, ALIGN_CENTRE, theme.light));
    text_draw_wrapped(ui, side_box(seat, (Rect){6, 239, WING_W + 20, 30}),
                      wing->is_mystery
                          ? tr_keyf(ui, "%s.about", mystery)
                          : tr_keyf(ui, "%s.style", art->roster->character[character].name),
                      (TextStyle){.align = side_align(seat)});
    draw_slots(wing, ui);
}

static void draw_on_dais(const Wing *wing, int x, Ui *ui) {
    const TeamPick *pick = wing->pick;
    int since_move = pick->chose_controls ? pick->grid.still : wing->age;
    Sprite body = pick->done ? figure_playing(wing->art, wing->look, BODY_WIN, pick->since_pick)
                             : figure_playing(wing->art, wing->look, BODY_STAND, since_move);
    Colour flash = RGBA(0xffffff, ease_linear(200, 0, since_move, 6));
    SpriteStyle style = {.flip = wing->seat == 1, .tint = wing->is_mystery ? COLOUR_INK : flash};
    figure_draw_standing(ui->canvas, body, (Point){side_x(wing->seat, x), DAIS_Y}, style);
}

static int team_of_cell(const FightArt *art, int cell) {
    int character = picking_character(art, cell);
    return character == RANDOM_PICK ? NO_TEAM : art->roster->character[character].team;
}

/* The gaps left of a cell: one wherever the team changes. */
static int gaps_before(const FightArt *art, int cell) {
    int gaps = 0;
    for (int i = 0; i <= cell; i++) {
        gaps += team_of_cell(art, i) != (i == 0 ? NO_TEAM : team_of_cell(art, i - 1));
    }
    return gaps;
}

/* The random pick is leftmost, so that it and the boss flank the teams. */
static Rect cell_box(const FightArt *art, int cell) {
    int cells = picking_cell_count(art);
    int all_gaps = gaps_before(art, cells - 1) * TEAM_GAP;
    int pitch = min_int((SCREEN_W - all_gaps - 2 * CELL_GAP) / cells, FACE_SIZE + 2 * CELL_GAP);
    int x = (SCREEN_W - cells * pitch - all_gaps) / 2;
    x += cell == cells - 1 ? 0 : (cell + 1) * pitch + gaps_before(art, cell) * TEAM_GAP;
    return (Rect){x + CELL_GAP, CELL_Y, pitch - 2 * CELL_GAP, FACE_SIZE};
}

static bool is_choosing(const TeamPick *pick) {
    return pick->chose_controls && !pick->done;
}

static void draw_cursor(const FightView *view, const TeamPick *pick, int seat, Ui *ui) {
    Rect box = cell_box(view->art, pick->grid.cursor);
    Colour colour = widget_seat_colour(seat);
    /* Ink on both sides sets it off from faces of its own colour. */
    canvas_frame(ui->canvas, box, COLOUR_INK);
    canvas_frame(ui->canvas, rect_inset(box, -5), COLOUR_INK);
    for (int ring = 1; ring <= 4; ring++) {
        canvas_frame(ui->canvas, rect_inset(box, -ring),
                     colour_mix(colour, COLOUR_WHITE, 90 + sine_wave(view->age, 24, 90)));
    }
    Rect tag = {box.x - 4 + seat * (box.w - 8), box.y + box.h - 6, 16, 10};
    canvas_fill(ui->canvas, tag, colour);
    text_draw(ui, tag, tr(ui, seat == 0 ? "fighter.p1" : "fighter.p2"),
              (TextStyle){FONT_TINY, ALIGN_CENTRE, COLOUR_INK, .bare = true});
}

static void draw_team_names(const FightArt *art, Ui *ui) {
    for (int i = 0; i < art->roster->team_count; i++) {
        const NamedTeam *team = &art->roster->team[i];
        int first = 0;
        while (team_of_cell(art, first) != i) {
            first++;
        }
        Rect left = cell_box(art, first);
        int width = team->count * (left.w + 2 * CELL_GAP) + 2;
        Rect plate = {left.x - CELL_GAP - 1, STRIP_Y, width, CELL_Y - STRIP_Y - 2};
        Theme theme = art->figure[team->member[0]].theme;
        canvas_gradient(ui->canvas, plate, theme.mid, theme.dark);
        text_draw(ui, plate,
                  text_shortened(ui, FONT_TEXT, figure_team_name(art, ui, i), width).text,
                  (TextStyle){.align = ALIGN_CENTRE});
    }
}

static void draw_cell(const FightView *view, const TeamPick picks[SEATS], int cell, Ui *ui) {
    const FightArt *art = view->art;
    Rect box = cell_box(art, cell);
    int character = picking_character(art, cell);
    bool free = false;
    bool locked = true;
    bool pointed_at = false;
    for (int seat = 0; seat < SEATS; seat++) {
        free |= is_choosing(&picks[seat]) && picking_is_free(art, view->session, picks, seat, cell);
        pointed_at |= is_choosing(&picks[seat]) && picks[seat].grid.cursor == cell;
        locked &= picking_is_locked(art, &view->session->player[seat], cell);
    }
    if (character == RANDOM_PICK) {
        character = art->playable[view->age / ROULETTE_TICKS % art->playable_count];
        figure_draw_face(art, ui->canvas, (Look){character}, box, COLOUR_EDGE,
                         (SpriteStyle){.tint = RGBA(COLOUR_NIGHT, 190)});
        text_draw(ui, box, "?", widget_gold(FONT_LARGE));
    } else if (locked) {
        figure_draw_secret(art, ui, character, box);
    } else {
        int shade = pointed_at ? 0 : 50;
        figure_draw_face(art, ui->canvas, (Look){character}, box, COLOUR_EDGE,
                         (SpriteStyle){.tint = RGBA(COLOUR_NIGHT, free ? shade : 160)});
    }
}

static void draw_roster(const FightView *view, const TeamPick picks[SEATS], Ui *ui) {
    draw_team_names(view->art, ui);
    for (int cell = 0; cell < picking_cell_count(view->art); cell++) {
        draw_cell(view, picks, cell, ui);
    }
    for (int i = 0; i < SEATS; i++) {
        int seat = (i + view->age / 16) % SEATS; /* they take turns on top of a shared cell */
        if (is_choosing(&picks[seat])) {
            draw_cursor(view, &picks[seat], seat, ui);
        }
    }
}

/* A lone player has the other wing for reading about the fighter and their team. */
static void draw_reading(const Wing *wing, Ui *ui) {
    enum { TOP = 38 };
    const FightArt *art = wing->art;
    int side = 1 - wing->seat;
    if (wing->is_mystery) {
        lettering_draw(art, ui->canvas, LETTERING_SMALL_LOGO, ui->language,
                       (Point){side_x(side, WING_W / 2 + 24), 140}, (SpriteStyle){0});
        return;
    }
    const Character *who = &art->roster->character[wing->look.character];
    bool simple = wing->pick->controls.cursor == CONTROLS_SIMPLE;
    Rect column = side_box(side, (Rect){4, TOP, MOVE_LIST_W, 0});
    move_list_draw(art, ui, (Point){column.x, column.y}, wing->look.character, simple,
                   1 - 2 * wing->seat);
    column.y += move_list_height(art, wing->look.character, simple) + 2;
    if (!wing->pick->chose_controls) {
        return;
    }
    text_draw(ui, (Rect){column.x, column.y, column.w, 14},
              figure_weakness(art, ui, wing->look.character).text,
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_CYAN});
    if (who->team != NO_TEAM) {
        Rect story = {column.x + 4, 204, column.w - 8, 18};
        text_draw(ui, story, figure_team_name(art, ui, who->team),
                  decor_lettering(FONT_HEADING, ALIGN_CENTRE, COLOUR_GOLD));
        text_draw_wrapped(ui, (Rect){story.x, story.y + 19, story.w, 46},
                          tr_keyf(ui, "team.%s.story", art->roster->team[who->team].name),
                          (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_DIM});
    }
}

static const char *title_key(const Session *session, const TeamPick picks[SEATS]) {
    if (session->mode == MODE_TRAINING && picks[0].team.count + picks[1].team.count > 0) {
        return "fighter.select.dummy";
    }
    return session->mode == MODE_TEAMS ? "fighter.select.team" : "fighter.select.fighter";
}

void picking_draw(const void *state, const ScreenView *screen, Ui *ui) {
    const TeamPick *picks = state;
    const FightView view = fight_view(screen);
    widget_backdrop(ui, COLOUR_ORANGE);
    canvas_ellipse(ui->canvas, (Point){SCREEN_W / 2, DAIS_Y}, 120, 11, RGBA(COLOUR_GOLD, 50));
    canvas_ellipse(ui->canvas, (Point){SCREEN_W / 2, DAIS_Y}, 100, 7, RGBA(COLOUR_GOLD, 50));
    bool alone = seats_count(view.session, SEAT_PLAYING) == 1;
    bool choosing_fighters = false;
    bool choosing_controls = false;
    for (int seat = 0; seat < SEATS; seat++) {
        if (view.session->player[seat].standing != SEAT_PLAYING) {
            continue;
        }
        Wing wing = wing_of(&view, &picks[seat], seat);
        draw_on_dais(&wing, alone ? 284 : 250, ui);
        if (alone) {
            draw_reading(&wing, ui);
        }
        if (picks[seat].chose_controls) {
            draw_wing(&wing, ui);
            choosing_fighters |= !picks[seat].done;
        } else {
            draw_controls(&wing, ui);
            choosing_controls = true;
        }
    }
    choosing_controls &= !choosing_fighters;
    widget_header(ui, tr(ui, choosing_controls ? "fighter.select.controls.title"
                                               : title_key(view.session, picks)));
    draw_roster(&view, picks, ui);
    widget_countdown(ui, view.ticks_left);
    regular_draw_hints(view.session, ui,
                       choosing_controls
                           ? regular_hints(view.session, ui, "fighter.select.controls.hints").text
                           : tr(ui, "fighter.select.hints"));
}
