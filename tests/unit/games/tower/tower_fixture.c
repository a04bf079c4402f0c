#include "games/tower/tower_fixture.h"

#include <string.h>

#include "base/memory.h"
#include "games/tower/game.h"

enum { PLAYGROUND = 1 };

/* The content outlives each cabinet, so that a power cut is quick. */
static TowerContent *content;

static void *load(const GameSetup *setup, Error *error) {
    (void)setup, (void)error;
    return content;
}

static void keep(void *kept) {
    (void)kept;
}

void tower_fixture_cut(TowerFixture *fixture) {
    static Game tower;
    static const Game *const GAMES_HERE[] = {&tower, NULL};
    tower = TOWER_GAME;
    tower.load = load;
    tower.unload = keep;
    cab_close(NULL);
    Path config = test_file("tower.ini", fixture->ini.text);
    Error error;
    cab = cabinet_open(&(CabinetSetup){config.text, fixture->folder.text, .games = GAMES_HERE},
                       &error);
    assert_non_null(cab);
    fixture->ini_in_use = fixture->ini;
    fixture->ui = cab->ui;
    fixture->visit = cab->lineup.slot[0].state;
    fixture->climb = &fixture->visit->climb;
    fixture->over = true;
}

void tower_fixture_reload(TowerFixture *fixture, const char *packs_folder, Problems *problems) {
    Error error = {0};
    TOWER_GAME.unload(content);
    fixture->content = content =
        TOWER_GAME.load(&(GameSetup){.packs_folder = packs_folder, .problems = problems}, &error);
    if (!content) {
        fail_msg("%s", error.text);
    }
    tower_fixture_cut(fixture);
}

int tower_fixture_setup(void **state) {
    static int tests;
    TowerFixture *fixture = memory_new(1, sizeof *fixture);
    Problems problems = {0};
    fixture->folder = test_path(phrase_format("state %d", tests++).text);
    tower_fixture_reload(fixture, "tests/fixtures/tower-visit", &problems);
    assert_string_equal(problems.kept[0].text, "");
    *state = fixture;
    return 0;
}

int tower_fixture_teardown(void **state) {
    cab_close(NULL);
    TOWER_GAME.unload(content);
    content = NULL;
    free(*state);
    return 0;
}

void tower_fixture_draw(TowerFixture *fixture) {
    for (int language = 0; language < language_count() && !fixture->over; language++) {
        fixture->ui->language = language;
        running_draw(&cab->running, fixture->ui);
        assert_string_equal(fixture->ui->first_text_fault.text, "");
    }
}

TowerScreenId tower_fixture_screen(const TowerFixture *fixture) {
    return (TowerScreenId)screen_top(&fixture->visit->screens);
}

static const SignIn *panel(const TowerFixture *fixture) {
    return &cab->running.sitter[fixture->seat].sign_in;
}

static void tick(TowerFixture *fixture, int seat, Buttons closed) {
    TowerScreenId screen = tower_fixture_screen(fixture);
    int panel_screen = screen_top(&panel(fixture)->screens);
    const char *note = panel(fixture)->form.note;
    for (int i = 0; i < SEATS; i++) {
        pad_advance(&fixture->pad[i], i == seat ? closed : 0);
    }
    events_clear(&cab->sound.events);
    fixture->over = !running_tick(&cab->running, fixture->pad, &cab->sound.events);
    cab->till.money_came = false;
    persistence_commit(&cab->persistence, ++cab->tick);
    if (tower_fixture_screen(fixture) != screen ||
        screen_top(&panel(fixture)->screens) != panel_screen || panel(fixture)->form.note != note ||
        fixture->climb->playback.effects.toast.age == 1) {
        tower_fixture_draw(fixture);
    }
}

void tower_fixture_launch(TowerFixture *fixture, LaunchKind kind) {
    if (!fixture->over || strcmp(fixture->ini.text, fixture->ini_in_use.text) != 0) {
        tower_fixture_cut(fixture);
    }
    if (kind == LAUNCH_PLAY && !till_is_free(&cab->till) && owed_starts_in_all(&cab->owed) == 0) {
        books_give_service(&cab->ledger.books, 1);
        fixture->launches_paid++;
    }
    bool seats[SEATS] = {fixture->seat == 0, fixture->seat == 1};
    assert_true(running_start(&cab->running, &cab->lineup.slot[0], kind, seats));
    tick(fixture, 0, 0);
    tower_fixture_draw(fixture);
}

void tower_fixture_hold(TowerFixture *fixture, int seat, Buttons closed, int ticks) {
    for (int i = 0; i < ticks && !fixture->over; i++) {
        tick(fixture, seat, closed);
    }
}

void tower_fixture_wait_seconds(TowerFixture *fixture, int seconds) {
    tower_fixture_hold(fixture, 0, 0, seconds * TICKS_PER_SECOND);
}

void tower_fixture_fiddle(TowerFixture *fixture, int seconds) {
    for (int i = 0; i < seconds; i++) {
        tower_fixture_hold(fixture, fixture->seat, BUTTON_C, 1);
        tower_fixture_hold(fixture, 0, 0, TICKS_PER_SECOND - 1);
    }
}

void tower_fixture_play(TowerFixture *fixture, const char *taps) {
    static const char BUTTONS[] = "udlrABCDS";
    for (; *taps; taps++) {
        const char *button = strchr(BUTTONS, *taps);
        if (button) {
            tower_fixture_hold(fixture, fixture->seat, (Buttons)(1 << (button - BUTTONS)), 1);
        }
        tower_fixture_hold(fixture, 0, 0, button ? 1 : TICKS_PER_SECOND / 2);
    }
}

