/* The champion's ending, page by page: the host concedes, one story is told, and then come the
 * crown, the boss if he was earned, and the staff roll. The story is a named team's scenes, or else
 * the leader's tale: each does something different with the prize, so no two can both be told. */
#include "games/fighter/screens/ending/pages.h"
#include "games/fighter/session/regular.h"
#include "games/fighter/session/seats.h"

typedef enum {
    PAGE_CONCESSION,
    PAGE_SCENE,
    PAGE_TALE,
    PAGE_CROWN,
    PAGE_UNLOCK,
    PAGE_STAFF_ROLL,
    PAGE_KINDS
} EndingPageKind;

/* So that someone still hammering the buttons skips nothing. */
enum { HOLD_TICKS = TICKS_PER_SECOND };

typedef struct {
    EndingPageKind kind; /* PAGE_KINDS after the last page */
    int index;           /* among those of its kind */
} EndingPage;

typedef struct {
    Player champion; /* a copy, since their seat is freed before the last page has gone */
    int seat;
    EndingPage page;
    int held_ticks; /* since A or Start went down on this page; 0 while both are up */
} Ending;

static int named_team(const FightArt *art, const Player *champion) {
    return roster_team_of(art->roster, champion->team.character, champion->team.count);
}

/* Nobody who has paid is kept waiting for the staff roll. */
static EndingPage page_at(const SessionTick *turn, const Player *champion, int number) {
    int team = named_team(turn->art, champion);
    const Atlas *scenes = team == NO_TEAM ? NULL : turn->art->team_ending[team];
    const int counts[PAGE_KINDS] = {
        [PAGE_CONCESSION] = ladder_ends_with_boss(&champion->ladder),
        [PAGE_SCENE] = scenes ? atlas_clip_count(scenes) : 0,
        [PAGE_TALE] = !scenes,
        [PAGE_CROWN] = 1,
        [PAGE_UNLOCK] = player_earned_boss(champion),
        [PAGE_STAFF_ROLL] = seats_count(turn->session, SEAT_WAITING) == 0,
    };
    EndingPage page = {PAGE_CONCESSION, number};
    while (page.kind < PAGE_KINDS && page.index >= counts[page.kind]) {
        page.index -= counts[page.kind++];
    }
    return page;
}

static void enter(void *state, const ScreenTick *tick) {
    static const int TICKS[PAGE_KINDS + 1] = {[PAGE_CONCESSION] = CONCESSION_TICKS,
                                              [PAGE_SCENE] = 9 * TICKS_PER_SECOND,
                                              [PAGE_TALE] = 16 * TICKS_PER_SECOND,
                                              [PAGE_CROWN] = 8 * TICKS_PER_SECOND,
                                              [PAGE_UNLOCK] = 15 * TICKS_PER_SECOND,
                                              [PAGE_STAFF_ROLL] = STAFF_ROLL_TICKS,
                                              [PAGE_KINDS] = 1};
    Ending *ending = state;
    const SessionTick *turn = tick->context;
    ending->seat = seats_find(turn->session, SEAT_PLAYING);
    ending->champion = turn->session->player[ending->seat];
    ending->page = page_at(turn, &ending->champion, tick->self->argument);
    tick->self->ticks_left = TICKS[ending->page.kind];
}

/* A champion has played their game out; anyone who is waiting takes over. */
static void turn_page(void *state, const ScreenTick *tick) {
    const Ending *ending = state;
    const SessionTick *turn = tick->context;
    int next = tick->self->argument + 1;
    if (page_at(turn, &ending->champion, next).kind < PAGE_KINDS) {
        screen_replace(tick->stack, STEP_ENDING, next);
        return;
    }
    seats_dismiss(turn, ending->seat);
    flow_next_screen(turn);
}

static void run(void *state, const ScreenTick *tick) {
    Ending *ending = state;
    const SessionTick *turn = tick->context;
    ending->champion = turn->session->player[ending->seat];
    if (ending->page.kind == PAGE_UNLOCK) {
        regular_offer_sign_in(turn, ending->seat);
    }
    Buttons down = ending->held_ticks > 0 ? tick->pad.held : tick->pad.pressed;
    ending->held_ticks = down & (BUTTON_A | BUTTON_START) ? ending->held_ticks + 1 : 0;
    bool is_in_the_way =
        ending->page.kind == PAGE_STAFF_ROLL && seats_count(turn->session, SEAT_WAITING) > 0;
    if (ending->held_ticks == HOLD_TICKS || is_in_the_way) {
        turn_page(state, tick);
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const FightView view = fight_view(screen);
    const Ending *ending = state;
    const Player *champion = &ending->champion;
    switch (ending->page.kind) {
    case PAGE_CONCESSION:
        ending_draw_concession(&view, &champion->team, ui);
        break;
    case PAGE_SCENE:
        ending_draw_scene(&view, named_team(view.art, champion), ending->page.index, ui);
        break;
    case PAGE_TALE:
        ending_draw_tale(&view, look_of_member(&champion->team, 0), ui);
        break;
    case PAGE_UNLOCK:
        ending_draw_unlock(&view, champion, ui);
        break;
    case PAGE_STAFF_ROLL:
        ending_draw_staff_roll(&view, champion->initials, ui);
        break;
    default:
        ending_draw_crown(&view, champion, ui);
    }
    regular_draw_hints(view.session, ui, tr(ui, "fighter.ending.hints"));
    int held = ease_linear(0, 60, ending->held_ticks, HOLD_TICKS);
    canvas_fill(ui->canvas, (Rect){SCREEN_W / 2 - held, ENDING_FLOOR_Y + 3, 2 * held, 2},
                COLOUR_GOLD);
}

const Screen ENDING_SCREEN = {
    .name = "ending",
    .state_size = sizeof(Ending),
    .seconds = 15, /* what signing in restarts; each page sets its own */
    .music = "fighter_ending",
    .enter = enter,
    .tick = run,
    .time_up = turn_page,
    .draw = draw,
};
