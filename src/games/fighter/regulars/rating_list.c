#include "games/fighter/regulars/rating_list.h"

#include <stdlib.h>

#include "base/utf8.h"

enum { ABOVE_ALL = 100000 };

static void add(RatingList *ratings, const RatedPlayer *entry) {
    for (int i = 0; i < ratings->count; i++) {
        if (ratings->entry[i].id == entry->id) {
            return;
        }
    }
    if (ratings->count == RATING_LIST_MOST || entry->fighters.count == 0) {
        return;
    }
    int place = ratings->count++;
    for (; place > 0 && ratings->entry[place - 1].rating < entry->rating; place--) {
        ratings->entry[place] = ratings->entry[place - 1];
    }
    ratings->entry[place] = *entry;
}

static RatedPlayer entry_of(RatingSources sources, int profile, bool as_ghost) {
    FightRecord record = record_read(sources.roster, sources.summaries, profile);
    RatedPlayer entry = {profile,
                         .rating = record.rating,
                         .wins = as_ghost ? record.ghost_wins : record.wins,
                         .losses = as_ghost ? record.ghost_losses : record.losses,
                         .best_streak = record.best_streak,
                         .fighters = as_ghost ? record.ghosts : record.favourite};
    utf8_copy(entry.initials, sizeof entry.initials, profile_initials(sources.names, profile));
    entry.fighters.count = entry.initials[0] ? entry.fighters.count : 0;
    return entry;
}

RatedPlayer rating_list_ghost_of(RatingSources sources, int profile) {
    return entry_of(sources, profile, true);
}

/* There may be a thousand summaries, so only those that are chosen are read in full. */
static void add_nearest(RatingList *ratings, RatingSources sources, int rating, int most,
                        bool as_ghost) {
    struct {
        int gap, index;
    } near[RATING_LIST_MOST + 1];
    int count = 0;
    for (int i = 0; i < sources.summaries->count; i++) {
        RecordHead head = record_head(sources.summaries->record[i].value);
        if (as_ghost ? !head.has_ghost : head.wins == 0) {
            continue;
        }
        int gap = abs(head.rating - rating);
        int place = count;
        for (; place > 0 && near[place - 1].gap > gap; place--) {
            near[place] = near[place - 1];
        }
        near[place].gap = gap;
        near[place].index = i;
        count = min_int(count + 1, min_int(most, RATING_LIST_MOST));
    }
    for (int i = 0; i < count; i++) {
        int profile = summary_profile(&sources.summaries->record[near[i].index]);
        RatedPlayer entry = entry_of(sources, profile, as_ghost);
        add(ratings, &entry);
    }
}

void rating_list_add_ghosts_near(RatingList *ratings, RatingSources sources, int rating, int most) {
    add_nearest(ratings, sources, rating, most, true);
}

void rating_list_add_best_ghosts(RatingList *ratings, RatingSources sources, int most) {
    add_nearest(ratings, sources, ABOVE_ALL, most, true);
}

void rating_list_add_champions(RatingList *ratings, RatingSources sources, int most) {
    add_nearest(ratings, sources, ABOVE_ALL, most, false);
}

void rating_list_add_house(RatingList *ratings, RatingSources sources) {
    for (int i = 0; i < sources.house->count; i++) {
        const HouseGhost *ghost = &sources.house->ghost[i];
        add(ratings, &(RatedPlayer){-1 - i, .rating = ghost->rating,
                                    .fighters = {{ghost->character}, .count = 1}});
    }
}

int rating_list_place_of(RatingSources sources, int rating) {
    int place = 1;
    for (int i = 0; i < sources.summaries->count; i++) {
        RecordHead head = record_head(sources.summaries->record[i].value);
        place += head.wins + head.losses > 0 && head.rating > rating;
    }
    return place;
}
