# SPDX-License-Identifier: MIT-0
"""A hidden model with one unknown: the move that wins."""

from collections.abc import Callable, Sequence
from typing import Any

from learned import ANSWER_FIELDS, GUESS_FIELDS, Clue, Move, answer, guesses_and_answers

# Harnesses get a copy of what follows.


def clues_in(board: str) -> list[Clue]:
    """Each answer, with the last guess before it."""
    (guesses, answers), clues = guesses_and_answers(board), []
    for said in answers:
        for guess in [guess for guess in guesses if int(guess[-1]) <= int(said[-1])][-1:]:
            heard = [said[at] for at in ANSWER_FIELDS]
            clues.append(clue_of(tuple(guess[at] for at in GUESS_FIELDS), heard))
    return clues


def clue_of(guess: tuple[str, ...], heard: list[str]) -> Clue:
    def fits(values: Sequence[Any]) -> bool:
        fields = zip(answer(guess, values[0]), heard, strict=True)
        return values[0] != guess and all(foreseen in (None, said) for foreseen, said in fields)

    return ["secret"], fits


def prior(unknown: str, moves: list[Move]) -> dict[Any, float]:
    return {bet(move)[1]: 1 / len(moves) for move in moves}


def bet(move: Move) -> tuple[str, tuple[str, ...]]:
    """The value that an unknown must have for `move` to do well."""
    parts = [it if isinstance(it, tuple) else [it] for it in move[2]]
    return "secret", tuple(str(token) for part in parts for token in part)


def reply(board: str, move: Move, value_of: Callable[[Any], Any]) -> object:
    guess = bet(move)[1]
    return guess == value_of("secret") or answer(guess, value_of("secret"))
