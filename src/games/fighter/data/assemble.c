/* Turns a draft into a character: defaults, checks that need a whole move, and names to indices. */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "games/fighter/data/draft.h"

/* Between the blows of one move, little enough that the next still reaches. */
enum { LINKING_PUSHBACK = 10 };
enum { SPINNING_SPEED = 6 * SUBPIXELS };

static const Blow USUAL_BLOWS[WEIGHTS] = {
    [WEIGHT_LIGHT] = {.hitstop = 7,
                      .hit_stun = 11,
                      .block_stun = 9,
                      .pushback = 40,
                      .gauge = 6,
                      .guard_damage = 4},
    [WEIGHT_HEAVY] = {.hitstop = 11,
                      .hit_stun = 19,
                      .block_stun = 17,
                      .pushback = 64,
                      .gauge = 12,
                      .guard_damage = 10},
    [WEIGHT_BLOWBACK] = {.hitstop = 11,
                         .hit_stun = 19,
                         .block_stun = 21,
                         .pushback = 80,
                         .gauge = 16,
                         .guard_damage = 16},
    [WEIGHT_SPECIAL] = {.hitstop = 9,
                        .hit_stun = 19,
                        .block_stun = 17,
                        .pushback = 64,
                        .gauge = 14,
                        .guard_damage = 9},
    [WEIGHT_SUPER] = {.hitstop = 8,
                      .hit_stun = 26,
                      .block_stun = 17,
                      .pushback = 40,
                      .gauge = 0,
                      .guard_damage = 8},
};

static const Point USUAL_LAUNCHES[KNOCKS] = {
    [KNOCK_NONE] = {2 * SUBPIXELS, 8 * SUBPIXELS},
    [KNOCK_SOFT] = {5 * SUBPIXELS, 12 * SUBPIXELS},
    [KNOCK_HARD] = {4 * SUBPIXELS, 12 * SUBPIXELS},
    [KNOCK_SWEEP] = {2 * SUBPIXELS, 6 * SUBPIXELS},
    [KNOCK_LAUNCH] = {2 * SUBPIXELS, 18 * SUBPIXELS},
    [KNOCK_CRUMPLE] = {4 * SUBPIXELS, 10 * SUBPIXELS},
    [KNOCK_BOUNCE] = {2 * SUBPIXELS, -14 * SUBPIXELS},
    [KNOCK_WALL] = {24 * SUBPIXELS, 11 * SUBPIXELS},
};

static void settle(int *figure, int usual) {
    *figure = *figure == UNSET ? usual : *figure;
}

static void complete_blow(Blow *blow, bool more_follow) {
    const Blow *usual = &USUAL_BLOWS[blow->weight];
    settle(&blow->hitstop, usual->hitstop);
    settle(&blow->hit_stun, usual->hit_stun);
    settle(&blow->block_stun, usual->block_stun);
    settle(&blow->pushback, more_follow ? LINKING_PUSHBACK : usual->pushback);
    settle(&blow->gauge, more_follow ? usual->gauge / 3 : usual->gauge);
    settle(&blow->guard_damage, more_follow ? usual->guard_damage / 2 : usual->guard_damage);
    if (blow->launch.x == 0 && blow->launch.y == 0) {
        blow->launch = USUAL_LAUNCHES[blow->knock];
    }
}

/* A thrown body is limp, and one that is struck away hard spins. */
static Tumble usual_tumble(const Phase *phase, bool more_follow) {
    const Blow *blow = &phase->blow;
    if (phase->holds) {
        return TUMBLE_LIMP;
    }
    bool hard = blow->launch.x >= SPINNING_SPEED || blow->weight == WEIGHT_SUPER;
    return hard && blow->knock != KNOCK_NONE && !more_follow ? TUMBLE_SPIN : TUMBLE_PLAIN;
}

/* Odd phases strike; in a grab, which starts with its reach, the even ones that hold do. */
static void complete_phases(MoveDraft *draft) {
    const Move *move = &draft->move;
    bool more_follow = false;
    for (int i = move->phase_count - 1; i >= 0; i--) {
        Phase *phase = &draft->phase[i];
        bool strikes = move->grab.range ? phase->holds && i % 2 == 0 : i % 2 == 1;
        settle(&phase->hits, strikes && i < move->phase_count - 1);
        complete_blow(&phase->blow, more_follow || phase->hits > 1);
        if (phase->blow.tumble == TUMBLE_USUAL) {
            phase->blow.tumble = usual_tumble(phase, more_follow);
        }
        more_follow |= phase->hits || phase->shoots;
        if (move->second && move->kind == KIND_COMMAND && phase->blow.height == HEIGHT_OVERHEAD) {
            phase->blow.height = HEIGHT_MID;
        }
    }
}

static void complete_move(MoveDraft *draft, int form) {
    static const char *const SUFFIXES[MOVE_KINDS] = {"_2", "_chained", "_2", "_heavy", "_max"};
    Move *move = &draft->move;
    move->second = form > 0;
    snprintf(move->name, sizeof move->name, "%s%s", move->clip, form ? SUFFIXES[move->kind] : "");
    int usual_cancels = 0;
    if (move->kind == KIND_COMMAND && move->second) {
        usual_cancels = CANCEL_INTO(KIND_SPECIAL) | CANCEL_INTO(KIND_SUPER);
    } else if (move->kind == KIND_SPECIAL) {
        usual_cancels = CANCEL_INTO(KIND_SUPER);
    }
    settle(&move->cancels, usual_cancels);
    settle(&move->uses, 0);
    complete_phases(draft);
}

