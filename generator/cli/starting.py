"""skillsheet init and skillsheet new: a DM's first files. No file of the DM's is changed."""

import itertools
import json
import os
import unicodedata
from pathlib import Path, PureWindowsPath
from string import Template
from typing import Iterator

import click

from generator.cli.messages import counted, show_problems, shown
from generator.cli.targets import folder_near
from generator.content.challenges import enter
from generator.content.document import document_from
from generator.content.library import BUILT_IN_SYSTEMS, Library
from generator.content.schemas import all_schemas
from generator.content.text_file import UNPRINTABLE
from generator.content.yaml_tree import parse_yaml
from generator.folder import Folder, as_file_name, as_text, slug_of
from generator.locations import OWN_CONTENT, OWN_TEMPLATES
from generator.model.challenge import Challenge
from generator.model.scalars import Name
from generator.model.words import find, fold
from generator.problems import Problem
from generator.whole_files import write_whole

STARTER = OWN_TEMPLATES / "starter"
SCHEMAS = ".schemas"
SCHEMA_OF_KIND = {"challenges": "challenge", "parties": "party", "modules": "module", "rules": "rules"}
FIRST_FILES = {
    "challenges": ("archive", "bishop", "gryphon", "poulterer", "salt-mine"),
    "parties": ("lantern-company",),
    "rules": ("five-lengths",),
}
SAMPLE_LEVEL = 3
SLUG_LENGTH = 48  # even at four bytes a character, within limits.FILE_NAME_BYTES


def run_init(directory: Path, everything: bool) -> None:
    folder = Folder(folder_near(directory).root)
    written, kept = 0, []
    for path, data, namesakes in _starter_files(folder, everything):
        if not namesakes and _create(path, data):
            written += 1
        else:
            kept += namesakes or [path]
    _add_schemas(folder)

    click.echo(f"Wrote {counted(written, 'file')} in {as_text(str(folder.root))}.")
    for path in kept:
        click.echo(f"Kept {shown(path)}, which was already there.")
    if not everything:
        click.echo('These are a few samples. "skillsheet init --all" adds the whole library, with its modules.')
    click.echo("Next:")
    if not folder.root.samefile("."):
        click.echo(f'  cd "{shown(folder.root)}"')
    click.echo("  skillsheet build             makes the sheets and the website")
    click.echo('  skillsheet new "Your title"  starts a challenge of your own')


def run_new(title: str) -> None:
    title = _clean_title(title)
    folder = folder_near(Path("."))
    path = _free_path(folder, _slug_for(title))
    text, problems = _soundest_draft(Library(folder), path, title)
    _create(path, _with_schema(folder, path, "challenge", text.encode()))
    _add_schemas(folder)

    show_problems(problems)
    click.echo(f"Wrote {shown(path)}. Fill it in with a plain text editor, then run:")
    slug = slug_of(path)
    click.echo(f"  skillsheet print {shown(path) if folder.is_lone else slug} -o {slug}.pdf")


def _starter_files(folder: Folder, everything: bool) -> Iterator[tuple[Path, bytes, list[Path]]]:
    """Each file's place and bytes, and the DM's files that already go by its name."""
    path = folder.content / "campaign.yaml"
    campaign = _with_schema(folder, path, "campaign", (STARTER / "campaign.yaml").read_bytes())
    yield path, campaign, folder.top_files("campaign")

    for kind, source in _samples(everything):
        path, data = folder.content / source.relative_to(OWN_CONTENT), source.read_bytes()
        if kind in SCHEMA_OF_KIND:
            data, rivals = _with_schema(folder, path, SCHEMA_OF_KIND[kind], data), folder.files(kind)
        else:
            rivals = folder.files(kind, (source.suffix,))
        yield path, data, [rival for rival in rivals if find(slug_of(rival), [source.stem])]

    path, ignored = folder.root / ".gitignore", (STARTER / "gitignore").read_bytes()
    is_foreign = os.path.lexists(path) and not (path.is_file() and b"/dm/" in path.read_bytes().split())
    yield path, ignored, []
    # Where the DM has a .gitignore of their own, dm/ must keep itself out of git, as the cache always does.
    for edition in ("site", "dm") if is_foreign else ("site",):
        yield folder.root / edition / ".gitignore", (STARTER / "output-gitignore").read_bytes(), []


def _samples(everything: bool) -> list[tuple[str, Path]]:
    if not everything:
        return [(kind, OWN_CONTENT / kind / f"{slug}.yaml") for kind, slugs in FIRST_FILES.items() for slug in slugs]
    library = Folder(OWN_CONTENT.parent)
    files = {kind: library.files(kind) for kind in SCHEMA_OF_KIND}
    files |= {"pages": library.files("pages", (".md",)), "images": library.files("images", (".png",))}
    return [(kind, path) for kind, paths in files.items() for path in paths if path not in BUILT_IN_SYSTEMS.values()]


def _create(path: Path, data: bytes) -> bool:
    """False if something is there already."""
    if os.path.lexists(path):
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, data)
    return True


def _add_schemas(folder: Folder) -> None:
    """Those of an earlier release are renewed, so that editors know the keys added since."""
    for name, schema in all_schemas().items():
        path, data = folder.root / SCHEMAS / f"{name}.json", json.dumps(schema, indent=1).encode()
        if not _create(path, data) and path.is_file() and f'"title": "{schema["title"]}"'.encode() in path.read_bytes():
            write_whole(path, data)


def _with_schema(folder: Folder, path: Path, schema: str, data: bytes) -> bytes:
    address = Path(os.path.relpath(folder.root / SCHEMAS / f"{schema}.json", path.parent)).as_posix()
    return f"# yaml-language-server: $schema={address}\n".encode() + data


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
