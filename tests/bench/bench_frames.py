"""Instructions for a frame on arm64: `coinop-tool bench`, as all that a counted guest runs."""

import json
import shutil
from typing import Iterator

from card import KERNEL_SET, WORK
from figure import Figure
from guest_image import BUILD, archive, put, run, write
from machine import HOST_PATIENCE_SECONDS

MOST_MILLIONS = {"scale_720p": 0.5, "scale_1080p": 0.5, "fight_busiest": 1.2, "fight_super": 1.8,
                 "tower_median": 0.12, "fairy_lost_worst": 10000}


def figures() -> Iterator[Figure]:
    tree = WORK / "frames"
    shutil.rmtree(tree, ignore_errors=True)
    WORK.mkdir(parents=True, exist_ok=True)
    run("cp", "-al", BUILD / "image/root", tree)
    put(BUILD / "arm64/coinop-tool", tree / "init")
    write(WORK / "frames.initramfs", archive(tree))
    console = run(
        "qemu-system-aarch64", "-M", "virt", "-cpu", "cortex-a53", "-m", "512", "-nodefaults",
        "-icount", "shift=0", "-display", "none", "-serial", "stdio", "-no-reboot",
        "-kernel", KERNEL_SET / "kernel8.img", "-initrd", WORK / "frames.initramfs", "-append",
        "console=ttyAMA0 loglevel=0 panic=-1 cryptomgr.notests=1 COINOP_ASSETS=/usr/share/coinop "
        "-- bench fight tower fairy", input="", text=True, timeout=HOST_PATIENCE_SECONDS)
    # An instruction takes a nanosecond there.
    for key, millions in json.loads(console[console.index("{"):console.index("}") + 1]).items():
        name = key.removesuffix("_ms")
        yield Figure(f"arm64.{name}_million_instructions", millions, MOST_MILLIONS.get(name))
