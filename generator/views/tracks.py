"""The rows of boxes: bare for the players, and with what each box brings for the DM."""

from dataclasses import replace

from markupsafe import Markup

from generator import limits
from generator.content.labels import Labels
from generator.content.markdown import Markdown
from generator.model.challenge import Milestone
from generator.rules.plan import Plan
from generator.views.parts import Box, Track

SHORTEST_OPEN_TRACK = 6
_LABELS = {  # the title, and the note with a length and without one
    "success": ("successes", "to_win", "open_tally"),
    "failure": ("failures", "to_lose", "no_limit"),
    "round": ("rounds", "lost_after", "no_limit"),
}


def bare_track(kind: str, length: int | None, labels: Labels) -> Track:
    title, note, open_note = _LABELS[kind]
    if length is None:
        return Track(kind, labels(title), labels(open_note), [], is_open=True)
    return Track(kind, labels(title), labels(note, count=length), [Box(number) for number in range(1, length + 1)])


def round_track(rounds: int | None, labels: Labels) -> Track | None:
    return bare_track("round", rounds, labels) if rounds else None


def success_track(plan: Plan, labels: Labels, text: Markdown) -> Track:
    length = plan.numbers.successes
    boxes = _boxes(length, plan.challenge.benefits, text)
    for number, (stage, end) in enumerate(zip(plan.challenge.stages, plan.stage_ends), 1):
        boxes[end - 1].texts.append(Markup("<b>{}</b>").format(labels("stage_done", number=number, title=stage.title)))
    return replace(bare_track("success", length, labels), boxes=boxes)


def failure_track(plan: Plan, labels: Labels, text: Markdown) -> Track:
    challenge, limit = plan.challenge, plan.numbers.failures
    track = bare_track("failure", limit, labels)
    if limit:
        return replace(track, boxes=_boxes(limit, challenge.consequences, text))
    spans = [one.at.span for one in challenge.consequences] + [one.failures for one in challenge.outcomes]
    length = max([SHORTEST_OPEN_TRACK, *(min(span.high or span.low, limits.SUCCESSES) for span in spans if span)])
    later = [
        (numbers, text(one.text))
        for one in challenge.consequences
        if (numbers := [number for number in one.at.on_track(limits.SUCCESSES) if number > length])
    ]
    return replace(track, boxes=_boxes(length, challenge.consequences, text), later=later)


def _boxes(length: int, milestones: list[Milestone], text: Markdown) -> list[Box]:
    said = [(milestone.at.on_track(length), text(milestone.text)) for milestone in milestones]
    return [Box(number, [words for boxes, words in said if number in boxes]) for number in range(1, length + 1)]
