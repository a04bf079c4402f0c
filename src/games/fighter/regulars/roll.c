#include "games/fighter/regulars/roll.h"

#include <stdlib.h>

#include "base/utf8.h"

enum { ABOVE_ALL = 100000 };

static void add(Roll *roll, const RollEntry *entry) {
    for (int i = 0; i < roll->count; i++) {
        if (roll->entry[i].id == entry->id) {
            return;
        }
    }
    if (roll->count == ROLL_MOST || entry->fighters.count == 0) {
        return;
    }
    int place = roll->count++;
    for (; place > 0 && roll->entry[place - 1].rating < entry->rating; place--) {
        roll->entry[place] = roll->entry[place - 1];
    }
    roll->entry[place] = *entry;
}

static RollEntry entry_of(RollSources sources, int profile, bool as_ghost) {
    FightRecord record = record_read(sources.roster, sources.summaries, profile);
    RollEntry entry = {profile,
                       .rating = record.rating,
                       .wins = as_ghost ? record.ghost_wins : record.wins,
                       .losses = as_ghost ? record.ghost_losses : record.losses,
                       .best_streak = record.best_streak,
                       .fighters = as_ghost ? record.ghosts : record.favourite};
    utf8_copy(entry.initials, sizeof entry.initials, profile_initials(sources.names, profile));
    entry.fighters.count = entry.initials[0] ? entry.fighters.count : 0;
    return entry;
}

RollEntry roll_ghost_of(RollSources sources, int profile) {
    return entry_of(sources, profile, true);
}

/* There may be a thousand summaries, so only those that are chosen are read in full. */
static void add_nearest(Roll *roll, RollSources sources, int rating, int most, bool as_ghost) {
    struct {
        int gap, index;
    } near[ROLL_MOST + 1];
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
        count = min_int(count + 1, min_int(most, ROLL_MOST));
    }
    for (int i = 0; i < count; i++) {
        int profile = summary_profile(&sources.summaries->record[near[i].index]);
        RollEntry entry = entry_of(sources, profile, as_ghost);
        add(roll, &entry);
    }
}

void roll_add_ghosts_near(Roll *roll, RollSources sources, int rating, int most) {
    add_nearest(roll, sources, rating, most, true);
}

void roll_add_best_ghosts(Roll *roll, RollSources sources, int most) {
    add_nearest(roll, sources, ABOVE_ALL, most, true);
}

void roll_add_champions(Roll *roll, RollSources sources, int most) {
    add_nearest(roll, sources, ABOVE_ALL, most, false);
}

void roll_add_house(Roll *roll, RollSources sources) {
    for (int i = 0; i < sources.house->count; i++) {
        const HouseGhost *ghost = &sources.house->ghost[i];
        add(roll, &(RollEntry){-1 - i, .rating = ghost->rating,
                               .fighters = {{ghost->character}, .count = 1}});
    }
}

int roll_place_of(RollSources sources, int rating) {
    int place = 1;
    for (int i = 0; i < sources.summaries->count; i++) {
        RecordHead head = record_head(sources.summaries->record[i].value);
        place += head.wins + head.losses > 0 && head.rating > rating;
    }
    return place;
}
