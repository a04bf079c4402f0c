/* A recording as text: the setup, then runs of `TICKS P1 P2` with expectations among them. */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/memory.h"
#include "base/memory_file.h"
#include "games/fighter/replay/recording.h"

enum {
    FORMAT_VERSION = 1,
    RECORDING_FILE_LIMIT = 2 * 1024 * 1024,
    LEVEL_MOST = 9,
    SECONDS_MOST = 999
};

static const char BUTTON_LETTERS[] = "abcds";

void recording_append(Recording *recording, const Buttons held[SEATS]) {
    recording->held =
        memory_grow(recording->held, (size_t)recording->ticks, sizeof *recording->held);
    memcpy(recording->held[recording->ticks++], held, sizeof *recording->held);
}

void recording_expect(Recording *recording, Expectation expectation) {
    recording->expectation = memory_grow(recording->expectation,
                                         (size_t)recording->expectation_count, sizeof expectation);
    expectation.tick = recording->ticks;
    recording->expectation[recording->expectation_count++] = expectation;
}

Buttons recording_read_switches(Lines *lines) {
    const char *word = lines_word(lines, "a player's input");
    if (word[0] < '1' || word[0] > '9' || strspn(word + 1, "abcdsABCDS") < strlen(word + 1)) {
        lines_fail(lines,
                   "an input is a keypad digit and any of the buttons a to d and s, not '%s'",
                   word);
        return 0;
    }
    Buttons held = direction_buttons(word[0] - '0', 1);
    for (word++; *word; word++) {
        held |=
            BUTTON_A << (strchr(BUTTON_LETTERS, tolower((unsigned char)*word)) - BUTTON_LETTERS);
    }
    return held;
}

static void read_run(Lines *lines, Recording *recording) {
    int ticks = lines_int(lines, "the number of ticks", 1, RECORDING_TICKS_MOST);
    Buttons held[SEATS];
    for (int i = 0; i < SEATS; i++) {
        held[i] = recording_read_switches(lines);
    }
    if (recording->ticks + ticks > RECORDING_TICKS_MOST) {
        lines_fail(lines, "a recording may last only %d ticks", RECORDING_TICKS_MOST);
    }
    for (int i = 0; i < ticks && !lines->failed; i++) {
        recording_append(recording, held);
    }
}

static void read_team(Lines *lines, const Roster *roster, Recording *recording, int side) {
    Team *team = &recording->setup.team[side];
    *team = (Team){0};
    while (lines_has_word(lines)) {
        if (lines_accept(lines, "simple")) {
            team->simple = true;
        } else if (lines_accept(lines, "full_gauge")) {
            team->full_gauge = true;
        } else if (lines_accept(lines, "cpu")) {
            recording->level[side] = lines_int(lines, "the level", 1, LEVEL_MOST);
        } else if (lines_accept(lines, "power")) {
            team->power = lines_int(lines, "power", 1, 1000);
        } else if (team->count > 0 && lines_accept(lines, "colour2")) {
            team->colour[team->count - 1] = 1;
        } else {
            const char *name = lines_word(lines, "a fighter");
            if (roster_find(roster, name) < 0) {
                lines_fail(lines, "the roster has no fighter '%s'", name);
            } else if (team->count == TEAM_MOST) {
                lines_fail(lines, "a team has at most %d fighters", TEAM_MOST);
            } else {
                team->character[team->count++] = roster_find(roster, name);
            }
        }
    }
}

uint64_t recording_read_wide(Lines *lines, const char *what, int base) {
    const char *word = lines_word(lines, what);
    char *end = NULL;
    uint64_t value = strtoull(word, &end, base);
    if (*end || !isxdigit((unsigned char)word[0])) {
        lines_fail(lines, "%s must be a number, not '%s'", what, word);
    }
    return value;
}

static void read_expectation(Lines *lines, Recording *recording) {
    Expectation expectation = {.line = lines->number};
    lines_name(lines, "the fact", expectation.fact, sizeof expectation.fact);
    expectation.comparison = lines_choice(lines, "comparison", COMPARISON_NAMES, COMPARISONS);
    lines_name(lines, "the value", expectation.value, sizeof expectation.value);
    recording_expect(recording, expectation);
}

