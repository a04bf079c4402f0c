/* Every fighter in the roster has all the art and text that the game will ask for. */
#include <string.h>

#include "games/fighter/fighter_fixture.h"
#include "games/fighter/game.h"
#include "games/fighter/session/flow.h"
#include "games/fighter/view/move_list.h"

enum { LATE_TICKS = 30 };

static void no_atlas_clip_effect_stage_or_demo_is_missing(void **state) {
    const FighterFixture *fixture = *state;
    assert_string_equal(fixture->problems.kept[0].text, "");
}

static void every_fighter_has_two_palettes_a_theme_and_pictures_of_the_right_size(void **state) {
    const FightArt *art = &((FighterFixture *)*state)->content->art;
    for (int i = 0; i < art->roster->count; i++) {
        const FigureArt *figure = &art->figure[i];
        assert_non_null(figure->colour[0]);
        assert_non_null(figure->colour[1]);
        assert_memory_not_equal(figure->colour[0]->colour, figure->colour[1]->colour,
                                sizeof figure->colour[0]->colour);
        assert_non_null(atlas_palette(art->effects, art->roster->character[i].element));
        const PortraitArt *portrait = &figure->portrait;
        assert_memory_not_equal(portrait->colour[0]->colour, portrait->colour[1]->colour,
                                sizeof portrait->colour[0]->colour);
        for (Mood mood = 0; mood < MOODS; mood++) {
            assert_int_equal(clip_sprite(portrait->icon[mood], 0).image->box.h, FACE_SIZE);
            Sprite bust = figure_portrait(art, (Look){i, 0, mood});
            assert_int_equal(bust.image->box.y + bust.image->box.h, 0);
            assert_in_range(-figure_portrait_eyes(bust), 110, 200);
        }
    }
}

static void every_attack_clip_has_the_phases_of_its_move(void **state) {
    const FightArt *art = &((FighterFixture *)*state)->content->art;
    for (int i = 0; i < art->roster->count; i++) {
        const Character *character = &art->roster->character[i];
        for (int index = 0; index < character->move_count; index++) {
            const Move *move = &character->move[index];
            int drawn = art->figure[i].clip[BODY_CLIPS + index]->phase_count;
            if (drawn != move->phase_count) {
                fail_msg("%s %s has %d phases, but its clip has %d", character->name, move->name,
                         move->phase_count, drawn);
            }
        }
    }
}

static void every_element_has_a_shot_that_loops_a_burst_a_trail_and_a_pillar(void **state) {
    static const char *const ELEMENTS[] = {"fire", "wind",  "earth", "ice",    "lightning", "water",
                                           "leaf", "smoke", "gold",  "shadow", "beacon",    "crab"};
    static const char *const PARTS[] = {"shot", "burst", "trail", "pillar"};
    const FightArt *art = &((FighterFixture *)*state)->content->art;
    for (int i = 0; i < COUNT_OF(ELEMENTS) * COUNT_OF(PARTS); i++) {
        int part = i % COUNT_OF(PARTS);
        Phrase name = phrase_format("%s_%s", ELEMENTS[i / COUNT_OF(PARTS)], PARTS[part]);
        const Clip *clip = atlas_clip(art->effects, name.text);
        assert_non_null(clip);
        assert_int_equal(clip->loops, part == 0);
        assert_true(clip_sprite(clip, 0).image->box.w > 0);
    }
}

static void show(FighterFixture *fixture, FlowStep step, int page) {
    fighter_fixture_show(fixture, step, page, LATE_TICKS);
    fighter_fixture_draw(fixture);
}

static void show_supers(FighterFixture *fixture, const Character *character) {
    Bout *bout = &fixture->session.bout;
    bout->match.flashing[0] = true;
    bout->match.freeze = SUPER_FREEZE_TICKS / 2;
    for (int index = 0; index < character->move_count; index++) {
        if (character->move[index].kind == KIND_SUPER && !character->move[index].second) {
            bout->scene.side[0].super_move = index;
            fighter_fixture_draw(fixture);
        }
    }
    bout->match.freeze = 0;
}

static void show_all_about(FighterFixture *fixture, int index) {
    const FightArt *art = &fixture->content->art;
    const Character *character = &art->roster->character[index];
    Session *session = &fixture->session;
    int rival = roster_find(art->roster, character->rival);
    fighter_fixture_start_direct(fixture, character->name,
                                 art->roster->character[rival >= 0 ? rival : index].name, "cpu");
    fighter_fixture_tap(fixture, 0, BUTTON_START);
    show_supers(fixture, character);
    session->bout.match.phase = MATCH_RESULT;
    session->bout.match.round_winner = session->bout.match.winner = 0;
    fighter_fixture_draw(fixture);
    session->match_config.setup.team[0].simple = true;
    show(fixture, STEP_VERSUS, 0);
    show(fixture, STEP_ORDER, 0);
    show(fixture, STEP_STORY, 0);
    show(fixture, STEP_STORY, 1);
    for (int quote = 0; quote < WIN_QUOTES; quote++) {
        show(fixture, STEP_RESULT, quote);
    }
    show(fixture, STEP_SELECT, 0);
    show(fixture, STEP_HELP, 0);
    show(fixture, STEP_HOW_TO, 0);
    show(fixture, STEP_ENDING, 0);
}

