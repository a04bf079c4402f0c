/* Opening the cabinet, which connects its parts, and closing it. */
#include <stdlib.h>
#include <unistd.h>

#include "audio/mixer.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "cabinet/core.h"
#include "cabinet/glyph_check.h"
#include "cabinet/settings/config.h"

static void connect_parts(Cabinet *c, const CabinetSetup *setup) {
    c->mapping = (StoredMapping){c->controls, c->store};
    c->persistence = (Persistence){c->store,    &c->ledger, &c->settings,  &c->profiles,
                                   &c->mapping, &c->health, &c->safeguards};
    utf8_copy(c->persistence.boot_id, sizeof c->persistence.boot_id,
              setup->boot_id ? setup->boot_id : "");
    c->owed = (Owed){c->store, c->ledger.games, &c->health.storage.frozen};
    c->till = (Till){&c->settings, &c->ledger.books, &c->owed};
    c->profiles =
        (Profiles){c->store,   &c->lineup,          &c->owed, &c->ledger.books, setup->real_time,
                   {c->store}, {c->store, &c->tick}};
    c->running = (Running){&c->settings, &c->health,   &c->till,
                           c->store,     &c->profiles, rng_seeded(setup->seed)};
    c->overlay = (Overlay){&c->till, &c->lineup, &c->health, &c->input};
    c->gate = (Gate){&c->settings, &c->health, &c->job, &c->safeguards};
    c->safeguards = (Safeguards){
        .last_good = {&c->config, &c->settings, c->controls, &c->health.problems, c->store},
        .lock = {&c->settings, c->store},
        .proof = {c->controls, c->store},
        .trading = {&c->settings, c->controls, c->store, &c->lineup, setup->unattended},
        .offer = {c->controls, &c->ledger, &c->owed, c->store},
    };
    screen_table_fill(c);
}

static bool open_games(Cabinet *cabinet, const CabinetSetup *setup, Error *error) {
    GameSetup game_setup = {cabinet->ui->catalog, setup->packs_folder, &cabinet->health.problems};
    cabinet->lineup.settings = &cabinet->settings;
    if (!lineup_open(&cabinet->lineup, cabinet->ledger.games, &game_setup, error)) {
        return false;
    }
    if (!setup->loads_late) {
        lineup_load(&cabinet->lineup);
    }
    return !cabinet_failure(cabinet) || error_raise(error, *cabinet_failure(cabinet));
}

static bool has_folder_to_itself(Store *store, Error *error) {
    StoreReport storage = store_report(store);
    return !storage.in_use || error_raise(error, storage.trouble);
}

Cabinet *cabinet_open(const CabinetSetup *setup, Error *error) {
    Cabinet *cabinet = memory_new(1, sizeof *cabinet);
    cabinet->ledger =
        (Ledger){setup->games ? setup->games : GAMES, &cabinet->settings, &cabinet->health};

    settings_init(&cabinet->settings, cabinet->ledger.games);
    if (setup->config_path) {
        config_open(&cabinet->config, setup->config_path, &cabinet->settings,
                    &cabinet->health.problems);
    }
    Wiring wiring = config_wiring(&cabinet->config, &cabinet->health.problems);
    cabinet->controls = controls_new(&wiring);
    if (setup->config_path) {
        controls_read_pad_table(cabinet->controls, setup->config_path, &cabinet->health.problems);
    }
    Store *store =
        store_begin_open(setup->state_dir, setup->state_is_mount ? setup->state_dir : NULL);
    cabinet->ui = ui_open(error);
    bool loaded = cabinet->ui && open_games(cabinet, setup, error);
    store_end_open(store);
    if (!loaded || !has_folder_to_itself(store, error)) {
        store_close(store);
        cabinet_close(cabinet);
        return NULL;
    }
    glyph_check_settings(cabinet->ui, &cabinet->settings, setup->config_path,
                         &cabinet->health.problems);
    catalog_report(cabinet->ui->catalog, &cabinet->health.problems);
    problems_log(&cabinet->health.problems);

    cabinet->ledger.books.life.count[BOOK_BOOTS] = 1;
    cabinet->store = store;
    cabinet->sound.own_voices = sound_own_voices_folder(setup->config_path);
    connect_parts(cabinet, setup);
    persistence_take_arrival(&cabinet->persistence);
    persistence_commit(&cabinet->persistence, cabinet->tick);
    core_show_only(cabinet, SCREEN_ATTRACT, 0);
    return cabinet;
}

bool cabinet_is_loading(const Cabinet *cabinet) {
    return lineup_is_loading(&cabinet->lineup);
}

const Error *cabinet_failure(const Cabinet *cabinet) {
    return cabinet->lineup.state == LINEUP_FAILED ? &cabinet->lineup.loader.failure : NULL;
}

void cabinet_await_first_write(Cabinet *cabinet) {
    enum { POLL_MICROS = 1000 };
    const SetupOffer *offer = &cabinet->safeguards.offer;
    StoreReport report = store_report(cabinet->store);
    while (offer->phase == OFFER_WRITING && report.state == STORE_SAVING &&
           report.durable < offer->commit) {
        usleep(POLL_MICROS);
        report = store_report(cabinet->store);
    }
}

Mixer *cabinet_open_mixer(Cabinet *cabinet, Error *error) {
    Mixer *mixer = mixer_open(error);
    Problems *problems = &cabinet->health.problems;
    int known = problems->count;
    if (mixer) {
        mixer_load_own_voices(mixer, cabinet->sound.own_voices.text, problems);
    }
    for (int i = known; i < min_int(problems->count, PROBLEMS_KEPT); i++) {
        log_warning("%s", problems->kept[i].text);
    }
    return mixer;
}

void cabinet_close(Cabinet *cabinet) {
    if (!cabinet) {
        return;
    }
    running_close(&cabinet->running);
    if (cabinet->store) {
        persistence_stop(&cabinet->persistence, cabinet->tick);
        store_close(cabinet->store);
    }
    context_clear(&cabinet->screens);
    profiles_close(&cabinet->profiles);
    owed_clear(&cabinet->owed);
    lineup_close(&cabinet->lineup);
    ledger_clear(&cabinet->ledger);
    config_close(&cabinet->config);
    controls_free(cabinet->controls);
    if (cabinet->ui) {
        ui_close(cabinet->ui);
    }
    free(cabinet);
}
