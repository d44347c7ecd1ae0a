"""Games in which the players take turns putting a stone on an empty cell."""

from types import SimpleNamespace

from .board import AROUND, DIAGONAL, STRAIGHT, WALL, Board
from .rules import PASS, Rules, compare, flags

CONDITIONS = {
    "free": "Any empty cell will do.",
    "beside own": "It must touch one of your own stones {way}.",
    "beside enemy": "It has to be next to an enemy stone ({way}).",
    "apart from own": "Two of your stones may never touch {way}.",
    "apart from enemy": "You cannot play next to your opponent, {way}.",
    "uncrowded": "At most {limit} of the neighbouring cells, {way}, may hold a stone.",
    "crowded": "The cell needs {limit} or more stones next to it, {way}.",
    "flank": "It must trap a line of enemy stones against one of yours, {way}; they change sides.",
    "in sight": "It must see one of your stones across empty cells, {way}.",
    "out of sight": "No enemy stone may have a clear line to it {way}.",
    "row quota": "You may own no more than {limit} stones in any row.",
    "column quota": "A column is closed once it holds {limit} stones of either side.",
    "supported": "It must rest on the bottom edge or directly on top of something.",
    "in line with last": "Play in the same row or column as the previous stone.",
    "drop": "It falls down the column that you name, which must have room at the top.",
}
WAYS = {"orthogonally": STRAIGHT, "diagonally": DIAGONAL, "orthogonally or diagonally": AROUND}


class Placement(Rules):
    def __init__(self, streams):
        rng = streams.rules
        self.board = Board(streams, rng.randint(4, 7), rng.randint(4, 7))
        self.conditions = [rng.choice(list(CONDITIONS))]
        if self.conditions[0] not in ("free", "drop") and rng.random() < 0.25:
            extras = {"row quota", "column quota", "uncrowded"} - {self.conditions[0]}
            self.conditions.append(rng.choice(sorted(extras)))
        self.way = rng.choices(list(WAYS), [3, 1, 3])[0]
        self.limit = 2 if "crowded" in self.conditions else rng.randint(2, 3)
        self.drops = self.conditions == ["drop"]
        self.walls = rng.choice([0, 0, 3]) * (not self.drops)
        self.passes = rng.random() < 0.3
        self._choose_words(streams.notation)

    def _choose_words(self, rng):
        board = self.board
        if self.drops:
            verb = rng.choice(["", "drop ", "col ", "Column "])
            if board.scheme == "flat":
                board.labelled = False  # The action names a column, so cell numbers would mislead.
            self.words = {(0, col): verb + name for col, name in enumerate(board.col_names)}
            self.placeholder = verb + "<column>"
        else:
            verb = rng.choice(["", "", "", "place ", "put ", "PLAY ", "stone: "])
            self.words = {cell: verb + board.name(cell) for cell in board.cells}
            self.placeholder = verb + board.placeholder()
        self.named = {PASS: "give up a turn when you have no move"} if self.passes else {}
        self.words |= dict.fromkeys(self.named, rng.choice(["pass", "skip", "PASS"]))

    def explain(self, player):
        board = self.board
        mine, theirs = board.symbol((player, 0)), board.symbol((1 - player, 0))
        yield f"Each turn you add one stone to the board. Yours are {mine}, the others {theirs}."
        for condition in self.conditions:
            yield CONDITIONS[condition].format(way=self.way, limit=self.limit)
        if self.walls:
            yield f"Cells marked {board.wall} are blocked."
        if self.passes:
            yield "When neither side can play, the one with more stones wins."
        else:
            yield "Whoever cannot play loses."
        if self.drops:
            yield f"The columns are {', '.join(board.col_names)}, from left to right."
        else:
            yield board.explain_names()

    def deal(self, rng):
        each = 0 if self.drops else rng.randint(1, 2)
        if self.conditions[0] in ("flank", "crowded"):  # These stall on a sparse board.
            each = len(self.board.cells) // 5
        pieces = [(0, 0), (1, 0)] * each + [WALL] * self.walls
        cells = rng.sample(self.board.cells, len(pieces))
        return SimpleNamespace(player=0, position=dict(zip(cells, pieces, strict=True)), last=None)

    def moves(self, state):
        if placements := self._placements(state, state.player):
            return placements
        return [PASS] if self.passes and self._placements(state, 1 - state.player) else []

    def play(self, state, move):
        if move != PASS:
            if self.drops:
                column = [move, *self.board.ray(move, (1, 0))]
                move = max(cell for cell in column if cell not in state.position)
            turned = self._trapped(state, state.player, move) if "flank" in self.conditions else []
            state.position |= dict.fromkeys([move, *turned], (state.player, 0))
            state.last = move
        state.player = 1 - state.player

    def show(self, state, player):
        drawing = self.board.draw(state.position)
        if "in line with last" in self.conditions:
            drawing += f"\nPrevious stone: {self.board.name(state.last) if state.last else 'none'}"
        return drawing

    def rewards(self, state):
        if not self.passes:
            return super().rewards(state)
        pieces = list(state.position.values())
        return compare(pieces.count((0, 0)), pieces.count((1, 0)))

    def describe(self):
        wording = "".join(CONDITIONS[condition] for condition in self.conditions)
        rule = f"placement: {' and '.join(self.conditions)}"
        rule += f" {self.way}" * ("{way}" in wording) + f" ({self.limit})" * ("{limit}" in wording)
        return f"{flags(rule, walls=self.walls, passes=self.passes)} | {self.board.describe()}"

    def _placements(self, state, player):
        return [
            cell
            for cell in self.board.cells
            if cell not in state.position
            and all(self._meets(condition, state, player, cell) for condition in self.conditions)
        ]

    def _meets(self, condition, state, player, cell):
        board, position, (row, col) = self.board, state.position, cell
        own, enemy = (player, 0), (1 - player, 0)
        near = [position.get(each) for each in board.neighbours(cell, WAYS[self.way])]
        match condition:
            case "free":
                return True
            case "beside own":
                return own in near
            case "beside enemy":
                return enemy in near
            case "apart from own":
                return own not in near
            case "apart from enemy":
                return enemy not in near
            case "uncrowded":
                return near.count(own) + near.count(enemy) <= self.limit
            case "crowded":
                return near.count(own) + near.count(enemy) >= self.limit
            case "flank":
                return bool(self._trapped(state, player, cell))
            case "in sight":
                return own in self._seen(position, cell)
            case "out of sight":
                return enemy not in self._seen(position, cell)
            case "row quota":
                return sum(position.get((row, c)) == own for c in range(board.cols)) < self.limit
            case "column quota":
                column = [position.get((r, col)) for r in range(board.rows)]
                return column.count(own) + column.count(enemy) < self.limit
            case "supported":
                return row == board.rows - 1 or (row + 1, col) in position
            case "in line with last":
                return state.last is None or row == state.last[0] or col == state.last[1]
            case "drop":
                return row == 0

    def _seen(self, position, cell):
        """The first piece in each direction."""
        rays = [self.board.ray(cell, direction) for direction in WAYS[self.way]]
        return [next((position[each] for each in ray if each in position), None) for ray in rays]

    def _trapped(self, state, player, cell):
        trapped = []
        for direction in WAYS[self.way]:
            ray = self.board.ray(cell, direction)
            for length, end in enumerate(ray):
                piece = state.position.get(end)
                if piece == (player, 0):
                    trapped += ray[:length]
                if piece != (1 - player, 0):
                    break
        return trapped
