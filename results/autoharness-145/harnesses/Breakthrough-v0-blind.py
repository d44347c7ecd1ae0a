"""A legal-move checker for Breakthrough-v0-blind (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[____], naming word1, n1, word2, n2, is legal when:
- word1 is not “i”
- n2 minus n1 is over -2
- n2 minus n1 is at most 1
- the number of different values in n1, n2 is 2
- n2 is over blank 1 of the latest “[GAME] Player _ moves [_] (_).”
- one of these holds:
  - the side to move is “white” and the times word1 has been shown in “[White] played _” is not 2
    and word1 is word2 and n1 is 2 and n1 is not blank 2 of the latest “[White] played _” for word1
  - the side to move is “white” and word1 is word2 and n2 minus n1 is 1 and n1 is at most blank 4
    of the latest “[White] played _” for word1 and the times word1, n1, word2, n2 has been shown in
    “[White] played _” is 0
  - word1 is not blank 3 of the latest “[White] played _” for word1 and the side to move is “black”
    and blank 1 of the latest “[Black] [_]” is not “e7e6” and blank 1 of the latest “[Black] [_]”
    is not “h7h6” and blank 1 of the latest “[White] [_]” is not “d3d4” and word1 is word2 and n2
    minus n1 is -1
  - the side to move is “black” and the times word1 has been shown in “[White] played _” is at most
    2 and blank 3 of the latest “[White] played _” is not “f” and blank 1 of the latest “[Black]
    [_]” is not “a7a6” and word1 is word2 and n1 plus n2 is 13
  - the side to move is “white” and n1 is 3 and n2 is 4 and word2 is blank 3 of the latest “[White]
    played _” for word1 and n1 is not blank 2 of the latest “[White] played _” for word1
  - blank 2 of the latest “[White] played _” is over 2 and the side to move is “black” and word1 is
    word2 and n2 minus n1 is -1 and n1 is at most 6
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])(\d+)([a-zA-Z])(\d+)\]")
YOU_ARE_PLAYING_LINE = re.compile(r"(?m)^\[GAME\] You are playing (Black|White) in a game of Breakthrough\. You move (down|up) on")
PLAYER_MOVES_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) moves \[(\w+)\] \((B|W)\)\.")
LINE_2 = re.compile(r"(?m)^\[White\] \[(\w+)\]")
LINE_3 = re.compile(r"(?m)^\[Black\] \[(\w+)\]")
PLAYED_LINE = re.compile(r"(?ms)^\[White\] .*?\[([a-zA-Z])(\d+)([a-zA-Z])(\d+)\]")
GAME = "Breakthrough-v0-blind (2 players)"


def could_be_legal(word1, n1, word2, n2):
    return word1 != "i" and n2 - n1 > -2 and n2 - n1 <= 1 and len(set([n1, n2])) == 2


def allows(board, word1, n1, word2, n2):
    return (
        n2 > number(latest(PLAYER_MOVES_LINE, board, 0))
        and (
            (
                side_of(board) == "white"
                and logged(PLAYED_LINE, board, 0, word1) != 2
                and word1 == word2
                and n1 == 2
                and n1 != number(lookup(PLAYED_LINE, board, 0, word1, 1))
            )
            or (
                side_of(board) == "white"
                and word1 == word2
                and n2 - n1 == 1
                and n1 <= number(lookup(PLAYED_LINE, board, 0, word1, 3))
                and logged(PLAYED_LINE, board, 0, word1, str(n1), word2, str(n2)) == 0
            )
            or (
                word1 != lookup(PLAYED_LINE, board, 0, word1, 2)
                and side_of(board) == "black"
                and latest(LINE_3, board, 0) != "e7e6"
                and latest(LINE_3, board, 0) != "h7h6"
                and latest(LINE_2, board, 0) != "d3d4"
                and word1 == word2
                and n2 - n1 == -1
            )
            or (
                side_of(board) == "black"
                and logged(PLAYED_LINE, board, 2, word1) <= 2
                and latest(PLAYED_LINE, board, 2) != "f"
                and latest(LINE_3, board, 0) != "a7a6"
                and word1 == word2
                and n1 + n2 == 13
            )
            or (
                side_of(board) == "white"
                and n1 == 3
                and n2 == 4
                and word2 == lookup(PLAYED_LINE, board, 0, word1, 2)
                and n1 != number(lookup(PLAYED_LINE, board, 0, word1, 1))
            )
            or (
                number(latest(PLAYED_LINE, board, 1)) > 2
                and side_of(board) == "black"
                and word1 == word2
                and n2 - n1 == -1
                and n1 <= 6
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
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, *move):
            return action
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if earliest(YOU_ARE_PLAYING_LINE, board) not in [["black", "down"], ["white", "up"]]:
        raise unreadable("a line like “[GAME] You are playing _ in a game of Breakthrough. You move _ on” that names the side to move as (black, down) or (white, up)")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        word1 = match[1].lower()
        n1 = int(match[2])
        word2 = match[3].lower()
        n2 = int(match[4])
        if could_be_legal(word1, n1, word2, n2):
            return allows, [word1, n1, word2, n2]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}{b}{c}{d}]" for a in "abcdefgh" for b in range(1, 13) for c in "abcdefgh" for d in range(1, 13)]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYING_LINE.search(board)) else ""


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches."""
    return [tuple([plain(field) for field in match.groups()]) for match in pattern.finditer(board)]


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


def earliest(pattern, board):
    match = pattern.search(board)
    return [field.lower() for field in match.groups()] if match else []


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


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
