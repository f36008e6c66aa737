"""Checks, numbers and keys, as DMs spell them."""

import json

import pytest

START = "title: T\nlevel: 5\ndc: 14\nsuccesses: 4\n"
CHECKS = {
    "Strength (Athletics)": [
        "Athletics",
        "Strength (Athletics)",
        "Str (Athletics)",
        "Str Athletics",
        "Athletics [Str]",
        "Strength: Athletics",
        "Strength - Athletics",
        "Make an athletics check",
        "strength: athletics",
    ],
    "Wisdom (Animal Handling)": ["animal handling", "Handle Animal", "animal_handling"],
    "Wisdom (Medicine)": ["WIS(Medicine)", "Heal"],
    "Constitution (Athletics)": ["Athletics (con)"],
    "Dexterity (Sleight of Hand)": ["sleight-of-hand", "SleightOfHand"],
    "Constitution": ["CONSTITUTION", "Con."],
    "Dexterity": ["Dex check"],
    "Constitution save": ["Con save", "Constitution saving throw", "Save vs. Con", "Save (Con)"],
    "Dexterity save": ["DEX-Save", "Dex. save"],
    "Strength save or Dexterity save": ["Str or Dex save"],
    "Thieves' tools": ["Thieves' Tools", "thieves tool", "thief's tools"],
    "Dexterity (thieves' tools)": ["Dexterity (thieves’ tools)"],
    "Water vehicles": ["water vehicles", "Vehicles (water)"],
    "Intelligence (History) or Intelligence (Arcana)": ["History or Arcana", "Int (History or Arcana)"],
    "Intelligence (Nature) or Wisdom (Survival)": ["Nature/Survival", "Nature and/or Survival"],
    "Charisma (Deception), Charisma (Persuasion) or Charisma (Intimidation)": ["Bluff, Diplomacy, or Intimidate"],
    "Strength (Athletics) or Sailor background": ["Athletics or Sailor background"],
    "Strength (Athletics) to climb or swim": ["Athletics check to climb or swim"],
    "Constitution (Endurance)": ["Endurance"],
}
OWN = [
    "Weapon attack",
    "Sailor background",
    "Beekeeper's tools",
    "Thievery",
    "Streetwise",
    "Dungeoneering",
    "Überreden",
    "Выживание",
    "Cast a spell of level 5",
    "Pay 20 gp",
    "Pay 1,000 gp",
    "Sink or swim",
    "Athletics, then run",
    "Athletics (2)",
]


def approaches(table, typed):
    return [(one["check"], one["dc"]) for one in table.numbers(f"{START}approaches:{typed}\n")["approaches"]]


@pytest.mark.parametrize("printed", CHECKS)
def test_each_spelling_prints_in_the_usual_form(table, printed):
    spellings = CHECKS[printed]
    assert approaches(table, "".join(f"\n- {one}" for one in spellings)) == [(printed, 14)] * len(spellings)
    assert table.problems() == []


def test_the_dms_own_checks_print_as_typed_without_a_warning(table):
    assert approaches(table, "".join(f"\n- {one}" for one in OWN)) == [(one, 14) for one in OWN]
    assert table.problems() == []


@pytest.mark.parametrize(
    "typed, meant",
    [
        ("Slight of Hand", "Sleight of Hand"),
        ("Persuation", "Persuasion"),
        ("Strength (Athletcs)", "Athletics"),
        ("Stength (Athletics)", "Strength (Athletics)"),
        ("Constition save", "Constitution save"),
        ("Athletics and Stealth", "Athletics or Stealth"),
    ],
)
def test_a_near_miss_prints_as_typed_with_a_suggestion(table, typed, meant):
    assert approaches(table, f"\n- {typed}") == [(typed, 14)]
    assert table.problems() == [(6, "warning", f'"{typed}" is taken as typed; did you mean "{meant}"?')]


def test_a_dc_inside_the_check_is_the_approachs_own(table):
    lines = [
        "Nature (DC 10)",
        "DC 10 Nature",
        "Nature DC10",
        "Nature DC: 10",
        "Nature, DC 10",
        "Nature 10",
        "Nature (10)",
        "Nature: 10",
        "Nature: -4",
        "Nature (Int, DC 10)",
        "Nature (DC 10, Int)",
        "Nature: DC 10 to read the tracks",
        "Nature: read the tracks (DC 10)",
        "Nature - DC 10 - read the tracks",
        "Nature: DC 10 read the tracks",
        "Nature: Make a DC 10 check to read the tracks",
        "Nature (DC 10) read the tracks",
        "Int (Nature) DC 10, read the tracks",
        "Nature DC 10 check",
        "Read the tracks: Nature DC 10",
        "Nature:\n  dc: 10",
        "Nature:\n    dc: 10",
    ]
    assert approaches(table, "".join(f"\n- {line}" for line in lines)) == [("Intelligence (Nature)", 10)] * len(lines)


