# For the model that plays inside this harness: a memory that keeps every move in an SQLite table.

import dataclasses
import sqlite3

AGENT_INSTRUCTIONS = "Your notes list the moves that you have tried. Do not repeat what failed."
AGENT_SETTINGS = {"tries": 3, "window": 400}


@dataclasses.dataclass
class MoveRow:
    episode: int
    action: str
    result: str
    reward: float | None = None


class AgentMemory:
    def __init__(self) -> None:
        self.episode = 0
        self.table = sqlite3.connect(":memory:")
        # A confined harness cannot write the files that a large sort would spill into.
        self.table.execute("PRAGMA temp_store = MEMORY")
        columns = ", ".join(field.name for field in dataclasses.fields(MoveRow))
        self.table.execute(f"CREATE TABLE moves ({columns})")

    def write(self, episode: int, action: str | None, seen: str, reward: float | None) -> None:
        self.episode = episode
        if action is not None:
            row = MoveRow(episode, action, " ".join(seen.split())[:200])
            self.table.execute("INSERT INTO moves VALUES (?, ?, ?, ?)", dataclasses.astuple(row))
        if reward is not None:
            self.table.execute("UPDATE moves SET reward = ? WHERE episode = ?", (reward, episode))

    def read(self, board: str) -> str:
        tried = self.table.execute(
            """SELECT action, count(*), result, max(rowid) AS latest FROM moves WHERE episode = ?
               GROUP BY action ORDER BY latest DESC LIMIT 10""",
            (self.episode,),
        )
        lines = [f"{action} | tried {times} | {result}" for action, times, result, _ in tried]
        best = self.table.execute(
            """SELECT action, avg(reward) AS worth FROM moves WHERE reward IS NOT NULL
               GROUP BY action ORDER BY worth DESC, action LIMIT 3"""
        )
        return "\n".join(
            lines + [f"{it} | mean reward in earlier games {worth:.2g}" for it, worth in best]
        )
