"""What every page and sheet may say about the campaign."""

from dataclasses import dataclass

from generator.content.labels import Labels
from generator.model.campaign import Campaign


@dataclass(frozen=True)
class Colours:
    accent: str

    def mix(self, other: str, share: float) -> str:
        """The accent with this share of another colour in it."""
        pairs = zip(bytes.fromhex(self.accent[1:]), bytes.fromhex(other[1:]))
        return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()

    @property
    def ink(self) -> str:
        """The accent, darkened until it reads as text on white."""
        shades = (self.mix("#000000", step / 20) for step in range(21))
        return next(shade for shade in shades if _luminance(shade) <= 0.14)


@dataclass(frozen=True)
class Masthead:
    title: str
    author: str
    description: str
    language: str
    url: str
    colours: Colours


def masthead(campaign: Campaign, labels: Labels) -> Masthead:
    return Masthead(
        title=campaign.title or labels("library"),
        author=campaign.author or "",
        description=campaign.description or "",
        language=campaign.language,
        url=campaign.url or "",
        colours=Colours(campaign.accent),
    )


def _luminance(colour: str) -> float:
    weights = (0.2126, 0.7152, 0.0722)
    return float(sum(weight * (channel / 255) ** 2.2 for weight, channel in zip(weights, bytes.fromhex(colour[1:]))))
