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
