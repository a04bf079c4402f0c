/* A fighter's files, each varied while the others stay sound, and recordings. */
#include <string.h>

#include "fuzz.h"
#include "games/fighter/ghost/ghost.h"
#include "games/fighter/regulars/record.h"
#include "games/fighter/replay/recording.h"
#include "games/fighter/replay/replay.h"
#include "games/fighter/trials/trial.h"

#define FIXTURES "tests/fixtures/fighter"

enum { PLAYED_TICKS_MOST = 600 };

static Roster *fixture_roster;

static void copy_fighters(void) {
    static const char *const FILES[] = {"roster.txt",        "common/moves.txt",
                                        "plain/moves.txt",   "plain/boxes.txt",
                                        "sampler/moves.txt", "sampler/boxes.txt"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        fuzz_copy(path_join(FIXTURES, FILES[i]).text, FILES[i]);
    }
}

static void load_with(const char *name, Bytes input) {
    Error error = {""};
    fuzz_write(name, input);
    Roster *roster = roster_load(fuzz_path("").text, &error);
    fuzz_require_reason(roster != NULL, &error);
    roster_free(roster);
}

static void prepare_sampler(const char *seed) {
    static const char ROSTER[] = "sampler";
    copy_fighters();
    fuzz_write("roster.txt", (Bytes){(const uint8_t *)ROSTER, sizeof ROSTER - 1});
    fuzz_seed_file(path_join(FIXTURES, seed).text);
}

static void seed_moves(void) {
    prepare_sampler("sampler/moves.txt");
    fuzz_seed_file(FIXTURES "/plain/moves.txt");
}

static void parse_moves(Bytes input) {
    load_with("sampler/moves.txt", input);
}

static void seed_boxes(void) {
    prepare_sampler("sampler/boxes.txt");
}

static void parse_boxes(Bytes input) {
    load_with("sampler/boxes.txt", input);
}

static void seed_roster(void) {
    prepare_sampler("roster.txt");
}

static void parse_roster(Bytes input) {
    load_with("roster.txt", input);
}

static void seed_recordings(void) {
    Error error = {""};
    fixture_roster = roster_load(FIXTURES, &error);
    fuzz_require(fixture_roster != NULL, error.text);
    fuzz_seed_folder(FIXTURES "/recordings", ".rec");
}

static void parse_recording(Bytes input) {
    Error error = {""};
    Recording recording = {0};
    Path path = fuzz_write("input.rec", input);
    bool accepted = recording_load(fixture_roster, path.text, &recording, &error);
    if (accepted && recording.ticks <= PLAYED_TICKS_MOST) {
        accepted = recording_verify(fixture_roster, &recording, path.text, &error);
    }
    fuzz_require_reason(accepted, &error);
    recording_free(&recording);
}

static void seed_ghosts(void) {
    Error error = {""};
    fixture_roster = roster_load(path_asset("fighters").text, &error);
    fuzz_require(fixture_roster != NULL, error.text);
    fuzz_seed_folder(path_asset("ghosts").text, ".ghost");
}

/* Whatever is accepted must be safe to play. */
static void parse_ghost(Bytes input) {
    static GhostMemory memory;
    static Cpu cpu;
    Ghost ghost = {rng_seeded(1)};
    Match match;
    MatchSetup setup = match_setup_single(0, 0);
    if (!ghost_memory_decode(&memory, &fixture_roster->character[0], input)) {
        return;
    }
    match_begin(fixture_roster, &match, &setup);
    match_skip_to_fight(fixture_roster, &match);
    cpu_begin(&cpu, 0, 1, 1);
    for (int tick = 0; tick < PLAYED_TICKS_MOST; tick++) {
        Buttons held[SEATS] = {ghost_tick(&ghost, &memory, &cpu, fixture_roster, &match),
                               tick % 40 ? BUTTON_LEFT : BUTTON_D};
        match_tick(fixture_roster, &match, held);
    }
}

