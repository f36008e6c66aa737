"""The only code that changes site/ and dm/. Files wait on a stage until the whole build has succeeded."""

import errno
import os
import shutil
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Iterable

from generator.build.ledger import CACHE, EDITIONS, Ledger
from generator.build.records import Record
from generator.folder import digest, file_digest
from generator.problems import Stop
from generator.whole_files import DRAFTS, write_whole


class Output:
    def __init__(self, root: Path) -> None:
        self._root, self._stage = root, root / CACHE / "stage"
        self._ledger = Ledger(root)
        self._staged: dict[str, Path] = {}
        self.on_disk = lru_cache(maxsize=None)(lambda path: file_digest(self._ledger.place(path)))
        self._adopted: set[str] = set()  # not in the ledger, yet there already with the right bytes
        self.discard()

    def stage(self, path: str, data: bytes) -> str:
        """Returns the digest. A file that already has these bytes is left alone."""
        data_digest = digest(data)
        is_there = self.on_disk(path) == data_digest
        # Where letter case is ignored, what is there may be a stale file under its old name, soon to be removed.
        if not (is_there and path in self._ledger.entries) and path not in self._staged:
            if is_there:
                self._adopted.add(path)
            self._stage.mkdir(exist_ok=True)
            self._staged[path] = self._stage / str(len(self._staged))
            self._staged[path].write_bytes(data)
        return data_digest

    def commit(self, records: Iterable[Record]) -> tuple[int, int]:
        """Returns how many files were written, and how many removed."""
        wanted = {
            path: f"{record.pdf_keys[path]}:{made}" if path in record.pdf_keys else ""
            for record in records
            for path, made in record.outputs.items()
        }
        stale = sorted(self._ledger.entries.keys() - wanted.keys())
        self._refuse_trespass(stale)
        # New files are entered before they exist, so that an interrupted build still knows them for ours.
        earlier = self._ledger.entries
        self._ledger.save(wanted | earlier)
        self._sweep_drafts()
        removed, failures = 0, dict[str, OSError]()
        for path in (*stale, *self._staged):
            try:
                if path in self._staged:
                    self._replace(self._staged[path], self._ledger.place(path))
                else:
                    removed += self._remove(path)
            except OSError as error:  # one PDF that is open in a viewer holds up no other file
                failures[path] = error
                wanted.pop(path, None)
        self._ledger.save(wanted | {path: earlier[path] for path in failures if path in earlier})
        for failure in failures.values():
            raise failure
        return len(self._staged), removed

    def discard(self) -> None:
        shutil.rmtree(self._stage, ignore_errors=True)

    def _sweep_drafts(self) -> None:
        """A build that was killed outright may have left one."""
        for folder in (*EDITIONS, CACHE):
            for draft in (self._root / folder).glob(DRAFTS):
                if draft.is_file():
                    draft.unlink(missing_ok=True)

    def _refuse_trespass(self, stale: list[str]) -> None:
        for folder in {path.rpartition("/")[0] for path in (*self._staged, *stale, *(f"{one}/" for one in EDITIONS))}:
            place = self._ledger.place(folder)
            if Path(os.path.realpath(place)) != Path(os.path.realpath(self._root), place.relative_to(self._root)):
                raise Stop(f"{folder}/ is a link to another place, and a build writes only here; make it a real folder")
        renamed = {path.casefold(): self._ledger.place(path) for path in stale}
        for path in self._staged:
            place = self._ledger.place(path)
            is_ours = path in self._ledger.entries or path in self._adopted
            with suppress(KeyError, OSError):
                is_ours = is_ours or place.samefile(renamed[path.casefold()])
            if place.is_dir() or (not is_ours and os.path.lexists(place)):
                raise Stop(
                    f"{path} is in the way, and Skillsheet has no record of writing it; "
                    f"move it, or delete {path.split('/')[0]}/ if nothing in it is your own"
                )

    def _remove(self, path: str) -> bool:
        place = self._ledger.place(path)
        if not (place.is_file() or place.is_symlink()):
            return False
        place.unlink()
        with suppress(OSError):
            for folder in place.parents[: path.count("/") - 1]:
                folder.rmdir()
        return True

    def _replace(self, draft: Path, place: Path) -> None:
        place.parent.mkdir(parents=True, exist_ok=True)
        try:
            os.replace(draft, place)
        except OSError as error:
            if error.errno != errno.EXDEV:
                raise OSError(error.errno, error.strerror, str(place)) from None
            write_whole(place, draft.read_bytes(), self._root / place.relative_to(self._root).parts[0])
