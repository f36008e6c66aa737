"""Past a limit the refusal names it, and at the limit the file is read."""

import struct
import zlib

import pytest

from generator import limits
from tests.table import PROJECT

START = "title: T\nlevel: 5\n"


def notes(*lines):
    return START + "notes: |-\n" + "".join(f"  {line}\n" for line in lines)


def stages(checks):
    rows = [f"- {{title: S, successes: 1, skills: [{'Arcana, ' * min(50, left)}]}}\n" for left in range(checks, 0, -50)]
    return START + "stages:\n" + "".join(rows)


SIZED = {
    "FILE_BYTES": lambda size: START + "#" * (size - len(START)),
    "TEXT_CHARACTERS": lambda size: notes("a" * size),
    "LINE_CHARACTERS": lambda size: f"title: {'a' * size}\nlevel: 5",
    "LIST_ITEMS": lambda size: START + f"tags: [{'a, ' * size}]",
    "CHECKS": stages,
    "TABLE_CELLS": lambda size: notes("| a |", "|---|", *["| b |"] * (size - 1)),
    "MARKDOWN_MARKS": lambda size: notes("[" * size),
    "SUCCESSES": lambda size: START + f"dc: 5\nsuccesses: {size}",
    "FAILURES": lambda size: START + f"failures: {size}",
    "ROUNDS": lambda size: START + f"rounds: {size}",
    "CHARACTERS": lambda size: START + f"party_size: {size}",
    "DC": lambda size: START + f"dc: {size}\nsuccesses: 3",
}


def refusal(table, text=None):
    (message,) = [message for _, severity, message in table.problems(text) if severity == "error"]
    return message


@pytest.mark.parametrize("name", SIZED)
def test_each_side_of_a_limit(table, name):
    limit = getattr(limits, name)
    assert table.numbers(SIZED[name](limit))["slug"] == "test"
    assert f"{limit:,}" in refusal(table, SIZED[name](limit + 1))
    assert f"| {limit:,} " in (PROJECT / "docs" / "limits.md").read_text("utf-8")


def test_deep_nesting(table):
    assert f"limit of {limits.NESTING} levels" in refusal(table, START + "notes: " + "[" * 50_000)


def test_aliases_that_multiply(table):
    rows = "".join(f"k{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(11))
    assert f"limit of {limits.VALUES:,} values" in refusal(table, f"{START}k0: &a0 x\n{rows}")


def test_a_small_table_that_would_fill_out_to_many_cells(table):
    assert "122,850 cells" in refusal(table, notes("|a" * 350, "|-" * 350, *["a"] * 350))


def test_a_heap_of_accents(table):
    assert "in a row" in refusal(table, notes("a" + "\u0301\u0316" * 100_000))


def test_too_many_images(table):
    messages = [message for *_, message in table.problems(notes("![a](a.png)" * (limits.IMAGES + 1)))]
    assert f"this file passes the limit of {limits.IMAGES} images; split it" in messages


def test_an_image_is_refused_by_its_header(table):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", 8000, 8000, 8, 2, 0, 0, 0))
    table.write("images/map.png", b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT"))
    assert "limit of 50 million pixels" in refusal(table, START + "image: map.png")
