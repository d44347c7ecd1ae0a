"""Breaks right harnesses in one small way each, and counts how many `harnesser check` catches.

Each checked mutant is a row of mutants/rows.csv, and is not checked again. The summary is then
rewritten from all the rows that there are. Delete the folder to measure afresh.
"""

import argparse
import ast
import functools
import itertools
import json
import os
import random
import sys
import tempfile
import warnings
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import mutations
import witnesses
from rows import ROOT, Row, fill, harnesser, read, table

# First, or `oracles` would be the script beside this one.
sys.path.insert(0, str(ROOT / "tests" / "python"))

from oracles import path_of  # noqa: E402

#: Each of another family, and quick to check. A game that is left out yields to the next.
GAMES = [
    *["TicTacToe-v0", "ConnectFour-v0", "Nim-v0", "KuhnPoker-v0", "Breakthrough-v0-tiny"],
    *["GameOfPureStrategy-v0", "GuessTheNumber-v0", "FifteenPuzzle-v0", "2048-v0", "PegJump-v0"],
    *["TowerOfHanoi-v0", "Chopsticks-v0", "ColonelBlotto-v0-large", "NewRecruit-v0"],
    *["IteratedTwoThirdsAverage-v0", "HighSociety-v0", "FrozenLake-v0", "Othello-v0-tiny"],
    *["MemoryGame-v0", "Alquerque-v0", "Battleship-v0", "Minesweeper-v0-small", "LightsOut-v0"],
    *["WildTicTacToe-v0", "SimpleTak-v0", "Cryptarithm-v0", "Briscola-v0", "Mastermind-v0"],
    *["Surround-v0", "Crusade-v0", "Bandit-v0", "PigDice-v0", "IteratedRockPaperScissors-v0"],
]
WANTED, EACH = 200, 13
#: Most mutants show an error in a small part of a verdict, which saves running the whole.
EFFORTS = {
    "100 steps": ["--steps", "100", "--probes", "500"],
    "1,000 steps": ["--steps", "1000", "--probes", "5000"],
    "full": [],
}
ERRORS = ["illegal_proposals", "false_accepts", "false_rejects", "list_errors", "faults"]


def hide_scipy(work: Path) -> None:
    """TextArena imports NLTK, which imports SciPy if it can. That would be most of the run."""
    (work / "scipy.py").write_text("raise ImportError\n", encoding="utf-8")
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(work), os.getenv("PYTHONPATH")]))


def check(game: str, source: str, *options: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "harness.py")
        path.write_text(source, encoding="utf-8")
        return harnesser("check", game, str(path), *options)


def in_turn(edits: Iterator[mutations.Edit], rng: random.Random) -> Iterator[list[mutations.Edit]]:
    """Each operator's untried edits in turn. A main operator gets two turns to another's one."""
    by_operator = defaultdict(list)
    for edit in edits:
        by_operator[edit.operator].append(edit)
    queues = [rng.sample(it, len(it)) for it in by_operator.values()]
    rng.shuffle(queues)
    main = [it for it in queues if it[0].operator in mutations.MAIN]
    while any(queues):
        yield from filter(None, main + queues)


def mutate(game: str, tree: ast.AST, positions: list[witnesses.Position]) -> Iterator[Row]:
    original, numbers = ast.unparse(tree), itertools.count(1)
    seen = {original}
    # Some mutated patterns draw a warning from `re`.
    warnings.simplefilter("ignore")
    actions = sorted({action for it in positions for action in it.legal})
    for queue in in_turn(mutations.edits(tree, actions), random.Random(game)):
        while queue:
            edit = queue.pop()
            edited = edit.apply(tree)
            source = edit.harness(original, edited)
            witness = edited not in seen and witnesses.find(source, positions)
            seen.add(edited)
            if witness:
                yield {
                    "mutant": f"{game} {next(numbers):02}",
                    "game": game,
                    "operator": edit.operator,
                    "witness": witness.kind,
                    "action": repr(witness.action),
                    "diff": mutations.diff(original, edited),
                    "board": witness.board[-600:],
                    "source": source,
                }
                break


def draw(game: str, tree: ast.AST) -> list[Row] | str:
    """A game's mutants, or why it has none."""
    original = ast.unparse(tree)
    positions, mistakes = witnesses.explore(game, witnesses.load(original))
    if mistakes:
        return f"the unchanged harness is wrong (`` {mistakes[0]} ``)"
    # The control: a check that failed every file would catch every mutant.
    if (status := check(game, original)["status"]) != "exact":
        return f"`check` called the unchanged harness `{status}`"
    return list(itertools.islice(mutate(game, tree, positions), EACH))


