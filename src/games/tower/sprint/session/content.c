#include "games/tower/sprint/session/content.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/tower/content.h"

void *sprint_content_load(const GameSetup *setup, Error *error) {
    SprintContent *content = memory_new(1, sizeof *content);
    content->art = ((const TowerContent *)setup->host_content)->art;
    if (!sprint_bank_load(path_asset(SPRINT_BANK_ASSET).text, &content->bank, error)) {
        sprint_content_unload(content);
        return NULL;
    }
    return content;
}

void sprint_content_unload(void *content) {
    SprintContent *own = content;
    tower_cache_clear(&own->cache);
    sprint_bank_free(&own->bank);
    free(own);
}

typedef struct {
    int place, number;
    TowerPack *pack;
    TowerLooks looks;
} FetchedSprint;

Phrase sprint_content_request(int place, int number) {
    return phrase_format("%d", number * SPRINT_OFFERS + place);
}

void *sprint_content_fetch(const void *content, const char *name, const Records *records,
                           Error *error) {
    (void)records;
    const SprintContent *own = content;
    int request = (int)strtol(name, NULL, 10);
    FetchedSprint sprint = {request % SPRINT_OFFERS, request / SPRINT_OFFERS};
    Problems problems = {0};
    sprint.pack = tower_pack_unbundle(own->bank.sprint[sprint.number - 1].bundle, &problems);
    if (!sprint.pack ||
        !tower_looks_find(own->art, sprint.pack, &sprint.looks, &problems.kept[0])) {
        tower_pack_free(sprint.pack);
        error_set(error, "sprint %d is damaged: %s", sprint.number, problems.kept[0].text);
        return NULL;
    }
    return memory_copy(&sprint, sizeof sprint);
}

void sprint_content_install(void *content, void *fetched) {
    SprintContent *own = content;
    FetchedSprint *sprint = fetched;
    tower_cache_put(&own->cache, sprint->place, sprint->pack);
    own->looks[sprint->place] = sprint->looks;
    own->number[sprint->place] = sprint->number;
    free(sprint);
}

bool sprint_content_open(SprintContent *content, int place, int number, Error *error) {
    void *fetched =
        sprint_content_fetch(content, sprint_content_request(place, number).text, NULL, error);
    if (fetched) {
        sprint_content_install(content, fetched);
    }
    return fetched != NULL;
}
