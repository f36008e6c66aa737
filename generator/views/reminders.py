"""A system's rules in words: all of them for its reference, or those that apply to one challenge."""

import re
from typing import Collection

from generator.content.labels import Labels
from generator.content.markdown import Markdown
from generator.model.scalars import ListedName, Name, Prose
from generator.model.system import Circumstance, Place, Reminder, System
from generator.model.words import fold
from generator.views.parts import Note, capitalised


def all_reminders(system: System, labels: Labels) -> list[Reminder]:
    """The system's own, with one for each switch that is set, so that the words cannot drift from the odds."""
    own = [
        row.copy(update={"title": row.title or capitalised(name), "section": row.section or labels("running")})
        for name, row in system.reminders.items()
        if row.text
    ]
    switched = [
        Reminder.construct(
            title=Name(labels(name)),
            text=Prose(labels(label)),
            section=Name(labels("running")),
            print_on=list(Place),
        )
        for name in ("repeats", "saves", "natural_20", "natural_1")
        if (label := f"{name}_{getattr(system.switches, name).value.replace(' ', '_')}") in labels.texts
    ]
    # They follow the first two rules for players, which say how a turn goes.
    for_players = [index for index, row in enumerate(own) if Place.HANDOUT in row.print_on][:2]
    at = for_players[-1] + 1 if for_players else len(own)
    return [*own[:at], *switched, *own[at:]]


def reminders_for(
    place: Place, system: System, labels: Labels, circumstances: Collection[Circumstance], skills: Collection[str] = ()
) -> list[Note]:
    def uses_one_of(names: list[ListedName]) -> bool:
        return any(f" {fold(name)} " in f" {re.sub('[(),/]', ' ', fold(skill))} " for name in names for skill in skills)

    return [
        Note(row.title or "", Markdown()(row.text))
        for row in all_reminders(system, labels)
        if place in row.print_on and row.when in (None, *circumstances) and (not row.skills or uses_one_of(row.skills))
    ]
