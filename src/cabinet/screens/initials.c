#include "cabinet/screens/initials.h"

#include "cabinet/screens/look.h"
#include "ui/text_entry.h"

enum { INITIALS_TICKS = 30 * TICKS_PER_SECOND, DEAF_TICKS = 20, HAMMERING_TICKS = 90 };

typedef struct {
    int board, place, seat;
    TextEntry entry;
    bool has_steered;
} InitialsState;

static void enter(void *state, const ScreenTick *tick) {
    const InitialsParts *parts = SCREEN_PARTS(tick);
    const Slot *slot = parts->running->playing;
    int board = 0;
    while (board + 1 < slot->board_count && scores_unnamed(&slot->board[board]) == NO_PLACE) {
        board++;
    }
    const Scores *scores = &slot->board[board];
    int place = scores_unnamed(scores);
    if (place == NO_PLACE) {
        screen_replace(tick->stack, SCREEN_RANKING, 0);
        return;
    }
    *(InitialsState *)state = (InitialsState){
        board, place, wrap_int(scores->note[place].seat, SEATS), text_entry_new(ENTRY_INITIALS)};
    events_music(tick->events, "ranking");
}

static void tick_initials(void *state, const ScreenTick *tick) {
    InitialsState *initials = state;
    const InitialsParts *parts = SCREEN_PARTS(tick);
    Slot *slot = parts->running->playing;
    const Pad *pad = &context_input(tick->context)->pad[initials->seat];
    initials->has_steered |= (pad->pressed & BUTTONS_STICK) != 0;
    if (tick->self->age < (initials->has_steered ? DEAF_TICKS : HAMMERING_TICKS)) {
        return; /* the player may still be hurrying GAME OVER along */
    }
    if (text_entry_tick(&initials->entry, pad, tick->events) == ENTRY_DONE ||
        pad->pressed & BUTTON_START || tick->self->age >= INITIALS_TICKS) {
        scores_name(&slot->board[initials->board], initials->place, initials->entry.text);
        slot_put_board(slot, initials->board, parts->store);
        profiles_hide_scores(parts->running->profiles);
        events_sound(tick->events, "menu.ok", 0);
        screen_replace(tick->stack, SCREEN_INITIALS, 0);
    }
}

static void draw(const void *state, const ScreenView *view, Ui *ui) {
    const InitialsState *initials = state;
    const InitialsParts *parts = SCREEN_PARTS(view);
    const Slot *slot = parts->running->playing;
    int seat = initials->seat;
    widget_backdrop(ui, widget_seat_colour(seat));
    widget_header(
        ui, tr(ui, initials->place == 0 ? "cabinet.initials.best" : "cabinet.initials.title"));
    widget_countdown(ui, INITIALS_TICKS - view->self->age);
    look_line(ui, 50, TR_FILL(ui, "cabinet.initials.place", NUMBER(initials->place + 1)).text,
              widget_gold(FONT_HUGE));
    for (int side = -1; side <= 1; side += 2) {
        look_coin(ui, (Point){SCREEN_W / 2 + side * 220, 86}, 22, ui->tick);
    }
    const Score *score = &slot->board[initials->board].ranking.place[initials->place];
    look_line(ui, 130, slot->game->describe_score(slot->content, ui, score).text,
              (TextStyle){.colour = COLOUR_CREAM});
    widget_panel(ui, (Rect){130, 160, 380, 148}, widget_seat_colour(seat));
    look_line(ui, 174, TR_FILL(ui, "cabinet.initials.ask", NUMBER(seat + 1)).text,
              (TextStyle){.font = FONT_HEADING});
    text_entry_draw(ui, &initials->entry, (Point){SCREEN_W / 2, 250});
    widget_hints(ui, tr(ui, "cabinet.initials.hints"));
    look_transition(ui, view->self->age, WIPE_TICKS);
}

const Screen INITIALS_SCREEN = {.name = "initials",
                                .state_size = sizeof(InitialsState),
                                .enter = enter,
                                .tick = tick_initials,
                                .draw = draw};
