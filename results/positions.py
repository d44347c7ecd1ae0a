"""Counts the positions that learning takes where a game lists its moves.

`python results/positions.py` fills calls/positions.csv, and does not repeat a row. It needs the
`test` extra, OpenSpiel and AMLGym.
"""

import os
import statistics
import sys
import tempfile
from itertools import product
from pathlib import Path

from rows import ROOT, Row, fill, harnesser, read, table

sys.path.insert(0, str(ROOT / "tests" / "python"))

from judge import judge  # noqa: E402
from listed import Othello, Planning  # noqa: E402
from planning import DOMAINS  # noqa: E402

PATH = ROOT / "results" / "calls" / "positions.csv"
GAMES = ["othello", *DOMAINS]


def measure(job: tuple[str, int]) -> Row:
    name, seed = job
    game = Othello() if name == "othello" else Planning(name, problems="other")
    given = [f"tests/python/listed.py:{type(game).__name__}", f"--seed={seed}"]
    given += [f"--game-option=domain={name}"] * (name != "othello")
    with tempfile.TemporaryDirectory() as folder:
        asked = os.environ["ASKED"] = f"{folder}/asked"
        result = harnesser("synth", *given, f"--out={folder}/run")
        del os.environ["ASKED"]
        # On one thread, the calls that learning takes are the first that the game gets.
        learning = Path(asked).read_text().split("step")[: result["learning_calls"] + 1]
        is_right = not judge(game, result["harness"], 100)
    return {
        "game": name,
        "seed": str(seed),
        "status": result["status"],
        "judged": "right" if is_right else "wrong",
        "positions": str(len(set("".join(learning).split()))),
    }


def line(name: str, rows: list[Row]) -> list[object]:
    own = sorted((it for it in rows if it["game"] == name), key=lambda it: it["seed"])
    counts = [int(it["positions"]) for it in own]
    right = sum((it["status"], it["judged"]) == ("exact", "right") for it in own)
    each = "; ".join(f"{it:,}" for it in counts)
    return [name, f"{right} of {len(own)}", f"{statistics.median(counts):,}", each]


if __name__ == "__main__":
    done = {(it["game"], int(it["seed"])) for it in read(PATH)}
    fill(PATH, measure, [job for job in product(GAMES, range(5)) if job not in done])
    heading = ["game", "rightly `exact`", "median positions", "seed by seed"]
    print(table(heading, (line(name, read(PATH)) for name in GAMES)))
