"""Running git, and finding the repository that the DM means."""

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from generator.problems import Stop

# Inside a git hook these would point every command at the DM's own repository.
_LOCATIONS = re.compile(r"GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|NAMESPACE|QUARANTINE_PATH|.*OBJECT_DIRECTOR\w+)")
_ACCESS_SETTINGS = r"^(credential|http|ssh)\.|^core\.(sshcommand|askpass)$"


class GitFailed(Stop):
    """The message is git's own."""


@dataclass(frozen=True)
class Git:
    directory: Path
    flags: tuple[str, ...] = ()

    def __call__(self, *arguments: str, feed: bytes = b"") -> str:
        environment = {name: value for name, value in os.environ.items() if not _LOCATIONS.fullmatch(name)}
        command = ["git", "-C", str(self.directory), *self.flags, *arguments]
        try:
            done = subprocess.run(command, input=feed, capture_output=True, env=environment)
        except FileNotFoundError:
            raise Stop("publishing needs git; install it, or upload site/ to any web host yourself") from None
        if done.returncode:
            raise GitFailed(done.stderr.decode(errors="replace").strip().rstrip("."))
        return os.fsdecode(done.stdout).removesuffix("\n")

    def answer(self, *arguments: str) -> str:
        """Empty where git has none."""
        try:
            return self(*arguments)
        except GitFailed:
            return ""


@dataclass(frozen=True)
class Remote:
    address: str
    settings: list[tuple[str, str]]  # how the DM's own repository signs in


def find_remote(typed: str, root: Path) -> Remote:
    own = Git(root)
    if named := own.answer("remote", "get-url", "--push", "--", typed):
        address, base = named, own.answer("rev-parse", "--show-toplevel")
    else:
        address, base = typed, "."
    place = os.path.abspath(os.path.join(base, os.path.expanduser(address)))
    if address and (os.path.isdir(place) or os.path.isdir(f"{place}.git")):
        address = place
        theirs, ours = (git.answer("rev-parse", "--absolute-git-dir") for git in (Git(Path(place)), own))
        if ours and ours == theirs and place in (ours, os.path.dirname(ours)):
            raise Stop(f'"{typed}" is this folder\'s own repository; give the one that your website is served from')
    elif ":" not in address:
        names = own.answer("remote").split()
        known = f"one of this folder's remotes ({', '.join(names)}), or " if names else ""
        raise Stop(f'there is no repository "{typed}"; give {known}a URL such as https://github.com/NAME/SITE.git')
    found = own.answer("config", "--local", "--includes", "--null", "--get-regexp", _ACCESS_SETTINGS)
    settings = [entry.partition("\n") for entry in found.split("\0") if entry]
    return Remote(address, [(name, value if has_value else "true") for name, has_value, value in settings])