static void seed_record(void) {
    static Events events;
    const Team team = {{0, 1}, {1}, .count = 2};
    Error error = {""};
    fixture_roster = roster_load(FIXTURES, &error);
    fuzz_require(fixture_roster != NULL, error.text);
    record_write(fixture_roster, &(FightRecord){1000, .ghosts = team, .news.victors = 1}, 0,
                 &events);
    totals_write(fixture_roster, &(FighterTotals){{1, 2}, {3}}, 0, &events);
    last_pick_write(fixture_roster, &team, 1, 0, &events);
    for (int i = 0; i < events.count; i++) {
        fuzz_seed(events.event[i].value);
    }
}

static void parse_record(Bytes input) {
    Records records = {(Record[]){{"last_pick", input}, {"totals", input}}, 2};
    Team team;
    int mode;
    record_decode(fixture_roster, input);
    totals_read(fixture_roster, &records);
    last_pick_read(fixture_roster, &records, &team, &mode);
}

static MatchReplay replay;

static void seed_replay(void) {
    Error error = {""};
    fixture_roster = roster_load(FIXTURES, &error);
    fuzz_require(fixture_roster != NULL, error.text);
    replay.label = (ReplayLabel){match_setup_single(0, 1), .direct = true, .player = {{1, "ABC"}}};
    replay.label.content = recording_content_hash(fixture_roster, &replay.label.setup);
    ReplayCursor cursor;
    Match match;
    replay_rewind(fixture_roster, &replay, &cursor, &match);
    for (int tick = 0; tick < PLAYED_TICKS_MOST / 2; tick++) {
        const Buttons held[SEATS] = {tick % 20 ? BUTTON_RIGHT : BUTTON_C, BUTTON_LEFT};
        match_tick(fixture_roster, &match, held);
        replay_append(&replay, &cursor, held, &match);
    }
    uint8_t bytes[REPLAY_BYTES_MOST];
    Encoder encoder = {.data = bytes, .capacity = sizeof bytes};
    replay_encode(fixture_roster, &replay, &encoder);
    fuzz_seed((Bytes){bytes, encoder.size});
}

/* A checksum is easily made, so any label that is accepted must be safe to play, with any inputs.
 */
static void parse_replay(Bytes input) {
    replay_decode(fixture_roster, input, &replay);
    if (replay_decode_label(fixture_roster, input, &replay.label) != REPLAY_SOUND) {
        return;
    }
    replay.input_size = min_int((int)input.size, REPLAY_INPUT_MOST);
    memcpy(replay.input, input.data, (size_t)replay.input_size);
    ReplayCursor cursor;
    Match match;
    replay_rewind(fixture_roster, &replay, &cursor, &match);
    while (cursor.tick < PLAYED_TICKS_MOST &&
           replay_play(fixture_roster, &replay, &cursor, &match)) {
    }
}

static void seed_trials(void) {
    Error error = {""};
    fixture_roster = roster_load(path_asset("fighters").text, &error);
    fuzz_require(fixture_roster != NULL, error.text);
    fuzz_seed_file(trial_book_path(&fixture_roster->character[0]).text);
}

static void parse_trials(Bytes input) {
    static TrialBook book;
    Error error = {""};
    Path path = fuzz_write("trials.txt", input);
    fuzz_require_reason(trial_book_load(fixture_roster, 0, path.text, &book, &error), &error);
    trial_book_prune(fixture_roster, &book);
}

const FuzzTarget FIGHTER_TARGETS[] = {
    {"moves", seed_moves, parse_moves},
    {"boxes", seed_boxes, parse_boxes},
    {"roster", seed_roster, parse_roster},
    {"recording", seed_recordings, parse_recording},
    {"ghost", seed_ghosts, parse_ghost},
    {"fight_record", seed_record, parse_record},
    {"replay", seed_replay, parse_replay},
    {"trials", seed_trials, parse_trials},
    {NULL},
};
