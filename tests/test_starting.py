"""skillsheet init and skillsheet new."""

import json
import re
import subprocess

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.table import Table

LIBRARY_SIZE = 18


@pytest.fixture
def empty(table):
    (table.root / "content" / "challenges").rmdir()
    (table.root / "content").rmdir()
    return table


def challenge_files(table):
    return sorted((table.root / "content" / "challenges").iterdir())


def title_in(path):
    return yaml.safe_load(path.read_bytes())["title"]


def problems_besides_fonts(table):
    """Which scripts can be printed depends on the machine's fonts."""
    return [problem for problem in table.problems() if "no font here" not in problem[2]]


def seen_by_git(table):
    subprocess.run(["git", "init", "-q"], cwd=table.root, check=True)
    command = ["git", "ls-files", "--others", "--exclude-standard"]
    return subprocess.run(command, cwd=table.root, check=True, capture_output=True, text=True).stdout.splitlines()


def test_init_gives_a_few_challenges_of_each_system_that_build_with_no_warning(empty):
    assert "skillsheet build" in empty.ok("init").out
    challenges = empty.report()["challenges"]
    assert len(challenges) == 5
    assert {one["system"] for one in challenges} == {"tiered", "party-scaled", "ilisara"}
    assert "warning" not in empty.ok("build", "--no-pdf").err
    assert "challenges/archive.html" in empty.files("site")


def test_init_all_adds_the_library_and_none_of_the_built_in_data(empty):
    empty.ok("init")
    empty.ok("init", "--all")
    empty.ok("check", "--strict")
    others = {name for name in empty.files("content") if not name.startswith("challenges/")}
    assert len(challenge_files(empty)) == LIBRARY_SIZE
    assert others == {
        "campaign.yaml",
        "images/weigh-house.png",
        "modules/geese.yaml",
        "modules/river.yaml",
        "pages/your-turn.md",
        "parties/lantern-company.yaml",
        "parties/old-hands.yaml",
        "rules/five-lengths.yaml",
    }


def test_init_makes_the_folder_and_says_how_to_get_there(empty):
    assert 'cd "Tuesday night/игра"' in empty.ok("init", "Tuesday night/игра").out
    empty.ok("check", "--strict", "Tuesday night/игра")


def test_init_from_inside_content_does_not_nest_a_second_folder(table):
    table.ok("init", "content/challenges")
    assert [path.suffix for path in challenge_files(table)] == [".yaml"] * 5


@pytest.mark.parametrize(
    "name", ["challenges/archive.yaml", "challenges/old/Archive.YML", "campaign.yaml", "Campaign.yml"]
)
def test_init_keeps_what_is_there_and_adds_no_namesake(table, name):
    mine = table.write(name, "title: Mine\nlevel: 4\n")
    assert f"Kept content/{name}" in table.ok("init").out
    assert mine.read_text() == "title: Mine\nlevel: 4\n"
    table.ok("check", "--strict")


def test_init_twice_changes_nothing(empty):
    empty.ok("init", "--all")
    before = empty.files(".")
    assert "Wrote 0 files" in empty.ok("init", "--all").out
    assert empty.files(".") == before


def test_init_does_not_write_through_a_broken_link(table, tmp_path):
    (table.root / ".gitignore").symlink_to(tmp_path / "elsewhere")
    assert "Kept .gitignore" in table.ok("init").out
    assert not (tmp_path / "elsewhere").exists()


def test_a_file_in_the_way_is_named(empty):
    (empty.root / "content").write_text("mine")
    result = empty.run("init")
    assert result.status == 1 and "content" in result.err
    assert empty.files(".") == {"content": b"mine"}


@pytest.mark.parametrize("system", ["ilisara", "party-scaled"])
def test_the_samples_do_not_depend_on_the_campaigns_system(table, system):
    table.write("campaign.yaml", f"system: {system}\nlevel: 12\n")
    table.ok("init", "--all")
    table.ok("check", "--strict")


@pytest.mark.parametrize("own_rules", [None, "*.bak\n"])
def test_git_sees_nothing_that_is_built(empty, own_rules):
    if own_rules:
        (empty.root / ".gitignore").write_text(own_rules)
    empty.ok("init")
    empty.ok("build", "--no-pdf")
    seen = seen_by_git(empty)
    assert "content/challenges/archive.yaml" in seen and "site/.gitignore" in seen
    assert [name for name in seen if name.startswith(("dm/", "site/", ".skillsheet")) and "gitignore" not in name] == []
    assert own_rules in (None, (empty.root / ".gitignore").read_text())


def test_each_yaml_file_points_to_a_schema_that_accepts_it(empty):
    empty.ok("init", "--all")
    empty.ok("new", "Mine")
    paths = list(empty.root.rglob("*.yaml"))
    assert len(paths) > LIBRARY_SIZE
    for path in paths:
        text = path.read_text(encoding="utf-8")
        address = re.match(r"# yaml-language-server: \$schema=(\.\./.*)\n", text)[1]
        validator = jsonschema.Draft7Validator(json.loads((path.parent / address).read_bytes()))
        validator.validate(yaml.safe_load(text))
        assert not validator.is_valid({"title": "A slip", "characters": [], "sucesses": 4})