static void read_statement(Lines *lines, const Roster *roster, Recording *recording) {
    enum { P1, P2, EXPECT, STAGE, TEAMS, ROUNDS, SECONDS, DIRECT, SEED, CONTENT };
    static const char *const KEYWORDS[] = {"p1",     "p2",      "expect", "stage", "teams",
                                           "rounds", "seconds", "direct", "seed",  "content"};
    int keyword = lines_choice(lines, "statement", KEYWORDS, COUNT_OF(KEYWORDS));
    switch (keyword) {
    case EXPECT:
        read_expectation(lines, recording);
        break;
    case STAGE:
        lines_name(lines, "the stage", recording->stage, sizeof recording->stage);
        break;
    case TEAMS:
        recording->setup.teams = true;
        break;
    case ROUNDS:
        recording->setup.rounds_to_win = lines_int(lines, "the rounds to win", 1, 9);
        break;
    case SECONDS:
        recording->setup.round_seconds = lines_int(lines, "a round's seconds", 1, SECONDS_MOST);
        break;
    case DIRECT:
        recording->direct = true;
        break;
    case SEED:
        recording->seed = recording_read_wide(lines, "the seed", 10);
        break;
    case CONTENT:
        recording->content = recording_read_wide(lines, "the content's hash", 16);
        break;
    default:
        read_team(lines, roster, recording, keyword - P1);
    }
}

bool recording_load(const Roster *roster, const char *path, Recording *recording, Error *error) {
    Lines lines;
    memset(recording, 0, sizeof *recording);
    lines_open(&lines, path, RECORDING_FILE_LIMIT);
    if (!lines_next(&lines) || !lines_accept(&lines, "recording")) {
        lines_fail(&lines, "a recording starts with 'recording %d'", FORMAT_VERSION);
    }
    lines_int(&lines, "the format's version", FORMAT_VERSION, FORMAT_VERSION);
    while (lines_next(&lines)) {
        if (lines_at_number(&lines)) {
            read_run(&lines, recording);
        } else {
            read_statement(&lines, roster, recording);
        }
    }
    if (recording->setup.team[0].count == 0 || recording->setup.team[1].count == 0) {
        lines_fail(&lines, "both 'p1' and 'p2' must name a fighter");
    }
    if (!lines_close(&lines, error)) {
        recording_free(recording);
        return false;
    }
    return true;
}

static void write_team(FILE *out, const Roster *roster, const Recording *recording, int side) {
    const Team *team = &recording->setup.team[side];
    fprintf(out, "p%d", side + 1);
    for (int i = 0; i < team->count; i++) {
        fprintf(out, " %s%s", roster->character[team->character[i]].name,
                team->colour[i] ? " colour2" : "");
    }
    fputs(team->simple ? " simple" : "", out);
    fputs(team->full_gauge ? " full_gauge" : "", out);
    if (team->power) {
        fprintf(out, " power %d", team->power);
    }
    if (recording->level[side]) {
        fprintf(out, " cpu %d", recording->level[side]);
    }
    fputc('\n', out);
}

static void write_setup(FILE *out, const Roster *roster, const Recording *recording) {
    const MatchSetup *setup = &recording->setup;
    fprintf(out, "recording %d\n", FORMAT_VERSION);
    write_team(out, roster, recording, 0);
    write_team(out, roster, recording, 1);
    fprintf(out, "%s%s", setup->teams ? "teams\n" : "", recording->direct ? "direct\n" : "");
    if (recording->stage[0]) {
        fprintf(out, "stage %s\n", recording->stage);
    }
    if (setup->rounds_to_win) {
        fprintf(out, "rounds %d\n", setup->rounds_to_win);
    }
    if (setup->round_seconds) {
        fprintf(out, "seconds %d\n", setup->round_seconds);
    }
    fprintf(out, "seed %" PRIu64 "\ncontent %016" PRIx64 "\n", recording->seed, recording->content);
}

void recording_print_switches(Buttons held, FILE *out) {
    fprintf(out, " %d", 5 + buttons_x(held) - 3 * buttons_y(held));
    for (int button = 0; BUTTON_LETTERS[button]; button++) {
        if (held & BUTTON_A << button) {
            fputc(BUTTON_LETTERS[button], out);
        }
    }
}

static void write_run(FILE *out, const Buttons held[SEATS], int ticks) {
    fprintf(out, "%d", ticks);
    for (int i = 0; i < SEATS; i++) {
        recording_print_switches(held[i], out);
    }
    fputc('\n', out);
}

bool recording_save(const Roster *roster, const char *path, const Recording *recording,
                    Error *error) {
    MemoryFile file;
    FILE *out = memory_file_open(&file);
    write_setup(out, roster, recording);
    int next = 0;
    for (int32_t tick = 0, from = 0; tick <= recording->ticks; tick++) {
        bool checks =
            next < recording->expectation_count && recording->expectation[next].tick == tick;
        if (tick > from &&
            (checks || tick == recording->ticks ||
             memcmp(recording->held[tick], recording->held[from], sizeof *recording->held) != 0)) {
            write_run(out, recording->held[from], tick - from);
            from = tick;
        }
        for (; next < recording->expectation_count && recording->expectation[next].tick == tick;
             next++) {
            const Expectation *expectation = &recording->expectation[next];
            fprintf(out, "expect %s %s %s\n", expectation->fact,
                    COMPARISON_NAMES[expectation->comparison], expectation->value);
        }
    }
    return memory_file_save(&file, path, error);
}