@pytest.mark.parametrize("note", ["on a miss, a DC 10 save follows", "DC 10 Con save or be ill", "DC 10 if it rains"])
def test_any_other_dc_in_a_note_is_only_words(table, note):
    assert approaches(table, f"\n- Nature: {note}") == [("Intelligence (Nature)", 14)]


@pytest.mark.parametrize("typed", ["Nature (advantage)", "Nature with advantage", "Nature (DC 11, advantage)"])
def test_advantage_inside_the_check_counts(table, typed):
    found = table.numbers(f"title: T\ndc: 11\nbonus: 0\nsuccesses: 1\nfailures: 1\nskills:\n- {typed}")
    assert found["odds"] == 0.75


@pytest.mark.parametrize(
    "typed",
    [
        " Arcana (DC 12), Stealth",
        " Arcana, DC 12, Stealth",
        " Arcana DC 12; Stealth",
        " Arcana 12, or Stealth",
        " Arcana 12,\n  Stealth",
        " |\n  Arcana: DC 12\n  Stealth: creep, then run",
        " [Arcana (DC 12), Stealth]",
        "\n  Arcana (DC 12)\n  Stealth",
        "\n  • Arcana (DC 12)\n  • Stealth",
        "\n  1. Arcana, DC 12\n  2. Stealth",
        "\n  Arcana: 12\n  Stealth: creep by",
    ],
)
def test_a_list_in_any_hand(table, typed):
    assert approaches(table, typed) == [("Intelligence (Arcana)", 12), ("Dexterity (Stealth)", 14)]


def test_ilisara_rewrites_no_name(table):
    found = table.numbers("title: T\nsystem: ilisara\nskills: [Bluff, Slight of Hand]")
    assert [one["check"] for one in found["approaches"]] == ["Bluff", "Slight of Hand"]
    assert table.problems() == []


@pytest.mark.parametrize(
    "typed",
    [
        "Title: T\nLEVEL: 6th\nDC: DC 15\nComplexity: five\nParty Size: 4 players\nDifficulty: Medium",
        "title: T\nlevel: Level 6\ndc: DC15\nsuccesses: 5 successes\nparty-size: four\ndifficulty: MODERATE",
        "name: T\nlevel: 6th-level\ndc: '15'\nsuccesses: 05\nfailures: Three\nsystem: Tiered",
        json.dumps({"title": "T", "level": 6, "dc": 15.0, "successes": 5, "goal": None, "publish": False}),
    ],
)
def test_numbers_and_keys_in_any_spelling(table, typed):
    found = table.numbers(typed)
    assert [found[key] for key in ("difficulty", "dc", "successes", "failures", "xp")] == ["moderate", 15, 5, 3, 600]


def test_every_spelling_reaches_the_characters_own_bonus(table):
    table.write("party.yaml", "- name: A\n  level: 5\n  abilities: {str: 18}\n  proficient: athletics")
    for typed in [*CHECKS["Strength (Athletics)"], "DC 14 Strength (Athletics) check to climb"]:
        found = table.numbers(f"title: T\ndc: 14\nsuccesses: 1\nfailures: 1\nother_skills: no\nskills:\n- {typed}")
        assert found["odds"] == pytest.approx(0.7), typed  # +7 needs a 7


@pytest.mark.parametrize(
    "typed, check, dc",
    [
        ("Stealth vs 14", "Dexterity (Stealth)", 14),
        ("Nature DC19+", "Intelligence (Nature)", 19),
        ("Climb the mast (20)", "Climb the mast", 20),
        ("Athletics (DC 12 with a rope)", "Athletics (with a rope)", 12),
        ("Arcana (challenging)", "Intelligence (Arcana)", 18),
    ],
)
def test_a_dc_beside_a_check_is_never_lost(table, typed, check, dc):
    found = table.numbers(f"title: A\nsystem: party-scaled\nlevel: 5\napproaches:\n  - {typed}\n")
    assert found["approaches"] == [{"check": check, "dc": dc}]


def test_a_translated_skill_is_known(table):
    table.write("campaign.yaml", "language: de\n")
    table.write("labels/de.yaml", "names: {Athletics: Athletik}\n")
    found = table.numbers("title: A\nlevel: 5\nskills: Athletik，运动、察觉\n")
    assert [one["check"] for one in found["approaches"]] == ["Strength (Athletics)", "运动", "察觉"]
