"""A policy for 2048-v0 (1 player).

Harnesser 0.1.0 learned it from the game's answers and rewards.

[_], naming step, is legal when:
- one of these holds:
  - for some X among the board, X is not “.” and the cell reached from X by step is “.”
  - for some X among the board, X is not “.” and the cell reached from X by step is X

A move does this, as the board was before it:
- each spot of (the whole line through X going step, for each X among the last cells going step)
  becomes (the sum of X, for each X among the runs of up to 2 alike in what spot holds but for
  “.”), and then “.”
Chance then puts, on any cell that is “.”: “2” 90% of the time, “4” 10% of the time.
That held for 2049 of 2049 moves of fresh play.

Paying 0.0015 for a move accounts for 97% of the variance of rewards. It searches ahead, and
averages over samples of chance. The worth of a board was fitted to games played on this model.
"""

from __future__ import annotations

import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*((?i:Up|Down|Left|Right|a|d|s|w))\s*\]")
ROW = re.compile(r"^\s*\|\s+([^\s|]{1,5}(?:[\s|]+[^\s|]{1,5}){3})\s+\|\s*$")
CELL = re.compile(r"[^\s|]{1,5}")
ANY_ROW = re.compile(r"^\s*\|\s+[.\d]{1,5}(?:[\s|]+[.\d]{1,5})+\s+\|\s*$")
PLAYER_TAG = re.compile(r"\n\[Player\] ")
GAME = "2048-v0 (1 player)"
TELLTALE = re.compile(r"(?m)^\[GAME\] You are playing \d+ on a 4x4 board\. Your goal is to reach a \d+")
BACKGROUND = "."
CHANCE_ONTO = "."
CHANCE_ADDS = [(["2"], 0.902), (["4"], 0.098)]
SEARCH_DEPTH, CHANCE_SAMPLES = 2, 4
DISCOUNT = 0.9990
# In ten-thousandths of a reward.
PAY_BY_RESULT = {-1: 15, 0: 15, 1: 15}
PAY_BY_SYMBOL = {}
NETWORK_SYMBOLS = [".", "2", "4", "8", "16", "32", "64", "128", "256", "512", "1024", "2048"]
# Pairs of cells, and the worth of each two symbols on any of them.
NETWORK = [
    (
        [((0, 0), (0, 1)), ((0, 0), (1, 0)), ((0, 3), (0, 2)), ((0, 3), (1, 3)),
         ((3, 0), (2, 0)), ((3, 0), (3, 1)), ((3, 3), (2, 3)), ((3, 3), (3, 2))],
        [
            [380, 371, 299, 274, 225, 211, 123, 21, -14, 81, 108, 3],
            [390, 348, 283, 234, 191, 144, 61, -76, -129, -177, -133, 1],
            [367, 285, 310, 224, 155, 127, 88, -25, -125, -90, -77, 2],
            [279, 198, 233, 324, 188, 189, 156, 76, -47, -40, -59, -1],
            [217, 142, 170, 249, 349, 248, 211, 172, 78, 19, 1, 0],
            [196, 118, 128, 176, 239, 339, 269, 258, 169, 82, -26, -1],
            [103, 35, 29, 57, 121, 213, 320, 301, 168, 85, -2, -1],
            [12, -64, -67, -35, 9, 44, 177, 372, 175, 9, 52, 0],
            [3, -61, -65, -47, -34, -11, -20, -11, 308, -19, -113, 0],
            [44, -44, -41, -56, 1, -1, 2, 53, 125, 146, -169, 0],
            [-3, -85, -107, -97, -57, -49, -6, -14, -22, -40, 94, 0],
            [23, -20, -22, -26, -15, -16, -10, -3, 0, 0, 0, 0],
        ],
    ),
    (
        [((0, 1), (0, 2)), ((0, 2), (0, 1)), ((1, 0), (2, 0)), ((1, 3), (2, 3)),
         ((2, 0), (1, 0)), ((2, 3), (1, 3)), ((3, 1), (3, 2)), ((3, 2), (3, 1))],
        [
            [320, 308, 284, 252, 222, 196, 164, 106, 49, 45, 65, 2],
            [308, 264, 229, 198, 161, 121, 92, 39, -45, -81, -64, 0],
            [284, 229, 262, 215, 160, 123, 88, 32, -36, -105, -104, 1],
            [252, 198, 215, 265, 185, 133, 88, 48, -26, -25, -56, -1],
            [222, 161, 160, 185, 273, 141, 119, 63, 63, 4, -20, 1],
            [196, 121, 123, 133, 141, 240, 149, 125, 135, 40, 35, 0],
            [164, 92, 88, 88, 119, 149, 181, 174, 179, 65, 71, 0],
            [106, 39, 32, 48, 63, 125, 174, 214, 234, 72, 17, 0],
            [49, -45, -36, -26, 63, 135, 179, 234, 248, -18, -96, 0],
            [45, -81, -105, -25, 4, 40, 65, 72, -18, 259, -198, 0],
            [65, -64, -104, -56, -20, 35, 71, 17, -96, -198, 26, 0],
            [2, 0, 1, -1, 1, 0, 0, 0, 0, 0, 0, 0],
        ],
    ),
    (
        [((0, 1), (1, 1)), ((0, 2), (1, 2)), ((1, 0), (1, 1)), ((1, 3), (1, 2)),
         ((2, 0), (2, 1)), ((2, 3), (2, 2)), ((3, 1), (2, 1)), ((3, 2), (2, 2))],
        [
            [195, 208, 186, 176, 160, 110, 165, 237, 225, 214, 135, 0],
            [282, 284, 247, 215, 191, 117, 75, 15, -56, -70, -77, 0],
            [311, 289, 306, 242, 198, 141, 70, -33, -116, -121, -136, 0],
            [297, 261, 271, 305, 226, 163, 88, -7, -124, -103, -102, 0],
            [272, 220, 228, 251, 308, 254, 102, -35, -59, -98, -69, 0],
            [224, 189, 193, 184, 241, 379, 144, -9, -67, -15, -25, 0],
            [194, 154, 151, 135, 138, 223, 537, -16, -86, -29, -31, 0],
            [120, 70, 77, 73, 72, 63, 147, 660, -79, -51, -28, 0],
            [97, 40, 48, 41, 52, 32, -46, -65, 659, -98, -73, 0],
            [91, 29, 26, 33, 25, 30, -20, -111, -84, 103, -65, 0],
            [31, -14, -20, -23, -33, 1, -91, -52, -103, -24, 5, 0],
            [1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0],
        ],
    ),
    (
        [((1, 1), (1, 2)), ((1, 1), (2, 1)), ((1, 2), (1, 1)), ((1, 2), (2, 2)),
         ((2, 1), (1, 1)), ((2, 1), (2, 2)), ((2, 2), (1, 2)), ((2, 2), (2, 1))],
        [
            [243, 260, 258, 258, 249, 238, 188, 142, 146, 93, 41, 0],
            [260, 257, 249, 240, 230, 219, 160, 87, 32, -1, -3, 0],
            [258, 249, 260, 254, 234, 222, 156, 64, 31, 0, -15, 0],
            [258, 240, 254, 273, 253, 219, 143, 53, 5, -24, -40, 0],
            [249, 230, 234, 253, 295, 241, 146, 16, 24, -43, -66, 0],
            [238, 219, 222, 219, 241, 282, 195, 1, -8, -33, -62, 0],
            [188, 160, 156, 143, 146, 195, 375, -10, -37, -81, -62, 0],
            [142, 87, 64, 53, 16, 1, -10, 392, -9, -75, -76, 0],
            [146, 32, 31, 5, 24, -8, -37, -9, 96, -65, -104, 0],
            [93, -1, 0, -24, -43, -33, -81, -75, -65, 17, -80, 0],
            [41, -3, -15, -40, -66, -62, -62, -76, -104, -80, 0, 0],
            [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        ],
    ),
]


def allows(grid, step):
    return (
        any(grid.get(each) != "." and grid.get(shift(each, step)) == "." for each in sorted(grid))
        or any(grid.get(each) != "." and grid.get(shift(each, step)) == grid.get(each) for each in sorted(grid))
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(grid, *move)]


def all_actions() -> list[str]:
    return list(dict.fromkeys(move[0] for move in all_moves()))


def propose_action(board: str) -> str:
    require_readable(board)
    moves = [(action, *parse(action)) for action in legal_actions(board)]
    if len(moves) < 2:
        return moves[0][0] if moves else random_action(board)
    return best_move(board, read_grid(board), moves)[0]


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [4] * 4:
        raise unreadable("the latest board to have 4 rows of 4 cells")
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] You are playing 2048 on a 4x4 board. Your goal is to reach a 2048”")


