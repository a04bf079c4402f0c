/* Checks that a fighter is more than the common moves in a costume. */
#include <stdio.h>
#include <string.h>

#include "base/lines.h"
#include "tools/fighter/check.h"
#include "ui/catalog.h"

enum { SHARED_TIMINGS_MOST = 6, RECIPE_LIMIT = 256 * 1024 };

static const char *const OWN_CLIPS[] = {
    "close_c", "close_d",      "far_c",     "far_d",    "crouch_c",      "crouch_d", "jump_a",
    "jump_b",  "jump_c",       "jump_d",    "blowback", "jump_blowback", "throw_c",  "throw_d",
    "jump",    "jump_forward", "jump_back", "taunt",    "intro_rival",
};

static bool same_timing(const Move *a, const Move *b) {
    bool same = a->phase_count == b->phase_count;
    for (int i = 0; same && i < a->phase_count; i++) {
        same = a->phase[i].ticks == b->phase[i].ticks;
    }
    return same;
}

static void list_name(char *list, size_t size, const char *name) {
    size_t used = strlen(list);
    snprintf(list + used, size - used, " %s", name);
}

static void check_timing(const Character *who, const Character *other, Problems *problems) {
    char names[240] = "";
    int shared = 0;
    for (int i = 0; i < who->move_count; i++) {
        const Move *move = &who->move[i];
        int twin = character_find_move(other, move->name);
        if (move->kind == KIND_NORMAL && twin != NO_MOVE && same_timing(move, &other->move[twin])) {
            list_name(names, sizeof names, move->name);
            shared++;
        }
    }
    if (shared > SHARED_TIMINGS_MOST) {
        problems_add(problems, "%s: shares the 'frames' of %d normals with %s, over %d:%s",
                     who->name, shared, other->name, SHARED_TIMINGS_MOST, names);
    }
}

static void check_supers(const Character *who, Problems *problems) {
    uint32_t motions = 0;
    bool desperation = false;
    for (int i = 0; i < who->move_count; i++) {
        const Move *move = &who->move[i];
        Buttons buttons = move->input.buttons;
        if (move->kind == KIND_SUPER && buttons && move->after == NO_MOVE) {
            motions |= 1u << move->input.motion;
            desperation |= move->second && !move->input.chord && (buttons & (buttons - 1));
        }
    }
    if (!(motions & (motions - 1))) {
        problems_add(problems, "%s: lacks two supers with different motions", who->name);
    }
    if (!desperation) {
        problems_add(problems, "%s: has no desperation form: a super that ends in P or K",
                     who->name);
    }
}

static bool note_clips(const char *path, void *context, Error *error) {
    bool *defined = context;
    Lines lines;
    lines_open(&lines, path, RECIPE_LIMIT);
    while (lines_next(&lines)) {
        bool is_clip = lines_accept(&lines, "clip");
        for (int i = 0; is_clip && i < COUNT_OF(OWN_CLIPS); i++) {
            defined[i] |= lines_accept(&lines, OWN_CLIPS[i]);
        }
        lines_rest(&lines);
    }
    return lines_close(&lines, error);
}

static void check_own_clips(const Character *who, const char *folder, Problems *problems) {
    Path home = path_join(folder, who->name);
    bool defined[COUNT_OF(OWN_CLIPS)] = {false};
    Error error;
    if (!file_each(home.text, ".figure", note_clips, defined, &error) ||
        !file_each(home.text, ".poses", note_clips, defined, &error)) {
        problems_note(problems, error);
        return;
    }
    char names[240] = "";
    for (int i = 0; i < COUNT_OF(OWN_CLIPS); i++) {
        if (!defined[i]) {
            list_name(names, sizeof names, OWN_CLIPS[i]);
        }
    }
    if (names[0]) {
        problems_add(problems, "%s: has no clip of their own for:%s", who->name, names);
    }
}

static void check_weakness(const Character *who, Problems *problems) {
    Error error;
    Catalog *catalog = catalog_load(path_asset("text").text, &error);
    Phrase key = phrase_format("%s.weakness", who->name);
    if (!catalog) {
        problems_note(problems, error);
    } else if (!catalog_find(catalog, key.text, LANGUAGE_EN)) {
        problems_add(problems, "%s: assets/text has no key %s", who->name, key.text);
    }
    catalog_free(catalog);
}

void check_identity(const Roster *roster, int character, const char *folder, Problems *problems) {
    const Character *who = &roster->character[character];
    check_own_clips(who, folder, problems);
    check_supers(who, problems);
    if (!who->boss && !who->rival[0]) {
        problems_add(problems, "%s: has no 'rival' to play intro_rival against", who->name);
    }
    check_weakness(who, problems);
    for (int i = 0; i < roster->count; i++) {
        if (i != character) {
            check_timing(who, &roster->character[i], problems);
        }
    }
}
