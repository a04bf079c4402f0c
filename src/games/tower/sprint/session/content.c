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

bool sprint_content_open(SprintContent *content, int place, int number, Error *error) {
    if (content->number[place] == number) {
        return true;
    }
    Problems problems = {0};
    TowerLooks looks;
    TowerPack *pack = tower_pack_unbundle(content->bank.sprint[number - 1].bundle, &problems);
    if (!pack || !tower_looks_find(content->art, pack, &looks, &problems.kept[0])) {
        tower_pack_free(pack);
        return error_set(error, "sprint %d is damaged: %s", number, problems.kept[0].text);
    }
    tower_cache_put(&content->cache, place, pack);
    content->looks[place] = looks;
    content->number[place] = number;
    return true;
}

Phrase sprint_content_request(int place, int number) {
    return phrase_format("%d", number * SPRINT_OFFERS + place);
}

bool sprint_content_fetch(void *content, const char *name, const Records *records, Error *error) {
    (void)records;
    int request = (int)strtol(name, NULL, 10);
    return sprint_content_open(content, request % SPRINT_OFFERS, request / SPRINT_OFFERS, error);
}
