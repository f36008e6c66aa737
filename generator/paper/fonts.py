"""The fonts of a PDF.

Cutting the fonts down for each PDF is half the cost of printing. So each face is cut once to a small repertoire, and
a PDF whose text lies within it embeds that cut whole.
"""

import os
import re
from dataclasses import dataclass
from html import unescape
from io import BytesIO
from pathlib import Path
from typing import Callable, NamedTuple

import font_source_sans_pro
import font_source_serif_pro

from generator.folder import digest, file_digest
from generator.locations import machine_cache
from generator.whole_files import write_whole


def _run(first: int, last: int) -> frozenset[str]:
    return frozenset(map(chr, range(first, last + 1)))


_COMMON = _run(0x20, 0x7E) | frozenset("\n\t\xa0\xad–—‘’“”„«»‹›•…−×÷·°§©®™½¼¾£€")
LATIN = _COMMON | _run(0xC0, 0xFF) | frozenset("ŒœŸ¡¿ªº")
REPERTOIRES = (
    LATIN,
    LATIN
    | _run(0x100, 0x131)
    | _run(0x139, 0x13E)
    | _run(0x141, 0x148)
    | _run(0x14C, 0x165)
    | _run(0x168, 0x17E)
    | _run(0x218, 0x21B),
    _COMMON | _run(0x400, 0x45F) | frozenset("Ґґ№"),
    _COMMON | _run(0x388, 0x38A) | _run(0x38E, 0x3A1) | _run(0x3A3, 0x3CE) | frozenset("ΆΌ"),
)
_FEATURES = ("kern", "ccmp", "smcp", "tnum")
_NO_ITALICS = re.compile(r"[^\W\d\x00-\u036f\u1e00-\u2bff]")  # a letter that is not Latin, which the italic faces lack


class Face(NamedTuple):
    family: str
    weight: int
    style: str
    path: Path


FACES = tuple(
    Face(family, weight, style, Path(package.font_directory, f"{stem}-{name}.ttf"))
    for style, names in (("normal", ("Regular", "Bold")), ("italic", ("It", "BoldIt")))
    for family, package, stem in (
        ("Skillsheet Serif", font_source_serif_pro, "SourceSerifPro"),
        ("Skillsheet Sans", font_source_sans_pro, "SourceSansPro"),
    )
    for weight, name in zip((400, 700), names)
)


@dataclass(frozen=True)
class FontSet:
    repertoire: frozenset[str] | None  # None for the full fonts
    has_italics: bool
    own: tuple[Path, ...] = ()

    def faces(self) -> list[Face]:
        ours = [face for face in FACES if self.has_italics or face.style == "normal"]
        if self.repertoire:
            # Workers that start together begin at different ends, and so share the cutting.
            cuts = {face: _cut(face.path, self.repertoire) for face in ours[:: (-1) ** os.getpid()]}
            return [face._replace(path=cuts[face]) for face in ours]
        return ours + [Face(f"Skillsheet Own {index}", 400, "normal", path) for index, path in enumerate(self.own)]

    def css(self, address: Callable[[Path], str]) -> str:
        rules = [
            f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; font-style: {face.style}; '
            f'src: url("{address(face.path)}") }}'
            for face in self.faces()
        ]
        return "\n".join(rules + ([] if self.has_italics else ["em { font-style: normal; font-weight: 700 }"]))


def font_set(html: str, css: str, own: tuple[Path, ...], whole: bool = False) -> FontSet:
    text = unescape(html) + css
    has_italics = ("<em>" in html or "<i>" in html or "italic" in css) and not _NO_ITALICS.search(text)
    # A style sheet of the DM's may bring fonts or characters that cannot be seen from here.
    is_plain = not whole and not re.search(r'@font-face|\\|font-family:(?! "Skillsheet)', css)
    used = set(text)
    repertoire = next((one for one in REPERTOIRES if is_plain and used <= one), None)
    return FontSet(repertoire, has_italics, () if repertoire else own)


def _cut(path: Path, repertoire: frozenset[str]) -> Path:
    characters = "".join(sorted(repertoire))
    name = digest(path.name, characters, *_FEATURES)
    folder = machine_cache("fonts")
    # The name ends in the digest of the contents, so a damaged cut is passed over.
    for cut in folder.glob(f"{name}-*.ttf"):
        if cut.stem.endswith(file_digest(cut)):
            return cut

    from fontTools import subset

    options = subset.Options(
        layout_features=list(_FEATURES), hinting=False, notdef_outline=True, name_IDs=[0, 1, 2, 4, 6, 13, 14]
    )
    font, subsetter, data = subset.load_font(str(path), options), subset.Subsetter(options), BytesIO()
    subsetter.populate(text=characters)
    subsetter.subset(font)
    font.save(data)
    cut = folder / f"{name}-{digest(data.getvalue())}.ttf"
    write_whole(cut, data.getvalue())
    return cut
