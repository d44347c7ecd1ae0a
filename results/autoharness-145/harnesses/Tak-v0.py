"""A legal-move checker for Tak-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[place \(\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
ACTION_MOVE = re.compile(r"\[move \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*(\w+(?:-\w+|\.\d+)*)\s*\]\}\]")
ACTION_MOVE_NAME_1 = re.compile(r"(?<!\w)(?:\w+(?:-\w+|\.\d+)*)(?!\w)")
ACTION_3 = re.compile(r"\[place \((\d+),(\d+)\) \{\(\s*(\d+)\s*,?\s*(\d+)\s*\): \[\s*([CFW])\s*(\d+)\s*\]\}\]")
ACTION_3_NAME_1 = re.compile(r"(?<!\w)[CFW]\d+(?!\w)")


def allows_1(cell, n1, word1, word2, n2):
    return False


def allows_move(top_cell1, top_cell2, n1, n2, name):
    return False


def allows_3(cell, n1, n2, n3, word1, word2, n4):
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
        lambda: "[place () {(" + str(draw(0, 3, reach)) + "," + str(draw(0, 5, reach)) + "): [" + random.choice(["C", "F", "W"]) + str(draw(0, 11, reach)) + "]}]",
        lambda: "[move (" + str(draw(0, 3, reach)) + "," + str(draw(0, 3, reach)) + ") {(" + str(draw(0, 3, reach)) + "," + str(draw(0, 3, reach)) + "): [" + shown(ACTION_MOVE_NAME_1, board, random.choice(["C0", "F1", "F0", "C1", "W0", "F10"])) + "]}]",
        lambda: "[place (" + str(draw(0, 400, reach)) + "," + str(draw(0, 400, reach)) + ") {(" + str(draw(0, 3, reach)) + "," + str(draw(0, 5, reach)) + "): [" + shown(ACTION_3_NAME_1, board, random.choice(["F", "W", "C"]) + str(draw(0, 10, reach))) + "]}]",
    ]
    random.shuffle(writers)
    for attempt in range(20_000):
        reach = random.choice([1, random.random()])
        action = writers[attempt // 100 % len(writers)]()
        if is_legal_action(board, action):
            return action
    return any_of([])


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    if match := ACTION_1.fullmatch(action.strip()):
        cell = nth_cell(int(match[2]), [range(3)] * 2, upward=True)
        n1 = int(match[1])
        word1 = match[3].lower() + str(int(match[4]))
        word2 = match[3].lower()
        n2 = int(match[4])
        yield False, "the game has never accepted such an action"
    if match := ACTION_MOVE.fullmatch(action.strip()):
        top_cell1 = (0, int(match[2]))
        top_cell2 = (0, int(match[4]))
        n1 = int(match[1])
        n2 = int(match[3])
        name = match[5]
        yield False, "the game has never accepted such an action"
    if match := ACTION_3.fullmatch(action.strip()):
        cell = nth_cell(int(match[4]), [range(3)] * 2, upward=True)
        n1 = int(match[1])
        n2 = int(match[2])
        n3 = int(match[3])
        word1 = match[5].lower() + str(int(match[6]))
        word2 = match[5].lower()
        n4 = int(match[6])
        yield False, "the game has never accepted such an action"
    yield False, "it is not written as this game's actions are, such as [place () {(0,0): [C0]}] or [move (1,0) {(1,1): [C1]}] or [place (86,60) {(0,3): [F0]}]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    if match := ACTION_1.fullmatch(action.strip()):
        cell = nth_cell(int(match[2]), [range(3)] * 2, upward=True)
        n1 = int(match[1])
        word1 = match[3].lower() + str(int(match[4]))
        word2 = match[3].lower()
        n2 = int(match[4])
        return allows_1, [cell, n1, word1, word2, n2]
    if match := ACTION_MOVE.fullmatch(action.strip()):
        top_cell1 = (0, int(match[2]))
        top_cell2 = (0, int(match[4]))
        n1 = int(match[1])
        n2 = int(match[3])
        name = match[5]
        return allows_move, [top_cell1, top_cell2, n1, n2, name]
    if match := ACTION_3.fullmatch(action.strip()):
        cell = nth_cell(int(match[4]), [range(3)] * 2, upward=True)
        n1 = int(match[1])
        n2 = int(match[2])
        n3 = int(match[3])
        word1 = match[5].lower() + str(int(match[6]))
        word2 = match[5].lower()
        n4 = int(match[6])
        return allows_3, [cell, n1, n2, n3, word1, word2, n4]
    return None, []


@cache
def all_moves():
    actions = [
        f"[place () {{({a},{b}): [{c}{d}]}}]"
        for a in range(6) for b in range(6) for c in ["C", "F", "W"] for d in range(17)
    ]
    return [(action, *parse(action)) for action in actions]


def reverse(step):
    return -step[0], -step[1]


def nth_cell(index, rows, upward=False):
    """The cell with this number, counting along the columns that each row has."""
    for row in sorted(range(len(rows)), reverse=upward):
        if 0 <= index < len(rows[row]):
            return row, rows[row][index]
        index -= len(rows[row])
    return -9, -9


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
