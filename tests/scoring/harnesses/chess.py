"""A correct harness for the built-in chess, with only the paper's two functions."""

import functools
import random
import re

CASTLING = True
EN_PASSANT = True

STRAIGHT = [(1, 0), (-1, 0), (0, 1), (0, -1)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
KNIGHT = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
WAYS = {"r": STRAIGHT, "b": DIAGONAL, "q": STRAIGHT + DIAGONAL, "k": STRAIGHT + DIAGONAL}


def square(text):
    return ord(text[0]) - ord("a"), int(text[1]) - 1


def name(cell):
    return f"{'abcdefgh'[cell[0]]}{cell[1] + 1}"


@functools.lru_cache(maxsize=4)
def read(board):
    """The pieces with the mover's in capitals, the mover's forward, and the moves so far."""
    rows = re.findall(r" (\d) \| (.{15}) \|", board[board.rindex("[GAME] Board:") :])
    white = "You are Player 0" in board[:80]
    grid = {
        (file, int(rank) - 1): piece if white else piece.swapcase()
        for rank, row in rows
        for file, piece in enumerate(row[::2])
    }
    return grid, 1 if white else -1, re.findall(r"\[GAME\] Player \d played \[(\w{4})", board)


def reach(grid, cell, kind):
    """The squares that a piece other than a pawn attacks from `cell`."""
    for right, up in WAYS.get(kind, KNIGHT):
        target = cell
        while (target := (target[0] + right, target[1] + up)) in grid:
            yield target
            if kind in "kn" or grid[target] != ".":
                break


def attacked(grid, cell, forward):
    attackers = {"r": "rq", "b": "bq", "n": "n", "k": "k"}
    return any(grid.get((cell[0] + side, cell[1] + forward)) == "p" for side in (-1, 1)) or any(
        grid[at] in pieces for kind, pieces in attackers.items() for at in reach(grid, cell, kind)
    )


def pawn_targets(grid, cell, forward, played):
    file, rank = cell
    if grid[file, rank + forward] == ".":
        yield file, rank + forward
        if rank == (1 if forward == 1 else 6) and grid[file, rank + 2 * forward] == ".":
            yield file, rank + 2 * forward
    for side in (file - 1, file + 1):
        passed = (
            EN_PASSANT
            and grid.get((side, rank)) == "p"
            and played[-1] == name((side, rank + 2 * forward)) + name((side, rank))
        )
        if passed or grid.get((side, rank + forward), ".").islower():
            yield side, rank + forward


def castling_targets(grid, cell, forward, played):
    rank = 0 if forward == 1 else 7
    for rook, between, crossed, target in ((7, (5, 6), 5, 6), (0, (1, 2, 3), 3, 2)):
        if (
            CASTLING
            and cell == (4, rank)
            and all(grid[file, rank] == "." for file in between)
            and not any(name(cell) in move or name((rook, rank)) in move for move in played)
            and not any(attacked(grid, (file, rank), forward) for file in (4, crossed))
        ):
            yield target, rank


def targets(grid, cell, forward, played):
    if grid[cell] == "P":
        return list(pawn_targets(grid, cell, forward, played))
    found = [at for at in reach(grid, cell, grid[cell].lower()) if not grid[at].isupper()]
    if grid[cell] == "K":
        found.extend(castling_targets(grid, cell, forward, played))
    return found


def is_safe(grid, start, end, forward):
    after = {**grid, start: ".", end: grid[start]}
    if grid[start] == "P" and start[0] != end[0] and grid[end] == ".":
        after[end[0], start[1]] = "."
    king = next(cell for cell, piece in after.items() if piece == "K")
    return not attacked(after, king, forward)


def promotes(grid, start, end):
    return grid[start] == "P" and end[1] in (0, 7)


def is_legal_action(board, action):
    if "[" not in action and "]" not in action:
        action = f"[{action}]"
    match = re.search(r"\[([a-h][1-8])([a-h][1-8])([qrbn]?)\]", action.lower())
    if match is None:
        return False
    grid, forward, played = read(board)
    start, end = square(match[1]), square(match[2])
    return (
        grid[start].isupper()
        and end in targets(grid, start, forward, played)
        and bool(match[3]) == promotes(grid, start, end)
        and is_safe(grid, start, end, forward)
    )


def propose_action(board):
    grid, forward, played = read(board)
    mine = [cell for cell, piece in grid.items() if piece.isupper()]
    moves = [(start, end) for start in mine for end in targets(grid, start, forward, played)]
    random.shuffle(moves)
    start, end = next(move for move in moves if is_safe(grid, *move, forward))
    promotion = random.choice("qrbn") if promotes(grid, start, end) else ""
    return f"[{name(start)}{name(end)}{promotion}]"
