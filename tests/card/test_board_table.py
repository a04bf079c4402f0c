"""The table in docs/image.md, against the trees and the drivers on the card."""

import unittest

import firmware
import kernel
import manual
from card import new_card
from device_tree import Tree
from test_drivers import UNUSED


def drives(tree: Tree, compatible: str) -> bool:
    return any(kernel.drivers_of(node) & kernel.on_the_card() for node in tree.enabled(compatible))


def row_of(board: str) -> dict[str, str]:
    tree = firmware.boot(new_card(), board).tree()
    drivers = kernel.drivers_needed(tree, UNUSED) & kernel.on_the_card()
    facts = {
        "Full clock": "cpufreq_dt" in drivers,
        # vc4_hdmi.c makes no sound card without them.
        "HDMI sound": any("dmas" in node.properties for node in tree.enabled("-hdmi")),
        "Temperature": drives(tree, "-thermal"),
        "Fan": drives(tree, "-fan"),
        "Own power button": drives(tree, "gpio-keys"),
        "Weak-supply warning": "raspberrypi_hwmon" in drivers,
    }
    return {"Pi": board, **{name: "yes" if true else "no" for name, true in facts.items()}}


class BoardTableTest(unittest.TestCase):
    def test_the_manual_says_what_each_board_can_do(self) -> None:
        self.maxDiff = None
        stated = [{**row, "Pi": board}
                  for row in manual.table("image.md", "Pi") for board in row["Pi"].split(", ")]
        self.assertEqual(stated, list(map(row_of, firmware.BOARDS)))
