"""A policy, learned by Harnesser from the game's answers and rewards.

[__ __], naming source, target, is legal when:
- source is mine
- target is “.”
- one of these holds:
  - source and target share a row, column or diagonal and the rows down from source to target is -1
  - the distance from source to target is 2 and the number of theirs in the cells between source
    and target is 1

A move does this, as the board was before it:
- source becomes “.”
- target becomes mine
- each spot of the cells between source and target becomes “.”

A move that leaves its own side without another loses. It searches ahead, and expects the best
reply. The worth of a board was fitted to the rewards of practice games.
"""

from __future__ import annotations

import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*([a-zA-Z])(0|[1-9]\d*)\s+([a-zA-Z])(0|[1-9]\d*)\s*\]")
NUMBERED_ACTION = re.compile(r"\[\s*(\d+)\s+(\d+)\s*\]")
ROW = re.compile(r"^\s*\d+\s+\|\s+([^\s|](?:[\s|]+[^\s|]){4})\s*$")
CELL = re.compile(r"[^\s|]")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) \((B|R)\)\. Opponent is \((B|R)\)\.")
ROLES = {"0": {"B": "theirs", "R": "mine"}, "1": {"B": "mine", "R": "theirs"}}
BACKGROUND = "."
MOST_POSITIONS = 3430
# In thousandths of a reward.
PRICES = {
    "mine": [
        [109, 136, 174, 132, 125],
        [172, 222, 231, 214, 188],
        [213, 238, 263, 212, 208],
        [209, 243, 261, 229, 192],
        [196, 223, 283, 220, 183],
    ],
    "theirs": [
        [-242, -200, -282, -226, -224],
        [-228, -193, -209, -191, -199],
        [-229, -182, -185, -164, -182],
        [-205, -136, -171, -153, -174],
        [-147, -83, -163, -95, -172],
    ],
}
BONDS = {
    ("mine", "mine"): [-43, -41, -32, -21],
    ("mine", "theirs"): [18, 18, 23, 29],
    ("theirs", "theirs"): [-8, -6, -15, -21],
}
BASE = -137
NEXT_SIDE = {"0": "1", "1": "0"}
BLOCKED = -1
PASSES = False
HOPEFUL = False


def allows(grid, source, target):
    return (
        grid.get(source) == "mine"
        and grid.get(target) == "."
        and (
            (in_line(source, target) and target[0] - source[0] == -1)
            or (
                distance(source, target) == 2
                and count(grid, between(source, target), "theirs") == 1
            )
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
    changed[target] = "mine"
    for spot in between(source, target):
        changed[spot] = "."
    return {cell: new for cell, new in changed.items() if cell in grid and new is not None}


def outcome(side, grid, spot, held):
    """1 if a move that filled `spot`, which held `held`, has won, or -1 if it has lost."""
    return 0


def moves_in(side, grid):
    """The moves in an imagined position."""
    moves = moves_by_cell(side)
    cells = [cell for cell, symbol in grid.items() if symbol in {"mine"}]
    return [move for cell in cells for move in moves.get(cell, ()) if move[1](grid, *move[2])]


@cache
def moves_by_cell(side):
    moves = {}
    for move in all_moves(side):
        moves.setdefault(move[2][0], []).append(move)
    return moves


def standstill(grid):
    """Positive if the side that moved last wins when nobody can move."""
    return 1


def across(r, c):
    return (4 - r, c)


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
        source = facing(side, (5 - int(match[2]), letter(match[1])))
        target = facing(side, (5 - int(match[4]), letter(match[3])))
        return allows, [source, target]
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := NUMBERED_ACTION.fullmatch(text):
        source = facing(side, (5 - (5 - (int(match[1])) // 5), (int(match[1])) % 5))
        target = facing(side, (5 - (5 - (int(match[2])) // 5), (int(match[2])) % 5))
        return allows, [source, target]
    return None, []


@cache
def all_moves(side):
    actions = [f"[{a}{b} {c}{d}]" for a in "abcde" for b in range(1, 6) for c in "abcde" for d in range(1, 6)]
    return [(action, *parse(action, side)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    rows = last_rows(board, ROW, CELL, 5)
    side = side_of(board)
    roles = ROLES.get(side, {})
    return {facing(side, (r, c)): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}


def facing(side, cell, last=4):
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


def letter(token):
    return ord(token.lower()) - ord("a")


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


@lru_cache(maxsize=256)
def swapped(symbol):
    """The role that the other side sees in place of this one."""
    whose, space, kind = symbol.partition(" ")
    opposites = {"my": "their", "their": "my", "mine": "theirs", "theirs": "mine"}
    return opposites.get(whose, whose) + space + kind


def count(grid, cells, content):
    return [grid.get(cell) for cell in cells].count(content)
