"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _ _], naming cell, word1, word2, is legal when:
- cell is not off the board
- the length of blank 1 of the latest “Discard Piles: _” is not 8
- blank 4 of the latest “Hand: ['_', '_', '_', '_', '_']” for word2 is not “6♦”
- the times word2 has been shown in “Discard Piles: [['_'], [], [], ['_']]” is not 1
- one of these holds:
  - word1 is “draw”
  - word1 is “discard” and word2 is among blank 1 of the latest “Hand: _”
  - the first half of word2 is “k” and word2 is among blank 1 of the latest “Hand: _”
  - blank 1 of the latest “[GAME] Player _ discarded _ to discard pile _, which” is at most blank 4
    of the latest “[Player _] [_ _ _]” and the row of cell minus blank 2 of the latest “Payoff Pile
    (Top Card): _, Payoff Pile Length: _” is not -19 and word2 is among blank 1 of the latest
    “Hand: _” and blank 2 of the latest “[Player 0] played _” for word1 is not “” and the rank of
    the first half of word2 minus the rank of the first half of blank 1 of the latest “Discard
    Piles: [[], [], [], ['_']]” is at most 3 and the cell in the row of cell and the column of the
    cell last filled is not “[]”
  - blank 5 of the latest “Hand: ['_', '_', '_', '_', '_']” is not “7♥” and word1 is “play” and the
    first half of word2 is “k” and word2 is among blank 1 of the latest “Discard Piles: _”
  - the side to move is “a♥” and the number of “:” in the cells one step from cell in the eight
    ways is not 1 and the second half of word2 is “♠”
  - the first half of word2 is “a” and word2 is among blank 1 of the latest “Hand: _” and the cell
    in the row of cell and the column of the cell last filled is not “['K♥']”
  - the row of cell is blank 3 of the latest “[GAME] Player _ played _ on center pile _.” and “♦”
    is among the second halves of blank 1 of the latest “Hand: _” and the times word2 has been
    shown in “Hand: ['_', '_', '_', '_', '_']” is not 0 and the size of the rank of the first half
    of word2 minus the rank of the first half of blank 2 of the latest “Hand: ['_', '_', '_', '_']”
    for the side to move is at most 1
  - the first half of word2 is “a” and word2 is among blank 1 of the latest “Discard Piles: _” and
    the row of cell is not blank 3 of the latest “[Player 0] played _” for word1
  - the row of cell minus the sum of blank 1 of the latest “[GAME] Player _” is -3 and the row of
    cell is not 1 and blank 2 of the latest “Hand: ['_', '_', '_', '_']” for word2 is not “”
  - word1 is “play” and the times word2 has been shown in “Hand: ['_', '_', '_', '_', '_']” is not
    0 and the times word2 has been shown in “[Player _] [_ _ _]” is 2 and the rank of the first
    half of word1 minus the rank of the first half of blank 4 of the latest “Hand: ['_', '_', '_',
    '_', '_']” is at most -11
  - blank 2 of the latest “[GAME] You played _ on center pile _.” is over 1 and word1 is “play” and
    blank 3 of the latest “[GAME] Player _ discarded _ to discard pile _, which” is over blank 3 of
    the latest “[Player 0] played _” for word1 and the rows plus the columns from the cell last
    filled to cell is 3

