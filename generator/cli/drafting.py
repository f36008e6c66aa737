"""skillsheet new"""

import itertools
import json
import os
import unicodedata
from pathlib import Path, PureWindowsPath
from string import Template
from typing import Iterator

import click

from generator.cli.first_files import STARTER, add_schemas, create, with_schema
from generator.cli.messages import show_problems, shown
from generator.cli.targets import folder_near
from generator.content.challenges import enter
from generator.content.document import document_from
from generator.content.library import Library
from generator.content.text_file import UNPRINTABLE
from generator.content.yaml_tree import parse_yaml
from generator.folder import Folder, as_file_name, as_text, slug_of
from generator.model.challenge import Challenge
from generator.model.scalars import Name
from generator.model.words import find, fold
from generator.problems import Problem

SAMPLE_LEVEL = 3
SLUG_LENGTH = 48  # even at four bytes a character, within limits.FILE_NAME_BYTES


def run_new(title: str) -> None:
    title = _clean_title(title)
    folder = folder_near(Path("."))
    path = _free_path(folder, _slug_for(title))
    text, problems = _soundest_draft(Library(folder), path, title)
    create(path, with_schema(folder, path, "challenge", text.encode()))
    add_schemas(folder)

    show_problems(problems)
    click.echo(f"Wrote {shown(path)}. Fill it in with a plain text editor, then run:")
    slug = slug_of(path)
    click.echo(f"  skillsheet print {shown(path) if folder.is_lone else slug} -o {slug}.pdf")


def _clean_title(typed: str) -> str:
    title = " ".join(UNPRINTABLE.sub(" ", as_text(typed)).replace("\ufeff", "").split())
    if not title:
        raise click.UsageError('the title is empty; write it like skillsheet new "The Burning Mill"')
    try:
        return Name.read(title)
    except ValueError as error:
        raise click.UsageError(f"the title is too long: {error}") from None


def _slug_for(title: str) -> str:
    """Letters and digits of any script, with the accents and vowel signs that belong to them."""
    spaced = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in fold(title))
    words = [word for word in unicodedata.normalize("NFC", spaced).split() if any(map(str.isalnum, word))]
    slug = "-".join(words)[:SLUG_LENGTH].rstrip("-") or "challenge"
    return f"{slug}-challenge" if PureWindowsPath(slug).is_reserved() else slug


def _free_path(folder: Folder, slug: str) -> Path:
    place = folder.root if folder.is_lone else folder.content / "challenges"
    taken = [slug_of(path) for path in (*folder.files("challenges"), *place.glob("*.[yY]*[lL]"))]
    names = itertools.chain([slug], (f"{slug}-{number}" for number in itertools.count(2)))
    paths = (place / as_file_name(f"{name}.yaml") for name in names if not find(name, taken))
    return next(path for path in paths if not os.path.lexists(path))


def _soundest_draft(library: Library, path: Path, title: str) -> tuple[str, list[Problem]]:
    """The usual sample can draw a warning, as for a party of one, so each draft is checked in turn."""
    name = library.folder.name_of(path)
    checked = []
    for text in _drafts(library, title):
        tree, problems = parse_yaml(text, name)
        checked.append((text, enter(library, document_from(path, name, tree, Challenge, problems)).warnings))
        if not checked[-1][1]:
            return checked[-1]
    return checked[0]


def _drafts(library: Library, title: str) -> Iterator[str]:
    system_name, party = library.system_name(None), library.party(None)
    system = library.system(system_name)
    level = (party and party.mean_level()) or library.campaign.level
    needs_level = not level and len(system.levels) > 1
    usual = find(system.default_difficulty or "", system.difficulties)
    template = Template((STARTER / "challenge.yaml").read_text(encoding="utf-8"))
    for difficulty, off in itertools.product(sorted(system.difficulties, key=lambda name: name != usual), ("", "# ")):
        yield template.substitute(
            title=_quoted(title),
            system=system_name,
            difficulties=", ".join(system.difficulties),
            difficulty=difficulty if difficulty.replace(" ", "").isalnum() else _quoted(difficulty),
            level=f"{'' if needs_level else '# '}level: {level or SAMPLE_LEVEL}",
            off=off,
        )


def _quoted(text: str) -> str:
    """A JSON string is a YAML one too."""
    return json.dumps(text, ensure_ascii=False)
