"""Turns what went wrong in a game into one message that names the file and line."""

import sysconfig
import traceback
from collections.abc import Iterable

LIBRARIES = tuple({sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")})
# A game that calls `sys.exit` has failed like any other.
FAILURES = (Exception, SystemExit)


class GameFault(BaseException):
    """The game cannot be used. Not an `Exception`, so it is never taken for the game's own."""

    kind = "game"


class UsageFault(GameFault):
    """The request names something that is not there."""

    kind = "usage"


def place(frames: Iterable[traceback.FrameSummary]) -> str:
    """` (file, line N)` for the innermost frame of the user's, else of a library's."""
    theirs = [f for f in frames if not f.filename.startswith(("<harnesser", "<frozen", "<string"))]
    best = [frame for frame in theirs if not frame.filename.startswith(LIBRARIES)] or theirs
    return f" ({best[-1].filename}, line {best[-1].lineno})" if best else ""


def summary(error: BaseException) -> str:
    text = " ".join(str(error).split())[:300]
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def describe(error: BaseException) -> str:
    if isinstance(error, SyntaxError) and error.filename:
        return f"SyntaxError: {error.msg} ({error.filename}, line {error.lineno})"
    return summary(error) + place(traceback.extract_tb(error.__traceback__))


def raised(doing: str, error: BaseException) -> GameFault:
    return GameFault(f"{doing} raised {describe(error)}")


def misshapen(method: object, wanted: str, got: object) -> GameFault:
    code = getattr(method, "__code__", None)
    where = (
        place([traceback.FrameSummary(code.co_filename, code.co_firstlineno, "")]) if code else ""
    )
    name = getattr(method, "__name__", "the method")
    return GameFault(f"`{name}` must return {wanted}, but returned {got!r:.80}{where}")
