"""Single values. YAML hands each one over as the text that was typed, and these types read it."""

import re
import unicodedata
from enum import Enum
from typing import TYPE_CHECKING, Any, Callable, ClassVar, Iterator

from generator import limits
from generator.model.words import fold, quoted, unknown

NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
).split()
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth".split()
_SPELT = {word: value for words in (NUMBER_WORDS, _ORDINALS) for value, word in enumerate(words)}
_DIGITS = re.compile(r"([+-]?) ?(\d{1,3}(?:[, ]\d{3})+|\d{1,9})(?:\.0|st|nd|rd|th)?")
YES = ("yes", "true", "on", "y")
NO = ("no", "false", "off", "n")
NONE = ("none", "no limit", "unlimited", "no")


class Typed(str):
    """A value as it stands in a file."""

    line = 1
    swallowed = ""  # what followed an unquoted #, where that looks like more of the value
    rows: tuple[str, ...] = ()  # the lines of an unquoted value that YAML joined into one
    inner_keys: tuple[tuple[int, str], ...] = ()  # lines of a long text that start like a key, with their numbers
    runs_on = False  # in [...], it reads like the rest of the sentence before the comma


class Scalar:
    """A type that pydantic fills from one typed value, through `read`."""

    @classmethod
    def longest(cls) -> int:
        return limits.LINE_CHARACTERS

    @classmethod
    def read(cls, text: str) -> Any:
        raise NotImplementedError

    @classmethod
    def suggestions(cls) -> list[str]:
        """What an editor offers."""
        return []

    @classmethod
    def __get_validators__(cls) -> Iterator[Callable[[object], Any]]:
        yield cls._validate

    @classmethod
    def _validate(cls, value: object) -> Any:
        if isinstance(value, list):
            raise ValueError(
                "this takes one value, and YAML read a list; if it is text that starts with [ or -, "
                "put it in quotes, or write | after the key and the text on the lines below"
            )
        if not isinstance(value, str):
            raise ValueError(
                'this takes one value, and YAML read "key: value"; if it is text with a colon or { in it, '
                "put it in quotes, or write | after the key and the text on the lines below"
            )
        try:
            return cls.read(_within(value, cls.longest()))
        except ValueError:
            if not value:
                Prose.read(value)  # This says that the value became a comment.
            raise


def _within(text: str, longest: int) -> str:
    if len(text) > longest:
        raise ValueError(f"this has {len(text):,} characters, and the limit is {longest:,}; shorten it")
    return text


class Prose(Scalar, str):
    """Markdown of any number of paragraphs."""

    @classmethod
    def longest(cls) -> int:
        return limits.TEXT_CHARACTERS

    @classmethod
    def read(cls, text: str) -> str:
        if swallowed := getattr(text, "swallowed", ""):
            raise ValueError(
                f"YAML drops {quoted(swallowed)} as a comment; put the whole value in quotes to keep it, "
                "or start a real comment with # and a space"
            )
        return cls(_within(text, cls.longest()).strip())


class Name(Prose):
    """One line of plain text."""

    @classmethod
    def longest(cls) -> int:
        return limits.LINE_CHARACTERS

    @classmethod
    def read(cls, text: str) -> str:
        return cls(re.sub(r"[ \t\n]+", " ", super().read(text)))


class ListedName(Name):
    """A name in a list that may also be typed on one line, with commas."""


class Sentence(Prose):
    """Text in a list, where YAML takes a colon or a comma for its own."""

    @classmethod
    def _validate(cls, value: object) -> Any:
        if getattr(value, "runs_on", False):
            raise ValueError(f"in [...], a comma cuts {quoted(str(value))} off; put each item in quotes")
        return super()._validate(rejoined(value))


def rejoined(value: Any) -> Any:
    """The line "Rockfall: take 1d6" as it was typed, where YAML made a key of its start."""
    if isinstance(value, dict) and len(value) == 1 and isinstance(rest := next(iter(value.values())), str):
        return f"{next(iter(value))}: {Prose.read(rest)}"
    return value


