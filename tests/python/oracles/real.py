"""The real environment, and what it says to an action on a copy of it."""

import copy
import pickle
import re
from enum import Enum

import textarena

#: A mine cannot be seen, so stepping on one is legal.
EXCUSED = re.compile("You hit a mine")
#: How Snake and Surround refuse.
NOTICE = re.compile(r"(Snake|Player) \d+ died due to invalid move")

Answer = Enum("Answer", "REFUSED ACCEPTED ENDED")


class Refusal(BaseException):
    """Leaves `step` at once, past any `except Exception` of the game's."""


def refuse(*args, **kwargs):
    raise Refusal(f"{args} {kwargs}")


def family_of(game_id):
    return textarena.envs.registration.ENV_REGISTRY[game_id].entry_point.split(".")[2]


def deal(game_id, seed):
    """A game for two, or else for one."""
    game = textarena.make(game_id)
    try:
        game.reset(num_players=2, seed=seed)
    except AssertionError:
        game.reset(num_players=1, seed=seed)
    return game


def bare(game):
    while isinstance(game, textarena.Wrapper):
        game = game.env
    return game


class Snapshot:
    """One position, at which any number of actions can be tried."""

    def __init__(self, game, crash):
        env = copy.copy(bare(game))
        env.state = copy.copy(env.state)
        env.state.logs, env.state.observations = [], {it: [] for it in env.state.observations}
        self.saved, self.crash = pickle.dumps(env), crash
        self.format = getattr(game, "action", str)

    def answer(self, action):
        env = pickle.loads(self.saved)
        env.state.set_invalid_move = refuse
        try:
            done, _ = env.step(self.format(action))
        except Refusal as reason:
            return Answer.ENDED if EXCUSED.search(str(reason)) else Answer.REFUSED
        except self.crash:
            return Answer.ENDED
        except Exception:
            return Answer.REFUSED
        if any(NOTICE.match(str(message)) for _, message in env.state.logs):
            return Answer.REFUSED
        return Answer.ENDED if done else Answer.ACCEPTED

    def accepts(self, action):
        return self.answer(action) is not Answer.REFUSED
