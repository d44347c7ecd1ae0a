"""A legal-move checker for IndianPoker-v0-extreme (2 players).

Harnesser 0.1.0 learned it from the game's answers.
"""

import itertools
import random
import re
from functools import cache, lru_cache

ACTION_1 = re.compile(r"\[((?i:check|fold|call))\]")
ACTION_BET = re.compile(r"\[(?i:bet) (\d+)\]")
ACTION_RAISE = re.compile(r"\[(?i:raise) (\d+)\]")
ITEM = re.compile(r"[^\s,.:;!?/=#$|*()\[\]{}'\x22`]+")
GAME = "IndianPoker-v0-extreme (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows_1(board, word):
    return (
        sum(numbers(PLAYER_FOLDED_POT(board, ALL, ANY, ANY, str(1 - number(side_of(board)))))) <= 1
        and (
            word != "call"
            or number(FACT_2(board, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED_3(board, ANY, LAST))
        )
        and (
            word != "check"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(FACT_2(board, ANY, ANY, ANY, LAST))
        )
        and (word != "call" or number(FACT_2(board, ANY, ANY, LAST)) <= 96)
        and (word != "call" or number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 197)
        and (
            (
                len(PLAYER_PLAYED_2(board)) != 10
                and not PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, side_of(board))
                and number(SHOWDOWN_BEATS_POT(board, ANY, LAST)) <= 8
            )
            or (
                word != "call"
                and not PLAYER_FOLDED_POT(board, side_of(board), ANY, ANY, str(1 - number(side_of(board))))
            )
            or (word == "call" and SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, side_of(board)))
        )
    )

def allows_bet(board, n):
    return (
        (
            number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) > n
            and side_of(board) == "0"
            and number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST))
            and n != 0
        )
        or (
            number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > n
            and side_of(board) == "1"
            and number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST))
            and n != 0
        )
        or (
            number(ROUND(board, LAST)) <= n
            and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(FACT_2(board, ANY, ANY, ANY, LAST))
            and n <= sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, side_of(board))))
        )
        or (
            number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(FACT_2(board, ANY, ANY, ANY, LAST))
            and number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) <= number(FACT_4(board, ANY, ANY, ANY, LAST))
            and not SHOWDOWN(board, str(1 - number(side_of(board)))) and n != 0 and n <= 97
        )
        or (
            number(last(SHOWDOWN(board, LAST_LIST))) > n
            and number(SHOWDOWN(board, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST))
            and item(SHOWDOWN(board, ALL), n) != item(SHOWDOWN_BEATS_POT(board, ALL), n)
        )
        or (not FACT_2(board) and n != 0 and n <= 103 and n % 2 == 0)
        or (
            not SHOWDOWN(board, str(n)) and n <= number(last(SHOWDOWN(board, LAST_LIST)))
            and side_of(board) == "1"
            and number(SHOWDOWN(board, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST))
        )
        or (
            YOUR_OPPONENT_CARD_2(board, LAST) == "q" and len(FACT_2(board)) <= 1
            and (FACT_2(board) or n <= 103) and n != 0 and n <= 113
        )
    )

