"""A challenge file."""

from typing import Any, Iterator

from generator.model.aids import Aid, MagicItem
from generator.model.approach import Approach
from generator.model.base import Model, key
from generator.model.measures import Boxes, Dc, Dice, OtherSkills, Period, Rise, Span, Xp, track_in
from generator.model.scalars import (
    OFF,
    Bonus,
    Count,
    FailureLimit,
    FixedDc,
    Flag,
    Keyword,
    Level,
    ListedName,
    Name,
    PartySize,
    Percent,
    Prose,
    Rounds,
    Sentence,
    SpellLevel,
    Tally,
    rejoined,
)
from generator.problems import KeyPath


class Shown(Keyword):
    SUCCESSES = COMPLEXITY = "successes"
    DC = DCS = "dc"
    APPROACHES = SKILLS = "approaches"
    ROUNDS = "rounds"
    NOTHING = NONE = NO = "nothing"


class Amount(Keyword):
    LESS = LITTLE = FEWER = "less"
    USUAL = NORMAL = AVERAGE = "usual"
    MORE = PLENTY = "more"


class Raise(Model):
    dc: Tally = key("Added to the table's DC.", 0)
    successes: Tally = key("Added to the table's successes.", 0)


class Milestone(Model):
    shorthand = ("at", "text")

    at: Boxes = key("A box's number, a range, every, every other, midpoint or last.", ...)
    text: Prose = key("What happens.", ...)

    @classmethod
    def written_out(cls, value: Any) -> Any:
        if isinstance(value, str):
            raise ValueError('say at which box this happens, like "- at: 1", with "text: ..." below it')
        return super().written_out(value)


class Outcome(Model):
    shorthand = ("failures", "text")

    failures: Span | None = key("The failures at the end: 0, 2-3 or 4+.")
    successes: Span | None = key("The successes at the end: 0, 2-3 or 4+.")
    text: Prose = key("How it ends.", ...)

    @classmethod
    def has_only_names(cls, mapping: dict[str, Any]) -> bool:
        return all(map(_is_span, mapping))

    @classmethod
    def written_out(cls, value: Any) -> Any:
        if isinstance(value, str) or (cls.is_pair(value) and not track_in(next(iter(value)))):
            raise ValueError('say what the ending goes by, like "0-1 failures: ..." or "5 successes: ..."')
        if cls.is_pair(value):
            ((count, text),) = value.items()
            return {track_in(count): count, "text": text}
        return value


def _is_span(text: str) -> bool:
    try:
        return bool(Span.read(text))
    except ValueError:
        return False


class Complication(Model):
    shorthand = ("text",)

    text: Prose = key("What happens.", ...)
    roll: Span | None = key("A number or a range. Without it, the next number.")

    @classmethod
    def has_only_names(cls, mapping: dict[str, Any]) -> bool:
        return not any(cls.key_meant(name) in cls.key_names() for name in mapping)

    @classmethod
    def written_out(cls, value: Any) -> Any:
        if cls.is_pair(value):
            ((start, text),) = value.items()
            return {"roll": start, "text": text} if _is_span(start) else {"text": rejoined(value)}
        return {"text": value} if isinstance(value, str) else value


class Complications(Model):
    table: list[Complication] = key("The rows.", ...)
    die: Dice | None = key("Such as d6 or 2d4. Without it, one die with a side for each number.")
    when: Prose | None = key("When to roll.")

    @classmethod
    def has_only_names(cls, mapping: dict[str, Any]) -> bool:
        return all(map(_is_span, mapping))

    @classmethod
    def written_out(cls, value: Any) -> Any:
        return value if isinstance(value, dict) and not cls.has_only_names(value) else {"table": value}

    def rolls(self) -> list[Span]:
        spans = []
        following = self.die.count if self.die else 1
        for row in self.table:
            spans.append(row.roll or Span(following, following))
            following = (spans[-1].high or spans[-1].low) + 1
        return spans

    def dice(self) -> Dice:
        return self.die or Dice(1, max((span.high or span.low for span in self.rolls()), default=1))


class Picture(Model):
    shorthand = ("file",)

    file: Name = key("A PNG, JPEG, WebP or GIF, beside this file or in content/images/.", ...)
    caption: Name | None = key("Printed below it.")
    players: Flag = key("Whether the players see it too.", OFF, "for_players")


class Stage(Model):
    shorthand = ("title", "successes")

    title: Name = key("The stage's name.", ..., "name")
    successes: Count = key("The successes that finish it.", ..., "complexity")
    dc: Dc | None = key("Its own DC, or a step from the challenge's.")
    read_aloud: Prose | None = key("To read out when the stage begins. It is on the DM's sheet alone.")
    notes: Prose | None = key("For the DM.", None, "note")
    approaches: list[Approach] = key("Open in this stage alone.", [], "skills", commas=True)


