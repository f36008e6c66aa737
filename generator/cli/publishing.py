"""skillsheet publish"""

from pathlib import Path

import click

from generator.build.git import find_remote
from generator.build.publishing import is_branch_name, publish
from generator.cli.building import run_build
from generator.cli.messages import counted, shown
from generator.cli.targets import dm_folder
from generator.folder import slug_of


def run_publish(remote: str, directory: Path, branch: str, no_pdf: bool, paper: str | None) -> None:
    root = dm_folder(directory).root
    if not is_branch_name(branch):
        raise click.UsageError(f'"{branch}" cannot name a branch; use letters, digits and hyphens, as in gh-pages')
    target = find_remote(remote, root)
    run_build(directory, no_pdf, paper)
    done = publish(root / "site", target, branch)
    for link in done.links:
        click.echo(f"Left out {shown(link)}, which is a link; to publish it, put a copy in its place.", err=True)
    if done.earlier_domain not in ("", done.domain):
        click.echo(f"site/CNAME moves the site from {done.earlier_domain} to {done.domain}.")
    if not done.is_new:
        click.echo(f'The branch "{branch}" is up to date already.')
        return
    click.echo(f'Published {counted(done.files, "file")} to the branch "{branch}".')
    pages = sorted(map(slug_of, (root / "site" / "challenges").glob("*.html")))
    click.echo(f"Challenges that anyone can now read: {', '.join(pages) or 'none'}.")
    click.echo("The first time, choose that branch on GitHub, under Settings and then Pages.")
