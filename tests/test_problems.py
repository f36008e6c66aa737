"""Each slip gets its file, its line and a fix, and a sound file gets nothing."""

import pytest

from tests.samples import ARCHIVE, FOLDER

START = "title: T\nlevel: 5\n"
QUOTE = "in quotes"
# What follows START, the line of the one error, and words of its fix.
SLIPS = [
    ("dc: 12\nDC: 13", 4, "repeated, first on line 3"),
    ("successes: 4\ncomplexity: 5", 4, 'another name for "successes"'),
    ("sucesses: 4", 3, 'did you mean "successes"?'),
    ("skils: Arcana", 3, 'did you mean "skills"?'),
    ("success: They win.", 3, '"on_success"'),
    ("successes: 3.7", 3, "not a whole number"),
    ("successes: true", 3, "not a whole number"),
    ("successes: 4 before 3", 3, '"failures: 3"'),
    ("rounds: 1:30", 3, "not a whole number"),
    ("dc: +5", 3, "give the DC itself"),
    ("failures: 0", 3, 'write "none"'),
    ("difficulty: hrad", 3, "hard"),
    ("goal: Go to room #3", 3, 'drops "#3"'),
    ("goal: Go to room\n  #3 at once", 3, 'drops "#3 at once"'),
    ("goal: &c more text", 3, QUOTE),
    ("goal: ! Danger", 3, QUOTE),
    ("goal: [secret]", 3, QUOTE),
    ("goal: *bold* words", 3, QUOTE),
    ("goal: *bold", 3, QUOTE),
    ("goal: [Map](map.png)", 3, QUOTE),
    ('goal: "Halt!" he says', 3, QUOTE),
    ("goal: Escape: The Keep", 3, QUOTE),
    ("goal: - 2 to rolls", 3, QUOTE),
    ('goal: "Halt\ndc: 12\nsuccesses: 4', 3, "quote that opens here"),
    ("goal: 'Tis late\nnotes: it's a trap", 3, "quote that opens here"),
    ('goal: "C:\\dir"', 3, "single quotes"),
    ("goal: First line\nsecond line", 4, "indent it"),
    ("tags: [1,000 gp]", 3, "splits this number"),
    ("boons: [Run, then hide]", 3, 'cuts "then hide"'),
    ("skills: [Arcana (Int, hard)]", 3, 'cuts "Arcana (Int"'),
    ("outcomes: [{failures: 0, text: Run, then hide}]", 3, 'cuts "then hide"'),
    ("dc: #12", 3, 'drops "#12"'),
    ("skills: Arcana, Animal\n  Handling", 3, "with a comma"),
    ("dc:12", 3, "space after the colon"),
    ("goal: x\n\tdc: 12", 4, "tab"),
    ("goal: x\n  dc: 12", 4, "line it up"),
    ("---\ndc: 12", 3, "second document"),
    ("read_aloud: |\n  Hello.\n  notes: She lies.", 5, "part of the text above"),
    ("read_aloud: >\n  Hello.\n  Notes: She lies.", 5, "part of the text above"),
    ("goal: |\n  notes: She lies.", 4, "part of the text above"),
    ("skills:\n- check: Arcana\n  how: |\n    Read it.\n    dc: 20", 7, "part of the text above"),
    ("skills:\n- Arcana\n  dc: 15", 4, "end this line with a colon"),
    ("skills:\n- Arcana\n  - Stealth", 5, "line its dash up"),
    ("skills:\n- check: Arcana\n- dc: 15", 5, "remove this dash"),
    ("skills:\n- Arcana\n- Stealth DC 10/15", 5, "more than one DC"),
    ("skills:\n- check: Arcana (DC 10)\n  dc: 12", 4, "more than one DC"),
    ("skills:\n- check: Arcana\n  advantage: yes", 5, '"role: advantage"'),
    ("skills:\n- check: Arcana\n  unlocked_by: History", 5, "unknown approach"),
    ("consequences:\n- at: 1\n  text: x\n- at: 4\n  text: y", 6, "there is no box 4"),
    ("consequences:\n- 2 successes: x", 4, 'under "benefits"'),
    ("outcomes:\n- 0: x", 4, "what the ending goes by"),
    ("complications:\n  1: a\n  3: b", 5, "no row is for a roll of 2"),
    ("image: map.png", 3, "there is no image"),
]


@pytest.mark.parametrize("typed, line, fix", SLIPS)
def test_a_slip_gets_one_error_with_its_line_and_fix(table, typed, line, fix):
    ((at, severity, message),) = table.problems(START + typed + "\n")
    assert (at, severity) == (line, "error")
    assert fix in message


