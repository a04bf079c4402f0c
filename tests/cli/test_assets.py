"""The baked art and sound, and the names by which the code asks for strings and sounds."""

import re
import shutil
from pathlib import Path

from programs import ROOT, ProgramTest

ASSETS = ROOT / "assets"
MEGABYTE = 1000 * 1000


def found_in(pattern: str, files: str) -> set[str]:
    return {name for path in ROOT.glob(files)
            for name in re.findall(pattern, path.read_text(encoding="utf-8"), re.M)}


def size_of(*patterns: str) -> int:
    return sum(path.stat().st_size for pattern in patterns for path in ASSETS.glob(pattern))


class Bakes(ProgramTest):
    def copy_assets(self) -> tuple[Path, dict[str, str]]:
        copy = Path(shutil.copytree(ASSETS, self.scratch / "assets"))
        return copy, {"COINOP_ASSETS": str(copy)}

    def test_no_bake_is_stale_and_an_edit_makes_one_so(self) -> None:
        copy, env = self.copy_assets()
        for source, check in [("stages/pier.scene", ["check"]),
                              ("music/zone5.abc", ["sound", "check"])]:
            self.run_program("coinop-bake", *check, env=env)
            with open(copy / source, "a") as file:
                file.write("\n")
            said = self.run_program("coinop-bake", *check, env=env, code=1).stderr
            self.assertIn(Path(source).stem, said)

    def test_a_missing_asset_is_one_line_that_names_it(self) -> None:
        copy, env = self.copy_assets()
        for name in ("baked/bram.atlas", "baked/pier.atlas", "baked/tower.atlas",
                     "baked/effects.bank", "fonts/text.txt", "text/coinop.pot",
                     "fighters/isha/moves.txt"):
            (copy / name).rename(self.scratch / "aside")
            said = self.run_program("coinop-sim", "--script", "-", env=env, code=1).stderr
            self.assertEqual(said.count("\n"), 1, said)
            self.assertIn(f"{name}: No such file", said)
            (self.scratch / "aside").rename(copy / name)

    def test_the_bakes_fit_their_budgets(self) -> None:
        self.assertLess(size_of("baked/*.atlas"), 45 * MEGABYTE)
        self.assertLess(size_of("baked/*.bank", "baked/music/*"), 15 * MEGABYTE)

    def test_music_is_long_even_unclipped_and_seamless(self) -> None:
        report = self.run_program("coinop-bake", "sound", "report").stdout
        rows = [line.split() for line in report.splitlines()[1:]]
        self.assertGreaterEqual(sum(len(row) > 4 for row in rows), 14)
        for name, seconds, loudness, peak, *loop in rows:
            self.assertAlmostEqual(float(loudness), -17, delta=1, msg=name)
            self.assertLess(float(peak), -0.5, name)
            if loop:
                self.assertGreaterEqual(float(seconds), 45, name)
                self.assertLessEqual(float(loop[0]), 1, name)
                self.assertGreater(float(loop[1]), -15, name)


class Names(ProgramTest):
    def test_every_string_and_sound_that_the_code_names_exists(self) -> None:
        known = found_in(r'^msgctxt "(.+)"', "assets/text/coinop.pot")
        known |= found_in(r"^effect (\S+)", "assets/sound/*.txt")
        areas = "|".join({name.split(".")[0] for name in known})
        named = found_in(r"^\s*sound (\S+)", "assets/fighters/*/*.txt")
        for folder in ("cabinet", "games", "ui", "platform/sim"):
            named |= found_in(rf'"((?:{areas})\.[a-z0-9_.]*[a-z0-9])"', f"src/{folder}/**/*.c")
        self.assertIn("cabinet.credit", named)
        # A name may also be the stem from which a family of keys is built, or a file's.
        stems = {name.rsplit(".", 1)[0] for name in known}
        self.assertEqual({name for name in named - known - stems if not name.endswith(".txt")},
                         set())
