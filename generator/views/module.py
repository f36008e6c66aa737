"""A module: a DM's book, with the handouts at the back."""

from dataclasses import dataclass

from markupsafe import Markup

from generator.content.library import Library
from generator.content.markdown import Markdown
from generator.content.modules import Book
from generator.views.dm import DmView, dm_view
from generator.views.parts import Illustration, spread
from generator.views.player import PlayerView, player_view
from generator.views.reference import Reference, reference


@dataclass(frozen=True)
class ChapterView:
    before: Markup
    sheet: DmView
    after: Markup
    handout: PlayerView


@dataclass(frozen=True)
class ModuleView:
    slug: str
    title: str
    subtitle: str
    author: str
    facts: list[str]
    cover: Illustration | None
    theme: str
    introduction: Markup
    chapters: list[ChapterView]
    rules: list[Reference]
    credits: Markup
    licence: Markup


def module_view(book: Book, library: Library) -> ModuleView:
    module, campaign, labels = book.document.model, library.campaign, library.labels
    images = book.illustrations.images
    text = Markdown(images)
    systems = {entry.system_name: library.system(entry.system_name) for entry in book.entries}
    plans = [entry.assessment.plan for entry in book.entries]
    levels = [plan.numbers.level for plan in plans if plan.numbers.level and plan.setting.is_fifth_edition]
    facts = [labels("module_count", count=len(plans))]
    if levels:
        facts.append(labels("level" if len(set(levels)) == 1 else "level_range", level=spread(levels)))
    return ModuleView(
        slug=book.slug,
        title=module.title,
        subtitle=module.subtitle or "",
        author=module.author or campaign.author or "",
        facts=facts,
        cover=Illustration.of(None, images[module.cover]) if module.cover else None,
        theme=(module.theme or campaign.theme).value,
        introduction=text(module.introduction),
        chapters=[
            ChapterView(
                text(chapter.before),
                dm_view(entry, labels),
                text(chapter.after),
                player_view(entry, labels),
            )
            for chapter, entry in zip(module.challenges, book.entries)
        ],
        rules=[reference(name, system, library.game, labels) for name, system in systems.items()],
        credits=text(module.credits),
        licence=text(module.licence),
    )
