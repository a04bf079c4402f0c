/* What the cabinet keeps of a regular's fighting. Fighters are stored by name, and one who has left
 * the roster is left out. */
#pragma once

#include "game/seat.h"
#include "games/fighter/rules/match.h"

enum { RATING_START = 1000, GHOSTS_A_PROFILE = TEAM_MOST, VICTORS_KEPT = 3 };

/* How a ghost has done since its owner was last told. */
typedef struct {
    int wins, losses;
    int victor[VICTORS_KEPT]; /* different profiles that beat it, or GUEST; the latest first */
    int victors;
} GhostNews;

/* The profile's summary, so it is at hand whether or not they are signed in. */
typedef struct {
    int rating;
    int wins, losses, streak, best_streak; /* in matches against people and ghosts */
    Team favourite;                        /* their most played fighter, if any */
    Team ghosts;                           /* the fighters that have one, most played first */
    int ghost_wins, ghost_losses;
    int ghost_handicap; /* the ghost's own results, as points added to the rating */
    GhostNews news;
} FightRecord;

/* A newcomer's, if the profile has none or it cannot be read. */
FightRecord record_read(const Roster *roster, const Records *summaries, int profile);
FightRecord record_decode(const Roster *roster, Bytes summary);
void record_write(const Roster *roster, const FightRecord *record, int owner, Events *events);

/* The start of a summary, which is quick to read. All zero for one that is missing or damaged. */
typedef struct {
    int rating, wins, losses;
    bool has_ghost;
} RecordHead;

RecordHead record_head(Bytes summary);

/* Among the profile's own records. */
typedef struct {
    int rounds[CHARACTERS_MOST]; /* played */
    int wins[CHARACTERS_MOST];   /* matches, against anyone */
} FighterTotals;

FighterTotals totals_read(const Roster *roster, const Records *records);
void totals_write(const Roster *roster, const FighterTotals *totals, int seat, Events *events);

/* Their latest fighters, colours, controls and mode. False, changing nothing, if there is none. */
bool last_pick_read(const Roster *roster, const Records *records, Team *team, int *mode);
void last_pick_write(const Roster *roster, const Team *team, int mode, int seat, Events *events);

#define GHOST_KEY_PREFIX "ghost."

/* Of the record that holds a profile's ghost of that fighter. */
Phrase ghost_key(const Character *character);
