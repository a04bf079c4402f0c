#include "cabinet/lineup.h"

#include <strings.h>

bool lineup_open(Lineup *lineup, const Game *const *games, const GameSetup *setup, Error *error) {
    for (int i = 0; games[i]; i++) {
        Slot *host = games[i]->host ? lineup_find(lineup, games[i]->host, error) : NULL;
        if (games[i]->host && !host) {
            return false;
        }
        GameSetup own = *setup;
        own.host_content = host ? host->content : NULL;
        lineup->count++;
        if (!slot_open(&lineup->slot[i], games[i], i, &own, error)) {
            return false;
        }
        if (host) {
            lineup->slot[i].host = host;
            host->hosted = &lineup->slot[i];
        }
    }
    return true;
}

void lineup_close(Lineup *lineup) {
    for (int i = lineup->count - 1; i >= 0; i--) {
        slot_close(&lineup->slot[i]);
    }
}

bool lineup_is_on(const Lineup *lineup, const Slot *slot) {
    return settings_game_enabled(lineup->settings, slot->index) &&
           (!slot->host || settings_game_enabled(lineup->settings, slot->host->index));
}

bool lineup_offers(const Lineup *lineup, const Slot *slot) {
    return !slot->host && lineup_is_on(lineup, slot);
}

const Slot *lineup_game_for_two(const Lineup *lineup, const Slot *slot) {
    if (slot->game->most_players < SEATS && slot->hosted && lineup_is_on(lineup, slot->hosted)) {
        slot = slot->hosted;
    }
    return slot->game->most_players == SEATS ? slot : NULL;
}

int lineup_offered_among(const Lineup *lineup, int count) {
    int offered = 0;
    for (int i = 0; i < count; i++) {
        offered += lineup_offers(lineup, &lineup->slot[i]);
    }
    return offered;
}

Slot *lineup_find(Lineup *lineup, const char *name, Error *error) {
    Phrase names = {0};
    for (int i = 0; i < lineup->count; i++) {
        Slot *slot = &lineup->slot[i];
        if (strcasecmp(name, slot->game->name) == 0) {
            return slot;
        }
        names = phrase_format("%s%s%s", names.text, i ? ", " : "", slot->game->name);
    }
    error_set(error, "unknown game \"%s\"; the games are: %s", name, names.text);
    return NULL;
}
