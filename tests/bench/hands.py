"""Players for a cabinet in a guest, who press its pins in step with the screen."""

import json
import random
import subprocess
from dataclasses import dataclass
from itertools import islice
from typing import Iterator

from controllers import PINS
from flip_rig import FlipRig
from guest_image import BUILD
from rig import Status

TAP_REFRESHES = 2  # held, and then at rest, as in the simulator's scripts
TAPS_A_SECOND = 60 // (2 * TAP_REFRESHES)
MOTIONS = ["down down+right right", "down down+left left", "right down down+right", "up+right",
           "down down+right right down down+right right", "right right right", "left left", "down"]


@dataclass
class Second:
    """Of play, as it ended."""

    clock: float
    status: Status


def tap(*switches: str) -> str:
    return " ".join(f"{' '.join(f'pin {PINS[switch]} {level}' for switch in switches)} "
                    f"refreshes {TAP_REFRESHES}" for level in (1, 0))


def climbing() -> Iterator[str]:
    """The winning route, at the pace of the attract mode's pilot."""
    script = subprocess.run([BUILD / "coinop-tool", "tower", "script"], text=True, check=True,
                            stdout=subprocess.PIPE).stdout
    changes = ""
    for word, argument in (line.split()[:2] for line in script.splitlines()):
        if word in ("hold", "release"):
            changes += f"pin {PINS[argument]} {int(word == 'hold')} "
        elif word == "tap":
            yield changes + tap(argument)
            changes = ""
        elif word == "wait":
            yield changes + tap()
            changes = ""
            yield from [tap()] * (int(argument) // (2 * TAP_REFRESHES))


def mashing(player: str, chance: random.Random) -> Iterator[list[str]]:
    """Motions that end in buttons, and now and then Start, to play again."""
    while True:
        steps = [step.split("+") for step in chance.choice(MOTIONS).split()]
        steps[-1] += chance.choice(["a", "b", "c", "d", "a c", "a b", "start"]).split()
        yield from ([f"{player}.{name}" for name in step] for step in steps)


def fighting() -> Iterator[str]:
    chance = random.Random(1)
    return (tap(*one, *two) for one, two in zip(mashing("p1", chance), mashing("p2", chance)))


def play(rig: FlipRig, taps: Iterator[str], seconds: int) -> list[Second]:
    """Begins with how things stood before the first tap, and ends by letting go of everything."""
    lines = (" ".join([*islice(taps, count), "status"])
             for count in [0] + [TAPS_A_SECOND] * seconds)
    played = [Second(rig.clock_ms / 1000, json.loads(answer)) for answer in rig.do_in_turn(lines)]
    rig.do(*(f"pin {pin} 0" for pin in PINS.values()), "refreshes 2")
    return played


def open_game_select(rig: FlipRig) -> None:
    rig.tap_until("game select", lambda s: s["screen"] == "menu", "p1.start")


def begin_tower(rig: FlipRig) -> None:
    """From game select to the first floor."""
    rig.enter_tower()
    rig.begin_climb()
    rig.wait_seconds(1)


def end_game(rig: FlipRig) -> None:
    rig.tap_until("the operator menu", lambda s: s["screen"] == "operator", "test")
    rig.tap_until("its row", lambda s: s["operator"]["row"] == "end_game", "p1.up")
    rig.tap("p1.a", "p1.down", "p1.a", ticks=6)
    rig.tap_until("the menu to close", lambda s: s["screen"] != "operator", "test")


def enter_fighter(rig: FlipRig) -> None:
    """From game select, for two."""
    rig.tap_until("the fighter's card", lambda s: s["select"]["game"] == "fighter", "p1.left")
    rig.do(tap("p1.start", "p2.start"))
    rig.wait_for("the fighter", lambda s: s["screen"] == "fighter")


def choose_fighters(rig: FlipRig) -> None:
    rig.tap_until("the versus screen", lambda s: s["fighter"]["screen"] == "versus", "p1.a", "p2.a")
