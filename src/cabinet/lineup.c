#include "cabinet/lineup.h"

#include <sched.h>
#include <strings.h>

#include "base/log.h"
#include "base/thread.h"

bool lineup_open(Lineup *lineup, const Game *const *games, const GameSetup *setup, Error *error) {
    lineup->loader.setup = *setup;
    for (int i = 0; games[i]; i++) {
        Slot *host = games[i]->host ? lineup_find(lineup, games[i]->host, error) : NULL;
        if (games[i]->host && !host) {
            return false;
        }
        slot_open(&lineup->slot[lineup->count++], games[i], i);
        if (host) {
            lineup->slot[i].host = host;
            host->hosted = &lineup->slot[i];
        }
    }
    return true;
}

static void load_games(Lineup *lineup, Problems *problems) {
    LineupLoader *loader = &lineup->loader;
    for (int i = 0; i < lineup->count && !loader->failed; i++) {
        Slot *slot = &lineup->slot[i];
        GameSetup setup = loader->setup;
        setup.problems = problems;
        setup.host_content = slot->host ? slot->host->content : NULL;
        slot->content = slot->game->load(&setup, &loader->failure);
        loader->failed = !slot->content;
    }
}

void lineup_load(Lineup *lineup) {
    load_games(lineup, lineup->loader.setup.problems);
    lineup->state = lineup->loader.failed ? LINEUP_FAILED : LINEUP_LOADED;
}

static void *run_loader(void *context) {
    Lineup *lineup = context;
    /* It never interrupts a frame, and yet gets its share of a processor that is always busy. */
    pthread_setschedparam(pthread_self(), SCHED_BATCH, &(struct sched_param){0});
    load_games(lineup, &lineup->loader.problems);
    lineup->loader.done = true;
    return NULL;
}

static void join_loader(Lineup *lineup) {
    LineupLoader *loader = &lineup->loader;
    pthread_join(loader->thread, NULL);
    lineup->state = loader->failed ? LINEUP_FAILED : LINEUP_LOADED;
    problems_log(&loader->problems);
    for (int i = 0; i < loader->problems.count; i++) {
        problems_note(loader->setup.problems, loader->problems.kept[min_int(i, PROBLEMS_KEPT - 1)]);
    }
}

void lineup_tick_loading(Lineup *lineup) {
    if (lineup->state == LINEUP_EMPTY) {
        lineup->state = LINEUP_LOADING;
        thread_start(&lineup->loader.thread, run_loader, lineup);
    } else if (lineup->state == LINEUP_LOADING && lineup->loader.done) {
        join_loader(lineup);
    }
}

bool lineup_is_loading(const Lineup *lineup) {
    return lineup->state == LINEUP_EMPTY || lineup->state == LINEUP_LOADING;
}

void lineup_close(Lineup *lineup) {
    if (lineup->state == LINEUP_LOADING) {
        join_loader(lineup);
    }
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
