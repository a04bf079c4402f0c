/* A fighter's files, each varied while the others stay sound, and recordings. */
#include <string.h>

#include "fuzz.h"
#include "games/fighter/ghost/ghost.h"
#include "games/fighter/ghost/learner.h"
#include "games/fighter/regulars/house.h"
#include "games/fighter/regulars/record.h"
#include "games/fighter/replay/recording.h"
#include "games/fighter/replay/replay.h"
#include "games/fighter/trials/progress.h"

#define FIXTURES "tests/fixtures/fighter"

enum { PLAYED_TICKS_MOST = 600 };

static Roster *cast;

static void load_roster(const char *folder) {
    Error error = {""};
    cast = roster_load(folder, &error);
    fuzz_require(cast != NULL, error.text);
}

static void copy_fighters(void) {
    static const char *const FILES[] = {"roster.txt",        "common/moves.txt",
                                        "plain/moves.txt",   "plain/boxes.txt",
                                        "sampler/moves.txt", "sampler/boxes.txt"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        fuzz_copy(path_join(FIXTURES, FILES[i]).text, FILES[i]);
    }
}

static bool load_with(const char *name, Bytes input) {
    Error error = {""};
    fuzz_write(name, input);
    Roster *roster = roster_load(fuzz_path("").text, &error);
    bool accepted = fuzz_require_reason(roster != NULL, &error);
    roster_free(roster);
    return accepted;
}

static void prepare_sampler(const char *seed) {
    static const char ROSTER[] = "sampler";
    copy_fighters();
    fuzz_write("roster.txt", (Bytes){(const uint8_t *)ROSTER, sizeof ROSTER - 1});
    fuzz_seed_file(path_join(FIXTURES, seed).text);
}

static void seed_moves(void) {
    prepare_sampler("sampler/moves.txt");
}

static bool parse_moves(Bytes input) {
    return load_with("sampler/moves.txt", input);
}

static void seed_boxes(void) {
    prepare_sampler("sampler/boxes.txt");
}

static bool parse_boxes(Bytes input) {
    return load_with("sampler/boxes.txt", input);
}

static void seed_roster(void) {
    prepare_sampler("roster.txt");
}

static bool parse_roster(Bytes input) {
    return load_with("roster.txt", input);
}

static void seed_recordings(void) {
    load_roster(FIXTURES);
    fuzz_seed_folder(FIXTURES "/recordings", ".rec");
}

static bool parse_recording(Bytes input) {
    Error error = {""};
    Recording recording = {0};
    Path path = fuzz_write("input.rec", input);
    bool accepted = recording_load(cast, path.text, &recording, &error);
    if (accepted && recording.ticks <= PLAYED_TICKS_MOST) {
        accepted = recording_verify(cast, &recording, path.text, &error);
    }
    recording_free(&recording);
    return fuzz_require_reason(accepted, &error);
}

/* An input's first byte picks the fighter. The seeds remember little, so that what a mutation
 * changes is soon recalled. */
static void seed_ghosts(void) {
    enum { CHOICES_KEPT = 6 };
    static GhostMemory whole;
    static GhostMemory few;
    static uint8_t room[1 + GHOST_BYTES_MOST];
    HouseGhosts house = {0};
    load_roster(path_asset("fighters").text);
    house_load(&house, cast, path_asset("ghosts").text, &(Problems){0});
    fuzz_require(house.count > 0, "there are no house ghosts");
    for (const HouseGhost *ghost = house.ghost; ghost < house.ghost + house.count; ghost++) {
        const Character *character = &cast->character[ghost->character];
        ghost_memory_decode(&whole, character,
                            (Bytes){(const uint8_t *)ghost->memory.data, ghost->memory.size});
        memset(&few, 0, sizeof few);
        for (Occasion occasion = 0; occasion < OCCASIONS; occasion++) {
            for (int i = 0; i < min_int(whole.count[occasion], CHOICES_KEPT); i++) {
                ghost_memory_add(&few, occasion, ghost_memory_at(&whole, occasion, i));
            }
        }
        room[0] = (uint8_t)ghost->character;
        fuzz_seed((Bytes){room, 1 + ghost_memory_encode(&few, character, room + 1).size});
    }
    house_free(&house);
}

/* Whatever is accepted must be safe to play, and to learn more. */
static bool parse_ghost(Bytes input) {
    static GhostMemory memory;
    static Cpu cpu;
    static uint8_t room[GHOST_BYTES_MOST];
    int fighter = input.size > 0 ? input.data[0] % cast->count : 0;
    const Character *character = &cast->character[fighter];
    if (input.size == 0 ||
        !ghost_memory_decode(&memory, character, (Bytes){input.data + 1, input.size - 1})) {
        return false;
    }
    Ghost ghost = {rng_seeded(1)};
    Learner learner = {0};
    Match match;
    MatchSetup setup = match_setup_single(fighter, 0);
    match_begin(cast, &match, &setup);
    match_skip_to_fight(cast, &match);
    cpu_begin(&cpu, 0, 1, 1);
    for (int tick = 0; tick < PLAYED_TICKS_MOST; tick++) {
        Buttons held[SEATS] = {ghost_tick(&ghost, &memory, &cpu, cast, &match),
                               tick % 40 ? BUTTON_LEFT : BUTTON_D};
        learner_watch(&learner, &memory, cast, &match, 0);
        match_tick(cast, &match, held);
    }
    fuzz_require(
        ghost_memory_decode(&memory, character, ghost_memory_encode(&memory, character, room)),
        "a ghost that was stored does not load");
    return true;
}

