#include "games/tower/rules/save.h"

#include <string.h>

#include "games/tower/rules/turn.h"

/* Version 2 is version 1 with more at the end. */
enum { SAVE_VERSION = 2 };

static void encode_stats(Encoder *encoder, TowerStats stats) {
    for (TowerStat stat = 0; stat < STAT_KINDS; stat++) {
        encode_int(encoder, *stats_field(&stats, stat));
    }
}

static TowerStats decode_stats(Decoder *decoder, int lowest_hp) {
    TowerStats stats;
    for (TowerStat stat = 0; stat < STAT_KINDS; stat++) {
        int lowest = stat == STAT_HP ? lowest_hp : 0;
        *stats_field(&stats, stat) = (int32_t)decode_int(decoder, lowest, STAT_MOST);
    }
    return stats;
}

/* Zeros at the end are left off, so that these arrays can grow without a new version. */
static void encode_trimmed(Encoder *encoder, const uint8_t *bytes, size_t size) {
    while (size > 0 && bytes[size - 1] == 0) {
        size--;
    }
    encode_bytes(encoder, bytes, size);
}

static void decode_trimmed(Decoder *decoder, uint8_t *bytes, size_t size) {
    Bytes stored = decode_bytes(decoder);
    if (stored.size > size) {
        decoder->failed = true;
    } else if (stored.size > 0) {
        memcpy(bytes, stored.data, stored.size);
    }
}

/* Each changed cell as its distance from the last and its tile; a distance of 0 ends the list. */
void tower_save_encode_tiles(const TowerPack *pack, const Tile (*before)[FLOOR_CELLS],
                             const Tile (*tiles)[FLOOR_CELLS], Encoder *encoder) {
    int last = -1;
    for (int place = 0; place < pack->floor_count * FLOOR_CELLS; place++) {
        int floor = place / FLOOR_CELLS;
        Tile tile = tiles[floor][place % FLOOR_CELLS];
        if (tile != (before ? before[floor] : pack->floor[floor].tile)[place % FLOOR_CELLS]) {
            encode_int(encoder, place - last);
            encode_int(encoder, tile);
            last = place;
        }
    }
    encode_int(encoder, 0);
}

void tower_save_decode_tiles(const TowerPack *pack, Decoder *decoder, Tile (*tiles)[FLOOR_CELLS]) {
    int place = -1;
    for (;;) {
        int distance = (int)decode_int(decoder, 0, pack->floor_count * FLOOR_CELLS - 1 - place);
        if (distance == 0) {
            return;
        }
        place += distance;
        int tile = (int)decode_int(decoder, 0, TILE_KINDS - 1);
        decoder->failed |= !tower_tile_exists(pack, tile);
        tiles[place / FLOOR_CELLS][place % FLOOR_CELLS] = (Tile)tile;
    }
}

/* Each changed kind as its index and stats; -1 ends the list. */
static void encode_monsters(const TowerPack *pack, const TowerState *state, Encoder *encoder) {
    for (int i = 0; i < pack->monster_count; i++) {
        if (memcmp(&state->monster[i], &pack->monster[i].stats, sizeof(TowerStats)) != 0) {
            encode_int(encoder, i);
            encode_stats(encoder, state->monster[i]);
        }
    }
    encode_int(encoder, -1);
}

static void decode_monsters(const TowerPack *pack, Decoder *decoder, TowerState *state) {
    for (;;) {
        int index = (int)decode_int(decoder, -1, pack->monster_count - 1);
        if (index < 0) {
            return;
        }
        state->monster[index] = decode_stats(decoder, 1);
    }
}

static void encode_ailments(const TowerHero *hero, Encoder *encoder) {
    encode_int(encoder, hero->poison);
    encode_int(encoder, hero->weak);
    encode_int(encoder, hero->atk_lost);
    encode_int(encoder, hero->def_lost);
}

static void decode_ailments(Decoder *decoder, TowerHero *hero) {
    hero->poison = (int32_t)decode_int(decoder, 0, STAT_MOST);
    hero->weak = (int16_t)decode_int(decoder, 0, 1);
    hero->atk_lost = (int32_t)decode_int(decoder, 0, STAT_MOST);
    hero->def_lost = (int32_t)decode_int(decoder, 0, STAT_MOST);
}

static void encode_numbers_and_questions(const TowerPack *pack, const TowerState *state,
                                         Encoder *encoder) {
    for (int i = 0; i < pack->number_count; i++) {
        encode_int(encoder, state->number[i]);
    }
    for (int i = 0; i < pack->question_count; i++) {
        encode_int(encoder, tower_bit(state->asked, i));
    }
}

static void decode_numbers_and_questions(const TowerPack *pack, Decoder *decoder,
                                         TowerState *state) {
    for (int i = 0; i < pack->number_count; i++) {
        state->number[i] = (int32_t)decode_int(decoder, -STAT_MOST, STAT_MOST);
    }
    for (int i = 0; i < pack->question_count; i++) {
        tower_set_bit(state->asked, i, decode_int(decoder, 0, 1));
    }
}

