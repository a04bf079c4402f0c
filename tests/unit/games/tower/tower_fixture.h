/* The tower in a cabinet of its own, played by stick and buttons. Launches skip game select. Every
 * screen that it passes through is drawn in each language, and must fit. */
#pragma once

#include "cabinet/cabinet_fixture.h"
#include "games/tower/content.h"
#include "games/tower/screens/choices.h"
#include "games/tower/visit/visit.h"

typedef struct {
    TowerContent *content;
    TowerVisit *visit;
    TowerClimb *climb;
    Ui *ui;
    Path folder;
    Phrase ini; /* the text of coinop.ini from the next launch on */
    Phrase ini_in_use;
    Pad pad[SEATS];
    int seat;
    int launches_paid;
    bool over;
} TowerFixture;

/* For cmocka: the state is a TowerFixture that offers the shipped tower and the playground. */
int tower_fixture_setup(void **state);
int tower_fixture_teardown(void **state);
#define TOWER_TEST(test)                                                                           \
    cmocka_unit_test_setup_teardown(test, tower_fixture_setup, tower_fixture_teardown)

/* Starts the cabinet again with another folder of packs. */
void tower_fixture_reload(TowerFixture *fixture, const char *packs_folder, Problems *problems);
/* A power cut: all that is not stored is lost. */
void tower_fixture_cut(TowerFixture *fixture);
/* LAUNCH_PLAY brings its own credit. Launching while a visit is under way is a power cut. */
void tower_fixture_launch(TowerFixture *fixture, LaunchKind kind);
void tower_fixture_hold(TowerFixture *fixture, int seat, Buttons closed, int ticks);
void tower_fixture_wait_seconds(TowerFixture *fixture, int seconds);
/* The same, opening or closing the book once a second so as not to be idle. */
void tower_fixture_fiddle(TowerFixture *fixture, int seconds);
/* Taps each of u d l r A B C D S in turn; `.` waits half a second. */
void tower_fixture_play(TowerFixture *fixture, const char *taps);
/* Moves the cursor to that row, and takes it. A `value` of 0 matches any. */
void tower_fixture_choose(TowerFixture *fixture, TowerRowKind kind, int value);
/* Fills in the initials or the PIN that the sign-in panel asks for. */
void tower_fixture_type(TowerFixture *fixture, const char *text);
void tower_fixture_draw(TowerFixture *fixture);
/* Takes one tick. */
void tower_fixture_give_credits(TowerFixture *fixture, int credits);

/* From a coin to the playground's first free tick. */
void tower_fixture_new_game(TowerFixture *fixture);
/* In the sign-in panel: makes a new profile, or says that an existing one is the player's. */
void tower_fixture_give_name(TowerFixture *fixture, const char *initials, const char *pin);
/* From the map, by SAVE AND LEAVE, to the end of the visit. NULL initials leave as a guest. */
void tower_fixture_leave_as(TowerFixture *fixture, const char *initials, const char *pin);
/* From the lobby. */
void tower_fixture_sign_in(TowerFixture *fixture, const char *initials, const char *pin);
/* From the map. */
void tower_fixture_load(TowerFixture *fixture, int slot);
void tower_fixture_start_over(TowerFixture *fixture);

TowerScreenId tower_fixture_screen(const TowerFixture *fixture);
/* A field of the running game's status, such as "tower.page" or "p1.sign_in.note"; "" if absent. */
Phrase tower_fixture_status(const char *path);
int tower_fixture_seconds(const TowerFixture *fixture);
/* The credits spent other than on a launch. */
int tower_fixture_spent(const TowerFixture *fixture);
/* The seconds owed to the profile with these initials and PIN, or to guests if they are NULL. */
int tower_fixture_banked(const char *initials, const char *pin);
/* Those of whoever is playing. */
TowerSaves tower_fixture_saves(const TowerFixture *fixture);
/* Of the shared ones. */
int tower_fixture_count_records(const char *prefix);
