/* Every screen of the cabinet, with the parts that it is handed. It can reach no others. */
#include "cabinet/access/closed_screen.h"
#include "cabinet/access/code_screen.h"
#include "cabinet/core.h"
#include "cabinet/operator/backup_page.h"
#include "cabinet/operator/books_pages.h"
#include "cabinet/operator/confirm_page.h"
#include "cabinet/operator/diagnostics/devices_page.h"
#include "cabinet/operator/diagnostics/inputs_page.h"
#include "cabinet/operator/diagnostics/outputs_page.h"
#include "cabinet/operator/diagnostics/patterns_page.h"
#include "cabinet/operator/diagnostics/sounds_page.h"
#include "cabinet/operator/diagnostics/speed_page.h"
#include "cabinet/operator/diagnostics/tests_page.h"
#include "cabinet/operator/diagnostics/wizard_screen.h"
#include "cabinet/operator/main_page.h"
#include "cabinet/operator/new_code_screen.h"
#include "cabinet/operator/operator.h"
#include "cabinet/operator/players_pages.h"
#include "cabinet/operator/power_off_page.h"
#include "cabinet/operator/resets_page.h"
#include "cabinet/operator/settings_pages.h"
#include "cabinet/operator/status_page.h"
#include "cabinet/operator/system/clock_page.h"
#include "cabinet/operator/system/report_page.h"
#include "cabinet/operator/system/system_page.h"
#include "cabinet/operator/system/update_page.h"
#include "cabinet/operator/transfer_page.h"
#include "cabinet/screens/game_over.h"
#include "cabinet/screens/initials.h"
#include "cabinet/screens/play.h"
#include "cabinet/screens/ranking.h"
#include "cabinet/screens/select.h"
#include "cabinet/setup/setup_screen.h"
#include "cabinet/setup/step.h"

#define ADD(id, screen, Parts, ...)                                                                \
    context_add_screen(&c->screens, id, &(screen), &(Parts){__VA_ARGS__}, sizeof(Parts))

static void add_player_screens(Cabinet *c) {
    ADD(SCREEN_ATTRACT, ATTRACT_SCREEN, AttractParts, &c->settings, &c->till, &c->overlay,
        &c->lineup, &c->running, &c->attract, &c->language_switches, &c->safeguards.trading);
    ADD(SCREEN_SELECT, SELECT_SCREEN, SelectParts, &c->till, &c->overlay, &c->lineup, &c->running,
        &c->language_switches);
    ADD(SCREEN_PLAY, PLAY_SCREEN, PlayParts, &c->till, &c->running);
    ADD(SCREEN_GAME_OVER, GAME_OVER_SCREEN, GameOverParts, &c->running, &c->overlay);
    ADD(SCREEN_INITIALS, INITIALS_SCREEN, InitialsParts, &c->running, c->store);
    ADD(SCREEN_RANKING, RANKING_SCREEN, RankingParts, &c->till, &c->lineup, &c->running);
    ADD(SCREEN_CODE, CODE_SCREEN, CodeParts, &c->safeguards.lock);
    ADD(SCREEN_CLOSED, CLOSED_SCREEN, ClosedParts, &c->safeguards.trading, &c->health);
}

static void add_setup(Cabinet *c) {
    static const Screen *const STEPS[] = {
        [SETUP_LANGUAGE] = &LANGUAGE_STEP, [SETUP_WIRING] = &WIRING_STEP,
        [SETUP_PAYMENT] = &PAYMENT_STEP,   [SETUP_COIN] = &COIN_STEP,
        [SETUP_PRICE] = &PRICE_STEP,       [SETUP_CODE] = &CODE_STEP,
        [SETUP_SUMMARY] = &SUMMARY_STEP};
    ADD(SCREEN_SETUP, SETUP_SCREEN, SetupParts, &c->plan, &c->safeguards.offer, &c->settings,
        &c->mapping, &c->safeguards.proof, c->store);
    for (CabinetScreen id = SETUP_LANGUAGE; id <= SETUP_SUMMARY; id++) {
        ADD(id, *STEPS[id], StepParts, &c->plan, c->controls, &c->safeguards.lock);
    }
}

