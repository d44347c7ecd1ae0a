"""Sweeps here, on executors, and on a real Dask cluster that is bound to loopback."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import asdict, replace
from multiprocessing import get_context
from pathlib import Path

import harnesser
import pytest
import scripted
from distributed import Client, LocalCluster

PILE = (Path(__file__).parents[1] / "cli/pile.py").read_text()


@pytest.fixture(scope="module")
def listing(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mes jeux é")
    (folder / "pile.py").write_text(PILE)
    (folder / "broken.py").write_text("raise OSError('out of order')")
    games = "\ufeffGame\r\nTicTacToe\r\npile.py:Pile\r\ntictactoe\r\nlights-out\r\nbroken.py:X\r\n"
    (folder / "games.csv").write_bytes(games.encode())
    return folder / "games.csv"


@pytest.fixture(scope="module")
def local(listing, tmp_path_factory):
    return harnesser.sweep(listing, tmp_path_factory.mktemp("local"), jobs=2, threads=1)


def timeless(rows):
    return [replace(row, seconds=None) for row in rows]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def test_a_local_sweep_reads_a_list_as_it_was_saved(local):
    table = local.to_pandas()
    assert list(table.status) == ["exact", "exact", "exact", "error"]
    assert list(table.id[:2]) == ["tictactoe", "pile.py:Pile"] and "out of order" in table.cause[3]
    assert local.harnesses["tictactoe"].is_legal_action(board_of("tictactoe"), "[4]")


def board_of(name):
    return harnesser.make(name).get_observation()[1]


@pytest.mark.thorough
def test_dask_gives_the_same_rows_and_loses_none_with_a_worker(listing, local, tmp_path):
    with (
        LocalCluster(n_workers=2, **scripted.ON_LOOPBACK) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        arguments = "--out", tmp_path, "--scheduler", cluster.scheduler_address, "--json"
        command = scripted.start("sweep", "--suite", listing, *arguments)

        def process_if_busy(dask_worker):
            return dask_worker.state.executing_count and os.getpid()

        victim = wait_until(lambda: max(client.run(process_if_busy).values()))
        os.kill(victim, signal.SIGKILL)
        output, errors = command.communicate()
        assert command.returncode == 1 and "[4/4]" in errors, errors
        rows = [{**row, "seconds": None} for row in json.loads(output)["rows"]]
        assert rows == [asdict(row) for row in timeless(local.rows)]

        # The run folders came back whole, so nothing is learned again.
        before = (tmp_path / "tictactoe/run.db").read_bytes()
        again = harnesser.sweep("tictactoe", tmp_path, executor=client)
        assert [asdict(row) for row in again.rows] == json.loads(output)["rows"]
        assert (tmp_path / "tictactoe/run.db").read_bytes() == before
        assert again.harnesses["lights-out"].source == local.harnesses["lights-out"].source


def test_a_job_takes_its_game_along_and_is_sent_again_if_it_is_lost(listing, local, tmp_path):
    game = tmp_path / "pile.py"
    shutil.copy(listing.with_name("pile.py"), game)

    class Elsewhere(ThreadPoolExecutor):
        """Its worker cannot see the file, and is lost twice."""

        losses = 2

        def submit(self, *call):
            self.losses -= 1
            if self.losses >= 0:
                return super().submit(lambda: 1 / 0)
            game.unlink()
            return super().submit(*call)

    with Elsewhere() as executor:
        (row,) = harnesser.sweep(game, executor=executor).rows
    assert (row.status, row.probes) == ("exact", local.rows[1].probes)


def test_an_executor_that_fails_costs_a_row_or_says_so(local, tmp_path):
    class Cancelling:
        def submit(self, *call):
            future = Future()
            future.cancel()
            return future

    (row,) = harnesser.sweep({"Nim": "Nim-v0"}, tmp_path, executor=Cancelling()).rows
    assert (row.id, row.status) == ("Nim", "error") and "lost it 3 times" in row.cause
    rows = local.report_path.with_name("rows.csv")
    before = rows.read_text()
    with pytest.raises(harnesser.InterpreterError, match="earlier row is kept"):
        harnesser.sweep("tictactoe", rows.parent, executor=Cancelling())
    assert rows.read_text() == before
    with ThreadPoolExecutor() as closed:
        pass
    with pytest.raises(harnesser.InterpreterError, match="takes no more work"):
        harnesser.sweep("nim", executor=closed)


def test_a_function_for_a_model_reaches_a_process_pool():
    reply = scripted.file(scripted.RIGHT)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        swept = harnesser.sweep(
            ["tictactoe"], executor=pool, model=lambda prompt: reply, refiner="llm", trusted=True
        )
    assert swept.rows[0].tokens and swept.report_path is None
    assert swept.harnesses["tictactoe"].source.strip() == scripted.RIGHT.strip()


@pytest.mark.parametrize(
    ("arguments", "gist"),
    [
        ({}, "at least one game"),
        ({"games": "absent.txt"}, "cannot read the list of games `absent.txt`"),
        ({"games": [lambda: 1, lambda: 2]}, "would share the run folder"),
        ({"games": [harnesser.make("nim", piles=n) for n in (2, 3)]}, "a dict names them"),
        ({"games": "nim", "executor": 2}, "needs a `submit` method"),
        ({"games": "nim", "scheduler": "absent.json"}, "no scheduler file"),
    ],
)
def test_bad_sweeps_are_refused(arguments, gist):
    with pytest.raises(harnesser.UsageError, match=gist):
        harnesser.sweep(**arguments)


def test_a_scheduler_without_dask_names_the_extra(tmp_path):
    (tmp_path / "distributed.py").write_text("raise ImportError")
    line = ["-m", "harnesser", "sweep", "nim", "--out", "out", "--scheduler", "127.0.0.1:1"]
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, *line], cwd=tmp_path, env=environment, capture_output=True
    )
    assert done.returncode == 2 and done.stderr.count(b"\n") == 1
    assert b"harnesser[dask]" in done.stderr and not (tmp_path / "out").exists()
