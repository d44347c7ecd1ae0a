"""A policy for minesweeper (1 player, rows=8, cols=8, num_mines=10, max_turns=100).

Harnesser 0.1.0 learned it from the game's answers and rewards.

[_ _], naming cell, is legal when:
- cell is “.”

Some cells that show “.” hide a hazard. The number on a spot counts the hazards in the cells one
step from spot in the eight ways.

That held for 11690 of 11690 clues of fresh play. It samples hidden states that fit every clue so
far, and plays the move that does well in most of them.
"""

from __future__ import annotations

import itertools
import math
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(\d+)\s(\d+)\]")
ROW = re.compile(r"^\s*\d+\s+(\S(?:\s+\S){7})\s*$")
CELL = re.compile(r"\S")
ANY_ROW = re.compile(r"^\s*\d+\s+[.\d](?:\s+[.\d])+\s*$")
PLAYER_TAG = re.compile(r"\n\[Player \d+\] ")
GAME = "minesweeper (1 player, rows=8, cols=8, num_mines=10, max_turns=100)"
TELLTALE = re.compile(r"(?m)^\[GAME\] This is Minesweeper, with \d+ mines\. Open every other cell within \d+ moves\.")
EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
COVERED = "."
DENSITY = 0.167


def allows(grid, cell):
    return grid.get(cell) == "."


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
    return best_move(board, moves)[0]


@lru_cache(maxsize=64)
def require_readable(board):
    if [len(row) for row in read_rows(board)] != [0, 8, 8, 8, 8, 8, 8, 8, 8]:
        raise unreadable("the latest board to have 8 rows of 8 cells")
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] This is Minesweeper, with 10 mines. Open every other cell within 101 moves.”")


def random_action(board: str) -> str:
    grid = read_grid(board)
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(grid, *move))
    return next(hits, "") or any_of(legal_actions(board))


def counted_by(grid, spot):
    return around(spot, EIGHT_WAYS)


def clues_in(board: str) -> list[Clue]:
    grid = read_grid(board)
    clues = [clue_of(grid, spot) for spot, symbol in grid.items() if symbol != COVERED]
    return [clue for clue in clues if clue[0]]


def clue_of(grid: Grid, spot: Cell) -> Clue:
    cells = [cell for cell in counted_by(grid, spot) if grid.get(cell) == COVERED]
    return cells, lambda values: sum(values) == number(grid[spot])


def prior(unknown: Cell, moves: list[Move]) -> dict[int, float]:
    return {0: 1 - DENSITY, 1: DENSITY}


def bet(move: Move) -> tuple[Cell, int]:
    """The value that an unknown must have for `move` to do well."""
    return move[2][0], 0


def reply(board: str, move: Move, value_of: Callable[[Any], Any]) -> object:
    return sum(map(value_of, clue_of(read_grid(board), move[2][0])[0]))


MOST_PARTICLES = 3000


def best_move(board: str, moves: list[Move]) -> Move:
    """The move that is likeliest to do well, and of several the one whose reply tells most."""
    odds = cache(lambda unknown: prior(unknown, moves))
    beliefs = beliefs_from(clues_in(board), odds)
    chances: dict[Any, dict[Any, float]] = {}
    for particles in beliefs:
        total = sum(weight for _, weight in particles)
        for values, weight in particles:
            for unknown, value in values.items():
                own = chances.setdefault(unknown, {})
                own[value] = own.get(value, 0) + weight / total

    def chance_of(move: Move) -> float:
        unknown, value = bet(move)
        return round((chances.get(unknown) or odds(unknown)).get(value, 0), 6)

    highest = max(map(chance_of, moves))
    best = [move for move in random.sample(moves, len(moves)) if chance_of(move) == highest]
    if highest == 1:
        return best[0]
    states = [hidden_state(beliefs, odds) for _ in range(200)]

    def most_alike(move: Move) -> int:
        replies = [reply(board, move, state) for state in states]
        return max(map(replies.count, set(replies)))

    return min(best[:20], key=most_alike)


def beliefs_from(clues: list[Clue], odds: Prior) -> list[list[Particle]]:
    """Particles for each set of unknowns that clues tie together. The narrowest clue goes first."""
    beliefs: list[list[Particle]] = []
    while clues:
        known = beliefs[-1][0][0] if beliefs else {}
        tied = [clue for clue in clues if any(unknown in known for unknown in clue[0])]
        if not tied:
            beliefs.append([({}, 1.0)])
        clue = min(tied or clues, key=lambda it: sum(unknown not in known for unknown in it[0]))
        clues = [other for other in clues if other is not clue]
        # A clue that nothing fits is one that the model has misread.
        particles = fitting(beliefs[-1], clue, odds) or beliefs[-1]
        if len(particles) > MOST_PARTICLES:
            drawn = random.choices(particles, [it[1] for it in particles], k=MOST_PARTICLES // 2)
            particles = [(values, 1.0) for values, _ in drawn]
        beliefs[-1] = particles
    return beliefs


def fitting(particles: list[Particle], clue: Clue, odds: Prior) -> list[Particle]:
    """Each particle, with each way to fill in the clue's other unknowns that fits it."""
    unknowns, fits = clue
    old = [unknown for unknown in unknowns if unknown in particles[0][0]]
    new = [unknown for unknown in unknowns if unknown not in old]

    @cache
    def ways(settled: tuple[Any, ...]) -> list[Particle]:
        found = []
        for filling in itertools.product(*map(odds, new)):
            values = dict(zip(old + new, settled + filling, strict=True))
            if fits([values[unknown] for unknown in unknowns]):
                found.append((values, math.prod(odds(it)[values[it]] for it in new)))
        return found

    return [
        (values | more if new else values, weight * share)
        for values, weight in particles
        for more, share in ways(tuple([values[unknown] for unknown in old]))
    ]


def hidden_state(beliefs: list[list[Particle]], odds: Prior) -> Callable[[Any], Any]:
    """One sample, as a function from an unknown to its value."""
    values: dict[Any, Any] = {}
    for particles in beliefs:
        values |= random.choices(particles, [weight for _, weight in particles])[0][0]

    def value_of(unknown: Any) -> Any:
        if unknown not in values:
            values[unknown] = random.choices([*odds(unknown)], [*odds(unknown).values()])[0]
        return values[unknown]

    return value_of


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    grid = read_grid(board)
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        cell = (int(match[1]), int(match[2]))
        yield grid.get(cell) == ".", f"cell {as_written(match, 1, 2)} is {described(grid.get(cell))}, not “.”"
    yield False, "it is not written as this game's actions are, such as [6 2]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        cell = (int(match[1]), int(match[2]))
        return allows, [cell]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in range(8) for b in range(8)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, [row for row in read_rows(board) if row][-8:])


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


def around(cell, ways):
    return [(cell[0] + down, cell[1] + right) for down, right in ways]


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


def as_written(match, first, last):
    return match.string[match.start(first) : max(match.end(first), match.end(last))]


def described(symbol):
    whose, _, kind = (symbol or "").partition(" ")
    if kind and whose in ("my", "their"):
        return f"your “{kind}”" if whose == "my" else f"your opponent's “{kind}”"
    plain = {None: "off the board", "mine": "yours", "theirs": "your opponent's", "empty": "empty"}
    return plain.get(symbol, f"“{symbol}”" if whose or kind else "empty")
