/* The shared record `featured` holds the version, the featured tower's number, that of the one
 * before it, and the results since it came. */
#include "games/tower/sprint/score/featured.h"

#include <string.h>

#include "base/codec.h"
#include "base/utf8.h"

#define KEY "featured"

enum { VERSION = 1, PLAYS_MOST = 1000000 };

/* Days since a fixed one. The year is taken to begin in March, which puts a leap day last. */
static int day_number(int date) {
    int month = date / 100 % 100;
    int year = date / 10000 - (month < 3);
    return year * 365 + year / 4 - year / 100 + year / 400 + (153 * ((month + 9) % 12) + 2) / 5 +
           date % 100;
}

SprintFeatured sprint_featured_now(const GameInput *input, int count, int plays_per_tower) {
    Decoder decoder = {.rest = records_get(input->records, KEY)};
    decode_int(&decoder, VERSION, VERSION);
    SprintFeatured stored = {(int)decode_int(&decoder, 1, count)};
    stored.retired = (int)decode_int(&decoder, 1, count);
    stored.plays = (int)decode_int(&decoder, 0, PLAYS_MOST);
    int number = stored.plays >= plays_per_tower ? stored.number % count + 1 : stored.number;
    if (input->date != 0) {
        number = day_number(input->date) % count + 1;
    }
    if (decoder.failed) {
        return (SprintFeatured){number, number > 1 ? number - 1 : count, .is_new = true};
    }
    return number == stored.number ? stored
                                   : (SprintFeatured){number, stored.number, .is_new = true};
}

void sprint_featured_keep(SprintFeatured *featured, Events *events) {
    uint8_t room[16];
    Encoder encoder = {room, sizeof room};
    encode_int(&encoder, VERSION);
    encode_int(&encoder, featured->number);
    encode_int(&encoder, featured->retired);
    encode_int(&encoder, min_int(featured->plays, PLAYS_MOST));
    events_put(events, SHARED_RECORDS, KEY, (Bytes){room, encoder.size});
    if (featured->is_new) {
        events_clear_board(events, 0);
        featured->is_new = false;
    }
}

Score sprint_score_of(const SprintResult *result, int number, int64_t run) {
    Score score = {.value = sprint_result_value(result), .tiebreak = -result->ticks, .run = run};
    utf8_copy(score.detail, sizeof score.detail, NUMBER(number));
    return score;
}

SprintResult sprint_score_result(const Score *score) {
    bool won = score->value >= SHARE_WHOLE;
    return (SprintResult){won, clamp_int((int)score->value - won * SHARE_WHOLE, 0, SHARE_WHOLE),
                          (int)(-score->tiebreak % INT32_MAX)};
}

Ranking sprint_board_of(const Ranking *board, int number) {
    Ranking own = {.count = 0};
    Phrase detail = phrase_format("%d", number);
    for (int place = 0; place < board->count; place++) {
        if (strcmp(board->place[place].detail, detail.text) == 0) {
            own.place[own.count++] = board->place[place];
        }
    }
    return own;
}
