"""Times `harnesser synth` on one group of games, and prints a Markdown table."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from rows import ROOT, table

#: The games, and how many seeds each gets.
GROUPS = {
    "first": (
        ["tictactoe", "connect-four", "othello", "breakthrough", "nim"]
        + ["examples/clobber.py:Clobber"],
        5,
    ),
    "chess": (["chess", "Chess-v0"], 1),
    "scale": (
        [
            "connect-four",
            "connect-four --game-option num_rows=19 --game-option num_cols=19",
            "tests/python/yard.py:Yard --game-option crates=10",
            "tests/python/yard.py:Yard --game-option crates=100",
        ],
        5,
    ),
    "threads": (["othello --threads 1", "othello --threads 2"], 5),
}


def run(arguments: str, seed: int) -> tuple[bool, float, float, int]:
    with tempfile.TemporaryDirectory() as folder:
        command = ["harnesser", "synth", *arguments.split(), f"--seed={seed}", "--json"]
        # One thread gets one core, since its worker would otherwise use the other.
        command = ["taskset", "-c", "0", *command] if "--threads 1" in arguments else command
        process = subprocess.Popen(
            [*command, f"--out={folder}/run"], cwd=ROOT, stdout=subprocess.PIPE
        )
        assert process.stdout is not None
        result = json.load(process.stdout)
        # The largest of the command's processes. Linux counts in kibibytes.
        megabytes = os.wait4(process.pid, 0)[2].ru_maxrss / 1024
        lines = len(Path(result["harness"]).read_text(encoding="utf-8").splitlines())
    return result["status"] == "exact", result["seconds"], megabytes, lines


def line(arguments: str, seeds: int) -> list[str]:
    exact, *others = zip(*(run(arguments, seed) for seed in range(seeds)), strict=True)
    seconds, megabytes, lines = map(statistics.median, others)
    game = f"`{arguments.replace('--game-option ', '')}`"
    return [game, f"{sum(exact)} of {seeds}", f"{seconds:.2f}", f"{megabytes:.0f}", str(lines)]


if __name__ == "__main__":
    if sys.argv[1:] not in [[group] for group in GROUPS]:
        sys.exit(f"usage: measure.py {'|'.join(GROUPS)}")
    games, seeds = GROUPS[sys.argv[1]]
    heading = ["game", "`exact`", "seconds", "peak MiB", "harness lines"]
    print(table(heading, (line(it, seeds) for it in games)))
