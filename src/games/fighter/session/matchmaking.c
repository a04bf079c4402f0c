#include "games/fighter/session/matchmaking.h"

static MatchConfig *begin_config(Session *session) {
    MatchConfig *config = &session->match_config;
    *config = (MatchConfig){.setup = {
                                .teams = session->mode == MODE_TEAMS,
                                .rounds_to_win = session->option[FIGHT_OPTION_ROUNDS],
                                .round_seconds = session->option[FIGHT_OPTION_ROUND_SECONDS],
                            }};
    for (int seat = 0; seat < SEATS; seat++) {
        config->setup.team[seat] = session->player[seat].team;
    }
    return config;
}

/* Any playable fighter's home but the last match's stage, if there is another. */
static int fresh_stage(const FightArt *art, Session *session) {
    int stage = art->figure[art->playable[0]].stage;
    int seen = 0;
    for (int i = 0; i < art->playable_count; i++) {
        int home = art->figure[art->playable[i]].stage;
        if (home != session->last_stage && rng_below(&session->rng, ++seen) == 0) {
            stage = home;
        }
    }
    return stage;
}

/* The newcomer changes colour if need be. */
void matchmaking_versus(const FightArt *art, Session *session) {
    MatchConfig *config = begin_config(session);
    match_config_tell_apart(config, session->player[1].wins > session->player[0].wins ? 0 : 1);
    config->stage = fresh_stage(art, session);
}

void matchmaking_rung(const FightArt *art, Session *session, int seat) {
    Player *player = &session->player[seat];
    if (player->ladder.count == 0) {
        player->ladder = ladder_draw_up(art, &session->rng, &player->team,
                                        session->option[FIGHT_OPTION_MATCHES]);
    }
    const Rung *rung = &player->ladder.rung[player->ladder.at];
    MatchConfig *config = begin_config(session);
    config->setup.team[1 - seat] = rung->team;
    config->level[1 - seat] =
        ladder_level(&player->ladder, session->option[FIGHT_OPTION_DIFFICULTY], player->easing);
    config->setup.team[seat].full_gauge = player->full_gauge;
    int named = roster_team_of(art->roster, rung->team.character, rung->team.count);
    int host = named == NO_TEAM ? rung->team.character[0] : art->roster->team[named].member[0];
    config->stage = art->figure[host].stage;
    if (config->stage == session->last_stage && rung->kind != RUNG_BOSS) {
        config->stage = fresh_stage(art, session);
    }
    match_config_tell_apart(config, 1 - seat);
}

static MatchConfig *against_dummy(Session *session, int seat, Look dummy) {
    MatchConfig *config = begin_config(session);
    config->setup.teams = false;
    config->setup.training = true;
    config->setup.team[seat].count = 1;
    config->setup.team[1 - seat] =
        (Team){.character = {dummy.character}, .colour = {dummy.colour}, .count = 1};
    match_config_tell_apart(config, 1 - seat);
    return config;
}

void matchmaking_training(const FightArt *art, Session *session, int seat) {
    Look dummy = look_of_member(&session->player[seat].team, 1);
    against_dummy(session, seat, dummy)->stage = art->figure[dummy.character].stage;
}

void matchmaking_trial(const FightArt *art, Session *session, int seat) {
    Look twin = look_of_member(&session->player[seat].team, 0);
    against_dummy(session, seat, twin)->stage = art->figure[twin.character].stage;
}

void matchmaking_lesson(const FightArt *art, Session *session, int seat) {
    int pupil = session->player[seat].team.character[0];
    int teacher = art->playable[pupil == art->playable[0] ? art->playable_count - 1 : 0];
    against_dummy(session, seat, (Look){teacher, 0})->stage = art->figure[pupil].stage;
}
