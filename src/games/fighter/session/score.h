/* Points: for damage as it is dealt, and bonuses for a match that is won. */
#pragma once

#include "games/fighter/session/session.h"

void score_begin_match(Player *player);
/* Call after each tick of the match. */
void score_follow(Player *player, const Match *match, int side);
/* Works out the rest of the bonuses and adds them all. `level` is the CPU's, or 0. */
void score_win(Player *player, const Match *match, int side, int level);
int score_bonus_total(const Player *player);
/* A continue starts the score again; the best of a player's goes is the one that is posted. */
void score_restart(Player *player);

Score score_of(const FightArt *art, const Player *player);
/* For the survival board: the run's wins, with its points as the tie-break. */
Score score_of_survival(const FightArt *art, const Player *player);
Phrase score_describe(const FightArt *art, Ui *ui, const Score *score);
