"""A rule system's reference, which is public."""

from dataclasses import dataclass

from markupsafe import Markup

from generator.content.labels import Labels
from generator.content.markdown import Markdown
from generator.model.game import Game
from generator.model.system import System
from generator.views.reminders import all_reminders
from generator.views.tables import RuleTable, rule_tables


@dataclass(frozen=True)
class Rule:
    title: str
    text: Markup
    more: Markup


@dataclass(frozen=True)
class Section:
    title: str
    rules: list[Rule]


@dataclass(frozen=True)
class Reference:
    slug: str
    title: str
    summary: Markup
    suits: Markup
    credit: Markup
    example: Markup
    tables: list[RuleTable]
    sections: list[Section]


def reference(slug: str, system: System, game: Game, labels: Labels) -> Reference:
    text = Markdown()
    sections: dict[str, list[Rule]] = {}
    for row in all_reminders(system, labels):
        sections.setdefault(labels.name(row.section or ""), []).append(
            Rule(row.title or "", text(row.text), text(row.more))
        )
    return Reference(
        slug=slug,
        title=system.title or slug,
        summary=text(system.summary),
        suits=text(system.suits),
        credit=text(system.credit),
        example=text(system.example),
        tables=rule_tables(system, game, labels),
        sections=[Section(title, rules) for title, rules in sections.items()],
    )
