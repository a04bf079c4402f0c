/* Simulator scripts. They work the controls of a cabinet that never ticks, and write no file. */
#include <ctype.h>

#include "fuzz.h"
#include "platform/sim/script.h"

void rig_source(Rig *rig, const Source *source, bool closed) {
    if (source->kind != SOURCE_NAMED) {
        sockets_set(&rig->sockets, cabinet_controls(rig->cabinet), source, closed,
                    rig->ticks * NANOS_PER_MS);
    }
}

bool rig_plug(Rig *rig, const DeviceInfo *info, Error *error) {
    return sockets_plug(&rig->sockets, cabinet_controls(rig->cabinet), info,
                        rig->ticks * NANOS_PER_MS, error);
}

void rig_tick(Rig *rig) {
    controls_tick(cabinet_controls(rig->cabinet), ++rig->ticks * NANOS_PER_MS);
}

bool rig_start(Rig *rig, const char *const *words, int count, Error *error) {
    (void)rig;
    return words[count - 1][0] || error_set(error, "an empty word");
}

bool watch_poll(Watch *watch, Rig *rig) {
    (void)watch, (void)rig;
    return true;
}

bool save_nothing(const Canvas *canvas, const char *path, int zoom,
                  Error *error) __asm__("__wrap_canvas_save_png");

bool save_nothing(const Canvas *canvas, const char *path, int zoom, Error *error) {
    (void)canvas, (void)path, (void)zoom, (void)error;
    return true;
}

static void seed_scripts(void) {
    static const char ALL[] = "wait 2\nhold p1.up p2.a\nrelease p1.up\ntap test\ncoin\nstatus\n"
                              "start tower floor 2\nshot \"a b.png\" 2\nfilm f.png 1 1\n"
                              "plug 1.2 79:6 keys 288-299 axes 0:0:255 version 110 name a\n"
                              "tap key288@1.2 axis0- gpio5\nunplug 1.2\n"
                              "expect credits <= 0\nexpect screen == attract # a comment\n";
    fuzz_seed((Bytes){(const uint8_t *)ALL, sizeof ALL - 1});
}

/* A script may rightly ask to wait for months. */
static bool asks_for_long(Bytes input) {
    enum { DIGITS_MOST = 4 };
    int digits = 0;
    for (size_t i = 0; i < input.size && digits <= DIGITS_MOST; i++) {
        digits = isdigit(input.data[i]) ? digits + 1 : 0;
    }
    return digits > DIGITS_MOST;
}

static bool parse_script(Bytes input) {
    if (asks_for_long(input)) {
        return false;
    }
    Error error = {""};
    Path path = fuzz_write("input.script", input);
    Rig rig = {.cabinet = fuzz_cabinet_open(NULL)};
    bool accepted = script_run(&rig, &(Watch){0}, path.text, false, &error);
    cabinet_close(rig.cabinet);
    return fuzz_require_reason(accepted, &error);
}

const FuzzTarget SCRIPT_TARGETS[] = {
    {"script", seed_scripts, parse_script, .is_text = true},
    {NULL},
};
