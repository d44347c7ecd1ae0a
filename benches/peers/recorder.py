"""Appended to a harness, this writes down each call that a worker makes of it."""

import os
import pickle

CALLS = open(f"FOLDER_OF_CALLS/{os.getpid()}", "wb", buffering=0)  # noqa: SIM115
OWN = dict(globals())
last_board = None
depth = 0


def recording(name):
    def call(board, *action):
        global last_board, depth
        if depth == 0:
            CALLS.write(pickle.dumps((name, None if board is last_board else board, action)))
        last_board, depth = board, depth + 1
        try:
            return OWN[name](board, *action)
        finally:
            depth -= 1

    return call


is_legal_action = recording("is_legal_action")
legal_actions = recording("legal_actions")
propose_action = recording("propose_action")
