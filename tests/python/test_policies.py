"""Policies learned with no model, each kind held to a truth worked out here."""

import functools
import itertools
import operator
import random
import re
import runpy

import harnesser
import pytest
import textarena
from planning import Planning
from scripted import long
from uncertain import WAYS, Courier, Dowsing, Orchard, ThinIce, cell_of


def learned(game, folder, **settings):
    run = harnesser.synthesize(game, mode="policy", out=folder, **settings)
    assert run.status == "legal" and run.rewards.beats_random, str(run)
    random.seed(0)
    return runpy.run_path(str(run.harness_path))


def learn(game, folder, **settings):
    return learned(game, folder, **settings)["propose_action"]


def played(game, policy, seed):
    """Each move of a one-player game, before it is made."""
    game.reset(num_players=1, seed=seed)
    done = False
    while not done:
        yield (action := policy(game.get_observation()[1]))
        done, info = game.step(action)
        assert not info.get("invalid_move"), action


def replayed(name, history):
    """The player to move and the observation, or None and the rewards."""
    game, done = harnesser.make(name), False
    game.reset(num_players=2, seed=0)
    for action in history:
        done, info = game.step(action)
        assert not info.get("invalid_move"), history
    return (None, game.close()[0]) if done else game.get_observation()


def test_tic_tac_toe_is_never_lost_whatever_the_opponent_does(tmp_path):
    policy = learn("tictactoe", tmp_path, iterations=1)

    def worst(seat, history):
        player, seen = replayed("tictactoe", history)
        if player is None:
            return seen[seat]
        free = [f"[{cell}]" for cell in range(9) if f"[{cell}]" not in history]
        actions = [policy(seen)] if player == seat else free
        return min(worst(seat, [*history, action]) for action in actions)

    assert [worst(seat, []) for seat in (0, 1)] == [0, 0]


@pytest.mark.long
def test_nim_is_played_to_a_nim_sum_of_zero(tmp_path):
    policy, won = learn("nim", tmp_path, iterations=1), 0
    for seed in range(40):
        rng, piles = random.Random(seed), [3, 4, 5]
        history = []
        for pile in rng.sample(range(3), 2):
            history.append(f"[{pile} {(taken := rng.randint(1, piles[pile]))}]")
            piles[pile] -= taken
        if functools.reduce(operator.xor, piles):
            pile, taken = map(int, re.findall(r"\d+", policy(replayed("nim", history)[1])))
            piles[pile] -= taken
            assert functools.reduce(operator.xor, piles) == 0
            won += 1
    assert won > 20


@pytest.mark.parametrize(
    ("game", "most_moves"),
    [("GuessTheNumber-v0", 5), *long(("FrozenLake-v0", 12), ("TowerOfHanoi-v0", 7))],
)
def test_a_puzzle_is_solved_without_wasting_moves(game, most_moves, tmp_path):
    policy = learn(game, tmp_path, iterations=1)
    for seed in range(5):
        env = textarena.make(game)
        env.reset(num_players=1, seed=seed)
        assert any(env.step(policy(env.get_observation()[1]))[0] for _ in range(most_moves))
        assert env.close()[0] == {0: 1}


@pytest.mark.long
def test_sliding_tiles_are_foreseen_with_their_odds_and_played_far(tmp_path):
    harness = learned("2048", tmp_path, iterations=1, options={"target_tile": 512})
    odds = {tuple(added): share for added, share in harness["CHANCE_ADDS"]}
    assert odds == pytest.approx({("2",): 0.9, ("4",): 0.1}, abs=0.02)

    # Random play never shows tiles this large.
    row = {(0, column): tile for column, tile in enumerate(["4096", ".", "4096", "8192"])}
    grid = {(r, c): "." for r in range(4) for c in range(4)} | row
    after = harness["play"]("", "", grid, ("[left]", *harness["parse"]("[left]")))[0]
    assert [after[cell] for cell in row] == ["8192", "8192", ".", "."]

    game = harnesser.make("2048", target_tile=512)
    for seed in range(3):
        assert list(played(game, harness["propose_action"], seed))
        assert game.close()[0] == {0: 1}


@pytest.mark.long
def test_what_falls_by_chance_and_what_it_pays_are_learned(tmp_path):
    harness = learned(Orchard, tmp_path, iterations=1)
    odds = {tuple(added): share for added, share in harness["CHANCE_ADDS"]}
    assert odds == pytest.approx({(): 0.7, ("a",): 0.3}, abs=0.03)
    game = Orchard()

    def toward_the_nearest_apple(_):
        def distance(cell):
            return min(abs(cell[0] - r) + abs(cell[1] - c) for r, c in game.apples or [(1, 1)])

        ends = {way: (game.at[0] + r, game.at[1] + c) for way, (r, c) in WAYS.items()}
        ways = [way for way, end in ends.items() if set(end) <= set(range(4))]
        return f"[{min(ways, key=lambda way: distance(ends[way]))}]"

    def total(policy):
        return sum(list(played(game, policy, seed)) and game.reward for seed in range(15))

    assert total(harness["propose_action"]) > 0.85 * total(toward_the_nearest_apple)


