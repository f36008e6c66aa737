"""The chances of one roll, and of a run of like rolls."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple, Sequence

from generator.model.measures import Dice

ZERO, ONE = Fraction(0), Fraction(1)


class Roll(NamedTuple):
    bonus: int
    lean: int = 0  # 1 for advantage, -1 for disadvantage
    floor: int = 1  # a lower face counts as this
    lucky: bool = False  # one natural 1 is rolled again
    extra: tuple[Dice, ...] = ()

    @property
    def best(self) -> int:
        return 20 + self.bonus + sum(dice.totals[-1] for dice in self.extra)


class Results(NamedTuple):
    success: Fraction
    branches: tuple[tuple[Fraction, int], ...]  # each chance, with how often it counts: negative for a failure

    @classmethod
    def of(cls, single: Fraction, double: Fraction = ZERO, double_failure: Fraction = ZERO) -> "Results":
        branches = (single, 1), (double, 2), (1 - single - double - double_failure, -1), (double_failure, -2)
        return cls(single + double, tuple(branch for branch in branches if branch[0]))


@lru_cache(maxsize=65536)
def roll_against(roll: Roll, dc: int, double_20: bool = False, double_1: bool = False) -> Results:
    faces, extras = Counter(_faces(roll.lean, roll.lucky, roll.floor)), _totals(roll.extra)
    ways = sum(faces.values())
    twenties = faces.pop(20) if double_20 else 0
    ones = faces.pop(1, 0) if double_1 else 0
    hits = sum(
        count * extra_count
        for face, count in faces.items()
        for extra, extra_count in extras.items()
        if face + extra + roll.bonus >= dc
    )
    return Results.of(Fraction(hits, ways * sum(extras.values())), Fraction(twenties, ways), Fraction(ones, ways))


def at_least_half(chances: Sequence[Fraction]) -> Fraction:
    """The chance that a group check succeeds."""
    by_count = [ONE]
    for chance in chances:
        by_count = [same * (1 - chance) + fewer * chance for same, fewer in zip([*by_count, ZERO], [ZERO, *by_count])]
    return sum(by_count[(len(chances) + 1) // 2 :], ZERO)


@lru_cache(maxsize=65536)
def flat_chance(bonus: int, dc: int, successes: int, failures: int) -> Fraction:
    """So many successes before so many failures, with every roll alike."""
    hit = roll_against(Roll(bonus), dc).success
    return hit**successes * sum(comb(successes - 1 + lost, lost) * (1 - hit) ** lost for lost in range(failures))


def opposed_chance(bonus: int, rival_bonus: int) -> Fraction:
    """The chance that a rival's roll fails to beat this one."""
    return sum((roll_against(Roll(bonus), face + rival_bonus).success for face in range(1, 21)), ZERO) / 20


@lru_cache(maxsize=None)
def _faces(lean: int, lucky: bool, floor: int) -> dict[int, int]:
    """In how many ways each face comes to be the one that counts."""
    keep = min if lean < 0 else max
    d20 = range(1, 21)
    faces: Counter[int] = Counter()
    for thrown in ([first, second] if lean else [first] for first in d20 for second in d20):
        low, *rest = sorted(thrown)
        finals = d20 if lucky and low == 1 else [low]
        for final in finals:
            faces[max(keep([final, *rest]), floor)] += 20 // len(finals)
    return faces


@lru_cache(maxsize=None)
def _totals(extra: tuple[Dice, ...]) -> dict[int, int]:
    totals = Counter({0: 1})
    for sides in (dice.sides for dice in extra for _ in range(dice.count)):
        rolled: Counter[int] = Counter()
        for total, count in totals.items():
            rolled.update({total + face: count for face in range(1, sides + 1)})
        totals = rolled
    return totals
