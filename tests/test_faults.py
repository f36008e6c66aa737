"""A build that meets trouble says so, leaves whole files, harms nothing of the DM's, and the next one is right."""

import errno
import itertools
import json
import os
import resource
import shutil
import signal
import time
from pathlib import Path

import pytest
from filelock import FileLock

from tests.pressroom import clean_output, differences, output, shorten_rules, without_pango

pytest_plugins = ["tests.pressroom"]
pytestmark = pytest.mark.usefixtures("warm_workers")


@pytest.fixture
def edited(table):
    """Built without PDFs, and then changed so that the next build adds, replaces and removes files."""
    shorten_rules(table)
    table.challenge("title: The ferry\nlevel: 3\npublish: true", "ferry")
    gone = table.challenge("title: The vault\nlevel: 3\npublish: true", "vault")
    table.ok("build", "--no-pdf")
    gone.unlink()
    table.challenge("title: A new ferry\nlevel: 4\npublish: true", "ferry")
    table.challenge("title: The bridge\nlevel: 3", "bridge")
    return table


def assert_next_build_is_right(table, *flags):
    table.ok("build", *flags)
    assert differences(output(table), clean_output(table, *flags)) == []


def workers_of(process):
    """Waits until there is one."""
    while process.poll() is None:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        if found := [int(pid) for pid in children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]:
            return found
        time.sleep(0.002)
    pytest.fail(process.stderr.read())


needs_proc = pytest.mark.skipif(not os.path.exists("/proc/thread-self/children"), reason="finds workers through /proc")


@needs_proc
@pytest.mark.parametrize(
    "blow, moment",
    [
        ("Ctrl-C", "as a worker starts"),
        *((one, "among the PDFs") for one in ("Ctrl-C", "a killed worker", "a killed build")),
    ],
)
def test_an_interruption_changes_nothing(edited, tmp_path, blow, moment):
    before, scratch = output(edited), tmp_path / "scratch"
    scratch.mkdir()
    process = edited.spawn("build", "--jobs", 1, start_new_session=True, env={"TMPDIR": str(scratch)})
    (worker,) = workers_of(process)
    if moment == "among the PDFs":
        assert "Making PDFs" in process.stdout.readline()
    target, number, status, message = {
        "Ctrl-C": (-process.pid, signal.SIGINT, 130, "Interrupted"),
        "a killed worker": (worker, signal.SIGKILL, 1, "a worker was killed"),
        "a killed build": (process.pid, signal.SIGKILL, -signal.SIGKILL, ""),
    }[blow]
    os.kill(target, number)
    _, err = process.communicate(timeout=120)  # the pipes close only when every worker has gone too
    assert process.returncode == status and message in err
    if message:
        assert len(err.splitlines()) == 1 and list(scratch.iterdir()) == []
    assert differences(output(edited), before) == []
    assert_next_build_is_right(edited, "--no-pdf")


@pytest.mark.parametrize(
    "fault, message, first",
    [(OSError(errno.ENOSPC, "No space left on device"), "free some space", 0), (KeyboardInterrupt(), "Interrupted", 2)],
    ids=["full disk", "Ctrl-C"],
)
def test_trouble_part_way_leaves_whole_files(edited, tmp_path, monkeypatch, fault, message, first):
    old, new = output(edited), clean_output(edited, "--no-pdf")
    shutil.copytree(edited.root, tmp_path / "saved")
    write, replace = Path.write_bytes, os.replace

    def write_half_first(path, data):
        write(path, data[: len(data) // 2])
        step(path)
        write(path, data)

    def step(path):
        if Path(path).is_relative_to(edited.root) and next(steps) >= failing:
            raise fault

    for failing in itertools.count(first, 5):
        steps = itertools.count()
        shutil.rmtree(edited.root)
        shutil.copytree(tmp_path / "saved", edited.root)
        with monkeypatch.context() as patched:
            patched.setattr(Path, "write_bytes", write_half_first)
            patched.setattr(os, "replace", lambda draft, place: step(place) or replace(draft, place))
            result = edited.run("build", "--no-pdf")
        if result.status == 0:
            break
        assert message in result.err
        for path, data in output(edited).items():
            assert json.loads(data) if path.endswith(".skillsheet.json") else data in (old.get(path), new.get(path))
        if failing % 2:
            shutil.rmtree(edited.root / ".skillsheet-cache")
        edited.ok("build", "--no-pdf")
        assert differences(output(edited), new) == [], failing
    assert failing > 10


def test_a_write_that_the_system_cuts_short_changes_nothing(edited):
    before = output(edited)
    result = edited.run_apart("build", "--no-pdf", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9)))
    assert result.status == 1 and "File too large" in result.err
    assert differences(output(edited), before) == []
    assert_next_build_is_right(edited, "--no-pdf")


