/* The tower and Sprint in a cabinet of their own, played by stick and buttons. Each screen that a
 * test passes through is drawn in every language, and must fit. */
#pragma once

#include "cabinet/cabinet_fixture.h"
#include "games/tower/sprint/session/session.h"

/* A power cut, if one is open. `state` is a folder's name under test_path, or NULL. */
void sprint_fixture_open(const char *ini, const char *state);
/* A cmocka group's teardown. */
int sprint_fixture_unload(void **state);

const SprintContent *sprint_fixture_content(void);
const SprintSession *sprint_fixture_session(void);
void sprint_fixture_draw(void);
int sprint_fixture_number(const char *path);

/* A script's `start sprint`. */
void sprint_fixture_start(int number, bool race);
/* From a coin, through the tower's first screen, to the choice of tower. */
void sprint_fixture_enter(const char *seat);
/* Presses A on that seat now and then, until `tower.page` is that. */
void sprint_fixture_press_on_to(const char *seat, const char *page);
/* Waits for `tower.page` to be that. */
void sprint_fixture_wait_for(const char *page);
/* Each seat follows the best route from its start for that many of its steps, both at once. */
void sprint_fixture_follow(int p1_steps, int p2_steps);
enum { WHOLE_ROUTE = 1000 };
/* Takes one step of a route by the stick alone. False if there is no free way, or it is refused. */
bool sprint_fixture_go(int seat, RouteStep step);
