"""Where a model runs, in which precision, and whether it fits."""

import contextlib
from pathlib import Path
from typing import Any

import psutil
import torch
from transformers import AutoModelForCausalLM

from .faults import LESS_MEMORY, Refusal

GIGABYTE = 1e9
#: A container's limit, in either version of cgroups.
LIMITS = ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"]


def device() -> str:
    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else "cpu"


def precision(device: str) -> Any:
    """Half precision only where the hardware computes in it: emulated, it is the slower."""
    is_native = device == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    with contextlib.suppress(OSError):
        is_native |= device == "cpu" and "_bf16" in Path("/proc/cpuinfo").read_text()
    return torch.bfloat16 if is_native else torch.float32


def require_room(config: Any, device: str, dtype: Any) -> None:
    """Before the weights are fetched, and before the system would kill the process for them."""
    with torch.device("meta"):
        parameters = AutoModelForCausalLM.from_config(config).num_parameters()
    needed, free = parameters * dtype.itemsize, free_bytes(device)
    if needed > free:
        raise Refusal(
            f"there is too little memory: its weights take {needed / GIGABYTE:.1f} GB, and the "
            f"{device} has {free / GIGABYTE:.1f} GB free. {LESS_MEMORY}"
        )


def free_bytes(device: str) -> int:
    if device == "cuda":
        return int(torch.cuda.mem_get_info()[0])
    free: int = psutil.virtual_memory().available
    for limit in LIMITS:
        with contextlib.suppress(OSError, ValueError):
            free = min(free, int(Path(limit).read_text()) - psutil.Process().memory_info().rss)
    return free