def test_each_setting_in_the_starter_files_can_be_switched_on(empty):
    empty.ok("init")
    empty.ok("new", "Mine")
    for name in ("campaign.yaml", "challenges/mine.yaml"):
        text = (empty.root / "content" / name).read_text()
        switched, count = re.subn(r"(?m)^# (?=[a-z_]+:|  )", "", text)
        assert count > 5
        empty.write(name, switched)
    empty.ok("check", "--strict")


PARTIES = {
    "none": None,
    "alone": "characters: [{name: Ida, level: 1}]",
    "untrained": "characters: [{name: Ida, level: 20}, {name: Bo, level: 19}, {name: Cy, level: 20}]",
    "no levels": "characters: [{name: Ida, bonuses: {Arcana: +7}}, {name: Bo, bonuses: {Athletics: +5}}]",
}


@pytest.mark.parametrize("party", PARTIES)
@pytest.mark.parametrize("system", ["tiered", "party-scaled", "ilisara", "ours"])
def test_new_passes_as_written_in_any_campaign(table, system, party):
    table.write("rules/ours.yaml", "extends: ilisara\ndefault_difficulty: hard\n")
    table.write("campaign.yaml", f"system: {system}\n")
    if PARTIES[party]:
        table.write("party.yaml", PARTIES[party])
    table.ok("new", "The", "Burning", "Mill")
    assert f"the-burning-mill: {system}," in table.ok("check", "--strict").out


@pytest.mark.parametrize(
    "name, text", [("campaign.yaml", "level: 9"), ("party.yaml", "characters: [{name: Ida, level: 9}]")]
)
def test_new_follows_the_folders_level(table, name, text):
    table.write(name, text)
    table.ok("new", "Mine")
    assert table.report()["challenges"][0]["xp"] == 1100
    table.write(name, text.replace("9", "10"))
    assert table.report()["challenges"][0]["xp"] == 1200


def test_a_new_challenge_is_private(table):
    table.ok("new", "The Butler Did It")
    table.ok("build", "--no-pdf")
    assert "challenges/the-butler-did-it.html" in table.files("dm")
    assert not any(b"Butler" in data for data in table.files("site").values())


@pytest.mark.parametrize(
    "title, slug",
    [
        ("No", "no"),
        ('Room #3: the "King\'s" \\ $title', "room-3-the-kings-title"),
        ("../../Up and out", "up-and-out"),
        ("Ёлка у моста", "ёлка-у-моста"),
        ("沈む書庫", "沈む書庫"),
        ("नदी का पुल", "नदी-का-पुल"),
        ("❤️ ???", "challenge"),
        ("CON", "con-challenge"),
        ("𠮷" * 300, "𠮷" * 48),
    ],
    ids=range(9),
)
def test_new_keeps_the_title_and_makes_a_safe_name(table, title, slug):
    table.ok("new", title)
    (path,) = challenge_files(table)
    assert (path.name, title_in(path)) == (f"{slug}.yaml", title)
    assert problems_besides_fonts(table) == []


@settings(max_examples=25)
@given(title=st.text(max_size=40))
def test_any_title_gives_a_sound_file_or_a_refusal(tmp_path_factory, title):
    table = Table(tmp_path_factory.mktemp("game"))
    status = table.run("new", "--", title).status
    assert (status, len(challenge_files(table))) in ((0, 1), (2, 0))
    assert problems_besides_fonts(table) == []


def test_new_reads_any_script_in_an_ascii_locale(table):
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert table.run_apart("new", "Ёлка", env=ascii_locale).status == 0
    assert title_in(table.root / "content" / "challenges" / "ёлка.yaml") == "Ёлка"


@pytest.mark.parametrize("title, cause", [(" ", "empty"), ("x" * 301, "too long")], ids=["empty", "long"])
def test_new_refuses_a_title_that_cannot_be_used(table, title, cause):
    result = table.run("new", title)
    assert result.status == 2 and cause in result.err
    assert table.files(".") == {}


@pytest.mark.parametrize("name", ["the-mill.yaml", "The-Mill.YML", "old/the_mill.yaml"])
def test_new_takes_another_name_when_the_slug_is_in_use(table, name):
    mine = table.write(f"challenges/{name}", "title: Mine\nlevel: 4\n")
    assert "content/challenges/the-mill-2.yaml" in table.ok("new", "The Mill").out
    assert "content/challenges/the-mill-3.yaml" in table.ok("new", "The Mill").out
    assert title_in(mine) == "Mine"
    table.ok("check", "--strict")


def test_new_names_the_line_of_a_broken_campaign(table):
    table.write("campaign.yaml", "title: Ours\nsystem: teired\n")
    result = table.run("new", "Mine")
    assert result.status == 1 and "content/campaign.yaml:2:" in result.err
    assert challenge_files(table) == []


def test_outside_a_folder_new_writes_a_lone_file(empty):
    (empty.root / "The-Mill.yml").write_text("mine")
    assert "skillsheet print the-mill-2.yaml" in empty.ok("new", "The Mill").out
    assert {path.name for path in empty.root.iterdir()} == {".schemas", "The-Mill.yml", "the-mill-2.yaml"}
    empty.ok("check", "--strict", "the-mill-2.yaml")
