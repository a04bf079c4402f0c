#include "tools/tower/commands.h"

#include "base/file.h"
#include "tools/command.h"

TowerPack *tower_tool_load(const char *folder) {
    Problems problems = {.count = 0};
    Path shipped = path_asset(TOWER_SHIPPED_PACK);
    TowerPack *pack = tower_pack_load(folder ? folder : shipped.text, &problems);
    problems_log(&problems);
    return pack;
}

const Command TOWER_COMMANDS[] = {
    {"tower fight", "",
     "for each line 'hp atk def monster_hp monster_atk monster_def multiplier monster_first' on "
     "stdin, the damage or 'cannot'",
     0, 0, tower_fight_command},
    {"tower check", "[PACK]",
     "list a pack's problems, play its route, and count what is on its floors as JSON", 0, 1,
     tower_check_command},
    {"tower solve",
     "[PACK] [--width N] [--handicap] [--from FLOOR] [--to FLOOR] [--mend] [--best] [--haste N] "
     "[--seed N]",
     "search for a win, and print it as the pack's route.txt", 0, 1, tower_solve_command,
     TOWER_SOLVE_OPTIONS},
    {"tower report", "[PACK] [--handicap]",
     "print as JSON how tense each zone is along the pack's route", 0, 1, tower_report_command,
     TOWER_REPORT_OPTIONS},
    {"tower naive", "[PACK]", "print how far a player gets who never thinks ahead", 0, 1,
     tower_naive_command},
    {"tower script", "[PACK]",
     "print a script for coinop-sim that plays the pack's route by stick and buttons", 0, 1,
     tower_script_command},
    {"tower map", "[PACK] FILE.png", "draw every floor on one sheet", 1, 2, tower_map_command},
    {0},
};
