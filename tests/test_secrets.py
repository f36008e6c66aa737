"""Nothing private reaches site/ or a players' PDF, and whatever a DM types stays text."""

import io
import json
import subprocess

import html5lib
import pytest
from PIL import Image
from pydantic.fields import SHAPE_LIST
from PyPDF2 import PdfReader
from PyPDF2.generic import IndirectObject, StreamObject

from generator.model.base import model_in
from generator.model.challenge import Challenge
from generator.model.module import Module
from generator.model.party import Party
from generator.model.scalars import Prose
from tests.table import Table

PUBLIC_TEXT = {"title", "goal", "read_aloud"}
# Text that names something else, and so cannot be a marker.
REFERENCES = {"system", "party", "difficulty", "pace", "checks", "situation", "unlocked_by", "cover", "bonuses"}
REQUIRED = {
    "Milestone": {"at": 1},
    "Outcome": {"failures": "0+"},
    "Stage": {"successes": 4},
    "Picture": {"file": "secret-map.png"},
    "Chapter": {"challenge": "open"},
}
HOSTILE = "<script>alert(1)</script> {{ 7*7 }} </style> <!--unsearched--> \"'& <h2>"


def filled(model, text_at, path):
    """A file with text in every field that takes any, found by walking the model."""
    typed = {}
    for field in model.__fields__.values():
        place = f"{path}.{field.alias}"
        if field.alias in REFERENCES or field.alias in REQUIRED.get(model.__name__, {}):
            continue
        if inner := model_in(field):
            value = filled(inner, text_at, place)
        elif issubclass(field.type_, Prose):
            value = text_at(place)
        else:
            continue
        if value:
            typed[field.alias] = [value] if field.shape == SHAPE_LIST else value
    return typed | REQUIRED.get(model.__name__, {})


def picture(colour):
    data = io.BytesIO()
    Image.new("RGB", (40, 30), colour).save(data, "PNG")
    return data.getvalue()


def all_in_pdf(data):
    """Its words as they print, and every object in it: bookmarks, fields, links and metadata."""
    words = subprocess.run(["pdftotext", "-", "-"], input=data, capture_output=True, check=True).stdout.decode()
    reader = PdfReader(io.BytesIO(data))
    objects = [IndirectObject(number, 0, reader).get_object() for number in range(1, reader.trailer["/Size"])]
    streams = [one.get_data().decode("latin-1") for one in objects if isinstance(one, StreamObject)]
    return " ".join([words, *map(repr, objects), *streams])


def all_in(files):
    parts = [all_in_pdf(data) if path.endswith(".pdf") else data.decode("latin-1") for path, data in files.items()]
    return " ".join([*files, *parts]).lower()


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """A built folder, and the marker that stands in each place of its files."""
    table, markers = Table(tmp_path_factory.mktemp("marked")), {}

    def marker(place):
        return markers.setdefault(place, f"zq{len(markers):03}zq")

    table.write("campaign.yaml", "url: https://example.org/game/")
    table.write("images/secret-map.png", picture("red"))
    table.write("party.yaml", json.dumps(filled(Party, marker, "party") | {"level": 5}))
    table.write("modules/book.yaml", json.dumps(filled(Module, marker, "module")))
    table.write("pages/plot.md", f"---\npublish: no\n---\n# {marker('page.title')}\n\n{marker('page.text')}")
    table.challenge(json.dumps(filled(Challenge, marker, "open") | {"publish": True}), "open")
    table.challenge(json.dumps(filled(Challenge, marker, "private")), marker("private.slug"))
    table.ok("build", "--jobs", 1)
    return table, markers


def test_no_marker_of_a_secret_is_in_the_players_site(marked):
    table, markers = marked
    files = table.files("site")
    text = all_in(files)
    assert {place for place, marker in markers.items() if marker in text} == {f"open.{key}" for key in PUBLIC_TEXT}
    assert {"pdf/open-player.pdf", "pdf/open-card.pdf", "pdf/open-player.png", "sitemap.xml"} <= set(files)
    assert [path for path in files if path.startswith(("images/", "modules/")) or "-dm" in path] == []


def test_the_handouts_in_the_dms_copy_hold_no_secret_either(marked):
    table, markers = marked
    handouts = {path: data for path, data in table.files("dm").items() if path.endswith(("-player.pdf", "-card.pdf"))}
    text = all_in(handouts)
    public = {f"{challenge}.{key}" for challenge in ("open", "private") for key in PUBLIC_TEXT}
    assert {place for place, marker in markers.items() if marker in text} == public | {"private.slug"}


def test_the_dms_page_loses_none_of_those_markers(marked):
    table, markers = marked
    page = table.files("dm")["challenges/open.html"].decode()
    assert [place for place, marker in markers.items() if place.startswith("open.") and marker not in page] == []


