"""A challenge's numbers for programs: what `--json` prints."""

from fractions import Fraction
from typing import Any

from generator.content.challenges import Entry
from generator.rules.characters import Hero


def figures(entry: Entry) -> dict[str, Any]:
    plan, rewards = entry.assessment.plan, entry.assessment.rewards
    numbers = plan.numbers
    return {
        "slug": entry.slug,
        "system": entry.system_name,
        "difficulty": numbers.difficulty,
        "dc": numbers.dc,
        "successes": numbers.successes,
        "failures": numbers.failures,
        "xp": rewards.xp,
        "spell_level": rewards.spell_level,
        "odds": float(entry.assessment.odds.chance),
        "approaches": [{"check": one.choice.label, "dc": plan.approach_dc(one, one.stage)} for one in plan.listed],
    }


def figures_with_odds(entry: Entry) -> dict[str, Any]:
    odds, cast = entry.assessment.odds, entry.assessment.rollers
    return figures(entry) | {
        "exact": str(odds.chance),
        "listed_only": _number(odds.listed_only),
        "turns": _number(odds.turns),
        "grid": [list(map(_number, row)) for row in odds.grid],
        "endings": list(map(float, odds.endings)),
        "worth": {name: _number(gain) for name, gain in odds.worth._asdict().items()},
        "characters": [roller.character.name for roller in cast if isinstance(roller, Hero)],
    }


def _number(value: Fraction | None) -> float | None:
    return None if value is None else float(value)
