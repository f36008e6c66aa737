"""skillsheet serve, as a process of its own, seen through HTTP and through Chromium."""

import re
import signal
import socket
import time
from contextlib import contextmanager
from http.client import HTTPConnection

import pytest

from generator.preview import server
from tests.browser import chromium, watched_page
from tests.pressroom import clean_output, differences, output, picture, shorten_rules, without_pango
from tests.table import Table

pytest_plugins = ["tests.pressroom"]
FERRY = "title: {}\nlevel: 3\npublish: true\nnotes: Zarquon"


class Preview:
    def __init__(self, process):
        self.process = process
        self.address, self.port = re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline()).group(0, 1)

    def get(self, path, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=150)
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as response:
            return response.status, response.read()

    def await_line(self, words):
        assert any(words in line for line in self.process.stdout)

    def await_page(self, path, test):
        for _ in range(3000):
            if test(page := self.get(path)[1]):
                return page
            time.sleep(0.02)
        pytest.fail(page.decode())


@contextmanager
def previewing(table, *flags, port=("--port", 0), **options):
    process = table.spawn("serve", "--no-open", "--jobs", 1, *port, *flags, **options)
    try:
        yield Preview(process)
        process.send_signal(signal.SIGINT)
        _, err = process.communicate(timeout=60)
        assert (process.returncode, err) == (0, "")
    finally:
        process.kill()


def test_the_browser_follows_edits_and_shows_mistakes(table):
    table.challenge("title: The Ferry\nsucesses: 3")
    table.write("pages/lore.md", "# Lore")
    with previewing(table, "--no-pdf") as preview, chromium() as browser:
        first = browser.new_page()  # there is no page yet, and Chromium logs the status as an error
        first.goto(f"{preview.address}challenges/test.html")
        assert 'content/challenges/test.yaml:2: unknown key "sucesses"' in first.inner_text("#skillsheet-trouble")
        table.challenge(FERRY.format("The First Ferry"))
        first.wait_for_selector("h1:has-text('The First Ferry')")
        first.close()
        with watched_page(browser, preview.address) as page:
            page.goto(f"{preview.address}challenges/test.html")
            table.challenge('title: The Ferry\nlevel: 3\n"<script>alert(1)</script>": 3')
            assert 'test.yaml:3: unknown key "<script>alert(1)</script>"' in page.inner_text("#skillsheet-trouble")
            assert "The First Ferry" in page.inner_text("h1")
            table.challenge(FERRY.format("The Second Ferry"))
            page.wait_for_selector("h1:has-text('The Second Ferry')")
            assert page.locator("#skillsheet-trouble").count() == 0
            table.write("../templates/web/dm.html", '<h2>My own</h2>{% include "skillsheet/web/dm.html" %}')
            page.wait_for_selector("h2:has-text('My own')")
    assert differences(output(table), clean_output(table, "--no-pdf")) == []


@pytest.fixture(scope="module")
def players(tmp_path_factory):
    table = Table(tmp_path_factory.mktemp("served") / "game")
    table.challenge(FERRY.format("The Ferry"), "fähre 1")
    table.challenge("title: Zarquon\nlevel: 3", "private")
    table.write("../site/.git/config", "Zarquon")
    (table.root / "site" / "mine").symlink_to(table.root / "dm")
    (table.root / "site" / "one.html").symlink_to(table.root / "dm" / "challenges" / "private.html")
    with previewing(table, "--players", "--no-pdf") as preview:
        yield preview


def test_the_players_edition_has_no_secret(players):
    status, page = players.get("/challenges/f%C3%A4hre%201.html?from=index")
    assert status == 200 and b"The Ferry" in page and b"Zarquon" not in page
    assert players.get("/", Host=f"localhost:{players.port}")[0] == 200


@pytest.mark.parametrize(
    "path",
    [
        "/challenges/private.html",
        "/../dm/challenges/private.html",
        "/%2e%2e/content/challenges/private.yaml",
        "/challenges/..%2f..%2fdm/index.html",
        "/mine/challenges/private.html",
        "/one.html",
        "/.git/config",
        "/.skillsheet.json",
        "/.skillsheet/../starter/campaign.yaml",
        "/challenges/",
        "/index.html%00",
        "/%ff",
        "/" + "long" * 99,
    ],
    ids=lambda path: path[:40],
)
def test_nothing_else_is_served(players, path):
    status, page = players.get(path)
    assert status == 404 and b"Zarquon" not in page


def test_a_foreign_host_is_refused(players):
    assert [players.get("/", Host=name)[0] for name in ("example.org", "localhost.example.org", "")] == [403] * 3


def test_a_busy_port_is_passed_over_unless_it_was_asked_for(table, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in table.run("serve", "--no-open", "--port", port).err
        monkeypatch.setattr(server, "_USUAL_PORTS", (port, 0))
        with server.serving(table.root / "dm", None, None) as address:
            assert address.startswith("http://127.0.0.1:") and f":{port}/" not in address


def test_pdfs_follow_the_pages_and_a_link_waits_for_its_own(table, warm_workers):
    shorten_rules(table)
    table.challenge(FERRY.format("The Ferry"))
    with previewing(table) as preview:
        for title in ("One", "Two", "Three"):
            table.challenge(f"title: Crossing {title}\nlevel: 3", "other")
            page = preview.await_page("/challenges/other.html", lambda page: f"Crossing {title}".encode() in page)
        assert b"pdf/other-dm.pdf" in page
        status, pdf = preview.get("/pdf/other-dm.pdf")
        clean = clean_output(table)
        assert status == 200 and pdf == clean["dm/pdf/other-dm.pdf"]
        preview.await_page("/.skillsheet/news", lambda news: news.endswith(b"-0"))
    assert differences(output(table), clean) == []


def test_stopping_early_leaves_no_link_to_an_unmade_pdf(table):
    table.challenge(FERRY.format("The Ferry"))
    with previewing(table) as preview:
        preview.await_line("Pages are up to date")
    files = table.files("dm")
    assert (b"pdf/test-dm.pdf" in files["challenges/test.html"]) == ("pdf/test-dm.pdf" in files)


def test_an_image_outside_content_is_watched(table):
    table.write("../maps/ford.png", picture(1))
    table.challenge("title: The Ford\nlevel: 3\nnotes: See ![it](maps/ford.png)")
    with previewing(table, "--no-pdf") as preview:
        (name,) = set(re.findall(rb"images/\w+\.png", preview.get("/challenges/test.html")[1]))
        table.write("../maps/ford.png", picture(99))
        assert re.search(
            rb"images/\w+\.png", preview.await_page("/challenges/test.html", lambda page: name not in page)
        )


def test_without_pango_the_pages_still_follow(table, tmp_path):
    table.challenge(FERRY.format("The Ferry"))
    with previewing(table, env=without_pango(tmp_path)) as preview:
        preview.await_line("apt install libpango")
        table.challenge(FERRY.format("The Second Ferry"))
        page = preview.await_page("/challenges/test.html", lambda page: b"The Second Ferry" in page)
        assert b"skillsheet-trouble" not in page and b"-dm.pdf" not in page
