"""Learns policies with no model on TextArena games, plays them in the arena, and tabulates both.

usage: policies.py [learn] [random] [solo] [mcts]

Each step adds what the folder `policies` beside this file lacks. The tables are then rewritten.
"""

import csv
import dataclasses
import json
import shutil
import statistics
import sys
from pathlib import Path

import harnesser

HERE = Path(__file__).parent / "policies"
RUNS = Path(__file__).parents[1] / "runs" / "policies"
CONTESTS = [
    "TicTacToe-v0",
    "Nim-v0",
    "ConnectFour-v0",
    "Checkers-v0",
    "Breakthrough-v0",
    "Othello-v0",
    "SimpleTak-v0",
    "WildTicTacToe-v0",
    "Alquerque-v0",
]
PAPER = list(csv.DictReader((HERE / "paper.tsv").read_text().splitlines()[1:], delimiter="\t"))
PUZZLES = [row.pop("game") for row in PAPER]
#: For each arena: the games, the other agent and the matches.
ARENAS = {
    "random": (CONTESTS, "random", 200),
    "solo": (PUZZLES, "random", 50),
    "mcts": (CONTESTS, "mcts", 10),
}
#: Its reward is inverted, so it is left out of the means.
INVERTED = "Bandit-v0"
#: Their scores rest on a bug or a loophole, so a second mean leaves them out too.
FLAGGED = {"Cryptarithm-v0", "Minesweeper-v0", "PegJump-v0"}
RECORD = HERE / "record.json"
record = json.loads(RECORD.read_text()) if RECORD.exists() else {}


def keep(game: str, step: str, result: dict) -> None:
    record.setdefault(game, {})[step] = result
    RECORD.write_text(json.dumps(record, indent=1) + "\n")
    print(game, step, json.dumps(result), file=sys.stderr)


def learn(game: str) -> None:
    # A resumed run would show only part of its time.
    shutil.rmtree(RUNS / game, ignore_errors=True)
    run = harnesser.synthesize(game, mode="policy", out=RUNS / game)
    (HERE / "harnesses").mkdir(exist_ok=True)
    shutil.copy(run.harness_path, HERE / "harnesses" / f"{game}.py")
    rewards = dataclasses.asdict(run.rewards)
    keep(game, "learn", {"status": run.status, "seconds": round(run.seconds, 1)} | rewards)


def play(game: str, step: str) -> None:
    _, other, matches = ARENAS[step]
    agents, out = (
        {"policy": HERE / "harnesses" / f"{game}.py", other: other},
        RUNS / f"{game}-{step}",
    )
    result = harnesser.arena(game, agents, matches, out, trusted=True)
    (HERE / "matches").mkdir(exist_ok=True)
    shutil.copy(out / "seats.csv", HERE / "matches" / f"{game}-{step}.csv")
    policy, rival = result.agents
    summary = dataclasses.asdict(result.pairs[0]) | {
        "reward": dataclasses.asdict(policy.reward),
        "other_reward": rival.reward.mean,
        "moves": policy.moves,
        "illegal_moves": policy.illegal_moves,
        "ms": 1000 * policy.seconds_per_move,
        "unfinished": result.unfinished,
    }
    keep(game, step, summary)


def table(header: list[str], rows: list[list[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join("| " + " | ".join(map(str, line)) + " |\n" for line in lines)


def score(result: dict | None) -> str:
    return f"{result['wins']}-{result['draws']}-{result['losses']}" if result else "not run"


def contest_row(game: str) -> list[object]:
    steps = record[game]
    played, rate = steps["random"], steps["random"]["win_rate"]
    return [
        game,
        score(played),
        f"{rate['mean']:.1%} ({rate['low']:.1%} to {rate['high']:.1%})",
        f"{played['illegal_moves']} of {played['moves']:,}",
        f"{played['ms']:.0f}",
        f"{steps['learn']['seconds']:.0f}",
        score(steps.get("mcts")),
    ]


def puzzle_rows() -> list[list[object]]:
    rows, counted = [], {}
    for game, paper in zip(PUZZLES, PAPER, strict=True):
        if played := record.get(game, {}).get("solo"):
            reward = played["reward"]
            values = [reward["mean"], played["other_reward"], *map(float, paper.values())]
            own = f"**{reward['mean']:.3f}** ± {reward['high'] - reward['mean']:.3f}"
            costs = [
                played["illegal_moves"],
                f"{played['ms']:.0f}",
                f"{record[game]['learn']['seconds']:.0f}",
            ]
            rows.append(
                [
                    game + " †" * (game in FLAGGED),
                    own,
                    *(f"{value:.3f}" for value in values[1:]),
                    *costs,
                ]
            )
            counted[game] = values
    for left_out, words in (({INVERTED}, "Bandit"), ({INVERTED, *FLAGGED}, "Bandit or †")):
        kept = [values for game, values in counted.items() if game not in left_out]
        means = [f"{statistics.mean(column):.3f}" for column in zip(*kept, strict=True)]
        rows.append([f"mean of {len(kept)}, without {words}", *means, "", "", ""])
    return rows


def tables() -> str:
    contests = [contest_row(game) for game in CONTESTS if "random" in record.get(game, {})]
    costs = ["illegal moves", "ms a move", "seconds to learn"]
    versus = ["game", "won-drawn-lost against `random`", "win rate", *costs, "against `mcts`"]
    solo = ["game", "policy", "`random`", *(f"paper: {name}" for name in PAPER[0]), *costs]
    sections = [
        "# Policies learned with no model\n\n[Method and caveats](../README.md#policies).\n",
        f"## Two players\n\n{table(versus, contests)}",
        f"## One player\n\n{table(solo, puzzle_rows())}",
    ]
    return "\n".join(sections)


def main(steps: list[str]) -> None:
    for step in steps:
        for game in CONTESTS + PUZZLES if step == "learn" else ARENAS[step][0]:
            if step not in record.get(game, {}):
                learn(game) if step == "learn" else play(game, step)
    (HERE / "summary.md").write_text(tables())


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= {"learn", *ARENAS}:
        sys.exit(__doc__)
    main(sys.argv[1:])
