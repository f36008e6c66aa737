"""Whatever was built before, a build ends with what a build from nothing gives."""

import os
import random
import shutil

import pytest

from generator.build import tasks
from generator.paper.fonts import FACES
from tests.pressroom import clean_output, differences, output, picture, shorten_rules

pytest_plugins = ["tests.pressroom"]
pytestmark = pytest.mark.usefixtures("warm_workers")


class Editor:
    """A DM at work. Each method that starts with `edit_` changes one kind of input, or harms the output."""

    def __init__(self, table, seed):
        self.table, self.dice, self.flags = table, random.Random(seed), []
        self.slugs = {"ferry": "ferry.yaml", "vault": "vault.yaml"}
        shorten_rules(table)
        self.edit_image(), self.edit_house_rule(), self.edit_module()
        for slug in self.slugs:
            self.edit_challenge(slug)

    def edits(self, count):
        """No kind comes twice before each has come once."""
        kinds = [name for name in dir(self) if name.startswith("edit_")]
        return [name for _ in range(0, count, len(kinds)) for name in self.dice.sample(kinds, len(kinds))][:count]

    def number(self):
        return self.dice.randrange(10**6)

    def pick(self, *choices):
        return self.dice.choice(choices)

    def put(self, name, text):
        """The time stamp stays as it was, so only the content tells of the change."""
        place = self.table.root / "content" / name
        stamp = place.stat().st_mtime_ns if place.exists() else 0
        os.utime(self.table.write(name, text), ns=(stamp, stamp))

    def toggle(self, name, text):
        place = self.table.root / "content" / name
        place.unlink() if place.exists() and self.pick(True, False) else self.put(name, text)

    def edit_challenge(self, slug=None):
        slug = slug or self.pick(*self.slugs)
        system = "house" if slug == "vault" else "tiered"
        self.put(
            f"challenges/{self.slugs[slug]}",
            f"title: Scene {self.number()}\nsystem: {system}\nlevel: 5\npublish: true\napproaches: [Stealth]\n"
            f"{self.pick('goal', 'notes')}: See ![the map](map.png)",
        )

    def edit_secrecy(self):
        place = self.table.root / "content" / "challenges" / self.slugs[self.pick(*self.slugs)]
        old, new = ("true", "false") if "publish: true" in place.read_text() else ("false", "true")
        place.write_text(place.read_text().replace(f"publish: {old}", f"publish: {new}"))

    def edit_place(self):
        slug, folder = self.pick(*self.slugs), self.table.root / "content" / "challenges"
        old, self.slugs[slug] = self.slugs[slug], f"act-{self.number()}/{slug}.yml"
        os.renames(folder / old, folder / self.slugs[slug])

    def edit_extra_challenge(self):
        for old in (self.table.root / "content" / "challenges").glob("extra-*"):
            return old.unlink()
        self.put(f"challenges/extra-é{self.number()}.yaml", "title: Extra\ndc: 12\nsuccesses: 3\npublish: true")

    def edit_module(self):
        listed = self.pick("ferry", "vault", "vault, ferry")
        secrets = self.pick("true", "false")
        self.toggle("modules/book.yaml", f"title: Book\nchallenges: [{listed}]\npublish_with_secrets: {secrets}")

    def edit_party(self):
        self.toggle("party.yaml", f"characters:\n- {{name: Mira, level: 5, bonuses: {{Stealth: {self.pick(2, 9)}}}}}")

    def edit_house_rule(self):
        self.put("rules/house.yaml", f"title: House {self.number()}\nextends: {self.pick('tiered', 'party-scaled')}")

    def edit_campaign(self):
        self.toggle("campaign.yaml", f"title: Saga {self.number()}\nurl: https://example.org/{self.number()}/")

    def edit_labels(self):
        self.toggle("labels/en.yaml", f"dm_only: Hush {self.number()}")

    def edit_page(self):
        self.toggle("pages/lore.md", f"# {self.pick('Lore', 'Tales')}\n\n{self.number()} ![A map](map.png)")

    def edit_image(self):
        self.put("images/map.png", picture(self.number()))

    def edit_nearer_image(self):
        self.toggle("challenges/map.png", picture(self.number()))

    def edit_template(self):
        self.toggle("../templates/print/custom.css", f"h1 {{ color: #{self.number():06} }}")

    def edit_option(self):
        self.flags = [] if self.flags else ["--paper", "letter"]

    def edit_output(self):
        place = self.table.root / self.pick(*sorted(output(self.table)))
        place.unlink() if self.pick(True, False) else place.write_bytes(place.read_bytes()[:-9])

    def edit_cache(self):
        cache = self.table.root / ".skillsheet-cache"
        shutil.rmtree(cache) if self.pick(True, False) else (cache / "records").write_text("{")


