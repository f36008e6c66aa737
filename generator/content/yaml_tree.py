"""YAML as a tree of typed text, each value with its line. Nothing is converted, and nothing is dropped unsaid."""

import re
from typing import Any, Iterator

import yaml

from generator import limits
from generator.content.text_file import UNPRINTABLE
from generator.content.yaml_errors import QUOTE_IT, explain, indent_of
from generator.model.scalars import Typed
from generator.model.words import fold, quoted
from generator.problems import BadFiles, Problem

TEXT_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ODD_SPACE = "\xa0\u2000-\u200a\u202f\u205f\u3000"
# Pasted text brings spaces that YAML takes for letters. In the margin and after a key, they are only spaces.
_MARGIN = re.compile(rf"^[- \u200b{_ODD_SPACE}]*(?:[\w -]{{1,40}}:[ {_ODD_SPACE}]*)?", re.M)
_SPACING = re.compile(rf"(?<=[:,])[{_ODD_SPACE}]|[{_ODD_SPACE}](?=#|$)", re.M)
_FENCE = re.compile(r"(?:```|~~~) ?\w*")
_SWALLOWED = re.compile(r"[ \t]+(#[^\s#].*)|[ ](# \d.*)")
_SWALLOWED_BELOW = re.compile(r" +(#\d.*)")
_KEY = re.compile(r"[\s-]*(\w[\w -]{0,40}?) ?[:：]")
_INNER_KEY = re.compile(r" *([A-Za-z][\w -]{1,20}):(?: |$)")
_MOST_SYNTAX_ERRORS = 12
_MOST_READ_AGAIN = 300_000  # characters


class Keys(dict[str, Any]):
    line = 1
    unread: frozenset[str] = frozenset()  # the keys in and above the parts that were left out for a syntax error


class Items(list[Any]):
    line = 1


class _Unreadable(Exception):
    """A syntax error, which spoils one part of the file."""


def parse_yaml(text: str, name: str) -> tuple[Any, list[Problem]]:
    """The tree, and the slips that did not stop the reading. Raises BadFiles for those that did."""
    text = _MARGIN.sub(lambda margin: re.sub(f"[{_ODD_SPACE}]", " ", margin[0].replace("\u200b", "")), text)
    lines = _SPACING.sub(" ", text).split("\n")
    lines = ["" if not line.strip() or _FENCE.fullmatch(line.rstrip()) else line for line in lines]
    errors, unread = list[Problem](), set[str]()
    while True:
        reader = _Reader(lines, name)
        try:
            tree = reader.document()
            break
        except _Unreadable as error:
            errors.append(error.args[0])
        except BadFiles as error:
            raise BadFiles(*errors, *error.problems) from None
        # Read on without the part at fault, so that one run finds the file's other problems too.
        top, part = _part_around(lines, errors[-1].line - 1)
        is_enough = len(errors) >= _MOST_SYNTAX_ERRORS or len(errors) * len(text) > _MOST_READ_AGAIN
        if is_enough or top is None:
            raise BadFiles(*reader.slips, *errors)
        unread.update(found[1] for row in (top, *part) if (found := _KEY.match(lines[row])))
        lines[part.start : part.stop] = [""] * len(part)
    if errors and not isinstance(tree, Keys):
        raise BadFiles(*errors)
    if errors:
        tree.unread = frozenset(unread)
    return tree, [*errors, *reader.slips]


def _part_around(lines: list[str], at: int) -> tuple[int | None, range]:
    """The line of the top-level key that this line is under, and the lines of its list item or else of that key."""
    tops = [row for row, line in enumerate(lines) if line[:1].isalpha() and _KEY.match(line)]
    top = max((row for row in tops if row <= at), default=None)
    if top is None:
        return None, range(0)
    end = min((row for row in tops if row > at), default=len(lines))
    first = next((row for row in range(top + 1, end) if lines[row].lstrip()[:1] not in ("", "#")), top)
    dash = lines[first][: indent_of(lines[first])] + "- "
    items = [row for row in range(first, end) if lines[row].startswith(dash)] if lines[first].startswith(dash) else []
    start = max((row for row in items if row <= at), default=top)
    return top, range(start, min((row for row in items if row > at), default=end) if start > top else end)


