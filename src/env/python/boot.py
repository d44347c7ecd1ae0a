"""Starts a game host. Its modules arrive as the first line on the socket at standard input."""

import json
import os
import sys
import types


def main() -> None:
    # The game gets no way to read from, or print into, the engine's socket.
    socket = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    requests, replies = open(socket, "rb"), open(os.dup(socket), "wb")  # noqa: SIM115

    package = sys.modules["harnesser_host"] = types.ModuleType("harnesser_host")
    package.__path__ = []
    for name, source in json.loads(requests.readline()):
        module = types.ModuleType(f"harnesser_host.{name}")
        module.__package__ = package.__name__
        sys.modules[module.__name__] = module
        setattr(package, name, module)
        exec(compile(source, f"<harnesser {name}>", "exec"), vars(module))
    package.server.serve(requests, replies)


main()
