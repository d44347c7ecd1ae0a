"""A class or a function in a Python file."""

import difflib
import sys
import types
from pathlib import Path
from typing import Any

from .base import Unsupported


def from_file(path: Path, name: str, source: str | None) -> Any:
    """Without a `source` from the engine, the file is in an encoding that it must declare."""
    sys.path.insert(0, str(path.parent))
    # Pickling finds classes by module name, which must not displace a module in use.
    taken = path.stem in sys.modules or path.stem in sys.stdlib_module_names or "." in path.stem
    module = types.ModuleType("harnesser_game" if taken else path.stem)
    module.__file__, sys.modules[module.__name__] = str(path), module
    code = path.read_bytes() if source is None else source
    exec(compile(code, str(path), "exec", dont_inherit=True), vars(module))
    if name and hasattr(module, name):
        return getattr(module, name)

    home = module.__name__
    own = {k: v for k, v in vars(module).items() if getattr(v, "__module__", "") == home}
    games = [key for key, value in own.items() if hasattr(value, "step")]
    meant = [key for key in own if key.lower() == name.lower()] if name else games
    if len(meant) == 1:
        return own[meant[0]]
    nearest = difflib.get_close_matches(name, own, n=1) or games
    advice = f": did you mean `{path.name}:{nearest[0]}`?" if nearest else ""
    problem = f"the file defines no `{name}`" if name else "name its class after a colon"
    raise Unsupported(problem + advice if own else "the file defines no class or function")
