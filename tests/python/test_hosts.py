"""The installed command, on games that do not come back."""

import fcntl
import os
import subprocess
import sys
import time
from pathlib import Path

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
