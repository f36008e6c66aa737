"""skillsheet publish, against a bare repository in the test's own folder."""

import os
import subprocess

import pytest

from generator.build import publishing


def git(place, *arguments):
    command = ["git", "-C", place, "-c", "user.name=Test", "-c", "user.email=test@localhost", *arguments]
    return subprocess.run(command, check=True, capture_output=True).stdout


class Host:
    """Stands for GitHub."""

    def __init__(self, place):
        self.place = place
        place.mkdir()
        git(place, "init", "--bare")

    def files(self, branch="gh-pages"):
        names = git(self.place, "ls-tree", "-rz", "--name-only", branch).decode().split("\0")[:-1]
        return {name: git(self.place, "show", f"{branch}:{name}") for name in names}

    def commits(self, branch="gh-pages"):
        return git(self.place, "rev-list", branch).split()

    def commit(self, name, text, *flags, branch="gh-pages"):
        """Somebody else's commit. With no text it deletes the file."""
        clone = self.place.with_name(os.urandom(4).hex())
        git(self.place, "clone", ".", clone)
        exists = git(self.place, "branch", "--list", branch)
        git(clone, "checkout", *([] if exists else ["--orphan"]), branch)
        (clone / name).write_text(text) if text else (clone / name).unlink()
        git(clone, "add", "--all")
        git(clone, "commit", *(flags or ["-m", f"Change {name}"]))
        git(clone, "push", "--force", "origin", branch)


@pytest.fixture
def host(tmp_path, table, monkeypatch):
    settings = tmp_path / "gitconfig"
    (tmp_path / "ignore").write_text("*.html\n")
    settings.write_text(f"[user]\nuseConfigOnly = true\n[core]\nautocrlf = input\nexcludesFile = {tmp_path}/ignore\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(settings))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    table.challenge("title: The Ferry\nlevel: 3\npublish: true\nnotes: Zarquon", "fähre über")
    table.challenge("title: Zarquon Returns\nlevel: 3", "private")
    return Host(tmp_path / "host.git")


def publish(table, remote, *flags):
    return table.run("publish", remote, "--no-pdf", *flags)


def test_the_branch_holds_the_site_and_nothing_else(table, host):
    table.write("../site/.gitignore", "*\n")
    table.write("../site/.git/config", "Zarquon")
    table.write("../site/CNAME", "dnd.example.org\r\n")
    table.write('../site/maps/"old" map.txt', "A map")
    (table.root / "site" / "mine").symlink_to(table.root / "dm")
    (table.root / "site" / "one.html").symlink_to(table.root / "dm" / "challenges" / "private.html")
    result = publish(table, "../host.git")
    assert result.status == 0, result.err
    assert "Left out site/mine" in result.err and "Left out site/one.html" in result.err
    expected = {name: data for name, data in table.files("site").items() if name[0] != "." and name != "one.html"}
    pushed = host.files()
    assert pushed == expected | {".nojekyll": b""}
    assert "challenges/fähre über.html" in pushed
    assert not any(b"Zarquon" in data for data in pushed.values())
    assert not (table.root / ".git").exists()


def test_a_withdrawn_page_leaves_no_history(table, host):
    publish(table, host.place, "--branch", "web/live")
    first = host.commits("web/live")
    assert "up to date already" in publish(table, host.place, "--branch", "web/live").out
    assert host.commits("web/live") == first
    table.challenge("title: The Ferry\nlevel: 3", "fähre über")
    assert publish(table, host.place.as_uri(), "--branch", "web/live").status == 0
    assert len(host.commits("web/live")) == 1
    assert not any("fähre" in name or b"The Ferry" in data for name, data in host.files("web/live").items())


def test_a_named_remote_is_used_and_the_dms_repository_is_untouched(table, host, monkeypatch):
    git(table.root, "init")
    git(table.root, "remote", "add", "origin", "../host.git")
    git(table.root, "add", "content")
    git(table.root, "commit", "-m", "Zarquon")
    before = table.files(".git")
    with monkeypatch.context() as as_in_a_hook:
        as_in_a_hook.setenv("GIT_DIR", str(table.root / ".git"))
        as_in_a_hook.setenv("GIT_INDEX_FILE", str(table.root / ".git" / "index"))
        assert publish(table, "origin").status == 0
    assert "own repository" in publish(table, ".").err
    assert "remotes (origin)" in publish(table, "orign").err
    assert table.files(".git") == before
    assert "index.html" in host.files()
    assert b"Zarquon" not in git(host.place, "cat-file", "--batch-all-objects", "--batch")


@pytest.mark.parametrize("flags", [None, (), ("--amend", "--no-edit")], ids=["theirs", "added to", "amended"])
def test_somebody_elses_work_is_never_overwritten(table, host, flags):
    if flags is not None:
        publish(table, host.place)
    host.commit("essay.txt", "Years of work", *(flags or ()))
    before = host.commits()
    result = publish(table, host.place)
    assert result.status == 1 and "did not make" in result.err and "--branch" in result.err
    assert host.commits() == before


def test_a_domain_set_on_github_is_kept_until_it_is_removed_there(table, host):
    publish(table, host.place)
    host.commit("CNAME", "old.example.org")
    host.commit("CNAME", "dnd.example.org")
    for title in ("Second", "Third"):
        table.challenge(f"title: {title}\nlevel: 3\npublish: true")
        assert publish(table, host.place).status == 0
        assert host.files()["CNAME"] == b"dnd.example.org" and len(host.commits()) == 1
    own = table.write("../site/CNAME", "new.example.org")
    assert "from dnd.example.org to new.example.org" in publish(table, host.place).out
    own.unlink()
    host.commit("CNAME", None)
    table.challenge("title: Fourth\nlevel: 3\npublish: true")
    assert publish(table, host.place).status == 0
    assert "CNAME" not in host.files()


@pytest.mark.parametrize("exists", [False, True])
def test_a_push_that_lands_meanwhile_survives(table, host, monkeypatch, exists):
    if exists:
        publish(table, host.place)
    table.challenge("title: New\nlevel: 3\npublish: true")
    look = publishing._our_tip

    def look_and_be_overtaken(*arguments):
        tip = look(*arguments)
        host.commit("essay.txt", "Just in time")
        return tip

    monkeypatch.setattr(publishing, "_our_tip", look_and_be_overtaken)
    result = publish(table, host.place)
    assert result.status == 1 and "changed just now" in result.err
    assert host.files()["essay.txt"] == b"Just in time"


def test_nothing_is_pushed_after_a_slip(table, host, tmp_path, monkeypatch):
    assert publish(table, host.place, "--branch", "two words").status == 2
    assert 'no repository "nowhere"' in publish(table, "nowhere").err
    assert "nothing was published" in publish(table, (tmp_path / "missing").as_uri()).err
    table.challenge("title: Bad\nsucesses: 3")
    assert "test.yaml:2" in publish(table, host.place).err
    assert git(host.place, "for-each-ref") == b""
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs git" in publish(table, host.place).err
