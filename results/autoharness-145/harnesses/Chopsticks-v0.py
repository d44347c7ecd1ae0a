"""A legal-move checker, learned by Harnesser from the game's answers.

[_ _ _], naming word, n1, n2, is legal when:
- one of these holds:
  - word is “attack” and item n1 of blank 2 of the latest “Player _: _” for the side to move is not
    0 and item n2 of blank 2 of the latest “Player _: _” for 1 minus the side to move is not 0
  - word is “split” and n1 is not blank 2 of the latest “Player _: [_, _]” for the side to move and
    n1 plus n2 is the sum of blank 2 of the latest “Player _: _” for the side to move
"""

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*((?i:attack|split))\s+(0|[1-9]\d*)\s+(0|[1-9]\d*)\s*\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
PLAYER_LINE = re.compile(r"(?m)^Player (\d+):(.*)")
PLAYER_LINE_2 = re.compile(r"(?m)^Player (\d+): \[(\d+), (\d+)\]")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in Chopsticks")


def allows(board, word, n1, n2):
    return (
        (
            word == "attack"
            and number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n1)) != 0
            and number(item(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)), n2)) != 0
        )
        or (
            word == "split"
            and n1 != number(lookup(PLAYER_LINE_2, board, 0, side_of(board), 1))
            and n1 + n2 == sum(map(number, items(lookup(PLAYER_LINE, board, 0, side_of(board), 1))))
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
    if match := ACTION.fullmatch(text):
        word = match[1].lower()
        n1 = int(match[2])
        n2 = int(match[3])
        return allows, [word, n1, n2]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b} {c}]" for a in ["attack", "split"] for b in range(10) for c in range(10)]
    return [(action, *parse(action)) for action in actions]


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYER_LINE.search(board)) else ""


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


def lookup(pattern, board, key_field, key, field):
    """A field of the latest matching line that has this key."""
    found = reversed(records(pattern, board))
    return next((record[field] for record in found if record[key_field] == key), "")


def items(text):
    return ITEM.findall(text)


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0
