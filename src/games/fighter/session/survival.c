#include "games/fighter/session/survival.h"

#include "games/fighter/session/score.h"

int survival_seat(const Session *session) {
    const int *level = session->match_config.level;
    if (session->mode != MODE_SURVIVAL || (level[0] > 0) == (level[1] > 0)) {
        return -1;
    }
    return level[0] > 0;
}

void survival_arrange_bout(const FightArt *art, Session *session, int seat) {
    const Player *player = &session->player[seat];
    SurvivalOpponent opponent = survival_opponent(&player->survival, art->playable_count,
                                                  session->option[FIGHT_OPTION_DIFFICULTY]);
    int character = opponent.boss && art->boss >= 0 ? art->boss : art->playable[opponent.place];
    int seconds = max_int(session->option[FIGHT_OPTION_ROUND_SECONDS], ROUND_SECONDS);
    MatchConfig *config = &session->match_config;
    *config = (MatchConfig){.setup = {.rounds_to_win = 1, .round_seconds = seconds},
                            .stage = art->figure[character].stage};
    config->setup.team[seat] = player->team;
    config->setup.team[seat].power = survival_power(&player->survival);
    config->setup.team[1 - seat] = (Team){{character}, .count = 1, .power = opponent.power};
    config->level[1 - seat] = opponent.level;
    match_config_tell_apart(config, 1 - seat);
}

void survival_begin_bout(Session *session) {
    int seat = survival_seat(session);
    if (seat < 0) {
        return;
    }
    Bout *bout = &session->bout;
    survival_equip(&session->player[seat].survival, seat, &bout->match);
    for (int side = 0; side < SEATS; side++) {
        bout->scene.side[side].life = life_bar_at(bout->match.side[side].fighter.life);
    }
}

void survival_follow_bout(const SessionTick *turn) {
    Session *session = turn->session;
    Match *match = &session->bout.match;
    int seat = survival_seat(session);
    if (seat < 0) {
        return;
    }
    survival_referee(match, seat);
    if (match->phase != MATCH_OVER) {
        return;
    }
    Player *player = &session->player[seat];
    survival_settle(&player->survival, match, seat);
    if (player->survival.wins > 0) {
        Score score = score_of_survival(turn->art, player);
        events_score(turn->events, seat, &score);
    }
}
