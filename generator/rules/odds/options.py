"""What each character could roll on their turn, with the best chance first."""

from fractions import Fraction
from functools import lru_cache
from typing import Iterator, NamedTuple

from generator.model.approach import Approach, Automatic, Role
from generator.model.system import Natural, Repeats, Saves
from generator.rules.characters import Hero, Roller, Skill
from generator.rules.checks import Check, Kind
from generator.rules.odds.budget import Budget
from generator.rules.odds.dice import ONE, Results, Roll, at_least_half, roll_against
from generator.rules.plan import Plan

IMPROVISED = -1
_LEANS = {Role.PREFERRED: 1, Role.INEFFICIENT: -1}


class Option(NamedTuple):
    results: Results
    approach: int  # an index into the plan's list, or IMPROVISED
    uses: str = ""  # the skill that the no-repeat rule watches, if any
    is_save: bool = False  # one that needs its moment
    boosted: bool = False  # it spends the one roll with advantage
    check: Check | None = None
    roll: Roll | None = None

    @property
    def chance(self) -> Fraction:
        return self.results.success


class _Way(NamedTuple):
    check: Check | None
    roll: Roll
    uses: str
    is_save: bool


class Options:
    def __init__(self, plan: Plan, rollers: list[Roller], budget: Budget) -> None:
        self._plan, self._rollers, self._budget = plan, rollers, budget
        self._switches = plan.setting.system.switches
        self._skill = lru_cache(maxsize=None)(_skill)
        self._ranked = lru_cache(maxsize=None)(self._rank)
        self._group_rolls = lru_cache(maxsize=None)(self._work_out_group_rolls)
        self.for_approach = lru_cache(maxsize=None)(self._for_approach)

    def ranked(self, who: int, stage: int, rises: tuple[int, ...], boost: bool) -> list[Option]:
        """`rises` holds what has been added to each approach's DC, and last to that of other skills."""
        return self._ranked(self._rollers[who], stage, rises, boost)

    def reach(self) -> int:
        """How far the DCs can rise before no roll can meet any of them."""
        margins = [
            (option.roll.best if option.roll else 0) - self._dc(option.approach, stage)
            for stage in range(len(self._plan.stage_ends))
            for who in range(len(self._rollers))
            for option in self.ranked(who, stage, (), False)
        ]
        return max(0, *margins) + 1

    def _rank(self, roller: Roller, stage: int, rises: tuple[int, ...], boost: bool) -> list[Option]:
        options = []
        for index, listed in enumerate(self._plan.listed):
            if listed.stage in (None, stage):
                options += self.for_approach(roller, index, stage, rises[index] if rises else 0, boost)
        options += self.for_approach(roller, IMPROVISED, stage, rises[-1] if rises else 0, boost)
        self._budget.spend(len(options) // 8 + len(self._plan.listed) // 100)
        # The sort is stable, which settles ties as listed. Floats only order; they enter no result.
        return sorted(options, key=lambda option: -float(option.chance))

    def _dc(self, index: int, stage: int) -> int:
        plan = self._plan
        return plan.other_skills_dc(stage) if index == IMPROVISED else plan.approach_dc(plan.listed[index], stage)

    def _for_approach(self, roller: Roller, index: int, stage: int, rise: int, boost: bool) -> list[Option]:
        dc = self._dc(index, stage) + rise
        if index == IMPROVISED:
            return [self._option(way, index, None, dc, boost) for way in self._improvisations(roller, stage)]
        listed = self._plan.listed[index]
        if listed.approach.automatic:
            return [Option(Results.of(ONE), index)] if listed.approach.automatic is Automatic.SUCCESS else []
        if listed.approach.group:
            return [self._group(roller, index, dc)]
        ways = (way for check in listed.choice.checks for way in self._ways(roller, check))
        return [self._option(way, index, listed.approach, dc, boost) for way in ways]

    def _ways(self, roller: Roller, check: Check) -> Iterator[_Way]:
        skill = self._skill(roller, check)
        is_save = check.kind is Kind.SAVE and not check.is_endurance
        if is_save and self._switches.saves is Saves.NEVER:
            return
        is_save = is_save and self._switches.saves is Saves.AFTER_FAILURE
        if self._switches.repeats is not Repeats.WITHOUT_PROFICIENCY:
            yield _Way(check, skill.roll, "" if self._switches.repeats is Repeats.ALLOWED else check.key, is_save)
            return
        yield _Way(check, skill.roll, check.key if skill.proficient else "", is_save)
        if skill.proficient and skill.untrained:
            yield _Way(check, skill.untrained, "", is_save)

    def _improvisations(self, roller: Roller, stage: int) -> Iterator[_Way]:
        if not isinstance(roller, Hero):
            yield _Way(None, Roll(roller.bonus), "", False)
            return
        taken = {c.key for listed in self._plan.listed if listed.stage in (None, stage) for c in listed.choice.checks}
        for check in self._plan.setting.speller.skills:
            if check.key not in taken:
                yield from self._ways(roller, check)

    def last_resort(self, who: int, stage: int, rises: tuple[int, ...], boost: bool) -> Option:
        """A plain check of the best ability, for a real character to whom every skill is closed."""
        roller = self._rollers[who]
        checks = map(self._plan.setting.speller.check, self._plan.setting.speller.abilities)
        roll = max((roller.skill(check).roll for check in checks), key=lambda roll: roll.bonus)
        dc = self._dc(IMPROVISED, stage) + (rises[-1] if rises else 0)
        return self._option(_Way(None, roll, "", False), IMPROVISED, None, dc, boost)

    def _option(self, way: _Way, index: int, approach: Approach | None, dc: int, boost: bool) -> Option:
        roll = _as_listed(way.roll, approach) if approach else way.roll
        if boosted := boost and roll.lean < 1:
            roll = roll._replace(lean=roll.lean + 1)
        return Option(self._results(roll, dc), index, way.uses, way.is_save, boosted, way.check, roll)

    def _results(self, roll: Roll, dc: int) -> Results:
        switches = self._switches
        self._budget.spend()
        return roll_against(roll, dc, switches.natural_20 is Natural.DOUBLE, switches.natural_1 is Natural.DOUBLE)

    def _group(self, roller: Roller, index: int, dc: int) -> Option:
        """The DM calls for it, so no rule on repeats or saves closes it. Nobody's roll counts twice."""
        results, rolls = self._group_rolls(index, dc)
        _, check, roll = rolls[roller]
        return Option(results, index, check=check, roll=roll)

    def _work_out_group_rolls(self, index: int, dc: int) -> tuple[Results, dict[Roller, tuple[Fraction, Check, Roll]]]:
        listed, best = self._plan.listed[index], {}
        for member in self._rollers:
            rolls = [(c, _as_listed(self._skill(member, c).roll, listed.approach)) for c in listed.choice.checks]
            best[member] = max(((self._results(roll, dc).success, c, roll) for c, roll in rolls), key=lambda r: r[0])
        self._budget.spend(len(self._rollers) ** 2 // 4)
        return Results.of(at_least_half([best[member][0] for member in self._rollers])), best


def _skill(roller: Roller, check: Check) -> Skill:
    return roller.skill(check)


def _as_listed(roll: Roll, approach: Approach) -> Roll:
    return roll._replace(
        bonus=roll.bonus + approach.modifier, lean=_LEANS[approach.role] if approach.role in _LEANS else 0
    )
