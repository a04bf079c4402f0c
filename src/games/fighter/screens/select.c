#include "games/fighter/screens/select.h"

#include "games/fighter/session/regular.h"
#include "games/fighter/training/training.h"

enum { ADMIRE_TICKS = 50, UNTOUCHED_SECONDS = 13 };
enum { BUTTONS_PICK = BUTTON_A | BUTTON_C | BUTTON_D | BUTTON_START };

int picking_slots(const Session *session) {
    static const int SLOTS[PLAY_MODES] = {
        [MODE_TEAMS] = TEAM_MOST, [MODE_SINGLE] = 1,   [MODE_TRAINING] = 2,
        [MODE_GHOSTS] = 1,        [MODE_SURVIVAL] = 1, [MODE_TRIALS] = 1};
    return SLOTS[session->mode];
}

int picking_cell_count(const FightArt *art) {
    return art->playable_count + (art->boss >= 0) + 1;
}

int picking_character(const FightArt *art, int cell) {
    if (cell == picking_cell_count(art) - 1) {
        return RANDOM_PICK;
    }
    return cell < art->playable_count ? art->playable[cell] : art->boss;
}

bool picking_is_locked(const FightArt *art, const Player *player, int cell) {
    return art->boss >= 0 && picking_character(art, cell) == art->boss && !player->has_boss;
}

bool picking_is_free(const FightArt *art, const Session *session, const TeamPick picks[SEATS],
                     int seat, int cell) {
    const Team *team = &picks[seat].team;
    bool once_each = session->mode == MODE_TEAMS && art->playable_count >= TEAM_MOST;
    for (int member = 0; once_each && member < team->count; member++) {
        if (team->character[member] == picking_character(art, cell)) {
            return false;
        }
    }
    return !picking_is_locked(art, &session->player[seat], cell);
}

static int cell_of(const FightArt *art, int character) {
    for (int cell = 0; cell < picking_cell_count(art); cell++) {
        if (picking_character(art, cell) == character) {
            return cell;
        }
    }
    return 0;
}

static int free_cell_from(const SessionTick *turn, const TeamPick picks[SEATS], int seat,
                          int cell) {
    while (!picking_is_free(turn->art, turn->session, picks, seat, cell)) {
        cell = cell < turn->art->playable_count ? (cell + 1) % turn->art->playable_count : 0;
    }
    return cell;
}

/* The cell of a team-mate of the first pick who is still free, or else the cursor's. */
static int mate_cell(const SessionTick *turn, const TeamPick picks[SEATS], int seat) {
    const Roster *roster = turn->art->roster;
    const TeamPick *pick = &picks[seat];
    int team = pick->team.count > 0 ? roster->character[pick->team.character[0]].team : NO_TEAM;
    for (int i = 0; team != NO_TEAM && i < roster->team[team].count; i++) {
        int cell = cell_of(turn->art, roster->team[team].member[i]);
        if (picking_is_free(turn->art, turn->session, picks, seat, cell)) {
            return cell;
        }
    }
    return pick->grid.cursor;
}

/* The cursor goes through the player's last team, or else the first pick's own, so that A alone
 * picks it. */
static void suggest(const SessionTick *turn, TeamPick picks[SEATS], int seat) {
    TeamPick *pick = &picks[seat];
    const Team *last = &turn->session->player[seat].team;
    int next = pick->team.count;
    bool repeats =
        next < last->count && (next == 0 || pick->team.character[0] == last->character[0]);
    int cell = repeats ? cell_of(turn->art, last->character[next]) : mate_cell(turn, picks, seat);
    if (picking_character(turn->art, pick->grid.cursor) != RANDOM_PICK) {
        pick->grid = (Menu){.cursor = free_cell_from(turn, picks, seat, cell)};
    }
}

/* A player who is staying on keeps their team, unless they take it back. */
static void begin_pick(const SessionTick *turn, TeamPick picks[SEATS], int seat) {
    TeamPick *pick = &picks[seat];
    const Player *player = &turn->session->player[seat];
    *pick = (TeamPick){
        .controls.cursor = player->team.simple ? CONTROLS_SIMPLE : CONTROLS_CLASSIC,
        .chose_controls = player->team.count > 0,
        .grid.cursor = seat * max_int(turn->art->playable_count - TEAM_MOST, 0),
        .done = player->picked || player->standing != SEAT_PLAYING,
        .since_pick = ADMIRE_TICKS,
        .is_guest = !player->initials[0] || player->greeting.ticks_left > 0,
    };
    suggest(turn, picks, seat);
    pick->team = player->picked ? player->team : (Team){0};
}

static void enter(void *state, const ScreenTick *tick) {
    for (int seat = 0; seat < SEATS; seat++) {
        begin_pick(tick->context, state, seat);
    }
    flow_hurry_if_untouched(tick, UNTOUCHED_SECONDS);
    events_sound(tick->events, "voice.select", 0);
}

