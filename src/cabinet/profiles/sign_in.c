#include "base/duration.h"
#include "cabinet/profiles/form.h"

enum { IDLE_TICKS = 30 * TICKS_PER_SECOND };

static const Screen *const TABLE[FORM_SCREENS] = {
    [FORM_INITIALS] = &FORM_INITIALS_SCREEN, [FORM_PIN] = &FORM_PIN_SCREEN,
    [FORM_CLAIM] = &FORM_CLAIM_SCREEN,       [FORM_NEW_PIN] = &FORM_NEW_PIN_SCREEN,
    [FORM_LOADING] = &FORM_LOADING_SCREEN,
};

void sign_in_open(SignIn *sign_in, SignInForm form, int seconds, Events *sounds) {
    *sign_in = (SignIn){form, .ticks_left = seconds * TICKS_PER_SECOND};
    guesses_tidy(&form.profiles->guesses);
    screen_open(&sign_in->screens, form.purpose == SIGN_IN_INTERRUPTED ? FORM_PIN : FORM_INITIALS,
                0);
    screen_settle(&(ScreenTick){TABLE, &sign_in->screens, &sign_in->form, sounds});
}

static int wait_ticks(const SignIn *sign_in) {
    const SignInForm *form = &sign_in->form;
    return screen_top(&sign_in->screens) == FORM_PIN
               ? guesses_wait_ticks(&form->profiles->guesses, form->initials)
               : 0;
}

int sign_in_tick(SignIn *sign_in, const Pad *pad, Events *sounds) {
    screen_tick(&(ScreenTick){TABLE, &sign_in->screens, &sign_in->form, sounds, *pad});
    sign_in->idle_ticks = pad->pressed || wait_ticks(sign_in) > 0 ? 0 : sign_in->idle_ticks + 1;
    if (sign_in->form.loaded || --sign_in->ticks_left <= 0 || sign_in->idle_ticks >= IDLE_TICKS) {
        sign_in_cancel(sign_in);
    }
    return sign_in->form.loaded ? sign_in->form.profile : GUEST;
}

void sign_in_cancel(SignIn *sign_in) {
    sign_in->screens.depth = 0;
}

SigningStep sign_in_step(const SignIn *sign_in) {
    int top = screen_top(&sign_in->screens);
    return top == NO_SCREEN ? SIGNING_NONE : (SigningStep)TABLE[top]->traits;
}

void sign_in_draw(const SignIn *sign_in, Ui *ui) {
    screen_draw(&(ScreenView){TABLE, &sign_in->screens, &sign_in->form}, ui);
}

void sign_in_status(const SignIn *sign_in, Status *status) {
    int top = screen_top(&sign_in->screens);
    if (top != NO_SCREEN) {
        status_enter(status, "sign_in");
        status_text(status, "page", TABLE[top]->name);
        status_text(status, "note", sign_in->form.note);
        status_int(status, "wait", duration_seconds(wait_ticks(sign_in)));
        screen_status(&(ScreenView){TABLE, &sign_in->screens, &sign_in->form}, status);
        status_leave(status);
    }
}
