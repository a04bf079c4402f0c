/* coinop.ini, gamecontrollerdb.txt, the stored mapping, the catalogue, typefaces and EDIDs. */
#include <string.h>

#include "cabinet/controls/devices/pad_table.h"
#include "cabinet/games.h"
#include "cabinet/settings/config.h"
#include "fuzz.h"
#include "platform/linux/policy/edid.h"
#include "ui/text.h"
#include "ui/typeface.h"

static void seed_config(void) {
    static const char LIVE[] =
        "[cabinet]\nname = \"A ; B\"\nlanguage = zh\n[coins]\nunit_value = 0,25\nfree_play = no\n"
        "[display]\nmode = 1280x720@60\n[gpio]\npreset = none\np1.up = 4\ncoin1 = 5\nmeter = 9\n"
        "[fighter]\nmatches = 2\nenabled = no\n[operator]\ncode = 1234\n";
    fuzz_seed_file("board/coinop.ini");
    fuzz_seed((Bytes){(const uint8_t *)LIVE, sizeof LIVE - 1});
}

static bool parse_config(Bytes input) {
    static Settings settings;
    Problems problems = {0};
    Wiring wiring = wiring_default();
    memset(&settings, 0, sizeof settings);
    settings_init(&settings, GAMES);
    config_read(fuzz_write("coinop.ini", input).text, &settings, &wiring, &problems);
    config_print(&settings, &wiring, stdout);
    controls_free(controls_new(&wiring));
    return problems.count == 0;
}

static Controls *unwired_controls(void) {
    Wiring wiring = wiring_default();
    return controls_new(&wiring);
}

/* One line in place of SDL's hundreds, which every input would pay for. */
const char SDL_MAPPINGS[] = "03000000341200000600000010010000,Stick,crc:1234,a:b2,b:+a2,start:b9,"
                            "dpup:h0.1,leftx:a0,lefty:a1~,leftshoulder:b4,platform:Linux,\n";

static void seed_pad_table(void) {
    fuzz_seed(fuzz_text(SDL_MAPPINGS));
    fuzz_seed(fuzz_text("# comment\r\nxinput,Pad,a:b0,\r\n03000000341200000600000000000000, Pad ,"
                        "x:b3,y:-a5~,dpdown:h0.4,dpleft:h1.8,dpright:b11,-leftx:a3,+lefty:+a4,"
                        "rightshoulder:a2,start:,hint:LABELS:=1,platform:Linux\r\n"));
}

