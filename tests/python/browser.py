"""Headless Chromium, a game that is full of markup, and a run with as large a tree as is wanted."""

import contextlib
import json
import random
import shutil
import sqlite3

from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
MARKUP = """</pre></template></script>'"><img src=x onerror="window.hit=1"><b>$x$ {{ 7*7 }}"""


class Loud:
    num_players = 1

    def reset(self, num_players, seed=None):
        self.turn = 0

    def get_observation(self):
        return 0, f"{MARKUP}\nSay [{self.turn}]."

    def step(self, action):
        if action != f"[{self.turn}]":
            return False, {"invalid_move": MARKUP}
        self.turn += 1
        return self.turn > 3, {}

    def close(self):
        return {0: 1}, {}


@contextlib.contextmanager
def chromium():
    quiet = ["background-networking", "component-update", "sync", "quic"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=CHROMIUM, args=[f"--disable-{feature}" for feature in quiet]
        )
        yield browser
        browser.close()


def grow(folder, size):
    """Adds made-up nodes to a stored run, each a few edits from its parent. Returns them all."""
    luck = random.Random(0)
    with contextlib.closing(sqlite3.connect(folder / "run.db")) as store, store:
        nodes = store.execute("SELECT node, code FROM nodes JOIN events ON id = event").fetchall()
        while (number := len(nodes)) < size:
            parent = luck.randrange(max(number - luck.choice([1, 5, size]), 0), number)
            lines = nodes[parent][1].splitlines()
            del lines[luck.randrange(len(lines))]
            lines.insert(luck.randrange(len(lines)), f"# the mark of node {number}")
            nodes.append((parent, "\n".join(lines) + "\n"))
            insert = "INSERT INTO events (run, kind, node, ticket) VALUES (1, 'added', ?, ?)"
            event = store.execute(insert, (parent, number)).lastrowid
            node = event, nodes[-1][1], f"edit {number}"
            store.execute("INSERT INTO nodes VALUES (?, 'llm', 0, ?, ?, NULL, 'null')", node)
            score = luck.betavariate(1 + 9 * number / size, 3)
            store.execute("INSERT INTO scores VALUES (?, ?, '{}', '[]')", (event, score))
            board = f"the board of node {number}\n" + "| . | X | O | . | . | X | . | O |\n" * 20
            failure = {"mistake": "false_accept", "board": board, "player": 0, "legal": False}
            failure |= {"feedback": "No.", "seed": number, "history": [], "privileged": False}
            store.executemany(
                "INSERT INTO counterexamples (event, record) VALUES (?, ?)",
                [(event, json.dumps({**failure, "action": f"[{cell}]"})) for cell in range(2)],
            )
    return nodes
