"""Missed flips and memory in ten minutes: half in the tower, half two players in the fighter."""

import json
import os
import random
import subprocess
import sys
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Callable, Iterable, Iterator

from controllers import PINS
from figure import Figure
from flip_rig import FlipRig, cabinet
from guest_image import BUILD
from rig import Status

SECONDS = int(os.environ.get("PLAY_SECONDS", "600"))
TAP_REFRESHES = 2  # held, and then at rest, as in the simulator's scripts
TAPS_A_SECOND = 60 // (2 * TAP_REFRESHES)
MOST_MIB = 80
SAVE_SECONDS = 0.25  # from a change to its flush, at the most
# Short rounds make for many matches.
SETTINGS = "[coins]\nfree_play = yes\n[fighter]\nround_seconds = 30\n"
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
    lines = (" ".join([*islice(taps, TAPS_A_SECOND), "status"]) for _ in range(seconds))
    return [Second(rig.clock_ms / 1000, json.loads(answer)) for answer in rig.do_in_turn(lines)]


def play_tower(rig: FlipRig) -> list[Second]:
    rig.tap("p1.right", "p1.start")
    rig.wait_for("the tower", lambda s: s["screen"] == "tower")
    rig.tap_until("the prologue", lambda s: s["tower"]["page"] == "dialogue", "p1.a")
    rig.tap_until("the first floor", lambda s: s["tower"]["page"] == "play", "p1.b")
    rig.wait_seconds(1)
    return play(rig, climbing(), SECONDS // 2)


def play_fighter(rig: FlipRig) -> list[Second]:
    rig.tap_until("the operator menu", lambda s: s["screen"] == "operator", "test")
    rig.tap_until("its row", lambda s: s["operator"]["row"] == "end_game", "p1.up")
    rig.tap("p1.a", "p1.down", "p1.a", ticks=6)
    rig.tap_until("the menu to close", lambda s: s["screen"] != "operator", "test")
    rig.tap_until("game select", lambda s: s["screen"] == "menu", "p1.start")
    rig.tap_until("the fighter's card", lambda s: s["select"]["game"] == "fighter", "p1.left")
    rig.do(tap("p1.start", "p2.start"))
    rig.wait_for("the fighter", lambda s: s["screen"] == "fighter")
    rig.tap_until("the versus screen", lambda s: s["fighter"]["screen"] == "versus", "p1.a", "p2.a")
    return play(rig, fighting(), SECONDS // 2)


def moments(seconds: list[Second], happened: Callable[[dict, dict], bool],
            game: str) -> list[tuple[float, float]]:
    """Each second in which something happened, with the one after it."""
    return [(before.clock, after.clock + 1) for before, after in pairwise(seconds)
            if game in before.status and game in after.status
            and happened(before.status[game], after.status[game])]


def misses_during(name: str, spans: list[tuple[float, float]],
                  misses: list[float]) -> Iterable[Figure]:
    assert spans, f"the play had no {name}"
    yield Figure(f"play.{name}", len(spans))
    yield Figure(f"play.missed_in_{name}",
                 sum(any(start <= miss <= end for start, end in spans) for miss in misses), most=0)


def place_of(miss: float, seconds: list[Second]) -> str:
    status = next((second for second in seconds if second.clock >= miss), seconds[-1]).status
    game = status.get(status["screen"], {})
    return " ".join(str(game[key]) for key in ("screen", "phase", "stage", "page", "floor")
                    if key in game) or status["page"]


def figures() -> Iterator[Figure]:
    with cabinet(SETTINGS) as rig:
        rig.tap_until("game select", lambda s: s["screen"] == "menu", "p1.start")
        since = rig.wait_seconds(1)
        seconds = play_tower(rig) + play_fighter(rig)
        trace = rig.take_trace(since)
        yield Figure("memory.coinop_mib", rig.peak_mib("coinop"), most=MOST_MIB)
    misses = trace.misses()
    for miss in misses:
        print(f"missed at {miss:.3f} s, before: {place_of(miss, seconds)}", file=sys.stderr)
    yield Figure("play.flips", len(trace.flips))
    yield Figure("play.missed_flips", len(misses), most=0)
    yield from misses_during("match_starts", moments(
        seconds, lambda a, b: a["screen"] != "fight" == b["screen"], "fighter"), misses)
    yield from misses_during("floor_changes", moments(
        seconds, lambda a, b: a["floor"] != b["floor"], "tower"), misses)
    yield from misses_during(
        "saves", [(sync - SAVE_SECONDS, sync + SAVE_SECONDS) for sync in trace.syncs], misses)
