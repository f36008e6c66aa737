"""How cards of one size lie on one paper. All in millimetres."""

from dataclasses import dataclass

EDGE = 6  # home printers cannot reach nearer


@dataclass(frozen=True)
class Grid:
    paper: tuple[float, float]
    cell: tuple[float, float]

    @classmethod
    def best(cls, paper: tuple[float, float], cell: tuple[float, float]) -> "Grid":
        """The paper lies on its side only where that holds more."""
        return max((cls(paper, cell), cls((paper[1], paper[0]), cell)), key=lambda grid: grid.count)

    @property
    def columns(self) -> int:
        return int((self.paper[0] - 2 * EDGE + 0.01) // self.cell[0])

    @property
    def rows(self) -> int:
        return int((self.paper[1] - 2 * EDGE + 0.01) // self.cell[1])

    @property
    def count(self) -> int:
        return self.columns * self.rows

    @property
    def is_landscape(self) -> bool:
        return self.paper[0] > self.paper[1]

    def corner(self, column: float, row: float) -> tuple[float, float]:
        """The grid is centred, so that a mirrored back meets its front."""
        return (
            self.paper[0] / 2 + (column - self.columns / 2) * self.cell[0],
            self.paper[1] / 2 + (row - self.rows / 2) * self.cell[1],
        )
