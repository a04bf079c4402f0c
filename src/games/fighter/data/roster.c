#include "games/fighter/data/roster.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/hash.h"
#include "base/memory.h"
#include "games/fighter/data/draft.h"
#include "games/fighter/data/frame_data.h"

#define NAME_RULE                                                                                  \
    "a fighter's name is at most %d lower-case letters, digits and underscores, not '%s'"

static void character_clear(Character *character) {
    for (int i = 0; i < character->move_count; i++) {
        free(character->move[i].phase);
    }
    memset(character, 0, sizeof *character);
}

static bool read_character(Draft *draft, Error *error) {
    for (int form = 0; form < FORMS; form++) {
        if (!read_move_file(draft, form, false, error) ||
            !read_move_file(draft, form, true, error)) {
            return false;
        }
    }
    return read_box_file(draft, error) && draft_assemble(draft, error);
}

bool roster_add(Roster *roster, const char *folder, const char *name, Error *error) {
    if (roster->count == CHARACTERS_MOST) {
        return error_set(error, "the roster holds only %d fighters", CHARACTERS_MOST);
    }
    if (!is_plain_name(name)) {
        return error_set(error, NAME_RULE, FIGHT_NAME_SIZE - 1, name);
    }
    Character *character = &roster->character[roster->count];
    snprintf(character->name, sizeof character->name, "%s", name);
    character->hash = HASH_START;
    character->team = NO_TEAM;
    roster->effects.count = max_int(roster->effects.count, 1);
    roster->sounds.count = max_int(roster->sounds.count, 1);

    Path home = path_join(folder, name);
    Draft *draft = memory_new(1, sizeof *draft);
    draft->roster = roster;
    draft->character = character;
    draft->common_path = path_join(folder, "common/moves.txt");
    draft->own_path = path_join(home.text, "moves.txt");
    draft->boxes_path = path_join(home.text, "boxes.txt");
    bool loaded = read_character(draft, error);
    free(draft);
    if (!loaded) {
        character_clear(character);
        return false;
    }
    frame_data_measure(roster, roster->count++);
    return true;
}

/* Puts the fighter who was added last in that team. */
static void join_team(Roster *roster, const char name[FIGHT_NAME_SIZE], Lines *lines) {
    int index = 0;
    while (index < roster->team_count && strcmp(roster->team[index].name, name) != 0) {
        index++;
    }
    NamedTeam *team = &roster->team[index];
    if (team->count == TEAM_MOST) {
        lines_fail(lines, "team '%s' already has %d fighters", name, TEAM_MOST);
        return;
    }
    memcpy(team->name, name, sizeof team->name);
    team->member[team->count++] = roster->count - 1;
    roster->character[roster->count - 1].team = index;
    roster->team_count = max_int(roster->team_count, index + 1);
}

Roster *roster_load(const char *folder, Error *error) {
    Roster *roster = memory_new(1, sizeof *roster);
    Lines lines;
    bool added = true;
    lines_open(&lines, path_join(folder, "roster.txt").text, FIGHTER_FILE_LIMIT);
    while (added && lines_next(&lines)) {
        char name[FIGHT_NAME_SIZE] = "";
        lines_name(&lines, "a fighter's name", name, sizeof name);
        bool boss = lines_accept(&lines, "boss");
        char team[FIGHT_NAME_SIZE] = "";
        if (!boss && lines_accept(&lines, "team")) {
            lines_name(&lines, "a team's name", team, sizeof team);
        }
        if (!is_plain_name(name)) {
            lines_fail(&lines, NAME_RULE, FIGHT_NAME_SIZE - 1, name);
        } else if (roster_find(roster, name) >= 0) {
            lines_fail(&lines, "'%s' is listed twice", name);
        }
        if (!lines.failed) {
            added = roster_add(roster, folder, name, error);
        }
        if (added && !lines.failed) {
            roster->character[roster->count - 1].boss = boss;
            if (team[0]) {
                join_team(roster, team, &lines);
            }
        }
    }
    if (added && roster->count == 0) {
        lines_fail(&lines, "no fighter is listed");
    }
    if (!lines_close(&lines, error) || !added) {
        roster_free(roster);
        return NULL;
    }
    return roster;
}

void roster_free(Roster *roster) {
    for (int i = 0; roster && i < roster->count; i++) {
        character_clear(&roster->character[i]);
    }
    free(roster);
}

int roster_find(const Roster *roster, const char *name) {
    for (int i = 0; i < roster->count; i++) {
        if (strcasecmp(roster->character[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

int roster_team_of(const Roster *roster, const int *characters, int count) {
    int team = count == TEAM_MOST ? roster->character[characters[0]].team : NO_TEAM;
    for (int i = 1; i < count; i++) {
        team = roster->character[characters[i]].team == team ? team : NO_TEAM;
    }
    return team;
}

int character_find_move(const Character *character, const char *name) {
    for (int i = 0; i < character->move_count; i++) {
        if (strcmp(character->move[i].name, name) == 0) {
            return i;
        }
    }
    return NO_MOVE;
}

int character_clip_count(const Character *character) {
    return BODY_CLIPS + character->move_count;
}

const char *character_clip_name(const Character *character, int clip) {
    return clip < BODY_CLIPS ? BODY_CLIP_NAMES[clip] : character->move[clip - BODY_CLIPS].clip;
}