class Challenge(Model):
    instead = {
        "success": 'write "successes" for how many win, or "on_success" for what winning brings',
        "failure": 'write "failures" for how many lose, or "on_failure" for what losing brings',
        "description": 'write "read_aloud" for what the players hear, or "notes" for your eyes alone',
        **dict.fromkeys(("npcs", "npc", "allies"), 'write "npc_help" for people who can help'),
        **dict.fromkeys(("extra goals", "secondary goals"), 'write "added_goals"'),
        **dict.fromkeys(("group check", "group checks"), 'write "group: yes" on an approach'),
        **dict.fromkeys(("time limit", "round limit", "turns"), 'write "rounds" for a limit on play'),
        **dict.fromkeys(("days", "time"), 'write "duration", as in "duration: 3 days"'),
        **dict.fromkeys(("random table", "table", "events"), 'write "complications" for a table to roll on'),
        "tier": 'write "level", and the tier follows from it',
    }

    title: Name = key("The challenge's name.", ..., "name")
    system: Name | None = key("tiered, party-scaled, ilisara, or the name of a file in content/rules/.")
    publish: Flag = key("Whether the players' view goes into site/.", OFF)
    tags: list[ListedName] = key("For the DM's index.", [], "tag")

    level: Level | None = key("The party's level.")
    party_size: PartySize | None = key("How many characters take part.")
    party: Name | None = key("The name of a file in content/parties/.")
    difficulty: Name | None = key("One of the system's, such as easy, moderate or hard.")
    successes: Count | None = key("How many successes win.", None, "complexity")
    failures: FailureLimit | None = key('How many failures lose, or "none".')
    dc: FixedDc | None = key("The number that a roll must reach.")
    rounds: Rounds | None = key("It is lost if still open after this many.")
    bonus: Bonus | None = key("Work out the odds for this flat bonus.")
    chance: Percent | None = key("Tune the DC and the successes to this chance for the party.")
    xp: Xp | None = key("For each character: a number, easy, medium, hard, deadly or none.")
    spell_level: SpellLevel | None = key("The lowest level of spell that earns a free success.")
    pace: Name | None = key("party-scaled: in-media-res or downtime.")
    checks: Name | None = key("party-scaled: easy, average, challenging or very difficult.")
    situation: dict[Name, Amount] = key("Downtime: time, information and resources, each less or more.", {})
    raised: Raise = key("Lift the table's numbers for a well-equipped party.", Raise(), alias="raise")
    dc_rises: Rise | None = key('Such as "1 per failure" (or success, round, use).')
    duration: Period | None = key('How long it takes in the story, such as "3 days".')
    check_every: Period | None = key('The time between two checks, such as "day".')
    players_see: list[Shown] = key(
        "Any of successes, dc, approaches and rounds; [] for none.", [Shown.SUCCESSES], commas=True
    )
    other_skills: OtherSkills = key("Whether unlisted skills work: yes, no, or a DC.", OtherSkills())

    goal: Prose | None = key("What the party is trying to do. Players see it.")
    read_aloud: Prose | None = key("To read out at the start. Players see it.")
    notes: Prose | None = key("For the DM.", None, "note", "dm_notes")
    approaches: list[Approach] = key("Ways to tackle it.", [], "approach", "skills", commas=True)
    stages: list[Stage] = key("Parts, in order. Failures are shared.", [], "stage")
    benefits: list[Milestone] = key("Printed beside the success boxes.", [], "benefit")
    consequences: list[Milestone] = key("Printed beside the failure boxes.", [], "consequence")
    on_success: Prose | None = key("What winning brings.")
    on_failure: Prose | None = key("What losing brings.")
    outcomes: list[Outcome] = key("Graded endings, by failures or by successes.", [], "outcome", "endings")
    added_goals: list[Sentence] = key("Goals that may be added in play.", [], "added_goal")
    npc_help: list[Aid] = key("People whom the players may call on.", [])
    spells: list[Aid] = key("Spells that suit the scene.", [], "spell", commas=True)
    magic_items: list[MagicItem] = key("Items that suit the scene.", [], "magic_item", "items")
    boons: list[Sentence] = key("What a natural 20 brings.", [], "boon")
    banes: list[Sentence] = key("What a natural 1 brings.", [], "bane")
    complications: Complications | None = key("A table to roll on.")
    images: list[Picture] = key("Maps and pictures, for the DM unless marked.", [], "image", "map", "maps")

    def all_approaches(self) -> Iterator[tuple[KeyPath, int | None, Approach]]:
        """Each approach, with its place in the file and the index of its stage."""
        for index, approach in enumerate(self.approaches):
            yield ("approaches", index), None, approach
        for number, stage in enumerate(self.stages):
            for index, approach in enumerate(stage.approaches):
                yield ("stages", number, "approaches", index), number, approach
