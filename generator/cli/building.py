"""skillsheet build"""

import os
from pathlib import Path

import click

from generator.build.builder import Summary, build
from generator.build.options import Options, Pdfs
from generator.build.workers import Workers
from generator.cli.messages import counted, show_problems, shown
from generator.cli.progress import showing_progress
from generator.cli.targets import dm_folder
from generator.folder import Folder


def run_build(
    directory: Path,
    no_pdf: bool = False,
    paper: str | None = None,
    jobs: int | None = None,
    print_html: Path | None = None,
) -> Folder:
    folder = dm_folder(directory)
    html_folder = Path(os.path.realpath(print_html)) if print_html else None
    if html_folder and html_folder.is_relative_to(os.path.realpath(folder.root / "site")):
        raise click.UsageError("--print-html saves the DM's sheets too, so its folder cannot be inside site/")
    with Workers(jobs) as workers, showing_progress() as progress:
        summary = build(folder, Options(Pdfs.KEEP if no_pdf else Pdfs.MAKE, paper, html_folder), workers, progress)
    show_problems(summary.warnings)
    _summarise(summary, folder)
    return folder


def _summarise(summary: Summary, folder: Folder) -> None:
    made = [counted(summary.challenges, "challenge"), counted(summary.modules, "module"), counted(summary.pdfs, "PDF")]
    changes = f"{counted(summary.written, 'file')} written, {summary.removed:,} removed"
    click.echo(f"Built {made[0]}, {made[1]} and {made[2]} ({changes}).")
    if summary.private:
        click.echo(
            f'{counted(summary.private, "challenge")} kept private, in dm/ alone. To show one to the players, add '
            '"publish: true" to its file.'
        )
    click.echo(f"Open {shown(folder.root / 'dm' / 'index.html')}: your own edition, with every secret and every PDF.")
    click.echo(f"The players' edition, safe to publish, is {shown(folder.root / 'site' / 'index.html')}.")
