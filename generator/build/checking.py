"""The first half of a build: reading the files, and finding all that is wrong with them."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Callable, TypeVar

from generator.content.articles import read_article
from generator.content.challenges import Entry, read_challenge
from generator.content.document import Document
from generator.content.file_names import name_clashes, strays
from generator.content.library import Library
from generator.content.modules import Book, read_module
from generator.folder import Folder, as_text, files_under
from generator.model.base import prose_in
from generator.model.words import find, quoted, unknown
from generator.paper.coverage import is_font, unprintable
from generator.problems import BadFiles, Problem, Remark

Found = TypeVar("Found")


@dataclass
class Findings:
    entries: list[Entry] = field(default_factory=list)
    problems: set[Problem] = field(default_factory=set)

    def attempt(self, step: Callable[..., Found], *arguments: Any) -> Found | None:
        try:
            return step(*arguments)
        except BadFiles as error:
            self.problems.update(error.problems)
            return None

    def challenge(self, library: Library, path: Path) -> Entry | None:
        if entry := self.attempt(read_challenge, library, path):
            self.entries.append(entry)
            self.problems.update(entry.warnings)
            self._spell_out(library, entry.document)
        return entry

    def module(self, library: Library, path: Path) -> Book | None:
        if book := self.attempt(read_module, library, path):
            self.problems.update(book.warnings)
            self._spell_out(library, book.document)
        return book

    def names(self, folder: Folder) -> None:
        self.problems.update(name_clashes(folder), strays(folder))

    def shared(self, library: Library) -> None:
        """Check all that is not a challenge or a module."""
        self.problems.update(library.shared_problems())
        self.attempt(own_fonts, library)
        for document in list(library.documents):
            self._spell_out(library, document)
        for path in library.folder.files("pages", (".md",)):
            self.attempt(read_article, library.folder, path)

    def _spell_out(self, library: Library, document: Document[Any]) -> None:
        """Name the characters that would print blank."""
        fonts = self.attempt(own_fonts, library) or ()
        for path, text in prose_in(document.model):
            if lost := unprintable(text, fonts):
                named = ", ".join(f"{character} (U+{ord(character):04X})" for character in lost[:12])
                message = (
                    f"no font here can print {named}{' and others' * (len(lost) > 12)}; put a font that can into "
                    'content/fonts/, and name it under "fonts" in content/campaign.yaml'
                )
                self.problems.update(document.located([Remark(path, message, "warning")]))


def own_fonts(library: Library) -> tuple[Path, ...]:
    document, folder = library.campaign_document, library.folder
    if document is None or not document.model.fonts:
        return ()
    files = {as_text(path.name): path for path in files_under(folder.content / "fonts") if folder.holds(path)}
    found, remarks = [], []
    for index, typed in enumerate(document.model.fonts):
        path = files.get(find(re.split(r"[/\\]", typed)[-1], files) or "")
        if path is None:
            missing = unknown("font", typed, files) if files else f"put the file {quoted(typed)} into content/fonts/"
            remarks.append(Remark(("fonts", index), missing))
        elif not is_font(path):
            remarks.append(Remark(("fonts", index), f"{quoted(typed)} is damaged, or is not a .ttf or .otf font"))
        else:
            found.append(path)
    if remarks:
        raise BadFiles(*document.located(remarks))
    return tuple(found)
