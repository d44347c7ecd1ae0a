"""A legal-move checker, learned by Harnesser from the game's answers.

[__ __ __], naming word1, n1, word2, n2, word3, n3, is legal when:
- the number of different values in word1, word2, word3 is 3
- the place of word3 in the alphabet is at most 2
- the place of word1 in the alphabet is at most 2
- the place of word2 in the alphabet is at most 2
- n1 plus n2 plus n3 is 20

[__ __], naming word1, n1, word2, n2, is legal when:
- word1 is not word2
- n1 plus n2 is 20
- the place of word1 in the alphabet is at most 2
- the place of word2 in the alphabet is at most 2

[__], naming word1, word2, n, is legal when:
- n is 20
- the place of word2 in the alphabet is at most 2
"""

import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[\s*([a-zA-Z])[\s:]*(\d+)[\s,]*([a-zA-Z])[\s:]*(\d+)[\s,]*([a-zA-Z])[\s:]*(\d+)\s*\]")
ACTION_2 = re.compile(r"\[\s*([a-zA-Z])[\s:]*(\d+)[\s,]*([a-zA-Z])[\s:]*(\d+)\s*\]")
ACTION_3 = re.compile(r"\[\s*([a-zA-Z])[\s:]*(\d+)\s*\]")


def could_be_legal_1(word1, n1, word2, n2, word3, n3):
    return (
        len(set([word1, word2, word3])) == 3
        and letter(word3) <= 2
        and letter(word1) <= 2
        and letter(word2) <= 2
        and n1 + n2 + n3 == 20
    )


def allows_1(word1, n1, word2, n2, word3, n3):
    return True


def could_be_legal_2(word1, n1, word2, n2):
    return word1 != word2 and n1 + n2 == 20 and letter(word1) <= 2 and letter(word2) <= 2


def allows_2(word1, n1, word2, n2):
    return True


def allows_3(word1, word2, n):
    return n == 20 and letter(word2) <= 2


def is_legal_action(board: str, action: str) -> bool:
    rule, move = parse(action)
    return rule is not None and rule(*move)


def propose_action(board: str) -> str:
    moves = all_moves()
    for _ in range(9 * len(moves)):
        action, rule, move = random.choice(moves)
        if rule(*move):
            return action
    for _ in range(20_000):
        actions, reach = [], random.choice([1, random.random()])
        drawn = [random.choice("ABC"), draw(0, 20, reach), random.choice("ABC"), draw(0, 20, reach), random.choice("ABC"), draw(0, 20, reach)]
        actions.append(f"[{drawn[0]}{drawn[1]} {drawn[2]}{drawn[3]} {drawn[4]}{drawn[5]}]")
        drawn = [random.choice("ABC"), draw(0, 20, reach), random.choice("ABC"), draw(0, 20, reach)]
        actions.append(f"[{drawn[0]}{drawn[1]} {drawn[2]}{drawn[3]}]")
        drawn = [random.choice("ABC"), draw(20, 20, reach)]
        actions.append(f"[{drawn[0]}{drawn[1]}]")
        if is_legal_action(board, action := random.choice(actions)):
            break
    return action


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_1.fullmatch(text):
        word1 = match[1].lower()
        n1 = int(match[2])
        word2 = match[3].lower()
        n2 = int(match[4])
        word3 = match[5].lower()
        n3 = int(match[6])
        if could_be_legal_1(word1, n1, word2, n2, word3, n3):
            return allows_1, [word1, n1, word2, n2, word3, n3]
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_2.fullmatch(text):
        word1 = match[1].lower()
        n1 = int(match[2])
        word2 = match[3].lower()
        n2 = int(match[4])
        if could_be_legal_2(word1, n1, word2, n2):
            return allows_2, [word1, n1, word2, n2]
    text = action.strip() if "[" in action else "[" + action.strip() + "]"
    if match := ACTION_3.fullmatch(text):
        word1 = match[1].lower() + match[2].lower()
        word2 = match[1].lower()
        n = int(match[2])
        return allows_3, [word1, word2, n]
    return None, []


@cache
def all_moves():
    actions = [f"[{a}{b} {c}{d}]" for a in "ABC" for b in range(21) for c in "ABC" for d in range(21)]
    actions += [f"[{a}{b}]" for a in "ABC" for b in range(20, 31)]
    moves = [(action, *parse(action)) for action in actions]
    return [move for move in moves if move[1]]


def letter(token):
    return ord(token.lower()) - ord("a")


def draw(low, high, reach):
    """A random number from the lowest share `reach` of the range."""
    return low + int(random.random() * reach * (high - low + 1))
