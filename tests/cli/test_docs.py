"""The manual's links and examples."""

import re
import unittest
from pathlib import Path

from programs import ROOT, ProgramTest

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
LINK = re.compile(r"\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)")


def links(page: Path) -> list[tuple[Path, str]]:
    """Each link's file, and its heading or an empty string."""
    return [(page.parent / target if target else page, heading)
            for target, heading in LINK.findall(page.read_text("utf-8"))]


def headings(page: Path) -> set[str]:
    """As a link spells them."""
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            for title in re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))}


class Links(unittest.TestCase):
    def test_every_link_leads_to_a_file_and_a_heading_that_exist(self) -> None:
        broken = [(page.name, target.name, heading) for page in PAGES
                  for target, heading in links(page)
                  if not target.exists() or (heading and heading not in headings(target))]
        self.assertEqual(broken, [])

    def test_every_page_that_the_tree_names_exists(self) -> None:
        files = [file for folder in ("src", "board", "assets", "systemd", "tests")
                 for file in (ROOT / folder).rglob("*")
                 if file.is_file() and not {"baked", "__pycache__"} & set(file.parts)]
        missing = [(file.name, page) for file in files
                   for page in re.findall(rb"docs/[\w-]+\.md", file.read_bytes())
                   if not (ROOT / page.decode()).exists()]
        self.assertEqual(missing, [])

    def test_the_readme_lists_every_page(self) -> None:
        self.assertEqual(set(PAGES[1:]) - {target for target, _ in links(PAGES[0])}, set())


class Examples(ProgramTest):
    def test_the_simulators_scripts_and_recording_meet_their_expectations(self) -> None:
        manual = (ROOT / "docs/simulator.md").read_text("utf-8")
        fight, devices, recording = re.findall(r"(?ms)^```\n(.*?)^```", manual)
        self.play(fight)
        self.play(devices)
        (self.scratch / "example.rec").write_text(recording)
        self.run_program("coinop-tool", "fighter", "replay", self.scratch / "example.rec")
