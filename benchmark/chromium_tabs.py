"""A peer: one Chromium, with a tab for each core. Usage: chromium_tabs.py HTML_DIR PDF_DIR"""

import asyncio
import os
import shutil
import sys
from pathlib import Path

from playwright.async_api import async_playwright


async def print_all(source: Path, target: Path) -> None:
    pages = iter(sorted(source.glob("*.html")))
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser") or "chromium"
        )

        async def work() -> None:
            tab = await browser.new_page()
            for page in pages:
                await tab.goto(page.resolve().as_uri())
                await tab.pdf(path=target / f"{page.stem}.pdf", prefer_css_page_size=True, print_background=True)

        await asyncio.gather(*(work() for _ in range(os.cpu_count() or 1)))
        await browser.close()


if __name__ == "__main__":
    asyncio.run(print_all(Path(sys.argv[1]), Path(sys.argv[2])))
