"""Making builds with real PDFs quick, and comparing one with a build from nothing. PYTEST_DONT_REWRITE"""

import shutil
import tempfile
from contextlib import nullcontext
from io import BytesIO
from pathlib import Path

import PIL.Image
import pytest

from generator.build.workers import Workers
from tests.table import Table


@pytest.fixture(scope="module")
def _workers():
    with Workers(1) as workers:
        yield workers


@pytest.fixture
def warm_workers(_workers, monkeypatch):
    """Builds in this process share one worker, since starting it costs more than their PDFs do."""
    monkeypatch.setattr("generator.cli.building.Workers", lambda jobs: nullcontext(_workers))


def shorten_rules(table):
    """The rules sheets are the slowest of a small folder's PDFs."""
    table.write("../templates/print/rules.html", "<html><head></head><body>{{ view.title }}</body></html>")


def picture(shade):
    data = BytesIO()
    PIL.Image.new("RGB", (40, 30), (shade % 256, 80, 120)).save(data, "PNG")
    return data.getvalue()


def output(table):
    return {f"{edition}/{path}": data for edition in ("dm", "site") for path, data in table.files(edition).items()}


def clean_output(table, *flags):
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "elsewhere")
        shutil.copytree(table.root, root, ignore=shutil.ignore_patterns("dm", "site", ".skillsheet-cache"))
        Table(root).ok("build", *flags)
        return output(Table(root))


def differences(one, other):
    """The paths alone, since a failure would otherwise print whole PDFs."""
    return sorted(path for path in one.keys() | other.keys() if one.get(path) != other.get(path))


def without_pango(place):
    """An environment in which the library fails to load, as it does where it was never installed."""
    (place / "sitecustomize.py").write_text(
        "import cffi\n"
        "load = cffi.FFI.dlopen\n"
        "cffi.FFI.dlopen = lambda ffi, name, *flags: load(ffi, name.replace('pango', 'absent'), *flags)\n"
    )
    return {"PYTHONPATH": str(place)}
