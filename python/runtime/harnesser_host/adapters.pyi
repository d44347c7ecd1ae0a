# The engine sends the package's own adapters to a host under this name.
from harnesser._adapters import *  # noqa: F403
