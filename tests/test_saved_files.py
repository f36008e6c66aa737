"""However an editor or a system saves a file, it means the same."""

import re
import unicodedata

import pytest

from tests.samples import FOLDER
from tests.table import Table

ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no-break spaces": lambda text: re.sub("(?m)^ +|(?<=[:-]) ", lambda gap: "\xa0" * len(gap[0]), text).encode(),
    "fenced": lambda text: f"# pasted\n```yaml\n{text}```\n".encode(),
}
YAML_FILES = {name: text for name, text in FOLDER.items() if name.endswith(".yaml")}


def outcome(table, run=Table.run, **options):
    assert run(table, "build", "--no-pdf", **options).status == 0
    return run(table, "check", "--json", **options).out, table.files("dm")["challenges/café.html"]


def filled(root, save=str.encode, rename=str):
    table = Table(root)
    for name, text in YAML_FILES.items():
        table.write(rename(name), save(text))
    return table


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    report, page = outcome(filled(tmp_path_factory.mktemp("usual")))
    assert '"problems": []' in report and "Crème runs down the walls." in page.decode()
    return report, page


@pytest.mark.parametrize("way", SAVED)
def test_saved_another_way(tmp_path, usual, way):
    assert outcome(filled(tmp_path, SAVED[way])) == usual


@pytest.mark.parametrize("ending", [".YAML", ".yml"])
def test_named_another_way(tmp_path, usual, ending):
    def rename(name):
        return unicodedata.normalize("NFD", name).replace(".yaml", ending)

    assert outcome(filled(tmp_path / "мой стол 游戏", rename=rename)) == usual


def test_an_ascii_locale(tmp_path, usual):
    table = filled(tmp_path / "мой стол")
    assert outcome(table, Table.run_apart, env=ASCII_LOCALE) == usual
    table.write("challenges/мост.yaml", "title: Мост\nуровень: 5")
    assert 'мост.yaml:2: unknown key "уровень"' in table.run_apart("check", env=ASCII_LOCALE).err


@pytest.mark.parametrize(
    "save, cause",
    [
        (lambda text: text.encode("cp1252"), "save it as UTF-8"),
        (lambda text: b"{\\rtf1\\ansi " + text.encode(), "rich text"),
        (lambda text: text.encode() + b"\x07", "U+0007"),
    ],
)
def test_what_cannot_be_read_gets_its_cause_in_every_file(tmp_path, save, cause):
    problems = filled(tmp_path, save).report()["problems"]
    assert sorted(one["file"] for one in problems) == sorted(f"content/{name}" for name in YAML_FILES)
    assert all(cause in one["message"] for one in problems)
