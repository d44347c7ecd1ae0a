"""Handing the jobs of a sweep or a benchmark to an executor, Dask's included."""

import contextlib
import json
import os
import signal
import sys
import uuid
from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Executor, Future, wait
from tempfile import TemporaryDirectory
from typing import Any

from . import _native
from ._errors import HarnesserError, InterpreterError, UsageError
from ._folders import PathLike
from ._progress import Display, Silent, displayed
from ._shown import Views

#: A job that is lost this often probably kills its workers.
MOST_LOSSES = 3
POLL_SECONDS = 0.1
CONNECT_SECONDS = 10

#: The batches that this process has given up, by their tokens.
_abandoned: set[str] = set()


def finish(
    batch: _native.Batch, executor: Executor | None, width: int | None, display: Display
) -> tuple[dict[str, Any], Views]:
    """Runs every job, here unless there is an executor, and lets go of the batch's folder."""
    with contextlib.closing(batch):
        if executor is None:
            batch.run_here(width or 1, sys.executable, display)
        else:
            _run_on(executor, batch, width, display)
        result, *views = batch.result()
    return json.loads(result), Views(*views)


def _run_on(executor: Executor, batch: _native.Batch, width: int | None, display: Display) -> None:
    """Saves each job's result as it comes back, and sends a lost job out again."""
    waiting, token = deque(range(batch.begin(display))), uuid.uuid4().hex
    away: dict[Future[str], int] = {}
    losses: Counter[int] = Counter()
    try:
        while waiting or away:
            while waiting and (width is None or len(away) < width):
                job = waiting.popleft()
                try:
                    remote_job = batch.pack(job)
                except HarnesserError as error:
                    batch.give_up(job, str(error), display)
                else:
                    away[_submit(executor, remote_job, token)] = job
            wait(away, POLL_SECONDS, FIRST_COMPLETED)
            for future in [future for future in away if future.done()]:
                job = away.pop(future)
                loss = CancelledError() if future.cancelled() else future.exception()
                if loss is None:
                    batch.receive(job, future.result(), display)
                    continue
                losses[job] += 1
                if losses[job] < MOST_LOSSES:
                    waiting.append(job)
                else:
                    cause = f"the executor lost it {MOST_LOSSES} times, last to {loss!r}"
                    batch.give_up(job, cause, display)
            display.refresh()
    finally:
        if away:
            _abandoned.add(token)
        for future in away:
            future.cancel()


def _submit(executor: Executor, remote_job: str, token: str) -> Future[str]:
    try:
        return executor.submit(harnesser_job, remote_job, token)
    except Exception as error:
        raise InterpreterError(
            f"the executor takes no more work ({error}). The results so far are kept, and the same "
            "call resumes"
        ) from error


def harnesser_job(remote_job: str, token: str) -> str:
    """The worker's side. A worker that is one of the caller's own threads stops when it does."""

    class Lookout(Silent):
        def refresh(self) -> None:
            if token in _abandoned:
                raise CancelledError

    with TemporaryDirectory(prefix="harnesser-", ignore_cleanup_errors=True) as scratch:
        return _native.work_on(remote_job, scratch, sys.executable, Lookout())


@contextlib.contextmanager
def executor_of(executor: object, scheduler: PathLike | None) -> Iterator[Executor | None]:
    if executor is not None and scheduler is not None:
        raise UsageError("pass an executor or a scheduler, not both")
    cluster = None if scheduler is None else _dask(os.fspath(scheduler))
    with cluster or contextlib.nullcontext(executor) as found:
        if hasattr(found, "get_executor"):
            # Dask would otherwise answer a job that is sent again with its earlier failure.
            found = found.get_executor(pure=False)
        if found is not None and not hasattr(found, "submit"):
            raise UsageError(f"an executor needs a `submit` method, and {found!r:.80} has none")
        yield found  # type: ignore[misc]


@contextlib.contextmanager
def _dask(scheduler: str) -> Iterator[object]:
    try:
        from distributed import Client
    except ImportError as error:
        raise UsageError("a scheduler needs Dask: run `pip install 'harnesser[dask]'`") from error
    is_file = scheduler.endswith(".json")
    if is_file and not os.path.isfile(scheduler):
        raise UsageError(f"there is no scheduler file {scheduler}")
    place = {"scheduler_file" if is_file else "address": scheduler}
    try:
        client = Client(**place, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UsageError(f"cannot reach a Dask scheduler at {scheduler}: {error}") from error
    with contextlib.closing(client):
        yield client


def command(name: str, plan: str, scheduler: str) -> str | None:
    """`harnesser NAME --scheduler`. Gives the message of any error."""
    # A command that was started in the background inherits an ignored interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with executor_of(None, scheduler) as executor, displayed(True) as display:
            if name == "bench":
                batch = _native.Batch.bench(plan, [], None)
            else:
                batch = _native.Batch.sweep(plan, None, True)
            finish(batch, executor, json.loads(plan)["jobs"], display)
    except HarnesserError as error:
        return str(error)
    return None
