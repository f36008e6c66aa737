"""An editor that uses the schemas flags a misspelt key, and nothing that we accept."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from generator.content.schemas import all_schemas
from tests.samples import ARCHIVE, FOLDER, SHAPES
from tests.table import PROJECT

VALIDATORS = {name: Draft7Validator(schema) for name, schema in json.loads(json.dumps(all_schemas())).items()}
SCHEMA_OF = {"challenges": "challenge", "modules": "module", "parties": "party"}
START = "title: T\nlevel: 5\n"
SHORT_FORMS = [
    ("challenges/a.yaml", START + "skills:\n- Arcana:\n  dc: 12\n- Climb:\n    check: [Athletics, Acrobatics]\n-"),
    ("challenges/a.yaml", START + "boons:\n- Lucky: reroll\ncomplications:\n- Rockfall: ouch\n- 2: Flood\n- Bats"),
    ("challenges/a.yaml", START + "complications: {1: Rats, 2-4: Bats}\noutcomes: {0 failures: Good}\ngoal:"),
    ("challenges/a.yaml", START + "stages:\n- In: 2\n- Out:\n    successes: 2\nRead–Aloud: 1.10\ntags: 2024"),
    ("challenges/a.yaml", START + "raise: {DC: 2}\nspells: Fly, Knock\nnpc help: {Ann: knows the way}"),
    ("party.yaml", "- Mira: {bonuses: {Arcana: +6}}\n- name: Bo\n  features: Guidance\n  abilities: {Strength: +2}"),
    ("party.yaml", "level: 3\ncharacters:\n  Mira:\n    level: 4\n    proficient: Arcana, Stealth"),
    ("campaign.yaml", ""),
    ("rules/a.yaml", "extends: tiered\ndifficulties: {hard: none}\nreminders: {snacks: Bring some.}\nreplaces: []"),
]


def flags(name, text):
    """An editor's YAML gives numbers and booleans, and JSON makes every key a string."""
    kind = name.split("/")[0].removesuffix(".yaml")
    return list(VALIDATORS[SCHEMA_OF.get(kind, kind)].iter_errors(json.loads(json.dumps(yaml.safe_load(text)))))


def test_the_schemas_are_sound():
    assert sorted(VALIDATORS) == ["campaign", "challenge", "labels", "module", "party", "rules"]
    for validator in VALIDATORS.values():
        Draft7Validator.check_schema(validator.schema)


def test_no_sample_or_shipped_file_is_flagged():
    content = PROJECT / "content"
    files = {path.relative_to(content).as_posix(): path.read_text("utf-8") for path in content.rglob("*.yaml")}
    files |= {f"challenges/{slug}": text for slug, text in {**SHAPES, "long": ARCHIVE}.items()} | FOLDER
    checked = {name: text for name, text in files.items() if "shared" not in name and not name.endswith(".md")}
    assert len(checked) > 20
    assert [name for name, text in checked.items() if flags(name, text)] == []


@pytest.mark.parametrize("name, text", SHORT_FORMS)
def test_no_short_form_that_we_accept_is_flagged(table, name, text):
    table.write(name, text)
    table.ok("check")
    assert not flags(name, text)


@pytest.mark.parametrize(
    "name, text",
    [
        ("challenges/a.yaml", START + "sucesses: 4"),
        ("challenges/a.yaml", START + "approaches:\n- check: Arcana\n  rol: preferred"),
        ("challenges/a.yaml", START + "stages:\n- title: A\n  sucesses: 2"),
        ("party.yaml", "charcters: [Mira]"),
        ("party.yaml", "characters:\n- name: Mira\n  abilities: {strenth: 12}"),
        ("modules/a.yaml", "title: T\nchalenges: [a]"),
        ("campaign.yaml", "papr: a4"),
        ("rules/a.yaml", "extends: tiered\ndifficulties: {hard: {sucesses: 4}}"),
        ("labels/en.yaml", "sucesses: Wins"),
    ],
)
def test_a_misspelt_key_is_flagged_by_the_editor_and_by_us(table, name, text):
    table.write(name, text)
    assert "unknown key" in table.run("check").err
    assert flags(name, text)
