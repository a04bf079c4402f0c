/* For a picture that draws the pointer in its own way. */
#pragma once

#include "ui/screen.h"

/* The pointer must be the top screen. */
int tower_pointer_cell(const ScreenStack *stack);
