"""Grids: their geometry, the names of their squares, and how they are drawn.

A cell is (row, column), counted from the top left of the drawing. A position maps the cells that
are not empty to a piece: (player, kind), or WALL.
"""

from string import ascii_lowercase, ascii_uppercase

from .rules import flags

WALL = (None, 0)
STRAIGHT = [(-1, 0), (0, 1), (1, 0), (0, -1)]
DIAGONAL = [(-1, -1), (-1, 1), (1, 1), (1, -1)]
AROUND = STRAIGHT + DIAGONAL

# Three kinds of piece for each of two players, then the wall and the choices for an empty cell.
SYMBOLS = {
    "letters": (["X", "Y", "Z"], ["O", "P", "Q"], "#", [".", "-", "_", " "]),
    "cased": (["A", "K", "N"], ["a", "k", "n"], "*", [".", "_", " "]),
    "signs": (["@", "$", "&"], ["%", "?", "!"], "#", [".", " "]),
    "digits": (["1", "3", "5"], ["2", "4", "6"], "9", ["0", "."]),
    "pairs": (["wP", "wR", "wK"], ["bP", "bR", "bK"], "##", ["..", "--", "  "]),
    "words": (["red", "RED", "Rex"], ["blu", "BLU", "Bex"], "###", ["...", " . ", "   "]),
    "shapes": (["●", "▲", "■"], ["○", "△", "□"], "▒", ["·", " "]),
    "emoji": (["🔴", "🍎", "🦊"], ["🔵", "🐳", "💎"], "🧱", ["⬜", "➖"]),
}
# The text left of a row, between its cells and right of it, then the line between rows.
FRAMES = {
    "spaced": ("", " ", "", None),
    "wide": (" ", "  ", "", None),
    "packed": ("", "", "", None),
    "commas": ("[", ", ", "]", None),
    "piped": ("|", "|", "|", None),
    "walled": ("| ", " ", " |", None),
    "bracketed": ("[", "][", "]", None),
    "boxed": ("| ", " | ", " |", "+-"),
    "box-drawn": ("│ ", " │ ", " │", "┼─"),
}


class Board:
    def __init__(self, streams, rows, cols, named_squares=True):
        self.rows, self.cols = rows, cols
        self.cells = [(row, col) for row in range(rows) for col in range(cols)]
        self._choose_drawing(streams.drawing)
        self._choose_names(streams.notation)
        self.labelled &= named_squares

    def __contains__(self, cell):
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def ray(self, cell, direction):
        """The cells in one direction, nearest first, up to the edge."""
        cells = []
        while (cell := (cell[0] + direction[0], cell[1] + direction[1])) in self:
            cells.append(cell)
        return cells

    def neighbours(self, cell, directions):
        return [near for direction in directions for near in self.ray(cell, direction)[:1]]

    def symbol(self, piece):
        player, kind = piece
        return self.wall if piece == WALL else self.pieces[player][kind]

    def name(self, cell):
        row, col = cell
        if self.scheme == "flat":
            rank = self.rows - 1 - row if self.upward else row
            file = self.cols - 1 - col if self.leftward else col
            return str(self.base + rank * self.cols + file)
        return self.template.format(row=self.row_names[row], col=self.col_names[col])

    def placeholder(self):
        if self.scheme == "flat":
            return "cell"
        if self.scheme == "numbers":
            return self.template.format(row="row", col="col")
        return self.template.format(row="<row>", col="<column>")

    def explain_names(self):
        if self.scheme == "flat":
            corner = f"{'bottom' if self.upward else 'top'} {'right' if self.leftward else 'left'}"
            last = self.base + len(self.cells) - 1
            return f"Cells are numbered {self.base} to {last}, row by row from the {corner}."
        rows, cols = self.row_names, self.col_names
        first = "row" if self.template.index("{row}") < self.template.index("{col}") else "column"
        return (
            f"Rows run from {rows[0]} at the top to {rows[-1]}, columns from {cols[0]} on the left "
            f"to {cols[-1]}. The {first} comes first."
        )

    def draw(self, position):
        left, between, right, rule = FRAMES[self.frame]
        numbered = self.labelled and self.scheme == "flat"
        width = max(len(self.empty), 2 if numbered else 1)

        def text(cell):
            if cell in position:
                return self.symbol(position[cell])
            return self.name(cell) if numbered else self.empty

        def row_text(row):
            cells = [text((row, col)).rjust(width) for col in range(self.cols)]
            return left + between.join(cells) + right

        lines = [(self.row_names[row], row_text(row)) for row in range(self.rows)]
        if rule:
            corner, dash = rule
            line = ("", corner + (dash * (width + 2) + corner) * self.cols)
            lines = [line] + [each for row in lines for each in (row, line)]
        if not self.labelled or numbered:
            return "\n".join(line for _, line in lines)
        shown_width = 2 if self.symbols == "emoji" else width
        names = (" " * len(between)).join(name.rjust(shown_width) for name in self.col_names)
        header = [("", " " * len(left) + names)]
        lines = header * (self.header != "below") + lines + header * (self.header != "above")
        both = self.header == "around"
        return "\n".join(f"{name:1} {line}" + f" {name}".rstrip() * both for name, line in lines)

    def describe(self):
        return flags(
            f"{self.rows}x{self.cols} {self.frame} {self.symbols}",
            f"squares as {self.scheme}",
            labelled=self.labelled,
            blank_cells=self.empty.isspace(),
            rows_upward=self.upward,
            columns_leftward=self.leftward,
        )

    def _choose_drawing(self, rng):
        self.symbols, self.frame = rng.choice(list(SYMBOLS)), rng.choice(list(FRAMES))
        *self.pieces, self.wall, empties = SYMBOLS[self.symbols]
        has_edges = FRAMES[self.frame][2]
        self.empty = rng.choice([empty for empty in empties if has_edges or not empty.isspace()])
        self.labelled = rng.random() < 0.65
        self.header = rng.choice(["above", "above", "below", "around"])
        self.upward = rng.random() < 0.35
        self.leftward = rng.random() < 0.08

    def _choose_names(self, rng):
        self.scheme = rng.choice(
            ["numbers"] * 4 + ["files"] * 3 + ["lettered rows", "flat", "flat"]
        )
        self.base = rng.choice([0, 1]) if self.scheme in ("numbers", "flat") else 1
        letters = list(rng.choice([ascii_lowercase, ascii_uppercase]))
        numbers = [str(self.base + index) for index in range(max(self.rows, self.cols))]
        rows = (letters if self.scheme == "lettered rows" else numbers)[: self.rows]
        cols = (letters if self.scheme == "files" else numbers)[: self.cols]
        self.row_names = rows[::-1] if self.upward else rows
        self.col_names = cols[::-1] if self.leftward else cols
        self.template = {"files": "{col}{row}", "lettered rows": "{row}{col}"}.get(self.scheme)
        if self.scheme == "numbers":
            order = rng.choice([("{row}", "{col}"), ("{row}", "{col}"), ("{col}", "{row}")])
            self.template = rng.choice(["{} {}", "{},{}", "{}, {}", "({},{})", "{}:{}"]).format(
                *order
            )
        if self.scheme == "flat" and (self.symbols == "digits" or self.frame == "packed"):
            self.labelled = False  # Cell numbers would run together or look like pieces.
