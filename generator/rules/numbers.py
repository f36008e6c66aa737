"""Settling a challenge's difficulty, DC, successes and failures, and where each came from."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from statistics import median_low
from typing import Iterator, Mapping

from generator import limits
from generator.model.challenge import Amount, Challenge
from generator.model.words import find, unknown
from generator.problems import Remark, Unsettled
from generator.rules.setting import Setting
from generator.rules.tables import Tables, row_named


@dataclass(frozen=True)
class Origin:
    """One step on the way to a number. The word picks a label, and the details fill it."""

    word: str
    details: Mapping[str, object] = field(default_factory=dict)


GIVEN, TABLE, CALCULATED = Origin("given"), Origin("table"), Origin("calculated")


@dataclass(frozen=True)
class Numbers:
    tables: Tables
    level: int | None
    pace: str | None
    difficulty: str
    dc: int
    successes: int
    failures: int | None
    dc_shift: int  # what the situation and "raise" add to a DC from the table
    origins: dict[str, list[Origin]]
    warnings: tuple[Remark, ...] = ()

    @property
    def party_size(self) -> int:
        return self.tables.party_size

    @property
    def is_from_table(self) -> bool:
        """Whether the system's own tables hold these numbers for this difficulty."""
        words = {origin.word for name in ("dc", "successes", "failures") for origin in self.origins[name]}
        if not words & {"given", "stages", "stage_dcs", "approaches", "tuned"}:
            return True
        columns = self.tables.band.dcs.values()
        holders = self.tables.holders(self.successes, self.dc, self.failures or 0)
        return self.difficulty in holders and (not columns or self.dc in columns)


def resolve(challenge: Challenge, setting: Setting) -> Numbers:
    system = setting.system
    level = challenge.level or setting.level
    pace = row_named(challenge.pace, system.paces) if challenge.pace else next(iter(system.paces), None)
    size = challenge.party_size or setting.party_size
    tables = Tables(system, system.band_for(level)[1], size, system.paces[pace] if pace else None, challenge.rounds)
    if slips := list(_slips(challenge, tables)):
        raise Unsettled(*slips)
    asked = row_named(challenge.difficulty or "", system.difficulties)
    difficulty = asked or tables.default_difficulty
    knows_band = level is not None or len(system.levels) == 1

    failures = tables.failures(difficulty) if challenge.failures is None else challenge.failures
    successes, successes_origin = _successes(challenge, tables, difficulty)
    dc, dc_origin = _dc(challenge, tables, difficulty, knows_band)
    warnings = list(_overruled_raises(challenge))
    if successes is not None and successes < 1:
        message = f"a party of {size} would need {successes} successes at this difficulty, so it needs 1"
        warnings.append(Remark(("difficulty",), message, "warning"))
        successes, successes_origin = 1, Origin("at_least_one")
    looked_up = successes is None or dc is None
    if successes is None or dc is None:
        if not knows_band and not challenge.chance:
            both = '"dc"' if successes else '"successes"' if dc else 'both "dc" and "successes"'
            raise Unsettled(Remark((), f'the numbers cannot be looked up without a level; add "level: 5", or {both}'))
        successes, dc, in_table = tables.complete(difficulty, successes, dc, failures)
        successes_origin = successes_origin or (TABLE if in_table else CALCULATED)
        dc_origin = dc_origin or (TABLE if in_table else CALCULATED)

    assert dc_origin and successes_origin
    origins = {
        "difficulty": [GIVEN if asked else Origin("default")],
        "dc": [dc_origin],
        "successes": [successes_origin],
        "failures": [TABLE if challenge.failures is None else GIVEN],
    }
    numbers = Numbers(tables, level, pace, difficulty, dc, successes, failures or None, 0, origins, (*warnings,))
    if not asked and not looked_up and (challenge.dc or challenge.successes or challenge.stages):
        numbers = named_by_numbers(numbers)
    return _adjusted(numbers, challenge)


def _slips(challenge: Challenge, tables: Tables) -> Iterator[Remark]:
    system = tables.system
    if challenge.difficulty and not row_named(challenge.difficulty, system.difficulties):
        message = unknown(f"{system.title} difficulty", challenge.difficulty, system.difficulties)
        yield Remark(("difficulty",), f'{message} (each "system" has its own: party-scaled runs to very hard)')
    for name, typed, known, rows in (
        ("pace", challenge.pace, tables.pace, list(system.paces)),
        ("checks", challenge.checks, find(challenge.checks or "", tables.band.dcs), list(tables.band.dcs)),
        ("situation", challenge.situation, True, list(system.situation.factors)),
    ):
        if typed and not rows:
            message = f'the {system.title} rules have no "{name}"; remove it, or add "system: party-scaled"'
            yield Remark((name,), message)
        elif typed and not known:
            yield Remark((name,), unknown("keyword", str(typed), rows))
    if challenge.situation and system.situation.factors:
        if tables.pace and not tables.pace.situational:
            yield Remark(("situation",), 'the situation counts only in downtime; add "pace: downtime"')
        for factor in challenge.situation:
            if not find(factor, system.situation.factors):
                yield Remark(("situation", factor), unknown("key", factor, system.situation.factors))
    total = sum(stage.successes for stage in challenge.stages)
    if challenge.stages and challenge.successes not in (None, total):
        yield Remark(("successes",), f"the stages add up to {total} successes; remove this line, or mend them")
    if total > limits.SUCCESSES:
        yield Remark(("stages",), f"the stages add up to {total} successes, and the limit is {limits.SUCCESSES}")


