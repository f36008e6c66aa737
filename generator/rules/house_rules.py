"""Laying one system over another, and making sure that the result is whole."""

from typing import Any, Iterator

from generator import limits
from generator.model.base import Model, spellings
from generator.model.system import Entry, System
from generator.model.words import find, fold, unknown
from generator.problems import KeyPath, Remark, Unsettled

# These describe one system, so another that extends it must not pass them off as its own.
_NOT_INHERITED = ("title", "summary", "suits", "example")


def settle_system(rules: System, base: System | None) -> System:
    fresh = {}
    for index, name in enumerate(rules.replaces):
        field = spellings(System).get(fold(name))
        if field is None:
            raise Unsettled(Remark(("replaces", index), unknown("table", name, System.key_names())))
        fresh[field.name] = field.get_default()
    inherited = (base or System()).copy(update=fresh | dict.fromkeys(_NOT_INHERITED))
    system: System = _overlaid(inherited, rules)
    if base and rules.credit and base.credit:
        system = system.copy(update={"credit": f"{rules.credit}\n\n{base.credit}"})
    if system.default_difficulty and not find(system.default_difficulty, system.difficulties):
        system = system.copy(update={"default_difficulty": rules.default_difficulty})
    levels = sorted(system.levels.items(), key=lambda row: row[0].low)
    system = system.copy(update={"levels": dict(levels)})
    if gaps := [*_gaps(system), *_strays(rules, system), *_idle_removals(rules, inherited)]:
        raise Unsettled(*gaps)
    return system


def _overlaid(old: Any, new: Any) -> Any:
    """Models and named tables change key by key. Anything else is replaced."""
    if isinstance(new, Model):
        old = old or type(new)()
        return old.copy(update={name: _overlaid(getattr(old, name), getattr(new, name)) for name in new.__fields_set__})
    if isinstance(new, dict):
        rows = dict(old)
        for typed, row in new.items():
            name = (find(typed, rows) or typed) if isinstance(typed, str) else typed
            rows[name] = _overlaid(rows.get(name), row)
        return {name: row for name, row in rows.items() if not (isinstance(row, Entry) and row.removed)}
    return new


def _gaps(system: System) -> Iterator[Remark]:
    if not system.difficulties or not system.levels:
        yield Remark((), 'these rules need "difficulties" and "levels"; to borrow them, add "extends: tiered"')
        return
    if system.default_difficulty and not find(system.default_difficulty, system.difficulties):
        yield Remark(("default_difficulty",), unknown("difficulty", system.default_difficulty, system.difficulties))
    yield from _level_gaps(system)
    for name, reminder in system.reminders.items():
        if not reminder.text:
            yield Remark(("reminders", name), f'"{name}" is a new reminder, so it needs a "text"')
    for name, difficulty in system.difficulties.items():
        rows = [pace.lengths.get(find(name, pace.lengths) or "") for pace in system.paces.values()] or [None]
        has_length = difficulty.successes or all(row and row.successes for row in rows)
        has_dc = difficulty.dc or all(band.dcs for band in system.levels.values())
        if not difficulty.aim and not (has_length and has_dc):
            lacks = "dc" if has_length else "successes"
            yield Remark(("difficulties", name), f'"{name}" needs "{lacks}", or an "aim" to work that out from')


def _level_gaps(system: System) -> Iterator[Remark]:
    for level in range(1, 21):
        if len(holders := [span for span in system.levels if level in span]) != 1:
            cause = f"is in both {holders[0]} and {holders[1]}" if holders else "is in no range"
            yield Remark(("levels",), f'level {level} {cause}; to start the table afresh, add "replaces: levels"')
            return
    columns = {fold(column) for band in system.levels.values() for column in band.dcs}
    for span, band in system.levels.items():
        if band.bonus is None:
            yield Remark(("levels",), f'levels {span} need a "bonus" for the odds to assume')
        if missing := columns - set(map(fold, band.dcs)):
            yield Remark(("levels",), f'levels {span} need a DC for "{min(missing)}", as other levels have one')
        for pair in band.pairs:
            if pair.successes.low < 1 or (pair.successes.high or 0) not in range(1, limits.SUCCESSES + 1):
                message = f"{pair.successes} successes, at levels {span}, must lie within 1-{limits.SUCCESSES}"
                yield Remark(("levels",), message)
    if system.default_checks and columns and fold(system.default_checks) not in columns:
        yield Remark(("default_checks",), unknown("column", system.default_checks, sorted(columns)))


def _strays(rules: System, system: System) -> Iterator[Remark]:
    """Rows of this file that name no difficulty. Inherited rows may name one that it took away."""
    named: list[tuple[KeyPath, str]] = [
        (("paces", pace), name) for pace, row in rules.paces.items() for name in row.lengths
    ]
    named += [(("levels", str(span)), pair.difficulty) for span, band in rules.levels.items() for pair in band.pairs]
    if rules.default_checks and not any(band.dcs for band in system.levels.values()):
        yield Remark(("default_checks",), 'these rules have no columns to choose from; give the levels "dcs"')
    for path, name in named:
        if not find(name, system.difficulties):
            yield Remark(path, unknown("difficulty", name, system.difficulties))


def _idle_removals(rules: System, inherited: System) -> Iterator[Remark]:
    """A misspelt "none" would leave the row in force."""
    for table, kind in (("difficulties", "difficulty"), ("paces", "pace"), ("reminders", "reminder")):
        for name, row in getattr(rules, table).items():
            if row.removed and not find(name, getattr(inherited, table)):
                yield Remark((table, name), unknown(kind, name, getattr(inherited, table)))
