"""Shows the engine that a long request is still moving, so its deadline is for one game call."""

import time
from typing import BinaryIO

INTERVAL_SECONDS = 0.25

replies: BinaryIO | None = None
#: When the next beat is owed. The meter looks at this before it calls.
due = 0.0


def beat() -> None:
    global due
    now = time.monotonic()
    if replies and now > due:
        due = now + INTERVAL_SECONDS
        replies.write(b"\n")
        replies.flush()
