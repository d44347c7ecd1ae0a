"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _ _], naming cell, word1, word2, is legal when:
- cell is not off the board
- blank 2 of the latest “[GAME] Player _ played _ on center pile _.” is not “a♦”
- the row of cell minus the length of blank 1 of the latest “Hand: _” is at most 1
- the row of cell plus the length of blank 1 of the latest “Hand: _” is not 0
- blank 2 of the latest “[GAME] Player _ played _ on center pile _.” for 1 minus the side to move
  is not “3♠”
- one of these holds:
  - word1 is “draw”
  - word1 is “discard” and word2 is among blank 1 of the latest “Hand: _”
  - the first half of word2 is “k” and word2 is among blank 1 of the latest “Hand: _”
  - the number of “[]” in the whole line through cell going (0, 1) is 1 and the first half of word2
    is “a” and word2 is among blank 1 of the latest “Hand: _”
  - word2 is “2♠” and the times word1, word2 has been shown in “[Player _] [_ _ _]” is 0 and the
    cell in the row of cell and the column of the cell last filled is “their ['K♥']”
  - word1 is “play” and word2 is among blank 1 of the latest “Payoff Pile (Top Card): _” and the
    rank of the first half of word1 minus the rank of the first half of blank 1 of the latest
    “Payoff Pile (Top Card): _, Payoff” is at most -13
  - the length of blank 1 of the latest “Discard Piles: _” is over 7 and the first half of word2 is
    “2” and word2 is among blank 1 of the latest “Hand: _”
  - the row of cell plus blank 3 of the latest “[GAME] Player _ discarded _ to discard pile _,
    which” is over 2 and word2 is among blank 1 of the latest “Discard Piles: _” and the times
    word1, word2 has been shown in “[Player _] [_ _ _]” is 0 and the rank of the first half of
    word2 minus the rank of the first half of the last of blank 1 of the latest “- _” is over 12
  - the sum of blank 1 of the latest “[GAME] Player _” is 2 and the row of cell plus the sum of
    blank 1 of the latest run of “[GAME] Player _” is 6 and the first half of word2 is “2” and the
    times word1 has been shown in “[Player _] [_ _ _]” is at most 1
  - word2 is not “a♠” and the second half of word2 is the second half of blank 1 of the latest
    “Hand: ['_', '_', '_', '_']” and for some move, cell is not off the board and the row of cell
    plus the length of blank 1 of the latest “Discard Piles: _” is not 22 and the times word2 has
    been shown in “[GAME] You have discarded _ to discard pile _, which” is at most 1 and blank 4
    of the latest “Hand: ['_', '_', '_', '_']” for word2 is not “5♦” and the cell last filled is
    not “['K♠']” and the cell one step the way of the cell last filled to cell from the cell last
    filled is not theirs and blank 2 of the latest “[GAME] You have discarded _ to discard pile _,
    which” is not 2 and the length of blank 1 of the latest “Discard Piles: _” is over 15 and the
    first half of word2 is not “a” and word2 is not among blank 1 of the latest “[GAME] You have
    discarded _”
  - blank 2 of the latest “[GAME] You have discarded _ to discard pile _, which” is not 1 and the
    length of blank 1 of the latest “Discard Piles: _” is over 6 and the row of cell plus blank 4
    of the latest “[Player _] [_ _ _]” is 1 and blank 3 of the latest “[GAME] Player _ discarded _
    to discard pile _, which” is at most blank 2 of the latest “[GAME] You have discarded _ to
    discard pile _, which” for word2 and it is not so that for some move, cell is not off the board
    and the row of cell plus the length of blank 1 of the latest “Discard Piles: _” is not 22 and
    the times word2 has been shown in “[GAME] You have discarded _ to discard pile _, which” is at
    most 1 and blank 4 of the latest “Hand: ['_', '_', '_', '_']” for word2 is not “5♦” and the
    cell last filled is not “['K♠']” and the cell one step the way of the cell last filled to cell
    from the cell last filled is not theirs and the first half of word2 is “k” and word2 is among
    blank 1 of the latest “Hand: _”
  - word2 is “a♠” and word2 is among blank 1 of the latest “Hand: _”

