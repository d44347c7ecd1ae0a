"""What went wrong, in the user's terms. This needs only the standard library."""

import sys

#: How an allocation that failed is worded, by PyTorch, the loader and the system.
OUT_OF_MEMORY = [
    "out of memory",
    "allocate memory",
    "not enough memory",
    "bad_alloc",
    "failed to map segment",
    "can't start new thread",
]
LESS_MEMORY = "Use a smaller model or a shorter `context`, or free some memory"


class Refusal(Exception):
    """Its text is the whole message."""


class Overflow(Refusal):
    """The prompt does not fit the model's context."""


def explain(error: BaseException) -> str:
    causes = [error]
    while cause := causes[-1].__cause__ or causes[-1].__context__:
        causes.append(cause)
    words = " ".join(map(str, causes)).lower()
    first_line = str(error).strip().partition("\n")[0]
    if any(isinstance(it, MemoryError) for it in causes) or any(map(words.count, OUT_OF_MEMORY)):
        return f"there is too little memory ({first_line or 'MemoryError'}). {LESS_MEMORY}"
    if isinstance(error, ImportError):
        return (
            f"it needs the `train` extra, which {sys.executable} lacks ({first_line}): "
            "run `pip install 'harnesser[train]'`"
        )
    return str(error) if isinstance(error, Refusal) else f"{type(error).__name__}: {first_line}"
