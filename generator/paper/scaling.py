"""Images turned upright, made plain RGB and scaled to print size, without their metadata."""

import warnings
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple

from generator.content.images import FORMATS, Image

LONGEST_SIDE = 1800  # pixels: 240 to the inch across a page
LARGEST_PNG = 400_000  # bytes; past this it is a painting, which JPEG holds better


class Copy(NamedTuple):
    name: str
    data: bytes


@lru_cache(maxsize=32)
def scaled_image(image: Image) -> Copy:
    import PIL.Image
    import PIL.ImageOps

    with warnings.catch_warnings(), PIL.Image.open(image.path, formats=FORMATS) as opened:
        warnings.simplefilter("ignore")
        opened.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
        picture = opened
        if picture.mode.startswith("I"):  # 16-bit grey would be clipped to white
            picture = picture.convert("I").point(lambda value: value * (1 / 256)).convert("L")
        if picture.mode not in ("RGB", "L") or "transparency" in picture.info:
            picture = picture.convert("RGBA")
        picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), PIL.Image.Resampling.LANCZOS)
        picture = PIL.ImageOps.exif_transpose(picture)
    flat = PIL.Image.new("RGB", picture.size, "white")
    flat.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    if not image.is_photo and len(png := saved(flat, "PNG")) <= LARGEST_PNG:
        return Copy(f"{image.digest}.png", png)
    return Copy(f"{image.digest}.jpg", saved(flat, "JPEG", quality=88))


def saved(picture: Any, kind: str, **options: object) -> bytes:
    buffer = BytesIO()
    picture.save(buffer, kind, **options)
    return buffer.getvalue()
