"""Holds each `exact` harness of a sweep against an oracle written from TextArena's source.

Writes oracles.csv in the sweep's folder, and exits with 1 unless every one of them is right.
"""

import argparse
import csv
import sys
from collections import Counter
from pathlib import Path

HERE = Path(__file__).resolve().parent
# First on the path, or the name would find this file.
sys.path.insert(0, str(HERE.parent / "tests" / "python"))

from oracles import ERRORS, ORACLES, OracleError, harness_of, judge, rows_of  # noqa: E402

COLUMNS = ["id", "status", "positions", "legal", "illegal", *ERRORS, "first_example"]


def judged(folder: Path, game_id: str, family: str, steps: int) -> dict[str, object]:
    if family not in ORACLES:
        return {"id": game_id, "status": "no oracle"}
    try:
        found = judge(game_id, harness_of(folder, game_id), steps)
    except OracleError as error:
        return {"id": game_id, "status": "oracle failed", "first_example": str(error)}
    return {
        "id": game_id,
        "status": "wrong" if found.errors else "right",
        "positions": found.positions,
        "legal": found.legal,
        "illegal": found.illegal,
        **{kind: found.errors[kind] for kind in ERRORS},
        "first_example": "; ".join(f"{kind}: {it}" for kind, it in found.examples.items()),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=HERE / "autoharness-145")
    parser.add_argument("ids", nargs="*", help="judge these, exact or not, and keep the other rows")
    parser.add_argument("--steps", type=int, default=1500, help="moves to play in a typical game")
    args = parser.parse_args()
    if not (args.folder / "rows.csv").is_file():
        parser.error(f"{args.folder} has no rows.csv")
    sweep = {row["id"]: row for row in rows_of(args.folder)}
    if unknown := [it for it in args.ids if it not in sweep]:
        parser.error(f"not in the sweep: {', '.join(unknown)}")

    table = args.folder / "oracles.csv"
    earlier = rows_of(args.folder, table.name) if args.ids and table.exists() else []
    rows = {row["id"]: row for row in earlier}
    statuses: Counter[object] = Counter()
    for game_id in args.ids or [it for it in sweep if sweep[it]["status"] == "exact"]:
        row = rows[game_id] = judged(args.folder, game_id, sweep[game_id]["family"], args.steps)
        statuses[row["status"]] += 1
        if row["status"] != "right":
            print(f"{game_id}: {row['status']}. {row.get('first_example', '')}", flush=True)
    with table.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, COLUMNS, lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows[it] for it in sweep if it in rows)
    print(f"{statuses.total()} ids:", ", ".join(f"{n} {it}" for it, n in statuses.most_common()))
    return int(statuses["right"] < statuses.total())


if __name__ == "__main__":
    sys.exit(main())
