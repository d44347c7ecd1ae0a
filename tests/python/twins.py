"""TextArena's games, made to meet the same chance events as the built-in ones.

A twin reads what happened in the built-in game's text, or finds it out on copies, and feeds that
to TextArena in place of its own random draws. It also mends the bugs that the reference lists.
"""

import copy
import re
import sys
from itertools import product

import numpy
import pytest
import textarena


def last_board(game):
    return game.get_observation()[1].rpartition("[GAME] ")[2]


def last_report(game):
    return game.get_observation()[1].split("[GAME] ")[-2]


def after(game, action):
    fork = copy.deepcopy(game)
    fork.step(action)
    return fork


def numbers(text):
    return [int(digits) for digits in re.findall(r"\d+", text)]


class Twin:
    def __init__(self, arena_id, options, ours):
        self.env = textarena.make(f"{arena_id}-raw", **options)
        self.wrapped = textarena.wrappers.ActionFormattingWrapper(self.env)
        self.ours = ours
        self.reset()

    @property
    def state(self):
        return self.env.state.game_state

    def reset(self):
        self.env.reset(self.ours.num_players, seed=0)

    def accepts(self, action, outcome):
        """Steps the game, and forgets a refusal. `outcome` is the built-in game after that step."""
        self.ours, state = outcome, self.env.state
        self.wrapped.step(action)
        if state.error_count == 0:
            return True
        state.error_count, state.done = 0, False
        for queue in state.observations.values():
            queue.clear()
        return False

    def assert_same_view(self):
        player, messages = self.env.get_observation()
        assert player == self.ours.get_observation()[0]
        self.assert_shows(messages[-1][1])

    def assert_shows(self, message):
        _heading, *lines = last_board(self.ours).splitlines()
        drawing = "\n".join(line for line in lines if not line.startswith(("Discs", "Next board")))
        assert f"\n{drawing}\n" in message + "\n"


class Checkers(Twin):
    def reset(self):
        # It asks this of the player who has just moved, and crashes if the answer is no.
        self.env._has_legal_move = lambda player: True
        super().reset()


class LiarsDice(Twin):
    def assert_shows(self, _message):
        bid, dice = self.state["current_bid"], self.state["remaining_dice"]
        assert numbers(last_board(self.ours))[:6] == [0, dice[0], 1, dice[1], *bid.values()]
        for view in (self.ours, after(self.ours, "[Bid: 999999, 6]")):
            cup = numbers(last_board(view).rpartition("Your dice")[2])
            self.state["dice_rolls"][view.get_observation()[0]] = cup


class Game2048(Twin):
    def reset(self):
        self.env._spawn_tile = self.copy_tiles
        super().reset()
        self.env._spawn_tile = self.spawn

    def copy_tiles(self, board):
        rows = re.findall(r"\|(.*)\|", last_board(self.ours))
        board[:] = [numbers(row.replace(".", "0")) for row in rows]

    def spawn(self, board):
        slid = sum(board, [])
        self.copy_tiles(board)
        changes = [pair for pair in zip(slid, sum(board, []), strict=True) if pair[0] != pair[1]]
        assert changes in ([(0, 2)], [(0, 4)])

    def assert_shows(self, message):
        assert message == last_board(self.ours)


class Sudoku(Twin):
    def reset(self):
        rows = re.findall(r"R\d (.*)", last_board(self.ours))
        puzzle, solutions = [numbers(row.replace(".", "0")) for row in rows], []
        self.env._count_solutions(copy.deepcopy(puzzle), solutions)
        [solution] = solutions
        self.env._generate_board = lambda: (solution, puzzle)
        super().reset()


class Minesweeper(Twin):
    def reset(self):
        self.env.setup_mines = self.lay_mines
        super().reset()

    def lay_mines(self, *_first):
        rows = [line.split()[1:] for line in last_board(self.ours).splitlines()[2:]]
        for row, col in product(range(self.env.rows), range(self.env.cols)):
            is_cleared = self.ours.close()[0] and rows[row][col] == "."
            if is_cleared or "*" in last_board(after(self.ours, f"[{row} {col}]")):
                self.env.grid[row][col] = -1
        assert sum(self.env.grid, []).count(-1) == self.env.num_mines
        self.env.calculate_adjacent_numbers()

    def accepts(self, action, outcome):
        # There a mine is a refusal, so it ends the game only if none is allowed.
        self.env.state.error_allowance = int("*" not in last_board(outcome))
        return super().accepts(action, outcome)


