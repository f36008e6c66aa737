"""All that a challenge's numbers depend on, besides its own file."""

from dataclasses import dataclass

from generator.model.game import Game
from generator.model.party import Party
from generator.model.system import SkillNames, System
from generator.rules.checks import Choice, Speller, as_typed


@dataclass(frozen=True)
class Setting:
    game: Game
    speller: Speller
    system: System
    level: int | None = None  # for a challenge that gives none
    party_size: int = 4  # likewise
    party: Party | None = None

    @property
    def is_fifth_edition(self) -> bool:
        return self.system.skill_names is SkillNames.FIFTH_EDITION

    def choice(self, text: str) -> Choice:
        return self.speller.choice(text) if self.is_fifth_edition else as_typed(text)
