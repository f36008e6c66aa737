"""Short approaches that can be read only by knowing the game's skills."""

import re

from generator.model.approach import Approach
from generator.model.challenge import Challenge
from generator.model.measures import Dc
from generator.model.scalars import Name
from generator.rules.checks import Kind, Speller

# A smaller number is more likely a count than a DC.
_NUMBER_LAST = re.compile(r"(.*\S) \(?([5-9]|[1-3]\d|40)\)?")


def with_bare_checks_read(challenge: Challenge, speller: Speller) -> Challenge:
    def read_all(approaches: list[Approach]) -> dict[str, list[Approach]]:
        return {"approaches": [_with_its_dc(_with_its_skill(one, speller), speller) for one in approaches]}

    stages = [stage.copy(update=read_all(stage.approaches)) for stage in challenge.stages]
    return challenge.copy(update={**read_all(challenge.approaches), "stages": stages})


def _with_its_skill(approach: Approach, speller: Speller) -> Approach:
    """In "Strength: Athletics", what looks like the note is the skill."""
    if approach.how and _kinds(approach.check, speller) == {Kind.ABILITY} and len(approach.how) < 40:
        if _kinds(approach.how, speller) <= {Kind.SKILL, Kind.TOOL} and not re.search(r"\(| to ", approach.how):
            return approach.copy(update={"check": Name(f"{approach.check} ({approach.how})"), "how": None})
    return approach


def _with_its_dc(approach: Approach, speller: Speller) -> Approach:
    """The number in "Arcana 12" is a DC, and the one in "Open door 12" is not."""
    match = _NUMBER_LAST.fullmatch(approach.check)
    if approach.dc or not match or match[0].count("(") - match[1].count("(") != match[0].endswith(")"):
        return approach
    if Kind.OWN in _kinds(match[1], speller) or " to " in match[1]:
        return approach
    return approach.copy(update={"check": Name(match[1].rstrip(",")), "dc": Dc(int(match[2]))})


def _kinds(text: str, speller: Speller) -> set[Kind]:
    return {check.kind for check in speller.choice(text).checks}
