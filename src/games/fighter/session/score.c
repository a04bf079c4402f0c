#include "games/fighter/session/score.h"

#include <string.h>

#include "base/utf8.h"

enum {
    POINTS_A_DAMAGE = 10,
    POINTS_A_VICTORY = 5000, /* and as many again for each level of the CPU */
    POINTS_A_LIFE_PERCENT = 100,
    POINTS_A_SECOND = 100,
    POINTS_A_COMBO_HIT = 500,
    POINTS_A_FIRST_ATTACK = 1000,
    POINTS_A_SUPER_FINISH = 5000,
    POINTS_A_PERFECT = 10000,
};

/* A stored detail is this version mark, C for a champion or -, and the hero's name. */
#define DETAIL_VERSION '1'

void score_begin_match(Player *player) {
    memset(player->bonus, 0, sizeof player->bonus);
    player->scored_damage = 0;
}

void score_follow(Player *player, const Match *match, int side) {
    const Side *own = &match->side[side];
    player->score += (int64_t)(own->tally.damage - player->scored_damage) * POINTS_A_DAMAGE;
    player->scored_damage = own->tally.damage;
    for (const MatchEvent *event = match->event; event < match->event + match->event_count;
         event++) {
        if (event->kind == FIGHT_PHASE && event->amount == MATCH_RESULT &&
            match->round_winner == side) {
            player->bonus[BONUS_LIFE] +=
                own->fighter.life * 100 / LIFE_FULL * POINTS_A_LIFE_PERCENT;
            player->bonus[BONUS_TIME] += match_seconds_left(match) * POINTS_A_SECOND;
        }
    }
}

void score_win(Player *player, const Match *match, int side, int level) {
    const MatchStats *tally = &match->side[side].tally;
    player->bonus[BONUS_VICTORY] = POINTS_A_VICTORY * (1 + level);
    player->bonus[BONUS_COMBO] = tally->best_combo > 1 ? tally->best_combo * POINTS_A_COMBO_HIT : 0;
    player->bonus[BONUS_FIRST_ATTACK] = tally->first_attacks * POINTS_A_FIRST_ATTACK;
    player->bonus[BONUS_SUPER_FINISH] = tally->super_finishes * POINTS_A_SUPER_FINISH;
    player->bonus[BONUS_PERFECT] = tally->perfects * POINTS_A_PERFECT;
    player->score += score_bonus_total(player);
}

int score_bonus_total(const Player *player) {
    int total = 0;
    for (int bonus = 0; bonus < BONUSES; bonus++) {
        total += player->bonus[bonus];
    }
    return total;
}

static int64_t best_of(const Player *player) {
    return player->score > player->best_score ? player->score : player->best_score;
}

void score_restart(Player *player) {
    player->best_score = best_of(player);
    player->score = 0;
}

Score score_of(const FightArt *art, const Player *player) {
    Score score = {.value = best_of(player), .tiebreak = player->wins};
    Phrase detail = phrase_format("%c%c%s", DETAIL_VERSION, player->champion ? 'C' : '-',
                                  art->roster->character[player->team.character[0]].name);
    utf8_copy(score.detail, sizeof score.detail, detail.text);
    return score;
}

Score score_of_survival(const FightArt *art, const Player *player) {
    Score score = score_of(art, player);
    score.board = SURVIVAL_BOARD;
    score.run = player->survival.seed;
    score.value = player->survival.wins;
    score.tiebreak = player->score;
    return score;
}

Phrase score_describe(const FightArt *art, Ui *ui, const Score *score) {
    bool readable = score->detail[0] == DETAIL_VERSION && score->detail[1];
    int hero = readable ? roster_find(art->roster, score->detail + 2) : -1;
    if (hero < 0) {
        return phrase_format("%s", NUMBER(score->value));
    }
    if (score->board == SURVIVAL_BOARD) {
        return TR_FILL(ui, "fighter.score.survival", NUMBER(score->value),
                       figure_name(art, ui, hero));
    }
    const char *key = score->detail[1] == 'C' ? "fighter.score.champion" : "fighter.score.wins";
    return phrase_format("%07lld   %s   %s", (long long)score->value, figure_name(art, ui, hero),
                         TR_FILL(ui, key, NUMBER(score->tiebreak)).text);
}
