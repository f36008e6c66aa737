"""The website's style sheet, scripts and fonts."""

import colorsys
import json
from pathlib import Path

import font_source_serif_pro

from generator.pages.templates import Templates

_FONT_FILES = ("SourceSerifPro-Regular.ttf", "SourceSerifPro-Bold.ttf", "SourceSerifPro-It.ttf", "LICENSE.txt")


def assets(templates: Templates) -> dict[str, str | bytes]:
    ink = templates.masthead.colours.ink
    colours = {"ink": _channels(ink), "glow": _glow(_channels(templates.masthead.colours.accent))}
    files: dict[str, str | bytes] = {
        "site.css": templates.render("web/site.css", **colours),
        "icon.svg": templates.render("web/icon.svg"),
        **{f"fonts/{name}": Path(font_source_serif_pro.font_directory, name).read_bytes() for name in _FONT_FILES},
        **templates.files("web/assets"),
    }
    return {f"assets/{name}": data for name, data in files.items()}


def data_script(receiver: str, data: object) -> str:
    """A page opened from a file may not fetch JSON, but it may load a script that hands it over."""
    return f"Page.provide({json.dumps(receiver)}, {json.dumps(data, ensure_ascii=False, separators=(',', ':'))});\n"


def _channels(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))


def _glow(channels: list[int]) -> list[int]:
    """The same hue, light enough to read on a dark page."""
    hue, _, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in channels))
    return [round(255 * channel) for channel in colorsys.hls_to_rgb(hue, 0.74, min(saturation, 0.7))]
