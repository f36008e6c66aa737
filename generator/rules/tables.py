"""Looking up a system's tables, and filling their gaps."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Iterable, Mapping

from generator import limits
from generator.model.measures import Length
from generator.model.system import Band, Difficulty, Pace, System
from generator.model.words import find, fold
from generator.rules.odds.dice import flat_chance

SHORTEST_DEFAULT = 3  # a table's shorter challenges are only for a DM who asks for them


def row_named(word: str, rows: Mapping[str, Difficulty | Pace]) -> str | None:
    return find(word, rows) or next((name for name, row in rows.items() if find(word, row.also)), None)


@dataclass(frozen=True)
class Tables:
    """A system's tables, as they stand for one level, party size and pace."""

    system: System
    band: Band
    party_size: int
    pace: Pace | None
    rounds: int | None = None

    @property
    def bonus(self) -> int:
        return self.band.bonus or 0

    @property
    def default_difficulty(self) -> str:
        names = self.system.difficulties
        return find(self.system.default_difficulty or "", names) or next(iter(names))

    @property
    def default_column(self) -> str | None:
        return find(self.system.default_checks or "", self.band.dcs) or next(iter(self.band.dcs), None)

    def length(self, difficulty: str) -> Length | None:
        return next((row.successes for row in self._rows(difficulty) if row.successes), None)

    def successes(self, difficulty: str) -> int | None:
        """The difficulty's own length, if it has one. For a small party it may be under 1."""
        length = self.length(difficulty)
        return length.for_party(self.party_size) if length else None

    def failures(self, difficulty: str) -> int:
        return next((r.failures for r in self._rows(difficulty) if r.failures is not None), self.system.failures)

    def pairs(self, difficulty: str) -> list[tuple[int, int]]:
        """Each (successes, DC) in the difficulty's cell."""
        return [
            (successes, pair.dc)
            for pair in self.band.pairs
            if fold(pair.difficulty) == fold(difficulty)
            for successes in pair.successes.up_to(limits.SUCCESSES)
        ]

    def complete(self, difficulty: str, successes: int | None, dc: int | None, failures: int) -> tuple[int, int, bool]:
        """Find whichever of successes and DC is missing, and say whether the pair stands in the table."""
        cell = [
            (length, pair_dc)
            for length, pair_dc in self.pairs(difficulty)
            if dc in (None, pair_dc) and (length == successes if successes else length >= SHORTEST_DEFAULT)
        ]
        if cell:
            return *self._nearest(difficulty, cell, self.failures(difficulty)), True
        lengths = [successes] if successes else range(1, limits.SUCCESSES + 1) if dc else [SHORTEST_DEFAULT]
        dcs = [dc] if dc else range(1, limits.DC + 1)
        return *self._nearest(difficulty, [(n, d) for n in lengths for d in dcs], failures), False

    def aim(self, difficulty: str, dc: int) -> Fraction:
        """The chance that the difficulty stands for: its own aim, or that of its numbers."""
        row = self.system.difficulties[difficulty]
        if row.aim:
            return Fraction(row.aim, 100)
        return self.chance(row.dc or dc, max(self.successes(difficulty) or 1, 1), self.failures(difficulty))

    def chance(self, dc: int, successes: int, failures: int) -> Fraction:
        """A challenge with no limit at all is measured as one with the system's usual limit."""
        if self.rounds and not failures:
            return flat_chance(self.bonus, dc, successes, self.rounds * self.party_size - successes + 1)
        return flat_chance(self.bonus, dc, successes, failures or self.system.failures or 3)

    def holders(self, successes: int, dc: int, failures: int) -> list[str]:
        """The difficulties whose cell or row holds just these numbers."""
        return [
            name
            for name, row in self.system.difficulties.items()
            if failures == self.failures(name)
            and ((successes, dc) in self.pairs(name) or (successes == self.successes(name) and row.dc in (None, dc)))
        ]

    def nearest_difficulty(self, chance: Fraction, dc: int, among: Iterable[str] = ()) -> str:
        names = list(among) or self.system.difficulties
        return min(names, key=lambda name: (abs(self.aim(name, dc) - chance), name != self.default_difficulty))

    def _rows(self, difficulty: str) -> list[Difficulty]:
        lengths = self.pace.lengths if self.pace else {}
        paced = [row for name, row in lengths.items() if fold(name) == fold(difficulty)]
        return [self.system.difficulties[difficulty], *paced]

    def _nearest(self, difficulty: str, pairs: list[tuple[int, int]], failures: int) -> tuple[int, int]:
        def miss(pair: tuple[int, int]) -> tuple[Fraction, int, int]:
            successes, dc = pair
            # Every DC that cannot be missed gives the same odds; the highest of them is the least absurd.
            return abs(self.chance(dc, successes, failures) - self.aim(difficulty, dc)), successes, -dc

        return min(pairs, key=miss)
