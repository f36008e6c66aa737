"""skillsheet print"""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable

import click

from generator.build.checking import Findings
from generator.build.studio import Studio
from generator.build.tonight import CardsDoNotFit, Tonight, how_to_print
from generator.cli.messages import show_problems, shown
from generator.cli.targets import file_for, folder_near, kind_of, library_of
from generator.content.challenges import Entry
from generator.content.labels import labels_from
from generator.content.library import Library
from generator.content.modules import Book
from generator.folder import Folder
from generator.model.campaign import CardSize
from generator.model.party import Party
from generator.model.words import find
from generator.paper.job import Job, Layout
from generator.paper.press import make_pdf
from generator.problems import BadFiles, Stop, has_errors
from generator.views.module import module_view
from generator.whole_files import write_whole

_FOR_PLAYERS = ("player", "cards", "rules")
_CARD_LAYOUTS = {"fronts": Layout.FRONTS, "duplex": Layout.DUPLEX, "fold": Layout.FOLD, "single": Layout.PLAIN}


@dataclass
class Chosen:
    """What the command line names, read and checked."""

    library: Library  # the first file's
    findings: Findings = field(default_factory=Findings)
    entries: list[Entry] = field(default_factory=list)
    books: list[Book] = field(default_factory=list)
    parties: list[Party | None] = field(default_factory=list)
    systems: list[str] = field(default_factory=list)


def run_print(
    targets: tuple[str, ...],
    output: Path,
    kind: str,
    paper: str | None,
    card: str | None,
    layout: str | None,
    theme: str | None,
) -> None:
    is_png = output.suffix.lower() == ".png"
    if not is_png and output.suffix.lower() != ".pdf":
        raise click.UsageError(f"{shown(output)} must end in .pdf or .png")
    if not targets and kind not in ("rules", "characters"):
        raise click.UsageError("name at least one challenge, by its file or its slug")
    size, chosen = _card_size(card), _read(targets, kind)
    library = chosen.library
    _refuse_place(output, library.folder, kind)
    studio = Studio(library, paper, size, theme)
    if kind == "packet" and len(targets) == 1 and chosen.books:
        job = studio.booklet(module_view(chosen.books[0], library), chosen.books[0].pictures)
    else:
        # A picture for a chat shows one card, not a sheet to cut up.
        cards = _CARD_LAYOUTS[layout or ("single" if is_png else "fronts")]
        job = _job(kind, Tonight(library, studio, chosen.entries, cards), chosen)
    source = chosen.entries[0].document.name if chosen.entries else "templates"
    written = _save(make_pdf(job, source), output, is_png)
    show_problems([*chosen.findings.problems, *library.warnings])
    click.echo(f"Wrote {', '.join(map(shown, written))}.")
    if job.grid:
        click.echo(labels_from(None)(how_to_print(job.layout, job.grid)))


def _read(targets: tuple[str, ...], kind: str) -> Chosen:
    here = library_of(folder_near(Path(".")))
    systems = [name for target in targets if kind == "rules" and (name := find(target, here.system_files))]
    kinds = ("challenges", "modules", "parties") if kind == "characters" else ("challenges", "modules")
    paths = [file_for(target, kinds) for target in targets if not find(target, systems)]
    chosen = Chosen(library_of(Folder.around(paths[0])) if paths else here, systems=systems)
    for path in paths:
        library, path_kind = library_of(Folder.around(path)), kind_of(path)
        if path_kind in ("party", "parties") and kind == "characters":
            library.check_shared_file(path, path_kind)
            chosen.parties.append(library.read(path, Party).model)
        elif path_kind != "modules":
            chosen.entries += filter(None, [chosen.findings.challenge(library, path)])
        elif book := chosen.findings.module(library, path):
            chosen.books.append(book)
            chosen.entries += book.entries
    if has_errors(chosen.findings.problems):
        raise BadFiles(*chosen.findings.problems)
    return chosen


def _job(kind: str, tonight: Tonight, chosen: Chosen) -> Job:
    makers: dict[str, Callable[[], Job]] = {
        "packet": tonight.packet,
        "dm": tonight.dm,
        "player": tonight.player,
        "cards": tonight.cards,
        "dm-cards": tonight.dm_cards,
        "tent": tonight.tent,
        "rules": lambda: tonight.rules(
            chosen.systems or ([] if chosen.entries else [chosen.library.system_name(None)])
        ),
        "characters": lambda: tonight.characters(_parties(chosen)),
    }
    try:
        return makers[kind]()
    except CardsDoNotFit:
        remedy = "choose a smaller --card, or --layout single"
        raise click.UsageError(f"cards of that size do not fit the paper; {remedy}") from None


def _refuse_place(output: Path, folder: Folder, kind: str) -> None:
    if kind not in _FOR_PLAYERS and Path(os.path.realpath(output)).is_relative_to(
        os.path.realpath(folder.root / "site")
    ):
        raise click.UsageError("this holds secrets, and site/ is for the players; save it somewhere else")


def _card_size(card: str | None) -> CardSize | None:
    try:
        return CardSize.read(card) if card else None
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--card") from None


def _parties(chosen: Chosen) -> list[Party]:
    named = [*chosen.parties, *(entry.assessment.plan.setting.party for entry in chosen.entries)]
    parties = list({id(party): party for party in named or [chosen.library.party(None)] if party}.values())
    if not parties:
        raise click.UsageError("there are no characters here; write content/party.yaml, or name a party's file")
    return parties


def _save(pdf: bytes, output: Path, is_png: bool) -> list[Path]:
    files = {output: pdf}
    if is_png:
        from generator.paper.pictures import is_our_png, page_pngs

        pages = enumerate(page_pngs(pdf), 1)
        files = {output.with_stem(f"{output.stem}-{page}") if page > 1 else output: png for page, png in pages}
        for path in list(files)[1:]:  # The user named only the first.
            if path.exists() and not is_our_png(path):
                raise Stop(f"a further page would replace {shown(path)}, which is yours; choose another name")
    output.parent.mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        write_whole(path, data)
    return list(files)
