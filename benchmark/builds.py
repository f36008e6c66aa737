"""Whole builds, beside their peers."""

import os
import re
import shutil
import subprocess
import sys
import time
from itertools import count
from pathlib import Path
from typing import Iterator
from urllib.request import ProxyHandler, build_opener

from benchmark import material
from benchmark.libraries import ENGLISH, RUSSIAN, write_library
from benchmark.timing import SKILLSHEET, Timing, median_seconds, timed, usually

Row = tuple[str, str, str]  # the job, what was measured, and the target
_edits = count()


def cold_build(root: Path, *flags: str) -> Timing:
    """With no output, no cache in the folder and none on the machine."""
    for folder in (
        root / "dm",
        root / "site",
        root / ".skillsheet-cache",
        Path(os.environ["XDG_CACHE_HOME"], "skillsheet"),
    ):
        shutil.rmtree(folder, ignore_errors=True)
    return timed(SKILLSHEET, "build", *flags, cwd=root)


def against_pdf_peers(work: Path, seed: int) -> Iterator[Row]:
    for size, name, words in ((10, "", ENGLISH), (100, "", ENGLISH), (30, " in Russian", RUSSIAN)):
        root = work / f"peers-{size}"
        write_library(root, size, seed, words)
        ours = median_seconds(lambda: cold_build(root).seconds, 3)
        timed(SKILLSHEET, "build", "--no-pdf", "--print-html", "html", cwd=root)
        yield f"Cold `build`, {size} challenges{name} ({len(list(root.glob('html/*.html')))} PDFs)", f"{ours:.1f} s", ""
        for peer, script, target in (
            ("Plain WeasyPrint loop", "plain_loop", "5x"),
            ("Chromium", "chromium_tabs", "2.5x"),
        ):
            (root / script).mkdir()
            theirs = timed(sys.executable, Path(__file__).with_name(f"{script}.py"), "html", script, cwd=root).seconds
            yield f"{peer}, the same HTML", f"{theirs:.1f} s: we are {theirs / ours:.1f}x as fast", target * (
                size == 100
            )


def rebuilds(work: Path, seed: int) -> Iterator[Row]:
    root = work / "rebuilds"
    write_library(root, 100, seed)
    cold = cold_build(root).seconds
    idle = usually("build", cwd=root)

    def after_edit() -> float:
        _edit(root)
        return timed(SKILLSHEET, "build", cwd=root).seconds

    edited = median_seconds(after_edit, 7)
    yield "`build`, nothing changed, 100 challenges", f"{idle:.2f} s: 1/{cold / idle:.0f} of cold", "1/20"
    yield "`build` after one edit, 100 challenges", f"{edited:.2f} s: 1/{cold / edited:.1f} of cold", "1/8"
    yield "`serve`, from saving to the new page, 100 challenges", f"{_serve_delay(root):.2f} s", "0.5 s"


def at_scale(work: Path, seed: int) -> Iterator[Row]:
    small, large = work / "hundred", work / "thousand"
    write_library(small, 100, seed)
    challenges = write_library(large, 1000, seed)
    ours, mkdocs = cold_build(large, "--no-pdf").seconds, material.install(work / "mkdocs")
    yield "Cold `build --no-pdf`, 1,000 challenges, both editions", f"{ours:.1f} s", ""
    for name, full_menu in (("as it comes", True), ("with the challenges left out of its menu", False)):
        sites = material.write_sites(work / f"docs-{full_menu}", challenges, full_menu)
        theirs = sum(timed(mkdocs, "build", "-f", site).seconds for site in sites)
        yield f"Material for MkDocs, {name}", f"{theirs:.1f} s: we are {theirs / ours:.1f}x as fast", "5x" * full_menu
    hundred, thousand = cold_build(small), cold_build(large)
    growth = f"{thousand.seconds / hundred.seconds:.1f}x the time of 100"
    yield "Cold `build`, 1,000 challenges", f"{thousand.seconds:.0f} s: {growth}", "11x"
    yield "Its largest process", f"{thousand.megabytes:.0f} MB", "400 MB"


def _edit(root: Path) -> tuple[str, str]:
    """Change the goal of the next challenge, which all three of its PDFs show. Returns its slug and the new word."""
    number = next(_edits)
    path, word = root / "content" / "challenges" / f"c{number}.yaml", f"Edit{number}"
    path.write_text(path.read_text().replace("goal: ", f"goal: {word} ", 1))
    return path.stem, word


def _serve_delay(root: Path) -> float:
    command: list[str | Path] = [SKILLSHEET, "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        address = next(found[0] for line in server.stdout or () if (found := re.search(r"http://[\w.]+:\d+/", line)))
        opener = build_opener(ProxyHandler({}))

        def delay() -> float:
            time.sleep(2)
            start = time.perf_counter()
            slug, word = _edit(root)
            while word.encode() not in opener.open(f"{address}challenges/{slug}.html").read():
                if time.perf_counter() - start > 20:
                    raise RuntimeError("the page never changed")
                time.sleep(0.02)
            return time.perf_counter() - start

        try:
            return median_seconds(delay, 7)
        finally:
            server.terminate()
