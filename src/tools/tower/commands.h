/* The `tower` commands of coinop-tool, and what they share. */
#pragma once

#include "games/tower/pack/pack.h"
#include "tools/command.h"

extern const CommandOption TOWER_SOLVE_OPTIONS[], TOWER_REPORT_OPTIONS[];

/* The pack in `folder`, or the shipped one if that is NULL. Logs the problems and gives NULL. */
TowerPack *tower_tool_load(const char *folder);

int tower_fight_command(int count, char **arguments);
int tower_check_command(int count, char **arguments);
int tower_solve_command(int count, char **arguments);
int tower_naive_command(int count, char **arguments);
int tower_report_command(int count, char **arguments);
int tower_script_command(int count, char **arguments);
int tower_map_command(int count, char **arguments);
