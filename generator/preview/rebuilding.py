"""Keeping the output current: pages at once, then PDFs in instalments that give way to the next edit."""

import traceback
from contextlib import suppress
from dataclasses import replace
from typing import Callable, NoReturn

from generator.build import tasks
from generator.build.builder import Progress, Summary, build
from generator.build.options import Options, Pdfs
from generator.build.workers import Workers
from generator.folder import Folder
from generator.preview.state import State
from generator.problems import BadFiles, Stop

_LARGEST_INSTALMENT = 16  # units; an edit throws away at most this much work
_REST = 0.1
_RELOAD_TIME = 0.3  # seconds in which the browser has the machine to itself


class _Overtaken(Exception):
    """There is a newer edit to build."""


class _GivingWay(Progress):
    def __init__(self, state: State, say: Callable[[str], None]) -> None:
        self._state, self._say = state, say

    def say(self, message: str) -> None:
        self._say(message)

    def advance(self, steps: int = 0) -> None:
        if self._state.edited.is_set():
            raise _Overtaken


class Rebuilder:
    def __init__(
        self,
        folder: Folder,
        options: Options,
        workers: Workers,
        state: State,
        say: Callable[[str], None],
        worded: Callable[[OSError], str],
    ) -> None:
        self._folder, self._options, self._workers, self._state = folder, options, workers, state
        self._say, self._worded, self._giving_way = say, worded, _GivingWay(state, say)
        self._is_press_tried = False

    def run(self) -> NoReturn:
        state = self._state
        state.edited.set()
        while True:
            if (is_edit := state.edited.wait(_REST)) or state.retry.is_set():
                state.edited.clear()
                state.retry.clear()
                with suppress(_Overtaken):
                    self._round(is_edit)

    def withdraw_promises(self) -> None:
        """Leave no link to a PDF that was never made."""
        if self._state.news.promised:
            with suppress(BadFiles, Stop, OSError):
                build(self._folder, replace(self._options, pdfs=Pdfs.KEEP), self._workers, Progress())

    def _round(self, is_edit: bool) -> None:
        try:
            self._pages(is_edit)
            return self._pdfs()
        except _Overtaken:
            raise
        except BadFiles as error:
            trouble = tuple(map(str, sorted({one for one in error.problems if one.severity == "error"})))
        except Stop as error:
            trouble = (f"Stopped: {error}.",)
        except OSError as error:
            trouble = (f"Stopped: {self._worded(error)}.",)
        except Exception:  # the next edit may well get round it
            trouble = ("This is a fault in Skillsheet itself; please report it.", traceback.format_exc())
        if is_edit or trouble != self._state.news.trouble:
            self._say("\n".join(trouble))
        self._state.tell(reload=is_edit, trouble=trouble)  # pages change even when a locked PDF stops the build

    def _pages(self, is_edit: bool) -> None:
        summary = build(self._folder, self._options, self._workers, self._giving_way)
        # A retry leaves the trouble up while PDFs remain, since it may be theirs; else the browser would go in circles.
        trouble = self._state.news.trouble if summary.promised and not is_edit else ()
        self._tell(summary, reload=is_edit, trouble=trouble)
        if is_edit:
            self._say("\n".join([*map(str, summary.warnings), "Pages are up to date."]))

    def _pdfs(self) -> None:
        if not self._state.news.promised:
            return
        if self._state.edited.wait(_RELOAD_TIME):
            raise _Overtaken
        if fault := self._press_fault():
            self._say(f"{fault}.")
            self._options = replace(self._options, pdfs=Pdfs.KEEP)
            return self._pages(is_edit=True)
        size = 1
        while units := self._owed():
            options = replace(self._options, instalment=frozenset(units[:size]))
            self._tell(build(self._folder, options, self._workers, self._giving_way))
            size = min(2 * size, _LARGEST_INSTALMENT)
        self._state.tell(trouble=())
        self._say("PDFs are up to date.")

    def _press_fault(self) -> str:
        if self._is_press_tried:
            return ""
        self._workers.prepare(tasks.warm_up_press, self._workers.count)
        ((_, fault),) = self._workers.run(tasks.press_fault, [None], self._giving_way.advance)
        self._is_press_tried = True
        return fault

    def _owed(self) -> list[str]:
        """Those that a browser asked for last come first, and modules and rules, being long, last."""
        promised, wanted = self._state.news.promised, self._state.wanted
        asked = [promised[path] for path in reversed(wanted[:]) if path in promised]
        if not promised:
            wanted.clear()
        return list(dict.fromkeys(asked + sorted(promised.values(), key=lambda unit: not unit.startswith("challenge"))))

    def _tell(self, summary: Summary, reload: bool = False, **changes: object) -> None:
        self._state.inputs = summary.inputs
        self._state.tell(reload, promised=summary.promised, **changes)
