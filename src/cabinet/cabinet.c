#include "cabinet/cabinet.h"

#include <stdlib.h>
#include <unistd.h>

#include "audio/mixer.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "cabinet/access/banner.h"
#include "cabinet/controls/setup.h"
#include "cabinet/core.h"
#include "cabinet/glyph_check.h"
#include "cabinet/settings/config.h"
#include "cabinet/settings/display_settings.h"

static ScreenTick screens_to_tick(Cabinet *cabinet) {
    return (ScreenTick){cabinet->screens.table, &cabinet->stack, &cabinet->screens,
                        &cabinet->sound.events, cabinet->screens.pad};
}

static ScreenView screens_to_view(const Cabinet *cabinet) {
    return (ScreenView){cabinet->screens.table, &cabinet->stack, &cabinet->screens};
}

static void show_only(Cabinet *cabinet, CabinetScreen screen, int argument) {
    ScreenTick screens = screens_to_tick(cabinet);
    screen_reset(&cabinet->stack, (int)screen, argument);
    screen_settle(&screens);
}

static int setting(const Cabinet *cabinet, SettingId id) {
    return settings_number(&cabinet->settings, (int)id);
}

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
    show_only(cabinet, SCREEN_ATTRACT, 0);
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

void cabinet_wait_for_flash(Cabinet *cabinet) {
    store_wait(cabinet->store);
}

void cabinet_switch(Cabinet *cabinet, Switch which, bool closed, Nanos at) {
    controls_switch(cabinet->controls, which, closed, at);
}

/* A bit for each thing under way whose end is a good moment to store the play time. */
static unsigned activities(const Cabinet *cabinet) {
    return (cabinet->running.playing ? 1U : 0) |
           (screen_is_open(&cabinet->stack, SCREEN_PLAY) ? 2U : 0) |
           (screen_is_open(&cabinet->stack, SCREEN_OPERATOR) ? 4U : 0);
}

static void tick_screens(Cabinet *cabinet) {
    unsigned before = activities(cabinet);
    context_read_pad(&cabinet->screens, screen_top(&cabinet->stack));
    ScreenTick screens = screens_to_tick(cabinet);
    if (gate_tick(&cabinet->gate, &screens)) {
        screen_settle(&screens);
    } else {
        screen_tick(&screens);
    }
    if (before & ~activities(cabinet)) {
        persistence_settle(&cabinet->persistence, cabinet->tick);
    }
}

static SetupMode setup_mode(const Cabinet *cabinet) {
    if (screen_is_open(&cabinet->stack, SCREEN_SETUP)) {
        return SETUP_MODE_RUNNING;
    }
    return cabinet->safeguards.offer.phase == OFFER_OPEN ? SETUP_MODE_OFFERED : SETUP_MODE_OFF;
}

