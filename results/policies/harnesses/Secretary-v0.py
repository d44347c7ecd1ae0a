"""A policy, learned by Harnesser from the game's answers and rewards.

[_], naming word, is always legal.

It plays the legal move with the highest `merit`, give or take a little chance. The conditions and
weights there were tuned by play.
"""

import math
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(continue|accept)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
THE_CURRENT_VALUE_LINE = re.compile(r"(?m)^\[GAME\] The current value is 0\.(\d+)\.")
CONTINUE_LINE = re.compile(r"(?m)^\[Player\] \[continue\]")
PLAYED_LINE = re.compile(r"(?ms)^\[Player\] .*?\[(continue|accept)\]")


def allows(word):
    return True


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(*move)


def legal_actions(board: str) -> list[str]:
    return [action for action, rule, move in all_moves() if rule(*move)]


def propose_action(board: str) -> str:
    moves = [(action, *parse(action)) for action in legal_actions(board)]
    if len(moves) < 2:
        return moves[0][0] if moves else random_action(board)
    moves = random.sample(moves, min(len(moves), 200))
    return max(moves, key=lambda move: merit(board, move) + 0.5 * jitter())[0]


def merit(board, move):
    score = 0.0
    word = move[2][0]
    if word == "accept" and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) <= 5566:
        score -= 9.37
    if word == "accept" and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) > 7858:
        score += 8.29
    if word == "accept" and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) <= 5566 and latest(PLAYED_LINE, board, 0) == "":
        score += 5.92
    if word != latest(PLAYED_LINE, board, 0) and sum(map(number, listing(THE_CURRENT_VALUE_LINE, board, 0))) <= 7279 and word == "continue":
        score += 5.19
    if logged(PLAYED_LINE, board, 0, word) == 1 and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) <= 620:
        score -= 4.83
    if word == "accept" and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) > 9355 and logged(THE_CURRENT_VALUE_LINE, board, 0) == 5:
        score -= 4.28
    if logged(PLAYED_LINE, board, 0, word) == 1 and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) > 5611:
        score += 3.79
    if logged(PLAYED_LINE, board, 0, word) == 4 and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) <= 4920:
        score -= 3.70
    if word == "accept" and sum(map(number, listing(THE_CURRENT_VALUE_LINE, board, 0))) <= 635:
        score += 2.74
    if word == "accept" and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) > 7858 and logged(THE_CURRENT_VALUE_LINE, board, 0) > 2:
        score -= 2.56
    if logged(PLAYED_LINE, board, 0, word) <= 2 and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) <= 1427:
        score += 2.17
    if logged(PLAYED_LINE, board, 0, word) == 2 and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) <= 5008:
        score -= 2.10
    if word != latest(PLAYED_LINE, board, 0) and sum(map(number, listing(THE_CURRENT_VALUE_LINE, board, 0))) <= 7279 and logged(CONTINUE_LINE, board, 0) == 2:
        score += 1.97
    if word == "accept" and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) <= 5566 and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) > 4584:
        score += 1.95
    if word == "accept" and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) > 9355:
        score += 1.79
    if word == "accept" and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) > 9355 and logged(THE_CURRENT_VALUE_LINE, board, 0) == 4:
        score -= 1.71
    if word == latest(PLAYED_LINE, board, 0) and sum(map(number, listing(THE_CURRENT_VALUE_LINE, board, 0))) <= 2190:
        score -= 1.62
    if logged(PLAYED_LINE, board, 0, word) == 2 and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) <= 964:
        score -= 1.55
    if word != latest(PLAYED_LINE, board, 0) and sum(map(number, listing(THE_CURRENT_VALUE_LINE, board, 0))) <= 7279:
        score -= 1.35
    if word == "accept" and sum(map(number, listing(THE_CURRENT_VALUE_LINE, board, 0))) <= 352:
        score += 1.04
    if logged(PLAYED_LINE, board, 0, word) > 2 and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) <= 5611:
        score -= 1.02
    if word == "accept" and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) > 7858 and logged(THE_CURRENT_VALUE_LINE, board, 0) == 3:
        score -= 0.62
    if word == "accept" and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) > 9355 and sum(map(number, listing(THE_CURRENT_VALUE_LINE, board, 0))) > 12084:
        score -= 0.50
    if logged(PLAYED_LINE, board, 0, word) == 4 and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) <= 4920 and number(latest(THE_CURRENT_VALUE_LINE, board, 0)) > 1976:
        score += 0.37
    return score


def random_action(board: str) -> str:
    return random.choice(legal_actions(board) or [m[0] for m in all_moves()])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        word = match[1].lower()
        return allows, [word]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in ["continue", "accept"]]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""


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


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def jitter():
    """Noise that, added to scores, makes each the highest as often as its exponential says."""
    return -math.log(random.expovariate(1) or 1e-300)
