/* The statements about the tower as a whole: its name, its hero, its monsters and its people. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "games/tower/pack/reader.h"

/* Each format adds to the last and changes nothing in it, so one reader serves them all. */
enum { PACK_FORMAT = 2 };

static void only_once(PackReader *reader, bool *seen, const char *keyword) {
    if (*seen) {
        lines_raise(&reader->lines, PROBLEM("a second '{1}' line", keyword));
    }
    *seen = true;
}

void read_format(PackReader *reader) {
    reader->has_format = true;
    int format = lines_int(&reader->lines, "the format", 1, INT32_MAX);
    if (format > PACK_FORMAT) {
        lines_raise(&reader->lines,
                    PROBLEM("format {1} needs a newer release; this one reads format {2}", format,
                            PACK_FORMAT));
    }
}

void read_tower(PackReader *reader) {
    bool named = reader->pack->name.english != NULL;
    only_once(reader, &named, "tower");
    read_name(reader, &reader->pack->name);
}

void read_hero(PackReader *reader) {
    only_once(reader, &reader->has_hero, "hero");
    reader->pack->hero = read_stats(reader);
}

void read_start(PackReader *reader) {
    TowerPack *pack = reader->pack;
    only_once(reader, &reader->has_start, "start");
    TowerPlace place = read_place(reader, reader->floor);
    pack->start_floor = place.floor;
    pack->start_cell = place.cell;
    if (pack->floor[place.floor].tile[place.cell] != TILE_FLOOR) {
        lines_raise(&reader->lines, PROBLEM("the hero must start on bare floor"));
    }
}

static bool read_new_id(PackReader *reader, char id[TOWER_NAME_SIZE]) {
    static const char *const RESERVED[] = {"floor", "hero", "narrator", "again"};
    lines_name(&reader->lines, "the name", id, TOWER_NAME_SIZE);
    Tile namesake = reader_find_tile(reader, id);
    bool taken = namesake != TILE_FLOOR && !tile_name_can_be_reused(namesake);
    taken |= reader_find_number(reader, id) >= 0;
    for (int i = 0; i < COUNT_OF(RESERVED); i++) {
        taken |= strcmp(id, RESERVED[i]) == 0;
    }
    if (taken) {
        lines_raise(&reader->lines, PROBLEM("the name '{1}' is taken", id));
    } else if (!isalpha((unsigned char)id[0])) {
        lines_raise(&reader->lines, PROBLEM("the name '{1}' must start with a letter", id));
    }
    return !reader->lines.failed;
}

static void read_code(PackReader *reader, TowerMonster *monster) {
    const char *code = lines_word(&reader->lines, "the monster's code");
    if (strlen(code) != 2 || !isalpha((unsigned char)code[0]) || !isalnum((unsigned char)code[1])) {
        lines_raise(&reader->lines,
                    PROBLEM("a monster's code is a letter and a letter or digit, not '{1}'", code));
        return;
    }
    /* A row that began with one of these would read as that statement. */
    bool taken = !strcasecmp(code, "on") || !strcasecmp(code, "if") || !strcasecmp(code, "go");
    for (int i = 0; i < reader->pack->monster_count; i++) {
        taken |= strcasecmp(reader->pack->monster[i].code, code) == 0;
    }
    if (taken) {
        lines_raise(&reader->lines, PROBLEM("the code '{1}' is taken", code));
    }
    utf8_copy(monster->code, sizeof monster->code, code);
}

static int read_figure(PackReader *reader, const AbilityRule *rule) {
    Lines *lines = &reader->lines;
    if (rule->figure == FIGURE_NONE) {
        return 1;
    }
    if (rule->figure == FIGURE_ITEM) {
        return read_carried(reader);
    }
    if (rule->usual > 0 && !isdigit((unsigned char)lines_peek(lines)[0])) {
        return rule->usual;
    }
    const char *word = lines_word(lines, "the trait's figure");
    char *end = NULL;
    long figure = strtol(word, &end, 10);
    end += rule->figure == FIGURE_PERCENT && *end == '%';
    if (*end || figure < 1 || figure > rule->most) {
        lines_raise(lines, PROBLEM("'{1}' takes a whole number from 1 to {2}, not '{3}'",
                                   rule->keyword, rule->most, word));
        return 1;
    }
    return (int)figure;
}

