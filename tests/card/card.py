"""A copy of the real card image, as a PC's card reader sees it."""

import functools
import hashlib
import json
import struct
import subprocess
from pathlib import Path

from guest_image import BUILD, VM, run

IMAGE = BUILD / "coinop.img"
UPDATE = BUILD / "update"
KERNEL_SET = BUILD / "image/kernel-set"
WORK = VM / "image"
SECTOR_BYTES = 512
SLOT_BYTES = 32
END_OF_CHAIN = 0x0ffffff8


class Fat:
    """A FAT file system, by mtools' name for it."""

    def __init__(self, fat: str):
        self.fat = fat

    def names(self) -> list[str]:
        listing = run("mdir", "-b", "-i", self.fat, "::", text=True)
        return sorted(line.removeprefix("::/") for line in listing.splitlines())

    def systems(self) -> list[str]:
        return [name for name in self.names() if name.endswith(".erofs")]

    def kernel_sets(self) -> list[str]:
        return [name.removesuffix("kernel8.img") for name in self.names() if "kernel8" in name]

    def content(self, name: str) -> bytes:
        return run("mtype", "-i", self.fat, f"::{name}")

    def read(self, name: str) -> str:
        return self.content(name).decode(errors="replace").strip()

    def write(self, name: str, content: bytes) -> None:
        run("mcopy", "-o", "-i", self.fat, "-", f"::{name}", input=content)

    def write_all(self, files: dict[str, bytes], folder: str = "") -> None:
        for name, content in files.items():
            self.write(folder + name, content)

    def remove(self, name: str) -> None:
        run("mdel", "-i", self.fat, f"::{name}")


class Card(Fat):
    def __init__(self, name: str, original: Path = IMAGE):
        WORK.mkdir(parents=True, exist_ok=True)
        self.path = WORK / f"{name}.img"
        run("cp", "--sparse=always", original, self.path)
        table = json.loads(run("sfdisk", "--json", self.path))["partitiontable"]
        self.partitions = table["partitions"]
        self.fat_start, self.data_start = (part["start"] * SECTOR_BYTES for part in self.partitions)
        super().__init__(f"{self.path}@@{self.fat_start}")

    def erase_data(self) -> None:
        size = self.partitions[1]["size"] * SECTOR_BYTES
        run("fallocate", "--punch-hole", "--offset", self.data_start, "--length", size, self.path)

    def top_folder_slots(self) -> bytes:
        """The first byte of each: 0 ends the folder, and 0xe5 is a deleted file's."""
        with self.path.open("rb") as disk:
            def at(sector: int, size: int, offset: int = 0) -> bytes:
                disk.seek(self.fat_start + sector * SECTOR_BYTES + offset)
                return disk.read(size)

            per_cluster, reserved, fats, fat_sectors, cluster = struct.unpack(
                "<13xBHB19xI4xI", at(0, 48))
            slots = b""
            while 2 <= cluster < END_OF_CHAIN:
                first = reserved + fats * fat_sectors + (cluster - 2) * per_cluster
                slots += at(first, per_cluster * SECTOR_BYTES)[::SLOT_BYTES]
                cluster, = struct.unpack("<I", at(reserved, 4, 4 * cluster))
            return slots

    def faults(self) -> str:
        """What fsck.fat finds wrong with the first partition."""
        part = self.path.with_suffix(".fat")
        run("dd", f"if={self.path}", f"of={part}", "bs=1M", "iflag=skip_bytes,count_bytes",
            f"skip={self.fat_start}", f"count={self.data_start - self.fat_start}", "conv=sparse",
            "status=none")
        try:
            run("fsck.fat", "-n", part, text=True)
            return ""
        except subprocess.CalledProcessError as error:
            return error.stdout
        finally:
            part.unlink()

    def data_facts(self) -> str:
        return run("dumpe2fs", "-h", f"{self.path}?offset={self.data_start}", text=True,
                   stderr=subprocess.DEVNULL)


def system_name(system: bytes) -> str:
    return f"system-{hashlib.sha256(system).hexdigest()[:16]}.erofs"


def built_system() -> Path:
    return UPDATE / (UPDATE / "system.txt").read_text().strip()


def built_kernel() -> str:
    return KERNEL_SET.with_suffix(".name").read_text().strip()


@functools.cache
def new_card() -> Card:
    """For tests that only read it."""
    return Card("unused")
