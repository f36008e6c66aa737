"""The website's files, read without a browser."""

import json
import posixpath
import re
import shutil
from fractions import Fraction
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

import html5lib
import pytest

from generator.rules.percent import percent
from tests.table import PROJECT, Table

ODD_SLUG = "50% «ночь» #2 d'or & co"


def parsed(data):
    return html5lib.HTMLParser(strict=True, namespaceHTMLElements=False).parse(data.decode())


def words(element):
    return " ".join("".join(element.itertext()).split())


def data_in(script):
    return json.loads(re.fullmatch(r'Page\.provide\("\w+", (.*)\);\n', script.decode(), re.S)[1])


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    """The starter library, with an address and some awkward names."""
    table = Table(tmp_path_factory.mktemp("starter"))
    shutil.copytree(PROJECT / "content", table.root / "content", dirs_exist_ok=True)
    table.write("campaign.yaml", "title: Tuesdays\ndescription: Our game.\nurl: https://example.org/a&b/")
    table.write(f"rules/{ODD_SLUG}.yaml", "extends: ilisara")
    table.write(f"pages/{ODD_SLUG}.md", "# Lore\n\n## Main\n\n## Gods\n\n## Gods\n\nSee [above](#gods).")
    table.challenge(f'title: Night\npublish: yes\nsystem: "{ODD_SLUG}"\ngoal: Live *until* dawn.', ODD_SLUG)
    table.ok("build", "--no-pdf")
    return table


@pytest.mark.parametrize("edition", ["dm", "site"])
def test_every_page_is_valid_and_every_link_leads_somewhere(starter, edition):
    files = starter.files(edition)
    pages = {path: parsed(data) for path, data in files.items() if path.endswith(".html")}
    ids = {path: [one.get("id") for one in page.iter() if one.get("id")] for path, page in pages.items()}
    links = [
        (path, one.get("href") or one.get("src"))
        for path, page in pages.items()
        for one in page.iter()
        if (one.get("href") or one.get("src")) and one.get("rel") != "canonical"
    ]
    links += [("index.html", row[0]) for row in data_in(files["assets/search-data.js"])]
    links += [("assets/site.css", url) for url in re.findall(r'url\("(.*?)"', files["assets/site.css"].decode())]
    reached = set()
    for source, link in links:
        address = urlsplit(link)
        target = posixpath.join(posixpath.dirname(source), unquote(address.path)) if address.path else source
        reached.add(target := posixpath.normpath(target))
        assert not address.netloc and target in files, (source, link)
        assert not address.fragment or unquote(address.fragment) in ids[target], (source, link)
    assert set(pages) <= reached
    for path, page in pages.items():
        assert len(set(ids[path])) == len(ids[path]) and len(page.findall(".//h1")) == 1, path
        assert all(image.get("alt") is not None for image in page.iter("img")), path


def test_an_address_brings_a_sitemap_and_link_previews(starter):
    files = starter.files("site")
    listed = [one.text for one in ElementTree.fromstring(files["sitemap.xml"]).findall(".//{*}loc")]
    paths = [unquote(url.removeprefix("https://example.org/a&b/")) or "index.html" for url in listed]
    assert sorted(paths) == sorted(path for path in files if path.endswith(".html"))
    tags = {
        one.get("property"): one.get("content") for one in parsed(files[f"challenges/{ODD_SLUG}.html"]).iter("meta")
    }
    assert (tags["og:title"], tags["og:description"]) == ("Night", "Live until dawn.")
    assert tags["og:url"] in listed


def test_the_dms_copy_is_marked_and_asks_not_to_be_indexed(starter):
    for edition in ("dm", "site"):
        for path, data in starter.files(edition).items():
            if path.endswith(".html"):
                marks = [mark in data.decode() for mark in ("noindex", 'class="edition"', "<title>[DM")]
                assert marks + [b"og:url" not in data] == [edition == "dm"] * 4, path
    assert "sitemap.xml" not in starter.files("dm")