void tower_save_encode(const TowerPack *pack, const TowerState *state, Encoder *encoder) {
    const TowerHero *hero = &state->hero;
    encode_int(encoder, SAVE_VERSION);
    encode_int(encoder, (int64_t)pack->hash);
    encode_int(encoder, pack->floor[hero->floor].number);
    encode_int(encoder, pack->floor[tower_highest_floor(pack, state)].number);
    encode_stats(encoder, (TowerStats){hero->hp, hero->atk, hero->def, hero->gold});
    encode_int(encoder, state->ending);

    encode_int(encoder, hero->cell);
    encode_int(encoder, hero->heading);
    encode_int(encoder, ITEM_KINDS);
    for (int i = 0; i < ITEM_KINDS; i++) {
        encode_int(encoder, hero->carried[i]);
    }
    encode_int(encoder, state->tally.steps);
    encode_int(encoder, state->tally.kills);
    encode_int(encoder, state->tally.doors);
    encode_int(encoder, state->tally.purchases);
    encode_int(encoder, state->tally.hp_lost);
    encode_trimmed(encoder, state->seen, sizeof state->seen);
    encode_trimmed(encoder, state->flags, sizeof state->flags);
    encode_trimmed(encoder, state->scenes_done, sizeof state->scenes_done);
    encode_trimmed(encoder, state->hints_heard, sizeof state->hints_heard);
    encode_monsters(pack, state, encoder);
    tower_save_encode_tiles(pack, NULL, state->tile, encoder);
    encode_ailments(hero, encoder);
    encode_numbers_and_questions(pack, state, encoder);
}

bool tower_save_summary(Decoder *decoder, TowerSaveSummary *summary) {
    summary->version = (int)decode_int(decoder, 1, SAVE_VERSION);
    summary->pack_hash = (uint64_t)decode_int(decoder, INT64_MIN, INT64_MAX);
    summary->floor_number = (int)decode_int(decoder, FLOOR_NUMBER_LOWEST, FLOOR_NUMBER_HIGHEST);
    summary->highest_floor_number =
        (int)decode_int(decoder, FLOOR_NUMBER_LOWEST, FLOOR_NUMBER_HIGHEST);
    summary->hero = decode_stats(decoder, 0);
    summary->ending = (TowerEnding)decode_int(decoder, ENDING_NONE, ENDING_BEST);
    return !decoder->failed;
}

static void decode_hero(const TowerSaveSummary *summary, Decoder *decoder, TowerHero *hero) {
    hero->hp = summary->hero.hp;
    hero->atk = summary->hero.atk;
    hero->def = summary->hero.def;
    hero->gold = summary->hero.gold;
    hero->cell = (int16_t)decode_int(decoder, 0, FLOOR_CELLS - 1);
    hero->heading = (int16_t)decode_int(decoder, 0, HEADINGS - 1);
    int kinds = (int)decode_int(decoder, 0, ITEM_KINDS);
    for (int i = 0; i < kinds; i++) {
        hero->carried[i] = (int16_t)decode_int(decoder, 0, CARRY_MOST);
    }
}

/* The flying staff relies on every stairway that is marked as seen existing. */
static bool seen_ways_exist(const TowerPack *pack, const TowerState *state) {
    for (int floor = 0; floor < pack->floor_count; floor++) {
        for (TowerWay way = 0; way < WAYS; way++) {
            if ((state->seen[floor] >> way & 1) && pack->floor[floor].leads_to[way] == NO_FLOOR) {
                return false;
            }
        }
    }
    return true;
}

bool tower_save_decode(const TowerPack *pack, Decoder *decoder, TowerState *state) {
    TowerSaveSummary summary;
    if (!tower_save_summary(decoder, &summary) || summary.pack_hash != pack->hash) {
        return false;
    }
    TowerState loaded;
    tower_state_fresh(pack, &loaded);
    loaded.ending = (int32_t)summary.ending;
    loaded.hero.floor = (int16_t)tower_floor_index(pack, summary.floor_number);
    decode_hero(&summary, decoder, &loaded.hero);
    loaded.tally.steps = (int32_t)decode_int(decoder, 0, INT32_MAX);
    loaded.tally.kills = (int32_t)decode_int(decoder, 0, INT32_MAX);
    loaded.tally.doors = (int32_t)decode_int(decoder, 0, INT32_MAX);
    loaded.tally.purchases = (int32_t)decode_int(decoder, 0, INT32_MAX);
    loaded.tally.hp_lost = (int32_t)decode_int(decoder, 0, INT32_MAX);
    decode_trimmed(decoder, loaded.seen, sizeof loaded.seen);
    decode_trimmed(decoder, loaded.flags, sizeof loaded.flags);
    decode_trimmed(decoder, loaded.scenes_done, sizeof loaded.scenes_done);
    decode_trimmed(decoder, loaded.hints_heard, sizeof loaded.hints_heard);
    decode_monsters(pack, decoder, &loaded);
    tower_save_decode_tiles(pack, decoder, loaded.tile);
    if (summary.version >= 2) {
        decode_ailments(decoder, &loaded.hero);
        decode_numbers_and_questions(pack, decoder, &loaded);
    }
    if (decoder->failed || loaded.hero.floor == NO_FLOOR || !seen_ways_exist(pack, &loaded)) {
        return false;
    }
    *state = loaded;
    return true;
}
