# SPDX-License-Identifier: MIT-0
"""The helpers that harnesses are built from. A harness gets a copy of those it calls."""

import math
import random
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

Cell = tuple[int, int]

Grid = dict[Cell, str]

STRAIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

DIAGONAL_WAYS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]

EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]

ITEM = re.compile(r"\w+")  # A harness gets its own.

GAME = ""  # A harness gets its own.


def unreadable(expected: str) -> ValueError:
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def lines_back(board: str) -> Iterator[str]:
    end = len(board)
    while end > 0:
        yield board[(start := board.rfind("\n", 0, end)) + 1 : end]
        end = start


def last_drawing(
    board: str, row: re.Pattern[str], cell: re.Pattern[str], any_row: re.Pattern[str], least: int
) -> list[list[str]]:
    """The cells in each line of the latest drawing. A line of another width has none."""
    rows: list[list[str]] = []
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


@lru_cache(maxsize=16)
def drawings(
    board: str, row: re.Pattern[str], cell: re.Pattern[str], n: int
) -> list[list[list[str]]]:
    rows = [cells for text in board.split("\n") if (cells := row_cells(text, row, cell))]
    return [rows[start : start + n] for start in range(len(rows) % n, len(rows), n)]


@lru_cache(maxsize=8192)
def row_cells(text: str, row: re.Pattern[str], cell: re.Pattern[str]) -> list[str]:
    match = row.match(text.rstrip() + " ")
    return [symbol.strip() or " " for symbol in cell.findall(match[1])] if match else []


def past(board: str, oldest_first: bool = False) -> Iterator[Grid]:
    """Every board shown so far, the latest first. A harness gets its own."""
    return iter(())


@lru_cache(maxsize=64)
def opening(board: str) -> Grid:
    return next(past(board, oldest_first=True), {})


@lru_cache(maxsize=256)
def unchanged(board: str, cell: Cell) -> bool:
    """Whether the cell has held the same thing on every board shown."""
    grids = past(board)
    now = next(grids, {}).get(cell)
    return now is not None and all(grid.get(cell) == now for grid in grids)


@lru_cache(maxsize=64)
def last_change(board: str, background: str) -> tuple[Cell, Cell]:
    """The cells that the last move vacated and filled."""
    grids = past(board)
    now = next(grids, {})
    before = next((grid for grid in grids if grid != now), now)
    changed = [cell for cell in now if now[cell] != before.get(cell)]
    vacated = min((cell for cell in changed if now[cell] == background), default=(-99, -99))
    return vacated, min((cell for cell in changed if now[cell] != background), default=(-99, -99))


@lru_cache(maxsize=256)
def records(pattern: re.Pattern[str], board: str) -> list[tuple[str, ...]]:
    """The fields of every line that matches."""
    return [tuple([plain(field) for field in match.groups()]) for match in pattern.finditer(board)]


def plain(field: str) -> str:
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


def earliest(pattern: re.Pattern[str], board: str) -> list[str]:
    match = pattern.search(board)
    return [field.lower() for field in match.groups()] if match else []


def latest(pattern: re.Pattern[str], board: str, field: int) -> str:
    found = records(pattern, board)
    return found[-1][field] if found else ""


def lookup(pattern: re.Pattern[str], board: str, key_field: int, key: str, field: int) -> str:
    """A field of the latest matching line that has this key."""
    found = reversed(records(pattern, board))
    return next((record[field] for record in found if record[key_field] == key), "")


def logged(pattern: re.Pattern[str], board: str, field: int, *tokens: str) -> int:
    """How many matching lines have these tokens in their fields, from `field` on."""
    return history(pattern, board, field, len(tokens)).get(tokens, 0)


@lru_cache(maxsize=64)
def history(pattern: re.Pattern[str], board: str, field: int, n: int) -> dict[tuple[str, ...], int]:
    times: dict[tuple[str, ...], int] = {}
    for record in records(pattern, board):
        times[record[field : field + n]] = times.get(record[field : field + n], 0) + 1
    return times


@lru_cache(maxsize=64)
def listing(pattern: re.Pattern[str], board: str, field: int) -> list[str]:
    """The items in one field of the matching lines that stand together at the end."""
    found: list[str] = []
    end = 0
    for match in pattern.finditer(board):
        if board.count("\n", end, match.start()) > 2:
            found = []
        found += items(match[field + 1].lower())
        end = match.end()
    return found


@lru_cache(maxsize=256)
def recency(pattern: re.Pattern[str], board: str) -> int:
    return max((match.start() for match in pattern.finditer(board)), default=-1)


def items(text: str) -> list[str]:
    return ITEM.findall(text)


def item(tokens: Sequence[str], index: int) -> str:
    return tokens[index] if 0 <= index < len(tokens) else ""


def after(tokens: Sequence[str], token: str) -> str:
    return item(tokens, tokens.index(token) + 1) if token in tokens else ""


def tally(text: str) -> int:
    return len("".join(text.split()))


