"""One conformance suite over every adapter, on the real packages, and what is learned from each."""

import copy
import importlib.util
import random

import gymnasium
import harnesser
import packages
import pettingzoo
import pyspiel
import pytest
import textarena
from judge import judge
from scripted import long, thorough

needs_gem = pytest.mark.skipif(not importlib.util.find_spec("gem"), reason="./test installs GEM")
HANOI = "gem:TowerofHanoi-v0-easy"
GAMES = [
    "openspiel:breakthrough(rows=5,columns=5)",
    "openspiel:kuhn_poker",
    "openspiel:liars_dice",
    "openspiel:pig(winscore=20)",
    "openspiel:goofspiel(num_cards=4,imp_info=True)",
    "gym:Taxi-v4",
    "gym:FrozenLake-v1",
    "gym:Blackjack-v1",
    "pettingzoo:connect_four_v3",
    "pettingzoo:classic/tictactoe-v3",
    "pettingzoo:classic.rps_v2",
    pytest.param(HANOI, marks=needs_gem),
]


def zoo(name):
    return lambda: pettingzoo.make("aec", f"classic/{name}")


def actions_of(game):
    if hasattr(game, "legal_actions"):
        return game.legal_actions()
    if "Hanoi" in repr(game):
        return [rf"\boxed{{{a} {b}}}" for a in "ABC" for b in "ABC"]
    return game.action_names


def playthrough(game, seed, most=400):
    """What each player sees on the way to the end, and the rewards."""
    rng, seen = random.Random(seed), []
    for _ in range(most):
        seen.append(game.get_observation())
        if game.step(rng.choice(actions_of(game)))[0]:
            return seen, game.close()[0]
    return seen, None


@pytest.fixture(params=GAMES)
def name(request):
    return request.param


@pytest.fixture
def game(name):
    game = harnesser.make(name)
    game.reset(game.num_players, seed=3)
    return game


def test_a_seed_fixes_a_playthrough_in_text_with_a_reward_for_each_player(game):
    seen, rewards = playthrough(game, 1)
    game.reset(game.num_players, seed=3)
    assert playthrough(game, 1) == (seen, rewards)
    assert {player for player, _ in seen} == set(rewards) == set(range(game.num_players))
    assert all(text and "action_mask" not in text for _, text in seen)


def test_a_copy_goes_on_from_the_same_position_and_leaves_the_original_alone(game):
    playthrough(game, 2, most=1)
    before, twin = game.get_observation(), copy.deepcopy(game)
    ending = playthrough(twin, 5)
    assert game.get_observation() == before and playthrough(game, 5) == ending


def test_nonsense_is_refused(game):
    assert game.step("qzx")[1]["invalid_move"]


@pytest.mark.long
def test_the_engine_sees_what_make_shows(name):
    never = harnesser.Harness(
        "def is_legal_action(b, a): return False\ndef propose_action(b): return ''"
    )
    cases = harnesser.check(name, never, steps=12, probes=60).counterexamples
    assert any(case.mistake == "false_reject" for case in cases)
    for case in cases:
        game = harnesser.make(name)
        game.reset(game.num_players, case.seed)
        for action in case.history:
            game.step(action)
        assert game.get_observation() == (case.player, case.board)
        assert bool(game.step(case.action)[1].get("invalid_move")) != case.legal


@pytest.mark.parametrize(
    "name", ["openspiel:goofspiel(num_cards=4)", "gym:FrozenLake-v1", "pettingzoo:tictactoe_v3"]
)
def test_the_baselines_play_whole_matches(name):
    result = harnesser.arena(name, ["random", "mcts:2"], matches=2)
    assert [(it.matches, it.illegal_moves) for it in result.agents] == [(2, 0), (2, 0)]


@needs_gem
def test_gem_refuses_by_its_own_account_even_where_a_legal_move_changes_nothing():
    game = harnesser.make(HANOI)
    moves = ["A A", "B A", "A B", "A B", "B B", "C C"]
    refused = ["invalid_move" in game.step(rf"\boxed{{{move}}}")[1] for move in moves]
    assert refused == [False, True, False, True, False, True]