/* Each is drawn above the life bar, for either kind of controls. */
static void show_tips(FighterFixture *fixture, const char *name) {
    enum { TIP_TICKS = 3 * TICKS_PER_SECOND };
    for (int simple = 0; simple < 2; simple++) {
        fighter_fixture_start_direct(fixture, name, name, simple ? "simple" : "cpu");
        fixture->session.bout.match.side[0].stocks = 1;
        for (int tip = 0; tip < 2 * MOVE_LIST_ROWS_MOST; tip++) {
            fixture->session.bout.scene.tick = tip * TIP_TICKS;
            fighter_fixture_draw(fixture);
        }
    }
}

static void every_fighters_text_is_there_and_fits_in_both_languages(void **state) {
    FighterFixture *fixture = *state;
    for (int i = 0; i < fixture->content->art.roster->count; i++) {
        show_all_about(fixture, i);
        show_tips(fixture, fixture->content->art.roster->character[i].name);
    }
}

static void every_team_has_three_scenes_and_every_fighter_a_picture_to_end_on(void **state) {
    FighterFixture *fixture = *state;
    const FightArt *art = &fixture->content->art;
    for (int i = 0; i < art->roster->count; i++) {
        assert_non_null(art->figure[i].ending);
    }
    for (int i = 0; i < art->roster->team_count; i++) {
        assert_non_null(art->team_ending[i]);
        int scenes = atlas_clip_count(art->team_ending[i]);
        assert_true(scenes >= 3);
        fighter_fixture_start_direct(fixture, "bram", "bram", "cpu");
        Team *team = &fixture->session.player[0].team;
        team->count = TEAM_MOST;
        memcpy(team->character, art->roster->team[i].member, sizeof team->character);
        for (int page = 0; page < scenes; page++) {
            show(fixture, STEP_ENDING, page);
        }
    }
}

static void every_card_and_the_poster_draw_in_both_languages(void **state) {
    FighterFixture *fixture = *state;
    for (int language = 0; language < language_count(); language++) {
        fixture->ui->language = language;
        for (int age = 0; age < FIGHTER_GAME.opening_ticks + CARD_TICKS; age += 70) {
            for (int card = 0; card < (age < CARD_TICKS ? FIGHTER_GAME.card_count : 1); card++) {
                FIGHTER_GAME.draw_card(fixture->content, fixture->ui, card, age);
            }
            FIGHTER_GAME.draw_poster(fixture->content, fixture->ui, (Rect){9, 9, 290, 190}, age);
        }
    }
    assert_string_equal(fixture->ui->first_text_fault.text, "");
}

static void a_tip_turns_with_the_fighter_and_offers_the_super_only_with_a_stock(void **state) {
    FighterFixture *fixture = *state;
    const FightArt *art = &fixture->content->art;
    Match *match = &fixture->session.bout.match;
    fighter_fixture_start_direct(fixture, "bram", "bram", NULL);
    assert_contains(move_list_tip(art, fixture->ui, match, 0, 0).text, "↓↘→ Ⓐ/Ⓒ");
    assert_contains(move_list_tip(art, fixture->ui, match, 1, 0).text, "↓↙← Ⓐ/Ⓒ");
    assert_contains(move_list_tip(art, fixture->ui, match, 0, 1).text, "→↓↘ ");
    match->side[0].stocks = 1;
    assert_contains(move_list_tip(art, fixture->ui, match, 0, 1).text, "↓↘→↓↘→");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FIGHTER_TEST(no_atlas_clip_effect_stage_or_demo_is_missing),
        FIGHTER_TEST(every_fighter_has_two_palettes_a_theme_and_pictures_of_the_right_size),
        FIGHTER_TEST(every_attack_clip_has_the_phases_of_its_move),
        FIGHTER_TEST(every_element_has_a_shot_that_loops_a_burst_a_trail_and_a_pillar),
        FIGHTER_TEST(every_fighters_text_is_there_and_fits_in_both_languages),
        FIGHTER_TEST(every_team_has_three_scenes_and_every_fighter_a_picture_to_end_on),
        FIGHTER_TEST(every_card_and_the_poster_draw_in_both_languages),
        FIGHTER_TEST(a_tip_turns_with_the_fighter_and_offers_the_super_only_with_a_stock),
    };
    return cmocka_run_group_tests(tests, fighter_fixture_open, fighter_fixture_close);
}
