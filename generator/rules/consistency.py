"""Parts of a challenge that contradict each other or its numbers."""

import re
from typing import Iterator, Sequence

from generator import limits
from generator.model.aids import Gift, ItemKind
from generator.model.approach import Automatic
from generator.model.challenge import Challenge
from generator.model.measures import Dc, Span
from generator.model.system import Saves
from generator.model.words import find, quoted, unknown
from generator.problems import KeyPath, Remark, Severity
from generator.rules.checks import Choice, Kind
from generator.rules.plan import Plan
from generator.rules.setting import Setting

_MAYBE_A_DC = re.compile(r"\S+ ([5-9]|[1-3]\d|40)")


def near_misses(choice: Choice, path: KeyPath) -> Iterator[Remark]:
    for check in choice.checks:
        if check.suggestion:
            yield Remark(
                path, f'{quoted(check.label)} is taken as typed; did you mean "{check.suggestion}"?', "warning"
            )


def slips_in_itself(challenge: Challenge, setting: Setting) -> Iterator[Remark]:
    """What can be seen without the numbers."""
    for path, _, approach in challenge.all_approaches():
        choice = setting.choice(approach.check)
        yield from near_misses(choice, (*path, "check"))
        if not (approach.dc or approach.automatic) and (last := _MAYBE_A_DC.fullmatch(approach.check)):
            message = f'{last[1]} may be a DC, and is taken as part of the name; write "DC {last[1]}", or its unit'
            yield Remark((*path, "check"), message, "warning")
        if approach.automatic is Automatic.FAILURE and approach.role:
            yield Remark((*path, "role"), "an approach that always fails can have no role; remove one of the two")
        is_save = all(check.kind is Kind.SAVE and not check.is_endurance for check in choice.checks)
        if is_save and not approach.group and setting.system.switches.saves is Saves.NEVER:
            yield Remark(path, "these rules allow no saving throws, so nobody can take this", "warning")
    for name in ("npc_help", "spells", "magic_items"):
        for index, aid in enumerate(getattr(challenge, name)):
            for number, skill in enumerate(aid.skills):
                yield from near_misses(setting.choice(skill), (name, index, "skills", number))
    for index, item in enumerate(challenge.magic_items):
        if item.bonus and item.gives:
            yield Remark(("magic_items", index, "bonus"), 'an item has a "bonus" or "gives" something; keep one')
    yield from _endings(challenge)
    if table := challenge.complications:
        rows = [(("complications", "table", index), span) for index, span in enumerate(table.rolls())]
        totals = table.dice().totals
        yield from _ladder(rows, "a roll of {}", "error")
        for path, span in rows:
            if span.low not in totals or (span.high or span.low) not in totals:
                yield Remark(path, f"a {table.dice()} cannot roll {span}; change the die or the roll")
        for end in sorted({*totals[:1], *totals[-1:]}):
            if not any(end in span for _, span in rows):
                yield Remark(("complications", "die"), f"no row is for a roll of {end}; add one, or change the die")


def slips_against_numbers(plan: Plan) -> Iterator[Remark]:
    challenge, numbers = plan.challenge, plan.numbers
    tracks = {"successes": numbers.successes, "failures": numbers.failures}
    for name, track in (("benefits", "successes"), ("consequences", "failures")):
        for index, milestone in enumerate(getattr(challenge, name)):
            length, span = tracks[track], milestone.at.span
            top = length or limits.SUCCESSES
            if not length and milestone.at.word in ("midpoint", "last"):
                yield Remark((name, index, "at"), f"with no failure limit there is no {milestone.at.word} box")
            elif not milestone.at.on_track(top) or (span and not 1 <= span.low <= (span.high or top) <= top):
                box = span or "to hold this"
                yield Remark((name, index, "at"), f"there is no box {box}: the {track} run from 1 to {top}")
    for index, outcome in enumerate(challenge.outcomes):
        for track, length in tracks.items():
            span, top = getattr(outcome, track), length or limits.SUCCESSES
            if span and span.low > top:
                yield Remark(("outcomes", index, track), f"the {track} stop at {top}, so this ending cannot come")
    yield from _columns(plan)
    yield from _too_many_mandatory(plan)


def spells_past_a_day(challenge: Challenge) -> Iterator[Remark]:
    daily = [("magic_items", i, item) for i, item in enumerate(challenge.magic_items) if item.kind is ItemKind.DAILY]
    for name, index, aid in [*(("spells", i, spell) for i, spell in enumerate(challenge.spells)), *daily]:
        if aid.gives is Gift.FREE_SUCCESS:
            message = "by the rules, magic earns no free success in a challenge of more than a day; try advantage"
            yield Remark((name, index, "gives"), message, "warning")


def _endings(challenge: Challenge) -> Iterator[Remark]:
    for index, outcome in enumerate(challenge.outcomes):
        if (outcome.failures is None) == (outcome.successes is None):
            yield Remark(("outcomes", index), 'an ending goes by "failures" or by "successes"; give just one')
    for track in ("failures", "successes"):
        rows = [(("outcomes", i, track), getattr(outcome, track)) for i, outcome in enumerate(challenge.outcomes)]
        yield from _ladder([(path, span) for path, span in rows if span], "{} " + track, "warning")


def _ladder(rows: Sequence[tuple[KeyPath, Span]], wording: str, severity: Severity) -> Iterator[Remark]:
    """Overlaps, and gaps between two rows."""
    reached: float | None = None
    for path, span in sorted(rows, key=lambda row: row[1].low):
        if reached is not None and span.low <= reached:
            yield Remark(path, f"two rows overlap at {wording.format(span.low)}; narrow one of them", severity)
        elif reached is not None and span.low > reached + 1:
            gap = wording.format(Span(int(reached) + 1, span.low - 1))
            yield Remark(path, f"there is a gap: no row is for {gap}; add one, or widen this one", severity)
        reached = max(reached or 0, float("inf") if span.high is None else span.high)


def _columns(plan: Plan) -> Iterator[Remark]:
    challenge, columns = plan.challenge, plan.numbers.tables.band.dcs
    dcs: list[tuple[KeyPath, Dc | None]] = [(("other_skills",), challenge.other_skills.dc)]
    dcs += [(("stages", index, "dc"), stage.dc) for index, stage in enumerate(challenge.stages)]
    dcs += [((*listed.path, "dc"), listed.approach.dc) for listed in plan.listed]
    for path, dc in dcs:
        if dc is None or dc.fixed or not dc.column:
            continue
        if not find(dc.column, columns):
            yield Remark(path, unknown("DC", dc.column, [*columns, "a number", "a step such as +2"]))
        elif plan.numbers.level is None and len(plan.setting.system.levels) > 1:
            yield Remark(path, 'a column\'s DC depends on the level; add "level: 5", or give a number')


def _too_many_mandatory(plan: Plan) -> Iterator[Remark]:
    due = {index: box for index, box in plan.deadlines().items() if plan.listed[index].approach.scores}
    ends = plan.stage_ends
    for stage, (start, end) in enumerate(zip([0, *ends], ends)):
        by_now = [index for index, box in due.items() if box <= end]
        here = [index for index in by_now if plan.listed[index].stage == stage]
        for indexes, boxes in ((here, end - start), (by_now, end)):
            if len(indexes) > boxes:
                message = f"{len(indexes)} approaches must succeed, in only {boxes} successes; ask for more successes"
                yield Remark(plan.listed[indexes[-1]].path, message)
                return
