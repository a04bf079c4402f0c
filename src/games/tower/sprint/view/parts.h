/* The parts of Sprint's picture, by the file that draws each. */
#pragma once

#include "games/tower/sprint/graph.h"
#include "games/tower/sprint/session/session.h"
#include "games/tower/sprint/view/awards.h"

/* stage.c */
/* With the pack in that place, and no climb. */
TowerView sprint_view(const SprintPicture *picture, Ui *ui, int place);
/* With that seat's climb, and the floor that it has on show. */
TowerView sprint_run_view(const SprintPicture *picture, Ui *ui, int seat);
/* What lies behind a screen. Each has its own ground on the backdrop. */
typedef enum { STAGE_NIGHT, STAGE_FLOORS, STAGE_RACE, STAGE_REVIEW } SprintStage;
/* Paints that ground if it is not there. Small maps are kept on it before backdrop_show. */
void sprint_stage_keep(const TowerView *view, SprintStage stage);
/* The night alone, on the screen. */
void sprint_stage_show_night(const TowerView *view);
/* The name of the view's pack. */
const char *sprint_name(const TowerView *view);
/* "1P ABC", or "1P GUEST". */
Phrase sprint_seat_words(Ui *ui, const SprintSession *session, int seat);
/* "93%  2:41", or "31%, no boss". */
Phrase sprint_result_words(Ui *ui, const SprintResult *result);
/* What the empty seat must do to join; empty if none can. */
const char *sprint_join_words(Ui *ui, const SprintSession *session);
/* Draws nothing while a sign-in panel is open, since that lists its own buttons. */
void sprint_hints_draw(Ui *ui, const SprintSession *session, const char *key);
TextStyle sprint_lettering(Font font, Colour lower);
/* The time left; or, with no clock, the time taken. */
void sprint_clock_draw(Ui *ui, Rect box, const SprintSession *session);
/* How many of each award, on a line at least 180 px long. */
void sprint_shelf_draw(const TowerView *view, const SprintMedals *medals, Rect line);
/* Large words that land on a band across `box`. */
void sprint_call_draw(Ui *ui, Rect box, const char *words, Colour colour, int age);

/* small_map.c: a floor at fewer pixels to the cell */
enum { SURVEY_PITCH = 18, RACE_PITCH = 26 };
#define RACE_MAP_BOX(seat)                                                                         \
    ((Rect){(seat) ? SCREEN_W - 6 - FLOOR_SIDE * RACE_PITCH : 6, 54, FLOOR_SIDE * RACE_PITCH,      \
            FLOOR_SIDE * RACE_PITCH})
typedef struct {
    int slot; /* which of the stage's maps it is */
    int pitch;
    Point origin;
    const TowerState *state;
    int floor;
    int dark_rows; /* at the top, while it is being built up */
} SmallMap;

/* At RACE_PITCH only the ground is made smaller, and what stands on it stays sharp. */
void small_map_keep(const TowerView *view, const SmallMap *map);
/* After backdrop_show: whatever was not kept, and the costs. */
void small_map_draw(const TowerView *view, const SmallMap *map);
Rect small_map_cell(const SmallMap *map, int cell);
/* For the tower's own drawing calls, which then centre their 32 px on the smaller cells. */
TowerMap small_map_for_sprites(const TowerView *view, const SmallMap *map);
void small_map_draw_hero(const TowerView *view, const SmallMap *map);

/* floors.c: the whole tower at a glance, on a whole stage */
enum { FLOORS_TOP = 90, FLOORS_BOTTOM = FLOORS_TOP + FLOOR_SIDE * SURVEY_PITCH };
/* It is built up from the first floor as `age` passes. `marked` may be NO_FLOOR. */
void sprint_floors_draw(const TowerView *view, const TowerState *state, int age, int marked);

/* solo.c */
void sprint_solo_draw(const SprintPicture *picture, Ui *ui);
bool sprint_solo_has_panels(const SprintSession *session);

/* race.c */
void sprint_race_draw(const SprintPicture *picture, Ui *ui);

/* race_windows.c: the pointer, book, altar or message that is open on one side */
void sprint_race_window_draw(const TowerView *view, const SprintRun *run, const SmallMap *map);

/* coach.c: a newcomer's first 20 seconds */
typedef struct {
    const char *words; /* NULL when there is nothing to say */
    int cell;          /* on the hero's floor, or NO_CELL */
    int age;
} SprintAdvice;

SprintAdvice sprint_coach(const TowerView *view, const SprintSession *session, int seat);
/* Ripples that draw the eye to a cell. */
void sprint_beacon_draw(const TowerView *view, Rect cell, Colour colour);

static inline void sprint_heat_draw(const SprintPicture *picture, Ui *ui) {
    (sprint_is_race(picture->session) ? sprint_race_draw : sprint_solo_draw)(picture, ui);
}
