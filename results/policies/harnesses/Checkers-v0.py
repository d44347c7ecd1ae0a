"""A policy, learned by Harnesser from the game's answers and rewards.

[_ _ _ _], naming source, target, is legal when:
- source is mine
- source and target share a diagonal
- the distance from source to target is at most 2
- target is “.”
- the number of “.” in the cells between source and target is 0
- the number of mine in the cells between source and target is 0
- one of these holds:
  - the rows down from source to target is at most -1
  - source is “my R”

A move does this, as the board was before it:
- source becomes “.”
- target becomes what is on source
- each spot of the cells between source and target becomes “.”
- target becomes “my R”, if the row of target is 0

A move that leaves its own side without another draws. It searches ahead, and expects the best
reply. The worth of a board was fitted to the rewards of practice games.
"""

from __future__ import annotations

import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*(0|[1-9]\d*)\s+(0|[1-9]\d*)\s+(0|[1-9]\d*)\s+(0|[1-9]\d*)\s*\]")
ROW = re.compile(r"^\s*\d+\s+\|\s+([^\s|](?:[\s|]+[^\s|]){7})\s*$")
CELL = re.compile(r"[^\s|]")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) playing a game of Checkers as (Black|Red)\.")
ROLES = {
    "0": {"B": "their R", "R": "my R", "b": "their r", "r": "my r"},
    "1": {"B": "my R", "R": "their R", "b": "my r", "r": "their r"},
}
BACKGROUND = "."
MOST_POSITIONS = 770
# In thousandths of a reward.
PRICES = {
    "my r": [
        [96, 104, 90, 98, 93, 77, 98, 89],
        [111, 107, 94, 90, 84, 106, 104, 65],
        [128, 101, 100, 104, 103, 78, 96, 88],
        [115, 116, 125, 112, 108, 114, 111, 132],
        [111, 130, 132, 130, 124, 121, 107, 147],
        [140, 124, 143, 152, 152, 134, 139, 143],
        [139, 121, 150, 149, 135, 127, 127, 121],
        [145, 176, 151, 150, 146, 111, 140, 145],
    ],
    "their r": [
        [-132, -142, -151, -124, -135, -110, -142, -160],
        [-120, -104, -120, -126, -110, -103, -113, -115],
        [-130, -105, -104, -108, -113, -108, -109, -117],
        [-115, -109, -104, -115, -122, -101, -104, -116],
        [-129, -94, -112, -103, -103, -115, -100, -112],
        [-134, -118, -91, -99, -91, -88, -110, -102],
        [-161, -93, -82, -88, -107, -102, -96, -160],
        [-99, -89, -82, -79, -81, -78, -90, -93],
    ],
    "my R": [
        [141, 167, 153, 161, 171, 193, 159, 196],
        [175, 150, 165, 154, 178, 166, 189, 145],
        [140, 151, 165, 173, 157, 186, 165, 195],
        [152, 165, 158, 166, 173, 175, 190, 148],
        [159, 144, 151, 157, 147, 178, 184, 170],
        [177, 139, 179, 166, 219, 158, 239, 246],
        [152, 153, 185, 166, 175, 186, 196, 172],
        [182, 164, 196, 195, 224, 229, 228, 200],
    ],
    "their R": [
        [-82, -81, -90, -93, -83, -64, -113, -88],
        [-85, -95, -117, -101, -109, -105, -77, -106],
        [-133, -128, -115, -111, -152, -90, -145, -145],
        [-137, -134, -122, -136, -122, -113, -138, -147],
        [-118, -132, -122, -129, -121, -106, -156, -172],
        [-144, -106, -124, -124, -122, -117, -150, -142],
        [-112, -121, -110, -128, -131, -139, -138, -155],
        [-109, -119, -126, -131, -138, -138, -157, -125],
    ],
}
BONDS = {
    ("my r", "my r"): [-13, -13, -8, -8, -7, -9, -12],
    ("my r", "their r"): [-1, 1, 1, 1, 0, 2, 1],
    ("my r", "my R"): [-26, -23, -20, -22, -23, -21, -20],
    ("my r", "their R"): [-18, -17, -13, -13, -9, -8, -14],
    ("their r", "their r"): [3, 7, 6, 6, 5, 8, 7],
    ("their r", "my R"): [7, 9, 8, 8, 6, 5, 7],
    ("their r", "their R"): [26, 25, 24, 23, 25, 26, 26],
    ("my R", "my R"): [-71, -64, -63, -57, -54, -61, -55],
    ("my R", "their R"): [15, 7, 6, 2, 2, 1, 0],
    ("their R", "their R"): [29, 29, 32, 33, 33, 24, 20],
}
BASE = -45
NEXT_SIDE = {"0": "1", "1": "0"}
BLOCKED = 0
PASSES = False
HOPEFUL = False


