"""A policy, learned by Harnesser from the game's answers and rewards.

[_ _ _ _], naming n1, n2, n3, n4, is legal when:
- n1 is not 0
- n4 is not 0
- n2 is not 0
- n3 is not 0
- the number of different values in n1, n2, n3, n4 is 4
- n2 is at most 6
- n4 is at most 6
- n1 is at most 6
- n3 is at most 6
- the times n1, n2, n3, n4 has been shown in “[GAME] Submitted [_ _ _ _]. Feedback: _” is 0

One move is the secret. It plays a move that fits every answer so far:
- blank 5 of “[GAME] Submitted [_ _ _ _]. Feedback: _ black peg” follows from this: the places at
  which guess and secret agree
"""

from __future__ import annotations

import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\]")
SUBMITTED_FEEDBACK_LINE = re.compile(r"(?m)^\[GAME\] Submitted \[(\d+) (\d+) (\d+) (\d+)\]\. Feedback:(.*)")
GUESS_LINE = re.compile(r"(?m)^\[GAME\] Submitted \[(\d+) (\d+) (\d+) (\d+)\]\. Feedback: (\d+) black peg")
GUESS_FIELDS = range(0, 4)
ANSWER_LINE = re.compile(r"(?m)^\[GAME\] Submitted \[(\d+) (\d+) (\d+) (\d+)\]\. Feedback: (\d+) black peg")
ANSWER_FIELDS = [4]


def could_be_legal(n1, n2, n3, n4):
    return (
        n1 != 0
        and n4 != 0
        and n2 != 0
        and n3 != 0
        and len(set([n1, n2, n3, n4])) == 4
        and n2 <= 6
        and n4 <= 6
        and n1 <= 6
        and n3 <= 6
    )


def allows(board, n1, n2, n3, n4):
    return logged(SUBMITTED_FEEDBACK_LINE, board, 0, str(n1), str(n2), str(n3), str(n4)) == 0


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
    moves = all_moves()
    for _ in range(len(moves)):
        action, rule, move = random.choice(moves)
        if rule(board, *move):
            return action
    return random.choice(legal_actions(board) or [m[0] for m in all_moves()])


def answer(guess, secret):
    """What the game would say."""
    return (
        str(in_place(guess, secret)),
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
        n1 = int(match[1])
        n2 = int(match[2])
        n3 = int(match[3])
        n4 = int(match[4])
        if could_be_legal(n1, n2, n3, n4):
            return allows, [n1, n2, n3, n4]
    return None, []


@cache
def all_moves():
    actions = [f"[{a} {b} {c} {d}]" for a in range(1, 7) for b in range(1, 7) for c in range(1, 7) for d in range(1, 7)]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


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


def in_place(guess, secret):
    return sum(a == b for a, b in zip(guess, secret, strict=False))
