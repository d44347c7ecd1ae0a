"""A harness on text that it was not written for, and whoever plays with it there."""

import ast
import functools
import re

import harnesser
import pytest
import textarena
from harnesser import FilterAgent, Guard, Harness, HarnessError, PolicyAgent, VerifierAgent
from scripted import ALWAYS_FOUR, RIGHT, long

FIVE = (("board_size", 5),)
WRONG_SIZE = r"expected the latest board to have 5 rows of 5 cells.*breakthrough.*board_size=5"


@functools.cache
def learned(game, options=(), mode="verifier"):
    run = harnesser.synthesize(game, mode=mode, options=dict(options), iterations=2)
    assert run.status == ("exact" if mode == "verifier" else "legal")
    return run.harness


def functions(harness):
    names = {}
    exec(harness.source, names)
    return names


def started(game, **options):
    env = textarena.make(game) if "-v0" in game else harnesser.make(game, **options)
    env.reset(num_players=1 if game == "frozen-lake" else 2, seed=0)
    return env


def after(game, *actions, **options):
    env = started(game, **options)
    for action in actions:
        env.get_observation()
        env.step(action)
    return env.get_observation()[1]


def assert_unreadable(harness, text, expected):
    names = functions(harness)
    for action in ["[a2a3]", "[0 1]", "[bet]", "nonsense"]:
        with pytest.raises(ValueError, match=expected):
            names["is_legal_action"](text, action)
    for name in ["legal_actions", "propose_action"]:
        with pytest.raises(ValueError, match=expected):
            names[name](text)


def redrawn(text, change):
    """`text` with `change` made to the rows of its last 5×5 board."""
    lines = text.split("\n")
    last = max(at for at, line in enumerate(lines) if re.match(r"\s*\d \|", line))
    lines[last - 4 : last + 1] = change(lines[last - 4 : last + 1])
    return "\n".join(lines)


