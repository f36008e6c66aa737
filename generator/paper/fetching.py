"""What a PDF may draw on: its own images, and files in the DM's templates/, content/images/ and content/fonts/."""

import mimetypes
from typing import Any
from urllib.parse import unquote, urlsplit
from urllib.request import urlopen

from generator.folder import Folder, as_file_name, files_under
from generator.model.words import quoted
from generator.paper.job import Job
from generator.paper.scaling import scaled_image
from generator.problems import BadFiles, Problem

# The DM's folder goes by this made-up address, so that no path of their disk can reach a PDF.
_ROOT_URL = "file:///folder/"
BASE_URL = f"{_ROOT_URL}templates/print/"
REFUSAL = "not in the DM's folder"
_OPEN_FOLDERS = ("templates/", "content/images/", "content/fonts/")


class Fetcher:
    def __init__(self, job: Job) -> None:
        self._images, self._folder = job.images, Folder(job.root)
        self._refused: list[str] = []

    def __call__(self, url: str) -> dict[str, Any]:
        scheme, _, rest = url.partition(":")
        if scheme == "image" and rest in self._images:
            return self._file(*scaled_image(self._images[rest]))
        if scheme == "data":
            with urlopen(url) as inline:
                return {"string": inline.read(), "mime_type": inline.headers.get_content_type()}
        name = unquote(urlsplit(url.removeprefix(_ROOT_URL)).path)
        path = self._folder.root / as_file_name(name)
        is_open = url.startswith(_ROOT_URL) and name.startswith(_OPEN_FOLDERS) and ".." not in name.split("/")
        if is_open and self._folder.holds(path) and path.is_file():
            return self._file(name, path.read_bytes())
        # WeasyPrint swallows this, so the refusal is kept for later.
        self._refused.append(url)
        raise ValueError(REFUSAL)

    def raise_refusals(self) -> None:
        if self._refused:
            raise BadFiles(*map(self._problem, self._refused))

    def _file(self, name: str, data: bytes) -> dict[str, Any]:
        return {"string": data, "mime_type": mimetypes.guess_type(name)[0]}

    def _problem(self, url: str) -> Problem:
        typed = unquote(url.removeprefix(BASE_URL).removeprefix(_ROOT_URL))
        message = f"a PDF cannot use {quoted(typed)}; it can use only files in {', '.join(_OPEN_FOLDERS)}"
        for path in files_under(self._folder.root / "templates"):
            before, found, _ = path.read_bytes().partition(typed.rpartition("/")[2].encode() or url.encode())
            if found:
                return Problem(self._folder.name_of(path), before.count(b"\n") + 1, "error", message)
        return Problem("templates", 1, "error", message)
