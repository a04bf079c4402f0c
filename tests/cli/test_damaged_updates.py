"""The card's update script on seeded damage to an update, with folders for the card and stick."""

import hashlib
import random
import re
import shutil
import subprocess
from pathlib import Path

from programs import LONG, ROOT, ProgramTest

Files = dict[str, bytes]

SCRIPTS = ROOT / "board/image/root/usr/libexec/coinop"
LIST = "checksums.txt"
REFUSALS = ("no_update", "several_updates", "up_to_date", "damaged", "not_copied")
KERNEL_FILES = ("kernel8.img", "initramfs.zst", "config.txt", "bcm2711-rpi-4-b.dtb")
BUILDERS = {"coinop.ini": b"mine", "addons.txt": b"mine", "start.elf": b"firmware that works"}
STRAY_TEXT = (b"\xef\xbb\xbf", b"\r\n", b"\n", b"\0", b" ", b"#", b"*", b"\\c", b"%s", b"../",
              b"'", b"$x", b"-", b"linux-00000001-", b"system-0000000000000001.erofs")


def kernel_of(number: int) -> str:
    return f"linux-{number:08x}-"


def system_of(number: int) -> str:
    return f"system-{number:016x}.erofs"


def with_list(files: Files) -> Files:
    sums = "".join(f"{hashlib.sha256(content).hexdigest()}  {name}\n"
                   for name, content in sorted(files.items()) if name != LIST)
    return {**files, LIST: f"{sums}# Coinop 9.9.9 (2099-01-01)\n".encode()}


def boot_files(number: int) -> Files:
    """What the card needs in order to start that release."""
    config = (ROOT / "board/image/boot/config.txt").read_text()
    names = [system_of(number), *(kernel_of(number) + name for name in KERNEL_FILES)]
    return {"config.txt": config.replace("@KERNEL@", kernel_of(number)).encode(),
            "system.txt": f"{system_of(number)}\n".encode(),
            **{name: f"the bytes of {name}".encode() for name in names}}


def garbled(rng: random.Random, content: bytes) -> bytes:
    at = rng.randrange(len(content) + 1)
    before, after = content[:at], content[at:]
    lines = content.splitlines(keepends=True) or [b""]
    line = rng.randrange(len(lines))
    return rng.choice([
        before + bytes([rng.randrange(256)]) + after[1:],
        before + rng.choice(STRAY_TEXT) + after,
        before + after[rng.randrange(80):],
        before + bytes(len(after[:64])) + after[64:],
        before,
        b"".join(lines[:line] + lines[line + 1:]),
        b"".join(lines[:line] + [rng.choice(lines)] + lines[line:]),
        content.replace(b"\n", b"\r\n"),
        content.upper()])


def files_in(folder: Path) -> Files:
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


class DamagedUpdateTest(ProgramTest):
    def install(self, stick: Files) -> tuple[str, Files]:
        """Over release 1. Gives the answer's first word, and what is then on the card."""
        kept = {**boot_files(1), **BUILDERS}
        for folder, files in (("card", kept), ("stick", stick)):
            shutil.rmtree(self.scratch / folder, ignore_errors=True)
            (self.scratch / folder).mkdir()
            for name, content in files.items():
                (self.scratch / folder / name).write_bytes(content)
        script = f""". "$0/card.sh"; . "$0/update.sh"
            card=$PWD/card scratch=$PWD/scratch kernel={kernel_of(1)} running={system_of(1)}
            change_card() {{ "$@"; }}; sync() {{ :; }}; free_bytes() {{ echo 300000000; }}
            install_update "$PWD/stick" """
        answer = subprocess.run(["sh", "-uc", script, SCRIPTS], cwd=self.scratch,
                                capture_output=True).stdout
        self.assertRegex(answer, rb"\A[a-z_]+\n[ -~]{0,200}\n\Z")
        word, card = answer.split()[0].decode(), files_in(self.scratch / "card")
        if word == "done":
            del kept["config.txt"], kept["system.txt"]
            self.assertEqual({name: card.get(name) for name in kept}, kept)
        else:
            self.assertIn(word, REFUSALS)
            self.assertEqual(card, kept)
        return word, card

    def assert_names_files_that_it_has(self, card: Files) -> None:
        self.assertIn(card["system.txt"].decode().strip(), card)
        named = re.findall(rb"linux-[0-9a-f]{8}-", card["config.txt"].lower())
        self.assertTrue(any(f"{kernel.decode()}kernel8.img" in card for kernel in named))

    def try_seed(self, seed: int) -> str:
        """One update in three is damaged before its list is made, so the list cannot tell."""
        rng = random.Random(seed)
        list_is_last = rng.randrange(3) == 0
        new = boot_files(2)
        stick = with_list({**new, "README.txt": b"a notice"})
        name = rng.choice([LIST] * 6 + ["config.txt", "system.txt"] * 3 + sorted(stick))
        for _ in range(rng.randint(1, 3)):
            stick[name] = garbled(rng, stick[name])
        if rng.randrange(20) == 0:
            del stick[name]
        word, card = self.install(with_list(stick) if list_is_last else stick)
        if word == "done" and list_is_last:
            self.assert_names_files_that_it_has(card)
        elif word == "done":
            self.assertEqual({name: card.get(name) for name in new}, new)
        return word

    def test_an_update_is_installed_whole_or_leaves_the_card_as_it_was(self) -> None:
        answers = set()
        for seed in range(3000 if LONG else 12):
            with self.subTest(seed=seed):
                answers.add(self.try_seed(seed))
        self.assertLessEqual({"done", "damaged"}, answers)

    def test_a_kernel_file_whose_line_is_lost_from_the_list_is_not_left_behind(self) -> None:
        stick = with_list(boot_files(2))
        stick[LIST] = re.sub(rb".*\.dtb\n", b"", stick[LIST])
        self.assertEqual(self.install(stick)[0], "damaged")
