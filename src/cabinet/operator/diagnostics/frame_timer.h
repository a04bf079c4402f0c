/* Adds up what the platform reports of its frames, for the speed test. */
#pragma once

#include "cabinet/controls/controls.h"
#include "cabinet/machine.h"

typedef struct {
    int64_t count;
    Nanos sum, worst;
} Timings;

/* Starts zeroed, and stopped. */
typedef struct {
    bool running;
    Timings cost, lag;
    int64_t missed;
    bool press_unshown; /* a tick has read a press that no flip has shown yet */
    Nanos pressed_at, press_read_at;
} FrameTimer;

/* The lag of the latest press in `input` is to be measured, unless another is under way. */
void frame_timer_note_press(FrameTimer *timer, const ControlsFrame *input);
void frame_timer_note_frame(FrameTimer *timer, const FrameReport *frame);
/* 0 when there are none. */
Nanos timings_mean(const Timings *timings);
