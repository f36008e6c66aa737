"""YAML as a tree of typed text, each value with its line. Nothing is converted, and nothing is dropped unsaid."""

import re
from typing import Any, Iterator

import yaml

from generator import limits
from generator.content.text_file import UNPRINTABLE
from generator.content.yaml_errors import QUOTE_IT, explain
from generator.model.scalars import Typed
from generator.model.words import fold, quoted
from generator.problems import BadFiles, Problem

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ODD_SPACE = "\xa0\u2000-\u200a\u202f\u205f\u3000"
# Pasted text brings spaces that YAML takes for letters. In the margin and after a key, they are only spaces.
_MARGIN = re.compile(rf"^[- \u200b{_ODD_SPACE}]*(?:[\w -]{{1,40}}:[ {_ODD_SPACE}]*)?", re.M)
_SPACING = re.compile(rf"(?<=[:,])[{_ODD_SPACE}]|[{_ODD_SPACE}](?=#|$)", re.M)
_FENCE = re.compile(r"(?:```|~~~)\s*\w*\s*")
_SWALLOWED = re.compile(r"[ \t]+(#[^\s#].*)|[ ](# \d.*)")


class Keys(dict[str, Any]):
    line = 1


class Items(list[Any]):
    line = 1


def parse_yaml(text: str, name: str) -> tuple[Any, list[Problem]]:
    """The tree, and the slips that did not stop the reading. Raises BadFiles for those that did."""
    text = _MARGIN.sub(lambda margin: re.sub(f"[{_ODD_SPACE}]", " ", margin[0].replace("\u200b", "")), text)
    lines = _unfenced(_SPACING.sub(" ", text).split("\n"))
    reader = _Reader(lines, name)
    try:
        return reader.document(), reader.slips
    except yaml.MarkedYAMLError as error:
        raise BadFiles(*reader.slips, explain(error, lines, name)) from None


def _unfenced(lines: list[str]) -> list[str]:
    lines = [line if line.strip() else "" for line in lines]
    filled = [index for index, line in enumerate(lines) if line]
    for index in filled[:1] + filled[-1:]:
        if _FENCE.fullmatch(lines[index]):
            lines[index] = ""
    return lines


class _Reader:
    def __init__(self, lines: list[str], name: str) -> None:
        self._lines, self._name = lines, name
        self._events: Iterator[Any] = yaml.parse("\n".join(lines) + "\n", _LOADER)  # type: ignore[no-untyped-call]
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._unused: dict[str, int] = {}
        self._values = 0
        self.slips: list[Problem] = []

    def document(self) -> Any:
        trees = [
            self._node(next(self._events), 0) for event in self._events if isinstance(event, yaml.DocumentStartEvent)
        ]
        trees = [tree for tree in trees if tree is not None]
        if len(trees) > 1:
            self._slip(trees[1].line - 1, '"---" starts a second document here; remove it, or use a file for each')
        for anchor, line in self._unused.items():
            self._slip(line, f'YAML takes "&{anchor}" for a label and drops it; {QUOTE_IT}')
        return trees[0] if trees else Keys()

    def _node(self, event: Any, depth: int) -> Any:
        line, before = event.start_mark.line + 1, self._values
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", line, depth)
        self._count(1, depth, line)
        if event.tag:
            self._slip(line, f'YAML takes "!" for a tag and drops it; {QUOTE_IT}')
        node: Any
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self._items(depth, bool(event.flow_style))
        else:
            node = self._keys(depth, bool(event.flow_style))
        if node is not None:
            node.line = line
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before
            self._unused[event.anchor] = line
        return node

    def _alias(self, anchor: str, line: int, depth: int) -> Any:
        if anchor not in self._anchors:
            raise self._refusal(line, f'YAML takes "*{anchor}" for a reference; {QUOTE_IT}')
        node, size = self._anchors[anchor]
        self._unused.pop(anchor, None)
        self._count(size, depth, line)
        return node

    def _count(self, values: int, depth: int, line: int) -> None:
        self._values += values
        if depth > limits.NESTING:
            raise self._refusal(line, f"this is nested deeper than the limit of {limits.NESTING} levels")
        if self._values > limits.VALUES:
            raise self._refusal(line, f"with aliases written out, this passes the limit of {limits.VALUES:,} values")

    def _scalar(self, event: Any) -> Typed | None:
        value, first, last = Typed(event.value), event.start_mark.line, event.end_mark.line
        self._values += len(value) // 100  # so that aliases cannot multiply a long text
        if UNPRINTABLE.search(value):
            self._slip(first + 1, "a backslash between double quotes makes a control character; use single quotes")
        if event.style:
            return value if value.strip() else None
        if last < len(self._lines) and (comment := _SWALLOWED.match(self._lines[last], event.end_mark.column)):
            value.swallowed = comment[1] or comment[2]
        if last > first:
            rows = [self._lines[first][event.start_mark.column :], *self._lines[first + 1 : last + 1]]
            value.rows = tuple(row.split(" #")[0].strip() for row in rows if row.strip())
            if dash := next((at for at in range(first + 1, last + 1) if self._lines[at].lstrip()[:2] == "- "), 0):
                fix = "line its dash up with the others, or, if it is part of a text, write | after the key"
                self._slip(dash + 1, f"YAML joins this to the line above; {fix}")
        return None if value in ("", "~", "null") and not value.swallowed else value

    def _items(self, depth: int, flow: bool) -> Items:
        items = Items()
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            column = event.start_mark.column
            around = self._lines[event.start_mark.line][max(column - 2, 0) : column + 4] if flow else ""
            if re.match(r"\d,\d{3}(?!\d)", around):
                self._slip(event.start_mark.line + 1, "in [...], the comma splits this number in two; put it in quotes")
            if (item := self._node(event, depth + 1)) is not None:
                items.append(item)
        return items

    def _keys(self, depth: int, flow: bool) -> Keys:
        keys, merged, seen = Keys(), [], dict[str, int]()
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            name, line = self._node(event, depth + 1), event.start_mark.line + 1
            value = self._node(next(self._events), depth + 1)
            if not isinstance(name, str) or len(name) > limits.LINE_CHARACTERS:
                self._slip(line, f"YAML cannot take this as a key; if it is text, {QUOTE_IT}")
            elif name == "<<":
                merged += value if isinstance(value, list) else [value]
            elif flow and value is None and f"{name}:" not in self._lines[line - 1]:
                self._slip(line, f"in {{...}}, a comma cuts {quoted(name)} off from its value; put the value in quotes")
            elif fold(name) in seen:
                self._slip(line, f"the key {quoted(name)} is repeated, first on line {seen[fold(name)]}; keep one")
            else:
                seen[fold(name)], keys[name] = line, value
        for other in merged:
            if not isinstance(other, dict):
                raise self._refusal(event.start_mark.line, '"<<" can merge only keys, from an alias such as *usual')
            taken = set(map(fold, keys))
            keys.update({name: value for name, value in other.items() if fold(name) not in taken})
        return keys

    def _slip(self, line: int, message: str) -> None:
        self.slips.append(Problem(self._name, max(line, 1), "error", message))

    def _refusal(self, line: int, message: str) -> BadFiles:
        self._slip(line, message)
        return BadFiles(*self.slips)
