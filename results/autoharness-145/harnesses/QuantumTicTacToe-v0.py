"""A legal-move checker for QuantumTicTacToe-v0 (2 players).

Harnesser 0.1.0 learned it from the game's answers.
"""

import itertools
import random
import re
from functools import cache, lru_cache

ACTION = re.compile(r"\[ *(\d+),(\d+) *\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "QuantumTicTacToe-v0 (2 players)"
TURN = re.compile(r"(?m)^Your symbol is '(X|O)', and your move numbers are always (odd|even) \(e\.")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows(board, n1, n2):
    return (
        len(SUPERPOSITION_RESOLVED_CELL(board)) != 8
        and len(SUPERPOSITION_RESOLVED_CELL(board, ANY, str(n1))) <= 2
        and len(PLAYED(board, ANY, str(n1))) != 4
        and len(PLAYER_PLACED_THEIR(board, ANY, ANY, str(n1))) != 6
        and len(FACT_6(board, ANY, str(n1))) != 17
        and item(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n1)), n1) != "0"
        and (n1 != number(PLAYED(board, LAST)) or len(FACT_18(board)) <= 1)
        and (
            len(PLAYED(board, ANY, str(n1))) <= 1
            or sum(numbers(PLAYED(board, ALL, str(n1)))) != 0
        )
        and (
            n1 != number(item(SUPERPOSITION_RESOLVED_CELL(board, ANY, ALL), n1))
            or item(SUPERPOSITION_RESOLVED_CELL(board, ALL), n1) != "0"
        )
        and (
            n1 != 5
            or number(SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), LAST)) <= 1
        )
        and (
            n1 != 4
            or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), ALL))) <= 2
        )
        and (
            n1 != 7
            or number(SUPERPOSITION_RESOLVED_CELL_2(board, LAST, str(1 - number(side_of(board))))) <= 1
        )
        and (
            not SUPERPOSITION_RESOLVED_CELL(board, ANY, str(n1), side_of(board))
            or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n1), side_of(board)))) != 0
        )
        and (
            n1 != 4
            or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(1 - number(side_of(board)))))) != 1
        )
        and n1 != n2
        and n1 <= 8
        and n2 <= 8
        and len(SUPERPOSITION_RESOLVED_CELL(board, ANY, str(n2))) <= 2
        and len(PLAYED(board, str(n1), str(n2))) <= 1
        and item(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2)), n2) != "0"
        and item(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2)), n1) != "0"
        and len(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2))) <= sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2))))
        and len(SUPERPOSITION_RESOLVED_CELL_2(board, ALL, str(n2))) <= sum(numbers(SUPERPOSITION_RESOLVED_CELL_2(board, ALL, str(n2))))
        and len(PLAYED(board, str(n2), str(1 - number(side_of(board))))) <= 1
        and len(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2), side_of(board))) <= sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2), side_of(board))))
        and (n1 + n2 <= 12 or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL))) <= 5)
        and (
            n2 != 5
            or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), ALL))) <= 1
        )
        and (
            n2 != 4
            or number(SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), LAST)) != 1
        )
        and (
            n2 != 7
            or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(1 - number(side_of(board)))))) <= 1
        )
        and (
            n2 != 4
            or number(SUPERPOSITION_RESOLVED_CELL(board, LAST, str(1 - number(side_of(board))))) != 1
        )
        and (
            number(FACT_5(board, ANY, str(n2), LAST)) <= 2
            or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(1 - number(side_of(board)))))) <= 2
        )
        and (
            (
                not PLAYED(board, ANY, str(n1)) and len(PLAYED(board, str(n1))) <= 1
                and not PLAYED(board, str(n2)) and len(PLAYED(board, ANY, str(n2))) <= 1
            )
            or not SUPERPOSITION_RESOLVED_CELL(board)
            or (
                not PLAYED(board, str(n1)) and len(PLAYED(board, ANY, str(n1))) <= 1
                and n2 <= number(item(FACT_5(board, ANY, ALL), n2))
                and not SUPERPOSITION_RESOLVED_CELL_2(board, ANY, str(n2), side_of(board))
            )
            or (
                sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ANY, ALL))) <= 1
                and number(FACT_5(board, str(n2), LAST)) == number(FACT_5(board, str(n1), LAST))
            )
            or (
                len(SUPERPOSITION_RESOLVED_CELL(board)) != 4
                and len(PLAYED(board, str(n1))) != 3
                and n1 == number(PLAYED(board, LAST, str(n2)))
                and number(PLAYED(board, str(n2), LAST)) <= number(PLAYER_PLACED_THEIR(board, ANY, str(n2), LAST))
            )
            or (
                len(PLAYED(board, str(n1))) <= 1 and FACT_9(board, ANY, LAST) != "4a"
                and item(PLAYER_PLACED_THEIR(board, ANY, ANY, ALL), n1) != "0"
                and n1 <= number(item(PLAYED(board, ALL), n2))
                and number(PLAYED(board, str(n2), LAST)) != 4
                and number(FACT_5(board, ANY, str(n2), LAST)) != number(FACT_5(board, ANY, str(n1), LAST))
                and item(PLAYER_PLACED_THEIR(board, ANY, ANY, ALL), n2) != "0"
            )
            or (
                n1 <= number(item(PLAYED(board, ALL), n1))
                and PLAYED(board, str(n1), str(n2))
                and n2 <= number(item(FACT_5(board, ANY, ALL), n2))
            )
            or (
                FACT_10(board)
                and number(FACT_5(board, ANY, str(n1), LAST)) == number(SUPERPOSITION_RESOLVED_CELL(board, str(n1), LAST))
                and item(FACT_9(board, ALL), n1) == item(FACT_12(board, ALL), n1)
                and sum(numbers(PLAYER_PLACED_THEIR(board, ANY, str(1 - number(side_of(board))), ALL))) > 2
                and n1 + n2 != 9 and number(PLAYED(board, str(n1), LAST)) <= n2
            )
        )
    )


