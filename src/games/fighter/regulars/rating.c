#include "games/fighter/regulars/rating.h"

#include <stdlib.h>

enum { RATING_STAKE = 32, UNRATED = -1 };

/* In a thousand: 1 / (1 + 10^(-lead / 400)). */
static int expected_share(int lead) {
    enum { STEP = 100 };
    static const int SHARES[] = {500, 640, 760, 849, 909, 947, 969, 983, 990};
    int gap = min_int(abs(lead), (COUNT_OF(SHARES) - 1) * STEP - 1);
    int below = SHARES[gap / STEP];
    int share = below + (SHARES[gap / STEP + 1] - below) * (gap % STEP) / STEP;
    return lead >= 0 ? share : 1000 - share;
}

int rating_gain(int own, int opponents, int points) {
    int thousandths = RATING_STAKE * (500 * points - expected_share(own - opponents));
    return (thousandths + sign_int(thousandths) * 500) / 1000;
}

static FightRecord record_of(const SessionTick *turn, int profile) {
    return record_read(turn->art->roster, turn->input->summaries, profile);
}

/* A guest counts as a newcomer. The CPU, and a player's own ghost, are UNRATED. */
static int rating_on(const SessionTick *turn, int side) {
    const MatchConfig *config = &turn->session->match_config;
    const RatedPlayer *ghost = &config->ghost[side];
    if (config->level[side] == 0) {
        return record_of(turn, turn->input->seat[side].profile).rating;
    }
    if (ghost->id == NO_GHOST || ghost->id == turn->input->seat[1 - side].profile) {
        return UNRATED;
    }
    return max_int(ghost->rating + record_of(turn, ghost->id).ghost_handicap, 0);
}

static int points_of(const Match *match, int side) {
    return match->winner == NO_SIDE ? 1 : 2 * (match->winner == side);
}

static void count_wins_by_fighter(const SessionTick *turn, int seat) {
    const Team *team = &turn->session->bout.match.setup.team[seat];
    FighterTotals totals = totals_read(turn->art->roster, turn->input->seat[seat].records);
    for (int member = 0; member < team->count; member++) {
        totals.wins[team->character[member]]++;
    }
    totals_write(turn->art->roster, &totals, seat, turn->events);
}

static void settle_player(const SessionTick *turn, int seat, int gain) {
    int points = points_of(&turn->session->bout.match, seat);
    FightRecord record = record_of(turn, turn->input->seat[seat].profile);
    record.rating += gain;
    record.wins += points == 2;
    record.losses += points == 0;
    record.streak = points == 2 ? record.streak + 1 : 0;
    record.best_streak = max_int(record.best_streak, record.streak);
    record_write(turn->art->roster, &record, seat, turn->events);
    turn->session->player[seat].rated = true;
    turn->session->player[seat].rating_gain = gain;
}

static void note_victor(GhostNews *news, int profile) {
    int place = 0;
    while (place < news->victors && news->victor[place] != profile) {
        place++;
    }
    news->victors = min_int(max_int(news->victors, place + 1), VICTORS_KEPT);
    for (place = min_int(place, VICTORS_KEPT - 1); place > 0; place--) {
        news->victor[place] = news->victor[place - 1];
    }
    news->victor[0] = profile;
}

/* The owner's rating is their own to win and lose, so the ghost's gain goes to its handicap. */
static void settle_ghost(const SessionTick *turn, int side, int gain) {
    int points = points_of(&turn->session->bout.match, side);
    FightRecord record = record_of(turn, turn->session->match_config.ghost[side].id);
    record.ghost_handicap += gain;
    record.ghost_wins += points == 2;
    record.ghost_losses += points == 0;
    record.news.wins += points == 2;
    record.news.losses += points == 0;
    if (points == 0) {
        note_victor(&record.news, turn->input->seat[1 - side].profile);
    }
    record_write(turn->art->roster, &record, ABSENT_OWNER + side, turn->events);
}

void rating_settle(const SessionTick *turn) {
    const MatchConfig *config = &turn->session->match_config;
    const Match *match = &turn->session->bout.match;
    const int rating[SEATS] = {rating_on(turn, 0), rating_on(turn, 1)};
    bool rated = rating[0] != UNRATED && rating[1] != UNRATED;
    for (int side = 0; side < SEATS; side++) {
        bool is_regular = config->level[side] == 0 && turn->input->seat[side].profile != GUEST;
        int gain = rating_gain(rating[side], rating[1 - side], points_of(match, side));
        turn->session->player[side].rated = false;
        if (is_regular && match->winner == side) {
            count_wins_by_fighter(turn, side);
        }
        if (rated && is_regular) {
            settle_player(turn, side, gain);
        } else if (rated && config->ghost[side].id > 0) {
            settle_ghost(turn, side, gain);
        }
    }
}
