"""Learns policies with no model, plays them in the arena on other deals, and tabulates both.

usage: policies.py [solo] [chance] [planning] [boards]

Each suite adds what the folder `policies` beside this file lacks. The tables are then rewritten.
"""

import csv
import dataclasses
import json
import math
import os
import re
import shutil
import statistics
import sys
from typing import NamedTuple

import harnesser
from rows import ROOT, table

HERE = ROOT / "results" / "policies"
RUNS = ROOT / "runs" / "policies"
PAPER = list(csv.DictReader((HERE / "paper.tsv").read_text().splitlines()[1:], delimiter="\t"))
PAPER = {row.pop("game"): row for row in PAPER}
#: Its reward is inverted, so it is left out of the means.
INVERTED = "Bandit-v0"
#: Their scores rest on a bug or a loophole, so a second mean leaves them out too.
FLAGGED = {"Cryptarithm-v0", "Minesweeper-v0", "PegJump-v0"}
#: Luck decides much of these, so they get more deals.
LUCKY = {"Blackjack-v0", "Minesweeper-v0", "Secretary-v0"}
BOARDS = ["TicTacToe", "Nim", "ConnectFour", "Checkers", "Breakthrough", "Othello", "SimpleTak"]
BOARDS = [f"{it}-v0" for it in [*BOARDS, "WildTicTacToe", "Alquerque"]]
DOMAINS = ["blocksworld", "ferry", "grippers", "miconic", "satellite", "transport", "depots"]
UNSEEN = {"problems": "small"}


class Job(NamedTuple):
    name: str
    game: str
    matches: int
    options: dict = {}
    #: Further options for the game that is played.
    played_on: dict = {}


SUITES = {
    "solo": [
        *(Job(it, it, 200 if it in LUCKY else 50) for it in PAPER),
        Job("minesweeper", "minesweeper", 200),
    ],
    "chance": [
        Job("KuhnPoker-v0", "KuhnPoker-v0", 400),
        Job("leduc_poker", "openspiel:leduc_poker", 1000),
        Job("PigDice-v0", "PigDice-v0", 200),
        Job("LiarsDice-v0", "LiarsDice-v0", 200),
    ],
    "planning": [
        Job(it, "tests/python/planning.py:Planning", 30, {"domain": it}, UNSEEN) for it in DOMAINS
    ],
    "boards": [Job(it, it, 200) for it in BOARDS],
}
RECORD = HERE / "record.json"
record = json.loads(RECORD.read_text()) if RECORD.exists() else {}


def keep(job: Job, step: str, result: dict) -> None:
    record.setdefault(job.name, {})[step] = result
    RECORD.write_text(json.dumps(record, indent=1) + "\n")
    print(job.name, step, json.dumps(result), file=sys.stderr)


def learn(job: Job) -> None:
    # A resumed run would show only part of its time.
    shutil.rmtree(RUNS / job.name, ignore_errors=True)
    run = harnesser.synthesize(job.game, mode="policy", out=RUNS / job.name, options=job.options)
    (HERE / "harnesses").mkdir(exist_ok=True)
    shutil.copy(run.harness_path, HERE / "harnesses" / f"{job.name}.py")
    keep(job, "learn", {"status": run.status, "seconds": round(run.seconds, 1)})


def play(job: Job) -> None:
    agents = {"policy": HERE / "harnesses" / f"{job.name}.py", "random": "random"}
    out, options = RUNS / f"{job.name}-random", job.options | job.played_on
    shutil.rmtree(out, ignore_errors=True)
    result = harnesser.arena(job.game, agents, job.matches, out, trusted=True, options=options)
    (HERE / "matches").mkdir(exist_ok=True)
    shutil.copy(out / "seats.csv", HERE / "matches" / f"{out.name}.csv")
    policy, rival = result.agents
    summary = dataclasses.asdict(result.pairs[0]) | {
        "reward": dataclasses.asdict(policy.reward),
        "rival_reward": rival.reward.mean,
        "moves": policy.moves,
        "illegal_moves": policy.illegal_moves,
        "ms": 1000 * policy.seconds_per_move,
        "unfinished": result.unfinished,
    }
    keep(job, "random", summary)


