"""The generated worlds in the shape of a user's own game.

harnesser synth tests/python/worlds/game.py:World --game-option variant=7

The option `rendering=yaml` overrides the drawn rendering, and leaves the rule as it is.
`oracle` and the methods after it are for tests, never for the learner.
"""

import json
import sys
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from typing import NamedTuple

if not __package__:  # Loaded by path, so the package around this file cannot be imported yet.
    sys.path.append(str(Path(__file__).resolve().parents[1]))

from worlds.renderings import RENDERINGS
from worlds.rules import SLOT, STEPS, Move, Verb, choices, draw_rules
from worlds.scene import scene_of
from worlds.set_aside import SET_ASIDE
from worlds.themes import THEMES

REFUSALS = ["Invalid action.", "You can't do that now.", "Error: request rejected", "Not possible."]
PROMPTS = ["Reply with one action. For example:", "Commands look like these:", "Example actions:"]


def _tool_call(verb: Verb, values: list) -> str:
    arguments = {}
    for slot, value in zip(verb.slots, values, strict=True):
        arguments[f"other_{slot}" if slot in arguments else slot] = value
    return json.dumps({"name": verb.name, "arguments": arguments})


def _words(verb: Verb, values: list) -> str:
    return " ".join(map(str, [verb.name, *values]))


NOTATIONS = {
    "words": _words,
    "brackets": lambda verb, values: f"[{_words(verb, values)}]",
    "call": lambda verb, values: f"{verb.name}({', '.join(map(str, values))})",
    "s_expression": lambda verb, values: f"({_words(verb, values)})",
    "tool_call": _tool_call,
    "phrase": lambda verb, values: SLOT.sub("{}", verb.phrase).format(*values),
}


class Manner(NamedTuple):
    """All of a variant that is not its rule."""

    rendering: str
    notation: str
    prompt: str
    refusal: str
    lists_moves: bool
    counts_steps: bool


@cache
def _manner(variant: int) -> Manner:
    rng = Random(f"manner {variant}")
    weights = {name: 0.5 if name.startswith("json") else 1 for name in RENDERINGS}
    weights["grid"] = 5 if draw_rules(variant).schema.placed else 0
    return Manner(
        rendering=rng.choices(list(weights), list(weights.values()))[0],
        notation=rng.choice(list(NOTATIONS)),
        prompt=rng.choice(PROMPTS),
        refusal=rng.choice(REFUSALS),
        lists_moves=rng.random() < 0.5,
        counts_steps=rng.random() < 0.4,
    )


class World:
    num_players = 1

    def __init__(self, variant=0, rendering=None):
        self.variant = int(variant)
        self.rendering = rendering or self.manner.rendering
        if self.rendering not in (known := RENDERINGS | SET_ASIDE):
            raise ValueError(f"rendering must be one of {', '.join(known)}")

    # These are looked up rather than stored, so that copying a game copies only its position.

    @property
    def rules(self):
        return draw_rules(self.variant)

    @property
    def manner(self):
        return _manner(self.variant)

    def reset(self, num_players=None, seed=None):
        rng = Random(seed)
        self.world, self.turn, self.key = self.rules.deal(rng), 0, rng.getrandbits(32)
        self.instructions = self._instructions(rng)

    def get_observation(self):
        render = RENDERINGS.get(self.rendering) or SET_ASIDE[self.rendering]
        scene = scene_of(self.rules.schema, self.world, self.turn)
        text = render(scene, Random(f"style {self.variant}"))
        clock = f"Step {self.turn + 1} of {STEPS}\n" * self.manner.counts_steps
        return 0, f"{self.instructions}\n\n{clock}{text}"

    def step(self, action):
        if (move := self._read(action.strip())) is None:
            return False, {"invalid_move": self.manner.refusal}
        self.turn += 1
        self.rules.play(self.world, move, Random(self.key + self.turn))
        return self.turn >= STEPS or not any(self.rules.moves(self.world)), {}

    def close(self):
        return {0: self.turn / STEPS}, {}

    @property
    def legal_actions(self):
        if not self.manner.lists_moves:
            raise AttributeError("This variant has no move list.")
        return self.oracle

    def _write(self, verb: Verb, arguments) -> str:
        values = [it if isinstance(it, int) else str(it) for it in arguments]
        return NOTATIONS[self.manner.notation](verb, values)

    def _read(self, action: str) -> Move | None:
        """The legal move that is spelt exactly so."""
        for verb in self.rules.verbs:
            if verb.name in action:
                options = (choices(self.rules.schema, self.world, slot) for slot in verb.slots)
                named = ([it for it in values if str(it) in action] for values in options)
                for arguments in product(*named):
                    if self._write(verb, arguments) == action:
                        return (verb, arguments) if verb.allows(self.world, *arguments) else None
        return None

    def _instructions(self, rng: Random) -> str:
        """The examples are well formed, and need not be legal."""
        rules, notes = self.rules, {}
        lines = [THEMES[rules.theme].intro, self.manner.prompt]
        for verb in rules.verbs:
            example = []
            for slot in verb.slots:
                values = choices(rules.schema, self.world, slot)
                example.append(rng.choice([it for it in values if it not in example]))
                if slot not in rules.schema.kinds and slot not in ("row", "column"):
                    notes[slot] = f"The {slot} is one of: {', '.join(map(str, values))}."
            lines.append(f"  {self._write(verb, example)}")
        if rules.schema.placed:
            notes["map"] = "Rows count from 0 in the north, and columns from 0 in the west."
        return "\n".join([*lines, *notes.values()])

    def oracle(self):
        return [self._write(*move) for move in self.rules.moves(self.world)]

    def allows(self, action):
        return self._read(action) is not None

    def all_actions(self):
        """Every action that is well formed in this deal, legal or not, under its verb's name."""
        return {
            verb.name: [self._write(verb, it) for it in self.rules.arguments(self.world, verb)]
            for verb in self.rules.verbs
        }

    def describe(self):
        """The variant's choices, and each verb's rule over the world `w` and arguments `a b c`."""
        listed = "a move list" if self.manner.lists_moves else "no move list"
        traits = [self.rules.theme, self.rendering, self.manner.notation, listed]
        rules = [f"  {verb.phrase}: {verb.precondition}" for verb in self.rules.verbs]
        return "\n".join([f"{self.variant}: {', '.join(traits)}", *rules])
