"""The pieces that both editions are made of."""

from dataclasses import dataclass, field
from fractions import Fraction

from markupsafe import Markup

from generator.content.images import Image
from generator.content.labels import Labels
from generator.model.approach import Role
from generator.model.challenge import Picture
from generator.rules.percent import percent, whole_percent

LONGEST_RUN_BESIDE_TEXT = 3


@dataclass(frozen=True)
class Figure:
    """One of the large numbers at the top."""

    value: str
    label: str
    joiner: str = ""  # the small word in "4 before 3"
    second: str = ""


@dataclass(frozen=True)
class Box:
    number: int
    texts: list[Markup] = field(default_factory=list)  # what happens when it is ticked


@dataclass(frozen=True)
class Track:
    kind: str  # success, failure or round
    title: str
    note: str
    boxes: list[Box]
    is_open: bool = False  # it has no known end: the boxes, if any, are only a start
    later: list[tuple[list[int], Markup]] = field(default_factory=list)  # what goes on past those boxes, and at which

    @property
    def runs(self) -> list[list[Box]]:
        """Rows of boxes. A box with words beside it ends its row, which is then short enough to leave them room."""
        runs: list[list[Box]] = [[]]
        for box in self.boxes:
            if box.texts and len(runs[-1]) >= LONGEST_RUN_BESIDE_TEXT:
                runs.append([])
            runs[-1].append(box)
            if box.texts:
                runs.append([])
        return [run for run in runs if run]

    @property
    def is_short(self) -> bool:
        """Whether it can stand in half the width without running off the page."""
        return sum(max(90, sum(map(len, run[-1].texts))) for run in self.runs) <= 900


@dataclass(frozen=True)
class Chance:
    text: str  # 65%
    shade: int  # 0 (hopeless) to 4 (all but sure)

    @classmethod
    def of(cls, chance: Fraction) -> "Chance":
        return cls(percent(chance), min(whole_percent(chance) // 20, 4))


@dataclass(frozen=True)
class Mark:
    """A short rule on an approach."""

    name: str
    means: str = ""


@dataclass(frozen=True)
class Note:
    title: str
    text: Markup


@dataclass(frozen=True)
class Illustration:
    src: str
    caption: str

    @classmethod
    def of(cls, picture: Picture | None, image: Image) -> "Illustration":
        return cls(image.address, (picture and picture.caption) or "")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def spread(numbers: list[int]) -> str:
    low, high = min(numbers), max(numbers)
    return str(low) if low == high else f"{low}–{high}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def role_mark(role: Role | None, labels: Labels) -> list[Mark]:
    return [Mark(labels(role.value), labels(f"{role.value}_means"))] if role else []
