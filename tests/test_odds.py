"""The engine against a plain enumeration of roll sequences, on seeded random challenges."""

import json
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
import yaml

from tests.enumeration import ABILITY, PLAIN, Game, chance_to_win, sequences

CHECKS = ["Athletics", "Stealth", "Arcana", "Insight", "Dex save", "Wis save", "Con save", "thieves' tools", *PLAIN]
FEATURES = ["Jack of All Trades", "Reliable Talent", "Halfling Lucky", "Guidance"]
RISES = ["2 per failure", "1 per success", "3 per round", "4 per use"]
SYSTEMS = {
    "tiered": ({"repeats": "without proficiency", "saves": "after failure"}, 7),
    "party-scaled": ({"repeats": "barred"}, 6),
    "ilisara": ({}, 8),
}
SWITCHES = {
    "repeats": ["allowed", "without proficiency", "barred", "once each"],
    "saves": ["always", "after failure", "never"],
    "natural_20": ["ordinary", "double"],
    "natural_1": ["ordinary", "ordinary", "double"],
}


def sometimes(random, often, **choices):
    return {key: random.choice(values) for key, values in choices.items() if random.random() < often}


def random_character(random, number):
    trained = random.sample([check for check in CHECKS if check not in PLAIN] + ["History", "Survival"], 5)
    return {
        "name": f"Hero {number}",
        "level": random.randint(5, 10),
        "abilities": {name: random.randint(8, 18) for name in sorted(set(ABILITY.values()))},
        "proficient": trained[1:],
        "expertise": trained[:1],
        "features": [feature for feature in FEATURES if random.random() < 0.25],
    }


def random_approach(random, number, stages, is_plain):
    approach = {"name": f"way {number}", "check": " or ".join(random.sample(CHECKS[:8], random.choice([1, 1, 2])))}
    if is_plain:
        return approach | sometimes(random, 0.15, dc=["-2"], max_successes=[1], role=["preferred"])
    approach |= sometimes(random, 0.1, check=list(PLAIN), group=[True], successes=[2], failures=[0, 2], dc_rises=RISES)
    approach |= sometimes(random, 0.25, max_successes=[1, 2], max_tries=[1, 2], modifier=[-2, 3])
    approach |= sometimes(random, 0.6, dc=[10, 12, 17, "-2", "+2", "-5"])
    approach |= sometimes(random, 0.4, role=["preferred", "inefficient", "mandatory", "helper", "recovery"])
    if stages and random.random() < 0.5:
        approach["stage"] = random.randrange(len(stages))
    if random.random() < 0.08 and "role" not in approach:
        approach |= {"automatic": random.choice(["success", "failure"]), "max_tries": 1}
    return approach


def random_game(random, system):
    switches, bonus = SYSTEMS.get(system) or ({key: random.choice(SWITCHES[key]) for key in SWITCHES}, 7)
    size, successes = random.randint(1, 4), random.randint(2, 4)
    game = Game(random.randint(11, 19), successes, random.choice([1, 2, 3, 3, None]), size, bonus, **switches)
    game = replace(game, **sometimes(random, 0.3, other_skills=[False, False, 18, "+2"], dc_rises=RISES))
    if random.random() < 0.3:
        game.stages = [
            {"title": "Stage", "successes": count, **sometimes(random, 0.6, dc=[12, "+3"])}
            for count in (successes // 2, successes - successes // 2)
        ]
    if system != "ilisara" and random.random() < 0.6:
        game.characters = [random_character(random, number) for number in range(size)]
    is_plain = random.random() < 0.3  # many approaches that tie, which the engine merges
    count = random.randint(3, 7) if is_plain else random.randint(0, 5)
    approaches = [random_approach(random, number, game.stages, is_plain) for number in range(count)]
    game.approaches = sorted(approaches, key=lambda approach: approach.get("stage", -1))
    for number, approach in enumerate(game.approaches):
        if number and random.random() < (0.05 if is_plain else 0.25):
            approach["unlocked_by"] = random.choice(game.approaches[:number])["name"]
    # Where a roll can change nothing, only a round limit keeps the sequences finite.
    stalls = any(one.get("role") in ("helper", "mandatory", "recovery") or "failures" in one for one in approaches)
    if stalls or not game.failures or random.random() < 0.2:
        game.rounds = random.randint(1, 2) if size > 2 else (5 if game.natural_20 == "double" else 6) // size
    return game


def write_game(table, game, system):
    def approaches(stage):
        here = [approach for approach in game.approaches if approach.get("stage") == stage]
        return [{key: value for key, value in approach.items() if key != "stage"} for approach in here]

    challenge = {
        "title": "Random",
        "system": system,
        "level": 7,
        "party_size": game.size,
        **{key: getattr(game, key) for key in ("dc", "successes", "rounds", "other_skills", "dc_rises")},
        "failures": game.failures or "none",
        "approaches": approaches(None),
        "stages": [{**stage, "approaches": approaches(number)} for number, stage in enumerate(game.stages)],
        "outcomes": [{track: span, "text": "The end."} for track in ("failures", "successes") for span in ("0", "1+")],
    }
    table.challenge(yaml.safe_dump({key: value for key, value in challenge.items() if value is not None}))
    if game.characters:
        table.write("party.yaml", yaml.safe_dump({"characters": game.characters}))
    if system not in SYSTEMS:
        switches = {key: getattr(game, key) for key in SWITCHES}
        table.write(f"rules/{system}.yaml", yaml.safe_dump({"extends": "tiered", "switches": switches}))


def grid_of(game, games):
    """The chance to win given each score that play can reach, by (row, successes)."""
    reached, won = Counter(), Counter()
    for one in games:
        for turn, (successes, failures) in enumerate(one.scores[:-1]):
            if game.failures or turn % game.size == 0:
                cell = failures if game.failures else turn // game.size, successes
                reached[cell] += one.chance
                won[cell] += one.chance * one.won
    return {cell: float(won[cell] / reached[cell]) for cell in reached}


@pytest.mark.parametrize("seed", range(50))
@pytest.mark.parametrize("system", [*SYSTEMS, "house"])
def test_the_engine_agrees_with_enumeration(table, system, seed):
    random = Random(f"{system} {seed}")
    while True:
        game = random_game(random, system)
        write_game(table, game, system)
        result = table.run("odds", "test", "--json")
        if "approaches must succeed, in only" not in result.err:
            break
        (table.root / "content" / "party.yaml").unlink(missing_ok=True)
    assert result.status == 0, result.err
    odds, games = json.loads(result.out), list(sequences(game))
    chance = chance_to_win(game)

    assert Fraction(odds["exact"]) == chance
    assert odds["turns"] == float(sum(one.chance * (len(one.scores) - 1) for one in games))
    assert odds["endings"] == [
        float(sum(one.chance for one in games if bool(one.scores[-1][track]) is has_any))
        for track in (1, 0)
        for has_any in (False, True)
    ]
    grid = grid_of(game, games)
    assert {(row, successes): odds["grid"][row][successes] for row, successes in grid} == grid

    def worth(**help):
        return float(max(chance_to_win(game, **help) - chance, 0))

    assert odds["worth"] == {
        "free_success": worth(start=(1, 0)),
        "cancelled_failure": game.failures and worth(start=(0, -1)),
        "advantage": worth(advantage=True),
    }
    listed_only = chance_to_win(replace(game, listed_only=True))
    assert odds["listed_only"] == (None if listed_only == chance else float(listed_only))
