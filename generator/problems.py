"""What is wrong, where, and what to do about it."""

from dataclasses import dataclass
from typing import Iterable, Literal

Severity = Literal["error", "warning"]
KeyPath = tuple[str | int, ...]


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    line: int
    severity: Severity
    message: str

    def __str__(self) -> str:
        mark = "warning: " if self.severity == "warning" else ""
        return f"{self.file}:{self.line}: {mark}{self.message}"


@dataclass(frozen=True)
class Remark:
    """A problem found in a model, which knows its keys and not its lines."""

    path: KeyPath
    message: str
    severity: Severity = "error"


class Unsettled(Exception):
    """A model cannot be used, for these reasons."""

    def __init__(self, *remarks: Remark) -> None:
        super().__init__(*remarks)
        self.remarks = remarks


class BadFiles(Exception):
    """The user's files have problems, and the command stops."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems


class Stop(Exception):
    """The command cannot go on, for a reason outside the user's files. The message says what to do."""


def has_errors(found: Iterable[Problem | Remark]) -> bool:
    return any(problem.severity == "error" for problem in found)