[draw] is always legal.
"""

import random
import re
from functools import cache, lru_cache

EIGHT_WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
ACTION_1 = re.compile(r"\[(discard|draw|play) (2♠|2♣|2♥|2♦|3♠|3♣|3♥|3♦|4♠|4♣|4♥|4♦|5♠|5♣|5♥|5♦|6♠|6♣|6♥|6♦|7♠|7♣|7♥|7♦|8♠|8♣|8♥|8♦|9♠|9♣|9♥|9♦|A♠|A♣|A♥|A♦|J♠|J♣|J♥|J♦|K♠|K♣|K♥|K♦|Q♠|Q♣|Q♥|Q♦) (0|[1-9]\d*)\]")
ACTION_2 = re.compile(r"\[(?:draw)\]")
ROW = re.compile(r"^\s*([^\s\d]{1,8}(?:[\s\d]+[^\s\d]{1,8}){2})\s*$")
CELL = re.compile(r"[^\s\d]{1,8}")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
DISCARD_PILES_LINE = re.compile(r"(?m)^Discard Piles:(.*)")
HAND_LINE = re.compile(r"(?m)^Hand:(.*)")
PAYOFF_PILE_TOP_LINE_3 = re.compile(r"(?m)^Payoff Pile \(Top Card\): ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+), Payoff Pile Length: (\d+)")
HAND_LINE_2 = re.compile(r"(?m)^Hand: \['([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)'\]")
LINE_4 = re.compile(r"(?m)^\[Player (\d+)\] \[(discard|draw|play) ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) (\d+)\]")
PLAYER_LINE = re.compile(r"(?m)^\[GAME\] Player(.*)")
PLAYER_DISCARDED_TO_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) discarded ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) to discard pile (\d+), which ")
HAND_LINE_3 = re.compile(r"(?m)^Hand: \['([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)'\]")
DISCARD_PILES_LINE_3 = re.compile(r"(?m)^Discard Piles: \[\[\], \[\], \[\], \['(7♦|8♠|8♥)'\]\]")
PLAYER_PLAYED_ON_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) played (A♣|A♦|K♣) on center pile (\d+)\.")
DISCARD_PILES_LINE_6 = re.compile(r"(?m)^Discard Piles: \[\['(5♦|Q♦)'\], \[\], \[\], \['(8♥|J♣)'\]\]")
YOU_PLAYED_ON_LINE = re.compile(r"(?m)^\[GAME\] You played (A♣|A♦) on center pile (\d+)\.")
PLAYED_LINE = re.compile(r"(?ms)^\[Player \d+\] .*?\[(discard|draw|play) (2♠|2♣|2♥|2♦|3♠|3♣|3♥|3♦|4♠|4♣|4♥|4♦|5♠|5♣|5♥|5♦|6♠|6♣|6♥|6♦|7♠|7♣|7♥|7♦|8♠|8♣|8♥|8♦|9♠|9♣|9♥|9♦|A♠|A♣|A♥|A♦|J♠|J♣|J♥|J♦|K♠|K♣|K♥|K♦|Q♠|Q♣|Q♥|Q♦) (0|[1-9]\d*)\]")
ROLES = {
    "3♣": {"['A♣']": "theirs", "['A♦']": "mine", "['K♣']": "theirs", "['K♥']": "theirs"},
    "6♦": {"['A♣']": "theirs", "['A♦']": "theirs", "['K♣']": "theirs", "['K♥']": "mine"},
    "j♥": {"['A♣']": "theirs", "['A♦']": "theirs", "['K♣']": "theirs", "['K♥']": "theirs"},
    "k♣": {"['A♣']": "theirs", "['A♦']": "theirs", "['K♣']": "mine", "['K♥']": "theirs"},
    "k♥": {"['A♣']": "mine", "['A♦']": "theirs", "['K♣']": "theirs", "['K♥']": "theirs"},
}


def allows_1(board, grid, cell, word1, word2):
    return (
        cell in grid
        and len(items(latest(DISCARD_PILES_LINE, board, 0))) != 8
        and lookup(HAND_LINE_2, board, 0, word2, 3) != "6♦"
        and logged(DISCARD_PILES_LINE_6, board, 0, word2) != 1
        and (
            word1 == "draw"
            or (word1 == "discard" and word2 in items(latest(HAND_LINE, board, 0)))
            or (halves(word2)[0] == "k" and word2 in items(latest(HAND_LINE, board, 0)))
            or (
                number(latest(PLAYER_DISCARDED_TO_LINE, board, 0)) <= number(latest(LINE_4, board, 3))
                and cell[0] - number(latest(PAYOFF_PILE_TOP_LINE_3, board, 1)) != -19
                and word2 in items(latest(HAND_LINE, board, 0))
                and lookup(PLAYED_LINE, board, 0, word1, 1) != ""
                and rank(halves(word2)[0]) - rank(halves(latest(DISCARD_PILES_LINE_3, board, 0))[0]) <= 3
                and grid.get((cell[0], last_change(board, ":")[1][1])) != "[]"
            )
            or (
                latest(HAND_LINE_2, board, 4) != "7♥"
                and word1 == "play"
                and halves(word2)[0] == "k"
                and word2 in items(latest(DISCARD_PILES_LINE, board, 0))
            )
            or (
                side_of(board) == "a♥"
                and count(grid, [shift(cell, each) for each in EIGHT_WAYS], ":") != 1
                and halves(word2)[1] == "♠"
            )
            or (
                halves(word2)[0] == "a"
                and word2 in items(latest(HAND_LINE, board, 0))
                and grid.get((cell[0], last_change(board, ":")[1][1])) != "['K♥']"
            )
            or (
                cell[0] == number(latest(PLAYER_PLAYED_ON_LINE, board, 2))
                and "♦" in [halves(each)[1] for each in items(latest(HAND_LINE, board, 0))]
                and logged(HAND_LINE_2, board, 4, word2) != 0
                and abs(rank(halves(word2)[0]) - rank(halves(lookup(HAND_LINE_3, board, 0, side_of(board), 1))[0])) <= 1
            )
            or (
                halves(word2)[0] == "a"
                and word2 in items(latest(DISCARD_PILES_LINE, board, 0))
                and cell[0] != number(lookup(PLAYED_LINE, board, 0, word1, 2))
            )
            or (
                cell[0] - sum(map(number, items(latest(PLAYER_LINE, board, 0)))) == -3
                and cell[0] != 1
                and lookup(HAND_LINE_3, board, 0, word2, 1) != ""
            )
            or (
                word1 == "play"
                and logged(HAND_LINE_2, board, 4, word2) != 0
                and logged(LINE_4, board, 2, word2) == 2
                and rank(halves(word1)[0]) - rank(halves(latest(HAND_LINE_2, board, 3))[0]) <= -11
            )
            or (
                number(latest(YOU_PLAYED_ON_LINE, board, 1)) > 1
                and word1 == "play"
                and number(latest(PLAYER_DISCARDED_TO_LINE, board, 2)) > number(lookup(PLAYED_LINE, board, 0, word1, 2))
                and walk(last_change(board, ":")[1], cell) == 3
            )
        )
    )


def allows_2(board, grid):
    return True


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, read_grid(board), *move)


def legal_actions(board: str) -> list[str]:
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(board, grid, *move)]


def propose_action(board: str) -> str:
    # The rules above are in doubt, but the game never refused these.
    return random.choice(["[draw Q♦ 0]","[draw Q♦ 1]","[draw Q♦ 2]","[draw]"])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_1.fullmatch(text):
        cell = (int(match[3]), 0)
        word1 = match[1].lower()
        word2 = match[2].lower()
        return allows_1, [cell, word1, word2]
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if ACTION_2.fullmatch(text):
        return allows_2, []
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b} {c}]" for a in ["discard", "draw", "play"] for b in ["2♠", "2♣", "2♥", "2♦", "3♠", "3♣", "3♥", "3♦", "4♠", "4♣", "4♥", "4♦", "5♠", "5♣", "5♥", "5♦", "6♠", "6♣", "6♥", "6♦", "7♠", "7♣", "7♥", "7♦", "8♠", "8♣", "8♥", "8♦", "9♠", "9♣", "9♥", "9♦", "A♠", "A♣", "A♥", "A♦", "J♠", "J♣", "J♥", "J♦", "K♠", "K♣", "K♥", "K♦", "Q♠", "Q♣", "Q♥", "Q♦"] for c in range(4)]
    actions += ["[draw]"]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def read_grid(board):
    return view(board, last_rows(board, ROW, CELL, 4))


def past(board, oldest_first=False):
    """Every board shown so far."""
    drawn = drawings(board, ROW, CELL, 4)
    return (view(board, rows) for rows in (drawn if oldest_first else drawn[::-1]))


def view(board, rows):
    roles = ROLES.get(side_of(board), {})
    return {(r, c): roles.get(s, s) for r, row in enumerate(rows) for c, s in enumerate(row)}


def side_of(board):
    return m[1].lower() if (m := HAND_LINE_2.search(board)) else ""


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


def items(text):
    return ITEM.findall(text)


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


@lru_cache(maxsize=256)
def halves(token):
    """A card's rank and suit, in the order written."""
    pieces = re.findall(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\ufe0f]", token)
    return (pieces[0], pieces[-1]) if len(pieces) > 1 else (token[:-1], token[-1:])


def rank(token):
    return {"t": 10, "j": 11, "q": 12, "k": 13, "a": 14}.get(token) or number(token)


def shift(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def walk(a, b):
    return abs(b[0] - a[0]) + abs(b[1] - a[1])


def count(grid, cells, content):
    return [grid.get(cell) for cell in cells].count(content)
