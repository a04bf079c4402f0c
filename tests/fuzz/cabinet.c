/* coinop.ini, gamecontrollerdb.txt, the stored mapping, scripts, the catalogue, typefaces and WAV
 * files. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "audio/wav_file.h"
#include "cabinet/controls/devices/pad_table.h"
#include "cabinet/settings/config.h"
#include "fuzz.h"
#include "platform/sim/script.h"
#include "ui/typeface.h"

static void seed_config(void) {
    static const char LIVE[] =
        "[cabinet]\nname = \"A ; B\"\nlanguage = zh\n[coins]\nunit_value = 0,25\nfree_play = no\n"
        "[display]\nmode = 1280x720@60\n[gpio]\npreset = none\np1.up = 4\ncoin1 = 5\nmeter = 9\n"
        "[tower]\nlevel = 2\nformat = team\n[operator]\ncode = 1234\n";
    fuzz_seed_file("board/coinop.ini");
    fuzz_seed((Bytes){(const uint8_t *)LIVE, sizeof LIVE - 1});
}

static void parse_config(Bytes input) {
    static const char *const FORMATS[] = {"single", "team"};
    static const GameOption OPTIONS[] = {{"level", 1, 1, 5, 1}, {"format", 0, 0, 1, 1, FORMATS}};
    static const Game GAME = {"tower", .options = OPTIONS, .option_count = COUNT_OF(OPTIONS)};
    static const Game *const TABLE[] = {&GAME, NULL};
    static Settings settings;
    Problems problems = {0};
    Wiring wiring = wiring_default();
    memset(&settings, 0, sizeof settings);
    settings_init(&settings, TABLE);
    config_read(fuzz_write("coinop.ini", input).text, &settings, &wiring, &problems);
    config_print(&settings, &wiring, stdout);
    controls_free(controls_new(&wiring));
}

static Controls *unwired_controls(void) {
    Wiring wiring = wiring_default();
    return controls_new(&wiring);
}

/* One line in place of SDL's hundreds, which every input would pay for. */
const char SDL_MAPPINGS[] = "03000000341200000600000010010000,Stick,crc:1234,a:b2,b:+a2,start:b9,"
                            "dpup:h0.1,leftx:a0,lefty:a1~,leftshoulder:b4,platform:Linux,\n";

static void seed_pad_table(void) {
    fuzz_seed((Bytes){(const uint8_t *)SDL_MAPPINGS, strlen(SDL_MAPPINGS)});
}

static void parse_pad_table(Bytes input) {
    enum { VENDOR = 0x1234, PRODUCT = 6, FIRST_BUTTON = 288, BUTTONS = 12 };
    Controls *controls = unwired_controls();
    Problems problems = {0};
    controls_read_pad_table(controls, fuzz_write("gamecontrollerdb.txt", input).text, &problems);
    DeviceInfo stick = {.vendor = VENDOR, .product = PRODUCT};
    memset(&stick.has_key[FIRST_BUTTON], true, BUTTONS);
    for (int code = 0; code < AXIS_CODES; code++) {
        stick.axis[code] = (AxisRange){true, -1, 1};
    }
    controls_attach(controls, &stick);
    controls_free(controls);
}

/* The wizard learns player 1's switches from pins, and the rest time out. */
static void seed_mapping(void) {
    enum { FIRST_PIN = 4, TAP_TICKS = 60 };
    Controls *controls = unwired_controls();
    controls_wizard_begin(controls, WIZARD_EVERYTHING);
    for (int tick = 1; controls_wizard(controls)->phase == WIZARD_ASKING; tick++) {
        Nanos now = tick * NANOS_PER_SECOND / TICKS_PER_SECOND;
        int tap = tick / TAP_TICKS - 1;
        if (tap >= 0 && tap < SWITCHES_PER_SEAT && tick % (TAP_TICKS / 2) == 0) {
            controls_pin(controls, FIRST_PIN + tap, tick % TAP_TICKS == 0, now);
        }
        controls_tick(controls, now);
    }
    fuzz_require(controls_wizard(controls)->phase == WIZARD_DONE, "the wizard learned nothing");
    uint8_t room[MAPPING_MOST_BYTES];
    Encoder encoder = {.data = room, .capacity = sizeof room};
    controls_save_mapping(controls, &encoder);
    fuzz_seed((Bytes){room, encoder.size});
    controls_free(controls);
}

static void parse_mapping(Bytes input) {
    Controls *controls = unwired_controls();
    if (controls_load_mapping(controls, input)) {
        controls_wanted_pins(controls);
        controls_tick(controls, NANOS_PER_SECOND);
    }
    controls_free(controls);
}

/* Scripts run with the controls but no cabinet behind them, and `shot` writes no file. */
static Controls *script_controls;

