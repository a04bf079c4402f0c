"""Check that includes point one way, no folder is a heap, and no two types share a name.
Usage: includes.py SOURCE_FOLDER"""

import re
import sys
from collections import Counter
from pathlib import Path
from typing import Iterator

SOURCES_A_FOLDER = 18
PLAIN = ("base/", "game/")
DRAWING = (*PLAIN, "gfx/", "ui/", "audio/")
# The parts of any game that may include nothing that draws or sounds.
RULES = ("rules/", "data/", "pack/")
RULE_USERS = ("ai/", "replay/", "solver/", "saves/")

# The first row that a file's path starts with says what that file may include.
ALLOWED = [
    ("base/", ("base/",)),
    ("game/", PLAIN),
    ("gfx/", ("base/", "gfx/")),
    ("ui/", (*PLAIN, "gfx/", "ui/")),
    ("audio/", (*PLAIN, "audio/")),
    ("store/", (*PLAIN, "store/")),
    ("cabinet/games.c", ("games/", "cabinet/games.h")),
    ("cabinet/", (*DRAWING, "cabinet/", "store/")),
    ("platform/linux/", (*DRAWING, "cabinet/", "platform/linux/")),
    ("platform/logo/", (*DRAWING, "cabinet/", "platform/linux/video/")),
    ("platform/sim/", (*DRAWING, "cabinet/", "platform/sim/")),
    ("tools/bench/", (*DRAWING, "games/", "cabinet/", "store/", "tools/")),
    ("tools/", (*DRAWING, "games/", "cabinet/", "tools/")),
]
# Headers that show the whole of something, and the only files that may include them.
PRIVATE = {
    "cabinet/core.h": ("cabinet/startup.c", "cabinet/cabinet.c", "cabinet/scripting.c",
                       "cabinet/screen_table.c"),
    "cabinet/screens/context.h": ("cabinet/core.h", "cabinet/screens/context.c"),
}


def allowed_in(name: str) -> tuple[str, ...]:
    in_game = re.match(r"(games/[^/]+/)([^/]+/)?", name)
    if not in_game:
        return next((may for start, may in ALLOWED if name.startswith(start)), ())
    game, part = in_game.groups()
    if part in RULES + RULE_USERS:
        return (*PLAIN, *(game + folder for folder in (*RULES, part)))
    if part == "ghost/":
        return (*PLAIN, *(game + folder for folder in (*RULES, "ai/", part)))
    return (*DRAWING, game)


def violations(root: Path) -> Iterator[str]:
    for path in sorted(root.rglob("*.[ch]")):
        name = path.relative_to(root).as_posix()
        allowed = allowed_in(name)
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            match = re.match(r'\s*#\s*include\s*"(.*)"', line)
            if match and (".." in match[1] or not match[1].startswith(allowed)
                          or name not in PRIVATE.get(match[1], (name,))):
                yield f"{path}:{number}: may not include {match[1]}"
    for folder, count in Counter(path.parent for path in root.rglob("*.c")).items():
        if count > SOURCES_A_FOLDER:
            yield f"{folder}: {count} sources; split it at {SOURCES_A_FOLDER}"


def shared_type_names(root: Path) -> Iterator[str]:
    homes: dict[str, Path] = {}
    for path in sorted(root.rglob("*.[ch]")):
        text = path.read_text(encoding="utf-8")
        for name in re.findall(r"^(?:typedef \w+ \{.*)?\} (\w+);", text, re.M):
            if homes.setdefault(name, path) != path:
                yield f"{path}: {homes[name]} also has a type called {name}"


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    sys.exit("\n".join([*violations(folder), *shared_type_names(folder)]) or 0)
