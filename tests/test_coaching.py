"""Warnings about a challenge that is valid, and would go badly."""

import pytest

PARTY = """
characters:
  - {name: Ash, level: 5, bonuses: {Arcana: +8}}
  - {name: Bo, level: 5, abilities: {str: 18}, proficient: Athletics}
"""


@pytest.mark.parametrize(
    "keys, words",
    [
        ("difficulty: easy\ndc: 20\nsuccesses: 5", "the chance to win is 10%, and easy stands for about 95%"),
        ("dc: 28\nsuccesses: 4", "cannot be won"),
        ("successes: 5\nrounds: 1", "cannot be won"),
        ("dc: 8\nsuccesses: 4", "cannot be lost"),
        ("failures: none", "cannot be lost"),
        ("approaches: [{check: A bribe, automatic: success}]", "cannot be lost"),
        ("dc: 12\nsuccesses: 2\nparty_size: 6", "end before all 6 characters have acted"),
        ("dc: 20\nsuccesses: 6\nchance: 90%", "the nearest that tuning can come is 5%"),
    ],
)
def test_a_warning(table, keys, words):
    ((_, severity, message),) = table.problems(f"title: T\nlevel: 5\n{keys}")
    assert severity == "warning" and words in message
    assert (table.run("check").status, table.run("check", "--strict").status) == (0, 1)


@pytest.mark.parametrize(
    "keys",
    [
        "dc: 20\nsuccesses: 5",
        "difficulty: moderate\ndc: 14\nsuccesses: 5",
        "difficulty: moderate\ndc: 10\nsuccesses: 9",  # 91%, but the table's own
        "difficulty: hard\ndc: 20\nsuccesses: 3\nparty_size: 8",
        "failures: none\noutcomes: [{failures: 0-1, text: Unseen.}, {failures: 2+, text: Seen.}]",
        "dc: 12\nsuccesses: 2\ncheck_every: day",
    ],
)
def test_no_warning(table, keys):
    assert table.problems(f"title: T\nlevel: 5\n{keys}") == []


def test_a_character_with_no_useful_approach_is_named(table):
    table.write("party.yaml", PARTY)
    ((line, _, message),) = table.problems("title: T\napproaches: [Arcana]")
    assert line == 2 and message.startswith("Bo has no useful approach (at best 30%)")
    assert table.problems("title: T\napproaches: [Arcana, Athletics]") == []


@pytest.mark.parametrize("keys", ["difficulty: easy", "difficulty: hard", "system: party-scaled\ndifficulty: hard"])
@pytest.mark.parametrize("bonus", [0, 15])
def test_the_tables_numbers_draw_no_warning_whoever_plays(table, keys, bonus):
    table.write("party.yaml", f"level: 5\ncharacters: [{{name: Ash, bonuses: {{Arcana: +{bonus}, Nature: +{bonus}}}}}]")
    assert table.problems(f"title: T\n{keys}") == []