def _successes(challenge: Challenge, tables: Tables, difficulty: str) -> tuple[int | None, Origin | None]:
    if challenge.stages:
        return sum(stage.successes for stage in challenge.stages), Origin("stages")
    if challenge.successes:
        return challenge.successes, GIVEN
    length = tables.length(difficulty)
    if length is None:
        return None, None
    return tables.successes(difficulty), Origin("party", {"size": tables.party_size}) if length.by_party else TABLE


def _dc(challenge: Challenge, tables: Tables, difficulty: str, knows_band: bool) -> tuple[int | None, Origin | None]:
    if challenge.dc:
        return challenge.dc, GIVEN
    if own := tables.system.difficulties[difficulty].dc:
        return own, TABLE
    if knows_band:
        column = find(challenge.checks or "", tables.band.dcs) or tables.default_column
        return (tables.band.dcs[column], Origin("column", {"column": column})) if column else (None, None)
    # With no table to go by, the DM's own DCs settle the one for unlisted skills.
    by_stage = [stage.dc for stage in challenge.stages]
    by_approach = [approach.dc for *_, approach in challenge.all_approaches()]
    for word, given in (("stage_dcs", by_stage), ("approaches", by_approach)):
        dcs = [dc.fixed for dc in given if dc and dc.fixed]
        if dcs and len(dcs) == len(given):
            return median_low(dcs), Origin(word)
    return None, None


def named_by_numbers(numbers: Numbers, tuned_to: Fraction | None = None) -> Numbers:
    """Give a challenge that names no difficulty the one that its numbers amount to."""
    tables, failures = numbers.tables, numbers.failures or 0
    rows = tables.system.difficulties
    own_dcs = {name: row.dc for name, row in rows.items() if row.dc}
    if tuned_to and all(row.aim for row in rows.values()):
        name = tables.nearest_difficulty(tuned_to, numbers.dc)
    elif len(set(own_dcs.values())) == len(rows):
        name = min(own_dcs, key=lambda name: abs(own_dcs[name] - numbers.dc))
    else:
        holders = tables.holders(numbers.successes, numbers.dc, failures)
        name = tables.nearest_difficulty(tables.chance(numbers.dc, numbers.successes, failures), numbers.dc, holders)
    return replace(numbers, difficulty=name, origins={**numbers.origins, "difficulty": [Origin("numbers")]})


def _adjusted(numbers: Numbers, challenge: Challenge) -> Numbers:
    """Apply the situation and "raise", which move only what came from a table."""
    step = numbers.tables.system.situation.step
    amounts = list(challenge.situation.values())
    situation = step * (amounts.count(Amount.LESS) - amounts.count(Amount.MORE))
    origins = {name: list(steps) for name, steps in numbers.origins.items()}
    dc, successes = numbers.dc, numbers.successes
    if not challenge.dc:
        dc = max(1, dc + situation + challenge.raised.dc)
        if amounts:
            origins["dc"].append(Origin("situation", {"by": f"{situation:+}", "step": step}))
        if challenge.raised.dc:
            origins["dc"].append(Origin("raised", {"by": challenge.raised.dc}))
    if challenge.raised.successes and not (challenge.successes or challenge.stages):
        successes = min(successes + challenge.raised.successes, limits.SUCCESSES)
        origins["successes"].append(Origin("raised", {"by": successes - numbers.successes}))
    return replace(numbers, dc=dc, successes=successes, origins=origins, dc_shift=situation + challenge.raised.dc)


def _overruled_raises(challenge: Challenge) -> Iterator[Remark]:
    for name, given in (("dc", challenge.dc), ("successes", challenge.successes or challenge.stages)):
        if given and getattr(challenge.raised, name):
            message = f'this lifts only a number from the table, and your own "{name}" wins; remove one of the two'
            yield Remark(("raise", name), message, "warning")
    has_columns = any(approach.dc and approach.dc.column for *_, approach in challenge.all_approaches())
    if challenge.situation and challenge.dc and not has_columns:
        message = 'this moves only a DC from the table, and your own "dc" wins; remove one of the two'
        yield Remark(("situation",), message, "warning")
