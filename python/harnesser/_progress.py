"""Shows what a long call is doing: a bar in a notebook, or the command's own in a terminal."""

import contextlib
import html
import sys
import time
from collections import deque
from collections.abc import Iterator
from typing import Any, Protocol

from . import _native

#: A call that is over sooner shows nothing.
REDRAW_SECONDS = 0.25
LINES_KEPT = 3


class Display(Protocol):
    def show(self, message: str, fraction: tuple[int, int] | None, is_activity: bool) -> None:
        """An activity stands until the next one. Anything else is news."""

    def refresh(self) -> None:
        """Called many times a second."""

    def close(self) -> None: ...


class Silent:
    def show(self, message: str, fraction: tuple[int, int] | None, is_activity: bool) -> None:
        pass

    def refresh(self) -> None:
        pass

    def close(self) -> None:
        pass


class Cell:
    """One output of a notebook's cell, rewritten in place. It needs no widgets."""

    def __init__(self) -> None:
        self._began = self._drawn = time.monotonic()
        self._activity = ""
        self._fraction: tuple[int, int] | None = None
        self._news: deque[str] = deque(maxlen=LINES_KEPT)
        self._output: Any = None

    def show(self, message: str, fraction: tuple[int, int] | None, is_activity: bool) -> None:
        self._fraction = fraction
        if is_activity:
            self._activity = message
        else:
            self._news.append(message)

    def refresh(self) -> None:
        if (now := time.monotonic()) < self._drawn + REDRAW_SECONDS:
            return
        self._drawn = now
        extent = ' value="{}" max="{}"'.format(*self._fraction) if self._fraction else ""
        status = f"{now - self._began:.0f} s · {self._activity}"
        news = "".join(f"<br><small>{html.escape(line)}</small>" for line in self._news)
        bar = f"<progress{extent}></progress> {html.escape(status)}{news}"
        self._draw(status, f'<div class="tex2jax_ignore mathjax_ignore">{bar}</div>')

    def close(self) -> None:
        if self._output:
            self._draw("", "")

    def _draw(self, text: str, markup: str) -> None:
        from IPython.display import display

        content = {"text/plain": text, "text/html": markup}
        if self._output:
            self._output.update(content, raw=True)
        else:
            self._output = display(content, raw=True, display_id=True)


@contextlib.contextmanager
def displayed(progress: bool | None) -> Iterator[Display]:
    """With `None`, progress is shown where someone is watching: in a notebook or on a terminal."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    display: Display = Silent()
    if hasattr(shell, "kernel") and progress in (None, True):
        display = Cell()
    elif progress or progress is None and sys.stderr and sys.stderr.isatty():
        display = _native.Terminal()
    with contextlib.closing(display):
        yield display