[draw] is always legal.
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[(discard|draw|play) (2♠|2♣|2♥|2♦|3♠|3♣|3♥|3♦|4♠|4♣|4♥|4♦|5♠|5♣|5♥|5♦|6♠|6♣|6♥|6♦|7♠|7♣|7♥|7♦|8♠|8♣|8♥|8♦|9♠|9♣|9♥|9♦|A♠|A♣|A♥|A♦|J♠|J♣|J♥|J♦|K♠|K♣|K♥|K♦|Q♠|Q♣|Q♥|Q♦) (0|[1-9]\d*)\]")
ACTION_2 = re.compile(r"\[(?:draw)\]")
ROW = re.compile(r"^\s*([^\s\d]{1,8}(?:[\s\d]+[^\s\d]{1,8}){2})(?:|\s+'\d+♠'\])\s*$")
CELL = re.compile(r"[^\s\d]{1,8}")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
LINE = re.compile(r"(?m)^-(.*)")
PAYOFF_PILE_TOP_LINE = re.compile(r"(?m)^Payoff Pile \(Top Card\):(.*)")
DISCARD_PILES_LINE = re.compile(r"(?m)^Discard Piles:(.*)")
HAND_LINE = re.compile(r"(?m)^Hand:(.*)")
PAYOFF_PILE_TOP_LINE_2 = re.compile(r"(?m)^Payoff Pile \(Top Card\): ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+), Payoff ")
LINE_4 = re.compile(r"(?m)^\[Player (\d+)\] \[(discard|draw|play) ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) (\d+)\]")
PLAYER_LINE = re.compile(r"(?m)^\[GAME\] Player(.*)")
PLAYER_DISCARDED_TO_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) discarded ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) to discard pile (\d+), which ")
YOU_HAVE_DISCARDED_LINE = re.compile(r"(?m)^\[GAME\] You have discarded(.*)")
HAND_LINE_3 = re.compile(r"(?m)^Hand: \['([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)', '([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)'\]")
YOU_HAVE_DISCARDED_LINE_2 = re.compile(r"(?m)^\[GAME\] You have discarded ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) to discard pile (\d+), which ")
PLAYER_PLAYED_ON_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) played ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) on center pile (\d+)\.")
ROLES = {
    "3♠": {"Board:": "their Board:", "Current": "their Current", "['K♠']": "their ['K♥']", "['K♥',": "their ['K♥',", "['K♥']": "their ['K♥']", "['K♦',": "their ['K♥']", "['K♦']": "their ['K♥']", "[GAME]": "their [GAME]", "[]": "their []"},
    "4♣": {"Board:": "their Board:", "Current": "their Current", "['K♠']": "their ['K♥']", "['K♥',": "their ['K♥',", "['K♥']": "my ['K♥']", "['K♦',": "their ['K♥']", "['K♦']": "their ['K♥']", "[GAME]": "their [GAME]", "[]": "their []"},
    "4♥": {"Board:": "their Board:", "Current": "their Current", "['K♠']": "their ['K♥']", "['K♥',": "their ['K♥',", "['K♥']": "their ['K♥']", "['K♦',": "their ['K♥']", "['K♦']": "their ['K♥']", "[GAME]": "their [GAME]", "[]": "their []"},
    "6♦": {"Board:": "their Board:", "Current": "their Current", "['K♠']": "their ['K♥']", "['K♥',": "their ['K♥',", "['K♥']": "their ['K♥']", "['K♦',": "my ['K♥']", "['K♦']": "their ['K♥']", "[GAME]": "their [GAME]", "[]": "their []"},
    "9♦": {"Board:": "their Board:", "Current": "their Current", "['K♠']": "my ['K♥']", "['K♥',": "my ['K♥',", "['K♥']": "their ['K♥']", "['K♦',": "their ['K♥']", "['K♦']": "their ['K♥']", "[GAME]": "their [GAME]", "[]": "their []"},
    "k♥": {"Board:": "my Board:", "Current": "my Current", "['K♠']": "their ['K♥']", "['K♥',": "their ['K♥',", "['K♥']": "their ['K♥']", "['K♦',": "their ['K♥']", "['K♦']": "my ['K♥']", "[GAME]": "my [GAME]", "[]": "my []"},
}


def allows_1(board, grid, cell, word1, word2):
    return (
        cell in grid
        and latest(PLAYER_PLAYED_ON_LINE, board, 1) != "a♦"
        and cell[0] - len(items(latest(HAND_LINE, board, 0))) <= 1
        and cell[0] + len(items(latest(HAND_LINE, board, 0))) != 0
        and lookup(PLAYER_PLAYED_ON_LINE, board, 0, str(1 - number(side_of(board))), 1) != "3♠"
        and (
            word1 == "draw"
            or (word1 == "discard" and word2 in items(latest(HAND_LINE, board, 0)))
            or (halves(word2)[0] == "k" and word2 in items(latest(HAND_LINE, board, 0)))
            or (
                count(grid, line(grid, cell, (0, 1)), "[]") == 1
                and halves(word2)[0] == "a"
                and word2 in items(latest(HAND_LINE, board, 0))
            )
            or (
                word2 == "2♠"
                and logged(LINE_4, board, 1, word1, word2) == 0
                and grid.get((cell[0], last_change(board, ":")[1][1])) == "their ['K♥']"
            )
            or (
                word1 == "play"
                and word2 in items(latest(PAYOFF_PILE_TOP_LINE, board, 0))
                and rank(halves(word1)[0]) - rank(halves(latest(PAYOFF_PILE_TOP_LINE_2, board, 0))[0]) <= -13
            )
            or (
                len(items(latest(DISCARD_PILES_LINE, board, 0))) > 7
                and halves(word2)[0] == "2"
                and word2 in items(latest(HAND_LINE, board, 0))
            )
            or (
                cell[0] + number(latest(PLAYER_DISCARDED_TO_LINE, board, 2)) > 2
                and word2 in items(latest(DISCARD_PILES_LINE, board, 0))
                and logged(LINE_4, board, 1, word1, word2) == 0
                and rank(halves(word2)[0]) - rank(halves(last_item(items(latest(LINE, board, 0))))[0]) > 12
            )
            or (
                sum(map(number, items(latest(PLAYER_LINE, board, 0)))) == 2
                and cell[0] + sum(map(number, listing(PLAYER_LINE, board, 0))) == 6
                and halves(word2)[0] == "2"
                and logged(LINE_4, board, 1, word1) <= 1
            )
            or (
                word2 != "a♠"
                and halves(word2)[1] == halves(latest(HAND_LINE_3, board, 0))[1]
                and on_offer_1(board)
            )
            or (
                number(latest(YOU_HAVE_DISCARDED_LINE_2, board, 1)) != 1
                and len(items(latest(DISCARD_PILES_LINE, board, 0))) > 6
                and cell[0] + number(latest(LINE_4, board, 3)) == 1
                and number(latest(PLAYER_DISCARDED_TO_LINE, board, 2)) <= number(lookup(YOU_HAVE_DISCARDED_LINE_2, board, 0, word2, 1))
                and not on_offer_2(board)
            )
            or (word2 == "a♠" and word2 in items(latest(HAND_LINE, board, 0)))
        )
    )


