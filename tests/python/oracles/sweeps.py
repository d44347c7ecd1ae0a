"""Reads a sweep's folder, as the command writes it or as results/ keeps it."""

import csv
import runpy


def rows_of(folder, name="rows.csv"):
    with (folder / name).open(newline="", encoding="utf-8") as table:
        return list(csv.DictReader(table))


def path_of(folder, game_id):
    kept = folder / "harnesses" / f"{game_id}.py"
    return kept if kept.exists() else folder / game_id / "harness.py"


def harness_of(folder, game_id):
    """The functions of the harness, by name."""
    return runpy.run_path(str(path_of(folder, game_id)))
