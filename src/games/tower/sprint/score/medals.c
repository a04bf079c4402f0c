/* A profile's record `medals` holds the version, then a SprintAward for each tower in a byte. */
#include "games/tower/sprint/score/medals.h"

#include "base/codec.h"
#include "game/seat.h"

#define KEY "medals"

enum { VERSION = 1, SILVERS_TO_PASS = 2, MISSES_TO_DROP = 3 };

void sprint_medals_note(SprintMedals *medals, int number, SprintAward award) {
    medals->award[number - 1] = (uint8_t)max_int(medals->award[number - 1], (int)award);
}

int sprint_medals_count(const SprintMedals *medals, SprintAward award) {
    int count = 0;
    for (int i = 0; i < SPRINTS_SHIPPED; i++) {
        count += medals->award[i] == award;
    }
    return count;
}

bool sprint_medals_are_empty(const SprintMedals *medals) {
    return sprint_medals_count(medals, AWARD_UNTRIED) == SPRINTS_SHIPPED;
}

static void take_in(SprintMedals *medals, Bytes record) {
    Decoder decoder = {.rest = record};
    decode_int(&decoder, VERSION, VERSION);
    Bytes awards = decode_bytes(&decoder);
    for (size_t i = 0; i < awards.size && i < SPRINTS_SHIPPED && !decoder.failed; i++) {
        if (awards.data[i] < AWARD_KINDS) {
            sprint_medals_note(medals, (int)i + 1, (SprintAward)awards.data[i]);
        }
    }
}

void sprint_medals_keep(SprintMedals *medals, const Records *records, int seat, Events *events) {
    Bytes meanwhile = records_get(records, MEANWHILE_PREFIX KEY);
    take_in(medals, records_get(records, KEY));
    if (meanwhile.data) {
        take_in(medals, meanwhile);
        events_remove(events, seat, MEANWHILE_PREFIX KEY);
    }
    uint8_t room[SPRINTS_SHIPPED + 8];
    Encoder encoder = {room, sizeof room};
    encode_int(&encoder, VERSION);
    encode_bytes(&encoder, medals->award, sizeof medals->award);
    events_put(events, seat, KEY, (Bytes){room, encoder.size});
}

int sprint_fitting_grade(const SprintMedals *medals) {
    int count[SPRINT_GRADES][AWARD_KINDS] = {{0}};
    for (int number = 1; number <= SPRINTS_SHIPPED; number++) {
        count[sprint_grade(number)][medals->award[number - 1]]++;
    }
    int fit = 0;
    for (int grade = 0; grade < SPRINT_GRADES; grade++) {
        const int *of = count[grade];
        if (of[AWARD_GOLD] + of[AWARD_CROWN] > 0 || of[AWARD_SILVER] >= SILVERS_TO_PASS) {
            fit = min_int(grade + 1, SPRINT_GRADES - 1);
        }
    }
    const int *of = count[fit];
    int won = of[AWARD_BRONZE] + of[AWARD_SILVER] + of[AWARD_GOLD] + of[AWARD_CROWN];
    return max_int(fit - (won == 0 && of[AWARD_NONE] >= MISSES_TO_DROP), 0);
}

int sprint_pick(const SprintMedals *medals, int grade, int count, int avoided, uint64_t seed) {
    int towers = (count - grade + SPRINT_GRADES - 1) / SPRINT_GRADES;
    int first = (int)(seed % (uint64_t)towers);
    int pick = 0;
    int lowest = AWARD_KINDS + 1;
    for (int i = 0; i < towers; i++) {
        int number = 1 + grade + (first + i) % towers * SPRINT_GRADES;
        int award = number == avoided ? AWARD_KINDS : medals->award[number - 1];
        if (award < lowest) {
            lowest = award;
            pick = number;
        }
    }
    return pick;
}
