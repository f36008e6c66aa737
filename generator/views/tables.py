"""A system's tables, drawn from the data that the engine uses, with the true odds beside each entry."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Callable, Iterator

from generator.content.labels import Labels
from generator.model.game import Game
from generator.model.measures import Xp
from generator.model.system import System
from generator.model.words import fold
from generator.rules.checks import Speller
from generator.rules.odds.dice import Roll, opposed_chance, roll_against
from generator.rules.setting import Setting
from generator.rules.tables import Tables
from generator.views.calculator import Calculator
from generator.views.parts import Chance, capitalised, signed

PARTY_SIZES = range(3, 8)
HIDING_DCS = (10, 15, 20, 25)
WATCHERS = (0, 3, 5, 8)


@dataclass(frozen=True)
class Line:
    text: str
    chances: list[Chance] = field(default_factory=list)  # one, or the first and last of a range


@dataclass(frozen=True)
class Cell:
    lines: list[Line]
    small: str = ""  # a second, lighter line


@dataclass(frozen=True)
class RuleTable:
    kind: str
    title: str
    note: str
    head: list[Cell]
    rows: list[list[Cell]]  # the first cell of each heads the row


Maker = Callable[[list[Tables], Labels], Iterator[RuleTable]]


def rule_tables(system: System, game: Game, labels: Labels) -> list[RuleTable]:
    bands = [Tables(system, band, 4, None) for band in system.levels.values()]
    calculator = Calculator(Setting(game, Speller(game), system), labels)
    makers: tuple[Maker, ...] = (partial(_pairs, calculator), _dcs, partial(_lengths, calculator), _situation, _hiding)
    return [*(table for maker in makers for table in maker(bands, labels)), *_xp(system, game, labels)]


def _to_win(calculator: Calculator, tables: Tables, dc: int, successes: int, failures: int) -> Chance:
    """With the system's switches, such as a natural 20 that counts twice."""
    numbers = calculator.numbers(dc=dc, successes=successes, failures=failures)
    return Chance.of(calculator.chance(replace(numbers, tables=tables)))


def _cell(text: object, *chances: Chance, small: str = "") -> Cell:
    return Cell([Line(str(text), list(chances))], small)


def _name(name: str, labels: Labels) -> str:
    return capitalised(labels.name(name))


def _band_cells(system: System, labels: Labels) -> list[list[Cell]]:
    return [
        [_cell(span, small=labels.name(band.name or "")), _cell(signed(band.bonus or 0))]
        for span, band in system.levels.items()
    ]


def _pairs(calculator: Calculator, bands: list[Tables], labels: Labels) -> Iterator[RuleTable]:
    system = bands[0].system
    aimed = {name: row for name, row in system.difficulties.items() if any(tables.pairs(name) for tables in bands)}
    if not aimed:
        return

    def cell(tables: Tables, name: str) -> Cell:
        lines = []
        for pair in (pair for pair in tables.band.pairs if fold(pair.difficulty) == fold(name)):
            ends = sorted({pair.successes.low, pair.successes.high or pair.successes.low})
            chances = [_to_win(calculator, tables, pair.dc, length, tables.failures(name)) for length in ends]
            lines.append(Line(labels("pair", successes=pair.successes, dc=pair.dc), chances))
        return Cell(lines)

    head = [_cell(_name(n, labels), small=labels("aim", chance=f"{r.aim}%") if r.aim else "") for n, r in aimed.items()]
    yield RuleTable(
        "pairs",
        labels("table_pairs"),
        labels("table_pairs_note", count=system.failures) if system.failures else "",
        [_cell(labels("levels")), _cell(labels("assumed_bonus")), *head, _cell(labels("spell_level"))],
        [
            [*first, *(cell(tables, name) for name in aimed), _cell(tables.band.spell_level or "–")]
            for first, tables in zip(_band_cells(system, labels), bands)
        ],
    )


def _dcs(bands: list[Tables], labels: Labels) -> Iterator[RuleTable]:
    if columns := list(bands[0].band.dcs):

        def cell(tables: Tables, column: str) -> Cell:
            dc = next(dc for name, dc in tables.band.dcs.items() if fold(name) == fold(column))
            return _cell(dc, Chance.of(roll_against(Roll(tables.bonus), dc).success))

        yield RuleTable(
            "dcs",
            labels("table_dcs"),
            labels("table_dcs_note"),
            [_cell(labels("levels")), _cell(labels("assumed_bonus")), *(_cell(_name(n, labels)) for n in columns)],
            [
                [*first, *(cell(tables, column) for column in columns)]
                for first, tables in zip(_band_cells(bands[0].system, labels), bands)
            ],
        )


