"""The arena. Model replies here are fixtures."""

import csv
import json
import re
import signal
import threading
import time
from pathlib import Path

import harnesser
import pytest
from model_server import INPUT_TOKENS, OUTPUT_TOKENS, error
from scipy import stats
from scripted import ALWAYS_FOUR, RIGHT, TRUTH, long, run, start

CLOBBER = f"{Path(__file__).parents[2] / 'examples/clobber.py'}:Clobber"


def matches(folder):
    return [json.loads(line) for line in (folder / "matches.jsonl").read_text().splitlines()]


def interval(estimate):
    return pytest.approx((estimate.low, estimate.high), abs=1e-7)


def first_free(observation):
    return re.findall(r"\[\d\]", observation.rpartition("Available Moves")[2])[0]


def always_one(observation):
    return "[1]"


@pytest.fixture
def checker(tmp_path):
    path = tmp_path / "me@home.py"
    path.write_text(RIGHT)
    return path


def test_a_pair_plays_each_deal_from_both_seats_and_agrees_with_scipy(tmp_path):
    result = harnesser.arena("TicTacToe-v0", [first_free, "random"], matches=39, out=tmp_path)
    by_seed = {}
    for match in matches(tmp_path):
        seat = match["agents"].index("first_free")
        by_seed.setdefault(match["seed"], {})[seat] = match["rewards"][seat]
    assert len(by_seed) == 20 and all(seats.keys() == {0, 1} for seats in by_seed.values())

    rewards = [reward for seats in by_seed.values() for reward in seats.values()]
    own = [sum(seats.values()) / 2 for seats in by_seed.values()]
    (pair,) = result.pairs
    assert (pair.wins, pair.draws, pair.losses) == tuple(map(rewards.count, (1, 0, -1)))
    assert 0 < pair.wins < 40
    wilson = stats.binomtest(pair.wins, 40).proportion_ci(method="wilson")
    assert tuple(wilson) == interval(pair.win_rate)
    difference = stats.ttest_rel(own, [-reward for reward in own]).confidence_interval()
    assert tuple(difference) == interval(pair.difference)
    mean = stats.ttest_1samp(own, 0).confidence_interval()
    assert tuple(mean) == interval(result.agents[0].reward)


def test_intervals_stay_within_the_rewards_and_repeats_are_no_evidence():
    def last_free(observation):
        return re.findall(r"\[\d\]", observation.rpartition("Available Moves")[2])[-1]

    def seldom_right(observation):
        return first_free(observation) if "[Player 0] [4]" in observation else "no"

    repeated = harnesser.arena("TicTacToe-v0", [first_free, last_free, always_one], matches=20)
    pair = repeated.pairs[1]
    assert (pair.wins, pair.is_repeated, pair.difference.low) == (20, True, None)
    assert pair.win_rate.low < 0.5 and repeated.agents[0].reward.low is None
    assert "does better" not in str(repeated) and "count as one" in str(repeated)

    lopsided = harnesser.arena(
        "TicTacToe-v0", ["random", always_one, seldom_right], 30, gauntlet=True
    )
    assert all(-1 <= it.reward.low < it.reward.high <= 1 for it in lopsided.agents)
    assert all(0 < it.difference.low < it.difference.high <= 2 for it in lopsided.pairs)


def test_a_model_with_no_idea_gets_no_credit_for_a_winning_harness(tmp_path):
    policy = harnesser.synthesize("nim", mode="policy", iterations=1)
    agents = {
        "random": "random",
        "clueless": harnesser.VerifierAgent(lambda prompt: "no idea", policy),
        "helped": harnesser.VerifierAgent(lambda prompt: "no idea", policy, fallback="policy"),
    }
    result = harnesser.arena("nim", agents, 40, tmp_path, gauntlet=True)
    _, clueless, helped = (agent.reward for agent in result.agents)
    assert clueless.low < 0 < clueless.high < helped.low
    for text in (str(result), (tmp_path / "report.html").read_text()):
        assert text.count("); the harness made 100% of its moves") == 2


def test_solo_agents_get_the_same_deals_and_a_paired_difference(tmp_path):
    agents = {"chance": "random", "stubborn": always_one}
    result = harnesser.arena("GuessTheNumber-v0", agents, matches=12, out=tmp_path)
    rows = list(csv.DictReader((tmp_path / "seats.csv").read_text().splitlines()))
    chance, stubborn = (
        {r["seed"]: float(r["reward"]) for r in rows if r["agent"] == name} for name in agents
    )
    assert list(chance) == list(stubborn) and len(chance) == 12
    paired = stats.ttest_rel([*chance.values()], [*stubborn.values()]).confidence_interval()
    assert tuple(paired) == interval(result.pairs[0].difference)
    # Repeating a guess is illegal, and the second time in a row ends the game.
    repeats = 2 * sum(reward < 1 for reward in stubborn.values())
    assert [agent.illegal_moves for agent in result.agents] == [0, repeats]


