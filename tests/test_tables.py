"""Every cell of the three texts' tables, typed in from the texts and not from content/rules/."""

from itertools import product

import pytest
import yaml

# Levels, spell level, then easy, moderate and hard: each a list of (fewest successes, most, DC).
TIERED = [
    (range(1, 5), 1, [(3, 4, 10)], [(5, 6, 10), (3, 3, 15)], [(7, 10, 10), (4, 5, 15)]),
    (range(5, 11), 3, [(6, 8, 10)], [(9, 15, 10), (4, 5, 15)], [(6, 8, 15), (3, 3, 20)]),
    (range(11, 17), 6, [(3, 4, 15)], [(5, 6, 15), (2, 3, 20)], [(7, 10, 15), (4, 5, 20)]),
    (range(17, 21), 6, [(3, 6, 15)], [(7, 9, 15), (2, 5, 20)], [(10, 15, 15), (4, 6, 20)]),
]
XP = {
    "easy": "25 50 75 125 250 300 350 450 550 600 800 1000 1100 1250 1400 1600 2000 2100 2400 2800",
    "medium": "50 100 150 250 500 600 750 900 1100 1200 1600 2000 2200 2500 2800 3200 3900 4200 4900 5700",
    "hard": "75 150 225 375 750 900 1100 1400 1600 1900 2400 3000 3400 3800 4300 4800 5900 6300 7300 8500",
    "deadly": "100 200 400 500 1100 1400 1700 2100 2400 2800 3600 4500 5100 5700 6400 7200 8800 9500 10900 12700",
}
COLUMNS = ["easy", "average", "challenging", "very difficult"]
DCS = [
    (range(1, 5), [13, 15, 17, 19]),
    (range(5, 9), [14, 16, 18, 20]),
    (range(9, 13), [15, 17, 19, 21]),
    (range(13, 18), [16, 18, 20, 22]),
    (range(18, 21), [17, 19, 21, 23]),
]
# Successes more than the party's size, and failures, from very easy to very hard.
LENGTHS = {
    "in-media-res": [(-2, 3), (-2, 2), (-1, 2), (0, 2), (1, 2)],
    "downtime": [(-1, 3), (-1, 2), (0, 2), (1, 2), (2, 2)],
}


def looked_up(table, challenges, *keys):
    """Those numbers of each challenge. None of them may draw so much as a warning."""
    for index, challenge in enumerate(challenges):
        table.challenge(yaml.safe_dump({"title": "Cell", **challenge}), f"c{index}")
    report = table.report()
    assert report["problems"] == []
    by_slug = {one["slug"]: one for one in report["challenges"]}
    return [tuple(by_slug[f"c{index}"][key] for key in keys) for index in range(len(challenges))]


@pytest.mark.parametrize("row", TIERED)
def test_each_tiered_cell(table, row):
    levels, spell_level, *cells = row
    pairs = [
        ({"level": level, "difficulty": difficulty, "successes": successes}, (dc, 3, spell_level))
        for level in (levels[0], levels[-1])
        for difficulty, cell in zip(("easy", "moderate", "hard"), cells)
        for fewest, most, dc in cell
        for successes in range(fewest, most + 1)
    ]
    challenges, expected = zip(*pairs)
    assert looked_up(table, challenges, "dc", "failures", "spell_level") == list(expected)


@pytest.mark.parametrize("threshold", XP)
def test_each_xp_threshold(table, threshold):
    asked = {"xp": "deadly"} if threshold == "deadly" else {"difficulty": threshold.replace("medium", "moderate")}
    challenges = [{"level": level, **asked} for level in range(1, 21)]
    assert looked_up(table, challenges, "xp") == [(int(points),) for points in XP[threshold].split()]


@pytest.mark.parametrize("levels, dcs", DCS)
def test_each_party_scaled_dc(table, levels, dcs):
    challenges = [{"system": "party-scaled", "level": n, "checks": column} for n, column in product(levels, COLUMNS)]
    assert looked_up(table, challenges, "dc", "xp", "spell_level") == [(dc, None, None) for _ in levels for dc in dcs]


@pytest.mark.parametrize("pace, size", list(product(LENGTHS, (3, 4, 6))))
def test_each_party_scaled_length(table, pace, size):
    challenges = [
        {"system": "party-scaled", "level": 3, "pace": pace, "party_size": size, "difficulty": difficulty}
        for difficulty in ("very easy", "easy", "medium", "hard", "very hard")
    ]
    expected = [(size + more, failures) for more, failures in LENGTHS[pace]]
    assert looked_up(table, challenges, "successes", "failures") == expected


def test_the_cub_the_bear_and_the_gryphon(table):
    challenges = [{"system": "ilisara"}] + [{"system": "ilisara", "difficulty": one} for one in ("hard", "legendary")]
    assert looked_up(table, challenges, "successes", "failures", "dc") == [(3, 3, 15), (3, 3, 20), (3, 3, 25)]


def test_a_moderate_challenge_at_level_5_is_worth_500_xp(table):
    assert looked_up(table, [{"level": 5, "difficulty": "moderate"}], "xp") == [(500,)]
