"""Counts each run of the game's `step`, and ends a request at the engine's limits.

The count is in a file that the engine reads, so a fork of this process adds to it too.
"""

import math
import mmap
from time import monotonic

from . import heartbeat

COUNT_BYTES = 8


class Spent(BaseException):
    """The calls or the time have run out. No handler of a game's failures may catch it."""


_count = memoryview(bytearray(COUNT_BYTES)).cast("Q")
_most = _deadline = math.inf


def share(path: str) -> None:
    global _count
    with open(path, "r+b") as file:
        _count = memoryview(mmap.mmap(file.fileno(), COUNT_BYTES)).cast("Q")


def allow(calls: int | None, seconds: float | None) -> None:
    global _most, _deadline
    _most = math.inf if calls is None else _count[0] + calls
    _deadline = math.inf if seconds is None else monotonic() + seconds


def calls_left() -> float:
    return _most - _count[0]


def require_time() -> None:
    if monotonic() >= _deadline:
        raise Spent


def charge() -> None:
    """Call before each `step`."""
    now, count = monotonic(), _count[0]
    if count >= _most or now >= _deadline:
        raise Spent
    _count[0] = count + 1
    if now > heartbeat.due:
        heartbeat.beat()
