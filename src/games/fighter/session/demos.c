#include "games/fighter/session/demos.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "games/fighter/regulars/ghosts.h"
#include "games/fighter/regulars/opponents.h"
#include "games/fighter/session/flow.h"

typedef struct {
    FightContent *content;
    Problems *problems;
} DemoSearch;

static bool can_be_shown(const FightArt *art, const Recording *recording) {
    for (int side = 0; side < SEATS; side++) {
        const Team *team = &recording->setup.team[side];
        for (int member = 0; member < team->count; member++) {
            if (!art->figure[team->character[member]].atlas) {
                return false;
            }
        }
    }
    return !recording_is_stale(art->roster, recording);
}

static bool load_demo(const char *path, void *context, Error *error) {
    const DemoSearch *search = context;
    FightContent *content = search->content;
    Recording recording = {0};
    if (!recording_load(content->art.roster, path, &recording, error)) {
        problems_note(search->problems, *error);
    } else if (can_be_shown(&content->art, &recording)) {
        content->demo = memory_grow(content->demo, content->demo_count, sizeof recording);
        content->demo[content->demo_count++] = recording;
    } else {
        recording_free(&recording);
    }
    return true;
}

void demos_load(FightContent *content, Problems *problems) {
    /* Without the folder, the CPUs play every demo. */
    Error ignored = {0};
    file_each(path_asset("recordings").text, ".rec", load_demo, &(DemoSearch){content, problems},
              &ignored);
}

void demos_free(FightContent *content) {
    for (int i = 0; i < content->demo_count; i++) {
        recording_free(&content->demo[i]);
    }
    free(content->demo);
}

/* The CPU puts on a better show than the house ghosts, so they get only every other turn. */
static bool choose_ghosts(const FightContent *content, Session *session, const GameLaunch *launch) {
    MatchConfig *config = &session->match_config;
    RatingSources sources = {content->art.roster, &content->house, launch->summaries,
                             launch->names};
    if (ghosts_are_on(session) && launch->demo % 2 == 1 && opponents_for_demo(sources, session) &&
        (!rated_is_house(&config->ghost[0]) || launch->demo % 4 == 3)) {
        config->stage = content->art.figure[config->setup.team[0].character[0]].stage;
        return true;
    }
    *config = (MatchConfig){0};
    return false;
}

int demos_choose(const FightContent *content, Session *session, const GameLaunch *launch) {
    if (choose_ghosts(content, session, launch)) {
        return NO_RECORDING;
    }
    int turn = launch->demo;
    const FightArt *art = &content->art;
    MatchConfig *match_config = &session->match_config;
    if (turn % 2 == 0 && content->demo_count > 0) {
        int demo = turn / 2 % content->demo_count;
        match_config->setup = content->demo[demo].setup;
        match_config->stage = max_int(art_find_stage(art, content->demo[demo].stage), 0);
        return demo;
    }
    int first = rng_below(&session->rng, art->playable_count);
    int second = first + 1 + rng_below(&session->rng, max_int(art->playable_count - 1, 1));
    match_config->setup =
        match_setup_single(art->playable[first], art->playable[second % art->playable_count]);
    match_config->stage = art->figure[art->playable[first]].stage;
    match_config->level[0] = match_config->level[1] = CPU_LEVELS;
    return NO_RECORDING;
}
