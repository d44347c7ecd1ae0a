"""Benchmarks, checked against their own transcripts. Model replies here are fixtures."""

import csv
import io
import json
import re
import shutil
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import harnesser
import numpy
import pandas
import pytest
import scripted
from distributed import LocalCluster
from model_server import INPUT_TOKENS, OUTPUT_TOKENS, error
from scipy import optimize, special, stats

PILE = f"{Path(__file__).parents[1] / 'cli/pile.py'}:Pile"
OPPONENT = "random opponent"
ALL = "all games"
AGENTS = {"weak": "mcts:1", "strong": "mcts:30", "chance": "random"}
SVG = "{http://www.w3.org/2000/svg}"


def matches(folder, game):
    lines = (folder / game / "arena/matches.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def row_of(result, game, agent):
    (row,) = (it for it in result.rows if (it.game, it.agent) == (game, agent))
    return row


def ends(estimate):
    return pytest.approx((estimate.mean, estimate.low, estimate.high), abs=1e-4)


def files(folder, pattern):
    return {path: path.read_bytes() for path in folder.glob(pattern)}


@pytest.fixture(scope="module")
def three(tmp_path_factory):
    games = ["tictactoe", "nim", "guess-the-number"]
    return harnesser.bench(games, AGENTS, 40, tmp_path_factory.mktemp("trois jeux é"))


def test_a_score_is_the_share_of_points_against_random_play_and_games_weigh_alike(three):
    folder = three.report_path.parent
    for game in ("tictactoe", "nim", "guess-the-number"):
        for agent in AGENTS:
            deals = {}
            for match in matches(folder, game):
                if set(match["agents"]) - {OPPONENT} == {agent}:
                    reward = match["rewards"][match["agents"].index(agent)]
                    points = reward if len(match["agents"]) == 1 else (reward + 1) / 2
                    deals.setdefault(match["seed"], []).append(points)
            means = [numpy.mean(deal) for deal in deals.values()]
            score = row_of(three, game, agent).score
            assert sum(map(len, deals.values())) == 40
            assert score.mean == pytest.approx(numpy.mean(means))
            if len(set(means)) > 1:
                low, high = stats.ttest_1samp(means, 0).confidence_interval()
                assert (score.mean, max(low, 0), min(high, 1)) == ends(score)

    scores = [row.score for row in three.rows if row.agent == "weak" and row.game != ALL]
    mean = numpy.mean([it.mean for it in scores])
    below = numpy.linalg.norm([it.mean - it.low for it in scores]) / 3
    above = numpy.linalg.norm([it.high - it.mean for it in scores]) / 3
    assert (mean, mean - below, mean + above) == ends(row_of(three, ALL, "weak").score)


@pytest.mark.parametrize("games", [["nim"], ["tictactoe", "nim"]])
def test_ratings_are_the_most_likely_ones_by_scipy(three, games):
    place = {"weak": [1, 0], "strong": [0, 1], "chance": [0, 0], OPPONENT: [0, 0]}
    played = [match for game in games for match in matches(three.report_path.parent, game)]
    # The last two rows are each agent's one draw with random play.
    sides = [numpy.subtract(*(place[it] for it in match["agents"])) for match in played]
    sides = numpy.array([*sides, [1, 0], [0, 1]])
    points = numpy.array([(match["rewards"][0] + 1) / 2 for match in played] + [0.5, 0.5])

    def surprise(strengths):
        lead = sides @ strengths
        return -(points @ special.log_expit(lead) + (1 - points) @ special.log_expit(-lead))

    best = optimize.minimize(surprise, [0, 0], method="Nelder-Mead", tol=1e-10).x
    chances = special.expit(sides @ best)
    errors = numpy.linalg.inv(sides.T * (chances * (1 - chances)) @ sides).diagonal() ** 0.5
    game = games[0] if len(games) == 1 else ALL
    for agent, strength, spread in zip(["weak", "strong"], best, errors, strict=True):
        rating = row_of(three, game, agent).rating
        expected = numpy.array([strength, *stats.norm.interval(0.95, strength, spread)])
        found = [rating.mean, rating.low, rating.high]
        assert found == pytest.approx(expected * 400 / numpy.log(10), abs=0.01)
    assert row_of(three, game, "chance").rating == harnesser.Estimate(0, None, None)
    assert row_of(three, "guess-the-number", "weak").rating is None


def test_every_format_holds_the_same_table(three):
    folder, frame = three.report_path.parent, three.to_pandas()
    assert list(frame.game.unique()) == ["tictactoe", "nim", "guess-the-number", ALL]
    saved = pandas.read_csv(folder / "table.csv")
    for column in frame:
        pandas.testing.assert_series_equal(
            saved[column], frame[column].fillna(numpy.nan), check_dtype=False
        )
    texts = [three.to_csv(), three.to_markdown(), three.to_latex(), three.to_svg()]
    names = ["table.csv", "table.md", "table.tex", "figure.svg"]
    assert texts == [(folder / name).read_text() for name in names]
    for text in (str(three), three.to_markdown(), three.to_latex(), three.to_html()):
        shown = re.findall(r"(\d\.\d{3}) \(", text)
        assert [*map(float, shown)] == pytest.approx(list(frame.score), abs=0.00051)
    bars = ElementTree.fromstring(three.to_svg()).findall(f".//{SVG}g/{SVG}rect")
    lengths = [float(bar.get("width")) for bar in bars]
    assert lengths == pytest.approx(list(100 * frame.score), abs=0.051)


def test_names_stay_text_in_every_format():
    name = r"=[a]_b & 5% <i>$x$ \y{} | --"
    result = harnesser.bench({"[x]#1": "nim"}, {name: "random"}, 2)
    assert result.report_path is None
    assert next(csv.DictReader(io.StringIO(result.to_csv())))["agent"] == f"'{name}"
    assert r"| =\[a\]\_b \& 5% \<i\>\$x\$ \\y{} \| -- |" in result.to_markdown()
    row = r"{[}x]\#1 & ={[}a]\_b \& 5\% \textless{}i\textgreater{}\$x\$ \textbackslash{}y\{\} "
    assert f"\\midrule\n{row}\\textbar{{}} -{{}}- & 2 &" in result.to_latex()
    texts = [it.text for it in ElementTree.fromstring(result.to_svg()).iter(f"{SVG}text")]
    assert name in texts and "[x]#1" in texts


def test_what_is_learned_and_played_is_kept_here_or_on_an_executor(tmp_path):
    agents = {"code": "policy", "held": ("filter", lambda prompt: "[9]"), "chance": "random"}
    asked = {"games": {"pile": PILE}, "agents": agents, "out": tmp_path, "against": "random"}
    with ThreadPoolExecutor(1) as executor:
        first = harnesser.bench(**asked, matches=10, executor=executor)
    code, held, _ = first.rows[:3]
    assert code.score.mean > 0.7 and code.legal_rate == held.legal_rate == 1
    assert held.illegal_tries == 3 * held.fallbacks > 0 and held.cost is None
    assert all(OPPONENT in match["agents"] for match in matches(tmp_path, "pile"))

    learned, played = files(tmp_path, "pile/*/run.db"), matches(tmp_path, "pile")
    assert sorted(path.parent.name for path in learned) == ["filter", "policy"]
    assert harnesser.bench(**asked, matches=10).rows == first.rows
    with ThreadPoolExecutor(1) as executor:
        harnesser.bench(**asked, matches=12, executor=executor)
    assert files(tmp_path, "pile/*/run.db") == learned
    assert matches(tmp_path, "pile")[:30] == played and len(matches(tmp_path, "pile")) == 36


def test_a_changed_game_is_learned_again_and_an_edited_harness_is_left_alone(tmp_path):
    game = Path(shutil.copy(PILE.partition(":")[0], tmp_path))
    asked = {"pile": game}, [("verifier", lambda prompt: "[3]"), "random"], 4, tmp_path / "out"
    harnesser.bench(*asked)
    game.write_text(game.read_text().replace("MOST = 3", "MOST = 2"))
    checked = harnesser.bench(*asked).rows[0]
    assert checked.legal_rate == 1 and checked.fallbacks == checked.moves

    harness = tmp_path / "out/pile/verifier/harness.py"
    harness.write_text(edited := harness.read_text() + "# mine\n")
    result = harnesser.bench(*asked)
    assert result.games[0].status == "incomplete" and "was edited" in result.games[0].problems[0]
    assert {row.agent for row in result.rows} == {"random"} and harness.read_text() == edited


def test_a_broken_game_costs_only_its_own_rows(tmp_path):
    (tmp_path / "broken.py").write_text("raise OSError('out of order')")
    games = tmp_path / "broken.py", "nim"
    line = "bench", *games, "--agents", "mine=mcts:2", "random", "--out", tmp_path / "out"
    result = scripted.run(1, *line)
    assert [game["status"] for game in result["games"]] == ["error", "complete"]
    assert [(row["game"], row["agent"]) for row in result["rows"]] == [
        (game, agent) for game in ("nim", ALL) for agent in ("mine", "random")
    ]
    (tmp_path / "out/report.html").unlink()
    for path in (harnesser.report(tmp_path / "out").path, tmp_path / "out/table.md"):
        assert re.search("failed: .*out of order", path.read_text())
        assert "cover 1 of 2" in path.read_text()


def test_an_outage_is_no_loss_and_a_models_tokens_are_priced(server, tmp_path):
    model = f"openai:fixture,base_url={server.url}/v1,retries=0"
    asked = {"games": "tictactoe", "matches": 4, "out": tmp_path}
    server.answer = lambda request: error("openai", 500, "down for now")
    down = harnesser.bench(agents=[f"llm@{model}", "random"], **asked)
    assert down.games[0].status == "incomplete" and "down for now" in str(down)
    assert {row.agent for row in down.rows} == {"random"}

    server.answer = lambda request: "[4]"
    row = harnesser.bench(agents=[f"llm@{model}", "random"], **asked).rows[0]
    assert row.tokens == row.moves * (INPUT_TOKENS + OUTPUT_TOKENS) and row.cost is None
    refusals = sum(
        "refusal" in it for game in matches(tmp_path, "tictactoe") for it in game["turns"]
    )
    assert row.legal_rate == pytest.approx(1 - refusals / row.moves) and refusals

    # Prices that come later need no match to be played again.
    server.answer = lambda request: error("openai", 500, "down again")
    priced = harnesser.bench(agents=[f"llm@{model},input_price=2,output_price=10"], **asked)
    cost = row.moves * (2 * INPUT_TOKENS + 10 * OUTPUT_TOKENS) / 1e6
    assert [it.cost for it in priced.rows] == pytest.approx([cost, cost])
    assert f"| {cost:.4f} |" in priced.to_markdown()


def test_deals_that_all_go_alike_give_no_interval_and_say_so():
    result = harnesser.bench(["GuessTheNumber-v0", "nim"], {"mute": lambda board: ""}, 6)
    alike, varied, both = (row.score for row in result.rows)
    assert alike.high is None and "mute played every deal alike" in result.games[0].notes[0]
    assert both.high == pytest.approx(numpy.hypot(1, varied.high) / 2)


def test_with_three_players_an_agent_sits_alone_among_random_ones(tmp_path):
    result = harnesser.bench("LiarsDice-v0", ["random"], 6, tmp_path, players=3)
    played = matches(tmp_path, "LiarsDice-v0")
    seats = [match["agents"].index("random") for match in played]
    assert sorted(seats) == [0, 0, 1, 1, 2, 2]
    assert all(match["agents"].count(OPPONENT) == 2 for match in played)
    rewards = [match["rewards"][seat] for match, seat in zip(played, seats, strict=True)]
    assert result.rows[0].reward.mean == pytest.approx(numpy.mean(rewards))


def test_each_game_can_have_a_file_of_its_own(tmp_path):
    for game, action in [("tictactoe", "[4]"), ("nim", "[0 1]")]:
        (tmp_path / f"{game}.py").write_text(scripted.ALWAYS_FOUR.replace("[4]", action))
    agent = f"policy:{tmp_path}/{{game}}.py"
    harnesser.bench(["tictactoe", "nim"], [agent], 2, tmp_path / "out", trusted=True)
    for game, action in [("tictactoe", "[4]"), ("nim", "[0 1]")]:
        (opened,) = (it for it in matches(tmp_path / "out", game) if it["agents"][0] == agent)
        assert opened["turns"][0]["action"] == action


def test_an_interrupted_command_resumes_without_playing_a_match_twice(server, tmp_path):
    server.answer = lambda request: time.sleep(0.05) or "[4]"
    agent = f"llm@openai:fixture,base_url={server.url}/v1"
    line = "bench", "tictactoe", "--agents", agent, "--matches", 16, "--out", tmp_path
    command, journal = scripted.start(*line), tmp_path / "tictactoe/arena/matches.jsonl"
    while command.poll() is None and not (journal.exists() and journal.stat().st_size):
        time.sleep(0.01)
    command.send_signal(signal.SIGINT)
    assert "the same command resumes" in command.communicate()[1] and command.returncode == 130
    before = journal.read_text()
    assert scripted.run(0, *line)["rows"][0]["matches"] == 16
    assert journal.read_text().startswith(before) and len(matches(tmp_path, "tictactoe")) == 16


@pytest.mark.long
def test_a_dask_cluster_gives_the_same_scores(three, tmp_path):
    agents = [f"{name}={agent}" for name, agent in AGENTS.items()]
    with LocalCluster(n_workers=1, **scripted.ON_LOOPBACK) as cluster:
        options = "--matches", 40, "--out", tmp_path, "--scheduler", cluster.scheduler_address
        rows = scripted.run(0, "bench", "nim", "--agents", *agents, *options)["rows"]
    found = [harnesser.Estimate(**row["score"]) for row in rows[:3]]
    assert found == [row_of(three, "nim", agent).score for agent in AGENTS]


@pytest.mark.parametrize(
    ("arguments", "gist"),
    [
        ({"games": []}, "at least one game"),
        ({"games": ["nim", "othelo"]}, "did you mean `othello`"),
        ({"games": {ALL: "nim"}}, "no game may be called"),
        ({"options": {"colour": 1}}, "colour"),
        ({"agents": []}, "at least one agent"),
        ({"agents": ["policy", "filter"]}, "`filter` is not an agent.*Leave `:FILE` out"),
        ({"agents": ["policy", "policy:absent/{game}.py"]}, "absent/nim.py"),
        ({"agents": ["llm@anthropic:NAME"]}, "ANTHROPIC_API_KEY"),
        ({"agents": ["llm@ollama:NAME"], "prompts": "absent"}, "absent"),
        ({"agents": [3]}, "an agent is a name"),
        ({"against": "mcts"}, '"all" or "random"'),
        ({"matches": 10**7}, "matches must number"),
        ({"time": 0}, "positive number of seconds"),
    ],
)
def test_bad_input_is_refused_before_any_work(arguments, gist, tmp_path):
    with pytest.raises(harnesser.HarnesserError, match=gist):
        harnesser.bench(**{"games": "nim", "agents": ["policy"], **arguments}, out=tmp_path / "out")
    assert not (tmp_path / "out").exists()
