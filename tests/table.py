"""A DM's folder to test in, and the command to run there."""

import json
import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from click.testing import CliRunner

from generator.cli.main import skillsheet
from generator.cli.targets import library_of

PROJECT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "generator"]


class Result(NamedTuple):
    status: int
    out: str
    err: str


class Table:
    def __init__(self, root):
        self.root = root
        (root / "content" / "challenges").mkdir(parents=True, exist_ok=True)

    def write(self, name, text):
        """Write a file, by its path below content/."""
        path = Path(os.path.normpath(self.root / "content" / name))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
        return path

    def challenge(self, text, slug="test"):
        return self.write(f"challenges/{slug}.yaml", text)

    def run(self, *arguments):
        """Run the command in this process, which is quick. A traceback fails the test."""
        before = os.getcwd()
        os.chdir(self.root)
        library_of.cache_clear()
        try:
            result = CliRunner(mix_stderr=False).invoke(skillsheet, list(map(str, arguments)), catch_exceptions=False)
        finally:
            os.chdir(before)
        return Result(result.exit_code, result.stdout, result.stderr)

    def spawn(self, *arguments, env=None, **options):
        """Start the command as a process of its own."""
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        command = [*COMMAND, *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.root, env={**os.environ, **(env or {})}, **pipes, **options)

    def run_apart(self, *arguments, **options):
        process = self.spawn(*arguments, **options)
        out, err = process.communicate(timeout=300)
        assert "Traceback" not in err, err
        return Result(process.returncode, out, err)

    def ok(self, *arguments):
        result = self.run(*arguments)
        assert result.status == 0, result.err
        return result

    def report(self):
        return json.loads(self.run("check", "--json").out)

    def numbers(self, text):
        """What `check --json` says of a challenge, which must have no error."""
        self.challenge(text)
        report = self.report()
        assert [problem for problem in report["problems"] if problem["severity"] == "error"] == []
        return next(one for one in report["challenges"] if one["slug"] == "test")

    def problems(self, text=None):
        """Each problem as (line, severity, message)."""
        if text is not None:
            self.challenge(text)
        return [(one["line"], one["severity"], one["message"]) for one in self.report()["problems"]]

    def files(self, edition):
        """The bytes of every file in dm/ or site/, by path."""
        base = self.root / edition
        return {path.relative_to(base).as_posix(): path.read_bytes() for path in base.rglob("*") if path.is_file()}
