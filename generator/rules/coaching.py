"""Warnings about a challenge that is valid, and would go badly at the table."""

from dataclasses import replace
from fractions import Fraction
from typing import Iterator

from generator.problems import KeyPath, Remark
from generator.rules.odds.analysis import Odds
from generator.rules.odds.options import IMPROVISED
from generator.rules.percent import percent
from generator.rules.plan import Plan

FAR_FROM_LABEL = Fraction(20, 100)
FAR_FROM_WISH = Fraction(10, 100)
HOPELESS = Fraction(15, 100)
EVEN = Fraction(1, 2)


def advice(plan: Plan, odds: Odds) -> Iterator[Remark]:
    for path, message in (*_on_the_chance(plan, odds), *_on_the_cast(plan, odds)):
        yield Remark(path, message, "warning")


def _on_the_chance(plan: Plan, odds: Odds) -> Iterator[tuple[KeyPath, str]]:
    challenge, numbers, shown = plan.challenge, plan.numbers, percent(odds.chance)
    # With no limit and graded endings, the question is what winning costs.
    is_race = numbers.failures or challenge.rounds or not (challenge.outcomes or challenge.consequences)
    if odds.chance == 0:
        yield ("dc",), "this cannot be won; lower the DC, or allow more rounds, uses or approaches"
    elif odds.chance == 1:
        if is_race and not (numbers.is_from_table and odds.best and not plan.listed):
            yield ("dc",), "this cannot be lost; raise the DC, set a limit, or give sure approaches max_successes"
    elif challenge.chance:
        if abs(odds.chance - Fraction(challenge.chance, 100)) > FAR_FROM_WISH:
            yield ("chance",), f"the nearest that tuning can come is {shown}; leave it more DCs or successes to set"
        elif (meant := numbers.tables.system.difficulties[numbers.difficulty].aim) and challenge.difficulty:
            if abs(Fraction(challenge.chance - meant, 100)) > FAR_FROM_LABEL:
                yield (
                    "difficulty",
                ), f'{numbers.difficulty} stands for about {meant}%, which "chance" belies; remove one'
    elif challenge.difficulty and not numbers.is_from_table:
        tables = numbers.tables
        if challenge.bonus is not None:
            tables = replace(tables, band=tables.band.copy(update={"bonus": challenge.bonus}))
        usual_dc = tables.band.dcs.get(tables.default_column or "", numbers.dc)
        aim = tables.aim(numbers.difficulty, usual_dc)
        if abs(odds.chance - aim) > FAR_FROM_LABEL:
            fix = f"skillsheet tune FILE --chance {percent(aim).strip('<>%')}"
            yield ("difficulty",), (
                f"the chance to win is {shown}, and {numbers.difficulty} stands for about {percent(aim)}; "
                f'change the label, or find other numbers with "{fix}"'
            )


def _on_the_cast(plan: Plan, odds: Odds) -> Iterator[tuple[KeyPath, str]]:
    is_short = odds.ends_early > EVEN and odds.chance > 0  # one that cannot be won has its own warning
    if is_short and not plan.numbers.is_from_table and not plan.challenge.check_every:
        yield ("successes",), (
            f"it will probably ({percent(odds.ends_early)}) end before all {plan.numbers.party_size} characters "
            "have acted; ask for more successes, allow more failures, or set party_size"
        )
    for hero, option in odds.best:
        if option is None or option.approach == IMPROVISED:
            continue
        trained = any(hero.skill(check).proficient for listed in plan.listed for check in listed.choice.checks)
        if option.chance < HOPELESS or (option.chance < EVEN and not trained):
            yield ("approaches" if plan.challenge.approaches else "stages",), (
                f"{hero.character.name} has no useful approach (at best {percent(option.chance)}); "
                "add one that suits them"
            )
