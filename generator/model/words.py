"""Comparing words as people type them."""

import difflib
import re
import unicodedata
from functools import lru_cache
from typing import Iterable

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015\u200b\ufeff]+")
_APOSTROPHES = re.compile("['’‘`]")


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The text without its letter case, its apostrophes or its choice of space, hyphen or underscore."""
    plain = _APOSTROPHES.sub("", unicodedata.normalize("NFKC", text).casefold())
    return _SEPARATORS.sub(" ", plain).strip()


def nearest(word: str, choices: Iterable[str], likeness: float = 0.7) -> str | None:
    by_fold = {fold(choice): choice for choice in choices}
    matches = difflib.get_close_matches(fold(word), by_fold, n=1, cutoff=likeness)
    return by_fold[matches[0]] if matches else None


def either(words: Iterable[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last


def quoted(text: str) -> str:
    """A user's words, on one short line, for a message."""
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    return f'"{line[:57]}..."' if len(line) > 60 else f'"{line}"'


def unknown(kind: str, word: str, choices: Iterable[str]) -> str:
    """The message for a word that is not among the choices."""
    known = list(choices)
    if guess := nearest(word, known):
        return f'unknown {kind} {quoted(word)}; did you mean "{guess}"?'
    remedy = f"use {either(known[:50])}" if known else "there is none to choose from here, so remove it"
    return f"unknown {kind} {quoted(word)}; {remedy}"


def find(word: str, choices: Iterable[str]) -> str | None:
    wanted = fold(word)
    return next((choice for choice in choices if fold(choice) == wanted), None)
