/* The parts of the cabinet. Only startup.c, which connects them, cabinet.c, which runs them,
 * scripting.c, which reports on them, and screen_table.c, which hands each screen its share, see
 * them all; lint checks that. */
#pragma once

#include "cabinet/access/gate.h"
#include "cabinet/cabinet.h"
#include "cabinet/job.h"
#include "cabinet/operator/diagnostics/frame_timer.h"
#include "cabinet/persistence/persistence.h"
#include "cabinet/running.h"
#include "cabinet/screens/attract.h"
#include "cabinet/screens/context.h"
#include "cabinet/setup/plan.h"
#include "cabinet/sound.h"

struct Cabinet {
    ScreenStack stack;
    int64_t tick; /* how many have run */
    Ui *ui;
    Controls *controls;
    ControlsFrame input;
    CabinetSound sound;
    ConfigReading config;
    Settings settings;
    Health health;
    Job job;

    Store *store;
    StoredMapping mapping;
    Persistence persistence;
    Safeguards safeguards;
    Ledger ledger;
    Owed owed;
    Till till;

    Lineup lineup;
    Profiles profiles;
    Running running;

    ScreenContext screens;
    Overlay overlay;
    AttractHistory attract;
    SetupPlan plan;
    Gate gate;
    int language_switches; /* by a player, until attract mode returns */
    MachineOutputs forced; /* by the output test, while it shows */
    FrameTimer frame_timer;
};

/* Fills in `screens`. */
void screen_table_fill(Cabinet *cabinet);

/* Closes every screen, and opens that one. */
void core_show_only(Cabinet *cabinet, CabinetScreen screen, int argument);
ScreenView core_screen_view(const Cabinet *cabinet);
/* The one that the screen shows now. */
Language core_language(const Cabinet *cabinet);
/* NULL while one of the cabinet's own screens shows. */
const Slot *core_game_shown(const Cabinet *cabinet);
