#include "cabinet/operator/diagnostics/frame_timer.h"

static void timings_add(Timings *timings, Nanos sample) {
    timings->count++;
    timings->sum += sample;
    timings->worst = sample > timings->worst ? sample : timings->worst;
}

Nanos timings_mean(const Timings *timings) {
    return timings->count ? timings->sum / timings->count : 0;
}

void frame_timer_note_press(FrameTimer *timer, const ControlsFrame *input) {
    if (!timer->press_unshown) {
        timer->press_unshown = true;
        timer->pressed_at = input->pressed_at;
        timer->press_read_at = input->read_at;
    }
}

void frame_timer_note_frame(FrameTimer *timer, const FrameReport *frame) {
    if (!timer->running) {
        return;
    }
    timings_add(&timer->cost, frame->cost);
    timer->missed += frame->missed;
    if (timer->press_unshown && frame->read_at >= timer->press_read_at) {
        timings_add(&timer->lag, frame->shown_at - timer->pressed_at);
        timer->press_unshown = false;
    }
}
