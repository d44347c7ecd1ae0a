"""Clobber, as an example of a game of your own.

    harnesser synth examples/clobber.py:Clobber

A game is a class with four methods. It needs no list of moves and imports nothing of ours.
"""

import re

FILES = "abcde"
RANKS = range(1, 7)
STONES = "XO"
RULES = """\
Clobber. You are Player {player} and your stones are {stone}.
Move one of your stones onto an opposing stone directly above, below, left or right of it.
That stone is removed. The first player who cannot move loses.
Write your move like this: [a1 a2]"""

Square = tuple[int, int]  # file from 0, rank from 1


class Clobber:
    num_players = 2

    def reset(self, num_players: int, seed: int | None = None) -> None:
        self.stones = {
            (file, rank): STONES[(file + rank + 1) % 2]
            for file in range(len(FILES))
            for rank in RANKS
        }
        self.player = 0
        self.winner: int | None = None

    def get_observation(self) -> tuple[int, str]:
        """Whose turn it is, and the text that player sees."""
        lines = [RULES.format(player=self.player, stone=STONES[self.player]), ""]
        for rank in reversed(RANKS):
            row = [self.stones.get((file, rank), ".") for file in range(len(FILES))]
            lines.append(f"{rank} {' '.join(row)}")
        lines.append(f"  {' '.join(FILES)}")
        return self.player, "\n".join(lines)

    def step(self, action: str) -> tuple[bool, dict[str, str]]:
        """Plays the action and says whether the game is over. `invalid_move` marks a refusal."""
        match = re.search(r"\[([a-e])([1-6]) ([a-e])([1-6])\]", action)
        if not match:
            return False, {"invalid_move": "Write two squares, like [a1 a2]."}
        source = FILES.index(match[1]), int(match[2])
        target = FILES.index(match[3]), int(match[4])
        if target not in self._victims(source):
            return False, {"invalid_move": "Move your stone onto an opposing stone next to it."}

        self.stones[target] = self.stones.pop(source)
        self.player = 1 - self.player
        if not any(self._victims(square) for square in self.stones):
            self.winner = 1 - self.player
        return self.winner is not None, {}

    def close(self) -> tuple[dict[int, int] | None, dict[str, str]]:
        """Each player's reward, or None if the game is unfinished."""
        if self.winner is None:
            return None, {}
        return {self.winner: 1, 1 - self.winner: -1}, {}

    def _victims(self, square: Square) -> list[Square]:
        """The stones that the player to move could clobber from this square."""
        if self.stones.get(square) != STONES[self.player]:
            return []
        file, rank = square
        around = [(file - 1, rank), (file + 1, rank), (file, rank - 1), (file, rank + 1)]
        return [near for near in around if self.stones.get(near) == STONES[1 - self.player]]
