"""Games whose rules show only rarely, or only through a numbered line of text."""

import random
import re

import harnesser
import pytest


class Game:
    num_players = 1

    def reset(self, num_players, seed=None):
        self.rng, self.turns = random.Random(seed), 0
        self.deal()

    def step(self, action):
        match = re.fullmatch(self.ACTION, action)
        if not (match and self.play(*map(int, match.groups()))):
            return False, {"invalid_move": "Not that."}
        self.turns += 1
        return self.is_over(), {}

    def close(self):
        return None, {}


def drawn(rows):
    return "\n".join(" ".join(row) for row in rows)


class Dig(Game):
    """One hole in twelve strikes water, and only that changes the board."""

    ACTION = r"\[(\d+) (\d+)\]"

    def deal(self):
        self.rows = [["."] * 6 for _ in range(5)]

    def get_observation(self):
        return 0, f"Dig in dry ground, as in [2 3].\n{drawn(self.rows)}"

    def play(self, row, column):
        if row > 4 or column > 5 or self.rows[row][column] != ".":
            return False
        if self.rng.random() < 1 / 12:
            self.rows[row][column] = "~"
        return True

    def is_over(self):
        return self.turns == 60


class Follow(Game):
    """A card is played by the number beside it, and must follow suit if it can."""

    ACTION = r"\[play (\d+)\]"

    def deal(self):
        self.deck = [f"{rank}{suit}" for rank in "23456789" for suit in "♠♥♦♣"]
        self.rng.shuffle(self.deck)
        self.hand = [self.deck.pop() for _ in range(7)]

    def get_observation(self):
        lines = [f"  {number}. {card}" for number, card in enumerate(self.hand, 1)]
        lines.sort(key=lambda line: line[-1])
        return 0, "\n".join(["Answer as in [play 1].", *lines, f"Led card: {self.deck[-1]}"])

    def play(self, number):
        suits = [card[-1] for card in self.hand]
        led = self.deck[-1][-1]
        if not 1 <= number <= len(suits) or led in suits and suits[number - 1] != led:
            return False
        del self.hand[number - 1], self.deck[-1]
        return True

    def is_over(self):
        return not self.hand


@pytest.mark.long
def test_a_board_that_few_moves_change_is_still_read():
    run = harnesser.synthesize(Dig)
    assert run.status == "exact"
    board = "Dig in dry ground, as in [2 3].\n" + drawn(["~.....", *["......"] * 3, "....~."])
    assert len(run.harness.legal_actions(board)) == 28
    assert not run.harness.is_legal_action(board, "[4 4]")


@pytest.mark.long
def test_a_card_is_found_by_the_number_beside_it():
    run = harnesser.synthesize(Follow)
    assert run.status == "exact"
    board = "Answer as in [play 1].\n  3. 4♠\n  1. 9♥\n  2. 2♥\nLed card: 5{}"
    assert run.harness.legal_actions(board.format("♥")) == ["[play 1]", "[play 2]"]
    assert len(run.harness.legal_actions(board.format("♦"))) == 3


class Share(Game):
    """A small stock is shared out in full."""

    ACTION = r"\[share (\d+) (\d+)\]"
    BOARD = "Share out the stock, as in [share 1 2].\nStock: {}"

    def deal(self):
        self.stock = self.rng.randint(2, 6)

    def get_observation(self):
        return 0, self.BOARD.format(self.stock)

    def play(self, left, right):
        if left + right != self.stock:
            return False
        self.deal()
        return True

    def is_over(self):
        return self.turns == 20


class Windfall(Share):
    """One stock in 150 is larger than all the others."""

    def deal(self):
        self.stock = 12 if self.rng.random() < 1 / 150 else self.rng.randint(2, 6)


class Heaps(Game):
    ACTION = r"\[take (\d+) (\d+)\]"
    BOARD = "Take from heap 0 or 1, as in [take 0 2].\nHeap 0: {}\nHeap 1: {}"

    def deal(self):
        self.heaps = [self.rng.randint(1, 6), self.rng.randint(1, 6)]

    def get_observation(self):
        return 0, self.BOARD.format(*self.heaps)

    def play(self, heap, count):
        if heap > 1 or not 1 <= count <= self.heaps[heap]:
            return False
        self.heaps[heap] -= count
        return True

    def is_over(self):
        return not any(self.heaps)


