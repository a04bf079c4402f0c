#include "games/tower/fairy/fairy.h"

#include <string.h>

#include "games/tower/saves/checkpoints.h"

enum { PAUSE_TICKS = 3 * TICKS_PER_SECOND / 2 };

_Static_assert(sizeof(FairyAnswer) <= GAME_ANSWER_MOST, "an answer must fit");

const char *fairy_verdict_name(FairyVerdict verdict) {
    static const char *const NAMES[VERDICT_KINDS] = {"thinking", "win", "unseen", "no_move"};
    return NAMES[verdict];
}

/* A question that is open is left to run: if she sees no win from there, that is news. */
void fairy_note_action(TowerFairy *fairy) {
    fairy->is_current = false;
    fairy->has_moved_on = true;
    fairy->quiet_ticks = 0;
}

static void withdraw_question(TowerFairy *fairy, Events *events) {
    if (fairy->task != FAIRY_IDLE) {
        fairy->task = FAIRY_IDLE;
        events_think(events, (Bytes){0});
    }
}

void fairy_note_leap(TowerFairy *fairy, Events *events) {
    fairy_note_action(fairy);
    withdraw_question(fairy, events);
    fairy->verdict = VERDICT_NONE;
    fairy->has_failed = false;
}

void fairy_forget_checkpoints(TowerFairy *fairy) {
    fairy->good_floor = fairy->task_floor = NO_FLOOR;
    fairy->bad_floor = FLOORS_MOST;
    fairy->has_searched = false;
}

static void hear(TowerFairy *fairy, const FairyAnswer *answer) {
    bool wins = answer->verdict == VERDICT_WIN;
    if (fairy->task == FAIRY_ON_HERO) {
        fairy->verdict = answer->verdict;
        fairy->step = answer->step;
        fairy->is_current = !fairy->has_moved_on;
        fairy->has_failed = !wins;
        fairy->hopeful_floor = wins ? fairy->task_floor : fairy->hopeful_floor;
    } else if (fairy->task_floor != NO_FLOOR) {
        *(wins ? &fairy->good_floor : &fairy->bad_floor) = fairy->task_floor;
    }
    fairy->task = FAIRY_IDLE;
}

static void ask(TowerFairy *fairy, FairyQuestion *question, int floor, Events *events) {
    fairy->task = question->is_checkpoint ? FAIRY_ON_CHECKPOINT : FAIRY_ON_HERO;
    fairy->task_floor = floor;
    fairy->task_ticks = 0;
    fairy->has_moved_on = false;
    question->serial = ++fairy->serial;
    events_think(events, (Bytes){(const uint8_t *)question, sizeof *question});
}

/* NO_FLOOR when there is none left to try. */
static int next_checkpoint(const TowerFairy *fairy, const FairyScene *scene) {
    uint64_t kept = tower_checkpoints_list(&scene->saves, scene->pack, scene->run);
    int end = min_int(fairy->bad_floor, tower_highest_floor(scene->pack, scene->state) + 1);
    int untried[FLOORS_MOST];
    int count = 0;
    for (int floor = fairy->good_floor + 1; floor < end; floor++) {
        if ((kept >> floor & 1) && floor == fairy->hopeful_floor) {
            return floor;
        }
        untried[count] = floor;
        count += (int)(kept >> floor & 1);
    }
    return count > 0 ? untried[count / 2] : NO_FLOOR;
}

static void ask_about_checkpoint(TowerFairy *fairy, const FairyScene *scene, Events *events) {
    FairyQuestion question = {scene->pack->hash, .is_checkpoint = true};
    int floor = next_checkpoint(fairy, scene);
    if (floor == NO_FLOOR) {
        fairy->has_searched = true;
    } else if (tower_checkpoints_read(&scene->saves, scene->pack, scene->run, floor,
                                      &question.state)) {
        ask(fairy, &question, floor, events);
    } else {
        fairy->bad_floor = floor;
    }
}

void fairy_tick(TowerFairy *fairy, const FairyScene *scene, Bytes answer, Events *events) {
    if (answer.size == sizeof(FairyAnswer) && fairy->task != FAIRY_IDLE) {
        FairyAnswer heard;
        memcpy(&heard, answer.data, sizeof heard);
        if (heard.serial == fairy->serial) {
            hear(fairy, &heard);
        }
    }
    fairy->task_ticks += fairy->task != FAIRY_IDLE;
    fairy->quiet_ticks += fairy->quiet_ticks < PAUSE_TICKS;
    bool is_free = fairy->task == FAIRY_IDLE || (fairy->has_moved_on && scene->is_consulted) ||
                   (fairy->has_moved_on && fairy->task == FAIRY_ON_CHECKPOINT);
    if (!is_free || tower_is_over(scene->state)) {
        return;
    }
    if (!fairy->is_current &&
        (scene->is_consulted || (fairy->watches && fairy->quiet_ticks == PAUSE_TICKS))) {
        FairyQuestion question = {scene->pack->hash, .at_a_glance = fairy->has_failed,
                                  .state = *scene->state};
        ask(fairy, &question, tower_highest_floor(scene->pack, scene->state), events);
    } else if (scene->is_consulted && fairy_is_worried(fairy) && !fairy->has_searched) {
        ask_about_checkpoint(fairy, scene, events);
    }
}
