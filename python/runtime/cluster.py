"""Hands `--scheduler` to the Python package, which a command built by cargo may lack."""

import contextlib
import json
import os
import sys


def run(name: str, plan: object, scheduler: str) -> str | None:
    try:
        from harnesser._cluster import command
    except ImportError as error:
        return (
            f"--scheduler needs the Python package, and {sys.executable} cannot import it "
            f"({error}): install `harnesser[dask]`, or name another Python in HARNESSER_PYTHON"
        )
    return command(name, json.dumps(plan), scheduler)


with contextlib.suppress(KeyboardInterrupt):
    os.write(0, json.dumps(run(*json.loads(sys.stdin.buffer.readline()))).encode() + b"\n")
