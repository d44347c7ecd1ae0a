"""Tests what a reason says by reading the game's text afresh, with none of a harness's code."""

import itertools
import json
import math
import re

#: For a game with a board: its height, the lines after it, and the columns of labels before it.
BOARDS = {
    "tictactoe": (3, 0, 0),
    "connect-four": (6, 0, 0),
    "othello": (8, 1, 1),
    "breakthrough": (8, 1, 1),
    "minesweeper": (8, 0, 1),
    "checkers": (8, 0, 1),
    "sokoban": (6, 0, 0),
    "fifteen-puzzle": (4, 0, 0),
    "2048": (4, 0, 0),
    "frozen-lake": (4, 0, 0),
    "lights-out": (5, 0, 1),
    "peg-jump": (5, 0, 0),
}
#: Each player's pieces.
PIECES = {"othello": "BW", "breakthrough": "WB", "checkers": "rb"}
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
STEPS |= dict(zip("wsad", STEPS.values(), strict=True))
WAYS = [way for way in itertools.product((-1, 0, 1), repeat=2) if any(way)]

NUMBER = r"(-?\d+|the \d+ in “[^”]*”|the (?:rows down|columns right|distance) from .*? to .*?\d)"
PLACE = r"((?:the cell reached|the top|cell \d|[a-zA-Z]\d).*?)"
CONTENT = r"((?:your |your opponent's )?“\S+”|yours|your opponent's|empty|off the board)"
FLIPPED = ", with the board flipped"


def shifted(cell, step, times=1):
    return cell[0] + times * step[0], cell[1] + times * step[1]


