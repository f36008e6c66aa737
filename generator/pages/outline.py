"""A page's anchors, contents and words to search. They are read off its HTML, so they hold only what it shows."""

import re
from dataclasses import dataclass
from html import unescape

from markupsafe import Markup

from generator.content.markdown import anchor

_HEADING = re.compile(r"<h([23])\b([^>]*)>(.*?)</h\1>", re.S)
_ID = re.compile(r'\sid="([^"]*)"')
_UNSEARCHED = re.compile(r"<!--unsearched-->.*?<!--/unsearched-->", re.S)
_MARKER = re.compile(r"<!--/?unsearched-->\n?")
_INSIDE_WORDS = re.compile(r"</?(?:a|em|strong|code|s)\b[^>]*>")


@dataclass(frozen=True)
class Heading:
    level: int
    anchor: str
    title: str


@dataclass(frozen=True)
class Outline:
    html: Markup  # with an anchor on each heading, and each table able to scroll sideways
    headings: list[Heading]
    passages: list[tuple[Heading | None, str]]  # the words before the first heading, and below each one


def outline(html: str) -> Outline:
    taken, headings = {"main", *_ID.findall(html)}, []

    def anchored(found: re.Match[str]) -> str:
        level, attributes, inside = found.groups()
        title, own = words_in(re.sub("<small>.*?</small>", "", inside)), _ID.search(attributes)
        name = own[1] if own else anchor(title, taken)
        headings.append(Heading(int(level), name, title))
        link = f'<a class="anchor" href="#{name}" aria-hidden="true" tabindex="-1"></a>'
        return f'<h{level} id="{name}"{_ID.sub("", attributes)}>{inside}{link}</h{level}>'

    html = _HEADING.sub(anchored, html)
    by_anchor = {heading.anchor: heading for heading in headings}
    opening, *rest = re.split(r'<h[23] id="([^"]*)".*?</h[23]>', _UNSEARCHED.sub(" ", html), flags=re.S)
    passages: list[tuple[Heading | None, str]] = [(None, words_in(opening))]
    passages += [(by_anchor[name], words_in(text)) for name, text in zip(rest[::2], rest[1::2])]
    html = html.replace("<table", '<div class="scroll"><table').replace("</table>", "</table></div>")
    return Outline(Markup(_MARKER.sub("", html)), headings, passages)


def words_in(html: str) -> str:
    return " ".join(unescape(re.sub("<[^>]*>", " ", _INSIDE_WORDS.sub("", html))).split())


def opening_of(html: str, length: int = 170) -> str:
    """The first words, for a card or a link preview."""
    text = words_in(html)
    if len(text) <= length:
        return text
    return re.sub(r"[ ,;:]+\S{0,30}$", "", text[:length]) + "…"
