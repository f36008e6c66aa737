"""What a build is asked to do."""

from dataclasses import dataclass
from enum import Enum
from pathlib import Path


class Pdfs(Enum):
    MAKE = "make"
    KEEP = "keep"  # those that are current stay; the rest go, with the links to them
    PROMISE = "promise"  # likewise, but the links stay, since another pass is about to make them


@dataclass(frozen=True)
class Options:
    pdfs: Pdfs = Pdfs.MAKE
    paper: str | None = None  # without it, the campaign's
    print_html: Path | None = None
    instalment: frozenset[str] = frozenset()  # units whose PDFs are made now, whatever `pdfs` says

    def pdfs_for(self, unit: object) -> Pdfs:
        return Pdfs.MAKE if str(unit) in self.instalment else self.pdfs
