"""From what was typed on the command line to a folder and its files."""

import os
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.folder import Folder, as_text, slug_of
from generator.model.words import find, unknown

if TYPE_CHECKING:
    from generator.content.library import Library


def folder_near(directory: Path) -> Folder:
    """The DM's folder that this directory is, or is inside the content of."""
    return Folder.around(directory / "any")


def dm_folder(directory: Path) -> Folder:
    folder = folder_near(directory)
    if not folder.is_lone:
        return folder
    if (folder.root / "content").is_dir():
        return Folder(folder.root)
    raise click.UsageError(f'there is no content/ in {as_text(str(folder.root))}; "skillsheet init" starts a folder')


@lru_cache(maxsize=None)
def library_of(folder: Folder) -> "Library":
    from generator.content.library import Library

    return Library(folder)


def kind_of(path: Path) -> str:
    """The part of content/ that the file belongs to, by its place."""
    folder, whole = Folder.around(path), Path(os.path.abspath(path))
    if folder.is_lone or not whole.is_relative_to(folder.content):
        return path.stem.lower() if path.stem.lower() in ("party", "campaign") else "challenges"
    top, *rest = whole.relative_to(folder.content).parts
    top = top if rest else path.stem.lower()
    return top if top in ("modules", "rules", "parties", "labels", "pages", "party", "campaign") else "challenges"


def file_for(target: str, kinds: tuple[str, ...] = ("challenges",)) -> Path:
    """A file's path, or the slug of one in the folder that we are in."""
    if os.path.isfile(target):
        return Path(target)
    folder = folder_near(Path("."))
    files = {slug_of(path): path for kind in reversed(kinds) for path in folder.files(kind)}
    typed = as_text(target)
    if path := files.get(typed) or files.get(find(Path(typed).stem if ".y" in typed.lower() else typed, files) or ""):
        return path
    raise click.UsageError(unknown("file or slug", typed, files) if files else f'there is no file "{typed}"')
