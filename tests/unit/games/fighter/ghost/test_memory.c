/* What a ghost keeps, and its stored form. */
#include <string.h>

#include "base/memory.h"
#include "games/fighter/ghost/memory.h"
#include "support/test.h"

static GhostMemory memory, read_back;
static uint8_t room[GHOST_BYTES_MOST];

/* With as many moves as there can be, and the longest names. */
static Character *largest_character(void) {
    Character *character = memory_new(1, sizeof *character);
    for (Move *move = character->move; move < character->move + MOVES_MOST; move++) {
        memset(move->name, 'm', sizeof move->name - 1);
        move->name[0] = (char)('!' + character->move_count++);
        move->input.buttons = BUTTON_A;
    }
    return character;
}

static void fill_memory(void) {
    Rng rng = rng_seeded(1);
    memory = (GhostMemory){0};
    for (int i = 0; i < OCCASIONS * GHOST_CHOICES_MOST; i++) {
        GhostChoice choice = {{127, SEEN_HELPLESS, 63, 31, CORNER_THEIRS, 2, 3, 6, ACTS - 1, 1, 63},
                              (uint8_t)rng_below(&rng, 7),
                              (uint8_t)rng_below(&rng, GHOST_WAIT_MOST + 1),
                              (uint8_t)rng_between(&rng, ACT_MOVE, ACTS - 1)};
        ghost_memory_add(&memory, (Occasion)(i % OCCASIONS), &choice);
    }
}

static void a_full_memory_fits_its_record_and_comes_back_whole(void **state) {
    (void)state;
    Character *character = largest_character();
    fill_memory();
    assert_true(
        ghost_memory_decode(&read_back, character, ghost_memory_encode(&memory, character, room)));
    int total = 0;
    for (Occasion occasion = 0; occasion < OCCASIONS; occasion++) {
        assert_int_equal(read_back.count[occasion], memory.count[occasion]);
        for (int i = 0; i < memory.count[occasion]; i++, total++) {
            assert_memory_equal(ghost_memory_at(&read_back, occasion, i),
                                ghost_memory_at(&memory, occasion, i), sizeof(GhostChoice));
        }
    }
    assert_int_equal(total, GHOST_CHOICES_MOST);
    free(character);
}

static void moves_are_found_again_by_name_and_one_that_has_gone_is_forgotten(void **state) {
    (void)state;
    Character *character = largest_character();
    memory = (GhostMemory){0};
    for (int move = 0; move < 3; move++) {
        GhostChoice choice = {.situation.last = ACT_MOVE + 1, .act = (uint8_t)(ACT_MOVE + move)};
        ghost_memory_add(&memory, OCCASION_CANCEL, &choice);
    }
    Bytes stored = ghost_memory_encode(&memory, character, room);
    character->move[7] = character->move[0];
    character->move[0] = character->move[1];
    character->move[1].name[1] = character->move[2].name[1] = 'x';
    assert_true(ghost_memory_decode(&read_back, character, stored));
    assert_int_equal(read_back.count[OCCASION_CANCEL], 2);
    assert_int_equal(ghost_memory_at(&read_back, OCCASION_CANCEL, 0)->act, ACT_MOVE + 7);
    assert_int_equal(ghost_memory_at(&read_back, OCCASION_CANCEL, 1)->act, ACT_MOVE);
    assert_int_equal(ghost_memory_at(&read_back, OCCASION_CANCEL, 1)->situation.last, ACT_MOVE);
    free(character);
}

static void a_record_that_is_cut_short_gives_an_empty_memory(void **state) {
    (void)state;
    Character *character = largest_character();
    fill_memory();
    Bytes stored = ghost_memory_encode(&memory, character, room);
    assert_false(ghost_memory_decode(&read_back, character, (Bytes){room, stored.size - 1}));
    assert_int_equal(read_back.count[OCCASION_NEUTRAL], 0);
    free(character);
}

static void new_habits_replace_old_ones_of_their_own_kind_only(void **state) {
    (void)state;
    bool possible[ACTS];
    memset(possible, true, sizeof possible);
    Rng rng = rng_seeded(1);
    memory = (GhostMemory){0};
    ghost_memory_add(&memory, OCCASION_WAKING, &(GhostChoice){.act = ACT_BACKDASH});
    for (int i = 0; i < 2 * GHOST_CHOICES_MOST; i++) {
        GhostChoice choice = {.act = i < GHOST_CHOICES_MOST ? ACT_TAUNT : ACT_ROLL};
        ghost_memory_add(&memory, OCCASION_NEUTRAL, &choice);
    }
    const Situation now = {0};
    for (int i = 0; i < 20; i++) {
        assert_int_equal(ghost_memory_recall(&memory, OCCASION_NEUTRAL, &now, possible, &rng)->act,
                         ACT_ROLL);
    }
    assert_int_equal(ghost_memory_recall(&memory, OCCASION_WAKING, &now, possible, &rng)->act,
                     ACT_BACKDASH);
    assert_null(ghost_memory_recall(&memory, OCCASION_THEY_JUMP, &now, possible, &rng));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_memory_fits_its_record_and_comes_back_whole),
        cmocka_unit_test(moves_are_found_again_by_name_and_one_that_has_gone_is_forgotten),
        cmocka_unit_test(a_record_that_is_cut_short_gives_an_empty_memory),
        cmocka_unit_test(new_habits_replace_old_ones_of_their_own_kind_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