class _Reader:
    def __init__(self, lines: list[str], name: str) -> None:
        self._lines, self._name = lines, name
        self._events: Iterator[Any] = yaml.parse("\n".join(lines) + "\n", TEXT_LOADER)  # type: ignore[no-untyped-call]
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._unused: dict[str, int] = {}
        self._values = 0
        self.slips: list[Problem] = []

    def document(self) -> Any:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        try:
            trees = [self._node(next(self._events), 0) for _ in starts]
        except yaml.MarkedYAMLError as error:
            raise _Unreadable(explain(error, self._lines, self._name)) from None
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
            message = f'YAML takes {quoted("*" + anchor)} for a reference; {QUOTE_IT}'
            raise _Unreadable(Problem(self._name, line, "error", message))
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
            inside = range(first + 1, min(last + (event.end_mark.column > 0), len(self._lines)))
            value.inner_keys = tuple((row + 1, key[1]) for row in inside if (key := _INNER_KEY.match(self._lines[row])))
            return value if value.strip() else None
        if last < len(self._lines) and (comment := _SWALLOWED.match(self._lines[last], event.end_mark.column)):
            value.swallowed = comment[1] or (comment[2] if value else "")
        elif comment := _SWALLOWED_BELOW.match("".join(self._lines[last + 1 : last + 2])):
            is_deeper = comment.start(1) > len(self._lines[first]) - len(self._lines[first].lstrip("- "))
            value.swallowed = comment[1] if value and is_deeper else ""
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
            item = self._node(event, depth + 1)
            if flow:
                self._mind_the_comma(event.start_mark, item, items[-1] if items else None)
            if item is not None:
                items.append(item)
        return items

    def _mind_the_comma(self, start: Any, item: Any, before: Any) -> None:
        line = self._lines[start.line]
        just_before = line[max(start.column - 3, 0) : start.column]
        if re.match(r"\d,\d{3}(?!\d)", line[max(start.column - 2, 0) : start.column + 4]):
            self._slip(start.line + 1, "in [...], the comma splits this number in two; put it in quotes")
        elif isinstance(item, Typed) and line[start.column : start.column + 1] not in "\"'*":
            if item.count("(") > item.count(")"):
                self._slip(start.line + 1, f"in [...], a comma cuts {quoted(item)} short; put the item in quotes")
            follows_bare_text = isinstance(before, str) and not re.search("[\"'], ?$", just_before)
            item.runs_on = item[:1].islower() and follows_bare_text and not before[:1].islower()

    def _keys(self, depth: int, flow: bool) -> Keys:
        keys, merged, seen = Keys(), [], dict[str, int]()
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            name, line = self._node(event, depth + 1), event.start_mark.line + 1
            value = self._node(next(self._events), depth + 1)
            if not isinstance(name, str) or len(name) > limits.LINE_CHARACTERS:
                self._slip(line, f"YAML cannot take this as a key; if it is text, {QUOTE_IT}")
            elif name == "<<":
                merged += value if isinstance(value, list) else [value]
            elif flow and value is None and not self._has_colon_at(event.end_mark):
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

    def _has_colon_at(self, mark: Any) -> bool:
        line: str = self._lines[mark.line]
        return line[mark.column : mark.column + 9].lstrip().startswith(":")

    def _slip(self, line: int, message: str) -> None:
        self.slips.append(Problem(self._name, max(line, 1), "error", message))

    def _refusal(self, line: int, message: str) -> BadFiles:
        self._slip(line, message)
        return BadFiles(*self.slips)
