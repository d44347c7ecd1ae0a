"""A policy, learned by Harnesser from the game's answers and rewards.

[_ _], naming word1, word2, is legal when:
- the place of word2 in the alphabet is at most 2
- the last of blank 2 of the latest “_: _” for word1 is not 0
- one of these holds:
  - the last of blank 2 of the latest “_: _” for word1 is at most the last of blank 2 of the latest
    “_: _” for word2
  - the last of blank 2 of the latest “_: _” for word2 is 0

A move does this, as the board was before it:
- the entry for word1 becomes all but the last of the entry for word1, if word1 is not word2
- the entry for word2 becomes the entry for word2 followed by the last of the entry for word1, if
  word1 is not word2

A move that fills spot wins if (2, 0) is “3 2 1”. It searches for a way to win, or else to the
board that would be paid most. The worth of a board was fitted to the rewards of practice games.
"""

from __future__ import annotations

import heapq
import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])\s*,?\s*([a-zA-Z])\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
LINE = re.compile(r"(?m)^(A|B|C):(.*)")
BACKGROUND = None
MOST_POSITIONS = 27660
# In thousandths of a reward.
PRICES = {
    "": [[203], [199], [-89]],
    "1": [[156], [153], [-135]],
    "3 2": [[-90], [-93], [285]],
    "2": [[106], [103], [-185]],
    "3": [[6], [3], [48]],
    "3 2 1": [[-136], [-140], [572]],
    "3 1": [[-40], [-43], [2]],
    "2 1": [[60], [57], [-232]],
}
HASTE = 14


def allows(board, word1, word2):
    return (
        letter(word2) <= 2
        and number(last_item(items(lookup(LINE, board, 0, word1, 1)))) != 0
        and (
            number(last_item(items(lookup(LINE, board, 0, word1, 1)))) <= number(last_item(items(lookup(LINE, board, 0, word2, 1))))
            or number(last_item(items(lookup(LINE, board, 0, word2, 1)))) == 0
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def propose_action(board: str) -> str:
    moves = [(action, *parse(action)) for action in legal_actions(board)]
    if len(moves) < 2:
        return moves[0][0] if moves else random_action(board)
    return best_move(board, read_ledger(board), moves, [])[0]


def random_action(board: str) -> str:
    return random.choice(legal_actions(board) or [m[0] for m in all_moves()])


def changes(board, side, grid, move):
    """The cells that a move changes."""
    changed = {}
    word1, word2 = move[2]
    if word1 != word2:
        changed[entry(["a", "b", "c"], word1, 0)] = " ".join(grid.get(entry(["a", "b", "c"], word1, 0), "").split()[:-1])
    if word1 != word2:
        changed[entry(["a", "b", "c"], word2, 0)] = " ".join([*grid.get(entry(["a", "b", "c"], word2, 0), "").split(), last_item(grid.get(entry(["a", "b", "c"], word1, 0), "").split())])
    return {cell: new for cell, new in changed.items() if cell in grid and new is not None}


def outcome(side, grid, spot, held):
    """1 if a move that filled `spot`, which held `held`, has won, or -1 if it has lost."""
    if grid.get((2, 0)) == "3 2 1":
        return 1
    return 0


def moves_in(side, grid):
    """The moves in an imagined position."""
    return [move for move in all_moves() if move[1] and could_play(side, grid, move)]


def could_play(side, grid, move):
    """The rules, as far as they can be told from the board alone."""
    word1, word2 = move[2]
    return (
        letter(word2) <= 2
        and number(last_item(grid.get(entry(["a", "b", "c"], word1, 0), "").split())) != 0
        and (
            number(last_item(grid.get(entry(["a", "b", "c"], word1, 0), "").split())) <= number(last_item(grid.get(entry(["a", "b", "c"], word2, 0), "").split()))
            or number(last_item(grid.get(entry(["a", "b", "c"], word2, 0), "").split())) == 0
        )
    )


def read_ledger(board):
    """The position, laid out as a board."""
    return {
        (0, 0): " ".join(items(lookup(LINE, board, 0, "a", 1))),
        (1, 0): " ".join(items(lookup(LINE, board, 0, "b", 1))),
        (2, 0): " ".join(items(lookup(LINE, board, 0, "c", 1))),
    }


LOST = -1_000_000


def best_move(board: str, grid: Grid, moves: list[Move], earlier: Iterable[Grid]) -> Move:
    """The first move of a way to win, or else of the way to the best board that is found.

    The most promising board is always taken up next. A move back to an earlier board counts
    against its way each time, so that the player does not go round in circles.
    """
    visits = [tuple(each.values()) for each in itertools.islice(earlier, 30)]
    moves = random.sample(moves, len(moves))
    known, order = {tuple(grid.values())}, itertools.count()
    waiting: list[tuple[int, int, int, Grid, Move | None]] = [(0, next(order), 0, grid, None)]
    best, best_worth, effort = moves[0], 2 * LOST, 0
    while waiting and effort < MOST_POSITIONS:
        _, _, worth, grid, first = heapq.heappop(waiting)
        for move in moves if first is None else moves_in("", grid):
            effort += 1
            after, changed, result = play(board, "", grid, move)
            if result > 0:
                return first or move
            if (key := tuple(after.values())) in known:
                continue
            known.add(key)
            gain = sum(price(cell, new) - price(cell, grid[cell]) for cell, new in changed.items())
            cost = HASTE * (1 if first else 1 + visits.count(key) ** 2)
            reached = LOST if result < 0 else worth + gain - cost
            if reached > best_worth:
                best, best_worth = first or move, reached
            if result == 0:
                heapq.heappush(waiting, (-reached, next(order), reached, after, first or move))
    return best


def play(board: str, side: str, grid: Grid, move: Move) -> tuple[Grid, Grid, int]:
    """The board after `move`, the cells that it changes, and 1 if it wins or -1 if it loses."""
    changed = changes(board, side, grid, move)
    filled = (cell for cell, symbol in changed.items() if symbol != BACKGROUND)
    spot, after = next(filled, None) or next(iter(changed), (0, 0)), grid | changed
    return after, changed, outcome(side, after, spot, grid.get(spot))


@cache
def price(cell: Cell, symbol: str) -> int:
    rows = PRICES.get(symbol, [])
    return rows[cell[0]][cell[1]] if cell[0] < len(rows) and cell[1] < len(rows[0]) else 0


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        word1 = match[1].lower()
        word2 = match[2].lower()
        return allows, [word1, word2]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in "ABC" for b in "ABC"]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


def lookup(pattern, board, key_field, key, field):
    """A field of the latest matching line that has this key."""
    found = reversed(records(pattern, board))
    return next((record[field] for record in found if record[key_field] == key), "")


def items(text):
    return ITEM.findall(text)


def last_item(tokens):
    return tokens[-1] if tokens else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def letter(token):
    return ord(token.lower()) - ord("a")


def entry(labels, label, column):
    return labels.index(label) if label in labels else -1, column
