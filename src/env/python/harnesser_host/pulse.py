"""Shows the engine that a long request is still moving, so its deadline is for one game call."""

import time
from typing import BinaryIO

INTERVAL_SECONDS = 0.25

replies: BinaryIO | None = None
_last = 0.0


def beat() -> None:
    global _last
    now = time.monotonic()
    if replies and now - _last > INTERVAL_SECONDS:
        _last = now
        replies.write(b"\n")
        replies.flush()
