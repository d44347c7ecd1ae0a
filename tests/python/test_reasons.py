"""`why_illegal`, held against each game's own list and its own text."""

import random
import re
import runpy

import harnesser
import pytest
from cases.beyond_grids import Shop
from counted import Stones
from near_misses import near_misses
from scripted import RIGHT, long
from yard import Yard

#: For a game with a board: its height, the lines after it, and the columns of labels before it.
BOARDS = {
    "connect-four": (6, 0, 0),
    "othello": (8, 1, 1),
    "breakthrough": (8, 1, 1),
    "minesweeper": (8, 0, 1),
    "checkers": (8, 0, 1),
    "sokoban": (6, 0, 0),
    "fifteen-puzzle": (4, 0, 0),
}
#: Each player's pieces.
PIECES = {"othello": "BW", "breakthrough": "WB", "checkers": "rb"}
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
STEPS |= dict(zip("wsad", STEPS.values(), strict=True))


class Facts:
    """Tests what a reason says by reading the text afresh, with none of the harness's code."""

    def __init__(self, game, player, board):
        self.game, self.player, self.board = game, player, board
        height, after, labels = BOARDS.get(game, (0, 0, 0))
        lines = board.splitlines()[-height - after :][:height]
        rows = [line.replace("|", " ").split()[labels:] for line in lines]
        self.grid = {(r, c): it for r, row in enumerate(rows) for c, it in enumerate(row)}

    def cell(self, words):
        if found := re.fullmatch(r"the cell reached from (.*) by (the opposite of )?(\w+)", words):
            (row, column), sign = self.cell(found[1]), -1 if found[2] else 1
            down, right = STEPS[found[3].lower()]
            return row + sign * down, column + sign * right
        if found := re.fullmatch(r"the cell with “(.*)”", words):
            return next(cell for cell, it in self.grid.items() if it == found[1])
        if found := re.fullmatch(r"([a-z])(\d+)", words, re.I):
            return 8 - int(found[2]), ord(found[1].lower()) - ord("a")
        if found := re.fullmatch(r"the top of column (\d+)", words):
            return 0, int(found[1])
        row, column = map(int, re.fullmatch(r"cell (\d+)[, ]*(\d+)", words).groups())
        return row, column

    def holds(self, words, content):
        symbol, pieces = self.grid.get(self.cell(words)), PIECES.get(self.game, "")
        if content.startswith("your"):
            return (symbol or "").lower() == pieces[self.player ^ ("opp" in content)].lower()
        return symbol == (None if content == "off the board" else content.strip("“”"))

    def shows(self, fact):
        pattern = r".*".join(map(re.escape, re.split(r"[_?]", fact)))
        return bool(re.search(rf"(?<!\d){pattern}(?!\d)", self.board))

    def number(self, words):
        if found := re.fullmatch(r"the (\d+) in “(.*)”", words):
            assert self.shows(found[2]), words
        return int(found[1] if found else words)

    def judge(self, reason):
        """Whether it is true, or `None` if it is of a form that is not read here."""
        number, place = r"(\d+|the \d+ in “[^”]*”)", r"(cell \d+[, ]+\d+|[a-zA-Z]\d+)"
        content = r"(“\S+”|yours|your opponent's|off the board)"
        if found := re.fullmatch(rf"{number} is (over|at most) {number}", reason):
            return (self.number(found[1]) > self.number(found[3])) == (found[2] == "over")
        if found := re.fullmatch(r"the text (says|does not say) “([^”]*)”", reason):
            return self.shows(found[2]) == (found[1] == "says")
        if found := re.fullmatch(r"the number of different values in \((.*)\) is not (\d)", reason):
            return len(set(found[1].split(", "))) != int(found[2])
        if not self.grid or " and " in reason.split(" do not share ")[-1] or " X " in reason:
            return None
        if found := re.fullmatch(rf"{place} and {place} do not share a (.*)", reason):
            (a, b), (c, d) = self.cell(found[1]), self.cell(found[2])
            shares = abs(a - c) == abs(b - d) if found[3] == "diagonal" else a == c or b == d
            return not shares or (a, b) == (c, d)
        pattern = rf"the rows down from {place} to {place} is not (-?\d)(, with the board flipped)?"
        if found := re.fullmatch(pattern, reason):
            down = self.cell(found[2])[0] - self.cell(found[1])[0]
            return (-down if found[4] else down) != int(found[3])
        named = (
            rf"((?:the cell reached|the top|cell \d|[a-zA-Z]\d).*) is {content}(?:, not {content})?"
        )
        if found := re.fullmatch(named, reason):
            return self.holds(found[1], found[2]) and not (
                found[3] and self.holds(found[1], found[3])
            )
        return None


