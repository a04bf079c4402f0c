/* Waits under the cabinet's sign-in panel, then makes the climb the signed-in player's. */
#include "games/tower/screens/screens.h"

typedef struct {
    SigningStep step;
} Signing;

static void enter(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    SignInPurpose purpose = (SignInPurpose)screen->self->argument;
    ((Signing *)state)->step = purpose == SIGN_IN_INTERRUPTED ? SIGNING_PIN : SIGNING_INITIALS;
    tower_climb_save(tower, SLOT_AUTO);
    if (purpose == SIGN_IN_INTERRUPTED) {
        events_sign_in_again(screen->events, tower->player->seat, tower->interrupted);
    } else {
        events_sign_in(screen->events, tower->player->seat, purpose);
    }
}

/* It closes a tick after the player has changed, when their saves are in their new place. */
static void tick(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    const GameSeat *seat = &tower->input->seat[tower->player->seat];
    if (seat->signing != SIGNING_NONE) {
        ((Signing *)state)->step = seat->signing;
    } else if (seat->profile != tower->player->profile) {
        tower_player_sign_in(tower->player, tower->input, screen->events);
    } else {
        screen_close(screen->stack, seat->profile == GUEST ? RESULT_NONE : RESULT_SIGNED_IN);
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state, (void)ui;
    tower_screen_backdrop(screen, (TowerBackdrop){.dims_map = true, .no_buttons = true});
}

static void status(const void *state, const ScreenView *screen, Status *out) {
    (void)screen;
    status_text(out, "page", signing_step_name(((const Signing *)state)->step));
}

const Screen TOWER_SIGNING_SCREEN = {
    .name = "signing",
    .state_size = sizeof(Signing),
    .enter = enter,
    .tick = tick,
    .draw = draw,
    .status = status,
};