static void seed_record(void) {
    static Events events;
    const Team team = {{0, 1}, {1}, .count = 2};
    load_roster(FIXTURES);
    record_write(cast, &(FightRecord){1000, .ghosts = team, .news.victors = 1}, 0, &events);
    totals_write(cast, &(FighterTotals){{1, 2}, {3}}, 0, &events);
    last_pick_write(cast, &team, 1, 0, &events);
    progress_share(cast, &(TrialProgress){{{5, 1}}}, &(GameSeat){1, .records = &(Records){0}}, 0,
                   &events);
    for (int i = 0; i < events.count; i++) {
        fuzz_seed(events.event[i].value);
    }
}

/* The same bytes as each kind of record. A damaged one reads as empty, so none is refused. */
static bool parse_record(Bytes input) {
    static Events events;
    Records records = {0};
    Team team;
    int mode;
    records_put(&records, "last_pick", input);
    records_put(&records, "totals", input);
    records_put(&records, phrase_format("trials/%s", cast->character[0].name).text, input);
    record_decode(cast, input);
    totals_read(cast, &records);
    last_pick_read(cast, &records, &team, &mode);
    events_clear(&events);
    progress_share(cast, &(TrialProgress){{{1}}}, &(GameSeat){1, .records = &records}, 0, &events);
    records_clear(&records);
    return true;
}

static MatchReplay replay;

static Bytes encode_replay(void) {
    static uint8_t room[REPLAY_BYTES_MOST];
    Encoder encoder = {room, sizeof room};
    replay.label.content = recording_content_hash(cast, &replay.label.setup);
    replay_encode(cast, &replay, &encoder);
    return (Bytes){room, encoder.size};
}

static void seed_replay(MatchSetup setup) {
    Rng rng = rng_seeded((uint64_t)setup.team[0].character[0]);
    Buttons held[SEATS] = {0};
    ReplayCursor cursor;
    Match match;
    replay = (MatchReplay){{setup, .direct = true, .player = {{1, "ABC"}}}};
    replay_rewind(cast, &replay, &cursor, &match);
    for (int tick = 0; tick < PLAYED_TICKS_MOST; tick++) {
        held[tick % SEATS] ^= rng_percent(&rng, 30) ? 1 << rng_below(&rng, 8) : 0;
        match_tick(cast, &match, held);
        replay_append(&replay, &cursor, held, &match);
    }
    fuzz_seed(encode_replay());
}

static void seed_replays(void) {
    load_roster(path_asset("fighters").text);
    for (int fighter = 0; fighter < cast->count; fighter += 2) {
        MatchSetup setup = match_setup_single(fighter, (fighter + 1) % cast->count);
        setup.teams = fighter % 4 == 0;
        setup.team[0].count = setup.team[1].count = setup.teams ? TEAM_MOST : 1;
        setup.team[0].full_gauge = setup.team[1].simple = true;
        seed_replay(setup);
    }
}

/* Anyone can make a checksum, so a label that can be read is given the right ones, and the whole
 * input as its presses. */
static bool parse_replay(Bytes input) {
    replay_decode(cast, input, &replay);
    const Team *teams = replay.label.setup.team;
    if (replay_decode_label(cast, input, &replay.label) >= REPLAY_NEWER || teams[0].count == 0 ||
        teams[1].count == 0) {
        return false;
    }
    replay.input_size = min_int((int)input.size, REPLAY_INPUT_MOST);
    memcpy(replay.input, input.data, (size_t)replay.input_size);
    fuzz_require(replay_decode(cast, encode_replay(), &replay) == REPLAY_SOUND,
                 "a replay that was stored does not load");
    ReplayCursor cursor;
    Match match;
    replay_rewind(cast, &replay, &cursor, &match);
    while (cursor.tick < PLAYED_TICKS_MOST && replay_play(cast, &replay, &cursor, &match)) {
    }
    return true;
}

static void seed_trials(void) {
    load_roster(path_asset("fighters").text);
    fuzz_seed_file(trial_book_path(&cast->character[0]).text);
}

static bool parse_trials(Bytes input) {
    static TrialBook book;
    Error error = {""};
    Path path = fuzz_write("trials.txt", input);
    bool accepted = trial_book_load(cast, 0, path.text, &book, &error);
    trial_book_prune(cast, &book);
    return fuzz_require_reason(accepted, &error);
}

const FuzzTarget FIGHTER_TARGETS[] = {
    {"moves", seed_moves, parse_moves, .is_text = true},
    {"boxes", seed_boxes, parse_boxes, .is_text = true},
    {"roster", seed_roster, parse_roster, .is_text = true},
    {"recording", seed_recordings, parse_recording, .is_text = true},
    {"ghost", seed_ghosts, parse_ghost},
    {"fight_record", seed_record, parse_record},
    {"replay", seed_replays, parse_replay},
    {"trials", seed_trials, parse_trials, .is_text = true},
    {NULL},
};
