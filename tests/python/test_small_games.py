"""A verdict that checks each position of a small game, and what it says of any other."""

import random

import harnesser


class Noughts:
    """Tic-tac-toe with no history in its text."""

    num_players = 2
    LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]

    def reset(self, num_players, seed=None):
        self.cells, self.player = ["."] * 9, 0

    def get_observation(self):
        return self.player, f"Mark a cell from 0 to 8, as in [4].\n{''.join(self.cells)}"

    def step(self, action):
        if action not in [f"[{at}]" for at, it in enumerate(self.cells) if it == "."]:
            return False, {"invalid_move": "You cannot."}
        mark = self.cells[int(action[1])] = "XO"[self.player]
        self.player = 1 - self.player
        has_won = any(all(self.cells[int(at)] == mark for at in line) for line in self.LINES)
        return has_won or "." not in self.cells, {}

    def close(self):
        return None, {}


NOUGHTS = """
import random

def legal_actions(board):
    return [f"[{at}]" for at, it in enumerate(board[-9:]) if it == "."]

def propose_action(board):
    return random.choice(legal_actions(board))

def is_legal_action(board, action):
    return action in legal_actions(board)
"""


class Stairs:
    num_players = 1

    def __init__(self, slips=0.0, tires=False):
        self.slips, self.tires = slips, tires

    def reset(self, num_players, seed=None):
        self.height, self.is_tired = 0, self.tires and seed % 400 == 1

    def get_observation(self):
        return 0, f"Say [up] or [down].\nHeight: {self.height}"

    def step(self, action):
        if action not in ["[up]", "[down]"][: 1 + (self.height > 0 and not self.is_tired)]:
            return False, {"invalid_move": "You cannot."}
        self.height += 1 if action == "[up]" else -1
        self.height += 100 * (random.random() < self.slips and self.height < 4)
        return self.height in (4, 104), {}

    def close(self):
        return None, {}


STAIRS = """
def propose_action(board):
    return "[up]"

def is_legal_action(board, action):
    return action == "[up]" or action == "[down]" and not board.endswith(" 0")
"""


def checked(game, source, folder, **settings):
    (folder / "harness.py").write_text(source)
    return harnesser.check(game, folder / "harness.py", **settings)


def test_tic_tac_toe_has_its_known_number_of_positions(tmp_path):
    result = checked(Noughts, NOUGHTS, tmp_path)
    # 5,478 can be reached, of which 958 end the game.
    assert (result.status, result.listed_positions, result.steps) == ("exact", 4520, 10_000)
    assert "4,520 positions" in str(result)


def test_a_mistake_on_one_action_at_one_position_is_found(tmp_path):
    lapse = ' or (board[-9:], action) == ("XOX.O.OXX", "[0]")\n'
    result = checked(Noughts, NOUGHTS.rstrip() + lapse, tmp_path)
    assert result.status == "legal" and result.listed_positions == 0
    assert {(it.board[-9:], it.action) for it in result.counterexamples} == {("XOX.O.OXX", "[0]")}


def test_a_listed_game_takes_fewer_calls_than_one_that_luck_keeps_open(tmp_path):
    listed = checked(Stairs, STAIRS, tmp_path)
    sampled = checked(Stairs, STAIRS, tmp_path, options={"slips": 0.002})
    assert (listed.status, listed.listed_positions) == ("exact", 4)
    assert (sampled.status, sampled.listed_positions) == ("exact", 0)
    assert listed.environment_calls < sampled.environment_calls
    assert f"one episode in {sampled.episodes // 3:,}" in str(sampled)


def test_what_the_text_hides_is_still_found_after_a_census(tmp_path):
    result = checked(Stairs, STAIRS, tmp_path, options={"tires": True})
    assert result.status == "legal" and result.false_accepts > 0
    assert {it.action for it in result.counterexamples} == {"[down]"}