static void read_trait(PackReader *reader, TowerMonster *monster) {
    enum { BOSS = ABILITY_KINDS, LARGE, LOOKS, TRAITS };
    const char *keywords[TRAITS] = {[BOSS] = "boss", [LARGE] = "large", [LOOKS] = "looks"};
    for (int i = 0; i < ABILITY_KINDS; i++) {
        keywords[i] = ABILITIES[i].keyword;
    }
    int trait = lines_choice(&reader->lines, "trait", keywords, TRAITS);
    monster->boss |= trait == BOSS || trait == LARGE;
    monster->large |= trait == LARGE;
    if (trait == LOOKS) {
        read_look(reader, monster->look);
    } else if (trait < ABILITY_KINDS) {
        monster->ability[trait] = read_figure(reader, &ABILITIES[trait]);
    }
}

static void check_abilities(PackReader *reader, const TowerMonster *monster) {
    const int32_t *has = monster->ability;
    if (monster->large && (has[ABILITY_SPELL] || has[ABILITY_PINCER])) {
        lines_raise(&reader->lines,
                    PROBLEM("a large monster has no free cell beside it for magic"));
    }
    if (has[ABILITY_STURDY] && has[ABILITY_AURA]) {
        lines_raise(&reader->lines,
                    PROBLEM("its own aura would put a sturdy monster beyond any ATK"));
    }
    reader->pack->has_auras |= has[ABILITY_AURA] > 0;
}

void read_monster(PackReader *reader) {
    TowerPack *pack = reader->pack;
    if (pack->monster_count == MONSTERS_MOST) {
        lines_raise(&reader->lines,
                    PROBLEM("more than the limit of {1} kinds of monster", MONSTERS_MOST));
        return;
    }
    TowerMonster *monster = &pack->monster[pack->monster_count];
    if (!read_new_id(reader, monster->id)) {
        return;
    }
    pack->monster_count++;
    monster->declared_at = reader_place(reader);
    memcpy(monster->look, monster->id, sizeof monster->look);
    read_code(reader, monster);
    monster->stats = read_stats(reader);
    while (lines_has_word(&reader->lines) && lines_peek(&reader->lines)[0] != '=') {
        read_trait(reader, monster);
    }
    check_abilities(reader, monster);
    read_name(reader, &monster->name);
}

static void read_offer(PackReader *reader, TowerOffer *offer) {
    Lines *lines = &reader->lines;
    do {
        offer->wares[offer->ware_count++] = read_goods(reader, false);
        if (lines_accept(lines, "for")) {
            offer->price = read_goods(reader, true);
            offer->again = lines_accept(lines, "again");
            return;
        }
    } while (offer->ware_count < WARES_MOST && lines_has_word(lines) &&
             lines_peek(lines)[0] != '=');
    lines_raise(lines, PROBLEM("write a trade as 'sells 1 key_blue for 50 gold', with at most {1} "
                               "kinds of goods",
                               WARES_MOST));
}

void read_person(PackReader *reader) {
    TowerPack *pack = reader->pack;
    Lines *lines = &reader->lines;
    if (pack->person_count == PEOPLE_MOST) {
        lines_raise(lines, PROBLEM("more than the limit of {1} people", PEOPLE_MOST));
        return;
    }
    TowerPerson *person = &pack->person[pack->person_count];
    if (!read_new_id(reader, person->id)) {
        return;
    }
    pack->person_count++;
    person->declared_at = reader_place(reader);
    read_look(reader, person->look);
    while (lines_accept(lines, "sells")) {
        if (person->offer_count == OFFERS_MOST) {
            lines_raise(lines, PROBLEM("more than the limit of {1} offers", OFFERS_MOST));
            return;
        }
        read_offer(reader, &person->offer[person->offer_count++]);
    }
    read_name(reader, &person->name);
}
