/* One sprint from the start to the results, for one seat or both, on one clock. */
#pragma once

#include "games/tower/sprint/session/session.h"

SprintRunTick sprint_heat_run_tick(const SprintTick *sprint);

/* Sets up a run of the sprint in hand for each who plays: afresh, or as a power cut left it. */
void sprint_heat_begin(const SprintTick *sprint);
void sprint_heat_tick(const SprintTick *sprint);
bool sprint_heat_is_over(const SprintSession *session);
/* They come as the input's answer. */
void sprint_heat_ask_reviews(const SprintTick *sprint);
/* Takes the reviews, gives results, medals and places, and so uses up what was paid. */
void sprint_heat_settle(const SprintTick *sprint, Bytes reviews);
/* Of a settled race; NO_WINNER for a draw, or a sprint alone. */
int sprint_heat_winner(const SprintSession *session);
