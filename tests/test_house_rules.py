"""A DM's own files in content/rules/."""

import pytest

from tests.table import PROJECT

FIVE_LENGTHS = (PROJECT / "content" / "rules" / "five-lengths.yaml").read_bytes()

OWN = """
difficulties: {plain: {dc: 11, successes: party + 1, xp: 40}}
levels: {1-20: {bonus: +2}}
"""


@pytest.mark.parametrize(
    "rules, keys, expected",
    [
        ("extends: tiered", "", {"system": "ours", "dc": 15, "successes": 4, "xp": 500}),
        ("extends: tiered\nfailures: 4", "", {"failures": 4}),
        ("extends: tiered\ndefault_difficulty: hard", "", {"difficulty": "hard"}),
        ("extends: tiered\ndifficulties: {Moderate: {xp: 7}}", "", {"xp": 7, "dc": 15}),
        ("extends: tiered\ndifficulties: {grim: {aim: 20%, xp: deadly}}", "difficulty: grim", {"dc": 21, "xp": 1100}),
        ("extends: tiered\nlevels: {5-10: {spell_level: 2}}", "", {"spell_level": 2, "dc": 15}),
        (
            "extends: tiered\nlevels: {5-10: {pairs: [{difficulty: moderate, successes: 6, dc: 12}]}}",
            "",
            {"dc": 12, "successes": 6},
        ),
        ("extends: party-scaled\nlevels: {5-8: {dcs: {average: 12}}}", "", {"dc": 12}),
        ("extends: party-scaled\nlevels: {5-8: {dcs: {average: 12}}}", "checks: easy", {"dc": 14}),
        ("extends: party-scaled\nsituation: {step: 5}", "pace: downtime\nsituation: {time: less}", {"dc": 21}),
        ("extends: party-scaled\ndifficulties: {medium: {failures: 4}}", "", {"failures": 4, "successes": 3}),
        (
            "extends: party-scaled\npaces: {downtime: {lengths: {medium: {successes: 9}}}}",
            "pace: downtime",
            {"successes": 9, "failures": 2},
        ),
        (OWN, "", {"difficulty": "plain", "dc": 11, "successes": 5, "failures": 3, "xp": 40}),
        (
            "extends: ilisara\nswitches: {natural 20: counts twice}",
            "dc: 40\nsuccesses: 2\nfailures: 1",
            {"odds": 1 / 20},
        ),
    ],
)
def test_a_house_rule_changes_what_it_names(table, rules, keys, expected):
    table.write("rules/ours.yaml", rules)
    numbers = table.numbers(f"title: T\nsystem: ours\nlevel: 5\n{keys}")
    assert {key: numbers[key] for key in expected} == expected


@pytest.mark.parametrize("name, successes", [("brief", 4), ("short", 6), ("middling", 8), ("long", 10), ("epic", 12)])
def test_the_five_lengths(table, name, successes):
    table.write("rules/five-lengths.yaml", FIVE_LENGTHS)
    numbers = table.numbers(f"title: T\nsystem: five-lengths\nlevel: 5\ndifficulty: {name}")
    assert (numbers["successes"], numbers["failures"]) == (successes, 3)


def test_house_rules_get_their_own_page_and_reminders(table):
    table.write(
        "rules/ours.yaml",
        """
        title: Tuesday rules
        extends: tiered
        switches: {repeats: once each}
        reminders:
          veto: none
          snacks: Whoever fails first fetches the crisps.
        """,
    )
    table.challenge("title: T\nsystem: ours\nlevel: 5")
    table.ok("build", "--no-pdf")
    built = table.files("dm")
    for page in (built["rules/ours.html"].decode(), built["challenges/test.html"].decode()):
        assert "fetches the crisps" in page and "each skill only once" in page
        assert "may refuse any invention" not in page and "You cannot add the proficiency" not in page


@pytest.mark.parametrize(
    "rules, line, words",
    [
        ("title: Ours\nextends: teired", 2, '"tiered"'),
        ("title: Ours\nextends: ours", 2, "extend"),
        ("title: Ours", 1, '"extends: tiered"'),
        ("extends: tiered\nswitches:\n  repeat: barred", 3, '"repeats"'),
        ("extends: tiered\nswitches:\n  saves: sometimes", 3, "after failure"),
        ("extends: tiered\nreplaces: [level]", 2, '"levels"'),
        ("extends: tiered\ndefault_difficulty: modrate", 2, '"moderate"'),
        ("extends: tiered\ndifficulties:\n  grim: {dc: 20}", 3, 'needs "successes"'),
        ("extends: tiered\nlevels:\n  1-6: {bonus: +5}", 2, "level 1 is in both"),
        ("extends: tiered\nlevels:\n  1-4: none", 2, "level 1 is in no range"),
        ("extends: party-scaled\nlevels:\n  1-4: {dcs: {brutal: 25}}", 2, 'need a DC for "brutal"'),
        ("extends: party-scaled\npaces:\n  downtime: {lengths: {hrad: {successes: 3}}}", 3, '"hard"'),
        ("extends: tiered\nreminders:\n  vetoo: none", 3, '"veto"'),
        ("extends: tiered\ndifficulties:\n  eazy: none", 3, '"easy"'),
        ("extends: tiered\nreminders:\n  snacks: {title: Snacks}", 3, '"text"'),
        ("extends: tiered\ndefault_checks: easy", 2, '"dcs"'),
    ],
)
def test_bad_house_rules(table, rules, line, words):
    table.write("rules/ours.yaml", rules)
    table.challenge("title: T\nsystem: ours\nlevel: 5")
    problem = table.report()["problems"][0]
    assert (problem["file"], problem["line"], problem["severity"]) == ("content/rules/ours.yaml", line, "error")
    assert words in problem["message"]
