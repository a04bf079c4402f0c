/* What a player could start now, with the credits and paid time that there are. */
#pragma once

#include "cabinet/lineup.h"
#include "cabinet/money/till.h"

/* A cut broke off this game or the one that it hosts, so Start takes it up with no charge. */
bool offer_resumes(const Till *till, const Slot *slot);
/* Which of the two that is; `slot` itself if neither. */
const Slot *offer_to_resume(const Till *till, const Slot *slot);
/* Someone has unused time in this game. */
bool offer_has_time(const Till *till, const Slot *slot);
/* The first game on offer that was broken off or queued for; NULL if there is none. */
const Slot *offer_owed(const Lineup *lineup, const Till *till);

bool offer_is_playable(const Lineup *lineup, const Till *till, const Slot *slot);
/* Whether a Start has anything to open game select for. */
bool offer_exists(const Lineup *lineup, const Till *till);
