"""Turning a folder's views into print jobs, for a build and for `print` alike."""

import re
from functools import cached_property
from pathlib import Path
from typing import Iterable

from generator.build.checking import own_fonts
from generator.content.illustrations import Illustrations
from generator.content.images import Image
from generator.content.library import Library
from generator.model.campaign import CardSize, Paper, Theme
from generator.pages.paperwork import Paperwork
from generator.pages.templates import Templates
from generator.paper.job import Job, Layout, Part
from generator.views.masthead import masthead
from generator.views.module import ModuleView

IMAGE_ADDRESS = re.compile(r'(?<=src=")image:(\w+)(?=")')
CARD_TYPE = (10.5, 9.5, 8.5, 7.75, 7.0)  # the last is the least that is still legible
TENT_TYPE = (16.0, 14.0, 12.0, 10.5, 9.0)
RULES_TYPE = (10.0, 9.5, 9.0)


class Studio:
    def __init__(
        self, library: Library, paper: str | None = None, card: CardSize | None = None, theme: str | None = None
    ) -> None:
        campaign = library.campaign
        self._library, self._chosen_theme = library, theme
        self.templates = Templates(library.folder, masthead(campaign, library.labels), library.labels)
        self.paperwork = Paperwork(
            self.templates, Paper(paper or campaign.paper), card or campaign.card, Theme(theme or campaign.theme)
        )

    def job(
        self,
        parts: Iterable[Part],
        pictures: Iterable[Illustrations] = (),
        layout: Layout = Layout.PLAIN,
        theme: str | None = None,
    ) -> Job:
        whole = tuple(parts)
        images = images_in("".join(part.html for part in whole), pictures)
        styles, root = self.paperwork.styles(theme), self._library.folder.root
        return Job(whole, styles, self.paperwork.paper.size, root, layout, images, self._fonts)

    def booklet(self, view: ModuleView, pictures: Iterable[Illustrations]) -> Job:
        return self.job([Part(self.paperwork.module(view))], pictures, theme=self._chosen_theme or view.theme)

    @cached_property
    def _fonts(self) -> tuple[Path, ...]:
        return own_fonts(self._library)


def images_in(html: str, pictures: Iterable[Illustrations]) -> dict[str, Image]:
    """Only those that the HTML shows, so that a secret map goes nowhere else."""
    known = {image.digest: image for one in pictures for image in one.images.values()}
    return {name: known[name] for name in IMAGE_ADDRESS.findall(html) if name in known}
