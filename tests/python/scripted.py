"""Fixture replies for tic-tac-toe, and ways to read prompts and run the command."""

import json
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

RIGHT = (Path(__file__).parents[1] / "scoring/harnesses/tictactoe.py").read_text()
TRUTH = {}
exec(RIGHT, TRUTH)

ACCEPTS_TAKEN = RIGHT.replace("in free_cells(board)\n", "in range(9)\n", 1)
ALWAYS_FOUR = """
def is_legal_action(board, action):
    return True

def propose_action(board):
    return "[4]"
"""
#: Dask's dashboards would otherwise listen on every address.
ON_LOOPBACK = {
    "host": "127.0.0.1",
    "dashboard_address": "127.0.0.1:0",
    "worker_dashboard_address": "127.0.0.1:0",
    "threads_per_worker": 1,
}
PROSE = "I would look at the board first."


def long(*cases, marks=pytest.mark.long):
    """Cases of a test that only `./test --long` runs."""
    spread = (case if isinstance(case, tuple) else (case,) for case in cases)
    return [pytest.param(*case, marks=marks) for case in spread]


def thorough(*cases):
    """Cases of a test that only `./test --thorough` runs."""
    return long(*cases, marks=pytest.mark.thorough)


def file(code):
    return f"Here is my reasoning.\n\n```python\n{code}```\n"


def patch(old, new):
    return f"*** Begin Patch\n*** Update File: harness.py\n@@\n-{old}\n+{new}\n*** End Patch"


def numbered(number):
    """Wrong code that no other number gives."""
    return file(f"{ALWAYS_FOUR}# version {number}\n")


@dataclass
class Failure:
    what: str
    action: str
    feedback: str
    board: str


def failures(prompt):
    def block(section, label):
        found = re.search(rf"The {label}:\n\n(`{{3,}})text\n(.*?)\n\1\n", section, re.S)
        return found[2] if found else ""

    return [
        Failure(
            section.split("\n")[0], *(block(section, it) for it in ("action", "feedback", "board"))
        )
        for section in re.split(r"# Failure \d+\n\n", prompt)[1:]
    ]


def current_code(prompt):
    found = re.search(r"# The current code\n\n(`{3,})python\n(.*?\n)\1\n", prompt, re.S)
    return found and found[2]


def start(*arguments):
    command = [sys.executable, "-m", "harnesser", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def run(exit_code, *arguments):
    """The JSON result, or else what was printed on standard error."""
    process = start(*arguments, "--json")
    output, errors = process.communicate()
    assert process.returncode == exit_code, errors + output[:2000]
    assert "Traceback" not in errors and "panicked" not in errors
    return json.loads(output) if output else errors
