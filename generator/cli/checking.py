"""skillsheet check"""

import json
import sys
from pathlib import Path

import click

from generator.build.checking import Findings
from generator.cli.messages import counted, show_problems
from generator.cli.targets import dm_folder, folder_near, kind_of, library_of
from generator.content.articles import read_article
from generator.content.challenges import Entry
from generator.folder import YAML_ENDINGS, Folder, files_under
from generator.problems import has_errors
from generator.rules.percent import percent
from generator.views.figures import figures
from generator.views.parts import spread


def run_check(targets: tuple[Path, ...], as_json: bool, strict: bool) -> None:
    findings = Findings()
    for target in targets:
        if not target.is_dir():
            _check_file(target, findings)
        elif loose := _loose_files(target):
            for path in loose:
                _check_file(path, findings)
        else:
            _check_folder(dm_folder(target), findings)
    problems = sorted(findings.problems)
    if as_json:
        click.echo(
            json.dumps({"challenges": list(map(figures, findings.entries)), "problems": list(map(vars, problems))})
        )
    else:
        for entry in findings.entries:
            click.echo(one_line(entry))
        show_problems(problems)
        errors = sum(problem.severity == "error" for problem in problems)
        counts = counted(len(findings.entries), "sound challenge"), counted(errors, "error")
        click.echo(f"{counts[0]}, {counts[1]}, {counted(len(problems) - errors, 'warning')}.")
    sys.exit(int(has_errors(problems) or bool(strict and problems)))


def one_line(entry: Entry) -> str:
    numbers, rewards = entry.assessment.plan.numbers, entry.assessment.rewards
    limit = f"before {counted(numbers.failures, 'failure')}" if numbers.failures else "with no failure limit"
    facts = [
        f"{entry.system_name}, {numbers.difficulty}",
        f"DC {numbers.dc}",
        f"{numbers.successes} success{'es' * (numbers.successes > 1)} {limit}",
        entry.challenge.rounds and counted(entry.challenge.rounds, "round"),
        f"{percent(entry.assessment.odds.chance)} to win",
        rewards.xp and f"{spread([xp for _, xp in rewards.own_xp] or [rewards.xp]).replace('–', '-')} XP each",
        rewards.spell_level and f"spell level {rewards.spell_level}",
    ]
    return f"{entry.slug}: {', '.join(str(fact) for fact in facts if fact)}"


def _loose_files(directory: Path) -> list[Path]:
    """The YAML files of a directory that is neither a DM's folder nor its content/."""
    if (directory / "content").is_dir() or directory.resolve() == folder_near(directory).content.resolve():
        return []
    return [path for path in files_under(directory) if path.suffix.lower() in YAML_ENDINGS]


def _check_folder(folder: Folder, findings: Findings) -> None:
    library = library_of(folder)
    findings.names(folder)
    findings.shared(library)
    for path in folder.files("challenges"):
        findings.challenge(library, path)
    for path in folder.files("modules"):
        findings.module(library, path)
    if any(map(files_under, folder.templates)) and not has_errors(findings.problems):
        from generator.build.rehearsal import rehearse

        findings.problems.update(rehearse(folder))


def _check_file(path: Path, findings: Findings) -> None:
    library, kind = library_of(Folder.around(path)), kind_of(path)
    if kind == "challenges":
        findings.challenge(library, path)
    elif kind == "modules":
        findings.module(library, path)
    elif kind == "pages":
        findings.attempt(read_article, library.folder, path)
    else:
        findings.attempt(library.check_shared_file, path, kind)
    findings.problems.update(library.warnings)
