"""Last changes to a PDF: form fields, printing hints, lean fonts, and names that are the same on every run."""

import zlib
from collections import Counter
from functools import lru_cache
from io import BytesIO
from typing import Any, Callable

import pydyf
from fontTools.ttLib import TTFont

from generator.paper.job import Job, Layout
from generator.paper.leaves import Leaf

POINTS = 0.75  # to a CSS pixel
_TICK = b"0.1 G 2.2 w 1 J 1 j 5 10.5 m 8.5 6.5 l 15 14.5 l S"
_CROSS = b"0.1 G 2 w 1 J 6.5 6.5 m 13.5 13.5 l 6.5 13.5 m 13.5 6.5 l S"
_PRINTS = 4
_TRUETYPE = b"\0\1\0\0"


def finisher(leaves: list[Leaf], job: Job) -> Callable[[Any, Any], None]:
    def finish(_: Any, pdf: Any) -> None:
        pages = [pdf.objects[number] for number in pdf.pages["Kids"][::3]]
        _add_check_boxes(pdf, pages, leaves)
        _name_images(pdf)
        _pack_fonts(pdf)
        if job.grid:
            hints = pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None"})
            if job.layout is Layout.DUPLEX:
                hints["Duplex"] = "/DuplexFlipShortEdge" if job.grid.is_landscape else "/DuplexFlipLongEdge"

    return finish


def _add_check_boxes(pdf: Any, pages: list[Any], leaves: list[Leaf]) -> None:
    """The page draws each box. Its field draws nothing until it is ticked."""
    if not any(leaf.boxes for leaf in leaves):
        return
    blank, tick, cross = (_appearance(pdf, drawing) for drawing in (b"", _TICK, _CROSS))
    fields, counts = pydyf.Array(), Counter[str]()
    for page, leaf in zip(pages, leaves):
        for kind, (left, top, right, bottom) in leaf.boxes:
            counts[kind] += 1
            area = (left, leaf.height - bottom, right, leaf.height - top)
            looks = pydyf.Dictionary({"Off": blank, "Yes": cross if kind == "failure" else tick})
            widget = pydyf.Dictionary(
                {
                    "Type": "/Annot",
                    "Subtype": "/Widget",
                    "FT": "/Btn",
                    "T": pydyf.String(f"{kind} {counts[kind]}"),
                    "V": "/Off",
                    "AS": "/Off",
                    "F": _PRINTS,
                    "P": page.reference,
                    "Rect": pydyf.Array([round(value * POINTS, 2) for value in area]),
                    "AP": pydyf.Dictionary({"N": looks}),
                }
            )
            pdf.add_object(widget)
            page.setdefault("Annots", pydyf.Array()).append(widget.reference)
            fields.append(widget.reference)
    pdf.catalog["AcroForm"] = pydyf.Dictionary({"Fields": fields})


def _appearance(pdf: Any, drawing: bytes) -> bytes:
    form = pydyf.Stream([drawing], {"Type": "/XObject", "Subtype": "/Form", "BBox": pydyf.Array([0, 0, 20, 20])})
    pdf.add_object(form)
    return bytes(form.reference)


def _name_images(pdf: Any) -> None:
    """WeasyPrint names each image by a hash that differs from process to process."""
    names: dict[str, str] = {}
    for table in (one["XObject"] for one in pdf.objects if isinstance(one, dict) and "XObject" in one):
        for name in [name for name in table if name.startswith("i")]:
            table[names.setdefault(name, f"picture{len(names)}")] = table.pop(name)
    renamed = {f"/{old} Do".encode(): f"/{new} Do".encode() for old, new in names.items()}
    for one in pdf.objects if names else ():
        if isinstance(one, pydyf.Stream):
            one.stream = [renamed.get(item, item) if isinstance(item, bytes) else item for item in one.stream]


def _pack_fonts(pdf: Any) -> None:
    for font in pdf.objects:
        if isinstance(font, pydyf.Stream) and "Length1" in font.extra and font.stream[0].startswith(_TRUETYPE):
            length, packed = _packed(font.stream[0])
            font.stream, font.compress = [packed], False
            font.extra.update(Length1=length, Filter="/FlateDecode")


@lru_cache(maxsize=16)
def _packed(data: bytes) -> tuple[int, bytes]:
    """A reader needs only the outlines, since the text is already set. The same cuts come in PDF after PDF."""
    font, lean = TTFont(BytesIO(data), recalcTimestamp=False), BytesIO()
    for table in {"GDEF", "GPOS", "GSUB", "BASE"} & set(font.keys()):
        del font[table]
    font.save(lean)
    return len(lean.getvalue()), zlib.compress(lean.getvalue())
