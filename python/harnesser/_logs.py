"""A log that is given as rows in memory. The engine reads it as it does a file."""

import json
import math
import shutil
import tempfile
import weakref
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ._errors import UsageError

FIELDS = ("observation", "action", "legal", "legal_actions", "episode", "player")


def is_rows(game: object) -> bool:
    return isinstance(game, list | tuple | Iterator) or hasattr(type(game), "itertuples")


class SavedRows:
    """A file with a line for each row. It lasts as long as this object."""

    def __init__(self, rows: Any) -> None:
        if hasattr(rows, "itertuples"):
            columns = list(rows.columns)
            rows = (dict(zip(columns, it, strict=True)) for it in rows.itertuples(index=False))
        self.path = Path(tempfile.mkdtemp(prefix="harnesser-"), "rows.jsonl")
        weakref.finalize(self, shutil.rmtree, self.path.parent, ignore_errors=True)
        with self.path.open("w", encoding="utf-8", errors="replace") as file:
            for number, row in enumerate(rows, 1):
                if not isinstance(row, Mapping):
                    raise UsageError(f"row {number} of the log must be a dict, not {row!r:.80}")
                own = {key: _plain(row[key]) for key in FIELDS if key in row}
                print(json.dumps(own, ensure_ascii=False, default=str), file=file)


def _plain(value: Any) -> Any:
    """Without the types of numpy and pandas, which have their own ways to leave a cell empty."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, list | tuple | set):
        return [*map(_plain, value)]
    is_empty = type(value).__name__ == "NAType" or isinstance(value, float) and math.isnan(value)
    return None if is_empty else value
