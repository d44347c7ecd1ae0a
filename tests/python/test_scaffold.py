"""The optional parts of a harness: instructions, settings, tools and a memory."""

import json
import re
from pathlib import Path

import harnesser
import pytest
from scripted import RIGHT

SEEDS = Path(__file__).parents[2] / "python/runtime/seeds"
EMPTY = " 0 | 1 | 2 \n 3 | 4 | 5 \n 6 | 7 | 8 \n"
#: Reads back every call of `write`.
ECHO = """
class AgentMemory:
    def __init__(self):
        self.calls = []

    def write(self, *arguments):
        self.calls.append(arguments)

    def read(self, board):
        import json, os
        if board.endswith("crash"):
            os._exit(3)
        return json.dumps(self.calls)
"""


class Player:
    """A model with one reply, which keeps its prompts."""

    def __init__(self, reply="[4]"):
        self.reply, self.prompts = reply, []

    def __call__(self, prompt):
        self.prompts.append(prompt)
        return self.reply

    @property
    def notes(self):
        found = re.search(r"from earlier play:\n\n```text\n(.*?)\n```", self.prompts[-1], re.S)
        return found[1] if found else ""


def harness(parts):
    return harnesser.Harness(RIGHT + parts, trusted=True)


def test_each_part_reaches_the_model():
    parts = '''
AGENT_INSTRUCTIONS = "Take a corner."
AGENT_REMINDER = "Cells go up to 8."
AGENT_SETTINGS = {"tries": 2, "list_moves": True, "plan": True, "window": 50}

def count_free(board):
    """How many cells are free."""
    return str(len(free_cells(board)))

AGENT_TOOLS = [count_free]
'''
    player = Player("[99]")
    agent = harnesser.VerifierAgent(player, harness(parts), tries=9)
    agent("The rules.\n" + EMPTY)
    plan, first, second = player.prompts
    assert "Do not move yet" in plan and "Your plan:\n\n```text\n[99]" in first
    for expected in ("Take a corner.", "moves: [0], [1]", "cells are free.\n\n```text\n9\n"):
        assert expected in plan and expected in first
    assert "up to 8" in second and "up to 8" not in first
    assert (agent.stats.calls, agent.stats.retries, agent.stats.fallbacks) == (3, 1, 1)

    agent("The rules.\n" + EMPTY + "old news\n" * 30 + EMPTY.replace("4", "X"))
    assert "The rules." in player.prompts[-1] and player.prompts[-1].count("old news") <= 1


def test_a_memory_lives_across_turns_and_episodes_of_one_agent_alone():
    shared, player, other = harness(ECHO), Player(), Player()
    agent = harnesser.VerifierAgent(player, shared)
    agent(EMPTY)
    agent(EMPTY + "Go on.")
    agent.end_episode(1)
    agent(EMPTY)
    agent(EMPTY + "More.")
    agent("A new game.\n" + EMPTY)
    assert json.loads(player.notes) == [
        [0, None, EMPTY, None],
        [0, "[4]", "Go on.", None],
        [0, "[4]", "", 1],
        [1, None, EMPTY, None],
        [1, "[4]", "More.", None],
        [1, "[4]", "", None],
        [2, None, "A new game.\n" + EMPTY, None],
    ]
    harnesser.VerifierAgent(other, shared)(EMPTY)
    assert len(json.loads(other.notes)) == 1


def test_a_memory_is_rebuilt_after_its_worker_dies():
    player = Player()
    agent = harnesser.VerifierAgent(player, harness(ECHO))
    agent(EMPTY)
    with pytest.raises(harnesser.HarnessError, match="read ended its process with exit code 3"):
        agent(EMPTY + "crash")
    agent(EMPTY + "crash, and on")
    assert [call[2] for call in json.loads(player.notes)] == [EMPTY, "crash", ", and on"]


def test_a_read_is_cut_at_3000_characters():
    player = Player()
    harnesser.VerifierAgent(player, harness(ECHO.replace("json.dumps(self.calls)", "'é' * 9**6")))(
        EMPTY
    )
    assert player.notes == "é" * 3000


def test_a_memory_is_confined(tmp_path):
    secret = tmp_path / "secret"
    secret.write_text("hidden")
    code = RIGHT + ECHO.replace("json.dumps(self.calls)", f"open({str(secret)!r}).read()")
    with pytest.raises(harnesser.HarnessError, match=r"PermissionError|cannot be confined"):
        harnesser.VerifierAgent(Player(), harnesser.Harness(code))(EMPTY)


@pytest.mark.parametrize(
    ("parts", "gist"),
    [
        ("AGENT_INSTRUCTIONS = ['a']", "list for AGENT_INSTRUCTIONS"),
        ("AGENT_SETTINGS = {'retries': 2}", "unknown field `retries`"),
        ("AGENT_SETTINGS = {'tries': 0}", "from 1 to 10 tries"),
        ("AGENT_SETTINGS = {'list_moves': True}\ndel legal_actions", "needs legal_actions"),
        ("AGENT_TOOLS = {'a': len}", "a list of functions"),
        ("AGENT_TOOLS = [len]", "a tool has int for its result"),
        ("class AgentMemory: pass", "AgentMemory.write raised AttributeError"),
    ],
)
def test_a_part_of_the_wrong_form_is_named(parts, gist):
    with pytest.raises(harnesser.HarnessError, match=gist):
        harnesser.VerifierAgent(Player(), harness(parts))(EMPTY)


@pytest.mark.parametrize(
    ("seed", "expected", "absent"),
    [
        ("recent", "You played [4]. Then: a red door", "a key"),
        ("retrieval", "In an earlier game (reward 0.5) you played [4]. Then: a key", "cellar"),
        ("table", "[4] | tried 1 | a red door\n[4] | mean reward in earlier games 0.5", "a key"),
    ],
)
def test_each_seed_memory_recalls_in_its_own_way(seed, expected, absent):
    player = Player()
    agent = harnesser.VerifierAgent(player, harness((SEEDS / f"{seed}.py").read_text()))
    for episode in (["a cellar", *"uvwxy", "a red door", "a key"], ["a red door"]):
        seen = EMPTY
        agent(seen)
        for news in episode:
            agent(seen := f"{seen}{news}\n")
        agent.end_episode(0.5)
    assert player.notes.startswith(expected) and absent not in player.notes


def test_a_resumed_arena_gives_a_memory_its_earlier_matches_back(tmp_path, server):
    server.answer = lambda request: "I pass."
    memory = harness(ECHO.replace("self.calls)", "[it[3] for it in self.calls if not it[2]])"))
    agents = [harnesser.VerifierAgent(server.model("openai"), memory, tries=1), "random"]
    harnesser.arena("tictactoe", agents, 4, tmp_path / "whole")
    unbroken = server.prompts
    server.requests.clear()
    for matches in (2, 4):
        harnesser.arena("tictactoe", agents, matches, tmp_path / "parts")
    assert server.prompts == unbroken
    assert re.search(r"```text\n\[(-?[01]\.0(, )?){3}\]", unbroken[-1])
