"""Imports run one way, as docs/architecture.md says."""

import ast
import subprocess
import sys

import pytest

from tests.table import PROJECT

LAYERS = ["", "model", "rules", "content", "views", "pages", "paper", "build", "preview", "cli"]
SOLE_USERS = {
    "yaml": "content",
    "markdown_it": "content",
    "jinja2": "pages",
    "weasyprint": "paper",
    "pypdfium2": "paper",
    "watchfiles": "preview",
    "click": "cli",
    "rich": "cli",
}
IMPURE = {"os", "io", "pathlib", "subprocess", "shutil", "tempfile", "random", "time", "markupsafe"}
SOURCES = [path for path in sorted((PROJECT / "generator").rglob("*.py")) if path.name != "__main__.py"]


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def layer_of(parts):
    return parts[1] if parts[1] in LAYERS else ""


def test_each_part_imports_only_from_those_above_it():
    assert {path.parent.name for path in (PROJECT / "generator").glob("*/__init__.py")} == set(LAYERS[1:])
    for path in SOURCES:
        own = layer_of(path.relative_to(PROJECT).parts)
        for name in imports_of(path):
            assert SOLE_USERS.get(name[0], own) == own, (path, name)
            assert own not in ("model", "rules") or name[0] not in IMPURE, (path, name)
            assert name[0] != "generator" or LAYERS.index(layer_of(name)) <= LAYERS.index(own), (path, name)


@pytest.mark.parametrize(
    "arguments, unwanted",
    [(["--help"], {"pydantic", "yaml", "jinja2", "rich"}), (["check"], {"weasyprint", "jinja2", "PIL", "rich"})],
)
def test_quick_commands_import_only_what_they_need(table, arguments, unwanted):
    table.challenge("title: Quick\nlevel: 5\n")
    command = [sys.executable, "-X", "importtime", "-m", "generator", *arguments]
    log = subprocess.run(command, cwd=table.root, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "click" in imported and not imported & unwanted