def allows_raise(board, n):
    return (
        n != number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST))
        and not PLAYER_FOLDED_POT(board, ANY, ANY, ANY, side_of(board))
        and len(FACT_4(board)) != 6
        and number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(FACT_2(board, ANY, ANY, ANY, LAST))
        and number(FACT_2(board, ANY, ANY, LAST)) <= 97
        and sum(numbers(YOUR_OPPONENT_CARD(board, ALL))) != 27
        and len(FACT_3(board, side_of(board))) <= 4
        and number(PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST)) <= 196
        and number(FACT_4(board, LAST, ANY, side_of(board))) == 0
        and item(SHOWDOWN(board, LAST_LIST), n - 1) != "187"
        and SHOWDOWN_BEATS_POT(board, LAST, ANY, ANY, str(1 - number(side_of(board)))) != "5"
        and (n <= 19 or number(PLAYER_PLAYED(board, LAST)) <= 63)
        and (
            n <= number(last(SHOWDOWN(board, LAST_LIST)))
            or not SHOWDOWN(board, str(1 - number(side_of(board))))
        )
        and (n <= 44 or number(FACT_4(board, side_of(board), ANY, LAST)) <= 19)
        and (
            n <= number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST))
            or number(PLAYER_FOLDED_POT(board, LAST, ANY, side_of(board))) == 0
        )
        and (
            n <= number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST)))
            or number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) <= 95
        )
        and (
            number(PLAYER_PLAYED(board, LAST)) <= 29
            or item(FACT(board, ALL), n) != FACT_4(board, side_of(board), LAST)
        )
        and n != 0
        and n != 180
        and (
            (
                PLAYER_FOLDED_POT(board, ANY, ANY, side_of(board))
                and sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 54
                and item(FACT(board, ALL), n) != last(SHOWDOWN(board, LAST_LIST))
            )
            or (
                n <= number(PLAYER_FOLDED_POT(board, ANY, LAST))
                and PLAYER_FOLDED_POT(board, ANY, ANY, side_of(board))
            )
            or (
                YOUR_OPPONENT_CARD_2(board, LAST) != "4"
                and number(PLAYER_PLAYED(board, LAST)) <= 53
                and sum(numbers(PLAYER_PLAYED_2(board, ALL))) <= 80 and n <= 44
            )
            or (
                n - number(side_of(board)) != 15
                and sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 87 and n <= 20
            )
            or (
                number(PLAYER_PLAYED(board, LAST)) != 63 and n - number(side_of(board)) <= 5
                and n != 5
            )
            or (
                not SHOWDOWN(board) and sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 10
                and sum(numbers(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, ALL))) > 99
            )
            or (
                n <= number(PLAYER_PLAYED_2(board, LAST))
                and number(PLAYER_FOLDED_POT(board, ANY, LAST)) <= n
                and sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 60
            )
            or (
                n <= sum(numbers(PLAYER_PLAYED_2(board, ALL)))
                and len(PLAYER_PLAYED_2(board)) <= 3 and n - number(side_of(board)) != 2
                and n <= 7
            )
            or (
                not FACT_3(board, side_of(board))
                and number(PLAYER_PLAYED_2(board, LAST)) <= 12
                and YOUR_OPPONENT_CARD_2(board, LAST) != "6"
                and number(PLAYER_PLAYED(board, LAST)) != 17
                and number(FACT_2(board, ANY, ANY, LAST)) != 14
                and item(FACT(board, ALL), n) != "wins" and n != 170 and n > 16 and n % 2 == 0
            )
            or (n <= number(PLAYER_PLAYED(board, LAST)) and SHOWDOWN(board, side_of(board)))
            or (
                YOUR_OPPONENT_CARD_2(board, LAST) == "2"
                and n <= number(last(SHOWDOWN(board, LAST_LIST))) and n % 2 == 1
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
    # The rules above are in doubt, but the game never refused these.
    return random.choice(["[fold]"])

@lru_cache(maxsize=64)
def require_readable(board):
    if side_of(board) not in ["0", "1"]:
        raise unreadable("a line like “[GAME] You are Player _ in a” that names the side to move as 0 or 1")
    if not FACT(board):
        raise unreadable("a line like “- _”")
    if not YOUR_OPPONENT_CARD(board):
        raise unreadable("a line like “Your opponent's card is: _”")
    if not YOUR_OPPONENT_CARD_2(board):
        raise unreadable("a line like “Your opponent's card is: _”")
    if not ROUND(board):
        raise unreadable("a line like “[GAME] ### Round _/25”")

def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)

