/* Asks for a PIN: one that opens a profile, a newcomer's, or a new one after a reset. */
#include <string.h>

#include "base/duration.h"
#include "cabinet/profiles/form.h"
#include "ui/text_entry.h"
#include "ui/widgets.h"

static void enter(void *state, const ScreenTick *tick) {
    SignInForm *form = tick->context;
    *(TextEntry *)state = text_entry_new(ENTRY_PIN);
    form->note = NULL;
}

/* The profile has been opened, and its owner must replace the PIN that the operator reset. */
static bool is_replacing(const SignInForm *form) {
    return form->profile != GUEST;
}

static const char *wrong_guess(SignInForm *form, const char *note) {
    guesses_note_wrong(&form->profiles->guesses, form->initials);
    return note;
}

/* One that strangers often choose: two different digits at most, an even run, or a year. */
static bool pin_is_common(const char *pin) {
    unsigned digits = 0;
    bool is_run = true;
    for (int i = 0; i < PIN_LENGTH; i++) {
        digits |= 1U << (pin[i] - '0');
        is_run &= i < 2 || pin[i] - pin[i - 1] == pin[1] - pin[0];
    }
    return __builtin_popcount(digits) <= 2 || is_run || strncmp(pin, "19", 2) == 0 ||
           strncmp(pin, "20", 2) == 0;
}

/* These three return the note that refuses the PIN, or NULL once they have moved on. */

static const char *judge_known(SignInForm *form, const Profile *profile, ScreenStack *stack) {
    if (is_replacing(form)) {
        return wrong_guess(form, "taken");
    }
    if (profile->id == form->other_seat) {
        return "seated";
    }
    /* A newcomer may have hit on it by chance, or by pressing A without looking. */
    bool common = pin_is_common(form->pin) || strcmp(form->initials, "AAA") == 0;
    bool in_doubt =
        (form->purpose == SIGN_IN_ANYONE && common) || strcmp(form->pin, PIN_UNSET) == 0;
    form->profile = profile->id;
    screen_replace(stack, in_doubt ? FORM_CLAIM : FORM_LOADING, 0);
    return NULL;
}

static const char *judge_unknown(SignInForm *form, ScreenStack *stack) {
    const Directory *directory = &form->profiles->directory;
    if (!is_replacing(form) && form->purpose != SIGN_IN_ANYONE) {
        return wrong_guess(form, "wrong");
    }
    if (!is_replacing(form) &&
        (directory_is_full(directory) ||
         directory_count_named(directory, form->initials) >= NAMESAKES_MOST)) {
        return wrong_guess(form, directory_is_full(directory) ? "wrong_full" : "crowded");
    }
    screen_replace(stack, FORM_NEW_PIN, 0);
    return NULL;
}

static const char *judge(SignInForm *form, ScreenStack *stack) {
    const Profile *profile = directory_find(&form->profiles->directory, form->initials, form->pin);
    if (strcmp(form->pin, PIN_UNSET) == 0 && (!profile || is_replacing(form))) {
        return "unset";
    }
    return profile ? judge_known(form, profile, stack) : judge_unknown(form, stack);
}

static void go_back(SignInForm *form, ScreenStack *stack) {
    form->profile = GUEST;
    if (form->purpose == SIGN_IN_INTERRUPTED) {
        screen_close(stack, 0);
    } else {
        screen_replace(stack, FORM_INITIALS, 0);
    }
}

static void tick_pin(void *state, const ScreenTick *tick) {
    SignInForm *form = tick->context;
    TextEntry *entry = state;
    Pad pad = tick->pad;
    if (guesses_wait_ticks(&form->profiles->guesses, form->initials) > 0) {
        pad = (Pad){.pressed = pad.pressed & BUTTON_B};
    }
    TextEntryResult result = text_entry_tick(entry, &pad, tick->events);
    if (result == ENTRY_CANCELLED) {
        go_back(form, tick->stack);
    } else if (result == ENTRY_DONE) {
        memcpy(form->pin, entry->text, sizeof form->pin);
        form->note = judge(form, tick->stack);
        *entry = text_entry_new(ENTRY_PIN);
        events_sound(tick->events, form->note ? "menu.deny" : "menu.ok", 0);
    }
}

static const char *question(const SignInForm *form) {
    if (is_replacing(form)) {
        return "pin_reset";
    }
    if (form->purpose != SIGN_IN_ANYONE || directory_is_full(&form->profiles->directory)) {
        return "pin_known";
    }
    return directory_count_named(&form->profiles->directory, form->initials) ? "pin_either"
                                                                             : "pin_new";
}

static void draw(const void *state, const ScreenView *view, Ui *ui) {
    const SignInForm *form = view->context;
    int wait = guesses_wait_ticks(&form->profiles->guesses, form->initials);
    if (wait > 0) {
        Rect room = form_draw(view, ui, (FormWords){"pin", "pin_wait", "back"});
        int seconds = duration_seconds(wait);
        text_draw(ui, room, TR_FILL(ui, "sign_in.wait", NUMBER(seconds)).text,
                  (TextStyle){.font = FONT_HEADING, .align = ALIGN_CENTRE, .lower = COLOUR_RED});
        return;
    }
    Rect room = form_draw(view, ui, (FormWords){"pin", question(form), "wheel"});
    text_entry_draw(ui, state, (Point){room.x + room.w / 2, room.y + room.h / 2});
}

const Screen FORM_PIN_SCREEN = {.name = "pin",
                                .state_size = sizeof(TextEntry),
                                .traits = SIGNING_PIN,
                                .enter = enter,
                                .tick = tick_pin,
                                .draw = draw};
