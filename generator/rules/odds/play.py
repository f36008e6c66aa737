"""The rules of a turn: from one position, who rolls what, and where each result leads."""

from bisect import bisect_right
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeVar

from generator.model.measures import Rise, Trigger
from generator.model.system import Natural, Repeats
from generator.rules.characters import Hero, Roller
from generator.rules.odds.duties import Duties
from generator.rules.odds.options import IMPROVISED, Option, Options
from generator.rules.odds.spares import spare_skills
from generator.rules.plan import Plan

Memory = tuple[frozenset[str], ...]


class Position(NamedTuple):
    """All that the rest of the challenge depends on. What cannot matter is left out, so that positions merge."""

    successes: int
    failures: int
    turn: int = 0
    used: Memory = ()  # what the no-repeat rule remembers of each character, the next first
    saves_open: bool = True
    wins: tuple[int, ...] = ()  # for each approach
    tries: tuple[int, ...] = ()
    boost: bool = False  # one roll with advantage is still to be spent


Moves = list[tuple[Fraction, Position]]
Value = TypeVar("Value")
_NOTHING: frozenset[str] = frozenset()
_TRIGGERS = Trigger.FAILURE, Trigger.SUCCESS, Trigger.ROUND, Trigger.USE


class Play:
    def __init__(self, plan: Plan, rollers: list[Roller], options: Options, listed_only: bool = False) -> None:
        challenge, self._numbers = plan.challenge, plan.numbers
        self._plan, self._options = plan, options
        self.size = len(rollers)
        self.has_improvised = False
        self._prefers_listed = listed_only or not challenge.other_skills.allowed
        self._once_each = plan.setting.system.switches.repeats is Repeats.ONCE_EACH
        self._ends, self._duties = plan.stage_ends, Duties(plan, rollers, options)
        deadlines = self._duties.deadlines
        self._last_turn = challenge.rounds * self.size if challenge.rounds else None
        self._approaches = [listed.approach for listed in plan.listed]
        is_doubled = plan.setting.system.switches.natural_20 is Natural.DOUBLE
        self._best_gain = max([1, *(approach.gain for approach in self._approaches)]) * (1 + is_doubled)
        self._unlockers = {listed.unlocker for listed in plan.listed}
        self._has_saves = any(
            option.is_save for stage in range(len(self._ends)) for option in options.ranked(0, stage, (), False)
        )
        self._spent = lru_cache(maxsize=None)(self._work_out_spent)
        self._forgotten = lru_cache(maxsize=None)(self._work_out_forgotten)
        self._has_heroes = isinstance(rollers[0], Hero)

        # Each count stops at the highest value that can still make a difference.
        rises = [_rises(challenge.dc_rises, own) for own in (*(a.dc_rises for a in self._approaches), None)]
        triggers = {trigger for rise in rises for trigger in rise}
        reach = options.reach() if triggers else 0
        self._rises = [tuple(rise.get(trigger, 0) for trigger in _TRIGGERS) for rise in rises] if triggers else []
        spans = [outcome.failures for outcome in challenge.outcomes if outcome.failures]
        self._top_failures = self._numbers.failures or max(
            [
                reach * (Trigger.FAILURE in triggers),
                *(span.low if span.high is None else span.high + 1 for span in spans),
            ]
        )
        self._top_round = challenge.rounds or reach * (Trigger.ROUND in triggers)
        self._top_wins = [
            approach.max_successes or int(index in deadlines or index in self._unlockers)
            for index, approach in enumerate(self._approaches)
        ]
        self._top_tries = [
            approach.max_tries or reach * (Trigger.USE in rise) for approach, rise in zip(self._approaches, rises)
        ]
        self._turn_matters = bool(self._top_round or deadlines or self._has_heroes)
        has_spares = not (self._has_heroes or self._once_each or deadlines or triggers)
        self._unwatched = {"", *(spare_skills(plan, options) if has_spares else ())}
        is_counted = self._rises or any(self._top_wins) or any(self._top_tries)
        self.steps_per_position = 1 + len(self._approaches) // (12 if is_counted else 50) + bool(self._rises)

    def start(self, successes: int = 0, failures: int = 0, turn: int = 0, boost: bool = False) -> Position:
        unused = (0,) * len(self._approaches)
        successes = min(successes, self._duties.ceiling(unused))
        return Position(successes, failures, self._wrapped(turn), (_NOTHING,) * self.size, True, unused, unused, boost)

    def is_won(self, position: Position) -> bool:
        return position.successes >= self._numbers.successes

    def is_over(self, position: Position) -> bool:
        return (
            position.successes >= self._numbers.successes
            or position.failures == self._numbers.failures
            or (self._last_turn is not None and position.turn >= self._last_turn)
        )

    def is_hopeless(self, position: Position) -> bool:
        """Whether too few turns are left, even if every roll goes as well as it can."""
        if self._last_turn is None:
            return False
        return position.successes + (self._last_turn - position.turn) * self._best_gain < self._numbers.successes

    def progress(self, position: Position) -> tuple[int, ...]:
        """No move lowers any part of this."""
        successes, failures, turn, _, _, wins, tries, boost = position
        time = turn if self._last_turn else turn // self.size
        return self.is_over(position), time, successes, failures, sum(wins) + sum(tries), not boost

    def moves(self, position: Position) -> Moves:
        if self.is_over(position):
            return []
        option = self._choose(position)
        successes, failures, turn, used, _, wins, tries, boost = position
        index = option.approach
        approach = self._approaches[index] if index != IMPROVISED else None
        gain, loss = (approach.gain, approach.loss) if approach else (1, 1)

        remembered = _NOTHING if option.uses in self._unwatched else frozenset([option.uses])
        used = (*used[1:], used[0] | remembered if self._once_each else remembered)
        if self._last_turn and self.size > 1 and turn + self.size > self._last_turn:
            used = (*used[:-2], _NOTHING, used[-1])  # the one before has had their last turn
        turn, boost = self._wrapped(turn + 1), boost and not option.boosted
        won = wins
        if approach:
            tries = _with(tries, index, min(tries[index] + 1, self._top_tries[index]))
            won = _with(wins, index, min(wins[index] + 1, self._top_wins[index]))
        moves = []
        for chance, times in option.results.branches:
            if times > 0:
                score = max(successes, min(successes + gain * times, self._duties.ceiling(won)))
                kept = self._without_used_up(used, index, won, tries)
                after = Position(score, failures, turn, kept, not self._has_saves, won, tries, boost)
            else:
                score = min(failures - loss * times, self._top_failures)
                kept = self._without_used_up(used, index, wins, tries)
                after = Position(successes, score, turn, kept, bool(loss) or not self._has_saves, wins, tries, boost)
            moves.append((chance, self._ending(after) if self.is_over(after) else after))
        return moves

    def _choose(self, position: Position) -> Option:
        who, stage = position.turn % self.size, bisect_right(self._ends, position.successes)
        rises = self._risen(position) if self._rises else ()
        closed = position.used[0] if self._once_each else position.used[0] | position.used[-1]
        spent = self._spent(position.wins, position.tries)
        wanted = self._duties.wanted(who, position.successes, position.wins)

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

    def _risen(self, position: Position) -> tuple[int, ...]:
        """What has been added to each approach's DC, and last to that of other skills."""
        failures, successes, rounds = max(position.failures, 0), position.successes, position.turn // self.size
        return tuple(
            per_failure * failures + per_success * successes + per_round * rounds + per_use * uses
            for (per_failure, per_success, per_round, per_use), uses in zip(self._rises, (*position.tries, 0))
        )

    def _without_used_up(self, used: Memory, index: int, wins: tuple[int, ...], tries: tuple[int, ...]) -> Memory:
        """`index` is the approach just rolled, the only one that can have run out."""
        if index != IMPROVISED and self._is_used_up(index, wins, tries) and (forgotten := self._forgotten(wins, tries)):
            return tuple(
                [skills if skills.isdisjoint(forgotten) else skills - forgotten or _NOTHING for skills in used]
            )
        return used

    def _work_out_forgotten(self, wins: tuple[int, ...], tries: tuple[int, ...]) -> set[str]:
        """The skills that nobody can roll again, so that it cannot matter who used them last."""
        used_up, alive = set[str](), set[str]()
        for index, listed in enumerate(self._plan.listed):
            if not self._is_used_up(index, wins, tries):
                alive.update(check.key for check in listed.choice.checks)
            elif listed.stage is None or not self._has_heroes:  # in another stage, they could improvise with it
                used_up.update(check.key for check in listed.choice.checks)
        return used_up - alive

    def _is_used_up(self, index: int, wins: tuple[int, ...], tries: tuple[int, ...]) -> bool:
        approach = self._approaches[index]
        return wins[index] == approach.max_successes or tries[index] == approach.max_tries

    def _work_out_spent(self, wins: tuple[int, ...], tries: tuple[int, ...]) -> set[int]:
        """The approaches that are capped, locked, or helpers with nothing left to unlock."""
        return {
            index
            for index, (listed, approach) in enumerate(zip(self._plan.listed, self._approaches))
            if self._is_used_up(index, wins, tries)
            or (listed.unlocker is not None and not wins[listed.unlocker])
            or (not approach.scores and (wins[index] or index not in self._unlockers))
        }

    def _wrapped(self, turn: int) -> int:
        """Among stand-ins, who are all alike, it seldom matters whose turn it is."""
        return min(turn // self.size, self._top_round) * self.size + turn % self.size if self._turn_matters else 0

    def _ending(self, position: Position) -> Position:
        return Position(position.successes, position.failures, self._last_turn or 0)


class PlayToWin(Play):
    """For the chance alone. How a lost challenge plays out matters only to the endings and the turns."""

    def moves(self, position: Position) -> Moves:
        return [] if self.is_hopeless(position) else super().moves(position)


def _with(values: tuple[Value, ...], index: int, value: Value) -> tuple[Value, ...]:
    return values if values[index] == value else (*values[:index], value, *values[index + 1 :])


def _rises(everywhere: Rise | None, own: Rise | None) -> dict[Trigger, int]:
    """Both apply, except that an approach's own takes the place of one for the same cause."""
    return {rise.per: rise.by for rise in (everywhere, own) if rise}
