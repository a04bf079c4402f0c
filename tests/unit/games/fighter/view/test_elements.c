/* What elements bring to the picture: supers' backdrops and finishes, and victims' looks. */
#include <string.h>

#include "base/hash.h"
#include "games/fighter/fighter_fixture.h"

enum { SUPER_TICKS = 420, FIRST_BLOW_BY = 120 };

typedef enum { FORM_PLAIN, FORM_MAX, FORM_DESPERATION, FORMS } Form;

/* `stick` is BUTTON_LEFT for the second super. */
static void start_either_super(FighterFixture *fixture, int character, Buttons stick, Form form,
                               int victim_life) {
    const char *name = fixture->content->art.roster->character[character].name;
    fighter_fixture_start_direct(fixture, name, "bram", "simple");
    Match *match = &fixture->session.bout.match;
    training_place(match, -40, 40);
    match->side[0].stocks = 3;
    match->side[0].fighter.life = DESPERATE_LIFE;
    match->side[0].fighter.max_ticks = form == FORM_MAX ? MAX_MODE_TICKS : 0;
    match->side[1].fighter.life = victim_life;
    fighter_fixture_tap(fixture, 0, stick | BUTTON_C | (form == FORM_DESPERATION ? BUTTON_A : 0));
    assert_true(match->freeze > 0);
}

static void start_super(FighterFixture *fixture, int character, Form form, int victim_life) {
    start_either_super(fixture, character, 0, form, victim_life);
}

static const Canvas *drawn_backdrop(FighterFixture *fixture, Colour under) {
    Canvas *canvas = fixture->ui->canvas;
    canvas_fill(canvas, SCREEN_BOX, under);
    scene_draw_backdrop(&fixture->content->art, &fixture->session.bout.scene, canvas);
    return canvas;
}

static uint64_t hash_of(const Canvas *canvas) {
    uint64_t hash = 0;
    for (int i = 0; i < canvas->w * canvas->h; i++) {
        hash = hash_quick(hash, RGB(canvas->pixels[i]));
    }
    return hash;
}

/* Of 255. */
static int brightness_of(const Canvas *canvas) {
    enum { STRIDE = 37 };
    int sum = 0;
    for (int i = 0; i < SCREEN_W * SCREEN_H; i += STRIDE) {
        uint32_t pixel = canvas->pixels[i];
        sum += (int)((pixel >> 16 & 255) * 3 + (pixel >> 8 & 255) * 6 + (pixel & 255)) / 10;
    }
    return sum / (SCREEN_W * SCREEN_H / STRIDE);
}

static void every_element_in_the_roster_has_looks_of_its_own(void **state) {
    const FightArt *art = &((FighterFixture *)*state)->content->art;
    for (int i = 0; i < art->roster->count; i++) {
        assert_string_equal(art->element[art->figure[i].element].name,
                            art->roster->character[i].element);
    }
    for (int i = 0; i < art->element_count; i++) {
        const ElementArt *element = &art->element[i];
        assert_in_range(element->backdrop.count, 3, BACKDROP_LAYERS_MOST);
        assert_true(element->cling->loops);
        assert_true(clip_sprite(element->blast, element->blast->ticks / 2).image->box.w > 240);
        assert_int_equal(element->skull != NULL, strcmp(element->name, "lightning") == 0);
        for (int other = 0; other < i; other++) {
            assert_memory_not_equal(art->figure[0].coated[i][0].colour,
                                    art->figure[0].coated[other][0].colour,
                                    sizeof element->coat->colour);
        }
    }
}

static void an_element_without_looks_is_refused_by_name(void **state) {
    Error miss = {0};
    element_find(((FighterFixture *)*state)->content->art.effects, "custard", &miss);
    assert_non_null(strstr(miss.text, "custard"));
}

static void each_form_of_each_super_covers_the_screen_with_its_own_moving_backdrop(void **state) {
    FighterFixture *fixture = *state;
    const FightArt *art = &fixture->content->art;
    uint64_t seen[CHARACTERS_MOST * FORMS];
    for (int i = 0; i < art->roster->count * FORMS; i++) {
        start_super(fixture, i / FORMS, i % FORMS, LIFE_FULL);
        fighter_fixture_run(fixture, SUPER_FREEZE_TICKS + 8);
        seen[i] = hash_of(drawn_backdrop(fixture, RGB(0xff00ff)));
        assert_int_equal(hash_of(drawn_backdrop(fixture, RGB(0x00ff00))), seen[i]);
        for (int other = 0; other < i; other++) {
            bool alike = art->figure[other / FORMS].element == art->figure[i / FORMS].element;
            assert_true(seen[other] != seen[i] || (alike && other / FORMS != i / FORMS));
        }
        fighter_fixture_run(fixture, 1);
        assert_int_not_equal(hash_of(drawn_backdrop(fixture, RGB(0))), seen[i]);
        fighter_fixture_run(fixture, SUPER_TICKS);
        assert_int_equal(fixture->session.bout.scene.super.open, 0);
    }
}

