/* The six teachers, meant to run from the weakest to the strongest. */
#include "tools/fighter/ghosts/teacher.h"

/* clang-format off */
const TeacherStyle TEACHER_STYLES[TEACHERS] = {
    /* name, delay, guard, anti_air, punish, combo, tech_roll, waking, over_fallen */
    {"show-off", 30, 10, 0, 0, 0, 0, WHIM_ROLL, WHIM_TAUNT, {
        {[WHIM_STAND] = 8, [WHIM_BACKDASH] = 4, [WHIM_ROLL] = 4, [WHIM_THROW] = 2},
        {[WHIM_STAND] = 8, [WHIM_ADVANCE] = 6, [WHIM_ROLL] = 3, [WHIM_SPECIAL] = 2},
        {[WHIM_STAND] = 3, [WHIM_ADVANCE] = 6, [WHIM_TAUNT] = 2}}},
    {"masher", 30, 0, 0, 0, 0, 20, WHIM_MASH, WHIM_ADVANCE, {
        {[WHIM_MASH] = 4, [WHIM_STAND] = 6, [WHIM_ADVANCE] = 1},
        {[WHIM_MASH] = 4, [WHIM_STAND] = 4, [WHIM_ADVANCE] = 4},
        {[WHIM_MASH] = 2, [WHIM_ADVANCE] = 6}}},
    {"jumper", 26, 30, 0, 0, 20, 0, WHIM_JUMP_BACK, WHIM_STAND, {
        {[WHIM_JUMP_BACK] = 4, [WHIM_HOP_IN] = 2, [WHIM_POKE] = 2, [WHIM_STAND] = 4},
        {[WHIM_JUMP_IN] = 5, [WHIM_HOP_IN] = 1, [WHIM_STAND] = 5},
        {[WHIM_JUMP_IN] = 4, [WHIM_ADVANCE] = 3}}},
    {"zoner", 22, 85, 70, 30, 20, 60, WHIM_BACKDASH, WHIM_RETREAT, {
        {[WHIM_BACKDASH] = 3, [WHIM_JUMP_BACK] = 1, [WHIM_POKE] = 3, [WHIM_RETREAT] = 3},
        {[WHIM_ZONE] = 4, [WHIM_RETREAT] = 5, [WHIM_POKE] = 2},
        {[WHIM_ZONE] = 6, [WHIM_RETREAT] = 2, [WHIM_STAND] = 2}}},
    {"turtle", 20, 100, 90, 100, 85, 50, WHIM_GUARD, WHIM_GUARD, {
        {[WHIM_GUARD] = 5, [WHIM_OPEN] = 3, [WHIM_THROW] = 1},
        {[WHIM_GUARD] = 7, [WHIM_POKE] = 3, [WHIM_ADVANCE] = 1},
        {[WHIM_GUARD] = 5, [WHIM_ADVANCE] = 3}}},
    {"rusher", 18, 100, 90, 100, 95, 90, WHIM_OPEN, WHIM_RUN, {
        {[WHIM_OPEN] = 10, [WHIM_THROW] = 3, [WHIM_GUARD] = 1},
        {[WHIM_RUN] = 6, [WHIM_HOP_IN] = 2, [WHIM_POKE] = 3},
        {[WHIM_RUN] = 8, [WHIM_ZONE] = 1}}},
};
/* clang-format on */