Controls *cabinet_controls(Cabinet *cabinet) {
    (void)cabinet;
    return script_controls;
}

void rig_source(Rig *rig, const Source *source, bool closed) {
    if (source->kind != SOURCE_NAMED) {
        sockets_set(&rig->sockets, script_controls, source, closed, rig->ticks * NANOS_PER_MS);
    }
}

bool rig_plug(Rig *rig, const DeviceInfo *info, Error *error) {
    return sockets_plug(&rig->sockets, script_controls, info, rig->ticks * NANOS_PER_MS, error);
}

void rig_tick(Rig *rig) {
    controls_tick(script_controls, ++rig->ticks * NANOS_PER_MS);
}

bool rig_start(Rig *rig, const char *const *words, int count, Error *error) {
    (void)rig;
    return words[count - 1][0] || error_set(error, "an empty word");
}

bool watch_poll(Watch *watch, Rig *rig) {
    (void)watch, (void)rig;
    return true;
}

const Ui *cabinet_draw(Cabinet *cabinet) {
    static Canvas canvas;
    static Ui ui = {.canvas = &canvas};
    (void)cabinet;
    canvas = canvas.w ? canvas : canvas_new(SCREEN_W, SCREEN_H);
    return &ui;
}

void cabinet_status(const Cabinet *cabinet, Status *status) {
    (void)cabinet;
    status_int(status, "credits", 0);
    status_text(status, "screen", "attract");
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

static void parse_script(Bytes input) {
    Error error = {""};
    if (!asks_for_long(input)) {
        Path path = fuzz_write("input.script", input);
        script_controls = unwired_controls();
        fuzz_require_reason(script_run(&(Rig){0}, &(Watch){0}, path.text, false, &error), &error);
        controls_free(script_controls);
    }
}

static const char SMALL_PO[] =
    "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n\n"
    "#. {1}: a price\n#, fuzzy\nmsgctxt \"a\"\nmsgid \"{1} TO PLAY\"\nmsgstr \"每局 {1}\"\n\n"
    "msgctxt \"b\"\nmsgid \"\"\n\"Ⓓ {next_language}\\n\"\nmsgstr \"{next_language}\"\n\n"
    "msgctxt \"problem\"\nmsgid \"no {1}\"\nmsgstr \"{2}\"\n\n"
    "msgid \"c\"\nmsgid_plural \"d\"\nmsgstr[0] \"e\"\n\n#~ msgid \"f\"\n#~ msgstr \"g\"\n";

static void seed_catalog(void) {
    fuzz_seed((Bytes){(const uint8_t *)SMALL_PO, strlen(SMALL_PO)});
}

/* First as a translation, which must never stop the cabinet, and then as the template too. */
static void parse_catalog(Bytes input) {
    Error error = {""};
    fuzz_write("text/coinop.pot", (Bytes){(const uint8_t *)SMALL_PO, strlen(SMALL_PO)});
    fuzz_write("text/xx.po", input);
    Catalog *catalog = catalog_load(fuzz_path("text").text, &error);
    fuzz_require(catalog && catalog_find(catalog, "a", 1), "a translation cost us the English");
    catalog_free(catalog);

    fuzz_write("text/coinop.pot", input);
    catalog = catalog_load(fuzz_path("text").text, &error);
    fuzz_require_reason(catalog != NULL, &error);
    catalog_free(catalog);
}

static void seed_typeface(void) {
    fuzz_seed_folder("assets/fonts", "");
}

static void parse_typeface(Bytes input) {
    Error error = {""};
    Typeface *typeface = typeface_load(fuzz_write("input", input).text, &error);
    fuzz_require_reason(typeface != NULL, &error);
    typeface_free(typeface);
}

static void seed_wav(void) {
    static const char WAV[] =
        "RIFF\x2c\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x40\x1f\0\0\0\x7d\0\0\4\0\x10\0"
        "data\x08\0\0\0\1\2\3\4\5\6\7\xf0";
    fuzz_seed((Bytes){(const uint8_t *)WAV, sizeof WAV - 1});
}

static void parse_wav(Bytes input) {
    Error error = {""};
    Samples sound;
    bool accepted = wav_file_decode(input, 24000, &sound, &error);
    fuzz_require_reason(accepted, &error);
    if (accepted) {
        samples_trim(&sound);
        fuzz_require(samples_peak(sound) < 1.01F, "a sample is out of range");
    }
    free(sound.sample);
}

const FuzzTarget CABINET_TARGETS[] = {
    {"wav", seed_wav, parse_wav},
    {"config", seed_config, parse_config},
    {"mapping", seed_mapping, parse_mapping},
    {"script", seed_scripts, parse_script},
    {"catalog", seed_catalog, parse_catalog},
    {"typeface", seed_typeface, parse_typeface},
    {"pads", seed_pad_table, parse_pad_table},
    {NULL},
};
