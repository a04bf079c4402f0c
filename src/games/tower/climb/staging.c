#include "games/tower/climb/staging.h"

#include <stdlib.h>

#include "games/tower/rules/action.h"

enum {
    DOOR_TICKS = 9,
    CHANGE_TICKS = 4,
    BOSS_FALL_TICKS = 30,
    SMOKE_TICKS = 16,
    MOVE_TICKS_A_CELL = 5,
    MOVE_TICKS_MOST = 40,
    SHAKE_TICKS = 30,
    HURT_TICKS = 14,
    GOLD_TICKS = 30,
    FANFARE_TICKS = 4 * TICKS_PER_SECOND,
    PAN_A_CELL = 10,
};

static void sound_at(Events *events, const char *name, int cell) {
    int column = cell == NO_CELL ? FLOOR_SIDE / 2 : cell_point(cell).x;
    events_sound(events, name, (column - FLOOR_SIDE / 2) * PAN_A_CELL);
}

static void play_clip(TowerPlayback *playback, TowerEffectKind kind, int cell) {
    tower_effects_add(&playback->effects, (TowerEffect){.kind = kind, .cell = cell});
}

/* The number rises from above both hero and foe, so that it hides neither. */
static void hurt(TowerPlayback *playback, int foe_cell, int damage) {
    int cell = playback->shown.hero.cell;
    if (damage > 0) {
        playback->effects.hurt_ticks = HURT_TICKS;
        tower_effects_add_number(
            &playback->effects,
            foe_cell == cell_beside(cell, HEADING_UP) && foe_cell != NO_CELL ? foe_cell : cell,
            STAT_HP, -damage);
    }
}

static int walk(TowerPlayback *playback, const TowerNote *note, Events *events) {
    playback->glide.lunge_ticks = 0;
    playback->glide = (TowerGlide){.from = tower_playback_hero_px(playback),
                                   .length = playback->stride_ticks,
                                   .strides = (playback->glide.strides + 1) % 2};
    sound_at(events, "tower.step", note->to);
    return 0;
}

static int arrive(TowerPlayback *playback, const TowerNote *note, Events *events) {
    bool by_stairs = tile_is_stairs(note->tile);
    playback->glide = (TowerGlide){0};
    if (note->floor != playback->shown.hero.floor) {
        tower_effects_leave_floor(&playback->effects);
        playback->boss_music = false;
        playback->arrival_ticks = ARRIVAL_TICKS;
        playback->effects.toast = (TowerToast){.kind = note->amount ? TOAST_FLOOR : TOAST_NONE};
    }
    if (!by_stairs) {
        play_clip(playback, EFFECT_WARP, note->cell);
    }
    events_sound(events, by_stairs ? "tower.stairs" : "tower.warp", 0);
    return ARRIVAL_TICKS;
}

static int open_up(TowerPlayback *playback, const TowerNote *note, Events *events) {
    tower_effects_add(&playback->effects,
                      (TowerEffect){.kind = EFFECT_OPEN, .tile = note->was, .cell = note->cell});
    if (tile_is_door(note->was)) {
        sound_at(events, "tower.door", note->cell);
    } else if (note->was == TILE_GATE) {
        sound_at(events, "tower.gate", note->cell);
    } else {
        sound_at(events, note->was == TILE_LAVA ? "tower.frost" : "tower.crumble", note->cell);
    }
    return note->was == TILE_WALL ? 1 : DOOR_TICKS;
}

static int change(TowerPlayback *playback, const TowerNote *note, Events *events) {
    if (note->tile == TILE_BODY || note->was == TILE_BODY) {
        return 0;
    }
    bool gift = tile_is_item(note->tile) || tile_is_stairs(note->tile);
    play_clip(playback, gift ? EFFECT_SPARKLE : EFFECT_POOF, note->cell);
    sound_at(events, note->tile == TILE_GATE ? "tower.gate" : "tower.appear", note->cell);
    return CHANGE_TICKS;
}

static int move(TowerPlayback *playback, const TowerNote *note) {
    Point from = cell_point(note->cell);
    Point to = cell_point(note->to);
    int cells = abs(to.x - from.x) + abs(to.y - from.y);
    int ticks = min_int((cells + 1) * MOVE_TICKS_A_CELL, MOVE_TICKS_MOST);
    tower_effects_add(&playback->effects, (TowerEffect){.kind = EFFECT_MOVE,
                                                        .tile = note->tile,
                                                        .cell = note->cell,
                                                        .to = note->to,
                                                        .length = ticks});
    return ticks;
}

static bool is_boss(const TowerPack *pack, Tile tile) {
    return tile_is_monster(tile) &&
           (tower_monster(pack, tile)->boss || tower_monster(pack, tile)->large);
}

