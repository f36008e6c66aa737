"""The files that a whole folder shares: campaign, rule systems, parties and labels. Each is read when first needed."""

import os
import re
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any, Callable, Iterable

from generator import limits
from generator.content import markdown
from generator.content.document import Document, read_document
from generator.content.file_names import about_file
from generator.content.labels import Labels, labels_from, labels_model, slips_in_labels
from generator.folder import Folder, slug_of
from generator.locations import OWN_CONTENT
from generator.model.base import AnyModel, prose_in
from generator.model.campaign import Campaign
from generator.model.game import Game
from generator.model.party import Party
from generator.model.system import System
from generator.model.words import either, find, unknown
from generator.problems import BadFiles, KeyPath, Problem, Remark, Unsettled, has_errors
from generator.rules.characters import slips_in_party
from generator.rules.checks import Speller
from generator.rules.house_rules import settle_system

BUILT_IN_SYSTEMS = {name: OWN_CONTENT / "rules" / f"{name}.yaml" for name in ("tiered", "party-scaled", "ilisara")}


class Library:
    """Each method raises BadFiles if its file has errors, and Unsettled if no file has the name."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.documents: list[Document[Any]] = []  # those read so far that are sound
        self.warnings: set[Problem] = set()
        self._system = lru_cache(maxsize=None)(self._read_system)
        self._party = lru_cache(maxsize=None)(self._read_party)

    @cached_property
    def game(self) -> Game:
        return read_document(OWN_CONTENT / "rules" / "shared" / "fifth-edition.yaml", "", Game).model

    @cached_property
    def speller(self) -> Speller:
        try:
            return Speller(self.game, self.labels.names if self._labels_file() else None)
        except BadFiles:  # reported where the labels or the campaign are needed
            return Speller(self.game)

    @cached_property
    def campaign_document(self) -> Document[Campaign] | None:
        path = self._only(self.folder.top_files("campaign"))
        return self._read_campaign(path) if path else None

    @cached_property
    def campaign(self) -> Campaign:
        return self.campaign_document.model if self.campaign_document else Campaign()

    @cached_property
    def labels(self) -> Labels:
        return self._read_labels(path) if (path := self._labels_file()) else labels_from(None)

    @cached_property
    def system_files(self) -> dict[str, Path]:
        """A DM's file with the name of one of ours takes its place."""
        own = {find(slug_of(path), BUILT_IN_SYSTEMS) or slug_of(path): path for path in self.folder.files("rules")}
        return BUILT_IN_SYSTEMS | own

    @cached_property
    def challenge_files(self) -> dict[str, Path]:
        return {slug_of(path): path for path in self.folder.files("challenges")}

    def system_name(self, typed: str | None) -> str:
        typed = typed or self.campaign.system
        if name := find(without_ending(typed), self.system_files):
            return name
        raise Unsettled(self._no_system(typed))

    def system(self, name: str) -> System:
        return self._system(self.system_files[name], ())

    def party(self, typed: str | None) -> Party | None:
        if typed is None:
            path = self._only(self.folder.top_files("party"))
            return self._party(path) if path else None
        files = {slug_of(path): path for path in self.folder.files("parties")}
        if name := find(without_ending(typed), files):
            return self._party(files[name])
        remedy = unknown("party", typed, files) if files else f"there is no content/parties/{typed}.yaml; add it"
        raise Unsettled(Remark(("party",), remedy))

    def read(self, path: Path, model: type[AnyModel]) -> Document[AnyModel]:
        document = read_document(path, self.folder.name_of(path), model)
        remarks = [Remark(place, slip) for place, text in prose_in(document.model) for _, slip in markdown.slips(text)]
        document.problems.extend(document.located(remarks))
        return document

    def shared_problems(self) -> list[Problem]:
        """Read everything that is not a challenge, a module or a page."""
        problems = list[Problem]()
        steps: list[Callable[[], object]] = [self._mind_idle_labels, lambda: self.party(None)]
        steps += [partial(self._read_labels, path) for path in self.folder.files("labels")]
        steps += [partial(self.system, name) for name in self.system_files]
        steps += [partial(self._party, path) for path in self.folder.files("parties")]
        for step in steps:
            try:
                step()
            except BadFiles as error:
                problems += error.problems
        return [*problems, *self.warnings]

    def check_shared_file(self, path: Path, kind: str) -> None:
        readers: dict[str, Callable[[Path], object]] = {
            "campaign": self._read_campaign,
            "labels": self._read_labels,
            "rules": lambda path: self._system(Path(os.path.abspath(path)), ()),
        }
        readers.get(kind, self._party)(path)

    def _read_campaign(self, path: Path) -> Document[Campaign]:
        document = self.read(path, Campaign)
        remarks = (
            []
            if find(without_ending(document.model.system), self.system_files)
            else [self._no_system(document.model.system)]
        )
        return self._accepted(document, remarks)

    def _labels_file(self) -> Path | None:
        language = self.campaign.language
        files = {slug_of(path): path for path in self.folder.files("labels")}
        return files.get(find(language, files) or find(language.split("-")[0], files) or "")

    def _mind_idle_labels(self) -> None:
        for path in [] if self._labels_file() else self.folder.files("labels"):
            message = 'nothing prints these labels; name the file like de.yaml, and put "language: de" in campaign.yaml'
            self.warnings.add(about_file(self.folder, path, message, "warning"))

    def _read_labels(self, path: Path) -> Labels:
        if path == OWN_CONTENT / "labels" / "en.yaml":
            return labels_from(None)
        document = self.read(path, labels_model())
        return labels_from(self._accepted(document, slips_in_labels(document.model)).model)

    def _read_system(self, path: Path, below: tuple[Path, ...]) -> System:
        document = self.read(path, System)
        rules, base = document.model, None
        try:
            if rules.extends:
                name = find(without_ending(rules.extends), self.system_files)
                if name is None:
                    raise Unsettled(self._no_system(rules.extends, ("extends",)))
                base_path = self.system_files[name]
                base_path = BUILT_IN_SYSTEMS.get(name, path) if base_path == path else base_path
                if base_path in (*below, path) or len(below) > limits.NESTING:
                    message = f"these rules extend each other in a circle; extend {either(BUILT_IN_SYSTEMS)}"
                    raise Unsettled(Remark(("extends",), message))
                base = self._system(base_path, (*below, path))
            self._accepted(document, [])
            system = settle_system(rules, base)
        except Unsettled as error:
            raise BadFiles(*document.problems, *document.located(error.remarks)) from None
        return system.copy(update={"title": system.title or slug_of(path)})

    def _read_party(self, path: Path) -> Party:
        document = self.read(path, Party)
        remarks = slips_in_party(document.model, self.speller)
        return self._accepted(document, remarks if document.model.characters or not document.damaged else []).model

    def _accepted(self, document: Document[AnyModel], remarks: Iterable[Remark]) -> Document[AnyModel]:
        problems = [*document.problems, *document.located(remarks)]
        if has_errors(problems):
            raise BadFiles(*problems)
        self.documents.append(document)
        self.warnings.update(problems)
        return document

    def _no_system(self, typed: str, path: KeyPath = ("system",)) -> Remark:
        return Remark(path, unknown("system", typed, self.system_files))

    def _only(self, paths: list[Path]) -> Path | None:
        if len(paths) > 1:
            raise BadFiles(about_file(self.folder, paths[1], f"{self.folder.name_of(paths[0])} is there too; keep one"))
        return paths[0] if paths else None


def without_ending(typed: str) -> str:
    return re.sub(r"\.ya?ml$", "", typed, flags=re.I)
