"""One way to tackle a challenge."""

import re
from typing import Any

from generator.model.base import Model, key
from generator.model.measures import Dc, Rise
from generator.model.scalars import NO, OFF, YES, Bonus, Count, Flag, Keyword, Name, Prose, Tally, rejoined
from generator.model.words import fold, quoted

_DC = r"\bDC[ :=]{0,3}([+-]?\d+)\+?"
_VERSUS = r"\b(?:vs\.?|versus) "
_DC_IN_CHECK = re.compile(
    rf"[(\[] ?{_DC} ?[)\]]|(?<=\(){_DC}[,;]? ?|(?:[,;] ?|\bat |{_VERSUS})?{_DC}|{_VERSUS}(\d\d?)$", re.I
)
_SEVERAL_DCS = re.compile(
    rf"{_DC} ?(?:[/–—-]|to|or) ?\d+\b|[a-z] \(?\d\d\)?(?:,| or| ?/) ?[a-z ]{{3,30}} \(?\d\d\)?$", re.I
)
# Words after a DC that say what the character does, and neither name another roll nor set a condition.
_OWN_WORDS = r"(?!(?:if|when|unless|after|for|or|and|checks?|rolls?|(?:\w+ )?sav(?:es?|ing))\b|\w+ check)(?-i:[a-z])"
_NOTE_AFTER_DC = re.compile(
    rf"^([^:(]{{1,60}}(?:\([^()]{{1,40}}\))?(?<!\ba) (?:\({_DC}\)|{_DC})),? (?={_OWN_WORDS})", re.I
)
_DC_IN_ORDER = re.compile(rf"^(?:make|roll|succeed on) an? {_DC} (?:check|roll)\b", re.I)
_ROLE_IN_CHECK = re.compile(r" (?:\((?:with )?((?:dis)?advantage|mandatory)\)|(?:with|at) ((?:dis)?advantage))$", re.I)
# In the note, only a DC that stands apart at either end is the approach's own.
_DC_IN_NOTE = re.compile(
    rf"^\(?{_DC}\)?(?:$| ?[,.:;–—-](?!\d) ?|(?<=\)) | (?:check )?(?={_OWN_WORDS}))|^([+-]?\d\d?)$"
    rf"| ?\({_DC}\)\.?$|(?:[,;]|(?<=\.)| [–—-]) {_DC}\.?$",
    re.I,
)
_BEFORE_NOTE = re.compile(r"(?<!\bDC): | [–—-] (?!DC ?\d)", re.I)


class Role(Keyword):
    PREFERRED = ADVANTAGE = "preferred"
    INEFFICIENT = DISADVANTAGE = "inefficient"
    MANDATORY = REQUIRED = "mandatory"
    HELPER = HELP = SECONDARY = "helper"
    RECOVERY = "recovery"


class Automatic(Keyword):
    SUCCESS = "success"
    FAILURE = FAIL = "failure"

    @classmethod
    def read(cls, text: str) -> Any:
        if fold(text) in NO:
            return None
        return super().read("success" if fold(text) in YES else text)


