"""Measures how few calls to a game a right harness takes, and plots errors against calls.

`python results/calls.py` fills the tables in calls/, and does not repeat a row. It needs the `test`
extra and matplotlib.
"""

import statistics
import tempfile
from itertools import groupby, product
from typing import NamedTuple

from matplotlib import pyplot, ticker
from rows import ROOT, Row, fill, harnesser, read, table

FOLDER = ROOT / "results" / "calls"
SEEDS = range(5)
GAMES = ["tictactoe", "connect-four", "nim", "othello", "breakthrough"]
PLOTTED = [*GAMES, "examples/clobber.py:Clobber"]
BUDGETS = [50, 100, 200, 400, 800, 1600, 3200, 6400]


class Job(NamedTuple):
    game: str
    seed: int
    budget: int | None = None


def learn(job: Job) -> Row:
    with tempfile.TemporaryDirectory() as folder:
        result = harnesser("synth", job.game, f"--seed={job.seed}", f"--out={folder}/run")
    measured = {it: str(result[it]) for it in ["status", "learning_calls", "environment_calls"]}
    return {"game": job.game, "seed": str(job.seed), **measured}


def spend(job: Job) -> Row:
    """The errors, in a `check` on other seeds, of the harness that a budget buys."""
    with tempfile.TemporaryDirectory() as folder:
        given = [f"--seed={job.seed}", f"--call-budget={job.budget}", f"--out={folder}/run"]
        harness = harnesser("synth", job.game, *given)["harness"]
        found = harnesser("check", job.game, harness, "--seed=99", "--steps=500", "--probes=2500")
    rates = [
        found[errors] / max(found[probes], 1)
        for errors, probes in [
            ("false_accepts", "refused_probes"),
            ("false_rejects", "accepted_probes"),
        ]
    ]
    # A call that raises gives no answer at all.
    error = min(statistics.fmean(rates) + found["faults"] / max(found["probes"], 1), 1)
    job_fields = {name: str(value) for name, value in job._asdict().items()}
    return {**job_fields, "status": found["status"], "error": f"{error:.4f}"}


def by_game(rows: list[Row]) -> dict[str, list[Row]]:
    ordered = sorted(rows, key=lambda it: (PLOTTED.index(it["game"]), int(it["seed"])))
    return {game: list(own) for game, own in groupby(ordered, lambda it: it["game"])}


def summary(rows: list[Row]) -> str:
    def line(game: str, own: list[Row]) -> list[str]:
        learning, total = (
            [int(it[f"{k}_calls"]) for it in own] for k in ["learning", "environment"]
        )
        exact = sum(it["status"] == "exact" for it in own)
        medians = (f"{statistics.median(it):,}" for it in [learning, total])
        return [game, f"{exact} of {len(own)}", *medians, "; ".join(f"{it:,}" for it in learning)]

    heading = ["game", "exact", "learning calls", "all calls", "learning calls, seed by seed"]
    lines = (line(*it) for it in by_game(rows).items())
    return f"# Calls to the game\n\nMedians of five seeds.\n\n{table(heading, lines)}\n"


def plot(rows: list[Row]) -> None:
    figure, grid = pyplot.subplots(2, 3, figsize=(9, 4.6), sharex=True, sharey=True)
    for axes, (game, own) in zip(grid.flat, by_game(rows).items(), strict=True):
        errors = [[float(it["error"]) for it in own if it["budget"] == str(b)] for b in BUDGETS]
        axes.fill_between(BUDGETS, [*map(min, errors)], [*map(max, errors)], alpha=0.2, lw=0)
        axes.semilogx(BUDGETS, [*map(statistics.median, errors)], marker="o", markersize=3)
        axes.set_title(game.rpartition(":")[2], fontsize=10)
        axes.xaxis.set_major_formatter("{x:,.0f}")
        axes.yaxis.set_major_formatter(ticker.PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
    figure.supxlabel("--call-budget", fontsize=10)
    figure.supylabel("balanced error rate", fontsize=10)
    figure.tight_layout()
    with pyplot.rc_context({"svg.fonttype": "none", "svg.hashsalt": ""}):
        figure.savefig(FOLDER / "errors.svg", metadata={"Date": None, "Creator": None})


def main() -> None:
    for name, measure, jobs in [
        ("learning.csv", learn, product(GAMES, SEEDS)),
        ("budgets.csv", spend, product(PLOTTED, SEEDS, BUDGETS)),
    ]:
        done = {(it["game"], it["seed"], it.get("budget", "None")) for it in read(FOLDER / name)}
        wanted = [job for it in jobs if tuple(map(str, job := Job(*it))) not in done]
        fill(FOLDER / name, measure, wanted)
    (FOLDER / "summary.md").write_text(summary(read(FOLDER / "learning.csv")))
    plot(read(FOLDER / "budgets.csv"))


if __name__ == "__main__":
    main()
