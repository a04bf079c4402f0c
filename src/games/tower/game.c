#include "games/tower/game.h"

#include <string.h>

#include "games/tower/content.h"
#include "games/tower/visit/visit.h"

static const GameOption OPTIONS[TOWER_OPTIONS] = {
    [TOWER_SECONDS_PER_CREDIT] = {"seconds_per_credit", 300, 1, 3600, 30},
    [TOWER_SECONDS_PER_FLOOR] = {"seconds_per_floor", 20, 0, 300, 5},
    [TOWER_CONTINUES_WHEN_WAITING] = {"continues_when_waiting", 1, 0, 9, 1},
    [TOWER_IDLE_SECONDS] = {"idle_seconds", 60, 20, 600, 10},
};

static bool begin(const void *content, void *state, const GameLaunch *launch, Error *error) {
    const TowerContent *own = content;
    TowerVisit *visit = state;
    visit->launch = launch->kind;
    visit->seed = launch->seed;
    visit->demo.number = launch->demo;
    visit->trial_floor = NO_FLOOR;
    visit->player.seat = visit->clock.seat = !launch->seats[0] && launch->seats[1];
    memcpy(visit->interrupted, launch->interrupted, sizeof visit->interrupted);
    memcpy(visit->clock.options, launch->options, sizeof visit->clock.options);
    if (launch->kind != LAUNCH_DIRECT) {
        return true;
    }
    TowerWords words;
    if (!tower_words_read(launch, &words, error)) {
        return false;
    }
    visit->any_seat = true;
    visit->climb.place = words.pack ? CACHE_BORROWED : CACHE_SHIPPED;
    if (words.has_floor) {
        visit->trial_floor =
            tower_floor_index(own->cache.pack[visit->climb.place], words.floor_number);
    }
    return true;
}

static void tick(const void *content, void *state, const GameInput *input, Events *events) {
    const TowerContent *own = content;
    TowerVisit *visit = state;
    if (visit->demo.awaits_start) {
        visit->climb.state = own->demo_start.state;
        visit->demo.pilot.done = own->demo_start.steps_done;
    }
    tower_visit_tick(&own->cache, visit, input, events);
}

static size_t think(void *content, Bytes asked, uint8_t *answered, const atomic_bool *stop) {
    TowerContent *own = content;
    FairyQuestion question;
    memcpy(&question, asked.data, sizeof question);
    int place = tower_cache_find(&own->cache, question.pack_hash);
    if (place == CACHE_NOWHERE) {
        return 0;
    }
    FairyAnswer answer = fairy_advise(own->cache.pack[place], &own->fairy, &question, stop);
    memcpy(answered, &answer, sizeof answer);
    return sizeof answer;
}

static TowerView view_of(const TowerContent *content, int place, Ui *ui) {
    return tower_view_of_pack(ui, content->art, &content->cache, content->looks, place);
}

static void draw(const void *content, const void *state, Ui *ui) {
    const TowerVisit *visit = state;
    if (visit->demo.awaits_start) {
        canvas_fill(ui->canvas, SCREEN_BOX, COLOUR_INK);
    } else {
        tower_visit_draw(visit, view_of(content, visit->climb.place, ui));
    }
}

static void report(const void *content, const void *state, Status *status) {
    const TowerContent *own = content;
    const TowerVisit *visit = state;
    tower_visit_status(visit, own->cache.pack[visit->climb.place], status);
}

static bool invites(const void *state, int seat) {
    const TowerVisit *visit = state;
    return seat == visit->player.seat && tower_visit_sells_time(visit);
}

static Rect credits_box(const void *state) {
    return tower_visit_has_panels(state) ? PANEL_CREDITS_BOX : CREDITS_BOX;
}

static void draw_card(const void *content, Ui *ui, int card, int card_tick) {
    TowerView view = view_of(content, CACHE_SHIPPED, ui);
    tower_card_draw(&view, card, card_tick);
}

static void draw_poster(const void *content, Ui *ui, Rect box, int poster_tick) {
    TowerView view = view_of(content, CACHE_SHIPPED, ui);
    tower_poster_draw(&view, box, poster_tick);
}

static Phrase describe_score(const void *content, Ui *ui, const Score *score) {
    (void)content;
    Phrase reached = tower_view_floor_label(ui, (int)score->value);
    bool best = strncmp(score->detail, "best", strlen("best")) == 0;
    if (best || strncmp(score->detail, "won", strlen("won")) == 0) {
        reached = phrase_format("%s", tr(ui, best ? "tower.score.best" : "tower.score.won"));
    }
    return TR_FILL(ui, strstr(score->detail, SCORE_HINTED) ? "tower.score.hinted" : "tower.score",
                   reached.text, NUMBER(score->tiebreak));
}

static Phrase describe_summary(Ui *ui, Bytes summary) {
    return tower_view_floor_label(ui, max_int(tower_progress_decode(summary).best_floor, 1));
}

const Game TOWER_GAME = {
    .name = "tower",
    .most_players = 1,
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .state_size = sizeof(TowerVisit),
    .load = tower_content_load,
    .unload = tower_content_unload,
    .fetch = tower_content_fetch,
    .install = tower_content_install,
    .prepare = tower_content_prepare,
    .think = think,
    .begin = begin,
    .tick = tick,
    .draw = draw,
    .status = report,
    .invites = invites,
    .credits_box = credits_box,
    .card_count = TOWER_CARDS,
    .draw_card = draw_card,
    .draw_poster = draw_poster,
    .describe_score = describe_score,
    .describe_summary = describe_summary,
};
