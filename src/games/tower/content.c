#include "games/tower/content.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/utf8.h"

enum { FLOOR_NUMBER_MOST = 9999 };

static bool is_folder(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

/* NULL, with the first problem as the error, if the pack is bad or names a picture that we lack. */
static TowerPack *read_pack(const TowerContent *content, const char *folder, TowerLooks *looks,
                            Error *error) {
    Problems problems = {0};
    TowerPack *pack = tower_pack_load(folder, &problems);
    if (!pack) {
        *error = problems.kept[0];
        return NULL;
    }
    Error fault;
    if (!tower_looks_find(content->art, pack, looks, &fault)) {
        error_raise(error, problem_in(folder, fault));
        tower_pack_free(pack);
        return NULL;
    }
    return pack;
}

static bool offer(TowerContent *content, const char *folder, Error *error) {
    TowerPackCache *cache = &content->cache;
    if (cache->offered == CACHE_OFFERED_MOST) {
        return error_raise(error,
                           problem_in(folder, PROBLEM("the cabinet offers at most {1} towers",
                                                      CACHE_OFFERED_MOST)));
    }
    TowerPack *pack = read_pack(content, folder, &content->looks[cache->offered], error);
    if (pack) {
        tower_cache_put(cache, cache->offered++, pack);
    }
    return pack != NULL;
}

typedef struct {
    TowerContent *content;
    Problems *problems;
} PackSearch;

static bool offer_or_skip(const char *path, void *context, Error *error) {
    const PackSearch *search = context;
    if (tower_pack_is_meant(path) && !offer(search->content, path, error)) {
        problems_note(search->problems, PROBLEM("tower skipped: {1}", *error));
    }
    return true;
}

void *tower_content_load(const GameSetup *setup, Error *error) {
    TowerContent *content = memory_new(1, sizeof *content);
    content->art = tower_art_load(error);
    if (!content->art || !offer(content, path_asset(TOWER_SHIPPED_PACK).text, error)) {
        tower_content_unload(content);
        return NULL;
    }
    if (setup->packs_folder && is_folder(setup->packs_folder)) {
        PackSearch search = {content, setup->problems};
        Error fault;
        utf8_copy(content->packs_folder.text, sizeof content->packs_folder.text,
                  setup->packs_folder);
        if (!file_each(setup->packs_folder, "", offer_or_skip, &search, &fault)) {
            problems_note(setup->problems, fault);
        }
    }
    return content;
}

void tower_content_unload(void *content) {
    TowerContent *own = content;
    if (own) {
        fairy_memory_clear(&own->fairy);
        tower_cache_clear(&own->cache);
        tower_art_free(own->art);
        free(own);
    }
}

/* A stored tower, or else the start of a demo. */
typedef struct {
    TowerPack *pack;
    int place;
    TowerLooks looks;
    TowerDemoStart demo_start;
} FetchedTower;

void *tower_content_fetch(const void *content, const char *name, const Records *records,
                          Error *error) {
    const TowerContent *own = content;
    FetchedTower *fetched = memory_new(1, sizeof *fetched);
    if (tower_demo_find_start(own->cache.pack[CACHE_SHIPPED], name, &fetched->demo_start)) {
        return fetched;
    }
    fetched->pack = tower_cache_answer(name, records, &fetched->place, error);
    if (!fetched->pack) {
        free(fetched);
        return NULL;
    }
    /* A picture that has since been withdrawn must not cost anyone their save, so it is no error.
     * The tower's own PNGs join a list in the art, which no draw reads. */
    tower_looks_find(own->art, fetched->pack, &fetched->looks, error);
    return fetched;
}

void tower_content_install(void *content, void *fetched) {
    TowerContent *own = content;
    FetchedTower *tower = fetched;
    if (tower->pack) {
        own->looks[tower->place] = tower->looks;
        tower_cache_put(&own->cache, tower->place, tower->pack);
    } else {
        own->demo_start = tower->demo_start;
    }
    free(tower);
}

bool tower_words_read(const GameLaunch *launch, TowerWords *words, Error *error) {
    int count = launch->word_count;
    *words = (TowerWords){0};
    if (count >= 2 && strcasecmp(launch->words[count - 2], "floor") == 0) {
        const char *number = launch->words[count - 1];
        char *end = NULL;
        long value = strtol(number, &end, 10);
        if (end == number || *end || value < -FLOOR_NUMBER_MOST || value > FLOOR_NUMBER_MOST) {
            return error_set(error, "\"%s\" is not a floor's number", number);
        }
        words->has_floor = true;
        words->floor_number = (int)value;
        count -= 2;
    }
    if (count > 1) {
        return error_set(error, "expected `start tower [PACK] [floor N]`");
    }
    words->pack = count == 1 ? launch->words[0] : NULL;
    return true;
}

/* Nothing changes in the pack cache unless the launch will succeed: a climb may be under way. */
bool tower_content_prepare(void *content, const GameLaunch *launch, Error *error) {
    TowerContent *own = content;
    TowerWords words;
    if (!tower_words_read(launch, &words, error)) {
        return false;
    }
    TowerPack *pack = own->cache.pack[CACHE_SHIPPED];
    TowerLooks looks;
    if (words.pack) {
        Path added = path_join(own->packs_folder.text, words.pack);
        bool is_added =
            own->packs_folder.text[0] && !is_folder(words.pack) && is_folder(added.text);
        pack = read_pack(own, is_added ? added.text : words.pack, &looks, error);
    }
    if (!pack) {
        return false;
    }
    bool fits = !words.has_floor || tower_floor_index(pack, words.floor_number) != NO_FLOOR;
    if (words.pack && fits) {
        own->looks[CACHE_BORROWED] = looks;
        tower_cache_put(&own->cache, CACHE_BORROWED, pack);
    } else if (words.pack) {
        tower_pack_free(pack);
    }
    return fits || error_set(error, "the tower has no floor %d", words.floor_number);
}