def _lengths(calculator: Calculator, bands: list[Tables], labels: Labels) -> Iterator[RuleTable]:
    system, column = bands[0].system, bands[0].default_column
    for pace_name, pace in system.paces.items() or [("", None)]:
        tables = replace(bands[0], pace=pace)
        lengths = {name: length for name in system.difficulties if (length := tables.length(name))}
        by_party = any(length.by_party for length in lengths.values())
        has_own_dcs = any(row.dc for row in system.difficulties.values())
        rows = []
        for name, length in lengths.items():
            failures = tables.failures(name)
            offset = f" {signed(length.offset)[0]} {abs(length.offset)}" if length.offset else ""
            row = [_cell(_name(name, labels)), _cell(labels("party") + offset if length.by_party else length.offset)]
            row.append(_cell(failures or labels("no_limit")))
            usual_dc = system.difficulties[name].dc or tables.band.dcs.get(column or "")
            row += [_cell(usual_dc or "–")] * has_own_dcs
            for size in PARTY_SIZES if by_party else [tables.party_size]:
                successes = max(length.for_party(size), 1)
                dc = usual_dc or tables.complete(name, successes, None, failures)[1]
                row.append(_cell(successes if by_party else "", _to_win(calculator, tables, dc, successes, failures)))
            rows.append(row)
        head = [labels("difficulty"), labels("successes"), labels("failures"), *[labels("dc")] * has_own_dcs]
        head += [labels("party_of", count=size) for size in PARTY_SIZES] if by_party else [labels("chance_to_win")]
        if rows:
            yield RuleTable(
                "lengths",
                labels("table_lengths_at", pace=labels.name(pace_name).replace("-", " "))
                if pace
                else labels("table_lengths"),
                labels("table_lengths_note", column=labels.name(column), levels=next(iter(system.levels)))
                if column
                else labels("table_lengths_plain_note", bonus=signed(tables.bonus)),
                list(map(_cell, head)),
                rows,
            )


def _situation(bands: list[Tables], labels: Labels) -> Iterator[RuleTable]:
    system = bands[0].system
    step, factors = system.situation.step, system.situation.factors
    if factors and any(pace.situational for pace in system.paces.values()):
        yield RuleTable(
            "situation",
            labels("table_situation"),
            labels("table_situation_note", step=step),
            [_cell(labels(label)) for label in ("factor", "covers", "less", "more")],
            [
                [_cell(_name(name, labels)), _cell(covers), _cell(signed(step)), _cell(signed(-step))]
                for name, covers in factors.items()
            ],
        )


def _hiding(bands: list[Tables], labels: Labels) -> Iterator[RuleTable]:
    hiding, bonus = bands[0].system.hiding, bands[0].bonus
    if hiding is None:
        return
    modifiers = {"unaware": 0, "again": hiding.trying_again, "aware": hiding.enemy_aware}
    modifiers["both"] = hiding.enemy_aware + hiding.trying_again
    head = [_cell(labels("dc_value", dc=dc)) for dc in HIDING_DCS]
    head += [_cell(signed(watcher), small=labels.name("Perception")) for watcher in WATCHERS]
    yield RuleTable(
        "hiding",
        labels("table_hiding"),
        labels("table_hiding_note", bonus=signed(bonus)),
        [_cell(labels("against")), *head],
        [
            [
                _cell(labels(f"hiding_{name}", modifier=signed(modifier))),
                *(_cell("", Chance.of(roll_against(Roll(bonus + modifier), dc).success)) for dc in HIDING_DCS),
                *(_cell("", Chance.of(opposed_chance(bonus + modifier, watcher))) for watcher in WATCHERS),
            ]
            for name, modifier in modifiers.items()
        ],
    )


def _xp(system: System, game: Game, labels: Labels) -> Iterator[RuleTable]:
    awards = {
        name: row.xp for name, row in system.difficulties.items() if row.xp and (row.xp.threshold or row.xp.points)
    }
    if awards:
        yield RuleTable(
            "xp",
            labels("table_xp"),
            "",
            [_cell(labels("levels")), *(_cell(_name(name, labels)) for name in awards)],
            [
                [
                    _cell(level),
                    *(_cell(xp.points or thresholds[Xp.THRESHOLDS.index(xp.threshold)]) for xp in awards.values()),
                ]
                for level, thresholds in game.xp.items()
            ],
        )
