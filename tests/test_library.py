"""The starter library, as `skillsheet init --all` hands it over."""

import html
import re

import pytest
import yaml
from PyPDF2 import PdfReader

from generator.model.aids import MagicItem
from generator.model.approach import Approach, Role
from generator.model.challenge import Challenge, Complications, Outcome, Picture, Raise, Stage
from tests.table import Table

LONG_ONES = {"glacier", "weigh-house"}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    table = Table(tmp_path_factory.mktemp("library"))
    table.ok("init", "--all")
    return table


@pytest.fixture(scope="module")
def files(library):
    paths = (library.root / "content" / "challenges").iterdir()
    return {path.stem: yaml.safe_load(path.read_bytes()) for path in paths}


def mappings_under(node, key):
    """Every mapping that stands under this key, at any depth."""
    if isinstance(node, list):
        return [found for item in node for found in mappings_under(item, key)]
    if not isinstance(node, dict):
        return []
    own = node.get(key, [])
    return (own if isinstance(own, list) else [own]) + mappings_under(list(node.values()), key)


def test_there_is_no_warning_and_no_foregone_conclusion(library):
    report = library.report()
    assert report["problems"] == []
    assert len(report["challenges"]) == 18
    assert [one["slug"] for one in report["challenges"] if not 0.35 < one["odds"] < 0.9] == []


def test_it_covers_the_systems_tiers_paces_and_kinds_of_scene(library, files):
    systems = [one["system"] for one in library.report()["challenges"]]
    assert min(map(systems.count, ("tiered", "party-scaled", "ilisara"))) >= 4 and "five-lengths" in systems
    levels = [one["level"] for one in files.values() if "level" in one]
    assert {sum(level >= first for first in (1, 5, 11, 17)) for level in levels} == {1, 2, 3, 4}
    assert {one.get("pace") for one in files.values()} >= {"downtime", "in-media-res"}
    tags = {tag for one in files.values() for tag in one.get("tags", [])}
    assert tags >= set("chase heist negotiation ritual journey research escape taming infiltration".split())


def test_all_but_the_three_line_file_have_stakes_and_a_way_on_from_failure(files):
    assert [slug for slug, one in files.items() if len(one) == 3] == ["bishop"]
    for slug, one in files.items():
        has_endings = "outcomes" in one or {"on_success", "on_failure"} <= set(one)
        assert slug == "bishop" or (has_endings and {"goal", "read_aloud", "notes"} <= set(one)), slug


@pytest.mark.parametrize(
    "key, model",
    [
        ("challenges", Challenge),
        ("approaches", Approach),
        ("stages", Stage),
        ("outcomes", Outcome),
        ("magic_items", MagicItem),
        ("complications", Complications),
        ("images", Picture),
        ("raise", Raise),
    ],
)
def test_every_key_has_an_example(files, key, model):
    tree = {"challenges": list(files.values())}
    holders = [key, "npc_help", "spells"] if model is MagicItem else [key]
    used = {name for holder in holders for mapping in mappings_under(tree, holder) for name in mapping}
    assert {field.alias for field in model.__fields__.values()} - used == set()


def test_every_role_has_an_example(files):
    used = {approach.get("role") for approach in mappings_under(list(files.values()), "approaches")}
    assert used >= {role.value for role in Role}


def test_all_but_the_long_ones_fit_one_sheet_of_the_shorter_paper(library, files, tmp_path):
    usual = sorted(files.keys() - LONG_ONES)
    library.ok("print", *usual, "--as", "dm", "--paper", "letter", "-o", tmp_path / "sheets.pdf")
    assert len(PdfReader(tmp_path / "sheets.pdf").pages) == len(usual)


def test_the_site_has_the_published_titles_and_none_of_the_secrets(library, files):
    def words(text):
        return " ".join(re.findall(r"[a-z]+", text.lower()))

    library.ok("build", "--no-pdf")
    site, dm = (
        words(" ".join(html.unescape(data.decode()) for name, data in built.items() if name.endswith(".html")))
        for built in map(library.files, ("site", "dm"))
    )
    for slug, one in files.items():
        assert (words(one["title"]) in site) == one.get("publish", False), slug
        for secret in (words(one[key]) for key in ("notes", "on_success", "on_failure") if key in one):
            assert secret in dm and secret not in site, slug
