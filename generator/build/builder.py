"""One build: find what is stale, make it, and only then touch the output."""

import json
import os
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Iterator

from filelock import FileLock, Timeout

from generator.build import tasks
from generator.build.ledger import CACHE
from generator.build.options import Options, Pdfs
from generator.build.output import Output
from generator.build.records import Record, load_records, save_records
from generator.build.survey import Unit, survey
from generator.build.workers import Workers
from generator.folder import Folder, digest, file_digest
from generator.problems import BadFiles, Problem, Stop, has_errors
from generator.whole_files import write_whole

FEW_UNITS = 24  # up to this many, starting workers costs more than it saves
BATCH = 8
LOCK_PATIENCE = 600


class Progress:
    """Hears how the build is going. It may raise, to abandon it."""

    def say(self, message: str) -> None:
        pass

    def begin(self, what: str, total: int) -> None:
        pass

    def advance(self, steps: int = 0) -> None:
        pass


@dataclass(frozen=True)
class Summary:
    challenges: int
    private: int
    modules: int
    pdfs: int  # in dm/
    written: int
    removed: int
    warnings: list[Problem]
    promised: dict[str, str]  # the unit that owes each file
    inputs: set[str]  # the files that the DM's own name, wherever in the folder they are


def build(folder: Folder, options: Options, workers: Workers, progress: Progress) -> Summary:
    """Raises BadFiles or Stop. Unless a file cannot be replaced, the output is then as it was."""
    with _sole_builder(folder, progress):
        output = Output(folder.root)
        try:
            return _Build(folder, options, workers, progress, output).run()
        finally:
            output.discard()


