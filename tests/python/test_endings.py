"""A run that falls short says why, and a game past a limit is refused."""

import random

import harnesser
import pytest
from scripted import long


class Doors:
    """Five turns of opening one of six doors."""

    num_players = 1
    text = "Open a door, as in [3]."

    def reset(self, num_players, seed=None):
        self.turn, self.rng = 0, random.Random(seed)
        self.locked = self.rng.randrange(6)

    def get_observation(self):
        return 0, f"{self.text}\nTurn: {self.turn}"

    def allows(self, action):
        return action in [f"[{door}]" for door in range(6)]

    def step(self, action):
        if not self.allows(action):
            return False, {"invalid_move": "No."}
        self.turn += 1
        return self.turn == 5, {}

    def close(self):
        return {0: 0}, {}


class AnythingGoes(Doors):
    def allows(self, action):
        return True


class Unexplained(Doors):
    text = "Your move."

    def allows(self, action):
        return action in [f"knock@{door}!" for door in range(6)]


class OneLockedInSecret(Doors):
    def allows(self, action):
        return super().allows(action) and action != f"[{self.locked}]"


class Scrambled(Doors):
    def get_observation(self):
        return 0, f"{self.text}\nCode: {self.locked * 1000 + self.turn * 7919 % 997}"

    def allows(self, action):
        code = self.locked * 1000 + self.turn * 7919 % 997
        return super().allows(action) and (action == "[0]" or hash((code, int(action[1]))) % 3 > 0)

    def reset(self, num_players, seed=None):
        super().reset(num_players, seed)
        self.locked = self.rng.randrange(10**6)


class Verbose(Doors):
    text = "Open a door, as in [3].\n" + "All work and no play. " * 200_000


class Vast(Doors):
    text = "Give twelve numbers, as in [1 2 3 4 5 6 7 8 9 10 11 9999]."

    def allows(self, action):
        numbers = action.strip("[]").split()
        return len(numbers) == 12 and all(number.isdigit() for number in numbers)


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (AnythingGoes, "accepts anything"),
        (Unexplained, "--example"),
        (OneLockedInSecret, "hidden information"),
    ],
)
def test_the_first_reason_names_the_cause(game, reason, tmp_path):
    run = harnesser.synthesize(game, out=tmp_path / "run")
    assert run.status != "exact"
    assert reason in run.reasons[0]


@pytest.mark.thorough
def test_an_example_supplies_the_syntax(tmp_path):
    run = harnesser.synthesize(Unexplained, examples=["knock@3!"], out=tmp_path / "run")
    assert run.status == "exact"


@pytest.mark.long
def test_a_rule_out_of_reach_leaves_safe_proposals_and_the_failing_positions(tmp_path):
    run = harnesser.synthesize(Scrambled, out=tmp_path / "run", iterations=1)
    assert run.status == "legal"
    assert any("still wrong" in reason for reason in run.reasons)
    assert run.counterexamples


@pytest.mark.parametrize("game", [Verbose, *long(Vast)])
def test_a_game_past_a_limit_is_refused(game, tmp_path):
    with pytest.raises(harnesser.GameError, match="past the limit"):
        harnesser.synthesize(game, out=tmp_path / "run")
