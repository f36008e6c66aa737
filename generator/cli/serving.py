"""skillsheet serve"""

import sys
import threading
import webbrowser
from pathlib import Path

import click

from generator.build.options import Options, Pdfs
from generator.build.workers import Workers
from generator.cli.messages import worded
from generator.cli.targets import dm_folder
from generator.preview.rebuilding import Rebuilder
from generator.preview.server import serving
from generator.preview.state import State
from generator.preview.watching import watching


def run_serve(
    directory: Path, players: bool, port: int | None, no_open: bool, no_pdf: bool, paper: str | None, jobs: int | None
) -> None:
    folder, state = dm_folder(directory), State()
    options = Options(Pdfs.KEEP if no_pdf else Pdfs.PROMISE, paper)
    edition, whose = ("site", "The players'") if players else ("dm", "Your own")
    sys.setswitchinterval(0.0005)  # or each step of answering the browser waits 5 ms for a running build
    workers = Workers(jobs, niceness=5)  # PDFs give way to pages
    with workers, serving(folder.root / edition, state, port) as address, watching(folder, state):
        rebuilder = Rebuilder(folder, options, workers, state, click.echo, worded)
        try:
            click.echo(f"{whose} edition is at {address} (Ctrl-C stops it).")
            if not no_open:
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            rebuilder.run()
        except KeyboardInterrupt:
            workers.stop()
            rebuilder.withdraw_promises()
    click.echo("The preview has stopped.")
