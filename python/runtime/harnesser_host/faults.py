"""Turns what went wrong in a game into one message that names the file and line."""

import sysconfig
import traceback
from collections.abc import Iterable
from typing import Any

from .adapters import Unsupported

LIBRARIES = tuple({sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")})
# A game that calls `sys.exit` has failed like any other.
FAILURES = (Exception, SystemExit)
MOST_FRAMES = 40
LONGEST_TEXT = 2000


class GameFault(BaseException):
    """The game cannot be used. Not an `Exception`, so it is never taken for the game's own."""

    def __init__(self, message: str, raised: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        #: The game's own exception, as `portable` gives it.
        self.raised = raised

    def reply(self) -> dict[str, Any]:
        return {"game": (str(self), self.raised)}


class UsageFault(GameFault):
    """The request names something that is not there."""

    def reply(self) -> dict[str, Any]:
        return {"usage": str(self)}


class Uncopyable(GameFault):
    """Nothing can be tried on this game without playing it for real."""

    def __init__(self) -> None:
        super().__init__(
            "its position cannot be copied, and `reset` with the same seed does not bring it back"
        )

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return type(self), ()

    def reply(self) -> dict[str, Any]:
        return {"uncopyable": str(self)}


def theirs(frames: Iterable[traceback.FrameSummary]) -> list[traceback.FrameSummary]:
    return [f for f in frames if not f.filename.startswith(("<harnesser", "<frozen", "<string"))]


def place(frames: Iterable[traceback.FrameSummary]) -> str:
    """` (file, line N)` for the innermost frame of the user's, else of a library's."""
    frames = theirs(frames)
    best = [frame for frame in frames if not frame.filename.startswith(LIBRARIES)] or frames
    return f" ({best[-1].filename}, line {best[-1].lineno})" if best else ""


def stack(error: BaseException) -> list[traceback.FrameSummary]:
    """Far quicker than `extract_tb`, which reads the source."""
    return [
        traceback.FrameSummary(it.f_code.co_filename, line, it.f_code.co_name, lookup_line=False)
        for it, line in traceback.walk_tb(error.__traceback__)
    ]


def portable(error: BaseException) -> dict[str, Any]:
    """What the caller's process needs to raise `error` again, without the host's own frames."""
    frames = [(it.filename, it.lineno or 0, it.name) for it in theirs(stack(error))[-MOST_FRAMES:]]
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((error.filename, error.lineno or 0, "<module>"))
    return {"kind": type(error).__name__, "text": str(error)[:LONGEST_TEXT], "frames": frames}


def summary(error: BaseException) -> str:
    text = " ".join(str(error).split())[:300]
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def describe(error: BaseException) -> str:
    if isinstance(error, SyntaxError) and error.filename:
        return f"SyntaxError: {error.msg} ({error.filename}, line {error.lineno})"
    return summary(error) + place(stack(error))


def raised(doing: str, error: BaseException) -> GameFault:
    if isinstance(error, Unsupported):
        return UsageFault(str(error))
    return GameFault(f"{doing} raised {describe(error)}", portable(error))


def misshapen(method: object, wanted: str, got: object) -> GameFault:
    code = getattr(method, "__code__", None)
    where = (
        place([traceback.FrameSummary(code.co_filename, code.co_firstlineno, "")]) if code else ""
    )
    name = getattr(method, "__name__", "the method")
    return GameFault(f"`{name}` must return {wanted}, but returned {got!r:.80}{where}")
