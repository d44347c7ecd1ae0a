"""A legal-move checker for Cryptarithm-v0 (1 player).

Harnesser 0.1.0 learned it from the game's answers.

[_ _], naming word, n, is legal when:
- n is at most 9
- one of these holds:
  - n is not 0 and n is not among blank 2 of the latest run of “_ → _”
  - n is blank 2 of the latest “_ → _” for word and word is among blank 1 of the latest run of “_ →
    _”
  - word is not “m” and word is not “s” and n is not among blank 2 of the latest run of “_ → _”
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*((?i:[DEMNORSY]))\s+(0|[1-9]\d*)\s*\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
LINE_4 = re.compile(r"(?m)^[ \t]*(\w+) → (\d+)")
TELLTALE = re.compile(r"(?m)^\[GAME\] Map each letter to a unique digit so the arithmetic holds\.")
GAME = "Cryptarithm-v0 (1 player)"


def allows(board, word, n):
    return (
        n <= 9
        and (
            (n != 0 and str(n) not in listing(LINE_4, board, 1))
            or (
                n == number(lookup(LINE_4, board, 0, word, 1))
                and word in listing(LINE_4, board, 0)
            )
            or (word != "m" and word != "s" and str(n) not in listing(LINE_4, board, 1))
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
    if not TELLTALE.search(board):
        raise unreadable("a line like “[GAME] Map each letter to a unique digit so the arithmetic holds.”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        word = match[1].lower()
        n = int(match[2])
        return allows, [word, n]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in ["D", "E", "O", "M", "N", "R", "S", "Y"] for b in range(14)]
    return [(action, *parse(action)) for action in actions]


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches."""
    return [tuple([plain(field) for field in match.groups()]) for match in pattern.finditer(board)]


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


def lookup(pattern, board, key_field, key, field):
    """A field of the latest matching line that has this key."""
    found = reversed(records(pattern, board))
    return next((record[field] for record in found if record[key_field] == key), "")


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


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
