/* Game select's picture: the games' posters side by side, and what to press. */
#include "cabinet/screens/select_view.h"

#include "cabinet/screens/look.h"
#include "cabinet/screens/offer.h"
#include "cabinet/screens/price_text.h"

enum {
    POSTER_W = 290,
    POSTER_H = 190,
    POSTER_Y = 54,
    POSTER_PITCH = 312,
    CAPTION_H = 22,
    LIFT = 6,
    MOVE_TICKS = 10,
    PROMPT_Y = 280,
    ADVICE_TICKS = 3 * TICKS_PER_SECOND,
};

/* Two posters fit; with more, the row slides to keep the marked one in the middle. */
static int row_left(const Lineup *lineup, int marked) {
    int count = lineup_offered_among(lineup, lineup->count);
    int to_middle = count > 2 ? lineup_offered_among(lineup, marked) * POSTER_PITCH
                              : (count - 1) * POSTER_PITCH / 2;
    return (SCREEN_W - POSTER_W) / 2 - to_middle;
}

static void draw_chasing_lights(Ui *ui, Rect frame, int speed) {
    enum { SPACING = 12 };
    int across = frame.w / SPACING;
    int down = frame.h / SPACING;
    for (int i = 0; i < 2 * (across + down); i++) {
        int along = i % (across + down);
        Point at = along < across ? (Point){along * frame.w / across, 0}
                                  : (Point){frame.w, (along - across) * frame.h / down};
        at = i == along ? at : (Point){frame.w - at.x, frame.h - at.y};
        bool lit = wrap_int(i - (int)(ui->tick * speed / 6 % 3), 3) == 0;
        canvas_fill(ui->canvas, (Rect){frame.x + at.x - 1, frame.y + at.y - 1, 3, 3},
                    lit ? COLOUR_WHITE : RGB(0xb06010));
    }
}

static void draw_ready_tags(const SelectState *select, Ui *ui, Rect box) {
    for (int seat = 0; seat < SEATS; seat++) {
        if (select->ready[seat]) {
            Rect tag = {seat ? box.x + box.w - 136 : box.x + 6, box.y + box.h - 2, 130, CAPTION_H};
            look_slant(ui, rect_inset(tag, -2), COLOUR_INK);
            look_slant(ui, tag, widget_seat_colour(seat));
            text_draw(ui, tag, TR_FILL(ui, "cabinet.select.ready", NUMBER(seat + 1)).text,
                      (TextStyle){.font = FONT_HEADING, .align = ALIGN_CENTRE});
        }
    }
}

static void draw_poster(const SelectState *select, const ScreenView *view, Ui *ui, const Slot *slot,
                        Rect box) {
    Canvas *canvas = ui->canvas;
    bool marked = slot->index == select->marked;
    bool chosen = marked && select->launch_ticks > 0;
    Rect whole = {box.x, box.y, box.w, box.h + CAPTION_H};
    canvas_fill(canvas, rect_inset(whole, marked ? -8 : -3), COLOUR_INK);
    canvas_fill(canvas, rect_inset(whole, marked ? -7 : -2), marked ? COLOUR_GOLD : COLOUR_PANEL);
    canvas_fill(canvas, rect_inset(whole, -1), COLOUR_INK);
    if (marked) {
        Rect lights = rect_inset(whole, -4);
        draw_chasing_lights(ui, (Rect){lights.x, lights.y, lights.w - 1, lights.h - 1},
                            chosen ? 3 : 1);
    }

    Rect before = canvas_clip(canvas, box);
    slot->game->draw_poster(slot->content, ui, box, view->self->age);
    canvas->clip = before;
    text_draw(ui, (Rect){box.x, box.y + box.h, box.w, CAPTION_H},
              chosen ? "" : tr_keyf(ui, "%s.tagline", slot->game->name),
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_CREAM});
    if (!marked) {
        canvas_fill(canvas, whole, RGBA(COLOUR_INK, 85));
    } else if (chosen) {
        int flash = ease_out(220, 0, SELECT_LAUNCH_TICKS - select->launch_ticks, 16);
        canvas_fill(canvas, box, RGBA(COLOUR_WHITE, flash));
        draw_ready_tags(select, ui, box);
    }
}

static void draw_posters(const SelectState *select, const ScreenView *view, Ui *ui) {
    const SelectParts *parts = SCREEN_PARTS(view);
    int since = select->moved_at ? view->self->age - select->moved_at : MOVE_TICKS;
    int x = ease_out(row_left(parts->lineup, select->previous),
                     row_left(parts->lineup, select->marked), since, MOVE_TICKS);
    int rise = ease_out(0, LIFT, since, MOVE_TICKS);
    for (int game = 0; game < parts->lineup->count; game++) {
        if (lineup_offers(parts->lineup, &parts->lineup->slot[game])) {
            int lift = game == select->marked ? rise : game == select->previous ? LIFT - rise : 0;
            draw_poster(select, view, ui, &parts->lineup->slot[game],
                        (Rect){x, POSTER_Y - lift, POSTER_W, POSTER_H});
            x += POSTER_PITCH;
        }
    }
}

