"""`why_illegal`, held against each game's own list and its own text."""

import random
import runpy

import harnesser
import pytest
from cases.beyond_grids import Jugs, Shop
from counted import Stones
from near_misses import near_misses
from reason_reader import Facts
from scripted import RIGHT, long
from yard import Yard


class ListedStones(Stones):
    def step(self, action):
        if action not in self.oracle():
            return False, {"invalid_move": "No."}
        self.left, self.player = self.left - int(action[1]), 1 - self.player
        return self.left == 0, {}

    def oracle(self):
        return ["[1]", "[2]", "[3]"][: self.left]


QUICK = ["connect-four", "breakthrough", "nim", "othello", "tictactoe"]
OTHERS = ["minesweeper", "sokoban", "fifteen-puzzle", "checkers", "guess-the-number", "mastermind"]
OTHERS += ["2048", Jugs, "frozen-lake", "lights-out", "peg-jump", "tower-of-hanoi"]
GAMES = [*QUICK, *long(*OTHERS, Yard, Shop, ListedStones)]


@pytest.mark.parametrize("game", GAMES)
def test_a_reason_is_given_exactly_for_illegal_actions_and_is_true(game, tmp_path):
    run, rng = harnesser.synthesize(game, out=tmp_path), random.Random(0)
    assert run.status == "exact"
    harness, env, done, judged = runpy.run_path(run.harness_path), harnesser.make(game), True, 0
    numbered, earlier = harness.get("all_actions", list)(), []
    for seed in range(80):
        if done:
            env.reset(env.num_players, seed)
        player, board = env.get_observation()
        legal = env.oracle() if hasattr(env, "oracle") else env.legal_actions()
        assert [it for it in legal if harness["why_illegal"](board, it)] == []
        earlier += legal
        facts = Facts(game, player, board, legal)
        tried = rng.choices(numbered + earlier, k=40) + ["", "?"]
        for action in tried + near_misses(rng.choice(legal), earlier, board, rng, 20):
            reason = harness["why_illegal"](board, action)
            assert bool(reason) != harness["is_legal_action"](board, action), action
            if reason and not reason.startswith("it is not written as"):
                assert facts.judge(action, reason), (action, reason, board[-400:])
                judged += 1
        done, _ = env.step(rng.choice(legal))
    assert judged


@pytest.fixture(scope="module")
def connect_four():
    env = harnesser.make("connect-four")
    env.reset(2, 0)
    for _ in range(6):
        env.step("[col 2]")
    return env, harnesser.synthesize("connect-four").harness


def test_an_agent_and_a_guard_pass_the_reason_on(connect_four):
    env, harness = connect_four
    board, prompts = env.get_observation()[1], []
    reason = harness.why_illegal(board, "[col 2]")
    assert reason == "the top of column 2 is “O”, not “.”"
    replies = iter(["[col 2]", "[col 1]"])
    agent = harnesser.VerifierAgent(lambda it: prompts.append(it) or next(replies), harness)
    assert agent(board) == "[col 1]"
    assert f"Warning: [col 2] is not a legal move here: {reason}. Choose" in prompts[1]
    guard = harnesser.Guard(env, harness)
    assert reason in guard.step("[col 2]")[1]["invalid_move"] in guard.get_observation()[1]


@pytest.mark.parametrize("extra", ["", "why_illegal = lambda board, action: ''"])
def test_a_harness_that_gives_no_reason_gets_a_general_one(extra):
    env, harness = harnesser.make("tictactoe"), harnesser.Harness(RIGHT + extra, trusted=True)
    env.reset(2, 0)
    board = env.get_observation()[1]
    assert [harness.why_illegal(board, it) for it in ["[4]", "[9]"]] == [
        "",
        "it is not a legal move here",
    ]


def test_a_reason_that_fails_does_not_stop_an_agent():
    env, replies = harnesser.make("tictactoe"), iter(["[9]", "[4]"])
    env.reset(2, 0)
    harness = harnesser.Harness(RIGHT + "why_illegal = lambda board, action: 1 / 0", trusted=True)
    assert (
        harnesser.VerifierAgent(lambda _: next(replies), harness)(env.get_observation()[1]) == "[4]"
    )
