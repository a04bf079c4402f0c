/* The tour of every fighter's specials and supers on every stage, and the endings. It
 * reaches into the session to fill gauges and to cut rounds short. */
#include "games/fighter/ai/hands.h"
#include "games/fighter/rules/action.h"
#include "games/fighter/rules/training.h"
#include "games/fighter/session/flow.h"
#include "tools/bench/tour/tour.h"

enum { STOCKS = 3, APART = 90, FULL_LIFE = 1000, JUMP_TICKS = 14 };
enum { START_TICKS_MOST = 90, SPECIAL_TICKS = 45, SUPER_TICKS_MOST = 400, KO_TICKS = 130 };

static Session *session_of(const Tour *tour) {
    return tour_slot(tour, "fighter")->state;
}

static const FightArt *art_of(const Tour *tour) {
    return &((const FightContent *)tour_slot(tour, "fighter")->content)->art;
}

static bool is_under_way(const Match *match, const Roster *roster, const Move *move) {
    return fighter_move(roster, &match->side[0].fighter) == move;
}

/* For a move that has no input, such as a counter's answer. */
static void force(const Roster *roster, Bout *bout, const Move *move) {
    Actor actor = actor_of(roster, &bout->match, 0, &bout->match.side[1].fighter);
    action_start(&actor, (int)(move - actor.character->move));
    if (move->kind == KIND_SUPER) {
        super_show_begin(&bout->scene, &bout->match, 0);
    }
}

/* A super is done in MAX mode and turned desperate, which is its busiest form. */
static bool perform(Tour *tour, const Move *move, int victim_life) {
    const Roster *roster = art_of(tour)->roster;
    Bout *bout = &session_of(tour)->bout;
    Side *own = &bout->match.side[0];
    bool is_super = move->kind == KIND_SUPER;
    training_place(&bout->match, -APART / 2, APART / 2);
    bout->match.side[1].fighter.life = victim_life;
    own->stocks = STOCKS;
    own->fighter.life = DESPERATE_LIFE;
    own->fighter.max_ticks = is_super ? MAX_MODE_TICKS : 0;
    if (move->input.posture == POSTURE_AIR) {
        tour_hold(tour, 0, BUTTON_UP);
        tour_watch(tour, JUMP_TICKS);
        tour_hold(tour, 0, 0);
    }
    if (!move->input.buttons) {
        force(roster, bout, move);
    }
    for (int i = 0; i < START_TICKS_MOST && !is_under_way(&bout->match, roster, move); i++) {
        own->input.press = press_for(move);
        tour_watch(tour, 1);
    }
    bool began = is_under_way(&bout->match, roster, move);
    if (is_super) {
        own->input.press = (Press){.buttons = BUTTON_A | BUTTON_C, .made_move = true};
    }
    tour_watch(tour, SPECIAL_TICKS);
    for (int i = 0; i < SUPER_TICKS_MOST && bout->scene.super.open > 0; i++) {
        tour_watch(tour, 1);
    }
    tour_watch(tour, 2);
    return began;
}

/* The last super finishes the round. Every few fighters, the next is called. */
static bool tour_moves(Tour *tour, int index, Error *error) {
    enum { CALLS_EVERY = 5, CALLS_TICKS = 360 };
    const FightArt *art = art_of(tour);
    const Character *who = &art->roster->character[index];
    Phrase words = phrase_format("fighter %s %s %s", who->name,
                                 art->roster->character[(index + 1) % art->roster->count].name,
                                 art->stage[index % art->stage_count].name);
    tour_begin_leg(tour, words);
    if (!tour_start(tour, words.text, error)) {
        return false;
    }
    tour_watch(tour, HELD_FRAMES_MOST + SCREEN_WIPE_TICKS);
    const Move *last = who->move + who->move_count - 1;
    while (last > who->move && last->kind != KIND_SUPER) {
        last--;
    }
    for (const Move *move = who->move; move <= last; move++) {
        bool is_lesser_form = move->other_form != NO_MOVE && !move->second;
        if (move->kind < KIND_SPECIAL || move->after != NO_MOVE || is_lesser_form) {
            continue;
        }
        tour->leg = phrase_format("%s's %s", who->name, move->name);
        if (!perform(tour, move, move == last ? 1 : FULL_LIFE) && move->kind == KIND_SUPER) {
            return error_set(error, "%s did not begin", tour->leg.text);
        }
    }
    tour_watch(tour, index % CALLS_EVERY == 0 ? CALLS_TICKS : KO_TICKS);
    return true;
}

/* Each page is turned by holding A. */
static bool tour_ending(Tour *tour, const int *members, int count, Error *error) {
    enum { PAGES_MOST = 16, WATCHED_TICKS = 20, HOLD_TICKS = TICKS_PER_SECOND };
    const char *leader = art_of(tour)->roster->character[members[0]].name;
    tour_begin_leg(tour, phrase_format("%s's ending", leader));
    if (!tour_start(tour, phrase_format("fighter %s %s cpu", leader, leader).text, error)) {
        return false;
    }
    tour_wait(tour, 1);
    Session *session = session_of(tour);
    session->player[0].team.count = count;
    for (int i = 0; i < count; i++) {
        session->player[0].team.character[i] = members[i];
    }
    screen_reset(&session->screens, STEP_ENDING, 0);
    tour_watch(tour, 1);
    for (int page = 0; page < PAGES_MOST && tour_screen_is(tour, "ending"); page++) {
        tour_watch(tour, WATCHED_TICKS);
        tour_hold(tour, 0, BUTTON_A);
        tour_wait(tour, HOLD_TICKS - 2);
        tour_watch(tour, 4);
        tour_hold(tour, 0, 0);
    }
    return true;
}

bool tour_fighter_moves(Tour *tour, Error *error) {
    const FightArt *art = art_of(tour);
    bool fine = true;
    for (int i = 0; fine && i < art->roster->count; i++) {
        fine = tour_moves(tour, i, error);
    }
    for (int i = 0; fine && i < art->roster->team_count; i++) {
        fine = tour_ending(tour, art->roster->team[i].member, art->roster->team[i].count, error);
    }
    return fine && (art->boss < 0 || tour_ending(tour, &art->boss, 1, error));
}
