"""The pages of one edition of the website. Each method gives files by their paths below the edition's folder."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Mapping
from urllib.parse import quote

from markupsafe import Markup

from generator.content.articles import Article
from generator.content.library import Library
from generator.model.words import fold
from generator.pages.assets import assets, data_script
from generator.pages.outline import Outline, opening_of, outline
from generator.pages.templates import Templates
from generator.rules.setting import Setting
from generator.views.calculator import LARGEST_PARTY, LEVELS, USUAL_LEVEL, USUAL_SIZE, Calculator
from generator.views.comparison import Profile, profile
from generator.views.dm import DmView
from generator.views.player import PlayerView
from generator.views.reference import Reference

Files = dict[str, str | bytes]
Listing = dict[str, Any]  # plain JSON, since the build keeps it between runs


@dataclass(frozen=True)
class Page:
    path: str
    title: str
    kind: str  # the name of its template
    description: str = ""
    picture: str = ""  # for link previews

    @property
    def href(self) -> str:
        return quote(self.path)

    @property
    def root(self) -> str:
        """The way back to the top of the site."""
        return "../" * self.path.count("/")


class Website:
    def __init__(self, templates: Templates, library: Library, articles: list[Article], is_dm: bool) -> None:
        self._templates, self._library, self._is_dm = templates, library, is_dm
        self._articles = [article for article in articles if is_dm or article.is_public]
        self._labels = templates.labels

    def challenge(self, view: DmView | PlayerView, downloads: Mapping[str, str]) -> tuple[Files, Listing]:
        """`downloads` has the paths of those of "dm", "player", "card" and "preview" that exist in this edition."""
        summary = opening_of(view.goal or view.read_aloud)
        page = Page(f"challenges/{view.slug}.html", view.title, "challenge", summary, downloads.get("preview", ""))
        facets = self._facets(view)
        values = {"view": view, "downloads": downloads, "facets": facets}
        body = outline(self._body(page, "dm" if self._is_dm else "player", **values))
        words = " ".join(text for _, text in body.passages if text)
        return {page.path: self._framed(page, body)}, {
            "href": page.href,
            "order": fold(view.title),
            "facets": facets,
            # Rendered here, so that an edit to one challenge does not render a thousand entries again.
            "entry": self._body(page, "entry", **values),
            "search": [[page.href, view.title, self._labels("skill_challenge"), words]],
        }

    def reference(self, references: list[Reference], downloads: Mapping[str, str]) -> tuple[Files, Listing]:
        """All that depends on no challenge. `downloads` has the path of each system's PDF, where it exists."""
        calculations, profiles = _worked_out(self._library)
        usual = {"level": USUAL_LEVEL, "size": USUAL_SIZE, "system": self._library.system_name(None)}
        compare, calculator = self._tools
        contents: list[tuple[Page, dict[str, Any]]] = [
            (self._rules_page(one.slug, one.summary), {"view": one, "pdf": downloads.get(one.slug, "")})
            for one in references
        ]
        contents += [
            (compare, {"systems": references, "profiles": profiles, "usual": usual}),
            (calculator, {"systems": references, "levels": LEVELS, "largest_party": LARGEST_PARTY, "usual": usual}),
            *((_article_page(one, opening_of(one.body)), {"body": one.body}) for one in self._articles),
        ]
        files: Files = {**assets(self._templates), "assets/calculator-data.js": calculations}
        search = []
        for page, values in contents:
            body = outline(self._body(page, page.kind, **values))
            files[page.path] = self._framed(page, body)
            search += [
                [f"{page.href}#{quote(heading.anchor)}", heading.title, page.title, text]
                if heading
                else [page.href, page.title, "", text]
                for heading, text in body.passages
                if text or not heading
            ]
        systems = [{"href": self._rules_page(one.slug).href, "title": one.title} for one in references]
        return files, {"hrefs": [page.href for page, _ in contents], "search": search, "systems": systems}

    def index(self, reference: Listing, challenges: list[Listing], modules: list[Listing]) -> Files:
        """A module's listing has its "title", "subtitle", "facts" and, where the PDF exists, "path"."""
        challenges = sorted(challenges, key=lambda one: (one["order"], one["href"]))
        body = self._body(
            self._home,
            "index",
            entries=Markup("".join(one["entry"] for one in challenges)),
            count=len(challenges),
            filters=_filters(challenges),
            modules=sorted(modules, key=lambda one: fold(one["title"])),
            systems=reference["systems"],
        )
        search = [passage for one in (*challenges, reference) for passage in one["search"]]
        files: Files = {
            self._home.path: self._framed(self._home, Outline(Markup(body), [], [])),
            "assets/search-data.js": data_script("search", search),
        }
        if self._templates.masthead.url and not self._is_dm:
            hrefs = ["", *reference["hrefs"], *(one["href"] for one in challenges)]
            files["sitemap.xml"] = self._templates.render("web/sitemap.xml", hrefs=hrefs)
        return files

    def _body(self, page: Page, template: str, **values: Any) -> str:
        return self._templates.render(f"web/{template}.html", page=page, is_dm=self._is_dm, **values)

    def _framed(self, page: Page, body: Outline) -> str:
        return self._body(page, "frame", body=body.html, headings=body.headings, menu=self._menu)

    def _facets(self, view: DmView | PlayerView) -> dict[str, dict[str, str]]:
        """What the index can filter by: for each filter, this challenge's values with their names."""
        facets = {"system": {view.system: view.system_title}}
        if isinstance(view, DmView):
            shown = "published" if view.is_published else "private"
            facets["tier"] = {view.tier: self._labels("level_range", level=view.tier)} if view.tier else {}
            facets["difficulty"] = {view.difficulty.casefold(): view.difficulty}
            facets["tag"] = {tag.casefold(): tag for tag in view.tags if tag}
            facets["shown"] = {shown: self._labels(f"web_{shown}")}
        return facets

    @cached_property
    def _home(self) -> Page:
        return Page("index.html", self._labels("web_challenges"), "index", self._templates.masthead.description)

    @cached_property
    def _tools(self) -> list[Page]:
        labels = self._labels
        return [Page(f"{n}.html", labels(f"web_{n}"), n, labels(f"web_{n}_about")) for n in ("compare", "calculator")]

    @cached_property
    def _menu(self) -> list[tuple[str, list[Page]]]:
        """It names no challenge, so that adding one changes no other challenge's page."""
        return [
            ("", [self._home, *map(_article_page, self._articles)]),
            (self._labels("rules"), [self._rules_page(slug) for slug in self._library.system_files]),
            (self._labels("web_tools"), self._tools),
        ]

    def _rules_page(self, slug: str, summary: str = "") -> Page:
        return Page(f"rules/{slug}.html", self._library.system(slug).title or slug, "rules", opening_of(summary))


def _article_page(article: Article, description: str = "") -> Page:
    return Page(f"pages/{article.slug}.html", article.title, "article", description)


@lru_cache(maxsize=1)
def _worked_out(library: Library) -> tuple[str, dict[str, Profile]]:
    """The calculator's data and the systems' profiles, once for both editions."""
    tables, profiles = {}, {}
    for slug in library.system_files:
        system = library.system(slug)
        calculator = Calculator(Setting(library.game, library.speller, system), library.labels)
        tables[slug], profiles[slug] = calculator.table(), profile(system, calculator, library.labels)
    return data_script("calculator", tables), profiles


def _filters(challenges: list[Listing]) -> dict[str, list[tuple[str, str]]]:
    found: dict[str, dict[str, str]] = {name: {} for name in ("system", "tier", "difficulty", "tag", "shown")}
    for challenge in challenges:
        for name, values in challenge["facets"].items():
            found[name].update(values)

    def place(name: str, value: str) -> str:
        return value.partition("–")[0].zfill(2) if name == "tier" else fold(value)

    return {
        name: sorted(values.items(), key=lambda item: (place(name, item[0]), item))
        for name, values in found.items()
        if values
    }
