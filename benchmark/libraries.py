"""Seeded libraries of varied challenges, about as long as real ones."""

import random
from pathlib import Path
from typing import Any

import yaml

ENGLISH = """the a of and to in with before under against river gate rope lantern guard tower bridge cellar market
captain smuggler ferry storm bell ledger rumour signal winter harbour orchard procession magistrate scaffolding
crumbling patient narrow flooded hidden borrowed anxious climbs watches bargains follows breaks carries remembers
slips warns opens hides quickly quietly nearly already somebody nothing every their its""".split()
RUSSIAN = """и в на под перед против река ворота верёвка фонарь страж башня мост погреб рынок капитан паром буря
колокол слух сигнал зима гавань сад шествие судья узкий тайный затопленный тревожный лезет смотрит торгуется ломает
несёт помнит открывает прячет быстро тихо почти уже никто каждый""".split()
CHECKS = """Athletics, Acrobatics, Stealth, Arcana, History, Investigation, Nature, Insight, Perception, Survival,
Deception, Persuasion, Thieves' tools, Dex save, History or Religion""".split(
    ","
)
DIFFICULTIES = {
    "tiered": ["easy", "moderate", "hard"],
    "party-scaled": ["easy", "medium", "hard"],
    "ilisara": ["standard", "hard"],
}


class Author:
    def __init__(self, seed: int, words: list[str]) -> None:
        self._dice, self._words = random.Random(seed), words

    def text(self, fewest: int, most: int) -> str:
        words = self._dice.choices(self._words, k=self._dice.randint(fewest, most))
        return " ".join(" ".join(words[at : at + 12]).capitalize() + "." for at in range(0, len(words), 12))

    def challenge(self) -> dict[str, Any]:
        dice = self._dice
        system = dice.choice(list(DIFFICULTIES))
        challenge = {
            "title": self.text(2, 5).strip(".").title(),
            "system": system,
            "publish": True,
            "level": dice.randint(1, 20),
            "difficulty": dice.choice(DIFFICULTIES[system]),
            "tags": dice.sample(self._words, 2),
            "goal": self.text(8, 18),
            "read_aloud": self.text(25, 70),
            "notes": self.text(10, 45),
            "approaches": [self._approach(check) for check in dice.sample(CHECKS, dice.randint(3, 8))],
            "benefits": [{"at": "midpoint", "text": self.text(5, 14)}],
            "consequences": [{"at": at, "text": self.text(5, 14)} for at in range(1, dice.randint(2, 3))],
            "on_success": self.text(10, 28),
            "on_failure": self.text(10, 28),
        }
        extras = {
            "successes": dice.randint(4, 8),
            "npc_help": [{"name": self.text(1, 2), "gives": "advantage", "skills": ["Athletics", "Insight"]}],
            "outcomes": [{"failures": count, "text": self.text(6, 16)} for count in ("0", "1+")],
            "players_see": ["successes", "dc", "approaches"],
            "complications": [self.text(5, 12) for _ in range(4)],
        }
        return challenge | {name: value for name, value in extras.items() if dice.random() < 0.25}

    def _approach(self, check: str) -> dict[str, Any]:
        extras = {"dc": "+2", "role": "preferred", "max_successes": 2, "on_failure": self.text(3, 8)}
        chosen = {name: value for name, value in extras.items() if self._dice.random() < 0.15}
        return {"check": check.strip(), "how": self.text(6, 16), **chosen}


def write_library(root: Path, count: int, seed: int, words: list[str] = ENGLISH) -> list[dict[str, Any]]:
    author = Author(seed, words)
    challenges = [author.challenge() for _ in range(count)]
    for index, challenge in enumerate(challenges):
        write_yaml(root / "content" / "challenges" / f"c{index}.yaml", challenge)
    write_yaml(
        root / "content" / "campaign.yaml", {"title": "Benchmark", "language": "en" if words is ENGLISH else "ru"}
    )
    return challenges


def write_yaml(path: Path, data: object) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump(data, allow_unicode=True, sort_keys=False), encoding="utf-8")
    return path
