"""Short approaches that can be read only by knowing the game's skills."""

import re

from generator.model.approach import Approach
from generator.model.challenge import Challenge
from generator.model.measures import Dc
from generator.model.scalars import Name
from generator.rules.checks import Kind, Speller

_LONGEST_CHECK = 80
# A smaller number is more likely a count than a DC.
_NUMBER_LAST = re.compile(r"(.*\S) \(?([5-9]|[1-3]\d|40)\)?")
_COLUMN_LAST = re.compile(r"(.*\S) \((easy|average|challenging|very difficult|medium|moderate|hard|very hard)\)", re.I)


def with_bare_checks_read(challenge: Challenge, speller: Speller) -> Challenge:
    def read_all(approaches: list[Approach]) -> dict[str, list[Approach]]:
        return {"approaches": [_with_its_dc(_with_its_skill(one, speller), speller) for one in approaches]}

    stages = [stage.copy(update=read_all(stage.approaches)) for stage in challenge.stages]
    return challenge.copy(update={**read_all(challenge.approaches), "stages": stages})


def _with_its_skill(approach: Approach, speller: Speller) -> Approach:
    """In "Strength: Athletics" and "Climb the wall: Athletics DC 12", what looks like the note is the check."""
    if not approach.how or len(approach.how) > _LONGEST_CHECK:
        return approach
    try:
        noted = _with_its_dc(Approach.validate(approach.how), speller)
    except ValueError:
        return approach
    kinds, heading = _kinds(noted.check, speller), speller.choice(approach.check).checks
    if noted.how or Kind.OWN in kinds or " to " in noted.check or (noted.dc and approach.dc):
        return approach
    found = {"how": None, "dc": approach.dc or noted.dc, "role": approach.role or noted.role}
    if {check.kind for check in heading} == {Kind.ABILITY}:
        is_skill = kinds <= {Kind.SKILL, Kind.TOOL} and "(" not in noted.check
        return (
            approach.copy(update={**found, "check": Name(f"{approach.check} ({noted.check})")})
            if is_skill
            else approach
        )
    is_verb = approach.how[0].islower()  # as in "Cure wounds: heal"
    if is_verb or approach.name or any(check.kind is not Kind.OWN or check.suggestion for check in heading):
        return approach
    return approach.copy(update={**found, "name": approach.check, "check": noted.check})


def _with_its_dc(approach: Approach, speller: Speller) -> Approach:
    """The numbers in "Arcana 12" and "Open door (12)" are DCs, and the one in "Open door 12" is not."""
    if not approach.dc and (column := _COLUMN_LAST.fullmatch(approach.check)):
        return approach.copy(update={"check": Name(column[1]), "dc": Dc(column=column[2])})
    match = _NUMBER_LAST.fullmatch(approach.check)
    if approach.dc or not match or match[0].count("(") - match[1].count("(") != match[0].endswith(")"):
        return approach
    is_phrase = " to " in match[1] or Kind.OWN in _kinds(match[1], speller)
    if is_phrase and not match[0].endswith(")"):
        return approach
    return approach.copy(update={"check": Name(match[1].rstrip(",")), "dc": Dc(int(match[2]))})


def _kinds(text: str, speller: Speller) -> set[Kind]:
    return {check.kind for check in speller.choice(text).checks}
