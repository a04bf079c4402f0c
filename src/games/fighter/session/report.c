#include "games/fighter/session/report.h"

#include "base/duration.h"
#include "games/fighter/replay/facts.h"

static const char *const STANDING_NAMES[] = {"empty", "waiting", "playing", "beaten"};
static const char *const MODE_NAMES[PLAY_MODES] = {"teams",  "single",   "training",
                                                   "ghosts", "survival", "trials"};

static void report_seat(const Session *session, int seat, Status *status) {
    const Player *player = &session->player[seat];
    status_enter(status, seat == 0 ? "seat1" : "seat2");
    status_text(status, "standing", STANDING_NAMES[player->standing]);
    status_int(status, "score", player->score);
    status_int(status, "wins", player->wins);
    status_int(status, "rung", player->ladder.at + 1);
    status_bool(status, "simple", player->team.simple);
    status_int(status, "cpu", session->match_config.level[seat]);
    status_text(status, "ghost", rated_status_name(&session->match_config.ghost[seat]));
    status_int(status, "streak", player->streak);
    status_int(status, "rating", player->record.rating);
    status_int(status, "ghosts", player->record.ghosts.count);
    if (session->mode == MODE_SURVIVAL) {
        status_enter(status, "survival");
        status_int(status, "wins", player->survival.wins);
        status_int(status, "life", player->survival.life);
        status_int(status, "power", survival_power(&player->survival));
        status_leave(status);
    }
    status_bool(status, "greeting", player->greeting.ticks_left > 0);
    status_leave(status);
}

static void report_practice(const Practice *practice, Status *status) {
    status_enter(status, "training");
    status_int(status, "seconds", duration_seconds(practice->ticks_left));
    status_bool(status, "menu", practice->in_menu);
    status_int(status, "recorded", practice->take_ticks);
    status_int(status, "damage", practice->last_damage);
    status_int(status, "advantage", practice->meter.advantage);
    status_leave(status);
}

void report_session(const FightArt *art, const Session *session, Status *status) {
    match_status(art->roster, &session->bout.match, status);
    status_text(status, "mode", MODE_NAMES[session->mode]);
    status_text(status, "stage", art->stage[session->match_config.stage].name);
    for (int seat = 0; seat < SEATS; seat++) {
        report_seat(session, seat, status);
    }
    if (session->mode == MODE_TRIALS) {
        status_int(status, "cleared",
                   progress_count(&session->trials.progress, &session->trials.set));
    }
    if (mode_is_practice(session->mode)) {
        report_practice(&session->practice, status);
    }
}