CHANGES = {
    "taller": lambda rows: [rows[0].replace("5", "6"), *rows],
    "shorter": lambda rows: rows[1:],
    "one row": lambda rows: rows[:1],
    "wider": lambda rows: [f"{row} ." for row in rows],
    "narrower": lambda rows: [row[:-2] for row in rows],
    "a cell short": lambda rows: [*rows[:2], rows[2][:-2], *rows[3:]],
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("history", [(), ("[a2a3]", "[e4e3]")], ids=["alone", "after others"])
def test_a_board_of_another_size_is_not_read(change, history):
    harness, text = learned("breakthrough", FIVE), after("breakthrough", *history, board_size=5)
    assert harness.is_legal_action(text, "[b2b3]")
    assert_unreadable(harness, redrawn(text, CHANGES[change]), WRONG_SIZE)


def test_no_changed_character_outside_the_board_changes_the_moves():
    moves = functions(learned("breakthrough", FIVE))["legal_actions"]
    text, raised = after("breakthrough", "[a2a3]", board_size=5), 0
    for at in range(re.search(r"\n\s*5 \|", text).start()):
        for character in "x0":
            try:
                assert moves(text[:at] + character + text[at + 1 :]) == moves(text), at
            except ValueError as error:
                raised += "names the side to move" in str(error)
    assert raised > 50


@pytest.mark.parametrize(
    "game, expected",
    [
        ("tictactoe", "3 rows of 3 cells"),
        ("nim", "a line like “pile _: _”"),
        # The one line that its rule reads is missing from the first move.
        ("KuhnPoker-v0", "a line like .*Kuhn Poker"),
    ],
)
def test_no_text_and_another_games_text_are_not_read(game, expected):
    harness = learned(game)
    assert harness.legal_actions(after(game))
    for text in ["", "Your move.", after("connect-four"), after("Othello-v0")]:
        assert_unreadable(harness, text, f"expected .*{expected}.*Written for {game}")


def test_another_games_board_of_the_same_size_is_not_read():
    assert_unreadable(learned("frozen-lake"), after("SimpleTak-v0"), "a line like .*Frozen Lake")


def test_a_rule_that_names_no_side_needs_only_the_board_and_its_pieces():
    text, harness = after("TicTacToe-v0", "[4]"), learned("tictactoe")
    assert harness.legal_actions(text) == [f"[{n}]" for n in range(9) if n != 4]
    assert_unreadable(harness, text.replace("| O |", "| Q |"), "only numbers and O X")


@pytest.mark.parametrize("game", long("nim", "tictactoe"))
def test_a_policy_raises_too(game):
    assert_unreadable(learned(game, mode="policy"), after("connect-four"), f"Written for {game}")


class Relay:
    """Only the latest line of its history tells whose turn it is."""

    num_players = 2

    def reset(self, num_players, seed=None):
        self.turns = 0

    def get_observation(self):
        lines = [f"Now {['Red', 'Blue'][turn % 2]} is to move." for turn in range(self.turns + 1)]
        return self.turns % 2, "\n".join(["Red says [hop] and Blue says [skip].", *lines])

    def step(self, action):
        if action != ["[hop]", "[skip]"][self.turns % 2]:
            return False, {"invalid_move": "Not that."}
        self.turns += 1
        return self.turns == 9, {}

    def close(self):
        return None, {}


def test_an_unknown_side_in_the_latest_turn_line_is_not_passed_over():
    harness = learned(Relay)
    text = "Red says [hop] and Blue says [skip].\nNow Red is to move.\nNow {} is to move."
    assert harness.legal_actions(text.format("Blue")) == ["[skip]"]
    assert_unreadable(harness, text.format("Green"), "Now _ is to.*blue or red")


@pytest.mark.parametrize("drawing", ["X | X | X\nX | X | X", "1 2 3 4\n5 6 7 8", "O O O\n" * 3])
def test_a_board_in_a_refused_reply_is_not_taken_for_the_games(drawing):
    text = after("tictactoe", "[4]", f"As I see it:\n{drawing}\nSo [4]")
    assert drawing in text
    assert learned("tictactoe").legal_actions(text) == [f"[{n}]" for n in range(9) if n != 4]


def test_the_docstring_names_the_game_and_its_options_as_text():
    hide = '^"""\\\\N\\nraise SystemExit|\'é\\\\'
    run = harnesser.synthesize("nim", options={"piles": "2,3"}, hide=[hide], iterations=1)
    head, version = ast.get_docstring(ast.parse(run.harness.source)).split("\n\n")[:2]
    game = f"nim (2 players, piles=2,3, --hide {hide})"
    assert head == f"A legal-move checker for {game}."
    assert version.startswith(f"Harnesser {harnesser.__version__} ")
    assert_unreadable(run.harness, "", re.escape(game))


def unasked(prompt):
    pytest.fail("the model was asked")


def test_a_guard_names_the_mismatch_and_blocks_nothing():
    guard = Guard(started("breakthrough", board_size=6), learned("breakthrough", FIVE))
    before = guard.get_observation()
    for reply in ["[a2a3]", ""]:
        with pytest.raises(HarnessError, match=WRONG_SIZE) as raised:
            guard.step(reply)
        assert isinstance(raised.value.__cause__, ValueError)
    assert (guard.blocked, guard.fallbacks, guard.env.get_observation()) == (0, 0, before)


@pytest.mark.parametrize("kind", [VerifierAgent, FilterAgent, PolicyAgent])
def test_agents_name_the_mismatch_alone_and_in_an_arena(kind):
    harness = learned("breakthrough", FIVE)
    agent = kind(harness) if kind is PolicyAgent else kind(unasked, harness)
    with pytest.raises(HarnessError, match=WRONG_SIZE):
        agent(after("breakthrough", board_size=6))
    with pytest.raises(HarnessError, match=f"mine does not fit breakthrough.*{WRONG_SIZE}"):
        harnesser.arena("breakthrough", {"mine": agent}, matches=2, options={"board_size": 6})


def test_no_agent_plays_a_move_that_its_checker_rejects():
    code = ALWAYS_FOUR.replace("True", "False") + 'def legal_actions(board): return ["[4]"]'
    never = Harness(code, trusted=True)
    askers = [kind(lambda prompt: "[4]", never) for kind in (VerifierAgent, FilterAgent)]
    for agent in [*askers, PolicyAgent(never)]:
        with pytest.raises(HarnessError, match="rejects its own proposals"):
            agent(after("tictactoe"))
        result = harnesser.arena("tictactoe", [agent], matches=2)
        assert result.agents[0].faults == result.agents[0].moves > 0
        assert "rejects its own proposals here, such as '[4]'" in str(result)


def test_a_harness_with_no_move_to_propose_still_checks():
    stuck = RIGHT + "\ndef propose_action(board): raise ValueError('no legal move')"
    guard = Guard(started("TicTacToe-v0"), Harness(stuck, trusted=True), tries=1, fallback="policy")
    assert guard.step("[4]") == (False, {})
    with pytest.raises(HarnessError, match="no legal move"):
        guard.step("[4]")