/* It is struck for `ticks`, and then goes up in smoke. */
static void slay(TowerPlayback *playback, Tile monster, int cell, int ticks) {
    tower_effects_add(&playback->effects, (TowerEffect){.kind = EFFECT_SLAIN,
                                                        .tile = monster,
                                                        .cell = cell,
                                                        .amount = ticks,
                                                        .length = ticks + SMOKE_TICKS});
}

void tower_staging_tick(TowerPlayback *playback, Events *events) {
    TowerBossShow *show = &playback->boss_show;
    tower_boss_show_tick(show, events);
    if (show->beats > 0 && !tower_boss_show_is_on(show)) {
        slay(playback, show->boss, show->cell, BOSS_FALL_TICKS);
        playback->effects.shake_ticks = BOSS_FALL_TICKS;
        events_sound(events, "tower.bomb", 0);
        *show = (TowerBossShow){0};
    }
}

static int fight(TowerPlayback *playback, const TowerPack *pack, const TowerNote *note,
                 Events *events) {
    if (is_boss(pack, note->was)) {
        playback->boss_show = tower_boss_show_duel(pack, &playback->shown, note);
        events_sound(events, "tower.gate", 0);
        return playback->boss_show.length + BOSS_FALL_TICKS + SMOKE_TICKS;
    }
    slay(playback, note->was, note->cell, BLOW_TICKS);
    hurt(playback, note->cell, note->amount);
    if (note->gold > 0) {
        tower_effects_add(&playback->effects, (TowerEffect){.kind = EFFECT_NUMBER,
                                                            .cell = note->cell,
                                                            .to = STAT_GOLD,
                                                            .amount = note->gold,
                                                            .age = -BLOW_TICKS,
                                                            .length = GOLD_TICKS});
    }
    if (note->tile == TILE_BOMB) {
        play_clip(playback, EFFECT_BLAST, note->cell);
        return CHANGE_TICKS;
    }
    tower_playback_lunge(playback);
    playback->effects.shake_ticks = CHANGE_TICKS * (note->amount > 0);
    sound_at(events, "tower.fight", note->cell);
    return BLOW_TICKS;
}

static int magic(TowerPlayback *playback, const TowerNote *note, Events *events) {
    tower_effects_add(
        &playback->effects,
        (TowerEffect){.kind = EFFECT_BOLT, .cell = note->cell, .to = note->hero.cell});
    hurt(playback, note->cell, note->amount);
    sound_at(events, "tower.magic", note->cell);
    return 0;
}

static int ailment(TowerPlayback *playback, const TowerNote *note, Events *events) {
    TowerToast toast = {.kind = note->was == TILE_FLOOR ? TOAST_CURED : TOAST_WEAKENED};
    if (note->hero.poison > playback->shown.hero.poison) {
        toast = (TowerToast){.kind = TOAST_POISONED, .amount = note->hero.poison};
    }
    playback->effects.toast = toast;
    events_sound(events, toast.kind == TOAST_CURED ? "tower.power" : "tower.drain", 0);
    return 0;
}

static const char *gain_sound(Tile item) {
    switch (item) {
    case TILE_KEY_YELLOW:
    case TILE_KEY_BLUE:
    case TILE_KEY_RED:
        return "tower.key";
    case TILE_GEM_RED:
    case TILE_GEM_BLUE:
        return "tower.gem";
    case TILE_POTION_RED:
    case TILE_POTION_BLUE:
        return "tower.potion";
    case TILE_GOLD:
        return "tower.gold";
    default:
        return "tower.treasure";
    }
}

static int gain(TowerPlayback *playback, const TowerNote *note, Events *events) {
    int cell = note->cell == NO_CELL ? note->hero.cell : note->cell;
    TowerStat stat = tower_item_stat(note->tile);
    if (stat != STAT_KINDS) {
        tower_effects_add_number(&playback->effects, cell, stat, note->amount);
    }
    tower_effects_add(&playback->effects,
                      (TowerEffect){.kind = EFFECT_PICKUP, .tile = note->tile, .cell = cell});
    play_clip(playback, EFFECT_SPARKLE, cell);
    if (note->tile >= TILE_SWORD_1 && playback->shown.tally.steps > 0) {
        playback->effects.toast = (TowerToast){.kind = TOAST_TREASURE, .tile = note->tile};
    }
    sound_at(events, gain_sound(note->tile), cell);
    return note->cell == NO_CELL ? BLOW_TICKS : 0;
}

