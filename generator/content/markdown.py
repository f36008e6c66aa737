"""A DM's Markdown as HTML, in which every word that was typed is still there, and is only text."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Iterator, Mapping
from urllib.parse import unquote

from markupsafe import Markup, escape

from generator import limits
from generator.content.images import Image
from generator.model.words import fold

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_MARKS = re.compile(r"[*_`~\[<&\\\n]")
_PRODUCT = re.compile(r"(?<=[A-Za-z0-9)])\*(?=[A-Za-z])|(?:(?<=[^\W_])|(?<=\))|(?<=\d ))\*(?=[\d(½¼])")
_NUMBERED = "counter-increment: list-item 0; counter-set: list-item {}"  # WeasyPrint ignores "value"
# Chinese and Japanese put no space after a full stop, and without one Markdown would not close **this。**
_STAR_BY_WIDE_MARK = re.compile(r"(?<=[。，、！？：；）」』])(?=\*)|(?<=\*)(?=[（「『])")
_JOINER = "\u2060"
_SHORT_LINE = 45  # nobody wraps their text as narrowly as this
_LONE_AMPERSAND = re.compile(r"&(?!#?[A-Za-z0-9]{2,32};)")
_WEB_LINK = re.compile(r"(?:https?://|mailto:)\S", re.I)
_TABLE_RULE = re.compile(r"[>\s]*[|:-][|:\s-]*")
_TOO_DEEP = re.compile(r"^(?: *(?:>|[-+*] |\d+[.)] )){20}|^ {60,}(?:[-+*]|\d+[.)]) ", re.M)


@dataclass(frozen=True)
class Markdown:
    """Renders the texts of one file, whose images it knows."""

    images: Mapping[str, Image] = field(default_factory=dict)

    def __call__(self, text: str | None) -> Markup:
        """The first paragraph is left bare, so that it can run on from a heading."""
        if not text or not _MARKS.search(text):
            return escape(text or "")
        tokens = _parse(text)
        for token in tokens:
            if token.type.startswith("heading"):
                token.tag = "h4"
            elif token.type == "table_open":
                token.attrSet("class", "typed")
        if tokens and tokens[0].type == "paragraph_open":
            tokens[0].hidden = tokens[2].hidden = True
        return self._rendered(tokens, False)

    def page(self, text: str) -> tuple[str, Markup]:
        """A whole page of the website: its first-level heading, if it opens with one, and the rest."""
        tokens, title, taken = _parse(text + "\n"), "", {"main"}
        for index, token in enumerate(tokens):
            if token.type == "heading_open":
                words = "".join(child.content for child in tokens[index + 1].children or [])
                title = words if index == 0 and token.tag == "h1" else title
                token.attrSet("id", anchor(words, taken))
        return title, self._rendered(tokens[3:] if title else tokens, True)

    def _rendered(self, tokens: list["Token"], is_page: bool) -> Markup:
        parser = _parser()
        for image in _images(tokens):
            found = self.images.get(unquote(str(image.attrs["src"])))
            image.attrs["src"] = found.address if found else ""
        _settle_links(tokens, is_page)
        _keep_typed_numbers(tokens)
        _keep_words_on_fences(tokens)
        _keep_short_lines(tokens)
        return Markup(parser.renderer.render(tokens, parser.options, {}).replace(_JOINER, "").strip())


def anchor(words: str, taken: set[str]) -> str:
    name = stem = re.sub(r"\W+", "-", fold(words)).strip("-") or "part"
    while name in taken:
        name = f"{stem}-{len(taken)}" if name == stem else name + "x"
    taken.add(name)
    return name


def image_names(text: str) -> list[str]:
    tokens = _parse(text) if "![" in text else []
    return [unquote(str(image.attrs["src"])) for image in _images(tokens)]


def slips(text: str) -> Iterator[tuple[int, str]]:
    """What Markdown would drop or choke on, each with the count of lines before it. No parser sees the text first."""
    lines = text.split("\n")
    cells = columns = 0
    for row, line in enumerate(lines):
        width = len(re.split(r"(?<!\\)\|", line.strip("> \t").removeprefix("|").removesuffix("|")))
        if not line.strip("> \t") or re.match("#{1,6} ", line):
            columns = 0
        elif not columns and "|" in line and "-" in line and _TABLE_RULE.fullmatch(line):
            columns = width
        elif columns and width > columns:
            yield row, f"a table row has {width} cells under {columns} headings; add a heading, or write \\| for a bar"
        cells += columns
    if cells > limits.TABLE_CELLS:
        yield 0, f"the tables here have {cells:,} cells, and the limit is {limits.TABLE_CELLS:,}; use fewer"
    if len(lines) > 1 and (deep := _TOO_DEEP.search(text)):
        yield text.count("\n", 0, deep.start()), "quotes or lists are nested too deeply here; use fewer levels"
    if (marks := sum(map(text.count, "[<*_~&`"))) > limits.MARKDOWN_MARKS:
        yield 0, f"this has {marks:,} of the marks [<*_~&`, and the limit is {limits.MARKDOWN_MARKS:,}; split it"


def _parse(text: str) -> list["Token"]:
    # One line is never a list, a heading or a quote: "- 2 to rolls" and "> 5 guards" mean what they say.
    parser, text = _parser(), _STAR_BY_WIDE_MARK.sub(_JOINER, text)
    return parser.parse(text + "\n\n") if "\n" in text else parser.parseInline(text)


@lru_cache(maxsize=None)
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default").disable(["reference", "code", "lheading"])
    parser.inline.ruler.before("emphasis", "mere_text", _mere_text)
    return parser


def _mere_text(state: Any, silent: bool) -> bool:
    """The star in 2d6*10 multiplies. At a lone &, the parser would search the whole text for an entity."""
    if not (found := _PRODUCT.match(state.src, state.pos) or _LONE_AMPERSAND.match(state.src, state.pos)):
        return False
    state.pending += "" if silent else found[0]
    state.pos += 1
    return True


def _settle_links(tokens: list["Token"], is_page: bool) -> None:
    """Any link but these prints as typed. In a PDF, a relative one would point into the author's disk."""
    for children in filter(None, (token.children for token in tokens)):
        opened = [child for child in children if child.type == "link_open"]
        for start, end in zip(opened, [child for child in children if child.type == "link_close"]):
            href = str(start.attrs["href"])
            if is_page and not re.match(r"/|[^/#]*:", href):
                start.attrs["href"] = re.sub(r"\.md(?=#|$)", ".html", href, flags=re.I)
            elif not _WEB_LINK.match(href):
                is_bare = start.markup == "autolink"
                start.type = end.type = "text"
                title = f' "{start.attrs["title"]}"' if "title" in start.attrs else ""
                start.content, end.content = ("<", ">") if is_bare else ("[", f"]({unquote(href)}{title})")


