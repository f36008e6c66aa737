"""Worker processes, which end when their parent does.

Each has a pipe of its own. The standard library's pools share one, and hang if a worker dies while using it.
"""

import multiprocessing
import os
import shutil
import signal
import tempfile
import threading
import traceback
from collections import deque
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker  # type: ignore[attr-defined]
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Callable, Iterable, Iterator, TypeVar, cast

from generator.problems import BadFiles, Stop

Task = TypeVar("Task")
Result = TypeVar("Result")
_HEARTBEAT = 0.02


class Workers:
    """They start when first needed, and can serve one build after another."""

    def __init__(self, count: int | None = None, niceness: int = 0) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        self.count = count or min(cores, 8)
        self._processes: dict[Connection, BaseProcess] = {}
        self._busy: set[Connection] = set()  # perhaps with work that nobody waits for any more
        self._scratch, self._niceness = "", niceness

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def prepare(self, warm_up: Callable[[], object], count: int) -> None:
        """Have some of them do their imports while this process does its own."""
        while len(self._processes) < min(count, self.count):
            self._give(self._start(), warm_up)

    def run(
        self, work: Callable[[Task], Result], tasks: Iterable[Task], heartbeat: Callable[[], None]
    ) -> Iterator[tuple[Task, Result]]:
        """Results as they come. No task is queued behind another, so that giving up is quick."""
        waiting, running = deque(tasks), dict[Connection, Task]()
        while waiting or running:
            while waiting and len(self._busy) < self.count:
                pipe = next(iter(self._processes.keys() - self._busy), None) or self._start()
                running[pipe] = waiting.popleft()
                self._give(pipe, work, running[pipe])
            for pipe in cast(list[Connection], wait(self._busy, _HEARTBEAT)):
                with self._minding_deaths():
                    result, error = pipe.recv()
                self._busy.remove(pipe)
                if pipe in running:
                    if error:
                        raise error
                    yield running.pop(pipe), result
            heartbeat()

    def stop(self) -> None:
        for pipe, process in self._processes.items():
            process.kill()
            process.join()
            pipe.close()
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)
        self._processes, self._busy, self._scratch = {}, set(), ""

    def _give(self, pipe: Connection, work: Callable[..., object], *arguments: object) -> None:
        self._busy.add(pipe)
        with self._minding_deaths():
            pipe.send((work, arguments))

    def _start(self) -> Connection:
        # WeasyPrint leaves fonts in temporary files, and a forked child could delete its parent's.
        self._scratch = self._scratch or tempfile.mkdtemp(prefix="skillsheet-")
        ours, theirs = multiprocessing.Pipe()
        process = multiprocessing.get_context("spawn").Process(
            target=_work, args=(theirs, self._scratch, self._niceness), daemon=True
        )
        with theirs, _holding_ctrl_c():
            process.start()
            self._processes[ours] = process
        return ours

    @contextmanager
    def _minding_deaths(self) -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError):
            self.stop()
            raise Stop("a worker was killed, perhaps for want of memory; nothing was changed. Try --jobs 1") from None


@contextmanager
def _holding_ctrl_c() -> Iterator[None]:
    """A child inherits the hold, so that Ctrl-C cannot break into its start-up with a traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # starting it later would lift the hold
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(pipe: Connection, scratch: str, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if niceness and hasattr(os, "nice"):
        os.nice(niceness)
    tempfile.tempdir = scratch
    follower = threading.Thread(target=_follow_parent, args=(scratch,), daemon=True)
    follower.start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(*pipe.recv()))
    follower.join(1)


def _outcome(work: Callable[..., object], arguments: tuple[Any, ...]) -> tuple[object, Exception | None]:
    try:
        return work(*arguments), None
    except (BadFiles, Stop, OSError) as error:
        return None, error
    except MemoryError:
        return None, Stop("a worker ran out of memory; nothing was changed. Try --jobs 1")
    except Exception:
        return None, RuntimeError(f"in a worker:\n{traceback.format_exc()}")


def _follow_parent(scratch: str) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)