def conditions(board, action):
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        word = match[1].lower()
        yield sum(numbers(PLAYER_FOLDED_POT(board, ALL, ANY, ANY, str(1 - number(side_of(board)))))) <= 1, "the sum of the ?s in all “[GAME] Player ? folded. Pot _ → Player _. (Bankrolls P0: 1 minus the side to move” is over 1"
        yield (word != "call" or number(FACT_2(board, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED_3(board, ANY, LAST))), f"{match[1]} is not allowed here, and the line of the last “[Player _] [_ _]” is at most the line of the last “[GAME] Player 0 -> played _”"
        yield (word != "check" or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(FACT_2(board, ANY, ANY, ANY, LAST))), f"{match[1]} is not allowed here, and the line of the last “Your opponent's card is: _” is at most the line of the last “[Player _] [_ _]”"
        yield (word != "call" or number(FACT_2(board, ANY, ANY, LAST)) <= 96), f"{match[1]} is not allowed here, and the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is over 96"
        yield (word != "call" or number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) <= 197), f"{match[1]} is not allowed here, and the {PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'},” is over 197"
        yield nearest(
            [(len(PLAYER_PLAYED_2(board)) != 10, "how often the text says “[GAME] Player 0 -> played _” is 10"), (not PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, side_of(board)), "the text says “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:the side to move,”"), (number(SHOWDOWN_BEATS_POT(board, ANY, LAST)) <= 8, f"the {SHOWDOWN_BEATS_POT(board, ANY, LAST) or '?'} in “[GAME] Showdown: _ beats {SHOWDOWN_BEATS_POT(board, ANY, LAST) or '?'}. Pot _ → Player _. (Bankrolls” is over 8")],
            [(word != "call", f"{match[1]} is not allowed here"), (not PLAYER_FOLDED_POT(board, side_of(board), ANY, ANY, str(1 - number(side_of(board)))), "the text says “[GAME] Player the side to move folded. Pot _ → Player _. (Bankrolls P0: 1 minus the side to move”")],
            [(word == "call", f"{match[1]} is not allowed here"), (SHOWDOWN_BEATS_POT(board, ANY, ANY, ANY, side_of(board)), "the text does not say “[GAME] Showdown: _ beats _. Pot _ → Player the side to move. (Bankrolls”")],
        )
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_BET.fullmatch(text):
        n = int(match[1])
        yield nearest(
            [(number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) > n, f"the {PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'},” is at most {n}"), (side_of(board) == "0", "the side to move is not “0”"), (number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST)), "the line of the last “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most the line of the last “[Player _] [_ _]”"), (n != 0, f"{n} is not allowed here")],
            [(number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > n, f"the last of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is at most {n}"), (side_of(board) == "1", "the side to move is not “1”"), (number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST)), "the line of the last “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most the line of the last “[Player _] [_ _]”"), (n != 0, f"{n} is not allowed here")],
            [(number(ROUND(board, LAST)) <= n, f"the {ROUND(board, LAST) or '?'} in “[GAME] ### Round {ROUND(board, LAST) or '?'}/25” is over {n}"), (number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(FACT_2(board, ANY, ANY, ANY, LAST)), "the line of the last “Your opponent's card is: _” is at most the line of the last “[Player _] [_ _]”"), (n <= sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, side_of(board)))), f"{n} is over the sum of the ?s in all “[GAME] Showdown: _ beats _. Pot ? → Player the side to move. (Bankrolls”")],
            [(number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(FACT_2(board, ANY, ANY, ANY, LAST)), "the line of the last “Your opponent's card is: _” is at most the line of the last “[Player _] [_ _]”"), (number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) <= number(FACT_4(board, ANY, ANY, ANY, LAST)), "the line of the last “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is over the line of the last “[Player _] [_ _]”"), (not SHOWDOWN(board, str(1 - number(side_of(board)))), "the text says “[GAME] Showdown: 1 minus the side to move”"), (n != 0, f"{n} is not allowed here"), (n <= 97, f"{n} is over 97")],
            [(number(last(SHOWDOWN(board, LAST_LIST))) > n, f"the last of the ? in “[GAME] Showdown: ?” is at most {n}"), (number(SHOWDOWN(board, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST)), "the line of the last “[GAME] Showdown: _” is at most the line of the last “[Player _] [_ _]”"), (item(SHOWDOWN(board, ALL), n) != item(SHOWDOWN_BEATS_POT(board, ALL), n), f"item {n} of the ?s in all “[GAME] Showdown: ?” is item {n} of the ?s in all “[GAME] Showdown: ? beats _. Pot _ → Player _. (Bankrolls”")],
            [(not FACT_2(board), "the text says “[Player _] [_ _]”"), (n != 0, f"{n} is not allowed here"), (n <= 103, f"{n} is over 103"), (n % 2 == 0, f"{n} modulo 2 is not 0")],
            [(not SHOWDOWN(board, str(n)), f"the text says “[GAME] Showdown: {n}”"), (n <= number(last(SHOWDOWN(board, LAST_LIST))), f"{n} is over the last of the ? in “[GAME] Showdown: ?”"), (side_of(board) == "1", "the side to move is not “1”"), (number(SHOWDOWN(board, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST)), "the line of the last “[GAME] Showdown: _” is at most the line of the last “[Player _] [_ _]”")],
            [(YOUR_OPPONENT_CARD_2(board, LAST) == "q", f"the {YOUR_OPPONENT_CARD_2(board, LAST) or '?'} in “Your opponent's card is: {YOUR_OPPONENT_CARD_2(board, LAST) or '?'}” is not “q”"), (len(FACT_2(board)) <= 1, "how often the text says “[Player _] [_ _]” is over 1"), ((FACT_2(board) or n <= 103), f"the text does not say “[Player _] [_ _]”, and {n} is over 103"), (n != 0, f"{n} is not allowed here"), (n <= 113, f"{n} is over 113")],
        )
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_RAISE.fullmatch(text):
        n = int(match[1])
        yield n != number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)), f"{n} is the {PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'},”"
        yield not PLAYER_FOLDED_POT(board, ANY, ANY, ANY, side_of(board)), "the text says “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: the side to move”"
        yield len(FACT_4(board)) != 6, "how often the text says “[Player _] [_ _]” is 6"
        yield number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(FACT_2(board, ANY, ANY, ANY, LAST)), "the line of the last “Your opponent's card is: _” is over the line of the last “[Player _] [_ _]”"
        yield number(FACT_2(board, ANY, ANY, LAST)) <= 97, f"the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is over 97"
        yield sum(numbers(YOUR_OPPONENT_CARD(board, ALL))) != 27, "the sum of the ?s in all “Your opponent's card is: ?” is 27"
        yield len(FACT_3(board, side_of(board))) <= 4, "how often the text says “[Player the side to move] [_]” is over 4"
        yield number(PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST)) <= 196, f"the {PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST) or '?'} in “[GAME] Player the side to move folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST) or '?'},” is over 196"
        yield number(FACT_4(board, LAST, ANY, side_of(board))) == 0, f"the {FACT_4(board, LAST, ANY, side_of(board)) or '?'} in “[Player {FACT_4(board, LAST, ANY, side_of(board)) or '?'}] [_ the side to move]” is not 0"
        yield item(SHOWDOWN(board, LAST_LIST), n - 1) != "187", f"item {n} minus 1 of the ? in “[GAME] Showdown: ?” is “187”"
        yield SHOWDOWN_BEATS_POT(board, LAST, ANY, ANY, str(1 - number(side_of(board)))) != "5", f"the {SHOWDOWN_BEATS_POT(board, LAST, ANY, ANY, str(1 - number(side_of(board)))) or '?'} in “[GAME] Showdown: {SHOWDOWN_BEATS_POT(board, LAST, ANY, ANY, str(1 - number(side_of(board)))) or '?'} beats _. Pot _ → Player 1 minus the side to move. (Bankrolls” is “5”"
        yield (n <= 19 or number(PLAYER_PLAYED(board, LAST)) <= 63), f"{n} is over 19, and the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 63"
        yield (n <= number(last(SHOWDOWN(board, LAST_LIST))) or not SHOWDOWN(board, str(1 - number(side_of(board))))), f"{n} is over the last of the ? in “[GAME] Showdown: ?”, and the text says “[GAME] Showdown: 1 minus the side to move”"
        yield (n <= 44 or number(FACT_4(board, side_of(board), ANY, LAST)) <= 19), f"{n} is over 44, and the {FACT_4(board, side_of(board), ANY, LAST) or '?'} in “[Player the side to move] [_ {FACT_4(board, side_of(board), ANY, LAST) or '?'}]” is over 19"
        yield (n <= number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) or number(PLAYER_FOLDED_POT(board, LAST, ANY, side_of(board))) == 0), f"{n} is over the {PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'},”, and the {PLAYER_FOLDED_POT(board, LAST, ANY, side_of(board)) or '?'} in “[GAME] Player {PLAYER_FOLDED_POT(board, LAST, ANY, side_of(board)) or '?'} folded. Pot _ → Player the side to move. (Bankrolls P0: _” is not 0"
        yield (n <= number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) or number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) <= 95), f"{n} is over the last of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?”, and the last of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is over 95"
        yield (number(PLAYER_PLAYED(board, LAST)) <= 29 or item(FACT(board, ALL), n) != FACT_4(board, side_of(board), LAST)), f"the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 29, and item {n} of the ?s in all “- ?” is the {FACT_4(board, side_of(board), LAST) or '?'} in “[Player the side to move] [{FACT_4(board, side_of(board), LAST) or '?'} _]”"
        yield n != 0, f"{n} is not allowed here"
        yield n != 180, f"{n} is not allowed here"
        yield nearest(
            [(PLAYER_FOLDED_POT(board, ANY, ANY, side_of(board)), "the text does not say “[GAME] Player _ folded. Pot _ → Player the side to move. (Bankrolls P0: _”"), (sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 54, "the sum of the ?s in all “[Player _] [_ ?]” is over 54"), (item(FACT(board, ALL), n) != last(SHOWDOWN(board, LAST_LIST)), f"item {n} of the ?s in all “- ?” is the last of the ? in “[GAME] Showdown: ?”")],
            [(n <= number(PLAYER_FOLDED_POT(board, ANY, LAST)), f"{n} is over the {PLAYER_FOLDED_POT(board, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot {PLAYER_FOLDED_POT(board, ANY, LAST) or '?'} → Player _. (Bankrolls P0: _”"), (PLAYER_FOLDED_POT(board, ANY, ANY, side_of(board)), "the text does not say “[GAME] Player _ folded. Pot _ → Player the side to move. (Bankrolls P0: _”")],
            [(YOUR_OPPONENT_CARD_2(board, LAST) != "4", f"the {YOUR_OPPONENT_CARD_2(board, LAST) or '?'} in “Your opponent's card is: {YOUR_OPPONENT_CARD_2(board, LAST) or '?'}” is “4”"), (number(PLAYER_PLAYED(board, LAST)) <= 53, f"the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 53"), (sum(numbers(PLAYER_PLAYED_2(board, ALL))) <= 80, "the sum of the ?s in all “[GAME] Player 0 -> played ?” is over 80"), (n <= 44, f"{n} is over 44")],
            [(n - number(side_of(board)) != 15, f"{n} minus the side to move is 15"), (sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 87, "the sum of the ?s in all “[Player _] [_ ?]” is over 87"), (n <= 20, f"{n} is over 20")],
            [(number(PLAYER_PLAYED(board, LAST)) != 63, f"the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is 63"), (n - number(side_of(board)) <= 5, f"{n} minus the side to move is over 5"), (n != 5, f"{n} is not allowed here")],
            [(not SHOWDOWN(board), "the text says “[GAME] Showdown: _”"), (sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 10, "the sum of the ?s in all “[Player _] [_ ?]” is over 10"), (sum(numbers(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, ALL))) > 99, "the sum of the ?s in all “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:?,” is at most 99")],
            [(n <= number(PLAYER_PLAYED_2(board, LAST)), f"{n} is over the {PLAYER_PLAYED_2(board, LAST) or '?'} in “[GAME] Player 0 -> played {PLAYER_PLAYED_2(board, LAST) or '?'}”"), (number(PLAYER_FOLDED_POT(board, ANY, LAST)) <= n, f"the {PLAYER_FOLDED_POT(board, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot {PLAYER_FOLDED_POT(board, ANY, LAST) or '?'} → Player _. (Bankrolls P0: _” is over {n}"), (sum(numbers(FACT_4(board, ANY, ANY, ALL))) <= 60, "the sum of the ?s in all “[Player _] [_ ?]” is over 60")],
            [(n <= sum(numbers(PLAYER_PLAYED_2(board, ALL))), f"{n} is over the sum of the ?s in all “[GAME] Player 0 -> played ?”"), (len(PLAYER_PLAYED_2(board)) <= 3, "how often the text says “[GAME] Player 0 -> played _” is over 3"), (n - number(side_of(board)) != 2, f"{n} minus the side to move is 2"), (n <= 7, f"{n} is over 7")],
            [(not FACT_3(board, side_of(board)), "the text says “[Player the side to move] [_]”"), (number(PLAYER_PLAYED_2(board, LAST)) <= 12, f"the {PLAYER_PLAYED_2(board, LAST) or '?'} in “[GAME] Player 0 -> played {PLAYER_PLAYED_2(board, LAST) or '?'}” is over 12"), (YOUR_OPPONENT_CARD_2(board, LAST) != "6", f"the {YOUR_OPPONENT_CARD_2(board, LAST) or '?'} in “Your opponent's card is: {YOUR_OPPONENT_CARD_2(board, LAST) or '?'}” is “6”"), (number(PLAYER_PLAYED(board, LAST)) != 17, f"the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is 17"), (number(FACT_2(board, ANY, ANY, LAST)) != 14, f"the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is 14"), (item(FACT(board, ALL), n) != "wins", f"item {n} of the ?s in all “- ?” is “wins”"), (n != 170, f"{n} is not allowed here"), (n > 16, f"{n} is at most 16"), (n % 2 == 0, f"{n} modulo 2 is not 0")],
            [(n <= number(PLAYER_PLAYED(board, LAST)), f"{n} is over the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}”"), (SHOWDOWN(board, side_of(board)), "the text does not say “[GAME] Showdown: the side to move”")],
            [(YOUR_OPPONENT_CARD_2(board, LAST) == "2", f"the {YOUR_OPPONENT_CARD_2(board, LAST) or '?'} in “Your opponent's card is: {YOUR_OPPONENT_CARD_2(board, LAST) or '?'}” is not “2”"), (n <= number(last(SHOWDOWN(board, LAST_LIST))), f"{n} is over the last of the ? in “[GAME] Showdown: ?”"), (n % 2 == 1, f"{n} modulo 2 is not 1")],
        )
    yield False, "it is not written as this game's actions are, such as [call] or [bet 34] or [raise 6]"

