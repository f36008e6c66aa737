"""Party files, seen through the odds of a single roll."""

import json
from fractions import Fraction

import pytest

ABILITIES = "abilities: {str: 8, dex: 18, con: 14, int: 12, wis: 13, cha: 10}"
PAIR = "characters: [{name: Ash, level: 4, bonuses: {Arcana: +10}}, {name: Bo, level: 5, bonuses: {Arcana: +0}}]"


def odds(table, *flags):
    return json.loads(table.ok("odds", "test", "--json", *flags).out)


@pytest.mark.parametrize(
    "character, check, chance",
    [
        (ABILITIES, "Athletics", "5/20"),
        (f"{ABILITIES}, proficient: Acrobatics", "Acrobatics", "13/20"),
        (f"{ABILITIES}, proficient: thieves' tools", "thieves' tools", "13/20"),
        (f"{ABILITIES}, proficient: Dex save", "Dexterity saving throw", "13/20"),
        (f"{ABILITIES}, proficient: Con save", "Endurance", "11/20"),
        (f"{ABILITIES}, proficient: Athletics", "Con (Athletics)", "11/20"),
        (f"{ABILITIES}, expertise: Stealth", "Stealth", "16/20"),
        (f"{ABILITIES}, expertise: Arcana, bonuses: {{Arcana: +6}}", "Arcana", "12/20"),
        (ABILITIES, "Athletics or Acrobatics", "10/20"),
        ("abilities: {dex: +4}", "Stealth", "10/20"),
        ("bonuses: {Sailing: +9}", "Sailing", "15/20"),
        ("features: Jack of All Trades", "Arcana", "7/20"),
        ("features: Jack of All Trades", "Wis save", "6/20"),
        (f"{ABILITIES}, proficient: Stealth, features: Reliable Talent", "Stealth", "1"),
        (f"{ABILITIES}, features: Reliable Talent", "Stealth", "10/20"),
        ("features: Halfling Lucky", "Wis save", "126/400"),
        ("features: Guidance", "Arcana", "34/80"),
        ("bonus_die: d6", "Arcana", "57/120"),
        ("features: Guidance", "Wis save", "6/20"),
    ],
)
def test_one_roll_at_dc_15(table, character, check, chance):
    table.write("party.yaml", f"characters: [{{name: Mira, level: 5, {character}}}]")
    table.challenge(f"title: T\ndc: 15\nsuccesses: 1\nfailures: 1\nother_skills: no\napproaches: [{check}]")
    assert Fraction(odds(table)["exact"]) == Fraction(chance)


def test_the_party_gives_the_level_and_each_character_their_own_xp(table):
    table.write("party.yaml", PAIR)
    assert table.numbers("title: T")["xp"] == 500
    table.ok("build", "--no-pdf")
    page = table.files("dm")["challenges/test.html"].decode()
    assert "Ash 250" in page and "Bo 500" in page


def test_a_party_changes_the_odds_and_never_the_numbers(table):
    alone = table.numbers("title: T\nlevel: 5")
    table.write("party.yaml", PAIR)
    real = table.numbers("title: T\nlevel: 5")
    assert real.pop("odds") != alone.pop("odds")
    assert real == alone


@pytest.mark.parametrize(
    "flags, names",
    [
        ([], ["Ash", "Bo"]),
        (["--level", 10], ["Ash", "Bo"]),
        (["--level", 11], []),
        (["--party-size", 3], []),
        (["--bonus", 3], []),
        (["--system", "ilisara"], []),
        (["--party", "tuesday"], ["Cy"]),
    ],
)
def test_who_the_odds_are_for(table, flags, names):
    table.write("party.yaml", PAIR)
    table.write("parties/tuesday.yaml", "characters: [{name: Cy, level: 3}]")
    table.challenge("title: T")
    assert odds(table, *flags)["characters"] == names


def test_each_character_is_shown_their_best_approach(table):
    table.write("party.yaml", PAIR)
    table.challenge("title: T\napproaches: [Stealth (DC 13), Arcana]")
    out = table.ok("odds", "test").out
    assert "Ash: Intelligence (Arcana) +10, 80%" in out and "Bo: Dexterity (Stealth) +0, 40%" in out


@pytest.mark.parametrize(
    "line, severity, words",
    [
        ("proficient: [Stelth]", "warning", '"Stealth"'),
        ("proficient: [Dex]", "error", '"Dex save"'),
        ("abilities: {str: 3}", "error", "+3"),
        ("bonuses: {Persuasion: +3, Diplomacy: +5}", "error", "the same check"),
        ("features: [Reliable Tallent]", "error", "Reliable Talent"),
    ],
)
def test_a_slip_in_a_party_file(table, line, severity, words):
    table.write("party.yaml", f"characters:\n  - name: Mira\n    level: 5\n    {line}")
    ((number, found, message),) = table.problems("title: T")
    assert (number, found) == (4, severity) and words in message
