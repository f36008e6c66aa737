"""What the inputs are now, by content. Nothing is parsed, so an idle build is quick."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Iterable

from generator import __version__
from generator.build.options import Options
from generator.folder import Folder, digest, file_digest, files_under
from generator.locations import OWN_CODE, OWN_CONTENT, OWN_TEMPLATES


@dataclass(frozen=True)
class Unit:
    """A piece of work that is done again as a whole."""

    kind: str  # names, reference, challenge, module or index
    file: str = ""

    def __str__(self) -> str:
        return f"{self.kind}:{self.file}"


@dataclass(frozen=True)
class Survey:
    printing: str  # all that a PDF depends on, besides its own HTML, styles and images
    settings: str  # all that every unit depends on
    names: str
    pages: str
    sources: dict[Unit, str]  # each challenge and module


@lru_cache(maxsize=None)
def own_digest() -> str:
    code = [path for path in files_under(OWN_CODE) if path.suffix == ".py"]
    return digest(__version__, *map(file_digest, code))


def survey(folder: Folder, options: Options) -> Survey:
    def digest_of(paths: Iterable[Path], base: Path = folder.root) -> str:
        return digest(*(part for path in paths for part in (path.relative_to(base).as_posix(), file_digest(path))))

    templates = [path for base in folder.templates for path in files_under(base)]
    own_files = [
        path for base in (OWN_TEMPLATES, OWN_CONTENT / "rules", OWN_CONTENT / "labels") for path in files_under(base)
    ]
    # A style sheet of the DM's own may draw on any file of these folders.
    rendered = (".html", ".js") if _fetches_styles(folder, templates) else (".html", ".js", ".css")
    assets = [path for path in templates if path.suffix not in rendered]
    assets += files_under(folder.content / "fonts") + (files_under(folder.content / "images") if templates else [])
    shared = [*folder.top_files("campaign"), *folder.top_files("party"), *templates]
    shared += [path for kind in ("rules", "parties", "labels") for path in folder.files(kind)]
    printing = digest(own_digest(), digest_of(assets))
    challenges = folder.files("challenges")
    slugs = digest(*(str(path.relative_to(folder.root)) for path in challenges))
    return Survey(
        printing=printing,
        settings=digest(printing, digest_of(own_files, OWN_CONTENT.parent), digest_of(shared), options.paper or ""),
        names=digest(*(str(path.relative_to(folder.root)) for path in files_under(folder.content))),
        pages=digest_of(folder.files("pages", (".md",))),
        sources={
            Unit(kind, str(path.relative_to(folder.root))): digest(file_digest(path), slugs if kind == "module" else "")
            for kind, paths in (("module", folder.files("modules")), ("challenge", challenges))
            for path in paths
        },
    )


def _fetches_styles(folder: Folder, templates: list[Path]) -> bool:
    """Whether a PDF may load a style sheet by its name, so that no change to it shows in the PDF's own HTML."""
    web = folder.root / "templates" / "web"
    texts = [path for path in templates if path.suffix in (".html", ".css") and not path.is_relative_to(web)]
    return any(re.search(rb"(?i)@import|<link", path.read_bytes()) for path in texts if path.is_file())
