"""The card's modules, against each board's own device tree."""

import re
import unittest

import firmware
import kernel
from card import new_card
from guest_image import ROOT

# Drivers of hardware that a cabinet leaves alone: network, Bluetooth, camera, 3D and so on.
UNUSED = {"genet", "mdio_bcm_unimac", "macb", "lan78xx", "smsc95xx", "hci_uart", "pisp_be",
          "rp1_cfe", "v3d", "nvmem_rmem", "pwm_bcm2835"}
# What each kind of board cannot play without. A tree that lacks the device fails here too.
VITAL = {"vc4", "cpufreq_dt", "bcm2835_wdt"}
VITAL_BY_CHIP = {
    "bcm2837": {"bcm2835", "dwc2", "snd_bcm2835", "snd_soc_hdmi_codec"},
    "bcm2711": {"sdhci_iproc", "pcie_brcmstb", "snd_bcm2835", "snd_soc_hdmi_codec"},
    "bcm2712": {"sdhci_brcmstb", "pinctrl_rp1", "dwc3", "xhci_plat_hcd"},
}
# Found on PCIe or USB: the Pi 5's RP1, the Pi 4's USB host, two encoders and a stick.
PLUGGED = ["pci:v00001DE4d00000001sv0sd0bc02sc00i00", "pci:v00001106d00003483sv0sd0bc0Csc03i30",
           "usb:v0079p0006d0107dc00dsc00dp00ic03isc00ip00in00",
           "hid:b0003g0001v00000079p00000006", "hid:b0003g0001v000016C0p000005E1",
           "usb:v0781p5567d0100dc00dsc00dp00ic08isc06ip50in00"]


class DriverTest(unittest.TestCase):
    def test_each_board_finds_its_drivers_and_those_of_the_devices_that_they_register(self) -> None:
        for board, (tree, _) in firmware.BOARDS.items():
            with self.subTest(board):
                needed = kernel.drivers_needed(firmware.boot(new_card(), board).tree(), UNUSED)
                self.assertEqual((VITAL | VITAL_BY_CHIP[tree[:7]]) - needed, set())
                self.assertEqual(needed - kernel.on_the_card(), set())

    def test_the_initramfs_knows_each_boards_display_by_name(self) -> None:
        script = (ROOT / "board/image/init.sh").read_text()
        wanted = re.search(r"^display_devices='(.*)'", script, re.M)[1]
        for board in firmware.BOARDS:
            found = [kernel.drivers_of(node)
                     for node in firmware.boot(new_card(), board).tree().enabled()
                     if any(re.match(wanted, f"C{name}") for name in node.texts("compatible"))]
            self.assertEqual(found, [{"vc4"}], board)

    def test_usb_hosts_encoders_and_sticks_find_theirs(self) -> None:
        for device in PLUGGED:
            self.assertTrue(kernel.drivers(device) & kernel.on_the_card(), device)

    def test_no_device_of_a_board_claims_a_pin_of_the_header(self) -> None:
        for board in firmware.BOARDS:
            self.assertEqual(firmware.boot(new_card(), board).tree().header_pins(), set(), board)

    def test_the_clock_is_held_at_its_highest(self) -> None:
        self.assertEqual(kernel.setting("CPU_FREQ_GOV_PERFORMANCE"), "y")
        for board in firmware.BOARDS:
            boot = firmware.boot(new_card(), board)
            self.assertIn("cpufreq.default_governor=performance", boot.words().split())
            self.assertTrue(boot.tree().enabled("raspberrypi,firmware-clocks"), board)
