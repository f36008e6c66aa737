import re

import pytest

from tests.pdfs import numbered_words, printed
from tests.table import Table

MODULE = """
title: The Long Road
subtitle: Sixty scenes
author: Ann Example
level: 11
introduction: An *opening* word.
credits: Thanks to the ferryman.
licence: Share it freely.
challenges:
  - {challenge: c0, before: LEADIN, after: LEADOUT}
"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    table = Table(tmp_path_factory.mktemp("book"))
    for number in range(60):
        notes = " ".join(numbered_words(700 if number % 25 == 3 else 5))
        system = "ilisara" if number else "tiered"
        table.challenge(f"title: Scène {number}x\nsystem: {system}\nnotes: SECRETWORD {notes}\n", f"c{number}")
    table.write("modules/road.yaml", MODULE + "".join(f"  - c{number}\n" for number in range(1, 60)))
    return printed(table, "road")


def test_a_module_of_60_challenges(book):
    """One test, since the book takes a while to print."""
    pages = book.pages()
    assert book.path.stat().st_size < 2_000_000
    assert "The Long Road" in pages[0] and "Sixty scenes" in pages[0] and "by Ann Example" in pages[0]
    assert (book.reader.metadata.title, book.reader.metadata.author) == ("The Long Road", "Ann Example")

    # Contents numbers count from the cover, and run past one page.
    entries = re.findall(r"(Scène \d+x|Rules: \w+|Introduction|Credits)[ .]{5,}(\d+)", " ".join(pages[1:6]))
    assert len(entries) == 2 * 60 + 4 and ". . ." in pages[2]
    for title, number in entries:
        page = pages[int(number) - 1]
        assert title.removeprefix("Rules: ") in page and number in page.split() and "The Long Road" in page
    sheets, handouts = ([int(n) - 1 for title, n in entries if title.startswith("Sc")][at : at + 60] for at in (0, 60))
    assert all("SECRETWORD" in pages[page] for page in sheets)
    assert "SECRETWORD" not in " ".join(pages[handouts[0] - 1 :])

    # Links and bookmarks lead to the same pages.
    places = {name: book.reader.get_destination_page_number(to) for name, to in book.reader.named_destinations.items()}
    linked = {link["/Dest"] for page in range(1, 6) for link in book.annotations(page, "/Link")}
    assert [places[f"challenge-{n}"] for n in range(1, 61)] == sheets and linked >= {"challenge-60", "handout-60"}
    marks = [mark for mark in book.reader.outlines if not isinstance(mark, list) and mark.title.startswith("Sc")]
    assert [book.reader.get_destination_page_number(mark) for mark in marks] == sheets

    first = pages[sheets[0]]
    assert "LEADIN" in first and "LEADOUT" in first and "LEVEL 11" in first and "1600" in first
    assert "Thanks to the ferryman." in pages[-1] and "Share it freely." in pages[-1] and "Critical Hits" in pages[-1]


def test_a_module_keeps_a_challenges_own_level_and_uses_stand_ins(table):
    table.write("party.yaml", "characters: [{name: Mira, level: 3}]\n")
    table.challenge("title: Own\nlevel: 3\n")
    table.write("modules/book.yaml", "title: Book\nlevel: 17\nchallenges: test\n")
    text = printed(table, "book").text()
    assert "LEVEL 3" in text and "Mira" not in text


def test_a_module_names_a_missing_challenge(table):
    table.challenge("title: Own\nlevel: 3\n", "ferry")
    table.write("modules/book.yaml", "title: Book\nchallenges:\n  - ferry\n  - fery\n")
    assert table.problems() == [(4, "error", 'unknown challenge "fery"; did you mean "ferry"?')]


@pytest.mark.parametrize("published", [False, True])
def test_a_module_reaches_the_site_only_when_it_says_so(table, published):
    table.challenge("title: Own\nlevel: 3\n")
    table.write("modules/book.yaml", f"title: Book\nchallenges: test\npublish_with_secrets: {published}\n")
    table.ok("build")
    assert "modules/book.pdf" in table.files("dm")
    assert ("modules/book.pdf" in table.files("site")) == published
