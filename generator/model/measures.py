"""Values with some structure that are typed as one phrase: ranges, dice, DCs, lengths of time."""

import re
from dataclasses import dataclass

from generator import limits
from generator.model.scalars import NO, YES, Bonus, Count, FixedDc, Keyword, Name, Scalar, plain, whole_number
from generator.model.words import fold, quoted, unknown

_BOX_UNITS = "success(?:es)?|failures?|fails?"


def track_in(text: str) -> str:
    """Which count a phrase such as "2nd failure" speaks of, if it says."""
    return "successes" if "success" in fold(text) else "failures" if "fail" in fold(text) else ""


@dataclass(frozen=True)
class Span(Scalar):
    """2, 2-3 or 4+."""

    low: int
    high: int | None

    @classmethod
    def read(cls, text: str) -> "Span":
        bare = re.sub(rf" ?(?:{_BOX_UNITS})|^levels? ?", "", plain(text))
        if match := re.fullmatch(r"(\w+?) ?(?:\+|or more)", bare):
            ends = [match[1]]
        elif match := re.fullmatch(r"(\w+) or (?:fewer|less)", bare):
            ends = ["0", match[1]]
        elif (match := re.fullmatch(r"(\d+) or (\d+)", bare)) and int(match[1]) + 1 == int(match[2]):
            ends = [match[1], match[2]]
        else:
            parts = re.split(r" ?(?:-|\.\.| to ) ?", bare, maxsplit=1)
            ends = [parts[0], parts[-1]]
        values = [0 if end in ("no", "none") else whole_number(end) for end in ends]
        numbers = [value for value in values if value is not None and 0 <= value <= 1000]
        if len(numbers) < len(ends) or numbers != sorted(numbers):
            raise ValueError(f"{quoted(text)} is not a number or a range; write it like 2, 2-3 or 4+")
        return cls(numbers[0], numbers[1] if numbers[1:] else None)

    def __contains__(self, number: int) -> bool:
        return self.low <= number and (self.high is None or number <= self.high)

    def up_to(self, top: int) -> range:
        return range(self.low, min(top, top if self.high is None else self.high) + 1)

    def __str__(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


@dataclass(frozen=True)
class Boxes(Scalar):
    """Which boxes of a track: a number or a range, or one of WORDS."""

    span: Span | None = None
    word: str = ""
    track: str = ""  # successes or failures, where the DM said which

    WORDS = ("every", "every other", "midpoint", "last")

    @classmethod
    def read(cls, text: str) -> "Boxes":
        bare = re.sub(rf" (?:{_BOX_UNITS})$|^(?:at )?(?:the )?", "", fold(text))
        synonyms = {"every second": "every other", "halfway": "midpoint", "final": "last"}
        synonyms |= dict.fromkeys(("each", "any", "all"), "every")
        word = synonyms.get(bare, bare.replace("mid point", "midpoint"))
        try:
            return cls(None, word, track_in(text)) if word in cls.WORDS else cls(Span.read(text), "", track_in(text))
        except ValueError:
            raise ValueError(unknown("box", text, ["a number", *cls.WORDS])) from None

    @classmethod
    def suggestions(cls) -> list[str]:
        return list(cls.WORDS)

    def on_track(self, length: int) -> range:
        if self.span:
            return self.span.up_to(length)
        middle = (length + 1) // 2
        return {
            "every": range(1, length + 1),
            "every other": range(2, length + 1, 2),
            "midpoint": range(middle, middle + 1),
            "last": range(length, length + 1),
        }[self.word]


@dataclass(frozen=True)
class Dc(Scalar):
    """A DC of its own (17), a step from the one in force (+2), or a column of the system's table."""

    fixed: int | None = None
    step: int = 0
    column: str = ""

    @classmethod
    def read(cls, text: str) -> "Dc":
        bare = re.sub(r"^dc[ :]*", "", plain(text))
        if bare[:1] in ("+", "-"):
            return cls(step=Bonus.read(bare))
        if re.search(r"\d", bare) or whole_number(bare) is not None:
            return cls(fixed=FixedDc.read(text))
        return cls(column=Name.read(text))


@dataclass(frozen=True)
class OtherSkills(Scalar):
    allowed: bool = True
    dc: Dc | None = None

    @classmethod
    def read(cls, text: str) -> "OtherSkills":
        if fold(text) in (*YES, *NO, "none", "any"):
            return cls(allowed=fold(text) in (*YES, "any"))
        return cls(dc=Dc.read(text))

    @classmethod
    def suggestions(cls) -> list[str]:
        return ["yes", "no", "+2"]


class Trigger(Keyword):
    FAILURE = FAIL = "failure"
    SUCCESS = "success"
    ROUND = "round"
    USE = TRY = ATTEMPT = "use"


@dataclass(frozen=True)
class Rise(Scalar):
    """2 per failure."""

    by: int
    per: Trigger

    @classmethod
    def read(cls, text: str) -> "Rise":
        pattern = r"(?:by )?(\+?\w+) ?(?:per|/|(?:after |for |with |on )?(?:each|every)|an?) ?(\w+)"
        if not (match := re.fullmatch(pattern, plain(text))):
            raise ValueError(
                f"{quoted(text)} does not say by how much and when; "
                'write it like "2 per failure" (or success, round, use)'
            )
        return cls(Count.read(match[1]), Trigger(Trigger.read(match[2])))

    @classmethod
    def suggestions(cls) -> list[str]:
        return [f"1 per {trigger.value}" for trigger in Trigger]


@dataclass(frozen=True)
class Dice(Scalar):
    count: int
    sides: int

    @classmethod
    def read(cls, text: str) -> "Dice":
        match = re.fullmatch(r"\+?([1-4]?) ?d ?([1-9]\d?|100)", plain(text))
        if not match:
            raise ValueError(f"{quoted(text)} is not a die; write it like d6 or 2d4, up to 4d100")
        return cls(int(match[1] or 1), int(match[2]))

    @property
    def totals(self) -> range:
        return range(self.count, self.count * self.sides + 1)

    def __str__(self) -> str:
        return f"{self.count if self.count > 1 else ''}d{self.sides}"


@dataclass(frozen=True)
class Period(Scalar):
    """A length of time in the story, which prints as typed."""

    text: str
    minutes: int

    DAY = 24 * 60
    UNITS = {
        "minute": 1,
        "min": 1,
        "hour": 60,
        "watch": 4 * 60,
        "night": DAY,
        "day": DAY,
        "week": 7 * DAY,
        "tenday": 10 * DAY,
        "month": 30 * DAY,
        "year": 365 * DAY,
    }

    @classmethod
    def read(cls, text: str) -> "Period":
        text = re.sub(r"(?i)^(?:every|each) ", "", text)
        match = re.fullmatch(rf"(.*?) ?({'|'.join(cls.UNITS)})(?:e?s)?", plain(text))
        count = match and (1 if match[1] in ("", "a", "an") else whole_number(match[1]))
        if not match or not count or count < 0:
            raise ValueError(f'{quoted(text)} is not a length of time; write it like "2 hours" or "3 days"')
        return cls(text.strip(), count * cls.UNITS[match[2]])


@dataclass(frozen=True)
class Xp(Scalar):
    """Points for each character, the name of a threshold, or neither for no XP."""

    points: int | None = None
    threshold: str = ""

    THRESHOLDS = ("easy", "medium", "hard", "deadly")

    @classmethod
    def read(cls, text: str) -> "Xp":
        word = fold(text).replace("moderate", "medium")
        if word in (*cls.THRESHOLDS, "none", "no"):
            return cls(threshold=word if word in cls.THRESHOLDS else "")
        points = whole_number(text, "(?:xp )?(?:each|per character)|xp")
        if points is None or not 0 <= points <= 1_000_000:
            raise ValueError(unknown("XP", text, ["a whole number", *cls.THRESHOLDS, "none"]))
        return cls(points)

    @classmethod
    def suggestions(cls) -> list[str]:
        return [*cls.THRESHOLDS, "none"]


@dataclass(frozen=True)
class Length(Scalar):
    """A number of successes in a system's table: 4, or "party - 1"."""

    offset: int
    by_party: bool = False

    @classmethod
    def read(cls, text: str) -> "Length":
        if match := re.fullmatch(r"party(?:[ _]size)? ?([+-] ?\d\d?)?", plain(text)):
            return cls(whole_number(match[1] or "0") or 0, by_party=True)
        try:
            return cls(Count.read(text))
        except ValueError as error:
            raise ValueError(f'{error}, or a sum like "party - 1"') from None

    def for_party(self, size: int) -> int:
        return min(self.offset + (size if self.by_party else 0), limits.SUCCESSES)
