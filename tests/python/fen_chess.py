"""Chess on python-chess, with the position as FEN and moves in UCI.

harnesser synth tests/python/fen_chess.py:FenChess
"""

from functools import lru_cache

import chess

INSTRUCTIONS = "Play chess. Reply with one move in UCI, such as e2e4, or e7e8q to promote."
PLIES = 200


@lru_cache(maxsize=1024)
def _moves(fen: str) -> tuple[str, ...]:
    return tuple(move.uci() for move in chess.Board(fen).legal_moves)


class FenChess:
    """The FEN is the whole position, so a copy is cheap and no game is drawn by repetition."""

    num_players = 2

    def reset(self, num_players=None, seed=None):
        self.fen, self.plies = chess.STARTING_FEN, 0

    def get_observation(self):
        return self.plies % 2, f"{INSTRUCTIONS}\nFEN: {self.fen}"

    def step(self, action):
        if not self.allows(action := action.strip()):
            return False, {"invalid_move": "Illegal move."}
        board = chess.Board(self.fen)
        board.push_uci(action)
        # As the standard has it, the square behind a double step is named even if no pawn can take.
        self.fen, self.plies = board.fen(en_passant="fen"), self.plies + 1
        return self.plies >= PLIES or board.is_game_over(), {}

    def close(self):
        if not chess.Board(self.fen).is_checkmate():
            return {0: 0, 1: 0}, {}
        return {self.plies % 2: -1, 1 - self.plies % 2: 1}, {}

    def legal_actions(self):
        return self.oracle()

    def oracle(self):
        return list(_moves(self.fen))

    def allows(self, action):
        return action in _moves(self.fen)
