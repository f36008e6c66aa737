"""The DM's sheet, the handout, the rules page, the tent and the packet."""

import re

import pytest
from PIL import Image

from tests.pdfs import MM, Pdf, numbered_words, printed
from tests.table import PROJECT

USUAL = (PROJECT / "content/challenges/archive.yaml").read_text(encoding="utf-8")
SHORT = "title: Three Lines\nlevel: 5\ndifficulty: moderate\n"
SECRET = "title: {title}\nlevel: 5\nnotes: SECRETWORD {more}\n"


@pytest.mark.parametrize("paper, size", [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_a_usual_sheet_is_one_small_page_in_our_fonts(table, paper, size):
    table.challenge(USUAL)
    pdf = printed(table, "test", "--as", "dm", "--paper", paper)
    assert (len(pdf), pdf.size()) == (1, size)
    assert pdf.path.stat().st_size < 150_000
    assert all(font.startswith("Skillsheet-") for font in pdf.fonts()) and len(pdf.fonts()) >= 4
    for word in pdf.words(0):
        assert 6 <= word.left and word.right <= size[0] - 6 and 6 <= word.top and word.bottom <= size[1] - 6


def test_the_sheet_runs_from_title_to_reminders(table):
    table.challenge(USUAL)
    words = printed(table, "test", "--as", "dm").words(0)
    marks = ["Sinking", "founding", "500", "Black", "lamps", "Wade", "waterfront.", "turns.", "Veto."]
    tops = [min(word.top for word in words if word.text == mark) for mark in marks]
    assert tops == sorted(tops)


@pytest.mark.parametrize("kind", ["dm", "player"])
def test_each_box_is_an_unticked_field_of_7_mm_or_more(table, kind):
    table.challenge("title: Boxes\ndc: 12\nsuccesses: 11\nfailures: 4\n")
    pdf = printed(table, "test", "--as", kind)
    assert pdf.boxes() == {"success": 11, "failure": 4}
    assert len(pdf.reader.trailer["/Root"]["/AcroForm"]["/Fields"]) == len({one["/T"] for one in pdf.fields()}) == 15
    for field in pdf.fields():
        left, bottom, right, top = (float(value) * MM for value in field["/Rect"])
        assert (field["/FT"], field["/AS"], set(field["/AP"]["/N"])) == ("/Btn", "/Off", {"/Off", "/Yes"})
        assert right - left >= 7 and top - bottom >= 7


def test_allies_caps_and_rounds_have_boxes(table):
    table.challenge(
        SHORT + "rounds: 3\napproaches: [{check: Arcana, max_successes: 2}]\n"
        "npc_help: [{name: Tam, gives: advantage, skills: [Athletics, Stealth], uses: 2}]\nspells: Fly\n"
    )
    assert printed(table, "test", "--as", "dm").boxes() == {"success": 4, "failure": 3, "round": 3, "use": 2 + 4 + 1}


def test_hidden_successes_print_an_open_tally(table):
    table.challenge(SHORT + "players_see: []\n")
    assert printed(table, "test", "--as", "player").boxes() == {"failure": 3}


def test_a_consequence_stands_beside_its_box(table):
    table.challenge(SHORT + "consequences: [{at: 2, text: Darkness}]\n")
    pdf = printed(table, "test", "--as", "dm")
    word = next(word for word in pdf.words(0) if word.text == "Darkness")
    _, bottom, right, top = (float(v) * MM for v in next(f for f in pdf.fields() if f["/T"] == "failure 2")["/Rect"])
    assert 297 - top < word.top and word.bottom < 297 - bottom and 0 < word.left - right < 12


def test_a_three_line_challenge_gets_lines_for_notes(table):
    table.challenge(SHORT)
    pdf = printed(table, "test", "--as", "dm")
    picture = pdf.picture()
    column = [
        picture.getpixel((picture.width // 2, y)) != (255, 255, 255)
        for y in range(picture.height * 7 // 10, picture.height)
    ]
    assert len(pdf) == 1 and sum(now and not before for before, now in zip(column, column[1:])) >= 8


def test_only_the_reminders_that_apply_print(table):
    table.challenge(SHORT, "day")
    table.challenge(SHORT + "duration: 3 days\nmagic_items: Wand\n", "days")
    day, days = (printed(table, slug, "--as", "dm").text() for slug in ("day", "days"))
    assert (
        "A great spell." in day and "Spell level" in day and "More than a day." not in day and "Magic items." not in day
    )
    assert "A great spell." not in days and "More than a day." in days and "Magic items." in days


@pytest.mark.parametrize(
    "shape",
    [
        "notes: TEXT",
        "read_aloud: TEXT",
        "on_success: TEXT\non_failure: x",
        "approaches: [{check: Arcana, how: TEXT}]",
        "approaches: [{check: Arcana, on_failure: TEXT}]",
        "consequences: [{at: 2, text: TEXT}]",
        "outcomes: [{failures: 0, text: TEXT}]",
        "npc_help: [{name: Tam, how: TEXT}]",
        "complications: [TEXT]",
        "notes: |\n  | a | b |\n  |---|---|\n  | x | TEXT |",
    ],
)
def test_text_longer_than_a_page_loses_no_word(table, shape):
    words = numbered_words(1100)
    table.challenge(SHORT + shape.replace("TEXT", " ".join(words)) + "\n")
    pdf = printed(table, "test", "--as", "dm")
    placed = [word for page in range(len(pdf)) for word in pdf.words(page) if word.text.startswith("word")]
    assert sorted(word.text for word in placed) == sorted(words)
    assert max(word.bottom for word in placed) < 297 - 12 and max(word.right for word in placed) < 210 - 12


def test_a_word_wider_than_the_page_wraps(table):
    table.challenge(f"title: {'W' * 120}\nlevel: 5\napproaches: [{{check: {'Q' * 90}, how: {'Z' * 300}}}]\n")
    pdf = printed(table, "test", "--as", "dm")
    assert max(word.right for word in pdf.words(0)) < 210 - 12
    assert pdf.text().count("Z") == 300


@pytest.mark.parametrize("system", ["tiered", "party-scaled", "ilisara"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_systems_rules_fit_one_page(table, system, paper):
    pdf = printed(table, system, "--as", "rules", "--paper", paper)
    assert len(pdf) == 1 and "Skillsheet" in pdf.text()


@pytest.mark.parametrize("count, long_ones", [(1, 0), (1, 1), (2, 0), (3, 0), (3, 2)])
def test_a_packet_printed_on_both_sides_keeps_handouts_apart(table, count, long_ones):
    for number in range(count):
        more = " ".join(numbered_words(600 * (number < long_ones)))
        table.challenge(SECRET.format(title=f"Scene{number}", more=more), f"c{number}")
    pages = printed(table, *(f"c{number}" for number in range(count))).pages()
    sheets = [" ".join(pages[at : at + 2]) for at in range(0, len(pages), 2)]
    handouts = [sheet for sheet in sheets if "Player handout" in sheet]
    assert len(handouts) == count and sum("SECRETWORD" in page for page in pages) == count
    assert not any("For the DM alone" in sheet or sheet.count("Player handout") > 1 for sheet in handouts)
    assert sum("Local Heroes" in page for page in pages) == 1


def test_a_tent_turns_its_tracks_to_the_players_and_its_dcs_to_the_dm(table):
    table.challenge(SHORT + "approaches: [Arcana (DC 27)]\n")
    pdf = printed(table, "test", "--as", "tent")
    assert (len(pdf), pdf.boxes()) == (1, {"success": 4, "failure": 3})
    assert all(float(field["/Rect"][1]) * MM > 297 / 2 for field in pdf.fields())
    assert [word.top > 297 / 2 for word in pdf.words(0) if word.text in ("27", "15")] == [True] * 3


def test_a_png_for_each_page(table):
    table.challenge(SHORT)
    table.ok("print", "test", "-o", "out/packet.png")
    assert sorted(path.name for path in (table.root / "out").iterdir()) == [
        "packet-2.png",
        "packet-3.png",
        "packet.png",
    ]
    picture = Image.open(table.root / "out/packet.png")
    assert picture.format == "PNG" and picture.height == 2000 and picture.convert("L").getextrema()[0] < 60


def test_a_lone_file_prints_beside_a_broken_one(table, tmp_path):
    (tmp_path / "lone.yaml").write_text(SHORT)
    table.challenge("title: [", "broken")
    table.challenge(SHORT)
    assert "Three Lines" in printed(table, tmp_path / "lone.yaml").text()
    assert "Three Lines" in printed(table, "test").text()


def test_bad_input_leaves_the_earlier_pdf(table):
    table.challenge(SHORT)
    before = printed(table, "test").path.read_bytes()
    table.challenge(SHORT + "sucesses: 4\n")
    result = table.run("print", "test", "-o", "out.pdf")
    assert result.status == 1 and "content/challenges/test.yaml:4:" in result.err
    assert (table.root / "out.pdf").read_bytes() == before


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["tset", "-o", "x.pdf"], 'did you mean "test"'),
        (["test", "-o", "content/challenges/test.yaml"], ".pdf or .png"),
        (["test", "-o", "site/tonight.pdf"], "secrets"),
        (["test", "-o", "x.pdf", "--as", "cards", "--card", "10x400mm"], "sides run from"),
        (["test", "-o", "x.pdf", "--as", "cards", "--card", "250x250mm"], "do not fit"),
        (["-o", "x.pdf", "--as", "characters"], "party.yaml"),
        (["-o", "x.pdf"], "at least one"),
    ],
)
def test_wrong_usage(table, arguments, cause):
    table.challenge(SHORT)
    result = table.run("print", *arguments)
    assert result.status == 2 and cause in result.err


def test_a_build_makes_three_pdfs_and_links_published_handouts(table):
    table.write("campaign.yaml", "url: https://example.org/dnd\nauthor: Ann\ncard: poker\npaper: letter\n")
    table.challenge(SHORT + "publish: yes\n", "open door")
    table.challenge(SHORT, "shut")
    assert table.run_apart("build").err == ""
    sheet, handout, card = (Pdf(table.root / f"dm/pdf/open door-{kind}.pdf") for kind in ("dm", "player", "card"))
    assert [pdf.size() for pdf in (sheet, handout, card)] == [(215.9, 279.4), (215.9, 279.4), (63.5, 88.9)]
    assert all(pdf.boxes() == {"success": 4, "failure": 3} for pdf in (sheet, handout, card))
    assert (sheet.reader.metadata.title, sheet.reader.metadata.author) == ("Three Lines", "Ann")
    links = {link["/A"]["/URI"] for link in handout.annotations(0, "/Link")}
    assert links == {"https://example.org/dnd/challenges/open%20door.html"}
    assert Pdf(table.root / "dm/pdf/shut-player.pdf").annotations(0, "/Link") == []


@pytest.mark.parametrize("kind, last_words", [("dm", "A great spell."), ("player", "Write the names in order")])
def test_the_last_part_moves_whole_when_the_page_is_nearly_full(table, kind, last_words):
    slugs = []
    for lines in range(14, 38, 3):
        slugs.append(table.challenge(SHORT + "read_aloud: |\n" + "  Line.\n\n" * lines, f"c{lines}").stem)
    pdf = printed(table, *slugs, "--as", kind)
    assert pdf.text().count(last_words) == len(slugs) < len(pdf)
    for page in range(len(pdf)):
        low = " ".join(word.text for word in pdf.words(page) if word.bottom > 297 - 14)
        assert re.fullmatch(r"Three Lines (For the DM alone|Player handout) · \d/\d", low)


def test_a_sheet_is_the_same_with_and_without_the_short_cuts(table):
    """They are off in a folder with templates of its own."""
    table.challenge(USUAL)
    quick = [sorted(printed(table, "test").words(page)) for page in (0, 2)]
    table.write("../templates/print/custom.css", "")
    for page, words in zip((0, 2), quick):
        plain = sorted(printed(table, "test").words(page))
        assert [word.text for word in words] == [word.text for word in plain]
        assert [word.top for word in words] == pytest.approx([word.top for word in plain], abs=0.3)


def test_numbered_lists_print_their_own_numbers(table):
    table.challenge(SHORT + "notes: |\n  1. Red\n  2. Blue\n  5. Green\n\n  Then:\n\n  1. Up\n  1. Down\n")
    words = printed(table, "test", "--as", "dm").words(0)
    for name, number in {"Red": "1.", "Blue": "2.", "Green": "5.", "Up": "1.", "Down": "2."}.items():
        top = next(word.top for word in words if word.text == name)
        assert [word.text for word in words if abs(word.top - top) < 1 and word.text != name] == [number]


@pytest.mark.parametrize("key", ["approaches: [{check: Arcana, how: TEXT}]", "outcomes: [{failures: 0, text: TEXT}]"])
def test_a_table_inside_a_table_stays_on_the_page(table, key):
    cells = numbered_words(8)
    table.challenge(SHORT + key.replace("TEXT", f'"{"|h" * 8}|\\n{"|-" * 8}|\\n|{"|".join(cells)}|"'))
    words = printed(table, "test", "--as", "dm").words(0)
    assert [word.text for word in words if word.text.startswith("word") and word.right < 198] == cells


@pytest.mark.parametrize("kind", [["dm"], ["tent"], ["cards", "--card", "50x50"], ["dm-cards", "--card", "poker"]])
def test_wide_figures_neither_wrap_nor_collide(table, kind):
    table.write("party.yaml", "characters: [{name: A, level: 16}, {name: B, level: 17}]")
    table.challenge(
        "title: Wide\nfailures: 20\nplayers_see: [dc, successes]\nxp: deadly\n"
        "stages: [{title: A, successes: 6, dc: 25}, {title: B, successes: 6, dc: 30}]"
    )
    words = printed(table, "test", "--as", *kind).words(0)
    assert {"25–30", "12", "20"} <= {word.text for word in words}
    assert "cards" in kind[0] or "7200–8800" in {word.text for word in words}
    dc = next(word for word in words if word.text == "25–30")
    assert not [
        w for w in words if w is not dc and abs(w.top - dc.top) < 1 and w.left < dc.right + 1 and dc.left < w.right
    ]


def test_further_pngs_replace_only_our_own(table):
    table.challenge(SHORT)
    for _ in range(2):
        table.ok("print", "test", "-o", "map.png")
    (table.root / "map-3.png").write_bytes(b"mine")
    result = table.run("print", "test", "-o", "map.png")
    assert result.status == 1 and "map-3.png" in result.err and (table.root / "map-3.png").read_bytes() == b"mine"


def test_asides_and_telling_labels_stay_off_the_handout(table):
    table.challenge(
        """
        title: Hints
        system: party-scaled
        level: 3
        difficulty: very hard
        players_see: [dc, approaches]
        approaches:
          - Insight (he is lying)
          - Perception to spot the trapdoor
          - Persuasion (DC 20, the duke is the traitor)
        """
    )
    ours, theirs = (printed(table, "test", "--as", kind).text() for kind in ("dm", "player"))
    for secret in ("lying", "trapdoor", "traitor", "very hard"):
        assert secret in ours.lower() and secret not in theirs.lower()
    assert "Wisdom (Insight) DC 15" in theirs and "Charisma (Persuasion) DC 20" in theirs


def test_the_target_reads_rightly_from_the_right(table):
    table.write("campaign.yaml", "language: he\n")
    table.write("labels/he.yaml", "before: לפני\n")
    table.challenge("title: A\ndc: 10\nsuccesses: 7\nfailures: 2\n")
    words = sorted(printed(table, "test", "--as", "player").words(0), key=lambda word: word.top)
    seven, two = (next(word for word in words if word.text == number) for number in "72")
    assert two.right < seven.left