def test_the_threads_do_not_change_the_matches(tmp_path):
    played = []
    for threads in (1, 3):
        out = tmp_path / str(threads)
        harnesser.arena("nim", ["mcts:10", "random", "random"], 6, out, threads=threads)
        played.append({m["key"]: [turn["action"] for turn in m["turns"]] for m in matches(out)})
    assert played[0] == played[1] and len(played[0]) == 18


@pytest.mark.parametrize("game", ["connect-four", "Nim-v0", *long(CLOBBER)])
def test_mcts_beats_random_play(game):
    result = harnesser.arena(game, ["mcts:40", "random"], matches=16)
    assert result.pairs[0].difference.low > 0 and "does better than random" in str(result)
    assert [agent.illegal_moves for agent in result.agents] == [0, 0]


@pytest.mark.long
def test_random_play_moves_from_rows_that_no_opening_shows(tmp_path):
    pytest.importorskip("textarena.envs.Checkers.env", exc_type=SyntaxError)
    harnesser.arena("Checkers-v0", ["random"], matches=2, out=tmp_path)
    rows = {turn["action"][1] for match in matches(tmp_path) for turn in match["turns"]}
    assert rows >= set("01234567")


def test_with_more_seats_the_first_agent_takes_each_in_turn(tmp_path):
    result = harnesser.arena("ThreePlayerTicTacToe-v0", {"a": "random", "b": "random"}, 3, tmp_path)
    assert sorted("".join(match["agents"]) for match in matches(tmp_path)) == ["abb", "bab", "bba"]
    assert result.players == 3 and result.pairs[0].difference.low is None


def test_models_are_counted_bare_and_harnessed(server, checker, tmp_path):
    server.answer = lambda request: "I play [4]"
    model = server.model("ollama")
    agents = ["random", f"llm@{model}", f"verifier:{checker}@{model}", f"filter:{checker}@{model}"]
    options = ["--gauntlet", "--matches", 2, "--tries", 2, "--trust", "--out", tmp_path / "out"]
    result = run(0, "arena", "tictactoe", *agents, *options)
    _, bare, *harnessed = result["agents"]
    assert [pair["agent"] for pair in result["pairs"]] == ["random"] * 3
    assert (bare["illegal_moves"], bare["fallbacks"], bare["reward"]["mean"]) == (4, 0, -1)
    assert all(
        it["illegal_moves"] == 0 and it["fallbacks"] >= it["moves"] - 4 > 0 for it in harnessed
    )
    tokens = sum(agent["tokens"] for agent in result["agents"])
    assert tokens == len(server.requests) * (INPUT_TOKENS + OUTPUT_TOKENS)
    assert server.url not in (tmp_path / "out" / "matches.jsonl").read_text()


def test_ollama_gets_one_call_at_a_time(server):
    busy, overlaps = threading.Lock(), []

    def answer(request):
        overlaps.append(busy.locked())
        with busy:
            time.sleep(0.02)
        return "no idea"

    server.answer = answer
    harnesser.arena("tictactoe", [f"llm@{server.model('ollama')}"], matches=8, threads=4)
    assert overlaps and not any(overlaps)


def test_an_outage_is_no_loss_and_the_same_command_plays_the_rest(server, checker, tmp_path):
    down = error("ollama", 503, "overloaded")
    server.answer = lambda request: "no idea" if len(server.requests) <= 5 else down
    model, out = server.model("ollama", "retries=0"), tmp_path / "out"
    command = ["arena", "tictactoe", f"llm@{model}", "random", "--matches", 6, "--out", out]
    cut = run(1, *command, "--threads", 1)
    assert (cut["matches"], cut["unplayed"], cut["pairs"][0]["losses"]) == (2, 4, 2)
    assert "overloaded" in cut["outages"][0] and len(matches(out)) == 2

    server.requests.clear()
    server.answer = lambda request: "no idea"
    whole = run(0, *command)
    assert (whole["matches"], whole["outages"], len(server.requests)) == (6, [], 8)
    server.answer = lambda request: down
    assert "overloaded" in run(2, *command, "--seed", 1)


def test_resuming_survives_a_torn_line_and_notices_a_changed_harness(checker, tmp_path):
    out = tmp_path / "out"

    def play(count):
        result = harnesser.arena("tictactoe", [checker], count, out, trusted=True)
        return result.matches, len(matches(out))

    assert play(4) == play(4) == (4, 4)
    journal = out / "matches.jsonl"
    journal.write_bytes(journal.read_bytes()[:-20])
    assert play(6) == (6, 6)
    journal.write_bytes(b'{"format":1,"key":"\xc3\n' + journal.read_bytes()[:-1])
    assert play(2) == (2, 6)
    checker.write_text(RIGHT + "# changed\n")
    assert play(2) == (2, 8)
    journal.write_text('{"format": 2}\n')
    with pytest.raises(harnesser.StoreError, match="newer"):
        play(2)


