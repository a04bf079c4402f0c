/* `tower report`: how tense each zone is along the stored route. */
#include <stdio.h>
#include <stdlib.h>

#include "base/json.h"
#include "base/log.h"
#include "tools/tower/commands.h"
#include "tools/tower/dry_run.h"
#include "tools/tower/routes.h"

static bool handicap;

const CommandOption TOWER_REPORT_OPTIONS[] = {{"handicap", .flag = &handicap}, {0}};

/* A zone lasts from the first arrival in it to the first arrival in the next, wherever the hero
 * goes in between. */
typedef struct {
    bool entered;
    int fights, free_fights, lowest_hp, highest_hp, hp_lost, presses;
    TowerHero at_end;
} ZoneFigures;

typedef struct {
    const TowerPack *pack;
    ZoneFigures zone[ZONES_MOST + 1];
    TowerHero on_arrival[FLOORS_MOST];
    int presses;
} RouteFigures;

static ZoneFigures *zone_of(RouteFigures *figures, const TowerState *state) {
    return &figures->zone[figures->pack->floor[tower_highest_floor(figures->pack, state)].zone];
}

static void note_hero(ZoneFigures *zone, const TowerHero *hero) {
    zone->lowest_hp = zone->entered ? min_int(zone->lowest_hp, hero->hp) : hero->hp;
    zone->highest_hp = max_int(zone->highest_hp, hero->hp);
    zone->at_end = *hero;
    zone->entered = true;
}

static void note_report(RouteFigures *figures, ZoneFigures *zone, const TowerReport *report) {
    for (int i = 0; i < report->count; i++) {
        const TowerNote *note = &report->note[i];
        bool is_fight = note->kind == NOTE_FIGHT && note->tile != TILE_BOMB;
        zone->fights += is_fight;
        zone->free_fights += is_fight && note->amount == 0;
        if (note->kind == NOTE_ARRIVE && note->amount != 0) {
            figures->on_arrival[note->floor] = note->hero;
        }
        note_hero(zone, &note->hero);
    }
}

static bool gather(RouteFigures *figures, Playthrough *play) {
    const TowerPack *pack = figures->pack;
    figures->on_arrival[play->state.hero.floor] = play->state.hero;
    for (;;) {
        ZoneFigures *zone = zone_of(figures, &play->state);
        int hp_lost = play->state.tally.hp_lost;
        note_hero(zone, &play->state.hero);
        if (!playthrough_act(pack, play, route_stored(pack), handicap)) {
            return route_play_stored(pack, play, handicap, NO_FLOOR);
        }
        zone->hp_lost += play->state.tally.hp_lost - hp_lost;
        note_report(figures, zone, &play->report);
    }
}

static void count_presses(void *context, TowerPress press, int presses, const TowerState *state) {
    (void)press;
    RouteFigures *figures = context;
    zone_of(figures, state)->presses += presses - figures->presses;
    figures->presses = presses;
}

static void write_hero(Json *json, const TowerHero *hero) {
    json_int(json, "hp", hero->hp);
    json_int(json, "atk", hero->atk);
    json_int(json, "def", hero->def);
    json_int(json, "gold", hero->gold);
}

static void write_zone(Json *json, int number, const ZoneFigures *zone) {
    json_open_object(json, NULL);
    json_int(json, "zone", number);
    json_int(json, "fights", zone->fights);
    json_int(json, "free_fights", zone->free_fights);
    json_int(json, "lowest_hp", zone->lowest_hp);
    json_int(json, "highest_hp", zone->highest_hp);
    json_int(json, "hp_lost", zone->hp_lost);
    json_open_object(json, "spare_keys");
    json_int(json, "yellow", tower_carried(&zone->at_end, TILE_KEY_YELLOW));
    json_int(json, "blue", tower_carried(&zone->at_end, TILE_KEY_BLUE));
    json_int(json, "red", tower_carried(&zone->at_end, TILE_KEY_RED));
    json_close(json);
    json_int(json, "presses", zone->presses);
    json_open_object(json, "at_end");
    write_hero(json, &zone->at_end);
    json_close(json);
    json_close(json);
}

static void write_figures(const RouteFigures *figures, const TowerState *end) {
    Json json = json_begin(stdout, 2);
    json_open_array(&json, "zones");
    for (int zone = 0; zone <= ZONES_MOST; zone++) {
        if (figures->zone[zone].entered) {
            write_zone(&json, zone, &figures->zone[zone]);
        }
    }
    json_close(&json);
    json_open_array(&json, "arrivals");
    for (int floor = 0; floor < figures->pack->floor_count; floor++) {
        if (figures->on_arrival[floor].hp > 0) {
            json_open_object(&json, NULL);
            json_int(&json, "floor", figures->pack->floor[floor].number);
            write_hero(&json, &figures->on_arrival[floor]);
            json_int(&json, "yellow_keys",
                     tower_carried(&figures->on_arrival[floor], TILE_KEY_YELLOW));
            json_close(&json);
        }
    }
    json_close(&json);
    json_int(&json, "presses", figures->presses);
    json_bool(&json, "won", end->ending != ENDING_NONE);
    json_end(&json);
}

int tower_report_command(int count, char **arguments) {
    const char *folder = count > 0 ? arguments[0] : NULL;
    TowerPack *pack = tower_tool_load(folder);
    if (!pack || !route_is_stored(pack)) {
        tower_pack_free(pack);
        return EXIT_FAILURE;
    }
    RouteFigures figures = {pack};
    Playthrough *play = playthrough_new(pack);
    Error error = {""};
    bool played = gather(&figures, play);
    if (played && !dry_run_play(folder, count_presses, &figures, &error)) {
        log_error("%s", error.text);
        played = false;
    }
    if (played) {
        write_figures(&figures, &play->state);
    }
    free(play);
    tower_pack_free(pack);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