def test_a_pdf_locked_by_a_viewer_holds_up_nothing_else(edited, monkeypatch):
    edited.ok("build")
    edited.challenge("title: A private ferry\nlevel: 4", "ferry")
    locked, replace = "dm/pdf/ferry-dm.pdf", os.replace

    def refuse_as_windows_does(draft, place):
        if place == edited.root / locked:
            raise PermissionError(errno.EACCES, "Access is denied", str(draft), None, str(place))
        replace(draft, place)

    with monkeypatch.context() as patched:
        patched.setattr(os, "replace", refuse_as_windows_does)
        result = edited.run("build")
    assert result.status == 1 and f"{locked}: Access is denied; close any program" in result.err
    clean = clean_output(edited)
    assert differences(output(edited), clean) == ["dm/.skillsheet.json", locked]
    assert "Making PDFs: 1\n" in edited.ok("build").out
    assert differences(output(edited), clean) == []


def test_builds_at_once_take_turns(edited):
    before = output(edited)
    with FileLock(edited.root / ".skillsheet-cache" / "lock"):
        builds = [edited.spawn("build", "--no-pdf") for _ in range(2)]
        assert all("Another build is running" in build.stderr.readline() for build in builds)
        assert differences(output(edited), before) == []
    outs = [build.communicate(timeout=120)[0] for build in builds]
    assert [build.returncode for build in builds] == [0, 0]
    assert sorted("(0 files written" in out for out in outs) == [False, True]
    assert differences(output(edited), clean_output(edited, "--no-pdf")) == []


@pytest.mark.parametrize("lost", [".skillsheet-cache", "site/.skillsheet.json"])
def test_only_our_own_files_are_removed(edited, lost):
    own = {name: name.encode() for name in ("CNAME", ".git/HEAD", "challenges/mine.html", "pdf/vault-dm.pdf")}
    for name, data in own.items():
        edited.write(f"../site/{name}", data)
    edited.write("../site/.skillsheet-0a1b.part", "left by a killed build")
    place = edited.root / lost
    shutil.rmtree(place) if place.is_dir() else place.unlink()
    edited.ok("build", "--no-pdf")
    expected = clean_output(edited, "--no-pdf") | {f"site/{name}": data for name, data in own.items()}
    assert differences(output(edited), expected) == []


def test_a_file_of_the_dms_is_not_overwritten(edited):
    edited.write("../dm/challenges/bridge.html", "My own work")
    before = output(edited)
    assert "dm/challenges/bridge.html is in the way" in edited.run("build", "--no-pdf").err
    assert differences(output(edited), before) == []


@pytest.mark.parametrize("linked", ["site", "site/challenges", ".skillsheet-cache"])
def test_a_link_leads_no_write_outside(edited, tmp_path, linked):
    outside = tmp_path / "outside"
    (edited.root / linked).rename(outside)
    (edited.root / linked).symlink_to(outside)
    before = edited.files(outside)
    result = edited.run("build", "--no-pdf")
    assert result.status == 1 and "link to another place" in result.err
    assert differences(edited.files(outside), before) == []


def test_a_ledger_cannot_name_a_file_outside(edited):
    own = [edited.write("../notes.txt", "Mine"), edited.write("../site/.git/HEAD", "Mine")]
    names = ["../notes.txt", str(own[0]), "challenges/../../notes.txt", ".git/HEAD"]
    edited.write("../site/.skillsheet.json", json.dumps(dict.fromkeys(names, "")))
    edited.ok("build", "--no-pdf")
    assert [path.read_text() for path in own] == ["Mine", "Mine"]


@pytest.mark.parametrize(
    "name, text, place",
    [
        ("challenges/bad.yaml", "title: Bad\nsucesses: 3", "content/challenges/bad.yaml:2: "),
        ("campaign.yaml", "paper: a9", "content/campaign.yaml:1: "),
        ("modules/book.yaml", "title: Book\nchallenges: [vault]", "content/modules/book.yaml:2: "),
        ("pages/lore.md", "# Lore\n\n![Map](lost.png)", "content/pages/lore.md:3: "),
        ("../templates/web/dm.html", "<p>\n{{ nothing }}", "templates/web/dm.html:2: "),
        ("../templates/print/custom.css", "h1 { background: url(lost.png) }", "templates/print/custom.css:1: "),
    ],
)
def test_bad_input_leaves_the_output_as_it_was(edited, name, text, place):
    before = output(edited)
    edited.write(name, text)
    result = edited.run("build")
    assert result.status == 1 and place in result.err
    assert differences(output(edited), before) == []


def test_without_pango_only_pdfs_are_lacking(edited, tmp_path):
    before, env = output(edited), without_pango(tmp_path)
    result = edited.run_apart("build", env=env)
    assert (result.status, result.out.count("WeasyPrint")) == (1, 0) and "apt install libpango" in result.err
    assert differences(output(edited), before) == []
    assert [edited.run_apart(*command, env=env).status for command in (["check"], ["build", "--no-pdf"])] == [0, 0]
    assert differences(output(edited), clean_output(edited, "--no-pdf")) == []
