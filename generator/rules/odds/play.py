"""The rules of a turn: from one position, who rolls what, and where each result leads."""

from bisect import bisect_right
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeVar

from generator.model.measures import Rise, Trigger
from generator.model.system import Repeats
from generator.rules.characters import Roller
from generator.rules.odds.options import IMPROVISED, Option, Options
from generator.rules.plan import Plan


class Position(NamedTuple):
    """All that the rest of the challenge depends on. What cannot matter is left out, so that positions merge."""

    successes: int
    failures: int
    turn: int = 0
    used: tuple[frozenset[str], ...] = ()  # for each character, what the no-repeat rule remembers
    saves_open: bool = True
    wins: tuple[int, ...] = ()  # for each approach
    tries: tuple[int, ...] = ()
    boost: bool = False  # one roll with advantage is still to be spent


Moves = list[tuple[Fraction, Position]]
Value = TypeVar("Value")
_NOTHING: frozenset[str] = frozenset()


class Play:
    def __init__(self, plan: Plan, rollers: list[Roller], options: Options, listed_only: bool = False) -> None:
        challenge, self._numbers = plan.challenge, plan.numbers
        self._plan, self._options, self._rollers = plan, options, rollers
        self.size = len(rollers)
        self.has_improvised = False
        self._prefers_listed = listed_only or not challenge.other_skills.allowed
        self._once_each = plan.setting.system.switches.repeats is Repeats.ONCE_EACH
        self._ends, self._deadlines = plan.stage_ends, plan.deadlines()
        self._last_turn = challenge.rounds * self.size if challenge.rounds else None
        self._approaches = [listed.approach for listed in plan.listed]
        self._unlockers = {listed.unlocker for listed in plan.listed}
        self._has_saves = any(
            option.is_save for stage in range(len(self._ends)) for option in options.ranked(0, stage, (), False)
        )
        self._champions = {index: self._champion(index) for index in self._deadlines}
        self._due = lru_cache(maxsize=None)(self._work_out_due)
        self._spent = lru_cache(maxsize=None)(self._work_out_spent)

        # Each count stops at the highest value that can still make a difference.
        self._rises = [approach.dc_rises or challenge.dc_rises for approach in self._approaches] + [challenge.dc_rises]
        triggers = {rise.per for rise in self._rises if rise}
        reach = options.reach() if triggers else 0
        self._rises = self._rises if triggers else []
        spans = [outcome.failures for outcome in challenge.outcomes if outcome.failures]
        self._top_failures = self._numbers.failures or max(
            [
                reach * (Trigger.FAILURE in triggers),
                *(span.low if span.high is None else span.high + 1 for span in spans),
            ]
        )
        self._top_round = challenge.rounds or reach * (Trigger.ROUND in triggers)
        self._top_wins = [
            approach.max_successes or int(index in self._deadlines or index in self._unlockers)
            for index, approach in enumerate(self._approaches)
        ]
        self._top_tries = [
            approach.max_tries
            or (reach if (rise := approach.dc_rises or challenge.dc_rises) and rise.per is Trigger.USE else 0)
            for approach in self._approaches
        ]

    def start(self, successes: int = 0, failures: int = 0, turn: int = 0, boost: bool = False) -> Position:
        unused = (0,) * len(self._approaches)
        successes = min(successes, self._due(unused)[0])
        return Position(successes, failures, self._wrapped(turn), (_NOTHING,) * self.size, True, unused, unused, boost)

    def is_won(self, position: Position) -> bool:
        return position.successes >= self._numbers.successes

    def is_over(self, position: Position) -> bool:
        return (
            position.successes >= self._numbers.successes
            or position.failures == self._numbers.failures
            or (self._last_turn is not None and position.turn >= self._last_turn)
        )

    def progress(self, position: Position) -> tuple[int, ...]:
        """No move lowers any part of this."""
        successes, failures, turn, _, _, wins, tries, boost = position
        return self.is_over(position), turn // self.size, successes, failures, sum(wins) + sum(tries), not boost

    def moves(self, position: Position) -> Moves:
        if self.is_over(position):
            return []
        option = self._choose(position)
        successes, failures, turn, used, _, wins, tries, boost = position
        index, who = option.approach, turn % self.size
        approach = self._approaches[index] if index != IMPROVISED else None
        gain, loss = (approach.gain, approach.loss) if approach else (1, 1)

        remembered = frozenset([option.uses]) if option.uses else _NOTHING
        used = _with(used, who, used[who] | remembered if self._once_each else remembered)
        turn, boost = self._wrapped(turn + 1), boost and not option.boosted
        won = wins
        if approach:
            tries = _with(tries, index, min(tries[index] + 1, self._top_tries[index]))
            won = _with(wins, index, min(wins[index] + 1, self._top_wins[index]))
        moves = []
        for chance, times in option.results.branches:
            if times > 0:
                score = max(successes, min(successes + gain * times, self._due(won)[0]))
                after = Position(score, failures, turn, used, not self._has_saves, won, tries, boost)
            else:
                score = min(failures - loss * times, self._top_failures)
                after = Position(successes, score, turn, used, bool(loss) or not self._has_saves, wins, tries, boost)
            moves.append((chance, self._ending(after) if self.is_over(after) else after))
        return moves

    def _choose(self, position: Position) -> Option:
        who, stage = position.turn % self.size, bisect_right(self._ends, position.successes)
        rises = tuple(_risen(rise, position, self.size, index) for index, rise in enumerate(self._rises))
        closed = position.used[who] if self._once_each else position.used[who] | position.used[who - 1]
        spent = self._spent(position.wins, position.tries)
        ceiling, pressing, outstanding = self._due(position.wins)
        wanted = {index for index in outstanding if self._champions[index] == who}
        if position.successes >= ceiling and pressing:
            wanted = pressing

        best = None
        for option in self._options.ranked(who, stage, rises, position.boost):
            index = option.approach
            if option.uses in closed or index in spent or (option.is_save and not position.saves_open):
                continue
            if index in wanted:
                return option
            if best is None or (self._prefers_listed and best.approach == IMPROVISED and index != IMPROVISED):
                best = option
            if not wanted and not (self._prefers_listed and best.approach == IMPROVISED):
                break
        best = best or self._options.last_resort(who, stage, rises, position.boost)
        self.has_improvised |= best.approach == IMPROVISED
        return best

    def _work_out_spent(self, wins: tuple[int, ...], tries: tuple[int, ...]) -> set[int]:
        """The approaches that are capped, locked, or helpers with nothing left to unlock."""
        return {
            index
            for index, (listed, approach) in enumerate(zip(self._plan.listed, self._approaches))
            if wins[index] == approach.max_successes
            or tries[index] == approach.max_tries
            or (listed.unlocker is not None and not wins[listed.unlocker])
            or (not approach.scores and (wins[index] or index not in self._unlockers))
        }

    def _work_out_due(self, wins: tuple[int, ...]) -> tuple[int, set[int], set[int]]:
        """The most successes that can stand for now, the approaches that hold them there, and all still due."""
        outstanding = {index: box for index, box in self._deadlines.items() if not wins[index]}
        ceiling, pressing = self._numbers.successes, set()
        for box in sorted(set(outstanding.values())):
            due = {index for index, deadline in outstanding.items() if deadline <= box}
            room = box - max(1, sum(self._approaches[index].scores for index in due))
            if room <= ceiling:
                ceiling, pressing = room, due
        return ceiling, pressing, set(outstanding)

    def _champion(self, index: int) -> int:
        stage = self._plan.listed[index].stage or 0

        def chance(who: int) -> Fraction:
            options = self._options.for_approach(self._rollers[who], index, stage, 0, False)
            return max((option.chance for option in options), default=Fraction(0))

        return max(range(self.size), key=chance)

    def _wrapped(self, turn: int) -> int:
        return min(turn // self.size, self._top_round) * self.size + turn % self.size

    def _ending(self, position: Position) -> Position:
        return Position(position.successes, position.failures, self._last_turn or 0)


def _with(values: tuple[Value, ...], index: int, value: Value) -> tuple[Value, ...]:
    return values if values[index] == value else (*values[:index], value, *values[index + 1 :])


def _risen(rise: Rise | None, position: Position, size: int, index: int) -> int:
    if rise is None:
        return 0
    counts = {
        Trigger.FAILURE: max(position.failures, 0),
        Trigger.SUCCESS: position.successes,
        Trigger.ROUND: position.turn // size,
        Trigger.USE: position.tries[index] if index < len(position.tries) else 0,
    }
    return rise.by * counts[rise.per]
