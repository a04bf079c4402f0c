/* Poison and weakness. Neither adds up: the first dose stands until a cure. */
#include "games/tower/rules/turn.h"

static void note_ailment(RuleContext *turn, Tile monster) {
    const TowerHero *hero = &turn->state->hero;
    turn_note(turn, (TowerNote){NOTE_AILMENT, hero->floor, hero->cell, .was = monster});
}

void turn_afflict(RuleContext *turn, Tile monster) {
    TowerHero *hero = &turn->state->hero;
    const int32_t *ability = tower_monster(turn->pack, monster)->ability;
    bool poisons = ability[ABILITY_POISON] > 0 && hero->poison == 0;
    bool weakens = ability[ABILITY_WEAKENS] > 0 && !hero->weak;
    if (weakens) {
        hero->weak = true;
        hero->atk_lost = min_int(ability[ABILITY_WEAKENS], hero->atk);
        hero->def_lost = min_int(ability[ABILITY_WEAKENS], hero->def);
        turn_change_stat(turn, STAT_ATK, -hero->atk_lost);
        turn_change_stat(turn, STAT_DEF, -hero->def_lost);
        note_ailment(turn, monster);
    }
    if (poisons) {
        hero->poison = ability[ABILITY_POISON];
        note_ailment(turn, monster);
    }
}

void turn_cure(RuleContext *turn) {
    TowerHero *hero = &turn->state->hero;
    if (!tower_is_ailing(hero)) {
        return;
    }
    turn_change_stat(turn, STAT_ATK, hero->atk_lost);
    turn_change_stat(turn, STAT_DEF, hero->def_lost);
    hero->poison = hero->atk_lost = hero->def_lost = 0;
    hero->weak = false;
    note_ailment(turn, TILE_FLOOR);
}