def drawn(sweep: Path, work: Path, game: str) -> list[Row] | str:
    if not path_of(sweep, game).is_file():
        return "the sweep has no harness for it"
    source, path = path_of(sweep, game).read_text(encoding="utf-8"), work / f"{game}.json"
    if not path.exists():
        kept = {"source": source, "mutants": draw(game, ast.parse(source))}
        path.write_text(json.dumps(kept), encoding="utf-8")
    kept = json.loads(path.read_text(encoding="utf-8"))
    if kept["source"] != source:
        sys.exit(f"{work.parent} is of another {game} harness: delete it, or pass another --out")
    return kept["mutants"]


def draw_all(sweep: Path, work: Path, games: list[str]) -> tuple[list[Row], dict[str, str]]:
    """The mutants of as many games as it takes, and why some were left out."""
    mutants, left_out = [], {}
    with ProcessPoolExecutor(2) as pool:
        while games and len(mutants) < WANTED:
            count = -((len(mutants) - WANTED) // EACH)
            batch, games = games[:count], games[count:]
            results = pool.map(functools.partial(drawn, sweep, work), batch)
            for game, found in zip(batch, results, strict=True):
                if isinstance(found, str):
                    left_out[game] = found
                else:
                    mutants += found
                print(game, left_out.get(game, f"{len(found)} mutants"), flush=True)
    return mutants, left_out


def measure(mutant: Row) -> Row:
    game, source = mutant["game"], mutant.pop("source")
    for effort, options in EFFORTS.items():
        result = check(game, source, *options)
        errors = " ".join(filter(result.get, ERRORS))
        row = mutant | {"check": effort, "status": result["status"], "errors": errors}
        # A short check is never `exact`, so only an error that it counts is a catch.
        if errors:
            break
    return row | {"board": "" if is_caught(row) else row["board"]}


def is_caught(row: Row) -> bool:
    """A check that gave no verdict has caught nothing."""
    return row["status"] not in ("exact", "error")


def counts(rows: list[Row], column: str) -> str:
    groups = itertools.groupby(sorted(rows, key=lambda it: it[column]), lambda it: it[column])
    caught = {value: list(map(is_caught, group)) for value, group in groups}
    lines = [[value, len(marks), sum(marks)] for value, marks in caught.items()]
    return table([column, "mutants", "caught"], lines)


def summary(rows: list[Row], left_out: dict[str, str]) -> str:
    caught, games = sum(map(is_caught, rows)), {row["game"] for row in rows}
    survivors = [
        f"### {row['mutant']}: {row['operator']}\n\n```diff\n{row['diff']}\n```\n\n"
        f"`check` said `{row['status']}`. The witness ({row['witness']}) is "
        f"`` {row['action']} ``, after text that ends\n\n```text\n{row['board']}\n```"
        for row in rows
        if not is_caught(row)
    ]
    return "\n\n".join(
        [
            "# Mutants",
            f"`check` caught {caught} of {len(rows)} mutants ({caught / max(len(rows), 1):.1%}), "
            f"over {len(games)} games. Each is one edit away from a harness that `check` calls "
            "`exact`, and has a witness: an action on which the game sides with the original.",
            *(f"{game} is left out: {why}." for game, why in left_out.items()),
            *(counts(rows, column) for column in ("operator", "witness", "check", "game")),
            "## Survivors",
            *(survivors or ["None."]),
        ]
    )


if __name__ == "__main__":
    here = ROOT / "results"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "sweep", nargs="?", type=Path, default=here / "autoharness-145", help="a sweep's folder"
    )
    parser.add_argument("ids", nargs="*", help="TextArena ids, in place of the usual ones")
    parser.add_argument("--out", type=Path, default=here / "mutants")
    asked = parser.parse_args()
    if not any(path_of(asked.sweep, it).is_file() for it in asked.ids or GAMES):
        parser.error(f"{asked.sweep} has no harness for {', '.join(asked.ids or GAMES)}")
    work = asked.out.resolve() / "work"
    work.mkdir(parents=True, exist_ok=True)
    hide_scipy(work)
    mutants, left_out = draw_all(asked.sweep, work, asked.ids or GAMES)
    path = asked.out / "rows.csv"
    done = {row["mutant"] for row in read(path)}
    fill(path, measure, [it for it in mutants if it["mutant"] not in done])
    text = summary(sorted(read(path), key=lambda row: row["mutant"]), left_out)
    (asked.out / "summary.md").write_text(text + "\n", encoding="utf-8")
    print(text.splitlines()[2])
