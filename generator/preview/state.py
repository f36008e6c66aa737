"""What the watcher, the builder and the server tell each other."""

import os
import threading
from dataclasses import dataclass, field, replace
from typing import Any, Callable


@dataclass(frozen=True)
class News:
    version: str = ""  # a page that came with another is out of date; empty until the first build ends
    trouble: tuple[str, ...] = ()
    promised: dict[str, str] = field(default_factory=dict)  # the unit that owes each file, by its path


class State:
    def __init__(self) -> None:
        self.news = News()
        self.inputs: set[str] = set()  # files to watch, besides content/ and templates/
        self.wanted: list[str] = []  # promised files that a browser has asked for
        self.edited = threading.Event()
        self.retry = threading.Event()
        self._told = threading.Condition()

    def tell(self, reload: bool = False, **changes: Any) -> None:
        with self._told:
            news = replace(self.news, **changes)
            is_due = reload or news.trouble != self.news.trouble
            self.news = replace(news, version=os.urandom(8).hex()) if is_due else news
            self._told.notify_all()

    def wait_for(self, test: Callable[[News], object], patience: float) -> News:
        with self._told:
            self._told.wait_for(lambda: test(self.news), patience)
            return self.news
