"""Holds the tic-tac-toe and Nim policies to perfect play, on TextArena's own games."""

import functools
import itertools
import operator
import random
import runpy
from pathlib import Path

import textarena

HARNESSES = Path(__file__).parent / "policies" / "harnesses"
#: A policy breaks ties by chance, so it is asked this often and every answer is followed.
TRIES = 3


def replay(game: str, history: tuple[str, ...], **options: object) -> tuple[int | None, object]:
    """The player to move and the observation, or None and the rewards."""
    env, done = textarena.make(game, **options), False
    env.reset(num_players=2, seed=0)
    for action in history:
        done, _ = env.step(action)
    return (None, env.close()[0]) if done else env.get_observation()


def tic_tac_toe_rewards(seat: int, history: tuple[str, ...] = ()) -> list[float]:
    """The policy's reward in every game that some opponent could make it play."""
    player, seen = replay("TicTacToe-v0", history)
    if player is None:
        return [seen[seat]]
    free = {f"[{cell}]" for cell in range(9)} - set(history)
    actions = sorted(answers("TicTacToe-v0", seen) if player == seat else free)
    return [reward for it in actions for reward in tic_tac_toe_rewards(seat, (*history, it))]


@functools.cache
def harness(game: str) -> dict:
    return runpy.run_path(str(HARNESSES / f"{game}.py"))


def answers(game: str, observation: str) -> set[str]:
    chance = random.Random(observation)
    found = set()
    for _ in range(TRIES):
        random.seed(chance.random())
        found.add(harness(game)["propose_action"](observation))
    return found


def nim_positions() -> tuple[int, int]:
    """How many positions are won for the mover, and in how many every answer keeps the win."""
    won = kept = 0
    for piles in itertools.product(range(4), range(5), range(6)):
        if functools.reduce(operator.xor, piles):
            _, observation = replay("Nim-v0", (), piles=list(piles))
            sums = []
            for action in answers("Nim-v0", observation):
                pile, taken = map(int, action.strip("[]").split())
                left = [size - taken * (at == pile) for at, size in enumerate(piles)]
                sums.append(functools.reduce(operator.xor, left) if min(left) >= 0 else -1)
            won, kept = won + 1, kept + (not any(sums))
    return won, kept


if __name__ == "__main__":
    for seat in (0, 1):
        ends = tic_tac_toe_rewards(seat)
        print(f"TicTacToe-v0, seat {seat}: {ends.count(-1)} lost of {len(ends)} possible games")
    print("Nim-v0: {} won positions, and a winning move in {}".format(*nim_positions()))
