"""A card for each real character, with their own bonuses."""

from dataclasses import dataclass
from typing import Iterable

from generator.content.labels import Labels
from generator.rules.characters import Hero
from generator.rules.checks import Check, Kind, Speller
from generator.views.parts import signed


@dataclass(frozen=True)
class BonusRow:
    name: str
    bonus: str
    is_proficient: bool


@dataclass(frozen=True)
class CharacterView:
    name: str
    kicker: list[str]
    abilities: list[BonusRow]
    saves: list[BonusRow]
    skills: list[BonusRow]  # tools and the character's own checks follow the eighteen
    features: list[str]


def character_view(hero: Hero, speller: Speller, labels: Labels) -> CharacterView:
    character = hero.character

    def rows(checks: Iterable[Check]) -> list[BonusRow]:
        skills = {labels.name(speller.short_name(check)): hero.skill(check) for check in checks}
        return [BonusRow(name, signed(skill.roll.bonus), skill.proficient) for name, skill in skills.items()]

    own = [check for check in hero.own_checks if check.kind in (Kind.TOOL, Kind.OWN, Kind.ATTACK)]
    return CharacterView(
        name=character.name,
        kicker=[
            labels("level", level=hero.level),
            *filter(None, (character.ancestry, character.role, character.player)),
        ],
        abilities=rows(map(speller.check, speller.abilities)),
        saves=rows(speller.check(f"{ability} save") for ability in speller.abilities),
        skills=rows([*speller.skills, *own]),
        features=[labels.name(feature.value) for feature in character.features]
        + ([f"+{character.bonus_die}"] if character.bonus_die else []),
    )