class Approach(Model):
    shorthand = ("check", "how")
    instead = {
        **{word: f'write "role: {word}"' for word in ("advantage", "disadvantage", "mandatory", "helper")},
        **dict.fromkeys(("ability", "tool", "save"), 'write "check", as in "check: Con save"'),
        "success": 'write "on_success" for what a success brings',
        "failure": 'write "on_failure" for what a failure brings',
        "unlocks": 'write "unlocked_by" on the approach that this one opens',
        **dict.fromkeys(("max", "limit", "uses"), 'write "max_successes" or "max_tries"'),
    }

    check: Name = key("A skill, tool, save or ability; a choice of them; or your own words.", ..., "skill")
    name: Name | None = key("A short heading, which unlocked_by can point to.")
    dc: Dc | None = key("Its own DC (17), a step from the challenge's (+2), or a column of the table.")
    how: Prose | None = key("What the character does.", None, "note", "notes", "description")
    role: Role | None = key(
        "preferred (advantage), inefficient (disadvantage), mandatory, "
        "helper (does not score) or recovery (a success erases a failure)."
    )
    modifier: Bonus = key("Added to the roll.", 0)
    max_successes: Count | None = key("It closes after this many successes.")
    max_tries: Count | None = key("It closes after this many rolls.", None, "max_attempts")
    cost: Prose | None = key("What it takes to try.")
    on_success: Prose | None = key("What a success brings, besides the box.")
    on_failure: Prose | None = key("What a failure brings, besides the box.")
    group: Flag = key("Everyone rolls, and it succeeds if at least half do.", OFF, "group_check")
    automatic: Automatic | None = key("success or failure, with no roll.")
    successes: Count = key("How many boxes a success ticks.", 1)
    failures: Tally | None = key("How many boxes a failure ticks: 1, or 0 for a helper.")
    unlocked_by: Name | None = key("The name or check of an approach that must succeed first.", None, "requires")
    dc_rises: Rise | None = key('Such as "2 per use".')

    @property
    def scores(self) -> bool:
        return self.role not in (Role.HELPER, Role.RECOVERY)

    @property
    def gain(self) -> int:
        return self.successes if self.scores else 0

    @property
    def loss(self) -> int:
        return int(self.role is not Role.HELPER) if self.failures is None else self.failures

    @classmethod
    def written_out(cls, value: Any) -> Any:
        """Take apart a line such as "Nature (DC 10): read the tracks"."""
        value = rejoined(value) if cls.is_pair(value) else value
        if isinstance(value, str):
            value = _keys_of_line(Prose.read(value).replace("\xa0", " "))
        value = super().written_out(value)
        return _with_dc_apart(value) if isinstance(value, dict) else value


def _keys_of_line(line: str) -> dict[str, str | None]:
    check, *notes = _BEFORE_NOTE.split(line, maxsplit=1)
    if not notes:
        check, *notes = _BEFORE_NOTE.split(_NOTE_AFTER_DC.sub(r"\1: ", line), maxsplit=1)
    how, dcs = _without(_DC_IN_NOTE, "".join(notes))
    dcs += _DC_IN_ORDER.findall(how)
    return {"check": check + "".join(f" DC {dc}" for dc in dcs), "how": how or None}


def _without(pattern: re.Pattern[str], text: str) -> tuple[str, list[str]]:
    found = [next(filter(None, match.groups())) for match in pattern.finditer(text)]
    return pattern.sub("", text).strip(), found


def _with_dc_apart(typed: dict[str, Any]) -> dict[str, Any]:
    names = {fold(name): name for name in typed}
    check_key = names.get("check", names.get("skill", "check"))
    check = typed.get(check_key)
    if isinstance(check, list) and all(isinstance(choice, str) for choice in check):
        check = " or ".join(map(Name.read, check))
    if not isinstance(check, str):
        return typed
    bare, dcs = _without(_DC_IN_CHECK, " ".join(Name.read(check).split()))
    dc_key = names.get("dc", "dc")
    if isinstance(typed.get(dc_key), str) and dcs:
        dcs.append(typed[dc_key])
    if len({Dc.read(Name.read(dc)) for dc in dcs}) > 1 or _SEVERAL_DCS.search(check):
        raise ValueError(f"{quoted(check)} is given more than one DC; make an approach for each")
    bare = " ".join(bare.split()).replace(" ,", ",").strip(" ,:–—-")
    if "role" not in names:
        bare, roles = _without(_ROLE_IN_CHECK, bare)
        typed = {**typed, **{"role": role for role in roles}}
    if step := re.search(r"[ (]([+−-]\d\d?)\)?$", bare):
        raise ValueError(f'{quoted(check)} does not say what {step[1]} is added to; put it under "dc" or "modifier"')
    if not bare:
        raise ValueError(f'{quoted(check)} names no check; write it like "Athletics (DC 15)"')
    return {**typed, check_key: bare, **({dc_key: typed.get(dc_key) or dcs[0]} if dcs else {})}