if TYPE_CHECKING:  # A table's rows are looked up by any string.
    RowName = str
else:
    RowName = Name


def plain(text: str) -> str:
    """The text in lower case, with ordinary spaces and minus signs."""
    return re.sub("[−–—]", "-", " ".join(unicodedata.normalize("NFKC", text).casefold().split()))


def whole_number(text: str, units: str = "") -> int | None:
    """Read 5, +5, 5th, five or 1,000. `units` is a pattern for the words that may stand beside it."""
    bare = plain(text)
    if units:
        bare = re.sub(rf"^(?:{units})[ .:]*|[ -]*(?:{units})$", "", bare)
    if match := _DIGITS.fullmatch(bare):
        return int(match[1] + re.sub("[, ]", "", match[2]))
    return _SPELT.get(bare)


class Whole(Scalar, int):
    lowest: ClassVar[int] = 1
    highest: ClassVar[int] = limits.SUCCESSES
    units: ClassVar[str] = ""
    hint: ClassVar[str] = ""

    @classmethod
    def read(cls, text: str) -> int:
        value = whole_number(text, cls.units)
        if value is None or not cls.lowest <= value <= cls.highest:
            raise ValueError(f"{quoted(text)} is not a whole number from {cls.lowest} to {cls.highest:,}{cls.hint}")
        return value


class Count(Whole):
    units = "success(?:es)?|times?|uses?|tries|attempts?"

    @classmethod
    def read(cls, text: str) -> int:
        if pair := re.fullmatch(r"(\d+)(?: successes)? ?(?:before|/) ?(\d+)(?: failures)?", plain(text)):
            raise ValueError(f'write {pair[1]} here, and "failures: {pair[2]}" on a line of its own')
        return super().read(text)


class Tally(Whole):
    lowest, highest, units = 0, limits.FAILURES, "failures?|fails?|success(?:es)?"


class Level(Whole):
    highest, units = 20, "level|lvl|lv"


class SpellLevel(Level):
    highest = 9


class PartySize(Whole):
    highest, units = limits.CHARACTERS, "players?|characters?|pcs?"


class Rounds(Whole):
    highest, units = limits.ROUNDS, "rounds?"
    hint = "; leave the key out for no limit"


class Bonus(Whole):
    lowest, highest = -30, 40


class FixedDc(Whole):
    highest, units = limits.DC, "dc"

    @classmethod
    def read(cls, text: str) -> int:
        if re.search("[+-]", plain(text)[:1]):
            raise ValueError(
                f"{quoted(text)} has nothing to be added to; give the DC itself, "
                'or lift the table\'s with "raise: {dc: 2}"'
            )
        return super().read(text)


class FailureLimit(Whole):
    """How many failures lose; 0 stands for no limit."""

    highest, units = limits.FAILURES, "failures?|fails?"
    hint = '; write "none" for no limit'

    @classmethod
    def read(cls, text: str) -> int:
        return 0 if fold(text) in NONE else super().read(text)


class Percent(Whole):
    highest, units = 99, "%|percent"

    @classmethod
    def read(cls, text: str) -> int:
        if match := re.fullmatch(r"0?[.,](\d\d?)", plain(text)):
            text = match[1].ljust(2, "0")
        return super().read(text)


class Flag(Scalar, int):
    @classmethod
    def read(cls, text: str) -> bool:
        if fold(text) not in YES + NO:
            raise ValueError(f"{quoted(text)} is neither yes nor no")
        return fold(text) in YES

    @classmethod
    def suggestions(cls) -> list[str]:
        return ["yes", "no"]


OFF = Flag(False)


class Keyword(Scalar, str, Enum):
    """One of a few words. A second name for a member is a synonym that users may type."""

    @classmethod
    def read(cls, text: str) -> "Keyword":
        for name, member in cls.__members__.items():
            if fold(text) in (fold(name), fold(member.value)):
                return member
        raise ValueError(unknown("keyword", text, cls.suggestions()))

    @classmethod
    def suggestions(cls) -> list[str]:
        return [member.value for member in cls]