def allows_2(board, grid):
    return True


def fits_1(board, grid, cell, word1, word2):
    return (
        cell in grid
        and cell[0] + len(items(latest(DISCARD_PILES_LINE, board, 0))) != 22
        and logged(YOU_HAVE_DISCARDED_LINE_2, board, 0, word2) <= 1
        and lookup(HAND_LINE_3, board, 0, word2, 3) != "5♦"
        and grid.get(last_change(board, ":")[1]) != "['K♠']"
        and owner(grid, shift(last_change(board, ":")[1], heading(last_change(board, ":")[1], cell))) != "theirs"
        and number(latest(YOU_HAVE_DISCARDED_LINE_2, board, 1)) != 2
        and len(items(latest(DISCARD_PILES_LINE, board, 0))) > 15
        and halves(word2)[0] != "a"
        and word2 not in items(latest(YOU_HAVE_DISCARDED_LINE, board, 0))
    )


@lru_cache(maxsize=64)
def on_offer_1(board):
    grid = read_grid(board)
    return any(fits_1(board, grid, *move) for _, rule, move in all_moves() if rule is allows_1)


def fits_2(board, grid, cell, word1, word2):
    return (
        cell in grid
        and cell[0] + len(items(latest(DISCARD_PILES_LINE, board, 0))) != 22
        and logged(YOU_HAVE_DISCARDED_LINE_2, board, 0, word2) <= 1
        and lookup(HAND_LINE_3, board, 0, word2, 3) != "5♦"
        and grid.get(last_change(board, ":")[1]) != "['K♠']"
        and owner(grid, shift(last_change(board, ":")[1], heading(last_change(board, ":")[1], cell))) != "theirs"
        and halves(word2)[0] == "k"
        and word2 in items(latest(HAND_LINE, board, 0))
    )


@lru_cache(maxsize=64)
def on_offer_2(board):
    grid = read_grid(board)
    return any(fits_2(board, grid, *move) for _, rule, move in all_moves() if rule is allows_1)


def is_legal_action(board: str, action: str) -> bool:
    grid = read_grid(board)
    rule, move = parse(action)
    return rule is not None and rule(board, grid, *move)


def legal_actions(board: str) -> list[str]:
    grid = read_grid(board)
    return [action for action, rule, move in all_moves() if rule(board, grid, *move)]


def propose_action(board: str) -> str:
    # The rules above are in doubt, but the game never refused these.
    return random.choice(["[draw Q♦ 0]","[draw Q♦ 1]","[draw Q♦ 2]","[draw Q♦ 3]","[draw]"])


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
    return m[1].lower() if (m := PAYOFF_PILE_TOP_LINE_2.search(board)) else ""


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


def items(text):
    return ITEM.findall(text)


def last_item(tokens):
    return tokens[-1] if tokens else ""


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


def reverse(step):
    return -step[0], -step[1]


def heading(a, b):
    return (b[0] > a[0]) - (b[0] < a[0]), (b[1] > a[1]) - (b[1] < a[1])


def owner(grid, cell):
    """Whose piece is on `cell`, or else what is there."""
    symbol = grid.get(cell)
    if symbol and symbol.startswith(("my ", "their ")):
        return "mine" if symbol[0] == "m" else "theirs"
    return symbol


def line(grid, cell, step):
    """The cells both ways along `step` from `cell`, itself included, as far as the board goes."""
    cells = [cell] if cell in grid else []
    for down, right in [step, reverse(step)] if step != (0, 0) else []:
        row, column = cell[0] + down, cell[1] + right
        while (row, column) in grid:
            cells.append((row, column))
            row, column = row + down, column + right
    return cells


def count(grid, cells, content):
    return [owner(grid, cell) for cell in cells].count(content)
