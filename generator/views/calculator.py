"""Every answer that the website's calculator can give, worked out here so that the browser only looks it up."""

from dataclasses import replace
from fractions import Fraction
from math import prod
from typing import Any, Iterable

from generator import limits
from generator.content.labels import Labels
from generator.model.challenge import Challenge
from generator.model.scalars import Level, Name
from generator.model.system import Natural
from generator.rules.characters import rollers
from generator.rules.numbers import Numbers, resolve
from generator.rules.odds.analysis import win_chance
from generator.rules.odds.budget import FOR_ODDS, Budget
from generator.rules.odds.options import Options
from generator.rules.plan import Plan
from generator.rules.rewards import Rewards, work_out_rewards
from generator.rules.setting import Setting
from generator.views.parts import Chance, capitalised, signed

LEVELS = range(1, Level.highest + 1)
USUAL_LEVEL, USUAL_SIZE = 5, 4
LARGEST_PARTY = 8
LONGEST = 10  # or the longest in the system's own tables
MOST_ROWS = 600  # past this, vast house rules offer only their usual pace and checks


class Calculator:
    """For one system. Stand-ins play every challenge, so nothing here tells of the DM's party."""

    def __init__(self, setting: Setting, labels: Labels) -> None:
        self._setting, self._labels = replace(setting, party=None), labels
        self._blank = Challenge.construct(title=Name())
        self._chances: dict[tuple[int, int, int | None], Fraction] = {}

    def numbers(self, **keys: object) -> Numbers:
        return resolve(self._blank.copy(update=keys), self._setting)

    def rewards(self, numbers: Numbers) -> Rewards:
        return work_out_rewards(self._blank, numbers, self._setting, None)

    def chance(self, numbers: Numbers) -> Fraction:
        known = numbers.dc - numbers.tables.bonus, numbers.successes, numbers.failures
        if known not in self._chances:
            switches = self._setting.system.switches
            if numbers.failures and Natural.DOUBLE not in (switches.natural_20, switches.natural_1):
                self._chances[known] = numbers.tables.chance(numbers.dc, numbers.successes, numbers.failures)
            else:
                # Stand-ins are all alike, so one of them taking every turn gives the same odds, sooner.
                plan = Plan(self._blank, self._setting, numbers, [])
                cast, budget = rollers(plan)[:1], Budget(FOR_ODDS)
                self._chances[known] = win_chance(plan, cast, Options(plan, cast, budget), budget)
        return self._chances[known]

    def table(self) -> dict[str, Any]:
        """Plain JSON, which calculator.js describes."""
        system, usual = self._setting.system, self.numbers(level=USUAL_LEVEL)
        spans = [system.band_for(level)[0] for level in LEVELS]
        bands = {span: level for level, span in zip(LEVELS, spans)}
        paces: list[str | None] = [*system.paces] or [None]
        columns: list[str | None] = [*usual.tables.band.dcs] or [None]
        if prod(map(len, (bands, paces, columns, system.difficulties))) > MOST_ROWS:
            paces, columns = [usual.pace], [usual.tables.default_column]
        lengths, answers = range(1, self._longest() + 1), dict[tuple[Any, ...], tuple[int, Numbers]]()

        def answer(**keys: object) -> int:
            numbers = self.numbers(**keys)
            known = numbers.dc, numbers.successes, numbers.failures, numbers.tables.bonus, _note(numbers)
            return answers.setdefault(known, (len(answers), numbers))[0]

        def row(**keys: object) -> dict[str, list[int]]:
            return {
                "bySize": [answer(party_size=size, **keys) for size in range(1, LARGEST_PARTY + 1)],
                "byLength": [answer(successes=length, **keys) for length in lengths],
            }

        rows = [
            [
                [
                    [row(level=level, pace=pace, checks=column, difficulty=name) for name in system.difficulties]
                    for column in columns
                ]
                for pace in paces
            ]
            for level in bands.values()
        ]
        return {
            "choices": {
                "pace": self._choice(paces, usual.pace),
                "checks": self._choice(columns, usual.tables.default_column),
                "difficulty": self._choice(system.difficulties, usual.difficulty),
            },
            "levels": [
                {"band": list(bands).index(span), "rewards": self._rewards(n)} for n, span in zip(LEVELS, spans)
            ],
            "rows": rows,
            "answers": [self._answer(numbers) for _, numbers in answers.values()],
        }

    def _longest(self) -> int:
        system = self._setting.system
        pairs = [pair.successes.high or pair.successes.low for band in system.levels.values() for pair in band.pairs]
        fixed = [row.successes.offset for row in system.difficulties.values() if row.successes]
        return min(max([LONGEST, *pairs, *fixed]), limits.SUCCESSES)

    def _choice(self, names: Iterable[str | None], usual: str | None) -> list[dict[str, object]]:
        return [
            {"key": name, "name": capitalised(self._labels.name(name).replace("-", " ")), "usual": name == usual}
            for name in filter(None, names)
        ]

    def _rewards(self, level: int) -> list[dict[str, int | None]]:
        found = [self.rewards(self.numbers(level=level, difficulty=name)) for name in self._setting.system.difficulties]
        return [{"xp": one.xp, "spellLevel": one.spell_level} for one in found]

    def _answer(self, numbers: Numbers) -> dict[str, object]:
        chance, note = Chance.of(self.chance(numbers)), _note(numbers)
        return {
            "dc": numbers.dc,
            "successes": numbers.successes,
            "failures": numbers.failures,
            "chance": chance.text,
            "shade": chance.shade,
            "bonus": signed(numbers.tables.bonus),
            "note": note and self._labels(f"web_{note}"),
        }


def _note(numbers: Numbers) -> str:
    """Why the numbers are not simply the table's."""
    words = (origin.word for name in ("dc", "successes") for origin in numbers.origins[name])
    return next((word for word in words if word in ("calculated", "at_least_one")), "")
