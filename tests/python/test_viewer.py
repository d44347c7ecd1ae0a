"""The match viewer of an arena's and a benchmark's report.html, in a real browser."""

import json
import shutil
from pathlib import Path

import harnesser
import pytest
import scripted
from browser import CHROMIUM, MARKUP, Loud

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")


def stored(folder):
    return [json.loads(line) for line in (folder / "matches.jsonl").read_text().splitlines()]


def found(page, **filters):
    for name, value in filters.items():
        page.select_option(f"[name={name}]", value)
    return int(page.inner_text("output").split()[0].replace(",", ""))


def events(page):
    labels, texts = (page.locator(f".events {tag}").all_text_contents() for tag in ("dt", "dd"))
    return list(zip(labels, texts, strict=True))


def test_keys_and_buttons_step_through_what_each_player_saw(page, tmp_path):
    shown = {"first": [], "second": []}

    def player(name):
        def first_free(board):
            shown[name].append(board)
            return f"[{min(scripted.TRUTH['free_cells'](board))}]"

        return first_free

    harnesser.arena("TicTacToe-v0", {it: player(it) for it in shown}, 2, tmp_path, threads=1)
    page.goto((tmp_path / "report.html").as_uri())
    turns = stored(tmp_path)[0]["turns"]
    for at, turn in enumerate(turns):
        assert page.text_content(".board") == shown[["first", "second"][at % 2]][at // 2]
        assert page.text_content(".board .new") == turn["seen"]
        assert events(page) == [("Action", turn["action"])]
        if at % 2:
            page.click("text=Next →")
        else:
            page.keyboard.press("ArrowRight")
    assert page.inner_text(".turn").startswith(f"Turn {len(turns)} of {len(turns)}")
    page.keyboard.press("ArrowLeft")
    assert page.inner_text(".turn").startswith(f"Turn {len(turns) - 1} of")
    page.keyboard.press("Home")
    assert page.inner_text(".turn").startswith("Turn 1 of")
    page.keyboard.press("ArrowDown")
    assert page.inner_text(".notes").startswith("Player 0: second, reward 1")


def test_replies_warnings_fallbacks_and_refusals_are_shown_as_text(page, tmp_path):
    checker = harnesser.Harness(
        "def is_legal_action(board, action): return board.endswith(f'Say {action}.')\n"
        "def propose_action(board): return board[-4:-1]\n"
        f"def why_illegal(board, action): return {MARKUP!r}\n",
        trusted=True,
    )
    reply = f"{MARKUP}<!--<script>\nMove: [0]"
    agents = {
        MARKUP: harnesser.VerifierAgent(lambda prompt: reply, checker, tries=2),
        "rude": lambda board: MARKUP,
    }
    page.goto(harnesser.arena(Loud, agents, 1, tmp_path).report_path.as_uri())
    assert found(page, agent=MARKUP) == 1
    assert page.text_content(".board") == f"{MARKUP}\nSay [0]."
    assert events(page) == [("Reply", reply), ("Action", "[0]")]
    page.keyboard.press("n")
    warned = [("Reply", reply), ("Warning", f"[0] is not a legal move: {MARKUP}.")]
    assert events(page)[:4] == 2 * warned and page.inner_text(".turn").startswith("Turn 2 of 4")
    assert [label for label, _ in events(page)[4:]] == ["Fallback", "Action"]

    assert found(page, only="fallbacks") == 1 and page.inner_text(".turn").startswith("Turn 2")
    assert found(page, only="losses") == found(page, only="illegal") == 0
    assert not page.is_visible(".board")
    assert found(page, agent="") == found(page, only="losses") == 1
    assert events(page) == [("Action", MARKUP), ("Refused", MARKUP)]


def test_a_benchmarks_filters_find_what_its_transcripts_hold(page, tmp_path):
    agents = {MARKUP: "mcts:1", "stubborn": lambda board: "[4]"}
    result = harnesser.bench(["tictactoe", "nim"], agents, 10, tmp_path)
    page.goto(result.report_path.as_uri())
    assert found(page) == 60 and MARKUP[:50] in page.text_content("figure")
    for game in ("tictactoe", "nim"):
        for agent in agents:
            own = [it for it in stored(tmp_path / game / "arena") if agent in it["agents"]]
            losses = sum(it["rewards"][it["agents"].index(agent)] < 0 for it in own)
            assert found(page, game=game, agent=agent, only="") == len(own)
            assert found(page, only="losses") == losses
            assert found(page, only="illegal") == (len(own) if agent == "stubborn" else 0)
    assert events(page)[-1][0] == "Refused"
    page.click("table a >> nth=0")
    assert page.title() == "Arena: tictactoe" and found(page) == 30


def test_only_the_matches_that_count_are_shown_under_todays_names(page, tmp_path):
    harnesser.arena(
        "nim", {"old": "mcts:1", "gone": "mcts:2", "chance": "random"}, 4, tmp_path / "a"
    )
    harnesser.arena("nim", {"new": "mcts:1", "chance": "random"}, 2, tmp_path / "a")
    page.goto(harnesser.report(shutil.move(tmp_path / "a", tmp_path / "b")).path.as_uri())
    assert found(page) == 2 and len(stored(tmp_path / "b")) == 12
    assert sorted(page.locator("[name=agent] option").all_inner_texts()) == ["all", "chance", "new"]


def test_the_last_releases_matches_open_whole(page, tmp_path):
    folder = shutil.copytree(Path(__file__).with_name("released") / "arena", tmp_path / "arena")
    page.goto(harnesser.report(folder).path.as_uri())
    for number, match in enumerate(stored(folder)):
        page.click(f'[data-place="{number}"]')
        for turn in match["turns"]:
            assert page.text_content(".board") == turn["seen"]
            assert events(page) == [("Action", turn["action"])]
            page.keyboard.press("ArrowRight")
    assert found(page) == 4


def test_two_thousand_matches_cost_a_hundred_rows_and_stay_out_of_a_notebook(page, tmp_path):
    standings = harnesser.arena("tictactoe", ["random", "mcts:1"], 2000, tmp_path)
    page.goto(standings.report_path.as_uri())
    assert found(page) == 2000 and page.locator("*").count() < 2000
    assert standings.report_path.stat().st_size < standings.transcripts.stat().st_size / 2
    assert len(standings._repr_html_()) < 20_000
    page.click('[data-place="99"]')
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    page.click("text=Later matches")
    assert str(stored(tmp_path)[200]["seed"]) in page.inner_text("h3")
    assert found(page, agent="random", only="losses") == standings.pairs[0].losses


def test_a_page_that_is_full_says_so_and_keeps_the_illegal_moves(page, tmp_path):
    harnesser.arena("nim", ["random"], 2, tmp_path)
    (tmp_path / "counted.json").unlink()
    match = stored(tmp_path)[0]
    with open(tmp_path / "matches.jsonl", "w") as journal:
        for number in range(25):
            turn = {"seen": f"{number} " + "x" * 2**20} | (
                {"refusal": "No."} if number > 22 else {}
            )
            print(json.dumps(match | {"turns": [{"seen": "start"}, turn]}), file=journal)
    page.goto(harnesser.report(tmp_path).path.as_uri())
    assert "22 of 22 matches. Another 3 did not fit" in page.inner_text("output")
    assert page.locator(".list .badge").all_inner_texts() == ["illegal"] * 2
