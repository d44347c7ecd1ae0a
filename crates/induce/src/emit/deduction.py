# SPDX-License-Identifier: MIT-0
"""Narrowing down a secret, from a learned account of how the game answers guesses."""

import random

from learned import ANSWER_FIELDS, GUESS_FIELDS, Move, answer, guesses_and_answers

# Harnesses get a copy of what follows.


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
    (guesses, answers), found = guesses_and_answers(board), []
    for said in answers:
        for guess in [guess for guess in guesses if int(guess[-1]) <= int(said[-1])][-1:]:
            found.append(([guess[at] for at in GUESS_FIELDS], [said[at] for at in ANSWER_FIELDS]))
    return found


def agrees(foreseen: tuple[str | None, ...], said: list[str]) -> bool:
    return all(token in (None, heard) for token, heard in zip(foreseen, said, strict=True))


def most_left(guess: tuple[str, ...], secrets: list[tuple[str, ...]]) -> int:
    answers = [answer(guess, secret) for secret in secrets if secret != guess]
    return max(map(answers.count, set(answers)), default=0)
