#include "games/fighter/trials/trial.h"

#include "games/fighter/rules/chords.h"
#include "games/fighter/rules/training.h"

const char *const TOPIC_NAMES[TRIAL_TOPICS] = {
    "auto",     "low_auto", "cancel",    "lights",       "command", "follow_up", "jump_in",
    "no_gauge", "super",    "low_super", "super_cancel", "max",     "corner"};

MatchSetup trial_setup(const Trial *trial, int side) {
    MatchSetup setup = match_setup_single(trial->character, trial->character);
    setup.training = true;
    setup.team[side].simple = trial->simple;
    return setup;
}

void trial_place(const Roster *roster, const Trial *trial, int side, Match *match) {
    int way = side == 0 ? 1 : -1;
    int apart = roster->character[trial->character].width + trial->gap;
    int x[SEATS];
    x[1 - side] = way * (trial->cornered ? STAGE_WALL : apart / 2);
    x[side] = x[1 - side] - way * apart;
    training_place(match, x[0], x[1]);
    match->side[side].stocks = trial->stocks;
}

Buttons trial_demo_buttons(const Trial *trial, int side, int tick) {
    Buttons held = tick >= 0 && tick < trial->demo_ticks ? trial->demo[tick] : 0;
    return side == 1 ? buttons_mirrored(held) : held;
}

bool trial_can_be_done(const Roster *roster, const Trial *trial, int side) {
    MatchSetup setup = trial_setup(trial, side);
    Match match;
    TrialRun run = {0};
    match_begin(roster, &match, &setup);
    trial_place(roster, trial, side, &match);
    for (int tick = 0; tick < TRIAL_TICKS_MOST && run.done < trial->step_count; tick++) {
        Buttons held[SEATS] = {0};
        held[side] = trial_demo_buttons(trial, side, tick);
        match_tick(roster, &match, held);
        trial_follow(roster, trial, side, &match, &run);
    }
    return run.done == trial->step_count;
}

int trial_book_prune(const Roster *roster, TrialBook *book) {
    int pruned = 0;
    for (TrialSet *set = book->set; set < book->set + COUNT_OF(book->set); set++) {
        int kept = 0;
        for (int i = 0; i < set->count; i++) {
            if (trial_can_be_done(roster, &set->trial[i], 0)) {
                set->trial[kept++] = set->trial[i];
            }
        }
        pruned += set->count - kept;
        set->count = kept;
    }
    return pruned;
}

static MoveInput simple_input(const Move *move) {
    MoveInput input = move->input;
    if (move->kind >= KIND_SPECIAL) {
        Buttons button = move->kind == KIND_SUPER ? BUTTON_C : BUTTON_B;
        return (MoveInput){.direction = move->simple == 5 ? 0 : move->simple,
                           .buttons = move->simple || move->after != NO_MOVE ? button : 0,
                           .posture = input.posture};
    }
    if (!input.chord && (input.buttons != BUTTON_D || input.posture == POSTURE_AIR)) {
        input.buttons = BUTTON_A;
    }
    return input;
}

MoveInput trial_step_input(const Roster *roster, const Trial *trial, TrialStep step) {
    if (step.automatic) {
        return (MoveInput){0};
    }
    if (step.move == MAX_MODE_STEP) {
        return (MoveInput){.buttons = CHORD_MAX, .chord = true};
    }
    const Move *move = &roster->character[trial->character].move[step.move];
    return trial->simple ? simple_input(move) : move->input;
}

static bool is_jumping_normal(const Move *move) {
    return move->kind == KIND_NORMAL && move->input.posture == POSTURE_AIR;
}

static bool counts_as(const Character *character, int move, int wanted) {
    if (move == MAX_MODE_STEP || wanted == MAX_MODE_STEP) {
        return move == wanted;
    }
    const Move *done = &character->move[move];
    return move == wanted || done->other_form == wanted ||
           (is_jumping_normal(done) && is_jumping_normal(&character->move[wanted]));
}

static void follow_blow(const Character *character, const Trial *trial, int move,
                        const Combo *combo, TrialRun *run) {
    if (combo->moves > run->moves_seen && counts_as(character, move, trial->step[run->done].move)) {
        *run = (TrialRun){run->done + 1, combo->moves, move, run->strays};
        return;
    }
    bool lingers = false;
    for (int i = 0; i < run->done; i++) {
        lingers |= counts_as(character, move, trial->step[i].move);
    }
    run->strays += !lingers;
}

void trial_follow(const Roster *roster, const Trial *trial, int side, const Match *match,
                  TrialRun *run) {
    const Combo *combo = &match->side[1 - side].fighter.combo;
    bool in_max = match->side[side].fighter.max_ticks > 0;
    /* A MAX super ends the mode before it lands, so the step stays ticked while the combo runs. */
    const TrialRun fresh = {.done = trial->step[0].move == MAX_MODE_STEP && in_max,
                            .last_move = MAX_MODE_STEP};
    if (!combo->running && run->done < trial->step_count) {
        *run = fresh;
    }
    for (int i = 0; i < match->event_count && run->done < trial->step_count; i++) {
        const MatchEvent *event = &match->event[i];
        if (event->side != side) {
            continue;
        }
        if (event->kind <= FIGHT_COUNTER_HIT && event->move != NO_MOVE) {
            *run = combo->hits == 1 ? fresh : *run;
            follow_blow(&roster->character[trial->character], trial, event->move, combo, run);
        } else if (event->kind == FIGHT_MAX && trial->step[run->done].move == MAX_MODE_STEP) {
            run->done++;
            run->last_move = MAX_MODE_STEP;
        }
    }
}
