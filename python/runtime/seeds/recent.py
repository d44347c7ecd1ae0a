# For the model that plays inside this harness: a memory of this episode's latest turns.

import collections
import dataclasses

AGENT_INSTRUCTIONS = "Your notes hold your latest moves and what came of each. Build on them."
AGENT_SETTINGS = {"tries": 3, "window": 400}


@dataclasses.dataclass
class RecentTurn:
    action: str
    result: str


class AgentMemory:
    def __init__(self) -> None:
        self.turns: collections.deque[RecentTurn] = collections.deque(maxlen=8)

    def write(self, episode: int, action: str | None, seen: str, reward: float | None) -> None:
        if action is None:
            self.turns.clear()
        else:
            self.turns.append(RecentTurn(action, " ".join(seen.split())[:300]))

    def read(self, board: str) -> str:
        return "\n".join(f"You played {turn.action}. Then: {turn.result}" for turn in self.turns)
