/* Carries out what a game in play asks for: records, scores, charges and signing in. */
#pragma once

#include "cabinet/running.h"

/* Obeys the events of the tick that has just run, in order. */
void requests_obey(Running *running, Events *sounds);
