import pytest

from tests.pdfs import MM, numbered_words, printed


def deck(table, count):
    for number in range(count):
        table.challenge(f"title: Card{number}\ndc: 12\nsuccesses: 4\nnotes: SECRETWORD\n", f"c{number}")
    return [f"c{number}" for number in range(count)]


def cell(pdf, page, text, size, columns, rows):
    """The column and row, in a centred grid, of the card that bears this word."""
    (word,) = [word for word in pdf.words(page) if word.text == text]
    paper = pdf.size(page)
    left, top = (paper[0] - columns * size[0]) / 2, (paper[1] - rows * size[1]) / 2
    assert (word.left - left) // size[0] == (word.right - left) // size[0]
    return (word.left - left) // size[0], (word.top - top) // size[1]


@pytest.mark.parametrize(
    "card, size",
    [
        ("poker", (63.5, 88.9)),
        ("Tarot", (70, 120)),
        ("3x5", (76.2, 127)),
        ("4x6in", (101.6, 152.4)),
        ("A6", (105, 148)),
        ("80x110", (80, 110)),
        ("5x3in", (127, 76.2)),
        ("9,5x6 cm", (95, 60)),
    ],
)
def test_card_sizes(table, card, size):
    pdf = printed(table, *deck(table, 1), "--as", "cards", "--card", card, "--layout", "single")
    assert (len(pdf), pdf.size(), pdf.boxes()) == (1, size, {"success": 4, "failure": 3})
    assert "SECRETWORD" not in pdf.text()


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_poker_cards_to_a_page_with_cut_marks(table, paper):
    pdf = printed(table, *deck(table, 10), "--as", "cards", "--card", "poker", "--paper", paper)
    assert (len(pdf), pdf.boxes()) == (2, {"success": 40, "failure": 30})
    assert [cell(pdf, 0, f"Card{n}", (63.5, 88.9), 3, 3) for n in range(9)] == [(n % 3, n // 3) for n in range(9)]
    picture, (width, height) = pdf.picture(dpi=254), pdf.size()
    x, y = round((width - 3 * 63.5) * 5), round((height - 3 * 88.9) * 5)
    assert min(picture.getpixel((x - 20, y + near))[0] for near in (-1, 0, 1)) < 128
    assert picture.getpixel((x - 20, y + 100)) == (255, 255, 255)


@pytest.mark.parametrize(
    "card, size, grid, edge",
    [("poker", (63.5, 88.9), (3, 3), "Long"), ("a6", (105, 148), (2, 1), "Short")],
)
def test_backs_meet_their_fronts_on_a_part_filled_page(table, card, size, grid, edge):
    count = grid[0] * grid[1] + 1
    pdf = printed(table, *deck(table, count), "--as", "cards", "--card", card, "--layout", "duplex")
    assert len(pdf) == 4
    assert pdf.reader.trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == f"/DuplexFlip{edge}Edge"
    for number in range(count):
        page = 2 * (number == count - 1)
        (column, row), back = (cell(pdf, side, f"Card{number}", size, *grid) for side in (page, page + 1))
        assert back == (grid[0] - 1 - column, row)


def test_a_fold_over_card_has_its_back_beside_it(table):
    pdf = printed(table, *deck(table, 1), "--as", "cards", "--card", "tarot", "--layout", "fold")
    front, back = sorted(word.left for word in pdf.words(0) if word.text == "Card0")
    assert len(pdf) == 1 and front < 105 < back


@pytest.mark.parametrize("card, size", [("poker", (63.5, 88.9)), ("50x50", (50, 50))])
def test_a_300_word_goal_with_15_successes_continues_on_more_cards(table, card, size):
    words = numbered_words(300)
    table.challenge(f"title: Long\ndc: 10\nsuccesses: 15\ngoal: {' '.join(words)}\n")
    pdf = printed(table, "test", "--as", "cards", "--card", card, "--layout", "single")
    placed = [word for page in range(len(pdf)) for word in pdf.words(page)]
    assert len(pdf) > 1 and pdf.boxes() == {"success": 15, "failure": 3}
    assert [word.text for word in placed if word.text.startswith("word")] == words
    assert all(4 < word.left and word.right < size[0] - 4 and word.bottom < size[1] - 3 for word in placed)
    assert min(word.bottom - word.top for word in placed) >= 7 * MM
    for left, bottom, right, top in ([float(value) * MM for value in field["/Rect"]] for field in pdf.fields()):
        assert 4 < left and right < size[0] - 4 and 4 < bottom and top < size[1] - 4


def test_a_full_card_shrinks_before_it_continues(table):
    heights = []
    for count in (5, 70):
        table.challenge(f"title: Full\ndc: 10\nsuccesses: 5\ngoal: {' '.join(numbered_words(count, 'w'))}\n")
        pdf = printed(table, "test", "--as", "cards", "--card", "poker", "--layout", "single")
        assert len(pdf) == 1
        heights += [word.bottom - word.top for word in pdf.words(0) if word.text == "w0"]
    assert heights[1] < heights[0]


def test_the_dms_card_has_the_dcs(table):
    table.challenge("title: Mine\ndc: 12\nsuccesses: 4\napproaches: [Arcana (DC 27)]\non_failure: Ruin\n")
    text = printed(table, "test", "--as", "dm-cards").text()
    assert "Intelligence (Arcana) DC 27" in text and "Ruin" in text


def test_each_character_has_a_card_with_their_own_bonuses(table):
    table.write(
        "party.yaml",
        """
        characters:
          - {name: Mira, level: 5, abilities: {dex: 18}, expertise: Stealth, proficient: "thieves' tools"}
          - {name: Borr, level: 5, bonuses: {Sailing: +6}}
        """,
    )
    mira, borr = printed(table, "--as", "characters", "--layout", "single").pages()
    assert "Mira" in mira and "Stealth +10" in mira and "Acrobatics +4" in mira and "tools +7" in mira
    assert "Borr" in borr and "Sailing +6" in borr and "Stealth +0" in borr
