#include "games/tower/climb/playback.h"

#include <stdlib.h>
#include <string.h>

#include "games/tower/climb/staging.h"

enum { LETTERS_A_TICK = 3, TYPING_TICKS_MOST = 45, LUNGE_TICKS = 8, ROLL_SHARE = 5 };

static int hero_stat(const TowerHero *hero, int stat) {
    const int32_t stats[STAT_KINDS] = {hero->hp, hero->atk, hero->def, hero->gold};
    return stats[stat];
}

void tower_playback_reset(TowerPlayback *playback, const TowerState *state) {
    memset(playback, 0, sizeof *playback);
    playback->shown = *state;
    playback->line = NO_LINE;
    playback->report.endless_scene = NO_SCENE;
    playback->stride_ticks = STRIDE_TICKS;
    for (int stat = 0; stat < STAT_KINDS; stat++) {
        playback->gauge[stat].value = hero_stat(&state->hero, stat);
    }
}

static bool has_notes(const TowerPlayback *playback) {
    return playback->next_note < playback->report.count;
}

bool tower_playback_is_done(const TowerPlayback *playback) {
    return !has_notes(playback) && playback->line == NO_LINE && playback->wait_ticks == 0;
}

bool tower_playback_is_scene(const TowerPlayback *playback) {
    for (int i = playback->next_note; i < playback->report.count; i++) {
        if (playback->report.note[i].kind == NOTE_SAY) {
            return true;
        }
    }
    return playback->line != NO_LINE;
}

static void play_on(TowerPlayback *playback, const TowerPack *pack, const TowerState *truth,
                    bool hurried, Events *events) {
    while (playback->line == NO_LINE && (hurried || playback->wait_ticks == 0)) {
        playback->wait_ticks = 0;
        playback->boss_show = (TowerBossShow){0};
        if (!has_notes(playback)) {
            playback->shown = *truth;
            playback->prologue = false;
            return;
        }
        const TowerNote *note = &playback->report.note[playback->next_note++];
        playback->wait_ticks = tower_staging_play(playback, pack, note, events);
        tower_note_apply(pack, &playback->shown, note);
    }
}

void tower_playback_start(TowerPlayback *playback, const TowerPack *pack, const TowerState *truth,
                          Events *events) {
    playback->next_note = 0;
    playback->wait_ticks = 0;
    playback->trade_waits = false;
    if (playback->report.endless_scene != NO_SCENE) {
        playback->effects.toast =
            (TowerToast){TOAST_ENDLESS, .amount = playback->report.endless_scene};
    }
    play_on(playback, pack, truth, false, events);
}

static void roll(TowerGauge *gauge, int target) {
    int gap = target - gauge->value;
    gauge->pulse_ticks -= gauge->pulse_ticks > 0;
    if (gap != 0) {
        gauge->value += gap / ROLL_SHARE + sign_int(gap);
        gauge->rising = gap > 0;
        gauge->pulse_ticks = PULSE_TICKS;
    }
}

/* During a duel the panel must not give the outcome away. */
static int gauge_target(const TowerPlayback *playback, int stat) {
    const TowerBossShow *show = &playback->boss_show;
    if (!tower_boss_show_is_on(show) || show->beats == 0) {
        return hero_stat(&playback->shown.hero, stat);
    }
    return stat == STAT_HP ? tower_boss_show_hero_hp(show, tower_boss_show_beats_done(show))
                           : playback->gauge[stat].value;
}

void tower_playback_tick(TowerPlayback *playback, const TowerPack *pack, const TowerState *truth,
                         Events *events) {
    tower_effects_tick(&playback->effects);
    tower_staging_tick(playback, events);
    playback->glide.age += playback->glide.age < TICKS_PER_SECOND;
    playback->glide.lunge_ticks -= playback->glide.lunge_ticks > 0;
    playback->arrival_ticks -= playback->arrival_ticks > 0;
    playback->fanfare_ticks -= playback->fanfare_ticks > 0;
    playback->line_age += playback->line != NO_LINE && playback->line_age < INT16_MAX;
    if (!tower_playback_is_done(playback)) {
        playback->wait_ticks -= playback->wait_ticks > 0;
        play_on(playback, pack, truth, false, events);
    }
    for (int stat = 0; stat < STAT_KINDS; stat++) {
        roll(&playback->gauge[stat], gauge_target(playback, stat));
    }
}

void tower_playback_hurry(TowerPlayback *playback, const TowerPack *pack, const TowerState *truth,
                          Events *events) {
    playback->line = NO_LINE;
    play_on(playback, pack, truth, true, events);
}

void tower_playback_next_line(TowerPlayback *playback) {
    playback->line = NO_LINE;
    playback->wait_ticks = 1;
}

int tower_playback_typing_ticks(const TowerPlayback *playback, const TowerPack *pack) {
    int letters = (int)strlen(pack->line[playback->line].text.english);
    return clamp_int(letters / LETTERS_A_TICK, 1, TYPING_TICKS_MOST);
}

Point tower_playback_hero_px(const TowerPlayback *playback) {
    const TowerGlide *glide = &playback->glide;
    Point cell = cell_point(playback->shown.hero.cell);
    Point at = {cell.x * CELL_PX, cell.y * CELL_PX};
    if (glide->age < glide->length) {
        at.x = ease_linear(glide->from.x, at.x, glide->age + 1, glide->length);
        at.y = ease_linear(glide->from.y, at.y, glide->age + 1, glide->length);
    }
    int lean = LUNGE_TICKS - abs(2 * glide->lunge_ticks - LUNGE_TICKS);
    Heading heading = playback->shown.hero.heading;
    at.x += lean * ((heading == HEADING_RIGHT) - (heading == HEADING_LEFT));
    at.y += lean * ((heading == HEADING_DOWN) - (heading == HEADING_UP));
    return at;
}

void tower_playback_lunge(TowerPlayback *playback) {
    playback->glide.lunge_ticks = LUNGE_TICKS - 1;
}
