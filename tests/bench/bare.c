/* The least that a program can do to show a frame: set a mode, fill a buffer, flip. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "platform/linux/video/screen.h"

enum { GREY = 0x80 };

int main(void) {
    Error error;
    KmsScreen *screen = kms_screen_open((ModeWish){0}, &error);
    if (screen) {
        const DumbBuffer *back = &screen->buffer[screen->back];
        memset(back->pixels, GREY, back->size);
    }
    if (!screen || !screen_flip(screen, true, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    pause();
}
