"""The odds, in the words and figures that the DM reads."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Iterator

from generator.content.labels import Labels
from generator.model.approach import Role
from generator.rules.assessment import Assessment
from generator.rules.characters import Hero, StandIn
from generator.rules.checks import Kind
from generator.rules.percent import percent, whole_percent
from generator.rules.plan import Plan
from generator.views.parts import Chance, signed


@dataclass(frozen=True)
class GridRow:
    label: str  # so many failures, or the round
    cells: list[Chance]  # for 0, 1, 2... successes


@dataclass(frozen=True)
class Best:
    name: str
    check: str
    bonus: str
    chance: str


@dataclass(frozen=True)
class OddsView:
    chance: Chance
    grid_title: str
    grid_kind: str  # failure or round
    grid: list[GridRow]
    facts: list[str]  # turns, the listed approaches alone, what help is worth
    assumptions: list[str]
    best: list[Best]


def odds_view(assessment: Assessment, labels: Labels) -> OddsView:
    odds, by_failures = assessment.odds, assessment.plan.numbers.failures is not None
    facts = [labels("never_ends") if odds.turns is None else labels("expected_turns", turns=f"{float(odds.turns):.1f}")]
    if odds.listed_only is not None:
        facts.append(labels("listed_only", chance=percent(odds.listed_only)))
    gains = [
        labels(f"worth_{name}", points=_points(gain)) for name, gain in odds.worth._asdict().items() if gain is not None
    ]
    if any(a and b and percent(a) != percent(b) and a > b for row in odds.grid for a, b in pairwise(row)):
        facts.append(labels("grid_by_turn"))
    if any(odds.worth):
        facts.append(labels("worth", gains=", ".join(gains)))
    return OddsView(
        chance=Chance.of(odds.chance),
        grid_title=labels("grid_by_failures" if by_failures else "grid_by_rounds"),
        grid_kind="failure" if by_failures else "round",
        grid=[
            GridRow(
                labels("ending_failures", count=index) if by_failures else labels("round", number=index + 1),
                [Chance("", 0) if cell is None else Chance.of(cell) for cell in row],
            )
            for index, row in enumerate(odds.grid)
        ],
        facts=facts,
        assumptions=list(_assumptions(assessment, labels)),
        best=[
            Best(
                hero.character.name, labels.name(option.check.label), signed(option.roll.bonus), percent(option.chance)
            )
            for hero, option in odds.best
            if option and option.check and option.roll
        ],
    )


def _points(gain: Fraction) -> str:
    points = whole_percent(gain)
    return "<1" if gain and not points else signed(points)


def _assumptions(assessment: Assessment, labels: Labels) -> Iterator[str]:
    plan, first = assessment.plan, assessment.rollers[0]
    heroes = [roller for roller in assessment.rollers if isinstance(roller, Hero)]
    if isinstance(first, StandIn):
        yield labels(
            "assumes_stand_ins", party=labels("party_of", count=len(assessment.rollers)), bonus=signed(first.bonus)
        )
    else:
        yield labels("assumes_party", names=", ".join(hero.character.name for hero in heroes))
    if left_out := [labels(f"left_out_{name}") for name, applies in _left_out(plan, bool(heroes)).items() if applies]:
        yield labels("left_out", rules=", ".join(left_out))
    rolled = [check for one in plan.listed if not one.approach.automatic for check in one.choice.checks]
    unknown = [c.label for c in rolled if c.kind is Kind.OWN and not all(hero.knows(c) for hero in heroes)]
    if unknown:
        yield labels("unknown_checks", checks=", ".join(dict.fromkeys(unknown)))


def _left_out(plan: Plan, has_heroes: bool) -> dict[str, object]:
    challenge, approaches = plan.challenge, [one.approach for one in plan.listed]
    unlockers = {one.unlocker for one in plan.listed}
    helpers = {index for index, approach in enumerate(approaches) if approach.role is Role.HELPER}
    return {
        "helpers": helpers - unlockers,
        "helper_effects": helpers & unlockers,
        "recovery": any(approach.role is Role.RECOVERY for approach in approaches),
        "costs": any(approach.cost for approach in approaches),
        "effects": challenge.benefits
        or challenge.consequences
        or any(a.on_success or a.on_failure for a in approaches),
        "criticals": challenge.boons or challenge.banes,
        "complications": challenge.complications,
        "added_goals": challenge.added_goals,
        "free_order": has_heroes and not plan.setting.system.switches.initiative,
    }
