"""One PDF, described in plain data that can be sent to a worker."""

from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import Mapping

from generator.content.images import Image
from generator.paper.card_grid import Grid


class Layout(Enum):
    """How the pages of a job's parts come onto the paper."""

    PLAIN = "plain"
    PACKET = "packet"
    FRONTS = "fronts"
    DUPLEX = "duplex"
    FOLD = "fold"
    TENT = "tent"


class Side(Enum):
    """Whose eyes a part is for, or which face of a card it is."""

    DM = "dm"
    PLAYERS = "players"
    RULES = "rules"
    BACK = "back"  # of the part before it
    SPARE = "spare"  # a blank page or a margin note, used as needed


@dataclass(frozen=True)
class Part:
    html: str
    side: Side = Side.PLAYERS
    sizes: tuple[float, ...] = ()  # type sizes in points, tried in order until it fits one page


@dataclass(frozen=True)
class Job:
    parts: tuple[Part, ...]
    css: str
    paper: tuple[float, float]  # in millimetres
    root: Path  # the DM's folder, beyond which nothing is read
    layout: Layout = Layout.PLAIN
    images: Mapping[str, Image] = field(default_factory=dict)  # by digest
    fonts: tuple[Path, ...] = ()  # the DM's own
    grid: Grid | None = None  # for the layouts of cards
