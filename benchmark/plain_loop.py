"""A peer: WeasyPrint, called on one file after another. Usage: plain_loop.py HTML_DIR PDF_DIR"""

import sys
from pathlib import Path

from weasyprint import HTML

if __name__ == "__main__":
    for page in sorted(Path(sys.argv[1]).glob("*.html")):
        HTML(page).write_pdf(Path(sys.argv[2], f"{page.stem}.pdf"))
