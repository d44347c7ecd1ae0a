"""A policy for WildTicTacToe-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers and rewards.

[_ _], naming cell, word, is legal when:
- cell is “empty”

A move does this, as the board was before it:
- cell becomes word
That held for 1297 of 1297 moves of fresh play.

A move that fills spot wins if the longest line of one symbol through spot in the eight ways is 3.
It searches ahead for forced wins and losses, and otherwise expects any reply. The worth of a board
was fitted to the rewards of practice games.
"""

from __future__ import annotations

import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*((?i:[OX]))\s+(\d+)\s*\]")
ROW = re.compile(r"^\s*([^\s|](?:[\s|]+[^\s|]){2})\s*$")
CELL = re.compile(r"[^\s|]")
ANY_ROW = re.compile(r"^\s*[\dOX](?:[\s|]+[\dOX])+\s*$")
PLAYER_TAG = re.compile(r"\n\[Player \d+\] ")
GAME = "WildTicTacToe-v0 (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in Wild")
EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
BACKGROUND = "empty"
MOST_POSITIONS = 6350
# In thousandths of a reward.
PRICES = {
    "O": [[-69, -7, -130], [-132, -219, -108], [-110, -110, -112]],
    "X": [[232, -34, -65], [7, -21, -149], [13, -78, -20]],
}
BONDS = {
    ("O", "O"): [0, 41],
    ("O", "X"): [-5, 20],
    ("X", "X"): [4, 6],
}
BASE = 150
NEXT_SIDE = {"0": "1", "1": "0"}
BLOCKED = None
PASSES = False
HOPEFUL = True


def allows(grid, cell, word):
    return grid.get(cell) == "empty"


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
    return best_move(board, side_of(board), read_grid(board), moves)[0]


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [3] * 3:
        raise unreadable("the latest board to have 3 rows of 3 cells")
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] You are Player _ in Wild” that names the side to move as 0 or 1")


def random_action(board: str) -> str:
    return any_of(legal_actions(board))


def changes(board, side, grid, move):
    """The cells that a move changes."""
    changed = {}
    cell, word = move[2]
    changed[cell] = word.upper()
    return {cell: new for cell, new in changed.items() if cell in grid and new is not None}


def outcome(side, grid, spot, held):
    """1 if a move that filled `spot`, which held `held`, has won, or -1 if it has lost."""
    if longest_run(grid, spot, EIGHT_WAYS) == 3:
        return 1
    return 0


def moves_in(side, grid):
    """The moves in an imagined position."""
    moves = moves_by_cell()
    cells = [cell for cell, symbol in grid.items() if symbol in {"empty"}]
    return [move for cell in cells for move in moves.get(cell, ()) if move[1](grid, *move[2])]


@cache
def moves_by_cell():
    moves = {}
    for move in all_moves():
        moves.setdefault(move[2][0], []).append(move)
    return moves


def standstill(grid):
    """Positive if the side that moved last wins when nobody can move."""
    return 0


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


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    grid = read_grid(board)
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        cell, word = nth_cell(int(match[2]), [range(3)] * 3), match[1].lower()
        yield grid.get(cell) == "empty", f"cell {match[2]} is {described(grid.get(cell))}, not empty"
    yield False, "it is not written as this game's actions are, such as [O 2]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        cell, word = nth_cell(int(match[2]), [range(3)] * 3), match[1].lower()
        return allows, [cell, word]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in ["X", "O"] for b in range(9)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-3:])


def view(board, rows):
    return {(r, c): s if s in ["O", "X"] else "empty" for r, row in enumerate(rows) for c, s in enumerate(row)}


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


@lru_cache(maxsize=64)
def side_of(board):
    return plain(found[1]) if (found := TURN.search(board)) else ""


def across(r, c):
    """Where a cell of one side's view lies in the other's."""
    return r, c


@lru_cache(maxsize=4096)
def swapped(symbol):
    whose, space, kind = (symbol or "").partition(" ")
    opposites = {"my": "their", "their": "my"} if space else {"mine": "theirs", "theirs": "mine"}
    return symbol and opposites.get(whose, whose) + space + kind


def reverse(step):
    return -step[0], -step[1]


def distance(a, b):
    return max(abs(b[0] - a[0]), abs(b[1] - a[1]))


def longest_run(grid, cell, ways):
    symbol, longest = grid.get(cell, ""), 1
    for down, right in ways:
        if (down, right) > (0, 0):
            ahead = behind = 1
            while grid.get((cell[0] + ahead * down, cell[1] + ahead * right)) == symbol:
                ahead += 1
            while grid.get((cell[0] - behind * down, cell[1] - behind * right)) == symbol:
                behind += 1
            longest = max(longest, ahead + behind - 1)
    return longest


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


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def nth_cell(index, rows, upward=False):
    """The cell with this number, counting along the columns that each row has."""
    for row in sorted(range(len(rows)), reverse=upward):
        if 0 <= index < len(rows[row]):
            return row, rows[row][index]
        index -= len(rows[row])
    return -9, -9


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


def described(symbol):
    whose, _, kind = (symbol or "").partition(" ")
    if kind and whose in ("my", "their"):
        return f"your “{kind}”" if whose == "my" else f"your opponent's “{kind}”"
    plain = {None: "off the board", "mine": "yours", "theirs": "your opponent's", "empty": "empty"}
    return plain.get(symbol, f"“{symbol}”" if whose or kind else "empty")
