"""Instructions for a frame on arm64: `coinop-tool bench`, as all that a counted guest runs."""

import json
import shutil
import sys
from typing import Iterator

from card import KERNEL_SET, WORK
from figure import Figure
from guest_image import BUILD, archive, put, run, write
from machine import HOST_PATIENCE_SECONDS

TARGETS = {"tour_worst": 5, "tour_pictures_held_in_live_play": 0, "scale_720p": 0.5,
           "scale_1080p": 0.5, "fight_median": 1.24, "fight_busiest": 1.48, "tower_median": 0.12,
           "fairy_lost_worst": 10000}


def figures() -> Iterator[Figure]:
    tree = WORK / "frames"
    shutil.rmtree(tree, ignore_errors=True)
    WORK.mkdir(parents=True, exist_ok=True)
    run("cp", "-al", BUILD / "image/root", tree)
    put(BUILD / "arm64/coinop-tool", tree / "init")
    (tree / "var/tmp").mkdir(parents=True, exist_ok=True)
    write(WORK / "frames.initramfs", archive(tree))
    console = run(
        "qemu-system-aarch64", "-M", "virt", "-cpu", "cortex-a53", "-m", "1024", "-nodefaults",
        "-icount", "shift=0,sleep=off", "-display", "none", "-serial", "stdio", "-no-reboot",
        "-kernel", KERNEL_SET / "kernel8.img", "-initrd", WORK / "frames.initramfs", "-append",
        "console=ttyAMA0 loglevel=0 panic=-1 cryptomgr.notests=1 COINOP_ASSETS=/usr/share/coinop "
        "-- bench tour fight tower fairy", input="", text=True, timeout=2 * HOST_PATIENCE_SECONDS)
    log, brace, figures_text = console.partition("{")
    print(log, file=sys.stderr)  # the tour's slowest screens, or why it stopped
    if not brace:
        raise RuntimeError("coinop-tool bench failed in the guest")
    # An instruction takes a nanosecond there.
    for key, value in json.loads(brace + figures_text[:figures_text.index("}") + 1]).items():
        name = key.removesuffix("_ms")
        unit = "" if name == key else "_million_instructions"
        yield Figure(f"arm64.{name}{unit}", value, TARGETS.get(name))
