"""Noticing that the DM has saved a file."""

import os
import threading
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Iterator

from watchfiles import watch

from generator.folder import Folder, files_under
from generator.preview.state import State

_SETTLE_MS = 15  # an editor saves in several steps
_LONGEST_BURST_MS = 300
_ROUNDS_MS = 1000

Stamps = dict[Path, tuple[int, int, int] | None]


@contextmanager
def watching(folder: Folder, state: State) -> Iterator[None]:
    stop = threading.Event()
    thread = threading.Thread(target=_watch, args=(folder, state, _stamps(_sources(folder)), stop))
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _watch(folder: Folder, state: State, sources: Stamps, stop: threading.Event) -> None:
    named: Stamps = {}
    for touched in _wakings(folder, stop):
        if is_told := not touched.isdisjoint(sources):
            state.edited.set()  # at once, since going through the folder is slow beside a running build
        earlier, earlier_named = sources, named
        sources = _stamps(_sources(folder))
        named = _stamps([folder.root / path for path in state.inputs if Path(path).parts[0] != "content"])
        # A file that has only just been named may have changed since it was read, so that counts as an edit too.
        is_moved = any(earlier_named.get(path) != stamp for path, stamp in named.items())
        if is_moved or sources.keys() != earlier.keys() or (sources != earlier and not is_told):
            state.edited.set()


def _wakings(folder: Folder, stop: threading.Event) -> Iterator[set[Path]]:
    """At each notice from the system, and once a second: shared drives, links and new folders give none."""
    while not stop.is_set():
        folders = _folders(folder)
        with suppress(OSError, RuntimeError):
            for changes in watch(
                *folders,
                watch_filter=None,
                debounce=_LONGEST_BURST_MS,
                step=_SETTLE_MS,
                stop_event=stop,
                rust_timeout=_ROUNDS_MS,
                yield_on_timeout=True,
            ):
                yield {Path(path) for _, path in changes}
                if _folders(folder) != folders:
                    break
        stop.wait(_LONGEST_BURST_MS / 1000)
        yield set()


def _folders(folder: Folder) -> list[Path]:
    return list(filter(os.path.isdir, (folder.content, *folder.templates)))


def _sources(folder: Folder) -> list[Path]:
    return [path for base in _folders(folder) for path in files_under(base)]


def _stamps(paths: list[Path]) -> Stamps:
    stamps: Stamps = dict.fromkeys(paths)
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_ctime_ns, status.st_size
    return stamps