class Facts:
    def __init__(self, game, player, board, legal):
        self.game, self.player, self.board, self.legal = game, player, board, legal
        height, after, labels = BOARDS.get(game, (0, 0, 0))
        lines = [it for it in board.splitlines() if it.strip("+- ")][-height - after :][:height]
        if game == "frozen-lake":
            lines = [it.replace("     ", ".") for it in lines]
        if game == "peg-jump":
            lines = [re.sub(r"\d", "", it) for it in lines]
        rows = [line.replace("|", " ").split()[labels:] for line in lines]
        self.grid = {(r, c): it for r, row in enumerate(rows) for c, it in enumerate(row)}
        self.action, self.is_flipped = "", False

    def cell(self, words):
        if found := re.fullmatch(r"the cell reached from (.*) by (the opposite of )?(\w+)", words):
            return shifted(self.cell(found[1]), STEPS[found[3].lower()], -1 if found[2] else 1)
        if found := re.fullmatch(r"the cell with “(.*)”", words):
            return next(cell for cell, it in self.grid.items() if it == found[1])
        if found := re.fullmatch(r"([a-z])(\d+)", words, re.I):
            return 8 - int(found[2]), ord(found[1].lower()) - ord("a")
        if found := re.fullmatch(r"the top of column (\d+)", words):
            return 0, int(found[1])
        if self.game in ("tictactoe", "peg-jump"):
            numbered = dict(enumerate(self.grid, start=self.game == "peg-jump"))
            return numbered.get(int(words.removeprefix("cell ")))
        return tuple(map(int, re.fullmatch(r"cell (\d+)[, ]*(\d+)", words).groups()))

    def holds(self, cell, content):
        symbol = self.grid.get(cell)
        if symbol is None or content == "off the board":
            return symbol is None and content == "off the board"
        if content == "empty":
            return symbol.isdigit()
        owner = ""
        if content.startswith("your"):
            owner = PIECES[self.game][self.player ^ ("opponent" in content)]
        named = re.findall(r"“(.*)”", content)
        # A piece's kind is named by the first player's letter for it.
        is_kind = (
            not named or named[0] == symbol or owner and named[0].isupper() == symbol.isupper()
        )
        return bool(is_kind) and owner.lower() in ("", symbol.lower())

    def shows(self, fact, flags=re.I):
        if found := re.fullmatch(r"orders (\S+) (status|paid) (\w+)", fact):
            orders = json.loads(self.board[self.board.rindex('{\n "orders"') :])["orders"]
            values = [str(it[found[2]]) for it in orders if it["id"].lower() == found[1].lower()]
            return found[3] in map(str.lower, values)
        pattern = r".*".join(map(re.escape, re.split(r"[_?]", fact)))
        return bool(re.search(rf"(?<!\d){pattern}(?!\d)", self.board, flags))

    def top_of(self, tower):
        return "".join(re.findall(rf"(?im)^{tower}: \[.*?(\d*)\]", self.board)[-1:])

    def number(self, words):
        if found := re.fullmatch(r"the (\d+) in “(.*)”", words):
            assert self.shows(found[2]), words
            return int(found[1])
        if found := re.fullmatch(
            r"the (rows down|columns right|distance) from (.*) to (.*)", words
        ):
            if None in (cells := [self.cell(found[2]), self.cell(found[3])]):
                return math.nan
            (a, b), (c, d) = cells
            down, right = (a - c if self.is_flipped else c - a), d - b
            return {"rows down": down, "columns right": right}.get(
                found[1], max(map(abs, (down, right)))
            )
        return int(words)

    def between(self, start, end):
        down, right = end[0] - start[0], end[1] - start[1]
        length = max(abs(down), abs(right))
        if not length or {abs(down), abs(right)} - {0, length}:
            return []
        return [shifted(start, (down // length, right // length), it) for it in range(1, length)]

    def flanks(self, cell, way):
        line = (shifted(cell, way, it) for it in itertools.count(1))
        run = len(list(itertools.takewhile(lambda it: self.holds(it, "your opponent's"), line)))
        return run > 0 and self.holds(shifted(cell, way, run + 1), "yours")

    def judge(self, action, reason):
        """Whether it is true. A reason of an unknown form raises."""
        self.action, self.is_flipped = action, reason.endswith(FLIPPED)
        return all(map(self.is_true, reason.removesuffix(FLIPPED).split(", and ")))

    def is_true(self, claim):
        def reads(pattern):
            nonlocal found
            found = re.fullmatch(pattern, claim)
            return found

        found = None
        if reads(rf"{NUMBER} is (over |at most |not |){NUMBER}"):
            a, b = self.number(found[1]), self.number(found[3])
            return {"over ": a > b, "at most ": a <= b, "not ": a != b, "": a == b}[found[2]]
        if reads(r"the text (says|does not say) “([^”]*)”"):
            return self.shows(found[2]) if found[1] == "says" else not self.shows(found[2], 0)
        if reads(r"(\S+) is not among the names in the text"):
            return found[1] not in re.findall(r"\w+", self.board)
        if reads(r"(\d+) is not allowed (?:here|as part (\d) of this action)"):
            at = int(found[2] or 1) - 1
            return found[1] not in [re.findall(r"\d+", it)[at] for it in self.legal]
        if reads(r"(\w+) is named twice"):
            return re.findall(r"\w+", self.action.lower()).count(found[1].lower()) > 1
        if reads(r"(\w) is not (\w)"):
            return found[1].lower() != found[2].lower()
        if reads(r"the last of the \? in “(\w+): \?” is (?:empty|“(\d+)”)"):
            return self.top_of(found[1]) == (found[2] or "")
        if reads(r"the number of different values in \((.*)\) is not (\d)"):
            return len(set(found[1].split(", "))) != int(found[2])
        if reads(rf"the number of {CONTENT} in the cells between {PLACE} and {PLACE} is not (\d)"):
            cells = self.between(self.cell(found[2]), self.cell(found[3]))
            return sum(self.holds(it, found[1]) for it in cells) != int(found[4])
        if reads(
            rf"there is no X among the eight ways for which the cell reached from {PLACE} by X is"
            r" your opponent's and the first cell that is not your opponent's going X from"
            r" \1 is yours"
        ):
            return not any(self.flanks(self.cell(found[1]), way) for way in WAYS)
        if reads(
            r"there is no X among the board for which X is not “\.” and the cell reached from X by"
            r" (\w+) is (“\.”|X)"
        ):
            tiles = {cell: it for cell, it in self.grid.items() if it != "."}
            step = STEPS[found[1].lower()]
            return not any(
                self.grid.get(shifted(cell, step)) == (tile if found[2] == "X" else ".")
                for cell, tile in tiles.items()
            )
        if reads(rf"{PLACE} and {PLACE} do not share a (.*)"):
            (a, b), (c, d) = self.cell(found[1]), self.cell(found[2])
            shares = abs(a - c) == abs(b - d) if found[3] == "diagonal" else a == c or b == d
            return not shares or (a, b) == (c, d)
        if reads(rf"{PLACE} is {CONTENT}(?:, not {CONTENT})?"):
            cell = self.cell(found[1])
            return self.holds(cell, found[2]) and not (found[3] and self.holds(cell, found[3]))
        raise AssertionError(f"no reading of {claim!r}")
