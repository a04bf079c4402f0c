/* The one sprint that the cabinet features, and its leaderboard. */
#pragma once

#include "game/game.h"
#include "games/tower/sprint/score/result.h"

typedef struct {
    int number;
    int retired; /* the one before it */
    int plays;   /* of any sprint since it came, while the cabinet had no date */
    bool is_new; /* the records and the leaderboard are still those of the one before */
} SprintFeatured;

/* As it should be now, among `count` sprints: by the date, or else by the count of plays. */
SprintFeatured sprint_featured_now(const GameInput *input, int count, int plays_per_tower);
/* Stores it, and clears the leaderboard if it is new. */
void sprint_featured_keep(SprintFeatured *featured, Events *events);

/* A result as the leaderboard holds it, and back. */
Score sprint_score_of(const SprintResult *result, int number, int64_t run);
SprintResult sprint_score_result(const Score *score);
/* Those places of the leaderboard that were won on that sprint. */
Ranking sprint_board_of(const Ranking *board, int number);