SHARER = """
import re

def stock(board):
    return int(board.rsplit(" ", 1)[1])

def is_legal_action(board, action):
    match = re.fullmatch(r"\\[share (\\d+) (\\d+)\\]", action)
    return bool(match) and int(match[1]) + int(match[2]) == stock(board)

def legal_actions(board):
    return [f"[share {{n}} {{stock(board) - n}}]" for n in range(min(stock(board), {most}) + 1)]

def propose_action(board):
    return legal_actions(board)[0]
"""


def test_a_list_follows_a_total_past_any_that_was_seen():
    run = harnesser.synthesize(Share)
    assert run.status == "exact"
    assert run.harness.legal_actions(Share.BOARD.format(40)) == [
        f"[share {n} {40 - n}]" for n in range(41)
    ]


@pytest.mark.long
def test_a_list_follows_the_heap_that_a_move_names():
    run = harnesser.synthesize(Heaps)
    assert run.status == "exact"
    assert run.harness.legal_actions(Heaps.BOARD.format(1, 40)) == [
        "[take 0 1]",
        *[f"[take 1 {n}]" for n in range(1, 41)],
    ]


@pytest.mark.parametrize(("most", "status"), [(12, "exact"), (11, "legal")])
def test_a_list_that_stops_short_of_a_rare_amount_is_not_exact(most, status):
    harness = harnesser.Harness(SHARER.format(most=most), True)
    assert harnesser.check(Windfall, harness).status == status


class Towers(Game):
    """Every move can be undone, so random play seldom uncovers the largest disk."""

    ACTION = r"\[move (\d+) (\d+)\]"

    def deal(self):
        self.pegs = [[9, 5, 4, 3, 2, 1], [], []]

    def get_observation(self):
        lines = [f"Peg {at}: {' '.join(map(str, peg))}" for at, peg in enumerate(self.pegs)]
        return 0, "\n".join(["Move a disk onto a larger one, as in [move 0 2].", *lines])

    def play(self, source, target):
        if max(source, target) > 2 or not self.pegs[source]:
            return False
        if self.pegs[source][-1] > min(self.pegs[target], default=9):
            return False
        self.pegs[target].append(self.pegs[source].pop())
        return True

    def is_over(self):
        return self.turns == 120


STACKER = """
def legal_actions(board):
    tops = [line.split()[-1] for line in board.splitlines()[1:]]
    return [
        f"[move {{a}} {{b}}]"
        for a in range(3)
        for b in range(3)
        if ":" not in tops[a] and (":" in tops[b] or tops[a] <= tops[b]) and tops[a] <= "{largest}"
    ]

def is_legal_action(board, action):
    return action in legal_actions(board)

def propose_action(board):
    return legal_actions(board)[0]
"""


@pytest.mark.parametrize(("largest", "status"), [(9, "exact"), (5, "legal")])
def test_a_mistake_far_from_the_opening_is_found(largest, status):
    harness = harnesser.Harness(STACKER.format(largest=largest), True)
    assert harnesser.check(Towers, harness).status == status


class Dial(Game):
    def deal(self):
        pass

    def get_observation(self):
        return 0, "Set the dial between 0 and 20, as in [7] or [2.5]."

    def step(self, action):
        match = re.fullmatch(r"\[(\d+(?:\.\d+)?)\]", action)
        if not match or float(match[1]) > 20:
            return False, {"invalid_move": "Not that."}
        self.turns += 1
        return self.turns == 20, {}


def test_a_round_decimal_is_no_respelling_to_be_rejected():
    run = harnesser.synthesize(Dial)
    board = Dial().get_observation()[1]
    assert run.status == "exact" and run.harness.is_legal_action(board, "[7.0]")
    narrow = (
        run.harness.source
        + """
lenient = is_legal_action
def is_legal_action(board, action):
    return not action.endswith(".0]") and lenient(board, action)
"""
    )
    result = harnesser.check(Dial, harnesser.Harness(narrow, True), steps=2000)
    assert result.false_rejects > 0


