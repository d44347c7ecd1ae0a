"""A legal-move checker for TowerOfHanoi-v0-hardcore (1 player).

Harnesser 0.1.0 learned it from the game's answers.

[_ _], naming word1, word2, is legal when:
- the place of word2 in the alphabet is at most 2
- the last of blank 2 of the latest “_: _” for word1 is not 0
- one of these holds:
  - the last of blank 2 of the latest “_: _” for word1 is at most the last of blank 2 of the latest
    “_: _” for word2
  - the last of blank 2 of the latest “_: _” for word2 is 0
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[([a-zA-Z])\s*,?\s*([a-zA-Z])\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
LINE = re.compile(r"(?m)^(A|B|C):(.*)")
GAME = "TowerOfHanoi-v0-hardcore (1 player)"


def allows(board, word1, word2):
    return (
        letter(word2) <= 2
        and number(last_item(items(lookup(LINE, board, 0, word1, 1)))) != 0
        and (
            number(last_item(items(lookup(LINE, board, 0, word1, 1)))) <= number(last_item(items(lookup(LINE, board, 0, word2, 1))))
            or number(last_item(items(lookup(LINE, board, 0, word2, 1)))) == 0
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
    return any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if not LINE.search(board):
        raise unreadable("a line like “_: _”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        word1 = match[1].lower()
        word2 = match[2].lower()
        return allows, [word1, word2]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in "ABC" for b in "ABC"]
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


def items(text):
    return ITEM.findall(text)


def last_item(tokens):
    return tokens[-1] if tokens else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def letter(token):
    return ord(token.lower()) - ord("a")


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
