"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _,_ _], naming cell, n1, n2, n3, is legal when:
- the cell one step (-1, -1) from cell is not “]”
- the cell one step (-1, -1) from cell is not “/”
- the cell one step (1, 1) from cell is not “/”
- the cell one step (-1, 1) from cell is not “B”
- the row of cell minus blank 3 of the latest “[Player _] [0 _,0 _]” is not -11
- the row of cell minus blank 3 of the latest “[Player _] [0 _,0 _]” is not -14
- the column of cell plus blank 1 of the latest “[GAME] Superposition resolved. Cell (_, _) is now
  _.” is not 7
- the column of cell plus blank 2 of the latest “[GAME] Superposition resolved. Cell (_, _) is now
  _.” for 1 minus the side to move is not 6
- the row of cell minus blank 2 of the latest “[Player _] [0 _,0 _]” for 1 minus the side to move
  is not -15
- the column of cell plus blank 2 of the latest “[Player 0] played _” for 1 minus the side to move
  is not 11
- the row of cell minus blank 3 of the latest “[Player _] [0 _,0 _]” for 1 minus the side to move
  is over -16
- n2 is 0
- n1 is 0
- n3 is at most 8
- the times n3 has been shown in “[Player _] [0 _,0 _]” is at most 1
- the times n1, n2, n3 has been shown in “[GAME] Player _ placed their symbol in a superposition
  between cells (_, _)” is at most 1
- blank 2 of the latest “[Player 0] played _” for n3 is not 8
- the times n3 has been shown in “[GAME] Superposition resolved. Cell (_, _) is now _.” is at most
  2
- the times n1, n2, n3 has been shown in “[Player _] [_,_]” is at most 1
- the times n3 has been shown in “[GAME] Player _ placed their symbol in a superposition between
  cells (_, _)” is not 6
- the times n3 has been shown in “[Player _] [_,_]” is not 4
- the times n3 has been shown in “[Player _] [0 _,0 _]” is not 5
- n3 minus blank 3 of the latest “[Player _] [_,_]” for n3 is not -1
- n3 minus what follows n1 in blank 2 of the latest run of “[GAME] Superposition resolved. Cell (_,
  _) is now _.” is not -2
- n3 plus the sum of blank 2 of the latest run of “[GAME] Superposition resolved. Cell (_, _) is
  now _.” is not 14
- the row of cell minus blank 2 of the latest “[GAME] Player _ placed their symbol in a
  superposition between cells (_, _)” for n3 is not -10
- the column of cell plus blank 2 of the latest “[GAME] Superposition resolved. Cell (_, _) is now
  _.” for n1 is not 7
