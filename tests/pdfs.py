"""Reading a real PDF, with other programs than those that wrote it."""

import re
import subprocess
from collections import Counter
from io import BytesIO
from typing import NamedTuple

from PIL import Image
from PyPDF2 import PdfReader

MM = 25.4 / 72


class Word(NamedTuple):
    text: str
    left: float  # in millimetres from the top left
    top: float
    right: float
    bottom: float


class Pdf:
    def __init__(self, path):
        self.path = path
        self.reader = PdfReader(str(path))

    def __len__(self):
        return len(self.reader.pages)

    def size(self, page=0):
        box = self.reader.pages[page].mediabox
        return round(float(box.width) * MM, 1), round(float(box.height) * MM, 1)

    def pages(self):
        """The text of each page, on one line."""
        return [" ".join(page.split()) for page in self._poppler("pdftotext", "-raw", self.path, "-").split("\f")[:-1]]

    def text(self):
        return " ".join(self.pages())

    def words(self, page):
        number = str(page + 1)
        listed = self._poppler("pdftotext", "-bbox", "-f", number, "-l", number, self.path, "-")
        found = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', listed)
        return [Word(text, *(float(value) * MM for value in box)) for *box, text in found]

    def fonts(self):
        rows = [row.split() for row in self._poppler("pdffonts", self.path).splitlines()[2:]]
        assert all(row[-5] == "yes" for row in rows), "a font is not embedded"
        return {row[0].partition("+")[2] for row in rows}

    def annotations(self, page, subtype):
        listed = (one.get_object() for one in self.reader.pages[page].get("/Annots", []))
        return [one for one in listed if one["/Subtype"] == subtype]

    def fields(self):
        return [field for page in range(len(self)) for field in self.annotations(page, "/Widget")]

    def boxes(self):
        return Counter(field["/T"].split()[0] for field in self.fields())

    def picture(self, page=0, dpi=60):
        number = str(page + 1)
        command = ["pdftoppm", "-png", "-r", str(dpi), "-f", number, "-l", number, self.path]
        return Image.open(BytesIO(subprocess.run(command, capture_output=True, check=True).stdout)).convert("RGB")

    def _poppler(self, *command):
        done = subprocess.run(command, capture_output=True, check=True)
        assert done.stderr == b""
        return done.stdout.decode()


def printed(table, *arguments):
    """Run `print`, which must log nothing."""
    output = table.root / "out.pdf"
    result = table.ok("print", *arguments, "-o", output)
    assert [line for line in result.err.splitlines() if not re.match(r"\S+:\d+: warning: ", line)] == []
    return Pdf(output)


def numbered_words(count, stem="word"):
    """Words that are all different, and too short to be hyphenated."""
    return [f"{stem}{number}" for number in range(count)]