def last_item(tokens: Sequence[str]) -> str:
    return tokens[-1] if tokens else ""


def number(token: str | None) -> int:
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


@lru_cache(maxsize=256)
def halves(token: str) -> tuple[str, str]:
    """A card's rank and suit, in the order written."""
    pieces = re.findall(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\ufe0f]", token)
    return (pieces[0], pieces[-1]) if len(pieces) > 1 else (token[:-1], token[-1:])


def rank(token: str) -> int:
    return {"t": 10, "j": 11, "q": 12, "k": 13, "a": 14}.get(token) or number(token)


def divides(divisor: int, multiple: int) -> bool:
    return divisor != 0 and multiple % divisor == 0


def letter(token: str) -> int:
    return ord(token.lower()) - ord("a")


def nth_cell(index: int, widths: Sequence[int], upward: bool = False) -> Cell:
    """The cell with this number, counting along the rows."""
    for row in sorted(range(len(widths)), reverse=upward):
        if 0 <= index < widths[row]:
            return row, index
        index -= widths[row]
    return -9, -9


def nested_cell(outer: int, inner: int, side: int) -> Cell:
    """Cell number `inner` of block number `outer`."""
    if not (0 <= outer < side * side and 0 <= inner < side * side):
        return -9, -9
    return outer // side * side + inner // side, outer % side * side + inner % side


def shift(cell: Cell, step: Cell) -> Cell:
    return cell[0] + step[0], cell[1] + step[1]


def wrap(cell: Cell, size: Cell) -> Cell:
    return cell[0] % size[0], cell[1] % size[1]


def reverse(step: Cell) -> Cell:
    return -step[0], -step[1]


def distance(a: Cell, b: Cell) -> int:
    return max(abs(b[0] - a[0]), abs(b[1] - a[1]))


def walk(a: Cell, b: Cell) -> int:
    return abs(b[0] - a[0]) + abs(b[1] - a[1])


def straight(a: Cell, b: Cell) -> bool:
    return (a[0] == b[0]) != (a[1] == b[1])


def diagonal(a: Cell, b: Cell) -> bool:
    return abs(b[0] - a[0]) == abs(b[1] - a[1]) != 0


def in_line(a: Cell, b: Cell) -> bool:
    return straight(a, b) or diagonal(a, b)


def heading(a: Cell, b: Cell) -> Cell:
    return (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])


@lru_cache(maxsize=8192)
def between(a: Cell, b: Cell) -> list[Cell]:
    down, right = heading(a, b)
    steps = range(1, min(distance(a, b), 99) if in_line(a, b) else 0)
    return [(a[0] + n * down, a[1] + n * right) for n in steps]


def block(cell: Cell, size: Cell) -> list[Cell]:
    top, left = cell[0] - cell[0] % size[0], cell[1] - cell[1] % size[1]
    return [(top + row, left + column) for row in range(size[0]) for column in range(size[1])]


def owner(grid: Grid, cell: Cell) -> str | None:
    """Whose piece is on `cell`, or else what is there."""
    symbol = grid.get(cell)
    if symbol and symbol.startswith(("my ", "their ")):
        return "mine" if symbol[0] == "m" else "theirs"
    return symbol


def part(grid: Grid, cell: Cell, index: int) -> str:
    """One of the words that a cell shows."""
    return item(grid.get(cell, "").lower().split(" "), index)


def find(grid: Grid, symbol: str) -> Cell:
    return min((cell for cell in grid if grid[cell] == symbol), default=(-99, -99))


def find_last(grid: Grid, symbol: str) -> Cell:
    return max((cell for cell in grid if grid[cell] == symbol), default=(-99, -99))


@lru_cache(maxsize=256)
def swapped(symbol: str) -> str:
    """The role that the other side sees in place of this one."""
    whose, space, kind = symbol.partition(" ")
    opposites = {"my": "their", "their": "my", "mine": "theirs", "theirs": "mine"}
    return opposites.get(whose, whose) + space + kind


def beyond(grid: Grid, cell: Cell, step: Cell, run: str) -> Cell:
    """The first cell from `cell` along `step` that does not hold `run`."""
    cell = shift(cell, step)
    while step != (0, 0) and owner(grid, cell) == run:
        cell = shift(cell, step)
    return cell


def line(grid: Grid, cell: Cell, step: Cell) -> list[Cell]:
    """The cells both ways along `step` from `cell`, itself included, as far as the board goes."""
    cells = [cell] if cell in grid else []
    for down, right in [step, reverse(step)] if step != (0, 0) else []:
        row, column = cell[0] + down, cell[1] + right
        while (row, column) in grid:
            cells.append((row, column))
            row, column = row + down, column + right
    return cells


def count(grid: Grid, cells: Iterable[Cell], content: str) -> int:
    return [owner(grid, cell) for cell in cells].count(content)


def count_others(grid: Grid, cells: Iterable[Cell], content: str) -> int:
    return sum(owner(grid, cell) not in (content, None) for cell in cells)


def holding(grid: Grid, symbol: str) -> int:
    return [*grid.values()].count(symbol)


