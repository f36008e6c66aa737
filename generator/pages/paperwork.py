"""The HTML of everything that is printed."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from generator.model.campaign import CardSize, Paper, Theme
from generator.pages.fullness import fullness
from generator.pages.templates import Templates
from generator.views.characters import CharacterView
from generator.views.dm import DmView
from generator.views.module import ModuleView
from generator.views.player import PlayerView
from generator.views.reference import Reference

# WeasyPrint makes a box of each of these before it drops it.
_BETWEEN_BLOCKS = re.compile(r"(?<=>)\n\s*(?=</?(?:div|table|tr|th|h\d|header)\b)")


@dataclass(frozen=True)
class Paperwork:
    templates: Templates
    paper: Paper
    card: CardSize
    theme: Theme

    @lru_cache(maxsize=8)
    def styles(self, theme: str | None = None) -> str:
        return self._render("style.css", theme=theme or self.theme.value)

    def sheet(self, view: DmView) -> str:
        return self._render("dm.html", view=view, fullness=fullness(view, self.paper))

    def handout(self, view: PlayerView, is_published: bool) -> str:
        site = self.templates.masthead.url
        address = f"{site}challenges/{quote(view.slug)}.html" if site and is_published else ""
        return self._render("player.html", view=view, address=address, qr_code=_qr_code(address) if address else "")

    def player_card(self, view: PlayerView, shape: str = "card") -> str:
        """`shape` is card or tent."""
        return self._render("card.html", view=view, shape=shape)

    def dm_card(self, view: DmView, shape: str = "card") -> str:
        return self._render("dm-card.html", view=view, shape=shape)

    def character_card(self, view: CharacterView) -> str:
        return self._render("character.html", view=view, shape="card")

    def card_back(self, title: str, is_secret: bool) -> str:
        return self._render("card-back.html", title=title, is_secret=is_secret, shape="card")

    def rules(self, view: Reference) -> str:
        return self._render("rules.html", view=view)

    def module(self, view: ModuleView) -> str:
        return self._render("module.html", view=view)

    def aside(self, label: str, shape: str) -> str:
        """A line of our own: on a blank page, or in a strip for the margin."""
        return self._render("aside.html", text=self.templates.labels(label), shape=shape)

    def _render(self, name: str, **values: Any) -> str:
        text = self.templates.render(f"print/{name}", paper=self.paper.size, card=self.card, **values)
        if self.templates.is_overridden:  # both short cuts count on our own templates
            return text.replace("<!--reused-->", "")
        return _BETWEEN_BLOCKS.sub("", text)


def _qr_code(address: str) -> Markup:
    import segno

    return Markup(
        segno.make(address, error="m", micro=False, mask=2).svg_inline(border=0, omitsize=True, lineclass=None)
    )
