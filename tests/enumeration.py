"""The odds by brute force: every sequence of rolls, written out from the rules and sharing no code with the engine.

Nothing is remembered but the list of turns so far, and each question is answered by reading that list again.
"""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, product
from math import prod
from typing import NamedTuple

SKILLS_BY_ABILITY = {
    "str": ["Athletics"],
    "dex": ["Acrobatics", "Sleight of Hand", "Stealth"],
    "int": ["Arcana", "History", "Investigation", "Nature", "Religion"],
    "wis": ["Animal Handling", "Insight", "Medicine", "Perception", "Survival"],
    "cha": ["Deception", "Intimidation", "Performance", "Persuasion"],
}
SKILLS = {skill: ability for ability, skills in SKILLS_BY_ABILITY.items() for skill in skills}
SAVES = {"Dex save": "dex", "Wis save": "wis"}
PLAIN = {"Strength": "str", "Wisdom": "wis"}
ABILITY = {**SKILLS, **SAVES, **PLAIN, "Con save": "con", "thieves' tools": "dex"}


@dataclass
class Game:
    """The approaches, stages and characters are dictionaries with the keys of a DM's files."""

    dc: int
    successes: int
    failures: int | None
    size: int
    bonus: int = 0
    characters: list = field(default_factory=list)
    approaches: list = field(default_factory=list)  # each with its "stage", if it has one
    stages: list = field(default_factory=list)
    rounds: int | None = None
    other_skills: bool | int = True
    dc_rises: str | None = None
    listed_only: bool = False  # nobody improvises while a listed approach is open
    repeats: str = "allowed"
    saves: str = "always"
    natural_20: str = "ordinary"
    natural_1: str = "ordinary"


class Turn(NamedTuple):
    approach: int | None  # None: improvised
    closes: str | None
    passed: bool
    ticks_failure: bool
    successes: int  # the score afterwards
    failures: int


class Option(NamedTuple):
    approach: int | None
    closes: str | None
    results: dict  # the chance of each (passed, how many times it counts)

    @property
    def chance(self):
        return sum(chance for (passed, _), chance in self.results.items() if passed)


class Sequence(NamedTuple):
    chance: Fraction
    scores: list  # (successes, failures) at the start, and after each turn
    won: bool


def sequences(game, start=(0, 0), advantage=False, turns=(), chance=Fraction(1)):
    """Each whole game. With `advantage`, the first roll that can take it does."""
    play = Play(game, turns, start, advantage)
    won = play.successes >= game.successes
    if won or play.failures == game.failures or len(turns) == (game.rounds or -1) * game.size:
        yield Sequence(chance, [start, *(turn[-2:] for turn in turns)], won)
        return
    option = play.chosen()
    approach = {} if option.approach is None else game.approaches[option.approach]
    kept = advantage and bool(approach.get("group") or approach.get("automatic") or approach.get("role") == "preferred")
    for (passed, times), likelihood in option.results.items():
        if likelihood:
            yield from sequences(game, start, kept, (*turns, play.after(option, passed, times)), chance * likelihood)


def chance_to_win(game, **help):
    return sum(one.chance for one in sequences(game, **help) if one.won)


