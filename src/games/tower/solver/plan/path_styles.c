#include "games/tower/solver/plan/path_styles.h"

PathStyle path_style_usual(const PriceList *prices) {
    PathStyle style = {.clears = true};
    for (int colour = 0; colour < COUNT_OF(style.key_hp); colour++) {
        int64_t hp =
            prices->usual[resource_of_item((Tile)(TILE_KEY_YELLOW + colour))] / WORTH_OF_HP;
        style.key_hp[colour] = (int)min_int64(hp, CELL_COST_MOST);
    }
    style.hazard_hp = style.key_hp[0];
    return style;
}

PathStyle path_style_random(const PriceList *prices, Rng *rng) {
    static const int QUARTERS[] = {1, 2, 4, 4, 4, 8, 16, 200};
    PathStyle style = path_style_usual(prices);
    for (int colour = 0; colour < COUNT_OF(style.key_hp); colour++) {
        style.key_hp[colour] =
            style.key_hp[colour] * QUARTERS[rng_below(rng, COUNT_OF(QUARTERS))] / 4;
    }
    style.hazard_hp = style.hazard_hp * QUARTERS[rng_below(rng, COUNT_OF(QUARTERS))] / 4;
    style.digs = rng_percent(rng, 15);
    style.answers_at_random = true;
    style.scatter_seed = rng_next(rng) | 1;
    return style;
}