def could_be_legal(source, target):
    return diagonal(source, target) and distance(source, target) <= 2


def allows(grid, source, target):
    return (
        owner(grid, source) == "mine"
        and grid.get(target) == "."
        and count(grid, between(source, target), ".") == 0
        and count(grid, between(source, target), "mine") == 0
        and (
            target[0] - source[0] <= -1
            or grid.get(source) == "my R"
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action, side_of(board))
    return rule is not None and rule(read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    grid = read_grid(board)
    return [action for action, rule, move in all_moves(side_of(board)) if rule(grid, *move)]


def propose_action(board: str) -> str:
    moves = [(action, *parse(action, side_of(board))) for action in legal_actions(board)]
    if len(moves) < 2:
        return moves[0][0] if moves else random_action(board)
    return best_move(board, side_of(board), read_grid(board), moves)[0]


def random_action(board: str) -> str:
    grid = read_grid(board)
    moves = all_moves(side_of(board))
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(grid, *move):
            return action
    return random.choice(legal_actions(board) or [m[0] for m in all_moves(side_of(board))])


def changes(board, side, grid, move):
    """The cells that a move changes."""
    changed = {}
    source, target = move[2]
    changed[source] = "."
    changed[target] = grid.get(source)
    for spot in between(source, target):
        changed[spot] = "."
    if target[0] == 0:
        changed[target] = "my R"
    return {cell: new for cell, new in changed.items() if cell in grid and new is not None}


def outcome(side, grid, spot, held):
    """1 if a move that filled `spot`, which held `held`, has won, or -1 if it has lost."""
    return 0


def moves_in(side, grid):
    """The moves in an imagined position."""
    moves = moves_by_cell(side)
    cells = [cell for cell, symbol in grid.items() if symbol in {"my R", "my r"}]
    return [move for cell in cells for move in moves.get(cell, ()) if move[1](grid, *move[2])]


@cache
def moves_by_cell(side):
    moves = {}
    for move in all_moves(side):
        moves.setdefault(move[2][0], []).append(move)
    return moves


def standstill(grid):
    """Positive if the side that moved last wins when nobody can move."""
    return count(grid, grid, "mine") - count(grid, grid, "theirs")


def across(r, c):
    return (7 - r, c)


WON, SETTLED, BEST_HOPE = 1_000_000, 900_000, 3_000


def best_move(board: str, side: str, grid: Grid, moves: list[Move]) -> Move:
    tree, worth = Tree(board, side), BASE + gain(dict.fromkeys(grid, ""), grid, True)
    shuffled = random.sample(moves, len(moves))
    options = {tree.after(grid, True, worth, move): move for move in shuffled}
    values = tree.deepen(list(options), tree.minimax)
    safe = [node for node, value in values.items() if value > -SETTLED]
    if HOPEFUL and len(safe) > 1 and max(values.values()) < SETTLED:
        values = tree.deepen(safe, lambda node, depth, _: tree.expectation(node, depth))
    return options[max(values, key=values.__getitem__)]


class OutOfEffort(Exception):
    pass


class Node:
    """The board after a move, as its mover sees it. `worth` is always to the planning side."""

    def __init__(self, grid: Grid, is_mine: bool, worth: float, is_over: bool) -> None:
        self.grid, self.is_mine, self.worth, self.is_over = grid, is_mine, worth, is_over
        self.children: list[Node] = []


class Tree:
    def __init__(self, board: str, side: str) -> None:
        self.board, self.sides = board, (NEXT_SIDE.get(side, side), side)
        self.known: dict[tuple[object, ...], Node] = {}
        self.effort, self.met_horizon = 0.0, False

    def deepen(
        self, nodes: list[Node], search: Callable[[Node, int, float], float]
    ) -> dict[Node, float]:
        """The value of each node, at the greatest depth that the effort allows."""
        values, self.effort = {node: node.worth for node in nodes}, 0
        for depth in range(1, 100):
            if max(values.values()) > SETTLED or self.effort > MOST_POSITIONS / 2:
                break
            deeper, floor, self.met_horizon = {}, float(-SETTLED), False
            try:
                for node in sorted(nodes, key=values.__getitem__, reverse=True):
                    deeper[node] = search(node, depth, floor)
                    # Hope needs to know of every move whether it loses, and not only of the best.
                    floor = floor if HOPEFUL else max(floor, deeper[node])
            except OutOfEffort:
                break
            values = deeper
            if not self.met_horizon:
                break
        return values

    def minimax(self, node: Node, depth: int, floor: float, ceiling: float = SETTLED) -> float:
        """The value with best play by both sides, or a bound on it outside floor and ceiling."""
        if not self.opens(node, depth):
            return node.worth
        best: float = WON if node.is_mine else -WON
        for child in node.children:
            if node.is_mine:
                best = min(best, self.minimax(child, depth - 1, floor, min(ceiling, best)))
            else:
                best = max(best, self.minimax(child, depth - 1, max(floor, best), ceiling))
            if best <= floor if node.is_mine else best >= ceiling:
                break
        if abs(best) > SETTLED:
            # Each move takes a little off, so that wins come soon and losses late.
            node.worth, node.is_over = best - (1 if best > 0 else -1), True
            return node.worth
        return best

    def expectation(self, node: Node, depth: int) -> float:
        """The value with best play against an opponent who moves at random."""
        if not self.opens(node, depth):
            return max(-BEST_HOPE, min(node.worth, BEST_HOPE))
        values = [self.expectation(child, depth - 1) for child in node.children]
        return 0.99 * (sum(values) / len(values) if node.is_mine else max(values))

    def opens(self, node: Node, depth: int) -> bool:
        """Whether to search on from `node`, which then has its children, the likeliest first."""
        self.effort += 0.1
        if node.is_over or depth == 0:
            self.met_horizon |= not node.is_over
            return False
        if self.effort > MOST_POSITIONS:
            raise OutOfEffort
        if not node.children and (result := self.grow(node)) is not None:
            node.worth, node.is_over = result * (WON if node.is_mine else -WON), True
        return not node.is_over

    def grow(self, node: Node) -> int | None:
        """Gives `node` its children, or else returns its mover's result."""
        grid, is_mine, mover = opposite(node.grid), not node.is_mine, self.sides[node.is_mine]
        moves = moves_in(self.sides[is_mine], grid)
        if not moves and PASSES and moves_in(mover, node.grid):
            node.children = [Node(grid, is_mine, node.worth, False)]
        elif not moves:
            return max(-1, min(standstill(node.grid), 1))
        elif BLOCKED is not None and not moves_in(mover, node.grid):
            return BLOCKED
        else:
            node.children = [self.after(grid, is_mine, node.worth, move) for move in moves]
            node.children.sort(key=lambda child: child.worth, reverse=is_mine)
        return None

    def after(self, grid: Grid, is_mine: bool, worth: float, move: Move) -> Node:
        self.effort += 1
        after, changed, result = play(self.board, self.sides[is_mine], grid, move)
        key = (is_mine, *after.values())
        if key not in self.known:
            won = WON if is_mine else -WON
            worth = result * won if result else worth + gain(grid, changed, is_mine)
            self.known[key] = Node(after, is_mine, worth, result != 0)
        return self.known[key]


def opposite(grid: Grid) -> Grid:
    """The board as the other side sees it."""
    return dict(itertools.starmap(mirrored, grid.items()))


@cache
def mirrored(cell: Cell, symbol: str) -> tuple[Cell, str]:
    return across(*cell), swapped(symbol)


def gain(grid: Grid, changed: Grid, is_mine: bool) -> int:
    """What the planning side gains when these cells change on the mover's board."""
    total, grid = 0, grid.copy()
    for cell, symbol in changed.items():
        old = grid.pop(cell)
        if old != symbol:
            total += worth_of(grid, cell, symbol, is_mine) - worth_of(grid, cell, old, is_mine)
        grid[cell] = symbol
    return total


def worth_of(others: Grid, cell: Cell, symbol: str, is_mine: bool) -> int:
    own, bonds = ties(cell, symbol, is_mine)
    return own + sum(map(bonds.get, others.items(), itertools.repeat(0))) if bonds else own


@cache
def ties(cell: Cell, symbol: str, is_mine: bool) -> tuple[int, dict[tuple[Cell, str], int]]:
    """A piece's price, and its bond with each piece that another cell might hold."""
    if not is_mine:
        own, bonds = ties(*mirrored(cell, symbol), True)
        return own, {mirrored(*piece): bond for piece, bond in bonds.items()}
    bonds = {}
    for other, rows in PRICES.items():
        by_distance = BONDS.get((symbol, other)) or BONDS.get((other, symbol), [])
        for there in itertools.product(range(len(rows)), range(len(rows[0]))):
            if 0 < (gap := distance(cell, there)) <= len(by_distance):
                bonds[there, other] = by_distance[gap - 1]
    return price(cell, symbol), bonds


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
def parse(action, side):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        source = facing(side, (int(match[1]), int(match[2])))
        target = facing(side, (int(match[3]), int(match[4])))
        if could_be_legal(source, target):
            return allows, [source, target]
    return None, []


@cache
def all_moves(side):
    actions = [f"[{a} {b} {c} {d}]" for a in range(8) for b in range(8) for c in range(8) for d in range(8)]
    moves = [(action, *parse(action, side)) for action in actions]
    return [move for move in moves if move[1]]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 8)
    side = side_of(board)
    roles = ROLES.get(side, {})
    return {facing(side, (r, c)): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}


def facing(side, cell, last=7):
    """Turns the board for one side, so that both face the same way."""
    return (last - cell[0], cell[1]) if side == "1" else cell


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYER_LINE.search(board)) else ""


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]


