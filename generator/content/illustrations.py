"""All the images of one file: those under its keys, and those inside its Markdown."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterable

from generator import limits
from generator.content import markdown
from generator.content.images import Image, find_image, places_for
from generator.folder import Folder
from generator.model.base import Model, prose_in
from generator.model.scalars import Name
from generator.problems import KeyPath, Remark


@dataclass
class Illustrations:
    images: dict[str, Image] = field(default_factory=dict)  # under the names typed
    looked_at: list[Path] = field(default_factory=list)  # a change at any of these places may change an image
    remarks: list[Remark] = field(default_factory=list)


def named_in_text(model: Model) -> list[tuple[KeyPath, str]]:
    texts = [(path, text) for path, text in prose_in(model) if "![" in text and not isinstance(text, Name)]
    return [
        (path, name) for path, text in texts if not any(markdown.slips(text)) for name in markdown.image_names(text)
    ]


def gather(named: Iterable[tuple[KeyPath, str]], beside: Path, folder: Folder) -> Illustrations:
    found = Illustrations()
    for count, (path, name) in enumerate(named, 1):
        if count > limits.IMAGES:
            found.remarks.append(Remark(path, f"this file passes the limit of {limits.IMAGES} images; split it"))
            break
        try:
            found.images[name] = find_image(name, beside, folder)
            found.looked_at += [*places_for(name, beside, folder), found.images[name].path]
        except ValueError as error:
            found.remarks.append(Remark(path, str(error)))
    return found
