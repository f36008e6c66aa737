"""Themes, overrides, fonts and images in PDFs."""

import os
import random
from io import BytesIO

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

from tests.pdfs import Pdf, printed

SHORT = "title: Three Lines\nlevel: 5\n"
PRIVATE_LETTER = "\U000f1234"  # no installed font has it


def saved(picture, kind, **options):
    data = BytesIO()
    picture.save(data, kind, **options)
    return data.getvalue()


def colours(pdf):
    return {colour: count for count, colour in pdf.picture().getcolors(10**6)}


def images_in(pdf):
    objects = pdf.reader.pages[0]["/Resources"]["/XObject"].values()
    return [one for one in (reference.get_object() for reference in objects) if one["/Subtype"] == "/Image"]


def font_with(letter):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in ((0, 700), (700, 700), (700, 0)):
        pen.lineTo(point)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "block"])
    builder.setupCharacterMap({ord(letter): "block"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "block": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (800, 0), "block": (800, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    data = BytesIO()
    builder.save(data)
    return data.getvalue()


def test_the_default_saves_ink_and_the_rich_theme_does_not(table):
    table.challenge(SHORT)
    ink = colours(printed(table, "test", "--as", "dm"))
    assert ink[255, 255, 255] / sum(ink.values()) > 0.85
    assert printed(table, "test", "--as", "dm", "--theme", "rich").picture().getpixel((3, 3)) != (255, 255, 255)


@pytest.mark.parametrize("accent", ['"#1f4a86"', "#1f4a86", "blue"])
def test_the_accent_colour(table, accent):
    table.write("campaign.yaml", f"accent: {accent}\n")
    table.challenge(SHORT)
    found = colours(printed(table, "test", "--as", "dm"))
    assert (0x1F, 0x4A, 0x86) in found and (0x8A, 0x1F, 0x1B) not in found


def test_a_style_and_a_template_can_be_overridden(table):
    table.challenge(SHORT)
    table.write("../templates/print/custom.css", "h1 { color: #00ff00 }\n")
    table.write(
        "../templates/print/dm.html",
        '{% extends "skillsheet/print/dm.html" %}{% block body %}<p>HOUSEMARK</p>{{ super() }}{% endblock %}',
    )
    pdf = printed(table, "test", "--as", "dm")
    assert (0, 255, 0) in colours(pdf) and "HOUSEMARK" in pdf.text() and pdf.boxes()["success"] == 4


@pytest.mark.parametrize("template", ["\n{{ view.notes }}", "\n{% if %}", "\n{{ t.__class__.__mro__ }}"])
def test_a_failing_template_is_named_with_its_line(table, template):
    table.challenge(SHORT + "notes: SECRETWORD\n")
    table.write("../templates/print/player.html", template.encode())
    for command in (["print", "test", "--as", "player", "-o", "x.pdf"], ["check"]):
        result = table.run(*command)
        assert result.status == 1 and "templates/print/player.html:2: this template fails" in result.err


@pytest.mark.parametrize(
    "address",
    ["../../../outside.png", "OUTSIDE", "link.png", "http://127.0.0.1:9/a.png", "../../content/challenges/test.yaml"],
)
def test_a_pdf_draws_only_on_the_dms_folder(table, tmp_path, address):
    outside = tmp_path / "outside.png"
    outside.write_bytes(saved(Image.new("RGB", (9, 9)), "PNG"))
    table.challenge(SHORT)
    styles = table.write(
        "../templates/print/custom.css",
        f"h1 {{ background-image: url({address.replace('OUTSIDE', outside.as_uri())}) }}",
    )
    os.symlink(outside, styles.with_name("link.png"))
    result = table.run("print", "test", "-o", "x.pdf")
    assert result.status == 1 and "templates/print/custom.css:1: a PDF cannot use" in result.err
    assert not (table.root / "x.pdf").exists()


def test_a_style_may_use_an_image_beside_it(table):
    table.challenge(SHORT)
    table.write("../templates/print/paper.png", saved(Image.new("RGB", (9, 9), "#00ff00"), "PNG"))
    table.write("../templates/print/custom.css", "h1 { background-image: url(paper.png) }")
    assert (0, 255, 0) in colours(printed(table, "test", "--as", "dm"))


def test_a_pdf_holds_web_links_and_no_path_of_the_disk(table):
    table.write("images/map.png", saved(Image.new("RGB", (40, 40), "red"), "PNG"))
    table.challenge(SHORT + "images: map.png\nnotes: See [this](../plan.txt) and [that](https://example.org/x).\n")
    pdf = printed(table, "test", "--as", "dm")
    assert {link["/A"]["/URI"] for link in pdf.annotations(0, "/Link")} == {"https://example.org/x"}
    assert b"file:" not in pdf.path.read_bytes() and os.fsencode(table.root) not in pdf.path.read_bytes()


def test_a_large_photo_is_turned_and_scaled(table):
    photo = Image.frombytes("RGB", (400, 300), random.Random(1).randbytes(360_000)).resize((4000, 3000))
    exif = Image.Exif()
    exif[0x0112] = 6
    table.write("images/photo.jpg", saved(photo, "JPEG", exif=exif))
    table.challenge(SHORT + "images: [{file: photo.jpg, players: yes}]\n")
    pdf = printed(table, "test", "--as", "player")
    assert [(image["/Width"], image["/Height"]) for image in images_in(pdf)] == [(1350, 1800)]
    assert pdf.path.stat().st_size < 1_500_000


@pytest.mark.parametrize(
    "picture, kind, expected",
    [
        (Image.new("CMYK", (300, 300), (255, 0, 255, 0)), "JPEG", (0, 255, 0)),
        (Image.new("RGBA", (300, 300), (0, 0, 255, 128)), "PNG", (127, 127, 255)),
        (Image.new("I;16", (300, 300), 100 * 256), "PNG", (100, 100, 100)),
        (Image.new("RGB", (300, 300), (0, 255, 0)).convert("P"), "GIF", (0, 255, 0)),
    ],
)
def test_images_keep_their_colours(table, picture, kind, expected):
    table.write("images/map.png", saved(picture, kind))
    table.challenge(SHORT + "images: [{file: map.png, players: yes}]\n")
    found = colours(printed(table, "test", "--as", "player"))
    del found[255, 255, 255]
    assert max(found, key=found.get) == pytest.approx(expected, abs=3)


def test_a_map_is_the_dms_alone_unless_marked(table):
    table.write("images/map.png", saved(Image.new("RGB", (40, 40), "red"), "PNG"))
    table.challenge(SHORT + "images: map.png\n")
    assert len(images_in(printed(table, "test", "--as", "dm"))) == 1
    assert images_in(printed(table, "test", "--as", "player")) == []


def test_two_processes_print_the_same_bytes(table):
    table.write("images/map.png", saved(Image.new("RGB", (40, 40), "red"), "PNG"))
    table.challenge(SHORT + "images: map.png\nnotes: Tiếng Việt needs the full fonts.\n")
    for seed in "12":
        assert table.run_apart("print", "test", "-o", f"{seed}.pdf", env={"PYTHONHASHSEED": seed}).status == 0
    assert (table.root / "1.pdf").read_bytes() == (table.root / "2.pdf").read_bytes()


@pytest.mark.parametrize(
    "words", ["Zażółć gęślą", "Ścieżka İğne Știință", "Тонущий архив Їжак", "Το βυθισμένο αρχείο", "Tiếng Việt"]
)
def test_other_alphabets_print_in_our_fonts(table, words):
    table.challenge(f"title: {words}\nlevel: 5\nnotes: So *{words}* and **{words}**.\n")
    pdf = printed(table, "test", "--as", "dm")
    assert pdf.text().count(words) == 4 and pdf.path.stat().st_size < 150_000
    assert all(font.startswith("Skillsheet-") for font in pdf.fonts())


def test_a_character_in_no_font_is_named_until_the_dm_adds_one(table):
    table.challenge(SHORT + f"notes: A rune, {PRIVATE_LETTER}\n")
    ((line, _, message),) = table.problems()
    assert line == 3 and "U+F1234" in message and "content/fonts/" in message
    table.write("fonts/blocks.ttf", font_with(PRIVATE_LETTER))
    table.write("campaign.yaml", "fonts: blocks.ttf\n")
    assert table.problems() == []
    assert any("Own" in font for font in printed(table, "test", "--as", "dm").fonts())


def test_the_dms_text_stays_text(table):
    typed = '</style>{{ 7*7 }}<b>"x"'
    table.write("campaign.yaml", f"title: '{typed}'\n")
    table.challenge(f"title: '{typed}'\nlevel: 5\ngoal: '{typed}'\n")
    pdf = printed(table, "test", "--as", "dm")
    assert pdf.text().count(typed) == 3 and pdf.reader.metadata.title == typed


def test_saved_html_renders_on_its_own(table):
    from weasyprint import HTML

    table.write("images/map.png", saved(Image.new("RGB", (40, 40), "red"), "PNG"))
    table.challenge(SHORT + "images: map.png\n")
    table.ok("build", "--no-pdf", "--print-html", "html")
    assert {"test-dm.html", "test-player.html", "test-card.html"} <= {
        path.name for path in (table.root / "html").iterdir()
    }
    HTML(table.root / "html/test-dm.html").write_pdf(table.root / "own.pdf")
    pdf = Pdf(table.root / "own.pdf")
    assert pdf.size() == (210, 297) and len(images_in(pdf)) == 1
    assert all(font.startswith("Skillsheet-") for font in pdf.fonts())


def test_check_finds_a_templates_missing_image(table):
    table.challenge(SHORT)
    table.write("../templates/print/player.html", '<html><img src="nope.png">')
    result = table.run("check")
    assert result.status == 1 and result.err.splitlines() == [
        line for line in result.err.splitlines() if "nope" in line
    ]
    assert result.err.startswith("templates/print/player.html:1: a PDF cannot use")


def test_a_fifth_font_is_used_like_the_first(table):
    """The check counts on every listed font, so each must reach the PDF."""
    for number in range(5):
        table.write(f"fonts/{number}.ttf", font_with(chr(ord(PRIVATE_LETTER) + number)))
    table.write("campaign.yaml", "fonts: [0.ttf, 1.ttf, 2.ttf, 3.ttf, 4.ttf]\n")
    table.challenge(SHORT + f"notes: A rune, {chr(ord(PRIVATE_LETTER) + 4)}\n")
    assert table.problems() == []
    assert any("Own-4" in font for font in printed(table, "test", "--as", "dm").fonts())
