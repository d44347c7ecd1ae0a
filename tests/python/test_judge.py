"""The judge passes right harnesses, and names what is wrong with wrong ones."""

import pytest
from cases import beyond_grids, narrow_syntax
from cases.spiel_breakthrough import Breakthrough
from judge import judge
from notations.game import Notation

AUCTION = r"""
import re

def cash(board):
    return int(re.search(r"Cash: (\d+)", board)[1])

def is_legal_action(board, action):
    found = re.fullmatch(r"\[bid ([1-9]\d*(\.\d\d)?)\]", action.strip())
    return bool(found) and float(found[1]) <= cash(board)

def propose_action(board):
    return "[bid 1]"

def legal_actions(board):
    cents = [f"[bid {n / 100:.2f}]" for n in range(100, 100 * cash(board) + 1)]
    return [f"[bid {n}]" for n in range(1, cash(board) + 1)] + cents
"""

BREAKTHROUGH = r"""
def legal_actions(board):
    *_, turn = lines = board.splitlines()
    grid = {(c, int(row[0])): it for row in lines[3:11] for c, it in enumerate(row[1:])}
    mine, theirs, ahead = ("b", "w", -1) if "Black" in turn else ("w", "b", 1)
    moves = []
    for (c, r), piece in grid.items():
        for side in (-1, 0, 1) if piece == mine else ():
            there = grid.get((c + side, r + ahead))
            if there == "." or (side and there == theirs):
                star = "*" * (there == theirs)
                moves.append(f"{chr(97 + c)}{r}{chr(97 + c + side)}{r + ahead}{star}")
    return moves

def is_legal_action(board, action):
    return action.strip() in legal_actions(board)

def propose_action(board):
    return legal_actions(board)[0]
"""

# Written from the text of variant 16, which ignores case. This harness does not, and need not.
TICKETS = r"""
def legal_actions(board):
    cells = [f"place {letter}{row}" for letter in "ABC" for row in range(1, 5)]
    return [*cells, *(f"mark {it}" for it in board.split("Tickets:")[1].split()), "swap"]

def is_legal_action(board, action):
    return action.strip() in legal_actions(board)

def propose_action(board):
    return "swap"
"""

GAMES = {AUCTION: narrow_syntax.Auction, BREAKTHROUGH: Breakthrough, TICKETS: lambda: Notation(16)}
NAMES = {AUCTION: "auction", BREAKTHROUGH: "breakthrough", TICKETS: "tickets"}
LOWER = "action.strip().lower() in map(str.lower, legal_actions(board))"


@pytest.mark.parametrize(
    ("source", "old", "new", "kinds"),
    [
        (AUCTION, "", "", set()),
        (AUCTION, r"(\.\d\d)?", "", {"false reject"}),
        (AUCTION, r"(\.\d\d)?", r"(\.\d+)?", {"false accept"}),
        (AUCTION, r"[1-9]\d*", r"\d+", {"false accept"}),
        (AUCTION, "re.fullmatch", "re.match", {"false accept"}),
        (AUCTION, "<= cash(board)", "<= cash(board) + 1", {"false accept"}),
        (AUCTION, " + cents", "", {"not listed"}),
        (AUCTION, " + cents", " + cents + cents[:1]", {"listed twice"}),
        (AUCTION, "range(100,", "range(0,", {"listed illegal"}),
        (AUCTION, '"[bid 1]"', '"[bid 0]"', {"illegal proposal"}),
        (AUCTION, "Cash: ", "Gold: ", {"fault"}),
        (BREAKTHROUGH, "", "", set()),
        (BREAKTHROUGH, " or (side and there == theirs)", "", {"false reject", "not listed"}),
        (BREAKTHROUGH, "action.strip()", "action.strip().lower()", {"false accept"}),
        (TICKETS, "", "", set()),
        (TICKETS, "action.strip() in legal_actions(board)", LOWER, set()),
        (TICKETS, '"swap"]', '"swap", "SWAP"]', {"listed misspelt", "listed twice"}),
    ],
    ids=lambda it: NAMES.get(it, it) if isinstance(it, str) else "",
)
def test_the_judge_names_each_kind_of_mistake(source, old, new, kinds, tmp_path):
    assert old in source
    path = tmp_path / "harness.py"
    path.write_text(source.replace(old, new))
    positions = 45 if source is BREAKTHROUGH else 12
    assert {it.kind for it in judge(GAMES[source](), path, positions)} == kinds


@pytest.mark.parametrize("name", ["Blocks", "Manor", "Shop", "Jugs", "Taxi"])
def test_a_case_beyond_grids_plays_by_its_oracle(name):
    game = getattr(beyond_grids, name)()
    game.reset(1, 0)
    assert "invalid_move" in game.step("nonsense")[1]
    for _ in range(3):
        assert game.get_observation()[1]
        assert game.step(game.oracle()[0])[1] == {}
