/* coinop-logo: the first picture of a boot, run from the initramfs. It sets the mode that the
 * daemon will want, so that the screen locks on only once, and stays until the daemon has replaced
 * it. */
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "base/log.h"
#include "base/utf8.h"
#include "base/version.h"
#include "cabinet/screens/opening.h"
#include "cabinet/settings/config.h"
#include "cabinet/settings/display_settings.h"
#include "platform/linux/video/screen.h"
#include "ui/fonts.h"

enum { MASTER_MOST_SECONDS = 3, LOOK_MICROS = 100 * 1000, CONSOLE_LOOK_BYTES = 2048 };

static bool can_letter(Fonts *fonts, const char *text) {
    while (*text) {
        if (fonts_glyph(fonts, FONT_HEADING, utf8_next(&text))->missing) {
            return false;
        }
    }
    return true;
}

static bool draw(Canvas *canvas, const char *name, Error *error) {
    Ui ui = {.canvas = canvas, .fonts = fonts_load_latin(error)};
    if (ui.fonts) {
        opening_draw_logo(can_letter(ui.fonts, name) ? name : "Coinop", &ui);
    }
    return ui.fonts != NULL;
}

static bool flip_to(KmsScreen *screen, Canvas *canvas, DisplaySettings settings, Error *error) {
    Scaler *scaler = scaler_new(screen_scaling(screen, settings));
    const DumbBuffer *back = &screen->buffer[screen->back];
    scaler_take(scaler, canvas, 0);
    scaler_write(scaler, screen->back, back->pixels, back->pitch);
    scaler_free(scaler);
    return screen_flip(screen, true, error);
}

/* The daemon can have the screen only once this has returned, or the alarm has ended the program.
 */
static KmsScreen *show(Canvas *canvas, DisplaySettings settings, Error *error) {
    alarm(MASTER_MOST_SECONDS);
    ModeWish wish = {settings.width, settings.height, settings.hertz, settings.interlaced};
    KmsScreen *screen = kms_screen_open(wish, error);
    if (!screen || !flip_to(screen, canvas, settings, error)) {
        kms_screen_close(screen);
        return NULL;
    }
    drmDropMaster(screen->route.card);
    poll(&(struct pollfd){screen->route.card, POLLIN}, 1, -1);
    /* A Pi has little memory for pictures, and the daemon is about to ask for its own. */
    dumb_buffer_close(&screen->buffer[screen->back], screen->route.card);
    alarm(0);
    return screen;
}

/* That is where the card says why it cannot start. */
static bool console_has_text(int console) {
    char text[CONSOLE_LOOK_BYTES + 1] = "";
    return pread(console, text, CONSOLE_LOOK_BYTES, 0) > 0 && text[strspn(text, " ")];
}

/* When the card is closed, the kernel takes the picture away and brings the console back. */
static void hold(const KmsScreen *screen) {
    int console = open("/dev/vcs1", O_RDONLY | O_CLOEXEC);
    while (route_framebuffer(&screen->route) == screen->front && !console_has_text(console)) {
        usleep(LOOK_MICROS);
    }
    close(console);
}

static bool run(const Settings *settings, Error *error) {
    /* The mode that was meant may be a 15 kHz monitor's, which a faster one can damage. */
    if (settings->setting[SETTING_MODE].unread) {
        return error_set(error, "the mode in the settings cannot be read");
    }
    Canvas canvas = canvas_new(SCREEN_W, SCREEN_H);
    KmsScreen *screen = draw(&canvas, settings_text(settings, SETTING_NAME), error)
                            ? show(&canvas, display_settings(settings), error)
                            : NULL;
    canvas_free(&canvas);
    if (screen) {
        hold(screen);
        kms_screen_close(screen);
    }
    return screen != NULL;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        log_error("usage: coinop-logo COINOP_INI");
        return EXIT_USAGE;
    }
    static Settings settings;
    static Problems left_to_the_daemon;
    Wiring wiring;
    settings_init(&settings, (const Game *const[]){NULL});
    config_read(argv[1], &settings, &wiring, &left_to_the_daemon);
    Error error;
    if (!run(&settings, &error)) {
        log_error("no logo: %s", error.text);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
