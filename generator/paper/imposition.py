"""Putting laid-out pages in their order and their places on the paper."""

from itertools import zip_longest
from typing import Any, Iterator

from generator.paper.card_grid import EDGE, Grid
from generator.paper.job import Job, Layout, Side
from generator.paper.leaves import MM, Leaf, Stroke

Pages = list[Any]
MARK = 4  # the length of a cut mark outside the grid, in millimetres
CROSS = 1.5  # and of each arm inside it


def impose(job: Job, documents: list[Any]) -> list[Leaf]:
    parts = [(part.side, document.pages) for part, document in zip(job.parts, documents)]
    spare = next((pages[0] for side, pages in parts if side is Side.SPARE), None)
    if job.layout is Layout.PLAIN:
        return [Leaf.of(page) for _, pages in parts for page in pages]
    if job.layout is Layout.PACKET:
        return list(map(Leaf.of, _packet(parts, spare)))
    if job.layout is Layout.TENT:
        return list(_tents(parts, job.paper))
    return list(_card_sheets(_fronts_and_backs(parts), spare, job))


def _packet(parts: list[tuple[Side, Pages]], blank: Any) -> Pages:
    """Each handout starts a fresh sheet of paper. The rules, which anyone may see, fill the backs left over."""
    rules = [pages for side, pages in parts if side is Side.RULES]
    packet = [page for side, pages in parts if side is Side.DM for page in pages]
    for handout in (pages for side, pages in parts if side is Side.PLAYERS):
        while len(packet) % 2:
            packet += rules.pop(0) if rules else [blank]
        packet += handout
    return packet + [page for pages in rules for page in pages]


def _tents(parts: list[tuple[Side, Pages]], paper: tuple[float, float]) -> Iterator[Leaf]:
    """The parts come in pairs: the players' face, then the DM's."""
    width, height = paper[0] * MM, paper[1] * MM
    for (_, players), (_, dm) in zip(parts[::2], parts[1::2]):
        for front, back in zip_longest(players, dm):
            leaf = Leaf(width, height, [Stroke((EDGE * MM, height / 2), (width - EDGE * MM, height / 2), 0.4, True)])
            leaf.place(front or players[-1], 0, 0, upside_down=True)
            leaf.place(back or dm[-1], 0, height / 2)
            yield leaf


def _fronts_and_backs(parts: list[tuple[Side, Pages]]) -> list[tuple[Any, Any]]:
    cards = []
    for (side, pages), (next_side, next_pages) in zip(parts, [*parts[1:], (Side.SPARE, [])]):
        if side not in (Side.BACK, Side.SPARE):
            cards += [(page, next_pages[0] if next_side is Side.BACK else None) for page in pages]
    return cards


def _card_sheets(cards: list[tuple[Any, Any]], note: Any, job: Job) -> Iterator[Leaf]:
    grid = job.grid
    assert grid
    for first in range(0, len(cards), grid.count):
        fronts, backs = (Leaf(grid.paper[0] * MM, grid.paper[1] * MM) for _ in range(2))
        corners = set()
        for index, (front, back) in enumerate(cards[first : first + grid.count]):
            row, column = divmod(index, grid.columns)
            fronts.place(front, *_at(grid, column, row))
            corners |= {(column + across, row + down) for across in (0, 1) for down in (0, 1)}
            if job.layout is Layout.DUPLEX:
                backs.place(back, *_at(grid, grid.columns - 1 - column, row))
            elif job.layout is Layout.FOLD:
                fronts.place(back, *_at(grid, column + 0.5, row))
                fronts.strokes.append(Stroke(_at(grid, column + 0.5, row), _at(grid, column + 0.5, row + 1), 0.4, True))
        fronts.strokes += [mark for corner in sorted(corners) for mark in _cut_marks(grid, *corner)]
        if (top := _at(grid, 0, 0)[1] - MARK * MM - note.height) >= EDGE * MM:
            fronts.place(note, (fronts.width - note.width) / 2, top)
        yield from (fronts, backs) if job.layout is Layout.DUPLEX else (fronts,)


def _at(grid: Grid, column: float, row: float) -> tuple[float, float]:
    x, y = grid.corner(column, row)
    return x * MM, y * MM


def _cut_marks(grid: Grid, column: int, row: int) -> list[Stroke]:
    x, y = _at(grid, column, row)
    left, right, up, down = (
        (MARK if is_outer else CROSS) * MM
        for is_outer in (column == 0, column == grid.columns, row == 0, row == grid.rows)
    )
    return [Stroke((x - left, y), (x + right, y), 0), Stroke((x, y - up), (x, y + down), 0)]
