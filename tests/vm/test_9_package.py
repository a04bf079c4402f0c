"""The Debian package, installed by dpkg and enabled as its manual says."""

import re
import unittest

import debian_guest
from debian_guest import Debian
from guest_image import ROOT
from rig import RigTest

CARDS_KERNEL_WORDS = ROOT / "board/image/kernel/words.txt"
DPKG = "PATH=/usr/sbin:/usr/bin dpkg"
POLICY = "/sys/devices/system/cpu/cpufreq/policy0"


def manuals_systemctl_lines() -> list[str]:
    manual = (ROOT / "docs/image.md").read_text()
    return re.findall(r"^sudo (systemctl [^#\n]*)", manual, re.MULTILINE)


class InstalledPackageTest(unittest.TestCase):
    def boot(self, name: str) -> Debian:
        guest = Debian(name)
        self.addCleanup(guest.cut_power)
        guest.shell("systemctl is-system-running --wait || true")
        return guest

    def assert_holds_the_clock_while_it_runs(self, guest: Debian):
        """QEMU's processor has no clock to set, so plain files stand in for the kernel's."""
        self.assertEqual(guest.shell("systemctl is-active coinop-clock"), "active")
        guest.shell(f"mount -t tmpfs -o mode=755 clock $(dirname {POLICY}); mkdir {POLICY}; "
                    f"cd {POLICY}; echo 600000 >cpuinfo_min_freq; echo 1500000 >cpuinfo_max_freq; "
                    "touch scaling_min_freq; ln -s scaling_min_freq scaling_cur_freq")
        guest.shell("systemctl stop coinop")
        guest.until("the clock to be let go",
                    lambda: guest.shell(f"cat {POLICY}/scaling_min_freq") == "600000")
        guest.shell("systemctl start coinop")
        guest.wait_for("the full clock", lambda s: s["machine"]["cpu_mhz"] == 1500)

    def test_it_boots_to_the_attract_mode_at_full_clock_and_a_purge_keeps_the_saves(self):
        RigTest.switch_off()
        debian_guest.assemble()
        guest = self.boot("package-install")
        guest.shell(f"{DPKG} --install /root/coinop_*.deb")
        self.assertEqual(guest.shell("systemctl is-active coinop || true"), "inactive")
        for line in manuals_systemctl_lines():
            guest.shell(line)
        guest.shell("sync")
        guest.cut_power()

        guest = self.boot("package-boot")
        status = guest.wait_for("a picture", lambda s: s["machine"]["screen"] and s["saving"])
        self.assertEqual(status["screen"], "attract")
        guest.settle(90)
        self.assertGreater(guest.screenshot("package").colour_count(), 50)
        self.assertEqual(guest.shell("systemctl show -P NRestarts coinop"), "0")
        self.assertEqual(guest.shell("systemctl is-active getty@tty1 || true"), "inactive")
        self.assertEqual(guest.shell("systemctl list-units --failed --no-legend 'coinop*'"), "")
        quirks = guest.shell("modprobe usbhid; cat /sys/module/usbhid/parameters/quirks")
        self.assertIn(f"usbhid.quirks={quirks}", CARDS_KERNEL_WORDS.read_text().split())
        self.assert_holds_the_clock_while_it_runs(guest)

        guest.shell(f"{DPKG} --purge coinop; test -s /var/lib/coinop/coinop.db")
        self.assertEqual(guest.shell("systemctl list-units --state=active --no-legend 'coinop*'"),
                         "")
