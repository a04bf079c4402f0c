/* `tower check`: a pack's problems, and a count of what stands on its floors. */
#include <stdio.h>
#include <stdlib.h>

#include "base/json.h"
#include "base/log.h"
#include "games/tower/rules/forecast.h"
#include "games/tower/view/art.h"
#include "tools/tower/commands.h"
#include "tools/tower/routes.h"

static void write_floors(Json *json, const TowerPack *pack, int total[TILE_KINDS]) {
    TowerState state;
    tower_state_fresh(pack, &state);
    json_open_array(json, "floors");
    for (int i = 0; i < pack->floor_count; i++) {
        TowerCensus census = tower_census(&state, i);
        json_open_object(json, NULL);
        json_int(json, "number", pack->floor[i].number);
        json_int(json, "monsters", census.monsters);
        json_int(json, "items", census.items);
        json_int(json, "doors", census.doors);
        json_int(json, "events", pack->floor[i].scene_count);
        json_int(json, "people", census.people);
        json_close(json);
        for (int tile = 0; tile < TILE_KINDS; tile++) {
            total[tile] += census.of[tile];
        }
    }
    json_close(json);
}

static void write_totals(Json *json, const int total[TILE_KINDS]) {
    int kinds = 0;
    for (int tile = TILE_FIRST_MONSTER; tile < TILE_FIRST_PERSON; tile++) {
        kinds += total[tile] > 0;
    }
    json_int(json, "monster_kinds", kinds);
    json_open_object(json, "tiles");
    for (int tile = 0; tile < TILE_ITEMS_END; tile++) {
        if (total[tile] > 0) {
            json_int(json, tile_name((Tile)tile), total[tile]);
        }
    }
    json_close(json);
}

static bool looks_exist(const TowerPack *pack) {
    Error error = {""};
    TowerLooks looks;
    TowerArt *art = tower_art_load(&error);
    bool found = art && tower_looks_find(art, pack, &looks, &error);
    if (!found) {
        log_error("%s", error.text);
    }
    tower_art_free(art);
    return found;
}

static void warn_of_loops(const TowerPack *pack) {
    Problems loops = {0};
    tower_pack_find_loops(pack, LOOPS_POSSIBLE, &loops);
    for (int i = 0; i < min_int(loops.count, PROBLEMS_KEPT); i++) {
        log_warning("%s", loops.kept[i].text);
    }
}

/* The landing that the command would put something on, or NO_CELL. */
static int landing_blocked_by(const TowerPack *pack, const SceneCommand *command) {
    bool puts = command->kind == COMMAND_PUT && command->tile != TILE_FLOOR;
    int cell = puts ? command->cell : command->kind == COMMAND_MOVE ? command->to : NO_CELL;
    int spread = puts && tower_is_large(pack, command->tile);
    for (TowerWay way = 0; way < WAYS && cell != NO_CELL; way++) {
        const TowerFloor *floor = &pack->floor[command->floor];
        Point landing = cell_point(floor->landing[way]);
        if (floor->landing[way] != NO_CELL && abs(landing.x - cell_point(cell).x) <= spread &&
            abs(landing.y - cell_point(cell).y) <= spread) {
            return floor->landing[way];
        }
    }
    return NO_CELL;
}

static void warn_of_blocked_landings(const TowerPack *pack) {
    for (const TowerScene *scene = pack->scene; scene < pack->scene + pack->scene_count; scene++) {
        for (int i = 0; i < scene->command_count; i++) {
            const SceneCommand *command = &pack->command[scene->first_command + i];
            int landing = landing_blocked_by(pack, command);
            if (landing != NO_CELL) {
                log_warning("%s: this scene can block the landing at %d:%d,%d; a hero who takes "
                            "the stairs there will clear it",
                            scene->declared_at, pack->floor[command->floor].number,
                            cell_point(landing).x, cell_point(landing).y);
            }
        }
    }
}

static bool route_is_sound(const TowerPack *pack) {
    Playthrough *play = playthrough_new(pack);
    bool sound = route_play_stored(pack, play, false, NO_FLOOR);
    if (sound && pack->route_length > 0 && play->state.ending == ENDING_NONE) {
        log_warning("%s: the route ends here, on floor %d, without a win",
                    pack->route_declared_at[pack->route_length - 1],
                    pack->floor[play->state.hero.floor].number);
    }
    free(play);
    return sound;
}

int tower_check_command(int count, char **arguments) {
    TowerPack *pack = tower_tool_load(count > 0 ? arguments[0] : NULL);
    if (!pack || !looks_exist(pack)) {
        tower_pack_free(pack);
        return EXIT_FAILURE;
    }
    if (!tower_has_ending(pack)) {
        log_warning("no scene has an 'end', so this tower can be played but not won");
    }
    warn_of_loops(pack);
    warn_of_blocked_landings(pack);
    bool sound = route_is_sound(pack);
    int total[TILE_KINDS] = {0};
    Json json = json_begin(stdout, 2);
    write_floors(&json, pack, total);
    write_totals(&json, total);
    json_end(&json);
    tower_pack_free(pack);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
