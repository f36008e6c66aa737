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

_FRONT_MATTER = re.compile(r"\s*---[^\S\n]*\n(?=\s*(?:#.*\n\s*)?[\w ]+:)((?s:.*?)\n)(?:---|\.\.\.)[^\S\n]*(?:\n|$)")
_COMMENT = re.compile(r"(?<!`)<!--(?:(?!<!--).)*?-->", re.S)
_STRAY_PUBLISH = re.compile(r"(?:.*\n){0,9}?[^\S\n]*(publish) ?:", re.I)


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
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)  # an author expects it to stay unseen
    above = whole.count("\n") - text.count("\n")
    slips = list(markdown.slips(text))
    images = [] if slips else markdown.image_names(text + "\n")
    illustrations = gather([((image,), image) for image in images], path, folder)
    slips += [(_row_of(str(remark.path[0]), text), remark.message) for remark in illustrations.remarks]
    if stray := _STRAY_PUBLISH.match(text):  # As mere text, it would let a secret page out.
        slips.append((_row_of(stray[1], text), 'put "publish" at the very top, between two lines of "---"'))
    if problems := problems + [Problem(name, above + row + 1, "error", slip) for row, slip in slips]:
        raise BadFiles(*problems)
    heading, body = markdown.Markdown(illustrations.images).page(text)
    if heading and document.model.title not in (None, heading):
        body = Markup("<h2>{}</h2>\n").format(heading) + body
    title = document.model.title or heading or slug_of(path).replace("-", " ").capitalize()
    return Article(slug_of(path), title, body, bool(document.model.publish), illustrations)


def _row_of(words: str, text: str) -> int:
    return text.count("\n", 0, max(text.find(words), 0))
