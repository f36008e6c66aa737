"""Draw the README's pictures from the built starter library. Run it with `make pictures`."""

import shutil
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from generator.paper.pictures import page_pngs

PROJECT = Path(__file__).parent.parent
HEIGHT = 1100


def save(name: str, *pngs: bytes) -> None:
    """Side by side, each in a thin frame."""
    parts = [Image.open(BytesIO(png)).convert("RGB") for png in pngs]
    parts = [
        ImageOps.expand(ImageOps.contain(part, (10**4, HEIGHT), Image.Resampling.LANCZOS), 1, "#bbb")
        for part in parts
    ]
    picture, left = Image.new("RGB", (sum(part.width + 24 for part in parts) - 24, HEIGHT + 2), "white"), 0
    for part in parts:
        picture.paste(part, (left, 0))
        left += part.width + 24
    picture.quantize(128).save(PROJECT / "docs" / "pictures" / name, optimize=True)


def screenshot(page: str, width: int) -> bytes:
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser") or "chromium"
        tab = playwright.chromium.launch(executable_path=program).new_page(viewport={"width": width, "height": HEIGHT})
        tab.goto((PROJECT / page).resolve().as_uri())
        return tab.screenshot()


if __name__ == "__main__":
    sheet = page_pngs((PROJECT / "dm/pdf/archive-dm.pdf").read_bytes())[0]
    save("sheet-and-site.png", sheet, screenshot("dm/challenges/archive.html", 1280))