def test_a_function_plays_again_once_the_objects_that_it_reads_have_changed(tmp_path):
    class Player:
        def act(self, observation):
            return self.choices["first"]

    table, player = {"first": "[1]"}, Player()
    player.choices = table
    for agent in (lambda observation: table["first"], player.act):
        for guess, played in [("[1]", 1), ("[1]", 1), ("[2]", 2)]:
            table["first"], out = guess, tmp_path / agent.__name__
            harnesser.arena("guess-the-number", [agent], 1, out)
            assert len(matches(out)) == played


def test_ctrl_c_keeps_the_finished_matches(tmp_path):
    process = start("arena", "connect-four", "mcts", "--matches", 100_000, "--out", tmp_path)
    journal = tmp_path / "matches.jsonl"
    while process.poll() is None and not (journal.exists() and journal.stat().st_size):
        time.sleep(0.05)
    process.send_signal(signal.SIGINT)
    assert "the same command resumes" in process.communicate()[1] and process.returncode == 130
    assert all(match["ending"] == "played" for match in matches(tmp_path))


def test_a_harness_that_fails_forfeits_and_the_transcript_says_why(tmp_path):
    broken = harnesser.Harness(ALWAYS_FOUR.replace('"[4]"', "1 / 0"), trusted=True)
    result = harnesser.arena("tictactoe", [broken], matches=2, out=tmp_path)
    assert (result.agents[0].faults, result.pairs[0].losses) == (4, 2)
    match = matches(tmp_path)[0]
    assert match["ending"] == "forfeit" and "ZeroDivisionError" in match["turns"][-1]["fault"]


def test_transcripts_hold_what_was_seen_and_hints_can_be_hidden(tmp_path):
    for hints in (True, False):
        shown, out = [], tmp_path / str(hints)

        def watcher(observation, shown=shown):
            shown.append(observation)
            return "[4]"

        harnesser.arena("TicTacToe-v0", [watcher], 2, out, hints=hints, threads=1)
        last = matches(out)[-1]
        seen = [turn["seen"] for turn in last["turns"] if turn["player"] == 1]
        assert "".join(seen) == shown[-1] and ("Available Moves" in shown[-1]) == hints


def test_the_packages_agents_take_part_as_they_are():
    harness = harnesser.Harness(RIGHT, trusted=True)
    agents = [harnesser.PolicyAgent(harness), harnesser.FilterAgent(always_one, harness, tries=1)]
    result = harnesser.arena("tictactoe", [*agents, harnesser.Model(always_one)], matches=2)
    names = ["policy", "filter@function:always_one", "llm@function:always_one"]
    assert [agent.name for agent in result.agents] == names
    assert [agent.illegal_moves > 0 for agent in result.agents] == [False, False, True]


@pytest.mark.parametrize(
    ("agents", "exception", "words"),
    [
        ([], harnesser.UsageError, "at least one"),
        (["minimax"], harnesser.UsageError, "policy:FILE"),
        (["llm@gpt"], harnesser.UsageError, "openai:NAME"),
        (["mcts:0"], harnesser.UsageError, "not an agent"),
        ([7], harnesser.UsageError, "not 7"),
        (["policy:absent.py"], harnesser.HarnessError, "absent.py"),
        ([harnesser.Harness("x = (", trusted=True)], harnesser.HarnessError, "does not load"),
        ([lambda observation: 1 / 0], harnesser.ModelError, "ZeroDivisionError"),
    ],
)
def test_an_agent_that_cannot_play_is_named(agents, exception, words):
    with pytest.raises(exception, match=words):
        harnesser.arena("nim", agents, matches=2)


def test_a_first_try_is_legal_only_if_nothing_refused_it():
    def stubborn(prompt):
        """It plays legally once the harness or the game has shown it its first try."""
        return TRUTH["propose_action"](prompt) if "[99]" in prompt else "[99]"

    checker = harnesser.Harness(RIGHT, trusted=True)
    agents = {
        "random": "random",
        "sound": harnesser.VerifierAgent(TRUTH["propose_action"], checker),
        "warned": harnesser.VerifierAgent(stubborn, checker),
        "bare": harnesser.Model(stubborn),
    }
    random, sound, warned, bare = harnesser.arena("tictactoe", agents, 4, gauntlet=True).agents
    assert random.first_try_legal is None
    assert sound.first_try_legal.mean == 1 > sound.first_try_legal.low
    assert (warned.first_try_legal.mean, warned.fallbacks, warned.illegal_moves) == (0, 0, 0)
    # Each match opens with one refusal, and the game's second chance is no first try.
    assert bare.illegal_moves == 4
    assert bare.first_try_legal.mean == pytest.approx((bare.moves - 8) / (bare.moves - 4))