def around(cell: Cell, ways: Sequence[Cell]) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down, right in ways]


def rectangle(a: Cell, b: Cell) -> list[Cell]:
    (top, bottom), (left, right) = sorted([a[0], b[0]]), sorted([a[1], b[1]])
    return [(row, column) for row in range(top, bottom + 1) for column in range(left, right + 1)]


def flanked(grid: Grid, start: Cell, ways: Sequence[Cell], longest: int) -> list[Cell]:
    """The runs of the other side's pieces that lie between `start` and one of mine."""
    cells: list[Cell] = []
    for down, right in ways:
        run, cell = [], (start[0] + down, start[1] + right)
        while (there := owner(grid, cell)) == "theirs":
            run.append(cell)
            cell = cell[0] + down, cell[1] + right
        if there == "mine" and len(run) <= longest:
            cells += run
    return cells


def longest_run(grid: Grid, cell: Cell, ways: Sequence[Cell]) -> int:
    """The longest straight line through `cell` of what it holds."""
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


def group(grid: Grid, cell: Cell, ways: Sequence[Cell]) -> list[Cell]:
    """The cells that are joined to `cell` by others with the same owner."""
    cells, whose = [cell], owner(grid, cell)
    for row, column in cells:
        for down, right in ways:
            cell = row + down, column + right
            if cell in grid and owner(grid, cell) == whose and cell not in cells:
                cells.append(cell)
    return cells


def extent(cells: Iterable[Cell], axis: int) -> int:
    """How many rows (axis 0) or columns (axis 1) the cells lie in."""
    return len({cell[axis] for cell in cells})


def entry(labels: Sequence[str], label: str, column: int) -> Cell:
    return labels.index(label) if label in labels else -1, column


def past_label(tokens: Sequence[str], label: str) -> int:
    return tokens.index(label) + 1 if label in tokens else -1


def amended(tokens: Sequence[str], index: int, token: str) -> list[str]:
    return [token if at == index else old for at, old in enumerate(tokens)]


def in_place(guess: Sequence[str], secret: Sequence[str]) -> int:
    return sum(a == b for a, b in zip(guess, secret, strict=False))


def in_common(guess: Sequence[str], secret: Sequence[str]) -> int:
    return sum(min(guess.count(token), secret.count(token)) for token in set(guess))


def jitter() -> float:
    """Noise that, added to scores, makes each the highest as often as its exponential says."""
    return -math.log(random.expovariate(1) or 1e-300)


@lru_cache(maxsize=64)
def completed(
    cells: tuple[tuple[Cell, str], ...],
    blank: str,
    numbers: tuple[int, ...],
    fits: Callable[[Grid, Cell, int], bool],
    most_entries: int,
) -> Grid:
    """The board with every blank filled: depth first, always where there are fewest options."""
    waiting = [dict(sorted(cells))]
    while waiting and (most_entries := most_entries - 1) >= 0:
        grid, choices = waiting.pop(), []
        for cell in [cell for cell in grid if grid[cell] == blank]:
            choices.append([{cell: str(n)} for n in numbers if fits(grid, cell, n)])
            if len(choices[-1]) < 2:
                break
        if not choices:
            return grid
        waiting += [grid | entry for entry in min(choices, key=len)]
    return {}


def draw(low: int, high: int, reach: float) -> int:
    """A random number from the lowest share `reach` of the range."""
    return low + int(random.random() * reach * (high - low + 1))


def shown(name: re.Pattern[str], board: str, otherwise: str) -> str:
    """One of the names near the end of the text, as a rule."""
    names = name.findall(board[-600:])
    return random.choice(names) if names and random.random() < 0.9 else otherwise


def any_of(actions: Sequence[str]) -> str:
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


def scaled(token: str, unit: int) -> int:
    """A decimal as a count of its smallest place. Further places only keep it from being whole."""
    whole, _, fraction = token.lstrip("+-").partition(".")
    places = len(str(unit)) - 1
    size = int(whole + fraction[:places].ljust(places, "0"))
    size += size % unit == 0 and fraction[places:].strip("0") != ""
    return -size if token[0] == "-" else size


def numeral(
    value: int, unit: int = 1, places: int = 0, point: int = 0, width: int = 1, plus: float = 1e99
) -> str:
    """`value` over `unit`, with at least `places` after any point and a sign from `plus` up."""
    sign = "-" if value < 0 else "+" * (value >= plus)
    whole, fraction = divmod(abs(value), unit)
    digits = str(unit + fraction)[1:].rstrip("0").ljust(places, "0")
    return f"{sign}{whole:0{width}}" + (f".{digits}" if fraction or point else "")


def floor(value: int, unit: int) -> int:
    return value // unit


def ceiling(value: int, unit: int) -> int:
    return -(-value // unit)


def all_different(values: Sequence[object]) -> bool:
    return len(set(values)) == len(values)


def within(tokens: Sequence[str], listed: Sequence[str]) -> bool:
    return set(tokens) <= set(listed)
