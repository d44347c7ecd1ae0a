"""Gives every strategy the same time on games that take several refinements, and ranks them.

Each finished run is a row of ablation/rows.csv, and is not run again.
"""

import statistics
import tempfile
from itertools import product

from rows import ROOT, Row, fill, harnesser, read, table
from scipy.stats import binomtest, wilcoxon

FOLDER = ROOT / "results" / "ablation"
#: The inducer's first candidate is not exact on these at seed 0, and each is quick to play.
GAMES = ["alquerque", "crusade", "lines-of-action", "ultimate-tictactoe"]
GAMES += ["PegJump-v0", "LiarsDice-v0-small"]
STRATEGIES = ["thompson", "greedy", "best-of-n", "milo", "autosaddler", "mstar"]
SEEDS = ["1", "2"]
SECONDS = 60


def measure(job: tuple[str, str, str]) -> Row:
    seed, game, strategy = job
    given = [f"--strategy={strategy}", f"--seed={seed}", f"--time={SECONDS}"]
    with tempfile.TemporaryDirectory() as folder:
        result = harnesser("synth", game, *given, f"--out={folder}/run")
    row = {"game": game, "strategy": strategy, "seed": seed, "status": result["status"]}
    counts = {it: result.get(it, 0) for it in ("iterations", "environment_calls")}
    return row | counts | {"seconds": f"{result['seconds']:.1f}"}


def exact(rows: list[Row]) -> int:
    return sum(row["status"] == "exact" for row in rows)


def seconds(rows: list[Row]) -> list[float]:
    """To `exact`. A run that did not get there counts as the whole time."""
    return [float(row["seconds"]) if row["status"] == "exact" else SECONDS for row in rows]


def against(own: list[Row], default: list[Row]) -> list[str]:
    """Two-sided tests on the pairs of runs with one game and seed."""
    gains = [exact([mine]) - exact([theirs]) for mine, theirs in zip(own, default, strict=True)]
    won, lost = gains.count(1), gains.count(-1)
    sign = f", p = {binomtest(won, won + lost).pvalue:.2g}" if won + lost else ""
    return [f"+{won} -{lost}{sign}", f"p = {wilcoxon(seconds(own), seconds(default)).pvalue:.2g}"]


def summary(rows: list[Row]) -> str:
    rows = sorted(rows, key=lambda row: (row["game"], row["seed"]))
    runs = {name: [row for row in rows if row["strategy"] == name] for name in STRATEGIES}
    names = sorted(STRATEGIES, key=lambda name: (-exact(runs[name]), sum(seconds(runs[name]))))
    totals = [
        [
            f"`{name}`",
            f"{exact(runs[name])} of {len(runs[name])}",
            f"{statistics.fmean(seconds(runs[name])):.1f}",
            f"{statistics.fmean(int(row['iterations']) for row in runs[name]):.1f}",
            *(["", ""] if name == STRATEGIES[0] else against(runs[name], runs[STRATEGIES[0]])),
        ]
        for name in names
    ]
    by_game = [
        [f"`{game}`", *(exact([it for it in runs[name] if it["game"] == game]) for name in names)]
        for game in GAMES
    ]
    heading = ["strategy", "exact", "mean seconds", "mean iterations"]
    heading += ["exact, beside the default (sign test)", "seconds, beside it (Wilcoxon)"]
    return (
        f"# Strategies with {SECONDS} s each\n\n{table(heading, totals)}\n\n"
        f"## Exact runs, of {len(SEEDS)} seeds\n\n{table(['game', *names], by_game)}\n"
    )


if __name__ == "__main__":
    known = {(row["seed"], row["game"], row["strategy"]) for row in read(FOLDER / "rows.csv")}
    jobs = [job for job in product(SEEDS, GAMES, STRATEGIES) if job not in known]
    fill(FOLDER / "rows.csv", measure, jobs)
    (FOLDER / "summary.md").write_text(text := summary(read(FOLDER / "rows.csv")))
    print(text)
