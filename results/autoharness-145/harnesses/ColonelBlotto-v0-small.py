"""A legal-move checker for ColonelBlotto-v0-small (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[__ __] (with a list of any length), naming words1, words2, amounts, is legal when:
- all of words2 differ
- the sum of amounts is 20
"""

import random
import re
from functools import lru_cache

ACTION = re.compile(r"\[\s*((?i:[ABC])[\s:]*\d+(?:[\s,]*(?i:[ABC])[\s:]*\d+)*)\s*\]")
ACTION_LIST_1 = re.compile(r"(?:^|[\s,]*)((?i:[ABC]))[\s:]*(\d+)")


def could_be_legal(words1, words2, amounts):
    return all_different(words2) and sum(amounts) == 20


def allows(words1, words2, amounts):
    return True


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(*move)


def propose_action(board: str) -> str:
    for attempt in range(20_000):
        reach = random.choice([1, random.random()])
        action = "[" + " ".join(random.choice(["A", "B", "C"]) + str(draw(0, 20, reach)) for _ in range(draw(1, 3, random.random()))) + "]"
        if is_legal_action(board, action):
            return action
    return any_of([])


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        words1 = [each[1].lower() + str(int(each[2])) for each in ACTION_LIST_1.finditer(match[1])]
        words2 = [each[1].lower() for each in ACTION_LIST_1.finditer(match[1])]
        amounts = [int(each[2]) for each in ACTION_LIST_1.finditer(match[1])]
        yield all_different(words2), f"not all of {match[1]} differ"
        yield sum(amounts) == 20, f"the sum of {match[1]} is not 20"
    yield False, "it is not written as this game's actions are, such as [A20]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        words1 = [each[1].lower() + str(int(each[2])) for each in ACTION_LIST_1.finditer(match[1])]
        words2 = [each[1].lower() for each in ACTION_LIST_1.finditer(match[1])]
        amounts = [int(each[2]) for each in ACTION_LIST_1.finditer(match[1])]
        if could_be_legal(words1, words2, amounts):
            return allows, [words1, words2, amounts]
    return None, []


def all_different(values):
    return len(set(values)) == len(values)


def draw(low, high, reach):
    """A random number from the lowest share `reach` of the range."""
    return low + int(random.random() * reach * (high - low + 1))


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)