def test_changing_only_secrets_changes_nothing_in_the_site(table):
    public = {"title": "The Vault", "goal": "Get in.", "read_aloud": "It is dark.", "system": "tiered"}
    public |= {"publish": True, "players_see": [], "failures": 3, "spell_level": 2, "duration": "1 hour"}
    first = {"level": 5, "difficulty": "easy", "dc": 12, "xp": 100, "bonus": 3, "party_size": 3, "other_skills": "no"}
    second = {"level": 12, "difficulty": "hard", "successes": 9, "rounds": 5, "dc_rises": "1 per failure"}
    second |= {"party": "others", "raise": {"dc": 2}, "check_every": "minute", "chance": 50}
    second["stages"] = [{"title": "In", "successes": 4}, {"title": "Out", "successes": 5, "dc": 19}]
    sites = []
    for name, secrets, colour in (("Mira", first, "red"), ("Tam", second, "blue")):
        table.write("images/secret-map.png", picture(colour))
        table.write("parties/others.yaml", f"characters: [{{name: {name}, level: 12}}]")
        table.write("pages/plot.md", f"---\npublish: no\n---\n# {name} did it")
        table.challenge(f"title: {name}\nlevel: 3", f"private-{name}")
        table.challenge(json.dumps(filled(Challenge, lambda place: f"{name} {place}", "") | secrets | public))
        table.ok("build", "--jobs", 1)
        sites.append(table.files("site"))
        assert name in table.files("dm")["challenges/test.html"].decode()
    assert "pdf/test-player.pdf" in sites[0]
    assert [path for path in sites[0] | sites[1] if sites[0].get(path) != sites[1].get(path)] == []
    tried = {*public, *first, *second, *filled(Challenge, str, ""), "pace", "checks", "situation"}
    assert set(Challenge.key_names()) == tried, "a new key must be listed above, as public or as a secret"


def test_the_keys_of_party_scaled_alone_are_secrets_too(table):
    sites = []
    for secrets in ("checks: easy", "checks: challenging\npace: downtime\nsituation: {time: less}"):
        table.challenge(f"title: A\npublish: yes\nsystem: party-scaled\nlevel: 3\nplayers_see: []\n{secrets}")
        table.ok("build", "--no-pdf")
        sites.append(table.files("site"))
    assert sites[0] == sites[1]


def test_withdrawing_a_challenge_removes_every_trace_without_making_pdfs(table):
    table.write("campaign.yaml", "url: https://example.org/")
    table.write("images/view.png", picture("green"))
    text = "title: Quagmire\nlevel: 3\nimage: {file: view.png, players: yes}\npublish: "
    table.challenge(text + "yes", "quagmire")
    table.ok("build", "--jobs", 1)
    assert {"challenges", "pdf", "images"} <= {path.split("/")[0] for path in table.files("site")}
    table.challenge(text + "no", "quagmire")
    table.ok("build", "--no-pdf")
    assert not {"challenges", "pdf", "images"} & {path.split("/")[0] for path in table.files("site")}
    assert "quagmire" not in all_in(table.files("site"))


def test_a_module_is_in_the_site_only_when_it_says_so(table):
    table.challenge("title: Hidden\nlevel: 3\nnotes: The butler did it.")
    table.write("modules/book.yaml", "title: Whodunnit\nchallenges: [test]\npublish_with_secrets: yes")
    table.ok("build", "--jobs", 1)
    files = table.files("site")
    assert b'href="modules/book.pdf"' in files["index.html"]
    assert "butler" in all_in_pdf(files.pop("modules/book.pdf"))
    assert "butler" not in all_in(files)


def test_markup_in_any_field_shows_as_typed(table):
    places = []

    def hostile(place):
        places.append(place)
        return f"{place}={HOSTILE}"

    uncommented = HOSTILE.replace("<!--unsearched-->", "")  # a page's comments are left out
    table.write("images/secret-map.png", picture("red"))
    table.write("campaign.yaml", json.dumps({key: hostile(key) for key in ("title", "author", "description")}))
    table.write("rules/own.yaml", json.dumps({"extends": "tiered", "title": hostile("rules")}))
    table.write("pages/page.md", f"# {HOSTILE}\n\n## {HOSTILE}\n\n{HOSTILE}")
    table.challenge(json.dumps(filled(Challenge, hostile, "") | {"publish": True, "level": 5, "system": "own"}))
    table.ok("build", "--no-pdf")
    for edition, shown in (("dm", places), ("site", [p for p in places if p[0] != "." or p[1:] in PUBLIC_TEXT])):
        pages = {
            path: html5lib.HTMLParser(strict=True, namespaceHTMLElements=False).parse(data.decode())
            for path, data in table.files(edition).items()
            if path.endswith(".html")
        }
        assert [path for path, page in pages.items() if any(script.text for script in page.iter("script"))] == []
        text = "".join(word for path in ("challenges/test.html", "index.html") for word in pages[path].itertext())
        assert [place for place in shown if f"{place}={HOSTILE}" not in text] == []
        assert "".join(pages["pages/page.html"].find(".//main").itertext()).count(uncommented) == 3
