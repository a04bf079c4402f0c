"""Run the unit, script and command-line tests side by side, and count the results."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parent.parent
HANG_SECONDS = 7200 if os.environ.get("COINOP_LONG") else 900


@dataclass
class Job:
    name: str
    command: list[str]
    folder: Path | None = ROOT  # None: a scratch folder, which takes a script's pictures
    passes: str = ""  # matches once for each case that passed; empty if the job is one case
    fails: str = ""


@dataclass
class Result:
    job: Job
    passed: int
    failed: int
    output: str
    seconds: float


def find_jobs(build: Path) -> Iterator[Job]:
    """The slowest kind first, so that no core waits long at the end."""
    for path in sorted(ROOT.glob("tests/unit/**/test_*.c")):
        program = build / path.relative_to(ROOT / "tests").with_suffix("")
        yield Job(str(path.relative_to(ROOT)), [str(program)], ROOT, r"^ok \d", r"^not ok \d")
    for path in sorted(ROOT.glob("tests/cli/test_*.py")):
        yield Job(str(path.relative_to(ROOT)),
                  [sys.executable, "-m", "unittest", "-v", path.stem], path.parent,
                  r"\.\.\. ok$", r"^(FAIL|ERROR): ")
    for path in sorted(ROOT.glob("tests/scripts/**/*.script")):
        config = path.with_suffix(".ini")
        for language in ("en", "zh"):
            command = [str(build / "coinop-sim"), "--script", str(path), "--strict",
                       "--language", language]
            command += ["--config", str(config)] if config.exists() else []
            yield Job(f"{path.relative_to(ROOT)} ({language})", command, None)


def run(job: Job) -> Result:
    started = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="coinop-test-") as scratch:
        try:
            done = subprocess.run(job.command, cwd=job.folder or scratch, timeout=HANG_SECONDS,
                                  env={**os.environ, "TMPDIR": scratch}, text=True,
                                  errors="replace", stdin=subprocess.DEVNULL,
                                  stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
            output, clean = done.stdout, done.returncode == 0
        except (OSError, subprocess.TimeoutExpired) as error:
            output, clean = str(error), False
    passed = len(re.findall(job.passes, output, re.M)) if job.passes else int(clean)
    failed = len(re.findall(job.fails, output, re.M)) if job.fails else 0
    if not failed and not (clean and passed):  # a crash, a leak, or a file that tests nothing
        failed = 1
    return Result(job, passed, failed, output, time.monotonic() - started)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--only", default="", help="keep the tests whose path holds this text")
    options = parser.parse_args()
    build = options.build.resolve()
    os.environ.update(COINOP_BUILD=str(build), CMOCKA_MESSAGE_OUTPUT="TAP",
                      PYTHONDONTWRITEBYTECODE="1")

    passed = failed = 0
    with ThreadPoolExecutor(options.jobs) as pool:
        for result in pool.map(run, (job for job in find_jobs(build) if options.only in job.name)):
            print(f"{'FAIL' if result.failed else 'ok':4} {result.seconds:5.1f} s  "
                  f"{result.job.name}", flush=True)
            if result.failed:
                print(re.sub(r"^ok \d.*\n", "", result.output, flags=re.M), flush=True)
            passed += result.passed
            failed += result.failed
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
