"""A legal-move checker for IteratedTwoThirdsAverage-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.

[_], naming thousandths, is legal when:
- thousandths is at most 100000
"""

import random
import re
from functools import lru_cache

ACTION = re.compile(r"\[\s*(\d+(?:\.\d+)?)\s*\]")


def could_be_legal(thousandths):
    return thousandths <= 100000


def allows(thousandths):
    return True


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(*move)


def propose_action(board: str) -> str:
    for attempt in range(20_000):
        reach = random.choice([1, random.random()])
        action = "[" + numeral(draw(0, 100000, reach), unit=1000, places=1) + "]"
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
        thousandths = scaled(match[1], 1000)
        yield thousandths <= 100000, f"{match[1]} is over 100000"
    yield False, "it is not written as this game's actions are, such as [79.534]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        thousandths = scaled(match[1], 1000)
        if could_be_legal(thousandths):
            return allows, [thousandths]
    return None, []


def draw(low, high, reach):
    """A random number from the lowest share `reach` of the range."""
    return low + int(random.random() * reach * (high - low + 1))


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


def scaled(token, unit):
    """A decimal as a count of its smallest place. Further places only keep it from being whole."""
    whole, _, fraction = token.lstrip("+-").partition(".")
    places = len(str(unit)) - 1
    size = int(whole + fraction[:places].ljust(places, "0"))
    size += size % unit == 0 and fraction[places:].strip("0") != ""
    return -size if token[0] == "-" else size


def numeral(value, unit=1, places=0, point=0, width=1, plus=1e99):
    """`value` over `unit`, with at least `places` after any point and a sign from `plus` up."""
    sign = "-" if value < 0 else "+" * (value >= plus)
    whole, fraction = divmod(abs(value), unit)
    digits = str(unit + fraction)[1:].rstrip("0").ljust(places, "0")
    return f"{sign}{whole:0{width}}" + (f".{digits}" if fraction or point else "")
