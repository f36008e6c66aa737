"""The fifth-edition figures and names that the systems share."""

from generator.model.base import Model, key
from generator.model.measures import Span
from generator.model.scalars import Bonus, ListedName, Name


class Game(Model):
    skills: dict[Name, list[ListedName]] = key("Each ability's skills.", ...)
    tools: dict[Name, list[ListedName]] = key("The tools most often used with each ability.", ...)
    attacks: dict[Name, list[ListedName]] = key("The abilities that each kind of attack may use.", ...)
    other_names: dict[Name, Name] = key("Names that mean one of the above.", ...)
    tiers: list[Span] = key("The tiers of play.", ...)
    proficiency: dict[Span, Bonus] = key("The proficiency bonus, by level.", ...)
    xp: dict[int, list[int]] = key("The easy, medium, hard and deadly thresholds, by level.", ...)
