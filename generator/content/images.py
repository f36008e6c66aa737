"""Finding the images that a file names, and making sure that they can be used."""

import os
import warnings
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from generator import limits
from generator.folder import Folder, as_file_name, as_text, digest
from generator.model.words import nearest, quoted

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")


@dataclass(frozen=True)
class Image:
    path: Path
    digest: str  # names the copies too, since a file's own name may be a secret
    is_photo: bool

    @property
    def address(self) -> str:
        """Stands in a `src` until the page or the PDF gives the image its place."""
        return f"image:{self.digest}"


def places_for(typed: str, beside: Path, folder: Folder) -> list[Path]:
    """Where an image of this name is looked for, in order."""
    name = as_file_name(typed.replace("\\", "/"))
    bases = (beside.parent, folder.content / "images", folder.content, folder.root)
    return [Path(os.path.abspath(base / name)) for base in bases]


def find_image(typed: str, beside: Path, folder: Folder) -> Image:
    """Raises ValueError, with the remedy."""
    if "://" in typed:
        raise ValueError(f"{quoted(typed)} is on the web; save it into content/images/, and give its name")
    places = [place for place in places_for(typed, beside, folder) if folder.holds(place)]
    if not places:
        raise ValueError(f"{quoted(typed)} is outside this folder; copy it into content/images/")
    path = next(filter(os.path.isfile, places), None) or _nearby(places).get(as_text(places[0].name))
    if path is None or not folder.holds(path):
        guess = nearest(places[0].name, _nearby(places))
        fix = f'did you mean "{guess}"?' if guess else "put it beside this file, or in content/images/"
        raise ValueError(f"there is no image {quoted(typed)}; {fix}")
    try:
        if path.stat().st_size > limits.IMAGE_BYTES:
            raise ValueError(f"it passes the limit of {limits.IMAGE_BYTES // 10**6} MB; save a smaller copy")
        return _opened(path, digest(path.read_bytes()))
    except (OSError, ValueError) as error:
        raise ValueError(f"{quoted(typed)} cannot be used: {getattr(error, 'strerror', error)}") from None


def _nearby(places: list[Path]) -> dict[str, Path]:
    """The files in the same folders, by their names as they read."""
    folders = [place.parent for place in places if os.path.isdir(place.parent)]
    return {as_text(path.name): path for folder in folders for path in folder.iterdir() if path.is_file()}


@lru_cache(maxsize=256)
def _opened(path: Path, file_digest: str) -> Image:
    import PIL.Image

    too_large = f"it passes the limit of {limits.IMAGE_PIXELS // 10**6} million pixels; save a smaller copy"
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with PIL.Image.open(path, formats=FORMATS) as image:
                if image.width * image.height > limits.IMAGE_PIXELS:
                    raise PIL.Image.DecompressionBombError
                image.draft(None, (64, 64))
                image.load()
                image.getexif()  # scaling reads this too, so it must be sound
                return Image(path, file_digest, image.format in ("JPEG", "MPO"))
    except PIL.Image.DecompressionBombError:
        raise ValueError(too_large) from None
    except Exception:  # Pillow's decoders raise errors of many kinds.
        raise ValueError("it is damaged, or is not a PNG, JPEG, WebP or GIF; save it again as one of those") from None