class Play:
    """One moment of a game."""

    def __init__(self, game, turns, start, advantage):
        self.game, self.turns, self.advantage = game, turns, advantage
        self.ends = list(accumulate(stage["successes"] for stage in game.stages)) or [game.successes]
        self.successes, self.failures = (
            turns[-1][-2:] if turns else (min(start[0], self.ceiling(self.owed())), start[1])
        )
        self.seat = len(turns) % game.size
        self.stage = sum(end <= self.successes for end in self.ends)

    def chosen(self):
        listed = [option for index in range(len(self.game.approaches)) for option in self.options(index)]
        owed = [option for option in listed if option.approach in self.owed()]
        if self.successes < self.ceiling(self.owed()):
            owed = [option for option in owed if self.best_at(option.approach) == self.seat]
        if not owed and (not listed or self.game.other_skills and not self.game.listed_only):
            listed += self.improvised()
        return max(owed or listed, key=lambda option: option.chance)

    def after(self, option, passed, times):
        approach = {} if option.approach is None else self.game.approaches[option.approach]
        role, successes, failures = approach.get("role"), self.successes, self.failures
        if not passed:
            failures += times * approach.get("failures", 0 if role == "helper" else 1)
        elif role not in ("helper", "recovery"):
            ceiling = self.ceiling(self.owed() - {option.approach})
            successes = max(successes, min(successes + times * approach.get("successes", 1), ceiling))
        failures = min(failures, self.game.failures or failures)
        return Turn(option.approach, option.closes, passed, failures > self.failures, successes, failures)

    def wins(self, index):
        return sum(turn.passed for turn in self.turns if turn.approach == index)

    def tries(self, index):
        return sum(turn.approach == index for turn in self.turns)

    def unlocker(self, index):
        names = [approach["name"] for approach in self.game.approaches]
        wanted = self.game.approaches[index].get("unlocked_by")
        return names.index(wanted) if wanted else None

    def due(self, index):
        """The box by which the approach must have succeeded, if it must."""
        approach = self.game.approaches[index]
        boxes = [self.due(other) for other in range(len(self.game.approaches)) if self.unlocker(other) == index]
        boxes = [box for box in boxes if box] + [self.ends[-1]] * (approach.get("role") == "mandatory")
        return min(*boxes, self.ends[approach.get("stage", -1)]) if boxes else None

    def owed(self):
        return {index for index in range(len(self.game.approaches)) if self.due(index) and not self.wins(index)}

    def ceiling(self, owed):
        """The highest score that leaves a box for each approach that is still owed."""
        scoring = [index for index in owed if self.game.approaches[index].get("role") not in ("helper", "recovery")]
        limits = [box - max(1, sum(self.due(index) <= box for index in scoring)) for box in map(self.due, owed)]
        return min(limits, default=self.game.successes)

    def best_at(self, index):
        checks = self.game.approaches[index]["check"].split(" or ")
        rolls = [(seat, self.option(index, check, seat)) for seat in range(self.game.size) for check in checks]
        return max(rolls, key=lambda roll: roll[1].chance)[0]

    def is_open(self, index):
        approach, unlocker = self.game.approaches[index], self.unlocker(index)
        unlocks = any(self.unlocker(other) == index for other in range(len(self.game.approaches)))
        return (
            approach.get("stage", self.stage) == self.stage
            and self.wins(index) != approach.get("max_successes")
            and self.tries(index) != approach.get("max_tries")
            and (unlocker is None or self.wins(unlocker))
            and (approach.get("role") not in ("helper", "recovery") or (unlocks and not self.wins(index)))
            and approach.get("automatic") != "failure"
        )

    def closed(self):
        own = self.turns[self.seat :: self.game.size]
        if self.game.repeats == "allowed":
            return set()
        return {turn.closes for turn in (own if self.game.repeats == "once each" else own[-1:] + self.turns[-1:])}

    def options(self, index):
        approach = self.game.approaches[index]
        if not self.is_open(index):
            return
        saves_open = {"always": True, "never": False}.get(
            self.game.saves, not self.turns or self.turns[-1].ticks_failure
        )
        for check in approach["check"].split(" or "):
            if approach.get("automatic"):
                yield Option(index, None, {(True, 1): 1})
            elif approach.get("group"):
                yield self.option(index, check, self.seat)
            elif check not in SAVES or saves_open:
                yield from self.unless_closed(index, check)

    def unless_closed(self, index, check):
        option = self.option(index, check, self.seat)
        if option.closes is None or option.closes not in self.closed():
            yield option
        if option.closes and self.game.repeats == "without proficiency" and self.game.characters:
            yield self.option(index, check, self.seat, plain=True)

    def improvised(self):
        if not self.game.characters:
            return [self.option(None, None, self.seat)]
        here = [one for one in self.game.approaches if one.get("stage", self.stage) == self.stage]
        listed = {check for approach in here for check in approach["check"].split(" or ")}
        return [option for skill in sorted(set(SKILLS) - listed) for option in self.unless_closed(None, skill)]

    def dc(self, index):
        game, approach = self.game, {} if index is None else self.game.approaches[index]
        dc = _moved(game.dc, game.stages[self.stage].get("dc") if game.stages else None)
        dc = _moved(dc, game.other_skills if index is None else approach.get("dc"))
        counts = {"failure": max(self.failures, 0), "success": self.successes, "round": len(self.turns) // game.size}
        counts["use"] = 0 if index is None else self.tries(index)
        rises = [rise.split(" per ") for rise in (game.dc_rises, approach.get("dc_rises")) if rise]
        return dc + sum(int(by) * counts[per] for per, by in {per: by for by, per in rises}.items())

    def option(self, index, check, seat, plain=False):
        game, approach = self.game, {} if index is None else self.game.approaches[index]
        if approach.get("automatic"):
            return Option(index, None, {(True, 1): 1})
        helped = self.advantage and not approach.get("group")
        edge = (helped or approach.get("role") == "preferred") - (approach.get("role") == "inefficient")
        needed = self.dc(index) - approach.get("modifier", 0)

        def roll(seat, check):
            bonus, trained, *dice = _figures(game.characters[seat], check, plain) if game.characters else stand_in
            return trained, _results(needed - bonus, edge, game.natural_20, game.natural_1, *dice)

        stand_in = game.bonus, True
        if approach.get("group"):
            each = [
                max(Option(index, None, roll(one, own)[1]).chance for own in approach["check"].split(" or "))
                for one in range(game.size)
            ]
            chance = sum(
                prod(own if passed else 1 - own for own, passed in zip(each, passes))
                for passes in product((True, False), repeat=game.size)
                if 2 * sum(passes) >= game.size
            )
            return Option(index, None, {(True, 1): chance, (False, 1): 1 - chance})
        trained, results = roll(seat, check)
        closes = (trained and check not in PLAIN) or game.repeats != "without proficiency"
        return Option(index, check if closes else None, results)


def _moved(dc, own):
    """A DC with a sign is a step from the one in force."""
    return dc + int(own) if isinstance(own, str) else dc if own is None or isinstance(own, bool) else own


def _figures(character, check, plain):
    """The bonus, whether proficiency is in it, and what changes the dice."""
    features, proficiency = character["features"], 2 + (character["level"] - 1) // 4
    is_check = plain or not check.endswith(" save")
    times = 0 if plain else 2 if check in character["expertise"] else int(check in character["proficient"])
    jack = proficiency // 2 if is_check and not times and "Jack of All Trades" in features else 0
    bonus = (character["abilities"][ABILITY[check]] - 10) // 2 + times * proficiency + jack
    reliable = is_check and times > 0 and "Reliable Talent" in features
    return bonus, times > 0, "Halfling Lucky" in features, reliable, is_check and "Guidance" in features


@lru_cache(maxsize=None)
def _results(needed, edge, natural_20, natural_1, lucky=False, reliable=False, guidance=False):
    d20 = range(1, 21)
    faces = Counter()
    for *dice, again in product(d20, *[d20] * abs(edge), d20):
        if lucky and 1 in dice:
            dice[dice.index(1)] = again  # only one die may be rolled again
        faces[max(dice) if edge > 0 else min(dice)] += 1
    counts = Counter()
    for (face, ways), extra in product(faces.items(), (1, 2, 3, 4) if guidance else (0,)):
        face = max(face, 10) if reliable else face
        if (face, "double") in ((20, natural_20), (1, natural_1)):
            counts[face == 20, 2] += ways
        else:
            counts[face + extra >= needed, 1] += ways
    return {result: Fraction(ways, counts.total()) for result, ways in counts.items()}