- the row of cell minus blank 2 of the latest “[Player _] [_,_]” for n1 is not -10
- the row of cell minus blank 2 of the latest “[Player _] [_,_]” for n3 is not -10
- the row of cell minus blank 2 of the latest “[Player 0] played _” for n3 is over -10
- n1 plus n2 plus n3 plus the sum of blank 1 of the latest “[Player _” is not 21
- n3 plus blank 2 of the latest “[Player 0] played _” for 1 minus the side to move is not 14
- n3 minus blank 2 of the latest “[Player 0] played _” for 1 minus the side to move is not -4
- the distance from the cell last filled to cell is not 9
- one of these holds:
  - the sum of blank 2 of the latest run of “[GAME] Superposition resolved. Cell (_, _) is now _.”
    is at most the row of cell and it is not so that n3 divides blank 1 of the latest “[Player _]
    [0 _,0 _]” and n3 is at most blank 3 of the latest “[Player _] [0 _,0 _]” and n3 is not among
    blank 1 of the latest run of “[GAME] Superposition resolved. Cell (_, _) is now _.”
  - the column of cell plus blank 1 of the latest “[Player _] [0 _,0 _]” is not 2 and the column of
    cell plus the length of blank 1 of the latest run of “[GAME] _ _” is not 4 and n3 is not blank
    2 of the latest “[GAME] Superposition resolved. Cell (_, _) is now _.” for n1 and blank 2 of
    the latest “[GAME] Superposition resolved. Cell (_, _) is now _.” is at most n3 and n3 minus
    the last of blank 2 of the latest “[GAME] _ _” is at most 3 and n3 minus blank 2 of the latest
    “[Player _] [0 _,0 _]” for 1 minus the side to move is not 2 and the cell one step the way of
    the cell last filled to cell from cell is not “]”
  - the row of cell is over blank 1 of the latest “[Player _] [_,_]” and n3 is at most 6 and the
    distance from the cell last filled to cell is 100
  - n3 is not 3 and the row of cell is blank 2 of the latest “[Player 0] played _” for n1 and what
    follows n1 in blank 2 of the latest “[GAME] _ _” is not “and” and the column of cell plus what
    follows n1 in blank 2 of the latest run of “[GAME] Superposition resolved. Cell (_, _) is now
    _.” is 2
  - the row of cell is blank 2 of the latest “[GAME] Superposition resolved. Cell (_, _) is now _.”
    for 1 minus the side to move and blank 2 of the latest “[Player _] [_,_]” for n1 is not 7 and
    n3 minus blank 2 of the latest “[GAME] Superposition resolved. Cell (_, _) is now _.” is 5 and
    the column of cell plus blank 2 of the latest “[Player _] [_,_]” for n1 is not 4
  - the column of cell is blank 1 of the latest “[GAME] Superposition resolved. Cell (_, _) is now
    _.” and the parity of n3 is 0 and blank 2 of the latest “[Player 0] played _” for n3 is not 4
    and blank 2 of the latest “[Player _] [_,_]” for n1 is at most the row of cell
  - the column of cell divides blank 1 of the latest “[GAME] You are Player _ in Quantum” and the
    row of cell plus blank 1 of the latest “[Player _] [0 _,0 _]” is at most 1 and n1 is not among
    blank 2 of the latest run of “[GAME] Superposition resolved. Cell (_, _) is now _.” and blank 2
    of the latest “[Player _] [_,_]” is over n1 and blank 2 of the latest “[GAME] Superposition
    resolved. Cell (_, _) is now _.” for n1 is at most 1 and n3 minus blank 2 of the latest
    “[Player 0] played _” for n3 is not 2 and the column of cell minus blank 2 of the latest
    “[Player _] [0 _,0 _]” for n3 is at most 1
  - blank 1 of the latest “_ / _ _ _” is “” and the column of cell minus the sum of blank 2 of the
    latest run of “[GAME] Superposition resolved. Cell (_, _) is now _.” is not 2 and n3 is not 5
    and the column of cell is not 1 and n3 minus blank 2 of the latest “[Player _] [0 _,0 _]” for
    n1 is over 1 and the row of cell is blank 2 of the latest “[GAME] Superposition resolved. Cell
    (_, _) is now _.” for n1
  - the row of cell is not blank 3 of the latest “[Player _] [_,_]” and the number of “]” in the
    cells one step from cell in the straight ways is not 1 and n3 is not 6 and item n1 of blank 2
    of the latest run of “[GAME] Superposition resolved. Cell (_, _) is now _.” is over n1 and
    blank 3 of the latest “[Player _] [_,_]” for n1 is at most blank 2 of the latest “[Player _] [0
    _,0 _]”
  - blank 3 of the latest “[Player _] [_,_]” is at most 6 and the number of “]” in the cells one
    step from cell in the eight ways is not 2 and blank 2 of the latest “[GAME] Superposition
    resolved. Cell (_, _) is now _.” for n1 is over n1 and blank 2 of the latest “[GAME]
    Superposition resolved. Cell (_, _) is now _.” for n3 is over the row of cell
  - the cell one step (1, 1) from cell is not “[” and the length of blank 1 of the latest “[Player
    _” is over n3 and n3 minus the sum of blank 2 of the latest run of “[GAME] Superposition
    resolved. Cell (_, _) is now _.” is 2
  - the place of the latest “_ / _ _” is over the place of the latest “_ _ / _” and blank 2 of the
    latest “[Player _] [_,_]” for n1 is over 2 and the times n3 has been shown in “[Player _]
    [_,_]” is at most 1 and blank 2 of the latest “[Player 0] played _” for n1 is at most the
    column of cell and n3 minus the length of blank 1 of the latest “[Player _” is over 1
  - the column of cell is at most the sum of blank 1 of the latest run of “[GAME] Superposition
    resolved. Cell (_, _) is now _.” and the times n3 has been shown in “[Player _] [0 _,0 _]” is 0
    and n3 plus blank 2 of the latest “[Player 0] played _” for n1 is 8 and it is not so that the
    cell last filled and cell share a row, column or diagonal
  - n3 is at most blank 2 of the latest “[Player _] [0 _,0 _]” for n1 and n3 divides blank 1 of the
    latest “[GAME] Player _ placed their symbol in a superposition between cells (_, _)” and n3 is
    not among blank 1 of the latest “[Player _” and blank 2 of the latest “[Player _] [_,_]” for n1
    is at most n3 and item n1 of blank 1 of the latest run of “[GAME] Superposition resolved. Cell
    (_, _) is now _.” is over the column of cell
  - the column of cell minus blank 2 of the latest “[Player _] [0 _,0 _]” for 1 minus the side to
    move is 1 and n3 minus blank 1 of the latest “[Player _] [_,_]” is 7

[_,_], naming source, target, is legal when:
- the cell one step (-1, -1) from source is not “]”
- the number of cells not “[” in the cells one step from source in the eight ways is not 5
- the column of source plus the length of blank 1 of the latest run of “[GAME] _ _” is not 9
- the column of source plus the sum of blank 1 of the latest run of “[GAME] Superposition resolved.
  Cell (_, _) is now _.” is not 9
- the row of source minus blank 2 of the latest “[Player _] [0 _,0 _]” for 1 minus the side to move
  is not -15
- the distance from source to target is not 0
- the cell one step (-1, -1) from target is not “]”
- the column of target plus the sum of blank 1 of the latest run of “[GAME] Superposition resolved.
  Cell (_, _) is now _.” is not 9
- one of these holds:
  - the length of blank 1 of the latest run of “[GAME] Superposition resolved. Cell (_, _) is now
    _.” is at most the row of source and the cell one step (1, 1) from target is not off the board
  - the sum of blank 2 of the latest run of “[GAME] Superposition resolved. Cell (_, _) is now _.”
    is 0 and the row of source is blank 1 of the latest “[GAME] Superposition resolved. Cell (_, _)
    is now _.” and the column of target is not 3 and the sum of blank 1 of the latest run of
    “[GAME] Superposition resolved. Cell (_, _) is now _.” is at most the column of target
  - blank 2 of the latest “_ / _ _” is not “8a” and the column of source divides blank 1 of the
    latest “[GAME] Superposition resolved. Cell (_, _) is now _.” and twice the column of source is
    over the sum of blank 2 of the latest run of “[GAME] Superposition resolved. Cell (_, _) is now
    _.” and the column of source is not 4 and the cell one step (1, -1) from target is not off the
    board and the column of target plus the sum of blank 2 of the latest run of “[GAME]
    Superposition resolved. Cell (_, _) is now _.” is not 5 and the column of target minus blank 2
    of the latest “[GAME] Superposition resolved. Cell (_, _) is now _.” for 1 minus the side to
    move is not 2
  - blank 1 of the latest “[GAME] Superposition resolved. Cell (_, _) is now _.” is 0 and blank 1
    of the latest “[GAME] Player _ placed their symbol in a superposition between cells (_, _)” is
    at most blank 1 of the latest “[Player _] [0 _,0 _]” and the distance from source to target is
    not 13 and the size of the rows down from source to target is 9 and target is not “]” and the
    column of target divides the length of blank 1 of the latest run of “[GAME] Superposition
    resolved. Cell (_, _) is now _.”
"""

import random
import re
from functools import cache, lru_cache

STRAIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
ACTION_1 = re.compile(r"\[ *(\d+) *(\d+)\s*,\s*(\d+) *(\d+) *\]")
ACTION_2 = re.compile(r"\[ *(\d+)\s*,\s*(\d+) *\]")
ROW = re.compile(r"^\s*(?:|\d+)([^\s\d](?:[\s\d]+[^\s\d]){5})\s*$")
CELL = re.compile(r"[^\s\d]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
YOUR_SYMBOL_IS_LINE_2 = re.compile(r"(?m)^Your symbol is '(O|X)', and your move numbers are always (even|odd) \(e\.")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in Quantum")
PLAYER_LINE = re.compile(r"(?m)^\[Player(.*)")
LINE_5 = re.compile(r"(?m)^\[GAME\] (Player|Superposition)(.*)")
PLAYER_PLACED_THEIR_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) placed their symbol in a superposition between cells \((\d+), (\d+)\)")
LINE_6 = re.compile(r"(?m)^\[Player (\d+)\] \[(\d+),(\d+)\]")
LINE_7 = re.compile(r"(?m)^\[Player (\d+)\] \[0 (\d+),0 (\d+)\]")
SUPERPOSITION_RESOLVED_CELL_LINE = re.compile(r"(?m)^\[GAME\] Superposition resolved\. Cell \((\d+), (\d+)\) is now (O|X)\.")
LINE_9 = re.compile(r"(?m)^[ \t]*(\w+) / (\w+)[ \t]+(\w+)")
LINE_10 = re.compile(r"(?m)^[ \t]*(\w+)[ \t]+(\w+) / (\w+)")
LINE_12 = re.compile(r"(?m)^ (0A|1B) / (1B|2A|6A)[ \t]+(0A|3B|4A)[ \t]+(2A|5B)")
PLAYED_LINE = re.compile(r"(?ms)^\[Player \d+\] .*?\[ *(\d+)\s*,\s*(\d+) *\]")
PLAYED_LINE_2 = re.compile(r"(?ms)^\[Player \d+\] .*?\[ *(\d+) *(\d+)\s*,\s*(\d+) *(\d+) *\]")


def allows_1(board, grid, cell, n1, n2, n3):
    return (
        grid.get(shift(cell, (-1, -1))) != "]"
        and grid.get(shift(cell, (-1, -1))) != "/"
        and grid.get(shift(cell, (1, 1))) != "/"
        and grid.get(shift(cell, (-1, 1))) != "B"
        and cell[0] - number(latest(LINE_7, board, 2)) != -11
        and cell[0] - number(latest(LINE_7, board, 2)) != -14
        and cell[1] + number(latest(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0)) != 7
        and cell[1] + number(lookup(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 6
        and cell[0] - number(lookup(LINE_7, board, 0, str(1 - number(side_of(board))), 1)) != -15
        and cell[1] + number(lookup(PLAYED_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 11
        and cell[0] - number(lookup(LINE_7, board, 0, str(1 - number(side_of(board))), 2)) > -16
        and n2 == 0
        and n1 == 0
        and n3 <= 8
        and logged(LINE_7, board, 1, str(n3)) <= 1
        and logged(PLAYER_PLACED_THEIR_LINE, board, 0, str(n1), str(n2), str(n3)) <= 1
        and number(lookup(PLAYED_LINE, board, 0, str(n3), 1)) != 8
        and logged(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1, str(n3)) <= 2
        and logged(LINE_6, board, 0, str(n1), str(n2), str(n3)) <= 1
        and logged(PLAYER_PLACED_THEIR_LINE, board, 2, str(n3)) != 6
        and logged(LINE_6, board, 1, str(n3)) != 4
        and logged(LINE_7, board, 2, str(n3)) != 5
        and n3 - number(lookup(LINE_6, board, 0, str(n3), 2)) != -1
        and n3 - number(after(listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1), str(n1))) != -2
        and n3 + sum(map(number, listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1))) != 14
        and cell[0] - number(lookup(PLAYER_PLACED_THEIR_LINE, board, 0, str(n3), 1)) != -10
        and cell[1] + number(lookup(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0, str(n1), 1)) != 7
        and cell[0] - number(lookup(LINE_6, board, 0, str(n1), 1)) != -10
        and cell[0] - number(lookup(LINE_6, board, 0, str(n3), 1)) != -10
        and cell[0] - number(lookup(PLAYED_LINE_2, board, 0, str(n3), 1)) > -10
        and n1 + n2 + n3 + sum(map(number, items(latest(PLAYER_LINE, board, 0)))) != 21
        and n3 + number(lookup(PLAYED_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 14
        and n3 - number(lookup(PLAYED_LINE, board, 0, str(1 - number(side_of(board))), 1)) != -4
        and distance(last_change(board, "[")[1], cell) != 9
        and (
            (
                sum(map(number, listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1))) <= cell[0]
                and not divides(n3, number(latest(LINE_7, board, 0)))
                and n3 <= number(latest(LINE_7, board, 2))
                and str(n3) not in listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0)
            )
            or (
                cell[1] + number(latest(LINE_7, board, 0)) != 2
                and cell[1] + len(listing(LINE_5, board, 0)) != 4
                and n3 != number(lookup(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0, str(n1), 1))
                and number(latest(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1)) <= n3
                and n3 - number(last_item(items(latest(LINE_5, board, 1)))) <= 3
                and n3 - number(lookup(LINE_7, board, 0, str(1 - number(side_of(board))), 1)) != 2
                and grid.get(shift(cell, heading(last_change(board, "[")[1], cell))) != "]"
            )
            or (
                cell[0] > number(latest(LINE_6, board, 0))
                and n3 <= 6
                and distance(last_change(board, "[")[1], cell) == 100
            )
            or (
                n3 != 3
                and cell[0] == number(lookup(PLAYED_LINE, board, 0, str(n1), 1))
                and after(items(latest(LINE_5, board, 1)), str(n1)) != "and"
                and cell[1] + number(after(listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1), str(n1))) == 2
            )
            or (
                cell[0] == number(lookup(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0, str(1 - number(side_of(board))), 1))
                and number(lookup(LINE_6, board, 0, str(n1), 1)) != 7
                and n3 - number(latest(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1)) == 5
                and cell[1] + number(lookup(LINE_6, board, 0, str(n1), 1)) != 4
            )
            or (
                cell[1] == number(latest(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0))
                and n3 % 2 == 0
                and number(lookup(PLAYED_LINE_2, board, 0, str(n3), 1)) != 4
                and number(lookup(LINE_6, board, 0, str(n1), 1)) <= cell[0]
            )
            or (
                divides(cell[1], number(latest(YOU_ARE_PLAYER_LINE, board, 0)))
                and cell[0] + number(latest(LINE_7, board, 0)) <= 1
                and str(n1) not in listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1)
                and number(latest(LINE_6, board, 1)) > n1
                and number(lookup(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0, str(n1), 1)) <= 1
                and n3 - number(lookup(PLAYED_LINE, board, 0, str(n3), 1)) != 2
                and cell[1] - number(lookup(LINE_7, board, 0, str(n3), 1)) <= 1
            )
            or (
                latest(LINE_12, board, 0) == ""
                and cell[1] - sum(map(number, listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1))) != 2
                and n3 != 5
                and cell[1] != 1
                and n3 - number(lookup(LINE_7, board, 0, str(n1), 1)) > 1
                and cell[0] == number(lookup(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0, str(n1), 1))
            )
            or (
                cell[0] != number(latest(LINE_6, board, 2))
                and count(grid, [shift(cell, each) for each in STRAIGHT_WAYS], "]") != 1
                and n3 != 6
                and number(item(listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1), n1)) > n1
                and number(lookup(LINE_6, board, 0, str(n1), 2)) <= number(latest(LINE_7, board, 1))
            )
            or (
                number(latest(LINE_6, board, 2)) <= 6
                and count(grid, [shift(cell, each) for each in EIGHT_WAYS], "]") != 2
                and number(lookup(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0, str(n1), 1)) > n1
                and number(lookup(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0, str(n3), 1)) > cell[0]
            )
            or (
                grid.get(shift(cell, (1, 1))) != "["
                and len(items(latest(PLAYER_LINE, board, 0))) > n3
                and n3 - sum(map(number, listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1))) == 2
            )
            or (
                recency(LINE_9, board) > recency(LINE_10, board)
                and number(lookup(LINE_6, board, 0, str(n1), 1)) > 2
                and logged(LINE_6, board, 1, str(n3)) <= 1
                and number(lookup(PLAYED_LINE, board, 0, str(n1), 1)) <= cell[1]
                and n3 - len(items(latest(PLAYER_LINE, board, 0))) > 1
            )
            or (
                cell[1] <= sum(map(number, listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0)))
                and logged(LINE_7, board, 2, str(n3)) == 0
                and n3 + number(lookup(PLAYED_LINE, board, 0, str(n1), 1)) == 8
                and not in_line(last_change(board, "[")[1], cell)
            )
            or (
                n3 <= number(lookup(LINE_7, board, 0, str(n1), 1))
                and divides(n3, number(latest(PLAYER_PLACED_THEIR_LINE, board, 0)))
                and str(n3) not in items(latest(PLAYER_LINE, board, 0))
                and number(lookup(LINE_6, board, 0, str(n1), 1)) <= n3
                and number(item(listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0), n1)) > cell[1]
            )
            or (
                cell[1] - number(lookup(LINE_7, board, 0, str(1 - number(side_of(board))), 1)) == 1
                and n3 - number(latest(LINE_6, board, 0)) == 7
            )
        )
    )


def allows_2(board, grid, source, target):
    return (
        grid.get(shift(source, (-1, -1))) != "]"
        and count_others(grid, [shift(source, each) for each in EIGHT_WAYS], "[") != 5
        and source[1] + len(listing(LINE_5, board, 0)) != 9
        and source[1] + sum(map(number, listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0))) != 9
        and source[0] - number(lookup(LINE_7, board, 0, str(1 - number(side_of(board))), 1)) != -15
        and distance(source, target) != 0
        and grid.get(shift(target, (-1, -1))) != "]"
        and target[1] + sum(map(number, listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0))) != 9
        and (
            (
                len(listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0)) <= source[0]
                and shift(target, (1, 1)) in grid
            )
            or (
                sum(map(number, listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1))) == 0
                and source[0] == number(latest(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0))
                and target[1] != 3
                and sum(map(number, listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0))) <= target[1]
            )
            or (
                latest(LINE_9, board, 1) != "8a"
                and divides(source[1], number(latest(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0)))
                and 2 * source[1] > sum(map(number, listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1)))
                and source[1] != 4
                and shift(target, (1, -1)) in grid
                and target[1] + sum(map(number, listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1))) != 5
                and target[1] - number(lookup(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 2
            )
            or (
                number(latest(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0)) == 0
                and number(latest(PLAYER_PLACED_THEIR_LINE, board, 0)) <= number(latest(LINE_7, board, 0))
                and distance(source, target) != 13
                and abs(target[0] - source[0]) == 9
                and grid.get(target) != "]"
                and divides(target[1], len(listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0)))
            )
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(board, grid, *move)]


def propose_action(board: str) -> str:
    grid = read_grid(board)
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(board, grid, *move))
    return next(hits, "") or random.choice(legal_actions(board) or [m[0] for m in all_moves()])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_1.fullmatch(text):
        cell = nth_cell(int(match[2]) - 1, [6, 6])
        n1 = int(match[1])
        n2 = int(match[3])
        n3 = int(match[4])
        return allows_1, [cell, n1, n2, n3]
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_2.fullmatch(text):
        source = nth_cell(int(match[1]) - 1, [6, 6])
        target = nth_cell(int(match[2]) - 1, [6, 6])
        return allows_2, [source, target]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b},{c} {d}]" for a in range(1) for b in range(13) for c in range(1) for d in range(9)]
    actions += [f"[{a},{b}]" for a in range(13) for b in range(13)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, last_rows(board, ROW, CELL, 2))


def past(board, oldest_first=False):
    """Every board shown so far."""
    drawn = drawings(board, ROW, CELL, 2)
    return (view(board, rows) for rows in (drawn if oldest_first else drawn[::-1]))


def view(board, rows):
    return {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row)}


def side_of(board):
    return m[1].lower() if (m := YOUR_SYMBOL_IS_LINE_2.search(board)) else ""


def last_rows(board, row, cell, n):
    rows, end = list[str](), len(board)
    while end > 0 and len(rows) < n:
        match = row.match(board[(start := board.rfind("\n", 0, end)) + 1 : end].rstrip() + " ")
        rows, end = [match[1], *rows] if match else rows, start
    return [[each.strip() or " " for each in cell.findall(text)] for text in rows]


@lru_cache(maxsize=16)
def drawings(
    board, row, cell, n
):
    rows = [cells for text in board.split("\n") if (cells := row_cells(text, row, cell))]
    return [rows[start : start + n] for start in range(len(rows) % n, len(rows), n)]


@lru_cache(maxsize=8192)
def row_cells(text, row, cell):
    match = row.match(text.rstrip() + " ")
    return [symbol.strip() or " " for symbol in cell.findall(match[1])] if match else []


@lru_cache(maxsize=64)
def last_change(board, background):
    """The cells that the last move vacated and filled."""
    grids = past(board)
    now = next(grids, {})
    before = next((grid for grid in grids if grid != now), now)
    changed = [cell for cell in now if now[cell] != before.get(cell)]
    vacated = min((cell for cell in changed if now[cell] == background), default=(-99, -99))
    return vacated, min((cell for cell in changed if now[cell] != background), default=(-99, -99))


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""


def lookup(pattern, board, key_field, key, field):
    """A field of the latest matching line that has this key."""
    found = reversed(records(pattern, board))
    return next((record[field] for record in found if record[key_field] == key), "")


def logged(pattern, board, field, *tokens):
    """How many matching lines have these tokens in their fields, from `field` on."""
    return history(pattern, board, field, len(tokens)).get(tokens, 0)


@lru_cache(maxsize=64)
def history(pattern, board, field, n):
    times = {}
    for record in records(pattern, board):
        times[record[field : field + n]] = times.get(record[field : field + n], 0) + 1
    return times


@lru_cache(maxsize=64)
def listing(pattern, board, field):
    """The items in one field of the matching lines that stand together at the end."""
    found = []
    end = 0
    for match in pattern.finditer(board):
        if board.count("\n", end, match.start()) > 2:
            found = []
        found += items(match[field + 1].lower())
        end = match.end()
    return found


@lru_cache(maxsize=256)
def recency(pattern, board):
    return max((match.start() for match in pattern.finditer(board)), default=-1)


def items(text):
    return ITEM.findall(text)


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def after(tokens, token):
    return item(tokens, tokens.index(token) + 1) if token in tokens else ""


def last_item(tokens):
    return tokens[-1] if tokens else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def divides(divisor, multiple):
    return divisor != 0 and multiple % divisor == 0


def nth_cell(index, widths, upward=False):
    """The cell with this number, counting along the rows."""
    for row in sorted(range(len(widths)), reverse=upward):
        if 0 <= index < widths[row]:
            return row, index
        index -= widths[row]
    return -9, -9


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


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


def count(grid, cells, content):
    return [grid.get(cell) for cell in cells].count(content)


def count_others(grid, cells, content):
    return sum(grid.get(cell) not in (content, None) for cell in cells)