class _Build:
    def __init__(self, folder: Folder, options: Options, workers: Workers, progress: Progress, output: Output) -> None:
        self._workers, self._progress, self._output, self._options = workers, progress, output, options
        self._survey = survey(folder, options)
        self._run = tasks.Run(folder, options, self._survey.printing, os.urandom(8).hex())
        self._cache = folder.root / CACHE / "records"
        self._earlier = {} if options.print_html else load_records(self._cache)
        self._records: dict[Unit, Record] = {}
        self._orders: list[tuple[Record, tasks.Order]] = []
        self._fresh: list[Record] = []
        self._input = lru_cache(maxsize=None)(lambda path: file_digest(folder.root / path))

    def run(self) -> Summary:
        found = self._survey
        self._warm_up()
        self._make(
            {Unit("names"): digest(found.printing, found.names), Unit("reference"): digest(found.settings, found.pages)}
        )
        self._make(self._source_keys(self._records[Unit("reference")]))
        self._stop_at_errors()
        listings = {str(unit): self._records[unit].listings for unit in (Unit("reference"), *found.sources)}
        index = Unit("index")
        if not self._reuse(index, key := digest(found.settings, json.dumps(listings))):
            self._take(index, key, tasks.workshop(self._run).make(index, listings))
        warnings = self._stop_at_errors()
        self._print()
        self._distrust_if_edited()
        written, removed = self._output.commit(self._records.values())
        records = {str(unit): record for unit, record in self._records.items()}
        if records != self._earlier:
            with suppress(OSError):  # the output is right without them
                save_records(self._cache, records)
        challenges = [record for unit, record in self._records.items() if unit.kind == "challenge"]
        return Summary(
            challenges=len(challenges),
            private=sum("site" not in record.listings for record in challenges),
            modules=len(found.sources) - len(challenges),
            pdfs=sum(p.startswith("dm/") and p.endswith(".pdf") for r in records.values() for p in r.outputs),
            written=written,
            removed=removed,
            warnings=warnings,
            promised={path: unit for unit, record in records.items() for path in record.promised},
            inputs={path for record in records.values() for path in record.inputs},
        )

    def _distrust_if_edited(self) -> None:
        """A file saved during the build may have been read in either state, so the next build does that work again."""
        if self._fresh and survey(self._run.folder, self._options) != self._survey:
            for record in self._fresh:
                record.key = ""

    def _source_keys(self, reference: Record) -> dict[Unit, str]:
        """Every page carries the menu, and nothing else of the DM's own pages."""
        shared = digest(self._survey.settings, reference.listings.get("menu", ""))
        return {unit: digest(shared, source) for unit, source in self._survey.sources.items()}

    def _warm_up(self) -> None:
        if self._options.pdfs is Pdfs.MAKE:
            keys = self._source_keys(self._earlier.get(str(Unit("reference")), Record()))
            stale = sum(not self._is_current(unit, key) for unit, key in keys.items())
            self._workers.prepare(tasks.warm_up_press, stale)

    def _make(self, keys: dict[Unit, str]) -> None:
        stale = [unit for unit, key in keys.items() if not self._reuse(unit, key)]
        # An instalment must be quick to abandon, which work in this process is not.
        if self._options.instalment or (len(stale) > FEW_UNITS and self._workers.count > 1):
            self._progress.begin("challenges", len(stale))
            batches = [(self._run, stale[start : start + BATCH]) for start in range(0, len(stale), BATCH)]
            results = self._workers.run(tasks.make_units, batches, self._progress.advance)
        else:
            results = ((task, tasks.make_units(task)) for task in ((self._run, [unit]) for unit in stale))
        for (_, units), made in results:
            for unit, one in zip(units, made):
                self._take(unit, keys[unit], one)
            self._progress.advance(len(units))

    def _is_current(self, unit: Unit, key: str) -> bool:
        record = self._earlier.get(str(unit))
        return (
            record is not None
            and record.key == key
            and record.pdfs in (Pdfs.MAKE.value, self._options.pdfs_for(unit).value)
            and all(self._input(path) == was for path, was in record.inputs.items())
            and all(self._output.on_disk(path) == was for path, was in record.outputs.items())
        )

    def _reuse(self, unit: Unit, key: str) -> bool:
        self._progress.advance()
        if self._is_current(unit, key):
            self._records[unit] = self._earlier[str(unit)]
        return unit in self._records

    def _take(self, unit: Unit, key: str, made: tasks.Made) -> None:
        record = self._records[unit] = made.record
        record.key = key
        self._fresh.append(record)
        self._stage(record, made.files)
        self._orders += [(record, order) for order in made.orders]

    def _stage(self, record: Record, files: dict[str, bytes]) -> None:
        record.outputs |= {path: self._output.stage(path, data) for path, data in files.items()}

    def _print(self) -> None:
        if not self._orders:
            return
        self._progress.begin("PDFs", len(self._orders))
        owners = {order.paths[0]: record for record, order in self._orders}
        # The longest go first, so that no worker is left alone with a module at the end.
        orders = sorted((order for _, order in self._orders), key=lambda order: -len(order.job.parts[0].html))
        for order, files in self._workers.run(tasks.fill_order, orders, self._progress.advance):
            self._stage(owners[order.paths[0]], files)
            self._progress.advance(1)

    def _stop_at_errors(self) -> list[Problem]:
        problems = sorted({problem for record in self._records.values() for problem in record.problems})
        if has_errors(problems):
            raise BadFiles(*problems)
        return problems


@contextmanager
def _sole_builder(folder: Folder, progress: Progress) -> Iterator[None]:
    cache = folder.root / CACHE
    if cache.is_symlink() or any(path.is_symlink() for path in cache.glob("*")):
        raise Stop(f"{CACHE} holds a link to another place; delete it")
    cache.mkdir(exist_ok=True)
    if not (cache / ".gitignore").exists():
        write_whole(cache / ".gitignore", b"*\n")
    lock = FileLock(cache / "lock")
    try:
        try:
            lock.acquire(timeout=0)
        except Timeout:
            progress.say("Another build is running in this folder; waiting for it.")
            lock.acquire(timeout=LOCK_PATIENCE)
    except Timeout:
        raise Stop("another build is still running in this folder; stop it, or try again later") from None
    try:
        yield
    finally:
        lock.release()
