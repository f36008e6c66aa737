"""Everything that the DM's sheet says about the odds."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from generator.model.challenge import Outcome
from generator.rules.characters import Hero, Roller
from generator.rules.odds.budget import FOR_UNREACHED_SCORES, Budget, TooManyPositions
from generator.rules.odds.chain import Chain, Values
from generator.rules.odds.dice import ONE, ZERO
from generator.rules.odds.options import IMPROVISED, Option, Options
from generator.rules.odds.play import Play, PlayToWin, Position
from generator.rules.plan import Plan

Grid = list[list[Fraction | None]]


class Worth(NamedTuple):
    """What each kind of help adds to the chance, if it is there from the start. None where it is not known."""

    free_success: Fraction | None
    cancelled_failure: Fraction | None
    advantage: Fraction | None


@dataclass(frozen=True)
class Odds:
    chance: Fraction
    listed_only: Fraction | None  # where nobody improvises, if that differs
    grid: Grid  # a row for each count of failures (or, with no limit, each round), by successes
    endings: list[Fraction]  # one for each of the challenge's outcomes
    turns: Fraction | None  # None where it might never end
    ends_early: Fraction  # before everyone has had a turn
    worth: Worth
    best: list[tuple[Hero, Option | None]]  # each real character's best listed approach


def win_chance(plan: Plan, rollers: list[Roller], options: Options, budget: Budget) -> Fraction:
    play = PlayToWin(plan, rollers, options)
    return Chain(play, budget).chance(play.start())


def analyse(plan: Plan, rollers: list[Roller], budget: Budget) -> Odds:
    options = Options(plan, rollers, budget)
    play = Play(plan, rollers, options)
    chain, start = Chain(play, budget), play.start()
    chance = chain.chance(start)
    listed_only = chance
    if plan.listed and plan.challenge.other_skills.allowed and play.has_improvised:
        listed_only = Chain(PlayToWin(plan, rollers, options, listed_only=True), budget).chance(start)
    visits = chain.visits(start)
    ends = {position: share for position, share in visits.items() if play.is_over(position)}
    best = [(hero, _best_listed(plan, options, hero)) for hero in rollers if isinstance(hero, Hero)]

    def gain(helped: Position) -> Fraction | None:
        """Help can be turned down, so it is never worth less than nothing."""
        better = ONE if chance == 1 else _if_affordable(chain, helped)
        return None if better is None else max(better - chance, ZERO)

    advantage = gain(play.start(boost=True))
    cancelled_failure = gain(play.start(failures=-1)) if plan.numbers.failures else None
    worth = Worth(gain(play.start(successes=1)), cancelled_failure, advantage)
    budget.cut_to(FOR_UNREACHED_SCORES)
    return Odds(
        chance=chance,
        listed_only=None if listed_only == chance else listed_only,
        grid=_grid(plan, play, chain, visits),
        endings=[
            sum((share for end, share in ends.items() if reaches(outcome, end.successes, end.failures)), ZERO)
            for outcome in plan.challenge.outcomes
        ],
        turns=sum(visits.values(), ZERO) - 1 if sum(ends.values()) == 1 else None,
        ends_early=_ends_within(play.size - 1, chain, start),
        worth=worth,
        best=best,
    )


def reaches(outcome: Outcome, successes: int, failures: int) -> bool:
    return all(count in span for count, span in ((successes, outcome.successes), (failures, outcome.failures)) if span)


def _if_affordable(chain: Chain, start: Position) -> Fraction | None:
    """For a side figure, which is not worth refusing a challenge for."""
    try:
        return chain.chance(start)
    except TooManyPositions:
        return None


def _grid(plan: Plan, play: Play, chain: Chain, visits: Values) -> Grid:
    """The chance given the score, over all the ways of coming to it."""
    by_failures = plan.numbers.failures is not None
    seen: dict[tuple[int, int], list[Position]] = defaultdict(list)
    for position, share in visits.items():
        if share and not play.is_over(position) and (by_failures or position.turn % play.size == 0):
            seen[position.failures if by_failures else position.turn // play.size, position.successes].append(position)

    def cell(row: int, successes: int) -> Fraction | None:
        positions = seen.get((row, successes))
        if not positions:  # Only a spell or an ally leads here: take it as a fresh start at that score.
            failures, turn = (row, row + successes) if by_failures else (0, row * play.size)
            return _if_affordable(chain, play.start(successes, failures, turn))
        if len(positions) == 1:
            return chain.chance(positions[0])
        return sum((visits[at] * chain.chance(at) for at in positions), ZERO) / sum(visits[at] for at in positions)

    rows = plan.numbers.failures or plan.challenge.rounds or 0
    return [[cell(row, successes) for successes in range(plan.numbers.successes)] for row in range(rows)]


def _ends_within(turns: int, chain: Chain, start: Position) -> Fraction:
    going: Values = {start: ONE}
    for _ in range(turns):
        following: Values = defaultdict(Fraction)
        for position, share in going.items():
            for chance, after in chain.moves[position]:
                if chain.moves[after]:
                    following[after] += share * chance
        going = following
    return 1 - sum(going.values(), ZERO)


def _best_listed(plan: Plan, options: Options, hero: Hero) -> Option | None:
    """Their best own roll that scores and is not locked; failing that, their best skill."""
    rolled = [
        option
        for index, listed in enumerate(plan.listed)
        if listed.approach.scores and not listed.approach.automatic and not listed.approach.group
        if listed.unlocker is None
        for option in options.for_approach(hero, index, listed.stage or 0, 0, False)
    ]
    rolled = rolled or options.for_approach(hero, IMPROVISED, 0, 0, False)
    return max(rolled, key=lambda option: option.chance) if rolled else None