static bool parse_pad_table(Bytes input) {
    enum { VENDOR = 0x1234, PRODUCT = 6, FIRST_BUTTON = 288, BUTTONS = 12 };
    Controls *controls = unwired_controls();
    Problems problems = {0};
    controls_read_pad_table(controls, fuzz_write("gamecontrollerdb.txt", input).text, &problems);
    DeviceInfo stick = {.vendor = VENDOR, .product = PRODUCT};
    memset(&stick.has_key[FIRST_BUTTON], true, BUTTONS);
    for (int code = 0; code < AXIS_CODES; code++) {
        stick.axis[code] = (AxisRange){true, -1, 1};
    }
    int device = controls_attach(controls, &stick);
    controls_device_ready(controls, device);
    for (int i = 0; i < BUTTONS; i++) {
        controls_key(controls, device, FIRST_BUTTON + i, true, i * NANOS_PER_SECOND);
        controls_axis(controls, device, i, i % 2 ? 1 : -1, i * NANOS_PER_SECOND);
        controls_tick(controls, (i + 1) * NANOS_PER_SECOND);
    }
    controls_free(controls);
    return problems.count == 0;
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

static bool parse_mapping(Bytes input) {
    Controls *controls = unwired_controls();
    bool accepted = controls_load_mapping(controls, input);
    if (accepted) {
        controls_wanted_pins(controls);
        controls_tick(controls, NANOS_PER_SECOND);
    }
    controls_free(controls);
    return accepted;
}

static const char SMALL_PO[] =
    "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n\n"
    "#. {1}: a price\n#, fuzzy\nmsgctxt \"a\"\nmsgid \"{1} TO PLAY\"\nmsgstr \"每局 {1}\"\n\n"
    "msgctxt \"b\"\nmsgid \"\"\n\"Ⓓ {next_language}\\n\"\nmsgstr \"{next_language}\"\n\n"
    "msgctxt \"c\"\nmsgid \"{1} of {2}\"\nmsgstr \"{2}，Ⓐ é\\n← {1} a-b\"\n\n"
    "msgctxt \"language.name\"\nmsgid \"English\"\nmsgstr \"中文\"\n\n"
    "msgctxt \"problem\"\nmsgid \"no {1}\"\nmsgstr \"{2}\"\n\n"
    "msgid \"c\"\nmsgid_plural \"d\"\nmsgstr[0] \"e\"\n\n#~ msgid \"f\"\n#~ msgstr \"g\"\n";

static void seed_catalog(void) {
    fuzz_seed(fuzz_text(SMALL_PO));
}

static void draw_translations(const Catalog *catalog) {
    static Ui *ui;
    Error error = {""};
    ui = ui ? ui : ui_open(&error);
    fuzz_require(ui != NULL, error.text);
    for (int i = 0; i < catalog_count(catalog); i++) {
        const char *pattern = catalog_find(catalog, catalog_key(catalog, i), 1);
        Phrase text = phrase_fill(pattern, (const char *[]){"12"}, 1);
        text_draw_wrapped(ui, (Rect){0, 0, 60, 40}, text.text, (TextStyle){(Font)(i % 3)});
        text_shortened(ui, FONT_TEXT, text.text, 40);
    }
}

/* First as a translation, which must never stop the cabinet, and then as the template too. */
static bool parse_catalog(Bytes input) {
    Error error = {""};
    fuzz_write("text/coinop.pot", fuzz_text(SMALL_PO));
    fuzz_write("text/xx.po", input);
    Catalog *catalog = catalog_load(fuzz_path("text").text, &error);
    fuzz_require(catalog && catalog_find(catalog, "a", 1), "a translation cost us the English");
    draw_translations(catalog);
    catalog_free(catalog);

    fuzz_write("text/coinop.pot", input);
    catalog = catalog_load(fuzz_path("text").text, &error);
    bool accepted = fuzz_require_reason(catalog != NULL, &error);
    catalog_free(catalog);
    return accepted;
}

static void seed_typeface(void) {
    fuzz_seed_file(path_asset("fonts/tiny.txt").text);
    fuzz_seed_file(path_asset("fonts/display.txt").text);
}

static bool parse_typeface(Bytes input) {
    Error error = {""};
    Typeface *typeface = typeface_load(fuzz_write("input", input).text, &error);
    bool accepted = fuzz_require_reason(typeface != NULL, &error);
    typeface_free(typeface);
    return accepted;
}

/* A first timing, and an extension block that claims HDMI and sound. */
static void seed_edid(void) {
    static const uint8_t EDID[256] = {[54] = 1, 0, 0x80, [128] = 2, 3, 8, 0x40, 0x63, 3, 0x0c, 0};
    fuzz_seed((Bytes){EDID, sizeof EDID});
}

static bool parse_edid(Bytes input) {
    return edid_read(input.data, input.size).takes_sound;
}

const FuzzTarget CABINET_TARGETS[] = {
    {"config", seed_config, parse_config, .is_text = true},
    {"pads", seed_pad_table, parse_pad_table, .is_text = true},
    {"mapping", seed_mapping, parse_mapping},
    {"catalog", seed_catalog, parse_catalog, .is_text = true},
    {"typeface", seed_typeface, parse_typeface, .is_text = true},
    {"edid", seed_edid, parse_edid},
    {NULL},
};
