"""A challenge with every secret in it."""

import re
from dataclasses import dataclass, replace
from typing import Iterator

from markupsafe import Markup

from generator import limits
from generator.content.challenges import Entry
from generator.content.labels import Labels
from generator.content.markdown import Markdown
from generator.model.challenge import Challenge, Shown
from generator.model.measures import Span
from generator.model.system import Circumstance, Place
from generator.rules.assessment import Assessment
from generator.rules.numbers import Origin
from generator.rules.plan import Plan
from generator.views.approaches import AidRow, ApproachGroup, aid_rows, approach_groups, rise_text
from generator.views.odds import OddsView, odds_view
from generator.views.parts import Chance, Figure, Illustration, Note, Track, capitalised, spread
from generator.views.reminders import reminders_for
from generator.views.strip import dc_figure, spell_figure, target_figure, xp_figure
from generator.views.tracks import failure_track, round_track, success_track


@dataclass(frozen=True)
class Ending:
    label: str
    text: Markup
    chance: Chance
    track: str  # success or failure: which count it goes by
    counts: list[int]  # the counts at which it comes


@dataclass(frozen=True)
class ComplicationTable:
    die: str
    when: Markup
    rows: list[Note]


@dataclass(frozen=True)
class DmView:
    slug: str
    title: str
    system: str
    system_title: str
    is_published: bool
    tags: list[str]
    tier: str  # such as 5–10; empty without a level
    difficulty: str
    kicker: list[str]
    goal: Markup
    read_aloud: Markup
    notes: Markup
    pictures: list[Illustration]
    figures: list[Figure]
    standing_rules: list[str]  # a rising DC, the time that it takes
    successes: Track
    failures: Track
    rounds: Track | None
    groups: list[ApproachGroup]
    aids: list[AidRow]
    added_goals: list[Markup]
    criticals: list[Note]
    complications: ComplicationTable | None
    on_success: Markup
    on_failure: Markup
    own_xp: str
    endings: list[Ending]
    odds: OddsView
    reminders: list[Note]
    origins: list[str]


def dm_view(entry: Entry, labels: Labels) -> DmView:
    challenge, assessment, images = entry.challenge, entry.assessment, entry.illustrations.images
    plan, rewards, text = assessment.plan, assessment.rewards, Markdown(images)
    numbers, odds = plan.numbers, odds_view(assessment, labels)
    difficulty = capitalised(labels.name(numbers.difficulty))
    table = challenge.complications
    awards = ", ".join(f"{name} {points}" for name, points in rewards.own_xp)
    xp = xp_figure(rewards.xp, labels)
    if rewards.own_xp:
        xp = [replace(xp[0], value=spread([points for _, points in rewards.own_xp]))]
    return DmView(
        slug=entry.slug,
        title=challenge.title,
        system=entry.system_name,
        system_title=plan.setting.system.title or "",
        is_published=bool(challenge.publish),
        tags=list(challenge.tags),
        tier=next((str(tier) for tier in plan.setting.game.tiers if numbers.level and numbers.level in tier), ""),
        difficulty=difficulty,
        kicker=[*_kicker(plan, labels)],
        goal=text(challenge.goal),
        read_aloud=text(challenge.read_aloud),
        notes=text(challenge.notes),
        pictures=[Illustration.of(one, images[one.file]) for one in challenge.images],
        figures=[
            dc_figure(plan, labels),
            target_figure(numbers.successes, numbers.failures, challenge.rounds, labels),
            Figure(odds.chance.text, f"{labels('chance_to_win')}\N{NO-BREAK SPACE}· {difficulty}"),
            *xp,
            *spell_figure(rewards.spell_level, labels),
        ],
        standing_rules=list(_standing_rules(challenge, labels)),
        successes=success_track(plan, labels, text),
        failures=failure_track(plan, labels, text),
        rounds=round_track(challenge.rounds, labels),
        groups=approach_groups(plan, labels, text),
        aids=aid_rows(plan, labels, text),
        added_goals=list(map(text, challenge.added_goals)),
        criticals=[Note(labels("boon"), text(boon)) for boon in challenge.boons]
        + [Note(labels("bane"), text(bane)) for bane in challenge.banes],
        complications=ComplicationTable(
            str(table.dice()),
            text(table.when),
            [Note(str(roll), text(row.text)) for roll, row in zip(table.rolls(), table.table)],
        )
        if table
        else None,
        on_success=text(challenge.on_success),
        on_failure=text(challenge.on_failure),
        own_xp=labels("own_xp", awards=awards) if awards else "",
        endings=list(_endings(assessment, labels, text)),
        odds=odds,
        reminders=reminders_for(
            Place.SHEET,
            plan.setting.system,
            labels,
            _circumstances(assessment),
            [one.choice.label for one in plan.listed],
        ),
        origins=list(_origins(numbers.origins | rewards.origins, labels)),
    )


