"""A legal-move checker for Chess-v0-blind (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[____], naming word1, n1, word2, n2, is legal when:
- one of these holds:
  - n2 is at most blank 1 of the latest “[GAME] Player _ made the following move: _” and the times
    word1, n1, word2, n2 has been shown in “[White] played _” is not 0 and the times word2 has been
    shown in “[White] played _” is not 6 and the times word2 has been shown in “[White] played _”
    is over 4
  - word1 is word2 and n1 is 2 and n2 minus n1 is at most 2 and n2 is over blank 2 of the latest
    “[White] played _” and n1 is not blank 2 of the latest “[White] played _” for word1 and the
    times word1 has been shown in “[White] played _” is at most 2
  - word1 is word2 and n1 is 7 and n2 is 6 and word1 is not “f” and the side to move is “black” and
    blank 1 of the latest “[White] [_]” is not “e1d2” and the times word1 has been shown in
    “[White] played _” is at most 7
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])(0|[1-9]\d*)([a-zA-Z])(0|[1-9]\d*)\]")
YOU_ARE_PLAYING_LINE = re.compile(r"(?m)^\[GAME\] You are playing (Black|White) in a")
PLAYER_MADE_THE_LINE = re.compile(r"(?m)^\[GAME\] Player (\d+) made the following move:(.*)")
LINE_2 = re.compile(r"(?m)^\[White\] \[(\w+)\]")
PLAYED_LINE = re.compile(r"(?ms)^\[White\] .*?\[([a-zA-Z])(0|[1-9]\d*)([a-zA-Z])(0|[1-9]\d*)\]")
GAME = "Chess-v0-blind (2 players)"


def allows(board, word1, n1, word2, n2):
    return (
        (
            n2 <= number(latest(PLAYER_MADE_THE_LINE, board, 0))
            and logged(PLAYED_LINE, board, 0, word1, str(n1), word2, str(n2)) != 0
            and logged(PLAYED_LINE, board, 0, word2) != 6
            and logged(PLAYED_LINE, board, 0, word2) > 4
        )
        or (
            word1 == word2
            and n1 == 2
            and n2 - n1 <= 2
            and n2 > number(latest(PLAYED_LINE, board, 1))
            and n1 != number(lookup(PLAYED_LINE, board, 0, word1, 1))
            and logged(PLAYED_LINE, board, 0, word1) <= 2
        )
        or (
            word1 == word2
            and n1 == 7
            and n2 == 6
            and word1 != "f"
            and side_of(board) == "black"
            and latest(LINE_2, board, 0) != "e1d2"
            and logged(PLAYED_LINE, board, 2, word1) <= 7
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
    if side_of(board) not in ["black", "white"]:
        raise unreadable("a line like “[GAME] You are playing _ in a” that names the side to move as black or white")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        word1 = match[1].lower()
        n1 = int(match[2])
        word2 = match[3].lower()
        n2 = int(match[4])
        return allows, [word1, n1, word2, n2]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}{b}{c}{d}]" for a in "abcdefgh" for b in range(1, 13) for c in "abcdefgh" for d in range(1, 13)]
    return [(action, *parse(action)) for action in actions]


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
