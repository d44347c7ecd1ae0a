"""A legal-move checker for IndianPoker-v0-long (2 players).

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
GAME = "IndianPoker-v0-long (2 players)"
TURN = re.compile(r"(?m)^\[GAME\] You are Player (\d+) in a")
ANY, ALL, LAST, LAST_LIST = range(4)


def allows_1(board, word):
    return (
        number(PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST)) <= 199
        and number(PLAYER_FOLDED_POT(board, ANY, LAST, ANY, side_of(board))) <= 157
        and (
            word != "check"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (
            word != "call"
            or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))
        )
        and (FACT_3(board, ANY, word) or sum(numbers(YOUR_OPPONENT_CARD(board, ALL))) <= 48)
        and (
            word != "call"
            or sum(numbers(FACT_3(board, ALL, word))) <= number(FACT_3(board, LAST, word))
        )
        and (
            word != "call"
            or (len(PLAYER_FOLDED_POT(board)) > 2 and sum(numbers(FACT_3(board, ALL))) != 2)
            or (
                not PLAYER_PLAYED_2(board, side_of(board))
                and number(FACT_2(board, ANY, ANY, LAST)) <= 13
            )
            or (
                number(PLAYER_FOLDED_POT(board, ANY, LAST)) <= 2
                and not SHOWDOWN(board, str(1 - number(side_of(board))))
            )
            or number(PLAYER_FOLDED_POT(board, ANY, LAST, side_of(board))) > 15
        )
    )

def allows_bet(board, n):
    return (
        (
            number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and n > sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL)))
            and sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 18
            and n <= 95
        )
        or (
            number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) > n
            and side_of(board) == "0"
            and number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and n != 0
        )
        or (
            number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > n
            and side_of(board) == "1"
            and number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))
            and n != 0
        )
        or (
            n <= number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST))
            and number(last(SHOWDOWN(board, LAST_LIST))) > n
            and number(SHOWDOWN(board, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST))
            and item(FACT(board, LAST_LIST), n) != last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))
            and n != 0
        )
        or (
            not PLAYER_FOLDED_POT(board)
            and sum(numbers(YOUR_OPPONENT_CARD(board, ALL))) == 16 and n != 0
        )
        or (not FACT_2(board) and n == 99)
    )

def allows_raise(board, n):
    return (
        not PLAYER_FOLDED_POT(board, ANY, ANY, ANY, side_of(board))
        and number(SHOWDOWN_BEATS_POT(board, ANY, LAST)) != 4
        and number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST)) != 136
        and number(SHOWDOWN_BEATS_POT(board, ANY, str(n), LAST)) != 18
        and number(PLAYER_FOLDED_POT_2(board, ANY, str(n), ANY, LAST)) != 159
        and len(PLAYER_FOLDED_POT(board, ANY, str(n))) != 5
        and number(PLAYER_FOLDED_POT(board, ANY, LAST)) <= 190
        and item(SHOWDOWN(board, ALL), n) != "41"
        and number(item(SHOWDOWN(board, LAST_LIST), n)) != 159
        and len(PLAYER_PLAYED_2(board, side_of(board))) != 1
        and len(PLAYER_FOLDED_POT(board, ANY, ANY, side_of(board), str(n))) <= 1
        and last(PLAYER_FOLDED_POT(board, side_of(board), ANY, ANY, LAST_LIST)) != "191"
        and item(FACT(board, ALL), n - 1) != FACT_2(board, ANY, LAST)
        and sum(numbers(FACT_4(board, str(1 - number(side_of(board))), ANY, ALL))) <= 150
        and number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))) <= 170
        and (n <= len(FACT(board, ALL)) or number(PLAYER_PLAYED(board, LAST)) <= 51)
        and (n <= number(PLAYER_PLAYED(board, LAST)) or number(PLAYER_PLAYED(board, LAST)) <= 50)
        and (n <= sum(numbers(PLAYER_PLAYED_2(board, ALL))) or len(FACT_4(board)) <= 3)
        and (
            n <= sum(numbers(FACT_2(board, ANY, ANY, ALL)))
            or sum(numbers(FACT_4(board, ALL))) <= 1
        )
        and (
            n <= number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST)))
            or number(PLAYER_FOLDED_POT(board, LAST, ANY, str(1 - number(side_of(board))))) == 0
        )
        and (
            n <= sum(numbers(FACT_2(board, side_of(board), ANY, ALL)))
            or number(PLAYER_FOLDED_POT(board, side_of(board), LAST)) <= 15
        )
        and (
            number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > n
            or sum(numbers(PLAYER_FOLDED_POT(board, ALL, ANY, str(1 - number(side_of(board)))))) <= 1
        )
        and (
            number(PLAYER_PLAYED(board, LAST)) <= 58
            or n <= sum(numbers(FACT_4(board, str(1 - number(side_of(board))), ANY, ALL)))
        )
        and (
            item(FACT(board, ALL), n) != SHOWDOWN_BEATS_POT(board, LAST)
            or sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL))) <= 72
        )
        and n != 0
        and n <= 189
        and (
            (number(PLAYER_FOLDED_POT(board, side_of(board), LAST)) <= n and n <= 9)
            or (
                n <= len(FACT(board, ALL)) and number(PLAYER_PLAYED_2(board, LAST)) <= 21
                and sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 74
            )
            or (
                number(FACT_2(board, ANY, ANY, LAST)) <= 3
                and n <= sum(numbers(PLAYER_FOLDED_POT(board, ANY, ALL, side_of(board))))
            )
            or (
                n <= number(PLAYER_FOLDED_POT(board, ANY, LAST, side_of(board)))
                and number(PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST)) <= 101
                and n != 19
            )
            or (
                n <= number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST))
                and number(FACT_2(board, LAST)) == 1 and YOUR_OPPONENT_CARD_2(board, LAST) != "j"
                and len(PLAYER_PLAYED(board)) > 3
                and number(PLAYER_FOLDED_POT(board, ANY, LAST)) <= 75
            )
            or (
                number(FACT_2(board, side_of(board), ANY, LAST)) <= n
                and sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 88 and n <= 21
            )
            or (
                FACT_2(board, ANY, ANY, str(n)) and number(PLAYER_PLAYED(board, LAST)) != 50
                and number(FACT_2(board, ANY, ANY, LAST)) != 13 and len(FACT_4(board)) <= 3
                and number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) <= 101
            )
            or (
                PLAYER_PLAYED_2(board) and not FACT_2(board, ANY, ANY, str(n))
                and sum(numbers(FACT_4(board, ALL))) == 0
            )
        )
        and not on_offer_1(board)
    )

@lru_cache(maxsize=64)
def on_offer_1(board):
    return any(allows_bet(board, *move) for _, rule, move in all_moves() if rule is allows_bet)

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

def why_illegal(board: str, action: str) -> str:
    if is_legal_action(board, action):
        return ""
    return next(reason for holds, reason in conditions(board, action) if not holds)

def conditions(board, action):
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_1.fullmatch(text):
        word = match[1].lower()
        yield number(PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST)) <= 199, f"the {PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST) or '?'} in “[GAME] Player the side to move folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST) or '?'},” is over 199"
        yield number(PLAYER_FOLDED_POT(board, ANY, LAST, ANY, side_of(board))) <= 157, f"the {PLAYER_FOLDED_POT(board, ANY, LAST, ANY, side_of(board)) or '?'} in “[GAME] Player _ folded. Pot {PLAYER_FOLDED_POT(board, ANY, LAST, ANY, side_of(board)) or '?'} → Player _. (Bankrolls P0: the side to move” is over 157"
        yield (word != "check" or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST))), f"{match[1]} is not allowed here, and the line of the last “Your opponent's card is: _” is at most the line of the last “[GAME] Player 1 -> played _”"
        yield (word != "call" or number(YOUR_OPPONENT_CARD(board, ANY, LAST)) <= number(PLAYER_PLAYED(board, ANY, LAST))), f"{match[1]} is not allowed here, and the line of the last “Your opponent's card is: _” is over the line of the last “[GAME] Player 1 -> played _”"
        yield (FACT_3(board, ANY, word) or sum(numbers(YOUR_OPPONENT_CARD(board, ALL))) <= 48), f"the text does not say “[Player _] [{match[1]}]”, and the sum of the ?s in all “Your opponent's card is: ?” is over 48"
        yield (word != "call" or sum(numbers(FACT_3(board, ALL, word))) <= number(FACT_3(board, LAST, word))), f"{match[1]} is not allowed here, and the sum of the ?s in all “[Player ?] [{match[1]}]” is over the {FACT_3(board, LAST, word) or '?'} in “[Player {FACT_3(board, LAST, word) or '?'}] [{match[1]}]”"
        yield nearest(
            [(word != "call", f"{match[1]} is not allowed here")],
            [(len(PLAYER_FOLDED_POT(board)) > 2, "how often the text says “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most 2"), (sum(numbers(FACT_3(board, ALL))) != 2, "the sum of the ?s in all “[Player ?] [_]” is 2")],
            [(not PLAYER_PLAYED_2(board, side_of(board)), "the text says “[GAME] Player 0 -> played the side to move”"), (number(FACT_2(board, ANY, ANY, LAST)) <= 13, f"the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is over 13")],
            [(number(PLAYER_FOLDED_POT(board, ANY, LAST)) <= 2, f"the {PLAYER_FOLDED_POT(board, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot {PLAYER_FOLDED_POT(board, ANY, LAST) or '?'} → Player _. (Bankrolls P0: _” is over 2"), (not SHOWDOWN(board, str(1 - number(side_of(board)))), "the text says “[GAME] Showdown: 1 minus the side to move”")],
            [(number(PLAYER_FOLDED_POT(board, ANY, LAST, side_of(board))) > 15, f"the {PLAYER_FOLDED_POT(board, ANY, LAST, side_of(board)) or '?'} in “[GAME] Player _ folded. Pot {PLAYER_FOLDED_POT(board, ANY, LAST, side_of(board)) or '?'} → Player the side to move. (Bankrolls P0: _” is at most 15")],
        )
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_BET.fullmatch(text):
        n = int(match[1])
        yield nearest(
            [(number(YOUR_OPPONENT_CARD(board, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST)), "the line of the last “Your opponent's card is: _” is at most the line of the last “[GAME] Player 1 -> played _”"), (n > sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL))), f"{n} is at most the sum of the ?s in all “[GAME] Player the side to move folded. Pot ? → Player _. (Bankrolls P0: _”"), (sum(numbers(SHOWDOWN_BEATS_POT(board, ANY, ANY, ALL, str(1 - number(side_of(board)))))) <= 18, "the sum of the ?s in all “[GAME] Showdown: _ beats _. Pot ? → Player 1 minus the side to move. (Bankrolls” is over 18"), (n <= 95, f"{n} is over 95")],
            [(number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)) > n, f"the {PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'},” is at most {n}"), (side_of(board) == "0", "the side to move is not “0”"), (number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST)), "the line of the last “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most the line of the last “[GAME] Player 1 -> played _”"), (n != 0, f"{n} is not allowed here")],
            [(number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > n, f"the last of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is at most {n}"), (side_of(board) == "1", "the side to move is not “1”"), (number(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, ANY, LAST)) > number(PLAYER_PLAYED(board, ANY, LAST)), "the line of the last “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _” is at most the line of the last “[GAME] Player 1 -> played _”"), (n != 0, f"{n} is not allowed here")],
            [(n <= number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST)), f"{n} is over the {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST) or '?'} in “[GAME] Showdown: _ beats _. Pot {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST) or '?'} → Player _. (Bankrolls”"), (number(last(SHOWDOWN(board, LAST_LIST))) > n, f"the last of the ? in “[GAME] Showdown: ?” is at most {n}"), (number(SHOWDOWN(board, ANY, LAST)) > number(FACT_4(board, ANY, ANY, ANY, LAST)), "the line of the last “[GAME] Showdown: _” is at most the line of the last “[Player _] [_ _]”"), (item(FACT(board, LAST_LIST), n) != last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST)), f"item {n} of the ? in “- ?” is the last of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?”"), (n != 0, f"{n} is not allowed here")],
            [(not PLAYER_FOLDED_POT(board), "the text says “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: _”"), (sum(numbers(YOUR_OPPONENT_CARD(board, ALL))) == 16, "the sum of the ?s in all “Your opponent's card is: ?” is not 16"), (n != 0, f"{n} is not allowed here")],
            [(not FACT_2(board), "the text says “[Player _] [_ _]”"), (n == 99, f"{n} is not allowed here")],
        )
    text = action.strip() if "[" in action else "[" + action + "]"
    if match := ACTION_RAISE.fullmatch(text):
        n = int(match[1])
        yield not PLAYER_FOLDED_POT(board, ANY, ANY, ANY, side_of(board)), "the text says “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: the side to move”"
        yield number(SHOWDOWN_BEATS_POT(board, ANY, LAST)) != 4, f"the {SHOWDOWN_BEATS_POT(board, ANY, LAST) or '?'} in “[GAME] Showdown: _ beats {SHOWDOWN_BEATS_POT(board, ANY, LAST) or '?'}. Pot _ → Player _. (Bankrolls” is 4"
        yield number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST)) != 136, f"the {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST) or '?'} in “[GAME] Showdown: _ beats _. Pot {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST) or '?'} → Player _. (Bankrolls” is 136"
        yield number(SHOWDOWN_BEATS_POT(board, ANY, str(n), LAST)) != 18, f"the {SHOWDOWN_BEATS_POT(board, ANY, str(n), LAST) or '?'} in “[GAME] Showdown: _ beats {n}. Pot {SHOWDOWN_BEATS_POT(board, ANY, str(n), LAST) or '?'} → Player _. (Bankrolls” is 18" if SHOWDOWN_BEATS_POT(board, ANY, str(n)) else f"the text does not say “[GAME] Showdown: _ beats {n}. Pot _ → Player _. (Bankrolls”"
        yield number(PLAYER_FOLDED_POT_2(board, ANY, str(n), ANY, LAST)) != 159, f"the {PLAYER_FOLDED_POT_2(board, ANY, str(n), ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot {n} → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, ANY, str(n), ANY, LAST) or '?'},” is 159" if PLAYER_FOLDED_POT_2(board, ANY, str(n)) else f"the text does not say “[GAME] Player _ folded. Pot {n} → Player _. (Bankrolls P0:_,”"
        yield len(PLAYER_FOLDED_POT(board, ANY, str(n))) != 5, f"how often the text says “[GAME] Player _ folded. Pot {n} → Player _. (Bankrolls P0: _” is 5"
        yield number(PLAYER_FOLDED_POT(board, ANY, LAST)) <= 190, f"the {PLAYER_FOLDED_POT(board, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot {PLAYER_FOLDED_POT(board, ANY, LAST) or '?'} → Player _. (Bankrolls P0: _” is over 190"
        yield item(SHOWDOWN(board, ALL), n) != "41", f"item {n} of the ?s in all “[GAME] Showdown: ?” is “41”"
        yield number(item(SHOWDOWN(board, LAST_LIST), n)) != 159, f"item {n} of the ? in “[GAME] Showdown: ?” is 159"
        yield len(PLAYER_PLAYED_2(board, side_of(board))) != 1, "how often the text says “[GAME] Player 0 -> played the side to move” is 1"
        yield len(PLAYER_FOLDED_POT(board, ANY, ANY, side_of(board), str(n))) <= 1, f"how often the text says “[GAME] Player _ folded. Pot _ → Player the side to move. (Bankrolls P0: {n}” is over 1"
        yield last(PLAYER_FOLDED_POT(board, side_of(board), ANY, ANY, LAST_LIST)) != "191", "the last of the ? in “[GAME] Player the side to move folded. Pot _ → Player _. (Bankrolls P0: ?” is “191”"
        yield item(FACT(board, ALL), n - 1) != FACT_2(board, ANY, LAST), f"item {n} minus 1 of the ?s in all “- ?” is the {FACT_2(board, ANY, LAST) or '?'} in “[Player _] [{FACT_2(board, ANY, LAST) or '?'} _]”"
        yield sum(numbers(FACT_4(board, str(1 - number(side_of(board))), ANY, ALL))) <= 150, "the sum of the ?s in all “[Player 1 minus the side to move] [_ ?]” is over 150"
        yield number(SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board))))) <= 170, f"the {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board)))) or '?'} in “[GAME] Showdown: _ beats _. Pot {SHOWDOWN_BEATS_POT(board, ANY, ANY, LAST, str(1 - number(side_of(board)))) or '?'} → Player 1 minus the side to move. (Bankrolls” is over 170"
        yield (n <= len(FACT(board, ALL)) or number(PLAYER_PLAYED(board, LAST)) <= 51), f"{n} is over the number of the ?s in all “- ?”, and the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 51"
        yield (n <= number(PLAYER_PLAYED(board, LAST)) or number(PLAYER_PLAYED(board, LAST)) <= 50), f"{n} is over the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}”, and the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 50"
        yield (n <= sum(numbers(PLAYER_PLAYED_2(board, ALL))) or len(FACT_4(board)) <= 3), f"{n} is over the sum of the ?s in all “[GAME] Player 0 -> played ?”, and how often the text says “[Player _] [_ _]” is over 3"
        yield (n <= sum(numbers(FACT_2(board, ANY, ANY, ALL))) or sum(numbers(FACT_4(board, ALL))) <= 1), f"{n} is over the sum of the ?s in all “[Player _] [_ ?]”, and the sum of the ?s in all “[Player ?] [_ _]” is over 1"
        yield (n <= number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) or number(PLAYER_FOLDED_POT(board, LAST, ANY, str(1 - number(side_of(board))))) == 0), f"{n} is over the last of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?”, and the {PLAYER_FOLDED_POT(board, LAST, ANY, str(1 - number(side_of(board)))) or '?'} in “[GAME] Player {PLAYER_FOLDED_POT(board, LAST, ANY, str(1 - number(side_of(board)))) or '?'} folded. Pot _ → Player 1 minus the side to move. (Bankrolls P0: _” is not 0"
        yield (n <= sum(numbers(FACT_2(board, side_of(board), ANY, ALL))) or number(PLAYER_FOLDED_POT(board, side_of(board), LAST)) <= 15), f"{n} is over the sum of the ?s in all “[Player the side to move] [_ ?]”, and the {PLAYER_FOLDED_POT(board, side_of(board), LAST) or '?'} in “[GAME] Player the side to move folded. Pot {PLAYER_FOLDED_POT(board, side_of(board), LAST) or '?'} → Player _. (Bankrolls P0: _” is over 15"
        yield (number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) > n or sum(numbers(PLAYER_FOLDED_POT(board, ALL, ANY, str(1 - number(side_of(board)))))) <= 1), f"the last of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is at most {n}, and the sum of the ?s in all “[GAME] Player ? folded. Pot _ → Player 1 minus the side to move. (Bankrolls P0: _” is over 1"
        yield (number(PLAYER_PLAYED(board, LAST)) <= 58 or n <= sum(numbers(FACT_4(board, str(1 - number(side_of(board))), ANY, ALL)))), f"the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is over 58, and {n} is over the sum of the ?s in all “[Player 1 minus the side to move] [_ ?]”"
        yield (item(FACT(board, ALL), n) != SHOWDOWN_BEATS_POT(board, LAST) or sum(numbers(PLAYER_FOLDED_POT(board, side_of(board), ALL))) <= 72), f"item {n} of the ?s in all “- ?” is the {SHOWDOWN_BEATS_POT(board, LAST) or '?'} in “[GAME] Showdown: {SHOWDOWN_BEATS_POT(board, LAST) or '?'} beats _. Pot _ → Player _. (Bankrolls”, and the sum of the ?s in all “[GAME] Player the side to move folded. Pot ? → Player _. (Bankrolls P0: _” is over 72"
        yield n != 0, f"{n} is not allowed here"
        yield n <= 189, f"{n} is over 189"
        yield nearest(
            [(number(PLAYER_FOLDED_POT(board, side_of(board), LAST)) <= n, f"the {PLAYER_FOLDED_POT(board, side_of(board), LAST) or '?'} in “[GAME] Player the side to move folded. Pot {PLAYER_FOLDED_POT(board, side_of(board), LAST) or '?'} → Player _. (Bankrolls P0: _” is over {n}"), (n <= 9, f"{n} is over 9")],
            [(n <= len(FACT(board, ALL)), f"{n} is over the number of the ?s in all “- ?”"), (number(PLAYER_PLAYED_2(board, LAST)) <= 21, f"the {PLAYER_PLAYED_2(board, LAST) or '?'} in “[GAME] Player 0 -> played {PLAYER_PLAYED_2(board, LAST) or '?'}” is over 21"), (sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 74, "the sum of the ?s in all “[Player _] [_ ?]” is over 74")],
            [(number(FACT_2(board, ANY, ANY, LAST)) <= 3, f"the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is over 3"), (n <= sum(numbers(PLAYER_FOLDED_POT(board, ANY, ALL, side_of(board)))), f"{n} is over the sum of the ?s in all “[GAME] Player _ folded. Pot ? → Player the side to move. (Bankrolls P0: _”")],
            [(n <= number(PLAYER_FOLDED_POT(board, ANY, LAST, side_of(board))), f"{n} is over the {PLAYER_FOLDED_POT(board, ANY, LAST, side_of(board)) or '?'} in “[GAME] Player _ folded. Pot {PLAYER_FOLDED_POT(board, ANY, LAST, side_of(board)) or '?'} → Player the side to move. (Bankrolls P0: _”"), (number(PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST)) <= 101, f"the {PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST) or '?'} in “[GAME] Player the side to move folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, side_of(board), ANY, ANY, LAST) or '?'},” is over 101"), (n != 19, f"{n} is not allowed here")],
            [(n <= number(PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST)), f"{n} is over the {PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0:{PLAYER_FOLDED_POT_2(board, ANY, ANY, ANY, LAST) or '?'},”"), (number(FACT_2(board, LAST)) == 1, f"the {FACT_2(board, LAST) or '?'} in “[Player {FACT_2(board, LAST) or '?'}] [_ _]” is not 1"), (YOUR_OPPONENT_CARD_2(board, LAST) != "j", f"the {YOUR_OPPONENT_CARD_2(board, LAST) or '?'} in “Your opponent's card is: {YOUR_OPPONENT_CARD_2(board, LAST) or '?'}” is “j”"), (len(PLAYER_PLAYED(board)) > 3, "how often the text says “[GAME] Player 1 -> played _” is at most 3"), (number(PLAYER_FOLDED_POT(board, ANY, LAST)) <= 75, f"the {PLAYER_FOLDED_POT(board, ANY, LAST) or '?'} in “[GAME] Player _ folded. Pot {PLAYER_FOLDED_POT(board, ANY, LAST) or '?'} → Player _. (Bankrolls P0: _” is over 75")],
            [(number(FACT_2(board, side_of(board), ANY, LAST)) <= n, f"the {FACT_2(board, side_of(board), ANY, LAST) or '?'} in “[Player the side to move] [_ {FACT_2(board, side_of(board), ANY, LAST) or '?'}]” is over {n}"), (sum(numbers(FACT_2(board, ANY, ANY, ALL))) <= 88, "the sum of the ?s in all “[Player _] [_ ?]” is over 88"), (n <= 21, f"{n} is over 21")],
            [(FACT_2(board, ANY, ANY, str(n)), f"the text does not say “[Player _] [_ {n}]”"), (number(PLAYER_PLAYED(board, LAST)) != 50, f"the {PLAYER_PLAYED(board, LAST) or '?'} in “[GAME] Player 1 -> played {PLAYER_PLAYED(board, LAST) or '?'}” is 50"), (number(FACT_2(board, ANY, ANY, LAST)) != 13, f"the {FACT_2(board, ANY, ANY, LAST) or '?'} in “[Player _] [_ {FACT_2(board, ANY, ANY, LAST) or '?'}]” is 13"), (len(FACT_4(board)) <= 3, "how often the text says “[Player _] [_ _]” is over 3"), (number(last(PLAYER_FOLDED_POT(board, ANY, ANY, ANY, LAST_LIST))) <= 101, "the last of the ? in “[GAME] Player _ folded. Pot _ → Player _. (Bankrolls P0: ?” is over 101")],
            [(PLAYER_PLAYED_2(board), "the text does not say “[GAME] Player 0 -> played _”"), (not FACT_2(board, ANY, ANY, str(n)), f"the text says “[Player _] [_ {n}]”"), (sum(numbers(FACT_4(board, ALL))) == 0, "the sum of the ?s in all “[Player ?] [_ _]” is not 0")],
        )
        yield not on_offer_1(board), "some ordinary move is legal"
    yield False, "it is not written as this game's actions are, such as [call] or [bet 31] or [raise 7]"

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
    actions += [f"[bet {a}]" for a in range(1, 244)]
    actions += [f"[raise {a}]" for a in range(1, 286)]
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
FACT_2 = relation(lines, r"(?m)^\[Player (\d+)\] \[(raise|bet) (\d+)\]")
FACT_3 = relation(lines, r"(?m)^\[Player (\d+)\] \[(fold|check|call)\]")
PLAYER_FOLDED_POT = relation(lines, r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(.*)", rest=items)
PLAYER_FOLDED_POT_2 = relation(lines, r"(?m)^\[GAME\] Player (\d+) folded\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls P0:(\d+), ")
SHOWDOWN = relation(lines, r"(?m)^\[GAME\] Showdown:(.*)", rest=items)
SHOWDOWN_BEATS_POT = relation(lines, r"(?m)^\[GAME\] Showdown: (\w+) beats (\d+)\.[ \t]+Pot (\d+) → Player (\d+)\. \(Bankrolls")
FACT_4 = relation(lines, r"(?m)^\[Player (\d+)\] \[(raise|bet) (\d+)\]", last_run=True)
PLAYER_PLAYED = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:bet) (\d+)\]")
PLAYER_PLAYED_2 = relation(lines, r"(?ms)^\[GAME\] Player \d+ -> .*?\[(?i:raise) (\d+)\]")
