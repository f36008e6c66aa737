"""The way into the rules core: from a challenge to all that is known about it."""

from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from typing import Iterator

from generator.model.challenge import Challenge
from generator.problems import Remark, Unsettled, has_errors
from generator.rules.characters import Roller, party_in_play, rollers
from generator.rules.coaching import advice
from generator.rules.consistency import slips_against_numbers, slips_in_itself, spells_past_a_day
from generator.rules.numbers import resolve
from generator.rules.odds.analysis import Odds, analyse
from generator.rules.odds.budget import FOR_ODDS, FOR_TUNING, Budget, TooManyPositions
from generator.rules.plan import Plan, list_approaches
from generator.rules.rewards import Rewards, work_out_rewards
from generator.rules.setting import Setting
from generator.rules.tuning import Tuned, tune, tuned_plan


@dataclass(frozen=True)
class Assessment:
    plan: Plan
    rollers: list[Roller]
    rewards: Rewards
    odds: Odds
    slips: list[Remark]  # warnings about how the file is written
    advice: list[Remark]  # warnings about how it will play


def assess(challenge: Challenge, setting: Setting) -> Assessment:
    """Raises Unsettled, with every reason that can be seen, if the challenge cannot be run as it is."""
    remarks = list(slips_in_itself(challenge, setting))
    try:
        listed = list_approaches(challenge, setting)
    except Unsettled as error:
        listed, remarks = [], [*remarks, *error.remarks]
    try:
        plan = Plan(challenge, setting, resolve(challenge, setting), listed)
        cast = rollers(plan)
        if challenge.chance and not has_errors(remarks):
            with _within_limits(challenge):
                plan = tuned_plan(plan, cast, challenge.chance, Budget(FOR_TUNING))
        remarks += [*plan.numbers.warnings, *slips_against_numbers(plan)]
        rewards = work_out_rewards(challenge, plan.numbers, setting, party_in_play(plan))
        if has_errors(remarks):
            raise Unsettled()
        with _within_limits(challenge):
            odds = analyse(plan, cast, Budget(FOR_ODDS))
    except Unsettled as error:
        raise Unsettled(*remarks, *error.remarks) from None
    if rewards.several_days and plan.numbers.tables.band.spell_level and not rewards.spell_level:
        remarks += spells_past_a_day(challenge)
    return Assessment(plan, cast, rewards, odds, remarks, list(advice(plan, odds)))


def nearest_numbers(assessment: Assessment, percent: int) -> list[Tuned]:
    with _within_limits(assessment.plan.challenge):
        wanted = Fraction(percent, 100)
        return tune(assessment.plan, assessment.rollers, wanted, keep_given=False, budget=Budget(FOR_TUNING))


@contextmanager
def _within_limits(challenge: Challenge) -> Iterator[None]:
    try:
        yield
    except TooManyPositions:
        approaches = [approach for *_, approach in challenge.all_approaches()]
        counted = sum(bool(a.max_successes or a.max_tries or a.unlocked_by or a.dc_rises) for a in approaches)
        cause = f"{counted} approaches with a cap, a lock or a rising DC" if counted else "the rules on repeats and DCs"
        message = (
            f"{cause}, over so many successes, failures and rounds, give too many positions for exact odds; "
            "use fewer of them, or a lower limit on failures or rounds"
        )
        raise Unsettled(Remark(("approaches",), message)) from None
