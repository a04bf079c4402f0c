#include "games/fighter/session/bout.h"

#include <string.h>

#include "games/fighter/view/calls.h"
#include "games/fighter/view/decor.h"
#include "games/fighter/view/hud.h"

void match_config_tell_apart(MatchConfig *match_config, int changing_side) {
    Team *changing = &match_config->setup.team[changing_side];
    const Team *fixed = &match_config->setup.team[1 - changing_side];
    for (int member = 0; member < changing->count; member++) {
        for (int other = 0; other < fixed->count; other++) {
            if (changing->character[member] == fixed->character[other]) {
                changing->colour[member] = 1 - fixed->colour[other];
            }
        }
    }
}

void bout_begin(const FightArt *art, Bout *bout, const MatchConfig *match_config, uint64_t seed,
                bool at_once) {
    memset(bout, 0, sizeof *bout);
    match_begin(art->roster, &bout->match, &match_config->setup);
    if (at_once) {
        match_skip_to_fight(art->roster, &bout->match);
    }
    scene_begin(&bout->scene, &bout->match, match_config->stage);
    bool is_versus =
        match_config->level[0] == 0 && match_config->level[1] == 0 && !match_config->setup.training;
    for (int side = 0; side < SEATS; side++) {
        bout->scene.side[side].coached = !is_versus || match_config->setup.team[side].simple;
        if (match_config->level[side] > 0) {
            cpu_begin(&bout->cpu[side], side, match_config->level[side], seed + (uint64_t)side);
        }
        bout->ghost[side].plays = match_config->ghost[side].id != NO_GHOST;
        bout->ghost[side].player.rng = rng_seeded(seed + SEATS + (uint64_t)side);
        bout->scene.side[side].ghostly = bout->ghost[side].plays;
    }
}

void bout_tick(const FightArt *art, Bout *bout, const Buttons held[SEATS], Events *events) {
    Buttons closed[SEATS];
    for (int side = 0; side < SEATS; side++) {
        Cpu *cpu = &bout->cpu[side];
        BoutGhost *ghost = &bout->ghost[side];
        if (ghost->plays) {
            closed[side] =
                ghost_tick(&ghost->player, &ghost->memory, cpu, art->roster, &bout->match);
        } else {
            closed[side] = cpu->level > 0 ? cpu_tick(cpu, art->roster, &bout->match) : held[side];
        }
    }
    match_tick(art->roster, &bout->match, closed);
    scene_tick(art, &bout->scene, &bout->match, events);
}

void bout_draw_bare(const FightArt *art, const Bout *bout, Ui *ui) {
    scene_draw_backdrop(art, &bout->scene, ui->canvas);
    calls_draw_behind(art, &bout->match, ui);
    scene_draw_action(art, &bout->scene, &bout->match, ui->canvas);
}

void bout_draw(const FightArt *art, const Bout *bout, Ui *ui) {
    const Match *match = &bout->match;
    bout_draw_bare(art, bout, ui);
    hud_draw(art, &bout->scene, match, match->setup.training ? -1 : match_seconds_left(match), ui);
    calls_draw(art, &bout->scene, match, ui);
    calls_prefetch(art, match, ui->language);
    if (match->phase == MATCH_READY) {
        hud_prefetch_feats(ui);
    }
    /* The clock's last tick brings a call, which is slow to draw. */
    ui->live = match->phase == MATCH_FIGHT && match->freeze == 0 && match->ticks_left != 1;
}

void bout_draw_caption(Ui *ui, int side, const char *label, const char *text) {
    Rect box = HUD_CAPTION_BOX;
    text_draw(ui, side_box(side, box), label,
              (TextStyle){.align = side_align(side), .colour = widget_seat_colour(side)});
    int taken = text_width(ui, FONT_TEXT, label) + 8;
    box = (Rect){box.x + taken, box.y, box.w - taken, box.h};
    text_draw(ui, side_box(side, box), text, (TextStyle){.align = side_align(side)});
}

void bout_draw_badge(Ui *ui, int side, int y, const char *text, Theme theme) {
    Rect plate = side_box(side, (Rect){40, y, text_width(ui, FONT_TEXT, text) + 16, 14});
    decor_plate(ui->canvas, plate, side == 0 ? 4 : -4, theme.dark, theme.mid);
    text_draw(ui, plate, text, (TextStyle){.align = ALIGN_CENTRE, .colour = theme.light});
}
