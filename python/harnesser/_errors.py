"""Why a call could not run. A harness that falls short is a result, not an exception."""


class HarnesserError(Exception):
    """The base of all of Harnesser's exceptions."""


class UsageError(HarnesserError, ValueError):
    """The request itself is wrong: an unknown game, a bad option."""


class GameError(HarnesserError):
    """The game raised, hung or has the wrong shape."""


class HarnessError(HarnesserError):
    """A harness cannot be read, may not be run here, or failed in a call."""


class ModelError(HarnesserError):
    """The language model cannot be reached, or will not serve the request."""


class InterpreterError(HarnesserError):
    """A Python process that Harnesser needs could not start, or broke."""


class StoreError(HarnesserError):
    """The run folder cannot be read or written."""
