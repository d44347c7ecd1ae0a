"""A policy, learned by Harnesser from the game's answers and rewards.

[_ _], naming word, n, is legal when:
- n is at most 9
- one of these holds:
  - n is blank 2 of the latest “_ → _” for word and word is among blank 1 of the latest run of “_ →
    _”
  - n is not 0 and n is not among blank 2 of the latest run of “_ → _”
  - word is not “m” and word is not “s” and n is not among blank 2 of the latest run of “_ → _”

It plays the legal move with the highest `merit`, give or take a little chance. The conditions and
weights there were tuned by play.
"""

import math
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[\s*((?i:D|E|M|N|O|R|S|Y))\s+(0|[1-9]\d*)\s*\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
LINE_4 = re.compile(r"(?m)^[ \t]*(\w+) → (\d+)")


def allows(board, word, n):
    return (
        n <= 9
        and (
            (
                n == number(lookup(LINE_4, board, 0, word, 1))
                and word in listing(LINE_4, board, 0)
            )
            or (n != 0 and str(n) not in listing(LINE_4, board, 1))
            or (word != "m" and word != "s" and str(n) not in listing(LINE_4, board, 1))
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def propose_action(board: str) -> str:
    moves = [(action, *parse(action)) for action in legal_actions(board)]
    if len(moves) < 2:
        return moves[0][0] if moves else random_action(board)
    moves = random.sample(moves, min(len(moves), 200))
    return max(moves, key=lambda move: merit(board, move) + 0.5 * jitter())[0]


def merit(board, move):
    score = 0.0
    word, n = move[2]
    if word != "n":
        score += 6.24
    if word == "r" and logged(LINE_4, board, 1, str(n)) > 34:
        score -= 0.82
    if logged(LINE_4, board, 0, word) <= 4:
        score -= 0.53
    if n - number(item(listing(LINE_4, board, 1), letter(word))) > -8:
        score -= 0.32
    return score


def random_action(board: str) -> str:
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(board, *move))
    return next(hits, "") or random.choice(legal_actions(board) or [m[0] for m in all_moves()])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        word = match[1].lower()
        n = int(match[2])
        return allows, [word, n]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b}]" for a in ["D", "E", "M", "N", "O", "R", "S", "Y"] for b in range(14)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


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


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def letter(token):
    return ord(token.lower()) - ord("a")


def jitter():
    """Noise that, added to scores, makes each the highest as often as its exponential says."""
    return -math.log(random.expovariate(1) or 1e-300)
