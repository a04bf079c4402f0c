#include "tools/fighter/listing.h"

#include "base/json.h"

static void write_move(Json *json, const Move *move) {
    static const char *const GUARDS[HEIGHTS] = {"mid", "low", "overhead"};
    static const char *const RANGES[] = {NULL, "close", "far"};
    const Phase *first = move_first_blow(move);
    Move anywhere = *move;
    anywhere.input.range = RANGE_ANY;
    json_open_object(json, NULL);
    json_text(json, "name", move->name);
    json_text(json, "kind", MOVE_KIND_NAMES[move->kind]);
    json_text(json, "input", move_notation(&anywhere, false).text);
    json_int(json, "startup", move->startup);
    json_int(json, "active", move->active);
    json_int(json, "recovery", move->recovery);
    json_literal(json, "on_block", move->has_advantage ? NUMBER(move->on_block) : "null");
    json_int(json, "damage", move_damage(move));
    json_text(json, "guard", first && !move->grab.range ? GUARDS[first->blow.height] : NULL);
    json_text(json, "range", RANGES[move->input.range]);
    json_int(json, "reach", move->reach);
    json_int(json, "invulnerable", move->invulnerable_ticks);
    json_close(json);
}

void listing_print_json(const Roster *roster, FILE *out) {
    Json json = json_begin(out, 2);
    for (int i = 0; i < roster->count; i++) {
        const Character *character = &roster->character[i];
        json_open_array(&json, character->name);
        for (int k = 0; k < character->move_count; k++) {
            write_move(&json, &character->move[k]);
        }
        json_close(&json);
    }
    json_end(&json);
}

static const char *english_or(const Catalog *catalog, Phrase key, const char *fallback) {
    const char *text = catalog_find(catalog, key.text, LANGUAGE_EN);
    return text ? text : fallback;
}

static const char *move_title(const Character *character, const Catalog *catalog,
                              const Move *move) {
    return english_or(catalog, phrase_format("%s.move.%s", character->name, move->clip),
                      move->clip);
}

static void print_move_row(const Character *character, const Catalog *catalog, const Move *move,
                           FILE *out) {
    fprintf(out, "| %s | %s%s", move_title(character, catalog, move), move_glyphs(move).text,
            move->input.posture == POSTURE_AIR ? " in the air" : "");
    if (move->after != NO_MOVE) {
        fprintf(out, " after %s", move_title(character, catalog, &character->move[move->after]));
    }
    fprintf(out, " | %s |\n", move_simple_glyphs(move).text);
}

static void print_character(const Character *character, const Catalog *catalog, FILE *out) {
    fprintf(out, "\n## %s\n\n| Move | Classic | Simple |\n| --- | --- | --- |\n",
            english_or(catalog, phrase_format("%s.name", character->name), character->name));
    for (int i = 0; i < character->move_count; i++) {
        const Move *move = &character->move[i];
        if (move->kind != KIND_NORMAL && move->kind != KIND_THROW && move->input.buttons &&
            !move->second) {
            print_move_row(character, catalog, move, out);
        }
    }
}

void listing_print_markdown(const Roster *roster, const Catalog *catalog, FILE *out) {
    fputs("# Harbour Kings: move lists\n\n"
          "Inputs are for a fighter who faces right. Where two buttons are shown, press either.\n"
          "Hold a direction in [brackets] to charge it. The moves on Ⓒ under\n"
          "[simple controls](fighter.md#controls) are the supers. Trials teach the combos, and\n"
          "training and `coinop-tool fighter moves` give the frame data.\n\n"
          "`make fighter-data` writes this page.\n",
          out);
    for (int i = 0; i < roster->count; i++) {
        print_character(&roster->character[i], catalog, out);
    }
}