def random_action(board: str) -> str:
    return any_of(legal_actions(board))


def changes(board, side, grid, move):
    """The cells that a move changes."""
    changed = {}
    step = move[2][0]
    for spot in [line(grid, each, step) for each in edge(grid, step)]:
        changed.update(zip(spot, padded([str(sum(numbers(each))) for each in runs(without(contents(grid, spot), "."), 2)], len(spot), ".")))
    return {cell: new for cell, new in changed.items() if cell in grid and new is not None}


def outcome(side, grid, spot, held):
    """1 if a move that filled `spot`, which held `held`, has won, or -1 if it has lost."""
    return 0


def moves_in(side, grid):
    """The moves in an imagined position."""
    return [move for move in all_moves() if move[1] and move[1](grid, *move[2])]


def best_move(board: str, grid: Grid, moves: list[Move]) -> Move:
    moves = random.sample(moves, len(moves))
    return max(moves, key=lambda move: prospect(board, grid, move, SEARCH_DEPTH))


def prospect(board: str, grid: Grid, move: Move, depth: int) -> float:
    """What `move` is paid, and what the best play after it is likely to be."""
    after, changed, result = play(board, "", grid, move)
    paid: float = PAY_BY_RESULT[result]
    for cell, symbol in changed.items() if PAY_BY_SYMBOL else ():
        paid += PAY_BY_SYMBOL.get(symbol, 0) - PAY_BY_SYMBOL.get(grid[cell], 0)
    if result:
        return paid
    if depth == 1:
        return paid + DISCOUNT * worth_of(after)
    values = [
        max((prospect(board, each, it, depth - 1) for it in moves_in("", each)), default=0)
        for each in with_chance(after)
    ]
    return paid + DISCOUNT * sum(values) / len(values)