void cabinet_tick(Cabinet *cabinet, Nanos now) {
    events_clear(&cabinet->sound.events);
    cabinet->ui->tick = ++cabinet->tick;
    lineup_tick_loading(&cabinet->lineup);
    cabinet->input = *controls_tick(cabinet->controls, now);
    safeguards_tick(&cabinet->safeguards, &cabinet->input, &cabinet->health.storage);
    if (!cabinet->running.playing) {
        persistence_take_arrival(&cabinet->persistence);
    }
    cabinet->ledger.books.life.count[BOOK_POWERED_SECONDS] += cabinet->tick % TICKS_PER_SECOND == 0;
    bool metered = controls_wiring(cabinet->controls)->output_pin[OUTPUT_METER] != NO_PIN;
    till_tick(&cabinet->till, &cabinet->input, metered, &cabinet->sound.events);
    if (!cabinet_failure(cabinet)) {
        tick_screens(cabinet);
    }
    if (!setting(cabinet, SETTING_VOICES)) {
        sound_drop_shouts(&cabinet->sound);
    }
    sound_note_music(&cabinet->sound);
    persistence_commit(&cabinet->persistence, cabinet->tick);
    controls_set_setup_mode(cabinet->controls, setup_mode(cabinet));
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

const Events *cabinet_sounds(const Cabinet *cabinet) {
    return &cabinet->sound.events;
}

static Language language_in_use(const Cabinet *cabinet) {
    if (setup_mode(cabinet) == SETUP_MODE_RUNNING) {
        return cabinet->plan.language;
    }
    bool for_operator = screen_is_open(&cabinet->stack, SCREEN_OPERATOR);
    int switches = for_operator ? 0 : cabinet->language_switches;
    return (Language)((setting(cabinet, SETTING_LANGUAGE) + switches) % language_count());
}

static Ui *prepare_ui(Cabinet *cabinet) {
    cabinet->ui->language = language_in_use(cabinet);
    return cabinet->ui;
}

/* NULL while one of the cabinet's own screens shows. */
static const Slot *game_shown(const Cabinet *cabinet) {
    return screen_top(&cabinet->stack) == SCREEN_PLAY ? cabinet->running.playing : NULL;
}

const Ui *cabinet_draw(Cabinet *cabinet) {
    Ui *ui = prepare_ui(cabinet);
    ScreenView screens = screens_to_view(cabinet);
    ui->live = false;
    screen_draw(&screens, ui);
    ui->canvas->clip = SCREEN_BOX;
    screen_draw_wipe(&cabinet->stack, ui);
    banner_draw(&cabinet->gate, &cabinet->stack, &cabinet->input, ui);
    if (setup_mode(cabinet) != SETUP_MODE_RUNNING &&
        trading_state(&cabinet->safeguards.trading) != TRADING_STARTING) {
        overlay_draw_credits(&cabinet->overlay, ui, game_shown(cabinet));
    }
    return ui;
}

void cabinet_draw_bands(Cabinet *cabinet, Canvas *top, Canvas *bottom) {
    Ui *ui = prepare_ui(cabinet);
    Canvas *screen = ui->canvas;
    const Slot *playing = cabinet->running.playing;
    ui->canvas = top;
    overlay_draw_top_band(ui, settings_text(&cabinet->settings, SETTING_NAME), playing);
    ui->canvas = bottom;
    overlay_draw_bottom_band(&cabinet->overlay, ui, playing);
    ui->canvas = screen;
}

Controls *cabinet_controls(Cabinet *cabinet) {
    return cabinet->controls;
}

/* In set-up, only the coin that teaches the acceptor is wanted, whatever the price. */
static bool wants_coins(const Cabinet *cabinet) {
    if (setup_mode(cabinet) == SETUP_MODE_RUNNING) {
        return screen_top(&cabinet->stack) == SETUP_COIN;
    }
    return trading_state(&cabinet->safeguards.trading) == TRADING_OPEN &&
           till_wants_coins(&cabinet->till);
}

MachineOutputs cabinet_outputs(const Cabinet *cabinet) {
    MachineOutputs outputs = {0};
    if (screen_top(&cabinet->stack) == PAGE_OUTPUTS) {
        outputs = cabinet->forced;
    } else {
        ScreenView screens = screens_to_view(cabinet);
        bool blink = cabinet->tick % TICKS_PER_SECOND < TICKS_PER_SECOND * 2 / 3;
        for (int seat = 0; seat < SEATS; seat++) {
            outputs.on[OUTPUT_LAMP1 + seat] = blink && screen_invites(&screens, seat);
        }
        outputs.on[OUTPUT_LOCKOUT] = wants_coins(cabinet);
    }
    outputs.on[OUTPUT_METER] = cabinet->till.meter.on;
    return outputs;
}

DisplaySettings cabinet_display(const Cabinet *cabinet) {
    return display_settings(&cabinet->settings);
}

int cabinet_volume(const Cabinet *cabinet) {
    return setting(cabinet, SETTING_VOLUME);
}

const char *cabinet_sound_device(const Cabinet *cabinet) {
    return settings_text(&cabinet->settings, SETTING_SOUND_DEVICE);
}

int cabinet_sound_buffer_ms(const Cabinet *cabinet) {
    return setting(cabinet, SETTING_SOUND_BUFFER);
}

void cabinet_set_health(Cabinet *cabinet, const MachineHealth *health) {
    cabinet->health.machine = *health;
}

void cabinet_note_frame(Cabinet *cabinet, const FrameReport *frame) {
    frame_timer_note_frame(&cabinet->frame_timer, frame);
}

MachineJob cabinet_take_job(Cabinet *cabinet) {
    return job_take(&cabinet->job);
}

const char *cabinet_job_request(const Cabinet *cabinet) {
    return cabinet->job.request;
}

void cabinet_job_done(Cabinet *cabinet, JobResult result, const char *detail) {
    job_answer(&cabinet->job, result, detail);
}

void cabinet_force_language(Cabinet *cabinet, Language language) {
    Setting *chosen = &cabinet->settings.setting[SETTING_LANGUAGE];
    chosen->value = chosen->base = value_from_number(&chosen->spec, (int)language);
}

bool cabinet_start(Cabinet *cabinet, const char *const *words, int count, Error *error) {
    Slot *slot = lineup_find(&cabinet->lineup, count > 0 ? words[0] : "", error);
    bool was_playing = cabinet->running.playing != NULL;
    if (slot && running_start_direct(&cabinet->running, slot, words + 1, count - 1, error)) {
        show_only(cabinet, SCREEN_PLAY, PLAY_FROM_SCRIPT);
        return true;
    }
    /* A failed launch may have overwritten the state of the game or demo that was showing. */
    if (slot && !cabinet->running.playing &&
        (was_playing || screen_top(&cabinet->stack) == SCREEN_ATTRACT)) {
        show_only(cabinet, SCREEN_ATTRACT, 0);
    }
    return false;
}

/* `screen` in the status. */
static const char *screen_family(const Cabinet *cabinet) {
    int top = screen_top(&cabinet->stack);
    if (cabinet->screens.table[top]->traits & TRAIT_OPERATOR) {
        return "operator";
    }
    const Slot *shown = game_shown(cabinet);
    return shown ? slot_status_name(shown) : top == SCREEN_ATTRACT ? "attract" : "menu";
}

void cabinet_status(const Cabinet *cabinet, Status *status) {
    const Screen *screen = cabinet->screens.table[screen_top(&cabinet->stack)];
    bool is_page = screen->traits & TRAIT_PAGE;
    ScreenView screens = screens_to_view(cabinet);
    status_int(status, "tick", cabinet->tick);
    status_text(status, "screen", screen_family(cabinet));
    status_int(status, "credits", cabinet->ledger.books.life.count[BOOK_CREDITS]);
    status_int(status, "held_credits", cabinet->ledger.books.withheld[BOOK_CREDITS]);
    status_int(status, "units", cabinet->ledger.books.life.count[BOOK_UNITS]);
    status_text(status, "page", is_page ? "operator" : screen->name);
    status_text(status, "language", language_codes()[language_in_use(cabinet)]);
    status_bool(status, "free_play", till_is_free(&cabinet->till));
    status_bool(status, "saving", cabinet->health.storage.state == STORE_SAVING);
    status_text(status, "closed", switch_set_names(controls_closed(cabinet->controls)).text);
    status_bool(status, "setup_offered", cabinet->safeguards.offer.phase == OFFER_OPEN);
    if (is_page) {
        status_enter(status, "operator");
        status_text(status, "page", screen->name);
    }
    screen_status(&screens, status);
    if (is_page) {
        status_leave(status);
    }
}

static void check_text(const Settings *settings, const char *path, Problems *problems) {
    Error error;
    Ui *ui = ui_open(&error);
    if (!ui) {
        problems_note(problems, error);
        return;
    }
    glyph_check_settings(ui, settings, path, problems);
    catalog_report(ui->catalog, problems);
    glyph_check_translations(ui, problems);
    ui_close(ui);
}

bool cabinet_check_config(const char *path) {
    Settings *settings = memory_new(1, sizeof *settings);
    Problems problems = {0};
    Wiring wiring = wiring_default();
    settings_init(settings, GAMES);
    config_read(path, settings, &wiring, &problems);
    config_print(settings, &wiring, stdout);
    Controls *controls = controls_new(&wiring);
    controls_read_pad_table(controls, path, &problems);
    controls_free(controls);
    check_text(settings, path, &problems);
    sound_check_own_voices(path, &problems);
    problems_log(&problems);
    free(settings);
    return problems.count == 0;
}
