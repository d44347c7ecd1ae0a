"""Synthesis and play with a real SmolLM2-135M-Instruct on a real llama-server."""

import os
import socket
import sqlite3
import subprocess
import time
from contextlib import closing

import harnesser
import pytest
import textarena
from scripted import RIGHT, run

WEIGHTS = os.environ.get("HARNESSER_TEST_GGUF")
FOLDER = os.environ.get("HARNESSER_TEST_MODEL")
pytestmark = pytest.mark.skipif(
    not WEIGHTS, reason="no real model was run: install llama-server, and use ./test"
)


@pytest.fixture(scope="module")
def smollm():
    with socket.socket() as spare:
        spare.bind(("127.0.0.1", 0))
        port = spare.getsockname()[1]
    command = ["llama-server", "-m", WEIGHTS, "--host", "127.0.0.1", "--port", str(port)]
    # Flash attention is slow on a processor.
    command += ["--flash-attn", "off"]
    with subprocess.Popen(
        [*command, "-c", "1024", "-np", "1"], stderr=subprocess.DEVNULL
    ) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            # While the weights load it answers 503, which the client waits out.
            yield f"openai:smollm2,base_url=http://127.0.0.1:{port},seed=1"
        finally:
            process.kill()


@pytest.mark.thorough
def test_synthesis_survives_its_replies_and_ends_on_the_budget(smollm, tmp_path):
    command = ["synth", "nim", "--refiner", "llm", "--model", f"{smollm},max_tokens=60"]
    result = run(1, *command, "--token-budget", 3500, "--trust", "--out", tmp_path)
    assert (result["status"], result["stopped"]) == ("partial", "tokens")
    assert 3500 <= result["tokens"] < 3500 + 1024 and result["iterations"] > 0
    with closing(sqlite3.connect(tmp_path / "run.db")) as database:
        query = "SELECT count(*), sum(input_tokens + output_tokens) FROM calls WHERE reply != ''"
        assert database.execute(query).fetchone() == (result["model_calls"], result["tokens"])


@pytest.mark.parametrize("source", ["server", "hf"])
def test_a_constrained_model_is_legal_at_every_first_try(smollm, source):
    if source == "hf" and not FOLDER:
        pytest.skip("the train extra is not installed")
    model = f"{smollm if source == 'server' else f'hf:{FOLDER}'},max_tokens=56"
    harness = harnesser.Harness(RIGHT, trusted=True)
    agent, game, done = harnesser.FilterAgent(model, harness), harnesser.make("tictactoe"), False
    game.reset(2, 0)
    while not done:
        player, board = game.get_observation()
        action = game.legal_actions()[-1] if player else agent(board)
        assert action in game.legal_actions()
        done, _ = game.step(action)
    assert agent.stats.calls == agent.stats.first_try >= 3 and not agent.stats.unconstrained


@pytest.mark.parametrize("analysis", [0, 12])
def test_the_grammar_holds_a_users_own_client_to_awkward_moves(smollm, analysis):
    choices = harnesser.Choices(['{"say": "a\\b"}', "[7♠ é]\n[2]"], analysis=analysis)
    reply = harnesser.Model(smollm, grammar=choices.gbnf(), max_tokens=90).ask("Say anything.")
    assert choices.read(reply.text) in choices.moves and ("analysis" in reply.text) == bool(
        analysis
    )


def test_the_harnessed_model_plays_a_whole_game_legally(smollm):
    harness = harnesser.Harness(RIGHT, trusted=True)
    agent = harnesser.VerifierAgent(f"{smollm},max_tokens=16", harness, tries=2, seed=0)
    game, done = textarena.make("TicTacToe-v0"), False
    game.reset(num_players=2, seed=0)
    agents = [agent, harnesser.PolicyAgent(harness, seed=0)]
    while not done:
        player, observation = game.get_observation()
        assert "invalid" not in observation
        done, _ = game.step(agents[player](observation))
    assert agent.stats.moves >= 3 and agent.stats.tokens > 100 * agent.stats.calls > 0


@pytest.mark.long
def test_a_history_past_the_servers_context_is_trimmed(smollm):
    agent = harnesser.ModelAgent(f"{smollm},max_tokens=4")
    agent("Say [1].\n" + "0 | 1 | 2\n" * 400)
    assert 100 < agent.stats.tokens <= 1024
