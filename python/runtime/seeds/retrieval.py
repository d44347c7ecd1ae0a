# For the model that plays inside this harness: a memory that finds the turns, from any episode,
# whose situation was most like this one.

import collections
import dataclasses
import math
import re

AGENT_INSTRUCTIONS = "Your notes hold moves that you made in similar situations. Learn from them."
AGENT_SETTINGS = {"tries": 3, "window": 400}


@dataclasses.dataclass
class PastTurn:
    episode: int
    #: The words and pairs of words that the game had just shown.
    situation: set[str]
    action: str
    result: str


class AgentMemory:
    def __init__(self) -> None:
        self.turns: collections.deque[PastTurn] = collections.deque(maxlen=2000)
        self.rewards: dict[int, float] = {}
        self.episode = 0
        self.situation: set[str] = set()

    def write(self, episode: int, action: str | None, seen: str, reward: float | None) -> None:
        if action is not None:
            result = " ".join(seen.split())[:300] or "the game ended"
            self.turns.append(PastTurn(episode, self.situation, action, result))
        if reward is not None:
            self.rewards[episode] = reward
        words = re.findall(r"\w+", seen[-1000:].lower())
        self.episode = episode
        self.situation = {*words, *map(" ".join, zip(words, words[1:], strict=False))}

    def read(self, board: str) -> str:
        spread = collections.Counter(term for turn in self.turns for term in turn.situation)

        def likeness(turn: PastTurn) -> float:
            shared = turn.situation & self.situation
            rarity = math.fsum(math.log(1 + len(self.turns) / spread[term]) for term in shared)
            return rarity / math.sqrt(1 + len(turn.situation))

        nearest = sorted(reversed(self.turns), key=likeness, reverse=True)[:5]
        return "\n".join(
            f"{self.when(it)} you played {it.action}. Then: {it.result}" for it in nearest
        )

    def when(self, turn: PastTurn) -> str:
        if turn.episode == self.episode:
            return "In this game"
        reward = self.rewards.get(turn.episode)
        return "In an earlier game" + ("" if reward is None else f" (reward {reward:.2g})")
