"""A bar on a terminal, and plain lines elsewhere."""

import sys
from contextlib import contextmanager
from typing import Any, Iterator

import click

from generator.build.builder import Progress


class Lines(Progress):
    def say(self, message: str) -> None:
        click.echo(message, err=True)

    def begin(self, what: str, total: int) -> None:
        click.echo(f"Making {what}: {total:,}")


class Bar(Lines):
    def __init__(self) -> None:
        self._bar: Any = None

    def begin(self, what: str, total: int) -> None:
        from rich import progress

        self.close()
        columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
        self._bar = progress.Progress("{task.description}", *columns, transient=True)
        self._task = self._bar.add_task(f"Making {what}", total=total)
        self._bar.start()

    def advance(self, steps: int = 0) -> None:
        if self._bar and steps:
            self._bar.advance(self._task, steps)

    def close(self) -> None:
        if self._bar:
            self._bar.stop()


@contextmanager
def showing_progress() -> Iterator[Progress]:
    bar = Bar()
    try:
        yield bar if sys.stdout.isatty() else Lines()
    finally:
        bar.close()
