"""Reading the DM's own Markdown pages."""

import re
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from generator.content import markdown
from generator.content.document import document_from
from generator.content.illustrations import Illustrations, gather
from generator.content.text_file import read_text
from generator.content.yaml_tree import Keys, parse_yaml
from generator.folder import Folder, slug_of
from generator.model.base import Model, key
from generator.model.scalars import Flag, Name
from generator.problems import BadFiles, Problem

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?=[\w ]+:)(.*?\n)---[ \t]*(?:\n|$)", re.S)


class FrontMatter(Model):
    title: Name | None = key("Without it, the page's first heading.")
    publish: Flag = key("no keeps the page out of site/.", Flag(True))


@dataclass(frozen=True)
class Article:
    slug: str
    title: str
    body: Markup
    is_public: bool
    illustrations: Illustrations


def read_article(folder: Folder, path: Path) -> Article:
    name = folder.name_of(path)
    text = whole = read_text(path, name)
    tree, problems = Keys(), list[Problem]()
    if front := _FRONT_MATTER.match(text):
        tree, problems = parse_yaml("\n" * text.count("\n", 0, front.start(1)) + front[1], name)
        text = text[front.end() :]
    document = document_from(path, name, tree, FrontMatter, problems)
    problems += [Problem(name, 1, "error", slip) for slip in markdown.slips(text)]
    if problems:
        raise BadFiles(*problems)
    illustrations = gather([((image,), image) for image in markdown.image_names(text + "\n")], path, folder)
    if illustrations.remarks:
        lines = [whole.count("\n", 0, max(whole.find(str(r.path[0])), 0)) + 1 for r in illustrations.remarks]
        raise BadFiles(*(Problem(name, line, "error", r.message) for line, r in zip(lines, illustrations.remarks)))
    heading, body = markdown.Markdown(illustrations.images).page(text)
    if heading and document.model.title not in (None, heading):
        body = Markup("<h2>{}</h2>\n").format(heading) + body
    title = document.model.title or heading or slug_of(path).replace("-", " ").capitalize()
    return Article(slug_of(path), title, body, bool(document.model.publish), illustrations)
