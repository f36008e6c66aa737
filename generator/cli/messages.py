"""Telling the user what went wrong, and with which exit status."""

import errno
import os
import signal
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import Iterable, Iterator

import click

from generator.folder import as_text
from generator.problems import BadFiles, Problem, Stop

INTERRUPTED = 130
_REMEDIES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), "free some space, and run this again"),
    errno.EACCES: "close any program that has it open, such as a PDF viewer, or mend its permissions",
    errno.EPERM: "close any program that has it open, such as a PDF viewer, or mend its permissions",
    errno.EBUSY: "close any program that has it open, such as a PDF viewer",
}


@contextmanager
def reporting() -> Iterator[None]:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except BadFiles as error:
        show_problems(error.problems)
        errors = len({problem for problem in error.problems if problem.severity == "error"})
        _leave(f"{counted(errors, 'problem')} to mend. Nothing was written.", 1)
    except Stop as error:
        _leave(f"Stopped: {error}.", 1)
    except BrokenPipeError:
        raise
    except OSError as error:
        _leave(f"Stopped: {worded(error)}.", 1)
    except KeyboardInterrupt:
        _leave("Interrupted. No file was left half-written.", INTERRUPTED)


def worded(error: OSError) -> str:
    file = error.filename2 or error.filename
    cause = f"{shown(Path(os.fsdecode(file)))}: {error.strerror}" if file else error.strerror or str(error)
    return f"{cause}; {_REMEDIES.get(error.errno, 'mend that, and run this again')}"


def show_problems(problems: Iterable[Problem]) -> None:
    for problem in sorted(set(problems)):
        click.secho(str(problem), err=True, fg="red" if problem.severity == "error" else "yellow")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def shown(path: Path) -> str:
    """A path as short as it can be said from here."""
    whole = Path(os.path.abspath(path))
    return as_text(str(whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else whole))


def _leave(message: str, status: int) -> None:
    click.echo(message, err=True)
    sys.exit(status)
