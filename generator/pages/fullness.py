"""Guessing how much of a page a DM's sheet will fill, since laying it out twice to see would take twice as long."""

from math import ceil
from typing import Iterable

from generator.model.campaign import Paper
from generator.views.dm import DmView
from generator.views.parts import Track

# In millimetres, at the usual type size
FRAME = 122  # margins, title, figures and odds
HEADING, LINE, ROW_GAP, RUN = 8, 4.1, 1.4, 9.5
BEYOND_HELP = 50  # a sheet over by more takes a second page anyway
TIGHT, SPARE = 6, 85  # a sheet with less free is set closer, and one with more is set larger


def fullness(view: DmView, paper: Paper) -> str:
    """sparse, usual or dense. A wrong guess costs only some space."""
    free = paper.size[1] - _height(view)
    return "dense" if -BEYOND_HELP < free < TIGHT else "sparse" if free > SPARE else "usual"


def _height(view: DmView) -> float:
    rows = [row for group in view.groups for row in group.rows]
    table_rows = [*(aid.how + aid.gives for aid in view.aids), *(ending.text for ending in view.endings)]
    table_rows += [row.text for row in view.complications.rows] if view.complications else []
    prose = [view.goal, view.read_aloud, view.notes, view.own_xp, *view.added_goals, *view.standing_rules]
    prose += [note.text for note in view.criticals]
    prose += [text for group in view.groups for text in (group.title, group.read_aloud, group.notes)]
    sections = view.aids, view.added_goals, view.criticals, view.complications, view.on_success or view.endings
    approach_lines = sum(
        max(
            ceil(len(row.check) / 30) + bool(row.name),
            ceil(
                (len(row.how) + sum(len(note.text) + 9 for note in row.notes) + 22 * (len(row.marks) + len(row.uses)))
                / 88
            ),
        )
        for row in rows
    )
    lines = approach_lines + _lines(prose, 112) + _lines(table_rows, 95) + 3 * bool(view.odds.best)
    lines += max(_lines([view.on_success], 58), _lines([view.on_failure], 58))
    reminder_lines = _lines((note.title + note.text for note in view.reminders), 40) / 3
    return (
        FRAME
        + HEADING * (sum(map(bool, sections)) + 2 * bool(view.rounds))
        + LINE * (lines + reminder_lines)
        + ROW_GAP * (len(rows) + len(table_rows))
        + max(_track_height(view.successes), _track_height(view.failures))
        + 100 * len(view.pictures)
    )


def _track_height(track: Track) -> float:
    return sum(max(RUN * ceil(len(run) / 9), LINE * _lines(run[-1].texts, 48)) for run in track.runs)


def _lines(texts: Iterable[str], width: int) -> int:
    return sum(ceil(len(text) / width) for text in texts)
