/* The release, and the exit codes that every program shares. */
#pragma once

#define COINOP_VERSION "0.2.0"

enum { EXIT_USAGE = 2 };
