"""A file spoilt at random gives results or problems, and never a traceback."""

import json
import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.samples import ARCHIVE, FOLDER, SHAPES
from tests.table import Table

SAMPLES = [*FOLDER.items(), *(("challenges/a.yaml", text) for text in (ARCHIVE, *SHAPES.values()))]
SCRAPS = [
    *":-[]{}#&*!|>\"',?%@`\\()/+\n\t \xa0\u0301²0",
    *(": ", "\n  ", "\n- ", "<<: ", "---\n", "none", "DC ", " or ", "99", "4+", "![a](b)", '"\\0"', "\n```\n"),
    *(f"\n{line}\n" for line in ARCHIVE.splitlines()),
]


@st.composite
def spoilt_files(draw):
    name, text = draw(st.sampled_from(SAMPLES))
    random = draw(st.randoms(use_true_random=True))
    for _ in range(random.randint(1, 3)):
        start = random.randrange(len(text) + 1)
        text = text[:start] + random.choice(["", random.choice(SCRAPS)]) + text[start + random.choice([0, 1, 8]) :]
    return name, text


@settings(max_examples=100)
@given(spoilt_files())
def test_a_spoilt_file_gives_results_or_located_problems(spoilt):
    with tempfile.TemporaryDirectory() as root:
        table, files = Table(Path(root)), dict([*FOLDER.items(), spoilt])
        for name, text in files.items():
            table.write(name, text.encode())
        result = table.run("check", "--json")
    report = json.loads(result.out)
    for problem in report["problems"]:
        assert 1 <= problem["line"] <= files[problem["file"].removeprefix("content/")].count("\n") + 1
    assert result.status == any(problem["severity"] == "error" for problem in report["problems"])
    assert result.status or len(report["challenges"]) == sum(name.startswith("challenges/") for name in files)
