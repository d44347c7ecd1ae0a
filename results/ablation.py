"""Runs every strategy on ten hard games at equal numbers of calls to the game, and ranks them.

usage: ablation.py [STRATEGY|GAME]...

Each finished run is a row of ablation/rows.csv, and is not run again. If strategies or games are
named, only their runs are made. The tables are then rewritten from all the rows that there are.
"""

import csv
import json
import os
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from scipy.stats import binomtest

FOLDER = Path(__file__).with_name("ablation")
ROWS = FOLDER / "rows.csv"

#: One of each family, on which the inducer's first candidate is not exact at seed 0. They were
#: picked for being quick to run.
GAMES = [
    "Breakthrough-v0-blind",
    "Stratego-v0",
    "GermanWhist-v0",
    "Mastermind-v0",
    "Golf-v0-medium",
    "othello board_size=14",
    "ultimate-tictactoe",
    "FrozenLake-v0-hardcore",
    "peg-jump",
    "tower-of-hanoi num_disks=5 max_turns=62",
]
STRATEGIES = ["thompson:20", "thompson:1", "greedy", "best-of-n", "milo", "autosaddler", "mstar"]
SEEDS = [1, 2, 3, 4, 5]
CALLS = 400_000
MEASURES = [
    *["status", "stopped", "iterations", "environment_calls", "steps", "illegal_proposals"],
    *["probes", "false_accepts", "false_rejects"],
]

Row = dict[str, str]


def measure(game: str, strategy: str, seed: int) -> Row:
    name, *options = game.split()
    command = ["harnesser", "synth", name, "--strategy", strategy, "--seed", str(seed), "--json"]
    # With one thread and ample time, the calls alone decide where a search ends.
    command += ["--call-budget", str(CALLS), "--threads", "1", "--time", "7200"]
    command += [f"--game-option={option}" for option in options]
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run([*command, "--out", folder], capture_output=True, text=True)
    if done.returncode not in (0, 1):
        raise RuntimeError(f"{' '.join(command)}\n{done.stderr}")
    result = json.loads(done.stdout)
    return {"game": game, "strategy": strategy, "seed": seed} | {it: result[it] for it in MEASURES}


def read_rows() -> list[Row]:
    return list(csv.DictReader(ROWS.read_text().splitlines())) if ROWS.exists() else []


def run_the_rest(named: list[str]) -> None:
    games, strategies = (
        [it for it in every if it in named] or every for every in (GAMES, STRATEGIES)
    )
    known = {(row["game"], row["strategy"], int(row["seed"])) for row in read_rows()}
    runs = [(game, strategy, seed) for seed in SEEDS for game in games for strategy in strategies]
    FOLDER.mkdir(exist_ok=True)
    with ROWS.open("a", buffering=1) as file, ThreadPoolExecutor(os.cpu_count()) as pool:
        writer = csv.DictWriter(file, ["game", "strategy", "seed", *MEASURES], lineterminator="\n")
        if file.tell() == 0:
            writer.writeheader()
        try:
            for done in as_completed([pool.submit(measure, *it) for it in runs if it not in known]):
                writer.writerow(done.result())
        finally:
            pool.shutdown(cancel_futures=True)


def count(rows: list[Row], *statuses: str) -> int:
    return sum(row["status"] in statuses for row in rows)


def mean_calls(rows: list[Row]) -> float:
    return statistics.fmean(int(row["environment_calls"]) for row in rows)


def rank(rows: list[Row]) -> tuple[float, ...]:
    """The most exact runs, then the most that never propose illegally, then the fewest calls."""
    return -count(rows, "exact"), -count(rows, "exact", "legal"), mean_calls(rows)


def against(own: list[Row], best: list[Row]) -> str:
    """The runs that only one of the two got exact, and the two-sided sign test on those."""
    mine, theirs = (
        {(row["game"], row["seed"]) for row in rows if row["status"] == "exact"}
        for rows in (own, best)
    )
    won, lost = len(mine - theirs), len(theirs - mine)
    return (
        f"+{won} -{lost}, p = {binomtest(won, won + lost).pvalue:.2g}" if won + lost else "the same"
    )


def table(header: list[str], rows: list[list[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def summary(rows: list[Row]) -> str:
    by_strategy = {name: [row for row in rows if row["strategy"] == name] for name in STRATEGIES}
    names = sorted(STRATEGIES, key=lambda name: rank(by_strategy[name]))
    totals = [
        [
            f"`{name}`",
            f"{count(own := by_strategy[name], 'exact')} of {len(own)}",
            count(own, "exact", "legal"),
            against(own, by_strategy[names[0]]) if name != names[0] else "",
            f"{statistics.fmean(int(row['iterations']) for row in own):.1f}",
            f"{mean_calls(own):,.0f}",
        ]
        for name in names
    ]
    by_game = [
        [f"`{game}`"]
        + [count([it for it in by_strategy[name] if it["game"] == game], "exact") for name in names]
        for game in GAMES
    ]
    header = ["strategy", "exact", "legal or exact", "exact, beside the first"]
    return (
        f"# Strategies at {CALLS:,} calls to the game\n\n"
        + table([*header, "mean iterations", "mean calls, with the closing verdict"], totals)
        + f"\n## Exact runs, of {len(SEEDS)} seeds\n\n"
        + table(["game", *names], by_game)
    )


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= {*STRATEGIES, *GAMES}:
        sys.exit(__doc__)
    run_the_rest(sys.argv[1:])
    (FOLDER / "summary.md").write_text(text := summary(read_rows()))
    print(text)
