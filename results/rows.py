"""A table of results that is filled in row by row, and survives being stopped."""

import csv
import json
import subprocess
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]

Row = dict[str, str]


def harnesser(*arguments: str, threads: int = 1) -> dict[str, Any]:
    """A command's result. If it gives none, the status is `error`."""
    command = [sys.executable, "-m", "harnesser", *arguments, f"--threads={threads}", "--json"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if done.returncode in (0, 1) and done.stdout:
        return json.loads(done.stdout)
    return {"status": "error", "seconds": 0, "reasons": done.stderr.strip().splitlines()[-1:]}


def read(path: Path) -> list[Row]:
    if not path.exists():
        return []
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def fill(path: Path, measure: Callable[[Any], Row], jobs: Iterable[Any], at_once: int = 2) -> None:
    """Adds the row of each job to the file as soon as it is measured."""
    path.parent.mkdir(exist_ok=True)
    pool = ProcessPoolExecutor(at_once)
    try:
        for future in as_completed([pool.submit(measure, job) for job in jobs]):
            row = future.result()
            with path.open("a", newline="", encoding="utf-8") as file:
                writer = csv.DictWriter(file, list(row), lineterminator="\n")
                if file.tell() == 0:
                    writer.writeheader()
                writer.writerow(row)
            print(next(iter(row.values())), row["status"], flush=True)
    finally:
        pool.shutdown(cancel_futures=True)


def table(heading: list[str], lines: Iterable[Iterable[object]]) -> str:
    cells = [heading, ["---"] * len(heading), *lines]
    escaped = ([str(it).replace("|", "\\|") for it in line] for line in cells)
    return "\n".join(f"| {' | '.join(line)} |" for line in escaped)