def _images(tokens: list["Token"]) -> list["Token"]:
    return [child for token in tokens for child in token.children or [] if child.type == "image"]


def _keep_typed_numbers(tokens: list["Token"]) -> None:
    """A list of 1, 3 and 6 is a table of rolls, and must not be counted again as 1, 2 and 3."""
    last: dict[int, str] = {}
    for token in tokens:
        if token.type == "ordered_list_open":
            last.pop(token.level + 1, None)
        elif token.type == "list_item_open" and token.info.isdigit():
            if last.get(token.level) != token.info:
                token.attrs.update(value=int(token.info), style=_NUMBERED.format(int(token.info)))
            last[token.level] = token.info


def _keep_short_lines(tokens: list["Token"]) -> None:
    """Markdown joins lines, but a short one was ended on purpose: a verse, or a line of figures."""
    for token in tokens:
        ends = [child for child in token.children or [] if child.type in ("softbreak", "hardbreak")]
        for line, end in zip(token.content.split("\n"), ends):
            if len(line) < _SHORT_LINE:
                end.type = "hardbreak"


def _keep_words_on_fences(tokens: list["Token"]) -> None:
    """Markdown takes the words of "~~~ Part Two ~~~" for the name of a programming language."""
    for token in tokens:
        if token.type == "fence" and not re.fullmatch("[a-z]*", token.info):
            token.content, token.info = f"{token.markup}{token.info}\n{token.content}", ""
