"""Saying what a YAML syntax error means."""

import re

import yaml

from generator.model.words import quoted
from generator.problems import Problem

QUOTE_IT = "put the whole value in quotes, or write | after the key and the text on the lines below"
_LOOKED_AT = 2000  # characters of a line
_LONGEST_QUOTE = 200  # lines
_NEEDS_QUOTES = re.compile(r"""(?::|-) +(?:[*\[{"'@`%&!>|,] ?\S|[*\[{"'@`%&!,]$)|\S: .*:(?: |$)|: +[-?](?: |$)""")
_CAUSES = (
    (r"^ *\t", "it is indented with a tab; use spaces"),
    (r"^ *(?:- )?\w[\w -]{0,40}:(?!//)\S", "it needs a space after the colon"),
    (r"^ *[•*–—]\s", 'start each item of a list with a plain "- "'),
    (r"^ *-[^\s\d-]", "it needs a space after the dash"),
    (r"^ *(?:```|~~~)", "remove the code fence, and any text outside it"),
    (r"^[^:]*：", 'use a plain ":" and a space after the key'),
)


def explain(error: yaml.MarkedYAMLError, whole_lines: list[str], name: str) -> Problem:
    """Find the cause by looking at the line, since PyYAML's own words mean nothing to a DM."""
    lines = [line[:_LOOKED_AT] for line in whole_lines]
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    at, start = (min(mark.line, len(lines) - 1) for mark in (marks[0], marks[-1]))
    opener = whole_lines[start][marks[-1].column :][:1] if len(marks) > 1 else ""
    at = start if "simple key" in (error.context or "") else at
    if opener == '"' and "\\" in lines[at] and re.search("escape|hexdecimal", error.problem or ""):
        cause = "a backslash has a meaning between double quotes; use single quotes"
    elif opener in ("[", "{"):
        at, cause = start, f"close the bracket that opens here; or, if it is text, {QUOTE_IT}"
    elif (quote := _open_quote(lines, at)) is not None:
        at, cause = quote, f"the quote that opens here does not close where it should; close it, or {QUOTE_IT}"
    else:
        at, cause = _cause_near(lines, at)
    return Problem(name, at + 1, "error", f"YAML cannot read {quoted(lines[at])}: {cause}")


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _open_quote(lines: list[str], at: int) -> int | None:
    """The nearest line, here or above, whose value starts with a quote that nothing but the fault closes."""
    for row in range(at, max(at - _LONGEST_QUOTE, -1), -1):
        if found := re.match(r"""(?:- )*(?:[\w -]{1,40}: |(?<=- ))(["'])(.*)""", " ".join(lines[row].split())):
            between = "".join([found[2], *lines[row + 1 : at]])
            if found[1] not in between.replace("''", "").replace('\\"', ""):
                return row
    return None


def _cause_near(lines: list[str], at: int) -> tuple[int, str]:
    line = lines[at]
    above = next((row for row in range(at - 1, -1, -1) if lines[row].strip()[:1] not in ("", "#")), at)
    if _NEEDS_QUOTES.search(line) and "\t" not in line[:9]:
        return at, QUOTE_IT
    for row in (at, above):
        for pattern, cause in _CAUSES:
            if re.match(pattern, lines[row]):
                return row, cause
    if re.match(r" *- [^:]*$", lines[above]) and indent_of(line) > indent_of(lines[above]) and ":" in line:
        return above, "to give it the keys below it, end this line with a colon"
    if not re.search(r":(?: |$)|^ *- ", line):
        return at, 'if it is a key, write "key: value"; if it goes on from the text above, indent it'
    if indent_of(line) > indent_of(lines[above]):
        return at, f"line it up with the key above it; or, if it is part of that text, {QUOTE_IT}"
    return at, "its indent matches no line above it; line it up with its neighbours"
