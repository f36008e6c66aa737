"""Reading the name of a check, however it is spelt."""

import re
from dataclasses import dataclass, replace
from enum import Enum
from typing import Mapping

from generator.model.game import Game
from generator.model.words import either, fold, nearest

_BETWEEN_CHOICES = re.compile(r"(?:\s?(?:,(?!\d{3})|/)\s?(?:or\s)?|\s(?:and/)?or\s)(?![^(]*\))", re.I)
_BRACKETED = re.compile(r"([^()\[]*)[(\[]([^()\]]*)[)\]]([^()]*)")
_SAVE = re.compile(r"(\w+) (?:saves?|saving throws?|saving|st)|(?:save|saving throw)(?: vs| versus)? (\w+)")
_PURPOSE = re.compile(r"(.+?)( to .+)", re.I)
_BOTH = re.compile(r" (?:and|&|\+) ", re.I)
_FILLER = re.compile(r"^(?:or|and|(?:make |roll )?an?) | (?:skill |ability )?(?:checks?|rolls?|tests?)$")


class Kind(Enum):
    ABILITY = "ability"
    SKILL = "skill"
    TOOL = "tool"
    SAVE = "save"
    ATTACK = "attack"
    OWN = "own"


@dataclass(frozen=True)
class Check:
    kind: Kind
    key: str  # the same for every check that uses one proficiency
    label: str
    abilities: tuple[str, ...] = ()  # the character uses their best of these
    suggestion: str = ""  # what a near miss was probably meant to be
    bare_label: str = ""  # where the label has the DM's own words beside a known check

    @property
    def is_endurance(self) -> bool:
        return self.key == "constitution save"


@dataclass(frozen=True)
class Choice:
    """What one approach rolls: a check, or any one of several."""

    label: str
    checks: tuple[Check, ...]

    @property
    def bare_label(self) -> str:
        """Without the aside in "Insight (he is lying)" or "Perception to spot the trapdoor"."""
        if all(check.kind is Kind.OWN and not check.suggestion for check in self.checks):
            return self.label
        return either([check.bare_label or check.label for check in self.checks])


def as_typed(text: str) -> Choice:
    """For a game that is not fifth edition, where no name is rewritten."""
    parts = filter(None, _BETWEEN_CHOICES.split(text))
    return Choice(text, tuple(Check(Kind.OWN, fold(part), part) for part in parts) or (_own(text),))


