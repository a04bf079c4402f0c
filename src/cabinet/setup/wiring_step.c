/* The controls. The wizard ends after five presses on a panel that it knows, and learns any other
 * switch by switch. */
#include "cabinet/operator/diagnostics/panel.h"
#include "cabinet/screens/look.h"
#include "cabinet/setup/step.h"

enum {
    WIRING_SECONDS = 30,
    FOUND_TICKS = 3 * TICKS_PER_SECOND / 2,
    PANEL_Y = 160,
    SEAT_SWITCHES = BIT(SWITCHES_PER_SEAT) - 1,
};

typedef struct {
    SwitchSet learned;
    int found_ticks;
} WiringState;

static void begin(void *state, const ScreenTick *tick) {
    const StepParts *parts = SCREEN_PARTS(tick);
    *(WiringState *)state = (WiringState){0};
    controls_wizard_begin(parts->controls, WIZARD_PLAYERS);
}

static void tick_wiring(void *state, const ScreenTick *tick) {
    WiringState *step = state;
    const StepParts *parts = SCREEN_PARTS(tick);
    const WizardView *wizard = controls_wizard(parts->controls);
    if (wizard->learned != step->learned) {
        step->learned = wizard->learned;
        events_sound(tick->events, "menu.ok", 0);
    }
    if (wizard->phase == WIZARD_ASKING) {
        tick->self->ticks_left = WIRING_SECONDS * TICKS_PER_SECOND; /* it has its own patience */
    } else if (wizard->phase == WIZARD_DONE) {
        parts->plan->panel = wizard->recognised;
        if (++step->found_ticks == FOUND_TICKS) {
            screen_close(tick->stack, STEP_NEXT);
        }
    } else if (context_input(tick->context)->any_pressed) {
        begin(state, tick);
    }
}

static void draw_question(Ui *ui, const WizardView *wizard) {
    look_line(ui, 90, panel_prompt(ui, wizard->asking).text, widget_gold(FONT_LARGE));
    widget_countdown(ui, wizard->ticks_left);
    if (wizard->refused) {
        step_draw_note(ui, tr(ui, "operator.wizard.taken"), COLOUR_RED);
    } else if (wizard->asking == SWITCH_P2_UP) {
        step_draw_note(ui, tr(ui, "setup.wiring.one_player"), COLOUR_CREAM);
    } else if (wizard->learned) {
        Phrase last = TR_FILL(ui, "operator.wizard.last", source_name(&wizard->last).text);
        step_draw_note(ui, text_shortened(ui, FONT_TEXT, last.text, SCREEN_W - 80).text,
                       COLOUR_DIM);
    }
    bool may_skip = wizard->asking > SWITCH_P1_A && wizard->asking != SWITCH_P1_START;
    widget_hints(ui, tr(ui, may_skip ? "operator.wizard.hints" : "setup.wiring.hints"));
}

static void draw(const void *state, const ScreenView *view, Ui *ui) {
    (void)state;
    const StepParts *parts = SCREEN_PARTS(view);
    const WizardView *wizard = controls_wizard(parts->controls);
    bool asking = wizard->phase == WIZARD_ASKING;
    step_draw_frame(ui, view, STAGE_CONTROLS, "wiring");
    panel_draw(ui, PANEL_Y,
               (PanelLamps){.good = wizard->learned | (wizard->recognised ? SEAT_SWITCHES : 0),
                            .lit = asking && widget_blink(ui) ? BIT(wizard->asking) : 0});
    if (asking) {
        draw_question(ui, wizard);
    } else if (wizard->phase == WIZARD_DONE) {
        look_line(ui, 80, tr(ui, "setup.found"), widget_gold(FONT_LARGE));
        look_line(ui, 126, step_panel_name(ui, parts->plan), (TextStyle){.colour = COLOUR_GREEN});
    } else {
        look_line(ui, 90, tr(ui, "setup.wiring.failed"), widget_gold(FONT_LARGE));
        step_draw_note(ui, tr(ui, "operator.wizard.abandoned.help"), COLOUR_CREAM);
        widget_hints(ui, tr(ui, "setup.wiring.again"));
    }
}

static void report(const void *state, const ScreenView *view, Status *status) {
    (void)state;
    const StepParts *parts = SCREEN_PARTS(view);
    const WizardView *wizard = controls_wizard(parts->controls);
    status_text(status, "asking",
                wizard->phase == WIZARD_ASKING ? SWITCH_NAMES[wizard->asking] : NULL);
}

const Screen WIRING_STEP = {STEP_SCREEN("setup_wiring", WiringState),
                            .seconds = WIRING_SECONDS,
                            .enter = begin,
                            .tick = tick_wiring,
                            .draw = draw,
                            .status = report};