static int use(TowerPlayback *playback, const TowerNote *note, Events *events) {
    if (note->tile == TILE_BOMB || note->tile == TILE_QUAKE_SCROLL) {
        playback->effects.shake_ticks = SHAKE_TICKS;
        events_sound(events, note->tile == TILE_BOMB ? "tower.bomb" : "tower.quake", 0);
    } else {
        play_clip(playback, EFFECT_SPARKLE, note->hero.cell);
        events_sound(events, "tower.tool", 0);
    }
    return CHANGE_TICKS;
}

/* The one whom the scene is about to bring on, or else one on the floor; TILE_FLOOR for none. */
static Tile boss_to_announce(const TowerPlayback *playback, const TowerPack *pack) {
    int floor = playback->shown.hero.floor;
    for (int i = playback->next_note; i < playback->report.count; i++) {
        const TowerNote *note = &playback->report.note[i];
        if (note->kind == NOTE_TILE && note->floor == floor && is_boss(pack, note->tile)) {
            return note->tile;
        }
    }
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        if (is_boss(pack, playback->shown.tile[floor][cell])) {
            return playback->shown.tile[floor][cell];
        }
    }
    return TILE_FLOOR;
}

static int announce_boss(TowerPlayback *playback, const TowerPack *pack, Events *events) {
    Tile boss = boss_to_announce(playback, pack);
    if (boss == TILE_FLOOR) {
        return 0;
    }
    playback->boss_show = tower_boss_show_entrance(boss);
    events_sound(events, "tower.quake", 0);
    return ENTRANCE_TICKS;
}

static int cue(TowerPlayback *playback, const TowerPack *pack, TowerCue which, Events *events) {
    switch (which) {
    case CUE_SHAKE:
        playback->effects.shake_ticks = SHAKE_TICKS;
        events_sound(events, "tower.quake", 0);
        return SHAKE_TICKS;
    case CUE_FLASH:
        playback->effects.flash_ticks = FLASH_TICKS;
        events_sound(events, "tower.magic", 0);
        return FLASH_TICKS / 2;
    case CUE_DARK:
        playback->effects.dark_ticks = DARK_TICKS;
        return DARK_TICKS / 2;
    default:
        playback->boss_music = which == CUE_BOSS;
        playback->fanfare_ticks = which == CUE_TRIUMPH ? FANFARE_TICKS : 0;
        return which == CUE_BOSS ? announce_boss(playback, pack, events) : 0;
    }
}

static int say(TowerPlayback *playback, const TowerPack *pack, int line, Events *events) {
    playback->line = line;
    playback->line_age = 0;
    playback->prologue &= pack->line[line].speaker == TILE_FLOOR;
    events_sound(events, "tower.talk", 0);
    return 0;
}

/* Scenes also change floors that are not on show, and those changes take no time. */
static int play_on_floor(TowerPlayback *playback, const TowerNote *note, Events *events) {
    if (note->floor != playback->shown.hero.floor) {
        return 0;
    }
    if (note->kind == NOTE_MOVE) {
        return move(playback, note);
    }
    return note->kind == NOTE_OPEN ? open_up(playback, note, events)
                                   : change(playback, note, events);
}

int tower_staging_play(TowerPlayback *playback, const TowerPack *pack, const TowerNote *note,
                       Events *events) {
    switch (note->kind) {
    case NOTE_WALK:
        return walk(playback, note, events);
    case NOTE_ARRIVE:
        return arrive(playback, note, events);
    case NOTE_OPEN:
    case NOTE_TILE:
    case NOTE_MOVE:
        return play_on_floor(playback, note, events);
    case NOTE_FIGHT:
        return fight(playback, pack, note, events);
    case NOTE_DEFEAT:
        hurt(playback, note->cell, playback->shown.hero.hp);
        return cue(playback, pack, CUE_SHAKE, events);
    case NOTE_MAGIC:
        return magic(playback, note, events);
    case NOTE_POISON:
        tower_effects_add_number(&playback->effects, note->cell, STAT_HP, -note->amount);
        return 0;
    case NOTE_AILMENT:
        return ailment(playback, note, events);
    case NOTE_GAIN:
        return gain(playback, note, events);
    case NOTE_STAT:
        tower_effects_add_number(&playback->effects, note->hero.cell, note->stat, note->amount);
        events_sound(events, note->amount < 0 ? "tower.drain" : "tower.power", 0);
        return CHANGE_TICKS;
    case NOTE_USE:
        return use(playback, note, events);
    case NOTE_SAY:
        return say(playback, pack, note->amount, events);
    case NOTE_ALTAR:
    case NOTE_OFFER:
        playback->trade = *note;
        playback->trade_waits = true;
        return 0;
    case NOTE_CUE:
        return cue(playback, pack, (TowerCue)note->amount, events);
    default:
        return 0;
    }
}