def with_chance(grid: Grid) -> list[Grid]:
    """Samples of what chance makes of a board. They take the free cells in turn."""
    free = [cell for cell, symbol in grid.items() if symbol == CHANCE_ONTO]
    cells = itertools.cycle(random.sample(free, len(free)))
    drawn = random.choices(CHANCE_ADDS, [share for _, share in CHANCE_ADDS], k=CHANCE_SAMPLES)
    return [grid | {it: new for new, it in zip(added, cells, strict=False)} for added, _ in drawn]


def worth_of(grid: Grid) -> int:
    return sum([table.get((grid.get(a), grid.get(b)), 0) for a, b, table in weighted_pairs()])


@cache
def weighted_pairs() -> list[tuple[Cell, Cell, dict[tuple[str | None, ...], int]]]:
    found = []
    for pairs, rows in NETWORK:
        symbols = itertools.product(NETWORK_SYMBOLS, repeat=2)
        table: dict[tuple[str | None, ...], int]
        table = dict(zip(symbols, itertools.chain(*rows), strict=True))
        found += [(a, b, table) for a, b in pairs]
    return found


def play(board: str, side: str, grid: Grid, move: Move) -> tuple[Grid, Grid, int]:
    """The board after `move`, the cells that it changes, and 1 if it wins or -1 if it loses."""
    changed = changes(board, side, grid, move)
    filled = (cell for cell, symbol in changed.items() if symbol != BACKGROUND)
    spot, after = next(filled, None) or next(iter(changed), (0, 0)), grid | changed
    return after, changed, outcome(side, after, spot, grid.get(spot))


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    grid = read_grid(board)
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        step = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1), "a": (0, -1), "d": (0, 1), "s": (1, 0), "w": (-1, 0)}[match[1].lower()]
        yield nearest(
            [(any(grid.get(each) != "." and grid.get(shift(each, step)) == "." for each in sorted(grid)), f"there is no X among the board for which X is not “.” and the cell reached from X by {match[1]} is “.”")],
            [(any(grid.get(each) != "." and grid.get(shift(each, step)) == grid.get(each) for each in sorted(grid)), f"there is no X among the board for which X is not “.” and the cell reached from X by {match[1]} is X")],
        )
    yield False, "it is not written as this game's actions are, such as [Up]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        step = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1), "a": (0, -1), "d": (0, 1), "s": (1, 0), "w": (-1, 0)}[match[1].lower()]
        return allows, [step]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["Up", "Down", "Left", "Right"]]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-4:])


def view(board, rows):
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}


@lru_cache(maxsize=64)
def read_rows(board):
    return last_drawing(board, ROW, CELL, ANY_ROW, 1)


def lines_back(board):
    """The game's own lines, the latest first. A player may draw a board too."""
    end = len(board)
    while end > 0:
        start = board.rfind("\n[GAME]", 0, end)
        yield from PLAYER_TAG.split(board[start + 1 : end])[0].split("\n")[::-1]
        end = start


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def numbers(tokens):
    return [*map(number, tokens)]


def without(tokens, token):
    return [each for each in tokens if each != token]


def padded(tokens, length, token):
    return tokens + [token] * (length - len(tokens))


def runs(tokens, longest):
    found = []
    for token in tokens:
        if found and found[-1][0] == token and len(found[-1]) < longest:
            found[-1].append(token)
        else:
            found.append([token])
    return found


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def reverse(step):
    return -step[0], -step[1]


def contents(grid, cells):
    return [grid.get(cell, "") for cell in cells]


def edge(grid, step):
    return sorted([(r, c) for r, c in grid if (r + step[0], c + step[1]) not in grid])


def line(grid, cell, step):
    cells = [cell] if cell in grid else []
    for down, right in [step, reverse(step)] if step != (0, 0) else []:
        row, column = cell[0] + down, cell[1] + right
        while (row, column) in grid:
            cells.append((row, column))
            row, column = row + down, column + right
    return cells


def last_drawing(board, row, cell, any_row, least):
    """The cells in each line of the latest drawing. A line of another width has none."""
    rows = []
    for text in lines_back(board):
        if match := row.match(text := text.rstrip() + " "):
            rows.append([each.strip() or " " for each in cell.findall(match[1])])
        elif any_row.match(text):
            rows.append([])
        elif any(map(str.isalnum, text)):
            if len(rows) - rows.count([]) >= least:
                break
            if rows == [[]]:  # One such line is no board.
                rows = []
    return rows[::-1]


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


def nearest(*cases):
    """The first failure of the case that holds for longest. Each is a list of conditions."""
    failures = [[at for at, (holds, _) in enumerate(case) if not holds] for case in cases]
    if [] in failures:
        return True, ""
    best = max(range(len(cases)), key=lambda it: (failures[it][0], -len(failures[it])))
    return cases[best][failures[best][0]]
