"""Laying out one part with WeasyPrint, at the largest type size that fits."""

import logging
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NoReturn

from weasyprint import CSS, HTML, Document
from weasyprint.text.fonts import FontConfiguration

from generator.paper.fetching import BASE_URL, REFUSAL, Fetcher
from generator.paper.fonts import FontSet, font_set
from generator.paper.job import Job, Part
from generator.paper.reuse import Passage, fill_gaps, lay_out_passage, with_gaps
from generator.problems import BadFiles, Problem

# WeasyPrint tells only its logger about styles that it drops.
logging.getLogger("weasyprint").addHandler(logging.lastResort or logging.StreamHandler())
logging.getLogger("weasyprint").addFilter(lambda record: REFUSAL not in record.getMessage())
logging.getLogger("fontTools").setLevel(logging.ERROR)


class Typesetter:
    def __init__(self, job: Job, source: str) -> None:
        self._source, self._fetcher = source, Fetcher(job)
        fonts = font_set("".join(part.html for part in job.parts), job.css, job.fonts)
        self._images: dict[str, Any] = {}
        # A style serves job after job, unless it draws on files that may since have changed.
        if "@font-face" in job.css or "@import" in job.css:
            configuration, faces = _load_fonts.__wrapped__(fonts, ())
            styles = CSS(string=job.css, base_url=BASE_URL, url_fetcher=self._fetcher, font_config=configuration)
        else:
            configuration, faces = _load_fonts(fonts, tuple(path.stat().st_mtime_ns for path in fonts.own))
            styles = _parsed(job.css)
        self._style = _Style(configuration, (faces, styles), subsets_fonts=fonts.repertoire is None)

    def set(self, part: Part) -> Document:
        try:
            document = self._fitted(part)
        except (OSError, MemoryError):
            raise
        except Exception as error:
            message = f"this cannot be laid out ({type(error).__name__}); simplify its tables, or your own templates"
            raise BadFiles(Problem(self._source, 1, "error", message)) from error
        self._fetcher.raise_refusals()
        return document

    def _fitted(self, part: Part) -> Document:
        text, passages = with_gaps(part.html, partial(_passage, self._style))
        html = HTML(string=text, base_url=BASE_URL, url_fetcher=self._fetcher)
        sizes = [f"html {{ font-size: {points}pt !important }}" for points in part.sizes] or [""]
        document = self._style.render(html, sizes[0], self._images)
        while len(document.pages) > 1 and len(sizes) > 1:
            # Past two pages, the next size down cannot be enough.
            sizes = sizes[min(len(document.pages) - 1, len(sizes) - 1) :]
            document = self._style.render(html, sizes[0], self._images)
        fill_gaps(document, passages)
        return document


@dataclass(frozen=True)
class _Style:
    fonts: FontConfiguration
    sheets: tuple[CSS, ...]
    subsets_fonts: bool

    def render(self, html: HTML, more_css: str, images: dict[str, Any]) -> Document:
        return html.render(
            stylesheets=[*self.sheets, _parsed(more_css)],
            font_config=self.fonts,
            optimize_size=("fonts",) if self.subsets_fonts else (),
            image_cache=images,
        )


@lru_cache(maxsize=64)
def _passage(style: _Style, html: str) -> Passage | None:
    return lay_out_passage(html, lambda text, css: style.render(HTML(string=text, url_fetcher=_refuse), css, {}))


def _refuse(url: str) -> NoReturn:
    raise ValueError("a reused passage holds only text")


@lru_cache(maxsize=32)
def _parsed(css: str) -> CSS:
    return CSS(string=css, base_url=BASE_URL)


@lru_cache(maxsize=8)
def _load_fonts(fonts: FontSet, _changed: tuple[int, ...]) -> tuple[FontConfiguration, CSS]:
    configuration = FontConfiguration()
    return configuration, CSS(string=fonts.css(Path.as_uri), font_config=configuration)
