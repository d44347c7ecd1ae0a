"""A policy for Nim-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers and rewards.

[_ _], naming n1, n2, is legal when:
- n2 is not 0
- n2 is at most the ? in “pile {n1}: ?”

A move does this, as the board was before it:
- the cell in row the place of n1 in ['0', '1', '2'] and column 0 becomes the cell in row the place
  of n1 in ['0', '1', '2'] and column 0 minus n2
That held for 1285 of 1285 moves of fresh play.

It searches ahead, and expects the best reply. The worth of a board was fitted to the rewards of
practice games.
"""

from __future__ import annotations

import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*(\d+)\s+(\d+)\s*\]")
GAME = "Nim-v0 (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] Welcome to Nim, Player (\d+)!")
ANY, ALL, LAST, LAST_LIST = range(4)
BACKGROUND = None
MOST_POSITIONS = 21560
# In thousandths of a reward.
PRICES = {
    "0": [[14], [7], [5]],
    "1": [[47], [13], [12]],
    "3": [[-11], [1], [14]],
    "2": [[-19], [26], [-14]],
    "4": [[0], [-15], [6]],
    "5": [[13], [9], [21]],
}
BONDS = {
}
BASE = 4
NEXT_SIDE = {"0": "1", "1": "0"}
BLOCKED = None
PASSES = False
HOPEFUL = False


def allows(board, n1, n2):
    return n2 != 0 and n2 <= number(PILE_2(board, str(n1), LAST))


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves(stretch(board)) if rule(board, *move)]


def stretch(board):
    """How much larger than usual an amount can be in this position."""
    needed = [0]
    moves = [move for _, rule, move in all_moves() if rule is allows]
    needed += [number(PILE_2(board, str(n1), LAST)) - 7 for n1, n2 in moves]
    return max(needed)


def all_actions() -> list[str]:
    return list(dict.fromkeys(move[0] for move in all_moves()))


def propose_action(board: str) -> str:
    require_readable(board)
    moves = [(action, *parse(action)) for action in legal_actions(board)]
    if len(moves) < 2:
        return moves[0][0] if moves else random_action(board)
    return best_move(board, side_of(board), read_ledger(board), moves)[0]


@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] Welcome to Nim, Player _!” that names the side to move as 0 or 1")
    if not PILE_2(board):
        raise unreadable("a line like “pile _: _”")


def random_action(board: str) -> str:
    return any_of(legal_actions(board))


def changes(board, side, grid, move):
    """The cells that a move changes."""
    changed = {}
    n1, n2 = move[2]
    changed[(place(["0", "1", "2"], str(n1)), 0)] = str(number(grid.get((place(["0", "1", "2"], str(n1)), 0))) - n2)
    return {cell: new for cell, new in changed.items() if cell in grid and new is not None}


def outcome(side, grid, spot, held):
    """1 if a move that filled `spot`, which held `held`, has won, or -1 if it has lost."""
    return 0


def moves_in(side, grid):
    """The moves in an imagined position."""
    return [move for move in all_moves() if move[1] and could_play(side, grid, move)]


def could_play(side, grid, move):
    """The rules, as far as they can be told from the board alone."""
    n1, n2 = move[2]
    return n2 != 0 and n2 <= number(grid.get((place(["0", "1", "2"], str(n1)), 0), ""))


def standstill(grid):
    """Positive if the side that moved last wins when nobody can move."""
    return 1


def read_ledger(board):
    """The position, laid out as a board."""
    return {
        (0, 0): PILE_2(board, "0", LAST),
        (1, 0): PILE_2(board, "1", LAST),
        (2, 0): PILE_2(board, "2", LAST),
    }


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
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        n1, n2 = int(match[1]), int(match[2])
        yield n2 != 0, f"{n2} is not allowed as part 2 of this action"
        yield n2 <= number(PILE_2(board, str(n1), LAST)), f"{n2} is over the {PILE_2(board, str(n1), LAST) or '?'} in “pile {n1}: {PILE_2(board, str(n1), LAST) or '?'}”" if PILE_2(board, str(n1)) else f"the text does not say “pile {n1}: _”"
    yield False, "it is not written as this game's actions are, such as [0 1]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        n1, n2 = int(match[1]), int(match[2])
        return allows, [n1, n2]
    return None, []


@lru_cache(maxsize=32)
def all_moves(extra=0):
    actions = [f"[{a} {b}]" for a in range(5) for b in range(1, 8 + extra)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def side_of(board):
    return plain(found[1]) if (found := TURN.search(board)) else ""


def across(r, c):
    """Where a cell of one side's view lies in the other's."""
    return r, c


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


@lru_cache(maxsize=4096)
def swapped(symbol):
    whose, space, kind = (symbol or "").partition(" ")
    opposites = {"my": "their", "their": "my"} if space else {"mine": "theirs", "theirs": "mine"}
    return symbol and opposites.get(whose, whose) + space + kind


def place(tokens, token):
    return tokens.index(token) if token in tokens else -9


def reverse(step):
    return -step[0], -step[1]


def distance(a, b):
    return max(abs(b[0] - a[0]), abs(b[1] - a[1]))


def relation(read, *settings, colours=False, **options):
    """A function that gives the facts with the words that it is given as keys. With ALL or LAST in
    the place of a key, it gives that field of all such facts, or of the last."""

    @lru_cache(maxsize=32)
    def index(board, fields):
        if not fields:
            return {(): read(board if colours else uncoloured(board), *settings, **options)}
        found = {}
        for row in index(board, ())[()]:
            for words in set(itertools.product(*[members(row[at]) for at in fields])):
                found.setdefault(words, []).append(row)
        return found

    def select(board, *keys):
        fields = tuple([at for at, key in enumerate(keys) if isinstance(key, str)])
        rows = index(board, fields).get(tuple([keys[at] for at in fields]), [])
        if ALL in keys:
            return [word for row in rows for word in members(row[keys.index(ALL)])]
        if LAST in keys:
            return rows[-1][keys.index(LAST)] if rows else ""
        if LAST_LIST in keys:
            return rows[-1][keys.index(LAST_LIST)] if rows else []
        return rows

    return select


def members(field):
    return [field] if isinstance(field, str) else field


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


@lru_cache(maxsize=64)
def uncoloured(board):
    return re.sub(r"\x1b\[[0-9;]*m", "", board) if "\x1b" in board else board


def lines(board, pattern, rest=None, last_run=False):
    """The groups of each match and the number of its line. `rest` reads the last group."""
    rows = []
    start, number = 0, 1
    for match in re.finditer(pattern, board):
        gap = board.count("\n", start, start := match.start())
        if last_run and gap > 2:
            rows = []
        fields = [plain(field) for field in match.groups()]
        if rest:
            fields[-1] = rest(match.groups()[-1])
        rows.append((*fields, str(number := number + gap)))
    return rows


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


PILE_2 = relation(lines, r"(?m)^[ \t]*pile (\d+): (\d+)")
