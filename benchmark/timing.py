"""Timing whole processes, start-up and all."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Callable, NamedTuple

SKILLSHEET = Path(sys.executable).with_name("skillsheet")


class Timing(NamedTuple):
    seconds: float
    megabytes: float  # the peak of the largest process


def timed(*command: str | Path, cwd: Path | None = None) -> Timing:
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"failed: {' '.join(map(str, command))}")
    return Timing(time.perf_counter() - start, usage.ru_maxrss / 1024)


def median_seconds(measure: Callable[[], float], runs: int = 5) -> float:
    return statistics.median(measure() for _ in range(runs))


def usually(*arguments: str | Path, cwd: Path | None = None, runs: int = 5) -> float:
    """The median time of one of our commands."""
    return median_seconds(lambda: timed(SKILLSHEET, *arguments, cwd=cwd).seconds, runs)
