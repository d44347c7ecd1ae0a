"""Times `harnesser synth` on one group of games, and prints a Markdown table."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent

GROUPS = {
    "first": [
        *["tictactoe", "connect-four", "othello", "breakthrough", "nim"],
        "examples/clobber.py:Clobber",
    ],
    "chess": ["chess", "Chess-v0"],
    "scale": [
        "connect-four",
        "connect-four --game-option num_rows=19 --game-option num_cols=19",
        "SimpleTak-v0 --game-option board_size=8",
        "SimpleTak-v0 --game-option board_size=19",
        "TowerOfHanoi-v0 --game-option num_disks=6 --game-option max_turns=40",
        "TowerOfHanoi-v0 --game-option num_disks=6 --game-option max_turns=400",
    ],
}


def row(arguments: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        command = ["harnesser", "synth", *arguments.split(), "--json", "--out", f"{folder}/run"]
        process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE)
        assert process.stdout is not None
        result = json.load(process.stdout)
        # The largest of the command's processes. Linux counts in kibibytes.
        megabytes = os.wait4(process.pid, 0)[2].ru_maxrss / 1024
        lines = len(Path(result["harness"]).read_text(encoding="utf-8").splitlines())
    game = arguments.replace("--game-option ", "")
    return (
        f"| `{game}` | {result['status']} | {result['seconds']:.1f} | {megabytes:.0f} | {lines} |"
    )


if __name__ == "__main__":
    if sys.argv[1:] not in [[group] for group in GROUPS]:
        sys.exit(f"usage: measure.py {'|'.join(GROUPS)}")
    print("| game | status | seconds | peak MiB | harness lines |\n|---|---|---|---|---|")
    for arguments in GROUPS[sys.argv[1]]:
        print(row(arguments), flush=True)
