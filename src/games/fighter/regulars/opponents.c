#include "games/fighter/regulars/opponents.h"

#include <stdlib.h>

#include "games/fighter/regulars/ghosts.h"
#include "games/fighter/session/matchmaking.h"

enum { BEST_LISTED = 20, NEAR_LISTED = RATING_LIST_MOST - BEST_LISTED - HOUSE_GHOSTS_MOST };

void opponents_list(const SessionTick *turn, int seat, RatingList *ratings) {
    RatingSources sources = ghosts_sources(turn);
    rating_list_add_house(ratings, sources);
    rating_list_add_best_ghosts(ratings, sources, BEST_LISTED);
    rating_list_add_ghosts_near(ratings, sources, turn->session->player[seat].record.rating,
                                NEAR_LISTED);
}

static void field_alone(MatchConfig *config, int side, const RatedPlayer *ghost, int fighter) {
    config->ghost[side] = *ghost;
    config->level[side] = GHOST_CPU_LEVEL;
    config->setup.team[side] =
        (Team){{ghost->fighters.character[fighter]}, {ghost->fighters.colour[fighter]}, .count = 1};
}

void opponents_challenge(const SessionTick *turn, int seat, const RatedPlayer *ghost, int fighter) {
    MatchConfig *config = &turn->session->match_config;
    matchmaking_versus(turn->art, turn->session);
    config->setup.team[seat] = turn->session->player[seat].team;
    field_alone(config, 1 - seat, ghost, fighter);
    match_config_tell_apart(config, 1 - seat);
}

static bool surprise_is_due(Session *session, const Player *player) {
    const Ladder *ladder = &player->ladder;
    int guests_left = 0;
    for (int rung = ladder->at; rung < ladder->count; rung++) {
        guests_left += ladder->rung[rung].kind == RUNG_GUEST;
    }
    return ghosts_are_on(session) && !player->met_ghost && player->easing == 0 && ladder->at > 0 &&
           ladder->rung[ladder->at].kind == RUNG_GUEST &&
           rng_below(&session->rng, guests_left) == 0;
}

/* Another regular who is a fair match, or else the house ghost that is the fairest. */
static RatedPlayer fair_opponent(const SessionTick *turn, int seat) {
    enum { CANDIDATES = 6, FAIR_GAP = 300 };
    int rating = turn->session->player[seat].record.rating;
    RatingList ratings = {0};
    rating_list_add_ghosts_near(&ratings, ghosts_sources(turn), rating, CANDIDATES);
    rating_list_add_house(&ratings, ghosts_sources(turn));
    RatedPlayer chosen = {NO_GHOST};
    int least = INT32_MAX;
    for (const RatedPlayer *entry = ratings.entry; entry < ratings.entry + ratings.count; entry++) {
        int gap = abs(entry->rating - rating);
        int cost = rng_below(&turn->session->rng, FAIR_GAP / 2) +
                   (rated_is_house(entry) || gap > FAIR_GAP ? FAIR_GAP + gap : 0);
        if (cost < least && entry->id != turn->input->seat[seat].profile) {
            chosen = *entry;
            least = cost;
        }
    }
    return chosen;
}

static bool has_fighter(const Team *team, int character) {
    for (int member = 0; member < team->count; member++) {
        if (team->character[member] == character) {
            return true;
        }
    }
    return false;
}

/* A ghost with too few fighters for a team keeps some of the rung's, whom the CPU plays. */
bool opponents_surprise(const SessionTick *turn, int seat) {
    Session *session = turn->session;
    if (!surprise_is_due(session, &session->player[seat])) {
        return false;
    }
    RatedPlayer ghost = fair_opponent(turn, seat);
    if (ghost.id == NO_GHOST) {
        return false;
    }
    MatchConfig *config = &session->match_config;
    const Team rung = config->setup.team[1 - seat];
    Team team = ghost.fighters;
    for (int member = 0; team.count < rung.count; member++) {
        if (member >= rung.count || !has_fighter(&team, rung.character[member])) {
            team.character[team.count++] = rung.character[member % rung.count];
        }
    }
    team.count = rung.count;
    config->setup.team[1 - seat] = team;
    config->ghost[1 - seat] = ghost;
    match_config_tell_apart(config, 1 - seat);
    return true;
}

bool opponents_for_demo(RatingSources sources, Session *session) {
    RatingList ratings = {0};
    rating_list_add_best_ghosts(&ratings, sources, BEST_LISTED);
    int first = ratings.count == 1 ? ratings.entry[0].id : NO_GHOST;
    if (ratings.count < SEATS) {
        rating_list_add_house(&ratings, sources);
    }
    if (ratings.count < SEATS) {
        return false;
    }
    int place = first == NO_GHOST ? rng_below(&session->rng, ratings.count) : 0;
    while (first != NO_GHOST && ratings.entry[place].id != first) {
        place++;
    }
    /* Neighbours in rating make the best fight. */
    bool down = place == 0 || (place + 1 < ratings.count && rng_percent(&session->rng, 50));
    const int places[SEATS] = {place, place + (down ? 1 : -1)};
    for (int side = 0; side < SEATS; side++) {
        const RatedPlayer *ghost = &ratings.entry[places[side]];
        field_alone(&session->match_config, side, ghost,
                    rng_below(&session->rng, ghost->fighters.count));
        session->match_config.setup.team[side].colour[0] = side;
    }
    return true;
}
