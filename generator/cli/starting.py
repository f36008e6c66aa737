"""skillsheet init"""

import os
from pathlib import Path
from typing import Iterator

import click

from generator.cli.first_files import STARTER, add_schemas, create, with_schema
from generator.cli.messages import counted, shown
from generator.cli.targets import folder_near
from generator.content.library import BUILT_IN_SYSTEMS
from generator.folder import Folder, as_text, slug_of
from generator.locations import OWN_CONTENT
from generator.model.words import find

SCHEMA_OF_KIND = {"challenges": "challenge", "parties": "party", "modules": "module", "rules": "rules"}
FIRST_FILES = {
    "challenges": ("archive", "bishop", "gryphon", "poulterer", "salt-mine"),
    "parties": ("lantern-company",),
    "rules": ("five-lengths",),
}


def run_init(directory: Path, everything: bool) -> None:
    folder = Folder(folder_near(directory).root)
    written, kept = 0, []
    for path, data, namesakes in _starter_files(folder, everything):
        if not namesakes and create(path, data):
            written += 1
        else:
            kept += namesakes or [path]
    add_schemas(folder)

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


def _starter_files(folder: Folder, everything: bool) -> Iterator[tuple[Path, bytes, list[Path]]]:
    """Each file's place and bytes, and the DM's files that already go by its name."""
    path = folder.content / "campaign.yaml"
    campaign = with_schema(folder, path, "campaign", (STARTER / "campaign.yaml").read_bytes())
    yield path, campaign, folder.top_files("campaign")

    for kind, source in _samples(everything):
        path, data = folder.content / source.relative_to(OWN_CONTENT), source.read_bytes()
        if kind in SCHEMA_OF_KIND:
            data, rivals = with_schema(folder, path, SCHEMA_OF_KIND[kind], data), folder.files(kind)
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
