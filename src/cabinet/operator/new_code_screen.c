#include "cabinet/operator/new_code_screen.h"

#include <string.h>

#include "cabinet/access/code_lock.h"
#include "cabinet/operator/page.h"

enum { CODE_SECONDS = 30 };

typedef struct {
    TextEntry entry, first;
    bool repeating, refused;
} NewCodeState;

static void enter(void *state, const ScreenTick *tick) {
    (void)tick;
    ((NewCodeState *)state)->entry = text_entry_new(ENTRY_PIN);
}

static void give_up(void *state, const ScreenTick *tick) {
    (void)state;
    screen_close(tick->stack, 0);
}

static void take_entry(NewCodeState *code, const ScreenTick *tick) {
    const NewCodeParts *parts = SCREEN_PARTS(tick);
    if (code->repeating && strcmp(code->entry.text, code->first.text) == 0) {
        settings_override_text(parts->settings, SETTING_CODE, code->entry.text, parts->store);
        screen_close(tick->stack, 0);
    } else {
        bool refused = code->repeating || code_is_too_easy(code->entry.text);
        *code = (NewCodeState){text_entry_new(ENTRY_PIN), code->entry, !refused, refused};
        tick->self->ticks_left = CODE_SECONDS * TICKS_PER_SECOND;
    }
    events_sound(tick->events, code->refused ? "menu.deny" : "menu.ok", 0);
}

static void tick_code(void *state, const ScreenTick *tick) {
    NewCodeState *code = state;
    TextEntryResult result = text_entry_tick(&code->entry, &tick->pad, tick->events);
    if (result == ENTRY_DONE) {
        take_entry(code, tick);
    } else if (result == ENTRY_CANCELLED) {
        give_up(code, tick);
    }
}

static void draw(const void *state, const ScreenView *view, Ui *ui) {
    const NewCodeState *code = state;
    page_draw_code(ui, &code->entry, code->repeating ? "repeat" : "choose", code->refused,
                   view->self->ticks_left);
}

const Screen NEW_CODE_SCREEN = {.name = "code",
                                .state_size = sizeof(NewCodeState),
                                .seconds = CODE_SECONDS,
                                .traits = TRAIT_ONE_SEAT,
                                .enter = enter,
                                .tick = tick_code,
                                .time_up = give_up,
                                .draw = draw};