@pytest.mark.parametrize("second, word", [("1-2", "overlap"), ("3", "gap")])
def test_endings_that_do_not_meet_get_a_warning(table, second, word):
    ((at, severity, message),) = table.problems(f"{START}outcomes:\n- 0-1 failures: a\n- {second} failures: b")
    assert (at, severity) == (5, "warning") and word in message


@pytest.mark.parametrize(
    "text",
    [
        ARCHIVE,
        START + "rounds: # 1 to 50\ncomplications: []\ncheck_every: every day\nxp: 50 XP per character",
        START + "goal: Get out.  # 3 ways to do it\ndc: 15 #was 12\n#notes: old",
        START + "skills:\n- check: Arcana\n  how: Read it.\n  #dc: 15",
        START + "notes: |\n  Goal: escape.\n  # Heading\n  Room #3: a trap.\n  cost: 5 gp",
        START + "skills:\n- &usual {check: Arcana, dc: 14}\n- {<<: *usual, check: History}",
        START + "boons: [a free drink, a kind word]\nbanes: ['Trip, then fall', a curse]",
    ],
)
def test_a_sound_file_raises_no_alarm(table, text):
    assert table.problems(text) == []


def test_one_run_reads_on_past_syntax_errors(table):
    text = """
        title: Escape: The Keep
        level: 5
        sucesses: 4
        goal: *Run* now
        approaches:
          - check: Arcana
            how: Say: "open"
          - Slight of Hand
          - check: Stealth
            how: "Halt!" he says
          - check: History
            rol: preferred
        consequences:
          - at: 7
            text: Boom.
        """
    assert [line for line, *_ in table.problems(text)] == [1, 3, 4, 7, 8, 10, 12, 14]


def test_a_key_lost_to_a_syntax_error_causes_no_second_problem(table):
    assert [line for line, *_ in table.problems("title: T\nlevel:5\nfailures:5\nconsequences:\n- 5: Boom.")] == [2, 3]


def test_one_run_finds_the_problems_of_every_file(table):
    for name, text in FOLDER.items():
        table.write(name, text + "oops: 1\n" if name.endswith("yaml") else text + "\n![map](none.png)\n")
    table.challenge("title: T\nsystem: tiered\nconsequences:\n- 9: Boom.")
    expected = {f"content/{name}": text.count("\n") + 1 + name.endswith("md") for name, text in FOLDER.items()}
    found = [(one["file"], one["line"]) for one in table.report()["problems"]]
    assert sorted(found) == sorted({**expected, "content/challenges/test.yaml": 4}.items())


def test_two_files_with_one_slug(table):
    table.write("challenges/inn.yaml", START)
    table.write("challenges/old/Inn.yml", START)
    result = table.run("check")
    assert result.status == 1
    assert 'old/Inn.yml:1: content/challenges/inn.yaml has the slug "Inn" too; rename one' in result.err


@pytest.mark.parametrize("name", ["inn.yaml", "challenges/inn.yaml.txt"])
def test_a_file_that_nothing_reads_is_named(table, name):
    table.write(name, START)
    assert table.run("check").status == 0
    result = table.run("check", "--strict")
    assert result.status == 1 and f"content/{name}:1: warning: nothing reads this file" in result.err


def test_a_bare_step_beside_a_check_is_not_guessed_at(table):
    ((line, severity, message),) = table.problems("title: A\nlevel: 5\napproaches:\n  - Perception (+2)\n")
    assert (line, severity) == (4, "error") and '"dc" or "modifier"' in message


def test_a_file_whose_name_starts_with_a_hash_is_read(table):
    table.challenge("title: A\nlevel: 5\n", "#3 room")
    table.write("challenges/#3 room.yaml#", "[")
    assert ([one["slug"] for one in table.report()["challenges"]], table.problems()) == (["#3 room"], [])


@pytest.mark.parametrize(
    "text, line, words",
    [
        ("read_aloud: |\n  A scream.\n  # the butler did it\n", 5, "players see"),
        ("approaches:\n  - Arcana 15 or Religion 12\n", 4, "more than one DC"),
        ("approaches: Streetwise 18\n", 3, 'write "DC 18"'),
        ("npcs: Tam\n", 3, "npc_help"),
        ("system: party-scaled\npace: downtime\ndc: 15\nsituation: {time: less}\n", 6, '"dc" wins'),
        ("difficulty: hard\nchance: 80%\n", 3, "belies"),
    ],
)
def test_what_would_otherwise_pass_unseen(table, text, line, words):
    assert [(at, words in message) for at, _, message in table.problems("title: A\nlevel: 5\n" + text)] == [
        (line, True)
    ]
