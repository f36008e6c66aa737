"""The work that a build hands out. Each task imports what it needs, in whichever process it runs."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING

from generator.build.options import Options, Pdfs
from generator.build.records import Record
from generator.build.survey import Unit
from generator.folder import Folder
from generator.problems import Stop

if TYPE_CHECKING:
    from generator.build.workshop import Workshop
    from generator.paper.job import Job


@dataclass(frozen=True)
class Run:
    """One build, as a worker needs to know it."""

    folder: Folder
    options: Options
    printing: str
    identity: str  # differs from build to build, so that nothing read for one serves the next


@dataclass(frozen=True)
class Order:
    """A PDF to make."""

    job: "Job"
    source: str  # the file to blame
    paths: list[str]
    preview_paths: list[str]


@dataclass
class Made:
    pdfs: Pdfs
    record: Record = field(default_factory=Record)
    files: dict[str, bytes] = field(default_factory=dict)
    orders: list[Order] = field(default_factory=list)

    def put_off(self, paths: list[list[str]]) -> bool:
        """Leave a PDF and its preview unmade. Returns whether pages may link to them all the same."""
        self.record.pdfs = self.pdfs.value
        if self.pdfs is Pdfs.PROMISE:
            self.record.promised += [path for copies in paths for path in copies]
        return self.pdfs is Pdfs.PROMISE


@lru_cache(maxsize=1)
def workshop(run: Run) -> "Workshop":
    from generator.build.workshop import Workshop

    return Workshop(run)


def make_units(task: tuple[Run, list[Unit]]) -> list[Made]:
    run, units = task
    return [workshop(run).make(unit) for unit in units]


def fill_order(order: Order) -> dict[str, bytes]:
    from generator.paper.press import make_pdf, preview

    pdf = make_pdf(order.job, order.source)
    return dict.fromkeys(order.paths, pdf) | (
        dict.fromkeys(order.preview_paths, preview(pdf)) if order.preview_paths else {}
    )


def warm_up_press() -> None:
    from generator.paper.press import warm_up

    warm_up()


def press_fault(_: None) -> str:
    """Why no PDF can be made on this machine, if that is so."""
    try:
        warm_up_press()
    except Stop as error:
        return str(error)
    return ""
