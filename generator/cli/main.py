"""The commands and their flags. Each imports its work when it runs, so that --help is quick."""

import io
import sys
from pathlib import Path
from typing import Any, Callable

import click

from generator import __version__
from generator.cli.messages import reporting

Command = Callable[..., None]
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
folder_argument = click.argument("directory", metavar="[DIR]", type=FOLDER, default=".")
paper_option = click.option(
    "--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), help="Without it, the campaign's."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def number_options(command: Command) -> Command:
    """Flags that stand for a challenge's keys."""
    for name, about in reversed(
        {
            "system": "tiered, party-scaled, ilisara or a house rule.",
            "level": "The party's level.",
            "party-size": "How many characters.",
            "party": "A file in content/parties/.",
            "difficulty": "Such as moderate.",
            "dc": "The number that a roll must reach.",
            "successes": "How many successes win.",
            "failures": 'How many failures lose, or "none".',
            "rounds": "The round limit.",
            "bonus": "One flat bonus for every roll.",
        }.items()
    ):
        command = click.option(f"--{name}", metavar="VALUE", help=about)(command)
    return command


class Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        with reporting():
            return super().invoke(context)

    def list_commands(self, context: click.Context) -> list[str]:
        return list(self.commands)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="skillsheet")
def skillsheet() -> None:
    """Printable sheets, exact odds and a rules website for tabletop skill challenges."""


@skillsheet.command()
@click.argument("directory", metavar="[DIR]", type=click.Path(file_okay=False, path_type=Path), default=".")
@click.option("--all", "everything", is_flag=True, help="The whole starter library, with its modules.")
def init(directory: Path, everything: bool) -> None:
    """Start a folder that builds as it is. Never overwrites."""
    from generator.cli.starting import run_init

    run_init(directory, everything)


@skillsheet.command()
@click.argument("title", nargs=-1, required=True, metavar="TITLE")
def new(title: tuple[str, ...]) -> None:
    """Write a commented challenge file."""
    from generator.cli.drafting import run_new

    run_new(" ".join(title))


@skillsheet.command()
@folder_argument
@click.option("--no-pdf", is_flag=True, help="Pages only. PDFs that are still current stay.")
@paper_option
@click.option("--jobs", type=click.IntRange(1, 60), metavar="N", help="Worker processes. Without it, one a core.")
@click.option(
    "--print-html", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="Save each PDF's HTML too."
)
def build(directory: Path, no_pdf: bool, paper: str | None, jobs: int | None, print_html: Path | None) -> None:
    """Make the DM's edition in dm/, and the players' in site/."""
    from generator.cli.building import run_build

    run_build(directory, no_pdf, paper, jobs, print_html)


@skillsheet.command()
@click.argument("targets", metavar="[DIR|FILE...]", nargs=-1, type=click.Path(exists=True, path_type=Path))
@json_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def check(targets: tuple[Path, ...], as_json: bool, strict: bool) -> None:
    """Find problems, and show each challenge's numbers. Writes nothing."""
    from generator.cli.checking import run_check

    run_check(targets or (Path("."),), as_json, strict)


@skillsheet.command("print")
@click.argument("targets", metavar="FILE|SLUG...", nargs=-1)
@click.option("-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path), help="A .pdf or .png.")
@click.option(
    "--as",
    "kind",
    default="packet",
    show_default=True,
    type=click.Choice(["packet", "dm", "player", "cards", "dm-cards", "tent", "rules", "characters"], False),
)
@paper_option
@click.option("--card", metavar="SIZE", help="poker, tarot, 3x5, 4x6, a6, or WxH such as 80x120mm.")
@click.option(
    "--layout",
    type=click.Choice(["fronts", "duplex", "fold", "single"], False),
    help="For cards: fronts alone (the default), with mirrored backs, to fold over, or each on a page of its own size.",
)
@click.option("--theme", type=click.Choice(["ink", "rich"], False), help="Without it, the campaign's.")
def print_command(**choices: Any) -> None:
    """Make one PDF or PNG for tonight, from challenges or a module."""
    from generator.cli.printing import run_print

    run_print(**choices)


@skillsheet.command()
@click.argument("target", metavar="[FILE|SLUG]", required=False)
@number_options
@json_option
def odds(target: str | None, as_json: bool, **flags: str | None) -> None:
    """Show the exact chances for a file, or for flags alone."""
    from generator.cli.odds import run_odds

    run_odds(target, flags, as_json)


@skillsheet.command()
@click.argument("target", metavar="[FILE|SLUG]", required=False)
@click.option("--chance", metavar="PERCENT", help="The chance to win that you want. Without it, the file's.")
@number_options
@json_option
def tune(target: str | None, as_json: bool, **flags: str | None) -> None:
    """List the DCs and successes nearest a chance to win."""
    from generator.cli.odds import run_tune

    run_tune(target, flags, as_json)


@skillsheet.command()
@folder_argument
@click.option("--players", is_flag=True, help="Show the players' edition, in place of your own.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Without it, 8000 or the next that is free.")
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
@click.option("--no-pdf", is_flag=True, help="Pages only. PDFs that are still current stay.")
@paper_option
@click.option("--jobs", type=click.IntRange(1, 60), metavar="N", help="Worker processes. Without it, one a core.")
def serve(**choices: Any) -> None:
    """Preview in a browser, which follows each change that you save."""
    from generator.cli.serving import run_serve

    run_serve(**choices)


@skillsheet.command()
@click.argument("remote")
@folder_argument
@click.option("--branch", default="gh-pages", show_default=True, metavar="NAME", help="The branch to replace.")
@click.option("--no-pdf", is_flag=True, help="Pages only. PDFs that are still current stay.")
@paper_option
def publish(**choices: Any) -> None:
    """Build, then push site/ alone to a git branch, for GitHub Pages.

    REMOTE is a repository's URL or path, or the name of a remote such as origin.
    """
    from generator.cli.publishing import run_publish

    run_publish(**choices)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    skillsheet(prog_name="skillsheet")
