"""Times `harnesser synth` beside release 0.1.0, from the command to `exact`.

`python results/release.py FOLDER`, where `pip install --no-deps --target FOLDER` has put the
release. It fills timing/release.csv, and does not repeat a row.
"""

import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial

from rows import ROOT, Row, fill, read, table

PATH = ROOT / "results" / "timing" / "release.csv"
#: A run that takes longer cannot move the median, and is stopped.
MOST_SECONDS = 9
LONG_GAME = "Chess-v0"


def seconds(game: str, seed: int, search_path: str) -> float:
    """Infinite unless the run ends `exact` in time."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "harnesser", "synth", game, f"--seed={seed}", "--json"]
        started = time.perf_counter()
        try:
            done = subprocess.run(
                [*command, f"--out={folder}/run"],
                env=os.environ | {"PYTHONPATH": search_path},
                timeout=None if game == LONG_GAME else MOST_SECONDS,
                capture_output=True,
            )
        except subprocess.TimeoutExpired:
            return math.inf
        is_exact = json.loads(done.stdout or "{}").get("status") == "exact"
        return time.perf_counter() - started if is_exact else math.inf


def measure(release: str, job: tuple[str, int]) -> Row:
    times = {"release": seconds(*job, release), "now": seconds(*job, "")}
    row = {"game": job[0], "seed": str(job[1]), "status": "timed"}
    return row | {name: f"{it:.2f}" for name, it in times.items()}


def line(name: str, rows: list[Row]) -> list[str]:
    old, new = (statistics.median(float(row[it]) for row in rows) for it in ["release", "now"])
    return [name, f"{old:.1f}", f"{new:.1f}", f"{old / new:.2f}×"]


if __name__ == "__main__":
    if len(sys.argv) != 2 or not os.path.isdir(f"{sys.argv[1]}/harnesser"):
        sys.exit(__doc__)
    swept = read(ROOT / "results" / "autoharness-145" / "rows.csv")
    ids = [row["id"] for row in swept if row["status"] == "exact"][::3]
    jobs = [*((game, at % 5) for at, game in enumerate(ids)), (LONG_GAME, 0)]
    done = {row["game"] for row in read(PATH)}
    fill(PATH, partial(measure, sys.argv[1]), [it for it in jobs if it[0] not in done], at_once=1)
    groups = [[row for row in read(PATH) if (row["game"] == LONG_GAME) == it] for it in [0, 1]]
    lines = map(line, [f"the median of {len(groups[0])} ids", LONG_GAME], groups)
    print(table(["", "the release, s", "now, s", "times faster"], lines))
