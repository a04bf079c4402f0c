#include "games/tower/rules/formula.h"

#include "games/tower/rules/turn.h"

/* Products stop here, far above any stat, so that no formula can overflow. */
#define PRODUCT_MOST INT64_C(1000000000000000)

static int64_t value_in_climb(const TowerState *state, const FormulaTerm *term) {
    const TowerHero *hero = &state->hero;
    switch (term->kind) {
    case TERM_NUMBER:
        return state->number[term->value];
    case TERM_STAT: {
        TowerStats stats = term->tile == TILE_HERO
                               ? (TowerStats){hero->hp, hero->atk, hero->def, hero->gold}
                               : state->monster[term->tile - TILE_FIRST_MONSTER];
        return *stats_field(&stats, (TowerStat)term->value);
    }
    case TERM_HELD:
        return hero_holds(hero, term->tile);
    case TERM_PURCHASES:
        return state->tally.purchases;
    case TERM_POISONED:
        return hero->poison > 0;
    default:
        return hero->weak;
    }
}

static int64_t product(int64_t left, int64_t right) {
    int64_t result = 0;
    if (__builtin_mul_overflow(left, right, &result) || result > PRODUCT_MOST ||
        result < -PRODUCT_MOST) {
        return (left < 0) == (right < 0) ? PRODUCT_MOST : -PRODUCT_MOST;
    }
    return result;
}

static int64_t combine(TermKind kind, int64_t left, int64_t right) {
    switch (kind) {
    case TERM_PLUS:
        return left + right;
    case TERM_MINUS:
        return left - right;
    case TERM_TIMES:
        return product(left, right);
    case TERM_DIVIDED:
        return right == 0 ? 0 : left / right;
    case TERM_AT_MOST:
        return left <= right;
    case TERM_AT_LEAST:
        return left >= right;
    case TERM_UNEQUAL:
        return left != right;
    case TERM_EQUAL:
        return left == right;
    case TERM_LESS:
        return left < right;
    default:
        return left > right;
    }
}

int64_t tower_formula_value(const TowerPack *pack, const TowerState *state, int zone,
                            TowerFormula formula) {
    int64_t stack[FORMULA_TERMS_MOST] = {0};
    int depth = 0;
    for (int i = formula.first; i < formula.first + formula.count; i++) {
        const FormulaTerm *term = &pack->term[i];
        if (term->kind >= TERM_PLUS && depth >= 2) {
            depth--;
            stack[depth - 1] = combine(term->kind, stack[depth - 1], stack[depth]);
        } else if (term->kind == TERM_CONSTANT || term->kind == TERM_ZONE) {
            stack[depth++] = term->kind == TERM_ZONE ? zone : term->value;
        } else {
            stack[depth++] = state ? value_in_climb(state, term) : 0;
        }
    }
    return stack[0];
}