class FifteenPuzzle(Twin):
    def reset(self):
        rows = [line.split() for line in last_board(self.ours).splitlines()[1:]]
        tiles = [[None if tile == "__" else int(tile) for tile in row] for row in rows]
        self.env._generate_board = lambda: tiles
        super().reset()


class FrozenLake(Twin):
    def reset(self):
        rows = re.findall(r"\|(.*)\|", last_board(self.ours))
        grid = [[cell[2] for cell in row.split("|")] for row in rows]
        places = {cell: (r, c) for r, row in enumerate(grid) for c, cell in enumerate(row)}
        assert sum(grid, []).count("H") == self.env.num_holes
        grid[places["P"][0]][places["P"][1]] = " "
        self.env.player_pos = places["P"]
        self.env._generate_grid = lambda **_: (grid, places["P"], places["G"])
        super().reset()


class Sokoban(Twin):
    def reset(self):
        rows = [line.split() for line in last_board(self.ours).splitlines()[1:]]
        room = numpy.array([["#_O√XP".index(cell) for cell in row] for row in rows])
        fixed = numpy.array([0, 1, 2, 2, 1, 1])[room]
        assert room.shape == self.env.dim_room and (fixed == 2).sum() == self.env.num_boxes
        with pytest.MonkeyPatch.context() as patch:
            module = sys.modules[type(self.env).__module__]
            patch.setattr(module, "generate_room", lambda **_: (fixed, room, {}))
            super().reset()


class LightsOut(Twin):
    def reset(self):
        super().reset()
        rows = re.findall(r"\d: (.*)", last_board(self.ours))
        self.state["grid"] = [[light == "O" for light in row.split()] for row in rows]
        self.env._initial_on = "".join(rows).count("O")
        self.env._show_current_state()


class PegJump(Twin):
    def reset(self):
        holes = {(r, c): r * (r + 1) // 2 + c + 1 for r in range(5) for c in range(r + 1)}
        ways = [(0, 1), (1, 0), (1, 1), (0, -1), (-1, 0), (-1, -1)]
        lines = [
            tuple(holes.get((r + n * down, c + n * right)) for n in range(3))
            for (r, c), (down, right) in product(holes, ways)
        ]
        true, theirs = {line for line in lines if all(line)}, set(self.env.ALLOWED_MOVES)
        assert (len(theirs - true), len(true - theirs)) == (8, 6)
        self.env.ALLOWED_MOVES = true
        super().reset()


def secret(game):
    return numbers(next(it for it in game.legal_actions() if after(game, it).close()[0]))


class Mastermind(Twin):
    def reset(self):
        super().reset()
        self.state["secret_code"] = secret(self.ours)

    def assert_shows(self, message):
        if self.state["history"]:
            assert numbers(message) == numbers(last_report(self.ours))[1:]


class GuessTheNumber(Twin):
    def reset(self):
        super().reset()
        self.env.game_number = self.state["game_number"] = secret(self.ours)[0]

    def assert_shows(self, message):
        if self.state["guess_history"]:
            assert message.split()[-1] == last_report(self.ours).split()[-1]


def cards(text):
    return re.findall(r"\w+[♠♥♦♣]", text)


class Blackjack(Twin):
    def reset(self):
        self.deck = self.next_hands(self.ours)
        self.env._draw_card = lambda: self.deck.pop(0)
        super().reset()

    @staticmethod
    def next_hands(game):
        """The hole card is not known yet, so the dealer gets the open one twice."""
        shown = cards(last_board(game))
        return [*shown, shown[-1]]

    def accepts(self, action, outcome):
        held = len(self.state["player_hand"])
        own, ended, dealer = last_report(outcome).partition("and the dealer")
        self.deck = cards(last_board(outcome))[held:-1]
        if ended:
            self.state["dealer_hand"] = cards(dealer)[:2]
            self.deck = cards(own)[held:] + cards(dealer)[2:]
            self.deck += [] if outcome.close()[0] else self.next_hands(outcome)
        accepted = super().accepts(action, outcome)
        assert not self.deck
        return accepted

    def assert_shows(self, message):
        assert message == last_board(self.ours)


def twin(arena_id, options, ours):
    family = arena_id.partition("-")[0].replace("2048", "Game2048")
    kind = next((kind for kind in Twin.__subclasses__() if kind.__name__ == family), Twin)
    return kind(arena_id, options, ours)
