"""A DM's folder: which file is where. It imports little, since an idle build needs nothing more."""

import hashlib
import os
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

YAML_ENDINGS = (".yaml", ".yml")
_LEAVINGS = re.compile(r"\..*|~\$.*|#.*#|.*~", re.S)


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogateescape") if isinstance(part, str) else part
        hashed.update(b"%d:" % len(data))
        hashed.update(data)
    return hashed.hexdigest()[:32]


def file_digest(path: Path) -> str:
    """Empty for a file that cannot be read."""
    try:
        return digest(path.read_bytes()) if path.is_file() else ""
    except OSError:
        return ""


def as_text(name: str) -> str:
    """A file's name as it reads, whatever the locale and however the system stores accents."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace"))


def as_file_name(text: str) -> str:
    return os.fsdecode(text.encode(errors="surrogateescape"))


def is_plain_path(name: str) -> bool:
    """Whether a name from outside leads only downwards, and through nothing hidden."""
    parts = name.replace(os.sep, "/").split("/")
    return not any(part[:1] in ("", ".") or "\0" in part or os.path.splitdrive(part)[0] for part in parts)


def slug_of(path: Path) -> str:
    return as_text(path.stem)


def files_under(folder: Path) -> list[Path]:
    """Every file at any depth, less hidden ones and editors' leavings."""
    found: list[Path] = []
    entered = set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        real = os.path.realpath(parent)
        folders[:] = sorted(name for name in folders if name[0] != "." and real not in entered)
        if real not in entered:
            found += [Path(parent, name) for name in sorted(names) if not _LEAVINGS.fullmatch(name)]
        entered.add(real)
    return found


@dataclass(frozen=True)
class Folder:
    root: Path
    is_lone: bool = False  # it only stands round a file that belongs to no DM's folder

    @classmethod
    def around(cls, file: Path) -> "Folder":
        parent = Path(os.path.abspath(file)).parent
        roots = [above.parent for above in (parent, *parent.parents) if above.name == "content"] + [parent]
        for folder in map(cls, roots):
            if (folder.content / "challenges").is_dir() or folder.top_files("campaign") or folder.top_files("party"):
                return folder
        return cls(parent, is_lone=True)

    @property
    def content(self) -> Path:
        return self.root / "content"

    @property
    def templates(self) -> list[Path]:
        return [] if self.is_lone else [self.root / "templates"]

    def files(self, kind: str, endings: tuple[str, ...] = YAML_ENDINGS) -> list[Path]:
        if self.is_lone:
            return []
        found = [path for path in files_under(self.content / kind) if path.suffix.lower() in endings]
        # Tables that the systems share sit in a folder below them.
        return [path for path in found if kind != "rules" or path.parent.name != "shared"]

    def top_files(self, name: str) -> list[Path]:
        names = [name + ending for ending in YAML_ENDINGS]
        return [] if self.is_lone else sorted(path for path in self.content.glob("*") if path.name.lower() in names)

    def name_of(self, path: Path) -> str:
        """What messages call the file."""
        whole = Path(os.path.abspath(path))
        inside = not self.is_lone and whole.is_relative_to(self.root)
        return as_text((whole.relative_to(self.root) if inside else path).as_posix())

    def holds(self, path: Path) -> bool:
        """Whether the file is really inside, with every link followed."""
        return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.root))
