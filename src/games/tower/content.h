/* All that the tower loads: its art, and each pack in the pack cache with its looks. */
#pragma once

#include "base/file.h"
#include "game/game.h"
#include "games/tower/fairy/advice.h"
#include "games/tower/pack/cache.h"
#include "games/tower/view/art.h"
#include "games/tower/visit/demo.h"

typedef struct {
    TowerPackCache cache;
    TowerLooks looks[CACHE_PLACES];
    TowerArt *art;
    Path packs_folder;
    TowerDemoStart demo_start; /* of the latest demo */
    FairyMemory fairy;         /* only `think` touches it */
} TowerContent;

/* A direct launch's words. */
typedef struct {
    const char *pack; /* NULL for the shipped one */
    bool has_floor;
    int floor_number;
} TowerWords;

/* These five are the Game's calls of the same names. */
void *tower_content_load(const GameSetup *setup, Error *error);
void tower_content_unload(void *content);
void *tower_content_fetch(const void *content, const char *name, const Records *records,
                          Error *error);
void tower_content_install(void *content, void *fetched);
bool tower_content_prepare(void *content, const GameLaunch *launch, Error *error);

bool tower_words_read(const GameLaunch *launch, TowerWords *words, Error *error);
