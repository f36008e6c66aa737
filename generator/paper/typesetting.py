"""Laying out one part with WeasyPrint, at the largest type size that fits."""

import logging
from functools import lru_cache
from pathlib import Path
from typing import Any

from weasyprint import CSS, HTML, Document
from weasyprint.text.fonts import FontConfiguration

from generator.paper.fetching import BASE_URL, Fetcher
from generator.paper.fonts import FontSet, font_set
from generator.paper.job import Job, Part
from generator.problems import BadFiles, Problem

# WeasyPrint tells only its logger about styles that it drops.
logging.getLogger("weasyprint").addHandler(logging.lastResort or logging.StreamHandler())
logging.getLogger("fontTools").setLevel(logging.ERROR)


class Typesetter:
    def __init__(self, job: Job, source: str) -> None:
        self._source, self._fetcher = source, Fetcher(job)
        fonts = font_set("".join(part.html for part in job.parts), job.css, job.fonts)
        self._subsets = fonts.repertoire is None
        self._images: dict[str, Any] = {}
        # Parsed styles serve job after job, unless they draw on files that may since have changed.
        if "@font-face" in job.css or "@import" in job.css:
            self._fonts, faces = _load_fonts.__wrapped__(fonts, ())
            styles = CSS(string=job.css, base_url=BASE_URL, url_fetcher=self._fetcher, font_config=self._fonts)
        else:
            self._fonts, faces = _load_fonts(fonts, tuple(path.stat().st_mtime_ns for path in fonts.own))
            styles = _parsed(job.css)
        self._styles = [faces, styles]

    def set(self, part: Part) -> Document:
        html = HTML(string=part.html, base_url=BASE_URL, url_fetcher=self._fetcher)
        sizes = list(part.sizes)
        document = self._render(html, sizes[:1])
        while len(document.pages) > 1 and len(sizes) > 1:
            # Past two pages, the next size down cannot be enough.
            sizes = sizes[min(len(document.pages) - 1, len(sizes) - 1) :]
            document = self._render(html, sizes[:1])
        return document

    def _render(self, html: HTML, size: list[float]) -> Document:
        try:
            document = html.render(
                stylesheets=[
                    *self._styles,
                    *(_parsed(f"html {{ font-size: {points}pt !important }}") for points in size),
                ],
                font_config=self._fonts,
                optimize_size=("fonts",) if self._subsets else (),
                image_cache=self._images,
            )
        except (OSError, MemoryError):
            raise
        except Exception as error:
            message = f"this cannot be laid out ({type(error).__name__}); simplify its tables, or your own templates"
            raise BadFiles(Problem(self._source, 1, "error", message)) from error
        self._fetcher.raise_refusals()
        return document


@lru_cache(maxsize=32)
def _parsed(css: str) -> CSS:
    return CSS(string=css, base_url=BASE_URL)


@lru_cache(maxsize=8)
def _load_fonts(fonts: FontSet, _changed: tuple[int, ...]) -> tuple[FontConfiguration, CSS]:
    configuration = FontConfiguration()
    return configuration, CSS(string=fonts.css(Path.as_uri), font_config=configuration)
