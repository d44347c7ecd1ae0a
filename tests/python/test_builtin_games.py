"""The built-in games, played move for move beside the TextArena games that they match."""

import copy
import re
import sys
from itertools import product
from random import Random
from string import ascii_lowercase

import harnesser
import pytest

textarena = pytest.importorskip("textarena")

NEEDS_3_12 = pytest.mark.skipif(sys.version_info < (3, 12), reason="Chess-v0 needs Python 3.12")
PAIRS = [
    ("TicTacToe-v0", "tictactoe", {}, 40),
    ("ConnectFour-v0", "connect-four", {}, 20),
    ("ConnectFour-v0-large", "connect-four", {"num_rows": 12, "num_cols": 15}, 3),
    ("Othello-v0", "othello", {}, 3),
    ("Othello-v0-tiny", "othello", {"board_size": 4}, 30),
    ("Othello-v0-huge", "othello", {"board_size": 14}, 1),
    ("Breakthrough-v0", "breakthrough", {}, 3),
    ("Breakthrough-v0-tiny", "breakthrough", {"board_size": 5}, 20),
    ("Breakthrough-v0-large", "breakthrough", {"board_size": 10}, 1),
    ("Nim-v0", "nim", {}, 20),
    ("Nim-v0-large", "nim", {"piles": [5, 7, 9, 11, 2]}, 10),
    pytest.param("Chess-v0", "chess", {}, 4, marks=NEEDS_3_12),
]


def candidates(name, options, arena):
    """Every legal action, among plenty of illegal ones."""
    size = options.get("board_size", 8)
    if name == "tictactoe":
        return [f"[{cell}]" for cell in range(11)]
    if name == "connect-four":
        return [f"[col {col}]" for col in range(17)]
    if name == "othello":
        return [f"[{row}, {col}]" for row, col in product(range(size + 1), repeat=2)]
    if name == "nim":
        return [f"[{pile} {count}]" for pile, count in product(range(6), range(13))]
    if name == "breakthrough":
        steps = product(range(size), range(1, size + 1), [-1, 0, 1], [-1, 1])
        return [
            f"[{ascii_lowercase[file]}{rank}{ascii_lowercase[file + aside]}{rank + ahead}]"
            for file, rank, aside, ahead in steps
        ]
    moves = [move.uci() for move in arena.state.game_state["board"].pseudo_legal_moves]
    near_misses = [move[:4] if move[4:] else move + "q" for move in moves]
    return [f"[{move}]" for move in [*moves, *near_misses, "e1g1", "e1c1", "e8g8", "e8c8"]]


def respell(action, other, rng):
    """The action as a careless player might write it. Some of these no game takes."""
    inner = action[1:-1]
    return rng.choice(
        [
            inner,
            f" {inner} ",
            action.upper(),
            f"[ {inner} ]",
            f"[{inner}",
            f"[{action}]",
            f"({inner})",
            action.replace(" ", ""),
            action.replace(" ", " \n "),
            action.replace(",", ""),
            action.replace(",", " ,"),
            action.replace(", ", ""),
            action.replace(" ", ","),
            action.replace("col ", ""),
            re.sub(r"(\d+)", r"0\1", action),
            re.sub(r"(\d+)", r"00\1", action),
            re.sub(r"(\d+)", r"-\1", action, count=1),
            f"[Hm] I choose {action}, I think.",
            f"{action} or {other}",
            f"Say\n{action}\nor {other}",
        ]
    )


def arena_accepts(arena, action):
    """Steps TextArena's game, and forgets the step if it was refused."""
    state = arena.state
    arena.step(action)
    refused = state.error_count > 0
    if refused:
        state.error_count = 0
        for queue in state.observations.values():
            queue.clear()
    return not refused


def assert_same_view(ours, arena):
    (player, text), (arena_player, arena_text) = ours.get_observation(), arena.get_observation()
    _heading, *lines = text.rpartition("[GAME]")[2].splitlines()
    drawing = "\n".join(line for line in lines if not line.startswith("Discs"))
    assert player == arena_player
    assert f"\n{drawing}\n" in arena_text.rpartition("[GAME]")[2] + "\n"


def start(arena_id, name, options):
    ours, arena = harnesser.make(name, **options), textarena.make(arena_id)
    ours.reset(2, seed=0)
    arena.reset(2, seed=0)
    return ours, arena


@pytest.mark.parametrize(("arena_id", "name", "options", "games"), PAIRS)
def test_legality_drawing_and_rewards_match(arena_id, name, options, games):
    rng = Random(0)
    for _ in range(games):
        ours, arena = start(arena_id, name, options)
        done = False
        while not done:
            assert_same_view(ours, arena)
            pool = candidates(name, options, arena)
            rng.shuffle(pool)
            for action in [respell(each, rng.choice(pool), rng) for each in pool[:40]] + pool:
                fork = copy.deepcopy(ours)
                done, info = fork.step(action)
                assert arena_accepts(arena, action) == ("invalid_move" not in info), action
                if "invalid_move" not in info:
                    ours = fork
                    break
            else:
                pytest.fail("the game goes on with no legal move")
            if done and not arena.state.done:
                # TextArena misses that a Breakthrough player is blocked, and waits for a forfeit.
                assert name == "breakthrough"
                assert not any(arena_accepts(arena, action) for action in pool)
                arena.step("")
                arena.step("")
        assert ours.close()[0] == arena.close()[0]


@pytest.mark.parametrize(("arena_id", "name", "options", "_games"), PAIRS)
def test_the_second_refusal_in_a_row_loses_in_both(arena_id, name, options, _games):
    ours, arena = start(arena_id, name, options)
    for expected in (False, True):
        assert ours.step("no idea")[0] == arena.step("no idea")[0] == expected
    assert ours.close()[0] == arena.close()[0] == {0: -1, 1: 1}
