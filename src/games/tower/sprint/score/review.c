#include "games/tower/sprint/score/review.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/tower/sprint/proof.h"

typedef struct {
    const TowerPack *pack;
    const SprintLine *line;
    const atomic_bool *stop;
    SprintGraph graph;
    TowerState state;
} Reviewer;

/* `otherwise` stands in where the proof gives up, so that no move is blamed without cause. */
static int best_after(Reviewer *reviewer, int moves, int otherwise) {
    sprint_line_replay(reviewer->pack, reviewer->line, moves, &reviewer->state);
    int hp = sprint_best_from(reviewer->pack, &reviewer->state, &reviewer->graph);
    return hp == SPRINT_UNPROVED ? otherwise : hp;
}

/* The best HP only falls along a line, so a stretch that loses less than the worst move so far
 * need not be looked into. */
static void find_worst(Reviewer *reviewer, int from, int hp_from, int to, int hp_to,
                       SprintReview *review) {
    if (hp_from - hp_to <= review->loss || *reviewer->stop) {
        return;
    }
    if (to - from == 1) {
        review->loss = hp_from - hp_to;
        review->move = from;
        review->hp_before = hp_from;
        return;
    }
    int middle = (from + to) / 2;
    int hp_middle = best_after(reviewer, middle, hp_from);
    find_worst(reviewer, from, hp_from, middle, hp_middle, review);
    find_worst(reviewer, middle, hp_middle, to, hp_to, review);
}

static SprintChoice choice_made(const TowerState *state, SprintMove move) {
    int cell = cell_beside(move.cell, (Heading)move.heading);
    Tile tile = move.purchase ? (Tile)(TILE_HP + move.purchase - 1) : state->tile[move.floor][cell];
    return (SprintChoice){move.floor, cell, tile};
}

static SprintChoice choice_proved(const SprintGraph *graph, int move) {
    if (move >= SPRINT_BUY) {
        return (SprintChoice){graph->altar_floor, graph->altar_cell,
                              (Tile)(TILE_HP + move - SPRINT_BUY)};
    }
    return (SprintChoice){graph->gate[move].floor, graph->gate[move].cell, graph->gate[move].tile};
}

/* Of what lay free for the taking, the most useful before a fight; `none` if there was nothing. */
static SprintChoice loose_loot(const Reviewer *reviewer, SprintChoice none) {
    static const int WORTH[STAT_KINDS + 1] = {
        [STAT_ATK] = 4, [STAT_DEF] = 4, [STAT_GOLD] = 3, [STAT_HP] = 2, [STAT_KINDS] = 1};
    SprintChoice loot = none;
    int most = 0;
    for (int i = 0; i < SPRINT_FLOORS * FLOOR_CELLS; i++) {
        SprintChoice item = {i / FLOOR_CELLS, i % FLOOR_CELLS};
        item.tile = reviewer->state.tile[item.floor][item.cell];
        if (tile_is_item(item.tile) && WORTH[tower_item_stat(item.tile)] > most &&
            reviewer->graph.start.reached &
                sprint_bit(reviewer->graph.room_at[item.floor][item.cell])) {
            most = WORTH[tower_item_stat(item.tile)];
            loot = item;
        }
    }
    return loot;
}

/* The proof takes all loose loot before its first move. If it then agrees with the player, the
 * fault was to leave that lying. */
static void find_better(Reviewer *reviewer, SprintReview *review) {
    sprint_line_replay(reviewer->pack, reviewer->line, review->move, &reviewer->state);
    review->made = review->better =
        choice_made(&reviewer->state, reviewer->line->move[review->move]);
    if (!sprint_graph_of(reviewer->pack, &reviewer->state, &reviewer->graph)) {
        return;
    }
    SprintProof proof = sprint_prove(&reviewer->graph, 0, SPRINT_POSITIONS_MOST);
    SprintChoice first = choice_proved(&reviewer->graph, proof.end.move[0]);
    bool agrees = first.floor == review->made.floor && first.cell == review->made.cell &&
                  first.tile == review->made.tile;
    review->better = agrees ? loose_loot(reviewer, first) : first;
}

SprintReview sprint_review(const TowerPack *pack, const SprintLine *line, int best_hp,
                           const atomic_bool *stop) {
    Reviewer *reviewer = memory_new(1, sizeof *reviewer);
    reviewer->pack = pack;
    reviewer->line = line;
    reviewer->stop = stop;
    SprintReview review = {line->count > 0 ? best_after(reviewer, line->count, 0) : best_hp};
    find_worst(reviewer, 0, best_hp, line->count, review.possible_hp, &review);
    if (review.loss > 0 && !*stop) {
        find_better(reviewer, &review);
    }
    free(reviewer);
    return review;
}

static void encode_choice(Encoder *encoder, SprintChoice choice) {
    encode_int(encoder, choice.floor);
    encode_int(encoder, choice.cell);
    encode_int(encoder, choice.tile);
}

static SprintChoice decode_choice(Decoder *decoder) {
    SprintChoice choice = {(int)decode_int(decoder, 0, SPRINT_FLOORS - 1)};
    choice.cell = (int)decode_int(decoder, 0, FLOOR_CELLS - 1);
    choice.tile = (Tile)decode_int(decoder, 0, TILE_KINDS - 1);
    return choice;
}

void sprint_review_encode(const SprintReview *review, Encoder *encoder) {
    encode_int(encoder, review->possible_hp);
    encode_int(encoder, review->loss);
    encode_int(encoder, review->move);
    encode_int(encoder, review->hp_before);
    encode_choice(encoder, review->made);
    encode_choice(encoder, review->better);
}

SprintReview sprint_review_decode(Decoder *decoder) {
    SprintReview review = {(int)decode_int(decoder, 0, SPRINT_NEVER)};
    review.loss = (int)decode_int(decoder, 0, SPRINT_NEVER);
    review.move = (int)decode_int(decoder, 0, SPRINT_LINE_MOST - 1);
    review.hp_before = (int)decode_int(decoder, 0, SPRINT_NEVER);
    review.made = decode_choice(decoder);
    review.better = decode_choice(decoder);
    return review;
}
