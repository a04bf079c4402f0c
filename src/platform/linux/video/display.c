#include "platform/linux/video/display.h"

#include <stdlib.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "cabinet/paced_draw.h"
#include "platform/linux/video/screen.h"

enum { FRAMES_PER_BAND_DRAW = 15 };

struct Display {
    sd_event *loop;
    Pacer *pacer;
    FlipListener on_flip;
    void *context;

    KmsScreen *screen;
    Error why_none;
    sd_event_source *card_events;
    ModeWish wish;

    PacedDraw pace;
    Scaler *scaler;
    ScalerSetup scaling;
    Canvas top_band, bottom_band;
    int frames_to_band_draw;
};

Display *display_new(sd_event *loop, Pacer *pacer, FlipListener on_flip, void *context) {
    Display *display = memory_new(1, sizeof *display);
    *display = (Display){.loop = loop, .pacer = pacer, .on_flip = on_flip, .context = context};
    return display;
}

static void drop_scaler(Display *display) {
    scaler_free(display->scaler);
    display->scaler = NULL;
    canvas_free(&display->top_band);
    canvas_free(&display->bottom_band);
    display->top_band = display->bottom_band = (Canvas){0};
}

static void drop_screen(Display *display) {
    display->card_events = sd_event_source_disable_unref(display->card_events);
    kms_screen_close(display->screen);
    display->screen = NULL;
    drop_scaler(display);
    pacer_set_screen(display->pacer, 0, 0);
}

void display_free(Display *display) {
    if (display) {
        drop_screen(display);
        free(display);
    }
}

static int on_card_event(sd_event_source *source, int card, uint32_t events, void *context) {
    (void)source;
    (void)card;
    Display *display = context;
    KmsScreen *screen = display->screen;
    if ((events & (EPOLLERR | EPOLLHUP)) || !screen_read_events(screen)) {
        error_raise(&display->why_none, PROBLEM("{1} has gone", screen->connector_name));
        drop_screen(display);
    } else if (!screen->flip_pending) {
        display->on_flip(screen->flip_sequence, screen->flipped_at, display->context);
    }
    return 0;
}

static Phrase describe(const KmsScreen *screen) {
    const Mode *mode = &screen->choice.mode;
    return phrase_format("%s %dx%d%s %d Hz", screen->connector_name, mode->width, mode->height,
                         mode->interlaced ? "i" : "", mode_hertz(mode->millihertz));
}

static void open_screen(Display *display) {
    drop_screen(display);
    display->screen = kms_screen_open(display->wish, &display->why_none);
    if (display->screen) {
        const Mode *mode = &display->screen->choice.mode;
        log_info("screen: %s%s", describe(display->screen).text,
                 mode->unlisted ? ", from standard timings" : "");
        pacer_set_screen(display->pacer, mode->millihertz, screen_blanking(display->screen));
        sd_event_add_io(display->loop, &display->card_events, display->screen->route.card, EPOLLIN,
                        on_card_event, display);
    }
}

/* Returns true if the wish has changed. */
static bool update_wish(Display *display, DisplaySettings settings) {
    ModeWish old = display->wish;
    display->wish = (ModeWish){settings.width, settings.height, settings.hertz, settings.interlaced,
                               old.modest || (display->pacer->overloaded && settings.width == 0)};
    return old.width != settings.width || old.height != settings.height ||
           old.hertz != settings.hertz || old.interlaced != settings.interlaced ||
           old.modest != display->wish.modest;
}

void display_scan(Display *display, DisplaySettings settings, bool hot_plug) {
    bool new_wish = update_wish(display, settings);
    if (!display->screen || (hot_plug && !screen_recheck(display->screen)) ||
        (new_wish && screen_would_change(display->screen, display->wish))) {
        open_screen(display);
    }
}

bool display_is_flipping(const Display *display) {
    return display->screen && display->screen->flip_pending;
}

static void update_scaler(Display *display, DisplaySettings settings) {
    ScalerSetup old = display->scaling;
    if (display->scaler && old.inset_percent == settings.inset_percent &&
        old.upside_down == settings.upside_down && old.scanlines == settings.scanlines) {
        return;
    }
    drop_scaler(display);
    display->scaling = screen_scaling(display->screen, settings);
    display->scaler = scaler_new(display->scaling);
    int band_h = scaler_band_height(display->scaler);
    if (band_h > 0) {
        display->top_band = canvas_new(SCREEN_W, band_h);
        display->bottom_band = canvas_new(SCREEN_W, band_h);
    }
    display->frames_to_band_draw = 0;
}

static void draw_bands(Display *display, Cabinet *cabinet) {
    if (display->top_band.h == 0 || display->frames_to_band_draw-- > 0) {
        return;
    }
    display->frames_to_band_draw = FRAMES_PER_BAND_DRAW;
    cabinet_draw_bands(cabinet, &display->top_band, &display->bottom_band);
    scaler_take(display->scaler, &display->top_band, -display->top_band.h);
    scaler_take(display->scaler, &display->bottom_band, SCREEN_H);
}

const Ui *display_show(Display *display, Cabinet *cabinet) {
    KmsScreen *screen = display->screen;
    if (!screen || screen->flip_pending) {
        return NULL;
    }
    update_scaler(display, cabinet_display(cabinet));
    const Ui *ui = paced_draw(&display->pace, cabinet);
    bool fresh = display->pace.held == 0;
    if (fresh) {
        scaler_take(display->scaler, ui->canvas, 0);
        draw_bands(display, cabinet);
        const DumbBuffer *back = &screen->buffer[screen->back];
        scaler_write(display->scaler, screen->back, back->pixels, back->pitch);
    }
    if (!screen_flip(screen, fresh, &display->why_none)) {
        drop_screen(display);
    }
    return ui;
}

bool display_takes_sound(const Display *display) {
    return display->screen && display->screen->takes_sound;
}

void display_report(const Display *display, MachineHealth *health) {
    health->missed_frames = display->pacer->missed_frames;
    if (!display->screen) {
        problems_note(&health->problems, PROBLEM("no screen: {1}", display->why_none));
        return;
    }
    utf8_copy(health->screen, sizeof health->screen, describe(display->screen).text);
    ModeWish wish = display->wish;
    if (wish.width != 0 && !mode_is_wished(&display->screen->choice.mode, wish)) {
        Phrase mode =
            phrase_format("%dx%d%s%s", wish.width, wish.height, wish.interlaced ? "i" : "",
                          wish.hertz != 0 ? phrase_format("@%d", wish.hertz).text : "");
        problems_note(&health->problems,
                      PROBLEM("the screen does not take the mode {1}", mode.text));
    }
}
