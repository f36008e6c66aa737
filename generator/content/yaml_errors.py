"""Saying what a YAML syntax error means."""

import re

import yaml

from generator.model.words import quoted
from generator.problems import Problem

QUOTE_IT = "put the whole value in quotes, or write | after the key and the text on the lines below"


def explain(error: yaml.MarkedYAMLError, lines: list[str], name: str) -> Problem:
    """Find the cause by looking at the line, since PyYAML's own words mean nothing to a DM."""
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    at = min(marks[0].line, len(lines) - 1)
    start = min(marks[-1].line, len(lines) - 1)
    opener = lines[start][marks[-1].column :][:1] if len(marks) > 1 else ""
    near = [at, start, max(at - 1, 0)]
    causes = (
        (r"^ *\t", "it is indented with a tab; use spaces"),
        (r"^\s*(?:- )?[\w -]+:(?!//)[^\s]", "it needs a space after the colon"),
        (r"^\s*[•*–—]\s", 'start each item of a list with a plain "- "'),
        (r"^\s*-[^\s\d-]", "it needs a space after the dash"),
        (r"^\s*(?:```|~~~)", "remove the code fence, and any text outside it"),
        (r"^[^:]*：", 'use a plain ":" and a space after the key'),
    )
    if opener in ("'", '"') and (start != at or lines[at].count(opener) % 2):
        at, cause = start, f"the quote that opens here does not close where it should; close it, or {QUOTE_IT}"
    elif opener in ("[", "{"):
        at, cause = start, f"close the bracket that opens here; or, if it is text, {QUOTE_IT}"
    elif (
        re.search(r"""(?:: |- )\s*[*\[{"'@`%&!>|]\s*\S|\w: .*:(?: |$)""", lines[at][:2000])
        and "\t" not in lines[at][:9]
    ):
        cause = QUOTE_IT
    elif found := next(
        ((row, why) for row in near for pattern, why in causes if re.search(pattern, lines[row][:300])), None
    ):
        at, cause = found
    else:
        at = start if "simple key" in (error.context or "") else at
        cause = 'each line needs "key: value" or "- item", indented just like its neighbours; indent text below a |'
    return Problem(name, at + 1, "error", f"YAML cannot read {quoted(lines[at])}: {cause}")
