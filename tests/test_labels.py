"""The printed words are data."""

import pytest

CHALLENGE = (
    "title: 橋\nlevel: 5\nsuccesses: 4\nskills: Athletics or Stealth\npublish: yes\nplayers_see: successes, skills"
)
GERMAN = """
    failures: Fehlschläge <b>
    to_win: "{count} zum Sieg"
    or: oder
    names:
      strength: Stärke
      Athletics: Athletik
    """


def pages(table):
    table.ok("build", "--no-pdf")
    return [table.files(edition)["challenges/мост.html"].decode() for edition in ("dm", "site")]


@pytest.mark.parametrize("language, tag", [("de", "de"), ("DE_at", "de-AT")])
def test_a_dms_labels_print_in_both_editions(table, language, tag):
    table.challenge(CHALLENGE, "мост")
    table.write("campaign.yaml", f"language: {language}")
    table.write("labels/de.yaml", GERMAN)
    for page in pages(table):
        for words in (f'lang="{tag}"', "橋", "Fehlschläge &lt;b&gt;", "4 zum Sieg", "Stärke (Athletik) oder Dexterity"):
            assert words in page
        assert "Successes" in page  # a label that the DM left out stays English


def test_a_language_needs_no_labels(table):
    table.challenge(CHALLENGE, "мост")
    table.write("campaign.yaml", "language: no")
    assert all('lang="no"' in page and "Failures" in page for page in pages(table))


def test_labels_that_no_language_picks_get_a_warning(table):
    table.write("labels/de.yaml", GERMAN)
    ((_, severity, message),) = table.problems()
    assert severity == "warning" and '"language: de"' in message


@pytest.mark.parametrize(
    "name, text, fix",
    [
        ("labels/en.yaml", "to_win: zum Sieg", "{count}"),
        ("labels/en.yaml", 'to_win: "{anzahl} zum Sieg"', "{count}"),
        ("labels/en.yaml", "to_win: {count} zum Sieg", "in quotes"),
        ("labels/en.yaml", "to_winn: x", 'did you mean "to_win"?'),
        ("campaign.yaml", "language: German", "like en, de or pt-BR"),
    ],
)
def test_a_slip_gets_its_fix(table, name, text, fix):
    table.write(name, f"# mine\n{text}")
    ((line, severity, message),) = table.problems()
    assert (line, severity) == (2, "error") and fix in message
