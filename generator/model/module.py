"""A module file: challenges bound into one booklet."""

from generator import limits
from generator.model.base import Model, key
from generator.model.campaign import Theme
from generator.model.scalars import OFF, Flag, Level, Name, PartySize, Prose


class Chapter(Model):
    shorthand = ("challenge", "before")

    challenge: Name = key("A challenge's slug: its file's name without .yaml.", ..., "slug")
    before: Prose | None = key("Text that leads into it.")
    after: Prose | None = key("Text that follows it.")


class Module(Model):
    title: Name = key("The booklet's name.", ...)
    subtitle: Name | None = key("A line for the cover.")
    author: Name | None = key("Without it, the campaign's.")
    cover: Name | None = key("An image for the cover.")
    level: Level | None = key("The level of challenges that give none.")
    party_size: PartySize | None = key("Likewise for the number of characters.")
    theme: Theme | None = key("ink or rich. Without it, the campaign's.")
    introduction: Prose | None = key("Opens the booklet.", None, "intro")
    challenges: list[Chapter] = key("Slugs, in order.", ..., commas=True, most=limits.MODULE_CHAPTERS)
    credits: Prose | None = key("Whom to thank.")
    licence: Prose | None = key("Your terms for readers.", None, "license")
    publish_with_secrets: Flag = key("Put the booklet into site/, with every secret in it.", OFF)