static const char *phase_fault(const Move *move, const Phase *phase, int index) {
    if ((phase->hits || phase->shoots) && phase->blow.damage == UNSET) {
        return "strikes but has no 'damage' (or say 'hits 0')";
    }
    if (phase->hits && !phase->holds && phase->boxes.hit_count == 0) {
        return "strikes but has no hit box: bake the boxes, add a 'box', or say 'hits 0'";
    }
    if (phase->hits > phase->ticks) {
        return "has more hits than ticks";
    }
    if (phase->boxes.hurt_count == 0 && !phase->hidden) {
        return "has no hurt boxes: its clip needs as many phases as 'frames' has";
    }
    if (phase->holds && (!move->grab.range || index == 0 || !phase[-1].holds != (index == 1))) {
        return "cannot hold: a 'grab' holds from phase 1, without a break";
    }
    if (move->grab.range && index == 1 && !phase->holds) {
        return "needs a 'hold'";
    }
    if (index == move->phase_count - 1 && (phase->holds || phase->floats)) {
        return "is the recovery, which cannot hold or float";
    }
    return phase->until_landing && phase->floats ? "floats, so it would never land" : NULL;
}

static bool check_move(const Draft *whole, const MoveDraft *draft, Error *error) {
    const char *path = draft->own ? whole->own_path.text : whole->common_path.text;
    const Move *move = &draft->move;
    const char *fault = NULL;
    if (move->phase_count == 0) {
        fault = "has no 'frames'";
    } else if (move->grab.startup + move->grab.active > draft->phase[0].ticks) {
        fault = "grabs after its phase 0 is over";
    } else if (move->kind == KIND_THROW && !move->grab.range) {
        fault = "is a throw with no 'grab'";
    }
    if (fault) {
        return error_set(error, "%s:%d: %s %s", path, draft->line, move->name, fault);
    }
    for (int i = 0; i < move->phase_count; i++) {
        fault = phase_fault(move, &draft->phase[i], i);
        if (fault) {
            return error_set(error, "%s:%d: phase %d of %s's %s %s", path, draft->line, i,
                             whole->character->name, move->name, fault);
        }
    }
    return true;
}

/* C alone gives the first super, and back with C the next. */
static int usual_simple(const Character *character, const Move *super) {
    for (int i = 0; i < character->move_count; i++) {
        const Move *other = &character->move[i];
        if (other->kind == KIND_SUPER && other->simple == 5 && other->second == super->second &&
            (other->input.posture == POSTURE_AIR) == (super->input.posture == POSTURE_AIR)) {
            return 4;
        }
    }
    return 5;
}

static bool add_form(Draft *whole, int index, int form, Error *error) {
    Character *character = whole->character;
    MoveDraft *draft = &whole->form[form].move[index];
    complete_move(draft, form);
    if (!check_move(whole, draft, error)) {
        return false;
    }
    if (character->move_count == MOVES_MOST) {
        return error_set(error, "%s:%d: a fighter may have only %d moves, each form counted",
                         whole->own_path.text, draft->line, MOVES_MOST);
    }
    if (draft->move.kind == KIND_SUPER && !draft->move.simple && draft->move.input.buttons) {
        draft->move.simple = usual_simple(character, &draft->move);
    }
    int at = character->move_count++;
    Move *move = &character->move[at];
    *move = draft->move;
    move->phase = memory_copy(draft->phase, (size_t)move->phase_count * sizeof(Phase));
    move->other_form = !draft->has_second ? NO_MOVE : form ? at - 1 : at + 1;
    for (int i = 0; i < move->phase_count; i++) {
        settle(&move->phase[i].blow.damage, 0);
    }
    return true;
}

static bool resolve(const Draft *whole, const MoveName *name, int *index, Error *error) {
    *index = name->name[0] ? character_find_move(whole->character, name->name) : NO_MOVE;
    return *index != NO_MOVE || !name->name[0] ||
           error_set(error, "%s:%d: there is no move '%s'", whole->own_path.text, name->line,
                     name->name);
}

static bool link_move(const Draft *whole, const MoveDraft *draft, Move *move, Error *error) {
    const Move *all = whole->character->move;
    if (!resolve(whole, &draft->after, &move->after, error)) {
        return false;
    }
    for (int i = 0; i < move->phase_count; i++) {
        int *answer = &move->phase[i].counter_move;
        if (!resolve(whole, &draft->counter[i], answer, error)) {
            return false;
        }
        if (*answer != NO_MOVE && move->second && !all[*answer].second &&
            all[*answer].other_form != NO_MOVE) {
            *answer = all[*answer].other_form;
        }
    }
    return true;
}

static bool link_combos(const Draft *whole, Error *error) {
    Character *character = whole->character;
    for (int i = 0; i < character->combo_count; i++) {
        ComboRoute *route = &character->combo[i];
        for (int k = 0; k < route->count; k++) {
            if (!resolve(whole, &whole->combo[i][k], &route->move[k], error)) {
                return false;
            }
            const Move *move = &character->move[route->move[k]];
            if (k > 0 && move->kind == KIND_COMMAND && !move->second &&
                move->other_form != NO_MOVE) {
                route->move[k] = move->other_form;
            }
        }
    }
    return true;
}

bool draft_assemble(Draft *draft, Error *error) {
    const MoveDraft *source[MOVES_MOST];
    Character *character = draft->character;
    int count = 0;
    for (int i = 0; i < draft->form[0].count; i++) {
        for (int form = 0; form <= draft->form[0].move[i].has_second; form++) {
            if (!add_form(draft, i, form, error)) {
                return false;
            }
            source[count++] = &draft->form[form].move[i];
        }
    }
    for (int i = 0; i < count; i++) {
        if (!link_move(draft, source[i], &character->move[i], error)) {
            return false;
        }
    }
    return link_combos(draft, error);
}
