"""A party file."""

from typing import Any

from generator import limits
from generator.model.base import Model, key
from generator.model.measures import Dice
from generator.model.scalars import Bonus, Keyword, Level, ListedName, Name, Whole, plain
from generator.model.words import quoted


class Feature(Keyword):
    JACK_OF_ALL_TRADES = "Jack of All Trades"
    RELIABLE_TALENT = "Reliable Talent"
    HALFLING_LUCKY = HALFLING_LUCK = "Halfling Lucky"
    GUIDANCE = "Guidance"


class AbilityModifier(Whole):
    """Typed as a score (18), or with its sign as a modifier (+4)."""

    highest = 30

    @classmethod
    def read(cls, text: str) -> int:
        if plain(text)[:1] in ("+", "-"):
            return Bonus.read(text)
        if plain(text) in tuple("012345"):
            raise ValueError(
                f"{quoted(text)} could be a score or a modifier; write a modifier with its sign, "
                f"as +{plain(text)} (a score of 4 or 5 is -3, of 2 or 3 is -4)"
            )
        return (super().read(text) - 10) // 2


class Abilities(Model):
    strength: AbilityModifier = key("Strength.", 0, "strength", alias="str")
    dexterity: AbilityModifier = key("Dexterity.", 0, "dexterity", alias="dex")
    constitution: AbilityModifier = key("Constitution.", 0, "constitution", alias="con")
    intelligence: AbilityModifier = key("Intelligence.", 0, "intelligence", alias="int")
    wisdom: AbilityModifier = key("Wisdom.", 0, "wisdom", alias="wis")
    charisma: AbilityModifier = key("Charisma.", 0, "charisma", alias="cha")


class Character(Model):
    shorthand = ("name", "bonuses")

    name: Name = key("The character's name.", ...)
    level: Level | None = key("Without it, the party's.")
    role: Name | None = key("Printed on the character's card.", None, alias="class")
    ancestry: Name | None = key("Likewise. It gives no features by itself.", None, "race", "species")
    player: Name | None = key("Likewise.")
    abilities: Abilities = key("Scores (18), or modifiers with their sign (+4).", Abilities())
    proficient: list[ListedName] = key("Skills, tools and saves.", [], "proficiencies", "proficiency")
    expertise: list[ListedName] = key("Those with twice the proficiency bonus.", [])
    bonuses: dict[Name, Bonus] = key("Final figures from the character sheet. They win over the rest.", {})
    features: list[Feature] = key(
        "Jack of All Trades, Reliable Talent, Halfling Lucky or Guidance.", [], "feature", commas=True
    )
    bonus_die: Dice | None = key("A die added to every ability check, such as d4.")


class Party(Model):
    characters: list[Character] = key("In the order in which they act.", ..., most=limits.CHARACTERS)
    level: Level | None = key("The level of those who give none.")

    @classmethod
    def written_out(cls, value: Any) -> Any:
        return {"characters": value} if isinstance(value, list) else value

    def mean_level(self) -> int | None:
        """Halves round up."""
        levels = [level for character in self.characters if (level := character.level or self.level)]
        return (2 * sum(levels) + len(levels)) // (2 * len(levels)) if levels else None
