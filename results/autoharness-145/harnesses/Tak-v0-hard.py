"""A legal-move checker for Tak-v0-hard (2 players).

Harnesser 0.1.0 learned it from the game's answers.
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[place \(\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
ACTION_1_NAME_1 = re.compile(r"(?<!\w)[CFW]\d+(?!\w)")
ACTION_2 = re.compile(r"\[move \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*(\w+(?:-\w+|\.\d+)*)\s*\]\}\]")
ACTION_2_NAME_1 = re.compile(r"(?<!\w)(?:\w+(?:-\w+|\.\d+)*)(?!\w)")
ACTION_3 = re.compile(r"\[place \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
ACTION_3_NAME_1 = re.compile(r"(?<!\w)[CFW]\d+(?!\w)")
ACTION_4 = re.compile(r"\[move \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*(\w+(?:-\w+|\.\d+)*)\s*,\s*(\w+(?:-\w+|\.\d+)*)\s*\]\}\]")
ACTION_4_NAME_1 = re.compile(r"(?<!\w)(?:\w+(?:-\w+|\.\d+)*)(?!\w)")
ACTION_4_NAME_2 = re.compile(r"(?<!\w)(?:\w+(?:-\w+|\.\d+)*)(?!\w)")


def allows_1(n1, n2, word1, word2, n3):
    return False


def allows_2(n1, n2, n3, n4, name):
    return False


def allows_3(n1, n2, n3, n4, word1, word2, n5):
    return False


def allows_4(cell, n1, n2, name1, name2):
    return False


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(*move)


def propose_action(board: str) -> str:
    moves = all_moves()
    for _ in range(9 * len(moves)):
        action, rule, move = random.choice(moves)
        if rule(*move):
            return action
    writers = [
        lambda: "[place () {(" + str(draw(0, 5, reach)) + "," + str(draw(0, 5, reach)) + "): [" + shown(ACTION_1_NAME_1, board, random.choice(["C", "F", "W"]) + str(draw(0, 31, reach))) + "]}]",
        lambda: "[move (" + str(draw(0, 5, reach)) + "," + str(draw(0, 5, reach)) + ") {(" + str(draw(0, 5, reach)) + "," + str(draw(0, 5, reach)) + "): [" + shown(ACTION_2_NAME_1, board, random.choice(["C0", "C1", "F1", "F0", "F31", "W0", "F10"])) + "]}]",
        lambda: "[place (" + str(draw(0, 400, reach)) + "," + str(draw(0, 400, reach)) + ") {(" + str(draw(0, 5, reach)) + "," + str(draw(0, 5, reach)) + "): [" + shown(ACTION_3_NAME_1, board, random.choice(["F", "W", "C"]) + str(draw(0, 31, reach))) + "]}]",
        lambda: "[move (" + str(draw(0, 5, reach)) + "," + str(draw(0, 23, reach)) + ") {(" + str(draw(0, 5, reach)) + "," + str(draw(0, 5, reach)) + "): [" + shown(ACTION_4_NAME_1, board, random.choice(["C0", "C1", "F1", "F0", "F31"])) + ", " + shown(ACTION_4_NAME_2, board, random.choice(["F0", "F1", "F31", "F10"])) + "]}]",
    ]
    random.shuffle(writers)
    for attempt in range(20_000):
        reach = random.choice([1, random.random()])
        action = writers[attempt // 100 % len(writers)]()
        if is_legal_action(board, action):
            return action
    return any_of([])


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    if match := ACTION_1.fullmatch(action.strip()):
        n1 = int(match[1])
        n2 = int(match[2])
        word1 = match[3].lower() + str(int(match[4]))
        word2 = match[3].lower()
        n3 = int(match[4])
        return allows_1, [n1, n2, word1, word2, n3]
    if match := ACTION_2.fullmatch(action.strip()):
        n1 = int(match[1])
        n2 = int(match[2])
        n3 = int(match[3])
        n4 = int(match[4])
        name = match[5]
        return allows_2, [n1, n2, n3, n4, name]
    if match := ACTION_3.fullmatch(action.strip()):
        n1 = int(match[1])
        n2 = int(match[2])
        n3 = int(match[3])
        n4 = int(match[4])
        word1 = match[5].lower() + str(int(match[6]))
        word2 = match[5].lower()
        n5 = int(match[6])
        return allows_3, [n1, n2, n3, n4, word1, word2, n5]
    if match := ACTION_4.fullmatch(action.strip()):
        cell = (5 - int(match[1]), int(match[2]) + 20)
        n1 = int(match[3])
        n2 = int(match[4])
        name1 = match[5]
        name2 = match[6]
        return allows_4, [cell, n1, n2, name1, name2]
    return None, []


@cache
def all_moves():
    actions = [
        f"[place () {{({a},{b}): [{c}{d}]}}]"
        for a in range(8) for b in range(8) for c in ["C", "F", "W"] for d in range(47)
    ]
    return [(action, *parse(action)) for action in actions]


def draw(low, high, reach):
    """A random number from the lowest share `reach` of the range."""
    return low + int(random.random() * reach * (high - low + 1))


def shown(name, board, otherwise):
    """One of the names near the end of the text, as a rule."""
    names = name.findall(board[-600:])
    return random.choice(names) if names and random.random() < 0.9 else otherwise


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
