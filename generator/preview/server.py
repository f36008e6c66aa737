"""One edition over HTTP, for this machine alone."""

import errno
import mimetypes
import os
import re
import sys
import threading
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any, Iterator
from urllib.parse import parse_qs, quote, unquote

from generator.folder import as_file_name, is_plain_path
from generator.locations import OWN_TEMPLATES
from generator.preview.dressing import ASSETS, OWN, dressed, notice, progress_of
from generator.preview.state import State
from generator.problems import Stop

HOST = "127.0.0.1"
_USUAL_PORTS = (*range(8000, 8100), 0)
_OUR_NAMES = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.I)
_POLL_PATIENCE, _PDF_PATIENCE = 25, 120
_TYPES = mimetypes.MimeTypes()  # Python's own table: Windows' registry is often wrong about scripts
_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",  # another site may not load the search index as a script
}


class _Server(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # there it would let two servers share a port
    request_queue_size = 64

    def __init__(self, port: int, edition: Path, state: State) -> None:
        self.edition, self.state = edition, state
        super().__init__((HOST, port), _Request)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exc_info()[1], ConnectionError):  # a browser hangs up whenever it leaves a page
            super().handle_error(request, client_address)


@contextmanager
def serving(edition: Path, state: State, port: int | None) -> Iterator[str]:
    """Gives the address."""
    with _bound(edition, state, port) as server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_address[1]}/"
        finally:
            server.shutdown()


def _bound(edition: Path, state: State, asked: int | None) -> _Server:
    for port in _USUAL_PORTS if asked is None else [asked]:
        try:
            return _Server(port, edition, state)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    raise Stop(f"port {asked} is in use or not allowed; choose another, or leave out --port")


class _Request(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        address, _, query = self.path.partition("?")
        # A foreign name means that some web page has pointed its own domain at this machine.
        if not _OUR_NAMES.fullmatch(self.headers.get("Host", "")):
            self._send(f"This preview answers only at {HOST} and localhost.".encode(), ".txt", HTTPStatus.FORBIDDEN)
        elif address == f"{OWN}news":
            seen = parse_qs(query).get("after", [""])[0]
            news = self.server.state.wait_for(lambda news: progress_of(news) != seen, _POLL_PATIENCE)
            self._send(progress_of(news).encode(), ".txt")
        elif address in ASSETS:
            self._send((OWN_TEMPLATES / ASSETS[address]).read_bytes(), address)
        else:
            name = unquote(address, errors="surrogateescape").removeprefix("/")
            self._send_from_edition(name + "index.html" if address.endswith("/") else name)

    do_HEAD = do_GET

    def log_message(self, *_: Any) -> None:
        pass

    def _send_from_edition(self, name: str) -> None:
        state, path = self.server.state, f"{self.server.edition.name}/{name}"
        # Until the first build ends, the folder may hold what the DM has since withdrawn.
        news = state.wait_for(lambda news: news.version, _POLL_PATIENCE)
        if path in news.promised:
            state.wanted.append(path)
            if name.endswith(".png"):  # the page must not wait for it, and asks again later
                return self._send(b'<svg xmlns="http://www.w3.org/2000/svg" width="210" height="297"/>', ".svg")
            news = state.wait_for(lambda news: path not in news.promised or news.trouble, _PDF_PATIENCE)
        if news.trouble and name.endswith(".html"):
            state.retry.set()  # the remedy may lie outside the watched files
        place = self._place(name) if news.version else None
        try:
            data = place.read_bytes() if place and place.is_file() else None
        except OSError:
            data = None
        if data is not None:
            self._send(dressed(data, news) if name.endswith(".html") else data, name)
        elif place and os.path.isdir(place):
            self._send(b"", ".txt", HTTPStatus.FOUND, Location=f"/{quote(name, errors='surrogateescape')}/")
        elif name == "favicon.ico":
            self._send(b"", name, HTTPStatus.NO_CONTENT)
        elif path in news.promised or not news.version:
            self._send(notice("This is not made yet. Try again soon.", news), ".html", HTTPStatus.SERVICE_UNAVAILABLE)
        else:
            self._send(notice("There is no such page in this edition.", news), ".html", HTTPStatus.NOT_FOUND)

    def _place(self, name: str) -> Path | None:
        """None for a hidden file, and for one that is reached through a link."""
        if not is_plain_path(name):
            return None
        edition = self.server.edition
        place = Path(os.path.realpath(edition.parent), edition.name, as_file_name(name))
        return place if Path(os.path.realpath(place)) == place else None

    def _send(self, data: bytes, name: str, status: HTTPStatus = HTTPStatus.OK, **headers: str) -> None:
        kind = _TYPES.types_map[True].get("." + name.rpartition(".")[2].lower(), "application/octet-stream")
        kind += "; charset=utf-8" if kind.startswith("text/") or kind.endswith("javascript") else ""
        self.send_response(status)
        for header, value in {**_HEADERS, "Content-Type": kind, "Content-Length": str(len(data)), **headers}.items():
            self.send_header(header, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(data)
