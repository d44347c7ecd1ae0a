"""Learns games that are told as facts, and judges each `exact` harness by the game's own rule.

`python results/generality.py [SUITE...]` adds a row for each game to generality/rows.csv, and does
not run it again. It needs the `test` extra, and AMLGym for the planning domains.
"""

import sys
import tempfile
from collections import Counter
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from rows import ROOT, Row, fill, harnesser, read, table

sys.path.insert(0, str(ROOT / "tests" / "python"))

from cases import beyond_grids  # noqa: E402
from fen_chess import FenChess  # noqa: E402
from judge import Listed, judge  # noqa: E402
from planning import DOMAINS, Planning  # noqa: E402
from worlds.game import World  # noqa: E402
from worlds.set_aside import SET_ASIDE  # noqa: E402

FOLDER = ROOT / "results" / "generality"
SECONDS = 120


class Job(NamedTuple):
    suite: str
    game: type
    options: dict
    black_box: bool = False
    #: Further options for the game that the harness is judged on.
    judged_on: dict = {}
    seconds: int = SECONDS
    #: Jobs with one thread run two at once.
    threads: int = 2

    @property
    def name(self) -> str:
        return " ".join([self.game.__name__, *map(str, self.options.values())])


CASES = [getattr(beyond_grids, it) for it in ["Blocks", "Manor", "Shop", "Jugs", "Taxi"]]
JOBS = [
    *(Job("cases", game, {}, black_box=True) for game in CASES),
    *(
        Job(suite, Planning, {"domain": domain}, black_box, {"problems": "other"})
        for suite, black_box in [("planning", False), ("planning-black-box", True)]
        for domain in DOMAINS
    ),
    Job("fen", FenChess, {}, seconds=300),
    *(Job("worlds", World, {"variant": it}, threads=1) for it in range(1000, 1060)),
    *(
        Job("other-renderings", World, {"variant": it, "rendering": shown}, threads=1)
        for it, shown in zip(range(1000, 1030), cycle(SET_ASIDE))
    ),
]


def measure(job: Job) -> Row:
    source = Path(sys.modules[job.game.__module__].__file__).relative_to(ROOT)
    given = [f"--game-option={key}={value}" for key, value in job.options.items()]
    given += ["--black-box"] * job.black_box + [f"--time={job.seconds}"]
    with tempfile.TemporaryDirectory() as folder:
        given.append(f"--out={folder}/run")
        result = harnesser("synth", f"{source}:{job.game.__name__}", *given, threads=job.threads)
        judged, lines = "", 0
        if "harness" in result:
            lines = len(Path(result["harness"]).read_text().splitlines())
        if result["status"] == "exact":
            game = job.game(**job.options, **job.judged_on)
            game = game if hasattr(game, "allows") else Listed(game, game.oracle)
            judged = "wrong" if judge(game, Path(result["harness"]), 200) else "right"
    return {
        "game": job.name,
        "suite": job.suite,
        "status": result["status"],
        "judged": judged,
        "seconds": f"{result['seconds']:.0f}",
        "lines": str(lines),
        "cause": "".join(result["reasons"][:1]),
    }


def summary(rows: list[Row]) -> str:
    suites = Counter(job.suite for job in JOBS)
    run, verdicts = (
        Counter(it["suite"] for it in rows),
        Counter((it["suite"], it["judged"]) for it in rows),
    )
    totals = ([it, suites[it], run[it], verdicts[it, "right"], verdicts[it, "wrong"]] for it in run)
    misses = ([*row.values()] for row in rows if row["judged"] != "right")
    heading = ["suite", "games", "run", "rightly exact", "wrongly exact"]
    parts = [
        "# Games told as facts",
        table(heading, totals),
        "## Misses",
        table([*rows[0]], misses),
    ]
    return "\n\n".join(parts) + "\n"


def main() -> None:
    done = {(row["suite"], row["game"]) for row in read(FOLDER / "rows.csv")}
    wanted = [job for job in JOBS if job.suite in sys.argv[1:] or not sys.argv[1:]]
    wanted = [job for job in wanted if (job.suite, job.name) not in done]
    try:
        for threads in (2, 1):
            jobs = [job for job in wanted if job.threads == threads]
            fill(FOLDER / "rows.csv", measure, jobs, at_once=2 // threads)
    finally:
        (FOLDER / "summary.md").write_text(summary(read(FOLDER / "rows.csv")))


if __name__ == "__main__":
    main()
