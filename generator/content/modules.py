"""Reading a module file, with the challenges that it binds."""

from dataclasses import dataclass
from pathlib import Path

from generator.content.challenges import Entry, read_challenge
from generator.content.document import Document
from generator.content.illustrations import Illustrations, gather, named_in_text
from generator.content.library import Library, without_ending
from generator.folder import slug_of
from generator.model.module import Module
from generator.model.words import find, unknown
from generator.problems import BadFiles, KeyPath, Problem, Remark, has_errors


@dataclass(frozen=True)
class Book:
    slug: str
    document: Document[Module]
    entries: list[Entry]
    illustrations: Illustrations
    warnings: list[Problem]

    @property
    def pictures(self) -> list[Illustrations]:
        return [self.illustrations, *(entry.illustrations for entry in self.entries)]


def read_module(library: Library, path: Path) -> Book:
    document = library.read(path, Module)
    module, problems = document.model, list(document.problems)
    cover: list[tuple[KeyPath, str]] = [(("cover",), module.cover)] if module.cover else []
    illustrations = gather([*cover, *named_in_text(module)], path, library.folder)
    remarks, entries, files = list(illustrations.remarks), [], library.challenge_files
    if not module.challenges and not document.damaged:
        remarks.append(Remark(("challenges",), "list at least one challenge, by its file's name"))
    for index, chapter in enumerate(module.challenges):
        typed = without_ending(chapter.challenge).split("/")[-1]
        slug = typed if typed in files else find(typed, files)
        if slug is None:
            remarks.append(Remark(("challenges", index), unknown("challenge", typed, files)))
            continue
        try:
            entries.append(read_challenge(library, files[slug], module))
        except BadFiles as error:
            problems += [problem for problem in error.problems if problem.severity == "error"]
    problems += document.located(remarks)
    if has_errors(problems):
        raise BadFiles(*problems)
    return Book(slug_of(path), document, entries, illustrations, problems)
