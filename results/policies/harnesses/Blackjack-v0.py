"""A policy, learned by Harnesser from the game's answers and rewards.

[_], naming word, is always legal.

It plays the legal move with the highest `merit`, give or take a little chance. The conditions and
weights there were tuned by play.
"""

import math
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[((?i:Hit|Stand))\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
YOUR_HAND_LINE = re.compile(r"(?m)^Your hand:(.*)")
DEALER_SHOWS_LINE_2 = re.compile(r"(?m)^Dealer shows: ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+)")
HAND_YOU_YOUR_LINE = re.compile(r"(?m)^\[GAME\] Hand (\d+): you (bust|draw|lose|win)\. Your final (\d+), Dealer (\d+)\.")
YOUR_HAND_SCORE_LINE_3 = re.compile(r"(?m)^Your hand: ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+), ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+), ([^\s,.:;!?/=#$|*()\[\]{}'\x22`]+) \(Score:(.*)")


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
    if word == "stand" and number(last_item(items(latest(YOUR_HAND_LINE, board, 0)))) > 17:
        score += 6.94
    if word == "stand" and number(last_item(items(latest(YOUR_HAND_LINE, board, 0)))) > 17 and rank(halves(word)[0]) - rank(halves(latest(YOUR_HAND_SCORE_LINE_3, board, 0))[0]) == -14:
        score += 3.69
    if word == "stand" and number(last_item(items(latest(YOUR_HAND_LINE, board, 0)))) == 11:
        score -= 2.59
    if word == "stand" and rank(halves(word)[0]) - rank(halves(latest(YOUR_HAND_SCORE_LINE_3, board, 0))[0]) <= -12 and number(last_item(items(latest(YOUR_HAND_LINE, board, 0)))) > 17:
        score += 2.58
    if word == "stand" and number(last_item(items(latest(YOUR_HAND_LINE, board, 0)))) > 17 and rank(halves(word)[0]) - rank(halves(latest(DEALER_SHOWS_LINE_2, board, 0))[0]) == -12:
        score -= 1.87
    if word == "stand" and number(last_item(items(latest(YOUR_HAND_LINE, board, 0)))) > 17 and rank(halves(word)[0]) - rank(halves(latest(DEALER_SHOWS_LINE_2, board, 0))[0]) == -14:
        score -= 1.86
    if word == "stand" and number(last_item(items(latest(YOUR_HAND_LINE, board, 0)))) > 17 and rank(halves(word)[0]) - rank(halves(latest(YOUR_HAND_SCORE_LINE_3, board, 0))[0]) == -13:
        score += 1.59
    if word == "stand" and number(last_item(items(latest(YOUR_HAND_LINE, board, 0)))) > 17 and number(latest(HAND_YOU_YOUR_LINE, board, 2)) > 25:
        score -= 1.40
    if word == "stand" and number(last_item(items(latest(YOUR_HAND_LINE, board, 0)))) > 17 and rank(halves(word)[0]) - rank(halves(latest(DEALER_SHOWS_LINE_2, board, 0))[0]) == -3:
        score -= 1.17
    if word == "stand" and number(last_item(items(latest(YOUR_HAND_LINE, board, 0)))) > 17 and number(latest(HAND_YOU_YOUR_LINE, board, 2)) == 27:
        score -= 1.16
    if word == "stand" and number(last_item(items(latest(YOUR_HAND_LINE, board, 0)))) > 17 and rank(halves(word)[0]) - rank(halves(latest(DEALER_SHOWS_LINE_2, board, 0))[0]) == -13:
        score -= 1.11
    if word == "stand" and number(last_item(items(latest(YOUR_HAND_LINE, board, 0)))) > 17 and rank(halves(word)[0]) - rank(halves(latest(DEALER_SHOWS_LINE_2, board, 0))[0]) == -10:
        score -= 1.09
    if word == "stand" and number(last_item(items(latest(YOUR_HAND_LINE, board, 0)))) > 17 and latest(HAND_YOU_YOUR_LINE, board, 1) == "draw":
        score -= 0.87
    if word == "stand" and number(last_item(items(latest(YOUR_HAND_LINE, board, 0)))) > 17 and rank(halves(word)[0]) - rank(halves(latest(DEALER_SHOWS_LINE_2, board, 0))[0]) == -4:
        score -= 0.85
    if word == "stand" and number(last_item(items(latest(YOUR_HAND_LINE, board, 0)))) > 17 and latest(DEALER_SHOWS_LINE_2, board, 0) == "9♣":
        score -= 0.79
    if word == "stand" and number(last_item(items(latest(YOUR_HAND_LINE, board, 0)))) > 17 and rank(halves(word)[0]) - rank(halves(latest(DEALER_SHOWS_LINE_2, board, 0))[0]) == -11:
        score -= 0.79
    if word == "stand" and number(last_item(items(latest(YOUR_HAND_LINE, board, 0)))) > 17 and number(latest(HAND_YOU_YOUR_LINE, board, 3)) == 24:
        score -= 0.26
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
    actions = [f"[{a}]" for a in ["Hit", "Stand"]]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


def latest(pattern, board, field):
    found = records(pattern, board)
    return found[-1][field] if found else ""


def items(text):
    return ITEM.findall(text)


def last_item(tokens):
    return tokens[-1] if tokens else ""


def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


@lru_cache(maxsize=256)
def halves(token):
    """A card's rank and suit, in the order written."""
    pieces = re.findall(r"[0-9]+|[a-z]+|[^-_ 0-9a-z\ufe0f]", token)
    return (pieces[0], pieces[-1]) if len(pieces) > 1 else (token[:-1], token[-1:])


def rank(token):
    return {"t": 10, "j": 11, "q": 12, "k": 13, "a": 14}.get(token) or number(token)


def jitter():
    """Noise that, added to scores, makes each the highest as often as its exponential says."""
    return -math.log(random.expovariate(1) or 1e-300)
