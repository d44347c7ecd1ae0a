"""Each way of refusing gives the game's true labels, and the result names the one that it used."""

import os
import re
import threading
from pathlib import Path

import harnesser
import pytest
from cases.quiet_refusals import Forfeit, Prose, Silent, Stones, Substitutes
from scripted import long, run, thorough

RIGHT = harnesser.Harness(r"""
def legal_actions(board):
    return ["[1]", "[2]", "[3]"][: int(board.split("Stones left: ")[-1].split()[0])]

def is_legal_action(board, action):
    return action in legal_actions(board)

def propose_action(board):
    return legal_actions(board)[-1]
""")
GREEDY = harnesser.Harness(
    RIGHT.source.replace("in legal_actions(board)\n", 'in ["[1]", "[2]", "[3]"]\n')
)


def legal(game):
    return ["[1]", "[2]", "[3]"][: game.left]


class Explains(Stones):
    """Each cause has a sentence of its own, which nonsense never draws."""

    def step(self, action):
        self.cause = f"Only {self.left} remain." if re.fullmatch(r"\[\d]", action) else "Pardon?"
        return super().step(action)

    def refuse(self):
        self.said = self.cause + "\n"
        return False, {}


class Narrates(Explains):
    """Its text is a history that repeats each action, and counts the turns."""

    def reset(self, num_players, seed=None):
        super().reset(num_players, seed)
        self.history = [f"Turn 0\n{super().get_observation()[1]}"]

    def get_observation(self):
        return 0, "\n".join(self.history)

    def step(self, action):
        result = super().step(action)
        self.history.append(
            f"> {action}\nTurn {len(self.history)}\n{self.said}Stones left: {self.left}"
        )
        return result


class Misere(Forfeit):
    """Taking the last stone is legal, and costs what a forfeit does."""

    def close(self):
        return {0: -1}, {}


class Raises(Stones):
    def refuse(self):
        raise ValueError("no")


class Lists(Substitutes):
    legal_actions = legal


class Flags(Stones):
    def refuse(self):
        return False, {"invalid_move": "No."}


class ListsAndFlags(Flags):
    legal_actions = legal


class Penalises(Stones):
    """An illegal move costs a stone, so that it does change the position."""

    def refuse(self):
        self.said, self.left = "Error: a stone is added.\n", self.left + 1
        return False, {"error": True}


@pytest.mark.parametrize(
    ("game", "settings", "signal"),
    [
        *((game, {}, "nonsense") for game in (Silent, Prose, Forfeit, Explains, Narrates, Misere)),
        (Raises, {}, "exception"),
        (Lists, {}, "list"),
        (ListsAndFlags, {"black_box": True}, "flag"),
        (Penalises, {"refused": "^Error:"}, "refused"),
        (Penalises, {"refused": lambda text: "Error" in text}, "refused"),
        (Penalises, {"refused": lambda info: "error" in info}, "refused"),
        (Silent, {"refused": "no-change"}, "refused"),
    ],
)
def test_the_right_checker_makes_no_mistake_and_a_wrong_one_is_caught(game, settings, signal):
    right, wrong = (
        harnesser.check(game, it, steps=300, probes=1500, **settings) for it in (RIGHT, GREEDY)
    )
    assert (right.refusal_signal, right.counterexamples) == (signal, [])
    assert right.accepted_probes and right.refused_probes
    assert {(it.mistake, it.action) for it in wrong.counterexamples} <= {
        ("false_accept", "[2]"),
        ("false_accept", "[3]"),
    }
    assert wrong.false_accepts


@pytest.mark.parametrize("game", [Lists, *long(Prose), *thorough(Silent, Forfeit)])
def test_the_rule_is_learned_with_no_option(game, tmp_path):
    result = harnesser.synthesize(game, out=tmp_path)
    assert result.status == "exact"
    for left in range(1, 13):
        board = f"Take up to three stones, as in [2].\nStones left: {left}"
        assert result.harness.legal_actions(board) == ["[1]", "[2]", "[3]"][:left]
    signal = "list or mask" if game is Lists else "as it does nonsense"
    assert signal in str(result) and signal in harnesser.report(tmp_path).path.read_text()


@pytest.mark.parametrize(("game", "settings"), [(Substitutes, {}), (Lists, {"black_box": True})])
def test_a_game_that_substitutes_a_move_is_told_what_it_lacks(game, settings):
    result = harnesser.synthesize(game, **settings)
    assert (result.status, result.refusal_signal) == ("partial", "none")
    assert "substitutes a move of its own" in result.reasons[0]
    assert all(way in result.reasons[1] for way in ("legal_actions()", "invalid_move", "--refused"))


def test_a_list_saves_most_calls():
    taught, blind = (
        harnesser.check(ListsAndFlags, RIGHT, steps=300, black_box=it) for it in (False, True)
    )
    assert 3 * taught.environment_calls < blind.environment_calls


