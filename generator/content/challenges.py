"""Reading a challenge file and putting it before the rules core."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Iterator

from generator.content.document import Document
from generator.content.illustrations import Illustrations, gather, named_in_text
from generator.content.library import Library
from generator.folder import slug_of
from generator.model.base import prose_in, spellings
from generator.model.challenge import Challenge
from generator.model.module import Module
from generator.model.words import fold
from generator.problems import BadFiles, Problem, Remark, Unsettled, has_errors
from generator.rules.assessment import Assessment, assess
from generator.rules.setting import Setting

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
_KEY_AT_START = re.compile(r"^\s*([A-Za-z][\w -]{1,20}):(?:\s|$)", re.M)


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
    challenge, problems = document.model, list(document.problems)
    named = [(("images", index, "file"), picture.file) for index, picture in enumerate(challenge.images)]
    illustrations = gather([*named, *named_in_text(challenge)], document.path, library.folder)
    remarks = [*illustrations.remarks, *_keys_inside_text(challenge)]
    try:
        name = library.system_name(challenge.system)
        setting = _setting(library, name, challenge, module)
        assessment = assess(challenge, replace(setting, level=setting.level or 1) if document.damaged else setting)
        remarks += assessment.slips + ([] if has_errors(problems) else assessment.advice)
    except Unsettled as error:
        remarks += error.remarks
    except BadFiles as error:
        problems += error.problems
    problems += document.located(remark for remark in remarks if not _may_be_an_echo(remark, document))
    if has_errors(problems):
        raise BadFiles(*problems)
    return Entry(slug_of(document.path), name, document, assessment, illustrations, problems)


def _setting(library: Library, system: str, challenge: Challenge, module: Module | None) -> Setting:
    campaign, party = library.campaign, library.party(challenge.party)
    level = (party and party.mean_level()) or campaign.level
    size = len(party.characters) if party else campaign.party_size
    if module:  # It goes to other tables, so stand-ins play it.
        level, size, party = module.level or level, module.party_size or size, None
    return Setting(library.game, library.speller, library.system(system), level, size, party)


def _keys_inside_text(challenge: Challenge) -> Iterator[Remark]:
    """A key indented by a slip becomes part of the text above it, which the players may see."""
    for path, text in prose_in(challenge):
        is_public = path[0] in ("goal", "read_aloud")
        for name in _KEY_AT_START.findall(text) if len(path) == 1 and "\n" in text else []:
            is_secret = fold(name) in ("notes", "dm notes", "on success", "on failure", "dc")
            if (name.islower() and fold(name) in spellings(Challenge)) or (is_public and is_secret):
                message = (
                    f'"{name}:" is indented, so it is part of this text; move it to the margin, or write "**{name}:**"'
                )
                yield Remark(path, message)


def _may_be_an_echo(remark: Remark, document: Document[Challenge]) -> bool:
    """Whether the remark may be there only because a key at fault was left out."""
    challenge, damaged = document.model, document.damaged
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
