"""Print the table of docs/performance.md."""

import os
import platform
import tempfile
from pathlib import Path

import click

from benchmark import builds, commands

PARTS = {
    "peers": builds.against_pdf_peers,
    "rebuilds": builds.rebuilds,
    "scale": builds.at_scale,
    "commands": commands.single_commands,
    "modules": commands.modules,
    "odds": commands.odds_engine,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--seed", default=1, show_default=True, help="Another seed writes other challenges.")
def main(parts: tuple[str, ...], seed: int) -> None:
    """Run every part, or those named."""
    click.echo(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}, seed {seed}\n")
    click.echo("| Job | Measured | Target |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as work:
        os.environ["XDG_CACHE_HOME"] = str(Path(work, "cache"))
        for part in parts or PARTS:
            for row in PARTS[part](Path(work), seed):
                click.echo(f"| {' | '.join(row)} |")


main()