def distance(a, b):
    return max(abs(b[0] - a[0]), abs(b[1] - a[1]))


def straight(a, b):
    return (a[0] == b[0]) != (a[1] == b[1])


def diagonal(a, b):
    return abs(b[0] - a[0]) == abs(b[1] - a[1]) != 0


def in_line(a, b):
    return straight(a, b) or diagonal(a, b)


def heading(a, b):
    return (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])


@lru_cache(maxsize=8192)
def between(a, b):
    down, right = heading(a, b)
    steps = range(1, min(distance(a, b), 99) if in_line(a, b) else 0)
    return [(a[0] + n * down, a[1] + n * right) for n in steps]


def owner(grid, cell):
    """Whose piece is on `cell`, or else what is there."""
    symbol = grid.get(cell)
    if symbol and symbol.startswith(("my ", "their ")):
        return "mine" if symbol[0] == "m" else "theirs"
    return symbol


@lru_cache(maxsize=256)
def swapped(symbol):
    """The role that the other side sees in place of this one."""
    whose, space, kind = symbol.partition(" ")
    opposites = {"my": "their", "their": "my", "mine": "theirs", "theirs": "mine"}
    return opposites.get(whose, whose) + space + kind


def count(grid, cells, content):
    return [owner(grid, cell) for cell in cells].count(content)
