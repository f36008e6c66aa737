"""The approaches and the aids, as the DM reads them."""

from dataclasses import dataclass
from typing import Iterator

from markupsafe import Markup

from generator.content.labels import Labels
from generator.content.markdown import Markdown
from generator.model.aids import Aid, Gift, ItemKind, MagicItem
from generator.model.approach import Role
from generator.model.measures import Rise
from generator.rules.plan import Plan
from generator.views.parts import Mark, Note, role_mark, signed, spread
from generator.views.strip import dc_of


@dataclass(frozen=True)
class Uses:
    """Small boxes, one for each time that something can be used."""

    label: str
    count: int


@dataclass(frozen=True)
class ApproachRow:
    name: str
    check: str
    dc: str
    how: Markup
    marks: list[Mark]
    notes: list[Note]  # cost, success, failure
    uses: list[Uses]


@dataclass(frozen=True)
class ApproachGroup:
    """A stage, or the approaches that belong to none."""

    kicker: str
    title: str
    facts: list[str]
    read_aloud: Markup
    notes: Markup
    rows: list[ApproachRow]


@dataclass(frozen=True)
class AidRow:
    kind: str
    name: str
    gives: str
    how: Markup
    uses: list[Uses]


def approach_groups(plan: Plan, labels: Labels, text: Markdown) -> list[ApproachGroup]:
    challenge, nothing = plan.challenge, Markup()

    def rows(stage: int | None) -> list[ApproachRow]:
        return [_row(plan, index, labels, text) for index, one in enumerate(plan.listed) if one.stage == stage]

    groups = [
        ApproachGroup(
            labels("stage", number=index + 1),
            stage.title,
            [labels("stage_successes", count=stage.successes), labels("dc_value", dc=plan.stage_dc(index))],
            text(stage.read_aloud),
            text(stage.notes),
            rows(index),
        )
        for index, stage in enumerate(challenge.stages)
    ]
    general = rows(None)
    if challenge.other_skills.allowed or not plan.listed:
        dc = spread([plan.other_skills_dc(stage) for stage in range(len(plan.stage_ends))])
        check = labels("other_skills" if plan.listed else "any_skill")
        general.append(ApproachRow("", check, dc, text(labels("other_skills_how")), [], [], []))
    else:
        general.append(ApproachRow("", labels("other_skills"), "–", text(labels("no_other_skills")), [], [], []))
    return [*groups, ApproachGroup("", labels("any_stage") if groups else "", [], nothing, nothing, general)]


def rise_text(rise: Rise, labels: Labels) -> str:
    return labels(f"rises_{rise.per.value}", by=rise.by)


def aid_rows(plan: Plan, labels: Labels, text: Markdown) -> list[AidRow]:
    challenge = plan.challenge
    kinds: list[tuple[str, Aid]] = [("npc_help", aid) for aid in challenge.npc_help]
    kinds += [("spell", aid) for aid in challenge.spells]
    kinds += [(f"item_{item.kind.value}" if item.kind else "magic_item", item) for item in challenge.magic_items]
    return [
        AidRow(
            labels(kind),
            aid.name,
            _gives(aid, labels),
            text(aid.how),
            [Uses(labels.name(plan.setting.choice(skill).label), aid.uses) for skill in aid.skills]
            or [Uses("", aid.uses)],
        )
        for kind, aid in kinds
    ]


def _gives(aid: Aid, labels: Labels) -> str:
    gift = aid.gives
    if isinstance(aid, MagicItem):
        if aid.bonus:
            return labels("gives_bonus", bonus=signed(aid.bonus))
        if aid.kind in (ItemKind.UNLIMITED, ItemKind.CONSUMABLE):
            gift = gift or Gift.FREE_SUCCESS
    if gift:
        return labels(f"gives_{gift.value.replace(' ', '_')}")
    return "" if aid.how else labels("gives_unsaid")


def _row(plan: Plan, index: int, labels: Labels, text: Markdown) -> ApproachRow:
    listed = plan.listed[index]
    approach = listed.approach
    return ApproachRow(
        name=approach.name or "",
        check=labels.name(listed.choice.label),
        dc="–" if approach.automatic else dc_of(plan, listed),
        how=text(approach.how),
        marks=[*role_mark(approach.role, labels), *_marks(plan, index, labels)],
        notes=[
            Note(labels(key), text(said))
            for key in ("cost", "on_success", "on_failure")
            if (said := getattr(approach, key))
        ],
        uses=[
            Uses(labels(key, count=count), count)
            for key in ("max_successes", "max_tries")
            if (count := getattr(approach, key))
        ],
    )


def _marks(plan: Plan, index: int, labels: Labels) -> Iterator[Mark]:
    listed = plan.listed[index]
    approach = listed.approach
    if listed.unlocker is not None:
        yield Mark(labels("locked", name=labels.name(plan.listed[listed.unlocker].title)))
    if approach.group:
        yield Mark(labels("group"), labels("group_means"))
    if approach.automatic:
        yield Mark(labels(f"automatic_{approach.automatic.value}"))
    if approach.modifier:
        yield Mark(labels("modifier", modifier=signed(approach.modifier)))
    if approach.successes > 1:
        yield Mark(labels("worth_successes", count=approach.successes))
    if approach.loss != int(approach.role is not Role.HELPER):
        yield Mark(labels("worth_failures", count=approach.loss) if approach.loss else labels("free_failure"))
    if approach.dc_rises:
        yield Mark(rise_text(approach.dc_rises, labels))
    for other in plan.listed:
        if other.unlocker == index:
            yield Mark(labels("unlocks", name=labels.name(other.title)))
