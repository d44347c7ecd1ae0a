"""The `harnesser` command, which is the Rust program run on this interpreter."""

import signal
import sys
from typing import NoReturn

from . import _native


def main() -> NoReturn:
    # The command handles Ctrl-C itself; Python's handler would add a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.command(["harnesser", *sys.argv[1:]], sys.executable))


if __name__ == "__main__":
    main()
