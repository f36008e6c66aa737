"""A challenge with its numbers settled and each approach's check, DC and lock worked out."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Iterator

from generator.model.approach import Approach, Role
from generator.model.challenge import Challenge
from generator.model.measures import Dc
from generator.model.words import find, fold, quoted, unknown
from generator.problems import KeyPath, Remark, Unsettled
from generator.rules.checks import Choice
from generator.rules.numbers import Numbers
from generator.rules.setting import Setting


@dataclass(frozen=True)
class Listed:
    approach: Approach
    path: KeyPath
    stage: int | None  # None: open in every stage
    choice: Choice
    unlocker: int | None  # the index of the approach that must succeed first

    @property
    def title(self) -> str:
        return self.approach.name or self.choice.label


@dataclass(frozen=True)
class Plan:
    challenge: Challenge
    setting: Setting
    numbers: Numbers
    listed: list[Listed]

    @property
    def stage_ends(self) -> list[int]:
        """The box that finishes each stage. A challenge without stages is one stage."""
        return list(accumulate(stage.successes for stage in self.challenge.stages)) or [self.numbers.successes]

    def stage_dc(self, stage: int | None) -> int:
        stages = self.challenge.stages
        return self._dc(stages[stage].dc if stages and stage is not None else None, self.numbers.dc)

    def approach_dc(self, listed: Listed, stage: int | None) -> int:
        return self._dc(listed.approach.dc, self.stage_dc(stage))

    def other_skills_dc(self, stage: int | None) -> int:
        return self._dc(self.challenge.other_skills.dc, self.stage_dc(stage))

    def deadlines(self) -> dict[int, int]:
        """The box by which each mandatory approach, and whatever unlocks it, must have succeeded."""
        ends = self.stage_ends
        due: dict[int, int] = {}
        for first, listed in enumerate(self.listed):
            index, box = first if listed.approach.role is Role.MANDATORY else None, ends[-1]
            while index is not None:
                stage = self.listed[index].stage
                box = due[index] = min(box, due.get(index, box), ends[-1 if stage is None else stage])
                index = self.listed[index].unlocker
        return due

    def _dc(self, dc: Dc | None, in_force: int) -> int:
        if dc is None:
            return in_force
        columns = self.numbers.tables.band.dcs
        if column := find(dc.column, columns):
            return max(1, columns[column] + self.numbers.dc_shift)
        return dc.fixed or max(1, in_force + dc.step)


def list_approaches(challenge: Challenge, setting: Setting) -> list[Listed]:
    loose = [
        Listed(approach, path, stage, setting.choice(approach.check), None)
        for path, stage, approach in challenge.all_approaches()
    ]
    listed, remarks = [], []
    for one in loose:
        try:
            listed.append(Listed(one.approach, one.path, one.stage, one.choice, _unlocker(one, loose, setting)))
        except ValueError as error:
            remarks.append(Remark((*one.path, "unlocked_by"), str(error)))
    if remarks := remarks or list(_circles(listed)):
        raise Unsettled(*remarks)
    return listed


def _unlocker(locked: Listed, everything: list[Listed], setting: Setting) -> int | None:
    wanted = locked.approach.unlocked_by
    if not wanted:
        return None
    keys = {check.key for check in setting.choice(wanted).checks}
    others = {index: other for index, other in enumerate(everything) if other is not locked}
    found = [index for index, other in others.items() if fold(other.approach.name or "") == fold(wanted)] or [
        index for index, other in others.items() if keys <= {check.key for check in other.choice.checks}
    ]
    found = [index for index in found if others[index].stage == locked.stage] or found
    if not found:
        names = dict.fromkeys(other.approach.name or other.approach.check for other in others.values())
        raise ValueError(unknown("approach", wanted, names))
    if len(found) > 1:
        raise ValueError(f'{quoted(wanted)} fits {len(found)} approaches; give the right one a "name", and use that')
    if locked.stage is not None and (others[found[0]].stage or 0) > locked.stage:
        raise ValueError(f"{quoted(wanted)} comes in a later stage, so this could never open; move one of them")
    return found[0]


def _circles(listed: list[Listed]) -> Iterator[Remark]:
    for first, one in enumerate(listed):
        seen, index = {first}, one.unlocker
        while index is not None and index not in seen:
            seen.add(index)
            index = listed[index].unlocker
        if index == first:
            message = "these approaches unlock each other in a circle, so none can open; free one of them"
            yield Remark((*one.path, "unlocked_by"), message)
