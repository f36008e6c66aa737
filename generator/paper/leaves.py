"""One side of a sheet of paper: laid-out pages placed on it, and lines drawn round them.

Templates ask for two things that CSS cannot give, through links. "box:KIND" becomes a form field.
"ruled:STEP,FOOT,COLUMNS" is ruled from that point to the foot of the page, both in millimetres.
"""

import re
from dataclasses import dataclass, field
from typing import Any, Iterator

MM = 96 / 25.4  # WeasyPrint measures in CSS pixels
INSET = "inset"  # a kind of link, whose target is another page to paint at that point
Point = tuple[float, float]
Rectangle = tuple[float, float, float, float]
_RULED = re.compile(r"ruled:([1-9]\d?),(\d\d?),(\d\d?)")


@dataclass(frozen=True)
class Stroke:
    start: Point
    end: Point
    grey: float = 0.72
    is_dotted: bool = False


@dataclass
class Leaf:
    """It has what WeasyPrint's Document asks of a Page."""

    width: float
    height: float
    strokes: list[Stroke] = field(default_factory=list)
    boxes: list[tuple[str, Rectangle]] = field(default_factory=list)
    links: list[Any] = field(default_factory=list)
    anchors: dict[str, Point] = field(default_factory=dict)
    bookmarks: list[Any] = field(default_factory=list)
    bleed: dict[str, float] = field(default_factory=lambda: dict.fromkeys(("top", "right", "bottom", "left"), 0.0))
    _placed: list[tuple[Any, float, float, int]] = field(default_factory=list)

    @classmethod
    def of(cls, page: Any) -> "Leaf":
        leaf = cls(page.width, page.height, anchors=page.anchors, bookmarks=page.bookmarks)
        leaf.place(page, 0, 0)
        return leaf

    def place(self, page: Any, left: float, top: float, upside_down: bool = False) -> None:
        turn = -1 if upside_down else 1
        left, top = (left + page.width, top + page.height) if upside_down else (left, top)
        self._placed.append((page, left, top, turn))

        def moved(x: float, y: float) -> Point:
            return left + turn * x, top + turn * y

        for kind, target, area, _ in page.links:
            (x1, y1), (x2, y2) = sorted([moved(*area[:2]), moved(*area[2:])])
            if kind == INSET:
                self.place(target, x1, y1)
            elif target.startswith("box:"):
                self.boxes.append((target[4:], (x1, y1, x2, y2)))
            elif ruled := _RULED.fullmatch(target):
                lines = _ruling(area, page.height, *map(int, ruled.groups()))
                self.strokes += [Stroke(moved(*start), moved(*end)) for start, end in lines]
            elif kind == "internal" or re.match("https?:|mailto:", target, re.I):
                self.links.append((kind, target, (x1, y1, x2, y2), None))

    def paint(self, stream: Any, scale: float) -> None:
        for page, left, top, turn in self._placed:
            page.paint(stream, left * scale, top * scale, turn * scale)
        for stroke in self.strokes:
            stream.set_color_rgb(stroke.grey, stroke.grey, stroke.grey, stroke=True)
            stream.set_line_width(0.4)
            stream.set_dash([1, 2] if stroke.is_dotted else [], 0)
            stream.move_to(*(value * scale for value in stroke.start))
            stream.line_to(*(value * scale for value in stroke.end))
            stream.stroke()


def _ruling(area: Rectangle, height: float, step: int, foot: int, columns: int) -> Iterator[tuple[Point, Point]]:
    left, top, right, _ = area
    count = int((height - foot * MM - top) // (step * MM))
    if count < 2:
        return
    for line in range(1, count + 1):
        yield (left, top + line * step * MM), (right, top + line * step * MM)
    for column in range(columns + 1) if columns else ():
        x = left + (right - left) * column / columns
        yield (x, top), (x, top + count * step * MM)
