"""Numbers as they print, for whoever may see them."""

import unicodedata

from generator.content.labels import Labels
from generator.rules.plan import Listed, Plan
from generator.views.parts import Figure, spread


def dc_of(plan: Plan, listed: Listed) -> str:
    """A range, where the approach is open in stages with different DCs."""
    stages = range(len(plan.stage_ends)) if listed.stage is None else [listed.stage]
    return spread([plan.approach_dc(listed, stage) for stage in stages])


def dc_figure(plan: Plan, labels: Labels) -> Figure:
    return Figure(spread([plan.stage_dc(stage) for stage in range(len(plan.stage_ends))]), labels("dc"))


def target_figure(successes: int, failures: int | None, rounds: int | None, labels: Labels) -> Figure:
    if failures:
        # Figures are set from the left, so round a word that is read from the right they change places.
        is_mirrored = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in labels("before"))
        left, right = (failures, successes) if is_mirrored else (successes, failures)
        return Figure(str(left), labels("successes_before_failures"), labels("before"), str(right))
    if rounds:
        return Figure(str(successes), labels("successes_in_rounds", count=rounds))
    return Figure(str(successes), labels("successes_no_limit"))


def xp_figure(xp: int | None, labels: Labels) -> list[Figure]:
    return [] if xp is None else [Figure(str(xp), labels("xp_each"))]


def spell_figure(level: int | None, labels: Labels) -> list[Figure]:
    return [Figure(str(level), labels("spell_level"))] if level else []
