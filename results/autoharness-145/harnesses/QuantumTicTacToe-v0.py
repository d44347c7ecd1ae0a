"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _,_ _], naming n1, n2, n3, n4, is legal when:
- n4 is at most 8
- n2 is at most 8
- blank 2 of the latest “[_] [_] [_]” for n3 is over n1
- the times n2 has been shown in “[GAME] Superposition resolved. Cell (_, _) is now _.” is at most
  2
- the times n2 has been shown in “[Player _] [_,_]” is at most 2
- the times n2 has been shown in “[Player _] [_,_]” is not 4
- n1 plus n2 plus n3 plus n4 is not blank 2 of the latest “[GAME] Superposition resolved. Cell (_,
  _) is now _.” for n1
- one of these holds:
  - blank 3 of the latest “[GAME] Superposition resolved. Cell (_, _) is now _.” is “” and the
    number of different values in n1, n2, n3, n4 is 3
  - blank 2 of the latest “[GAME] Superposition resolved. Cell (_, _) is now _.” for n1 is at most
    n1 and the number of different values in n1, n2, n3, n4 is 3 and n1 plus n2 plus n3 plus n4 is
    at most 7 and n4 is not among blank 1 of the latest “[Player _” and n4 is over blank 1 of the
    latest “[Player _] [_,_]” and n4 is not blank 3 of the latest “[Player _] [_,_]” and the times
    n2 has been shown in “[Player _] [0 _,0 _]” is 0 and n2 is not item n1 of blank 2 of the latest
    run of “[GAME] Superposition resolved. Cell (_, _) is now _.”
  - the place of the latest “[Player _] [0 _,0 _]” is over the place of the latest “[GAME]
    Superposition resolved. Cell (_, _) is now _.” and n2 is blank 2 of the latest “[Player _] [0
    _,0 _]” and the times n1, n2, n3, n4 has been shown in “[Player 1] played _” is 1
  - the times n1 has been shown in “[Player 1] played _” is not 5 and the place of the latest
    “[Player _] [_,_]” is over the place of the latest “[GAME] Superposition resolved. Cell (_, _)
    is now _.” and the number of different values in n1, n2, n3, n4 is 3 and n4 is among blank 1 of
    the latest “[Player _” and blank 2 of the latest “[Player _] [_,_]” for n1 is at most n4
  - the sum of blank 1 of the latest run of “[GAME] Superposition resolved. Cell (_, _) is now _.”
    is at most n1 and n2 is 0
  - n4 is at most blank 2 of the latest “[Player _] [_,_]” for n2 and n4 is the length of blank 1
    of the latest run of “[GAME] Superposition resolved. Cell (_, _) is now _.”

[_,_], naming n1, n2, is legal when:
- the times n1 has been shown in “[GAME] Superposition resolved. Cell (_, _) is now _.” is at most
  2
- blank 1 of the latest “_ / _ _” is not “7b”
- the length of blank 1 of the latest run of “[GAME] Superposition resolved. Cell (_, _) is now _.”
  is not 6
- n1 is at most 8
- n2 is at most 8
- the number of different values in n1, n2 is 2
- the times n1, n2 has been shown in “[Player 1] played _” is at most 1
- the times n2 has been shown in “[_] [_] [_]” is not 13
- one of these holds:
  - blank 3 of the latest “[GAME] Superposition resolved. Cell (_, _) is now _.” is “”
  - the times n1 has been shown in “[Player _] [_,_]” is 0 and blank 2 of the latest “[Player 0]
    played _” for n1 is 0 and the times n1 has been shown in “[Player 1] played _” is 0 and the
    times n1 has been shown in “[Player _] [0 _,0 _]” is at most 1 and the times n2 has been shown
    in “[Player _] [_,_]” is 0 and the times n2 has been shown in “[Player _] [0 _,0 _]” is 0 and
    the times n2 has been shown in “[Player _] [0 _,0 _]” is 0 and the times n2 has been shown in
    “[Player _] [_,_]” is at most 1
  - n1 is blank 2 of the latest “[Player _] [_,_]” and the length of blank 2 of the latest “[GAME]
    _ _” is 14 and blank 2 of the latest “[GAME] Player _ placed their symbol in a superposition
    between cells (_, _)” for n2 is at most n1 and the times n1, n2 has been shown in “[Player _]
    [_,_]” is 1
  - the times n1 has been shown in “[Player _] [_,_]” is 0 and the times n1 has been shown in
    “[Player 1] played _” is 0 and blank 2 of the latest “_ / _” is not “7b” and n1 is not blank 2
    of the latest “[Player _] [_,_]” for 1 minus the side to move and blank 2 of the latest “[GAME]
    Superposition resolved. Cell (_, _) is now _.” for 1 minus the side to move is not 0 and blank
    2 of the latest “[GAME] Player _ placed their symbol in a superposition between cells (_, _)”
    for 1 minus the side to move is not 0 and the times n2 has been shown in “[Player _] [_,_]” is
    0 and the times n2 has been shown in “[Player _] [_,_]” is 0
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[ *(\d+) *(\d+)\s*,\s*(\d+) *(\d+) *\]")
ACTION_2 = re.compile(r"\[ *(\d+)\s*,\s*(\d+) *\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
YOUR_SYMBOL_IS_LINE_2 = re.compile(r"(?m)^Your symbol is '(O|X)', and your move numbers are always (even|odd) \(e\.")
LINE_5 = re.compile(r"(?m)^[ \t]*\[(\d+)\][ \t]+\[(\d+)\][ \t]+\[(\d+)\]")
PLAYER_LINE = re.compile(r"(?m)^\[Player(.*)")
LINE_6 = re.compile(r"(?m)^\[GAME\] (Player|Superposition)(.*)")
PLAYER_PLACED_THEIR_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) placed their symbol in a superposition between cells \((\d+), (\d+)\)")
LINE_7 = re.compile(r"(?m)^\[Player (\d+)\] \[(\d+),(\d+)\]")
LINE_8 = re.compile(r"(?m)^\[Player (\d+)\] \[0 (\d+),0 (\d+)\]")
LINE_9 = re.compile(r"(?m)^[ \t]*(\w+) / (\w+)")
SUPERPOSITION_RESOLVED_CELL_LINE = re.compile(r"(?m)^\[GAME\] Superposition resolved\. Cell \((\d+), (\d+)\) is now (O|X)\.")
LINE_10 = re.compile(r"(?m)^[ \t]*(\w+) / (\w+)[ \t]+(\w+)")
PLAYED_LINE = re.compile(r"(?ms)^\[Player \d+\] .*?\[ *(\d+)\s*,\s*(\d+) *\]")
PLAYED_LINE_2 = re.compile(r"(?ms)^\[Player \d+\] .*?\[ *(\d+) *(\d+)\s*,\s*(\d+) *(\d+) *\]")


def allows_1(board, n1, n2, n3, n4):
    return (
        n4 <= 8
        and n2 <= 8
        and number(lookup(LINE_5, board, 0, str(n3), 1)) > n1
        and logged(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1, str(n2)) <= 2
        and logged(LINE_7, board, 2, str(n2)) <= 2
        and logged(LINE_7, board, 1, str(n2)) != 4
        and n1 + n2 + n3 + n4 != number(lookup(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0, str(n1), 1))
        and (
            (
                latest(SUPERPOSITION_RESOLVED_CELL_LINE, board, 2) == ""
                and len(set([n1, n2, n3, n4])) == 3
            )
            or (
                number(lookup(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0, str(n1), 1)) <= n1
                and len(set([n1, n2, n3, n4])) == 3
                and n1 + n2 + n3 + n4 <= 7
                and str(n4) not in items(latest(PLAYER_LINE, board, 0))
                and n4 > number(latest(LINE_7, board, 0))
                and n4 != number(latest(LINE_7, board, 2))
                and logged(LINE_8, board, 2, str(n2)) == 0
                and n2 != number(item(listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1), n1))
            )
            or (
                recency(LINE_8, board) > recency(SUPERPOSITION_RESOLVED_CELL_LINE, board)
                and n2 == number(latest(LINE_8, board, 1))
                and logged(PLAYED_LINE_2, board, 0, str(n1), str(n2), str(n3), str(n4)) == 1
            )
            or (
                logged(PLAYED_LINE_2, board, 0, str(n1)) != 5
                and recency(LINE_7, board) > recency(SUPERPOSITION_RESOLVED_CELL_LINE, board)
                and len(set([n1, n2, n3, n4])) == 3
                and str(n4) in items(latest(PLAYER_LINE, board, 0))
                and number(lookup(LINE_7, board, 0, str(n1), 1)) <= n4
            )
            or (
                sum(map(number, listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0))) <= n1
                and n2 == 0
            )
            or (
                n4 <= number(lookup(LINE_7, board, 0, str(n2), 1))
                and n4 == len(listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0))
            )
        )
    )