def test_chance_follows_the_seed_and_a_simultaneous_bid_stays_hidden():
    game, deals = harnesser.make("openspiel:goofspiel", num_cards=5), set()
    for seed in range(30):
        game.reset(seed=seed)
        deals.add(game.get_observation())
    views = set()
    for bid in game.legal_actions():
        twin = copy.deepcopy(game)
        twin.step(bid)
        views.add(twin.get_observation())
    assert len(deals) == 5 and [player for player, _ in views] == [1]


def test_a_players_own_card_is_all_that_they_see_of_the_deal():
    game, views = harnesser.make("openspiel:kuhn_poker"), {}
    for seed in range(40):
        game.reset(seed=seed)
        views.setdefault(game.state.history()[0], set()).add(game.get_observation())
    assert [len(own) for own in views.values()] == [1, 1, 1]


def test_taxis_picture_tells_each_state_and_its_mask_is_the_list():
    game, env, pictures = harnesser.make("gym:Taxi-v4"), gymnasium.make("Taxi-v4"), {}
    names = ["move south", "move north", "move east", "move west", "pickup passenger"]
    for seed in range(60):
        game.reset(seed=seed)
        state, info = env.reset(seed=seed)
        assert game.legal_actions() == [names[at] for at in info["action_mask"].nonzero()[0]]
        assert pictures.setdefault(game.get_observation()[1].rpartition("\n")[0], state) == state


@pytest.mark.parametrize(
    ("name", "gist"),
    [
        ("openspiel:clober", "did you mean `clobber`"),
        ("openspiel:hex(sise=3)", "sise"),
        ("gym:Taxy-v4", "did you mean `Taxi-v4`"),
        ("gym:Pendulum-v1", "only discrete ones"),
        ("pettingzoo:conect_four_v3", "did you mean `connect_four_v3`"),
    ],
)
def test_a_game_that_cannot_be_had_is_named(name, gist):
    for call in harnesser.make, harnesser.synthesize:
        with pytest.raises(harnesser.UsageError, match=gist):
            call(name)


LEARNED = {
    "breakthrough": lambda: (it := "openspiel:breakthrough", packages.Spiel(it)),
    "clobber": lambda: (it := pyspiel.load_game("clobber"), packages.Spiel(it)),
    "hex": lambda: (it := "openspiel:hex", packages.Spiel(it)),
    "connect four": lambda: (zoo("connect_four_v3")(), packages.Zoo(zoo("connect_four_v3"))),
    "tic-tac-toe": lambda: (zoo("tictactoe_v3")(), packages.Zoo(zoo("tictactoe_v3"))),
    "hanoi": lambda: (HANOI, packages.Hanoi(HANOI)),
}


@pytest.mark.parametrize(
    "which",
    [
        "clobber",
        *long("tic-tac-toe"),
        *thorough("breakthrough", "hex", "connect four"),
        *long("hanoi", marks=[needs_gem, pytest.mark.thorough]),
    ],
)
def test_an_exact_harness_is_right_by_the_packages_own_account(which, tmp_path):
    game, twin = LEARNED[which]()
    run = harnesser.synthesize(game, out=tmp_path)
    assert (run.status, run.refusal_signal) == ("exact", "flag" if which == "hanoi" else "list")
    assert judge(twin, run.harness_path, positions=150) == []
    # With a list only played moves cost calls, unless the copies have fallen back on replays.
    # A listed position has its moves played too, and tic-tac-toe's have under four on average.
    assert which == "hanoi" or run.environment_calls < 50_000 + 4 * run.listed_positions


class Message:
    def __init__(self, text):
        self.text = text

    def render(self):
        return self.text


class Localized(textarena.Env):
    """Passes message objects where TextArena 0.7.4 has strings."""

    def reset(self, num_players, seed=None):
        self.state = textarena.SinglePlayerState(num_players=num_players, seed=seed)
        self.state.reset(game_state={}, player_prompt_function=lambda *_, **__: "")

    def get_observation(self):
        return 0, Message("Say [go].")

    def step(self, action):
        if action != "[go]":
            self.state.set_invalid_move(0, Message("Not that."))
        return self.state.step()


def test_textarenas_message_objects_are_read_as_their_text():
    eager = harnesser.Harness(
        "def is_legal_action(b, a): return True\ndef propose_action(b): return 'x'"
    )
    cases = harnesser.check(Localized, eager, steps=5, players=1).counterexamples
    assert {(case.board, case.feedback) for case in cases} == {("Say [go].", "Not that.")}
