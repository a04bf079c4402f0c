"""Each add-on of docs/building.md, on every board and with every preset."""

import re
import unittest
from subprocess import CalledProcessError

import firmware
import kernel
import manual
from card import new_card
from device_tree import Tree
from guest_image import ROOT
from test_drivers import UNUSED

ROWS = {row["Line"].split("`")[1].removeprefix("dtoverlay="): row
        for row in manual.table("building.md", "Add-on")}
# The devices that each overlay must bring.
AMPLIFIER = ["bcm2835-i2s", "max98357a", "simple-audio-card"]
DEVICES = {"i2s-amp": AMPLIFIER, "picade": [*AMPLIFIER, "gpio-keys"], "composite": [],
           "ds3231": ["i2c-gpio", "ds3231"], "power-button": ["gpio-keys"]}
FAMILIES = {board: "Zero 2 W" if "Zero" in board else board.split()[0] for board in firmware.BOARDS}


def preset_pins() -> dict[str, set[int]]:
    source = (ROOT / "src/cabinet/controls/presets.c").read_text()
    return {name: {int(pin) for pin in re.findall(r"\b\d+\b", pins)}
            for name, pins in re.findall(r'\{"(\w+)",\s*\{(.*?)\}', source, re.S)}


def claims(line: str, board: str) -> bool:
    return ROWS[line]["Boards"] == "all" or FAMILIES[board] in ROWS[line]["Boards"].split(", ")


def trees_with(line: str) -> dict[str, Tree]:
    return {board: firmware.boot(new_card(), board).tree(line)
            for board in firmware.BOARDS if claims(line, board)}


class AddOnTest(unittest.TestCase):
    def test_the_manual_addons_txt_and_the_card_offer_the_same(self) -> None:
        offered = re.findall("^#dtoverlay=(.*)", new_card().read("addons.txt"), re.M)
        self.assertEqual(sorted(offered), sorted(ROWS))
        shipped = re.findall(r"overlay-(\S+)\.dtbo", " ".join(new_card().names()))
        self.assertEqual({line.split(",")[0] for line in ROWS} | {"bcm2712d0"}, set(shipped))

    def test_each_merges_on_the_boards_that_it_claims_and_finds_its_drivers(self) -> None:
        for line in ROWS:
            for board, tree in trees_with(line).items():
                with self.subTest(line=line, board=board):
                    bare = firmware.boot(new_card(), board).tree()
                    for device in DEVICES[line.split(",")[0]]:
                        self.assertEqual(len(tree.enabled(device)), len(bare.enabled(device)) + 1)
                        self.assertTrue(kernel.drivers_of(tree.enabled(device)[0]), device)
                    self.assertLessEqual(kernel.drivers_needed(tree, UNUSED), kernel.on_the_card())

    def test_on_any_other_board_it_is_refused_whole(self) -> None:
        for line in ROWS:
            for board in (board for board in firmware.BOARDS if not claims(line, board)):
                with self.subTest(line=line, board=board), self.assertRaises(CalledProcessError):
                    firmware.boot(new_card(), board).tree(line)

    def test_each_takes_the_pins_that_the_manual_says_and_none_of_its_presets(self) -> None:
        presets = preset_pins()
        self.assertIn(27, presets["coinop"])
        for line, row in ROWS.items():
            pins = {int(pin) for pin in re.findall(r"\d+", row["GPIO"])}
            for board, tree in trees_with(line).items():
                self.assertEqual(tree.header_pins(), pins, (line, board))
            fitting = [name for name, used in presets.items() if name != "none" and not used & pins]
            self.assertEqual(row["Presets"], "all" if len(fitting) == len(presets) - 1
                             else ", ".join(fitting), line)

    def test_the_amplifier_has_its_dma_channels(self) -> None:
        for board, tree in trees_with("i2s-amp").items():
            i2s = tree.labelled("i2s")
            self.assertEqual(i2s.texts("dma-names"), ["tx", "rx"], board)
            self.assertIn("brcm,bcm2835-dma",
                          tree.with_phandle(i2s.cells("dmas")[0]).texts("compatible"))

    def test_composite_video_has_its_encoder_and_the_pixel_valve_that_feeds_it(self) -> None:
        """vc4 drives both, and has no alias for either."""
        for board, tree in trees_with("composite").items():
            valves = tree.enabled("bcm2835-pixelvalve2") + tree.enabled("bcm2711-pixelvalve3")
            self.assertEqual([node.texts("compatible")[0].encode() in kernel.code_of("vc4")
                              for node in tree.enabled("-vec") + valves], [True, True], board)
            self.assertEqual(firmware.boot(new_card(), board).tree().enabled("-vec"), [])

    def test_the_kernel_takes_its_date_from_the_added_clock(self) -> None:
        self.assertEqual(kernel.setting("RTC_HCTOSYS_DEVICE"), "rtc0")
        for board, tree in trees_with("ds3231").items():
            clocks = [path for path, node in tree.nodes.items() if node.enabled
                      and re.search(r"rtc(@\w+)?$", path)]
            self.assertEqual(clocks, ["/clock-i2c/rtc@68"], board)
