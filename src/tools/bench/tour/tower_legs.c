/* The tour of the tower: its stored route from foot to ending, by stick and buttons. */
#include "games/tower/content.h"
#include "games/tower/visit/visit.h"
#include "tools/bench/tour/tour.h"

enum { TAP_TICKS = 2, ARRIVAL_FRAMES = 40, STALLED_TAPS_MOST = 2000, ENDING_TAPS = 12 };

bool tour_tower(Tour *tour, Error *error) {
    tour_begin_leg(tour, phrase_format("the tower"));
    if (!tour_start(tour, "tower", error)) {
        return false;
    }
    tour_watch(tour, ARRIVAL_FRAMES);
    const TowerVisit *visit = tour->state;
    const TowerPack *pack = ((const TowerContent *)tour->content)->cache.pack[visit->climb.place];
    TowerPilot pilot = {ROUTE_ACTS};
    int highest = 0;
    for (int stalled = 0; pilot.progress == ROUTE_ACTS && stalled < STALLED_TAPS_MOST; stalled++) {
        int done = pilot.done;
        TowerPress press = tower_pilot_press(&pilot, pack, &visit->climb, &visit->screens);
        stalled = pilot.done == done ? stalled : 0;
        for (int tick = 0; tick < 2 * TAP_TICKS; tick++) {
            if (visit->climb.state.hero.floor > highest) {
                highest = visit->climb.state.hero.floor;
                tour->leg = phrase_format("the tower's map %d", highest);
                tour->frames_to_draw = ARRIVAL_FRAMES;
            }
            tour_hold(tour, press.hold | (tick < TAP_TICKS ? press.tap : 0));
            tour_wait(tour, 1);
        }
    }
    tour_begin_leg(tour, phrase_format("the tower's ending"));
    for (int i = 0; i < ENDING_TAPS; i++) {
        tour_watch(tour, ARRIVAL_FRAMES);
        tour_tap(tour, "p1.a", 0);
    }
    return pilot.progress == ROUTE_ENDED || error_set(error, "the tower's route stalled");
}
