"""What the tests add to the card from outside: a second archive after its initramfs.

The card's own init carries /usr/lib/modules into the system, so the aids ride in there. That is in
usr.erofs, which the second archive replaces.
"""

import functools
import shutil
from pathlib import Path

from card import WORK
from firmware import Boot
from guest_image import BUILD, GUEST, ROOT, archive, put, run, write
from releases import with_archive
from rig import Rig

HERE = Path(__file__).parent
INSIDE = "usr/lib/modules/aids"
MODULES = ["virtio_blk", "virtio_gpu", "i6300esb", "gpio_sim", "uinput", "snd_aloop"]
TOOLS = ["find", "ln"]
UNIT = f"""[Unit]
DefaultDependencies=no
IgnoreOnIsolate=yes

[Service]
Environment=PATH=/usr/bin:/usr/sbin:/{INSIDE}
ExecStart=/{INSIDE}/%s
"""


def kernel_words(boot: Boot, console: str) -> str:
    """The kernel hands a word that it does not know to init, as a variable."""
    return (f"{boot.words()} console={console} panic=-1 "
            f"SYSTEMD_UNIT_PATH=/{INSIDE}:")


@functools.cache
def packed(program: Path) -> bytes:
    """The aids, of which systemd starts `program`."""
    tree = WORK / f"{Rig.lane}-aids"
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(BUILD / "image/initramfs-packed", tree)
    run(ROOT / "board/image/copy-modules.sh", BUILD / "image/kernel", tree, *MODULES)

    aids = tree / INSIDE
    for file in (program, GUEST / "make-chip", BUILD / "image/extras/usr/bin/busybox",
                 BUILD / "image/system/usr/bin/fincore"):
        put(file, aids / file.name)
    for tool in TOOLS:
        (aids / tool).symlink_to("busybox")
    write(aids / "aid.service", (UNIT % program.name).encode())
    (aids / "multi-user.target.wants").mkdir()
    (aids / "multi-user.target.wants/aid.service").symlink_to("../aid.service")
    run("mkfs.erofs", "--quiet", "--all-root", "-zlz4", "-C65536", "-x-1", tree / "usr.erofs",
        tree / "usr")
    shutil.rmtree(tree / "usr")
    return archive(tree)


def loaded(boot: Boot, setting: str, more: bytes = b"") -> Path:
    """The file that the firmware would load from the card, for QEMU to load."""
    path = WORK / f"{Rig.lane}.{setting}"
    content = boot.card.content(boot.file(setting))
    path.write_bytes(with_archive(content, more) if more else content)
    return path
