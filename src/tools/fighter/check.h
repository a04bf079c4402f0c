/* What can be wrong with a fighter whose files load. Each check adds a line for every fault. */
#pragma once

#include "tools/fighter/combo_search.h"

/* check_moves.c */
/* It has the moves that the CPU and simple controls count on. */
void check_kit(const Roster *roster, int character, Problems *problems);
/* Each move's input gives that move. */
void check_inputs(const Roster *roster, int character, Problems *problems);
/* Each move can land all of its blows, and the basic ones land on every fighter. */
void check_reach(const Roster *roster, int character, Problems *problems);
/* Each `combo` line is a true combo. */
void check_routes(const Roster *roster, int character, Problems *problems);

/* check_fairness.c */
/* Overheads can be seen, and invulnerable moves can be punished. */
void check_risks(const Roster *roster, int character, Problems *problems);
/* Repeated lights push out of range, in the corner too. */
void check_light_chains(const Roster *roster, int character, Problems *problems);
void check_combo_limits(const Roster *roster, int character, bool rough, Problems *problems);

/* check_art.c */
/* Its clips, effects and text all exist, and hit boxes lie on what is drawn. */
void check_looks(const Roster *roster, const Character *character, Problems *problems);

/* check_identity.c */
/* Its animation and timing are its own, and it has two supers, a rival and a weakness. A fighter
 * plays without any of that. `folder` is the one that holds roster.txt. */
void check_identity(const Roster *roster, int character, const char *folder, Problems *problems);