@pytest.mark.parametrize(
    "system, phrases",
    [
        ("tiered", ["Sean Whitton", "4–5 at DC 15 65–53%", "XP for each character", "Endurance", "A worked example"]),
        ("party-scaled", ["No Help, no Hold", "party − 1", "What moves the DC", "A worked example"]),
        ("five-lengths", ["Brief43 67%", "Epic123 11%"]),  # a natural 20 counts twice
        ("ilisara", ["Chance to hide", "Enemy aware (−5)", "Staying hidden", "A worked example"]),
    ],
)
def test_a_reference_has_its_rules_tables_and_credit(starter, system, phrases):
    main = parsed(starter.files("site")[f"rules/{system}.html"]).find(".//main")
    assert [phrase for phrase in [*phrases, "Credit"] if phrase not in words(main)] == []
    assert all(heading.get("id") for level in ("h2", "h3") for heading in main.iter(level))


def test_the_comparison_follows_each_systems_own_data(starter):
    page = parsed(starter.files("site")["compare.html"])
    rows = [list(map(words, row)) for row in page.find(".//table[@class='traits']").iter("tr")]
    traits = {column[0]: dict(zip([row[0] for row in rows], column)) for column in zip(*rows)}
    assert [traits[name]["XP"] for name in ("Tiered", "Party-scaled", "Ilisara")] == ["Yes", "No", "No"]
    assert traits["Party-scaled"]["Failures that lose"] == "2 or 3"
    assert traits["Five lengths"]["Counts twice"] == "Natural 20"
    assert "Moderate4 before 3, DC 15 65%" in words(page)


def test_the_calculators_table_agrees_with_check(table):
    table.write("rules/wild.yaml", "extends: tiered\nswitches: {natural_20: double, natural_1: double}")
    table.write("rules/long.yaml", "extends: ilisara\nfailures: none")
    table.ok("build", "--no-pdf")
    expected = {}
    for name, system in data_in(table.files("site")["assets/calculator-data.js"]).items():
        for turn in range(40):
            level, size, length = turn % 20 + 1, turn * 3 % 8 + 1, turn * 7 % 11
            keys = {"title": "A", "system": name, "level": level, "party_size": size, "successes": length or None}
            row = system["rows"][system["levels"][level - 1]["band"]]
            for step, key in enumerate(("pace", "checks", "difficulty"), 1):
                choices = system["choices"][key] or [{"key": None}]
                index = turn // step % len(choices)
                row, keys[key] = row[index], choices[index]["key"]
            answer = system["answers"][row["byLength"][length - 1] if length else row["bySize"][size - 1]]
            expected[f"{name}-{turn}"] = [
                *(answer[key] for key in ("dc", "successes", "failures", "chance")),
                *system["levels"][level - 1]["rewards"][index].values(),
            ]
            table.challenge(json.dumps({key: value for key, value in keys.items() if value}), f"{name}-{turn}")
    assert expected == {
        one["slug"]: [
            *(one[key] for key in ("dc", "successes", "failures")),
            percent(Fraction(one["odds"]).limit_denominator(10**12)),
            *(one[key] for key in ("xp", "spell_level")),
        ]
        for one in table.report()["challenges"]
    }


def test_another_challenge_changes_only_the_index_and_the_search(table):
    table.challenge("title: One\nlevel: 1\npublish: yes", "one")
    table.ok("build", "--no-pdf")
    before = table.files("site")
    table.challenge("title: Two\nlevel: 1\npublish: yes", "two")
    table.ok("build", "--no-pdf")
    changed = {path for path, data in table.files("site").items() if before.get(path) != data and path[0] != "."}
    assert changed == {"challenges/two.html", "index.html", "assets/search-data.js"}


def test_a_dm_can_restyle_and_translate_the_site(table):
    table.write("campaign.yaml", "language: de\naccent: blue")
    table.write("labels/de.yaml", "web_undo: Zurück\nweb_box_success: Erfolg {number}")
    table.write("../templates/web/assets/custom.css", "h1 { color: teal }")
    table.write(
        "../templates/web/frame.html",
        '{% extends "skillsheet/web/frame.html" %}{% block footer %}Dienstags{% endblock %}',
    )
    table.challenge("title: Eins\nlevel: 1\npublish: yes")
    table.ok("build", "--no-pdf")
    files = table.files("site")
    page = files["challenges/test.html"].decode()
    assert files["assets/custom.css"] == b"h1 { color: teal }" and b"#1f4a86" in files["assets/site.css"]
    assert all(text in page for text in ('lang="de"', "Zurück", "Erfolg {number}", "Dienstags", "custom.css"))
