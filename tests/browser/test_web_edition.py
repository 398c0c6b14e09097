"""The whole site, built by the default command and served under a path, as a visitor finds it."""

import re
from html import unescape
from urllib.parse import unquote

import pytest

import puzzlelib as pz
from puzzlelib.course.lessons import LESSONS, lesson_named
from tests.tools.test_web_edition import site_command
from tools.contents import terms

from .axe import serious_faults
from .lab import LAPTOP, press, shows
from .lite import serving
from .playing import play

pytestmark = pytest.mark.thorough
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
CUT_OFF = """() => [...document.querySelectorAll("article :is(table, .printed)")]
  .filter((node) => node.getBoundingClientRect().left + node.scrollWidth > innerWidth)
  .map((node) => node.textContent.slice(0, 60))"""
SUMMARY_IS_NEAR = """() => {
  const heading = document.querySelector("[data-jupyter-id=What-to-remember]");
  const { top } = heading.getBoundingClientRect();
  return top > 0 && top < 2 * innerHeight;
}"""


@pytest.fixture(scope="module")
def host(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("web")
    done = site_command("course", cwd=folder)
    assert (done.returncode, done.stderr) == (0, "")
    with serving(folder) as host:
        yield host


@pytest.fixture(scope="module")
def site(host):
    return host.folder / "course"


def is_missing(response):
    return response.status == 404 and "/lite/" not in response.url  # JupyterLite probes for files


def visitor(browser, host, **device):
    page = browser.new_page(base_url=f"{host.url}/course/", proxy=host.proxy, **device)
    faults = []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("response", lambda got: is_missing(got) and faults.append(got.url))
    yield page
    page.close()
    assert faults + host.outside == []


@pytest.fixture
def page(browser, host):
    yield from visitor(browser, host, viewport=LAPTOP)


@pytest.fixture
def phone(browser, host):
    yield from visitor(browser, host, **PHONE)


def file_of(name):
    return lesson_named(name).notebook.replace(".ipynb", ".html")


def visit(page, address, unveiled=False):
    page.goto(address)
    page.wait_for_function("!document.querySelector('[data-widget]:not(:has(.pz))')")
    skip = page.get_by_role("button", name="Skip all")
    if unveiled and skip.count():
        skip.first.click()


def wait_for_every_cell(page):
    page.wait_for_function("!document.querySelector('.jp-Notebook').textContent.includes('[*]')")


def search(page, words):
    """The hits, once they have their excerpts."""
    page.get_by_label("Search", exact=True).first.fill(words)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    shows(page.locator("#search-results"), "Search Results")
    page.wait_for_function("!document.querySelector('.search > li:not(:has(.context))')")
    return page.locator(".search > li")


def test_the_front_page_has_a_board_to_win_and_a_race_that_starts_itself(page):
    visit(page, "")
    board = page.locator(".game .pz")
    assert board.bounding_box()["y"] + board.bounding_box()["height"] < LAPTOP["height"]
    plan = pz.swap.solve("4 1 2 / 5 9 3 / 7 6 8", method="bfs")
    shows(page.locator(".game h2"), f"{len(plan)}\xa0swaps")
    for pair in plan:
        press(board, *pair)
    page.get_by_text("Sorted!").wait_for()

    page.locator(".race").scroll_into_view_if_needed()
    page.get_by_text(re.compile(r"Move \d\d+ of 558")).wait_for()
    assert page.locator(".map b").all_inner_texts()[:2] == ["0. Start here", "2. Sorting a grid"]
    assert page.locator(".map a").count() == len(LESSONS)
    page.get_by_role("link", name="For lecturers").click()
    shows(page.locator("h1"), "Teaching")


def test_the_start_button_leads_to_a_live_board_and_a_talk_and_back_home(page):
    visit(page, "")
    page.get_by_role("link", name="Start the course").click()
    board = page.locator(".jp-Notebook .pz").first
    board.wait_for(timeout=300_000)
    press(board, 3, 6)
    shows(board, "1 swap")

    page.get_by_role("link", name="lesson 2").first.click()
    shows(page.locator("#pz-status"), "Python is ready")
    press(page, "Slides")  # which runs every cell
    page.locator("body.pz-python-is-busy").wait_for(state="attached")
    assert page.locator("#main").bounding_box()["width"] == LAPTOP["width"]
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    page.locator('[data-pz-slide="shown"] .pz-player').wait_for(timeout=300_000)
    wait_for_every_cell(page)
    page.keyboard.press("End")
    page.keyboard.press("Shift+Escape")
    page.wait_for_function(SUMMARY_IS_NEAR)
    press(page, "Run All Cells")
    wait_for_every_cell(page)
    page.wait_for_function(SUMMARY_IS_NEAR)
    page.get_by_role("link", name="puzzlelib").click()
    page.get_by_role("link", name="Go on with 2. Sorting a grid").wait_for()


def test_from_a_disk_boards_play_and_python_is_not_offered(browser, site):
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        visit(page, (site / "index.html").as_uri())
        page.get_by_role("link", name="Start the course").click()
        shows(page.locator("h1"), "0. Start here")
        press(page.locator(".pz").first, 3, 6)
        shows(page.locator(".pz").first, "1 swap")
        assert page.locator('a[href^="lite/"]').count() == 0


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_has_its_title_and_an_outline_and_fits_a_phone(phone, lesson):
    visit(phone, file_of(lesson.name), unveiled=True)
    assert phone.title() == f"{lesson.heading} - puzzlelib"
    assert phone.locator(".current-page").text_content() == lesson.heading
    headings = [text.removesuffix("¶") for text in phone.locator("h2").all_text_contents()]
    assert phone.locator(".toc-tree li li a").all_text_contents() == headings != []
    address = phone.get_by_role("link", name="Open with Python").first.get_attribute("href")
    assert address == f"lite/lab/index.html?path={lesson.notebook}"
    assert "Shift+Enter" not in phone.locator("article").inner_text(), "tag the cell with-kernel"
    assert phone.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert phone.evaluate(CUT_OFF) == []


def test_the_glossary_is_whole_on_a_phone(phone):
    visit(phone, "glossary.html")
    assert phone.locator("tbody tr").count() == len(terms())
    assert phone.evaluate(CUT_OFF) == []


def test_no_link_is_broken(site):
    pages = {path.name: path.read_text("utf-8") for path in site.glob("*.html")}
    pattern = r'<[^>]* (?:href|src)="(?!data:|https?:)([^"]*)"'
    links = {(name, link) for name, html in pages.items() for link in re.findall(pattern, html)}
    assert len(links) > 500
    for name, link in links:
        address, _, anchor = unquote(unescape(link)).partition("#")
        file = address.partition("?")[0] or name
        assert (site / file).is_file(), (name, link)
        assert not anchor or f'id="{anchor}"' in pages[file], (name, link)


def test_a_prediction_veils_its_answer_until_a_choice_which_is_kept(page):
    visit(page, file_of("start-here"))
    answer = page.get_by_text("Nobody can do it.")
    assert answer.is_hidden()
    assert page.get_by_text("Exercise 1.").is_visible()
    page.get_by_text("A solution of over fifty slides").click()
    assert answer.is_visible()
    page.reload()
    answer.wait_for()


def test_code_and_hints_fold_open_and_formulas_are_drawn(page):
    visit(page, file_of("wilsons-theorem"), unveiled=True)
    assert page.locator("math").count() > 0
    for fold, inside in (("Hint 1", "Hint 2"), ("Show the code", "puzzlelib")):
        hidden = page.locator("article details").get_by_text(inside).first
        assert hidden.is_hidden()
        page.get_by_text(fold).first.click()
        assert hidden.is_visible()


@pytest.mark.parametrize("name", ["klotski", "groups", "playground"])
def test_boards_play_and_none_waits_for_python(page, name):
    visit(page, file_of(name), unveiled=True)
    page.clock.install()
    for widget in page.locator("[data-widget] .pz").all():
        widget.evaluate("(node) => node.scrollIntoView({ behavior: 'instant' })")
        assert play(widget)
    for button in page.get_by_role("button", name="Hint", exact=True).all():
        button.click()
    page.clock.run_for(3000)
    assert not re.findall(".*(?:Waiting for Python|is busy).*", page.inner_text("article"))


@pytest.mark.parametrize(
    ("typed", "term"),
    [
        ("invariant", "invariant"),
        ("inversion", "inversion"),
        ("Inversions", "inversion"),
        ("What is a “coset”?", "coset"),
        ("A*", "A*"),
        ("frontier", "frontier"),
        ("Manhattan distance", "Manhattan distance"),
    ],
)
def test_the_first_hit_for_a_term_is_its_definition(page, typed, term):
    visit(page, "")
    first = search(page, typed).first
    assert first.locator("a").inner_text() == term
    definition = first.locator(".context").inner_text().strip(".")
    first.locator("a").click()
    assert page.locator("article p").first.inner_text().startswith(definition[:40])
    page.locator("article p").get_by_role("link").nth(-2).click()
    assert re.match(r"\d+\. ", page.title())


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("14-15", "5. Why 14-15 is impossible"),
        ("why is the 15 puzzle impossible", "5. Why 14-15 is impossible"),
        ("15 puzzle", "4. The Fifteen puzzle"),
        ("klotski", "22. Klotski"),
        ("pz.swap.solve", "Reference"),
    ],
)
def test_the_first_hit_for_a_topic_is_its_page(page, typed, title):
    visit(page, "")
    assert search(page, typed).first.locator("a").inner_text() == title
    assert page.get_by_text("Nothing was found").is_hidden()


