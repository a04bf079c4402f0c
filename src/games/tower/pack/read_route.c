/* The statements of a stored route, which the solver writes. */
#include "base/memory.h"
#include "games/tower/pack/reader.h"

enum { PACE_KEYS_MOST = 999 };

static void add_step(PackReader *reader, RouteVerb verb, TowerPlace place, int what) {
    TowerPack *pack = reader->pack;
    size_t length = (size_t)pack->route_length;
    pack->route = memory_grow(pack->route, length, sizeof *pack->route);
    pack->route_declared_at = memory_grow(pack->route_declared_at, length, sizeof(char *));
    pack->route_declared_at[length] = reader_place(reader);
    pack->route[pack->route_length++] = (RouteStep){verb, place.floor, place.cell, what};
}

void read_go(PackReader *reader) {
    TowerPlace place = {NO_FLOOR, NO_CELL};
    do {
        place = read_place(reader, place.floor);
        add_step(reader, ROUTE_GO, place, 0);
    } while (reader_at_place(reader));
}

void read_buy(PackReader *reader) {
    TowerPlace place = read_place(reader, NO_FLOOR);
    int what = 0;
    if (lines_at_number(&reader->lines)) {
        what = lines_int(&reader->lines, "the choice", 1, OFFERS_MOST) - 1;
    } else if (lines_has_word(&reader->lines)) {
        what = (int)read_stat(reader);
    }
    add_step(reader, ROUTE_BUY, place, what);
}

void read_choose(PackReader *reader) {
    int answer = lines_int(&reader->lines, "the choice", 1, ANSWERS_MOST + 1) - 1;
    add_step(reader, ROUTE_ANSWER, (TowerPlace){0, 0}, answer);
}

void read_use(PackReader *reader) {
    Tile tool = read_item(reader);
    add_step(reader, ROUTE_USE, read_place(reader, NO_FLOOR), tool);
}

void read_pace(PackReader *reader) {
    TowerPace *pace = &reader->pack->pace[lines_int(&reader->lines, "the zone", 1, ZONES_MOST)];
    pace->stats = read_stats(reader);
    pace->yellow_keys = lines_int(&reader->lines, "the count of keys", 0, PACE_KEYS_MOST);
    pace->known = true;
}
