"""Pushing site/ as a branch of one commit, from a scratch repository that never sees another file."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from generator.build.git import Git, GitFailed, Remote
from generator.problems import Stop

_COMMITTER = "Skillsheet <skillsheet@localhost>"
_SUBJECT = "Publish the players' site with Skillsheet"
_DEPTH = 50  # room for the commits that GitHub adds as a domain is set and changed
_NEW = "refs/heads/new"


@dataclass(frozen=True)
class Publication:
    files: int
    is_new: bool
    links: list[Path]  # left out, since one may lead to a secret
    domain: str
    earlier_domain: str


def is_branch_name(branch: str) -> bool:
    return bool(Git(Path(".")).answer("check-ref-format", "--normalize", f"refs/heads/{branch}")) and branch[0] != "/"


def publish(site: Path, remote: Remote, branch: str) -> Publication:
    paths = sorted(_contents(site))
    files = {path.relative_to(site).as_posix(): path.read_bytes() for path in paths if not path.is_symlink()}
    files[".nojekyll"] = b""
    with tempfile.TemporaryDirectory(prefix="skillsheet-", ignore_cleanup_errors=True) as scratch:
        git = Git(Path(scratch), ("--git-dir=.",))
        try:
            git("init", "--bare", "--template=")
            for name, value in remote.settings:
                git("config", "--add", name, value)
            tip = _our_tip(git, remote, branch)
            # GitHub keeps a custom domain in this file, and forgets it if the file goes.
            earlier_domain = git.answer("cat-file", "blob", f"{tip}:CNAME") if tip else ""
            if earlier_domain:
                files.setdefault("CNAME", os.fsencode(earlier_domain))
            git("fast-import", "--quiet", "--date-format=now", feed=b"".join(_commit(files)))
            is_new = not tip or git("rev-parse", f"{tip}^{{tree}}") != git("rev-parse", f"{_NEW}^{{tree}}")
            if is_new:
                _push(git, remote, branch, tip)
        except GitFailed as error:
            raise Stop(f"nothing was published; check the address, and that you may push to it. Git said:\n{error}")
    links = [path for path in paths if path.is_symlink()]
    return Publication(len(files), is_new, links, os.fsdecode(files.get("CNAME", b"")).strip(), earlier_domain.strip())


def _contents(folder: Path) -> Iterator[Path]:
    """Files and links. Hidden ones are the tools' own, such as .git and the ledger."""
    for path in folder.iterdir():
        if path.name == ".well-known" or not path.name.startswith("."):
            if path.is_symlink() or path.is_file():
                yield path
            elif path.is_dir():
                yield from _contents(path)


def _our_tip(git: Git, remote: Remote, branch: str) -> str:
    """The branch's commit, if there is such a branch. Raises Stop if replacing it would lose somebody's work."""
    ref = f"refs/heads/{branch}"
    if ref not in git("ls-remote", "--", remote.address, ref).split():
        return ""
    git("fetch", "--no-tags", f"--depth={_DEPTH}", "--", remote.address, ref)
    history = git("rev-list", "FETCH_HEAD").split()
    tip, first = history[0], history[-1]
    remedy = "choose another with --branch, or delete that one if nothing on it is needed"
    if git("rev-list", "--format=%cn <%ce> %s", first).splitlines()[1] != f"{_COMMITTER} {_SUBJECT}":
        raise Stop(f'Skillsheet did not make the branch "{branch}", and will not overwrite it; {remedy}')
    touched = git("diff-tree", "--stdin", "--no-commit-id", "-r", "-m", "-z", "--name-only", feed=_lines(history))
    if others := sorted(set(touched.split("\0")) - {"", "CNAME"}):
        raise Stop(f'the branch "{branch}" has changes that Skillsheet did not make ({others[0]}); {remedy}')
    return tip


def _lines(words: list[str]) -> bytes:
    return "".join(f"{word}\n" for word in words).encode()


def _commit(files: dict[str, bytes]) -> Iterator[bytes]:
    """For fast-import, which needs no user name, and heeds no ignore file, filter or line-ending setting."""
    yield _lines([f"commit {_NEW}", f"committer {_COMMITTER} now", f"data {len(_SUBJECT)}", _SUBJECT])
    for name, data in files.items():
        quoted = "".join(f"\\{byte:03o}" for byte in os.fsencode(name))
        yield _lines([f'M 100644 inline "{quoted}"', f"data {len(data)}"])
        yield data


def _push(git: Git, remote: Remote, branch: str, tip: str) -> None:
    ref = f"refs/heads/{branch}"
    try:
        git("push", f"--force-with-lease={ref}:{tip}", "--", remote.address, f"{_NEW}:{ref}")
    except GitFailed as error:
        if "(stale info)" in str(error):
            raise Stop(f'the branch "{branch}" changed just now, so nothing was published; run this again') from None
        raise
