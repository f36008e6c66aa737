"""skillsheet odds, and skillsheet tune"""

import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Mapping

import click

from generator.cli.checking import one_line
from generator.cli.messages import show_problems
from generator.cli.targets import file_for, folder_near, library_of
from generator.content.challenges import Entry, enter
from generator.content.document import document_from
from generator.content.labels import labels_from
from generator.folder import Folder
from generator.model.challenge import Challenge
from generator.problems import BadFiles, Unsettled
from generator.rules.assessment import nearest_numbers
from generator.rules.percent import percent
from generator.views.dm import dm_view
from generator.views.figures import figures_with_odds

Flags = Mapping[str, str | None]
PAIRS_LISTED = 8


def run_odds(target: str | None, flags: Flags, as_json: bool) -> None:
    entry = _entry(target, flags)
    if target:
        show_problems(entry.warnings)
    if as_json:
        click.echo(json.dumps(figures_with_odds(entry)))
        return
    view = dm_view(entry, labels_from(None))
    odds, exact = view.odds, str(entry.assessment.odds.chance)
    lines = [one_line(entry) if target else one_line(entry).partition(": ")[2]]
    lines += [f"Exactly {exact}."] * (len(exact) < 60)
    if odds.grid:
        lines += [
            "",
            odds.grid_title,
            f"{'Successes':>12}" + "".join(f"{count:>5}" for count in range(len(odds.grid[0].cells))),
        ]
        lines += [f"{row.label:>12}" + "".join(f"{cell.text:>5}" for cell in row.cells) for row in odds.grid]
    lines += ["", *(f"Ending at {ending.label}: {ending.chance.text}" for ending in view.endings)]
    lines += [f"{best.name}: {best.check} {best.bonus}, {best.chance}" for best in odds.best]
    click.echo("\n".join([*lines, *odds.facts, *odds.assumptions]))


def run_tune(target: str | None, flags: Flags, as_json: bool) -> None:
    entry = _entry(target, flags)
    wanted = entry.challenge.chance
    if wanted is None:
        raise click.UsageError("say which chance you want, such as --chance 70")
    try:
        pairs = nearest_numbers(entry.assessment, wanted)[:PAIRS_LISTED]
    except Unsettled as error:
        raise BadFiles(*entry.document.located(error.remarks)) from None
    if as_json:
        listed = [{"dc": pair.dc, "successes": pair.successes, "odds": float(pair.chance)} for pair in pairs]
        click.echo(
            json.dumps({"chance": wanted / 100, "failures": entry.assessment.plan.numbers.failures, "pairs": listed})
        )
        return
    click.echo(f"Nearest {wanted}%:\n  DC  Successes  Chance to win")
    for pair in pairs:
        click.echo(f"{pair.dc:>4}{pair.successes:>11}{percent(pair.chance):>15}")
    click.echo("\n".join(dm_view(entry, labels_from(None)).odds.assumptions))
    click.echo(f'Put a pair into the file as "dc" and "successes", or leave both out and write "chance: {wanted}%".')


def _entry(target: str | None, flags: Flags) -> Entry:
    """The file's challenge, or an empty one, with the flags laid over its keys."""
    given = {name: value for name, value in flags.items() if value is not None}
    if not target and not given:
        raise click.UsageError("give a challenge's file, or numbers such as --dc 15 --successes 5 --bonus 7")
    document = document_from(Path("flags"), "", {"title": "?", **given}, Challenge, [])
    if document.problems:
        raise click.UsageError("; ".join(f"--{problem.message.replace('_', '-', 1)}" for problem in document.problems))
    if not target:
        try:
            return enter(library_of(folder_near(Path("."))), document)
        except BadFiles as error:
            if any(problem.file for problem in error.problems):
                raise
            raise click.UsageError("; ".join(_as_flags(problem.message) for problem in error.problems)) from None
    path = file_for(target)
    library = library_of(Folder.around(path))
    own = library.read(path, Challenge)
    return enter(
        library, replace(own, model=own.model.copy(update={name: getattr(document.model, name) for name in given}))
    )


def _as_flags(message: str) -> str:
    """The advice is written for a file: "level: 5" becomes --level 5."""
    return re.sub(r'"(level|dc|successes|system|pace)(?::( [\w-]+))?"', r"--\1\2", message)
