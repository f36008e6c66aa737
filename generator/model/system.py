"""A rule system: one of ours, or a DM's house rules on top of one."""

from typing import Any

from generator.model.base import Model, key
from generator.model.measures import Length, Span, Xp
from generator.model.scalars import (
    NONE,
    OFF,
    Bonus,
    FailureLimit,
    FixedDc,
    Flag,
    Keyword,
    ListedName,
    Name,
    Percent,
    Prose,
    RowName,
    SpellLevel,
    Tally,
)
from generator.model.words import fold


class Repeats(Keyword):
    ALLOWED = YES = FREE = "allowed"
    WITHOUT_PROFICIENCY = "without proficiency"
    BARRED = NO = FORBIDDEN = "barred"
    ONCE_EACH = ONCE = "once each"


class Saves(Keyword):
    ALWAYS = YES = "always"
    AFTER_FAILURE = AFTER_A_FAILURE = "after failure"
    NEVER = NO = "never"


class Natural(Keyword):
    ORDINARY = NO = "ordinary"
    DOUBLE = TWICE = COUNTS_TWICE = "double"


class SkillNames(Keyword):
    FIFTH_EDITION = "5e"
    ANY = "any"


class Place(Keyword):
    SHEET = "sheet"
    HANDOUT = "handout"


class Circumstance(Keyword):
    """Something true of a challenge, on which a reminder can depend."""

    SPELL_LEVEL = "spell level"
    SEVERAL_DAYS = "several days"
    SPREAD = "spread"
    XP = "xp"
    ADDED_GOALS = "added goals"
    NPC_HELP = "npc help"
    MAGIC_ITEMS = "magic items"
    CRITICALS = "boons or banes"
    MILESTONES = "benefits or consequences"
    SITUATION = "situation"
    ANNOUNCED = "announced"


class Switches(Model):
    repeats: Repeats = key("allowed, without proficiency, barred or once each.", Repeats.ALLOWED)
    saves: Saves = key("always, after failure or never.", Saves.ALWAYS)
    natural_20: Natural = key("double: it always succeeds, and counts twice.", Natural.ORDINARY)
    natural_1: Natural = key("double: it always fails, and counts twice.", Natural.ORDINARY)
    initiative: Flag = key("Whether the order of turns is rolled once and kept.", OFF)


class Entry(Model):
    """A row of a named table. A house rule changes it key by key, or takes it away with "none"."""

    removed: Flag = key("Take this row away.", OFF)

    @classmethod
    def written_out(cls, value: Any) -> Any:
        if isinstance(value, str) and fold(value) in NONE:
            return {"removed": "yes"}
        return super().written_out(value)


class Difficulty(Entry):
    also: list[ListedName] = key("Other names for it.", [])
    aim: Percent | None = key("The chance to win that it aims at.")
    xp: Xp | None = key("A number, or the threshold: easy, medium, hard or deadly.")
    dc: FixedDc | None = key("Its DC, at every level.")
    successes: Length | None = key('A number, or a sum like "party - 1".')
    failures: FailureLimit | None = key('A number, or "none".')


class Pace(Entry):
    also: list[ListedName] = key("Other names for it.", [])
    situational: Flag = key("Whether the situation moves its DC.", OFF)
    lengths: dict[RowName, Difficulty] = key("The successes and failures of each difficulty.", {})


class Pair(Model):
    difficulty: Name = key("The column.", ...)
    successes: Span = key("A number or a range.", ...)
    dc: FixedDc = key("The DC for that many successes.", ...)


class Band(Entry):
    name: Name | None = key("What these levels are called.")
    bonus: Bonus | None = key("The flat bonus that look-ups and stand-ins assume.")
    spell_level: SpellLevel | None = key("The lowest level of spell that earns a free success.")
    pairs: list[Pair] = key("Successes and DCs that go together.", [])
    dcs: dict[RowName, FixedDc] = key("The DC of each kind of check.", {})


class Situation(Model):
    step: Tally = key("How far each factor moves the DC.", 0)
    factors: dict[RowName, Name] = key("Each factor, with what it covers.", {})


class Hiding(Model):
    enemy_aware: Bonus = key("The modifier when the enemy knows that you are there.", 0)
    trying_again: Bonus = key("The modifier after a failure.", 0)


class Reminder(Entry):
    shorthand = ("text",)

    text: Prose | None = key("The rule, in a sentence or two.")
    title: Name | None = key("Its heading. Without it, its name.")
    more: Prose | None = key("What the reference page adds.")
    section: Name | None = key("The part of the reference that it belongs to.")
    print_on: list[Place] = key("sheet, handout, both, or [] for the reference alone.", [Place.SHEET], commas=True)
    when: Circumstance | None = key("Print it only where this holds.")
    skills: list[ListedName] = key("Print it only where an approach uses one of these.", [])


class System(Model):
    title: Name | None = key("The system's name in print.")
    extends: Name | None = key("The system that this one changes.")
    replaces: list[ListedName] = key("Tables to start afresh, not to change row by row.", [])
    summary: Prose | None = key("What it is, in a sentence or two.")
    suits: Prose | None = key("When to choose it.")
    credit: Prose | None = key("Whose rules these are.")
    example: Prose | None = key("A challenge worked through, for the reference page.")
    skill_names: SkillNames = key("5e, or any to print every name as typed.", SkillNames.FIFTH_EDITION)
    failures: FailureLimit = key("How many failures lose, where no table says.", 3)
    default_difficulty: Name | None = key("Without it, the first.")
    default_checks: Name | None = key("The DC column of a challenge that names none.")
    difficulties: dict[RowName, Difficulty] = key("From the easiest to the hardest.", {})
    paces: dict[RowName, Pace] = key("Kinds of challenge with lengths of their own. The first is usual.", {})
    levels: dict[Span, Band] = key("What depends on the party's level, by ranges such as 1-4.", {})
    situation: Situation = key("What moves the DC at a situational pace.", Situation())
    hiding: Hiding | None = key("The modifiers for a table of the chances to hide.")
    switches: Switches = key("The rules that change the odds.", Switches())
    reminders: dict[RowName, Reminder] = key("The rules in words, each under a short name.", {})

    def band_for(self, level: int | None) -> tuple[Span, Band]:
        """The first band stands in where there is no level."""
        return next((span, band) for span, band in self.levels.items() if level is None or level in span)