class ListedStones(Stones):
    def step(self, action):
        if action not in self.oracle():
            return False, {"invalid_move": "No."}
        self.left, self.player = self.left - int(action[1]), 1 - self.player
        return self.left == 0, {}

    def oracle(self):
        return ["[1]", "[2]", "[3]"][: self.left]


#: The games of which every sort of reason but the format's is read above.
WHOLLY_READ = ["connect-four", "breakthrough", "minesweeper", "sokoban", "fifteen-puzzle", Yard]
PARTLY_READ = ["nim", "othello", "checkers", "guess-the-number", "mastermind", ListedStones]
OTHERS = ["tictactoe", "2048", "blackjack", "frozen-lake", "lights-out", "peg-jump"]
OTHERS += ["tower-of-hanoi", Shop]
QUICK = ["connect-four", "breakthrough", "nim", "othello", "tictactoe"]
GAMES = [*QUICK, *long(*(it for it in WHOLLY_READ + PARTLY_READ + OTHERS if it not in QUICK))]


@pytest.mark.parametrize("game", GAMES)
def test_a_reason_is_given_exactly_for_illegal_actions_and_is_true(game, tmp_path):
    run, rng = harnesser.synthesize(game, out=tmp_path), random.Random(0)
    assert run.status == "exact"
    harness, env, done, judged = runpy.run_path(run.harness_path), harnesser.make(game), True, []
    numbered, earlier = harness.get("all_actions", list)(), []
    for seed in range(80):
        if done:
            env.reset(env.num_players, seed)
        player, board = env.get_observation()
        legal = env.oracle() if hasattr(env, "oracle") else env.legal_actions()
        assert [it for it in legal if harness["why_illegal"](board, it)] == []
        earlier += legal
        tried = rng.choices(numbered + earlier, k=40) + ["", "?"]
        for action in tried + near_misses(rng.choice(legal), earlier, board, rng, 20):
            reason = harness["why_illegal"](board, action)
            assert bool(reason) != harness["is_legal_action"](board, action), action
            if reason and not reason.startswith("it is not written as"):
                judged.append(Facts(game, player, board).judge(reason))
                assert judged[-1] is not False, (action, reason, board[-400:])
                assert judged[-1] or game not in WHOLLY_READ, reason
        done, _ = env.step(rng.choice(legal))
    assert any(judged) or game in OTHERS


@pytest.fixture(scope="module")
def connect_four():
    env = harnesser.make("connect-four")
    env.reset(2, 0)
    for _ in range(6):
        env.step("[col 2]")
    return env, harnesser.synthesize("connect-four").harness


def test_an_agent_and_a_guard_pass_the_reason_on(connect_four):
    env, harness = connect_four
    board, prompts = env.get_observation()[1], []
    reason = harness.why_illegal(board, "[col 2]")
    assert reason == "the top of column 2 is “O”, not “.”"
    replies = iter(["[col 2]", "[col 1]"])
    agent = harnesser.VerifierAgent(lambda it: prompts.append(it) or next(replies), harness)
    assert agent(board) == "[col 1]"
    assert f"Warning: [col 2] is not a legal move here: {reason}. Choose" in prompts[1]
    guard = harnesser.Guard(env, harness)
    assert reason in guard.step("[col 2]")[1]["invalid_move"] in guard.get_observation()[1]


@pytest.mark.parametrize("extra", ["", "why_illegal = lambda board, action: ''"])
def test_a_harness_that_gives_no_reason_gets_a_general_one(extra):
    env, harness = harnesser.make("tictactoe"), harnesser.Harness(RIGHT + extra, trusted=True)
    env.reset(2, 0)
    board = env.get_observation()[1]
    assert [harness.why_illegal(board, it) for it in ["[4]", "[9]"]] == [
        "",
        "it is not a legal move here",
    ]


def test_a_reason_that_fails_does_not_stop_an_agent():
    env, replies = harnesser.make("tictactoe"), iter(["[9]", "[4]"])
    env.reset(2, 0)
    harness = harnesser.Harness(RIGHT + "why_illegal = lambda board, action: 1 / 0", trusted=True)
    assert (
        harnesser.VerifierAgent(lambda _: next(replies), harness)(env.get_observation()[1]) == "[4]"
    )
