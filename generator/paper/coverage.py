"""Which characters the fonts can print. None of this needs Pango."""

import shutil
import subprocess
import unicodedata
from functools import lru_cache
from pathlib import Path

from generator.paper.fonts import FACES, LATIN


def unprintable(text: str, own_fonts: tuple[Path, ...]) -> list[str]:
    """The characters that neither our fonts, nor the DM's, nor the machine's have."""
    odd = [character for character in dict.fromkeys(text) if character not in LATIN] if not text.isascii() else []
    visible = [character for character in odd if not _is_invisible(character)]
    for font in (FACES[0].path, *own_fonts):
        visible = [character for character in visible if ord(character) not in _characters(font, font.stat().st_mtime)]
    return [character for character in visible if not any(ord(character) in run for run in _installed())]


def is_font(path: Path) -> bool:
    try:
        return bool(_characters(path, path.stat().st_mtime))
    except Exception:  # fontTools raises errors of many kinds.
        return False


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) in ("Cf", "Zs") or "\ufe00" <= character <= "\ufe0f"


@lru_cache(maxsize=32)
def _characters(path: Path, _changed: float) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    with TTFont(path, fontNumber=0, lazy=True) as font:
        return frozenset(font.getBestCmap())


@lru_cache(maxsize=None)
def _installed() -> list[range]:
    """Pango falls back on these, through fontconfig."""
    if not shutil.which("fc-list"):
        return []
    listed = subprocess.run(["fc-list", ":scalable=true", "--format", "%{charset} "], capture_output=True, text=True)
    runs = [run.split("-") for run in set(listed.stdout.split())]
    return [range(int(run[0], 16), int(run[-1], 16) + 1) for run in runs]
