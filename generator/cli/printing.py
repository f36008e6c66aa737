"""skillsheet print"""

import os
from pathlib import Path

import click

from generator.build.checking import Findings
from generator.build.studio import Studio
from generator.build.tonight import CardsDoNotFit, Tonight, booklet, how_to_print
from generator.cli.messages import show_problems, shown
from generator.cli.targets import file_for, folder_near, kind_of, library_of
from generator.content.labels import labels_from
from generator.content.library import Library
from generator.folder import Folder
from generator.model.campaign import CardSize
from generator.model.party import Party
from generator.model.words import find
from generator.paper.job import Layout
from generator.paper.press import make_pdf
from generator.problems import BadFiles, has_errors
from generator.whole_files import write_whole

_FOR_PLAYERS = ("player", "cards", "rules")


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
    here = library_of(folder_near(Path(".")))
    systems = [name for target in targets if kind == "rules" and (name := find(target, here.system_files))]
    kinds = ("challenges", "modules", "parties") if kind == "characters" else ("challenges", "modules")
    paths = [file_for(target, kinds) for target in targets if not (kind == "rules" and find(target, systems))]
    if not targets and kind not in ("rules", "characters"):
        raise click.UsageError("name at least one challenge, by its file or its slug")
    library = library_of(Folder.around(paths[0])) if paths else here
    _refuse_place(output, library.folder, kind)

    findings, books, parties = Findings(), [], []
    for path in paths:
        own, path_kind = library_of(Folder.around(path)), kind_of(path)
        if path_kind == "modules":
            books.append(findings.module(own, path))
        elif path_kind in ("party", "parties") and kind == "characters":
            own.check_shared_file(path, path_kind)
            parties.append(own.read(path, Party).model)
        else:
            findings.challenge(own, path)
    if has_errors(findings.problems):
        raise BadFiles(*findings.problems)
    studio = Studio(library, paper, _card_size(card), theme)
    entries = [*findings.entries, *(entry for book in books if book for entry in book.entries)]
    # A picture for a chat shows one card, not a sheet to cut up.
    card_layout = Layout((layout or ("single" if is_png else "fronts")).replace("single", "plain"))
    tonight = Tonight(library, studio, entries, card_layout)
    try:
        if kind == "packet" and len(paths) == 1 and books and books[0]:
            job = booklet(books[0], library, studio, theme)
        elif kind == "characters":
            job = tonight.characters(_parties(library, [*parties, *(e.assessment.plan.setting.party for e in entries)]))
        elif kind == "rules":
            job = tonight.rules(systems if targets else [library.system_name(None)])
        else:
            job = getattr(tonight, kind.replace("-", "_"))()
    except CardsDoNotFit:
        raise click.UsageError(
            "cards of that size do not fit the paper; choose a smaller --card, or --layout single"
        ) from None
    written = _save(make_pdf(job, library.folder.name_of(paths[0]) if paths else "templates"), output, is_png)
    show_problems([*findings.problems, *library.warnings])
    click.echo(f"Wrote {', '.join(map(shown, written))}.")
    if job.grid:
        click.echo(labels_from(None)(how_to_print(job.layout, job.grid)))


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


def _parties(library: Library, named: list[Party | None]) -> list[Party]:
    parties = list({id(party): party for party in named or [library.party(None)] if party}.values())
    if not parties:
        raise click.UsageError("there are no characters here; write content/party.yaml, or name a party's file")
    return parties


def _save(pdf: bytes, output: Path, is_png: bool) -> list[Path]:
    files = {output: pdf}
    if is_png:
        from generator.paper.pictures import page_pngs

        pages = enumerate(page_pngs(pdf), 1)
        files = {output.with_stem(f"{output.stem}-{page}") if page > 1 else output: png for page, png in pages}
    output.parent.mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        write_whole(path, data)
    return list(files)
