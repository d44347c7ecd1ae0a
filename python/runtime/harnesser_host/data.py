"""Notes the files that a game reads, since its rules may lie in them as well as in its code."""

import hashlib
import os
import sys
from typing import Any

#: Code is in the game's fingerprint, and the rest changes without any bearing on the game.
CODE = (".py", ".pyc")
SYSTEM = ("/proc/", "/sys/", "/dev/")
METADATA = (".dist-info", ".egg-info")


class Watcher:
    """A file's name is its path, from `home` if it lies below that."""

    def __init__(self, home: str) -> None:
        self.home = os.path.join(os.path.abspath(home), "")
        #: The digest of each file as the game first found it.
        self.read: dict[str, str] = {}
        #: A log or a cache is no part of the rules.
        self.written: set[str] = set()
        #: These count as written once they change.
        self.writable: set[str] = set()
        self.is_hashing = False

    def start(self) -> None:
        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event == "open":
                self._opened(arguments[0], arguments[2])
            elif event == "sqlite3.connect":
                self._opened(arguments[0], os.O_RDWR)
            elif event == "os.rename":
                self._opened(arguments[1], os.O_WRONLY)

        sys.addaudithook(hook)

    def digests(self, known: list[str]) -> tuple[dict[str, str], list[str]]:
        """Of the files read so far and those in `known`; and the files that were written."""
        self.written |= {name for name in self.writable if self._digest(name) != self.read[name]}
        others = {name: self._digest(name) for name in known if name not in self.read}
        return self.read | others, sorted(self.written)

    def _opened(self, file: object, flags: int) -> None:
        if self.is_hashing or not isinstance(file, str | bytes | os.PathLike):
            return
        path = os.path.abspath(os.fsdecode(file))
        if path.lower().endswith(CODE) or os.path.dirname(path).endswith(METADATA):
            return
        name = path.removeprefix(self.home)
        if name.startswith(SYSTEM):
            return
        if flags & (os.O_WRONLY | os.O_CREAT | os.O_TRUNC):
            self.written.add(name)
            return
        if name not in self.read:
            self.read[name] = self._digest(name)
        if flags & os.O_RDWR:
            self.writable.add(name)

    def _digest(self, name: str) -> str:
        path, digest = os.path.join(self.home, name), hashlib.sha256()
        # Reading a pipe would take its contents from the game.
        if not os.path.isfile(path):
            return ""
        self.is_hashing = True
        try:
            with open(path, "rb") as file:
                while block := file.read(1 << 20):
                    digest.update(block)
        except OSError:
            return ""
        finally:
            self.is_hashing = False
        return digest.hexdigest()