def interval(estimate: dict, style: str = ".3f") -> str:
    mean, low, high = (estimate[it] for it in ("mean", "low", "high"))
    return f"{mean:{style}}" + ("" if low is None else f" ({low:{style}} to {high:{style}})")


def score(result: dict) -> str:
    return f"{result['wins']}-{result['draws']}-{result['losses']}"


COSTS = ["model's accuracy", "illegal moves", "ms a move", "seconds to learn"]


def costs(name: str) -> list[object]:
    """The accuracy is as the policy's docstring states it."""
    played, code = record[name]["random"], (HERE / "harnesses" / f"{name}.py").read_text()
    held = re.search(r"That\s+held\s+for\s+(\d+)\s+of\s+(\d+)", code)
    return [
        f"{int(held[1]):,} of {int(held[2]):,}" if held else "none",
        f"{played['illegal_moves']} of {played['moves']:,}",
        f"{played['ms']:.0f}",
        f"{record[name]['learn']['seconds']:.0f}",
    ]


def played(suite: str) -> dict[str, dict]:
    results = {job.name: record.get(job.name, {}).get("random") for job in SUITES[suite]}
    return {name: result for name, result in results.items() if result}


def solo() -> str:
    results, columns = played("solo"), list(PAPER[INVERTED])
    rows = [
        [name + " †" * (name in FLAGGED), interval(it["reward"]), f"{it['rival_reward']:.3f}"]
        + [*PAPER.get(name, dict.fromkeys(columns, "")).values(), *costs(name)]
        for name, it in results.items()
    ]
    for left_out, words in (({INVERTED}, "Bandit"), ({INVERTED, *FLAGGED}, "Bandit or †")):
        if kept := [it for it in results if it in PAPER and it not in left_out]:
            own = [results[it]["reward"] for it in kept]
            mean = statistics.fmean(it["mean"] for it in own)
            # Each side's margins add in squares.
            low, high = (
                math.hypot(*(it[end] - it["mean"] for it in own if it[end] is not None)) / len(own)
                for end in ("low", "high")
            )
            others = [[results[it]["rival_reward"], *map(float, PAPER[it].values())] for it in kept]
            means = [f"{statistics.fmean(it):.3f}" for it in zip(*others, strict=True)]
            own = interval({"mean": mean, "low": mean - low, "high": mean + high})
            rows.append([f"mean of the paper's {len(kept)}, without {words}", own, *means])
    return table(["game", "policy", "`random`", *(f"paper: {it}" for it in columns), *COSTS], rows)


def chance() -> str:
    rows = [
        [name, score(it), interval(it["reward"], ".2f"), *costs(name)]
        for name, it in played("chance").items()
    ]
    return table(["game", "won-drawn-lost against `random`", "mean reward", *COSTS], rows)


def planning() -> str:
    rows = [
        [name, f"{it['reward']['mean']:.0%}", f"{it['rival_reward']:.0%}", *costs(name)]
        for name, it in played("planning").items()
    ]
    return table(["domain", "goals reached", "by `random`", *COSTS], rows)


def boards() -> str:
    rows = [
        [name, score(it), interval(it["win_rate"], ".1%"), *costs(name)]
        for name, it in played("boards").items()
    ]
    heading = ["game", "won-drawn-lost against `random`", "win rate", *COSTS]
    return table(heading, rows)


def main(suites: list[str]) -> None:
    os.chdir(ROOT)
    for job in (job for suite in suites for job in SUITES[suite]):
        if "learn" not in record.get(job.name, {}):
            learn(job)
        if "random" not in record[job.name]:
            play(job)
    sections = [
        "# Policies learned with no model\n\n[Method and caveats](../README.md#policies).",
        f"## One player\n\n{solo()}",
        f"## Chance and hidden cards\n\n{chance()}",
        f"## Planning\n\n{planning()}",
        f"## Board games\n\n{boards()}",
    ]
    (HERE / "summary.md").write_text("\n\n".join(sections) + "\n")


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(SUITES):
        sys.exit(__doc__)
    main(sys.argv[1:])
