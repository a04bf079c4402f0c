#include "cabinet/paced_draw.h"

#include "gfx/unpack.h"
#include "gfx/unpack_budget.h"

/* Of a frame's five million instructions, the rest are for its tick and its painting. Live play
 * gets more, since there a held picture is seen as a stutter. */
enum { WORK_MOST = 1600000, LIVE_WORK_MOST = 2300000 };

static int work_most(const PacedDraw *pace) {
    if (pace->held >= HELD_FRAMES_MOST) {
        return UNPACK_WORK_UNLIMITED;
    }
    return pace->live ? LIVE_WORK_MOST : WORK_MOST;
}

const Ui *paced_draw(PacedDraw *pace, Cabinet *cabinet) {
    unpack_budget_begin(work_most(pace));
    const Ui *ui = cabinet_draw(cabinet);
    unpack_with_spare_work();
    if (unpack_budget_end()) {
        pace->live = ui->live;
        pace->held = 0;
    } else {
        pace->held++;
    }
    return ui;
}
