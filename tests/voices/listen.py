"""Plays each fighter's calls, as the mixer decodes them, to PocketSphinx, and measures the voices.

The recogniser chooses among the calls of the whole cast. With --open it may hear any English.
"""

import argparse
import array
import re
import statistics
import subprocess
import sys
import tempfile
import wave
from pathlib import Path

MODEL = Path("/usr/share/pocketsphinx/model/en-us")
RATE = 16000
HEARD_LEAST = 0.85
HEARD_LEAST_OF_ONE_FIGHTER = 0.6
PITCH_RATIO_LEAST = 1.03
# Words that the recogniser's dictionary lacks.
PRONUNCIATIONS = "oono UW N OW\nunkindness AH N K AY N D N AH S\nearthing ER TH IH NG\n"


def read_calls() -> dict[str, str]:
    """Maps FIGHTER.MOVE to its words."""
    return {
        f"{recipe.parent.name}.{name}": words.lower()
        for recipe in sorted(Path("assets/fighters").glob("*/voice.txt"))
        for name, words in re.findall(r'^say (\w+) "(.*)"', recipe.read_text(), re.MULTILINE)
    }


def recognise(folder: Path, calls: dict[str, str], any_english: bool) -> dict[str, str]:
    (folder / "padded").mkdir()
    for name in calls:
        subprocess.run(["sox", "-R", folder / f"{name}.wav", "-r", str(RATE),
                        folder / "padded" / f"{name}.wav", "pad", ".2", ".2"], check=True)
    (folder / "list").write_text("".join(f"{name}\n" for name in calls))
    (folder / "words").write_text((MODEL / "cmudict-en-us.dict").read_text() + PRONUNCIATIONS)
    choices = " | ".join(sorted(set(calls.values())))
    (folder / "calls.gram").write_text(f"#JSGF V1.0;\ngrammar calls;\npublic <call> = {choices};\n")
    language = ["-lm", str(MODEL / "en-us.lm.bin")] if any_english else ["-jsgf", "calls.gram"]
    run = subprocess.run(
        ["pocketsphinx_batch", "-hmm", str(MODEL / "en-us"), "-dict", "words", *language,
         "-adcin", "yes", "-adchdr", "44", "-cepdir", "padded", "-cepext", ".wav",
         "-ctl", "list", "-hyp", "heard"], cwd=folder, capture_output=True, text=True)
    if run.returncode != 0:
        sys.exit("\n".join(line for line in run.stderr.splitlines() if "ERROR" in line))
    heard = re.findall(r"^(.*?) ?\((\S+) -?\d+\)$", (folder / "heard").read_text(), re.MULTILINE)
    return {name: words for words, name in heard}


def pitch_of(frame: list[int], rate: int) -> float | None:
    """By the YIN method; None where the frame is not voiced."""
    longest = rate // 65
    total = 0.0
    last = 1.0
    for lag in range(1, longest):
        gap = sum((a - b) ** 2 for a, b in zip(frame[:longest], frame[lag:]))
        total += gap
        share = gap * lag / total if total else 1.0
        if last < 0.25 and share > last:
            return rate / (lag - 1)
        last = share
    return None


def measure(files: list[Path]) -> tuple[float, float]:
    """The median pitch, and the brightness: the frequency of a sine wave as steep. Both in Hz."""
    pitches: list[float] = []
    power = slope = 0
    for file in files:
        with wave.open(str(file)) as sound:
            rate = sound.getframerate() // 2
            samples = list(array.array("h", sound.readframes(sound.getnframes())))[1::2]
        power += sum(a * a for a in samples)
        slope += sum((a - b) ** 2 for a, b in zip(samples, samples[1:]))
        frames = (samples[at:at + rate // 30] for at in range(0, len(samples) - rate // 30, 900))
        pitches += filter(None, (pitch_of(frame, rate) for frame in frames))
    return statistics.median(pitches), (slope / power) ** 0.5 * rate / 6.283


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baker")
    parser.add_argument("--open", action="store_true")
    options = parser.parse_args()
    calls = read_calls()
    faults = []
    pitches = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        subprocess.run([options.baker, "sound", "voices", folder], check=True)
        heard = recognise(folder, calls, options.open)
        print("fighter    pitch  brightness  heard")
        for fighter in sorted({name.split(".")[0] for name in calls}):
            own = [name for name in calls if name.startswith(f"{fighter}.")]
            wrong = [name for name in own if heard.get(name) != calls[name]]
            pitch, brightness = measure([folder / f"{name}.wav" for name in own])
            pitches.append((pitch, fighter))
            print(f"{fighter:10} {pitch:5.0f} {brightness:11.0f} ",
                  f"{len(own) - len(wrong)} of {len(own)}",
                  *(f"'{calls[name]}' as '{heard.get(name, '')}'" for name in wrong))
            if len(wrong) > len(own) * (1 - HEARD_LEAST_OF_ONE_FIGHTER):
                faults.append(f"{fighter} is hard to make out")
    right = sum(heard.get(name) == words for name, words in calls.items())
    print(f"{right} of {len(calls)} calls were heard word for word")
    if right < HEARD_LEAST * len(calls):
        faults.append(f"under {HEARD_LEAST:.0%} of the calls were heard")
    pitches.sort()
    faults += [f"{low} and {high} have the same pitch"
               for (a, low), (b, high) in zip(pitches, pitches[1:]) if b < a * PITCH_RATIO_LEAST]
    if options.open:
        return 0
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
