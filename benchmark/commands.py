"""The commands that a DM waits for at the keyboard, and the odds engine by itself."""

import time
from pathlib import Path
from typing import Any, Callable, Iterator

from benchmark.builds import Row
from benchmark.libraries import CHECKS, RUSSIAN, write_library, write_yaml
from benchmark.timing import SKILLSHEET, median_seconds, timed, usually
from generator.content.challenges import read_challenge
from generator.content.library import Library
from generator.folder import Folder
from generator.problems import BadFiles
from generator.rules.assessment import nearest_numbers


def single_commands(work: Path, seed: int) -> Iterator[Row]:
    root, russian = work / "commands", work / "commands-ru"
    write_library(root, 100, seed)
    write_library(russian, 1, seed, RUSSIAN)
    many = [f"c{index}" for index in range(18)]
    jobs = [
        ("`--help`", ["--help"], "0.2 s"),
        ("`check` of one file", ["check", "content/challenges/c0.yaml"], "0.4 s"),
        ("`check` of 100 challenges", ["check"], ""),
        ("`odds` of one file", ["odds", "c0"], ""),
        ("`tune` of one file", ["tune", "c0", "--chance", "70"], ""),
        ("`print` of one sheet", ["print", "c0", "--as", "dm", "-o", "out.pdf"], "1 s"),
        ("`print` of one packet", ["print", "c0", "-o", "out.pdf"], ""),
        ("`print` of one handout as a PNG", ["print", "c0", "--as", "player", "-o", "out.png"], ""),
        ("`print` of 18 cards, duplex", ["print", *many, "--as", "cards", "--layout", "duplex", "-o", "out.pdf"], ""),
    ]
    for job, arguments, target in jobs:
        yield job, f"{usually(*arguments, cwd=root):.2f} s", target
    seconds = usually("print", "c0", "--as", "dm", "-o", "out.pdf", cwd=russian)
    yield "`print` of one sheet in Russian", f"{seconds:.2f} s", "1 s"


def modules(work: Path, seed: int) -> Iterator[Row]:
    root, seconds = work / "modules", {}
    write_library(root, 100, seed)
    for size in (10, 60, 100):
        write_yaml(root / "content/modules/book.yaml", {"title": "Book", "challenges": [f"c{n}" for n in range(size)]})
        seconds[size], megabytes = timed(SKILLSHEET, "print", "book", "-o", "out.pdf", cwd=root)
        growth = f": {seconds[100] / seconds[10]:.1f}x the time of 10" if size == 100 else ""
        sizes = f"{(root / 'out.pdf').stat().st_size / 1e6:.1f} MB file, {megabytes:.0f} MB of memory"
        yield f"A module of {size} challenges", f"{seconds[size]:.1f} s{growth}; {sizes}", {
            60: "2 MB file",
            100: "11x",
        }.get(size, "")


def odds_engine(work: Path, seed: int) -> Iterator[Row]:
    root, checks = work / "odds", [check.strip() for check in CHECKS]
    characters = [
        {"name": f"Hero {n}", "level": 5, "abilities": {"dex": 10 + n, "wis": 17 - n}, "proficient": checks[n : n + 5]}
        for n in range(6)
    ]
    write_yaml(root / "content/party.yaml", {"characters": characters})
    usual = {"title": "Long", "successes": 15, "approaches": checks[:10]}
    capped = usual | {"approaches": [{"check": check, "max_successes": 2} for check in checks[:10]]}
    tangled = capped | {"successes": 40, "failures": 20, "dc": 15, "dc_rises": "1 per use"}

    def seconds(challenge: dict[str, Any], work: Callable[[Path], object]) -> float:
        path = write_yaml(root / "content/challenges/long.yaml", challenge)

        def once() -> float:
            start = time.perf_counter()
            work(path)
            return time.perf_counter() - start

        return median_seconds(once)

    library = Library(Folder(root))

    def odds(path: Path) -> object:
        try:
            return read_challenge(library, path)
        except BadFiles as refusal:
            return refusal

    def tune(path: Path) -> object:
        return nearest_numbers(read_challenge(library, path).assessment, 70)

    for name, challenge in (("", usual), (", each capped", capped)):
        taken = seconds(challenge, odds)
        yield f"Odds: 6 characters, 15 successes, 10 approaches{name}", f"{taken * 1000:.0f} ms", "50 ms"
        yield "Tuning that", f"{seconds(challenge, tune):.2f} s", "1 s"
    taken = seconds(tangled, odds)
    verdict = "refused" if isinstance(odds(root / "content/challenges/long.yaml"), BadFiles) else "solved"
    yield "Odds at the limits: 40 before 20, with caps and rising DCs", f"{verdict} in {taken:.1f} s", ""
