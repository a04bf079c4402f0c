#include "games/fighter/regulars/house.h"

#include <stdlib.h>
#include <string.h>

#include "base/phrase.h"
#include "games/fighter/ghost/memory.h"

#define SUFFIX ".ghost"

typedef struct {
    HouseGhosts *house;
    const Roster *roster;
    Problems *problems;
} HouseSearch;

static bool read_ghost(const Roster *roster, const char *path, HouseGhost *ghost, Error *error) {
    enum { RATING_HIGHEST = 3000 };
    char *rest = NULL;
    long rating = strtol(basename(path), &rest, 10);
    Phrase name = phrase_format("%.*s", (int)(strlen(rest) - strlen(SUFFIX)), rest);
    *ghost =
        (HouseGhost){(int)rating, name.text[0] == '-' ? roster_find(roster, name.text + 1) : -1};
    if (rating < 1 || rating > RATING_HIGHEST || ghost->character < 0) {
        return error_set(error, "%s: a house ghost is named RATING-FIGHTER.ghost", path);
    }
    if (!file_read(path, GHOST_BYTES_MOST, &ghost->memory, error)) {
        return false;
    }
    GhostMemory memory;
    Bytes bytes = {(const uint8_t *)ghost->memory.data, ghost->memory.size};
    if (!ghost_memory_decode(&memory, &roster->character[ghost->character], bytes)) {
        free(ghost->memory.data);
        return error_set(error, "%s: this is not a ghost, or it is damaged", path);
    }
    return true;
}

static bool load_one(const char *path, void *context, Error *error) {
    const HouseSearch *search = context;
    HouseGhosts *house = search->house;
    if (house->count == HOUSE_GHOSTS_MOST) {
        error_set(error, "%s: there can be only %d house ghosts", path, HOUSE_GHOSTS_MOST);
    } else if (read_ghost(search->roster, path, &house->ghost[house->count], error)) {
        house->count++;
        return true;
    }
    problems_note(search->problems, *error);
    return true;
}

void house_load(HouseGhosts *house, const Roster *roster, const char *folder, Problems *problems) {
    Error no_folder = {0};
    file_each(folder, SUFFIX, load_one, &(HouseSearch){house, roster, problems}, &no_folder);
}

void house_free(HouseGhosts *house) {
    for (int i = 0; i < house->count; i++) {
        free(house->ghost[i].memory.data);
    }
}
