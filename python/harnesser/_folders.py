"""The folder that a long call works in, so that it can be resumed even without an `out`."""

import contextlib
import os
import sys
from collections.abc import Hashable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

from ._errors import InterpreterError, ModelError, UsageError

PathLike: TypeAlias = str | os.PathLike[str]

#: The scratch folders of calls that were cut short. They go when the process ends.
_unfinished: dict[Hashable, TemporaryDirectory[str]] = {}


def path_of(path: PathLike) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise UsageError(f"expected a path, not {path!r:.80}")
    return Path(os.path.expanduser(path))


@contextlib.contextmanager
def working_folder(out: PathLike | None, call: Hashable) -> Iterator[Path]:
    """`out`, or else a scratch folder, kept for the same `call` if this one is cut short."""
    try:
        if out is not None:
            yield path_of(out)
        else:
            with _scratch(call) as path:
                yield path
    except KeyboardInterrupt as interrupt:
        if sys.version_info >= (3, 11):
            interrupt.add_note("The work so far is kept, and the same call resumes it.")
        raise


@contextlib.contextmanager
def _scratch(call: Hashable) -> Iterator[Path]:
    folder = _unfinished.pop(call, None)
    folder = folder or TemporaryDirectory(prefix="harnesser-", ignore_cleanup_errors=True)
    try:
        yield Path(folder.name)
    except (KeyboardInterrupt, InterpreterError, ModelError):
        _unfinished[call] = folder
        raise
    finally:
        if _unfinished.get(call) is not folder:
            folder.cleanup()
