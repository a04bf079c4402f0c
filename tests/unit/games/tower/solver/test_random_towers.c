/* The solver beside a search of every push of the stick, on tiny towers that are strewn at random
 * with all that a pack can hold. */
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/rng.h"
#include "games/tower/climb.h"
#include "games/tower/solver/moves.h"
#include "games/tower/solver/search.h"

enum { WIDTH = 6, HEIGHT = 3, FLOORS = 2, STATES_MOST = 20000, WORK = 200000000 };
enum { STATE_SIZE = offsetof(TowerState, tile) + (size_t)FLOORS * FLOOR_CELLS };

static const char CAST[] = "hero 120 12 10 15\n"
                           "monster m1 M1 20 20 4 5 spell 25 retreats looks bat = A\n"
                           "monster m2 M2 20 22 4 5 pincer looks bat = B\n"
                           "monster m3 M3 12 14 2 5 poison 6 looks bat = C\n"
                           "monster m4 M4 12 14 2 5 weakens 3 looks bat = D\n"
                           "monster m5 M5 16 16 2 5 drains 30 looks bat = E\n"
                           "monster m6 M6 16 16 2 5 aura 40 looks bat = F\n"
                           "monster m7 M7 8 12 2 20 explodes looks bat = G\n"
                           "monster m8 M8 18 20 9 0 boss looks bat = H\n"
                           "person pedlar merchant sells key_yellow for 10 gold again "
                           "sells 3 atk for 30 hp = I\n";

static const char *const TILES[] = {"..", "..", "..", "..", "..", "..", "..", "[]", "[]", "[]",
                                    "[]", "Y|", "Y|", "-y", "+a", "+d", "+h", "gs", "rs", "M1",
                                    "M2", "M2", "M3", "M4", "M5", "M6", "M7", "=>", "=v", "=<",
                                    "~~", "[?", "$$", "@p", "@t", "@u", "||"};
static const char *const TOOLS[] = {"staff",      "pickaxe",  "bomb",        "snow_crystal",
                                    "holy_water", "remedy",   "mirror_wing", "up_wing",
                                    "down_wing",  "magic_key"};
static const char *const SCENES[] = {
    "on step 2,1\nput bat 3,1\nfight 3,1 first\n",
    "on step 3,0\nteleport 0,1\n",
    "on step 2,2\nask narrator Well?\nanswer yes\nopen 3,1 4,1\nchange hero hp - 20\nanswer no\n",
    "on bump 2,1\nchange m8 def - 4\n",
    "on step 1,2\nif atk >= 13\ngive key_yellow\n",
    "on step 3,2\nchange hero hp = 70\n",
    "on dead green_slime\nopen 3,0 3,1 3,2\n",
};

#define PICK(rng, list) (list)[rng_below(rng, COUNT_OF(list))]

static Climb *strew(int seed) {
    Rng rng = rng_seeded((uint64_t)seed << 32);
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    fputs(CAST, out);
    for (int floor = 0; floor < FLOORS; floor++) {
        const char *code[HEIGHT][WIDTH];
        for (int i = 0; i < HEIGHT * WIDTH; i++) {
            code[i / WIDTH][i % WIDTH] = PICK(&rng, TILES);
        }
        code[0][0] = floor == 0 ? ".." : "\\/";
        code[1][0] = code[HEIGHT - 2][WIDTH - 1] = "..";
        code[HEIGHT - 1][WIDTH - 1] = floor == 0 ? "/\\" : "M8";
        fprintf(out, "floor %d\n", floor + 1);
        for (int i = 0; i < HEIGHT * WIDTH; i++) {
            fprintf(out, "%s%c", code[i / WIDTH][i % WIDTH], i % WIDTH == WIDTH - 1 ? '\n' : ' ');
        }
        const char *tool = PICK(&rng, TOOLS);
        fprintf(out, "where @p pedlar @t %s @u %s\n", tool, PICK(&rng, TOOLS));
        fputs(PICK(&rng, SCENES), out);
    }
    fputs("on dead m8\nend\n", out);
    fclose(out);
    Climb *climb = climb_begin(text);
    free(text);
    return climb;
}