static Phrase advice(const SelectState *select, const ScreenView *view, Ui *ui, const Slot *slot) {
    const SelectParts *parts = SCREEN_PARTS(view);
    int starts = till_affordable(parts->till, PURCHASE_START);
    Phrase lacking = price_text_money(parts->till, ui, till_units_short(parts->till, SEATS));
    if (select->note_ticks > 0 && select->note == NOTE_NEEDS_TWO) {
        return TR_FILL(ui, "cabinet.select.needs_two", lacking.text);
    }
    if (offer_resumes(parts->till, slot)) {
        return phrase_format("%s", tr(ui, "cabinet.select.resume"));
    }
    if (!till_is_free(parts->till) && owed_starts_in_all(parts->till->owed) > 0) {
        return phrase_format("%s", tr(ui, "cabinet.select.queued"));
    }
    /* A full cabinet is nearly always one with unused time, so the two lines take turns. */
    if (directory_is_full(&parts->running->profiles->directory) &&
        (!offer_has_time(parts->till, slot) || view->self->age / ADVICE_TICKS % 2 == 0)) {
        return phrase_format("%s", tr(ui, "cabinet.select.full"));
    }
    if (offer_has_time(parts->till, slot)) {
        return phrase_format("%s", tr(ui, "cabinet.select.banked"));
    }
    if (!lineup_game_for_two(parts->lineup, slot)) {
        return phrase_format("%s", tr(ui, "cabinet.select.one_player"));
    }
    return starts >= SEATS ? phrase_format("%s", tr(ui, "cabinet.select.versus"))
                           : TR_FILL(ui, "cabinet.select.versus_costs", lacking.text);
}

static void draw_prompt(const SelectState *select, const ScreenView *view, Ui *ui,
                        const Slot *slot) {
    const SelectParts *parts = SCREEN_PARTS(view);
    bool playable =
        offer_resumes(parts->till, slot) || till_affordable(parts->till, PURCHASE_START) > 0;
    bool urgent = select->note_ticks > 0;
    bool about_two = urgent && select->note == NOTE_NEEDS_TWO;
    Phrase call = playable ? TR_FILL(ui, "cabinet.select.press_start",
                                     tr_keyf(ui, "%s.title", slot->game->name))
                           : price_text_request(parts->till, ui);
    if (select->launch_ticks > 0) {
        call = phrase_format("%s", tr(ui, "cabinet.select.go"));
    }
    look_slant(ui, (Rect){40, PROMPT_Y - 2, SCREEN_W - 80, 44},
               urgent && ui->tick % 20 < 12 ? RGB(0x801828) : RGBA(COLOUR_INK, 200));
    TextStyle style = widget_gold(FONT_HEADING);
    if (!widget_blink(ui)) {
        style.colour = style.lower = COLOUR_WHITE;
    }
    look_line(ui, PROMPT_Y + 2, call.text, style);
    look_line(ui, PROMPT_Y + 24, advice(select, view, ui, slot).text,
              (TextStyle){.colour = about_two ? COLOUR_WHITE
                                    : offer_resumes(parts->till, slot) ||
                                            offer_has_time(parts->till, slot)
                                        ? COLOUR_GREEN
                                        : COLOUR_DIM});
}

void select_draw(const void *state, const ScreenView *view, Ui *ui) {
    const SelectState *select = state;
    const SelectParts *parts = SCREEN_PARTS(view);
    const Slot *slot = select_marked(select, parts->lineup);
    int since = view->self->age - select->moved_at;
    widget_backdrop(ui,
                    colour_mix(look_game_colour(select->previous), look_game_colour(select->marked),
                               ease_linear(0, 255, since, MOVE_TICKS)));
    widget_header(ui, tr(ui, "cabinet.select.title"));
    widget_countdown(ui, select->ticks_left);
    if (slot) {
        draw_posters(select, view, ui);
        draw_prompt(select, view, ui, slot);
        bool takes_a =
            select_takes_a(select, parts->till, 0) || select_takes_a(select, parts->till, 1);
        widget_hints(ui, tr(ui, takes_a ? "cabinet.select.hints_a" : "cabinet.select.hints"));
    } else {
        look_line(ui, 160, tr(ui, "cabinet.select.no_games"), widget_gold(FONT_HEADING));
    }
    overlay_draw_warnings(parts->overlay, ui);
    look_transition(ui, 2 * view->self->age,
                    select->launch_ticks > 0 ? select->launch_ticks - 1 : select->ticks_left);
}
