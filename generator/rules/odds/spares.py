"""Skills that the no-repeat rule need not remember, because another just as good is always open.

The rule closes two skills at most. So where a stand-in's best options include three that work alike, it makes no
difference which of them was used last, and forgetting it merges many positions.
"""

from itertools import groupby

from generator.rules.odds.options import Option, Options
from generator.rules.plan import Plan

ALWAYS_ENOUGH = 3


def spare_skills(plan: Plan, options: Options) -> set[str]:
    """For stand-ins, where no DC rises and nothing is mandatory."""
    unlockers = {listed.unlocker for listed in plan.listed}
    ordinary = {
        index
        for index, approach in enumerate(listed.approach for listed in plan.listed)
        if (approach.gain, approach.loss) == (1, 1)
        and not (approach.max_successes or approach.max_tries or approach.unlocked_by or index in unlockers)
    }
    spare, needed = set[str](), set[str]()
    for stage in range(len(plan.stage_ends)):
        for boost in (False, True):
            ranked = options.ranked(0, stage, (), boost)
            for _, run in groupby(ranked, lambda one: (one.approach in ordinary, one.results, one.boosted)):
                alike = list(run)
                (spare if alike[0].approach in ordinary and _one_is_open(alike) else needed).update(
                    option.uses for option in alike
                )
    return spare - needed


def _one_is_open(alike: list[Option]) -> bool:
    skills = {option.uses for option in alike if not option.is_save}
    return len(skills) >= ALWAYS_ENOUGH or "" in skills