typedef enum { TRUTH_LOST, TRUTH_WON, TRUTH_UNKNOWN } Truth;

typedef struct {
    TowerState state;
    TowerReport report;
    int count, most;
    uint8_t seen[STATES_MOST][STATE_SIZE];
    uint64_t hash[2 * STATES_MOST];
} Exhaustion;

static void note_state(Exhaustion *search) {
    TowerState *state = &search->state;
    state->tally = (TowerTally){.purchases = state->tally.purchases};
    state->hero.heading = 0;
    uint64_t hash = 0;
    for (size_t at = 0; at < STATE_SIZE; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, (const uint8_t *)state + at, sizeof word);
        hash = hash_quick(hash, word);
    }
    uint64_t slot = hash % COUNT_OF(search->hash);
    while (search->hash[slot] && search->hash[slot] != hash) {
        slot = (slot + 1) % COUNT_OF(search->hash);
    }
    if (!search->hash[slot] && search->count < search->most) {
        search->hash[slot] = hash;
        memcpy(search->seen[search->count++], state, STATE_SIZE);
    }
}

static int list_actions(TowerAction *actions) {
    int count = 0;
    for (Heading heading = 0; heading < HEADINGS; heading++) {
        actions[count++] = (TowerAction){TOWER_STEP, heading};
        actions[count++] = (TowerAction){TOWER_ANSWER, .choice = (int)heading};
        actions[count++] = (TowerAction){TOWER_FLY, .floor = (int)heading / 2, .way = heading % 2};
        for (TowerStat stat = 0; stat < STAT_GOLD; stat++) {
            actions[count++] = (TowerAction){TOWER_BUY, heading, stat, .choice = (int)stat};
        }
    }
    for (int tool = TILE_PICKAXE; tool < TILE_ITEMS_END; tool++) {
        actions[count++] = (TowerAction){TOWER_USE, .tool = (Tile)tool};
    }
    return count;
}

static Truth exhaust(const Climb *climb) {
    TowerAction actions[64];
    int action_count = list_actions(actions);
    Exhaustion *search = memory_new(1, sizeof *search);
    search->state = climb->state;
    search->most = test_size(STATES_MOST / 8, STATES_MOST);
    note_state(search);
    bool won = false;
    for (int next = 0; next < search->count && search->count < search->most && !won; next++) {
        memcpy(&search->state, search->seen[next], STATE_SIZE);
        for (int i = 0; i < action_count && !won; i++) {
            if (tower_act(climb->pack, &search->state, actions[i], &search->report)) {
                won = search->state.ending != ENDING_NONE;
                note_state(search);
                memcpy(&search->state, search->seen[next], STATE_SIZE);
            }
        }
    }
    Truth truth = won ? TRUTH_WON : search->count < search->most ? TRUTH_LOST : TRUTH_UNKNOWN;
    free(search);
    return truth;
}

static void it_wins_nearly_all_of_those_that_can_be_won_and_no_others(void **unused) {
    (void)unused;
    int count[TRUTH_UNKNOWN + 1] = {0};
    int missed = 0;
    for (int seed = 0; seed < test_size(30, 500); seed++) {
        Climb *climb = strew(seed);
        Truth truth = exhaust(climb);
        SolverRoute route = {0};
        SearchTerms terms = {truth == TRUTH_WON ? WORK : WORK / 100, .last_floor = NO_FLOOR};
        bool found = tower_search(climb->pack, &climb->state, (Toll){0}, &terms, &route).found;
        free(route.step);
        count[truth]++;
        assert_false(found && truth == TRUTH_LOST);
        assert_true(truth != TRUTH_WON || moves_remain(climb->pack, &climb->state));
        if (truth == TRUTH_WON && !found) {
            print_message("missed the win of seed %d\n", seed);
            missed++;
        }
    }
    print_message("%d can be won, and %d cannot\n", count[TRUTH_WON], count[TRUTH_LOST]);
    assert_true(count[TRUTH_WON] > 0 && count[TRUTH_LOST] > 0);
    assert_true(missed <= 1 + count[TRUTH_WON] / 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_wins_nearly_all_of_those_that_can_be_won_and_no_others)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
