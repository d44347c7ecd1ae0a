"""Starts a process of ours. Its modules are the first line on the socket at standard input."""

import json
import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

PACKAGE = "harnesser_host"


class Sources:
    """Lets those modules be imported as one package."""

    def __init__(self, modules: list[tuple[str, str]]) -> None:
        self.sources = {PACKAGE: ""} | {f"{PACKAGE}.{name}": source for name, source in modules}

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        is_package = any(other.startswith(f"{name}.") for other in self.sources)
        spec = ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]
        return spec if name in self.sources else None

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        file = f"<harnesser {module.__name__.rpartition('.')[2]}>"
        exec(compile(self.sources[module.__name__], file, "exec"), vars(module))


def main() -> None:
    # Other code gets no way to read from, or print into, the engine's socket.
    socket = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    requests, replies = open(socket, "rb"), open(os.dup(socket), "wb")  # noqa: SIM115
    sys.meta_path.insert(0, Sources(json.loads(requests.readline())))
    import_module(f"{PACKAGE}.server").serve(requests, replies)


main()
