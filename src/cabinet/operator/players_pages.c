#include "cabinet/operator/players_pages.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* A restore or a late partition can take the directory past its limit. */
enum { LISTED_MOST = PROFILES_MOST * 3 / 2 };
enum { SECONDS_AN_HOUR = 3600, SECONDS_A_DAY = 24 * SECONDS_AN_HOUR };

static Profiles *profiles_of(const void *parts) {
    return ((const PlayersParts *)parts)->profiles;
}

static int by_initials(const void *a, const void *b) {
    const Profile *one = a;
    const Profile *other = b;
    int order = strcmp(one->initials, other->initials);
    return order != 0 ? order : (one->id > other->id) - (one->id < other->id);
}

static int by_last_use(const void *a, const void *b) {
    const Profile *one = a;
    const Profile *other = b;
    int order = (one->last_used > other->last_used) - (one->last_used < other->last_used);
    return order != 0 ? order : by_initials(a, b);
}

/* The state of a list of profiles: their places in the directory, in the list's order. */
typedef struct {
    ListState list;
    int count;
    int16_t place[LISTED_MOST];
} ProfileList;

static const Profile *listed(const void *parts, const void *state, int index) {
    const Directory *directory = &profiles_of(parts)->directory;
    return &directory->profile[((const ProfileList *)state)->place[index]];
}

static void sort(ProfileList *sorted, const Directory *directory,
                 int (*compare)(const void *, const void *)) {
    Profile *copy = memory_new((size_t)directory->count + 1, sizeof *copy);
    for (int i = 0; i < directory->count; i++) {
        copy[i] = directory->profile[i];
    }
    qsort(copy, (size_t)directory->count, sizeof *copy, compare);
    sorted->count = min_int(directory->count, LISTED_MOST);
    for (int i = 0; i < sorted->count; i++) {
        sorted->place[i] = (int16_t)(directory_get(directory, copy[i].id) - directory->profile);
    }
    free(copy);
}

static Phrase duration(int64_t seconds) {
    return phrase_format("%lld:%02lld", (long long)(seconds / 60), (long long)(seconds % 60));
}

static Phrase unused_for(const Profiles *profiles, const Profile *profile, Ui *ui) {
    int64_t seconds = profiles_now(profiles) - profile->last_used;
    return seconds >= 2 * SECONDS_A_DAY
               ? TR_FILL(ui, "operator.player.days", NUMBER(seconds / SECONDS_A_DAY))
               : TR_FILL(ui, "operator.player.hours",
                         NUMBER(seconds > 0 ? seconds / SECONDS_AN_HOUR : 0));
}

static Phrase paid_time(int64_t seconds, Ui *ui) {
    return seconds > 0 ? TR_FILL(ui, "operator.player.paid", duration(seconds).text) : (Phrase){0};
}

/* ---- One player; the argument is their id */

enum { ROW_RESET_PIN, ROW_DELETE, ROW_HIDE, PLAYER_ROWS };

static void describe_action(const ListView *view, Ui *ui, int index, ListRow *row) {
    const Profiles *profiles = profiles_of(view->parts);
    const Profile *profile = directory_get(&profiles->directory, view->argument);
    static const char *const KEYS[] = {"player.reset_pin", "player.delete", "player.hide"};
    row_name(row, index == ROW_HIDE && profile && profile->hidden ? "player.show" : KEYS[index]);
    row->label =
        TR_FILL(ui, phrase_format("operator.%s", row->key).text, profile ? profile->initials : "");
    row->asks_first = index != ROW_HIDE;
    row->disabled = !profile;
    int seconds = owed_seconds_to(profiles->owed, view->argument);
    if (profile && index == ROW_RESET_PIN && !profiles_can_reset_pin(profiles, profile->id)) {
        row_disable(row, ui, "player.reset_pending");
    } else if (index == ROW_DELETE && seconds > 0) {
        row->value = paid_time(seconds, ui);
        row->help = TR_FILL(ui, "operator.player.delete_paid", duration(seconds).text);
    }
}

static void change_player(const ListChoice *choice) {
    Profiles *profiles = profiles_of(choice->parts);
    const Profile *profile = directory_get(&profiles->directory, choice->argument);
    if (profile && choice->index == ROW_HIDE) {
        profiles_set_hidden(profiles, profile->id, !profile->hidden);
        return;
    }
    if (profile) {
        (choice->index == ROW_RESET_PIN ? profiles_reset_pin : profiles_delete)(profiles,
                                                                                choice->argument);
    }
    screen_close(choice->tick->stack, 0);
}

const ListPage PLAYER_PAGE = {LIST_SCREEN("player", ListState), .rows = PLAYER_ROWS,
                              .describe = describe_action, .act = change_player};

/* ---- Clearing those who have stayed away longest */

enum { BATCH_MOST = 100 };
static const int BATCHES[] = {10, BATCH_MOST};

static void sort_by_last_use(void *state, const ScreenTick *tick) {
    sort(state, &profiles_of(SCREEN_PARTS(tick))->directory, by_last_use);
}

