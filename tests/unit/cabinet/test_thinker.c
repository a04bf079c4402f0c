/* A game's slow work: on a thread in a cabinet, and on a fixed tick in a script. */
#include <sched.h>
#include <string.h>

#include "cabinet/thinker.h"
#include "support/test.h"

static atomic_int thinking, thoughts;
static atomic_bool may_finish;

/* Echoes the question, once it is allowed to or is stopped. */
static size_t echo(void *content, Bytes question, uint8_t *answer, const atomic_bool *stop) {
    (void)content;
    thinking++;
    thoughts++;
    while (!may_finish && !*stop) {
        sched_yield();
    }
    memcpy(answer, question.data, question.size);
    thinking--;
    return question.size;
}

static const Game ECHO = {.think = echo};
static const Slot SLOT = {&ECHO};

static void ask(Thinker *thinker, const char *text) {
    thinker_ask(thinker, &SLOT, (Bytes){(const uint8_t *)text, strlen(text) + 1});
}

static const char *await_answer(Thinker *thinker) {
    may_finish = true;
    Bytes answer = {0};
    while (answer.size == 0) {
        answer = thinker_tick(thinker, true);
        sched_yield();
    }
    return (const char *)answer.data;
}

static void begin_thinking(Thinker *thinker, const char *text) {
    may_finish = false;
    ask(thinker, text);
    while (!thinking) {
        assert_int_equal(thinker_tick(thinker, true).size, 0);
        sched_yield();
    }
}

static void ticks_go_on_while_it_thinks_and_only_the_latest_question_is_answered(void **unused) {
    (void)unused;
    Thinker thinker = {0};
    begin_thinking(&thinker, "first");
    assert_int_equal(thinker_tick(&thinker, true).size, 0);
    ask(&thinker, "second");
    assert_string_equal(await_answer(&thinker), "second");
    assert_int_equal(thinker_tick(&thinker, true).size, 0);
}

static void a_pause_ends_the_thread_and_keeps_the_question(void **unused) {
    (void)unused;
    Thinker thinker = {0};
    begin_thinking(&thinker, "kept");
    thinker_pause(&thinker);
    assert_int_equal(thinking, 0);
    assert_string_equal(await_answer(&thinker), "kept");
    begin_thinking(&thinker, "dropped");
    thinker_stop(&thinker);
    assert_int_equal(thinking, 0);
    assert_int_equal(thinker_tick(&thinker, true).size, 0);
    assert_false(thinker.has_thread);
}

static void a_script_is_answered_on_a_fixed_tick_and_never_for_a_withdrawn_question(void **unused) {
    (void)unused;
    Thinker thinker = {0};
    may_finish = true;
    thoughts = 0;
    ask(&thinker, "withdrawn");
    thinker_ask(&thinker, &SLOT, (Bytes){0});
    for (int tick = 1; tick <= 4 * THINKER_SCRIPT_TICKS; tick++) {
        bool is_due = tick == 3 * THINKER_SCRIPT_TICKS;
        assert_int_equal(thinker_tick(&thinker, false).size, is_due ? sizeof "asked" : 0);
        if (tick == 2 * THINKER_SCRIPT_TICKS) {
            ask(&thinker, "asked");
        }
    }
    assert_int_equal(thoughts, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ticks_go_on_while_it_thinks_and_only_the_latest_question_is_answered),
        cmocka_unit_test(a_pause_ends_the_thread_and_keeps_the_question),
        cmocka_unit_test(a_script_is_answered_on_a_fixed_tick_and_never_for_a_withdrawn_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
