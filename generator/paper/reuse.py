"""Laying out once the passages that sheet after sheet has in common, such as a system's reminders.

A template brackets such a passage with <!--reused--> and <!--/reused-->. It must span the page's width, and is never
split. The sheet is laid out round a gap of its height, into which the passage is then painted.
"""

import re
from typing import Any, Callable, NamedTuple

from generator.paper.leaves import INSET

_PASSAGE = re.compile(r"<!--reused-->(.*?)<!--/reused-->", re.S)
_BARE_PAGE = "@page { background: none !important; %s }" % " ".join(
    f"@{edge}-{side} {{ content: none !important }}"
    for edge in ("top", "bottom")
    for side in ("left", "center", "right")
)


class Passage(NamedTuple):
    page: Any
    left: float
    top: float
    height: float


def lay_out_passage(html: str, render: Callable[[str, str], Any]) -> Passage | None:
    """`render` takes HTML and further styles. Returns None for a passage too long to keep whole."""
    pages = render(html, _BARE_PAGE).pages
    if len(pages) > 1:
        return None
    (left, top), (_, bottom) = pages[0].anchors["start"], pages[0].anchors["end"]
    return Passage(pages[0], left, top, bottom - top)


def with_gaps(html: str, passage_for: Callable[[str], Passage | None]) -> tuple[str, list[Passage]]:
    passages: list[Passage] = []
    root = re.search(r"<html[^>]*>", html)

    def gap(found: re.Match[str]) -> str:
        # The hair of padding keeps the passage's own margins inside it.
        framed = f'<div id="start" style="padding: .01px 0">{found[1]}</div><div id="end"></div>'
        passage = passage_for(f"<!DOCTYPE html>{root[0] if root else ''}{framed}")
        if passage is None:
            return found[1]
        passages.append(passage)
        return f'<a href="reused:{len(passages) - 1}" style="display: block; height: {passage.height:.2f}px"></a>'

    return _PASSAGE.sub(gap, html), passages


def fill_gaps(document: Any, passages: list[Passage]) -> None:
    for page in document.pages if passages else ():
        for index, (_, target, (left, top, *_), name) in enumerate(page.links):
            if target.startswith("reused:"):
                passage = passages[int(target.removeprefix("reused:"))]
                corner = left - passage.left, top - passage.top
                page.links[index] = INSET, passage.page, corner * 2, name
