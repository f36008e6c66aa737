"""The list, kept in each output folder, of the files there that are ours."""

import json
from pathlib import Path

from generator.folder import as_file_name, digest, is_plain_path
from generator.whole_files import write_whole

EDITIONS = ("dm", "site")
CACHE = ".skillsheet-cache"
NAME = ".skillsheet.json"


class Ledger:
    """Paths start with their edition. Beside each of the DM's PDFs stands what it was made from, and its digest."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self.entries: dict[str, str] = {}
        for edition in EDITIONS:
            for place in reversed(self._places(edition)):
                self.entries |= {f"{edition}/{path}": stamp for path, stamp in _read(place).items()}

    def place(self, path: str) -> Path:
        return self._root / as_file_name(path)

    def current(self, path: str, key: str) -> bytes | None:
        """The file's bytes, if it is whole and was made from just this."""
        made_from, _, made = self.entries.get(path, "").partition(":")
        if made_from != key or not self.place(path).is_file():
            return None
        try:
            data = self.place(path).read_bytes()
        except OSError:
            return None
        return data if digest(data) == made else None

    def save(self, entries: dict[str, str]) -> None:
        self.entries = entries
        for edition in EDITIONS:
            own = {path.partition("/")[2]: stamp for path, stamp in entries.items() if path.startswith(f"{edition}/")}
            data = json.dumps(own, indent=0, sort_keys=True).encode()
            for place in self._places(edition):
                if not place.is_file() or place.read_bytes() != data:
                    place.parent.mkdir(exist_ok=True)
                    write_whole(place, data)

    def _places(self, edition: str) -> list[Path]:
        """A spare copy in the cache covers the loss of either."""
        return [self._root / edition / NAME, self._root / CACHE / f"{edition}.json"]


def _read(place: Path) -> dict[str, str]:
    """A ledger may come with a stranger's folder, so it can name only plain paths below itself."""
    try:
        entries = dict(json.loads(place.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}
    return {path: str(stamp) for path, stamp in entries.items() if isinstance(path, str) and is_plain_path(path)}
