"""Power cuts on real ext4. The guest's writes are logged once; each cut is then staged from the
log, checked by e2fsck as at boot, and given to a cabinet on the host."""

import json
import os
import random
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import write_log
from guest_image import VM, run
from rig import SIMULATOR, RigTest

CUTS, COINS = 200, 12
DISK, LOG = VM / "logged.img", VM / "writes.img"
DISK_BYTES = 16 << 20
FSCK_REPAIRED = 1


class TornWritesTest(RigTest):
    def attach(self, image: Path):
        name = image.stem
        self.rig.qmp("blockdev-add", driver="file", filename=str(image), **{"node-name": name})
        self.rig.qmp("device_add", driver="virtio-blk-pci", drive=name, serial=name)
        self.rig.until(f"the disk {name}",
                       lambda: f"virtio-{name}" in self.rig.shell("ls /dev/disk/by-id || true"))

    def mark(self):
        """A commit can be read only once it has been synced, so these must outlast any cut."""
        facts = self.rig.query("SELECT value || ',' || (SELECT count(*) FROM saves) FROM books "
                               "WHERE name = 'coin_credits'")
        self.rig.shell(f"dmsetup message logged 0 mark {facts}")

    def play(self):
        rig = self.rig
        rig.wait_for("saving", lambda s: s["saving"])
        for coin in range(1, COINS + 1):
            rig.coin()
            rig.wait_for_book("coin_credits", coin)
            if coin == 1:
                rig.tap_until("the tower", lambda s: "tower" in s, "p1.start")
                rig.tap_until("a climb", lambda s: s["tower"]["page"] != "lobby", "p1.a")
                rig.until("a save", lambda: "auto" in rig.query("SELECT key FROM saves"))
            else:
                rig.tap("p1.b", "p1.up")
            self.mark()

    def record(self):
        rig = self.rig
        self.attach(DISK)
        self.attach(LOG)
        rig.write_file("/boot/firmware/coinop.ini", b"[fighter]\nenabled = no\n")
        rig.config = None
        rig.shell("systemctl stop coinop; systemctl stop var-lib-coinop.mount; "
                  "modprobe dm_log_writes; "
                  "systemctl mask --runtime var-lib-coinop.mount; cd /dev/disk/by-id; "
                  f"dmsetup create logged --table \"0 {DISK_BYTES // write_log.SECTOR} log-writes "
                  "$PWD/virtio-logged $PWD/virtio-writes\"; dmsetup mknodes; "
                  "mount -o noatime /dev/mapper/logged /var/lib/coinop; "
                  "chown coinop: /var/lib/coinop; systemctl start coinop")
        self.play()
        rig.shell("systemctl stop coinop; umount /var/lib/coinop; dmsetup remove --retry logged; "
                  "sync; systemctl unmask --runtime var-lib-coinop.mount; "
                  "systemctl start coinop-data coinop")
        rig.wait_for("saving", lambda s: s["saving"])

    def check(self, disk: bytes, coins: int, saves: int, folder: Path):
        image, state = folder / "cut.img", folder / "state"
        image.write_bytes(disk)
        try:
            run("e2fsck", "-p", image)
        except subprocess.CalledProcessError as error:
            self.assertEqual(error.returncode, FSCK_REPAIRED, error.stdout)
        state.mkdir()
        run("debugfs", "-R", f"rdump / {state}", image, stderr=subprocess.DEVNULL)
        status = json.loads(run(SIMULATOR, "--state", state, "--script", "-",
                                input=b"wait 1\nstatus\n"))
        self.assertTrue(status["saving"])
        if coins:
            self.assertEqual(list(state.glob("damaged-*")), [])
        with closing(sqlite3.connect(state / "coinop.db")) as database:
            books = dict(database.execute("SELECT name, value FROM books"))
            [[found]] = database.execute("SELECT count(*) FROM saves")
            [[paid]] = database.execute("SELECT count(value) FROM records WHERE area = 'paid'")
        self.assertIn(books["coin_credits"], (coins, coins + 1))
        self.assertGreaterEqual(found, saves)
        self.assertEqual(books["coin_credits"], books["spent"] + books["credits"])
        self.assertEqual((books["service_credits"], books["cleared"]), (0, 0))
        self.assertEqual(books["spent"] > 0, paid > 0)

    def test_a_cut_amid_dropped_torn_and_reordered_writes_loses_nothing_committed(self):
        for image, size in ((DISK, DISK_BYTES), (LOG, 4 * DISK_BYTES)):
            image.write_bytes(b"")
            os.truncate(image, size)
        run("mkfs.ext4", "-q", "-b", "4096", DISK)
        blank = DISK.read_bytes()
        self.record()
        entries = write_log.read(LOG)
        self.assertEqual(sum("," in entry.mark for entry in entries), COINS)
        chance = random.Random(1)
        for cut in range(1, CUTS + 1):
            done = entries[:cut * len(entries) // CUTS]
            marks = ["0,0"] + [entry.mark for entry in done if "," in entry.mark]
            with tempfile.TemporaryDirectory() as folder:
                self.check(write_log.cut(blank, done, chance), *map(int, marks[-1].split(",")),
                           Path(folder))
        print(f"{CUTS} cuts over {len(entries)} logged writes and flushes")