static int random_cell(const SessionTick *turn, const TeamPick picks[SEATS], int seat) {
    int cell;
    do {
        cell = rng_below(&turn->session->rng, turn->art->playable_count);
    } while (!picking_is_free(turn->art, turn->session, picks, seat, cell));
    return cell;
}

static void take(const SessionTick *turn, TeamPick picks[SEATS], int seat, int colour) {
    TeamPick *pick = &picks[seat];
    const Team *rivals = &picks[1 - seat].team;
    int cell = picking_character(turn->art, pick->grid.cursor) == RANDOM_PICK
                   ? random_cell(turn, picks, seat)
                   : free_cell_from(turn, picks, seat, pick->grid.cursor);
    int character = picking_character(turn->art, cell);
    for (int member = 0; member < rivals->count; member++) {
        colour = rivals->character[member] == character ? 1 - rivals->colour[member] : colour;
    }
    pick->team.character[pick->team.count] = character;
    pick->team.colour[pick->team.count++] = colour;
    pick->since_pick = 0;
    pick->done = pick->team.count == picking_slots(turn->session);
    if (!pick->done) {
        suggest(turn, picks, seat);
    }
}

static void take_back(const FightArt *art, TeamPick *pick) {
    if (pick->team.count == 0) {
        pick->chose_controls = false;
    } else {
        pick->grid.cursor = cell_of(art, pick->team.character[--pick->team.count]);
        pick->done = false;
    }
}

static void hop_a_team(const SessionTick *turn, TeamPick *pick, int way) {
    pick->grid = (Menu){wrap_int(pick->grid.cursor + way * TEAM_MOST, turn->art->playable_count)};
    events_sound(turn->events, "menu.move", 0);
}

static void steer(const SessionTick *turn, TeamPick picks[SEATS], int seat) {
    const Pad *pad = &turn->input->pad[seat];
    TeamPick *pick = &picks[seat];
    if (pick->is_guest && turn->session->player[seat].initials[0]) {
        begin_pick(turn, picks, seat);
    }
    if (!pick->chose_controls && regular_offer_sign_in(turn, seat)) {
        return;
    }
    if (!pick->chose_controls) {
        MenuRules rules = {CONTROL_SCHEMES, .choose = BUTTONS_PICK, .no_back = true};
        pick->chose_controls = menu_tick(&pick->controls, rules, pad, turn->events) == MENU_CHOSEN;
        return;
    }
    int cells = picking_cell_count(turn->art);
    MenuRules rules = {
        cells, .columns = cells, .choose = BUTTONS_PICK, .choose_sound = "fight.pick",
        .disabled = !picking_is_free(turn->art, turn->session, picks, seat, pick->grid.cursor)};
    Pad heard = pick->done ? (Pad){.pressed = pad->pressed & BUTTON_B} : *pad;
    MenuAction action = menu_tick(&pick->grid, rules, &heard, turn->events);
    if (action == MENU_BACK) {
        take_back(turn->art, pick);
    } else if (action == MENU_CHOSEN) {
        take(turn, picks, seat, pad->pressed & (BUTTON_C | BUTTON_D) ? 1 : 0);
    } else if (action == MENU_IDLE && buttons_y(heard.repeated) && !buttons_x(heard.held)) {
        hop_a_team(turn, pick, buttons_y(heard.repeated));
    }
}

/* Picks for whoever has not finished. */
static void finish(void *state, const ScreenTick *tick) {
    TeamPick *picks = state;
    const SessionTick *turn = tick->context;
    for (int seat = 0; seat < SEATS; seat++) {
        Player *player = &turn->session->player[seat];
        if (player->standing != SEAT_PLAYING) {
            continue;
        }
        picks[seat].chose_controls = true;
        while (!picks[seat].done) {
            take(turn, picks, seat, 0);
        }
        player->team = picks[seat].team;
        player->team.simple = picks[seat].controls.cursor == CONTROLS_SIMPLE;
        player->picked = true;
        regular_remember(turn, seat);
    }
    flow_next_screen(turn);
}

static void run(void *state, const ScreenTick *tick) {
    TeamPick *picks = state;
    const SessionTick *turn = tick->context;
    bool ready = true;
    training_charge_for_picking(turn);
    regular_repeat_picks(turn->session);
    for (int seat = 0; seat < SEATS; seat++) {
        Player *player = &turn->session->player[seat];
        picks[seat].since_pick++;
        if (player->standing == SEAT_PLAYING) {
            steer(turn, picks, seat);
            player->team.simple = picks[seat].controls.cursor == CONTROLS_SIMPLE;
        }
        ready = ready && picks[seat].done && picks[seat].since_pick >= ADMIRE_TICKS;
    }
    if (ready) {
        finish(state, tick);
    }
}

const Screen FIGHTER_SELECT_SCREEN = {
    .name = "select",
    .state_size = sizeof(TeamPick[SEATS]),
    .seconds = 35,
    .music = "select",
    .traits = TAKES_CHALLENGE,
    .enter = enter,
    .tick = run,
    .time_up = finish,
    .draw = picking_draw,
};
