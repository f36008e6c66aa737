"""The website in real Chromium."""

from fractions import Fraction
from urllib.parse import quote

import pytest

from generator.rules.percent import percent
from tests.browser import chromium, served, watched_page
from tests.table import Table

TYPED = "<script>alert(1)</script> {{ 7*7 }} </style>"
CHALLENGES = {
    "vault": """
        title: The Vault
        publish: yes
        level: 5
        bonus: +4
        dc: 15
        successes: 3
        tags: [Heist, urban]
        goal: Steal the crème brûlée.
        notes: The butler is a doppelganger.
        approaches: [{check: Arcana, max_tries: 2, how: Unpick the ward.}]
        benefits: [{at: 2, text: The door swings open.}]
        consequences: [{at: 1, text: The lamps go out.}, {at: 2, text: A dog barks.}]
        on_success: They are rich.
        on_failure: They are jailed.
        outcomes: [{failures: 0, text: Nobody knows.}, {failures: 1+, text: Word gets round.}]
        """,
    "ночь #2 50%": f"""
        title: "Ночь {TYPED}"
        publish: yes
        system: ilisara
        players_see: []
        failures: none
        rounds: 2
        party_size: 2
        bonus: +4
        goal: {"w" * 200}
        """,
    "siege": "title: The Siege\nlevel: 12\ndifficulty: hard\ntags: [heist]",
}
NIGHT = f"challenges/{quote('ночь #2 50%')}.html"


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    table = Table(tmp_path_factory.mktemp("host") / "our game")
    for slug, text in CHALLENGES.items():
        table.challenge(text, slug)
    table.write("pages/lore.md", "# Lore\n\n## Gods\n\nThere are nine.\n\n## Coins\n\nA groat is fourpence.")
    table.ok("build", "--jobs", 1)
    return table


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def visit(browser, game):
    """Open a page from file://, in one tab that the test keeps."""
    home = game.root.as_uri()
    with watched_page(browser, home) as page:

        def go(path):
            page.goto(f"{home}/{path}")
            return page

        yield go


def tap(page, *names):
    for name in names:
        page.click(f'[aria-label="{name}"]')


def ticks(page):
    return [page.locator(f".box.{kind}[aria-checked=true]").count() for kind in ("success", "failure")]


def status(page):
    return " ".join(page.inner_text(".status").split())


def search(page, words):
    page.fill(".search input", words)
    page.wait_for_selector(".found p:not(:empty)")
    return page.locator(".found b").all_inner_texts()


def entries(page):
    return page.locator(".entry:visible h3").all_inner_texts()


@pytest.mark.parametrize("edition", ["dm", "site"])
def test_every_page_works_under_a_sub_path_and_fits_a_phone(browser, game, edition):
    with served(game.root.parent) as host:
        home = f"{host}our%20game/{edition}/"
        with watched_page(browser, home, viewport={"width": 360, "height": 640}) as page:
            links = set()
            for path in sorted(path for path in game.files(edition) if path.endswith(".html")):
                page.goto(home + quote(path))
                assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
                cut = "tables => tables.filter(t => t.parentElement.scrollWidth > t.parentElement.clientWidth).length"
                assert page.eval_on_selector_all(".approaches, .endings", cut) == 0, path
                links |= set(page.eval_on_selector_all("a, img", "all => all.map(one => one.href ?? one.src)"))
            assert {f"{home}pdf/vault-player.png", f"{home}pdf/vault-card.pdf", f"{home}rules/tiered.pdf"} <= links
            for link in {link.split("#")[0] for link in links}:
                assert link.startswith(home) and page.request.head(link).ok, link
            assert search(page, "vault")[0] == "The Vault"
            page.click(".found a")
            page.click(".drawer summary")
            page.click(".drawer >> text=Lore")
            assert page.url == f"{home}pages/lore.html"


def test_search_finds_rules_pages_and_challenges(visit):
    page = visit("site/rules/ilisara.html")
    assert page.locator("script[src*=search-data]").count() == 0
    assert search(page, "CREME brulee") == ["The Vault"]
    assert page.locator(".found mark").all_inner_texts() == ["crème", "brûlée"]
    assert search(page, "ночь <script>") == [f"Ночь {TYPED}"]
    assert "Hiding" in search(page, "hide")
    assert search(page, "doppelganger") == search(page, "siege") == search(page, "(?[*\\") == []
    assert search(page, "groat") == ["Coins"]
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert page.url.endswith("site/pages/lore.html#coins")
    assert search(visit("dm/index.html"), "doppelganger") == ["The Vault"]


def test_search_works_by_keyboard(visit):
    page = visit("site/index.html")
    page.keyboard.type("/veto")
    page.wait_for_selector(".found a")
    page.keyboard.press("Escape")
    assert page.is_hidden(".found")
    page.keyboard.press("Backspace")
    page.keyboard.press("ArrowDown")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert page.url.endswith("rules/tiered.html#veto")


def test_filters_narrow_the_index_and_survive_a_reload(visit):
    page = visit("dm/challenges/vault.html")
    with page.expect_navigation():
        page.click(".tags >> text=Heist")
    assert entries(page) == ["The Siege", "The Vault"]
    assert page.locator("[name=tier] option").all_inner_texts() == ["All", "Levels 5–10", "Levels 11–16"]
    page.select_option("[name=tier]", "11–16")
    page.select_option("[name=difficulty]", "hard")
    page.reload()
    assert (entries(page), page.inner_text("output")) == (["The Siege"], "1 of 3")
    page.select_option("[name=shown]", "published")
    assert entries(page) == [] and page.is_visible(".empty")
    page.click("[type=reset]")
    assert len(entries(page)) == 3

    visit("site/index.html").select_option("select", "ilisara")
    assert (entries(page), page.locator("select").count()) == ([f"Ночь {TYPED}"], 1)


