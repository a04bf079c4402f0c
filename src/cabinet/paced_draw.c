#include "cabinet/paced_draw.h"

#include "gfx/unpack_budget.h"
#include "ui/backdrop.h"

const Ui *paced_draw(PacedDraw *pace, Cabinet *cabinet) {
    unpack_budget_begin(!pace->live && pace->held < HELD_FRAMES_MOST);
    const Ui *ui = unpack_budget_is_spent() && pace->ui ? pace->ui : cabinet_draw(cabinet);
    pace->ui = ui;
    if (unpack_budget_end()) {
        pace->live = ui->live;
        pace->held = 0;
    } else {
        /* The backdrop may lack pictures too. No ground has this key, so it is painted afresh. */
        backdrop_ground_is_stale(ui->backdrop, 0);
        pace->held++;
    }
    return ui;
}
