/* The running cabinet: each tick, its picture, and what it asks of the machine. */
#include "cabinet/cabinet.h"

#include "cabinet/access/banner.h"
#include "cabinet/controls/setup.h"
#include "cabinet/core.h"
#include "cabinet/settings/display_settings.h"

static ScreenTick screens_to_tick(Cabinet *cabinet) {
    return (ScreenTick){cabinet->screens.table, &cabinet->stack, &cabinet->screens,
                        &cabinet->sound.events, cabinet->screens.pad};
}

ScreenView core_screen_view(const Cabinet *cabinet) {
    return (ScreenView){cabinet->screens.table, &cabinet->stack, &cabinet->screens};
}

void core_show_only(Cabinet *cabinet, CabinetScreen screen, int argument) {
    ScreenTick screens = screens_to_tick(cabinet);
    screen_reset(&cabinet->stack, (int)screen, argument);
    screen_settle(&screens);
}

static int setting(const Cabinet *cabinet, SettingId id) {
    return settings_number(&cabinet->settings, (int)id);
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
    if (cabinet->tick > 1) { /* the first picture has the processor to itself */
        lineup_tick_loading(&cabinet->lineup);
    }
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

const Events *cabinet_sounds(const Cabinet *cabinet) {
    return &cabinet->sound.events;
}

Language core_language(const Cabinet *cabinet) {
    if (setup_mode(cabinet) == SETUP_MODE_RUNNING) {
        return cabinet->plan.language;
    }
    bool for_operator = screen_is_open(&cabinet->stack, SCREEN_OPERATOR);
    int switches = for_operator ? 0 : cabinet->language_switches;
    return (Language)((setting(cabinet, SETTING_LANGUAGE) + switches) % language_count());
}

static Ui *prepare_ui(Cabinet *cabinet) {
    cabinet->ui->language = core_language(cabinet);
    return cabinet->ui;
}

const Slot *core_game_shown(const Cabinet *cabinet) {
    return screen_top(&cabinet->stack) == SCREEN_PLAY ? cabinet->running.playing : NULL;
}

const Ui *cabinet_draw(Cabinet *cabinet) {
    Ui *ui = prepare_ui(cabinet);
    ScreenView screens = core_screen_view(cabinet);
    ui->live = false;
    screen_draw(&screens, ui);
    ui->canvas->clip = SCREEN_BOX;
    screen_draw_wipe(&cabinet->stack, ui);
    banner_draw(&cabinet->gate, &cabinet->stack, &cabinet->input, ui);
    if (setup_mode(cabinet) != SETUP_MODE_RUNNING &&
        trading_state(&cabinet->safeguards.trading) != TRADING_STARTING) {
        overlay_draw_credits(&cabinet->overlay, ui, core_game_shown(cabinet));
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
        ScreenView screens = core_screen_view(cabinet);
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