@pytest.mark.parametrize(
    "choices",
    [
        {},
        {"level": "2", "successes": "4"},
        {"level": "20", "difficulty": "hard", "successes": "15"},
        {"system": "party-scaled", "party_size": "1", "difficulty": "very easy"},
        {"system": "party-scaled", "level": "13", "party_size": "6", "pace": "downtime", "checks": "very difficult"},
        {"system": "ilisara", "difficulty": "legendary", "successes": "5"},
    ],
)
def test_the_calculator_shows_what_check_says_of_its_yaml(visit, table, choices):
    page = visit("site/calculator.html")
    for name, value in choices.items():
        page.select_option(f"[name={name}]", value)
    page.reload()
    file = page.inner_text(".file code")
    assert all(f"{name}: {value}\n" in file for name, value in choices.items())
    numbers = table.numbers(file)
    numbers["odds"] = percent(Fraction(numbers["odds"]))
    wanted = [numbers[key] for key in ("dc", "successes", "failures", "odds", "xp", "spell_level")]
    assert page.locator(".figure:visible b").all_inner_texts() == [str(one) for one in wanted if one is not None]


def test_the_calculators_yaml_can_be_copied(visit):
    page = visit("site/calculator.html?system=ilisara")
    page.click("text=Copy >> visible=true")
    page.wait_for_selector("text=Copied")
    page.focus(".search input")
    page.keyboard.press("Control+V")
    assert page.input_value(".search input").startswith("title: My challenge system: ilisara")


def test_the_dms_tracker_shows_what_fired_the_chance_and_the_ending(visit):
    page = visit("dm/challenges/vault.html")
    assert status(page) == "50% Chance to win from here"
    tap(page, "Failure 1")
    assert status(page) == "Failure 1. The lamps go out. 31% Chance to win from here"  # 5 in 16
    tap(page, "Success 2")
    page.click(".box.use")
    page.reload()
    assert (ticks(page), page.get_attribute(".box.use", "aria-checked")) == ([2, 1], "true")
    assert status(page) == "Success 2. The door swings open. 75% Chance to win from here"
    assert page.inner_text(".grid .here") == "75%"
    tap(page, "Success 3")
    assert status(page) == "The party wins They are rich. 1+ failures. Word gets round."
    page.click('[aria-label="Failure 3"]', force=True)
    assert ticks(page) == [3, 1]
    page.click("[name=undo]")
    tap(page, "Failure 3")
    assert status(page) == "The party loses Failure 2. A dog barks. They are jailed. 1+ failures. Word gets round."
    page.click("[name=reset]")
    assert (ticks(page), status(page)) == ([0, 0], "50% Chance to win from here")
    page.click("[name=undo]")
    assert ticks(page) == [2, 3]
    assert ticks(visit("site/challenges/vault.html")) == [0, 0]


def test_a_round_limit_ends_the_challenge(visit):
    page = visit(f"dm/{NIGHT}")
    tap(page, "Success 1", "Round 1")
    assert status(page) == "25% Chance to win if round 2 begins at this score"  # two rolls left, both needed
    tap(page, "Round 2")
    assert status(page) == "The party loses"


def test_a_hidden_target_is_an_open_tally_that_works_by_keyboard(visit):
    page = visit(f"site/{NIGHT}")
    assert page.inner_text("h1") == f"Ночь {TYPED}"
    page.focus(".box.success")
    for key in ("Space", "Tab") * 5:
        page.keyboard.press(key)
    assert (ticks(page), page.locator(".box.success").count(), status(page)) == ([5, 0], 6, "")
    tap(page, "Success 2")
    assert (ticks(page), page.locator(".box.success").count()) == ([1, 0], 2)


def test_dark_mode_follows_the_device_until_it_is_switched(visit):
    page = visit("site/index.html")

    def is_dark():
        return page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 100")

    assert not is_dark()
    page.emulate_media(color_scheme="dark")
    assert is_dark()
    page.click(".theme")
    visit("site/compare.html")
    assert not is_dark()
    page.click(".theme")
    assert is_dark()
    page.emulate_media(media="print")
    assert not is_dark() and page.is_hidden(".menu.side")


def test_it_reads_without_scripts(browser, game):
    home = game.root.as_uri()
    with watched_page(browser, home, java_script_enabled=False) as page:
        page.goto(f"{home}/dm/index.html")
        assert len(entries(page)) == 3 and page.is_hidden(".filters") and page.is_hidden(".search")
        page.goto(f"{home}/dm/challenges/vault.html")
        assert page.locator(".track .box:visible").count() == 6 and page.is_hidden("[name=undo]")
        assert "A dog barks." in page.inner_text("main")
        page.goto(f"{home}/dm/calculator.html")
        assert page.is_visible("noscript a >> nth=0")


def test_consequences_go_on_past_the_drawn_boxes(table, browser):
    table.challenge("title: Wade\ndc: 12\nsuccesses: 3\nfailures: none\nconsequences: {every other: A leech bites.}")
    table.ok("build", "--no-pdf")
    page = browser.new_page()
    page.goto((table.root / "dm/challenges/test.html").as_uri())
    fired = []
    for number in (6, 7, 8):
        tap(page, f"Failure {number}")
        fired.append(page.inner_text(".fired").split("\n")[-1])
    assert fired == ["Failure 6. A leech bites.", "", "Failure 8. A leech bites."]
    page.close()
