#include "cabinet/settings/display_settings.h"

DisplaySettings display_settings(const Settings *settings) {
    ModeSetting mode;
    value_read_mode(settings_text(settings, SETTING_MODE), &mode);
    return (DisplaySettings){
        .width = mode.width,
        .height = mode.height,
        .hertz = mode.hertz,
        .interlaced = mode.interlaced,
        .upside_down = settings_number(settings, SETTING_UPSIDE_DOWN),
        .inset_percent = settings_number(settings, SETTING_INSET),
        .scanlines = settings_number(settings, SETTING_SCANLINES),
    };
}
