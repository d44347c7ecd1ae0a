"""The package inside a real Jupyter kernel."""

import os
import re
import time
from importlib.util import find_spec
from pathlib import Path

import nbformat
import pytest
import scripted
from jupyter_client.manager import start_new_kernel
from nbclient import NotebookClient

ROOT = Path(__file__).parents[2]
EXPECTED = {
    "your-own-game": [
        "No error was found on fresh seeds",
        "(False, ['[0 0]', '[0 2]'",
        "false_accept",
    ],
    "policy-against-a-model": ["beats random legal play", "policy does better than random"],
    "guarded-textarena": ["TicTacToe-v0: exact", "illegal moves were blocked", "(False, Agent"],
    "legal-moves-by-grpo": ["Legal replies of 8:"],
}


@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/*.ipynb")), ids=lambda it: it.stem)
def test_a_notebook_runs(path, server, manual_folder, monkeypatch):
    server.answer = lambda request: "I take [0 1]"
    monkeypatch.setenv("MODEL", server.model())
    if "grpo" in path.stem:
        if not (find_spec("trl") and "HARNESSER_TEST_MODEL" in os.environ):
            pytest.skip("it needs TRL and the train extra")
        monkeypatch.setenv("BASE_MODEL", os.environ["HARNESSER_TEST_MODEL"])
        monkeypatch.setenv("GRPO_STEPS", "1")
    notebook = nbformat.read(path, as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    NotebookClient(notebook, resources={"metadata": {"path": manual_folder}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    shown = "".join(it.get("text") or "".join(it.data.values()) for it in outputs)
    shown = " ".join(shown.split())
    assert [gist for gist in EXPECTED[path.stem] if gist not in shown] == []
    assert "<progress" not in shown and "Outage" not in shown


class Kernel:
    def __init__(self, folder):
        self.manager, self.client = start_new_kernel(cwd=folder)

    def run(self, code, on_output=lambda text: None):
        """All that the cell shows, without colours."""
        shown = []

        def collect(message):
            content = message["content"]
            parts = [content.get("text", ""), *content.get("data", {}).values()]
            shown.append("\n".join(parts + content.get("traceback", [])))
            on_output(shown[-1])

        self.client.execute_interactive(code, output_hook=collect, timeout=300)
        return re.sub(r"\x1b\[[\d;]*m", "", "".join(shown))

    def __enter__(self):
        self.run("import harnesser")
        return self

    def __exit__(self, *_):
        self.client.stop_channels()
        self.manager.shutdown_kernel(now=True)


SLOW_GAME = """
import os, time

class Slow:
    num_players = 1
    WORDS = {"up", "down", "left", "right"}

    def reset(self, num_players, seed=None):
        if os.path.exists("hang"):
            time.sleep(600)

    def get_observation(self):
        return 0, "Say [up]."

    def step(self, action):
        return (True, {}) if action.strip("[]") in self.WORDS else (False, {"invalid_move": "No."})

    def close(self):
        return {0: 1}, {}
"""


def test_a_cell_shows_progress_stops_when_interrupted_and_resumes(tmp_path):
    model = f"""
import asyncio
calls = []
async def model(prompt):
    calls.append(prompt)
    await asyncio.sleep(600 if len(calls) == 3 else 0)
    return {scripted.numbered("NUMBER")!r}.replace("NUMBER", str(len(calls)))
"""
    cell = (
        'harnesser.synthesize("tictactoe", model=model, refiner="llm", iterations=3, trusted=True)'
    )

    with Kernel(tmp_path) as kernel:
        waiting = [kernel.manager.interrupt_kernel]

        def interrupt_at(gist):
            def watch(text):
                if gist in text and waiting:
                    time.sleep(0.5)
                    waiting.pop()()

            return watch

        kernel.run(model)
        shown = kernel.run(cell, interrupt_at("iteration 3: refining"))
        assert "<progress" in shown and "node 1: scored" in shown and "KeyboardInterrupt" in shown
        shown = kernel.run(f"run = {cell}; print([n.code.split()[-1] for n in run.nodes])")
        assert "['1', '2', '4']" in shown

        # Not even a game that hangs holds the cell, or the folder.
        cell = 'harnesser.synthesize(Slow, out="slow", iterations=1).iterations'
        kernel.run(SLOW_GAME)
        (tmp_path / "hang").touch()
        waiting.append(kernel.manager.interrupt_kernel)
        assert "KeyboardInterrupt" in kernel.run(cell, interrupt_at("opening the game"))
        (tmp_path / "hang").unlink()
        assert kernel.run(cell).endswith("1")

        kernel.run(SLOW_GAME.replace('return 0, "Say [up]."', "return 0, self.no_such_board"))
        shown = kernel.run("harnesser.synthesize(Slow)")
        assert re.search(r"-> +\d+ +return 0, self.no_such_board.*GameError", shown, re.S), shown

    # With no budget, a new kernel can only have its iteration from the old one.
    with Kernel(tmp_path) as kernel:
        kernel.run(f"# A new comment.\n{SLOW_GAME}")
        assert kernel.run(cell.replace("iterations=1", "iterations=0")).endswith("1")
