/* A scene's question, which must be answered before the climb goes on. */
#include "games/tower/screens/choices.h"

static void enter(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    const TowerPack *pack = tower_climb_pack(tower);
    const TowerState *climb = &tower->climb->state;
    for (int i = 0; i < pack->question[screen->self->argument].answer_count; i++) {
        tower_choices_add(state, ROW_ANSWER, i, tower_can_answer(pack, climb, i));
    }
    events_sound(screen->events, "tower.talk", 0);
}

/* B only moves to the last answer, as a player who is skipping dialogue presses it blindly. */
static void tick(void *state, const ScreenTick *screen) {
    TowerChoices *choices = state;
    if (screen->self->age < QUESTION_SETTLE_TICKS) {
        return;
    }
    MenuAction action = tower_choices_tick(choices, (MenuRules){0}, screen);
    if (action == MENU_BACK) {
        choices->menu.cursor = choices->count - 1;
    } else if (action == MENU_CHOSEN) {
        tower_climb_act(screen->context,
                        (TowerAction){.verb = TOWER_ANSWER, .choice = choices->menu.cursor});
        screen_close(screen->stack, RESULT_NONE);
    }
}

static const char *wording(const TowerView *view, const TowerAnswer *answer) {
    if (answer->wording == ANSWER_TEXT) {
        return tower_text(&answer->text, view->ui->language);
    }
    return tr(view->ui, answer->wording == ANSWER_YES ? "tower.answer.yes" : "tower.answer.no");
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    enum { PAD = 8, CURSOR_W = 48, NARROWEST = 120 };
    const TowerChoices *choices = state;
    TowerView view = tower_screen_backdrop(screen, (TowerBackdrop){0});
    const TowerQuestion *question = &view.pack->question[screen->self->argument];
    bool on_top = cell_point(view.state->hero.cell).y > FLOOR_SIDE / 2;
    Rect said = tower_dialogue_draw_line(&view, &view.pack->line[question->line], on_top, 100);
    Rect plate = {.w = NARROWEST, .h = choices->count * CHOICE_ROW_H + 2 * PAD};
    for (int i = 0; i < choices->count; i++) {
        int width = text_width(ui, FONT_TEXT, wording(&view, &question->answer[i]));
        plate.w = clamp_int(width + CURSOR_W + 2 * PAD, plate.w, said.w);
    }
    plate.x = said.x + said.w - plate.w;
    plate.y = on_top ? said.y + said.h + 2 : said.y - plate.h - 2;
    tower_chrome_plate(view.canvas, plate, view.accent);
    Rect row = {plate.x + PAD, plate.y + PAD, plate.w - 2 * PAD, CHOICE_ROW_H - 1};
    for (int i = 0; i < choices->count; i++, row.y += CHOICE_ROW_H) {
        Phrase label =
            text_shortened(ui, FONT_TEXT, wording(&view, &question->answer[i]), row.w - CURSOR_W);
        widget_menu_row(ui, row, label.text, NULL, i == choices->menu.cursor,
                        choices->row[i].enabled);
    }
}

const Screen TOWER_QUESTION_SCREEN = {
    .name = "question",
    .state_size = sizeof(TowerChoices),
    .traits = TRAIT_CLOCK_RUNS | TRAIT_CHOICES,
    .enter = enter,
    .tick = tick,
    .draw = draw,
};
