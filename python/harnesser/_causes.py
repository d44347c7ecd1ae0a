"""Rebuilds an exception that the user's code raised in another process."""

import ast
import builtins
import hashlib
import linecache
import sys
from types import TracebackType


def rebuilt(
    kind: str, text: str, frames: list[tuple[str, int, str]], source: str | None
) -> Exception:
    """With a `source`, that is the code of every frame, and no file holds it."""
    if source is not None:
        lines = source.splitlines(keepends=True)
        name = f"<harness {hashlib.sha256(source.encode()).hexdigest()[:8]}>"
        linecache.cache[name] = len(source), None, lines, name
        frames = [(name, min(line, len(lines)), function) for _, line, function in frames]
    trace = None
    for file, line, function in reversed(frames):
        trace = _caller(trace, file, max(line, 1), function)
    return _exception(kind, text).with_traceback(trace)


def _caller(inner: TracebackType | None, file: str, line: int, function: str) -> TracebackType:
    """Its code has no columns, which would have the wrong part of the line underlined."""
    stub = ast.parse("frame()", mode="eval")
    for node in ast.walk(stub):
        vars(node).update(lineno=line, end_lineno=line, col_offset=-1, end_col_offset=-1)
    code = compile(stub, file, "eval").replace(co_name=function)
    frame = eval(code, {"frame": sys._getframe})
    return TracebackType(inner, frame, frame.f_lasti, line)


def _exception(kind: str, text: str) -> Exception:
    """Of the built-in class of that name if there is one, and otherwise of a namesake."""
    base = getattr(builtins, kind, None)
    if not (isinstance(base, type) and issubclass(base, Exception)):
        base = Exception
    try:
        error: Exception = base(text)
    except TypeError:
        base, error = Exception, Exception(text)
    if base.__name__ != kind or str(error) != text:
        error = type(kind, (base,), {"__module__": "builtins", "__str__": lambda _: text})(text)
    return error