class Speller:
    def __init__(self, game: Game, translations: Mapping[str, str] | None = None) -> None:
        """`translations` has the DM's own word for an English name, under that name's folded form."""
        self._abilities = {name: ability for ability in game.skills for name in (fold(ability), fold(ability)[:3])}
        self._known = {"endurance": replace(_save("Constitution"), label="Constitution (Endurance)")}
        self._names = {"endurance": "Endurance"}
        for ability, skills in game.skills.items():
            for skill in skills:
                self._learn(skill, Check(Kind.SKILL, fold(skill), f"{ability} ({skill})", (ability,)))
        for ability, tools in game.tools.items():
            for tool in tools:
                self._learn(tool, Check(Kind.TOOL, fold(tool), tool[0].upper() + tool[1:], (ability,)))
        for attack, abilities in game.attacks.items():
            self._learn(attack, Check(Kind.ATTACK, fold(attack), attack, tuple(abilities)))
        for other, name in game.other_names.items():
            self._known[fold(other)] = self._known[fold(name)]
        for english, word in (translations or {}).items():
            if english in self._abilities:
                self._abilities.setdefault(fold(word), self._abilities[english])
            elif known := self._plain(english):
                self._known.setdefault(fold(word), known)
        self._known |= {_squeezed(name): check for name, check in self._known.items()}
        self._meant = [*self._names.values(), *game.skills, *(f"{ability} save" for ability in game.skills)]
        self.abilities = list(game.skills)
        self.skills = sorted({c for c in self._known.values() if c.kind is Kind.SKILL}, key=lambda c: c.key)

    def choice(self, text: str) -> Choice:
        if purpose := _PURPOSE.fullmatch(text):  # Athletics to climb or swim
            checks = [self.check(part) for part in self._parts(purpose[1])]
            if all(check.kind is not Kind.OWN or check.suggestion for check in checks):
                return Choice(either([check.label for check in checks]) + purpose[2], tuple(checks))
        checks = [self.check(part) for part in self._parts(text)]
        if all(check.kind is Kind.OWN for check in checks) and not any(check.suggestion for check in checks):
            return Choice(text, (checks[0] if len(checks) == 1 else _own(text),))
        is_phrase = "," in text and " or " not in text and any(check.kind is Kind.OWN for check in checks)
        return Choice(text if is_phrase else either([check.label for check in checks]), tuple(checks))

    def check(self, text: str) -> Check:
        if known := self._plain(text):
            return known
        first, _, rest = text.partition(" ")
        if (ability := self._abilities.get(_bare(first))) and self._is_proficiency(rest):  # Str Athletics
            return self._with_ability(ability, rest, text)
        if not (match := _BRACKETED.fullmatch(text)) or _bare(f"x {match[3]}") != "x":
            return replace(_own(text), suggestion=self._suggest(text))
        outside, inside = match[1], match[2]
        if saving := self._plain(f"{outside} {inside}"):
            return saving
        for ability_word, other in ((outside, inside), (inside, outside)):
            if ability := self._abilities.get(_bare(ability_word)):
                return self._with_ability(ability, other, text)
        # "Athletics (climbing)" is still Athletics, and keeps the DM's words.
        known = self._plain(outside) or self._plain(inside)
        if known and not self._plain(outside) and (meant := nearest(outside, self.abilities, 0.8)):
            known = replace(known, abilities=(meant,), suggestion=f"{meant} ({inside})")
        if known:
            return replace(known, label=text, bare_label="" if known.suggestion else known.label)
        return replace(_own(text), suggestion=self._suggest(outside))

    def short_name(self, check: Check) -> str:
        """Athletics, without its ability."""
        return self._names[check.key] if check.kind is Kind.SKILL else check.label

    def _learn(self, name: str, check: Check) -> None:
        self._known[check.key] = check
        self._names[check.key] = name

    def _plain(self, text: str) -> Check | None:
        name = _bare(text)
        if ability := self._abilities.get(name):
            return Check(Kind.ABILITY, fold(ability), ability, (ability,))
        if (match := _SAVE.fullmatch(name)) and (ability := self._abilities.get(match[1] or match[2])):
            return _save(ability)
        return self._known.get(name) or self._known.get(fold(text)) or self._known.get(_squeezed(name))

    def _is_proficiency(self, text: str) -> bool:
        known = self._plain(text)
        return known is not None and known.kind in (Kind.SKILL, Kind.TOOL)

    def _with_ability(self, ability: str, other: str, text: str) -> Check:
        known = self._plain(other)
        if known and self._is_proficiency(other):
            return replace(known, label=f"{ability} ({self._names[known.key]})", abilities=(ability,))
        if known and known.is_endurance and ability in known.abilities:
            return known
        return Check(Kind.OWN, fold(other), text, (ability,), "" if known else self._suggest(other))

    def _parts(self, text: str) -> list[str]:
        parts = [part for part in _BETWEEN_CHOICES.split(text) if part.strip()] or [text]
        # In "Str or Dex save", the ending belongs to each.
        first_word = re.match(r"\w*", parts[-1])
        *others, last = parts
        if first_word and all(fold(word) in self._abilities for word in (*others, first_word[0])):
            parts = [other + last[first_word.end() :] for other in others] + [last]
        return [whole for part in parts for whole in self._inner_choices(part)]

    def _inner_choices(self, text: str) -> list[str]:
        """Write out "Wisdom (Insight or Perception)"."""
        if match := _BRACKETED.fullmatch(text):
            inners = _BETWEEN_CHOICES.split(match[2])
            written = [f"{match[1]}({inner}){match[3]}" for inner in inners]
            if all(map(self._plain, inners)) or all(map(self._plain, written)):
                return written
        return [text]

    def _suggest(self, text: str) -> str:
        if len(both := _BOTH.split(text)) > 1 and all(map(self._plain, both)):
            return " or ".join(both)
        return nearest(_bare(text), self._meant, 0.8) or ""


def _bare(text: str) -> str:
    return _FILLER.sub("", fold(re.sub(r"[.!*]", " ", text)))


def _squeezed(name: str) -> str:
    """SleightOfHand and "thieves tool" are no slips."""
    return re.sub("(?<=tool)s$", "", name.replace(" ", ""))


def _own(text: str) -> Check:
    return Check(Kind.OWN, fold(text), text)


def _save(ability: str) -> Check:
    return Check(Kind.SAVE, f"{fold(ability)} save", f"{ability} save", (ability,))
