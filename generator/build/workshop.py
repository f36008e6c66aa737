"""Making one unit: its pages at once, and an order for each of its PDFs that is not current."""

import os
from functools import cached_property
from pathlib import Path
from typing import Any, Callable, Iterable

from generator.build.checking import Findings
from generator.build.ledger import EDITIONS, Ledger
from generator.build.options import Pdfs
from generator.build.studio import CARD_TYPE, IMAGE_ADDRESS, RULES_TYPE, Studio, images_in
from generator.build.survey import Unit
from generator.build.tasks import Made, Order, Run
from generator.content.articles import Article, read_article
from generator.content.illustrations import Illustrations
from generator.content.library import Library
from generator.folder import digest, file_digest
from generator.pages.website import Files, Listing, Website
from generator.paper.job import Job, Part
from generator.paper.scaling import scaled_image
from generator.paper.standalone import save_standalone
from generator.problems import has_errors
from generator.views.dm import DmView, dm_view
from generator.views.module import module_view
from generator.views.player import PlayerView, player_view
from generator.views.reference import reference


class Workshop:
    def __init__(self, run: Run) -> None:
        self._run, self._root = run, run.folder.root
        self._library = Library(run.folder)

    def make(self, unit: Unit, listings: dict[str, dict[str, Any]] | None = None) -> Made:
        made, findings = Made(self._run.options.pdfs_for(unit)), Findings()
        steps = {
            "names": lambda: findings.names(self._run.folder),
            "reference": lambda: self._reference(made, findings),
            "challenge": lambda: self._challenge(self._root / unit.file, made, findings),
            "module": lambda: self._module(self._root / unit.file, made, findings),
            "index": lambda: self._index(listings or {}, made),
        }
        findings.attempt(steps[unit.kind])
        made.record.problems = sorted(findings.problems)
        return made

    @cached_property
    def _studio(self) -> Studio:
        return Studio(self._library, self._run.options.paper)

    @cached_property
    def _ledger(self) -> Ledger:
        return Ledger(self._root)

    @cached_property
    def _articles(self) -> list[Article]:
        return [read_article(self._run.folder, path) for path in self._run.folder.files("pages", (".md",))]

    @cached_property
    def _sites(self) -> dict[str, Website]:
        return {one: Website(self._studio.templates, self._library, self._articles, one == "dm") for one in EDITIONS}

    def _challenge(self, path: Path, made: Made, findings: Findings) -> None:
        entry = findings.challenge(self._library, path)
        if entry is None:
            return
        labels, paperwork, pictures = self._library.labels, self._studio.paperwork, [entry.illustrations]
        secret, public = dm_view(entry, labels), player_view(entry, labels)
        editions = EDITIONS if entry.challenge.publish else ("dm",)
        parts: dict[str, Callable[[], Part]] = {
            "dm": lambda: Part(paperwork.sheet(secret)),
            "player": lambda: Part(paperwork.handout(public, "site" in editions)),
            "card": lambda: Part(paperwork.player_card(public), sizes=CARD_TYPE),
        }
        downloads: dict[str, str] = {}
        for kind, part in parts.items():
            files = {kind: f"pdf/{entry.slug}-{kind}.pdf"}
            if kind == "player":
                files["preview"] = f"pdf/{entry.slug}-player.png"
            where = ("dm",) if kind == "dm" else editions
            if self._pdf(
                made, lambda: self._studio.job([part()], pictures), entry.document.name, where, *files.values()
            ):
                downloads |= files
        views: list[DmView | PlayerView] = [secret, public]
        for edition, view in zip(editions, views):
            offered = {kind: file for kind, file in downloads.items() if edition == "dm" or kind != "dm"}
            pages, made.record.listings[edition] = self._sites[edition].challenge(view, offered)
            self._add(made, edition, pages, pictures)
        self._note_inputs(made, pictures)

    def _module(self, path: Path, made: Made, findings: Findings) -> None:
        book = findings.module(self._library, path)
        if book is None:
            return
        view, file = module_view(book, self._library), f"modules/{book.slug}.pdf"
        pictures = book.pictures
        editions = EDITIONS if book.document.model.publish_with_secrets else ("dm",)

        listing: Listing = {"title": view.title, "subtitle": view.subtitle, "facts": view.facts}
        exists = self._pdf(made, lambda: self._studio.booklet(view, pictures), book.document.name, editions, file)
        made.record.listings = dict.fromkeys(editions, {**listing, "path": file if exists else ""})
        self._note_inputs(made, pictures, [entry.document.path for entry in book.entries])

    def _reference(self, made: Made, findings: Findings) -> None:
        library = self._library
        findings.shared(library)
        if has_errors(findings.problems):
            return
        references = [
            reference(name, library.system(name), library.game, library.labels) for name in library.system_files
        ]
        downloads = {}
        for view in references:
            file, source = f"rules/{view.slug}.pdf", library.folder.name_of(library.system_files[view.slug])

            def job() -> Job:
                return self._studio.job([Part(self._studio.paperwork.rules(view), sizes=RULES_TYPE)])

            if self._pdf(made, job, source, EDITIONS, file):
                downloads[view.slug] = file
        pictures = [article.illustrations for article in self._articles]
        for edition, site in self._sites.items():
            pages, made.record.listings[edition] = site.reference(references, downloads)
            self._add(made, edition, pages, pictures)
        made.record.listings["menu"] = repr([(one.slug, one.title, one.is_public) for one in self._articles])
        self._note_inputs(made, pictures)

    def _index(self, listings: dict[str, dict[str, Any]], made: Made) -> None:
        for edition, site in self._sites.items():
            shared, challenges, modules = (
                [one[edition] for unit, one in listings.items() if unit.startswith(kind) and edition in one]
                for kind in ("reference", "challenge", "module")
            )
            self._add(made, edition, site.index(shared[0], challenges, modules), [])

    def _pdf(self, made: Made, job_for: Callable[[], Job], source: str, editions: Iterable[str], *files: str) -> bool:
        """See to a PDF, and its preview if a second file is named. Returns whether pages may link to them."""
        options = self._run.options
        paths = [[f"{edition}/{file}" for edition in editions] for file in files]
        if made.pdfs is not Pdfs.MAKE and not options.print_html and paths[0][0] not in self._ledger.entries:
            return made.put_off(paths)
        job = job_for()
        key = digest(self._run.printing, job.css, repr([font.name for font in job.fonts]), *(p.html for p in job.parts))
        if options.print_html:
            save_standalone(job, options.print_html, files[0])
        kept = [self._ledger.current(copies[0], key) for copies in paths]
        if all(kept):
            made.files |= {path: data for copies, data in zip(paths, kept) for path in copies if data}
        elif made.pdfs is Pdfs.MAKE:
            made.orders.append(Order(job, source, paths[0], paths[1] if paths[1:] else []))
        else:
            return made.put_off(paths)
        made.record.pdf_keys |= {copies[0]: key for copies in paths}
        return True

    def _add(self, made: Made, edition: str, pages: Files, pictures: list[Illustrations]) -> None:
        for path, page in pages.items():
            if isinstance(page, str) and 'src="image:' in page:
                copies = {name: scaled_image(image) for name, image in images_in(page, pictures).items()}
                made.files |= {f"{edition}/images/{copy.name}": copy.data for copy in copies.values()}
                folder = "../" * path.count("/") + "images/"
                page = IMAGE_ADDRESS.sub(
                    lambda found: folder + copies[found[1]].name if found[1] in copies else "", page
                )
            made.files[f"{edition}/{path}"] = page.encode() if isinstance(page, str) else page

    def _note_inputs(self, made: Made, pictures: list[Illustrations], files: Iterable[Path] = ()) -> None:
        """An image counts as it was when read, since it may have been saved again by now."""
        read = {image.path: image.digest for one in pictures for image in one.images.values()}
        for path in (*files, *(place for one in pictures for place in one.looked_at)):
            made.record.inputs[os.path.relpath(path, self._root)] = read.get(path) or file_digest(path)
