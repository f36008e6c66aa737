"""Challenges too long to enumerate: those that may go on for ever, and those near the bound on the work."""

import json
from fractions import Fraction
from math import comb

import pytest
import yaml

from tests.enumeration import SKILLS

CHOICES = ["Athletics or Acrobatics", "Arcana or History", "Stealth", "Dex save", "Insight or Perception", "Nature"]
EIGHT = [
    {"check": check, "dc": dc}
    for check, dc in zip([*CHOICES, "Medicine", "Persuasion"], ["-1", "-2", "+0", "-3", "+1", "-2", "+0", "+2"])
]


def write(table, **keys):
    table.challenge(yaml.safe_dump({"title": "T", "level": 5, "dc": 15, "failures": "none", **keys}))


def odds(table, **keys):
    write(table, **keys)
    return json.loads(table.ok("odds", "test", "--json").out)


def test_no_limit_at_all(table):
    hit, endings = Fraction(13, 20), [{"failures": span, "text": "The end."} for span in ("0", "1-2", "3+")]
    found = odds(table, successes=4, approaches=CHOICES, outcomes=endings)
    exactly = [comb(3 + failures, 3) * hit**4 * (1 - hit) ** failures for failures in range(3)]
    assert (found["exact"], found["turns"], found["grid"]) == ("1", float(4 / hit), [])
    assert found["endings"] == [float(exactly[0]), float(sum(exactly[1:])), float(1 - sum(exactly))]


def test_no_limit_comes_to_the_same_as_a_far_one(table):
    endless, far = (odds(table, successes=3, party_size=3, approaches=EIGHT, rounds=rounds) for rounds in (None, 15))
    assert endless["turns"] == pytest.approx(far["turns"], abs=1e-12)


def test_a_challenge_that_can_stall_for_ever(table):
    found = odds(table, successes=2, approaches=[{"check": "Arcana", "role": "mandatory", "max_tries": 2}])
    assert (Fraction(found["exact"]), found["turns"]) == (1 - Fraction(7, 20) ** 2, None)


@pytest.mark.parametrize("rounds", [None, 4])
def test_a_long_set_piece_is_not_refused(table, rounds):
    found = odds(table, successes=15, party_size=6, approaches=EIGHT, rounds=rounds)
    assert 0.5 < found["odds"] <= 1 and found["worth"]["free_success"] is not None


def test_a_long_set_piece_can_be_tuned(table):
    write(table, successes=15, party_size=6, approaches=EIGHT, rounds=4)
    nearest = json.loads(table.ok("tune", "test", "--chance", 70, "--json").out)["pairs"][0]
    assert nearest["odds"] == pytest.approx(0.7, abs=0.05)


def test_a_tangle_is_refused_with_its_cause(table):
    approaches = [
        {"check": skill, "dc": 8 + n % 7, "max_successes": 2, "max_tries": 3} for n, skill in enumerate(SKILLS)
    ]
    write(table, successes=40, failures=20, party_size=12, approaches=approaches)
    ((_, severity, message),) = table.problems()
    assert severity == "error" and "18 approaches with a cap" in message
