/* The bank of sprints, a sprint that a power cut broke off, and the records that Sprint keeps. */
#include "fuzz.h"
#include "games/tower/rules/travel.h"
#include "games/tower/sprint/score/featured.h"
#include "games/tower/sprint/score/medals.h"
#include "games/tower/sprint/session/checkpoint.h"

enum { SEED_MOVES = 12 };

static SprintBank shipped;
static TowerPack *first_pack;
static TowerState state;
static Events events;

static void load_bank(void) {
    Error error = {""};
    Problems problems = {0};
    fuzz_require(sprint_bank_load(path_asset(SPRINT_BANK_ASSET).text, &shipped, &error),
                 error.text);
    first_pack = tower_pack_unbundle(shipped.sprint[0].bundle, &problems);
    fuzz_require(first_pack != NULL, problems.kept[0].text);
}

/* The `bundle` target searches the bundles themselves. */
static void seed_bank(void) {
    uint8_t room[64];
    Encoder out = {room, sizeof room};
    encode_int(&out, SPRINT_BANK_VERSION);
    encode_int(&out, SPRINT_GRADES);
    for (int i = 0; i < SPRINT_GRADES; i++) {
        encode_int(&out, 1000);
        encode_text(&out, "a bundle");
    }
    fuzz_seed((Bytes){room, out.size});
}

static bool parse_bank(Bytes input) {
    SprintBank bank = {0};
    Error error = {""};
    bool accepted = sprint_bank_load(fuzz_write("sprints.bank", input).text, &bank, &error);
    for (int grade = 0; accepted && grade < SPRINT_GRADES; grade++) {
        int number = sprint_pick(&(SprintMedals){0}, grade, bank.count, 1, input.size);
        fuzz_require(number >= 1 && number <= bank.count, "no such sprint");
    }
    sprint_bank_free(&bank);
    return fuzz_require_reason(accepted, &error);
}

static void seed_checkpoint(void) {
    SprintCheckpoint checkpoint = {1, first_pack->hash, 600};
    SprintLine *line = &checkpoint.line[0];
    TowerReport report;
    TowerAction action;
    tower_begin(first_pack, &state, &report);
    for (int done = 0; line->count < SEED_MOVES &&
                       tower_route_next(first_pack, &state, first_pack->route,
                                        first_pack->route_length, &done, &action) == ROUTE_ACTS;) {
        if (done > line->count) {
            line->move[line->count++] = (SprintMove){
                (uint8_t)state.hero.floor, (uint8_t)state.hero.cell, (uint8_t)action.heading};
        }
        tower_act(first_pack, &state, action, &report);
    }
    uint8_t room[CHECKPOINT_MOST];
    Encoder out = {room, sizeof room};
    sprint_checkpoint_encode(&checkpoint, &out);
    fuzz_seed((Bytes){room, out.size});
}

static void seed_records(void) {
    static Events seeds;
    load_bank();
    seed_checkpoint();
    sprint_medals_keep(&(SprintMedals){{AWARD_GOLD, AWARD_NONE}}, &(Records){0}, 0, &seeds);
    sprint_featured_keep(&(SprintFeatured){2, 1, 5}, &seeds);
    for (int i = 0; i < seeds.count; i++) {
        fuzz_seed(seeds.event[i].value);
    }
}

/* As a run takes it up: as far as the rules allow its moves. */
static void resume(SprintLine line) {
    static const atomic_bool NEVER;
    int made = 0;
    sprint_line_replay(first_pack, &line, 0, &state);
    while (made < line.count && sprint_move_make(first_pack, &state, NULL, line.move[made])) {
        made++;
    }
    line.count = made;
    sprint_review(first_pack, &line, shipped.sprint[0].best_hp, &NEVER);
}

/* The same bytes as each kind of record. */
static bool parse_record(Bytes input) {
    Records records = {(Record[]){{"featured", input}, {"medals", input}}, 2};
    SprintMedals medals = {0};
    SprintCheckpoint checkpoint;
    events_clear(&events);
    sprint_medals_keep(&medals, &records, 0, &events);
    sprint_pick(&medals, sprint_fitting_grade(&medals), shipped.count, 0, 1);
    SprintFeatured featured =
        sprint_featured_now(&(GameInput){.records = &records}, shipped.count, 10);
    bool resumes = sprint_checkpoint_decode(input, shipped.count, &checkpoint);
    if (resumes) {
        resume(checkpoint.line[0]);
    }
    return resumes || !featured.is_new || !sprint_medals_are_empty(&medals);
}

const FuzzTarget SPRINT_TARGETS[] = {
    {"sprint_bank", seed_bank, parse_bank},
    {"sprint_record", seed_records, parse_record},
    {NULL},
};
