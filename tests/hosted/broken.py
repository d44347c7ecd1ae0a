"""Games that cannot be used. A comment marks the line that the message must name."""

import os

from awkward import Plain


class FailsToReset(Plain):
    def reset(self, num_players, seed=None):
        raise RuntimeError("no board")  # FailsToReset


class FailsToObserve(Plain):
    def get_observation(self):
        return self.missing  # FailsToObserve


class FailsEveryStep(Plain):
    def step(self, action):
        return 1 / 0  # FailsEveryStep


class FailsLater(Plain):
    def step(self, action):
        assert not self.taken
        return super().step(action)


class ObservesOnlyText(Plain):
    def get_observation(self):  # ObservesOnlyText
        return "text"


class StepsLikeGym(Plain):
    def step(self, action):  # StepsLikeGym
        return "text", 0.0, False, {}


class Exits(Plain):
    def reset(self, num_players, seed=None):
        os._exit(3)


class Uncounted(Plain):
    num_players = None


class Shapeless:
    pass
