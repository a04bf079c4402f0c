#include "games/tower/sprint/score/line.h"

#include "games/tower/sprint/graph.h"

enum { PURCHASES = 1 + STAT_GOLD, PLACES = SPRINT_FLOORS * FLOOR_CELLS };

int sprint_line_length(const SprintLine *line, int steps) {
    int length = 0;
    while (length < line->count && (line->move[length].joins || steps-- > 0)) {
        length++;
    }
    return length;
}

void sprint_line_add(SprintLine *line, int steps, SprintMove move) {
    line->count = sprint_line_length(line, steps);
    if (line->count < SPRINT_LINE_MOST) {
        line->move[line->count++] = move;
    }
}

bool sprint_move_make(const TowerPack *pack, TowerState *state, TowerUndo *undo, SprintMove move) {
    if (state->tile[move.floor][move.cell] != TILE_FLOOR) {
        return false;
    }
    state->hero.floor = move.floor;
    state->hero.cell = move.cell;
    TowerAction action = {TOWER_STEP, (Heading)move.heading};
    if (move.purchase) {
        action = (TowerAction){TOWER_BUY, action.heading, (TowerStat)(move.purchase - 1)};
    }
    TowerReport report;
    return undo && !move.joins ? tower_act_undoably(pack, state, undo, action, &report)
                               : tower_act(pack, state, action, &report);
}

void sprint_line_replay(const TowerPack *pack, const SprintLine *line, int moves,
                        TowerState *state) {
    TowerReport report;
    tower_begin(pack, state, &report);
    for (int i = 0; i < moves; i++) {
        sprint_move_make(pack, state, NULL, line->move[i]);
    }
}

/* A move is one number, of two bytes or three, so that two whole lines fit in a checkpoint. */
void sprint_line_encode(const SprintLine *line, Encoder *encoder) {
    encode_int(encoder, line->count);
    for (const SprintMove *move = line->move; move < line->move + line->count; move++) {
        int action = (move->purchase * 2 + move->joins) * HEADINGS + move->heading;
        encode_int(encoder, action * PLACES + move->floor * FLOOR_CELLS + move->cell);
    }
}

void sprint_line_decode(Decoder *decoder, SprintLine *line) {
    line->count = (int)decode_int(decoder, 0, SPRINT_LINE_MOST);
    for (int i = 0; i < line->count; i++) {
        int number = (int)decode_int(decoder, 0, PURCHASES * 2 * HEADINGS * PLACES - 1);
        int action = number / PLACES;
        line->move[i] = (SprintMove){.floor = (uint8_t)(number % PLACES / FLOOR_CELLS),
                                     .cell = (uint8_t)(number % FLOOR_CELLS),
                                     .heading = (uint8_t)(action % HEADINGS),
                                     .purchase = (uint8_t)(action / HEADINGS / 2),
                                     .joins = action / HEADINGS % 2};
    }
}
