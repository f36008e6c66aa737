"""Finding the DC and the successes that give a party the chance that the DM wants."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from generator import limits
from generator.problems import has_errors
from generator.rules.characters import Roller
from generator.rules.consistency import slips_against_numbers
from generator.rules.numbers import Origin, named_by_numbers
from generator.rules.odds.analysis import win_chance
from generator.rules.odds.budget import Budget
from generator.rules.odds.options import Options
from generator.rules.plan import Plan

USUAL_LENGTHS = range(3, 11)


class Tuned(NamedTuple):
    dc: int
    successes: int
    chance: Fraction


def tune(plan: Plan, rollers: list[Roller], wanted: Fraction, keep_given: bool, budget: Budget) -> list[Tuned]:
    """Pairs of DC and successes, the nearest first. With `keep_given`, the file's own numbers stay."""
    challenge = plan.challenge

    @lru_cache(maxsize=None)
    def options(dc: int) -> Options:
        return Options(_with_numbers(plan, dc, plan.numbers.successes), rollers, budget)

    @lru_cache(maxsize=None)
    def tried(dc: int, successes: int) -> Tuned:
        return Tuned(dc, successes, win_chance(_with_numbers(plan, dc, successes), rollers, options(dc), budget))

    found: list[Tuned] = []
    dc = min(plan.numbers.dc, limits.DC)
    for successes in _lengths(plan, keep_given):
        if keep_given and challenge.dc:
            found.append(tried(dc, successes))
            continue
        # The chance falls as the DC rises, and the next length crosses the mark close by.
        while dc > 1 and tried(dc, successes).chance < wanted:
            dc -= 1
        while dc < limits.DC - 1 and tried(dc + 1, successes).chance >= wanted:
            dc += 1
        found += [tried(dc, successes), tried(min(dc + 1, limits.DC), successes)]
        if dc in (1, limits.DC - 1):  # The DC makes too little difference, so leave it where it was.
            dc = min(plan.numbers.dc, limits.DC)
            found.append(tried(dc, successes))
    usual = plan.numbers.dc
    return sorted(
        set(found), key=lambda pair: (abs(pair.chance - wanted), pair.successes, abs(pair.dc - usual), pair.dc)
    )


def tuned_plan(plan: Plan, rollers: list[Roller], percent: int, budget: Budget) -> Plan:
    """The plan of a challenge that says `chance:`."""
    challenge = plan.challenge
    best = tune(plan, rollers, Fraction(percent, 100), keep_given=True, budget=budget)[0]
    numbers = _with_numbers(plan, best.dc, best.successes).numbers
    origins = dict(numbers.origins)
    for name, given in (("dc", challenge.dc), ("successes", challenge.successes or challenge.stages)):
        if not given:
            origins[name] = [Origin("tuned", {"chance": f"{percent}%"})]
    numbers = replace(numbers, origins=origins)
    if not challenge.difficulty:
        numbers = named_by_numbers(numbers, Fraction(percent, 100))
    return replace(plan, numbers=numbers)


def _lengths(plan: Plan, keep_given: bool) -> list[int]:
    """The lengths worth trying, less those that would strand a benefit, an ending or a mandatory approach."""
    own = plan.numbers.successes
    if plan.challenge.stages or (keep_given and plan.challenge.successes):
        return [own]
    usual = sorted({own, *USUAL_LENGTHS})
    for lengths in (usual, range(USUAL_LENGTHS.stop, limits.SUCCESSES + 1)):
        fitting = [n for n in lengths if not has_errors(slips_against_numbers(_with_numbers(plan, plan.numbers.dc, n)))]
        if fitting:
            return fitting[: len(usual)]
    return [own]


def _with_numbers(plan: Plan, dc: int, successes: int) -> Plan:
    return replace(plan, numbers=replace(plan.numbers, dc=dc, successes=successes))
