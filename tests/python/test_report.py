"""report.html, in a real browser."""

import csv
import random
import shutil

import harnesser
import pytest
import scripted
from browser import CHROMIUM, MARKUP, Loud, grow
from scipy.stats import binomtest

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")


@pytest.fixture(scope="module")
def loud(tmp_path_factory):
    replies = (scripted.file(f"{scripted.ALWAYS_FOUR}# {n} {MARKUP}\n") for n in range(9))
    return harnesser.synthesize(
        Loud,
        model=lambda prompt: f"{MARKUP}\n{next(replies)}",
        refiner="llm",
        iterations=3,
        out=tmp_path_factory.mktemp("a run, é"),
        trusted=True,
    )


def pick(page, node, tab):
    page.click(f'.tree [data-node="{node}"]')
    page.click(f'[data-tab="{tab}"]')
    return page.text_content(".view")


def test_a_run_shows_its_verdict_and_each_node_with_all_text_as_text(page, loud):
    page.goto(loud.report_path.as_uri())
    assert page.title() == "Loud: partial"
    assert "cannot be relied on" in page.inner_text(".lead")
    assert MARKUP in page.inner_text(".position pre")
    assert page.locator("section .curve circle").count() == len(loud.nodes) == 3
    for node in loud.nodes:
        assert pick(page, node.number, "code") == node.code
        assert f"# {node.number} {MARKUP}" in pick(page, node.number, "diff")
        assert f"{MARKUP}\nSay [" in pick(page, node.number, "failures")

    page.click('.curve [data-node="0"]')
    assert page.inner_text("h3") == "Node 0, from scratch"
    page.press('.tree [data-node="0"]', "ArrowDown")
    assert page.inner_text("h3").endswith("from node 0")


def test_a_learned_checker_shows_its_mistakes_falling_with_the_calls(page, tmp_path):
    run = harnesser.synthesize("othello", out=tmp_path, call_budget=3000)
    page.goto(run.report_path.as_uri())
    dots = page.locator(".learning circle").all()
    places = [dot.bounding_box() for dot in dots]
    assert [it["x"] for it in places] == sorted(it["x"] for it in places)
    assert min(it["y"] for it in places) < places[-1]["y"]
    assert "wrong at 0 of" in dots[-1].text_content()


def test_two_outputs_of_a_notebook_keep_to_themselves(page, loud):
    page.set_content(f"<h1>Mine</h1>{loud._repr_html_() * 2}<h1>Mine too</h1>")
    page.locator('.tree [data-node="1"]').last.click()
    page.locator('.tree [data-node="0"]').first.click()
    assert [text[:6] for text in page.locator("h3").all_inner_texts()] == ["Node 0", "Node 1"]
    assert page.evaluate("getComputedStyle(document.querySelector('h1')).fontSize") == "32px"


def test_without_scripts_the_chosen_code_is_still_there(browser, loud):
    page = browser.new_page(java_script_enabled=False)
    page.goto(loud.report_path.as_uri())
    assert page.text_content(".view").strip() == loud.harness.source.strip()


def test_two_thousand_nodes_cost_a_row_each_until_they_are_picked(page, loud, tmp_path):
    shutil.copy(loud.report_path.with_name("run.db"), tmp_path)
    nodes = grow(tmp_path, 2000)
    path = harnesser.report(tmp_path).path
    page.goto(path.as_uri())
    assert page.locator(".tree button").count() == 2000
    assert page.locator("*").count() < 10 * 2000 and path.stat().st_size < 2500 * 2000
    for number in [1999, *random.Random(0).sample(range(3, 1999), 4)]:
        parent, code = nodes[number]
        assert pick(page, number, "code") == code
        assert page.inner_text("h3") == f"Node {number}, from node {parent}"
        assert f"the board of node {number}\n" in pick(page, number, "failures")
        pick(page, number, "diff")
        assert page.locator(".added").all_text_contents() == [f"# the mark of node {number}\n"]


def test_an_arena_shows_its_intervals_and_its_csv_holds_no_formula(page, tmp_path):
    agents = {f"={MARKUP}": "mcts:20", "random": "random"}
    standings = harnesser.arena("tictactoe", agents, matches=20, out=tmp_path)
    standings.report_path.unlink()
    page.goto(harnesser.report(tmp_path).path.as_uri())
    cells = page.locator("table").last.locator("td").all_inner_texts()
    low, high = binomtest(standings.pairs[0].wins, 20).proportion_ci(method="wilson")
    assert cells[0] == f"={MARKUP}" and f"({low:.3f} to {high:.3f})" in cells[5]
    bar = page.locator("table").last.locator("line:not(.zero)").first
    assert float(bar.get_attribute("x1").rstrip("%")) == pytest.approx(100 * low, abs=0.1)
    with open(tmp_path / "seats.csv", newline="") as seats:
        assert {row["agent"] for row in csv.DictReader(seats)} == {f"'={MARKUP}", "random"}


def test_a_sweep_links_to_its_runs_and_shows_why_a_game_failed(page, tmp_path):
    def broken():
        raise OSError(MARKUP)

    swept = harnesser.sweep({"@broken": broken, "tic tac #é": "tictactoe"}, tmp_path)
    page.goto(swept.report_path.as_uri())
    low, high = binomtest(1, 2).proportion_ci(method="wilson")
    assert f"0.500 ({low:.3f} to {high:.3f})" in page.inner_text("table")
    assert MARKUP in page.locator("table").last.inner_text()
    assert (tmp_path / "rows.csv").read_text().splitlines()[1].startswith("'@broken,")
    page.click("a")
    assert "evidence, not proof" in page.inner_text(".lead")
