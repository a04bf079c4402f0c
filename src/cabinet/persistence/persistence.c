#include "cabinet/persistence/persistence.h"

#include <string.h>

#include "base/log.h"

#define AREA "cabinet"
/* Holds the id of the boot while the cabinet runs. A clean stop removes it, so finding another
 * boot's id there means that the power was cut. */
#define KEY_RUNNING "running"

static void adopt_boot(Persistence *persistence, const Rows *rows, bool restored) {
    if (!persistence->boot_id[0]) {
        return;
    }
    const char *running = rows_text(rows, AREA, KEY_RUNNING);
    if (!restored && running && strcmp(running, persistence->boot_id) == 0) {
        persistence->ledger->books.life.count[BOOK_CRASHES]++;
    }
    store_put_text(persistence->store, AREA, KEY_RUNNING, persistence->boot_id);
}

/* A restore replaces these. It leaves the controls, which the operator is holding. */
static void forget_present(Persistence *persistence) {
    for (int id = 0; id < persistence->settings->count; id++) {
        persistence->settings->setting[id].overridden = false;
    }
    persistence->mapping->newer = true;
}

void persistence_take_arrival(Persistence *persistence) {
    Arrival arrival = store_take_arrival(persistence->store);
    if (!arrival.rows) {
        return;
    }
    if (arrival.restored) {
        forget_present(persistence);
    }
    safeguards_before_arrival(persistence->safeguards, &arrival);
    adopt_boot(persistence, arrival.rows, arrival.restored);
    stored_mapping_adopt(persistence->mapping, arrival.rows);
    settings_adopt(persistence->settings, arrival.rows, persistence->store);
    profiles_adopt(persistence->profiles, arrival.rows, arrival.restored);
    if (!ledger_adopt(persistence->ledger, &arrival, persistence->store)) {
        problems_note(&persistence->health->problems,
                      PROBLEM("the stored books did not balance and were adjusted"));
        log_warning("the stored books did not balance and were adjusted");
    }
    safeguards_after_arrival(persistence->safeguards, &arrival);
}

void persistence_commit(Persistence *persistence, int64_t tick) {
    ledger_put(persistence->ledger, persistence->store, tick,
               store_has_changes(persistence->store));
    store_commit(persistence->store);
    persistence->health->storage = store_report(persistence->store);
    ledger_heed_storage(persistence->ledger);
    setup_offer_tick(&persistence->safeguards->offer, &persistence->health->storage);
}

void persistence_settle(Persistence *persistence, int64_t tick) {
    ledger_put(persistence->ledger, persistence->store, tick, true);
}

void persistence_stop(Persistence *persistence, int64_t tick) {
    persistence_take_arrival(persistence);
    store_remove(persistence->store, AREA, KEY_RUNNING);
    ledger_put(persistence->ledger, persistence->store, tick, true);
    store_commit(persistence->store);
}
