"""Games that are told as facts, judged by their own rules."""

import json
import random
import runpy

import harnesser
import pytest
from cases import beyond_grids
from judge import Listed, judge
from planning import DOMAINS, Planning
from scripted import long, thorough
from worlds.game import World


@pytest.mark.parametrize("domain", [*long("ferry"), *thorough(*sorted({*DOMAINS} - {"ferry"}))])
def test_a_planning_harness_is_right_on_other_objects(domain, tmp_path):
    run = harnesser.synthesize(Planning(domain=domain), out=tmp_path)
    assert run.status == "exact"
    assert judge(Planning(domain=domain, problems="other"), tmp_path / "harness.py") == []


@pytest.mark.parametrize("name", [*long("Manor"), *thorough("Blocks", "Shop", "Jugs", "Taxi")])
def test_facts_are_learned_from_refusals_alone(name, tmp_path):
    game = getattr(beyond_grids, name)()
    assert harnesser.synthesize(type(game), out=tmp_path).status == "exact"
    assert judge(Listed(game, game.oracle), tmp_path / "harness.py") == []
    assert len((tmp_path / "harness.py").read_text().splitlines()) <= 400


@pytest.mark.parametrize(
    ("variant", "rendering"),
    [
        *long((16, "service_log")),
        *thorough((3, "terminal_tree"), (4, "japanese"), (11, "xml")),
        *thorough((148, "prose"), (142, "prose"), (160, "grid")),
        *thorough((16, "toml"), (16, "database_shell")),
    ],
)
def test_one_rule_is_learned_however_it_is_shown(variant, rendering, tmp_path):
    assert harnesser.synthesize(World(variant, rendering), out=tmp_path).status == "exact"
    assert judge(World(variant, rendering), tmp_path / "harness.py", 100) == []


class Rover:
    """A map that is never drawn, and whose size differs between deals."""

    num_players = 1
    WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

    def reset(self, num_players=None, seed=None):
        rng, self.turn = random.Random(seed), 0
        self.size = [rng.randint(3, 5), rng.randint(3, 5)]
        self.at, *self.rocks = rng.sample(self.cells(), rng.randint(2, 4))
        if not self.legal_actions():
            self.rocks = []

    def cells(self):
        return [(x, y) for x in range(self.size[0]) for y in range(self.size[1])]

    def get_observation(self):
        state = {"wide": self.size[0], "deep": self.size[1], "rocks": self.rocks}
        return 0, json.dumps(state | {"rover": {"x": self.at[0], "y": self.at[1]}})

    def steps(self):
        ends = {way: (self.at[0] + x, self.at[1] + y) for way, (x, y) in self.WAYS.items()}
        return {way: end for way, end in ends.items() if end in {*self.cells()} - {*self.rocks}}

    def legal_actions(self):
        return list(self.steps())

    def step(self, action):
        if action not in self.steps():
            return False, {"invalid_move": "Blocked."}
        self.at, self.turn = self.steps()[action], self.turn + 1
        return self.turn == 12, {}

    def close(self):
        return {0: 0}, {}


def test_coordinates_are_read_as_a_map_of_any_size(tmp_path):
    assert harnesser.synthesize(Rover, out=tmp_path).status == "exact"
    harness, game = runpy.run_path(str(tmp_path / "harness.py")), Rover()
    game.size, game.rocks = [9, 7], [(7, 6), (3, 3)]
    for cell in {*game.cells()} - {*game.rocks}:
        game.at = cell
        listed = harness["legal_actions"](game.get_observation()[1])
        assert sorted(listed) == sorted(game.legal_actions())


class Gates:
    """Each of three needs can be met in two ways, which as cases would be eight."""

    num_players = 1
    NEEDS = [("unlocked", "picked"), ("lit", "sunny"), ("paid", "free")]

    def reset(self, num_players=None, seed=None):
        self.rng, self.turn = random.Random(seed), 0
        self.deal()

    def deal(self):
        self.gates = {
            name: {trait: self.rng.random() < 0.6 for need in self.NEEDS for trait in need}
            for name in ["north", "south", "east", "west"]
        }
        if not self.legal_actions():
            self.deal()

    def get_observation(self):
        return 0, json.dumps({"gates": self.gates})

    def legal_actions(self):
        return [
            f"open {name}"
            for name, gate in self.gates.items()
            if all(gate[one] or gate[other] for one, other in self.NEEDS)
        ]

    def step(self, action):
        if action not in self.legal_actions():
            return False, {"invalid_move": "Shut."}
        self.deal()
        self.turn += 1
        return self.turn == 20, {}

    def close(self):
        return {0: 0}, {}


def test_several_choices_in_one_rule_are_each_said_once(tmp_path):
    game = Gates()
    assert harnesser.synthesize(Gates, out=tmp_path).status == "exact"
    assert judge(Listed(game, game.legal_actions), tmp_path / "harness.py") == []
    rule = (tmp_path / "harness.py").read_text().partition("def allows")[2].partition("\n\n\n")[0]
    assert rule.count("SUNNY") == 1, rule


class Quoted:
    """Its words would end a string, a docstring or a comment, if they were pasted into code."""

    num_players = 1
    LABEL = "Open \"\"\" \\ {0} ''' # grid(board) \\N"

    def reset(self, num_players=None, seed=None):
        self.rng, self.turn = random.Random(seed), 0
        self.open = self.rng.sample(range(6), 2)

    def get_observation(self):
        return 0, f"Pick a door.\n{self.LABEL}: {self.open[0]}, {self.open[1]}"

    def legal_actions(self):
        return [f'say "{door}" \\ {{' for door in self.open]

    def step(self, action):
        if action not in self.legal_actions():
            return False, {"invalid_move": "Shut."}
        self.open, self.turn = self.rng.sample(range(6), 2), self.turn + 1
        return self.turn == 20, {}

    def close(self):
        return {0: 0}, {}


def test_a_games_words_stay_text_in_its_harness(tmp_path):
    game = Quoted()
    assert harnesser.synthesize(Quoted, out=tmp_path).status == "exact"
    harness = runpy.run_path(str(tmp_path / "harness.py"))
    for seed in range(20):
        game.reset(seed=seed)
        assert harness["legal_actions"](game.get_observation()[1]) == sorted(game.legal_actions())
