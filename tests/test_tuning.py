"""`skillsheet tune`, and a challenge's `chance:`."""

import json

import pytest

from generator.rules.odds.dice import flat_chance

WEAK = "characters: [{name: Ash, level: 5}, {name: Bo, level: 5}]"


@pytest.mark.parametrize("wanted", [10, 40, 70, 95])
def test_tune_finds_the_nearest_pair_of_all(table, wanted):
    tuned = json.loads(table.ok("tune", "--level", 5, "--chance", wanted, "--json").out)
    misses = [abs(pair["odds"] - wanted / 100) for pair in tuned["pairs"]]
    every = [float(flat_chance(7, dc, successes, 3)) for dc in range(1, 51) for successes in range(3, 11)]
    assert misses == sorted(misses)
    assert misses[0] == min(abs(chance - wanted / 100) for chance in every)
    assert (tuned["chance"], tuned["failures"]) == (wanted / 100, 3)


def test_each_listed_pair_has_the_odds_that_it_claims(table):
    table.write("party.yaml", WEAK)
    table.challenge("title: T\napproaches: [{check: Stealth, dc: -2, max_successes: 2}, Arcana (DC 12), Dex save]")
    pairs = json.loads(table.ok("tune", "test", "--chance", "60%", "--json").out)["pairs"]
    assert len(pairs) == 8
    for pair in pairs:
        odds = table.ok("odds", "test", "--dc", pair["dc"], "--successes", pair["successes"], "--json")
        assert json.loads(odds.out)["odds"] == pair["odds"]


def test_chance_follows_the_party(table):
    for_stand_ins = table.numbers("title: T\nlevel: 5\nchance: 70%")
    table.write("party.yaml", WEAK)
    for_the_weak = table.numbers("title: T\nlevel: 5\nchance: 70%")
    assert for_the_weak["dc"] < for_stand_ins["dc"]
    for numbers in (for_stand_ins, for_the_weak):
        assert numbers["odds"] == pytest.approx(0.7, abs=0.03)
        assert (numbers["difficulty"], numbers["xp"]) == ("moderate", 500)


@pytest.mark.parametrize(
    "given, dc, successes",
    [
        ("successes: 6", 13, 6),
        ("dc: 15", 15, 4),
        ("stages: [{title: A, successes: 2}, {title: B, successes: 4}]", 13, 6),
    ],
)
def test_chance_keeps_what_the_dm_gave(table, given, dc, successes):
    numbers = table.numbers(f"title: T\nlevel: 5\nchance: 70%\n{given}")
    assert (numbers["dc"], numbers["successes"]) == (dc, successes)


def test_chance_strands_no_benefit(table):
    assert table.numbers("title: T\nlevel: 5\nchance: 70%\nbenefits: [{at: 12, text: A map.}]")["successes"] >= 12


@pytest.mark.parametrize("arguments", [["--level", 5], ["--level", 5, "--chance", 140], []])
def test_tune_needs_a_chance(table, arguments):
    assert table.run("tune", *arguments).status == 2
