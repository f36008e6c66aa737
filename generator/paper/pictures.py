"""A PDF's pages as PNGs."""

from pathlib import Path
from typing import Any, Iterator

import PIL.Image
import pypdfium2
from PIL.PngImagePlugin import PngInfo

from generator.paper.scaling import saved

LONGEST_SIDE = 2000  # pixels: sharp in a chat or on a virtual tabletop
THUMBNAIL_SIDE = 480


def page_pngs(pdf: bytes) -> list[bytes]:
    details = PngInfo()
    details.add_text("Software", "Skillsheet")
    return [saved(picture, "PNG", pnginfo=details) for picture in _pages(pdf, LONGEST_SIDE)]


def is_our_png(path: Path) -> bool:
    with path.open("rb") as file:
        return b"tEXtSoftware\0Skillsheet" in file.read(200)


def thumbnail(pdf: bytes) -> bytes:
    """The first page, small and in few colours."""
    (picture,) = _pages(pdf, THUMBNAIL_SIDE, 1)
    return saved(picture.quantize(64, PIL.Image.Quantize.FASTOCTREE), "PNG", compress_level=3)


def _pages(pdf: bytes, side: int, most: int | None = None) -> Iterator[Any]:
    document = pypdfium2.PdfDocument(pdf)
    try:
        for index in range(most or len(document)):
            page = document.get_page(index)
            yield page.render_topil(scale=(side - 0.01) / max(page.get_size()), annotations=False)
            page.close()
    finally:
        document.close()