def test_no_cell_is_risked_while_the_numbers_prove_one_safe(tmp_path):
    policy, game, proved = learn(ThinIce, tmp_path, iterations=1), ThinIce(), 0
    for seed in range(8):
        for action in played(game, policy, seed):
            covered = sorted({(r, c) for r in range(6) for c in range(6)} - game.tested)
            if len(covered) > 14:
                continue
            # Every way to lay thin cells that fits, however many there are.
            seen, twin, risky = [game.count(it) for it in game.tested], ThinIce(), set()
            for laid in itertools.product([False, True], repeat=len(covered)):
                twin.thin = set(itertools.compress(covered, laid))
                if all(twin.count(it) == n for it, n in zip(game.tested, seen, strict=True)):
                    risky |= twin.thin
            if len(risky) < len(covered):
                assert cell_of(action) not in risky
                proved += 1
    assert proved > 40


def test_a_hidden_place_is_found_from_its_distances(tmp_path):
    policy, game = learn(Dowsing, tmp_path, iterations=1), Dowsing()
    # Two corners of one side tell any cell apart, so three digs are enough. One more is allowed.
    for seed in range(25):
        assert len(list(played(game, policy, seed))) <= 4 and game.reward == 1


def test_a_goal_among_facts_is_reached_by_moves_that_do_not_name_all_they_change(tmp_path):
    policy, game = learn(Courier, tmp_path, iterations=1), Courier()
    for seed in range(25):
        # A drive, a load, a drive and a drop are enough for any parcel.
        assert len(list(played(game, policy, seed))) <= 4 * len(game.wanted) and game.reward == 1


@pytest.mark.long
def test_a_planning_domain_is_solved_on_problems_that_were_never_met(tmp_path):
    policy = learn(Planning, tmp_path, iterations=1, options={"domain": "blocksworld"})
    game = Planning("blocksworld", problems="small")
    for seed in range(10):
        assert any(game.solved for _ in played(game, policy, seed))


class Umbrella:
    """Nothing that a move does can be foreseen, but the forecast tells which move pays."""

    num_players = 1

    def reset(self, num_players, seed=None):
        self.rng, self.days, self.right = random.Random(seed), 0, 0
        self.forecast = self.rng.randrange(10)

    def get_observation(self):
        return 0, f"Answer [take] or [leave].\nForecast: {self.forecast}"

    def step(self, action):
        if action not in ("[take]", "[leave]"):
            return False, {"invalid_move": "Take it or leave it."}
        self.right += (action == "[take]") == (self.forecast > 6)
        self.days, self.forecast = self.days + 1, self.rng.randrange(10)
        return self.days == 8, {}

    def close(self):
        return {0: self.right / 8}, {}


@pytest.mark.thorough
def test_where_there_is_no_model_a_scoring_rule_finds_the_threshold(tmp_path):
    policy = learn(Umbrella, tmp_path, iterations=1)
    actions = [policy(f"Answer [take] or [leave].\nForecast: {day}") for day in range(10)]
    assert actions == ["[leave]"] * 7 + ["[take]"] * 3


class Toll:
    """Luck moves the takings far more than a choice does, and only the last takings are paid."""

    num_players = 1

    def reset(self, num_players, seed=None):
        self.rng, self.days, self.takings = random.Random(seed), 0, 500
        self.offer = self.rng.randrange(10)

    def get_observation(self):
        return 0, f"Answer [take] or [leave].\nOffer: {self.offer}\nTakings: {self.takings}"

    def step(self, action):
        if action not in ("[take]", "[leave]"):
            return False, {"invalid_move": "Take it or leave it."}
        self.takings += (2 * self.offer - 7) * (action == "[take]") + self.rng.randint(-4, 4)
        self.days, self.offer = self.days + 1, self.rng.randrange(10)
        return self.days == 100, {}

    def close(self):
        return {0: self.takings / 1000}, {}


@pytest.mark.long
def test_in_a_long_game_each_choice_is_judged_by_the_score_that_the_text_shows(tmp_path):
    policy = learn(Toll, tmp_path, iterations=1)
    text = "Answer [take] or [leave].\nOffer: {}\nTakings: 560"
    # Offers of 3 and 4 are worth next to nothing either way.
    actions = [policy(text.format(offer)) for offer in (0, 1, 2, 5, 6, 7, 8, 9)]
    assert actions == ["[leave]"] * 3 + ["[take]"] * 5
