#include "cabinet/setup/plan.h"

#include <string.h>

#include "base/utf8.h"

const char *const PAYMENT_KEYS[PAYMENT_KINDS] = {"acceptor", "button", "free"};

/* Acceptors are programmed to send a pulse for each so many hundredths. */
static const int PULSE_CENTS[] = {0,   1,   2,    5,    10,   20,   25,    50,    100,
                                  200, 500, 1000, 2000, 2500, 5000, 10000, 50000, 100000};
static const char *const CURRENCIES[] = {"$", "€", "£", "¥", "₹", "₩", "R$", "kr", ""};

enum { USUAL_PULSE_CENTS = 10 };

SetupPlan plan_new(const Settings *settings, bool first_run) {
    int each = settings_number(settings, SETTING_CHUTE1_UNITS);
    int units = settings_number(settings, SETTING_UNITS_PER_CREDIT) *
                settings_number(settings, SETTING_START_PRICE);
    SetupPlan plan = {
        .first_run = first_run,
        .language = settings_number(settings, SETTING_LANGUAGE),
        .payment = settings_number(settings, SETTING_FREE_PLAY) ? PAY_NOTHING : PAY_ACCEPTOR,
        .coin_pulses = 1,
        .pulse_cents = settings_number(settings, SETTING_UNIT_VALUE) * each,
        .price_pulses = min_int((units + each - 1) / each, PRICE_PULSES_MOST),
    };
    utf8_copy(plan.currency, sizeof plan.currency, settings_text(settings, SETTING_CURRENCY));
    if (settings_number(settings, SETTING_CODE)) {
        utf8_copy(plan.code, sizeof plan.code, settings_text(settings, SETTING_CODE));
        plan.must_prove_code = first_run;
    }
    return plan;
}

void plan_take_coin(SetupPlan *plan, int pulses) {
    plan->coin_pulses = pulses;
    plan->price_pulses = clamp_int(pulses, plan->price_pulses, PRICE_PULSES_MOST);
    /* Without a value, the cabinet would call each pulse a coin. */
    if (pulses > 1 && plan->pulse_cents == 0) {
        plan->pulse_cents = USUAL_PULSE_CENTS;
    }
}

void plan_step_coin_value(SetupPlan *plan, int turn) {
    int first = plan->coin_pulses > 1;
    for (int i = first; i < COUNT_OF(PULSE_CENTS); i++) {
        int cents = PULSE_CENTS[turn > 0 ? i : COUNT_OF(PULSE_CENTS) - 1 - i + first];
        if (sign_int(cents - plan->pulse_cents) == turn) {
            plan->pulse_cents = cents;
            return;
        }
    }
}

void plan_step_currency(SetupPlan *plan, int turn) {
    int next = 0;
    for (int i = 0; i < COUNT_OF(CURRENCIES); i++) {
        if (strcmp(CURRENCIES[i], plan->currency) == 0) {
            next = wrap_int(i + turn, COUNT_OF(CURRENCIES));
        }
    }
    utf8_copy(plan->currency, sizeof plan->currency, CURRENCIES[next]);
}

static void set_number(Settings *settings, SettingId id, int number, Store *store) {
    const ValueSpec *spec = &settings->setting[id].spec;
    Value value = value_from_number(spec, clamp_int(number, spec->low, spec->high));
    settings_override(settings, (int)id, value, store);
}

/* Set-up knows only chute 1, so the chutes keep their ratio. Where the new price does not fit the
 * present units, a pulse of chute 1 becomes the unit. */
static void apply_price(const SetupPlan *plan, Settings *settings, Store *store) {
    int each = settings_number(settings, SETTING_CHUTE1_UNITS);
    if (plan->pulse_cents % each != 0 ||
        plan->price_pulses * each > settings->setting[SETTING_UNITS_PER_CREDIT].spec.high) {
        int other = settings_number(settings, SETTING_CHUTE2_UNITS);
        set_number(settings, SETTING_CHUTE2_UNITS, other / each, store);
        each = 1;
    }
    set_number(settings, SETTING_CHUTE1_UNITS, each, store);
    set_number(settings, SETTING_UNIT_VALUE, plan->pulse_cents / each, store);
    set_number(settings, SETTING_UNITS_PER_CREDIT, plan->price_pulses * each, store);
    set_number(settings, SETTING_START_PRICE, 1, store);
    set_number(settings, SETTING_CONTINUE_PRICE, 1, store);
    set_number(settings, SETTING_BONUS_UNITS, 0, store);
    set_number(settings, SETTING_BONUS_CREDITS, 0, store);
}

void plan_apply(const SetupPlan *plan, Settings *settings, Store *store) {
    SetupPlan before = plan_new(settings, plan->first_run);
    set_number(settings, SETTING_LANGUAGE, plan->language, store);
    set_number(settings, SETTING_FREE_PLAY, plan->payment == PAY_NOTHING, store);
    settings_override_text(settings, SETTING_CODE, plan->code, store);
    if (plan->payment == PAY_NOTHING) {
        return;
    }
    settings_override_text(settings, SETTING_CURRENCY, plan->currency, store);
    if (plan->price_pulses != before.price_pulses || plan->pulse_cents != before.pulse_cents) {
        apply_price(plan, settings, store);
    }
}
