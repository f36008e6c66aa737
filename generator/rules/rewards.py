"""XP and the spell level."""

from dataclasses import dataclass

from generator.model.challenge import Challenge
from generator.model.measures import Period, Xp
from generator.model.party import Party
from generator.problems import Remark, Unsettled
from generator.rules.numbers import GIVEN, TABLE, Numbers, Origin
from generator.rules.setting import Setting


@dataclass(frozen=True)
class Rewards:
    xp: int | None  # for each character
    own_xp: list[tuple[str, int]]  # by name, where the party's levels give different awards
    spell_level: int | None
    several_days: bool
    origins: dict[str, list[Origin]]


def work_out_rewards(challenge: Challenge, numbers: Numbers, setting: Setting, party: Party | None) -> Rewards:
    award = challenge.xp or setting.system.difficulties[numbers.difficulty].xp or Xp()
    xp, own_xp, origins = award.points, list[tuple[str, int]](), {}
    if xp is not None:
        origins["xp"] = [GIVEN if challenge.xp else TABLE]
    elif award.threshold and numbers.level:
        column = Xp.THRESHOLDS.index(award.threshold)
        xp = setting.game.xp[numbers.level][column]
        origins["xp"] = [Origin("threshold", {"threshold": award.threshold, "level": numbers.level})]
        for character in party.characters if party else []:
            level = character.level or (party and party.level) or numbers.level
            own_xp.append((character.name, setting.game.xp[level][column]))
    elif award.threshold and challenge.xp:
        raise Unsettled(Remark(("xp",), 'a threshold depends on the level; add "level: 5", or give a number'))

    several_days = _minutes(challenge, numbers) > Period.DAY
    spell_level = challenge.spell_level
    if spell_level:
        origins["spell_level"] = [GIVEN]
    elif numbers.level and not several_days and (spell_level := numbers.tables.band.spell_level):
        origins["spell_level"] = [TABLE]
    mixed = len({points for _, points in own_xp}) > 1
    return Rewards(xp, own_xp if mixed else [], spell_level, several_days, origins)


def _minutes(challenge: Challenge, numbers: Numbers) -> int:
    if challenge.duration:
        return challenge.duration.minutes
    return challenge.check_every.minutes * numbers.successes if challenge.check_every else 0
