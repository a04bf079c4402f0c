/* The operator code: chosen in plain sight, or proved if coinop.ini has chosen it already. */
#include "base/utf8.h"
#include "cabinet/setup/step.h"
#include "ui/text_entry.h"

typedef struct {
    TextEntry entry;
    bool refused;
} CodeStepState;

static void enter(void *state, const ScreenTick *tick) {
    CodeStepState *step = state;
    const StepParts *parts = SCREEN_PARTS(tick);
    step->entry = text_entry_new(ENTRY_PIN);
    step->entry.masked = parts->plan->must_prove_code;
    if (parts->plan->code[0] && !parts->plan->must_prove_code) {
        utf8_copy(step->entry.text, sizeof step->entry.text, parts->plan->code);
    }
}

static CodeVerdict judge(const StepParts *parts, const char *code) {
    SetupPlan *plan = parts->plan;
    if (plan->must_prove_code) {
        return code_lock_try(parts->lock, code);
    }
    if (code_is_too_easy(code)) {
        return CODE_WRONG;
    }
    utf8_copy(plan->code, sizeof plan->code, code);
    return CODE_RIGHT;
}

static void tick_code(void *state, const ScreenTick *tick) {
    CodeStepState *step = state;
    TextEntryResult result = text_entry_tick(&step->entry, &tick->pad, tick->events);
    if (result == ENTRY_CANCELLED) {
        screen_close(tick->stack, STEP_BACK);
    } else if (result == ENTRY_DONE) {
        CodeVerdict verdict = judge(SCREEN_PARTS(tick), step->entry.text);
        events_sound(tick->events, verdict == CODE_RIGHT ? "menu.ok" : "menu.deny", 0);
        if (verdict == CODE_WRONG) {
            enter(state, tick);
            step->refused = true;
        } else {
            screen_close(tick->stack, verdict == CODE_RIGHT ? STEP_NEXT : STEP_QUIT);
        }
    }
}

static void draw(const void *state, const ScreenView *view, Ui *ui) {
    const CodeStepState *step = state;
    const StepParts *parts = SCREEN_PARTS(view);
    const char *key = parts->plan->must_prove_code ? "prove" : "code";
    step_draw_frame(ui, view, STAGE_CODE, key);
    widget_panel(ui, (Rect){180, 104, 280, 148}, step->refused ? COLOUR_RED : COLOUR_EDGE);
    text_entry_draw(ui, &step->entry, (Point){SCREEN_W / 2, 178});
    step_draw_note(ui, tr_keyf(ui, "setup.%s.%s", key, step->refused ? "refused" : "note"),
                   step->refused ? COLOUR_WHITE : COLOUR_CREAM);
    widget_hints(ui, tr(ui, "operator.gate.hints"));
}

const Screen CODE_STEP = {STEP_SCREEN("setup_code", CodeStepState), .seconds = STEP_SECONDS,
                          .enter = enter, .tick = tick_code, .draw = draw};
