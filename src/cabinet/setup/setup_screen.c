#include "cabinet/setup/setup_screen.h"

#include "cabinet/setup/step.h"

static const struct {
    CabinetScreen screen;
    bool only_if_paid;
} STEPS[] = {
    {SETUP_LANGUAGE},    {SETUP_WIRING}, {SETUP_PAYMENT}, {SETUP_COIN, true},
    {SETUP_PRICE, true}, {SETUP_CODE},   {SETUP_SUMMARY},
};

typedef struct {
    int step;
    bool kept;
    uint8_t old_mapping[MAPPING_MOST_BYTES];
    size_t old_mapping_size;
} SetupState;

static void enter(void *state, const ScreenTick *tick) {
    SetupState *setup = state;
    const SetupParts *parts = SCREEN_PARTS(tick);
    Encoder encoder = {.data = setup->old_mapping, .capacity = sizeof setup->old_mapping};
    controls_save_mapping(parts->mapping->controls, &encoder);
    setup->old_mapping_size = encoder.size;
    *parts->plan = plan_new(parts->settings, !screen_is_open(tick->stack, SCREEN_OPERATOR));
    screen_open(tick->stack, (int)STEPS[0].screen, 0);
}

static void keep(SetupState *setup, const SetupParts *parts) {
    setup->kept = true;
    plan_apply(parts->plan, parts->settings, parts->store);
    stored_mapping_put(parts->mapping);
    preset_proof_set_up(parts->proof);
    setup_offer_taken(parts->offer, parts->plan->first_run);
}

static void resume(void *state, const ScreenTick *tick, int result) {
    SetupState *setup = state;
    const SetupParts *parts = SCREEN_PARTS(tick);
    int direction = result == STEP_NEXT ? 1 : -1;
    do {
        setup->step += direction;
    } while (setup->step > 0 && setup->step < COUNT_OF(STEPS) && STEPS[setup->step].only_if_paid &&
             parts->plan->payment == PAY_NOTHING);
    if (setup->step == COUNT_OF(STEPS)) {
        keep(setup, parts);
    }
    if (result != STEP_QUIT && setup->step >= 0 && !setup->kept) {
        screen_open(tick->stack, (int)STEPS[setup->step].screen, 0);
    } else if (parts->plan->first_run) {
        screen_reset(tick->stack, SCREEN_ATTRACT, 0);
    } else {
        screen_close(tick->stack, 0);
    }
}

static void leave(void *state, const ScreenTick *tick) {
    const SetupState *setup = state;
    const SetupParts *parts = SCREEN_PARTS(tick);
    if (!setup->kept) {
        controls_load_mapping(parts->mapping->controls,
                              (Bytes){setup->old_mapping, setup->old_mapping_size});
    }
}

const Screen SETUP_SCREEN = {.name = "setup",
                             .state_size = sizeof(SetupState),
                             .music = "",
                             .traits = TRAIT_OPERATOR,
                             .enter = enter,
                             .resume = resume,
                             .leave = leave};
