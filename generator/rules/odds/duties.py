"""Mandatory approaches: who takes them, and which boxes are kept for them.

`wins` has the successes so far of each approach in the plan's list.
"""

from fractions import Fraction
from functools import lru_cache

from generator.rules.characters import Roller
from generator.rules.odds.options import Options
from generator.rules.plan import Plan


class Duties:
    def __init__(self, plan: Plan, rollers: list[Roller], options: Options) -> None:
        self._plan, self.deadlines = plan, plan.deadlines()
        self._champions = {index: _champion(plan, index, rollers, options) for index in self.deadlines}
        self._due = lru_cache(maxsize=None)(self._work_out_due)

    def ceiling(self, wins: tuple[int, ...]) -> int:
        """The most successes that can stand for now."""
        return self._due(wins)[0]

    def wanted(self, who: int, successes: int, wins: tuple[int, ...]) -> set[int]:
        """The approaches that this character takes before any other."""
        ceiling, pressing = self._due(wins)
        if successes >= ceiling and pressing:
            return pressing
        return {index for index, champion in self._champions.items() if champion == who and not wins[index]}

    def _work_out_due(self, wins: tuple[int, ...]) -> tuple[int, set[int]]:
        """The ceiling, and the approaches that hold it there."""
        outstanding = {index: box for index, box in self.deadlines.items() if not wins[index]}
        ceiling, pressing = self._plan.numbers.successes, set()
        for box in sorted(set(outstanding.values())):
            due = {index for index, deadline in outstanding.items() if deadline <= box}
            room = box - max(1, sum(self._plan.listed[index].approach.scores for index in due))
            if room <= ceiling:
                ceiling, pressing = room, due
        return ceiling, pressing


def _champion(plan: Plan, index: int, rollers: list[Roller], options: Options) -> int:
    """Who is best at the approach: the first, on a tie."""
    stage = plan.listed[index].stage or 0

    def chance(who: int) -> Fraction:
        ways = options.for_approach(rollers[who], index, stage, 0, False)
        return max((option.chance for option in ways), default=Fraction(0))

    return max(range(len(rollers)), key=chance)
