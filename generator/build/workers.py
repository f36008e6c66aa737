"""Worker processes, which end when their parent does."""

import multiprocessing
import os
import signal
import tempfile
import threading
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import Callable, Iterable, Iterator, TypeVar

from generator.problems import Stop

Task = TypeVar("Task")
Result = TypeVar("Result")
_HEARTBEAT = 0.02


class Workers:
    """They start when first needed, and can serve one build after another."""

    def __init__(self, count: int | None = None) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        self.count = count or min(cores, 8)
        self._pool: ProcessPoolExecutor | None = None
        self._scratch: tempfile.TemporaryDirectory[str] | None = None

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def prepare(self, warm_up: Callable[[], object], count: int) -> None:
        """Have some of them do their imports while this process does its own."""
        if self._pool is None:
            for _ in range(min(count, self.count)):
                self._started().submit(warm_up)

    def run(
        self, work: Callable[[Task], Result], tasks: Iterable[Task], heartbeat: Callable[[], None]
    ) -> Iterator[tuple[Task, Result]]:
        """Results as they come. Few tasks are queued at once, so that giving up is quick."""
        waiting, running = iter(tasks), dict[Future[Result], Task]()
        try:
            while True:
                for task in islice(waiting, 3 * self.count - len(running)):
                    running[self._started().submit(work, task)] = task
                if not running:
                    return
                for future in wait(running, _HEARTBEAT, FIRST_COMPLETED).done:
                    yield running.pop(future), future.result()
                heartbeat()
        except BrokenProcessPool:
            self.stop()
            raise Stop("a worker was killed, perhaps for want of memory; nothing was changed. Try --jobs 1") from None
        finally:
            for future in running:
                future.cancel()

    def stop(self) -> None:
        if self._pool and self._scratch:
            for child in multiprocessing.active_children():
                child.kill()
            self._pool.shutdown(cancel_futures=True)
            self._scratch.cleanup()
        self._pool = self._scratch = None

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            # WeasyPrint leaves fonts in temporary files, and a forked child could delete its parent's.
            self._scratch = tempfile.TemporaryDirectory(prefix="skillsheet-", ignore_cleanup_errors=True)
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self.count, context, _settle_in, (self._scratch.name,))
        return self._pool


def _settle_in(scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
