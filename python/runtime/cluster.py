"""Hands `sweep --scheduler` to the Python package, which a command built by cargo may lack."""

import sys

# `python -c` puts the current folder first, where it could shadow the package.
sys.path = [folder for folder in sys.path if folder]

try:
    from harnesser._cluster import command
except ImportError as error:
    print(
        f"--scheduler needs the Python package, and {sys.executable} cannot import it ({error}): "
        "install `harnesser[dask]`, or name another Python in HARNESSER_PYTHON"
    )
    sys.exit(2)

command(sys.argv[1])
