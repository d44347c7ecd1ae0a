"""How long each long call takes to end after an interrupt."""

import os
import signal
import threading
import time

import harnesser

#: Seconds into each try. Each carries on from the last, so together they meet every stage.
MOMENTS = [0.1, 0.4, 1, 2, 3, 5, 8]
CHECKER = "is_legal_action = lambda board, action: True\npropose_action = lambda board: '[4]'"
CALLS = {
    "`synthesize`, `chess`": lambda: harnesser.synthesize("chess"),
    "`synthesize`, `Checkers-v0` as a policy": lambda: harnesser.synthesize(
        "Checkers-v0", "policy"
    ),
    "`synthesize`, `Sokoban-v0-medium`": lambda: harnesser.synthesize("Sokoban-v0-medium"),
    "`check`": lambda: harnesser.check("tictactoe", harnesser.Harness(CHECKER), steps=10**8),
    "`arena`": lambda: harnesser.arena("Othello-v0", ["mcts", "random"], matches=1000),
    "`sweep`": lambda: harnesser.sweep(["chess", "Chess-v0"], jobs=2),
}


def delay(call, moment):
    timer = threading.Timer(moment, os.kill, [os.getpid(), signal.SIGINT])
    due = time.monotonic() + moment
    timer.start()
    try:
        call()
    except KeyboardInterrupt:
        return time.monotonic() - due
    raise SystemExit("a call ended before it was interrupted")


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    print(f"| call | slowest of {len(MOMENTS)} interrupts |\n|---|---|")
    for name, call in CALLS.items():
        print(f"| {name} | {max(delay(call, moment) for moment in MOMENTS):.2f} s |", flush=True)
