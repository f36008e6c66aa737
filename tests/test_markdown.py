"""Every word of a DM's text reaches the page, and only as text."""

from textwrap import indent

import pytest

AS_TYPED = [
    "2d6*10 gp or 3d6*5 sp",
    "1d4*½ or 1d6*½",
    "уровень*10 или уровень*5",
    "[Note]: careful",
    "(c) -- and so on...",
    "snake_case_name",
    "[up](../secret.html) [root](/etc/passwd) [odd](steam:run) [code](javascript:alert)",
    "~~~ Part Two ~~~",
]
RENDERED = {
    "*very* **big**": "<em>very</em> <strong>big</strong>",
    "<script>alert(1)</script> <secret>": "&lt;script&gt;alert(1)&lt;/script&gt; &lt;secret&gt;",
    "D&D &mdash; yes": "D&amp;D — yes",
    "[rules](https://example.org/a)": '<a href="https://example.org/a">rules</a>',
    "还在**上涨。**你们**「听」**见": "还在<strong>上涨。</strong>你们<strong>「听」</strong>见",
    "Not a heading\n===": "Not a heading<br>\n===",
    "1. Rats\n3. Bats": '<li value="3"',
    "> | a |\n> |---|\n> | quoted cell |": "<td>quoted cell</td>",
}


def notes(*texts):
    return "title: T\nlevel: 5\nnotes: |-\n" + indent("\n\n".join(texts), "  ")


def page_of(table, text):
    table.challenge(text)
    table.ok("build", "--no-pdf")
    return table.files("dm")["challenges/test.html"].decode()


def test_text_that_only_looks_like_markdown_prints_as_typed(table):
    page = page_of(table, notes(*AS_TYPED))
    assert [text for text in AS_TYPED if text not in page] == []


def test_markdown_is_rendered(table):
    page = page_of(table, notes(*RENDERED))
    assert [html for html in RENDERED.values() if html not in page] == []


def test_one_line_is_never_a_list_or_a_quote(table):
    page = page_of(table, "title: No\nlevel: 5\ngoal: '- 2 to *all* rolls'\nnotes: '> 5 *old* guards'")
    assert "- 2 to <em>all</em> rolls" in page and "&gt; 5 <em>old</em> guards" in page


@pytest.mark.parametrize(
    "text, fix",
    [
        ("| a |\n|---|\n| b | lost |", "add a heading"),
        ("![map](https://example.org/map.png)", "save it into content/images/"),
        ("![map](../../../../../map.png)", "outside this folder"),
    ],
)
def test_what_would_be_lost_is_an_error(table, text, fix):
    ((line, severity, message),) = table.problems(notes(text))
    assert (line, severity) == (3, "error") and fix in message


def test_a_pages_problem_has_its_own_line(table):
    table.write("pages/a.md", "---\ntitle: A\n---\n\n| a |\n|---|\n| b | lost |\n")
    assert [line for line, *_ in table.problems()] == [7]


@pytest.mark.parametrize(
    "top", ["---\npublish: no\n---", "\n---\n\n# mine\nPublish: No\n---", "--- \ntitle: A\npublish: false\n..."]
)
def test_a_private_page_stays_out_of_the_site(table, top):
    table.write("pages/plot.md", f"{top}\nThe butler did it.\n")
    table.ok("build", "--no-pdf")
    assert any(b"butler" in data for data in table.files("dm").values())
    assert not any(b"butler" in data for data in table.files("site").values())


@pytest.mark.parametrize("top, line", [("publish: no", 1), ("---\npublish: no", 2), ("# A\n---\npublish: no\n---", 3)])
def test_publish_outside_the_front_matter_is_an_error(table, top, line):
    table.write("pages/plot.md", f"{top}\nThe butler did it.\n")
    assert [problem[:2] for problem in table.problems()] == [(line, "error")]


def test_short_lines_keep_their_ends_and_a_pages_comments_stay_unseen(table):
    table.write("pages/lore.md", "Guards: 3\nDogs: 2\n\n<!-- the\nbutler -->\n\n" + "long " * 12 + "\nwrapped\n")
    table.ok("build", "--no-pdf")
    site = table.files("site")
    assert site["pages/lore.html"].count(b"<br>") == 1 and b"Guards: 3<br>" in site["pages/lore.html"]
    assert not any(b"butler" in data for data in site.values())
