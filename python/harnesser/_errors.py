"""Why a call could not run. A harness that falls short is a result, not an exception."""


class HarnesserError(Exception):
    """The base of all of Harnesser's exceptions."""


class UsageError(HarnesserError, ValueError):
    """The request itself is wrong: an unknown game, a bad option."""


class GameError(HarnesserError):
    """The game raised, hung or has the wrong shape. What it raised is the `__cause__`."""


class HarnessError(HarnesserError):
    """A harness cannot be read or run here, or failed. What it raised is the `__cause__`."""


class ModelError(HarnesserError):
    """The language model cannot be reached, or will not serve the request.

    If it is a function, what it raised is the `__cause__`.
    """


class InterpreterError(HarnesserError):
    """A Python process or an executor that Harnesser needs could not start, or broke."""


class StoreError(HarnesserError):
    """The run folder cannot be read or written."""
