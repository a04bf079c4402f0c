/* `tower fight`: the game's damage formula as a filter. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/log.h"
#include "games/tower/rules/forecast.h"
#include "tools/tower/commands.h"

static void answer(Lines *lines) {
    static const int32_t NO_ABILITIES[ABILITY_KINDS];
    TowerDuel duel = {.ability = NO_ABILITIES};
    duel.hp = lines_int(lines, "hp", 0, INT32_MAX);
    duel.atk = lines_int(lines, "atk", 0, INT32_MAX);
    duel.def = lines_int(lines, "def", 0, INT32_MAX);
    duel.monster_hp = lines_int(lines, "monster_hp", 1, INT32_MAX);
    duel.monster_atk = lines_int(lines, "monster_atk", 0, INT32_MAX);
    duel.monster_def = lines_int(lines, "monster_def", 0, INT32_MAX);
    duel.multiplier = lines_int(lines, "multiplier", 1, INT32_MAX);
    duel.monster_first = lines_int(lines, "monster_first", 0, 1);
    if (lines->failed || lines_has_word(lines)) {
        return;
    }
    int64_t damage = tower_duel_damage(duel);
    if (damage < duel.hp) {
        printf("%" PRId64 "\n", damage);
    } else {
        puts("cannot");
    }
}

/* A line at a time, so that a program on the other end of a pipe gets each answer at once. */
int tower_fight_command(int count, char **arguments) {
    (void)count;
    (void)arguments;
    char line[LINES_LONGEST + 2];
    for (int number = 0; fgets(line, sizeof line, stdin); number++) {
        Lines lines;
        Error error;
        lines_open_memory(&lines, "stdin", line, strlen(line));
        lines.number = number;
        while (lines_next(&lines)) {
            answer(&lines);
        }
        if (!lines_close(&lines, &error)) {
            log_error("%s", error.text);
            return EXIT_FAILURE;
        }
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
