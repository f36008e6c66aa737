"""content/campaign.yaml: what holds for the whole folder."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from generator.model.base import Model, key
from generator.model.scalars import Keyword, Level, ListedName, Name, PartySize, Scalar, plain
from generator.model.words import fold, quoted, unknown


class Paper(Keyword):
    A4 = "a4"
    LETTER = US_LETTER = "letter"

    @property
    def size(self) -> tuple[float, float]:
        """In millimetres."""
        return (210, 297) if self is Paper.A4 else (215.9, 279.4)


class Theme(Keyword):
    INK = INK_SAVING = "ink"
    RICH = SCREEN = "rich"


@dataclass(frozen=True)
class CardSize(Scalar):
    """In millimetres."""

    width: float
    height: float

    NAMED = {
        "poker": (63.5, 88.9),
        "tarot": (70.0, 120.0),
        "3x5": (76.2, 127.0),
        "4x6": (101.6, 152.4),
        "a6": (105.0, 148.0),
    }
    SMALLEST, LARGEST = 50, 260

    @classmethod
    def read(cls, text: str) -> "CardSize":
        bare = plain(text).replace(" ", "").replace("×", "x").replace(",", ".")
        if bare in cls.NAMED:
            return cls(*cls.NAMED[bare])
        number = r"(\d{1,3}(?:\.\d{1,3})?)"
        match = re.fullmatch(rf'{number}(?:mm|cm|in|")?x{number}(mm|cm|in|inch|inches|")?', bare)
        if not match:
            raise ValueError(unknown("card size", text, [*cls.NAMED, "WxH such as 80x120mm or 3.5x5in"]))
        sides = float(match[1]), float(match[2])
        # No card is under 12 mm or over 12 inches, so the figures tell which is meant.
        unit = match[3] or ("mm" if min(sides) > 12 else "in")
        width, height = (round(side * {"mm": 1, "cm": 10}.get(unit, 25.4), 2) for side in sides)
        if not all(cls.SMALLEST <= side <= cls.LARGEST for side in (width, height)):
            raise ValueError(
                f"{quoted(text)} is {width:g} by {height:g} mm; "
                f"a card's sides run from {cls.SMALLEST} to {cls.LARGEST} mm"
            )
        return cls(width, height)

    @classmethod
    def suggestions(cls) -> list[str]:
        return list(cls.NAMED)


class Colour(Scalar, str):
    """Always #rrggbb, so that it is safe in a style sheet."""

    NAMED = {
        "red": "#8a1f1b",
        "orange": "#a04a0b",
        "green": "#25603a",
        "teal": "#14606b",
        "blue": "#1f4a86",
        "purple": "#5b3182",
        "brown": "#6b4423",
        "black": "#222222",
    }

    @classmethod
    def read(cls, text: str) -> str:
        typed = text or getattr(text, "swallowed", "")  # an unquoted #rrggbb is a comment to YAML
        if match := re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})(?: +#.*)?", plain(typed)):
            return "#" + (match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1]))
        if fold(typed) not in cls.NAMED:
            raise ValueError(unknown("colour", typed, [*cls.NAMED, 'a code like "#1f4a86"']))
        return cls.NAMED[fold(typed)]

    @classmethod
    def suggestions(cls) -> list[str]:
        return list(cls.NAMED)


class Language(Scalar, str):
    @classmethod
    def read(cls, text: str) -> str:
        if not re.fullmatch(r"[a-z]{2,3}([-_][a-z0-9]{2,8}){0,2}", plain(text)):
            raise ValueError(f"{quoted(text)} is not a language code; write it like en, de or pt-BR")
        language, *rest = re.split("[-_]", plain(text))
        return "-".join([language, *(part.upper() if len(part) == 2 else part for part in rest)])


class Address(Scalar, str):
    @classmethod
    def read(cls, text: str) -> str:
        address = Name.read(text)
        parts = urlsplit(address)
        if parts.scheme not in ("http", "https") or not parts.hostname or re.search(r'[\s"<>?#]', address):
            raise ValueError(f"{quoted(text)} is not a site's address; write it like https://example.org/dnd/")
        return address.rstrip("/") + "/"


class Campaign(Model):
    title: Name | None = key("Heads the website and the foot of each sheet.")
    author: Name | None = key("Goes into modules and each PDF's details.")
    description: Name | None = key("One line, for the front page and link previews.")
    url: Address | None = key("Where site/ is published.", None, "address")
    language: Language = key("A code such as de. It sets hyphenation and picks content/labels/de.yaml.", "en")
    paper: Paper = key("a4 or letter.", Paper.A4)
    card: CardSize = key("poker, tarot, 3x5, 4x6, a6, or WxH.", CardSize.read("tarot"), "card_size")
    theme: Theme = key("ink (white paper) or rich (for screens).", Theme.INK)
    accent: Colour = key('A colour\'s name, or a code like "#1f4a86".', Colour.NAMED["red"], "colour", "color")
    fonts: list[ListedName] = key("Font files in content/fonts/, for characters that ours lack.", [], "font")
    system: Name = key("The system of challenges that name none.", "tiered")
    level: Level | None = key("The level of challenges that give none, where there is no party file.")
    party_size: PartySize = key("Likewise for the number of characters.", 4)