def test_a_search_that_finds_nothing_says_so_and_can_be_mended(phone):
    visit(phone, "")
    assert search(phone, "hueristic").count() == 0
    assert phone.get_by_text("Nothing was found").is_visible()
    assert phone.get_by_role("searchbox", name="Search again").input_value() == "hueristic"


def test_a_phones_outline_leads_to_a_section_and_gets_out_of_the_way(phone):
    visit(phone, file_of("inversions"))
    phone.locator(".toc-header-icon").tap()
    phone.locator(".toc-tree").get_by_text("Any two tiles").tap()
    phone.get_by_role("heading", name="Any two tiles").tap()  # nothing covers it


def test_a_search_leads_to_the_place_in_a_lesson(page):
    visit(page, "")
    search(page, "Chapman").first.locator("a").click()
    shows(page.locator("h1"), "The Fifteen puzzle")
    page.wait_for_function("scrollY > 0")
    assert 0 < page.locator(".highlighted:visible").first.bounding_box()["y"] < LAPTOP["height"]


def test_a_search_gives_no_answer_away(page):
    visit(page, "")
    for hidden in ("trillions", "feels"):  # after the first prediction, and in one of its choices
        hit = search(page, f"{hidden} twins").filter(has_text="0. Start here")
        assert hidden not in hit.inner_text()
    assert search(page, "inversions").filter(has_text="Notes on each lesson").count() == 0


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize(
    "address",
    ["", "search.html?q=board", "formats.html", *map(file_of, ("inversions", "searching-well"))],
)
def test_axe_finds_nothing_serious(phone, address, theme):
    phone.emulate_media(color_scheme=theme, reduced_motion="reduce")
    visit(phone, address, unveiled=True)
    phone.evaluate("document.querySelectorAll('details').forEach((fold) => { fold.open = true })")
    assert serious_faults(phone) == []
    phone.set_viewport_size(LAPTOP)
    assert serious_faults(phone) == []
