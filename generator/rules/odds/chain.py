"""Exact sums over every position that play can reach."""

from collections import defaultdict
from fractions import Fraction
from itertools import groupby
from math import gcd
from typing import Callable, Iterable, Mapping

from generator.rules.odds.dice import ONE, ZERO
from generator.rules.odds.play import Moves, Play, Position

Values = dict[Position, Fraction]


class TooManyPositions(Exception):
    pass


class Budget:
    """A bound on the work, so that a tangled challenge is refused and never hangs."""

    def __init__(self, steps: int) -> None:
        self._steps = steps

    def spend(self, steps: int = 1) -> None:
        self._steps -= steps
        if self._steps < 0:
            raise TooManyPositions


class Chain:
    def __init__(self, play: Play, budget: Budget) -> None:
        self._play, self._budget = play, budget
        self.moves: dict[Position, Moves] = {}
        self._chances: Values = {}

    def chance(self, start: Position) -> Fraction:
        """The chance to win from here."""
        if start not in self._chances:
            for layer in reversed(self._layers(self._explore(start))):
                self._settle(layer, self.moves, self._chances, lambda at: ONE if self._play.is_won(at) else ZERO)
        return self._chances[start]

    def visits(self, start: Position) -> Values:
        """How often, on average, play stands at each position. At an ending, that is its chance."""
        self.chance(start)
        arrivals: dict[Position, Moves] = {start: []}
        waiting = [start]
        for position in waiting:
            for chance, after in self.moves[position]:
                if after not in arrivals:
                    arrivals[after] = []
                    waiting.append(after)
                arrivals[after].append((chance, position))
        visits: Values = {}
        for layer in self._layers(waiting):
            self._settle(layer, arrivals, visits, lambda at: ONE if at == start else ZERO)
        return visits

    def _explore(self, start: Position) -> list[Position]:
        self.moves[start] = self._play.moves(start)
        found = [start]
        for position in found:
            for _, after in self.moves[position]:
                if after not in self.moves:
                    self._budget.spend()
                    self.moves[after] = self._play.moves(after)
                    found.append(after)
        return found

    def _layers(self, positions: list[Position]) -> list[list[Position]]:
        """Play leaves a layer for a later one, or, where a roll changes no count, goes round inside it."""
        progress = {position: self._play.progress(position) for position in positions}
        return [list(layer) for _, layer in groupby(sorted(positions, key=progress.__getitem__), progress.get)]

    def _settle(
        self, layer: list[Position], links: Mapping[Position, Moves], known: Values, own: Callable[[Position], Fraction]
    ) -> None:
        """Solve value = own + the sum of chance x value over the links, by elimination."""
        constants: Values = {}
        rows: dict[Position, Values] = {}
        for position in layer:
            constants[position] = _weighted(own(position), links[position], known)
            for chance, other in links[position]:
                if other not in known:
                    row = rows.setdefault(position, {})
                    row[other] = row.get(other, ZERO) + chance
        known.update((position, value) for position, value in constants.items() if position not in rows)
        if rows:
            self._eliminate(_inputs_first(rows), constants, known)
        # Long fractions cost more than their count suggests.
        self._budget.spend(len(layer) * (known[layer[0]].denominator.bit_length() // 500))

    def _eliminate(self, rows: dict[Position, Values], constants: Values, known: Values) -> None:
        users: dict[Position, dict[Position, None]] = defaultdict(dict)
        for position, row in rows.items():
            for other in row:
                users[other][position] = None
        done = set()
        for position, row in rows.items():
            done.add(position)
            if loop := row.pop(position, ZERO):
                # A loop with no way out is a challenge that never ends, and so is never won.
                scale = ZERO if loop == 1 else 1 / (1 - loop)
                constants[position] *= scale
                row.update({other: share * scale for other, share in row.items()})
            for user in users[position]:
                if user not in done:
                    self._budget.spend(1 + len(row))
                    weight = rows[user].pop(position)
                    constants[user] += weight * constants[position]
                    for other, share in row.items():
                        rows[user][other] = rows[user].get(other, ZERO) + weight * share
                        users[other][user] = None
        for position in reversed(rows):
            shares = [(share, other) for other, share in rows[position].items()]
            known[position] = _weighted(constants[position], shares, known)


def _inputs_first(rows: dict[Position, Values]) -> dict[Position, Values]:
    """Each row after those that it draws on, but for loops. In this order elimination adds few terms."""
    ordered, entered = {}, set()
    stack = [(position, False) for position in rows]
    while stack:
        position, is_ready = stack.pop()
        if is_ready:
            ordered[position] = rows[position]
        elif position in rows and position not in entered:
            entered.add(position)
            stack += [(position, True), *((other, False) for other in rows[position])]
    return ordered


def _weighted(own: Fraction, links: Iterable[tuple[Fraction, Position]], known: Values) -> Fraction:
    """Whole numbers until the end, since reducing a fraction is the slow part."""
    top, bottom = own.numerator, own.denominator
    for chance, other in links:
        if value := known.get(other):
            below = chance.denominator * value.denominator
            shared = gcd(bottom, below)
            top = top * (below // shared) + chance.numerator * value.numerator * (bottom // shared)
            bottom *= below // shared
    return Fraction(top, bottom)
