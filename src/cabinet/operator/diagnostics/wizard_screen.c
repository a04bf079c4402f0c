#include "cabinet/operator/diagnostics/wizard_screen.h"

#include "cabinet/operator/diagnostics/panel.h"
#include "cabinet/operator/page.h"
#include "cabinet/screens/look.h"

enum { VERDICT_TICKS = 3 * TICKS_PER_SECOND };

typedef struct {
    SwitchSet learned;
    int verdict_ticks;
} WizardScreenState;

static void enter(void *state, const ScreenTick *tick) {
    (void)state;
    const WizardParts *parts = SCREEN_PARTS(tick);
    controls_wizard_begin(parts->controls, WIZARD_EVERYTHING);
}

static void tick_wizard(void *state, const ScreenTick *tick) {
    WizardScreenState *shown = state;
    const WizardParts *parts = SCREEN_PARTS(tick);
    const WizardView *wizard = controls_wizard(parts->controls);
    if (wizard->learned != shown->learned) {
        shown->learned = wizard->learned;
        events_sound(tick->events, "menu.ok", 0);
    }
    if (wizard->phase == WIZARD_ASKING) {
        return;
    }
    if (shown->verdict_ticks++ == 0 && wizard->phase == WIZARD_DONE) {
        stored_mapping_put(parts->mapping);
    }
    if (shown->verdict_ticks == VERDICT_TICKS) {
        screen_close(tick->stack, 0);
    }
}

static void draw(const void *state, const ScreenView *view, Ui *ui) {
    (void)state;
    const WizardParts *parts = SCREEN_PARTS(view);
    const WizardView *wizard = controls_wizard(parts->controls);
    bool asking = wizard->phase == WIZARD_ASKING;
    page_draw_frame(ui, tr(ui, "operator.wizard.title"));
    panel_draw(ui, 170,
               (PanelLamps){.good = wizard->learned,
                            .lit = asking && widget_blink(ui) ? BIT(wizard->asking) : 0});
    if (!asking) {
        const char *verdict = wizard->phase == WIZARD_DONE ? "done" : "abandoned";
        look_line(ui, 72, tr_keyf(ui, "operator.wizard.%s", verdict), widget_gold(FONT_LARGE));
        look_line(ui, 124, tr_keyf(ui, "operator.wizard.%s.help", verdict), (TextStyle){0});
        return;
    }
    widget_countdown(ui, wizard->ticks_left);
    look_line(ui, 72, panel_prompt(ui, wizard->asking).text, widget_gold(FONT_LARGE));
    if (wizard->refused) {
        look_line(ui, 124, tr(ui, "operator.wizard.taken"), (TextStyle){.colour = COLOUR_RED});
    }
    if (wizard->learned) {
        Phrase last = TR_FILL(ui, "operator.wizard.last", source_name(&wizard->last).text);
        look_line(ui, 294, text_shortened(ui, FONT_TEXT, last.text, SCREEN_W - 40).text,
                  (TextStyle){.colour = COLOUR_DIM});
    }
    widget_hints(ui, tr(ui, wizard->learned ? "operator.wizard.hints" : "operator.wizard.first"));
}

static void report(const void *state, const ScreenView *view, Status *status) {
    (void)state;
    const WizardParts *parts = SCREEN_PARTS(view);
    const WizardView *wizard = controls_wizard(parts->controls);
    status_text(status, "asking",
                wizard->phase == WIZARD_ASKING ? SWITCH_NAMES[wizard->asking] : NULL);
}

const Screen WIZARD_SCREEN = {.name = "wizard",
                              .state_size = sizeof(WizardScreenState),
                              .music = "",
                              .traits = TRAIT_OPERATOR,
                              .enter = enter,
                              .tick = tick_wizard,
                              .draw = draw,
                              .status = report};
