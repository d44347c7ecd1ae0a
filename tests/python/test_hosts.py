"""The installed command, on games that crash or do not come back."""

import fcntl
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import harnesser
import pytest

COMMAND = [str(Path(sys.executable).with_name("harnesser")), "synth", "stuck.py:Stuck"]

STUCK = """\
import fcntl, subprocess, time

class Stuck:
    num_players = 1
    def reset(self, num_players, seed=None): pass
    def get_observation(self): return 0, "Say [go]."
    def step(self, action):
        {}
"""

DOORS = """\
import os, signal

class Doors:
    num_players = 1
    def reset(self, num_players, seed=None): self.turn = 1
    def get_observation(self): return 0, f"Round {{self.turn}}. Pick a door, [1] to [3]."
    def step(self, action):
        if action not in ("[1]", "[2]", "[3]"):
            return False, {{"invalid_move": "No such door."}}
        if action == "[2]" and self.turn == 3:
            {}
        self.turn += 1
        return self.turn > 5, {{}}
    def close(self): return {{0: 0}}, {{}}
"""


def synth_doors(folder, mishap, *options):
    (folder / "stuck.py").write_text(DOORS.format(mishap))
    command = [COMMAND[0], "synth", "stuck.py:Doors", "--out", "run", *options]
    environment = {**os.environ, "HARNESSER_GAME_TIMEOUT": "3"}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def test_a_crash_is_shown_with_its_action_and_traceback(tmp_path):
    done = synth_doors(tmp_path, "{}['<prize>']", "--iterations", "1", "--json")
    result = json.loads(done.stdout)
    assert [crash["action"] for crash in result["crashes"]] == ["[2]"] and result["crash_count"]
    page = (tmp_path / "run/report.html").read_text()
    assert "raised on `[2]`" in page and "&lt;prize&gt;" in page and "<prize>" not in page

    checked = harnesser.check(f"{tmp_path}/stuck.py:Doors", tmp_path / "run/harness.py", steps=50)
    (crash,) = checked.crashes
    assert (crash.action, crash.turn, len(crash.history)) == ("[2]", 3, 2)
    assert 'stuck.py", line 11, in step' in crash.traceback
    assert "raised on `[2]`" in str(checked) and "KeyError: '<prize>'" in str(checked)


@pytest.mark.parametrize(
    ("mishap", "gist"),
    [("signal.pause()", "hangs"), ("os.kill(os.getpid(), signal.SIGKILL)", "SIGKILL")],
)
def test_a_lost_host_names_the_action_and_the_position(tmp_path, mishap, gist):
    message = synth_doors(tmp_path, mishap).stderr.splitlines()[-1]
    assert gist in message
    assert re.search(r'on "\[2]" at turn 3 with seed \d+, after "\[\d]", "\[\d]"', message), message


def test_a_hanging_game_gets_one_message_with_the_line(tmp_path):
    (tmp_path / "stuck.py").write_text(STUCK.format("while True: time.sleep(1)"))
    environment = {**os.environ, "HARNESSER_GAME_TIMEOUT": "3"}
    done = subprocess.run(COMMAND, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 2
    (message,) = done.stderr.splitlines()
    assert "hangs" in message and "stuck.py, line 8" in message


def test_a_host_and_its_children_end_when_the_command_is_killed(tmp_path):
    # The lock is free only once the game, stuck inside C code, and its child are both gone.
    hold = (
        "lock = open('lock', 'w'); fcntl.flock(lock, fcntl.LOCK_EX); "
        "subprocess.Popen(['sleep', '100'], stdout=lock); open('held', 'w'); sum(range(10**11))"
    )
    (tmp_path / "stuck.py").write_text(STUCK.format(hold))
    with subprocess.Popen(COMMAND, cwd=tmp_path) as command:
        try:
            assert eventually((tmp_path / "held").exists)
            assert not is_free(tmp_path / "lock")
        finally:
            command.kill()
    assert eventually(lambda: is_free(tmp_path / "lock"))


def is_free(path):
    with open(path) as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
    return True


def eventually(condition):
    for _ in range(400):
        if condition():
            return True
        time.sleep(0.05)
    return False
