"""The systems side by side. All of it is read off their data, so house rules take their place too."""

from dataclasses import dataclass

from generator.content.labels import Labels
from generator.model.system import Natural, System
from generator.rules.percent import whole_percent
from generator.views.calculator import USUAL_LEVEL, USUAL_SIZE, Calculator
from generator.views.parts import Chance, capitalised, signed


@dataclass(frozen=True)
class Sample:
    """One difficulty, for the usual party."""

    difficulty: str
    numbers: str
    chance: Chance
    percent: int


@dataclass(frozen=True)
class Profile:
    traits: dict[str, str]
    bonus: str
    samples: list[Sample]


def profile(system: System, calculator: Calculator, labels: Labels) -> Profile:
    found = [calculator.numbers(level=USUAL_LEVEL, party_size=USUAL_SIZE, difficulty=n) for n in system.difficulties]
    rewards, switches = list(map(calculator.rewards, found)), system.switches
    lengths = [numbers.tables.length(numbers.difficulty) for numbers in found]
    if all(row.dc for row in system.difficulties.values()):
        dc = "difficulty"
    else:
        dc = "checks" if found[0].tables.band.dcs else "length"
    length = "party" if any(one and one.by_party for one in lengths) else "difficulty" if all(lengths) else "goal"
    failures = sorted({numbers.failures for numbers in found}, key=lambda count: (count is None, count))
    doubled = [labels(name) for name in ("natural_20", "natural_1") if getattr(switches, name) is Natural.DOUBLE]

    def whether(holds: object) -> str:
        return labels("web_yes" if holds else "web_no")

    traits = {
        "web_trait_dc": labels(f"web_dc_by_{dc}"),
        "web_trait_length": labels(f"web_length_by_{length}"),
        "web_trait_failures": f" {labels('or')} ".join(str(count or labels("no_limit")) for count in failures),
        "web_trait_initiative": whether(switches.initiative),
        "web_trait_repeats": labels(f"web_repeats_{switches.repeats.name.lower()}"),
        "saves": labels(f"web_saves_{switches.saves.name.lower()}"),
        "web_trait_double": ", ".join(doubled) or "–",
        "xp": whether(any(one.xp for one in rewards)),
        "web_trait_spells": whether(any(one.spell_level for one in rewards)),
    }
    samples = [
        Sample(
            capitalised(labels.name(numbers.difficulty)),
            labels("web_sample", successes=numbers.successes, failures=numbers.failures or "∞", dc=numbers.dc),
            Chance.of(calculator.chance(numbers)),
            whole_percent(calculator.chance(numbers)),
        )
        for numbers in found
    ]
    return Profile({labels(name): text for name, text in traits.items()}, signed(found[0].tables.bonus), samples)