class Seat(Game):
    ACTION = r"\[sit (\d+) (\d+)\]"

    def deal(self):
        pass

    def get_observation(self):
        return 0, "Choose a row and a seat, each from 0 to 3, as in [sit 1 2]."

    def play(self, row, seat):
        return max(row, seat) < 4

    def is_over(self):
        return self.turns == 20


USHER = """
import re

def legal_actions(board):
    return [f"[sit {{row}} {{seat}}]" for row in range(4) for seat in range(4)]

def is_legal_action(board, action):
    match = re.fullmatch(r"\\[sit (\\d+) (\\d+)\\]", action)
    return bool(match) and int(match[1]) // 4 == int(match[2]) // 4 in {blocks}

def propose_action(board):
    return "[sit 0 0]"
"""


@pytest.mark.parametrize(("blocks", "is_wrong"), [([0], False), ([0, 2], True)])
def test_a_rule_that_recurs_far_outside_the_usual_numbers_is_found_out(blocks, is_wrong):
    harness = harnesser.Harness(USHER.format(blocks=blocks), True)
    result = harnesser.check(Seat, harness, steps=500, probes=500)
    assert (result.false_accepts > 0) == is_wrong


class Sums(Game):
    """A division is allowed in one position in ten."""

    def deal(self):
        pass

    def get_observation(self):
        return 0, f"Apply +, -, * or / to a pair, as in [pair 2 *].\nRound {self.turns}"

    def step(self, action):
        match = re.fullmatch(r"\[pair [1-3] ([-+*/])\]", action)
        if not match or (match[1] == "/" and self.turns != 7):
            return False, {"invalid_move": "Not that."}
        self.turns += 1
        return self.turns == 10, {}


NO_DIVISION = """
def is_legal_action(board, action):
    return action in [f"[pair {n} {sign}]" for n in "123" for sign in "+-*"]

def propose_action(board):
    return "[pair 1 +]"
"""


def test_an_operator_that_is_seldom_legal_is_not_overlooked():
    result = harnesser.check(Sums, harnesser.Harness(NO_DIVISION, True), steps=2000)
    assert result.false_rejects > 0


class Nursery(Game):
    """A second crop may be sown late in a game. It is named far above the end of a long text."""

    FILLER = "\n".join(f"note{a}{b} stays" for a in "abcdefgh" for b in "abcdefgh")

    def deal(self):
        self.crop = "".join(self.rng.sample("bcdfghjklm", 6))

    def get_observation(self):
        return 0, f"Say [sow melon now].\nSeeds of {self.crop}\n{self.FILLER}"

    def step(self, action):
        crops = ["melon", self.crop] if self.turns > 110 else ["melon"]
        if action not in [f"[sow {it} now]" for it in crops]:
            return False, {"invalid_move": "Not that."}
        self.turns += 1
        return self.turns == 200, {}


ONLY_MELON = """
def is_legal_action(board, action):
    return action == "[sow melon now]"

def propose_action(board):
    return "[sow melon now]"
"""


def test_a_name_that_fits_is_found_among_many_that_do_not():
    result = harnesser.check(Nursery, harnesser.Harness(ONLY_MELON, True), steps=3000)
    assert result.false_rejects > 0


class Gate(Game):
    """A sign that reads otherwise at one position in 200 closes one of two roads."""

    ACTION = r"\[(\d+)\]"

    def deal(self):
        self.sign = "open"

    def get_observation(self):
        return 0, f"Take road [1] or road [2].\nThe gate is {self.sign}."

    def play(self, road):
        if road not in ([1, 2] if self.sign == "open" else [1]):
            return False
        self.sign = "open" if self.rng.randrange(200) else "shut"
        return True

    def is_over(self):
        return self.turns == 5


@pytest.mark.parametrize("seed", range(3))
def test_a_rule_may_rest_on_a_line_that_is_seldom_shown(seed):
    run = harnesser.synthesize(Gate, seed=seed)
    assert run.status == "exact"
    shut = "Take road [1] or road [2].\nThe gate is shut."
    assert run.harness.legal_actions(shut) == ["[1]"]
