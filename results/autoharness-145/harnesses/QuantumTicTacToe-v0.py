"""A legal-move checker for QuantumTicTacToe-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_,_], naming n1, n2, is legal when:
- the times n1 has been shown in “[GAME] Superposition resolved. Cell (_, _) is now _.” is at most
  2
- n1 is at most 8
- n2 is at most 8
- the number of different values in n1, n2 is 2
- one of these holds:
  - blank 3 of the latest “[GAME] Superposition resolved. Cell (_, _) is now _.” is “”
  - the times n1 has been shown in “[Player 0] played _” is 0 and the times n1 has been shown in
    “[Player 0] played _” is at most 1 and blank 2 of the latest “[Player 0] played _” for n2 is 0
    and the times n2 has been shown in “[Player 0] played _” is at most 1 and the times n2 has been
    shown in “[Player 0] played _” is at most 1
  - the times n1 has been shown in “[Player 0] played _” is 0 and the times n1 has been shown in
    “[GAME] Superposition resolved. Cell (_, _) is now _.” is not 2 and the times n1, n2 has been
    shown in “[Player 0] played _” is 1 and the times n2 has been shown in “[Player 0] played _” is
    at most 2 and blank 2 of the latest “[Player 0] played _” for n2 is at most blank 2 of the
    latest “[_] [_] [_]” for n1
  - n1 is blank 1 of the latest “[Player 0] played _” and n1 is not the last of blank 2 of the
    latest “[GAME] _ _” and the times n1, n2 has been shown in “[Player 0] played _” is 1
  - the times n1 has been shown in “[Player 0] played _” is at most 1 and the times n1 has been
    shown in “[Player 0] played _” is at most 1 and blank 2 of the latest “[Player 0] played _” for
    n1 is not 2 and the length of blank 1 of the latest run of “[GAME] Superposition resolved. Cell
    (_, _) is now _.” is 2 and the times n2 has been shown in “[Player 0] played _” is 0 and the
    times n2 has been shown in “[Player 0] played _” is at most 1
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[ *(\d+)\s*,\s*(\d+) *\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
LINE_5 = re.compile(r"(?m)^[ \t]*\[(\d+)\][ \t]+\[(\d+)\][ \t]+\[(\d+)\]")
LINE_6 = re.compile(r"(?m)^\[GAME\] (Player|Superposition)(.*)")
SUPERPOSITION_RESOLVED_CELL_LINE = re.compile(r"(?m)^\[GAME\] Superposition resolved\. Cell \((\d+), (\d+)\) is now (O|X)\.")
PLAYED_LINE = re.compile(r"(?ms)^\[Player \d+\] .*?\[ *(\d+)\s*,\s*(\d+) *\]")
GAME = "QuantumTicTacToe-v0 (2 players)"


def allows(board, n1, n2):
    return (
        logged(SUPERPOSITION_RESOLVED_CELL_LINE, board, 1, str(n1)) <= 2
        and n1 <= 8
        and n2 <= 8
        and len(set([n1, n2])) == 2
        and (
            latest(SUPERPOSITION_RESOLVED_CELL_LINE, board, 2) == ""
            or (
                logged(PLAYED_LINE, board, 1, str(n1)) == 0
                and logged(PLAYED_LINE, board, 0, str(n1)) <= 1
                and number(lookup(PLAYED_LINE, board, 0, str(n2), 1)) == 0
                and logged(PLAYED_LINE, board, 1, str(n2)) <= 1
                and logged(PLAYED_LINE, board, 0, str(n2)) <= 1
            )
            or (
                logged(PLAYED_LINE, board, 1, str(n1)) == 0
                and logged(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0, str(n1)) != 2
                and logged(PLAYED_LINE, board, 0, str(n1), str(n2)) == 1
                and logged(PLAYED_LINE, board, 1, str(n2)) <= 2
                and number(lookup(PLAYED_LINE, board, 0, str(n2), 1)) <= number(lookup(LINE_5, board, 0, str(n1), 1))
            )
            or (
                n1 == number(latest(PLAYED_LINE, board, 0))
                and n1 != number(last_item(items(latest(LINE_6, board, 1))))
                and logged(PLAYED_LINE, board, 0, str(n1), str(n2)) == 1
            )
            or (
                logged(PLAYED_LINE, board, 0, str(n1)) <= 1
                and logged(PLAYED_LINE, board, 1, str(n1)) <= 1
                and number(lookup(PLAYED_LINE, board, 0, str(n1), 1)) != 2
                and len(listing(SUPERPOSITION_RESOLVED_CELL_LINE, board, 0)) == 2
                and logged(PLAYED_LINE, board, 1, str(n2)) == 0
                and logged(PLAYED_LINE, board, 0, str(n2)) <= 1
            )
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def propose_action(board: str) -> str:
    require_readable(board)
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(board, *move))
    return next(hits, "") or any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if not LINE_5.search(board):
        raise unreadable("a line like “[_] [_] [_]”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        n1 = int(match[1])
        n2 = int(match[2])
        return allows, [n1, n2]
    return None, []


@cache
def all_moves():
    actions = [f"[{a},{b}]" for a in range(13) for b in range(13)]
    return [(action, *parse(action)) for action in actions]


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches."""
    return [tuple([plain(field) for field in match.groups()]) for match in pattern.finditer(board)]


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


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


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
