"""A legal-move checker for Chopsticks-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[attack _ _], naming n1, n2, is legal when:
- item n1 of blank 2 of the latest “Player _: _” for the side to move is not 0
- item n2 of blank 2 of the latest “Player _: _” for 1 minus the side to move is not 0

[split _ _], naming n1, n2, is legal when:
- n1 is not blank 2 of the latest “Player _: [_, _]” for the side to move
- n1 plus n2 is the sum of blank 2 of the latest “Player _: _” for the side to move
"""

import random
import re
from functools import lru_cache

ACTION_1 = re.compile(r"\[\s*(?i:attack)\s+(0|[1-9]\d*)\s+(0|[1-9]\d*)\s*\]")
ACTION_2 = re.compile(r"\[\s*(?i:split)\s+(\d+)\s+(\d+)\s*\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
PLAYER_LINE = re.compile(r"(?m)^Player (\d+):(.*)")
PLAYER_LINE_2 = re.compile(r"(?m)^Player (\d+): \[(\d+), (\d+)\]")
YOU_ARE_PLAYER_LINE = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in Chopsticks")
GAME = "Chopsticks-v0 (2 players)"


def allows_1(board, n1, n2):
    return (
        number(item(items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)), n1)) != 0
        and number(item(items(lookup(PLAYER_LINE, board, 0, str(1 - number(side_of(board))), 1)), n2)) != 0
    )


def allows_2(board, n1, n2):
    return (
        n1 != number(lookup(PLAYER_LINE_2, board, 0, side_of(board), 1))
        and n1 + n2 == sum(map(number, items(lookup(PLAYER_LINE, board, 0, side_of(board), 1))))
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves(stretch(board)) if rule(board, *move)]


def stretch(board):
    """How much larger than usual an amount can be in this position."""
    needed = [0]
    needed.append(sum(map(number, items(lookup(PLAYER_LINE, board, 0, side_of(board), 1)))) - 7)
    return max(needed)


def propose_action(board: str) -> str:
    require_readable(board)
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(board, *move))
    return next(hits, "") or any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] You are Player _ in Chopsticks” that names the side to move as 0 or 1")
    if not PLAYER_LINE.search(board):
        raise unreadable("a line like “Player _: _”")
    if not PLAYER_LINE_2.search(board):
        raise unreadable("a line like “Player _: [_, _]”")


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        n1 = int(match[1])
        n2 = int(match[2])
        return allows_1, [n1, n2]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_2.fullmatch(text):
        n1 = int(match[1])
        n2 = int(match[2])
        return allows_2, [n1, n2]
    return None, []


@lru_cache(maxsize=32)
def all_moves(extra=0):
    actions = [f"[attack {a} {b}]" for a in range(4) for b in range(4)]
    actions += [f"[split {a} {b}]" for a in range(8 + extra) for b in range(10 + extra)]
    return [(action, *parse(action)) for action in actions]


def side_of(board):
    return m[1].lower() if (m := YOU_ARE_PLAYER_LINE.search(board)) else ""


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


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
