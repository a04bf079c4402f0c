#include "games/fighter/session/viewer.h"

#include "games/fighter/view/move_list.h"

/* Fewer than a CPU player may imagine on one. */
enum { SCOUTED_TICKS_A_TICK = 600 };

static bool play(const Roster *roster, const MatchReplay *replay, ViewerPlace *place,
                 Match *match) {
    if (!replay_play(roster, replay, &place->cursor, match)) {
        return false;
    }
    for (int side = 0; side < SEATS; side++) {
        input_log_add(&place->log[side], place->cursor.held[side]);
    }
    return true;
}

void viewer_seek(const FightArt *art, ReplayViewer *viewer, int goal) {
    viewer->phase = VIEWER_SEEKING;
    viewer->goal = clamp_int(goal, 0, viewer->replay.label.ticks);
    viewer->scout = (ViewerPlace){0};
    replay_rewind(art->roster, &viewer->replay, &viewer->scout.cursor, &viewer->scouted);
}

void viewer_begin(const FightArt *art, ReplayViewer *viewer, Bout *bout, int from) {
    const ReplayLabel *label = &viewer->replay.label;
    MatchConfig config = {label->setup, max_int(art_find_stage(art, label->stage), 0)};
    bout_begin(art, bout, &config, 0, false);
    viewer_seek(art, viewer, from);
    viewer->shown = viewer->scout;
    viewer->phase = VIEWER_CHECKING;
}

/* The scene missed the start of the super whose flash this is, and must still name it. One that was
 * hit as it began has left no trace, so another of the fighter's stands for it. */
static void join_flash(const Roster *roster, const Fighter *fighter, SceneSide *own) {
    const Character *character = &roster->character[fighter->character];
    own->super_move = fighter->action.move != NO_MOVE
                          ? fighter->action.move
                          : max_int(move_list_first(character, KIND_SUPER, false), 0);
    own->super_max = character->move[own->super_move].second;
    own->super_desperate = fighter->action.desperate;
}

static void show_scouted(const FightArt *art, ReplayViewer *viewer, Bout *bout) {
    viewer->shown = viewer->scout;
    bout->match = viewer->scouted;
    scene_begin(&bout->scene, &bout->match, bout->scene.stage);
    bout->scene.tick = bout->scene.stage_tick = viewer->goal;
    for (int side = 0; side < SEATS; side++) {
        bout->scene.side[side].first_attacks = bout->match.side[side].tally.first_attacks;
        if (bout->match.flashing[side]) {
            join_flash(art->roster, &bout->match.side[side].fighter, &bout->scene.side[side]);
        }
    }
}

bool viewer_work(const FightArt *art, ReplayViewer *viewer, Bout *bout) {
    for (int i = 0; i < SCOUTED_TICKS_A_TICK && viewer->phase < VIEWER_READY; i++) {
        bool has_arrived = viewer->scout.cursor.tick == viewer->goal;
        if (has_arrived) {
            show_scouted(art, viewer, bout);
        }
        if (has_arrived && viewer->phase == VIEWER_SEEKING) {
            viewer->phase = VIEWER_READY;
        } else if (!play(art->roster, &viewer->replay, &viewer->scout, &viewer->scouted)) {
            viewer->verdict = replay_judge(&viewer->replay, &viewer->scout.cursor);
            viewer->phase = viewer->verdict == REPLAY_SOUND ? VIEWER_READY : VIEWER_REFUSED;
        }
    }
    return viewer->phase >= VIEWER_READY;
}

bool viewer_step(const FightArt *art, ReplayViewer *viewer, Bout *bout, Events *events) {
    if (!play(art->roster, &viewer->replay, &viewer->shown, &bout->match)) {
        return false;
    }
    scene_tick(art, &bout->scene, &bout->match, events);
    return true;
}
