"""What the game is doing, in memory shared with the engine, which reads it if the host is lost.

The file has the action in `step`, as a length and its bytes; then the length of the route; then the
route, which is a line of JSON for the seed and one for each move.
"""

import json
import mmap
from struct import Struct

ACTION, LENGTH = Struct("256p"), Struct("<I")
ROUTE = ACTION.size + LENGTH.size
#: Goes before the action, to tell an empty one from none.
MARK = b">"
LONGEST_MOVE = 255

memory = mmap.mmap(-1, ROUTE)
#: The route that is written, and where it ends. Moves may have been added since.
_route: tuple[int, list[str], int] | None = None


def share(path: str) -> None:
    global memory
    with open(path, "r+b") as file:
        memory = mmap.mmap(file.fileno(), 0)


def clear() -> None:
    global _route
    _route = None
    idle()
    LENGTH.pack_into(memory, ACTION.size, 0)


def at(seed: int, history: list[str]) -> None:
    """Mostly the route is the same as before or a move longer, and only that is written."""
    global _route
    if _route and history is _route[1]:
        return LENGTH.pack_into(memory, ACTION.size, _route[2])
    if _route and history and (seed, history[:-1]) == _route[:2]:
        LENGTH.pack_into(memory, ACTION.size, _route[2])
        advance(history[-1])
    else:
        clear()
        moves = [move[:LONGEST_MOVE] for move in history]
        _append(json.dumps([seed, *moves], separators=("\n", ":"))[1:-1])
    _route = seed, history, LENGTH.unpack_from(memory, ACTION.size)[0]


def attempt(action: str) -> None:
    ACTION.pack_into(memory, 0, MARK + action.encode("utf-8", "replace"))


def idle() -> None:
    memory[0] = 0


def advance(action: str) -> None:
    """Notes that `step` has come back, and that the game has moved on."""
    idle()
    _append(json.encoder.encode_basestring_ascii(action[:LONGEST_MOVE]))


def _append(lines: str) -> None:
    start = ROUTE + LENGTH.unpack_from(memory, ACTION.size)[0]
    end = start + len(lines) + 1
    if end <= len(memory):
        memory[start:end] = f"{lines}\n".encode()
        LENGTH.pack_into(memory, ACTION.size, end - ROUTE)
