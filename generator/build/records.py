"""The cache: what each unit of work was made from, and what it gave. It may be deleted at any time."""

import json
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from generator.build.options import Pdfs
from generator.folder import digest
from generator.problems import Problem
from generator.whole_files import write_whole


@dataclass
class Record:
    key: str = ""  # stands for the inputs that are known before the work
    inputs: dict[str, str] = field(default_factory=dict)  # the digests of those found during it, by path
    outputs: dict[str, str] = field(default_factory=dict)  # digests, by path: "dm/index.html"
    pdf_keys: dict[str, str] = field(default_factory=dict)  # what each PDF and preview was made from
    pdfs: str = Pdfs.MAKE.value  # another value where some PDF was left unmade
    promised: list[str] = field(default_factory=list)  # paths that pages link to, and that are still to be made
    listings: dict[str, Any] = field(default_factory=dict)  # for the index of "dm" and of "site"
    problems: list[Problem] = field(default_factory=list)


def load_records(path: Path) -> dict[str, Record]:
    try:
        seal, _, data = path.read_bytes().partition(b"\n")
        if seal.decode() != digest(data):
            return {}
        saved = json.loads(data).items()
        return {unit: replace(Record(**one), problems=[Problem(**p) for p in one["problems"]]) for unit, one in saved}
    except (OSError, ValueError, TypeError, KeyError):
        return {}


def save_records(path: Path, records: dict[str, Record]) -> None:
    data = json.dumps(records, default=vars).encode()
    write_whole(path, digest(data).encode() + b"\n" + data)
