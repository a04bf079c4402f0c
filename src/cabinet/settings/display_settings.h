/* The [display] section, in the form that a platform takes. */
#pragma once

#include "cabinet/machine.h"
#include "cabinet/settings/settings.h"

DisplaySettings display_settings(const Settings *settings);
