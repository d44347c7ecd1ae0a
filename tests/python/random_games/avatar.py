"""One-player games in which direction words steer a walker to an exit."""

from types import SimpleNamespace

from .board import AROUND, STRAIGHT, WALL, Board
from .rules import Rules, flags

WALKER, CRATE, EXIT, TRAIL = (0, 0), (1, 0), (0, 1), (1, 1)
PLAIN = ["up", "right", "down", "left", "up-left", "up-right", "down-right", "down-left"]
COMPASS = ["north", "east", "south", "west", "northwest", "northeast", "southeast", "southwest"]
VOCABULARIES = [
    PLAIN,
    [word.title() for word in PLAIN],
    COMPASS,
    ["N", "E", "S", "W", "NW", "NE", "SE", "SW"],
    ["w", "d", "s", "a", "q", "e", "c", "z"],
]


class Avatar(Rules):
    players = 1
    placeholder = None

    def __init__(self, streams):
        rng = streams.rules
        self.board = Board(streams, rng.randint(4, 7), rng.randint(5, 8), named_squares=False)
        self.directions = AROUND if rng.random() < 0.2 else STRAIGHT
        self.crates = rng.random() < 0.35
        self.trail = rng.random() < 0.25
        self.wraps = rng.random() < 0.2
        self.no_turning_back = not self.trail and rng.random() < 0.25
        vocabulary = streams.notation.choice(VOCABULARIES)
        verb = streams.notation.choice(["", "", "go ", "move ", "walk:"])
        self.names = dict(zip(self.directions, vocabulary, strict=False))
        self.words = {direction: verb + name for direction, name in self.names.items()}
        self.named = {way: f"head {PLAIN[AROUND.index(way)]}" for way in self.directions}

    def explain(self, player):
        symbol = self.board.symbol
        yield f"Guide {symbol(WALKER)} to the exit, {symbol(EXIT)}. {symbol(WALL)} is solid rock."
        yield "Leave by one edge to come in at the other." if self.wraps else "Stay on the map."
        if self.crates:
            yield f"Walk into a crate ({symbol(CRATE)}) to push it, if the cell behind is empty."
        if self.trail:
            yield f"The floor crumbles behind you ({symbol(TRAIL)}) and cannot be crossed again."
        if self.no_turning_back:
            yield "You may not reverse your previous step."

    def deal(self, rng):
        size = len(self.board.cells)
        pieces = [WALKER, EXIT] + [WALL] * (size // 6) + [CRATE] * (size // 7 * self.crates)
        cells = rng.sample(self.board.cells, len(pieces))
        position = dict(zip(cells, pieces, strict=True))
        return SimpleNamespace(player=0, position=position, at=cells[0], last=None)

    def moves(self, state):
        if EXIT not in state.position.values():
            return []
        return [direction for direction in self.directions if self._is_open(state, direction)]

    def play(self, state, move):
        target = self._next(state.at, move)
        if state.position.get(target) == CRATE:
            state.position[self._next(target, move)] = CRATE
        state.position[target] = state.position.pop(state.at)
        if self.trail:
            state.position[state.at] = TRAIL
        state.at, state.last = target, move

    def show(self, state, player):
        drawing = self.board.draw(state.position)
        if self.no_turning_back:
            drawing += f"\nLast step: {self.names.get(state.last, 'none yet')}"
        return drawing

    def rewards(self, state):
        return [0 if EXIT in state.position.values() else 1]

    def describe(self):
        rule = flags(
            f"avatar: {len(self.directions)} directions",
            crates=self.crates,
            trail=self.trail,
            wraps=self.wraps,
            no_turning_back=self.no_turning_back,
        )
        return f"{rule} | {self.board.describe()}"

    def _next(self, cell, direction):
        row, col = cell[0] + direction[0], cell[1] + direction[1]
        return (row % self.board.rows, col % self.board.cols) if self.wraps else (row, col)

    def _is_open(self, state, direction):
        if self.no_turning_back and state.last == (-direction[0], -direction[1]):
            return False
        target = self._next(state.at, direction)
        if state.position.get(target) == CRATE:
            behind = self._next(target, direction)
            return behind in self.board and behind not in state.position
        return target in self.board and state.position.get(target, EXIT) == EXIT
