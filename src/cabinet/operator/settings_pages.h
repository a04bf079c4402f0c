/* The pages of settings: pricing, each game's options, and the cabinet's own. */
#pragma once

#include "cabinet/lineup.h"
#include "cabinet/money/till.h"
#include "cabinet/operator/list.h"

typedef struct {
    const Lineup *lineup;
    Settings *settings;
    Store *store;
    const Till *till; /* for pricing only */
} SettingsParts;

extern const ListPage PRICING_PAGE, GAME_PAGE, CABINET_PAGE;

/* The catalogue key of a setting's label. Those of its choices and its help extend it. */
Phrase setting_text_key(const Settings *settings, int id);
