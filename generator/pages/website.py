"""The pages of one edition of the website. Each method gives files by their paths below the edition's folder."""

from typing import Any, Mapping

from generator.content.articles import Article
from generator.content.library import Library
from generator.pages.templates import Templates
from generator.views.dm import DmView
from generator.views.player import PlayerView
from generator.views.reference import Reference

Files = dict[str, str | bytes]
Listing = dict[str, Any]  # plain JSON, since the build keeps it between runs


class Website:
    def __init__(self, templates: Templates, library: Library, articles: list[Article], is_dm: bool) -> None:
        self._templates, self._library, self._is_dm = templates, library, is_dm
        self._articles = [article for article in articles if is_dm or article.is_public]

    def challenge(self, view: DmView | PlayerView, downloads: Mapping[str, str]) -> tuple[Files, Listing]:
        """`downloads` has the paths of those of "dm", "player", "card" and "preview" that exist in this edition."""
        page = self._templates.render("web/challenge.html", view=view, downloads=downloads, is_dm=self._is_dm)
        return {f"challenges/{view.slug}.html": page}, {"slug": view.slug, "title": view.title}

    def reference(self, references: list[Reference], downloads: Mapping[str, str]) -> tuple[Files, Listing]:
        """All that depends on no challenge. `downloads` has the path of each system's PDF, where it exists."""
        return {f"rules/{one.slug}.html": one.title for one in references}, {}

    def index(self, reference: Listing, challenges: list[Listing], modules: list[Listing]) -> Files:
        """A module's listing has its "title", "subtitle", "facts" and, where the PDF exists, "path"."""
        return {"index.html": str(challenges)}