static void describe_batch(const ListView *view, Ui *ui, int index, ListRow *row) {
    const Profiles *profiles = profiles_of(view->parts);
    const ProfileList *sorted = view->state;
    int count = BATCHES[index];
    row_name(row, phrase_format("players.clear%d", count).text);
    row->label = TR_FILL(ui, "operator.players.clear", NUMBER(count));
    row->asks_first = true;
    if (sorted->count <= count) {
        row_disable(row, ui, "players.too_few");
        return;
    }
    int64_t seconds = 0;
    int holders = 0;
    for (int i = 0; i < count; i++) {
        int own = owed_seconds_to(profiles->owed, listed(view->parts, sorted, i)->id);
        seconds += own;
        holders += own > 0;
    }
    row->value = paid_time(seconds, ui);
    row->help = TR_FILL(ui, holders ? "operator.players.clear_paid" : "operator.players.clear_free",
                        unused_for(profiles, listed(view->parts, sorted, count - 1), ui).text,
                        NUMBER(holders), duration(seconds).text);
}

static void clear_batch(const ListChoice *choice) {
    int ids[BATCH_MOST];
    int count = BATCHES[choice->index];
    for (int i = 0; i < count; i++) {
        ids[i] = listed(choice->parts, choice->state, i)->id;
    }
    for (int i = 0; i < count; i++) {
        profiles_delete(profiles_of(choice->parts), ids[i]);
    }
    sort_by_last_use(choice->state, choice->tick);
}

const ListPage UNUSED_PLAYERS_PAGE = {LIST_SCREEN("unused_players", ProfileList),
                                      .screen.enter = sort_by_last_use, .rows = COUNT_OF(BATCHES),
                                      .describe = describe_batch, .act = clear_batch};

/* ---- Everyone, by initials, and last the way to the page above */

static void sort_by_initials(void *state, const ScreenTick *tick) {
    sort(state, &profiles_of(SCREEN_PARTS(tick))->directory, by_initials);
}

static void tick_players(void *state, const ScreenTick *tick) {
    ProfileList *sorted = state;
    Menu *menu = &sorted->list.menu;
    int step = tick->pad.held & (BUTTON_UP | BUTTON_DOWN) ? 0 : buttons_x(tick->pad.repeated);
    if (step != 0 && menu->cursor < sorted->count) {
        char letter = listed(SCREEN_PARTS(tick), sorted, menu->cursor)->initials[0];
        while (menu->cursor + step >= 0 && menu->cursor < sorted->count &&
               listed(SCREEN_PARTS(tick), sorted, menu->cursor)->initials[0] == letter) {
            menu->cursor += step;
        }
        events_sound(tick->events, "menu.move", 0);
    }
    list_tick(state, tick);
}

static void resume_players(void *state, const ScreenTick *tick, int result) {
    (void)result;
    sort_by_initials(state, tick);
}

static int count_players(const ListView *view) {
    return ((const ProfileList *)view->state)->count + 1;
}

static Phrase describe_progress(const Profiles *profiles, const Profile *profile, Ui *ui) {
    Phrase text = phrase_format("%s", profile->initials);
    for (int game = 0; game < profiles->lineup->count; game++) {
        const Slot *slot = &profiles->lineup->slot[game];
        Bytes summary = records_get(&slot->summaries, summary_key(profile->id).text);
        if (summary.data && slot->game->describe_summary) {
            text =
                phrase_format("%s   %s", text.text, slot->game->describe_summary(ui, summary).text);
        }
    }
    return text;
}

static void describe_player(const ListView *view, Ui *ui, int index, ListRow *row) {
    const Profiles *profiles = profiles_of(view->parts);
    const ProfileList *sorted = view->state;
    if (index == sorted->count) {
        row_name(row, sorted->count ? "unused_players" : "players.none");
        row->disabled = sorted->count == 0;
        return;
    }
    const Profile *profile = listed(view->parts, sorted, index);
    row_name(row, "player");
    row->label = describe_progress(profiles, profile, ui);
    row->value = paid_time(owed_seconds_to(profiles->owed, profile->id), ui);
    row->help = TR_FILL(ui, "operator.player.seen", unused_for(profiles, profile, ui).text,
                        NUMBER(sorted->count), NUMBER(PROFILES_MOST));
}

static void open_player(const ListChoice *choice) {
    const ProfileList *sorted = choice->state;
    if (choice->index < sorted->count) {
        screen_open(choice->tick->stack, PAGE_PLAYER,
                    listed(choice->parts, sorted, choice->index)->id);
    } else {
        screen_open(choice->tick->stack, PAGE_UNUSED_PLAYERS, 0);
    }
}

const ListPage PLAYERS_PAGE = {.screen = {.name = "players",
                                          .state_size = sizeof(ProfileList),
                                          .traits = TRAITS_OF_PAGE | TRAIT_LIST,
                                          .enter = sort_by_initials,
                                          .tick = tick_players,
                                          .resume = resume_players,
                                          .draw = list_draw,
                                          .status = list_status},
                               .count = count_players,
                               .describe = describe_player,
                               .act = open_player};