def test_a_tolerant_games_respellings_are_its_own_to_judge():
    class Tolerant(ListsAndFlags):
        def step(self, action):
            return super().step(action.replace(" ", ""))

    source = RIGHT.source.replace("return action in", 'return action.replace(" ", "") in')
    assert harnesser.check(Tolerant, harnesser.Harness(source), steps=300).counterexamples == []
    assert harnesser.check(ListsAndFlags, harnesser.Harness(source), steps=300).false_accepts


def test_a_list_that_disagrees_with_step_is_reported():
    class Short(Flags):
        def legal_actions(self):
            return ["[1]"]

    class Long(Flags):
        def legal_actions(self):
            return ["[1]", "[2]", "[3]"]

    class Numbers(Flags):
        def legal_actions(self):
            return [1, 2, 3]

    assert "accepts `[2]` where" in harnesser.check(Short, RIGHT, steps=5).reasons[-1]
    assert "no list of strings" in harnesser.check(Numbers, RIGHT, steps=5).reasons[-1]
    with pytest.raises(harnesser.GameError, match=r"lists '\[\d]', which `step` refuses"):
        harnesser.check(Long, RIGHT, steps=300)


def test_mcts_plays_a_game_that_forfeits_quietly():
    [agent] = harnesser.arena(Forfeit, ["mcts:8"], matches=4).agents
    assert (agent.illegal_moves, agent.reward.mean) == (0, 1)


@pytest.mark.thorough
def test_a_gym_step_that_changes_nothing_can_count_as_refused(tmp_path):
    options = ["--game-option", "is_slippery=false", "--out", tmp_path]
    result = run(0, "synth", "gym:FrozenLake-v1", "--refused", "no-change", *options)
    harness, game = (
        harnesser.Harness.load(result["harness"]),
        harnesser.make("gym:FrozenLake-v1", is_slippery=False),
    )
    for move, ways in [
        ("down", "down right"),
        ("down", "down right up"),
        ("right", "down right up"),
    ]:
        assert sorted(harness.legal_actions(game.get_observation()[1])) == [
            f"move {it}" for it in ways.split()
        ]
        game.step(f"move {move}")


def test_bad_ways_to_name_a_refusal_are_refused():
    for game, refused, gist in [
        (Silent, "(", "not a regular"),
        ("nim", "x", "flags its own"),
        (Silent, 3, "a function"),
    ]:
        with pytest.raises(harnesser.UsageError, match=gist):
            harnesser.synthesize(game, refused=refused)


class Remote:
    """A client of a service that deals as it likes, and has one table for everybody."""

    num_players = 1

    def __init__(self, folder):
        self.table, self.calls = Path(folder, "table"), Path(folder, "calls")

    @property
    def left(self):
        return int(self.table.read_text())

    def reset(self, num_players, seed=None):
        self.table.write_text(str(5 + os.urandom(1)[0] % 8))

    def get_observation(self):
        return 0, f"Take up to three stones, as in [2].\nStones left: {self.left}"

    def step(self, action):
        with self.calls.open("a") as calls:
            calls.write(".")
        if action not in legal(self):
            return self.refuse()
        self.table.write_text(str(self.left - int(action[1])))
        return self.left == 0, {}

    refuse = Flags.refuse


class QuietRemote(Remote):
    refuse = Silent.refuse


class ListingRemote(Remote):
    legal_actions = legal


class ConnectedRemote(Remote):
    """It holds a connection, remembers its last answer, and raises once the game is over."""

    def reset(self, num_players, seed=None):
        super().reset(num_players)
        self.connection, self.seen = threading.Lock(), super().get_observation()

    def get_observation(self):
        return self.seen

    def step(self, action):
        is_over, result = self.left == 0, super().step(action)
        if is_over:
            raise ConnectionError("the table is closed")
        self.seen = super().get_observation()
        return result


@pytest.mark.parametrize("game", [Remote, QuietRemote, ListingRemote, ConnectedRemote])
def test_a_game_that_cannot_be_copied_or_repeated_is_played_forward(game, tmp_path):
    settings = {"options": {"folder": str(tmp_path)}, "out": tmp_path / "run", "call_budget": 2000}
    result = harnesser.synthesize(game, **settings)
    assert result.status == "fits" and "played forward only" in result.reasons[0]
    assert result.environment_calls == (tmp_path / "calls").stat().st_size <= 2000
    for left in range(1, 13):
        board = f"Take up to three stones, as in [2].\nStones left: {left}"
        assert result.harness.legal_actions(board) == ["[1]", "[2]", "[3]"][:left]

    again = harnesser.synthesize(game, **settings)
    assert (again.status, again.harness.source) == ("fits", result.harness.source)
    assert (tmp_path / "calls").stat().st_size <= 2000
    assert harnesser.check(game, GREEDY, options=settings["options"], steps=600).false_accepts
