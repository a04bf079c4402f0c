"""From a switch's edge to the flip that shows it: in a menu, the tower, fights and round calls."""

import json
from itertools import pairwise
from statistics import mean
from typing import Iterator

import hands
from controllers import EV_KEY, IPAC, KEY_LEFT, KEY_LEFTCTRL, KEY_RIGHT, PINS
from figure import Figure
from flip_rig import FlipRig, Spot, cabinet

FIGHT_TURNS, FIGHT_PRESSES = 6, 60  # the switches take turns, so that both see the same fight
MENU_PRESSES, TOWER_PRESSES = 80, 120  # game select closes after 30 s
FIGHT_MOST_MEAN, FIGHT_MOST_WORST, OTHER_MOST_MEAN = 0.8, 1.4, 0.9
KEYS = {"a": KEY_LEFTCTRL, "left": KEY_LEFT, "right": KEY_RIGHT}

CARDS_FRAME = Spot(16, 198, 1, settles_in=14)
HEROS_FEET = Spot(272, 350, 64, settles_in=10)  # where he starts, and a step to the left
SPEED_TEST_SQUARE = Spot(496, 98, 1, settles_in=9)  # a cut can hold the lit picture for seven


def key(name: str) -> str:
    return f"event 0 {EV_KEY} {KEYS[name]} %d"


def pin(name: str) -> str:
    return f"pin {PINS[f'p1.{name}']} %d"


def row(name: str, frames: list[float], most_mean: float,
        most_worst: float | None = None) -> Iterator[Figure]:
    yield Figure(f"lag.{name}.presses", len(frames))
    # What is left of a frame is the wait for the very next refresh.
    yield Figure(f"lag.{name}.floor_frames", mean(lag % 1 for lag in frames))
    yield Figure(f"lag.{name}.mean_frames", mean(frames), most_mean)
    yield Figure(f"lag.{name}.worst_frames", max(frames), most_worst)


def to_and_fro(rig: FlipRig, name: str, ways: tuple[str, str], spot: Spot,
               count: int) -> Iterator[Figure]:
    """Half by key and half by pin."""
    presses, missed = rig.presses([*map(key, ways), *map(pin, ways)], spot, count)
    rig.screenshot(f"lag-{name}")
    yield from row(name, [press.frames for press in presses], OTHER_MOST_MEAN)
    yield Figure(f"lag.{name}.missed_flips", missed, most=0)


def fights(rig: FlipRig) -> Iterator[Figure]:
    """On the speed test's page. With the round calls count KOs and the freeze before a super."""
    rig.tap("test")
    rig.choose("tests", "speed")
    live: dict[str, list[float]] = {"pin": [], "key": []}
    calls = []
    missed = 0
    for switch in [pin, key] * FIGHT_TURNS:
        presses, more = rig.presses([switch("a")], SPEED_TEST_SQUARE, FIGHT_PRESSES, "status")
        missed += more
        can_move = [json.loads(press.answer)["operator"]["live"] for press in presses]
        for press, during in zip(presses[1:], map(all, pairwise(can_move))):
            (live[switch.__name__] if during else calls).append(press.frames)
    rig.screenshot("speed-test")
    for name, frames in live.items():
        yield from row(f"fight.{name}", frames, FIGHT_MOST_MEAN, FIGHT_MOST_WORST)
    yield from row("round_calls", calls, OTHER_MOST_MEAN)
    yield Figure("lag.fight.missed_flips", missed, most=0)


def figures() -> Iterator[Figure]:
    with cabinet("[coins]\nfree_play = yes\n") as rig:
        rig.plug(0, IPAC, "hub-1.2")
        del rig.plugged[0]  # so that the rig works the menus by the pins
        hands.open_game_select(rig)
        rig.wait_seconds(1)
        yield from to_and_fro(rig, "menu", ("right", "left"), CARDS_FRAME, MENU_PRESSES)
        hands.begin_tower(rig)
        yield from to_and_fro(rig, "tower", ("left", "right"), HEROS_FEET, TOWER_PRESSES)
        hands.end_game(rig)
        yield from fights(rig)
