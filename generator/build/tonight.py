"""The print jobs of `skillsheet print`."""

from dataclasses import replace
from typing import Sequence

from generator.build.studio import CARD_TYPE, RULES_TYPE, TENT_TYPE, Studio
from generator.content.challenges import Entry
from generator.content.library import Library
from generator.model.party import Party
from generator.paper.card_grid import Grid
from generator.paper.job import Job, Layout, Part, Side
from generator.rules.characters import heroes
from generator.views.characters import character_view
from generator.views.dm import dm_view
from generator.views.player import player_view
from generator.views.reference import reference


class CardsDoNotFit(Exception):
    pass


class Tonight:
    """The first challenge's folder lends its paper, styles and labels to them all."""

    def __init__(self, library: Library, studio: Studio, entries: list[Entry], card_layout: Layout) -> None:
        self._library, self._studio, self._entries, self._card_layout = library, studio, entries, card_layout
        self._paperwork, self._labels = studio.paperwork, library.labels

    def packet(self) -> Job:
        blank = [Part(self._paperwork.aside("blank_page", "blank"), Side.SPARE)]
        return self._job([*self._sheets(), *self._handouts(), *self._rules(), *blank], Layout.PACKET)

    def dm(self) -> Job:
        return self._job(self._sheets())

    def player(self) -> Job:
        return self._job(self._handouts())

    def rules(self, names: list[str]) -> Job:
        return self._job(self._rules(names))

    def tent(self) -> Job:
        faces = [
            Part(html, sizes=TENT_TYPE)
            for entry in self._entries
            for html in (
                self._paperwork.player_card(player_view(entry, self._labels), "tent"),
                self._paperwork.dm_card(dm_view(entry, self._labels), "tent"),
            )
        ]
        return self._job(faces, Layout.TENT)

    def cards(self) -> Job:
        views = [player_view(entry, self._labels) for entry in self._entries]
        return self._cards([(view.title, self._paperwork.player_card(view)) for view in views])

    def dm_cards(self) -> Job:
        views = [dm_view(entry, self._labels) for entry in self._entries]
        return self._cards([(view.title, self._paperwork.dm_card(view)) for view in views], is_secret=True)

    def characters(self, parties: list[Party]) -> Job:
        library = self._library
        cast = [
            hero for party in parties for hero in heroes(party, library.campaign.level, library.game, library.speller)
        ]
        views = [character_view(hero, library.speller, self._labels) for hero in cast]
        return self._cards([(view.name, self._paperwork.character_card(view)) for view in views])

    def _sheets(self) -> list[Part]:
        return [Part(self._paperwork.sheet(dm_view(entry, self._labels)), Side.DM) for entry in self._entries]

    def _handouts(self) -> list[Part]:
        return [
            Part(self._paperwork.handout(player_view(entry, self._labels), bool(entry.challenge.publish)))
            for entry in self._entries
        ]

    def _rules(self, names: Sequence[str] = ()) -> list[Part]:
        systems = {entry.system_name: entry.assessment.plan.setting.system for entry in self._entries}
        systems |= {name: self._library.system(name) for name in names}
        views = [reference(name, system, self._library.game, self._labels) for name, system in systems.items()]
        return [Part(self._paperwork.rules(view), Side.RULES, RULES_TYPE) for view in views]

    def _cards(self, cards: list[tuple[str, str]], is_secret: bool = False) -> Job:
        layout, size = self._card_layout, self._paperwork.card
        parts = []
        for title, html in cards:
            parts.append(Part(html, sizes=CARD_TYPE))
            if layout in (Layout.DUPLEX, Layout.FOLD):
                parts.append(Part(self._paperwork.card_back(title, is_secret), Side.BACK, CARD_TYPE))
        if layout is Layout.PLAIN:
            return self._job(parts)
        grid = Grid.best(self._paperwork.paper.size, (size.width * (1 + (layout is Layout.FOLD)), size.height))
        if not grid.count:
            raise CardsDoNotFit
        note = Part(self._paperwork.aside(how_to_print(layout, grid), "strip"), Side.SPARE)
        return replace(self._job([*parts, note], layout), grid=grid)

    def _job(self, parts: list[Part], layout: Layout = Layout.PLAIN) -> Job:
        return self._studio.job(parts, [entry.illustrations for entry in self._entries], layout)


def how_to_print(layout: Layout, grid: Grid) -> str:
    """The label that says so."""
    if layout is Layout.DUPLEX:
        return "flip_short_edge" if grid.is_landscape else "flip_long_edge"
    return "cut_and_fold" if layout is Layout.FOLD else "cut_only"
