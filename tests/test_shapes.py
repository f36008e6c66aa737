"""Ten challenges of different shapes print whole and right."""

import html
import re

import pypdfium2
import pytest
import yaml

from tests.samples import SHAPES
from tests.table import Table

# DC, successes, failures, and each approach's DC.
NUMBERS = {
    "bear": (20, 3, 3, [20, 20, 20]),
    "chase": (14, 6, 3, [13, 17, 14, 19, 14]),
    "desert": (20, 6, 2, [20, 20, 12]),
    "heist": (15, 6, 4, [12, 12, 15, 17, 18, 18]),
    "inn": (12, 4, 2, [12, 12, 12, 12]),
    "mine": (11, 5, 3, [11, 11, 11, 9]),
    "parley": (15, 4, 3, [15, 15, 15, 15, 15]),
    "ritual": (15, 10, 3, [15, 15, 15, 15]),
    "storm": (13, 8, None, [13, 13, 13, 13]),
    "trial": (16, 5, 5, [16, 10, 16]),
}


@pytest.fixture(scope="module")
def shapes(tmp_path_factory):
    table = Table(tmp_path_factory.mktemp("shapes"))
    for slug, text in SHAPES.items():
        table.challenge(text, slug)
    table.ok("build", "--no-pdf")
    return table


def words(text):
    return " ".join(re.findall(r"[\w*#]+", text.casefold()))


def sentences(node):
    """The DM's own text, found without our reader: whatever ends like a sentence, and the notes on approaches."""
    if isinstance(node, (dict, list)):
        return [one for part in (node.values() if isinstance(node, dict) else node) for one in sentences(part)]
    text = node.split(" - ")[-1]
    return re.split(r"[|\n]", text) if re.search(r"[.|!]$|^[a-z]+ [a-z]+ [a-z]+", text.strip()) else []


def test_the_numbers(shapes):
    found = {
        one["slug"]: (one["dc"], one["successes"], one["failures"], [row["dc"] for row in one["approaches"]])
        for one in shapes.report()["challenges"]
    }
    assert found == NUMBERS
    assert [message for *_, message in shapes.problems()] == [
        '"Slight of Hand" is taken as typed; did you mean "Sleight of Hand"?'
    ]


@pytest.mark.parametrize("slug", SHAPES)
def test_every_word_reaches_the_page_and_the_dms_sheet(shapes, slug):
    typed = yaml.load(SHAPES[slug], yaml.BaseLoader)
    (figures,) = [one for one in shapes.report()["challenges"] if one["slug"] == slug]
    wanted = [typed.get("title") or typed["Title"], *sentences(typed), *(row["check"] for row in figures["approaches"])]
    wanted += re.findall(r"(?m)\bname: (.*)", SHAPES[slug])
    shapes.ok("print", slug, "-o", "sheet.pdf", "--as", "dm")
    page = html.unescape(re.sub("<[^>]*>", " ", shapes.files("dm")[f"challenges/{slug}.html"].decode()))
    sheet = pypdfium2.PdfDocument((shapes.root / "sheet.pdf").read_bytes())
    printed = " ".join(sheet.get_page(index).get_textpage().get_text() for index in range(len(sheet)))
    for shown in (page, printed):
        assert [text for text in wanted if words(text) not in words(shown)] == []
