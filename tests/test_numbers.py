"""How a challenge's numbers are settled."""

import json
from fractions import Fraction

import pytest

from tests.enumeration import Game, chance_to_win

SCALED = "system: party-scaled; level: 5"
DOWNTIME = f"{SCALED}; pace: downtime"


def lines(keys):
    return "\n".join(["title: Test", *keys.split("; ")])


@pytest.mark.parametrize(
    "keys, expected",
    [
        ("level: 5", {"system": "tiered", "difficulty": "moderate", "dc": 15, "successes": 4, "failures": 3}),
        ("level: 5; dc: 13; successes: 7; failures: 4; xp: 10", {"dc": 13, "successes": 7, "failures": 4, "xp": 10}),
        ("level: 5; complexity: 9", {"successes": 9, "dc": 10}),
        ("level: 5; failures: none; rounds: 2", {"failures": None, "dc": 15, "successes": 4}),
        # Difficulty alone: the pair nearest the aim, of 3 successes or more.
        ("level: 1; difficulty: easy", {"successes": 3, "dc": 10}),
        ("level: 1; difficulty: hard", {"successes": 4, "dc": 15}),
        ("level: 11; difficulty: moderate", {"successes": 6, "dc": 15}),
        ("level: 11; difficulty: moderate; dc: 20", {"successes": 3}),
        ("level: 5; difficulty: moderate; dc: 10", {"successes": 15}),
        # Gaps in the table.
        ("level: 1; difficulty: moderate; successes: 4", {"dc": 12}),
        ("level: 5; difficulty: moderate; dc: 13", {"successes": 6}),
        # The numbers name the difficulty: one cell, two cells, none.
        ("level: 5; dc: 15; successes: 7", {"difficulty": "hard", "xp": 750}),
        ("level: 17; dc: 20; successes: 4", {"difficulty": "hard"}),
        ("level: 17; dc: 20; successes: 3", {"difficulty": "moderate"}),
        ("level: 5; dc: 9; successes: 3", {"difficulty": "easy", "xp": 250}),
        ("dc: 12; successes: 4", {"xp": None, "spell_level": None, "difficulty": "moderate"}),
        ("level: 5; duration: 2 days", {"spell_level": None}),
        ("level: 5; duration: 1 day", {"spell_level": 3}),
        ("level: 5; bonus: +12; approaches: [Stealth (DC 25)]", {"dc": 15, "successes": 4, "xp": 500}),
        (SCALED, {"difficulty": "medium", "dc": 16, "successes": 3, "failures": 2, "xp": None, "spell_level": None}),
        (f"{SCALED}; xp: hard", {"xp": 750}),
        (f"{SCALED}; raise: {{dc: 2, successes: 1}}", {"dc": 18, "successes": 4}),
        (f"{DOWNTIME}; situation: {{time: less}}", {"dc": 18, "successes": 4}),
        (f"{DOWNTIME}; situation: {{time: less, information: more, resources: more}}", {"dc": 14}),
        (f"{DOWNTIME}; dc: 15; situation: {{time: less}}", {"dc": 15}),
        (
            f"{SCALED}; approaches: [{{check: Stealth, dc: very difficult}}]",
            {"dc": 16, "approaches": [{"check": "Dexterity (Stealth)", "dc": 20}]},
        ),
        (
            "system: ilisara; approaches: [Diplomacy, Swimming]",
            {"xp": None, "approaches": [{"check": "Diplomacy", "dc": 15}, {"check": "Swimming", "dc": 15}]},
        ),
        ("system: ilisara; dc: 24", {"difficulty": "legendary", "successes": 3}),
        ("level: 5; stages: [{title: A, successes: 2}, {title: B, successes: 3}]", {"successes": 5, "dc": 15}),
    ],
)
def test_numbers(table, keys, expected):
    numbers = table.numbers(lines(keys))
    assert {key: numbers[key] for key in expected} == expected


@pytest.mark.parametrize(
    "keys, bonus",
    [
        *((f"level: {level}", bonus) for level, bonus in {4: 5, 5: 7, 10: 7, 11: 9, 16: 9, 17: 11}.items()),
        *((f"system: party-scaled; level: {n}", bonus) for n, bonus in {1: 5, 8: 6, 9: 7, 17: 8, 18: 9}.items()),
        ("system: tiered", 5),
        ("system: ilisara", 8),
        ("level: 5; bonus: -1", -1),
    ],
)
def test_the_assumed_bonus(table, keys, bonus):
    odds = table.numbers(lines(f"{keys}; dc: 15; successes: 4; failures: 3"))["odds"]
    assert odds == float(chance_to_win(Game(dc=15, successes=4, failures=3, size=4, bonus=bonus)))


@pytest.mark.parametrize("bonus, dc, exact", [(4, 15, "1/2"), (0, 25, "0"), (0, 21, "0"), (9, 10, "1")])
def test_a_natural_1_or_20_is_not_special(table, bonus, dc, exact):
    result = table.ok("odds", "--dc", dc, "--successes", 3, "--bonus", bonus, "--json")
    assert json.loads(result.out)["exact"] == exact


@pytest.mark.parametrize("dc, shown", [(20, "<1%"), (2, ">99%"), (21, " 0%"), (1, "100%"), (11, "50%")])
def test_only_a_certainty_is_shown_as_one(table, dc, shown):
    assert shown in table.ok("odds", "--dc", dc, "--successes", 3, "--bonus", 0).out.splitlines()[0]


def test_a_party_too_small_for_the_table_needs_one_success(table):
    assert table.numbers(lines(f"{SCALED}; party_size: 2; difficulty: easy"))["successes"] == 1
    assert [severity for _, severity, message in table.problems() if "it needs 1" in message] == ["warning"]


@pytest.mark.parametrize(
    "keys, origin",
    [
        ("level: 1; difficulty: moderate; successes: 4", "calculated"),
        ("level: 1; difficulty: moderate; successes: 5", "the table’s"),
        (f"{DOWNTIME}; situation: {{time: less}}", "2 a factor is Skillsheet’s figure"),
    ],
)
def test_the_dm_reads_where_a_number_came_from(table, keys, origin):
    table.challenge(lines(keys))
    table.ok("build", "--no-pdf")
    assert origin in table.files("dm")["challenges/test.html"].decode().replace("&#39;", "'")


def test_a_look_up_needs_a_level(table):
    ((_, severity, message),) = table.problems(lines("difficulty: hard"))
    assert severity == "error" and '"level: 5"' in message


def test_the_campaign_gives_defaults(table):
    table.write("campaign.yaml", "system: party-scaled\nlevel: 9\nparty_size: 6")
    numbers = table.numbers("title: Test")
    assert (numbers["system"], numbers["dc"], numbers["successes"]) == ("party-scaled", 17, 5)


def test_first_level_medium_is_39_percent(table):
    result = table.ok("odds", "--system", "party-scaled", "--level", 1, "--json")
    assert Fraction(json.loads(result.out)["exact"]) == Fraction(11, 20) ** 3 * (1 + 3 * Fraction(9, 20))


@pytest.mark.parametrize("rounds, difficulty, xp", [(3, "easy", 75), (2, "hard", 225)])
def test_a_race_against_the_rounds_is_named_by_its_own_chance(table, rounds, difficulty, xp):
    found = table.numbers(f"title: A\nlevel: 3\ndc: 13\nsuccesses: 8\nfailures: none\nparty size: 5\nrounds: {rounds}")
    assert (found["difficulty"], found["xp"]) == (difficulty, xp)
