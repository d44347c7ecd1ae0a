"""A policy, learned by Harnesser from the game's answers and rewards.

[_], naming n, is legal when:
- n is not 0
- n is at most 20
- the times n has been shown in “[Player] played _” is 0

One move is the secret. It plays a move that fits every answer so far:
- blank 1 of “[GAME] The target number is _.” follows from this: the sum of guess is over the sum
  of secret
"""

from __future__ import annotations

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(\d+)\]")
PLAYED_LINE = re.compile(r"(?ms)^\[Player\] .*?\[(\d+)\]")
GUESS_LINE = re.compile(r"(?m)^\[Player\] \[(\d+)\]")
GUESS_FIELDS = range(0, 1)
ANSWER_LINE = re.compile(r"(?m)^\[GAME\] The target number is (higher|lower)\.")
ANSWER_FIELDS = [0]


def allows(board, n):
    return n != 0 and n <= 20 and logged(PLAYED_LINE, board, 0, str(n)) == 0


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(board, *move)


def legal_actions(board: str) -> list[str]:
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def propose_action(board: str) -> str:
    moves = [(action, *parse(action)) for action in legal_actions(board)]
    if len(moves) < 2:
        return moves[0][0] if moves else random_action(board)
    return best_move(board, moves)[0]


def random_action(board: str) -> str:
    return random.choice(legal_actions(board) or [m[0] for m in all_moves()])


def answer(guess, secret):
    """What the game would say."""
    return (
        {False: "higher", True: "lower"}.get(sum(map(number, guess)) > sum(map(number, secret))),
    )


def best_move(board: str, moves: list[Move]) -> Move:
    """A move that could be the secret, and whose answer leaves fewest others that could be."""
    by_tokens = {tuple(map(str, move[2])): move for move in moves}
    secrets = list(by_tokens)
    for guess, said in answers_so_far(board):
        secrets = [secret for secret in secrets if agrees(answer(guess, secret), said)] or secrets
    secrets = random.sample(secrets, min(len(secrets), 100))
    return by_tokens[min(secrets[:30], key=lambda guess: most_left(guess, secrets))]


def answers_so_far(board: str) -> list[tuple[list[str], list[str]]]:
    """Each answer, with the last guess before it."""
    guesses, found = list(GUESS_LINE.finditer(board)), []
    for said in ANSWER_LINE.finditer(board):
        for guess in [guess for guess in guesses if guess.start() <= said.start()][-1:]:
            tokens = [guess[field + 1].lower() for field in GUESS_FIELDS]
            found.append((tokens, [said[field + 1].lower() for field in ANSWER_FIELDS]))
    return found


def agrees(foreseen: tuple[str | None, ...], said: list[str]) -> bool:
    return all(token in (None, heard) for token, heard in zip(foreseen, said, strict=True))


def most_left(guess: tuple[str, ...], secrets: list[tuple[str, ...]]) -> int:
    answers = [answer(guess, secret) for secret in secrets if secret != guess]
    return max(map(answers.count, set(answers)), default=0)


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION.fullmatch(text):
        n = int(match[1])
        return allows, [n]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}]" for a in range(1, 31)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=256)
def records(pattern, board):
    """The fields of every line that matches, in lower case."""
    return [tuple(map(str.lower, match.groups())) for match in pattern.finditer(board)]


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
