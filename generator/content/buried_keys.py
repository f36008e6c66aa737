"""A key or a comment that is indented by a slip becomes part of the text above it, which the players may see."""

import re
from typing import Any, Iterator

from generator.content.document import Document
from generator.model.approach import Approach
from generator.model.base import spellings
from generator.model.challenge import Challenge
from generator.model.scalars import Typed
from generator.model.words import fold
from generator.problems import Problem

_SECRETS = ("notes", "dm notes", "on success", "on failure", "dc")
_REMARK = re.compile(r"^ *# .*\n|(?<=\n) *# ", re.M)


def buried_keys(document: Document[Challenge]) -> Iterator[Problem]:
    for top, value in document.tree.items():
        is_public = Challenge.key_meant(top) in ("goal", "read_aloud")
        keys = spellings(Challenge) | ({} if isinstance(value, str) else spellings(Approach))
        if is_public and isinstance(value, Typed) and (remark := _REMARK.search(value)):
            fix = "move it to the margin to keep it to yourself, or write ## for a heading"
            line = value.line + 1 + value.count("\n", 0, remark.start())
            yield Problem(document.name, line, "error", f"an indented # is part of the text that players see; {fix}")
        for line, name in _inner_keys(value):
            if (name.islower() and fold(name) in keys) or (is_public and fold(name) in _SECRETS):
                fix = f'line it up with the other keys, or write "**{name}:**" if it is meant as text'
                yield Problem(document.name, line, "error", f'"{name}:" is read as part of the text above it; {fix}')


def _inner_keys(value: Any) -> Iterator[tuple[int, str]]:
    if isinstance(value, Typed):
        yield from value.inner_keys
    elif isinstance(value, (dict, list)):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _inner_keys(part)
