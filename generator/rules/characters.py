"""Who rolls: real characters with their own bonuses, or stand-ins with one flat bonus."""

from dataclasses import dataclass
from typing import Iterator, NamedTuple

from generator.model.game import Game
from generator.model.measures import Dice
from generator.model.party import Character, Feature, Party
from generator.model.words import fold, quoted
from generator.problems import Remark
from generator.rules.checks import Check, Kind, Speller
from generator.rules.consistency import near_misses
from generator.rules.odds.dice import Roll
from generator.rules.plan import Plan


class Skill(NamedTuple):
    """How one character makes one check."""

    roll: Roll
    proficient: bool
    untrained: Roll | None  # the same check with the proficiency left out, where they can do that


@dataclass(frozen=True)
class StandIn:
    bonus: int

    def skill(self, check: Check) -> Skill:
        return Skill(Roll(self.bonus), check.kind is not Kind.ABILITY, None)


class Hero:
    def __init__(self, character: Character, level: int, game: Game, speller: Speller) -> None:
        self.character = character
        self.level = level
        self._proficiency = next(bonus for span, bonus in game.proficiency.items() if level in span)
        self._multiples = {
            check.key: multiple
            for multiple, names in ((1, character.proficient), (2, character.expertise))
            for name in names
            for check in speller.choice(name).checks
        }
        self._finals = {
            check.key: (check, bonus)
            for name, bonus in character.bonuses.items()
            for check in speller.choice(name).checks
        }
        self.own_checks = [
            speller.check(name) for name in (*character.proficient, *character.expertise, *character.bonuses)
        ]

    def knows(self, check: Check) -> bool:
        """Whether the party file gives anything to go on."""
        return bool(check.abilities) or check.key in self._multiples or check.key in self._finals

    def skill(self, check: Check) -> Skill:
        features = self.character.features
        is_ability_check = check.kind not in (Kind.SAVE, Kind.ATTACK)
        multiple = self._multiples.get(check.key, int(check.kind is Kind.ATTACK)) * (check.kind is not Kind.ABILITY)
        ability = self._ability(check.abilities or (tuple(dict(self.character.abilities)) if multiple else ()))
        dabbling = self._proficiency // 2 if Feature.JACK_OF_ALL_TRADES in features else 0
        bonus = ability + (multiple * self._proficiency or dabbling * is_ability_check)
        proficient = multiple > 0
        if check.key in self._finals:
            usual, on_sheet = self._finals[check.key]
            # Athletics with Constitution is the sheet's Athletics, with one ability swapped for the other.
            final = on_sheet + (ability - self._ability(usual.abilities) if usual.abilities else 0)
            proficient = proficient or (final > bonus and check.kind is not Kind.ABILITY)
            bonus = final
        extra = (Dice(1, 4),) * (Feature.GUIDANCE in features) + tuple(filter(None, [self.character.bonus_die]))
        untrained = Roll(ability + dabbling, lucky=Feature.HALFLING_LUCKY in features, extra=extra)
        roll = untrained._replace(
            bonus=bonus,
            floor=10 if proficient and is_ability_check and Feature.RELIABLE_TALENT in features else 1,
            extra=extra if is_ability_check else (),
        )
        return Skill(roll, proficient, untrained)

    def _ability(self, names: tuple[str, ...]) -> int:
        return max((int(getattr(self.character.abilities, fold(name))) for name in names), default=0)


Roller = Hero | StandIn


def party_in_play(plan: Plan) -> Party | None:
    """The party file's characters, unless the challenge is plainly for others."""
    party, numbers = plan.setting.party, plan.numbers
    if not party or plan.challenge.bonus is not None or not plan.setting.is_fifth_edition:
        return None
    level, own_level = numbers.level, party.mean_level()
    if level and own_level and not any(level in tier and own_level in tier for tier in plan.setting.game.tiers):
        return None
    return party if len(party.characters) == numbers.party_size else None


def heroes(party: Party, level: int | None, game: Game, speller: Speller) -> list[Hero]:
    usual = party.level or party.mean_level() or level or 1
    return [Hero(character, character.level or usual, game, speller) for character in party.characters]


def rollers(plan: Plan) -> list[Roller]:
    if party := party_in_play(plan):
        return list(heroes(party, plan.numbers.level, plan.setting.game, plan.setting.speller))
    bonus = plan.challenge.bonus
    return [StandIn(plan.numbers.tables.bonus if bonus is None else bonus)] * plan.numbers.party_size


def slips_in_party(party: Party, speller: Speller) -> Iterator[Remark]:
    if not party.characters:
        yield Remark(("characters",), "list at least one character, or remove this file")
    for index, character in enumerate(party.characters):
        for name in ("proficient", "expertise"):
            for number, typed in enumerate(getattr(character, name)):
                choice, path = speller.choice(typed), ("characters", index, name, number)
                yield from near_misses(choice, path)
                if any(check.kind is Kind.ABILITY for check in choice.checks):
                    yield Remark(path, f"nobody is proficient in a bare ability; write {quoted(typed + ' save')}")
        seen: dict[str, str] = {}
        for typed in character.bonuses:
            choice, place = speller.choice(typed), ("characters", index, "bonuses", typed)
            yield from near_misses(choice, place)
            if (other := seen.setdefault(choice.checks[0].key, typed)) != typed:
                yield Remark(place, f"this is the same check as {quoted(other)}; keep one")