def is_legal_action(board: str, action: str) -> bool:
    require_readable(board)
    rule, move = parse(action)
    return bool(rule is not None and rule(board, *move))


def legal_actions(board: str) -> list[str]:
    require_readable(board)
    return [action for action, rule, move in all_moves() if rule(board, *move)]


def all_actions() -> list[str]:
    return list(dict.fromkeys(move[0] for move in all_moves()))


def propose_action(board: str) -> str:
    require_readable(board)
    hits = (it for it, rule, move in random.choices(all_moves(), k=32) if rule(board, *move))
    return next(hits, "") or any_of(legal_actions(board))


@lru_cache(maxsize=64)
def require_readable(board):
    if not (found := TURN.search(board)) or [*map(plain, found.groups())] not in [["o", "even"], ["x", "odd"]]:
        raise unreadable("a line like “Your symbol is '_', and your move numbers are always _ (e.” that names the side to move as (o, even) or (x, odd)")
    if not FACT_5(board):
        raise unreadable("a line like “[_] [_] [_]”")


def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)


def conditions(board, action):
    """Whether the action meets each condition, and what to say if it does not."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        n1, n2 = int(match[1]), int(match[2])
        yield len(SUPERPOSITION_RESOLVED_CELL(board)) != 8, "how often the text says “[GAME] Superposition resolved. Cell (_, _) is now _.” is 8"
        yield len(SUPERPOSITION_RESOLVED_CELL(board, ANY, str(n1))) <= 2, f"how often the text says “[GAME] Superposition resolved. Cell (_, {n1}) is now _.” is over 2"
        yield len(PLAYED(board, ANY, str(n1))) != 4, f"how often the text says “[Player 0] played _ {n1}” is 4"
        yield len(PLAYER_PLACED_THEIR(board, ANY, ANY, str(n1))) != 6, f"how often the text says “[GAME] Player _ placed their symbol in a superposition between cells (_, {n1})” is 6"
        yield len(FACT_6(board, ANY, str(n1))) != 17, f"how often the text says “[GAME] _ {n1}” is 17"
        yield item(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n1)), n1) != "0", f"item {n1} of the ?s in all “[GAME] Superposition resolved. Cell (?, {n1}) is now _.” is “0”"
        yield (n1 != number(PLAYED(board, LAST)) or len(FACT_18(board)) <= 1), f"{n1} is the {PLAYED(board, LAST) or '?'} in “[Player 0] played {PLAYED(board, LAST) or '?'} _”, and how often the text says “[GAME] _ _” is over 1"
        yield (len(PLAYED(board, ANY, str(n1))) <= 1 or sum(numbers(PLAYED(board, ALL, str(n1)))) != 0), f"how often the text says “[Player 0] played _ {n1}” is over 1, and the sum of the ?s in all “[Player 0] played ? {n1}” is 0"
        yield (n1 != number(item(SUPERPOSITION_RESOLVED_CELL(board, ANY, ALL), n1)) or item(SUPERPOSITION_RESOLVED_CELL(board, ALL), n1) != "0"), f"{n1} is item {n1} of the ?s in all “[GAME] Superposition resolved. Cell (_, ?) is now _.”, and item {n1} of the ?s in all “[GAME] Superposition resolved. Cell (?, _) is now _.” is “0”"
        yield (n1 != 5 or number(SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), LAST)) <= 1), f"{n1} is not allowed as part 1 of this action, and the {SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), LAST) or '?'} in “[GAME] Superposition resolved. Cell (1 minus the side to move, {SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), LAST) or '?'}) is now _.” is over 1"
        yield (n1 != 4 or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), ALL))) <= 2), f"{n1} is not allowed as part 1 of this action, and the sum of the ?s in all “[GAME] Superposition resolved. Cell (1 minus the side to move, ?) is now _.” is over 2"
        yield (n1 != 7 or number(SUPERPOSITION_RESOLVED_CELL_2(board, LAST, str(1 - number(side_of(board))))) <= 1), f"{n1} is not allowed as part 1 of this action, and the {SUPERPOSITION_RESOLVED_CELL_2(board, LAST, str(1 - number(side_of(board)))) or '?'} in “[GAME] Superposition resolved. Cell ({SUPERPOSITION_RESOLVED_CELL_2(board, LAST, str(1 - number(side_of(board)))) or '?'}, 1 minus the side to move) is now _.” is over 1"
        yield (not SUPERPOSITION_RESOLVED_CELL(board, ANY, str(n1), side_of(board)) or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n1), side_of(board)))) != 0), f"the text says “[GAME] Superposition resolved. Cell (_, {n1}) is now the side to move.”, and the sum of the ?s in all “[GAME] Superposition resolved. Cell (?, {n1}) is now the side to move.” is 0"
        yield (n1 != 4 or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(1 - number(side_of(board)))))) != 1), f"{n1} is not allowed as part 1 of this action, and the sum of the ?s in all “[GAME] Superposition resolved. Cell (?, 1 minus the side to move) is now _.” is 1"
        yield n1 != n2, f"{n1} is named twice"
        yield n1 <= 8, f"{n1} is over 8"
        yield n2 <= 8, f"{n2} is over 8"
        yield len(SUPERPOSITION_RESOLVED_CELL(board, ANY, str(n2))) <= 2, f"how often the text says “[GAME] Superposition resolved. Cell (_, {n2}) is now _.” is over 2"
        yield len(PLAYED(board, str(n1), str(n2))) <= 1, f"how often the text says “[Player 0] played {n1} {n2}” is over 1"
        yield item(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2)), n2) != "0", f"item {n2} of the ?s in all “[GAME] Superposition resolved. Cell (?, {n2}) is now _.” is “0”"
        yield item(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2)), n1) != "0", f"item {n1} of the ?s in all “[GAME] Superposition resolved. Cell (?, {n2}) is now _.” is “0”"
        yield len(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2))) <= sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2)))), f"the number of the ?s in all “[GAME] Superposition resolved. Cell (?, {n2}) is now _.” is over the sum of the ?s in all “[GAME] Superposition resolved. Cell (?, {n2}) is now _.”"
        yield len(SUPERPOSITION_RESOLVED_CELL_2(board, ALL, str(n2))) <= sum(numbers(SUPERPOSITION_RESOLVED_CELL_2(board, ALL, str(n2)))), f"the number of the ?s in all “[GAME] Superposition resolved. Cell (?, {n2}) is now _.” is over the sum of the ?s in all “[GAME] Superposition resolved. Cell (?, {n2}) is now _.”"
        yield len(PLAYED(board, str(n2), str(1 - number(side_of(board))))) <= 1, f"how often the text says “[Player 0] played {n2} 1 minus the side to move” is over 1"
        yield len(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2), side_of(board))) <= sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(n2), side_of(board)))), f"the number of the ?s in all “[GAME] Superposition resolved. Cell (?, {n2}) is now the side to move.” is over the sum of the ?s in all “[GAME] Superposition resolved. Cell (?, {n2}) is now the side to move.”"
        yield (n1 + n2 <= 12 or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL))) <= 5), f"{n1} plus {n2} is over 12, and the sum of the ?s in all “[GAME] Superposition resolved. Cell (?, _) is now _.” is over 5"
        yield (n2 != 5 or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), ALL))) <= 1), f"{n2} is not allowed as part 2 of this action, and the sum of the ?s in all “[GAME] Superposition resolved. Cell (1 minus the side to move, ?) is now _.” is over 1"
        yield (n2 != 4 or number(SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), LAST)) != 1), f"{n2} is not allowed as part 2 of this action, and the {SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), LAST) or '?'} in “[GAME] Superposition resolved. Cell (1 minus the side to move, {SUPERPOSITION_RESOLVED_CELL(board, str(1 - number(side_of(board))), LAST) or '?'}) is now _.” is 1"
        yield (n2 != 7 or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(1 - number(side_of(board)))))) <= 1), f"{n2} is not allowed as part 2 of this action, and the sum of the ?s in all “[GAME] Superposition resolved. Cell (?, 1 minus the side to move) is now _.” is over 1"
        yield (n2 != 4 or number(SUPERPOSITION_RESOLVED_CELL(board, LAST, str(1 - number(side_of(board))))) != 1), f"{n2} is not allowed as part 2 of this action, and the {SUPERPOSITION_RESOLVED_CELL(board, LAST, str(1 - number(side_of(board)))) or '?'} in “[GAME] Superposition resolved. Cell ({SUPERPOSITION_RESOLVED_CELL(board, LAST, str(1 - number(side_of(board)))) or '?'}, 1 minus the side to move) is now _.” is 1"
        yield (number(FACT_5(board, ANY, str(n2), LAST)) <= 2 or sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ALL, str(1 - number(side_of(board)))))) <= 2), f"the {FACT_5(board, ANY, str(n2), LAST) or '?'} in “[_] [{n2}] [{FACT_5(board, ANY, str(n2), LAST) or '?'}]” is over 2, and the sum of the ?s in all “[GAME] Superposition resolved. Cell (?, 1 minus the side to move) is now _.” is over 2"
        yield nearest(
            [(not PLAYED(board, ANY, str(n1)), f"the text says “[Player 0] played _ {n1}”"),
             (len(PLAYED(board, str(n1))) <= 1, f"how often the text says “[Player 0] played {n1} _” is over 1"),
             (not PLAYED(board, str(n2)), f"the text says “[Player 0] played {n2} _”"),
             (len(PLAYED(board, ANY, str(n2))) <= 1, f"how often the text says “[Player 0] played _ {n2}” is over 1")],
            [(not SUPERPOSITION_RESOLVED_CELL(board), "the text says “[GAME] Superposition resolved. Cell (_, _) is now _.”")],
            [(not PLAYED(board, str(n1)), f"the text says “[Player 0] played {n1} _”"),
             (len(PLAYED(board, ANY, str(n1))) <= 1, f"how often the text says “[Player 0] played _ {n1}” is over 1"),
             (n2 <= number(item(FACT_5(board, ANY, ALL), n2)), f"{n2} is over item {n2} of the ?s in all “[_] [?] [_]”"),
             (not SUPERPOSITION_RESOLVED_CELL_2(board, ANY, str(n2), side_of(board)), f"the text says “[GAME] Superposition resolved. Cell (_, {n2}) is now the side to move.”")],
            [(sum(numbers(SUPERPOSITION_RESOLVED_CELL(board, ANY, ALL))) <= 1, "the sum of the ?s in all “[GAME] Superposition resolved. Cell (_, ?) is now _.” is over 1"),
             (number(FACT_5(board, str(n2), LAST)) == number(FACT_5(board, str(n1), LAST)), f"the {FACT_5(board, str(n2), LAST) or '?'} in “[{n2}] [{FACT_5(board, str(n2), LAST) or '?'}] [_]” is not the {FACT_5(board, str(n1), LAST) or '?'} in “[{n1}] [{FACT_5(board, str(n1), LAST) or '?'}] [_]”" if FACT_5(board, str(n2)) else f"the text does not say “[{n2}] [_] [_]”")],
            [(len(SUPERPOSITION_RESOLVED_CELL(board)) != 4, "how often the text says “[GAME] Superposition resolved. Cell (_, _) is now _.” is 4"),
             (len(PLAYED(board, str(n1))) != 3, f"how often the text says “[Player 0] played {n1} _” is 3"),
             (n1 == number(PLAYED(board, LAST, str(n2))), f"{n1} is not the {PLAYED(board, LAST, str(n2)) or '?'} in “[Player 0] played {PLAYED(board, LAST, str(n2)) or '?'} {n2}”" if PLAYED(board, ANY, str(n2)) else f"the text does not say “[Player 0] played _ {n2}”"),
             (number(PLAYED(board, str(n2), LAST)) <= number(PLAYER_PLACED_THEIR(board, ANY, str(n2), LAST)), f"the {PLAYED(board, str(n2), LAST) or '?'} in “[Player 0] played {n2} {PLAYED(board, str(n2), LAST) or '?'}” is over the {PLAYER_PLACED_THEIR(board, ANY, str(n2), LAST) or '?'} in “[GAME] Player _ placed their symbol in a superposition between cells ({n2}, {PLAYER_PLACED_THEIR(board, ANY, str(n2), LAST) or '?'})”" if PLAYED(board, str(n2)) else f"the text does not say “[Player 0] played {n2} _”")],
            [(len(PLAYED(board, str(n1))) <= 1, f"how often the text says “[Player 0] played {n1} _” is over 1"),
             (FACT_9(board, ANY, LAST) != "4a", f"the {FACT_9(board, ANY, LAST) or '?'} in “_ {FACT_9(board, ANY, LAST) or '?'} / _” is “4a”"),
             (item(PLAYER_PLACED_THEIR(board, ANY, ANY, ALL), n1) != "0", f"item {n1} of the ?s in all “[GAME] Player _ placed their symbol in a superposition between cells (_, ?)” is “0”"),
             (n1 <= number(item(PLAYED(board, ALL), n2)), f"{n1} is over item {n2} of the ?s in all “[Player 0] played ? _”"),
             (number(PLAYED(board, str(n2), LAST)) != 4, f"the {PLAYED(board, str(n2), LAST) or '?'} in “[Player 0] played {n2} {PLAYED(board, str(n2), LAST) or '?'}” is 4" if PLAYED(board, str(n2)) else f"the text does not say “[Player 0] played {n2} _”"),
             (number(FACT_5(board, ANY, str(n2), LAST)) != number(FACT_5(board, ANY, str(n1), LAST)), f"the {FACT_5(board, ANY, str(n2), LAST) or '?'} in “[_] [{n2}] [{FACT_5(board, ANY, str(n2), LAST) or '?'}]” is the {FACT_5(board, ANY, str(n1), LAST) or '?'} in “[_] [{n1}] [{FACT_5(board, ANY, str(n1), LAST) or '?'}]”" if FACT_5(board, ANY, str(n2)) else f"the text does not say “[_] [{n2}] [_]”"),
             (item(PLAYER_PLACED_THEIR(board, ANY, ANY, ALL), n2) != "0", f"item {n2} of the ?s in all “[GAME] Player _ placed their symbol in a superposition between cells (_, ?)” is “0”")],
            [(n1 <= number(item(PLAYED(board, ALL), n1)), f"{n1} is over item {n1} of the ?s in all “[Player 0] played ? _”"),
             (PLAYED(board, str(n1), str(n2)), f"the text does not say “[Player 0] played {n1} {n2}”"),
             (n2 <= number(item(FACT_5(board, ANY, ALL), n2)), f"{n2} is over item {n2} of the ?s in all “[_] [?] [_]”")],
            [(FACT_10(board), "the text does not say “_ / _ _ / _”"),
             (number(FACT_5(board, ANY, str(n1), LAST)) == number(SUPERPOSITION_RESOLVED_CELL(board, str(n1), LAST)), f"the {FACT_5(board, ANY, str(n1), LAST) or '?'} in “[_] [{n1}] [{FACT_5(board, ANY, str(n1), LAST) or '?'}]” is not the {SUPERPOSITION_RESOLVED_CELL(board, str(n1), LAST) or '?'} in “[GAME] Superposition resolved. Cell ({n1}, {SUPERPOSITION_RESOLVED_CELL(board, str(n1), LAST) or '?'}) is now _.”" if FACT_5(board, ANY, str(n1)) else f"the text does not say “[_] [{n1}] [_]”"),
             (item(FACT_9(board, ALL), n1) == item(FACT_12(board, ALL), n1), f"item {n1} of the ?s in all “? _ / _” is not item {n1} of the ?s in all “? / _ _ _”"),
             (sum(numbers(PLAYER_PLACED_THEIR(board, ANY, str(1 - number(side_of(board))), ALL))) > 2, "the sum of the ?s in all “[GAME] Player _ placed their symbol in a superposition between cells (1 minus the side to move, ?)” is at most 2"),
             (n1 + n2 != 9, f"{n1} plus {n2} is 9"),
             (number(PLAYED(board, str(n1), LAST)) <= n2, f"the {PLAYED(board, str(n1), LAST) or '?'} in “[Player 0] played {n1} {PLAYED(board, str(n1), LAST) or '?'}” is over {n2}" if PLAYED(board, str(n1)) else f"the text does not say “[Player 0] played {n1} _”")],
        )
    yield False, "it is not written as this game's actions are, such as [7,2]"


@lru_cache(maxsize=4096)
def parse(action):
    """The rule that judges `action`, and what the action names."""
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION.fullmatch(text):
        n1, n2 = int(match[1]), int(match[2])
        return allows, [n1, n2]
    return None, []


@cache
def all_moves():
    actions = [f"[{a},{b}]" for a in range(13) for b in range(13)]
    return [(action, *parse(action)) for action in actions]


@lru_cache(maxsize=64)
def side_of(board):
    return plain(found[1]) if (found := TURN.search(board)) else ""


@lru_cache(maxsize=4096)
def number(token):
    return int(token) if token and re.fullmatch(r"-?[0-9]{1,12}", token) else 0


def numbers(tokens):
    return [*map(number, tokens)]


def item(tokens, index):
    return tokens[index] if 0 <= index < len(tokens) else ""


def relation(read, *settings, colours=False, **options):
    """A function that gives the facts with the words that it is given as keys. With ALL or LAST in
    the place of a key, it gives that field of all such facts, or of the last."""

    @lru_cache(maxsize=32)
    def index(board, fields):
        if not fields:
            return {(): read(board if colours else uncoloured(board), *settings, **options)}
        found = {}
        for row in index(board, ())[()]:
            for words in set(itertools.product(*[members(row[at]) for at in fields])):
                found.setdefault(words, []).append(row)
        return found

    def select(board, *keys):
        fields = tuple([at for at, key in enumerate(keys) if isinstance(key, str)])
        rows = index(board, fields).get(tuple([keys[at] for at in fields]), [])
        if ALL in keys:
            return [word for row in rows for word in members(row[keys.index(ALL)])]
        if LAST in keys:
            return rows[-1][keys.index(LAST)] if rows else ""
        if LAST_LIST in keys:
            return rows[-1][keys.index(LAST_LIST)] if rows else []
        return rows

    return select


def members(field):
    return [field] if isinstance(field, str) else field


def plain(field):
    return field.lstrip("0") or "0" if field.isascii() and field.isdigit() else field.lower()


def items(text, without=()):
    return [item for item in ITEM.findall(text.lower()) if item not in without]


@lru_cache(maxsize=64)
def uncoloured(board):
    return re.sub(r"\x1b\[[0-9;]*m", "", board) if "\x1b" in board else board


def lines(board, pattern, rest=None, last_run=False):
    """The groups of each match and the number of its line. `rest` reads the last group."""
    rows = []
    start, number = 0, 1
    for match in re.finditer(pattern, board):
        gap = board.count("\n", start, start := match.start())
        if last_run and gap > 2:
            rows = []
        fields = [plain(field) for field in match.groups()]
        if rest:
            fields[-1] = rest(match.groups()[-1])
        rows.append((*fields, str(number := number + gap)))
    return rows


def unreadable(expected):
    return ValueError(f"cannot read this text: expected {expected}. Written for {GAME}.")


def any_of(actions):
    if not actions:
        raise ValueError("found no action that the rules allow in this position")
    return random.choice(actions)


def nearest(*cases):
    """The first failure of the case that holds for longest. Each is a list of conditions."""
    failures = [[at for at, (holds, _) in enumerate(case) if not holds] for case in cases]
    if [] in failures:
        return True, ""
    best = max(range(len(cases)), key=lambda it: (failures[it][0], -len(failures[it])))
    return cases[best][failures[best][0]]


FACT_5 = relation(lines, r"(?m)^[ \t]*\[(\d+)\][ \t]+\[(\d+)\][ \t]+\[(\d+)\]")
FACT_6 = relation(lines, r"(?m)^\[GAME\] (Superposition|Player)(.*)", rest=items)
PLAYER_PLACED_THEIR = relation(lines, r"(?m)^\[GAME\] Player (\d+) placed their symbol in a superposition between cells \((\d+), (\d+)\)")
SUPERPOSITION_RESOLVED_CELL = relation(lines, r"(?m)^\[GAME\] Superposition resolved\. Cell \((\d+), (\d+)\) is now (X|O)\.")
FACT_9 = relation(lines, r"(?m)^[ \t]*(\w+)[ \t]+(\w+) / (\w+)")
FACT_10 = relation(lines, r"(?m)^[ \t]*(2A|1B|0A) / (\w+)[ \t]+(\w+) / (\w+)")
FACT_12 = relation(lines, r"(?m)^ (3B|0A) / (5B|4A|1B)[ \t]+(4A|2A)[ \t]+(\w+)")
FACT_18 = relation(lines, r"(?m)^\[GAME\] (Superposition|Player)(.*)", rest=items, last_run=True)
SUPERPOSITION_RESOLVED_CELL_2 = relation(lines, r"(?m)^\[GAME\] Superposition resolved\. Cell \((\d+), (\d+)\) is now (X|O)\.", last_run=True)
PLAYED = relation(lines, r"(?ms)^\[Player \d+\] .*?\[ *(\d+)\s*,\s*(\d+) *\]")
