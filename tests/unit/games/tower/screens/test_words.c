/* All that the shipped tower can put on the screen fits there, in both languages. */
#include <string.h>

#include "base/hash.h"
#include "games/tower/game.h"
#include "games/tower/tower_fixture.h"
#include "games/tower/view/parts.h"

static uint64_t hash_of_box(const Canvas *canvas, Rect box) {
    uint64_t hash = HASH_START;
    for (int y = box.y; y < box.y + box.h; y++) {
        hash = hash_bytes(hash, canvas->pixels + y * canvas->w + box.x,
                          sizeof(Colour) * (size_t)box.w);
    }
    return hash;
}

static void every_line_of_dialogue_fits_in_half_the_map(void **state) {
    TowerFixture *fixture = *state;
    const TowerPack *pack = fixture->content->cache.pack[CACHE_SHIPPED];
    tower_fixture_launch(fixture, LAUNCH_DIRECT);
    assert_true(pack->line_count > 0);
    for (int i = 0; i < pack->line_count * language_count(); i++) {
        const TowerLine *line = &pack->line[i / language_count()];
        fixture->ui->language = i % language_count();
        TowerView view = {fixture->ui,
                          fixture->ui->canvas,
                          fixture->content->art,
                          .pack = pack,
                          .looks = fixture->content->looks,
                          .playback = &fixture->climb->playback};
        Rect box = tower_dialogue_draw_line(&view, line, true, 100);
        assert_string_equal(fixture->ui->first_text_fault.text, "");
        if (box.h > MAP_PX / 2) {
            fail_msg("too long: %s", tower_text(&line->text, fixture->ui->language));
        }
    }
}

static void every_floor_and_its_book_can_be_drawn_with_the_largest_figures(void **state) {
    TowerFixture *fixture = *state;
    const TowerPack *pack = fixture->content->cache.pack[CACHE_SHIPPED];
    tower_fixture_launch(fixture, LAUNCH_DIRECT);
    TowerClimb *climb = fixture->climb;
    for (int floor = 0; floor < pack->floor_count; floor++) {
        int figure = floor % 3 ? 10 + floor * 9 : STAT_MOST;
        climb->state.hero = (TowerHero){figure, figure, figure, figure, .floor = (int16_t)floor};
        climb->state.tally.kills = 1;
        for (int item = 0; item < ITEM_KINDS; item++) {
            climb->state.hero.carried[item] = floor % 2 ? 1 : CARRY_MOST;
        }
        tower_playback_reset(&climb->playback, &climb->state);
        tower_fixture_play(fixture, "C");
        assert_int_equal(tower_fixture_screen(fixture), TOWER_BOOK);
        tower_fixture_play(fixture, "B");
    }
}

static void every_item_has_a_picture_a_name_and_a_use(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_launch(fixture, LAUNCH_DIRECT);
    TowerClimb *climb = fixture->climb;
    for (int item = TILE_FIRST_ITEM; item < TILE_ITEMS_END; item++) {
        assert_non_null(fixture->content->looks[CACHE_SHIPPED].of[item]);
        climb->playback.effects.toast = (TowerToast){TOAST_TREASURE, .tile = (Tile)item};
        tower_fixture_draw(fixture);
        climb->state.hero.carried[item - TILE_FIRST_ITEM] = 3;
    }
    tower_fixture_play(fixture, "DA");
    for (int row = 0; row < tower_choices_on_show(&fixture->visit->screens)->count; row++) {
        tower_fixture_play(fixture, "d");
        tower_fixture_draw(fixture);
    }
}

static void every_boss_has_a_portrait(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_launch(fixture, LAUNCH_DIRECT);
    const TowerPack *pack = fixture->content->cache.pack[CACHE_SHIPPED];
    for (int i = 0; i < pack->monster_count; i++) {
        if (pack->monster[i].boss) {
            assert_non_null(fixture->content->looks[CACHE_SHIPPED].bust[TILE_FIRST_MONSTER + i]);
        }
    }
}

static void every_message_and_every_row_of_the_menu_has_its_words(void **state) {
    TowerFixture *fixture = *state;
    TowerToast *toast = &fixture->climb->playback.effects.toast;
    tower_fixture_launch(fixture, LAUNCH_DIRECT);
    for (int refusal = REFUSAL_LAVA; refusal < REFUSAL_KINDS; refusal++) {
        *toast = (TowerToast){TOAST_REFUSAL, refusal, TILE_KEY_YELLOW, STAT_MOST};
        tower_fixture_draw(fixture);
    }
    for (int kind = TOAST_FLOOR; kind < TOAST_KINDS; kind++) {
        *toast = (TowerToast){kind, .amount = kind == TOAST_ENDLESS ? 0 : 200};
        tower_fixture_draw(fixture);
    }
    tower_fixture_play(fixture, "D");
    for (int row = 0; row < tower_choices_on_show(&fixture->visit->screens)->count; row++) {
        tower_fixture_play(fixture, "d");
        tower_fixture_draw(fixture);
    }
}

static void the_attract_cards_fit(void **state) {
    TowerFixture *fixture = *state;
    for (int i = 0; i < TOWER_GAME.card_count * language_count(); i++) {
        fixture->ui->language = i % language_count();
        TOWER_GAME.draw_card(fixture->content, fixture->ui, i / language_count(), CARD_TICKS / 2);
        assert_string_equal(fixture->ui->first_text_fault.text, "");
    }
}

static void the_floor_browser_offers_to_fly_only_with_the_staff(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_launch(fixture, LAUNCH_DIRECT);
    tower_fixture_play(fixture, "D");
    tower_fixture_choose(fixture, ROW_FLOORS, 0);
    uint64_t buttons[2];
    for (int staffs = 0; staffs < 2; staffs++) {
        fixture->climb->state.hero.carried[TILE_STAFF - TILE_FIRST_ITEM] = (int16_t)staffs;
        tower_fixture_draw(fixture);
        buttons[staffs] = hash_of_box(fixture->ui->canvas, BUTTONS_PLATE);
    }
    assert_int_not_equal(buttons[0], buttons[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TOWER_TEST(every_line_of_dialogue_fits_in_half_the_map),
        TOWER_TEST(every_floor_and_its_book_can_be_drawn_with_the_largest_figures),
        TOWER_TEST(every_item_has_a_picture_a_name_and_a_use),
        TOWER_TEST(every_boss_has_a_portrait),
        TOWER_TEST(every_message_and_every_row_of_the_menu_has_its_words),
        TOWER_TEST(the_attract_cards_fit),
        TOWER_TEST(the_floor_browser_offers_to_fly_only_with_the_staff),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
