"""Tells an exception by which a game refuses from one that is a bug in the game."""

import dis
import re
import sys
import traceback
from dataclasses import dataclass, field
from functools import lru_cache
from types import TracebackType
from typing import Any

from .faults import describe, place, portable, stack, summary

#: What Python raises when code goes wrong. A game's own subclass of one is not meant.
ACCIDENTS = (
    *(LookupError, TypeError, AttributeError, NameError, ArithmeticError, StopIteration),
    *(RecursionError, MemoryError, OSError, ImportError, SystemExit),
)


class Crash(str):
    """Stands where a refusal's reason would, and is empty, since a bug is no reason."""

    error: str
    #: The exception's class, file and line.
    site: str
    raised: dict[str, Any]
    is_accident: bool
    is_written: bool

    @classmethod
    def of(cls, error: BaseException) -> "Crash":
        crash = cls()
        crash.error, crash.site, crash.raised = describe(error), _site(error), portable(error)
        crash.is_accident, crash.is_written = _is_accident(error), _is_written(error.__traceback__)
        return crash

    def report(self) -> dict[str, str]:
        calls = _formatted(tuple(self.raised["frames"]))
        ending = ": ".join(filter(None, (self.raised["kind"], self.raised["text"])))
        text = f"Traceback (most recent call last):\n{calls}{ending}"
        return {"site": self.site, "error": self.error, "traceback": text}


@dataclass
class Manners:
    """How a game refuses. One survey settles it for all hosts. By default, never by raising."""

    #: It sets `invalid_move`.
    flags: bool = True
    #: It has `raise` or `assert` statements that refuse.
    raises: bool = False
    #: The classes and the sites of the exceptions that answer nonsense.
    for_nonsense: list[str] = field(default_factory=list)
    #: Matches the exceptions by which one of TextArena's games refuses.
    listed: str | None = None

    def reason(self, error: BaseException) -> str:
        """The refusal that `error` stands for, or else a `Crash`."""
        reason = summary(error)
        refuses = (
            not (self.flags or self.raises and _is_accident(error))
            or type(error).__name__ in self.for_nonsense
            or (self.listed and re.search(self.listed, reason))
            or _site(error) in self.for_nonsense
        )
        return reason if refuses else Crash.of(error)


def _is_accident(error: BaseException) -> bool:
    return isinstance(error, ACCIDENTS) and type(error).__module__ == "builtins"


def _is_written(trace: TracebackType | None) -> bool:
    """Whether a `raise` or an `assert` outside the standard library began the traceback."""
    while trace and trace.tb_next:
        trace = trace.tb_next
    if trace is None:
        return False
    package = str(trace.tb_frame.f_globals.get("__name__")).partition(".")[0]
    operation = dis.opname[trace.tb_frame.f_code.co_code[trace.tb_lasti]]
    return operation == "RAISE_VARARGS" and package not in sys.stdlib_module_names


def _site(error: BaseException) -> str:
    return type(error).__name__ + place(stack(error))


@lru_cache(maxsize=64)
def _formatted(frames: tuple[tuple[str, int, str], ...]) -> str:
    return "".join(traceback.format_list([traceback.FrameSummary(*frame) for frame in frames]))
