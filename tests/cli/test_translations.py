"""The template keeps up with the source, and the shipped translations with the template."""

import re
import unittest
from collections import Counter
from pathlib import Path
from typing import Iterator, NamedTuple

from programs import ROOT

TEXT = ROOT / "assets/text"
LITERAL = r'"(?:\\.|[^"\\])*"'
# Starts the comment of a problem whose English is a library's, and so is in none of our sources.
FOREIGN = "Said by "


class Entry(NamedTuple):
    key: str
    english: str
    text: str
    comment: str


def join_literals(literals: str) -> str:
    return "".join(literal[1:-1] for literal in re.findall(LITERAL, literals))


def read_entries(path: Path) -> list[Entry]:
    """Fuzzy entries have no text. Escapes stay as typed, which is as C has them too."""
    def field(name: str, block: str) -> str:
        found = re.findall(rf"^{name} ((?:{LITERAL}\s*)+)", block, re.M)
        assert len(found) == 1, f"{path}: expected one {name} in:\n{block}"
        return join_literals(found[0])

    return [Entry(field("msgctxt", block), field("msgid", block),
                  "" if "#, fuzzy" in block else field("msgstr", block),
                  " ".join(re.findall(r"^#\. (.*)", block, re.M)))
            for block in path.read_text(encoding="utf-8").split("\n\n")[1:]]


def count_values(rest: str) -> int:
    """How many arguments stand in `rest` before the bracket that closes the call."""
    depth = commas = 0
    for token in re.finditer(rf"{LITERAL}|'(?:\\.|[^'])'|[][(){{}},]", rest):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        commas += token[0] == "," and depth == 0
        if depth < 0:
            break
    return commas


def raised_in(source: str) -> Iterator[tuple[str, int]]:
    """Each PROBLEM's key, and how many values it is given."""
    for call in re.finditer(rf"\bPROBLEM\(\s*((?:{LITERAL}\s*)*)", source):
        yield join_literals(call[1]), count_values(source[call.end():])


def problems_of_the_product() -> set[tuple[str, int]]:
    found = set()
    for path in ROOT.glob("src/**/*.c"):
        source = path.read_text(encoding="utf-8")
        found |= set(raised_in(source))
        if path.parent.name == "pack":  # what its readers call a value is a problem_term()
            readers = r"(?:lines_(?:word|int|choice|name)|read_tile_that)"
            found |= {(join_literals(what), 0)
                      for what in re.findall(rf"{readers}\([^,()]+,\s*({LITERAL})", source)}
    return found


def faults_of(problems: set[tuple[str, int]], listed: set[str]) -> list[str]:
    faults = [f"not in coinop.pot: {key}" for key, _ in problems if key not in listed]
    faults += [f"given {count} values: {key}" for key, count in problems
               if set(re.findall(r"\{(\d)\}", key)) != {str(n + 1) for n in range(count)}]
    return sorted(faults)


class Template(unittest.TestCase):
    maxDiff = None
    entries = read_entries(TEXT / "coinop.pot")
    problems = [entry for entry in entries if entry.key == "problem"]

    def test_every_problem_is_listed_and_is_given_the_values_that_it_names(self) -> None:
        listed = {entry.english for entry in self.problems}
        self.assertEqual(faults_of(problems_of_the_product(), listed), [])

    def test_an_unlisted_problem_and_a_wrong_count_of_values_are_caught(self) -> None:
        source = """f(PROBLEM("new")); PROBLEM("{1} of " "{2}", g(a, ','));
                    PROBLEM("at {1}", PROBLEM("{1} of {2}", a[1], "b, c"));"""
        self.assertEqual(faults_of(set(raised_in(source)), {"{1} of {2}", "at {1}"}),
                         ["given 1 values: {1} of {2}", "not in coinop.pot: new"])

    def test_no_problem_is_listed_that_nothing_raises(self) -> None:
        raised = {key for key, _ in problems_of_the_product()}
        self.assertEqual([entry.english for entry in self.problems if entry.english not in raised
                          and not entry.comment.startswith(FOREIGN)], [])

    def test_every_value_is_explained_to_the_translator(self) -> None:
        self.assertEqual([(entry.english, value) for entry in self.entries
                          for value in re.findall(r"\{\w+\}", entry.english)
                          if value not in entry.comment], [])

    def test_entries_are_in_order_so_that_separate_additions_merge(self) -> None:
        for before, after in zip(self.entries, self.entries[1:]):
            self.assertLess(before, after)

    def test_the_chinese_has_every_entry_of_the_template_and_no_other(self) -> None:
        chinese = {entry[:2] for entry in read_entries(TEXT / "zh.po") if entry.text}
        self.assertEqual(chinese, {entry[:2] for entry in self.entries})

    def test_no_two_moves_share_a_name_in_either_language(self) -> None:
        moves = [entry for entry in read_entries(TEXT / "zh.po")
                 if re.fullmatch(r"\w+\.move\.\w+", entry.key)]
        names = Counter(name for move in moves for name in (move.english, move.text))
        self.assertGreater(len(moves), 100)
        self.assertEqual([name for name, count in names.items() if count > 1], [])