def _kicker(plan: Plan, labels: Labels) -> Iterator[str]:
    numbers = plan.numbers
    yield plan.setting.system.title or ""
    if numbers.level and plan.setting.is_fifth_edition:
        yield labels("level", level=numbers.level)
    yield labels("party_of", count=numbers.party_size)
    if numbers.pace:
        yield capitalised(labels.name(numbers.pace).replace("-", " "))


def _standing_rules(challenge: Challenge, labels: Labels) -> Iterator[str]:
    if challenge.dc_rises:
        yield rise_text(challenge.dc_rises, labels)
    if challenge.duration:
        yield labels("duration", time=labels.name(challenge.duration.text))
    if challenge.check_every:
        yield labels("check_every", time=labels.name(re.sub(r"^(?:an?|1|one) ", "", challenge.check_every.text)))


def _endings(assessment: Assessment, labels: Labels, text: Markdown) -> Iterator[Ending]:
    for outcome, chance in zip(assessment.plan.challenge.outcomes, assessment.odds.endings):
        span = outcome.failures or outcome.successes or Span(0, None)
        track, label = ("failure", "ending_failures") if outcome.failures else ("success", "ending_successes")
        count = 1 if str(span) == "1" else str(span)
        yield Ending(
            labels(label, count=count), text(outcome.text), Chance.of(chance), track, [*span.up_to(limits.SUCCESSES)]
        )


def _circumstances(assessment: Assessment) -> list[Circumstance]:
    challenge, rewards, pace = assessment.plan.challenge, assessment.rewards, assessment.plan.numbers.tables.pace
    holds = {
        Circumstance.SPELL_LEVEL: rewards.spell_level,
        Circumstance.SEVERAL_DAYS: rewards.several_days and not rewards.spell_level,
        Circumstance.SPREAD: challenge.check_every,
        Circumstance.XP: rewards.xp,
        Circumstance.ADDED_GOALS: challenge.added_goals,
        Circumstance.NPC_HELP: challenge.npc_help,
        Circumstance.MAGIC_ITEMS: challenge.magic_items,
        Circumstance.CRITICALS: challenge.boons or challenge.banes,
        Circumstance.MILESTONES: challenge.benefits or challenge.consequences,
        Circumstance.SITUATION: pace and pace.situational,
        Circumstance.ANNOUNCED: Shown.SUCCESSES in challenge.players_see,
    }
    return [circumstance for circumstance, value in holds.items() if value]


def _origins(origins: dict[str, list[Origin]], labels: Labels) -> Iterator[str]:
    """Numbers with one origin share a sentence."""
    numbers_by_origin: dict[str, list[str]] = {}
    for number, steps in origins.items():
        worded = [
            labels(f"origin_{step.word}", **{name: labels.name(str(value)) for name, value in step.details.items()})
            for step in steps
        ]
        numbers_by_origin.setdefault(", ".join(worded), []).append(labels(number))
    for origin, numbers in numbers_by_origin.items():
        yield labels("origin_line", number=", ".join(numbers), origin=origin)
