"""Reading a challenge file and putting it before the rules core."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Callable, Iterator, TypeVar

from generator import limits
from generator.content.bare_checks import with_bare_checks_read
from generator.content.buried_keys import buried_keys
from generator.content.document import Document
from generator.content.illustrations import Illustrations, gather, named_in_text
from generator.content.library import Library
from generator.folder import slug_of
from generator.model.campaign import Campaign
from generator.model.challenge import Challenge
from generator.model.module import Module
from generator.model.party import Party
from generator.model.system import System
from generator.problems import BadFiles, Problem, Remark, Unsettled, has_errors
from generator.rules.assessment import Assessment, assess
from generator.rules.setting import Setting

Found = TypeVar("Found")
_SETTLE_SUCCESSES = {
    "successes",
    "stages",
    "system",
    "difficulty",
    "level",
    "dc",
    "chance",
    "party_size",
    "pace",
    "raise",
}
_SETTLE_FAILURES = {"failures", "system", "difficulty"}


@dataclass(frozen=True)
class Entry:
    """A sound challenge, with all that is known about it."""

    slug: str
    system_name: str
    document: Document[Challenge]
    assessment: Assessment
    illustrations: Illustrations
    warnings: list[Problem]

    @property
    def challenge(self) -> Challenge:
        return self.document.model


def read_challenge(library: Library, path: Path, module: Module | None = None) -> Entry:
    """Raises BadFiles with every problem that can be seen."""
    return enter(library, library.read(path, Challenge), module)


def enter(library: Library, document: Document[Challenge], module: Module | None = None) -> Entry:
    _refuse_too_many_checks(document)
    challenge = with_bare_checks_read(document.model, library.speller)
    document, problems = replace(document, model=challenge), [*document.problems, *buried_keys(document)]
    named = [(("images", index, "file"), picture.file) for index, picture in enumerate(challenge.images)]
    illustrations = gather([*named, *named_in_text(challenge)], document.path, library.folder)
    remarks, damaged = [*illustrations.remarks, *_on_the_wrong_track(challenge)], set(document.damaged)

    def attempt(step: Callable[[], Found], stand_in: Found, *unsettled: str) -> Found:
        """Another file's problem must not hide this file's own."""
        try:
            return step()
        except Unsettled as error:
            problems.extend(document.located(error.remarks))
        except BadFiles as error:
            problems.extend(error.problems)
        damaged.update(unsettled)
        return stand_in

    campaign = attempt(
        lambda: library.campaign, Campaign(), "level", "party_size", *["system"] * (not challenge.system)
    )
    party = attempt(lambda: library.party(challenge.party), None, "level", "party_size")
    name = attempt(lambda: library.system_name(challenge.system or campaign.system), "", "system")
    if system := attempt(lambda: library.system(name), None) if name else None:
        setting = _setting(library, system, campaign, party, module)
        try:
            assessment = assess(challenge, replace(setting, level=setting.level or 1) if damaged else setting)
            remarks += assessment.slips + ([] if has_errors(problems) else assessment.advice)
        except Unsettled as error:
            remarks += error.remarks
    problems += document.located(remark for remark in remarks if not _may_be_an_echo(remark, challenge, damaged))
    if has_errors(problems):
        raise BadFiles(*problems)
    return Entry(slug_of(document.path), name, document, assessment, illustrations, problems)


def _setting(
    library: Library, system: System, campaign: Campaign, party: Party | None, module: Module | None
) -> Setting:
    level = (party and party.mean_level()) or campaign.level
    size = len(party.characters) if party else campaign.party_size
    if module:  # It goes to other tables, so stand-ins play it.
        level, size, party = module.level or level, module.party_size or size, None
    return Setting(library.game, library.speller, system, level, size, party)


def _refuse_too_many_checks(document: Document[Challenge]) -> None:
    challenge = document.model
    aids = [*challenge.npc_help, *challenge.spells, *challenge.magic_items]
    count = len([*challenge.all_approaches()]) + sum(len(aid.skills) for aid in aids)
    if count > limits.CHECKS:
        message = f"this challenge names {count:,} checks, and the limit is {limits.CHECKS}; split it"
        raise BadFiles(*document.problems, *document.located([Remark((), message)]))


def _on_the_wrong_track(challenge: Challenge) -> Iterator[Remark]:
    for name, wrong, other in (("benefits", "failures", "consequences"), ("consequences", "successes", "benefits")):
        for index, milestone in enumerate(getattr(challenge, name)):
            if milestone.at.track == wrong:
                yield Remark((name, index, "at"), f'what happens on {wrong} belongs under "{other}"; move it there')


def _may_be_an_echo(remark: Remark, challenge: Challenge, damaged: set[str]) -> bool:
    """Whether the remark may be there only because a key or a file at fault was left out."""
    if not damaged or remark.path[-1:] == ("check",):
        return False
    top = remark.path[0] if remark.path else ""
    if top == "outcomes" and top in damaged:
        return True
    if top == "consequences" or remark.path[-1:] == ("failures",):
        return bool(damaged & _SETTLE_FAILURES and challenge.failures is None)
    if top in ("benefits", "outcomes"):
        return bool(damaged & _SETTLE_SUCCESSES and not challenge.successes)
    return top in ("", *damaged) or bool(damaged & {"system", "pace", "stages"} and top not in ("images", "goal"))
