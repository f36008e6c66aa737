"""Every example in the manual runs, and prints what the manual shows."""

import re
import shlex
import subprocess

import pytest

from tests.table import PROJECT, Table

PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(yaml|console)\n(.*?)^```", re.M | re.S)


def squeezed(text):
    return " ".join(text.split())


def run_session(table, session):
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.M):
        program, *arguments = shlex.split(command, comments=True)
        if program == "cd":
            table.root = table.root / arguments[0]
        elif program == "git":
            subprocess.run([program, *arguments], cwd=table.root, check=True, capture_output=True)
        else:
            assert program == "skillsheet"
            result = table.run(*arguments)
            assert result.status == 0 or re.search(r"^\S+:\d+: (?!warning)", shown, re.M), (command, result.err)
            for line in shown.splitlines():
                assert squeezed(line) in squeezed(result.out + result.err), command


def check_fragment(folder, fragment):
    needed = {"title": "Example", "level": 5}
    lines = [f"{key}: {value}\n" for key, value in needed.items() if not re.search(f"^{key}:", fragment, re.M)]
    assert Table(folder).numbers("".join(lines) + fragment)["odds"] > 0


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=lambda p: p.name
)
def test_examples(page, table, tmp_path):
    unchecked = False
    for kind, text in BLOCK.findall(page.read_text("utf-8")):
        if kind == "console":
            run_session(table, text)
            unchecked = False
        elif path := re.match(r"# content/(\S+)\n", text):
            table.write(path[1], text.encode())
            unchecked = True
        else:
            check_fragment(tmp_path / "fragment", text)
    assert not unchecked or table.run("check").status == 0, table.problems()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.S)
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", prose):
        assert (page.parent / target).exists(), target
    assert page.name == "README.md" or f"docs/{page.name}" in PAGES[0].read_text("utf-8")
