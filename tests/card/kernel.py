"""The card's kernel: which driver takes a device, and whether the card has it."""

import functools
import lzma
import re
import tempfile
from fnmatch import fnmatchcase
from pathlib import Path

from card import built_kernel, new_card
from device_tree import Node, Tree
from guest_image import BUILD, run

FOLDER = next((BUILD / "image/kernel/usr/lib/modules").iterdir())
# A module that makes devices of its own calls one of these.
REGISTERS = re.compile(rb"platform_device_(register|alloc)|mfd_add_devices|vchiq_device_register")


def plain(module: str) -> str:
    return module.replace("-", "_")


def setting(name: str) -> str:
    found = re.search(f"^CONFIG_{name}=(.*)", (FOLDER / "config").read_text(), re.M)
    return found[1].strip('"') if found else ""


@functools.cache
def image() -> bytes:
    return new_card().content(built_kernel() + "kernel8.img")


@functools.cache
def module_paths() -> dict[str, Path]:
    return {plain(path.name.split(".")[0]): path for path in FOLDER.rglob("*.ko.xz")}


@functools.cache
def code_of(module: str) -> bytes:
    path = module_paths().get(module)
    return lzma.decompress(path.read_bytes()) if path else b""


@functools.cache
def built_in() -> list[tuple[str, str]]:
    """The aliases of the drivers that are no modules."""
    info = (FOLDER / "modules.builtin.modinfo").read_bytes().decode(errors="replace")
    return [(pattern, module) for module, pattern in re.findall(r"(\w+)\.alias=([^\0]+)", info)]


@functools.cache
def aliases() -> list[tuple[str, str]]:
    """(pattern, driver) for every driver that the kernel has, on the card or not."""
    if not (FOLDER / "modules.alias").exists():
        run("depmod", "-b", BUILD / "image/kernel/usr", FOLDER.name)
    return built_in() + re.findall(r"^alias ((?:of|platform|vchiq|pci|usb|hid):.*) (\S+)$",
                                   (FOLDER / "modules.alias").read_text(), re.M)


@functools.cache
def drivers(device: str) -> set[str]:
    """Compiling each pattern would take a minute, so its plain parts are looked for first."""
    return {module for pattern, module in aliases()
            if pattern[:3] == device[:3]
            and all(part in device for part in pattern.split("*") if "[" not in part)
            and fnmatchcase(device, pattern)}


def drivers_of(node: Node) -> set[str]:
    return drivers("of:NnameT(null)" + "".join(f"C{name}" for name in node.texts("compatible")))


@functools.cache
def on_the_card() -> set[str]:
    archive = run("zstd", "-dc", input=new_card().content(built_kernel() + "initramfs.zst"))
    with tempfile.TemporaryDirectory() as folder:
        run("cpio", "--quiet", "-i", "usr.erofs", input=archive, cwd=folder)
        run("fsck.erofs", "--extract=usr", "usr.erofs", cwd=folder)
        modules = {plain(path.stem) for path in Path(folder).rglob("*.ko")}
    return modules | {module for _, module in built_in()}


def drivers_named_in(code: bytes, which: str) -> set[str]:
    """A device that a driver registers is in no tree, but its name is a text in that driver."""
    names = {pattern.partition(":")[2]: module for pattern, module in aliases()
             if re.match(f"(platform|vchiq):.*({which})", pattern)}
    return {module for name, module in names.items() if b"\0%s\0" % name.encode() in code}


@functools.cache
def drivers_started_by(module: str) -> set[str]:
    """The modules that it depends on, and the drivers of the devices that it registers."""
    code = code_of(module)
    depends = re.search(rb"\0depends=([^\0]+)", code)
    return {*map(plain, depends[1].decode().split(",") if depends else []),
            *(drivers_named_in(code, "") if REGISTERS.search(code) else [])}


@functools.cache
def drivers_started_by_the_image() -> set[str]:
    """It serves every arm64 machine, so only the Pi's own names count."""
    return drivers_named_in(image(), "raspberrypi|bcm2[78]")


def drivers_needed(tree: Tree, unused: set[str]) -> set[str]:
    """For the tree's devices, for those that their drivers register, and so on."""
    found = drivers_started_by_the_image().union(*map(drivers_of, tree.enabled()))
    needed: set[str] = set()
    while fresh := found - unused - needed:
        needed |= fresh
        found = set().union(*map(drivers_started_by, fresh))
    return needed