static void add_operator_pages(Cabinet *c) {
    ADD(SCREEN_OPERATOR, OPERATOR_SCREEN, OperatorParts, &c->running, &c->sound);
    ADD(PAGE_MAIN, MAIN_PAGE.screen, MainParts, &c->till, &c->lineup, &c->health, &c->running);
    context_add_screen(&c->screens, PAGE_CONFIRM, &CONFIRM_PAGE, NULL, 0);
    ADD(PAGE_COLLECT, COLLECT_PAGE.screen, BooksParts, &c->ledger, c->store);
    ADD(PAGE_BOOKS, BOOKS_PAGE.screen, BooksParts, &c->ledger, c->store);
    ADD(PAGE_PRICING, PRICING_PAGE.screen, SettingsParts, &c->lineup, &c->settings, c->store,
        &c->till);
    ADD(PAGE_GAME, GAME_PAGE.screen, SettingsParts, &c->lineup, &c->settings, c->store);
    ADD(PAGE_CABINET, CABINET_PAGE.screen, SettingsParts, &c->lineup, &c->settings, c->store);
    ADD(SCREEN_NEW_CODE, NEW_CODE_SCREEN, NewCodeParts, &c->settings, c->store);
    ADD(PAGE_PLAYERS, PLAYERS_PAGE.screen, PlayersParts, &c->profiles);
    ADD(PAGE_PLAYER, PLAYER_PAGE.screen, PlayersParts, &c->profiles);
    ADD(PAGE_UNUSED_PLAYERS, UNUSED_PLAYERS_PAGE.screen, PlayersParts, &c->profiles);
    ADD(PAGE_BACKUP, BACKUP_PAGE.screen, BackupParts, &c->ledger);
    for (CabinetScreen page = PAGE_EXPORT; page <= PAGE_MOVE_KEPT; page++) {
        ADD(page, TRANSFER_PAGE, TransferParts, &c->job, &c->ledger, c->store);
    }
    ADD(PAGE_RESETS, RESETS_PAGE.screen, ResetsParts, &c->settings, &c->lineup, &c->ledger,
        &c->mapping, &c->safeguards.proof, c->store, &c->profiles);
    ADD(PAGE_STATUS, STATUS_PAGE.screen, StatusParts, &c->health);
    ADD(PAGE_POWER_OFF, POWER_OFF_PAGE, PowerOffParts, &c->job);
}

static void add_diagnostics(Cabinet *c) {
    ADD(PAGE_TESTS, TESTS_PAGE.screen, TestsParts, &c->running);
    ADD(PAGE_INPUTS, INPUTS_PAGE, InputsParts, c->controls, &c->ledger.books);
    ADD(PAGE_DEVICES, DEVICES_PAGE.screen, DevicesParts, c->controls);
    ADD(SCREEN_WIZARD, WIZARD_SCREEN, WizardParts, c->controls, &c->mapping);
    context_add_screen(&c->screens, PAGE_PATTERNS, &PATTERNS_PAGE, NULL, 0);
    ADD(PAGE_OUTPUTS, OUTPUTS_PAGE.screen, OutputsParts, c->controls, &c->till, &c->forced);
    ADD(PAGE_SOUNDS, SOUNDS_PAGE.screen, SoundsParts, &c->sound);
    ADD(PAGE_SPEED, SPEED_PAGE, SpeedParts, &c->health, &c->lineup, &c->running, &c->frame_timer);
}

static void add_system_pages(Cabinet *c) {
    context_add_screen(&c->screens, PAGE_SYSTEM, &SYSTEM_PAGE.screen, NULL, 0);
    ADD(PAGE_UPDATE, UPDATE_PAGE, UpdateParts, &c->job);
    ADD(PAGE_REPORT, REPORT_PAGE, ReportParts, &c->job, &c->health, &c->lineup, &c->frame_timer);
    ADD(PAGE_CLOCK, CLOCK_PAGE.screen, ClockParts, &c->job, &c->health);
    ADD(PAGE_CLOCK_SET, CLOCK_SET_PAGE, ClockParts, &c->job, &c->health);
}

void screen_table_fill(Cabinet *cabinet) {
    cabinet->screens.input = &cabinet->input;
    cabinet->screens.ui = cabinet->ui;
    add_player_screens(cabinet);
    add_operator_pages(cabinet);
    add_diagnostics(cabinet);
    add_system_pages(cabinet);
    add_setup(cabinet);
}