def allows_2(board, n1, n2):
    return (
        logged(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1, str(n1)) <= 2
        and latest(LINE_10, board, 0) != "7b"
        and len(listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0)) != 6
        and n1 <= 8
        and n2 <= 8
        and len(set([n1, n2])) == 2
        and logged(PLAYED_LINE_2, board, 1, str(n1), str(n2)) <= 1
        and logged(LINE_5, board, 1, str(n2)) != 13
        and (
            latest(SUPERPOSITION_RESOLVED_CELL_LINE, board, 2) == ""
            or (
                logged(LINE_7, board, 2, str(n1)) == 0
                and number(lookup(PLAYED_LINE, board, 0, str(n1), 1)) == 0
                and logged(PLAYED_LINE_2, board, 1, str(n1)) == 0
                and logged(LINE_8, board, 2, str(n1)) <= 1
                and logged(LINE_7, board, 1, str(n2)) == 0
                and logged(LINE_8, board, 1, str(n2)) == 0
                and logged(LINE_8, board, 2, str(n2)) == 0
                and logged(LINE_7, board, 2, str(n2)) <= 1
            )
            or (
                n1 == number(latest(LINE_7, board, 1))
                and len(items(latest(LINE_6, board, 1))) == 14
                and number(lookup(PLAYER_PLACED_THEIR_LINE, board, 0, str(n2), 1)) <= n1
                and logged(LINE_7, board, 1, str(n1), str(n2)) == 1
            )
            or (
                logged(LINE_7, board, 2, str(n1)) == 0
                and logged(PLAYED_LINE_2, board, 3, str(n1)) == 0
                and latest(LINE_9, board, 1) != "7b"
                and n1 != number(lookup(LINE_7, board, 0, str(1 - number(side_of(board))), 1))
                and number(lookup(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 0
                and number(lookup(PLAYER_PLACED_THEIR_LINE, board, 0, str(1 - number(side_of(board))), 1)) != 0
                and logged(LINE_7, board, 2, str(n2)) == 0
                and logged(LINE_7, board, 1, str(n2)) == 0
            )
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def propose_action(board: str) -> str:
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(board, *move))
    return next(hits, "") or random.choice(legal_actions(board) or [m[0] for m in all_moves()])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_1.fullmatch(text):
        n1 = int(match[1])
        n2 = int(match[2])
        n3 = int(match[3])
        n4 = int(match[4])
        return allows_1, [n1, n2, n3, n4]
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_2.fullmatch(text):
        n1 = int(match[1])
        n2 = int(match[2])
        return allows_2, [n1, n2]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b},{c} {d}]" for a in range(1) for b in range(9) for c in range(1) for d in range(9)]
    actions += [f"[{a},{b}]" for a in range(13) for b in range(13)]
    return [(action, *parse(action)) for action in actions]


def side_of(board):
    return m[1].lower() if (m := YOUR_SYMBOL_IS_LINE_2.search(board)) else ""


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


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0