def follow_edits(table, seed, count, *flags):
    editor = Editor(table, seed)
    table.ok("build", *flags)
    for name in editor.edits(count):
        getattr(editor, name)()
        if not flags and editor.pick(True, False, False):
            table.ok("build", "--no-pdf", *editor.flags)
        table.ok("build", *flags, *editor.flags)
        yield name, differences(output(table), clean_output(table, *flags, *editor.flags))


@pytest.mark.parametrize("seed, count, flags", [(1, 6, []), (2, 16, ["--no-pdf"])])
def test_random_edits_end_as_a_clean_build_does(table, seed, count, flags):
    for edit, wrong in follow_edits(table, seed, count, *flags):
        assert wrong == [], edit


@pytest.fixture
def built(table):
    shorten_rules(table)
    for slug in ("ferry", "vault"):
        table.challenge(f"title: The {slug}\nlevel: 3\npublish: true", slug)
    table.ok("build")
    return table


def test_only_what_changed_is_made_again(built):
    for place in (built.root / "content").rglob("*"):
        place.touch()
    assert "(0 files written, 0 removed)" in built.ok("build").out
    shutil.rmtree(built.root / ".skillsheet-cache")
    out = built.ok("build").out
    assert "(0 files written, 0 removed)" in out and "Making PDFs" not in out
    players = built.files("site")
    built.challenge("title: The ferry\nlevel: 3\npublish: true\nnotes: It leaks.", "ferry")
    assert "Making PDFs: 1\n" in built.ok("build").out
    assert differences(built.files("site"), players) == []


def test_no_pdf_keeps_current_pdfs_and_drops_stale_ones_with_their_links(built):
    before = output(built)
    built.challenge("title: A new ferry\nlevel: 3\npublish: true", "ferry")
    built.ok("build", "--no-pdf")
    after = output(built)
    pdfs = {path: data for path, data in before.items() if "/pdf/" in path and "ferry" not in path}
    assert len(pdfs) == 7 and differences(pdfs, {path: data for path, data in after.items() if "/pdf/" in path}) == []
    assert not any(b"pdf/ferry" in data for data in after.values())
    assert b"pdf/vault-dm.pdf" in after["dm/challenges/vault.html"]
    built.challenge("title: The vault\nlevel: 3", "vault")
    built.ok("build", "--no-pdf")
    assert not any("vault" in path or b"The vault" in data for path, data in built.files("site").items())


@pytest.mark.parametrize(
    "styles, name, versions",
    [
        ('@import "more.css";', "../templates/print/more.css", ["h1 { color: red }", "h1 { color: blue }"]),
        ("h1 { background: url(../../content/images/a.png) }", "images/a.png", [picture(1), picture(99)]),
        (
            "@font-face { font-family: Own; src: url(../../content/fonts/a.ttf) } h1 { font-family: Own }",
            "fonts/a.ttf",
            [face.path.read_bytes() for face in FACES[2:4]],
        ),
    ],
    ids=["style sheet", "image", "font"],
)
def test_a_file_that_only_a_style_sheet_names_is_followed(table, styles, name, versions):
    shorten_rules(table)
    table.challenge("title: The ferry\nlevel: 3")
    table.write("../templates/print/style.css", styles)
    sheets = []
    for version in versions:
        table.write(name, version)
        table.ok("build")
        sheets.append(table.files("dm")["pdf/test-dm.pdf"])
    assert len(set(sheets)) == 2


def test_a_new_release_makes_everything_again(built, monkeypatch):
    monkeypatch.setattr("generator.build.survey.own_digest", lambda: "another")
    assert "Making PDFs: 9\n" in built.ok("build").out


def test_an_edit_during_a_build_is_not_taken_for_what_was_there_before(table, monkeypatch):
    table.challenge("title: First\nlevel: 3")
    make = tasks.make_units

    def edit_and_make(task):
        table.challenge("title: Second\nlevel: 3")
        return make(task)

    with monkeypatch.context() as patched:
        patched.setattr(tasks, "make_units", edit_and_make)
        table.ok("build", "--no-pdf")
    table.challenge("title: First\nlevel: 3")
    table.ok("build", "--no-pdf")
    assert differences(output(table), clean_output(table, "--no-pdf")) == []


def test_an_idle_build_imports_nothing_heavy(built):
    result = built.run_apart("build", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in result.err.splitlines()}
    assert "click" in imported and not imported & {"pydantic", "jinja2", "yaml", "weasyprint", "watchfiles"}
