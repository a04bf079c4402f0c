#include "cabinet/operator/system/update_page.h"

#include "base/version.h"
#include "cabinet/operator/confirm_page.h"
#include "cabinet/operator/page.h"
#include "cabinet/operator/system/job_view.h"

static Job *job_of(const UpdateParts *parts) {
    return parts->job;
}

static const char *step_name(const Job *job) {
    return job->asked == JOB_CHECK_UPDATE ? "check"
           : job->asked == JOB_UPDATE     ? "install"
                                          : "restart";
}

static void enter(void *state, const ScreenTick *tick) {
    (void)state;
    job_ask(job_of(SCREEN_PARTS(tick)), JOB_CHECK_UPDATE);
}

static void tick_update(void *state, const ScreenTick *tick) {
    (void)state;
    Job *job = job_of(SCREEN_PARTS(tick));
    Ui *ui = context_ui(tick->context);
    bool done = job->answered && job->result == JOB_DONE;
    bool dismissed = job_view_is_dismissed(job, tick);
    if (done && job->asked == JOB_CHECK_UPDATE) {
        confirm_open(tick, &(Question){TR_FILL(ui, "operator.update.question", job->detail.text),
                                       TR_FILL(ui, "operator.update.cost", COINOP_VERSION)});
    } else if (dismissed && !done) {
        screen_close(tick->stack, 0);
    } else if (dismissed && job->asked == JOB_UPDATE) {
        job_ask(job, JOB_RESTART);
    }
}

static void resume(void *state, const ScreenTick *tick, int result) {
    (void)state;
    if (result == CONFIRM_AGREED) {
        job_ask(job_of(SCREEN_PARTS(tick)), JOB_UPDATE);
    } else {
        screen_close(tick->stack, 0);
    }
}

static void draw(const void *state, const ScreenView *view, Ui *ui) {
    (void)state;
    Job shown = *job_of(SCREEN_PARTS(view));
    /* A finished check or restart shows no result, since the question or a dark screen follows. */
    shown.answered &= shown.asked == JOB_UPDATE || shown.result != JOB_DONE;
    job_view_draw(ui, &shown, "update", step_name(&shown));
}

static void report(const void *state, const ScreenView *view, Status *status) {
    (void)state;
    const Job *job = job_of(SCREEN_PARTS(view));
    status_text(status, "step", step_name(job));
    job_view_status(job, status);
}

const Screen UPDATE_PAGE = {.name = "update",
                            .traits = TRAITS_OF_PAGE,
                            .enter = enter,
                            .tick = tick_update,
                            .resume = resume,
                            .draw = draw,
                            .status = report};