void tower_fixture_give_credits(TowerFixture *fixture, int credits) {
    books_give_service(&cab->ledger.books, credits);
    cab->till.money_came = true;
    tower_fixture_hold(fixture, 0, 0, 1);
}

void tower_fixture_choose(TowerFixture *fixture, TowerRowKind kind, int value) {
    const TowerChoices *choices = tower_choices_on_show(&fixture->visit->screens);
    for (int tries = 0; choices && tries < choices->count; tries++) {
        TowerRow row = tower_choices_row(choices);
        if (row.kind == kind && (value == 0 || row.value == value)) {
            tower_fixture_play(fixture, "A");
            return;
        }
        tower_fixture_play(fixture, "d");
    }
    fail_msg("the %s screen has no row %d", tower_fixture_status("tower.page").text, kind);
}

void tower_fixture_type(TowerFixture *fixture, const char *text) {
    bool is_pin = strlen(text) == PIN_LENGTH;
    assert_int_equal(sign_in_step(&cab->running.sitter[fixture->seat].sign_in),
                     is_pin ? SIGNING_PIN : SIGNING_INITIALS);
    for (; *text; text++) {
        for (char shown = is_pin ? '0' : 'A'; shown < *text; shown++) {
            tower_fixture_play(fixture, "d");
        }
        tower_fixture_play(fixture, "A");
    }
}

void tower_fixture_new_game(TowerFixture *fixture) {
    tower_fixture_launch(fixture, LAUNCH_PLAY);
    tower_fixture_choose(fixture, ROW_NEW, 0);
    tower_fixture_choose(fixture, ROW_PACK, PLAYGROUND);
    tower_fixture_play(fixture, "B");
    tower_fixture_hold(fixture, 0, 0, 1);
}

static void wait_for_records(TowerFixture *fixture) {
    enum { LOADING_TICKS = 6 };
    tower_fixture_hold(fixture, 0, 0, LOADING_TICKS);
}

void tower_fixture_give_name(TowerFixture *fixture, const char *initials, const char *pin) {
    tower_fixture_type(fixture, initials);
    tower_fixture_type(fixture, pin);
    tower_fixture_play(fixture, sign_in_step(panel(fixture)) == SIGNING_CLAIM ? "dA" : ".A");
    wait_for_records(fixture);
    assert_string_equal(tower_fixture_status("tower.player").text, initials);
}

void tower_fixture_leave_as(TowerFixture *fixture, const char *initials, const char *pin) {
    tower_fixture_play(fixture, "D");
    tower_fixture_choose(fixture, ROW_LEAVE, 0);
    if (tower_fixture_screen(fixture) == TOWER_KEEP) {
        tower_fixture_choose(fixture, initials ? ROW_SIGN_UP : ROW_STAY_GUEST, 0);
    }
    if (tower_fixture_screen(fixture) == TOWER_SIGNING) {
        tower_fixture_give_name(fixture, initials, pin);
    }
    tower_fixture_wait_seconds(fixture, 4);
    assert_true(fixture->over);
}

void tower_fixture_sign_in(TowerFixture *fixture, const char *initials, const char *pin) {
    tower_fixture_choose(fixture, ROW_SIGN_IN, 0);
    tower_fixture_type(fixture, initials);
    tower_fixture_type(fixture, pin);
    wait_for_records(fixture);
}

void tower_fixture_load(TowerFixture *fixture, int slot) {
    tower_fixture_play(fixture, "D");
    tower_fixture_choose(fixture, ROW_LOAD, 0);
    tower_fixture_choose(fixture, ROW_SLOT, slot);
}

void tower_fixture_start_over(TowerFixture *fixture) {
    tower_fixture_play(fixture, "D");
    tower_fixture_choose(fixture, ROW_RESTART, 0);
    tower_fixture_choose(fixture, ROW_CONFIRM, 0);
    tower_fixture_play(fixture, "B");
}

Phrase tower_fixture_status(const char *path) {
    Status status = {0};
    running_status(&cab->running, &status);
    const StatusField *field = status_find(&status, path);
    return phrase_format("%s", field ? field->value : "");
}

int tower_fixture_seconds(const TowerFixture *fixture) {
    return tower_clock_seconds(&fixture->visit->clock);
}

int tower_fixture_spent(const TowerFixture *fixture) {
    return (int)cab_book(BOOK_SPENT) - fixture->launches_paid;
}

int tower_fixture_banked(const char *initials, const char *pin) {
    if (!initials) {
        return owed_seconds_to(&cab->owed, GUEST);
    }
    const Profile *profile = directory_find(&cab->profiles.directory, initials, pin);
    assert_non_null(profile);
    return owed_seconds_to(&cab->owed, profile->id);
}

TowerSaves tower_fixture_saves(const TowerFixture *fixture) {
    GameInput input = {.records = &cab->lineup.slot[0].records};
    input.seat[fixture->seat].records = &cab->running.sitter[fixture->seat].records;
    return tower_player_saves(&fixture->visit->player, &input);
}

int tower_fixture_count_records(const char *prefix) {
    const Records *records = &cab->lineup.slot[0].records;
    int count = 0;
    while (records_has_prefix(records, records_seek(records, prefix) + count, prefix)) {
        count++;
    }
    return count;
}
