"""Problems in how a folder's files are named and placed."""

from pathlib import Path
from typing import Iterator

from generator import limits
from generator.folder import YAML_ENDINGS, Folder, files_under, slug_of
from generator.problems import Problem, Severity

_KINDS = ("challenges", "modules", "rules", "parties", "labels")


def about_file(folder: Folder, path: Path, message: str, severity: Severity = "error") -> Problem:
    return Problem(folder.name_of(path), 1, severity, message)


def name_clashes(folder: Folder) -> Iterator[Problem]:
    """Names that differ only in letter case are one file on Windows and macOS."""
    for paths in (*map(folder.files, _KINDS), folder.files("pages", (".md",))):
        seen: dict[str, Path] = {}
        for path in paths:
            slug = slug_of(path)
            if (first := seen.setdefault(slug.casefold(), path)) != path:
                yield about_file(folder, path, f'{folder.name_of(first)} has the slug "{slug}" too; rename one')
            if len(slug.encode()) > limits.FILE_NAME_BYTES:
                yield about_file(folder, path, f"its name passes the limit of {limits.FILE_NAME_BYTES} bytes")


def strays(folder: Folder) -> Iterator[Problem]:
    """Files that look meant for us, and that nothing reads."""
    for path in files_under(folder.content):
        top, *rest = path.relative_to(folder.content).parts
        if path.suffix.lower() in YAML_ENDINGS:
            if top not in _KINDS and (rest or path.stem.lower() not in ("campaign", "party")):
                message = "nothing reads this file; a challenge belongs in content/challenges/"
                yield about_file(folder, path, message, "warning")
        elif Path(path.stem).suffix.lower() in YAML_ENDINGS and path.suffix.lower() in (".txt", ".rtf"):
            yield about_file(folder, path, f'nothing reads this file; take "{path.suffix}" off its name', "warning")
