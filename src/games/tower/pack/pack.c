#include "games/tower/pack/pack.h"

#include <stdlib.h>
#include <strings.h>

const char *tower_text(const TowerText *text, Language language) {
    return strcasecmp(language_family(language).text, "zh") == 0 ? text->chinese : text->english;
}

static void text_free(TowerText *text) {
    free(text->english);
    free(text->chinese);
}

void tower_pack_free(TowerPack *pack) {
    if (!pack) {
        return;
    }
    text_free(&pack->name);
    for (int i = 0; i < pack->floor_count; i++) {
        text_free(&pack->floor[i].name);
    }
    for (int i = 0; i < pack->monster_count; i++) {
        text_free(&pack->monster[i].name);
        free(pack->monster[i].declared_at);
    }
    for (int i = 0; i < pack->person_count; i++) {
        text_free(&pack->person[i].name);
        free(pack->person[i].declared_at);
    }
    for (int i = 0; i < pack->scene_count; i++) {
        free(pack->scene[i].declared_at);
    }
    for (int i = 0; i < pack->line_count; i++) {
        text_free(&pack->line[i].text);
    }
    for (int i = 0; i < pack->question_count; i++) {
        for (int answer = 0; answer < pack->question[i].answer_count; answer++) {
            text_free(&pack->question[i].answer[answer].text);
        }
    }
    for (int i = 0; i < pack->picture_count; i++) {
        free(pack->picture[i].declared_at);
        free((void *)pack->picture[i].png.data);
    }
    free(pack->term);
    free(pack->line);
    free(pack->command);
    for (int i = 0; i < pack->route_length; i++) {
        free(pack->route_declared_at[i]);
    }
    free(pack->route_declared_at);
    free(pack->route);
    free((void *)pack->bundle.data);
    free(pack);
}

int tower_floor_index(const TowerPack *pack, int number) {
    for (int i = 0; i < pack->floor_count; i++) {
        if (pack->floor[i].number == number) {
            return i;
        }
    }
    return NO_FLOOR;
}

int tower_picture_index(const TowerPack *pack, const char *name) {
    for (int i = 0; i < pack->picture_count; i++) {
        if (strcasecmp(pack->picture[i].name, name) == 0) {
            return i;
        }
    }
    return NO_PICTURE;
}

const char *tower_tile_id(const TowerPack *pack, Tile tile) {
    if (tile_is_person(tile)) {
        return tower_person(pack, tile)->id;
    }
    return tile_is_monster(tile) ? tower_monster(pack, tile)->id : tile_name(tile);
}

bool tower_tile_exists(const TowerPack *pack, int tile) {
    if (tile >= TILE_FIRST_PERSON) {
        return tile - TILE_FIRST_PERSON < pack->person_count;
    }
    if (tile >= TILE_FIRST_MONSTER) {
        return tile - TILE_FIRST_MONSTER < pack->monster_count;
    }
    return tile >= 0 && tile != TILE_HERO && tile_name((Tile)tile);
}
