"""From a job to the bytes of its PDF."""

import gc
import os
import sys
from contextlib import contextmanager, redirect_stdout
from types import ModuleType
from typing import Iterator, cast

from generator.paper.job import Job
from generator.problems import Stop

NO_PANGO = """PDFs need the Pango library, which is missing. Install it, then run this again:
  Debian, Ubuntu  sudo apt install libpango-1.0-0 libpangoft2-1.0-0
  Fedora          sudo dnf install pango
  macOS           brew install pango
  Windows         install the GTK 3 runtime, and tick its box for PATH
Until then, "skillsheet build --no-pdf" makes the pages alone"""


def warm_up() -> None:
    """Do the slow imports. Raises Stop without Pango."""
    # fontTools stamps each font with the time, unless this is set.
    os.environ["SOURCE_DATE_EPOCH"] = "315532800"
    # Pyphen does without pkg_resources if it must, and importing that is slow and may print warnings.
    hides = sys.modules.setdefault("pkg_resources", cast(ModuleType, None)) is None
    try:
        with _uncollected(), redirect_stdout(None):
            import weasyprint  # noqa: F401
    except (OSError, ImportError):
        raise Stop(NO_PANGO) from None
    finally:
        if hides:
            del sys.modules["pkg_resources"]


def make_pdf(job: Job, source: str) -> bytes:
    """`source` is the file to name if it cannot be made."""
    warm_up()
    with _uncollected():
        return _pressed(job, source)


def _pressed(job: Job, source: str) -> bytes:
    from generator.paper.finishing import finisher
    from generator.paper.imposition import impose
    from generator.paper.typesetting import Typesetter

    typesetter = Typesetter(job, source)
    documents = [typesetter.set(part) for part in job.parts]
    leaves = impose(job, documents)
    return bytes(documents[0].copy(leaves).write_pdf(finisher=finisher(leaves, job)))


def preview(pdf: bytes) -> bytes:
    from generator.paper.pictures import thumbnail

    return thumbnail(pdf)


@contextmanager
def _uncollected() -> Iterator[None]:
    """A layout is a great many small objects that all live to the end. One collection afterwards frees them."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
