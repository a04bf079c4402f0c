/* How long the fairy takes to answer in the shipped tower: along its stored route, and with the
 * monsters made so strong that she does all the work that she may. */
#include <stdlib.h>

#include "games/tower/fairy/advice.h"
#include "games/tower/solver/playthrough.h"
#include "tools/bench/bench.h"

enum { LOST_EVERY_FLOORS = 30, FIRST_LOST_FLOOR = 6 };

static FairyVerdict time_answer(const TowerPack *pack, const TowerState *state, BenchTimes *times) {
    FairyMemory memory = {0};
    FairyQuestion question = {pack->hash, .state = *state};
    double before = bench_seconds();
    FairyVerdict verdict = fairy_advise(pack, &memory, &question, NULL).verdict;
    bench_note_time(times, bench_seconds() - before);
    fairy_memory_clear(&memory);
    return verdict;
}

bool bench_fairy(BenchReport *report, Error *error) {
    static BenchTimes on_route;
    static BenchTimes lost;
    Problems problems = {0};
    TowerPack *pack = tower_pack_load(path_asset(TOWER_SHIPPED_PACK).text, &problems);
    if (!pack) {
        return error_raise(error, problems.kept[0]);
    }
    Playthrough *play = playthrough_new(pack);
    bool sees_all = true;
    for (int floor = pack->start_floor; floor < pack->floor_count && sees_all; floor++) {
        if (pack->floor[floor].hidden) {
            continue;
        }
        playthrough_run(pack, play, (SolverRoute){pack->route, pack->route_length}, false, floor);
        sees_all = time_answer(pack, &play->state, &on_route) == VERDICT_WIN ||
                   error_set(error, "the fairy sees no win on floor %d of the stored route",
                             pack->floor[floor].number);
        if (floor % LOST_EVERY_FLOORS == FIRST_LOST_FLOOR) {
            TowerState hopeless = play->state;
            for (int i = 0; i < pack->monster_count; i++) {
                hopeless.monster[i].atk += hopeless.monster[i].atk / 2;
            }
            time_answer(pack, &hopeless, &lost);
        }
    }
    if (sees_all) {
        bench_add(report, (BenchFigure){"fairy_on_route_worst_ms",
                                        bench_percentile(&on_route, 100) * MS_A_SECOND});
        bench_add(report,
                  (BenchFigure){"fairy_lost_worst_ms", bench_percentile(&lost, 100) * MS_A_SECOND});
    }
    free(play);
    tower_pack_free(pack);
    return sees_all;
}
