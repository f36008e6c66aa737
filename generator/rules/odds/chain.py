"""Exact sums over every position that play can reach."""

from collections import defaultdict
from fractions import Fraction
from itertools import groupby
from math import gcd
from typing import Callable, Iterable, Mapping

from generator.rules.odds.budget import Budget
from generator.rules.odds.dice import ONE, ZERO
from generator.rules.odds.play import Moves, Play, Position

Values = dict[Position, Fraction]


class Chain:
    def __init__(self, play: Play, budget: Budget) -> None:
        self._play, self._budget = play, budget
        self.moves: dict[Position, Moves] = {}
        self._chances: Values = {}

    def chance(self, start: Position) -> Fraction:
        """The chance to win from here."""
        if start in self._chances:
            return self._chances[start]
        found = self._explore(start)
        if not self._chances and all(map(self._can_gain, found)):
            self._chances = dict.fromkeys(found, ONE)
        else:
            for layer in reversed(self._layers(found)):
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

    def _can_gain(self, position: Position) -> bool:
        """Where this holds at every position, winning is only a matter of time."""
        gains = (after.successes > position.successes for _, after in self.moves[position])
        return self._play.is_won(position) or any(gains)

    def _explore(self, start: Position) -> list[Position]:
        """The positions from here on that have no chance worked out yet."""
        found, moves = [start], {start: self._play.moves(start)}
        for position in found:
            for _, after in moves[position]:
                if after not in moves and after not in self._chances:
                    moves[after] = self._play.moves(after)
                    self._budget.spend(self._play.steps_per_position + len(moves[after]) // 4)
                    found.append(after)
        self.moves.update(moves)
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
            self._pay_for(constants[position])
            for chance, other in links[position]:
                if other not in known:
                    row = rows.setdefault(position, {})
                    row[other] = row.get(other, ZERO) + chance
        known.update((position, value) for position, value in constants.items() if position not in rows)
        if rows:
            self._eliminate(_inputs_first(rows), constants, known)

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
                    self._budget.spend(len(row))
                    weight = rows[user].pop(position)
                    constants[user] += weight * constants[position]
                    self._pay_for(constants[user])
                    for other, share in row.items():
                        rows[user][other] = rows[user].get(other, ZERO) + weight * share
                        users[other][user] = None
        for position in reversed(rows):
            shares = [(share, other) for other, share in rows[position].items()]
            known[position] = _weighted(constants[position], shares, known)
            self._pay_for(known[position])

    def _pay_for(self, value: Fraction) -> None:
        """The work on a fraction grows with the square of its length."""
        if steps := value.denominator.bit_length() ** 2 // 1_500_000:
            self._budget.spend(steps)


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
