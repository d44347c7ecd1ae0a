"""Learns generated notations, and judges each harness by its game's own rule.

Each finished seed is a row of notations/rows.csv, and is not run again. The summary is then
rewritten from all the rows that there are.
"""

import argparse
import statistics
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from rows import ROOT, Row, fill, harnesser, read, table

# First, or `notations` would be this script.
sys.path.insert(0, str(ROOT / "tests" / "python"))

from judge import judge  # noqa: E402
from notations.game import Notation  # noqa: E402

SECONDS = 120
OUTCOMES = ["rightly exact", "wrongly exact", "not exact"]


def measure(seed: int) -> Row:
    game = Notation(seed)
    with tempfile.TemporaryDirectory() as folder:
        result = harnesser(
            *["synth", "tests/python/notations/game.py:Notation", f"--game-option=variant={seed}"],
            *["--time", str(SECONDS), "--out", folder],
        )
        # Only a harness that passed a verdict is known to answer in good time.
        if result["status"] == "exact":
            errors = [f"{it.kind}: {it.action!r}" for it in judge(game, Path(result["harness"]))]
            judged = "wrong" if errors else "right"
        else:
            errors, judged = result["reasons"], ""
    return {
        "seed": str(seed),
        **game.variant.features,
        "status": result["status"],
        "judged": judged,
        "first_error": errors[0] if errors else "",
        "seconds": f"{result['seconds']:.1f}",
    }


def outcome(row: Row) -> str:
    return OUTCOMES[["right", "wrong", ""].index(row["judged"])]


def summary(rows: list[Row]) -> str:
    total, counts = Counter(map(outcome, rows)), defaultdict(Counter)
    features = list(Notation().variant.features)
    for row in rows:
        for feature in features:
            for value in row[feature].split() if feature == "kinds" else [row[feature]]:
                counts[feature, value][outcome(row)] += 1
    by_feature = [
        [feature, f"`{value}`", counts[feature, value].total()]
        + [counts[feature, value][it] for it in OUTCOMES]
        for feature, value in sorted(counts, key=lambda it: (features.index(it[0]), it[1]))
    ]
    misses = [
        [row["seed"], outcome(row), row["status"], f"`` {' '.join(row['first_error'].split())} ``"]
        for row in rows
        if row["judged"] != "right"
    ]
    median = statistics.median(float(row["seconds"]) for row in rows)
    return "\n\n".join(
        [
            "# Generated notations",
            f"Of {len(rows)} notations, {total['rightly exact']} "
            f"({total['rightly exact'] / len(rows):.1%}) are rightly `exact`, "
            f"{total['wrongly exact']} are wrongly `exact` "
            f"and {total['not exact']} are not `exact`. "
            f"Each had one thread and {SECONDS} s, and the median took {median:.1f} s.",
            table(["feature", "value", "notations", *OUTCOMES], by_feature),
            "## Misses",
            table(["seed", "outcome", "status", "first error"], misses) if misses else "None.",
        ]
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int, nargs="?", default=2000, help="the first seed")
    parser.add_argument("last", type=int, nargs="?", help="the last seed [default: first + 49]")
    parser.add_argument("--out", type=Path, default=ROOT / "results" / "notations")
    asked = parser.parse_args()
    seeds = range(asked.first, asked.first + 50 if asked.last is None else asked.last + 1)
    if not seeds:
        parser.error("the last seed comes before the first")
    path = asked.out / "rows.csv"
    done = {int(row["seed"]) for row in read(path)}
    fill(path, measure, [seed for seed in seeds if seed not in done])
    text = summary(sorted(read(path), key=lambda row: int(row["seed"])))
    (asked.out / "summary.md").write_text(text + "\n", encoding="utf-8")