@lru_cache(maxsize=4096)
def parse(action):
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        word = match[1].lower()
        return allows_1, [word]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_BET.fullmatch(text):
        n = int(match[1])
        return allows_bet, [n]
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_RAISE.fullmatch(text):
        n = int(match[1])
        return allows_raise, [n]
    return None, []

@cache
def all_moves():
    actions = [f"[{a}]" for a in ["check", "fold", "call"]]
    actions += [f"[bet {a}]" for a in range(1, 263)]
    actions += [f"[raise {a}]" for a in range(1, 269)]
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

def last(tokens):
    return tokens[-1] if tokens else ""

def relation(read, *settings, colours=False, **options):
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

def nearest(*cases):
    failures = [[at for at, (holds, _) in enumerate(case) if not holds] for case in cases]
    if [] in failures:
        return True, ""
    best = max(range(len(cases)), key=lambda it: (failures[it][0], -len(failures[it])))
    return cases[best][failures[best][0]]

FACT = relation(lines, r"(?m)^-(.*)", rest=items)
YOUR_OPPONENT_CARD = relation(lines, r"(?m)^Your opponent's card is:(.*)", rest=items)
YOUR_OPPONENT_CARD_2 = relation(lines, r"(?m)^Your opponent's card is: (\w+)")
ROUND = relation(lines, r"(?m)^\[GAME\] ### Round (\d+)/25")
FACT_2 = relation(lines, r"(?m)^\[Player (\d+)\] \[(raise|bet) (\d+)\]")
FACT_3 = relation(lines, r"(?m)^\[Player (\d+)\] \[(fold|check|call)\]")
PLAYER_FOLDED_POT = relation(lines, r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)", rest=items)
PLAYER_FOLDED_POT_2 = relation(lines, r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
SHOWDOWN = relation(lines, r"(?m)^\[GAME\] Showdown:(.*)", rest=items)
SHOWDOWN_BEATS_POT = relation(lines, r"(?m)^\[GAME\] Showdown: (\w+) beats (\w+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
FACT_4 = relation(lines, r"(?m)^\[Player (\d+)\] \[(raise|bet) (\d+)\]", last_run=True)
PLAYER_PLAYED = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:bet) (\d+)\]")
PLAYER_PLAYED_2 = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:raise) (\d+)\]")
PLAYER_PLAYED_3 = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[((?i:check|fold|call))\]")
