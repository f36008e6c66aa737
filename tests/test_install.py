"""Installed away from the checkout, from a wheel or a git URL, the command has all that it needs."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.table import PROJECT

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def run(*command, cwd, **variables):
    result = subprocess.run(command, cwd=cwd, env={**os.environ, **variables}, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The files that git tracks or would add, committed as they stand to a repository of their own."""
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=PROJECT).split("\0"):
        if (PROJECT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT / name, copy / name)
    run("git", "init", "-q", cwd=copy)
    run("git", "add", "--force", ".", cwd=copy)
    settings = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    run("git", *settings, "commit", "-qm", "Copy", cwd=copy)
    return copy


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """Built from a checkout that has been used, with the leavings that this brings."""
    for name in ("dm/index.html", "site/index.html", ".skillsheet-cache/dm.json", "generator/__pycache__/folder.pyc"):
        (repository / name).parent.mkdir(exist_ok=True)
        (repository / name).write_text("left over")
    folder = tmp_path_factory.mktemp("wheel")
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, repository, cwd=folder)
    (built,) = folder.glob("*.whl")
    return built


def test_the_wheel_holds_the_code_the_templates_and_the_content_and_nothing_else(repository, wheel):
    tracked = run("git", "ls-files", "-z", "generator", "content", "templates", cwd=repository).split("\0")[:-1]
    expected = {name if name.startswith("generator/") else f"generator/data/{name}" for name in tracked}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_init_then_build(request, repository, tmp_path, source):
    installed, game = tmp_path / "installed", tmp_path / "my game"
    game.mkdir()
    origin = request.getfixturevalue("wheel") if source == "wheel" else f"git+{repository.as_uri()}"
    run(*PIP, "install", "--no-deps", "--no-compile", "--target", installed, origin, cwd=game)

    # The libraries come from the test environment, whose own Skillsheet stands later on the path.
    def run_installed(*command):
        return run(*command, cwd=game, PYTHONPATH=str(installed))

    content = run_installed(sys.executable, "-c", "from generator.locations import OWN_CONTENT; print(OWN_CONTENT)")
    assert Path(content.strip()) == installed.resolve() / "generator" / "data" / "content"

    command = installed / "bin" / "skillsheet"
    run_installed(command, "init")
    run_installed(command, "new", "My own")
    run_installed(command, "build")
    assert "The Sinking Archive" in (game / "site" / "index.html").read_text(encoding="utf-8")
    for name in ("dm/pdf/archive-dm.pdf", "dm/pdf/my-own-dm.pdf", "site/pdf/archive-player.pdf"):
        assert (game / name).read_bytes().startswith(b"%PDF")
    run_installed(command, "init", "--all")
    assert "weigh-house: tiered" in run_installed(command, "check", "--strict")
