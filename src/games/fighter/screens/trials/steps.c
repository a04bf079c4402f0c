#include "games/fighter/screens/trials/steps.h"

#include "games/fighter/view/move_list.h"
#include "ui/widgets.h"

enum { TICK_SIZE = 11, LABEL_X = 18, MARGIN = 4, GAP = 8 };

const char *steps_title(const Trial *trial, Ui *ui) {
    return tr_keyf(ui, "fighter.trial.%s", TOPIC_NAMES[trial->topic]);
}

const char *steps_lesson(const Trial *trial, Ui *ui) {
    return tr_keyf(ui, "fighter.trial.%s.%s", TOPIC_NAMES[trial->topic],
                   trial->simple ? "simple" : "classic");
}

static const char *normal_label(const Move *move, Ui *ui) {
    static const char *const BLOWS[] = {"a", "b", "c", "d"};
    const MoveInput *input = &move->input;
    const char *blow = "cd";
    for (int i = 0; i < COUNT_OF(BLOWS) && !input->chord; i++) {
        blow = input->buttons == BUTTON_A << i ? BLOWS[i] : blow;
    }
    return tr_keyf(ui, "fighter.trials.blow.%s", blow);
}

static Phrase label_of(const Character *character, TrialStep step, Ui *ui) {
    if (step.move == MAX_MODE_STEP) {
        return phrase_format("%s", tr(ui, "fighter.trials.max_mode"));
    }
    const Move *move = &character->move[step.move];
    if (move->kind != KIND_NORMAL) {
        return move_list_label(ui, character, move);
    }
    const char *key = move->input.posture == POSTURE_AIR      ? "fighter.trials.jumping"
                      : move->input.posture == POSTURE_CROUCH ? "fighter.trials.crouching"
                      : move->input.range == RANGE_FAR        ? "fighter.trials.far"
                                                              : "fighter.trials.close";
    return TR_FILL(ui, key, normal_label(move, ui));
}

static Phrase input_of(const Roster *roster, const Trial *trial, int index, int facing, Ui *ui) {
    TrialStep step = trial->step[index];
    if (step.automatic) {
        return phrase_format("%s", tr(ui, "fighter.trials.automatic"));
    }
    /* As a move with one form, so that only the button that the trial wants is shown. */
    Move shown = {.kind = KIND_SPECIAL,
                  .other_form = NO_MOVE,
                  .input = trial_step_input(roster, trial, step)};
    if (shown.input.posture == POSTURE_AIR && index == 0) {
        return TR_FILL(ui, "fighter.lesson.then", facing > 0 ? "↗" : "↖",
                       move_list_input(&shown, false, facing).text);
    }
    return move_list_input(&shown, false, facing);
}

int steps_width(const Roster *roster, const Trial *trial, Ui *ui) {
    int widest = 0;
    for (int i = 0; i < trial->step_count; i++) {
        Phrase label = label_of(&roster->character[trial->character], trial->step[i], ui);
        Phrase input = input_of(roster, trial, i, 1, ui);
        widest = max_int(widest, text_width(ui, FONT_TEXT, label.text) +
                                     text_width(ui, FONT_TEXT, input.text));
    }
    return LABEL_X + widest + GAP + MARGIN;
}

void steps_draw_tick(Canvas *canvas, Point corner, bool ticked) {
    Rect box = {corner.x, corner.y, TICK_SIZE, TICK_SIZE};
    canvas_fill(canvas, box, ticked ? COLOUR_GREEN : COLOUR_INK);
    canvas_frame(canvas, box, ticked ? COLOUR_GREEN : COLOUR_EDGE);
    for (int x = 0; ticked && x < 7; x++) {
        int y = x < 2 ? 4 + x : 8 - x;
        canvas_fill(canvas, (Rect){box.x + 2 + x, box.y + y, 1, 3}, COLOUR_INK);
    }
}

void steps_draw(const Roster *roster, const Trial *trial, StepMarks marks, Rect box, Ui *ui) {
    for (int i = 0; i < trial->step_count; i++) {
        Rect row = {box.x, box.y + i * STEP_ROW_H, box.w, STEP_ROW_H};
        bool done = i < marks.done;
        Colour wash = i == marks.missed               ? RGBA(COLOUR_RED, 130)
                      : marks.live && i == marks.done ? RGBA(COLOUR_GOLD, 80)
                                                      : RGBA(COLOUR_EDGE, i % 2 ? 36 : 0);
        canvas_fill(ui->canvas, row, wash);
        steps_draw_tick(ui->canvas, (Point){row.x + 3, row.y + 2}, done);
        row = (Rect){row.x + LABEL_X, row.y, row.w - LABEL_X - MARGIN, row.h};
        Phrase input = input_of(roster, trial, i, marks.facing, ui);
        text_draw(ui, row, input.text,
                  (TextStyle){.align = ALIGN_RIGHT,
                              .colour = trial->step[i].automatic ? COLOUR_DIM : COLOUR_WHITE});
        row.w -= text_width(ui, FONT_TEXT, input.text);
        text_draw(ui, row, label_of(&roster->character[trial->character], trial->step[i], ui).text,
                  (TextStyle){.colour = done ? COLOUR_GREEN : COLOUR_WHITE});
    }
}
