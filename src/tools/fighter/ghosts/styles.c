/* The six teachers, meant to run from the weakest to the strongest. */
#include "tools/fighter/ghosts/teacher.h"

/* clang-format off */
const TeacherStyle TEACHER_STYLES[TEACHERS] = {
    /* name, delay, guard, anti_air, punish, combo, tech_roll, waking, over_fallen */
    {"show-off", 30, 10, 0, 0, 0, 0, TACTIC_ROLL, TACTIC_TAUNT, {
        {[TACTIC_STAND] = 8, [TACTIC_BACKDASH] = 4, [TACTIC_ROLL] = 4, [TACTIC_THROW] = 2},
        {[TACTIC_STAND] = 8, [TACTIC_ADVANCE] = 6, [TACTIC_ROLL] = 3, [TACTIC_SPECIAL] = 2},
        {[TACTIC_STAND] = 3, [TACTIC_ADVANCE] = 6, [TACTIC_TAUNT] = 2}}},
    {"masher", 30, 0, 0, 0, 0, 20, TACTIC_MASH, TACTIC_ADVANCE, {
        {[TACTIC_MASH] = 4, [TACTIC_STAND] = 6, [TACTIC_ADVANCE] = 1},
        {[TACTIC_MASH] = 4, [TACTIC_STAND] = 4, [TACTIC_ADVANCE] = 4},
        {[TACTIC_MASH] = 2, [TACTIC_ADVANCE] = 6}}},
    {"jumper", 26, 30, 0, 0, 20, 0, TACTIC_JUMP_BACK, TACTIC_STAND, {
        {[TACTIC_JUMP_BACK] = 4, [TACTIC_HOP_IN] = 2, [TACTIC_POKE] = 2, [TACTIC_STAND] = 4},
        {[TACTIC_JUMP_IN] = 5, [TACTIC_HOP_IN] = 1, [TACTIC_STAND] = 5},
        {[TACTIC_JUMP_IN] = 4, [TACTIC_ADVANCE] = 3}}},
    {"zoner", 22, 85, 70, 30, 20, 60, TACTIC_BACKDASH, TACTIC_RETREAT, {
        {[TACTIC_BACKDASH] = 3, [TACTIC_JUMP_BACK] = 1, [TACTIC_POKE] = 3, [TACTIC_RETREAT] = 3},
        {[TACTIC_ZONE] = 4, [TACTIC_RETREAT] = 5, [TACTIC_POKE] = 2},
        {[TACTIC_ZONE] = 6, [TACTIC_RETREAT] = 2, [TACTIC_STAND] = 2}}},
    {"turtle", 20, 100, 90, 100, 85, 50, TACTIC_GUARD, TACTIC_GUARD, {
        {[TACTIC_GUARD] = 5, [TACTIC_OPEN] = 3, [TACTIC_THROW] = 1},
        {[TACTIC_GUARD] = 7, [TACTIC_POKE] = 3, [TACTIC_ADVANCE] = 1},
        {[TACTIC_GUARD] = 5, [TACTIC_ADVANCE] = 3}}},
    {"rusher", 18, 100, 90, 100, 95, 90, TACTIC_OPEN, TACTIC_RUN, {
        {[TACTIC_OPEN] = 10, [TACTIC_THROW] = 3, [TACTIC_GUARD] = 1},
        {[TACTIC_RUN] = 6, [TACTIC_HOP_IN] = 2, [TACTIC_POKE] = 3},
        {[TACTIC_RUN] = 8, [TACTIC_ZONE] = 1}}},
};
/* clang-format on */
