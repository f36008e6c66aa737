"""All that the players may know of a challenge. No template that is given only this can leak a secret."""

from dataclasses import dataclass

from markupsafe import Markup

from generator.content.challenges import Entry
from generator.content.labels import Labels
from generator.content.markdown import Markdown
from generator.model.approach import Automatic
from generator.model.challenge import Shown
from generator.model.system import Circumstance, Place, Repeats
from generator.views.parts import Figure, Illustration, Mark, Note, Track, capitalised, role_mark
from generator.views.reminders import reminders_for
from generator.views.strip import dc_figure, dc_of, spell_figure, target_figure, xp_figure
from generator.views.tracks import bare_track, round_track


@dataclass(frozen=True)
class OpenApproach:
    check: str
    dc: str  # empty unless the players see DCs
    marks: list[Mark]


@dataclass(frozen=True)
class PlayerView:
    slug: str
    title: str
    system: str
    system_title: str
    kicker: list[str]  # the small line above the title
    goal: Markup
    read_aloud: Markup
    pictures: list[Illustration]
    figures: list[Figure]
    successes: Track
    failures: Track
    rounds: Track | None
    approaches: list[OpenApproach]
    turn_rules: list[Note]
    has_initiative: bool
    limits_repeats: bool


def player_view(entry: Entry, labels: Labels) -> PlayerView:
    challenge, plan, rewards = entry.challenge, entry.assessment.plan, entry.assessment.rewards
    numbers, system, images = plan.numbers, plan.setting.system, entry.illustrations.images
    shown, text = set(challenge.players_see), Markdown(images)
    successes = numbers.successes if Shown.SUCCESSES in shown else None
    rounds = challenge.rounds if Shown.ROUNDS in shown else None
    kicker = [labels("skill_challenge"), system.title or ""]
    figures = [target_figure(successes, numbers.failures, rounds, labels)] if successes else []
    if Shown.DC in shown:
        # Where the public table gives each difficulty's successes, its name would give them away.
        if successes or not numbers.tables.length(numbers.difficulty):
            kicker.append(capitalised(labels.name(numbers.difficulty)))
        # In a mixed party no one figure is right, and each character's own would tell their level.
        figures = [dc_figure(plan, labels), *figures, *xp_figure(None if rewards.own_xp else rewards.xp, labels)]
    # An approach that is still locked is a discovery to be made.
    known = [one for one in plan.listed if one.unlocker is None and Shown.APPROACHES in shown]
    approaches = [
        OpenApproach(
            labels.name(one.choice.bare_label),
            dc_of(plan, one) if Shown.DC in shown and one.approach.automatic is not Automatic.SUCCESS else "",
            role_mark(one.approach.role, labels),
        )
        for one in known
    ]
    return PlayerView(
        slug=entry.slug,
        title=challenge.title,
        system=entry.system_name,
        system_title=system.title or "",
        kicker=kicker,
        goal=text(challenge.goal),
        read_aloud=text(challenge.read_aloud),
        pictures=[Illustration.of(one, images[one.file]) for one in challenge.images if one.players],
        figures=[*figures, *spell_figure(rewards.spell_level, labels)],
        successes=bare_track("success", successes, labels),
        failures=bare_track("failure", numbers.failures, labels),
        rounds=round_track(rounds, labels),
        approaches=[one for index, one in enumerate(approaches) if one not in approaches[:index]],
        turn_rules=reminders_for(Place.HANDOUT, system, labels, [Circumstance.SPELL_LEVEL] * bool(rewards.spell_level)),
        has_initiative=bool(system.switches.initiative),
        limits_repeats=system.switches.repeats is not Repeats.ALLOWED,
    )
