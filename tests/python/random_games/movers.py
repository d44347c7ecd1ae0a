"""Games in which the players take turns moving one of their pieces. Player 0 starts below."""

from types import SimpleNamespace
from typing import NamedTuple

from .board import AROUND, DIAGONAL, STRAIGHT, WALL, Board
from .rules import PASS, Rules, compare, flags

KNIGHT = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
WAYS = {
    "orthogonally": STRAIGHT,
    "diagonally": DIAGONAL,
    "in any direction": AROUND,
    "like a chess knight": KNIGHT,
}
GAITS = {
    "step": "one step {way}",
    "leap": "exactly two cells {way}, over anything",
    "short slide": "one or two cells {way} along a clear path",
    "slide": "any distance {way} along a clear path",
    "hop": "by jumping {way} over one adjacent piece to the empty cell behind it",
}


class Pattern(NamedTuple):
    gait: str
    way: str
    forward: bool

    def __str__(self):
        return GAITS[self.gait].format(way=self.way) + ", forward only" * self.forward


class Kind(NamedTuple):
    quiet: Pattern
    capture: Pattern | None


def draw_pattern(rng, gaits):
    gait = rng.choice(gaits)
    ways = list(WAYS) if gait == "step" else list(WAYS)[:3]
    return Pattern(gait, rng.choice(ways), rng.random() < 0.25)


def draw_kind(rng):
    quiet = draw_pattern(rng, ["step"] * 5 + ["slide", "slide", "short slide", "leap", "hop"])
    other = draw_pattern(rng, ["step", "hop", "hop"])
    return Kind(quiet, rng.choice([None, quiet, quiet, other, other]))


class Movers(Rules):
    def __init__(self, streams):
        rng = streams.rules
        self.board = Board(streams, rng.randint(5, 7), rng.randint(4, 7))
        self.kinds = [draw_kind(rng) for _ in range(rng.choice([1, 1, 1, 2, 2, 3]))]
        self.must_capture = rng.random() < 0.3 and any(kind.capture for kind in self.kinds)
        self.passes = rng.random() < 0.3
        self.scattered = rng.random() < 0.4
        self.walls = rng.choice([0, 0, 0, 2])
        self._choose_words(streams.notation)

    def _choose_words(self, rng):
        board = self.board
        forms = ["{} {}", "{}-{}", "{} to {}", "{} -> {}", "move {} {}", "MOVE {} TO {}", "{};{}"]
        if board.scheme in ("files", "lettered rows"):
            forms += ["{}{}"] * 3
        form = rng.choice(forms)
        names = {cell: board.name(cell) for cell in board.cells}
        self.words = {(a, b): form.format(names[a], names[b]) for a in names for b in names}
        ends = ["from", "to"] if board.scheme == "flat" else [board.placeholder()] * 2
        self.placeholder = form.format(*(f"<{end}>" if end.isalpha() else end for end in ends))
        self.named = {PASS: "sit out a turn, only when you are stuck"} if self.passes else {}
        self.words |= dict.fromkeys(self.named, rng.choice(["pass", "wait", "no move"]))

    def explain(self, player):
        board = self.board
        yield f"Move one piece a turn. For you, forward is {('up', 'down')[player]} the board."
        for index, kind in enumerate(self.kinds):
            mine, theirs = board.symbol((player, index)), board.symbol((1 - player, index))
            if kind.capture is None:
                capture = "never captures"
            else:
                capture = (
                    f"captures {'the same way' if kind.capture == kind.quiet else kind.capture}"
                )
            yield f"* Your {mine} (the opponent's {theirs}) moves {kind.quiet}. It {capture}."
        if self.must_capture:
            yield "If you can capture, you have to."
        if self.walls:
            yield f"Nothing may land on, slide through or hop a {board.wall}."
        if self.passes:
            yield "Once both sides are stuck or one has no pieces, the larger army wins."
        else:
            yield "You lose if you have no move."
        yield f"{board.explain_names()} Name the start, then the destination."

    def deal(self, rng):
        board, position = self.board, {}
        for player, home in enumerate([(board.rows - 1, board.rows - 2), (0, 1)]):
            free = [cell for cell in board.cells if cell not in position]
            cells = free if self.scattered else [cell for cell in free if cell[0] in home]
            for index, cell in enumerate(rng.sample(cells, board.cols + 2)):
                position[cell] = (player, index % len(self.kinds))
        free = [cell for cell in board.cells if cell not in position]
        position |= dict.fromkeys(rng.sample(free, self.walls), WALL)
        return SimpleNamespace(player=0, position=position)

    def moves(self, state):
        if options := self._options(state.position, state.player):
            return list(options)
        alive = self.passes and self._armies(state)[state.player]
        return [PASS] if alive and self._options(state.position, 1 - state.player) else []

    def play(self, state, move):
        if move != PASS:
            source, target = move
            state.position.pop(self._options(state.position, state.player)[move], None)
            state.position[target] = state.position.pop(source)
        state.player = 1 - state.player

    def show(self, state, player):
        return self.board.draw(state.position)

    def rewards(self, state):
        return compare(*self._armies(state)) if self.passes else super().rewards(state)

    def describe(self):
        def brief(pattern):
            return f"{'forward ' * pattern.forward}{pattern.gait} {pattern.way}"

        kinds = [
            f"{brief(kind.quiet)} x {brief(kind.capture) if kind.capture else 'none'}"
            for kind in self.kinds
        ]
        rule = flags(
            f"movers: {'; '.join(kinds)}",
            must_capture=self.must_capture,
            passes=self.passes,
            walls=self.walls,
        )
        return f"{rule} | {self.board.describe()}"

    def _armies(self, state):
        owners = [owner for owner, _ in state.position.values()]
        return owners.count(0), owners.count(1)

    def _options(self, position, player):
        """Each legal (source, target), with the cell whose piece it captures or None."""
        quiet, captures = {}, {}
        for source, (owner, index) in sorted(position.items()):
            if owner != player:
                continue
            kind = self.kinds[index]
            for target, _ in self._reach(position, source, kind.quiet):
                if target not in position:
                    quiet[source, target] = None
            for target, victim in self._reach(position, source, kind.capture):
                if position.get(victim, WALL)[0] == 1 - player:
                    captures[source, target] = victim
        return captures if self.must_capture and captures else quiet | captures

    def _reach(self, position, source, pattern):
        """Each cell that the pattern reaches, with the cell that it would capture on."""
        if pattern is None:
            return
        forward = (-1, 1)[position[source][0]]
        for direction in WAYS[pattern.way]:
            if pattern.forward and direction[0] * forward <= 0:
                continue
            ray = self.board.ray(source, direction)
            if pattern.gait == "hop":
                if len(ray) > 1 and position.get(ray[0], WALL) != WALL and ray[1] not in position:
                    yield ray[1], ray[0]
                continue
            cells = {"step": ray[:1], "leap": ray[1:2], "short slide": ray[:2], "slide": ray}
            for cell in cells[pattern.gait]:
                yield cell, cell
                if cell in position:
                    break