static void a_victim_wears_the_blows_element_until_they_can_act(void **state) {
    FighterFixture *fixture = *state;
    const FightArt *art = &fixture->content->art;
    const Bout *bout = &fixture->session.bout;
    const SceneSide *victim = &bout->scene.side[1];
    for (int i = 0; i < art->roster->count; i++) {
        const Character *character = &art->roster->character[i];
        start_super(fixture, i, FORM_PLAIN, LIFE_FULL);
        for (int tick = 0; tick < FIRST_BLOW_BY && victim->affliction_ticks == 0; tick++) {
            fighter_fixture_run(fixture, 1);
        }
        assert_true(victim->affliction_ticks > 0);
        /* Mammoth is of the earth, but his super's blows are ice. */
        assert_string_equal(art->element[victim->element].name,
                            strcmp(character->name, "mammoth") ? character->element : "ice");
        for (int tick = 0; tick < SUPER_TICKS; tick++) {
            fighter_fixture_run(fixture, 1);
            assert_false(fighter_is_free(&bout->match.side[1].fighter) && victim->affliction_ticks);
        }
    }
}

static int brightness_of_the_knockout(FighterFixture *fixture) {
    for (int tick = 0; tick < SUPER_TICKS && fixture->session.bout.match.phase != MATCH_KO;
         tick++) {
        fighter_fixture_run(fixture, 1);
    }
    assert_int_equal(fixture->session.bout.match.phase, MATCH_KO);
    return brightness_of(drawn_backdrop(fixture, RGB(0x808080)));
}

static void a_finish_by_super_begins_in_black_and_any_other_in_white(void **state) {
    FighterFixture *fixture = *state;
    for (int i = 0; i < fixture->content->art.roster->count; i++) {
        start_super(fixture, i, FORM_PLAIN, 1);
        assert_in_range(brightness_of_the_knockout(fixture), 0, 40);
    }
    start_super(fixture, 0, FORM_PLAIN, LIFE_FULL);
    fighter_fixture_run(fixture, SUPER_TICKS);
    training_place(&fixture->session.bout.match, -40, 40);
    fixture->session.bout.match.side[1].fighter.life = 1;
    fighter_fixture_tap(fixture, 0, BUTTON_D);
    assert_in_range(brightness_of_the_knockout(fixture), 220, 255);
}

/* A flash is a rise and a fall, each of a tenth of the range, in the whole picture's brightness.
 * Returns how many rises and falls there were. */
static int watch_for_flashes(FighterFixture *fixture) {
    enum { SWING = 25, SWINGS_A_SECOND_MOST = 6, WATCHED_TICKS = 260 };
    const Match *match = &fixture->session.bout.match;
    const Roster *roster = fixture->content->art.roster;
    int swung_at[WATCHED_TICKS];
    int swings = 0;
    int way = -1;
    int extreme = 255;
    for (int tick = 0; tick < WATCHED_TICKS; tick++) {
        bout_draw(&fixture->content->art, &fixture->session.bout, fixture->ui);
        int change = (brightness_of(fixture->ui->canvas) - extreme) * way;
        extreme += change > 0 || change <= -SWING ? change * way : 0;
        if (change <= -SWING) {
            way = -way;
            assert_true(swings < SWINGS_A_SECOND_MOST ||
                        tick - swung_at[swings - SWINGS_A_SECOND_MOST] >= TICKS_PER_SECOND);
            swung_at[swings++] = tick;
        }
        /* A counter super shows nothing until it is struck. */
        const Phase *phase = fighter_phase(roster, &match->side[0].fighter);
        fixture->closed[1] = phase && phase->counter_heights && match->freeze == 0 ? BUTTON_D : 0;
        fighter_fixture_run(fixture, 1);
    }
    return swings;
}

/* The quick run tries both supers of everyone, with the forms and the knockout taken in turn. */
static void no_super_or_finish_flashes_more_than_three_times_a_second(void **state) {
    enum { SUPERS = 2, VARIANTS = 2 * FORMS, FRAIL_LIFE = 100 };
    FighterFixture *fixture = *state;
    int supers = SUPERS * fixture->content->art.roster->count;
    for (int i = 0; i < test_size(supers, VARIANTS * supers); i++) {
        int super = i % supers;
        int variant = (super + super / VARIANTS + i / supers) % VARIANTS;
        int life = variant < FORMS ? FRAIL_LIFE : LIFE_FULL;
        start_either_super(fixture, super / SUPERS, super % SUPERS ? BUTTON_LEFT : 0,
                           variant % FORMS, life);
        int swings = watch_for_flashes(fixture);
        assert_true(fixture->session.bout.match.side[1].fighter.life < life);
        assert_true(life == LIFE_FULL || swings >= 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FIGHTER_TEST(every_element_in_the_roster_has_looks_of_its_own),
        FIGHTER_TEST(an_element_without_looks_is_refused_by_name),
        FIGHTER_TEST(each_form_of_each_super_covers_the_screen_with_its_own_moving_backdrop),
        FIGHTER_TEST(a_victim_wears_the_blows_element_until_they_can_act),
        FIGHTER_TEST(a_finish_by_super_begins_in_black_and_any_other_in_white),
        FIGHTER_TEST(no_super_or_finish_flashes_more_than_three_times_a_second),
    };
    return cmocka_run_group_tests(tests, fighter_fixture_open, fighter_fixture_close);
}
